% The sets whose facts `python -m riftlogic.cards.pool` wrote.
