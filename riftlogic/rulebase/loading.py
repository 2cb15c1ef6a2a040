"""The compiled rule base of a game, from the cache if it is there."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import NamedTuple

from riftlogic.base import cache as disk
from riftlogic.base import resources
from riftlogic.language.source import Source
from riftlogic.rulebase import chapters, program, proposals
from riftlogic.rulebase.statements import Predicate, Rule
from riftlogic.rulebase.tables import Tables


class Law(NamedTuple):
    """Which rules: those of a game, with any proposed changes laid over them.

    `left_out` is a statement that is not, by the index of its change and its line. That is how `diff` finds a cause.
    """

    game: str = resources.FIRST_GAME
    changes: tuple[Source, ...] = ()
    left_out: tuple[int, int] | None = None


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
    return disk.compiled(key("rules", law), lambda: _amended(law) if law.changes else _from_scratch(law))


def _from_scratch(law: Law) -> RuleBase:
    if sys.stderr and sys.stderr.isatty():
        print(f"Compiling the rules of {law.game}. This is done once, and takes some seconds.", file=sys.stderr)
    shipped = _chapters(law.game)
    base = _whole(law.game, shipped.tables, shipped.rules, shipped.inputs)
    return replace(base, program=replace(base.program, as_shipped=True))


def _amended(law: Law) -> RuleBase:
    """Only what the changes touch is compiled again."""
    plain, shipped = load(Law(law.game)), _chapters(law.game)
    rules = proposals.laid_over(shipped.rules, law.changes, shipped.tables, shipped.names, law.left_out)
    same_facts = [rule for rule in rules if not rule.body] == [rule for rule in shipped.rules if not rule.body]
    known = plain.tables if same_facts else _known(law.game, shipped.tables, rules)
    earlier = program.Earlier(plain.program, shipped.rules, _of_cards(plain.tables))
    return RuleBase(program.compile_rules(rules, shipped.inputs, _of_cards(known), earlier), known)


def key(kind: str, law: Law) -> str:
    """The name in the cache of something that is made from the rules."""
    return disk.key(kind, _fingerprint(), law.game, [change.text for change in law.changes], law.left_out)


def read(law: Law = PLAIN) -> tuple[list[Rule], set[Predicate]]:
    """The rules and facts of the chapters, and the predicates that a driver supplies."""
    shipped = _chapters(law.game)
    return proposals.laid_over(shipped.rules, law.changes, shipped.tables, shipped.names), shipped.inputs


def citable(game: str) -> set[str]:
    """The names that a trace or a refusal can give."""
    shipped = _chapters(game)
    return shipped.names.cited(shipped.rules)


def compiled(law: Law, rules: list[Rule], inputs: set[Predicate]) -> RuleBase:
    return _whole(law.game, _tables(law.game), rules, inputs)


def _whole(game: str, tables: list[Rule], rules: list[Rule], inputs: set[Predicate]) -> RuleBase:
    known = _known(game, tables, rules)
    return RuleBase(program.compile_rules(rules, inputs, _of_cards(known)), known)


def _known(game: str, tables: list[Rule], rules: list[Rule]) -> Tables:
    return Tables(game, (str(rule.head) for rule in [*tables, *rules] if not rule.body))


def _of_cards(known: Tables) -> list[Predicate]:
    return [(name, arity) for kind, name, arity in known.words if kind == "fact"]


def _tables(game: str) -> list[Rule]:
    return _chapters(game).tables


def _chapters(game: str) -> chapters.Chapters:
    return chapters.of(game, key("chapters", Law(game)))


@cache
def _fingerprint() -> list[str]:
    code = [resources.digest(resources.PACKAGE / folder, "*.py") for folder in ("base", "rulebase")]
    return [resources.digest(resources.RULES, "*.lp", ("theorems", "design")), *code]
