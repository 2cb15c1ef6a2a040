"""What the review of a card gives back."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from riftlogic.base.errors import Problem
from riftlogic.base.spelling import either
from riftlogic.cardpool.report import Reading
from riftlogic.explain.results import Reason

Severity: TypeAlias = Literal["conflict", "note"]

# In the order in which they are reported.
SEVERITIES: dict[str, Severity] = {
    "never-playable": "conflict",
    "dead-ability": "conflict",
    "loop": "conflict",
    "breaks-ruling": "conflict",
    "rules-silent": "conflict",
    "lockout": "note",
    "no-duration": "note",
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
    """One cause, with all the `others` that show it. The witness has the first of them.

    A `harmless` one is a note whatever its kind, as is a loop that gains nothing.
    """

    kind: str
    message: str
    witness: str
    others: tuple[str, ...] = ()
    harmless: bool = False

    @property
    def severity(self) -> Severity:
        return "note" if self.harmless else SEVERITIES[self.kind]


@dataclass(frozen=True)
class Coverage:
    """`unprobed` has the candidates that no stage brought together, and `cut_short` what a limit or a doubt stopped.

    `kinds` were looked for, under `edition` and the proposed `changes`. Those that are `unfinished` were so only in
    part. `limited` is whether a limit is among the causes of what was cut short. `beside` are the cards that it was
    asked to be tried with. `untried` has the sets of cards that might loop, but lie beyond the stated bounds.
    """

    cards: int = 0
    candidates: int = 0
    kinds: tuple[str, ...] = ()
    bounds: tuple[str, ...] = ()
    not_modelled: tuple[str, ...] = ()
    unprobed: tuple[str, ...] = ()
    cut_short: tuple[str, ...] = ()
    edition: str = ""
    changes: tuple[str, ...] = ()
    unfinished: tuple[str, ...] = ()
    limited: bool = False
    beside: tuple[str, ...] = ()
    untried: tuple[str, ...] = ()

    @property
    def unchecked(self) -> tuple[str, ...]:
        return tuple(kind for kind in SEVERITIES if kind not in self.kinds)

    @property
    def rules(self) -> str:
        return f"edition {self.edition}" + (f" with {either(self.changes, 'and')}" if self.changes else "")

    @property
    def left_out(self) -> str:
        """How many candidates were not tried."""
        counts = [
            (len(self.unprobed), "card{} that could interact"),
            (len(self.untried), "set{} of cards that might loop"),
        ]
        return " and ".join(f"{count:,} {what.format('s' * (count > 1))}" for count, what in counts if count)

    @property
    def scope(self) -> str:
        """What was looked for and what was not, in sentences."""
        checked = either([kind for kind in SEVERITIES if kind in self.kinds], "and")
        if not self.unchecked:
            return f"Checked under {self.rules}: {checked}."
        return f"Checked under {self.rules}: only {checked}. Not checked: {either(self.unchecked, 'and')}."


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

    @property
    def has_verdict(self) -> bool:
        """Whether all that was asked for was looked at to the stated bounds, or a conflict was found anyway."""
        return bool(self.conflicts) or not (self.undecided or self.coverage.limited)

    @property
    def is_partial(self) -> bool:
        """Whether some kind of conflict was left out, or looked for only in part."""
        return any(SEVERITIES[kind] == "conflict" for kind in (*self.coverage.unchecked, *self.coverage.unfinished))

    @property
    def headline(self) -> str:
        """The result, with what it covers and what it does not."""
        covered = self.coverage
        if not covered.kinds:
            return f"Nothing was checked under {covered.rules}."
        said = [self._result(), covered.scope]
        if covered.unfinished:
            said.append(f"Cut short: {either(covered.unfinished, 'and')}.")
        if covered.left_out:
            said.append(f"Not tried: {covered.left_out}.")
        return " ".join(said)

    def _result(self) -> str:
        conflicts, notes = len(self.conflicts), len(self.findings) - len(self.conflicts)
        if conflicts:
            return f"{conflicts} conflict{'s were' if conflicts > 1 else ' was'} found."
        if self.undecided:
            return "No verdict."
        if self.coverage.limited:
            return "No verdict: a limit was reached."
        if not self.is_partial:
            return "No conflict was found."
        return f"A partial check found {f'only {notes} note' + 's' * (notes > 1) if notes else 'nothing'}."


@dataclass(frozen=True)
class Reviews:
    """`unread` are the blocks of a file that have no review, because of one of the `problems`."""

    cards: tuple[Review, ...]
    problems: tuple[Problem, ...] = ()
    unread: tuple[Reading, ...] = ()

    @property
    def exit_status(self) -> int:
        """2 for bad input, else 1 for a conflict, else 3 if a card got no verdict or met a limit, else 0."""
        conflict, decided = any(each.conflicts for each in self.cards), all(each.has_verdict for each in self.cards)
        return 2 if self.problems else 1 if conflict else 0 if decided else 3
