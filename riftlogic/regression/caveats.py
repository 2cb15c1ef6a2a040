"""What a comparison's options kept it from showing, so that "0 changed" is not read as more than it is."""

from collections.abc import Iterator

from riftlogic.base import resources
from riftlogic.base.spelling import either
from riftlogic.checking.plans import Choice
from riftlogic.rulebase import loading, proposals


def of_choice(first: str, choice: Choice) -> Iterator[str]:
    """`choice` is that of the second edition."""
    if choice.cards:
        yield (
            "--cards goes to both sides, so what those cards change is not compared. "
            "`riftlogic card FILE` lists the shipped rulings that an erratum breaks."
        )
    if first == choice.rules and not choice.changes:
        yield f"Both sides are edition {first} with no --with, so nothing can differ."
    if choice.match:
        yield f'Only the tests that match "{choice.match}" were compared.'
    tables = loading.load().tables
    for change in choice.changes:
        if proposals.is_empty(change):
            yield f"{change.name} holds no rule, so it changes nothing."
        if (game := proposals.game_of(change)) != resources.FIRST_GAME:
            yield f"{change.name} is for the game {game}, which has no editions to compare. Use `check --with`."
            continue
        repealed = proposals.repealed(change)
        for name in repealed:
            left = [
                rule.replace("_", "-") for rule, by in tables.goes_by.items() if by == name and rule not in repealed
            ]
            if left:
                shown = name.replace("_", "-")
                yield f"Repealing {shown} leaves {either(left, 'and')}, whose refusals are shown under that name too."
