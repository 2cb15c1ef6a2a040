"""Compiling a scenario's set-up into the facts of its first position.

No text of the user's becomes ASP: an object is a constant made of letters and digits, and its names stay in the cast.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from riftlogic.base import limits
from riftlogic.base.errors import Mistake
from riftlogic.base.spelling import did_you_mean, either, fold, identifier
from riftlogic.base.terms import Term, arguments, functor, show
from riftlogic.game.position import Position
from riftlogic.language.syntax import (
    Entry,
    Expectation,
    Future,
    Line,
    Name,
    Phase,
    Scenario,
    Seen,
    Tally,
    Text,
    Turn,
    ZoneLine,
)
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.scenario.cast import Cast
from riftlogic.solver import definitions


@dataclass
class Setup:
    """`facts` maps each fact to the line that gave it. `unknown` says, by line, what riftlogic does not model.

    `origins` has the entry that gave each object.
    """

    cast: Cast
    facts: dict[str, int] = field(default_factory=dict)
    cards: list[Card] = field(default_factory=list)
    unknown: list[tuple[int, str]] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    origins: dict[Term, Entry] = field(default_factory=dict)


def compile_setup(scenario: Scenario, tables: Tables) -> Setup:
    return _Compiler(scenario, tables).setup


def recordings(script: Iterable[Line], tables: Tables) -> tuple[str, ...]:
    """The facts that have the game keep a record of what these lines ask about its past."""
    claims = [line.statement.claim for line in script if isinstance(line.statement, Expectation)]
    claims += [part.claim for claim in claims if isinstance(claim, Future) for part in claim.condition]
    kinds = {claim.kind for claim in claims if isinstance(claim, Seen)} & tables.layout.recorded
    return tuple(f"recording({kind})" for kind in sorted(kinds))


def keyword_named(name: Name, tables: Tables) -> str:
    for keyword in tables.keywords:
        if fold(keyword) == fold(name.text):
            return keyword
    known = [keyword.replace("_", "-").title() for keyword in tables.keywords]
    raise Mistake(name.span, f'There is no keyword "{name.text}".{did_you_mean(name.text, known)}')


def phase_named(name: Name, tables: Tables) -> str:
    if fold(name.text) not in tables.phases:
        raise Mistake(name.span, f"The phases are {either(tables.phases, 'and')}.")
    return fold(name.text)


class _Compiler:
    def __init__(self, scenario: Scenario, tables: Tables) -> None:
        self._scenario, self._tables, self._layout = scenario, tables, tables.layout
        self._counts: Counter[object] = Counter()
        self._pools: dict[tuple[str, Term], int] = {}
        self._attachments: list[tuple[Term, Term, Name]] = []
        self._line = 0
        self._cast = Cast(tables, next(iter(tables.layout.modes.values())))
        self.setup = Setup(self._cast)
        self._guarded(self._mode)
        # Battlefields come first, since the other lines may call them by their cards.
        fields = [line for line in scenario.setup if isinstance(line.statement, ZoneLine) and not line.statement.player]
        for line in fields:
            self._compile(line)
        self._line = 0
        for place in self._cast.battlefields:
            self._cast.given.setdefault(place, place.title())
            self._add("at", place, place)
            if not self._counts["battlefield", place]:
                self._add("object", place, self._layout.blank_field, "nobody")
        self._freeze()
        for line in scenario.setup:
            if line not in fields:
                self._compile(line)
        self._finish()

    def _guarded(self, work: Callable[..., None], *arguments: object) -> None:
        if len(self.setup.mistakes) > limits.PROBLEMS_PER_FILE:
            return
        try:
            work(*arguments)
        except Mistake as mistake:
            self.setup.mistakes.append(mistake)

    def _add(self, *fact: Term) -> None:
        self.setup.facts[show(fact)] = self._line

    def _next(self, *counter: object) -> int:
        self._counts[counter] += 1
        return self._counts[counter]

    def _freeze(self) -> None:
        self._cast.begin_with(Position(frozenset(self.setup.facts)))

    def _mode(self) -> None:
        mode, modes = self._scenario.mode, self._layout.modes
        if mode and fold(mode.text) not in modes:
            raise Mistake(mode.span, f'There is no mode "{mode.text}". The modes are {either(list(modes), "and")}.')
        if mode:
            self._cast.mode = modes[fold(mode.text)]

    def _compile(self, line: Line) -> None:
        self._line = line.number
        statement = line.statement
        if isinstance(statement, ZoneLine):
            self._guarded(self._zone_line, statement)
        elif isinstance(statement, Turn | Tally):
            self._guarded(self._single_line, statement)
        elif isinstance(statement, Phase):
            self._guarded(self._phase, statement.name)

    def _phase(self, name: Name) -> None:
        if self._next("phase") > 1:
            raise Mistake(name.span, "An earlier line already gives the phase.")
        self._add("phase", phase_named(name, self._tables))

    def _text(self, text: Text) -> None:
        self._cast.check_name(text.of)
        self._line = text.of.span.line
        for thing in self._cast.objects(self._cast.start, text.of):
            number = self._next("text", thing)
            for order, part in enumerate(text.parts, 1):
                self._add("text", thing, number, order, part)

    def _single_line(self, line: Turn | Tally) -> None:
        player = self._cast.check_player(line.player)
        fact: tuple[Term, ...] = ("turn", player) if isinstance(line, Turn) else (line.what, player, line.amount)
        if self._next(*fact[:-1]) > 1:
            raise Mistake(line.player.span, f"An earlier line already gives the {fact[0]}.")
        self._add(*fact)

    def _zone_line(self, line: ZoneLine) -> None:
        player = self._cast.check_player(line.player) if line.player else "nobody"
        if line.zone in self._layout.marks:
            self._add(self._layout.marks[line.zone], player)
        place = self._place(line.place, by_card=bool(line.player)) if line.place else None
        for entry in line.entries:
            self._guarded(self._entry, entry, player, self._layout.same.get(line.zone, line.zone), place)

    def _place(self, name: Name, by_card: bool = True) -> str:
        if fold(name.text) in self._cast.battlefields:
            return fold(name.text)
        if by_card and (further := identifier(name.text)) in self._tables.further_fields:
            self.setup.cards.append(self._tables.cards[further])
            self._add("object", further, further, "nobody")
            self._add("at", further, further)
            return further
        first, *others = self._cast.check_battlefield(name) or [None, None]
        if others or not by_card:
            raise Mistake(name.span, f"Say which battlefield: {either([p.title() for p in self._cast.battlefields])}.")
        return str(first)

    def _entry(self, entry: Entry, player: str, zone: str, place: str | None) -> None:
        form = self._layout.forms.get(zone, "cards")
        if functor(form) in ("resources", "places", "names") and not entry.is_plain:
            raise Mistake(entry.name.span, f"A `{zone.replace('_', ' ')}` line takes only names and counts.")
        if form == "resources":
            key = player, self._resource(entry.name)
            self._pools[key] = self._pools.get(key, 0) + entry.count
            return
        if form == "places":
            self._add(zone, player, self._place(entry.name))
            return
        card = self._card(entry, is_rune="rune" in arguments(form))
        for _ in range(entry.count):
            if (made := self._next("objects")) > limits.OBJECTS:
                if made == limits.OBJECTS + 1:
                    raise Mistake(entry.name.span, f"This set-up is over the limit of {limits.OBJECTS} objects.")
                return
            if functor(form) == "names":
                self._add(arguments(form)[1], player, self._next(zone, player), card)
            else:
                self._object(entry, card, player, zone, place)

    def _resource(self, name: Name) -> Term:
        word = fold(name.text)
        if word == "energy":
            return word
        if word in (*self._tables.domains, "any", "power"):
            return ("power", "any" if word == "power" else word)
        known = ["energy", *(domain.title() for domain in self._tables.domains), "any"]
        raise Mistake(name.span, f"A pool holds {either(known)}.{did_you_mean(name.text, known)}")

    def _card(self, entry: Entry, is_rune: bool) -> str:
        if entry.is_stand_in:
            return "stand_in"
        name, cards = entry.name, self._tables.card_named
        card = cards.get(fold(f"{name.text} rune") if is_rune else "") or cards.get(fold(name.text))
        if is_rune and not (card and card.id in self._tables.created and card.set != "TOKEN" and "rune" in card.id):
            domains = [domain.title() for domain in self._tables.domains]
            raise Mistake(name.span, f"A rune is {either(domains)}.{did_you_mean(name.text, domains)}")
        if card is None:
            hint = did_you_mean(name.text, (card.name for card in self._tables.cards.values()))
            raise Mistake(
                name.span, f'There is no card "{name.text}".{hint or " For a stand-in, write: unit NAME MIGHT"}'
            )
        self.setup.cards.append(card)
        if not card.modelled:
            why = f": {card.cause}" if card.cause else " yet"
            self.setup.unknown.append((self._line, f"{card.name} is not modelled{why}"))
        return card.id

    def _object(self, entry: Entry, card: str, player: str, zone: str, place: str | None) -> None:
        stem = identifier((entry.alias or entry.name).text) if entry.alias or card == "stand_in" else card
        form = functor(self._layout.forms.get(zone, "cards"))
        thing = str(place) if form == "field" else f"{stem}_{self._next('id', stem)}"
        if form == "field" and self._next(zone, place) > 1:
            raise Mistake(entry.name.span, "That battlefield already has a card.")
        owner = self._cast.check_player(entry.owner) if entry.owner else player
        self._add("object", thing, card, owner)
        self.setup.origins[thing] = entry
        if owner != player and form != "field":
            self._add("controls", player, thing)
        where: Term = place or ("base", player)
        if form == "located":
            self._add("at", thing, where)
        elif form != "field":
            self._add("in", thing, ("facedown", place) if place else zone)
        if among := self._layout.ordered.get(zone):
            self._add("depth", thing, self._next("depth", zone, player if among == "each" else ""))
        if entry.alias:
            self._cast.given[thing] = entry.alias.text
        if entry.is_stand_in:
            self._cast.stand_ins[thing] = entry.name.text
        if entry.might is not None:
            self._add("printed_might", thing, entry.might)
        for trait in filter(None, (entry.kind, *entry.traits)):
            self._add("trait", thing, trait)
        for status in entry.statuses:
            self._add("status", thing, status)
        if entry.damage:
            self._add("damage", thing, entry.damage)
        if entry.attached_to:
            self._attachments.append((thing, where, entry.attached_to))
        keywords = (each for name, value in entry.keywords for each in self._with_its_meaning(name, value))
        for number, (keyword, value) in enumerate(keywords, 1):
            self._add("printed", number, thing, keyword, value)

    def _with_its_meaning(self, name: Name, given: int | None) -> list[tuple[Term, Term]]:
        """A keyword and its value. One of the user's brings the card that stands for it, and any that it means."""
        keyword, value = self._keyword(name, given), 1 if given is None else given
        if keyword not in self._tables.own_keywords:
            return [(keyword, value)]
        from riftlogic.cardpool import own  # only a file with cards pays for loading the reader

        card = own.with_value(self._tables.own_keywords[keyword], value, self._tables)
        if not card.modelled:
            raise Mistake(name.span, f"{name.text} cannot have this value: {card.cause}.")
        self.setup.cards.append(card)
        rows = ((*arguments(fact)[1:], 1)[:2] for fact in card.facts if functor(fact) == "keyword")
        plain = self._tables.keywords.keys() - self._tables.own_keywords.keys()
        return [
            (keyword, value),
            *((word, n) for word, n in rows if word in plain and self._tables.keywords[word] == "plain"),
        ]

    def _keyword(self, name: Name, value: int | None) -> str:
        keyword = keyword_named(name, self._tables)
        if value is not None and keyword not in self._tables.valued_keywords:
            raise Mistake(name.span, f"{name.text} takes no number.")
        if self._tables.keywords[keyword] == "with_text":
            raise Mistake(
                name.span, f"{name.text} needs a cost or a text, so `with` cannot give it. Use a card that has it."
            )
        if self._tables.keywords[keyword] == "not_modelled":
            self.setup.unknown.append((self._line, f"the keyword {name.text} is not modelled yet"))
        return keyword

    def _attach(self, gear: Term, where: Term, name: Name) -> None:
        self._cast.check_name(name)
        hosts = [host for host in self._cast.objects(self._cast.start, name) if host != gear]
        hosts = [host for host in hosts if show(("at", host, where)) in self.setup.facts] or hosts
        if len({self._cast.start.signature(host) for host in hosts}) != 1:
            raise Mistake(name.span, f'"{name.text}" must be one unit of the set-up. Tell namesakes apart with `as`.')
        self._line = name.span.line
        self._add("attached", gear, hosts[0])

    def _finish(self) -> None:
        self._freeze()
        for attachment in self._attachments:
            self._guarded(self._attach, *attachment)
        for line in self._scenario.setup:
            if isinstance(line.statement, Text):
                self._guarded(self._text, line.statement)
        for (player, resource), amount in self._pools.items():
            self._line = self.setup.facts[f"limited({player})"]
            if amount:
                self._add("pool", player, resource, amount)
        self._line = 0
        for card in self._tables.own_cards(self.setup.cards):
            self.setup.facts[definitions.define(card.id, card.facts)] = 0
        if not self._counts["turn",]:
            self._add("turn", self._cast.players[0])
        if not self._counts["phase",]:
            self._add("phase", self._layout.first_phase)
        for fact in (("mode", self._cast.mode), ("doing", "set_up")):
            self._add(*fact)
        self.setup.facts |= dict.fromkeys(recordings(self._scenario.lines(), self._tables), 0)
        self._freeze()
