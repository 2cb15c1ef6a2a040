% The further chapters that give the words of tables/vocabulary/playing.lp their meaning.
