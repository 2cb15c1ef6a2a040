"""The names by which a scenario knows its objects."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from riftlogic.base.errors import Mistake
from riftlogic.base.spelling import did_you_mean, either, fold, identifier, runs_of_words
from riftlogic.base.terms import Term, arguments, fits, functor, walk
from riftlogic.game.position import Position
from riftlogic.game.stated import Meaning
from riftlogic.language.lines import quoted
from riftlogic.language.syntax import Name, Pick, Player, Share
from riftlogic.rulebase.tables import Tables

# What a name means when nothing has it yet, as with a token that was never made.
NOBODY = "nothing"

_UNLISTED = {"filler": "filler", "unknown_rune": "unknown rune"}


@dataclass
class Cast:
    tables: Tables
    mode: str
    given: dict[Term, str] = field(default_factory=dict)  # aliases, and the names of stand-ins and battlefields
    stand_ins: dict[Term, str] = field(default_factory=dict)
    start: Position = Position(frozenset())
    _wholes: dict[tuple[str, str], list[str]] = field(default_factory=dict)
    _names: dict[tuple[Term, str], frozenset[str]] = field(default_factory=dict)

    @property
    def players(self) -> list[str]:
        return self.tables.seats[self.mode]

    @property
    def battlefields(self) -> list[str]:
        return self.tables.fields.get(self.mode, [])

    @property
    def places(self) -> list[str]:
        """The battlefields of the mode, and those that a card could add."""
        return [*self.battlefields, *self.tables.further_fields]

    @property
    def names_tags(self) -> bool:
        """Whether a card of the set-up has a player name a tag, or pick one to give."""
        facts = (
            fact
            for card, _ in self.start.objects.values()
            if card in self.tables.cards
            for fact in self.tables.facts(card)
        )
        verbs = [arguments(fact)[2] for fact in facts if functor(fact) == "effect"]
        return any(fits(pattern, verb) for pattern in self.tables.layout.leads_to_tag for verb in verbs)

    def begin_with(self, start: Position) -> None:
        self.start = start
        self._wholes.clear()

    def with_aliases(self, aliases: Mapping[Any, str]) -> "Cast":
        return Cast(self.tables, self.mode, {**self.given, **aliases}, self.stand_ins, self.start)

    def card_name(self, card: str) -> str | None:
        return self.tables.cards[card].name if card in self.tables.cards else _UNLISTED.get(card)

    def display(self, position: Position, thing: Term) -> str:
        card = self.card_name(position.objects[thing][0])
        return self.given.get(thing) or self.stand_ins.get(thing) or card or str(thing)

    def names(self, position: Position, thing: Term) -> frozenset[str]:
        """Every folded name that an object answers to."""
        key = thing, position.objects[thing][0]
        if key not in self._names:
            self._names[key] = frozenset(map(fold, self._spellings(*key)))
        return self._names[key]

    def objects(self, position: Position, name: Name) -> list[Term]:
        wanted = fold(self._in_full(name))
        return [
            thing
            for thing, (_, owner) in position.objects.items()
            if wanted in self.names(position, thing) and (name.owner is None or name.owner.id == owner)
        ]

    def _in_full(self, name: Name) -> str:
        wholes = self._having_part(name)
        return wholes[0] if len(wholes) == 1 else name.text

    def _having_part(self, name: Name) -> list[str]:
        """The names in the set-up of which this is a part, if it is no name itself."""
        key = fold(name.text), name.owner.id if name.owner else ""
        if key not in self._wholes:
            is_whole = any(key[0] in self.names(self.start, thing) for thing in self.start.objects)
            self._wholes[key] = [] if is_whole or key[0] in self.tables.card_named else self._containing(*key)
        return self._wholes[key]

    def _containing(self, part: str, owner: str) -> list[str]:
        own = [(thing, card) for thing, (card, whose) in self.start.objects.items() if owner in ("", whose)]
        found = ([each for each in self._spellings(*pair) if part in runs_of_words(each)] for pair in own)
        return list(dict.fromkeys(spellings[0] for spellings in found if spellings))

    def items(self, position: Position, name: Name) -> list[Term]:
        """The chain items that go by this name, which is that of their card or source."""
        sources = self.objects(position, name)
        found = [item for item, (_, source, _) in position.items.items() if source in sources]
        if name.nth:
            return [item for item in found if position.items[item][0] != "card"][name.nth - 1 : name.nth]
        return found

    def tag(self, name: Name) -> str | None:
        return next((tag for tag, text in self.tables.tags.items() if fold(text) == fold(name.text)), None)

    def meaning(self, position: Position, pick: Pick) -> Meaning:
        asked = map(functor, arguments(position.task))
        if isinstance(pick, Name) and not self.tables.layout.asks_for_tag.isdisjoint(asked):
            return (("tag", tag) if (tag := self.tag(pick)) else NOBODY,)
        if isinstance(pick, Name):
            return (*self.items(position, pick), *([] if pick.nth else self.objects(position, pick))) or (NOBODY,)
        if isinstance(pick, Share):
            return tuple(("share", unit, pick.amount) for unit in self.objects(position, pick.unit) or [NOBODY])
        return (pick.id if isinstance(pick, Player) else pick,)

    # ---- Checks that need no game

    def check_player(self, player: Player) -> str:
        if player.id not in self.players:
            seated = either([each.upper() for each in self.players], "and")
            more = " For more players, add a `mode` line." if len(self.tables.seats) > 1 else ""
            raise Mistake(player.span, f"Only {seated} play in this mode.{more}")
        return player.id

    def check_whole_deck(self, player: Player) -> None:
        mark = self.tables.layout.marks.get("deck_only")
        if mark and f"{mark}({self.check_player(player)})" not in self.start.facts:
            advice = f"To give it one, write `{player.id.upper()} deck only:`."
            raise Mistake(player.span, f"This deck lies over endless filler, and so has no size. {advice}")

    def check_tag(self, name: Name) -> str:
        """A printed tag, or one that a card of the user's has."""
        own = (part for card in self.tables.cards.values() for fact in card.facts for part in walk(fact))
        tags = (tag for part in own if functor(part) == "tag" for tag in arguments(part)[-1:])
        if found := self.tag(name) or next((str(tag) for tag in tags if tag == identifier(name.text)), None):
            return found
        raise Mistake(name.span, f'There is no tag "{name.text}".{did_you_mean(name.text, self.tables.tags.values())}')

    def check_name(self, name: Name) -> None:
        """A name must be in the set-up, or be that of something that the game can make."""
        if name.owner:
            self.check_player(name.owner)
        card = self.tables.card_named.get(fold(name.text))
        made = (card and card.id in self.tables.created) or identifier(name.text) in _UNLISTED
        if made or self.objects(self.start, name):
            return
        if wholes := self._having_part(name):
            raise Mistake(name.span, f'"{name.text}" could be {either([quoted(each) for each in wholes])}. Say which.')
        if name.owner and self.objects(self.start, Name(name.text, name.span)):
            raise Mistake(name.span, f'{name.owner.id.upper()} owns nothing called "{name.text}".')
        if card:
            wholes = [quoted(each) for each in self._containing(fold(name.text), "")]
            otherwise = f", or write {either(wholes)} in full" * bool(wholes)
            raise Mistake(name.span, f'"{card.name}" is not in this scenario. Add it to the set-up{otherwise}.')
        known = [each for thing, (card_id, _) in self.start.objects.items() for each in self._spellings(thing, card_id)]
        raise Mistake(name.span, f'Nothing in this scenario is called "{name.text}".{did_you_mean(name.text, known)}')

    def check_battlefield(self, name: Name) -> list[Any]:
        found = [thing for thing in self.objects(self.start, name) if thing in self.places]
        if not found and identifier(name.text) not in self.tables.created & self.tables.field_cards:
            places = either([place.title() for place in self.battlefields], "and")
            raise Mistake(name.span, f'"{name.text}" is not a battlefield here. This mode has {places}.')
        return found

    def _spellings(self, thing: Term, card: str) -> list[str]:
        printed = [self.stand_ins.get(thing) or self.card_name(card)]
        if known := self.tables.cards.get(card):
            printed += [*known.other_names, known.code]
        short = [name.partition(",")[0] for name in printed if name]
        place = str(thing).title() if thing in self.battlefields else None
        return [name for name in (*printed, *short, self.given.get(thing), place) if name]
