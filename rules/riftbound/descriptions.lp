% The further chapters that give the words of tables/vocabulary/descriptions.lp their meaning.
