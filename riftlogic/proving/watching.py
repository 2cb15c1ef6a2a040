"""Holding the steps of real games to theorems."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

import clingo

from riftlogic.base import cache, resources, terms
from riftlogic.base.errors import InputError, RuleBaseError
from riftlogic.game.position import Position
from riftlogic.language.source import Source
from riftlogic.proving import chapters, clauses, theorems
from riftlogic.proving.clauses import Clause
from riftlogic.proving.theorems import Theorem
from riftlogic.rulebase import foreign, loading, program, statements
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.statements import Predicate, Rule
from riftlogic.solver.batch import BatchSolver
from riftlogic.solver.jobs import Job, through
from riftlogic.solver.query import Query, Reply

T = TypeVar("T")

# A step is given, as the game made it, and is not worked out again.
_OUTCOME = {("adds", 1), ("drops", 1)}
_GIVEN = {("holds", 1), ("does", 2), ("asked", 2), ("shortcut", 1), ("theorem_watched", 1), *_OUTCOME}


class Step(NamedTuple):
    """A position, and the atoms that say what was done there and what changed. A game at rest has none."""

    position: Position
    atoms: tuple[str, ...] = ()


class Breach(NamedTuple):
    theorem: str
    why: str


def recorded(job: Job[T], steps: list[Step]) -> Job[T]:
    """Run a job, and add to the list each step that it has the game take."""

    def recording(queries: list[Query]) -> Job[list[Reply]]:
        replies = yield queries
        for query, reply in zip(queries, replies, strict=True):
            if "stepping" in query.question and not any(atom.startswith("idle(") for atom in reply):
                atoms = (atom for atom in (*query.question, *reply) if _predicate(atom) in _GIVEN)
                steps.append(Step(Position(query.facts), tuple(atoms)))
        return replies

    return through(job, recording)


def renamed(step: Step, names: Mapping[terms.Term, terms.Term]) -> Step:
    facts, atoms = (
        [terms.show(terms.substitute(terms.parse(text), names)) for text in some]
        for some in (step.position.facts, step.atoms)
    )
    return Step(Position(frozenset(facts)), tuple(atoms))


def after(step: Step) -> Position:
    changes = [terms.parse(atom) for atom in step.atoms]
    adds, drops = (
        [terms.show(*terms.arguments(each)) for each in changes if terms.functor(each) == kind]
        for kind in ("adds", "drops")
    )
    return step.position.changed(adds, drops)


def with_pauses(steps: Sequence[Step]) -> list[Step]:
    """What there is to judge: laying out the set-up is no step of the game, and each pause is looked at too."""
    played = [step for step in steps if step.position.task != "set_up"]
    return [*played, *(Step(position) for position in map(after, steps) if position.task == "await")]


class Watch:
    """Raises `RuleBaseError` for a theorem with a rule that no chapter may hold, such as a choice rule."""

    def __init__(
        self, watched: Sequence[Theorem], law: Law = loading.PLAIN, names: Mapping[terms.Term, terms.Term] | None = None
    ) -> None:
        """`names` are what the theorems call some of the game's objects."""
        self._theorems, self._names = watched, names
        self._solver = BatchSolver(_compiled(tuple(each.clauses for each in watched), law))

    def breaches(self, steps: Sequence[Step]) -> list[list[Breach]]:
        """For each step, the counterexamples that it is."""
        steps = [renamed(step, self._names) for step in steps] if self._names else steps
        queries = [
            Query(step.position.facts, (*step.atoms, f"theorem_watched({'step' if step.atoms else 'rest'})"))
            for step in steps
        ]
        rows = [[terms.arguments(terms.parse(atom)) for atom in reply] for reply in self._solver.solve(queries)]
        return [
            [Breach(self._theorems[number].name, in_words(terms.show(why))) for number, why in each] for each in rows
        ]


def in_words(why: str) -> str:
    """The reason that a counterexample gives, which is most often a text."""
    symbol = clingo.parse_term(why)
    return symbol.string if symbol.type == clingo.SymbolType.String else why


def _predicate(atom: str) -> Predicate:
    term = terms.parse(atom)
    return terms.functor(term), len(terms.arguments(term))


@lru_cache(maxsize=4)
def _compiled(watched: tuple[tuple[Clause, ...], ...], law: Law) -> program.Program:
    texts = [[clause.text for clause in each] for each in watched]
    shipped = resources.digest(theorems.FOLDER, "*.lp"), resources.digest(resources.PACKAGE / "proving", "*.py")
    return cache.compiled(cache.key(loading.key("watch", law), texts, shipped), lambda: _compile(watched, law))


def _compile(watched: Sequence[Sequence[Clause]], law: Law) -> program.Program:
    real = theorems.part("play/real.lp")
    replaced = {("holds", 1), *(head for clause in real for head in clause.heads)}
    shared = [*real, *(clause for clause in theorems.world() if clause.head and not clause.heads & replaced)]
    rules = [*_rules(clause.text for clause in shared)]
    for number, own in enumerate(watched):
        rules += _apart(own, number)
    rules += [rule for rule in chapters.rules(law) if rule.head.predicate not in {("reply", 1), *_OUTCOME}]
    of_cards = [(name, arity) for kind, name, arity in loading.load(law).tables.words if kind == "fact"]
    return program.compile_rules(_in_use(rules, of_cards), _GIVEN, of_cards)


def _apart(own: Sequence[Clause], number: int) -> list[Rule]:
    """A theorem's rules, with its own predicates renamed. Its constraints say which steps it is not about."""
    texts = [
        f"set_aside{clause.text.removeprefix('#false')}" if clause.is_constraint else clause.text for clause in own
    ]
    if any(clause.heads & _GIVEN for clause in own):
        raise RuleBaseError("a theorem adds to what only the game may say")
    at = "rest" if any(clause.text == "vary(no_step)." for clause in own) else "step"
    rules = _rules(
        [*texts, f"reply(breach({number},Why)) :- theorem_watched({at}), counterexample(Why), not set_aside."]
    )
    common = {("reply", 1), *(each for clause in theorems.world() for each in clause.heads)}
    private = {("set_aside", 0), *(rule.head.predicate for rule in rules)} - common

    def apart(atom: statements.Atom) -> statements.Atom:
        name = f"theorem{number}_{atom.name}" if atom.predicate in private else atom.name
        return statements.Atom(name, atom.arguments, atom.shapes, atom.required)

    return [
        Rule(apart(rule.head), tuple(each if isinstance(each, str) else apart(each) for each in rule.body), "")
        for rule in rules
    ]


def _rules(texts: Iterable[str]) -> list[Rule]:
    try:
        return statements.of_chapter(foreign.parse(Source("theorem", "\n".join(texts)), plain=True))[0]
    except InputError as error:
        raise RuleBaseError(str(error)) from None


def _in_use(rules: list[Rule], of_cards: Iterable[Predicate]) -> list[Rule]:
    """Those that can apply with what is given, and that a reply depends on. Compiling the rest would take seconds."""
    alive = {*_GIVEN, *of_cards, *(rule.head.predicate for rule in rules if not rule.body)}
    waiting = [(rule, {atom.predicate for atom in rule.atoms if atom.required}) for rule in rules if rule.body]
    live: list[Rule] = []
    while ready := [rule for rule, required in waiting if required <= alive]:
        waiting = [(rule, required) for rule, required in waiting if not required <= alive]
        live += ready
        alive.update(rule.head.predicate for rule in ready)
    index = chapters.indexed(clauses.of_rule(Rule(rule.head, rule.body, ":0")) for rule in live)
    wanted = chapters.upstream([("reply", 1)], index)
    return [rule for rule in [*live, *(each for each in rules if not each.body)] if rule.head.predicate in wanted]
