"""Changing a scenario's set-up by hand. Only the lines concerned are written again, and they keep their comments."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from riftlogic.base.errors import Mistake, Span
from riftlogic.base.spelling import fold
from riftlogic.base.terms import Term, arguments
from riftlogic.language import lexer, lines
from riftlogic.language.lines import quoted, written
from riftlogic.language.source import Source
from riftlogic.language.syntax import Entry, Line, Name, Player, Tally, Turn, ZoneLine
from riftlogic.scenario.vetting import Prepared

_NOWHERE = Span(0)


@dataclass(frozen=True)
class Listed:
    """One entry of the set-up. It goes by the line and column `at` which its name stands."""

    at: tuple[int, int]
    player: str
    zone: str
    text: str
    name: str
    might: int | None
    alias: str
    keywords: str
    statuses: tuple[str, ...]
    damage: int
    owner: str
    host: tuple[int, int] | None


@dataclass(frozen=True)
class Layout:
    """All that the set-up says. `tallies` is by player, and the `limited` players have only the resources listed."""

    mode: str
    turn: str
    tallies: dict[str, dict[str, int]]
    limited: tuple[str, ...]
    entries: tuple[Listed, ...]


def layout(prepared: Prepared) -> Layout:
    cast, statements = prepared.setup.cast, [line.statement for line in prepared.scenario.setup]
    zones = [each for each in statements if isinstance(each, ZoneLine)]
    hosts = {
        _at(prepared.setup.origins[gear]): _at(prepared.setup.origins[unit])
        for gear, unit in cast.start.rows("attached")
    }
    entries = (
        Listed(
            *(_at(entry), zone.player.id.upper() if zone.player else "", _zone_name(zone), _entry_text(entry)),
            *(entry.name.text, entry.might, entry.alias.text if entry.alias else "", ", ".join(_keywords(entry))),
            *(
                tuple(entry.statuses),
                entry.damage,
                entry.owner.id.upper() if entry.owner else "",
                hosts.get(_at(entry)),
            ),
        )
        for zone in zones
        for entry in zone.entries
    )
    tallies = [each for each in statements if isinstance(each, Tally)]
    return Layout(
        next(word for word, mode in cast.tables.layout.modes.items() if mode == cast.mode),
        cast.start.rows("turn")[0][0].upper(),
        {
            player.upper(): {each.what: each.amount for each in tallies if each.player.id == player}
            for player in cast.players
        },
        tuple(player.upper() for (player,) in cast.start.rows("limited")),
        tuple(entries),
    )


@dataclass
class Table:
    """A set-up that is being changed. Each method raises `Mistake` for what cannot be said."""

    source: Source
    prepared: Prepared
    _lines: dict[int, Line] = field(init=False)
    _zones: dict[int, ZoneLine] = field(init=False)
    _said: dict[int, str] = field(default_factory=dict)  # lines that are no zone's, by number; "" takes one out
    _end: int = field(init=False)

    def __post_init__(self) -> None:
        scenario = self.prepared.scenario
        self._lines = {line.number: line for line in scenario.setup}
        statements = ((line.number, line.statement) for line in scenario.setup)
        self._zones = {
            at: replace(each, entries=list(each.entries)) for at, each in statements if isinstance(each, ZoneLine)
        }
        first_step = min(
            [*(line.number for line in scenario.lines()), *(case.line for case in scenario.cases)], default=0
        )
        before = [number for number in scenario.texts if not first_step or number < first_step]
        self._end = max(before, default=first_step - 1)

    def text(self) -> str:
        old = self.source.lines()
        new = {
            at: _zone_text(zone)
            for at, zone in self._zones.items()
            if at not in self._lines or zone != self._lines[at].statement
        }
        new |= self._said
        indent = (
            "  "
            if self.prepared.scenario.texts.get(self.prepared.scenario.line, "").lower().startswith("scenario")
            else ""
        )
        added = [indent + new[at] for at in new if at < 0 and new[at]]
        kept = [_rewritten(line, new[at]) if at in new else line for at, line in enumerate(old, 1)]
        return "\n".join(line for line in [*kept[: self._end], *added, *kept[self._end :]] if line is not None)

    def add(self, player: str, zone: str, name: str, might: int | None = None, count: int = 1) -> None:
        """A rune goes on the `runes` line, since only that limits what its player can pay."""
        tables = self.prepared.setup.cast.tables
        card = tables.card_named.get(fold(name)) if might is None else None
        is_rune = card and ("type", card.id, "rune") in tables.facts(card.id)
        if is_rune and "rune" not in arguments(tables.layout.forms.get(zone.replace(" ", "_"), "")):
            zone = "runes"
        self._put(player, zone, Entry(Name(card.name if card else name, _NOWHERE), count, might))

    def remove(self, at: list[int]) -> None:
        for gear in self._attached_to(at):
            self._drop(gear)
        self._take(at)

    def move(self, at: list[int], player: str, zone: str) -> None:
        """What is attached goes along. Off the board, a card has no state."""
        is_on_board = zone == "base" or zone.startswith("at ")
        for gear in self._attached_to(at):
            if is_on_board:
                self._put(player, zone, self._take(gear))
            else:
                self._drop(gear)
        entry = replace(self._take(at), attached_to=None)
        self._put(player, zone, entry if is_on_board else replace(entry, statuses=[], damage=0, owner=None))

    def change(self, at: list[int], **fields: Any) -> None:
        entry = self._one(at)
        for name, value in fields.items():
            if name in ("statuses", "damage") or (name == "might" and entry.is_stand_in):
                setattr(entry, name, value)
            elif name == "alias":
                entry.alias = Name(value.strip(), _NOWHERE) if value.strip() else None
            elif name == "owner":
                entry.owner = Player(value.lower(), _NOWHERE) if value else None
            elif name == "keywords":
                given = "".join(f" with {each}" for each in value.split(",") if each.strip())
                entry.keywords = _zone_line(f"A hand: X{given}").entries[0].keywords

    def attach(self, at: list[int], host: list[int] | None) -> None:
        if not host:
            self._drop(at)
            return
        things = self._things(host)
        self.name(self.names_apart(things[0]))
        zone, unit = self._find(host)
        gear = replace(self._take(at), attached_to=unit.alias or unit.name)
        self._put(zone.player.id if zone.player else "", _zone_name(zone), gear)

    def names_apart(self, thing: Term) -> dict[str, str]:
        """An alias for each object of the set-up that goes by the same name as this one, if there are several."""
        cast, origins = self.prepared.setup.cast, self.prepared.setup.origins
        name = cast.display(cast.start, thing)
        alike = [each for each in origins if fold(name) in cast.names(cast.start, each)]
        numbered = (f"{name.partition(',')[0]} {n}" for n in range(1, 1000))
        free = (each for each in numbered if not any(fold(each) in cast.names(cast.start, other) for other in origins))
        return {str(each): next(free) for each in alike if cast.display(cast.start, each) == name} if alike[1:] else {}

    def name(self, names: Mapping[str, str]) -> None:
        """Give objects these aliases. An entry of several becomes one for each."""
        origins = self.prepared.setup.origins
        for at in dict.fromkeys(_at(origins[thing]) for thing in names):
            zone, entry = self._find(list(at))
            aliases = (
                Name(names[str(each)], _NOWHERE) if each in names else entry.alias for each in self._things(list(at))
            )
            place = zone.entries.index(entry)
            zone.entries[place : place + 1] = [replace(entry, count=1, alias=alias) for alias in aliases]

    def say(self, what: str, value: str, player: str = "") -> None:
        """Whose `turn` it is, the `mode`, a player's tally, or whether they are `limited`. No value is the default."""
        scenario = self.prepared.scenario
        if what == "limited":
            return self._limit(player.lower(), bool(value))
        stated = [line.number for line in scenario.setup if _states(line.statement, what, player.lower())]
        stated += [scenario.mode.span.line] if what == "mode" and scenario.mode else []
        text = f"{player} {what}: {value}" if player else f"{what} {value}"
        self._said[stated[0] if stated else self._next()] = text if value else ""
        return None

    def _drop(self, gear: list[int]) -> None:
        """Gear that is attached to nothing is in its player's base."""
        player = self._find(gear)[0].player
        self._put(player.id if player else "", "base", replace(self._take(gear), attached_to=None))

    def _limit(self, player: str, limited: bool) -> None:
        marks = self.prepared.setup.cast.tables.layout.marks
        own = [
            at
            for at, zone in self._zones.items()
            if marks.get(zone.zone) == "limited" and zone.player and zone.player.id == player
        ]
        if limited and not own:
            self._said[self._next()] = f"{player.upper()} runes:"
        self._said |= {} if limited else dict.fromkeys(own, "")

    def _next(self) -> int:
        """A new line has a number below 0."""
        return min([0, *self._zones, *self._said]) - 1

    def _put(self, player: str, zone: str, entry: Entry) -> None:
        wanted = _zone_line(f"{'' if zone.startswith('battlefield ') else player} {zone}: X")
        same = (each for each in self._zones.values() if _heading(each).lower() == _heading(wanted).lower())
        line = next(same, None) or self._zones.setdefault(self._next(), replace(wanted, entries=[]))
        line.entries[:] = [*(line.entries if wanted.player else ()), entry]

    def _find(self, at: list[int]) -> tuple[ZoneLine, Entry]:
        found = ((zone, entry) for zone in self._zones.values() for entry in zone.entries if list(_at(entry)) == at)
        if not (first := next(found, None)):
            raise Mistake(_NOWHERE, "That is no longer in the set-up.")
        return first

    def _one(self, at: list[int]) -> Entry:
        """One copy of an entry, which can be changed."""
        zone, entry = self._find(at)
        one, place = replace(entry, count=1), zone.entries.index(entry)
        zone.entries[place : place + 1] = [one, *[replace(entry, count=entry.count - 1)] * (entry.count > 1)]
        return one

    def _take(self, at: list[int]) -> Entry:
        one = self._one(at)
        zone = self._find(at)[0]
        zone.entries[:] = [each for each in zone.entries if each is not one]
        return one

    def _things(self, at: list[int]) -> list[Term]:
        self._find(at)
        return [thing for thing, entry in self.prepared.setup.origins.items() if list(_at(entry)) == at]

    def _attached_to(self, at: list[int]) -> list[list[int]]:
        setup, hosts = self.prepared.setup, self._things(at)[:1]
        return [list(_at(setup.origins[gear])) for gear, unit in setup.cast.start.rows("attached") if unit in hosts]


def _at(entry: Entry) -> tuple[int, int]:
    return entry.name.span.line, entry.name.span.column


def _states(statement: object, what: str, player: str) -> bool:
    if isinstance(statement, Tally):
        return (statement.what, statement.player.id) == (what, player)
    return isinstance(statement, Turn) and what == "turn"


def _zone_line(text: str) -> ZoneLine:
    if not isinstance(statement := lines.parse(lexer.split(text, 0)), ZoneLine):
        raise Mistake(_NOWHERE, "Nothing can be put there.")
    return statement


def _zone_name(zone: ZoneLine) -> str:
    words = "hidden at" if zone.zone == "hidden" else zone.zone.replace("_", " ")
    return f"{words} {written(zone.place.text)}" if zone.place else words


def _heading(zone: ZoneLine) -> str:
    return f"{zone.player.id.upper()} {_zone_name(zone)}" if zone.player else _zone_name(zone)


def _zone_text(zone: ZoneLine) -> str:
    """An empty line is kept only where it means something."""
    is_needed = zone.entries or zone.zone in ("runes", "pool", "deck_only")
    return f"{_heading(zone)}: {', '.join(map(_entry_text, zone.entries))}".rstrip() if is_needed else ""


def _keywords(entry: Entry) -> list[str]:
    return [name.text if value is None else f"{name.text} {value}" for name, value in entry.keywords]


def _entry_text(entry: Entry) -> str:
    host = entry.attached_to
    whose = f"{host.owner.id.upper()}'s " if host and host.owner else ""
    parts = [
        str(entry.count) * (entry.count != 1),
        written(entry.name.text) if entry.might is None else f"unit {written(entry.name.text)} {entry.might}",
        f"as {written(entry.alias.text)}" if entry.alias else "",
        *(
            f"with {quoted(name.text) if ' ' in name.text else name.text}{'' if n is None else f' {n}'}"
            for name, n in entry.keywords
        ),
        *entry.statuses,
        f"damage {entry.damage}" * bool(entry.damage),
        f"attached to {whose}{written(host.text)}" if host else "",
        f"owned by {entry.owner.id.upper()}" if entry.owner else "",
    ]
    return " ".join(filter(None, parts))


def _rewritten(line: str, code: str) -> str | None:
    indent, comment = line[: len(line) - len(line.lstrip())], lexer.comment_of(line)
    return indent + "  ".join(filter(None, [code, comment])) if code or comment else None
