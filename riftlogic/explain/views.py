"""The table as one player sees it."""

from dataclasses import dataclass
from typing import Any

from riftlogic.base.terms import Term
from riftlogic.explain.board import Board
from riftlogic.explain.phrases import Voice
from riftlogic.game.position import Position


@dataclass(frozen=True)
class View:
    """`zones` has the cards of each zone off the board, as "A hand" or "B hidden at Left". An unseen card is None.

    A deck is given from the top, as far as it is listed. In any other zone, the unseen cards come last.
    If steps left choices open, it shows the first of so many `ways`.
    """

    player: str
    board: tuple[str, ...]
    zones: dict[str, tuple[str | None, ...]]
    ways: int = 1

    def __str__(self) -> str:
        caveat = [f"This is one of {self.ways} ways that the steps left open."] * (self.ways > 1)
        return "\n".join([*self.board, *caveat])


def view_of(player: str, voice: Voice, position: Position, facts: frozenset[Any]) -> View:
    seen = {fact[2] for fact in facts if fact[:2] == ("sees", player)}
    controllers = {fact[2]: fact[1] for fact in facts if fact[0] == "controls"}
    depths, layout = dict(position.rows("depth")), voice.cast.tables.layout
    cards: dict[str, list[tuple[float, bool, str]]] = {}
    for thing, zone in position.rows("in"):
        if zone in (*layout.zones, *layout.ordered, *layout.set_aside) or isinstance(zone, tuple):
            title = _title(zone, voice, position)
            whose = controllers.get(thing, position.objects[thing][1]).upper()
            name = voice.say(thing, position) if thing in seen else ""
            cards.setdefault(f"{whose} {title}", []).append((depths.get(thing, float("inf")), not name, name))
    zones = {title: tuple(name or None for _, _, name in sorted(each)) for title, each in sorted(cards.items())}
    return View(player.upper(), Board(voice, position, facts, position.objects.keys() - seen).lines(), zones)


def _title(zone: Term, voice: Voice, position: Position) -> str:
    return f"hidden at {voice.say(zone[1], position)}" if isinstance(zone, tuple) else str(zone).replace("_", " ")
