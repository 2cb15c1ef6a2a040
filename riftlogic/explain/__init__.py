"""Putting what the solver derived into words: steps, boards, proofs, lists of actions and traces."""
