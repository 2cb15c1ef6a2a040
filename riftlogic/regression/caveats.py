"""What a comparison's options kept it from showing, so that "0 changed" is not read as more than it is."""

from collections.abc import Container, Iterator

from riftlogic.base import resources
from riftlogic.base.spelling import either, fold
from riftlogic.checking.plans import Choice
from riftlogic.rulebase import loading, proposals

_MOST_NAMED = 6


def of_choices(first: Choice, choice: Choice, used: Container[str]) -> Iterator[str]:
    """`choice` is that of the second edition, and `used` has the ids of its cards that some test has."""
    tables = loading.load(loading.law_of(resources.FIRST_GAME, choice.changes)).tables
    if first.cards:
        printed = [card.name for card in first.cards if fold(card.name) in tables.card_named]
        which = f" ({either(printed, 'and')})" if 0 < len(printed) <= _MOST_NAMED else ""
        yield f"--cards goes to both sides, so what those cards change{which} is not compared. For that, use --errata."
    errata = choice.cards[len(first.cards) :]
    if unused := [card.name for card in errata if card.id not in used]:
        which = either(unused) if len(unused) <= _MOST_NAMED else f"any of {len(unused)} of the errata"
        yield f"No test that was compared has {which}."
    if first.rules == choice.rules and first.changes == choice.changes and not errata:
        yield f"Both sides are edition {first.rules} with no proposal and no --errata, so nothing can differ."
    old, new = (tables.editions[str(each.rules)] for each in (first, choice))
    for edition in (edition for edition in (old, new) if edition.to_review and old != new):
        yield (
            f"Edition {edition.name} has {len(edition.to_review):,} new, reworded, gone or doubtful rules to review. "
            "What they change is compared only once it is in the edition's file."
        )
    if choice.match:
        yield f'Only the tests that match "{choice.match}" were compared.'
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
