"""The shipped rulings as a list to search, each with its standing in every edition."""

from dataclasses import dataclass
from pathlib import Path

from riftlogic.base import cache, resources
from riftlogic.base.spelling import either
from riftlogic.checking import suite
from riftlogic.checking.plans import Choice, Run, plan, too_new
from riftlogic.checking.runner import Purpose
from riftlogic.language import source
from riftlogic.regression import citations
from riftlogic.regression.citations import Ruling
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Tables


@dataclass(frozen=True)
class Entry:
    """`text` is the ruling as a file of its own.

    `standing` is by edition: holds, differs, undecided, not claimed, not run, or not applicable.
    `questions` pairs each with its answer, `numbers` has its rules' numbers in every edition, and `changes` says why it
    differs where it does.
    """

    title: str
    file: str
    sources: tuple[str, ...]
    cards: tuple[str, ...]
    rules: tuple[str, ...]
    standing: dict[str, str]
    text: str
    questions: tuple[tuple[str, str], ...] = ()
    numbers: tuple[str, ...] = ()
    changes: tuple[str, ...] = ()


def entries() -> list[Entry]:
    shipped = [resources.digest(resources.RULINGS, pattern) for pattern in ("*.rift", "*.json")]
    return cache.compiled(cache.key("library", shipped, suite.fingerprint()), _entries)


def _entries() -> list[Entry]:
    recorded = {(ruling.file, ruling.title): ruling for ruling in citations.recorded()}
    found = []
    for path in source.find(resources.RULINGS):
        text, file = source.read(path), Path(path).relative_to(resources.RULINGS).as_posix()
        lines = text.lines()
        runs = [run for run in plan(text, Purpose.CHECK, Choice()).parts if isinstance(run, Run)]
        answers = {each.text: each.answer for run in runs for each in run.scenario.questions if each.answer}
        found += [_entry(run, file, lines, recorded.get((file, run.scenario.title)), answers) for run in runs]
    return sorted(found, key=lambda each: ("faq", "official", "community", "").index(_shelf(each.file)))


def _shelf(file: str) -> str:
    folder = file.partition("/")[0]
    return folder if folder in ("faq", "official", "community") else ""


def _entry(run: Run, file: str, lines: list[str], ruling: Ruling | None, answers: dict[str, str]) -> Entry:
    scenario, prepared = run.scenario, run.prepared()
    tables = loading.load(run.law).tables

    def standing(edition: str) -> str:
        if too_new(prepared, edition):
            return "not applicable"
        if edition in prepared.editions:
            return "holds"
        if ruling is None:
            return "not claimed"
        return "differs" if edition in ruling.stale else "undecided" if edition in ruling.undecided else "holds"

    numbers = tables.editions[run.edition].numbers
    needing = {rule for rule, scenarios in citations.dependents().items() if (file, scenario.title) in scenarios}
    rules = sorted(needing.union(ruling.rules if ruling else ()))
    blocks = ["\n".join(card.block) + "\n\n" for card in run.cards]
    return Entry(
        scenario.title,
        file,
        tuple(scenario.sources),
        tuple(dict.fromkeys(card.name for card in prepared.setup.cards)),
        tuple(f"{numbers.get(rule, '')} {tables.public_name(rule)}" for rule in rules),
        {edition: standing(edition) for edition in tables.edition_names},
        "".join(blocks) + "\n".join(lines[scenario.line - 1 : max(scenario.texts)]) + "\n",
        tuple((each.text, each.answer or answers.get(each.text, "")) for each in scenario.questions),
        tuple(
            sorted({each.numbers[rule] for each in tables.editions.values() for rule in rules if rule in each.numbers})
        ),
        tuple(_change(name, tables) for name in (ruling.causes if ruling else ())),
    )


def _change(name: str, tables: Tables) -> str:
    switch = tables.switches[name]
    editions = [each.name for each in tables.editions.values() if name in each.switches]
    return f"Under {either(editions, 'and')}: {switch.older} Otherwise: {switch.current} [{name.replace('_', '-')}]"
