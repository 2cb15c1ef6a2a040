"""A position as a picture and as lines of text, from the rules' own view of it."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.explain.phrases import Voice
from riftlogic.game.position import Position

_UNSEEN = "unseen"


@dataclass(frozen=True)
class Piece:
    name: str
    notes: tuple[str, ...] = ()
    count: int = 1
    things: tuple[str, ...] = field(default=(), compare=False)  # the objects that it stands for

    def __str__(self) -> str:
        notes = f" ({', '.join(self.notes)})" if self.notes else ""
        return f"{f'{self.count} ' if self.count > 1 else ''}{self.name}{notes}"


@dataclass(frozen=True)
class Group:
    label: str
    player: str
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Area:
    """A battlefield, or a player's own zones."""

    title: str
    notes: tuple[str, ...]
    groups: tuple[Group, ...]
    thing: str = ""

    def __str__(self) -> str:
        groups = " | ".join(f"{group.label}: {', '.join(map(str, group.pieces))}" for group in self.groups)
        return f"{self.title} ({', '.join(self.notes)})  {groups}".rstrip() if self.notes else self.title


@dataclass(frozen=True)
class Picture:
    """`chain` has each item and its player, oldest first. `chain_name` is what this game calls it."""

    stage: tuple[str, ...]
    notes: tuple[str, ...]
    chain_name: str
    chain: tuple[tuple[str, str], ...]
    fields: tuple[Area, ...]
    players: tuple[Area, ...]
    items: tuple[str, ...] = ()  # those of the chain, as terms

    def lines(self) -> tuple[str, ...]:
        chain = ", ".join(f"{item} ({player})" for item, player in self.chain)
        return (
            "; ".join(", ".join(part) for part in (self.stage, self.notes) if part),
            *([f"{self.chain_name}, oldest first: {chain}"] if chain else []),
            *map(str, (*self.fields, *self.players)),
        )


class Board:
    def __init__(self, voice: Voice, position: Position, view: frozenset[Any], unseen: Container[Term] = ()) -> None:
        self._voice, self._position, self._unseen = voice, position, unseen
        self._layout = voice.cast.tables.layout
        self._rows: dict[str, list[Any]] = defaultdict(list)
        for fact in sorted(view, key=terms.order):
            self._rows[fact[0]].append(fact[1:])
        self._controllers = {thing: player for player, thing in self._rows["controls"]}

    def lines(self) -> tuple[str, ...]:
        return self.picture().lines()

    def picture(self) -> Picture:
        cast = self._voice.cast
        (player,), (phase,) = (self._rows[kind][0] for kind in ("turn", "phase"))
        states = (" ".join(state).title() for state in self._rows["state"])
        return Picture(
            (f"{player.upper()}'s turn", f"{phase.title()} Phase", *states),
            self._notes(),
            self._say("chain").capitalize(),
            tuple((self._say(item), player.upper()) for _, item, player in self._rows["chain"]),
            tuple(self.battlefield(place) for place in cast.places if place in self._position.objects),
            tuple(map(self._player, cast.players)),
            tuple(terms.show(item) for _, item, _ in self._rows["chain"]),
        )

    def describe(self, thing: Term) -> Piece:
        """An object and its state, without its place."""
        if thing in self._unseen:
            return Piece(_UNSEEN)
        notes = [f"{might} Might" for (might,) in self._about("might", thing) if thing in self._controllers]
        notes += [self._say(note) for (note,) in self._about("detail", thing)]
        notes += [f"{damage} damage" for (damage,) in self._about("damage", thing) if damage]
        notes += [each.replace("_", " ") for (each,) in self._about("status", thing) if each not in self._layout.unsaid]
        if thing in self._controllers:
            valued = self._voice.cast.tables.valued_keywords
            keywords = [row for row in self._about("has", thing) if len(row) == 2]
            notes += [f"{word.replace('_', '-').title()}{f' {n}' if word in valued else ''}" for word, n in keywords]
        notes += [f"on {self._say(host)}" for (host,) in self._about("attached", thing)]
        return Piece(self._say(thing), tuple(notes))

    def states(self) -> dict[Term, str]:
        """A sentence for each card and token, each battlefield's control, and each count that an outcome tells."""
        tables, position, found = self._voice.cast.tables, self._position, {}
        for thing, where in self._rows["where"]:
            card = position.objects[thing][0]
            if card in tables.tokens or card == "stand_in" or (card in tables.cards and card not in tables.created):
                found[thing] = f"{self.describe(thing)} is {self._voice.place(where, position)}"
        for place in self._voice.cast.battlefields:
            found[place] = f"{self._controllers.get(place, 'nobody').title()} controls {self._say(place)}"
        for player, what, count in self._rows["count"]:
            if what in tables.relevance.outcome:
                found[what, player] = f"{player.upper()} {what} {count}"
        return found | {("wins", player): f"{player.upper()} wins" for (player,) in self._rows["wins"]}

    def _say(self, term: Term) -> str:
        return self._voice.say(term, self._position)

    def _about(self, kind: str, thing: Term) -> list[Any]:
        return [row[1:] for row in self._rows[kind] if row[0] == thing]

    def _notes(self) -> tuple[str, ...]:
        notes = [
            f"{who.upper()} has {kind}"
            for kind in ("priority", "focus")
            for (who,) in self._rows[kind]
            if who != "nobody"
        ]
        notes += [f"{who.upper()} has won" for (who,) in self._rows["wins"]]
        notes += [self._say(note) for (note,) in self._rows["note"]]
        if isinstance(decision := self._position.decision, tuple):
            notes.append(f"{decision[1].upper()} must decide")
        return tuple(notes)

    def _group(self, label: str, player: str, zone: Term) -> list[Group]:
        objects = self._position.objects
        things = [thing for thing, where in self._rows["where"] if where == zone]
        found: dict[Piece, list[str]] = defaultdict(list)
        for thing in (each for each in things if self._controllers.get(each, objects[each][1]) == player):
            found[self.describe(thing)].append(terms.show(thing))
        pieces = tuple(Piece(piece.name, piece.notes, len(alike), tuple(alike)) for piece, alike in found.items())
        pieces = tuple(sorted(pieces, key=lambda piece: piece.name == _UNSEEN))
        return [Group(label, player.upper(), pieces)] if pieces else []

    def battlefield(self, place: str) -> Area:
        cast = self._voice.cast
        card = cast.card_name(self._position.objects[place][0])
        notes = [f"controlled by {self._controllers[place].upper()}"] if place in self._controllers else []
        notes += sorted((status for (status,) in self._about("status", place)), reverse=True)
        notes += [kind for kind in ("combat", "showdown") if (place,) in self._rows[kind]][:1]
        sides = (
            group
            for player in cast.players
            for zone, label in ((place, ""), (("facedown", place), ", facedown"))
            for group in self._group(f"{player.upper()}{label}", player, zone)
        )
        name = place.replace("_", " ").title()
        return Area(name + (f" [{card}]" if card and card != name else ""), tuple(notes), tuple(sides), place)

    def _player(self, player: str) -> Area:
        counts = dict(self._about("count", player))
        if not counts:
            return Area(f"{player.upper()} has left the game", (), ())
        tallies = (
            f"{counts[each.what]} {each.one if counts[each.what] == 1 else each.many}"
            for each in self._layout.tallies
            if each.always or counts[each.what]
        )
        groups = (group for zone in self._layout.zones for group in self._group(zone, player, zone))
        return Area(player.upper(), tuple(tallies), tuple(groups), player)
