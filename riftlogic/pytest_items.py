"""The tests of a `.rift` file, as pytest runs them."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

import riftlogic
from riftlogic import InputError, TestResult
from riftlogic.checking import suite
from riftlogic.checking.plans import ALL_EDITIONS, Run, plan
from riftlogic.checking.runner import Purpose, Results
from riftlogic.cli import terminal, text
from riftlogic.language import source
from riftlogic.solver.jobs import Deadline
from riftlogic.solver.workers import Solvers


def check_options(config: pytest.Config) -> None:
    try:
        known = [*riftlogic.editions(changes=config.getoption("rift_with")), ALL_EDITIONS]
    except InputError as error:
        raise pytest.UsageError(terminal.plain(text.problems(error.problems))) from None
    if config.getoption("rift_rules") not in known:
        raise pytest.UsageError(f"--rift-rules: use one of {', '.join(known)}")


class _Unmet(Exception):
    """A failure that is already put into words."""


class RiftFile(pytest.File):
    """Its scenarios are solved together, when the first of its tests is run."""

    def collect(self) -> Iterator["RiftItem"]:
        option = self.config.getoption
        options = suite.Options(option("rift_rules"), cards=option("rift_cards"), changes=option("rift_with"))
        self.results: dict[int, Results] = {}
        try:
            planned = plan(source.read(self.path), Purpose.CHECK, suite.chosen(options))
            self.parts, problems = planned.parts, planned.problems
            if not (planned.found or problems) and self.session.isinitpath(self.path):
                problems = [suite.no_scenario(self.path)]
        except InputError as error:
            self.parts, problems = [], list(error.problems)
        if problems:
            yield RiftItem.from_parent(self, name="input", mistakes=terminal.plain(text.problems(problems)))
        seen: Counter[str] = Counter()
        for part, each in enumerate(self.parts):
            tests = (each.abandoned("") if isinstance(each, Run) else each).tests
            for at, test in enumerate(tests):
                name = terminal.plain([test.title + (f" [{test.rules}]" if options.rules else "")])
                seen[name] += 1
                name += f" ({seen[name]})" if seen[name] > 1 else ""
                yield RiftItem.from_parent(self, name=name, part=part, at=at, line=test.line or 1)

    def result(self, part: int, at: int) -> TestResult:
        if not self.results:
            chosen = {item.part for item in self.session.items if isinstance(item, RiftItem) and item.parent is self}
            runs = {
                number: each for number, each in enumerate(self.parts) if isinstance(each, Run) and number in chosen
            }
            solved = Solvers(Deadline(suite.Options().timeout)).solve([suite.Timed(run, True) for run in runs.values()])
            self.results = {number: each for number, each in enumerate(self.parts) if not isinstance(each, Run)}
            self.results.update(zip(runs, solved, strict=True))
        if problems := self.results[part].problems:
            raise _Unmet(terminal.plain(text.problems(problems)))
        return self.results[part].tests[at]


class RiftItem(pytest.Item):
    def __init__(self, *, part: int = -1, at: int = 0, line: int = 1, mistakes: str = "", **arguments: Any) -> None:
        super().__init__(**arguments)
        self.part, self._at, self._line, self._mistakes = part, at, line, mistakes

    def runtest(self) -> None:
        """No verdict is a failure: it is not a pass, and must not be overlooked as a skip would be."""
        assert isinstance(self.parent, RiftFile)
        if self._mistakes:
            raise _Unmet(self._mistakes)
        test = self.parent.result(self.part, self._at)
        if test.status == "skipped":
            pytest.skip(terminal.plain([test.message]))
        if test.status != "passed":
            raise _Unmet(terminal.plain(text.verdict(test)))

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        return str(excinfo.value) if isinstance(excinfo.value, _Unmet) else super().repr_failure(excinfo, style)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._line - 1, self.name
