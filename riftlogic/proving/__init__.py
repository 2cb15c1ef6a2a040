"""Theorems, proved by clingo over every position of a stated size."""
