"""The commands. A module is imported only when one of its commands is run, or for `--help`."""

# Each command, and the module of this package that defines it as a `click.Command` of the same name.
MODULES = {
    "answer": "asking",
    "card": "cards",
    "cards": "cards",
    "check": "check",
    "diff": "diff",
    "edition": "edition",
    "explore": "explore",
    "facts": "positions",
    "legal": "positions",
    "mcp": "mcp",
    "new": "new",
    "play": "workbench",
    "prove": "prove",
    "rule": "rule",
    "serve": "workbench",
    "trace": "positions",
    "which": "which",
    "why": "asking",
}
