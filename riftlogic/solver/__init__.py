"""Driving clingo: questions about positions go in, replies come out."""
