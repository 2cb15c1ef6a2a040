"""From a file to the runs that it calls for: which scenarios, under which editions, and which need no solver."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from riftlogic.base import limits, resources
from riftlogic.base.errors import Problem
from riftlogic.cardpool.report import OwnCards
from riftlogic.checking.matching import matches
from riftlogic.checking.runner import Purpose, Results, Runner, unrun
from riftlogic.language import parser
from riftlogic.language.source import Source, problem
from riftlogic.language.syntax import Scenario
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import PLAIN, Law
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.scenario.vetting import Prepared, prepare
from riftlogic.solver.jobs import Job

ALL_EDITIONS = "all"


@dataclass(frozen=True)
class Run:
    """One scenario under one edition. It is small, so that it can be sent to a worker."""

    scenario: Scenario
    edition: str
    purpose: Purpose
    cards: tuple[Card, ...] = ()  # the user's own that it needs
    law: Law = PLAIN
    facts: tuple[str, ...] = ()  # more for its first position

    def prepared(self) -> Prepared:
        return prepare(self.scenario, loading.load(self.law).tables.with_cards(self.cards), check_script=False)[0]

    def runner(self) -> Runner:
        return Runner(self.prepared(), self.edition, self.purpose, self.facts, shipped_rules=not self.law.changes)

    def job(self) -> Job[Results]:
        return self.runner().run()

    def abandoned(self, why: str) -> Results:
        return unrun(
            self.scenario, self.edition, status="undecided", line=self.scenario.line, message=f"No verdict: {why}."
        )


@dataclass
class Plan:
    problems: list[Problem]
    parts: list[Run | Results] = field(default_factory=list)
    found: bool = True  # whether the file has a scenario, chosen or not
    scenarios: list[Prepared] = field(default_factory=list)  # those that have parts


@dataclass(frozen=True)
class Choice:
    """Which tests to run, and under what. With `regardless`, a scenario's `rules` line is not heeded.

    `of_editions` has the cards and errata that the user's editions bring, as they stand in each edition.
    """

    rules: str | None = None
    cards: Sequence[Card] = ()
    changes: tuple[Source, ...] = ()
    match: str = ""
    regardless: bool = False
    of_editions: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)

    def cards_in(self, edition: str | None) -> tuple[Card, ...]:
        """All the user's cards in an edition or, with none, in the newest."""
        newest = [(), *self.of_editions.values()][-1]
        return *self.of_editions.get(edition or "", newest), *self.cards


def plan(source: Source, purpose: Purpose, choice: Choice) -> Plan:
    document = parser.parse(source, _tables(resources.FIRST_GAME, choice, ()).card_named)
    blocks = OwnCards()
    if document.cards:
        from riftlogic.cardpool import own  # only a file with cards pays for loading the reader

        blocks = own.from_blocks(source.name, document.cards, _tables(resources.FIRST_GAME, choice, ()))
    games = {scenario.game_name for scenario in [*document.scenarios, *document.broken]}
    tables = {game: _tables(game, choice, blocks.cards) for game in games}
    faulty = {card for card in blocks.cards if not card.modelled}
    planned = Plan(document.problems + blocks.problems, found=bool(document.scenarios))
    for scenario in [*document.scenarios, *document.broken]:
        sound = not any(scenario is broken for broken in document.broken)
        prepared, mistakes = prepare(scenario, tables[scenario.game_name], check_script=sound)
        planned.problems += [
            problem(source.name, scenario.texts.get(m.span.line, ""), m.span, m.message) for m in mistakes
        ]
        if mistakes and len(planned.problems) > limits.PROBLEMS_PER_FILE:
            break
        if sound and not mistakes and faulty.isdisjoint(prepared.setup.cards):
            law = loading.law_of(scenario.game_name, choice.changes)
            parts = _parts(prepared, purpose, choice, law, partial(_tables, law.game, choice, blocks.cards))
            planned.parts += parts
            planned.scenarios += [prepared] if parts else []
    return planned


def _tables(game: str, choice: Choice, blocks: Sequence[Card], edition: str | None = None) -> Tables:
    """A user's cards are for the game that has a card vocabulary."""
    tables = loading.load(loading.law_of(game, choice.changes)).tables
    return tables.with_cards(choice.cards_in(edition)).with_cards(blocks) if tables.words else tables


def _parts(
    prepared: Prepared, purpose: Purpose, choice: Choice, law: Law, tables_in: Callable[[str], Tables]
) -> list[Run | Results]:
    scenario = prepared.scenario
    names = os.path.basename(scenario.file), scenario.title, *scenario.sources, *(q.text for q in scenario.questions)
    cases = [case for case in scenario.cases if matches(choice.match, *names, case.title)]
    if not (cases if scenario.cases else matches(choice.match, *names)):
        return []
    prepared = replace(prepared, scenario=replace(scenario, cases=cases))

    def under(edition: str) -> Prepared:
        same_cards = choice.cards_in(edition) == choice.cards_in(None)
        return prepared if same_cards else prepare(prepared.scenario, tables_in(edition), check_script=False)[0]

    return [_part(under(each), each, purpose, law, choice.regardless) for each in editions_of(prepared, choice)]


def editions_of(prepared: Prepared, choice: Choice) -> list[str]:
    if choice.rules not in (None, ALL_EDITIONS):
        return [str(choice.rules)]
    if choice.rules and choice.regardless:
        return prepared.setup.cast.tables.edition_names
    return prepared.editions if choice.rules else prepared.editions[-1:]


def too_new(prepared: Prepared, edition: str) -> list[str]:
    """The cards that came after an edition. A user's card is in every one, unless it is of a set that came later."""
    editions = prepared.setup.cast.tables.editions
    released = {code for each in editions.values() for code in each.sets}
    dated = [card for card in prepared.setup.cards if card.set in released or not (card.facts or card.cause)]
    return [card.name for card in dated if card.set not in editions[edition].sets]


def _part(prepared: Prepared, name: str, purpose: Purpose, law: Law, regardless: bool) -> Run | Results:
    scenario, setup = prepared.scenario, prepared.setup
    tables = setup.cast.tables
    if name not in tables.editions:
        return unrun(scenario, name, status="skipped", message=f"The game {tables.game} has no edition {name}.")
    if name not in prepared.editions and not regardless:
        return unrun(scenario, name, status="skipped", message=f"Its `rules` line leaves out {name}.")
    if newer := too_new(prepared, name):
        return unrun(scenario, name, status="skipped", message=f"{newer[0]} is newer than edition {name}.")
    if setup.unknown:
        message = f"No verdict: {'; '.join(dict.fromkeys(why for _, why in setup.unknown))}."
        line = setup.unknown[0][0]
        return unrun(scenario, name, status="undecided", line=line, step=scenario.texts[line].strip(), message=message)
    tokens = [tables.cards[token] for token in sorted(tables.tokens)]
    return Run(scenario, name, purpose, tuple(tables.own_cards([*setup.cards, *tokens])), law)
