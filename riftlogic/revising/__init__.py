"""From two rule books to the file of a new edition."""
