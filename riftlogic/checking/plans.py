"""From a file to the runs that it calls for: which scenarios, under which editions, and which need no solver."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from riftlogic.base import limits
from riftlogic.base.errors import Problem
from riftlogic.cardpool.report import OwnCards
from riftlogic.checking.runner import Purpose, Results, Runner, unrun
from riftlogic.language import parser
from riftlogic.language.source import Source, problem
from riftlogic.language.syntax import Scenario
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Card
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

    def job(self) -> Job[Results]:
        prepared, _ = prepare(self.scenario, loading.load().tables.with_cards(self.cards), check_script=False)
        return Runner(prepared, self.edition, self.purpose).run()

    def abandoned(self, why: str) -> Results:
        return unrun(
            self.scenario, self.edition, status="undecided", line=self.scenario.line, message=f"No verdict: {why}."
        )


@dataclass
class Plan:
    problems: list[Problem]
    parts: list[Run | Results] = field(default_factory=list)


def plan(source: Source, rules: str | None, purpose: Purpose, cards: Sequence[Card] = ()) -> Plan:
    tables = loading.load().tables.with_cards(cards)
    document = parser.parse(source)
    blocks = OwnCards()
    if document.cards:
        from riftlogic.cardpool import own  # only a file with cards pays for loading the reader

        blocks = own.from_blocks(source.name, document.cards, tables)
    tables = tables.with_cards(blocks.cards)
    faulty = {card for card in blocks.cards if not card.modelled}
    planned = Plan(document.problems + blocks.problems)
    for scenario in [*document.scenarios, *document.broken]:
        sound = not any(scenario is broken for broken in document.broken)
        prepared, mistakes = prepare(scenario, tables, check_script=sound)
        planned.problems += [
            problem(source.name, scenario.texts.get(m.span.line, ""), m.span, m.message) for m in mistakes
        ]
        if mistakes and len(planned.problems) > limits.PROBLEMS_PER_FILE:
            break
        if sound and not mistakes and faulty.isdisjoint(prepared.setup.cards):
            planned.parts += [_part(prepared, edition, purpose) for edition in _editions(prepared, rules)]
    return planned


def _editions(prepared: Prepared, rules: str | None) -> list[str]:
    if rules not in (None, ALL_EDITIONS):
        return [str(rules)]
    return prepared.editions if rules else prepared.editions[-1:]


def _part(prepared: Prepared, name: str, purpose: Purpose) -> Run | Results:
    scenario, setup = prepared.scenario, prepared.setup
    if name not in prepared.editions:
        return unrun(scenario, name, status="skipped", message=f"Its `rules` line leaves out {name}.")
    tables = setup.cast.tables
    edition = tables.editions[name]
    # A user's card is in every edition, unless it is of a set that came later.
    released = {code for each in tables.editions.values() for code in each.sets}
    dated = [card for card in setup.cards if card.set in released or not (card.facts or card.cause)]
    if newer := [card.name for card in dated if card.set not in edition.sets]:
        return unrun(scenario, name, status="skipped", message=f"{newer[0]} is newer than edition {name}.")
    if setup.unknown:
        message = f"No verdict: {'; '.join(dict.fromkeys(why for _, why in setup.unknown))}."
        line = setup.unknown[0][0]
        return unrun(scenario, name, status="undecided", line=line, step=scenario.texts[line].strip(), message=message)
    tokens = [tables.cards[token] for token in sorted(tables.tokens)]
    return Run(scenario, name, purpose, tuple(tables.own_cards([*setup.cards, *tokens])))
