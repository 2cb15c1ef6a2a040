"""A position as lines of text, from the rules' own view of it."""

from collections import Counter, defaultdict
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.explain.phrases import Voice
from riftlogic.game.position import Position


class Board:
    def __init__(self, voice: Voice, position: Position, view: frozenset[Any]) -> None:
        self._voice, self._position = voice, position
        self._layout = voice.cast.tables.layout
        self._rows: dict[str, list[Any]] = defaultdict(list)
        for fact in sorted(view, key=terms.order):
            self._rows[fact[0]].append(fact[1:])
        self._controllers = {thing: player for player, thing in self._rows["controls"]}

    def lines(self) -> tuple[str, ...]:
        cast = self._voice.cast
        chain = [f"{self._say(item)} ({player.upper()})" for _, item, player in self._rows["chain"]]
        return (
            self._turn(),
            *([f"{self._say('chain').capitalize()}, oldest first: {', '.join(chain)}"] if chain else []),
            *(self._battlefield(place) for place in cast.places if place in self._position.objects),
            *map(self._player, cast.players),
        )

    def describe(self, thing: Term) -> str:
        """An object and its state, without its place."""
        notes = [f"{might} Might" for (might,) in self._about("might", thing) if thing in self._controllers]
        notes += [self._say(note) for (note,) in self._about("detail", thing)]
        notes += [f"{damage} damage" for (damage,) in self._about("damage", thing) if damage]
        notes += [
            status.replace("_", " ") for (status,) in self._about("status", thing) if status not in self._layout.unsaid
        ]
        if thing in self._controllers:
            valued = self._voice.cast.tables.valued_keywords
            keywords = [row for row in self._about("has", thing) if len(row) == 2]
            notes += [f"{word.replace('_', '-').title()}{f' {n}' if word in valued else ''}" for word, n in keywords]
        notes += [f"on {self._say(host)}" for (host,) in self._about("attached", thing)]
        return self._say(thing) + (f" ({', '.join(notes)})" if notes else "")

    def _say(self, term: Term) -> str:
        return self._voice.say(term, self._position)

    def _about(self, kind: str, thing: Term) -> list[Any]:
        return [row[1:] for row in self._rows[kind] if row[0] == thing]

    def _turn(self) -> str:
        (player,), (phase,) = (self._rows[kind][0] for kind in ("turn", "phase"))
        stage = [
            f"{player.upper()}'s turn",
            f"{phase.title()} Phase",
            *(" ".join(s).title() for s in self._rows["state"]),
        ]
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
        return "; ".join(", ".join(part) for part in (stage, notes) if part)

    def _things(self, player: str, zone: Term) -> str:
        objects = self._position.objects
        things = [thing for thing, where in self._rows["where"] if where == zone]
        found = Counter(
            self.describe(thing) for thing in things if self._controllers.get(thing, objects[thing][1]) == player
        )
        return ", ".join(f"{count} {text}" if count > 1 else text for text, count in found.items())

    def _battlefield(self, place: str) -> str:
        cast = self._voice.cast
        card = cast.card_name(self._position.objects[place][0])
        notes = [f"controlled by {self._controllers[place].upper()}"] if place in self._controllers else []
        notes += sorted((status for (status,) in self._about("status", place)), reverse=True)
        notes += [kind for kind in ("combat", "showdown") if (place,) in self._rows[kind]][:1]
        sides = [
            f"{player.upper()}{label}: {things}"
            for player in cast.players
            for zone, label in ((place, ""), (("facedown", place), ", facedown"))
            if (things := self._things(player, zone))
        ]
        name = place.replace("_", " ").title()
        name += f" [{card}]" if card and card != name else ""
        return f"{name} ({', '.join(notes)})  {' | '.join(sides)}".rstrip()

    def _player(self, player: str) -> str:
        counts = dict(self._about("count", player))
        if not counts:
            return f"{player.upper()} has left the game"
        tallies = [
            f"{counts[each.what]} {each.one if counts[each.what] == 1 else each.many}"
            for each in self._layout.tallies
            if each.always or counts[each.what]
        ]
        zones = [f"{zone}: {things}" for zone in self._layout.zones if (things := self._things(player, zone))]
        return f"{player.upper()} ({', '.join(tallies)})  {' | '.join(zones)}".rstrip()
