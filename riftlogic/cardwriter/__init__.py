"""Card facts into card text, in the game's own templating. A text is given out only if it reads back as those facts."""
