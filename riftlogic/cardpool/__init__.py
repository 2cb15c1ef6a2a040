"""Cards as data: from a `card` block or an export to checked facts, and from facts back to English."""
