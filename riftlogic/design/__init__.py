"""For designers: when a card can be used, and its timing conflicts with the rules and with every other card."""
