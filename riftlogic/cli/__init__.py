"""The `riftlogic` command."""
