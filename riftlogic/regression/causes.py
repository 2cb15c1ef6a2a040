"""The changes that could be responsible for a difference, each with the run that tries it alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from riftlogic.base.errors import InputError, RuleBaseError
from riftlogic.base.spelling import fold
from riftlogic.cardpool.report import reading
from riftlogic.checking.plans import Run
from riftlogic.language.source import Source
from riftlogic.rulebase import groups, loading, own_editions, proposals
from riftlogic.rulebase.tables import Card, Tables

PROPOSAL, EDITION, ERRATUM = "proposal", "edition", "erratum"


@dataclass(frozen=True)
class Cause:
    """A change. `numbers` and `texts` are for the first edition and the second.

    `switch` is the name of a switch, or else `proposal` or `edition` for a statement at a `file` and `line` of the
    user's, or `erratum` for the card of this `name`. A line of 0 stands for the whole file.
    """

    switch: str
    name: str
    numbers: tuple[str, str]
    texts: tuple[str, str]
    file: str = ""
    line: int = 0

    @property
    def title(self) -> str:
        if self.switch == ERRATUM:
            return f"the erratum to {self.name}"
        what = f"{self.file}:{self.line}" if self.line else self.file or self.switch
        return what + (f" [{self.name}]" if self.name else "")


Trial = tuple[Cause, Run]


def single(runs: tuple[Run, Run], side: int) -> Iterator[Trial]:
    """Under one of the two editions, each change as it is in the other."""
    tables = loading.load(runs[1].law).tables
    yield from _switches(runs, side, tables)
    yield from _cards(runs, side, tables)
    run = runs[side]
    for index, change in enumerate(run.law.changes):
        if _is_in_force(change, run, tables) and not _is_in_force(change, runs[1 - side], tables):
            for cause in _statements(change, side, tables):
                if _compiles(law := run.law._replace(left_out=(index, cause.line))):
                    yield cause, replace(run, law=law)


def whole_files(runs: tuple[Run, Run], side: int) -> Iterator[Trial]:
    """The proposals all together, for where no one statement of them is responsible."""
    if files := ", ".join(change.name for change in runs[1].law.changes if change not in runs[0].law.changes):
        cause = Cause(PROPOSAL, "", ("", "proposed"), ("The rules as they stand.", f"The change in {files}."), files)
        yield cause, replace(runs[side], law=runs[1 - side].law)


def _switches(runs: tuple[Run, Run], side: int, tables: Tables) -> Iterator[Trial]:
    old, new = (loading.load(run.law).tables.editions[run.edition] for run in runs)
    for name in sorted(old.switches ^ new.switches):
        switch = tables.switches[name]
        texts = (switch.older, switch.current) if name in old.switches else (switch.current, switch.older)
        numbers = old.numbers.get(switch.rule, ""), new.numbers.get(switch.rule, "")
        flip = "switched_off" if name in (old, new)[side].switches else "switched_on"
        cause = Cause(name.replace("_", "-"), tables.public_name(switch.rule), numbers, texts)
        yield cause, replace(runs[side], facts=(f"{flip}({name})",))


def _cards(runs: tuple[Run, Run], side: int, tables: Tables) -> Iterator[Trial]:
    old, new = ({fold(card.name): card for card in run.cards} for run in runs)
    for name in (name for name in old | new if old.get(name) != new.get(name)):
        before, after = (each.get(name) or tables.card_named.get(name) for each in (old, new))
        if before and after:
            kept = [card for card in runs[side].cards if fold(card.name) != name]
            swapped = (*kept, *filter(None, [(new, old)[side].get(name)]))
            cause = Cause(ERRATUM, after.name, ("", ""), _card_texts(before, after, tables))
            yield cause, replace(runs[side], cards=swapped)


def _card_texts(before: Card, after: Card, tables: Tables) -> tuple[str, str]:
    """The lines in which the two readings differ."""
    old, new = (reading(card, tables.with_cards([card] if card.facts else [])) for card in (before, after))
    lines = [(each.english[0], *(each.as_printed or each.english[1:])) for each in (old, new)]
    first, second = (" ".join(line for line in one if line not in other) for one, other in (lines, lines[::-1]))
    return first or "Nothing of this.", second or "Nothing of this."


@lru_cache(maxsize=1 << 10)
def _compiles(law: loading.Law) -> bool:
    """The rest of a change may not stand without one of its statements."""
    try:
        return bool(loading.load(law))
    except (InputError, RuleBaseError):
        return False


def _is_in_force(change: Source, run: Run, tables: Tables) -> bool:
    edition = own_editions.defined_by(change)
    return change in run.law.changes and (not edition or edition in tables.editions[run.edition].lineage)


def _statements(change: Source, side: int, tables: Tables) -> Iterator[Cause]:
    """Each is told by the comment above it, or else by its own text."""
    edition, paragraphs = own_editions.defined_by(change), list(groups.of_text("", "\n".join(change.lines())))
    rules = {proposals.line_of(rule): rule for rule in proposals.operative(change)}
    for line, rule in rules.items():
        paragraph = next(each for each in reversed(paragraphs) if each.line <= line)
        lines = paragraph.text.splitlines()
        above, rest = lines[: line - paragraph.line], "\n".join(lines[line - paragraph.line :])
        comment = " ".join(re.findall(r"(?m)^\s*% *(?![ @*-])(.+)", "\n".join(above)))
        statement = " ".join(re.split(r"(?<=\.)[ \t]*(?:%.*)?\n", rest)[0].split())
        named = [*paragraph.tags, *rule.head.arguments[-1:]]
        name = next((each for each in named if each in tables.sentences), "")
        number = tables.editions[edition].numbers.get(name, "") if edition else "proposed"
        stated = tables.sentences.get(name, "") if rule.body else ""
        numbers, texts = ["", ""], ["Without this."] * 2
        numbers[side], texts[side] = number, f"{comment or stated}  {statement}".strip()
        kind, shown = EDITION if edition else PROPOSAL, tables.public_name(name)
        yield Cause(kind, shown, (numbers[0], numbers[1]), (texts[0], texts[1]), change.name, line)
