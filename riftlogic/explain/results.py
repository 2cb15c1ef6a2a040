"""What a run gives back. Everything is plain text and numbers, ready to print, store or turn into JSON."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from riftlogic.base import resources

Status: TypeAlias = Literal["passed", "failed", "skipped", "undecided"]


@dataclass(frozen=True)
class Reason:
    """A rule that forbids something: its stable name, its number in this edition, and why it applied."""

    name: str
    rule: str
    text: str
    facts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Ground:
    """Some ways of filling in a step, and the rules that refuse every one of them."""

    ways: tuple[str, ...]
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class Proof:
    summary: str
    grounds: tuple[Ground, ...]
    legal_instead: tuple[str, ...]


@dataclass(frozen=True)
class Refusal:
    action: str
    reasons: tuple[Reason, ...]


@dataclass(frozen=True)
class Listing:
    """The next actions at the end of a test, each as a line that can be appended to it.

    If `sample` is not 0, only so many of the ways that the script leaves open were looked at. Then more lines may be
    legal, and those that are `refused` are known to be so only in these ways.
    """

    legal: tuple[str, ...]
    refused: tuple[Refusal, ...]
    notes: tuple[str, ...]
    sample: int = 0


@dataclass(frozen=True)
class Event:
    text: str
    name: str
    rule: str


@dataclass(frozen=True)
class TracedStep:
    line: int
    step: str
    events: tuple[Event, ...]
    board: tuple[str, ...]


@dataclass(frozen=True)
class Search:
    """What a search for a line, a strategy or a loop `found`. `witness` shows it, as a complete `.rift` file."""

    line: int
    step: str
    found: bool
    bound: int | None
    positions: int
    message: str
    witness: str
    shortest: bool = False  # whether the witness is known to be a shortest line


@dataclass(frozen=True)
class Because:
    """What is or was so, by which rule (its `name`, number and `sentence`), and at or `since` which lines."""

    text: str
    name: str = ""
    rule: str = ""
    sentence: str = ""
    lines: tuple[int, ...] = ()
    since: bool = False


@dataclass(frozen=True)
class Explanation:
    """`holds` is None for a bare topic, such as a unit's Might. `when` names the open choice that it is for, if any."""

    claim: str
    holds: bool | None
    headline: str
    reasons: tuple[Because, ...]
    when: str = ""


@dataclass(frozen=True)
class Stage:
    """Some steps and the events that follow from them or, if the last step is `refused`, the reasons."""

    line: int
    steps: tuple[str, ...]
    events: tuple[Because, ...]
    refused: bool = False


@dataclass(frozen=True)
class Course:
    """How the game goes. Where an open choice matters there are several, each with its `when` and `outcome`."""

    when: str
    outcome: str
    stages: tuple[Stage, ...]


@dataclass(frozen=True)
class Judgement:
    question: str
    verdict: str
    courses: tuple[Course, ...]
    rules: tuple[Reason, ...]  # those that decide it
    cards: tuple[tuple[str, str], ...] = ()  # the names and texts of those that matter most, as riftlogic reads them


@dataclass(frozen=True)
class TestResult:
    """One case of a scenario, or a scenario with no case, under one edition.

    `line`, `step`, `message` and `board` say where and why it did not pass. `listing`, `trace`, `positions` and
    `exercised` (the rules that it rests on) are filled in only by the calls that ask for them. `assumptions`
    are the gaps in the game's sources that had to be filled to reach this verdict. `why` explains a failed
    expectation or the claim that was asked about, and `judgement` is the result of `answer`.
    """

    __test__ = False  # not for pytest to collect

    file: str
    scenario: str
    case: str | None
    rules: str
    status: Status
    line: int | None = None
    step: str = ""
    message: str = ""
    reasons: tuple[Reason, ...] = ()
    proof: Proof | None = None
    board: tuple[str, ...] = ()
    listing: Listing | None = None
    trace: tuple[TracedStep, ...] = ()
    positions: tuple[tuple[str, ...], ...] = ()
    exercised: tuple[str, ...] = ()
    searches: tuple[Search, ...] = ()
    game: str = resources.FIRST_GAME
    assumptions: tuple[Reason, ...] = ()
    why: tuple[Explanation, ...] = ()
    judgement: Judgement | None = None

    @property
    def title(self) -> str:
        return self.scenario if self.case is None else f"{self.scenario} / {self.case}"
