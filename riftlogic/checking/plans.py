"""From a file to the runs that it calls for: which scenarios, under which editions, and which need no solver."""

from dataclasses import dataclass, field

from riftlogic.base import limits
from riftlogic.base.errors import Problem
from riftlogic.checking.runner import Purpose, Results, Runner, unrun
from riftlogic.language import parser
from riftlogic.language.source import Source, problem
from riftlogic.language.syntax import Scenario
from riftlogic.rulebase import loading
from riftlogic.scenario.vetting import Prepared, prepare
from riftlogic.solver.jobs import Job

ALL_EDITIONS = "all"


@dataclass(frozen=True)
class Run:
    """One scenario under one edition. It is small, so that it can be sent to a worker."""

    scenario: Scenario
    edition: str
    purpose: Purpose

    def job(self) -> Job[Results]:
        prepared, _ = prepare(self.scenario, loading.load().tables, check_script=False)
        return Runner(prepared, self.edition, self.purpose).run()

    def abandoned(self, why: str) -> Results:
        return unrun(
            self.scenario, self.edition, status="undecided", line=self.scenario.line, message=f"No verdict: {why}."
        )


@dataclass
class Plan:
    problems: list[Problem]
    parts: list[Run | Results] = field(default_factory=list)


def plan(source: Source, rules: str | None, purpose: Purpose) -> Plan:
    tables = loading.load().tables
    document = parser.parse(source)
    planned = Plan(document.problems)
    for scenario in [*document.scenarios, *document.broken]:
        sound = not any(scenario is broken for broken in document.broken)
        prepared, mistakes = prepare(scenario, tables, check_script=sound)
        planned.problems += [
            problem(source.name, scenario.texts.get(m.span.line, ""), m.span, m.message) for m in mistakes
        ]
        if mistakes and len(planned.problems) > limits.PROBLEMS_PER_FILE:
            break
        if sound and not mistakes:
            planned.parts += [_part(prepared, edition, purpose) for edition in _editions(prepared, rules)]
    return planned


def _editions(prepared: Prepared, rules: str | None) -> list[str]:
    if rules not in (None, ALL_EDITIONS):
        return [str(rules)]
    modelled = [edition for edition in prepared.editions if edition in prepared.setup.cast.tables.editions]
    return (modelled if rules else modelled[-1:]) or prepared.editions[-1:]


def _part(prepared: Prepared, name: str, purpose: Purpose) -> Run | Results:
    scenario, setup = prepared.scenario, prepared.setup
    if name not in prepared.editions:
        return unrun(scenario, name, status="skipped", message=f"Its `rules` line leaves out {name}.")
    edition = setup.cast.tables.editions.get(name)
    if edition is None:
        return Run(scenario, name, purpose).abandoned(f"edition {name} is not modelled yet")
    if newer := [card.name for card in setup.cards if card.set not in edition.sets]:
        return unrun(scenario, name, status="skipped", message=f"{newer[0]} is newer than edition {name}.")
    if setup.unknown:
        message = f"No verdict: {'; '.join(dict.fromkeys(why for _, why in setup.unknown))}."
        line = setup.unknown[0][0]
        return unrun(scenario, name, status="undecided", line=line, step=scenario.texts[line].strip(), message=message)
    return Run(scenario, name, purpose)
