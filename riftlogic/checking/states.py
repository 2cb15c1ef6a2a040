"""How far a test has come."""

from dataclasses import dataclass
from typing import Any

from riftlogic.checking.payments import Leeway
from riftlogic.explain.results import Search
from riftlogic.game.walking import Unsure
from riftlogic.game.ways import Way
from riftlogic.language.syntax import Line


@dataclass(frozen=True)
class State:
    """`verdict` holds the fields of the first failure. With no ways left, nothing more can be run."""

    ways: list[Way]
    line: int = 0  # of the last step
    verdict: dict[str, Any] | None = None
    cited: frozenset[str] = frozenset()  # the rules behind the refusals that were expected
    searches: tuple[Search, ...] = ()
    done: tuple[Line, ...] = ()
    question: str = ""  # the open question at which the game stopped
    leeway: Leeway | None = None  # once a cost could have been paid in an unusual way
    readings: tuple["State", ...] = ()  # once an open question was met: the state under each reading of it
    doubt: Unsure | None = None  # the last such question
    just_met: bool = False  # whether the last line met it
    too_wide: bool = False  # whether the game stopped because it left too many ways open
    sampled: bool = False  # whether `ways` are only some of them
