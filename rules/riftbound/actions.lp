% The further chapters that give the words of tables/vocabulary/actions.lp their meaning.
