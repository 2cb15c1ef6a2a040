"""Running scenarios as tests: line by line, then many at once, in workers, with results remembered."""
