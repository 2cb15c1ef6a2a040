"""Loops: finding sets of cards whose flows close, and confirming them by play."""
