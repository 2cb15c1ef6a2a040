"""Shuffling decklists into a scenario at the start of a game. The rules say whether each deck is legal."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from riftlogic.base import terms
from riftlogic.base.errors import InputError, NoVerdict, Problem
from riftlogic.base.spelling import either, fold
from riftlogic.base.terms import Term
from riftlogic.checking import suite
from riftlogic.checking.plans import Run, too_new
from riftlogic.checking.runner import Purpose
from riftlogic.checking.suite import Input, Options
from riftlogic.game.engine import Impossible
from riftlogic.game.ways import Way
from riftlogic.language import parser, source
from riftlogic.language.lines import quoted, written
from riftlogic.language.source import Source
from riftlogic.research import notebook
from riftlogic.research.notebook import Position
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.solver import jobs
from riftlogic.starting import decklists
from riftlogic.starting.decklists import CHAMPION, Decklist

_DECK, _LEGEND, _SPARE_LEGENDS, _FIELDS = "deck", "legend", "spare_legends", "battlefields"
_SHUFFLED = (_DECK, "rune_deck")
_PER_LINE = 5


@dataclass(frozen=True)
class Deck:
    """A decklist's cards, by the zone that they start in."""

    listed: Decklist
    zones: dict[str, list[Card]]

    def with_champion(self, card: Card) -> "Deck":
        rest = list(self.zones[_DECK])
        rest.remove(card)
        return replace(self, zones=self.zones | {_DECK: rest, CHAMPION: [card]})


def new_game(lists: Sequence[Input], seed: int, first: str | None, mode: str | None, options: Options) -> Position:
    choice = suite.chosen(options)
    law = loading.law_of(loading.PLAIN.game, choice.changes)
    tables = loading.load(law).tables.with_cards(choice.cards_in(options.rules))
    mode = _mode(mode, len(lists), tables)
    players = tables.seats[tables.layout.modes[mode]]
    if first is not None and first.lower() not in players:
        raise ValueError(f"{either([each.upper() for each in players])} can go first, and not {first!r}")
    edition = options.rules if options.rules in tables.editions else tables.edition_names[-1]
    dealer = _Dealer(tables, law, str(edition), mode, seed, first and first.lower())
    decks = dict(zip(players, _decks(lists, tables), strict=True))
    decks |= {player: dealer.with_champion(decks, player) for player in players}
    if problems := [problem for _, _, problem in dealer.faults(decks)]:
        raise InputError(problems)
    return notebook.begun(dealer.run(decks), options.timeout)


def _mode(wanted: str | None, players: int, tables: Tables) -> str:
    fitting = [word for word, mode in tables.layout.modes.items() if len(tables.seats[mode]) == players]
    if not fitting:
        raise ValueError("give one decklist for each of two, three or four players")
    if wanted is not None and fold(wanted) not in fitting:
        raise ValueError(f"with {players} decklists the mode is {either(fitting)}, and not {wanted!r}")
    return fold(wanted or fitting[0])


def _decks(lists: Sequence[Input], tables: Tables) -> list[Deck]:
    decks: list[Deck] = []
    problems: list[Problem] = []
    for each in lists:
        try:
            decks.append(
                _sorted(decklists.read(each if isinstance(each, Source) else source.read(each), tables), tables)
            )
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(dict.fromkeys(problems))
    for deck in decks:
        for card in (entry.card for entry in deck.listed.entries if not entry.card.modelled):
            raise NoVerdict(f"{card.name}, of {deck.listed.source.name}, is not modelled: {card.cause}")
    return decks


def _sorted(listed: Decklist, tables: Tables) -> Deck:
    """The first legend is the player's own. Only one copy of the Chosen Champion starts outside the deck."""
    zones: dict[str, list[Card]] = {zone: [] for zone in (_LEGEND, CHAMPION, _SPARE_LEGENDS, _FIELDS, *_SHUFFLED)}
    for entry in listed.entries:
        types = (terms.arguments(fact)[1] for fact in tables.facts(entry.card.id) if terms.functor(fact) == "type")
        zone = next(filter(None, map(tables.layout.dealt_to.get, types)), _DECK)
        for copy in range(entry.count):
            if zone == _DECK and entry.section == CHAMPION and not copy:
                zones[CHAMPION].append(entry.card)
            else:
                zones[_SPARE_LEGENDS if zone == _LEGEND and zones[_LEGEND] else zone].append(entry.card)
    return Deck(listed, zones)


@dataclass(frozen=True)
class _Dealer:
    tables: Tables
    law: Law
    edition: str
    mode: str
    seed: int
    first: str | None

    def with_champion(self, decks: dict[str, Deck], player: str) -> Deck:
        """Where a list marks no Chosen Champion, it is the only card that the rules allow there."""
        deck = decks[player]
        if deck.zones[CHAMPION] or not deck.zones[_LEGEND]:
            return deck
        champions = [
            card
            for card in dict.fromkeys(deck.zones[_DECK])
            if ("supertype", card.id, CHAMPION) in self.tables.facts(card.id)
            and all(
                (whose, rule) != (player, "chosen_champion")
                for whose, rule, _ in self.faults(decks | {player: deck.with_champion(card)})
            )
        ]
        if champions[1:]:
            names = either([f'"{card.name}"' for card in champions])
            advice = 'Put a line "Champion:" above it.'
            raise InputError([deck.listed.problem(None, f"The Chosen Champion could be {names}. {advice}")])
        return deck.with_champion(champions[0]) if champions else deck

    def run(self, decks: dict[str, Deck]) -> Run:
        document = parser.parse(Source("<new game>", "\n  ".join(self._lines(decks)) + "\n"))
        if document.problems:
            raise InputError(document.problems)
        cards = [entry.card for deck in decks.values() for entry in deck.listed.entries]
        own = self.tables.own_cards([*cards, *(self.tables.cards[token] for token in sorted(self.tables.tokens))])
        return Run(document.scenarios[0], self.edition, Purpose.CHECK, tuple(own), self.law)

    def faults(self, decks: dict[str, Deck]) -> Iterator[tuple[str, str, Problem]]:
        """Each rule that a deck breaks, with its player and the line of the list."""
        run = self.run(decks)
        prepared, runner = run.prepared(), run.runner()
        for name in dict.fromkeys(too_new(prepared, self.edition)):
            card = self.tables.card_named[fold(name)]
            for player in (player for player, deck in decks.items() if _has(deck, card.id)):
                yield player, "", decks[player].listed.problem(card.id, f"{name} is newer than edition {self.edition}.")
        start = Way(prepared.setup.cast.start.changed([f'edition("{self.edition}")'], []))
        try:
            jobs.run(runner.engine.run_on([start]), notebook.solver(self.law))
        except Impossible as impossible:
            for rule, why in impossible.faults:
                if found := _blamed(why, impossible, decks):
                    reason, said = runner.voice.reason(rule), runner.voice.say(why, impossible.position)
                    cited = ", ".join(filter(None, (reason.rule, reason.name)))
                    message = f"Illegal deck: {said}. {reason.text} (Rule {cited}.)"
                    yield found[0], rule, decks[found[0]].listed.problem(found[1], message)

    def _lines(self, decks: dict[str, Deck]) -> Iterator[str]:
        """The order of a list's lines makes no difference to the game."""
        chance, players = random.Random(self.seed), list(decks)
        drawn = chance.choice(players)
        first = players.index(self.first or drawn)
        places = self.tables.fields[self.tables.layout.modes[self.mode]]
        givers = sorted([*players[first:], *players[:first]][-len(places) :])
        legends = (deck.zones[_LEGEND][0].name if deck.zones[_LEGEND] else "nobody" for deck in decks.values())
        yield "scenario " + quoted(f"{' against '.join(legends)}, seed {self.seed}")
        yield from (f"rules {self.edition} and later", f"mode {self.mode}", "start of game")
        yield f"turn {players[first].upper()}"
        for place, player in zip(sorted(places, key=str.lower), givers, strict=True):
            if brought := sorted(card.name for card in decks[player].zones[_FIELDS]):
                yield f"battlefield {place.title()}: {written(chance.choice(brought))} owned by {player.upper()}"
        for player, deck in decks.items():
            for zone, cards in deck.zones.items():
                names = sorted(written(card.name) for card in cards)
                if zone in _SHUFFLED:
                    chance.shuffle(names)
                label = f"{player.upper()} {'deck only' if zone == _DECK else zone.replace('_', ' ')}:"
                entries = [f"{n} {name}" if (n := len([*same])) > 1 else name for name, same in groupby(names)]
                for at in range(0, len(entries) or zone == _DECK, _PER_LINE):
                    yield f"{label} {', '.join(entries[at : at + _PER_LINE])}"


def _has(deck: Deck, card: Term) -> bool:
    return any(entry.card.id == card for entry in deck.listed.entries)


def _blamed(why: Term, impossible: Impossible, decks: dict[str, Deck]) -> tuple[str, str | None] | None:
    """The player and the card that a fault is about. A blank battlefield only shows that a list has none."""
    subject, objects = terms.arguments(why)[0], impossible.position.objects
    card, owner = objects.get(subject, (str(subject), ""))
    named = [part for part in (*terms.arguments(why), owner) if part in decks]
    holders = named or [player for player, deck in decks.items() if _has(deck, card)]
    return (holders[0], card) if holders else None
