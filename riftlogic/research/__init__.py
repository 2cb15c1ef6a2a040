"""For researchers: every outcome of a chain or showdown, and positions to work with in a notebook."""
