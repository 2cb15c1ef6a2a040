"""What `which` gives back."""

from dataclasses import dataclass

from riftlogic.base.errors import Problem
from riftlogic.explain.results import Reason, TestResult


@dataclass(frozen=True)
class Answer:
    """A card that makes the condition possible. `line` has the steps, or the strategy, and `witness` a whole file.

    `card` is empty where none was added. `note` warns of a name that the card shares with something in the file.
    """

    card: str
    line: tuple[str, ...]
    witness: str
    message: str
    shortest: bool = False
    note: str = ""
    assumptions: tuple[Reason, ...] = ()


@dataclass(frozen=True)
class CardGroup:
    """Cards that are no answer for the same reason, with the rules behind it."""

    why: str
    reasons: tuple[Reason, ...]
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Shortlist:
    """Each card that was `considered` is an answer or is in one group, unless the condition is possible `already`.

    Those `ruled_out` were never played, and those `searched` were. The `undecided` and `unmodelled` have no verdict.
    """

    test: TestResult
    headline: str = ""
    considered: int = 0
    already: Answer | None = None
    answers: tuple[Answer, ...] = ()
    searched: tuple[CardGroup, ...] = ()
    ruled_out: tuple[CardGroup, ...] = ()
    undecided: tuple[CardGroup, ...] = ()
    unmodelled: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def is_settled(self) -> bool:
        """A card that is not modelled takes nothing from an answer, but it does leave "none" in doubt."""
        return self.test.status != "undecided" and not self.undecided and bool(self.answers or not self.unmodelled)


@dataclass(frozen=True)
class Shortlists:
    tests: tuple[Shortlist, ...]
    problems: tuple[Problem, ...]

    @property
    def exit_status(self) -> int:
        """2 for bad input, else 1 if a script is illegal as it stands, else 3 if something is unsettled, else 0."""
        if self.problems:
            return 2
        if any(each.test.status == "failed" for each in self.tests):
            return 1
        return 0 if all(each.is_settled for each in self.tests) else 3
