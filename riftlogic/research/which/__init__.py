"""Which cards, added to a zone, make a condition possible."""
