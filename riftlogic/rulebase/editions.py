"""The editions of a rule book. Each is derived from the one that it follows."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from riftlogic.base.terms import unquote
from riftlogic.rulebase.renumbering import Renumbering, in_order, is_under


@dataclass(frozen=True)
class Edition:
    """`switches` names those that it turns on. `renumbering` leads to it from the edition that it `follows`.

    Among its `sets` is its own name, which is the set of the cards that its file brings.
    """

    name: str
    sets: frozenset[str]
    numbers: dict[str, str]
    restated: dict[str, list[str]]
    switches: frozenset[str]
    unstated: frozenset[str] = frozenset()  # the rules that it leaves to rulings
    follows: str = ""
    renumbering: Renumbering = Renumbering()
    lineage: tuple[str, ...] = ()  # itself, then the one that it follows, and so on
    to_review: frozenset[str] = frozenset()  # the numbers that `edition new` left to a person

    def rules_under(self, number: str) -> set[str]:
        """The rules with this number, or with one beneath it."""
        cited = [*self.numbers.items(), *((rule, each) for rule, more in self.restated.items() for each in more)]
        return {rule for rule, each in cited if is_under(each, number)}


def of_rows(rows: Mapping[str, list[Any]]) -> dict[str, Edition]:
    """The editions, oldest first."""
    found: dict[str, Edition] = {}
    for name in sorted({unquote(name) for name, _ in rows["edition"]}, key=in_order):
        found[name] = _edition(name, rows, found)
    return found


def _edition(name: str, rows: Mapping[str, list[Any]], earlier: Mapping[str, Edition]) -> Edition:
    def own(table: str) -> list[Any]:
        return [row[1:] for row in rows[table] if row[:1] == (f'"{name}"',)]

    follows = next((unquote(other) for (other,) in own("follows_edition")), "")
    moves = [(unquote(old), unquote(new)) for old, new in own("moved")]
    moves += [(unquote(old), "") for (old,) in own("dropped")] + [("", unquote(new)) for (new,) in own("inserted")]
    renumbering = Renumbering(tuple(moves))
    numbers: dict[str, str] = {}
    restated: dict[str, list[str]] = {}
    lineage: tuple[str, ...] = (name,)
    to_review: set[str] = set()
    if follows:
        forward, lineage = renumbering.forward, (name, *earlier[follows].lineage)
        to_review = set(filter(None, map(forward, earlier[follows].to_review)))
        numbers = {rule: new for rule, old in earlier[follows].numbers.items() if (new := forward(old))}
        restated = {rule: [*filter(None, map(forward, old))] for rule, old in earlier[follows].restated.items()}
    for rule, number in own("restated"):
        restated.setdefault(rule, []).append(unquote(number))
    return Edition(
        name,
        frozenset(released.upper() for (released,) in own("edition")) | {"TOKEN", *lineage},
        numbers | {rule: unquote(number) for rule, number in own("number")},
        restated,
        frozenset(switch for (switch,) in own("switch")),
        frozenset(rule for (rule,) in own("unstated")),
        follows,
        renumbering,
        lineage,
        frozenset(to_review | {unquote(number) for (number,) in own("to_review")}),
    )
