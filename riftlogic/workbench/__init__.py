"""Playing a scenario by hand: the page of `riftlogic serve`, and what `riftlogic play` shares with it."""
