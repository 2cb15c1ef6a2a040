% The further chapters that give the words of tables/vocabulary/changes.lp their meaning.
