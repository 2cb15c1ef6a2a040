"""What an `erratum` keeps of a printed card, and what a `card` block of the same name loses."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache

from riftlogic.base import resources, terms
from riftlogic.base.spelling import either
from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardpool.facts import FRAME, ITSELF, Printed, renamed, subject, values
from riftlogic.rulebase.tables import Card, Tables

_KEPT_FROM = 100  # the abilities that are kept are numbered from here, apart from those of a new text


def frame_of(card: Card, tables: Tables, released: str) -> Printed:
    facts = tables.facts(card.id)

    def rows(name: str) -> list[tuple[Term, ...]]:
        return [arguments(fact)[1:] for fact in facts if functor(fact) == name]

    def names(name: str) -> tuple[str, ...]:
        return tuple(map(str, values(facts, name)))

    def number(name: str, at: int = 0) -> int | None:
        return next((value for row in rows(name) if isinstance(value := row[at], int)), None)

    return Printed(
        *(card.name, released, names("type"), names("supertype"), names("domain")),
        tags=tuple(tables.tags.get(tag, tag) for tag in names("tag")),
        energy=number("cost"),
        power=number("cost", 1),
        power_in=tuple((str(domain), count) for domain, count in rows("power_in") if isinstance(count, int)),
        might=number("printed_might"),
        bonus=number("might_bonus"),
        other_names=card.other_names,
    )


def with_kept(printed: Printed, card: Card, tables: Tables, given: Collection[str]) -> Printed:
    """An erratum with the abilities of its card's text and effect text, where it does not restate them."""
    parts = _parts(card, tables.facts(card.id))
    kept = [_renumbered(fact, card.id) for name, facts in parts.items() if name not in given for fact in facts]
    return replace(printed, more=tuple(renamed(fact, card.id, ITSELF) for fact in kept))


def losses(printed: Printed, card: Card, tables: Tables, given: Collection[str]) -> tuple[str, ...]:
    """A remark on what a `card` block leaves out that the card of its name has."""
    old, parts = frame_of(card, tables, printed.set), _parts(card, tables.facts(card.id))
    domains = [each.title() for each in old.domains if each not in printed.domains]
    had = {
        f"its domain{'s' * bool(domains[1:])} ({either(domains, 'and')})": domains and "domains" not in given,
        "its cost": (old.energy or old.power) and "cost" not in given,
        "its tags": old.tags and not printed.tags,
        "its Might bonus": old.bonus and "bonus" not in given,
        "its text": parts["text"] and "text" not in given,
        "its effect text": parts["effect"] and "effect" not in given,
    }
    lost = [what for what, is_lost in had.items() if is_lost]
    remark = f"It takes the place of the printed card, without {either(lost)}. An `erratum` block would keep that."
    return (remark,) if lost else ()


def has_own_rules(card: Card) -> bool:
    """Whether some of what a printed card does is in rules that name it, which a copy of its facts would not bring."""
    return card.id in _named_by_rules()


@cache
def _named_by_rules() -> frozenset[str]:
    files = (resources.RULES / resources.FIRST_GAME / "cards" / "written").rglob("*.lp")
    text = re.sub(r"%.*", "", "\n".join(path.read_text(encoding="utf-8") for path in files))
    return frozenset(re.findall(r"\w+", " ".join(each for each in re.split(r"\.\s", text) if ":-" in each)))


def _parts(card: Card, facts: Sequence[Term]) -> dict[str, list[Term]]:
    worn = values(facts, "effect_text")
    for ability in worn:
        inner = (part for fact in facts if subject(fact) == ability for part in terms.walk(fact))
        worn += [part for part in dict.fromkeys(inner) if functor(part) == card.id and part not in (card.id, *worn)]
    effect = [fact for fact in facts if subject(fact) in worn or functor(fact) == "effect_text"]
    return {"text": [fact for fact in facts if fact not in effect and functor(fact) not in FRAME], "effect": effect}


def _renumbered(term: Term, card: str) -> Term:
    if not isinstance(term, tuple):
        return term
    if term[0] == card:
        return card, _KEPT_FROM + term[1], *term[2:]
    return tuple(_renumbered(part, card) for part in term)
