"""From the bytes of a `.rift` file to scenarios. Nothing here knows the rules."""
