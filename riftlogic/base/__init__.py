"""What every stage shares: terms, errors, limits, the shipped files and the cache."""
