"""What the review of a card gives back."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from riftlogic.base.errors import Problem
from riftlogic.cardpool.report import Reading
from riftlogic.explain.results import Reason

Severity: TypeAlias = Literal["conflict", "note"]

# In the order in which they are reported.
SEVERITIES: dict[str, Severity] = {
    "never-playable": "conflict",
    "dead-ability": "conflict",
    "loop": "conflict",
    "breaks-ruling": "conflict",
    "replacement-race": "note",
    "cant-beats-can": "note",
    "order-matters": "note",
    "edition-sensitive": "note",
}


@dataclass(frozen=True)
class Window:
    """Whether one `use` of a card is open to its player in one state of one player's turn, and if not, why not.

    `answerable` is whether opponents then get to respond, with its rule.
    """

    use: str
    state: str
    turn: Literal["own", "opponent"]
    allowed: bool
    reasons: tuple[Reason, ...] = ()
    answerable: bool | None = None
    answer_rule: Reason | None = None


@dataclass(frozen=True)
class Finding:
    """One cause, with all the `others` that show it. The witness has the first of them."""

    kind: str
    message: str
    witness: str
    others: tuple[str, ...] = ()

    @property
    def severity(self) -> Severity:
        return SEVERITIES[self.kind]


@dataclass(frozen=True)
class Coverage:
    """`unprobed` has the candidates that no stage brought together, and `cut_short` what a limit or a doubt stopped."""

    cards: int = 0
    candidates: int = 0
    kinds: tuple[str, ...] = ()
    bounds: tuple[str, ...] = ()
    not_modelled: tuple[str, ...] = ()
    unprobed: tuple[str, ...] = ()
    cut_short: tuple[str, ...] = ()


@dataclass(frozen=True)
class Review:
    """`undecided` is why the card got no review, or only part of one."""

    reading: Reading
    windows: tuple[Window, ...] = ()
    findings: tuple[Finding, ...] = ()
    coverage: Coverage = Coverage()
    undecided: str = ""

    @property
    def conflicts(self) -> tuple[Finding, ...]:
        return tuple(each for each in self.findings if each.severity == "conflict")


@dataclass(frozen=True)
class Reviews:
    cards: tuple[Review, ...]
    problems: tuple[Problem, ...] = ()

    @property
    def exit_status(self) -> int:
        """2 for bad input, else 1 for a conflict, else 3 if a card got no verdict, else 0."""
        conflict, undecided = any(each.conflicts for each in self.cards), any(each.undecided for each in self.cards)
        return 2 if self.problems else 1 if conflict else 3 if undecided else 0
