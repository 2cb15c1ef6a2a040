"""For FAQ keepers: what changed between editions, and which rulings rest on which rules."""
