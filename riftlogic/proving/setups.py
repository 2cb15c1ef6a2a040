"""The facts of a first position, written as the set-up of a scenario."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.game.position import Position
from riftlogic.language.lines import written
from riftlogic.rulebase.tables import Tables


def can_be_written(start: Position, tables: Tables) -> bool:
    """A theorem may bring pieces of its own, which the language has no words for."""
    placed = {thing for kind in ("at", "in") for thing, _ in start.rows(kind)}
    stand_ins = {thing for thing, _ in start.rows("printed_might")}
    return all(
        thing in placed and (card in tables.cards or thing in stand_ins) for thing, (card, _) in start.objects.items()
    )


def names(start: Position, tables: Tables) -> dict[Term, str]:
    """A name for each object, which no other has."""
    found = {}
    taken: Counter[str] = Counter()
    for thing, (card, _) in start.objects.items():
        name = tables.cards[card].name if card in tables.cards else terms.functor(thing).title()
        taken[name] += 1
        found[thing] = name if taken[name] == 1 else f"{terms.functor(thing).title()}{taken[name]}"
    return found


def without_idle_cards(start: Position, tables: Tables, steps: Sequence[str]) -> Position:
    """Without the cards off the board that no step names."""
    idle = {thing for thing, name in names(start, tables).items() if not any(name in step for step in steps)}
    idle &= {thing for thing, _ in start.rows("in")}
    return Position(frozenset(fact for fact in start.facts if idle.isdisjoint(terms.arguments(terms.parse(fact)))))


def lines(start: Position, tables: Tables, edition: str) -> list[str]:
    ((mode,),), ((turn,),) = start.rows("mode"), start.rows("turn")
    modes = [name for name, each in tables.layout.modes.items() if each == mode]
    controllers = {thing: player for player, thing in start.rows("controls")}
    zones: dict[str, list[str]] = defaultdict(list)
    for thing, name in names(start, tables).items():
        owner = start.objects[thing][1]
        player = controllers.get(thing, owner)
        entry = _entry(start, tables, thing, name) + (f" owned by {owner.upper()}" if player != owner else "")
        zones[f"{player.upper()} {_zone(start, thing)}"].append(entry)
    for player, place in start.rows("scored"):
        zones[f"{player.upper()} scored"].append(place.title())
    return [
        f"rules {edition}",
        *([f"mode {modes[0]}"] if modes[0] != next(iter(tables.layout.modes)) else []),
        *([f"turn {turn.upper()}"] if turn != tables.seats[mode][0] else []),
        *(f"{zone}: {', '.join(entries)}" for zone, entries in sorted(zones.items())),
        *(f"{player.upper()} points: {points}" for player, points in start.rows("points")),
    ]


def _zone(start: Position, thing: Term) -> str:
    if place := dict(start.rows("at")).get(thing):
        return "base" if terms.functor(place) == "base" else f"at {str(place).title()}"
    zone = dict(start.rows("in"))[thing]
    return f"hidden at {str(zone[1]).title()}" if terms.functor(zone) == "facedown" else str(zone)


def _entry(start: Position, tables: Tables, thing: Term, name: str) -> str:
    card = tables.cards.get(start.objects[thing][0])
    if card:
        words = [written(card.name), *(["as", written(name)] if name != card.name else [])]
    else:
        words = ["unit", written(name), str(dict(start.rows("printed_might"))[thing])]
    words += [f"with {str(keyword).title()}" for _, each, keyword, _ in start.rows("printed") if each == thing]
    words += [str(status) for each, status in start.rows("status") if each == thing]
    words += [f"damage {amount}" for each, amount in start.rows("damage") if each == thing]
    return " ".join(words)
