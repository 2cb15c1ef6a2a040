"""The compiled rule base of a game, from the cache if it is there."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from riftlogic.base import cache as disk
from riftlogic.base import resources
from riftlogic.language.source import Source
from riftlogic.rulebase import program, proposals, statements
from riftlogic.rulebase.statements import Predicate, Rule
from riftlogic.rulebase.tables import Tables


class Law(NamedTuple):
    """Which rules: those of a game, with any proposed changes laid over them."""

    game: str = resources.FIRST_GAME
    changes: tuple[Source, ...] = ()


PLAIN = Law()


def law_of(game: str, changes: Iterable[Source] = ()) -> Law:
    """A game's rules, with those of the changes that are meant for it."""
    return Law(game, tuple(change for change in changes if proposals.game_of(change) == game))


@dataclass(frozen=True)
class RuleBase:
    program: program.Program
    tables: Tables


def load(law: Law = PLAIN) -> RuleBase:
    """Raises `InputError` for a mistake in a proposed change."""
    return _load(law)


@lru_cache(maxsize=8)
def _load(law: Law) -> RuleBase:
    return disk.compiled(key("rules", law), lambda: compiled(law, *read(law)))


def key(kind: str, law: Law) -> str:
    """The name in the cache of something that is made from the rules."""
    return disk.key(kind, _fingerprint(), law.game, [change.text for change in law.changes])


def read(law: Law = PLAIN) -> tuple[list[Rule], set[Predicate]]:
    """The rules and facts of the chapters, and the predicates that a driver supplies."""
    rules, inputs = statements.read(program.entries(law.game))
    return proposals.laid_over(rules, law.changes, _tables(law.game) if law.changes else ()), inputs


def compiled(law: Law, rules: list[Rule], inputs: set[Predicate]) -> RuleBase:
    known = Tables(law.game, (str(rule.head) for rule in [*_tables(law.game), *rules] if not rule.body))
    of_cards = [(name, arity) for kind, name, arity in known.words if kind == "fact"]
    return RuleBase(program.compile_rules(rules, inputs, of_cards), known)


def _tables(game: str) -> list[Rule]:
    return statements.read(sorted((resources.RULES / game / "tables").rglob("*.lp")))[0]


@cache
def _fingerprint() -> list[str]:
    code = [resources.digest(resources.PACKAGE / folder, "*.py") for folder in ("base", "rulebase")]
    return [resources.digest(resources.RULES, "*.lp", ("theorems", "design")), *code]
