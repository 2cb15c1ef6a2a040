"""A user's file that defines an edition. All that it changes holds from that edition on, and history is left alone."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from riftlogic.base.spelling import either
from riftlogic.base.terms import unquote
from riftlogic.language.source import Source
from riftlogic.rulebase import foreign, succession
from riftlogic.rulebase.renumbering import NUMBER, in_order
from riftlogic.rulebase.statements import Atom, Predicate, Rule
from riftlogic.rulebase.tables import Tables

NAME = re.compile(r"[0-9]+(?:\.[0-9a-z]+)+")
_FOLLOWS = ("follows_edition", 2)
GONE = "was "  # before the old number of a rule that is gone, in `to_review`
_NUMBERS_FROM = {"moved": 1, "dropped": 1, "inserted": 1, "to_review": 1, "number": 2, "restated": 2}


@lru_cache(maxsize=32)
def defined_by(change: Source) -> str:
    """The name of the edition that a file defines, or "" if it is a plain proposal."""
    return next(iter(re.findall(r'\bfollows_edition\s*\(\s*"([^"\n]*)"', foreign.uncommented(change))), "")


def card_blocks(change: Source) -> Source | None:
    """What stands between `%* cards` and `*%`, on the lines where it stands."""
    text, kept = "\n".join(change.lines()), ""
    for found in foreign.CARDS.finditer(text):
        kept += "\n" * (text.count("\n", 0, found.start(1)) - kept.count("\n")) + found[1]
    has_blocks = any(line.strip()[:1] not in ("", "#") for line in kept.splitlines())
    return Source(change.name, kept) if has_blocks else None


def under(edition: str, required: bool = True) -> Atom:
    """True in a game of this edition, or of one that builds on it."""
    return Atom("under_edition", (f'"{edition}"',), (f'"{edition}"',), required)


def lineage_rules(edition: str, rules: Sequence[Rule]) -> list[Rule]:
    """The rules by which a game of this edition is `under` it and under each earlier one."""
    follows = {unquote(rule.head.arguments[0]): unquote(rule.head.arguments[1]) for rule in _stating(rules, _FOLLOWS)}
    played = Atom("holds", (f'edition("{edition}")',), (("edition", f'"{edition}"'),), True)
    lineage = [edition]
    while lineage[-1] in follows:
        lineage.append(follows[lineage[-1]])
    return [Rule(under(each), (played,), f"{succession.RULES}:1") for each in lineage]


def guarded(rule: Rule, *guard: str | Atom) -> Rule:
    return Rule(rule.head, (*guard, ";", *rule.body) if rule.body else guard, rule.place)


def is_timeless(predicate: Predicate, of_cards: set[Predicate]) -> bool:
    """Whether it is one of a table or a card, which are the same in every position."""
    return predicate in of_cards or predicate[0] in _tabled()


def faults(
    edition: str, own: Sequence[Rule], rules: Sequence[Rule], of_cards: set[Predicate]
) -> Iterator[tuple[Rule, str]]:
    """`rules` are those that the file is laid over."""
    known = sorted({unquote(rule.head.arguments[0]) for rule in _stating(rules, ("edition", 2))}, key=in_order)
    cards = {rule.head.arguments[0] for rule in _stating(rules, ("type", 2))}
    if not any(_stating(own, _FOLLOWS)):
        yield own[0], '`follows_edition` must be a plain fact, as in: follows_edition("2.0", "1.5").'
        return
    first, *others = _stating(own, _FOLLOWS)
    earlier = unquote(first.head.arguments[1])
    yield from ((rule, "A file defines one edition, which follows one other.") for rule in others)
    if edition in known:
        yield first, f"There is an edition {edition} already. Give this one another name."
    elif earlier not in known or first.head.arguments[1] == earlier:
        yield (
            first,
            f"Give the edition that it follows, in quotes: {either(known)}. An earlier --with can bring another.",
        )
    elif not NAME.fullmatch(edition) or in_order(edition) < in_order(earlier):
        yield first, f"An edition's name is a number with dots, such as 2.0, that comes after {earlier}."
    for rule in own:
        if fault := _fault(rule, edition, cards, of_cards):
            yield rule, fault


def _fault(rule: Rule, edition: str, cards: set[str], of_cards: set[Predicate]) -> str:
    head = rule.head
    if head.predicate == ("replace", 2) and is_timeless(head.shapes, of_cards):
        return f"{head.arguments[0]} is the same in every edition, so only a plain proposal can replace it."
    if head.predicate in of_cards and not rule.body and head.arguments[0].partition("(")[0] in cards:
        return "This would change the card in every edition. Write an `erratum` between the lines `%* cards` and `*%`."
    if head.predicate not in (*succession.OF_EDITIONS, ("switch", 2)):
        return ""
    if rule.body or head.arguments[0] != f'"{edition}"':
        return f'In this file, `{head.name}` must be a plain fact about "{edition}".'
    numbers = head.arguments[_NUMBERS_FROM.get(head.name, len(head.arguments)) :]
    prefix = GONE if head.name == "to_review" else ""
    if not all(number[0] == '"' and NUMBER.fullmatch(unquote(number).removeprefix(prefix)) for number in numbers):
        return 'Write the number of a rule in quotes, as in "309.1.a".'
    return ""


def _stating(rules: Sequence[Rule], predicate: Predicate) -> Iterator[Rule]:
    return (rule for rule in rules if not rule.body and rule.head.predicate == predicate)


@cache
def _tabled() -> frozenset[str]:
    return Tables("", ['edition("",none)']).read
