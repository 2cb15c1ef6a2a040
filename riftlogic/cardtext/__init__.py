"""Reading printed card text into card facts."""
