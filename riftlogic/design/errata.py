"""A card that shadows a printed one: which shipped rulings now come out differently, or no longer run."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

from riftlogic.base import resources
from riftlogic.base.errors import NoVerdict
from riftlogic.base.spelling import fold
from riftlogic.cardpool.facts import renamed
from riftlogic.checking.plans import ALL_EDITIONS, Choice, Run, plan
from riftlogic.checking.runner import Purpose, State
from riftlogic.checking.witnesses import Script, file_text
from riftlogic.design import playthroughs
from riftlogic.design.probing import Probing
from riftlogic.design.results import Finding
from riftlogic.explain.results import TestResult
from riftlogic.language import source
from riftlogic.language.syntax import Action, Expectation, Line
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Card
from riftlogic.scenario.vetting import prepare
from riftlogic.solver.jobs import Job, together, whole

_WAYS_TRIED = 4


@dataclass(frozen=True)
class _Break:
    """Where a ruling goes wrong. It has a `test` if it runs as far as a line that fails."""

    line: int
    why: str
    test: TestResult | None = None


def review(probing: Probing) -> Job[list[Finding]]:
    """A ruling that gets no verdict leaves the review without one, and the others are still reported."""

    def guarded(run: Run) -> Job[Finding | None]:
        try:
            return (yield from _tried(probing, run))
        except NoVerdict as cause:
            probing.undecided[f'the ruling "{run.scenario.title}" was not checked: {cause}'] = None
            return None

    return list(filter(None, (yield from together(map(guarded, _rulings(probing))))))


def _rulings(probing: Probing) -> Iterator[Run]:
    """Those that use the printed card, under the review's edition if they claim it, and else under their newest."""
    card = probing.card
    printed = loading.load().tables.card_named.get(fold(card.name))
    if not card.facts or not printed or not printed.modelled:
        return
    if {renamed(fact, card.id, printed.id) for fact in card.facts} == set(loading.load().tables.facts(printed.id)):
        return
    if printed.id in probing.tables.tokens:
        probing.cut_short["Printed cards still make the printed token, so rulings where they do were not tried."] = None
    names = [fold(name) for name in (printed.name, *printed.other_names)]
    choice = Choice(ALL_EDITIONS, changes=probing.law.changes)
    for path in sorted(resources.RULINGS.rglob("*.rift"), key=lambda each: ("faq" not in each.parts, each)):
        text = source.read(path)
        if any(name in fold(line) for line in text.lines() if ":" in line for name in names):
            runs = (part for part in plan(text, Purpose.CHECK, choice).parts if isinstance(part, Run))
            for _, editions in groupby(runs, lambda run: run.scenario.line):
                run = max(reversed(list(editions)), key=lambda each: each.edition == probing.edition)
                if run.law == probing.law and printed in run.prepared().setup.cards:
                    yield run


def _tried(probing: Probing, printed: Run) -> Job[Finding | None]:
    run = replace(printed, cards=(*reversed(probing.tables.own_cards([probing.card])), *printed.cards))
    breaks, doubts = yield from _breaks(run)
    if breaks and probing.law.changes:  # what the proposed change breaks by itself is not this card's doing
        known = {(each.line, each.test and each.test.case) for each in (yield from _breaks(printed))[0]}
        breaks = [each for each in breaks if (each.line, each.test and each.test.case) not in known]
    if doubts and not breaks:
        raise NoVerdict(doubts[0].removeprefix("No verdict: ").removesuffix("."))
    if not breaks:
        return None
    first, scenario = breaks[0], run.scenario
    where = Path(scenario.file).relative_to(resources.RULINGS).as_posix()
    credit = f" ({scenario.sources[0].partition(', http')[0]})" if scenario.sources else ""
    how = "now fails" if first.test else "no longer runs"
    edition = f" under {run.edition}" if run.edition != probing.edition else ""
    later = sorted({each.line for each in breaks} - {first.line})
    also = f" (also at line{'s' * (len(later) > 1)} {', '.join(map(str, later))})" if later else ""
    message = f'"{scenario.title}"{credit} {how}{edition} at rulings/{where}:{first.line}{also}: {first.why}'
    return Finding("breaks-ruling", message, (yield from _witness(probing, run, first)))


def _breaks(run: Run) -> Job[tuple[list[_Break], list[str]]]:
    """All that goes wrong in a ruling, and the messages of its tests that get no verdict."""
    prepared, mistakes = prepare(run.scenario, loading.load(run.law).tables.with_cards(run.cards))
    if mistakes:
        return [_Break(each.span.line, each.message) for each in mistakes], []
    if prepared.setup.unknown:
        return [], [why for _, why in prepared.setup.unknown]
    results = yield from whole(run.job())
    breaks = [_Break(each.line, each.message) for each in results.problems]
    breaks += [_Break(test.line or 0, test.step, test) for test in results.tests if test.status == "failed"]
    return breaks, [test.message for test in results.tests if test.status == "undecided"]


# ---- Witnesses


def _witness(probing: Probing, run: Run, broken: _Break) -> Job[str]:
    """The first that passes. A ruling that cannot even be read with the new card is only quoted."""
    title = f"{probing.card.name} overturns: {broken.test.title if broken.test else run.scenario.title}"
    tables = probing.tables.with_cards(run.cards)
    if broken.test:
        texts: Iterable[str] = yield from _denials(run, broken.test, title)
    else:
        texts = [Script(run.prepared(), run.edition, ()).text(title, None, ["expect invalid setup"])]
    for text in texts:
        if (yield from playthroughs.passes(text, tables, run.edition)):
            return text
    return _quotation(run.cards, title, run.scenario.texts.get(broken.line, "").strip(), broken)


def _denials(run: Run, test: TestResult, title: str) -> Job[Iterable[str]]:
    """The ruling as far as the line that now fails, and then the opposite of that line."""
    scenario = run.scenario
    script = [*scenario.script, *(line for case in scenario.cases if case.title == test.case for line in case.script)]
    at = next((at for at, line in enumerate(script) if line.number == test.line), 0)
    runner = run.runner()
    state = yield from whole(runner.begin())
    if not isinstance(state, State) or not script:
        return []
    state = yield from whole(runner.script(state, script[:at]))
    writer, said = runner.seer(state).script, f"# The ruling says: {script[at].code}"
    endings = [
        *((way, [said, _denied(script[at])]) for way in [None, *state.ways[:_WAYS_TRIED]]),
        (None, [said, "# That no longer holds."]),
    ]
    return (writer.text(title, way, ending) for way, ending in endings)


def _denied(line: Line) -> str:
    first, _, rest = line.code.partition(" ")
    if isinstance(line.statement, Expectation):
        return f"expect not {rest}"
    if isinstance(line.statement, Action):
        return f"expect {first} cannot {rest}"
    return "expect chain empty"


def _quotation(cards: Sequence[Card], title: str, said: str, broken: _Break) -> str:
    why = "That no longer holds." if broken.test else broken.why
    return file_text(cards, title, [f"# The ruling says: {said}", f"# {why}", "expect chain empty"])
