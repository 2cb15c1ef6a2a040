"""The commands. A module is imported only when one of its commands is run, or for `--help`."""

# Each command, and the module of this package that defines it as a `click.Command` of the same name.
MODULES = {
    "card": "cards",
    "cards": "cards",
    "check": "check",
    "diff": "editions",
    "explore": "explore",
    "facts": "positions",
    "legal": "positions",
    "new": "new",
    "play": "workbench",
    "prove": "prove",
    "rule": "rule",
    "serve": "workbench",
    "trace": "positions",
    "which": "which",
}
