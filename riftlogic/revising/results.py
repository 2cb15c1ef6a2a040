"""What `edition new` gives back."""

from dataclasses import dataclass, field

from riftlogic.base.errors import Problem
from riftlogic.regression.lookup import RuleEntry


@dataclass(frozen=True)
class Revision:
    """A rule that differs between the books. It is `reworded`, `gone`, `new` or `in doubt`, or has other `examples`.

    `texts` are its old and new wording. `rules` are our names that model it, and `account` is what we make of it.
    """

    kind: str
    old: str
    new: str
    texts: tuple[str, str]
    rules: tuple[str, ...] = ()
    account: str = ""
    doubt: str = ""


@dataclass(frozen=True)
class Renamed:
    """One of our names whose number is in doubt, because it does not simply follow its rule. `new` may be empty."""

    name: str
    old: str
    new: str
    doubt: str


@dataclass(frozen=True)
class EditionDraft:
    """`text` is the edition's file, and `numbers` the number that it gives each of our names.

    `unchanged` counts the rules with the same wording. `entries` has the ASP and the rulings of each name concerned.
    """

    name: str
    follows: str
    text: str = ""
    numbers: dict[str, str] = field(default_factory=dict)
    unchanged: int = 0
    revisions: tuple[Revision, ...] = ()
    renamed: tuple[Renamed, ...] = ()
    entries: dict[str, RuleEntry] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()

    @property
    def exit_status(self) -> int:
        return 2 if self.problems else 0
