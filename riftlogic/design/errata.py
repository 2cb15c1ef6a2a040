"""A card that shadows a printed one: which shipped rulings now come out differently."""

from collections.abc import Iterator
from pathlib import Path

from riftlogic.base import resources
from riftlogic.base.spelling import fold
from riftlogic.cardpool.facts import renamed
from riftlogic.checking.plans import Choice, Run, plan
from riftlogic.checking.runner import Purpose, State
from riftlogic.design import sittings
from riftlogic.design.probing import Probing
from riftlogic.design.results import Finding
from riftlogic.explain.results import TestResult
from riftlogic.language import source
from riftlogic.language.syntax import Action, Expectation, Line
from riftlogic.rulebase import loading
from riftlogic.solver.jobs import Job, together

_WAYS_TRIED = 4


def review(probing: Probing) -> Job[list[Finding]]:
    runs = list(_rulings(probing))
    results = yield from together(run.job() for run in runs)
    failed = [
        (run, next((test for test in each.tests if test.status == "failed"), None))
        for run, each in zip(runs, results, strict=True)
    ]
    for run, each in zip(runs, results, strict=True):
        if each.problems or any(test.status == "undecided" for test in each.tests):
            probing.cut_short[f'The ruling "{run.scenario.title}" can no longer be run, or gets no verdict.'] = None
    found = yield from together(_finding(probing, run, test) for run, test in failed if test)
    return list(filter(None, found))


def _rulings(probing: Probing) -> Iterator[Run]:
    card = probing.card
    printed = loading.load().tables.card_named.get(fold(card.name))
    if not card.facts or not printed or not printed.modelled:
        return
    if {renamed(fact, card.id, printed.id) for fact in card.facts} == set(loading.load().tables.facts(printed.id)):
        return
    tokens = [each for each in probing.tables.own_cards([card]) if each != card]
    names = [fold(name) for name in (printed.name, *printed.other_names)]
    for path in sorted(resources.RULINGS.rglob("*.rift"), key=lambda each: ("faq" not in each.parts, each)):
        text = source.read(path)
        if any(name in fold(line) for line in text.lines() if ":" in line for name in names):
            parts = plan(text, Purpose.CHECK, Choice(cards=[*tokens, card])).parts
            yield from (part for part in parts if isinstance(part, Run) and card in part.cards)


def _finding(probing: Probing, run: Run, test: TestResult) -> Job[Finding | None]:
    """The witness is the ruling as far as the line that now fails, and then the opposite of that line."""
    scenario = run.scenario
    script = [*scenario.script, *(line for case in scenario.cases if case.title == test.case for line in case.script)]
    at = next((at for at, line in enumerate(script) if line.number == test.line), 0)
    runner = run.runner()
    state = yield from runner.begin()
    if not isinstance(state, State) or not script:
        return None
    state = yield from runner.script(state, script[:at])
    writer, tables = runner.seer(state).script, probing.tables.with_cards(run.cards)
    said = f"# The ruling says: {script[at].code}"
    ways = [None, *state.ways[:_WAYS_TRIED]]
    for way, ending in [
        *((way, [said, _denied(script[at])]) for way in ways),
        (None, [said, "# That no longer holds."]),
    ]:
        witness = writer.text(f"{probing.card.name} overturns: {test.title}", way, ending)
        if (yield from sittings.passes(witness, tables, run.edition)):
            where = Path(scenario.file).relative_to(resources.RULINGS).as_posix()
            credit = f" ({scenario.sources[0].partition(', http')[0]})" if scenario.sources else ""
            return Finding(
                "breaks-ruling",
                f'"{scenario.title}"{credit} now fails at rulings/{where}:{test.line}: {test.step}',
                witness,
            )
    probing.cut_short[f'The ruling "{scenario.title}" now fails, but no passing scenario shows it.'] = None
    return None


def _denied(line: Line) -> str:
    first, _, rest = line.code.partition(" ")
    if isinstance(line.statement, Expectation):
        return f"expect not {rest}"
    if isinstance(line.statement, Action):
        return f"expect {first} cannot {rest}"
    return "expect chain empty"
