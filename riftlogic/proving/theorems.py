"""Reading a theorem's file, and putting together the program that looks for a counterexample to it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from clingo import SymbolType, ast

from riftlogic.base import resources
from riftlogic.base.errors import InputError, Problem
from riftlogic.base.spelling import did_you_mean
from riftlogic.language.source import Source
from riftlogic.proving import chapters, clauses
from riftlogic.proving.clauses import Clause
from riftlogic.rulebase import foreign, loading, naming
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.statements import Predicate

FOLDER = resources.RULES / resources.FIRST_GAME / "theorems"

_SWITCH = re.compile(r"\bin_force\(\s*([a-z]\w*)\s*\)")

_NEEDED = {
    ("theorem", 1): 'a statement in words, as in: theorem("Nobody has two turns.").',
    ("counterexample", 1): 'a rule for what refutes it, as in: counterexample("Both have priority.") :- ...',
    ("example", 1): 'a rule for a case that it is about, so that it cannot hold vacuously: example("...") :- ...',
}

# The height at which a rule puts a task on the agenda. world/step.lp bounds it.
_HEIGHT = re.compile(r"adds\(waiting\(([^,]*),")


@dataclass(frozen=True)
class Theorem:
    """`examples` are the cases that must be possible, or the theorem would say nothing."""

    name: str
    file: str
    statement: str
    assumptions: tuple[str, ...]
    scope: tuple[str, ...]
    examples: tuple[str, ...]
    text: str
    reads: frozenset[Predicate]
    clauses: tuple[Clause, ...] = ()


def shipped() -> list[Source]:
    return [Source(path.name, path.read_text(encoding="utf-8")) for path in sorted(FOLDER.glob("*.lp"))]


def read(source: Source, law: Law) -> Theorem:
    """Raises `InputError`."""
    statements = [each for each in foreign.parse(source, plain=False) if each.ast_type == ast.ASTType.Rule]
    own = clauses.of_statements(statements, source.name)
    heads = {head for clause in own for head in clause.heads}
    problems = [
        Problem.of_file(source.name, f"A theorem needs {what}") for key, what in _NEEDED.items() if key not in heads
    ]
    by_head = chapters.by_head(law)
    known = heads | by_head.keys() | {head for clause in world() for head in clause.heads}
    known |= {each for some in by_head.values() for clause in some for each in clause.reads}
    ruled = _ruled(law)
    switches = {*loading.load(law).tables.switches}
    switches |= {name for change in law.changes for name in _SWITCH.findall(change.text.replace("-", "_"))}
    for clause in own:
        for name, arity in sorted(clause.reads - known):
            hint = did_you_mean(f"{name}/{arity}", (f"{other}/{count}" for other, count in known))
            problems.append(foreign.problem(source, clause.line, f"No rule derives {name}/{arity}.{hint}"))
        for name in _SWITCH.findall(clause.text):
            if name not in switches:
                message = f'No switch is called "{name.replace("_", "-")}".{naming.hint(name, switches)}'
                problems.append(foreign.problem(source, clause.line, message))
        for name, arity in sorted(clause.heads & ruled):
            message = f"The rules themselves define {name}/{arity}. Rename this one, or propose a change with --with."
            problems.append(foreign.problem(source, clause.line, message))
    said = {name: _strings(statements, name) for name in ("theorem", "assumes", "scope", "example")}
    if not problems and not (said["theorem"] and said["example"]):
        problems.append(Problem.of_file(source.name, "`theorem` and `example` each take a text in double quotes."))
    if problems:
        raise InputError(dict.fromkeys(problems))
    return Theorem(
        re.sub(r"\.lp$", "", re.split(r"[\\/]", source.name)[-1]),
        source.name,
        " ".join(said["theorem"]),
        said["assumes"],
        said["scope"],
        said["example"],
        "\n".join(each.also("not world_lifted(hypotheses)") if each.is_constraint else each.text for each in own),
        frozenset(each for clause in own for each in clause.reads),
        tuple(own),
    )


def program(theorem: Theorem, law: Law, more: Iterable[Predicate] = ()) -> str:
    """The theorem, the open world, the very rules of the chapters that they depend on, and the cards that they name.

    `more` are further predicates that will be asked about.
    """
    by_head, packs = chapters.by_head(law), loading.load(law).program.packs
    texts = [theorem.text, *(clause.text for clause in world())]
    named = set(re.findall(r'"[^"]*"|\w+', " ".join(texts))) | {
        f'"{name}"' for name in loading.load(law).tables.editions
    }
    wanted = chapters.upstream([*depends_on(theorem, law), *more], by_head)
    texts += [_bounded(clause) for predicate in wanted for clause in by_head.get(predicate, ())]
    cards = sorted(named & packs.keys())
    for card in cards:
        cards += sorted(packs[card].mentions - set(cards))
    return "\n".join([*sorted(texts), *(facts for card in cards for facts in packs[card].facts.values())])


def depends_on(theorem: Theorem, law: Law) -> set[Predicate]:
    """No rule for any other predicate can make a difference to the theorem, in any position."""
    read_by_world = (each for clause in world() for each in clause.reads)
    return chapters.upstream([*theorem.reads, *read_by_world], chapters.by_head(law))


def world() -> list[Clause]:
    return [clause for path in sorted((FOLDER / "world").glob("*.lp")) for clause in part(f"world/{path.name}")]


@cache
def part(name: str) -> list[Clause]:
    """The rules of a file that ships beside the theorems."""
    statements = foreign.parse(Source(name, (FOLDER / name).read_text(encoding="utf-8")), plain=False)
    return clauses.of_statements(statements, name)


def _bounded(clause: Clause) -> str:
    height = _HEIGHT.match(clause.head)
    return clause.also(f"stack_room({height[1]})") if height else clause.text


def _ruled(law: Law) -> set[Predicate]:
    """What a theorem may not add to. It may describe cards of its own, and those facts are not among these."""
    of_cards = {(name, arity) for kind, name, arity in loading.load(law).tables.words if kind == "fact"}
    return chapters.by_head(law).keys() - of_cards


def _strings(statements: Iterable[ast.AST], name: str) -> tuple[str, ...]:
    heads = (each.head for statement in statements for each in statement.unpool())
    atoms = (head.atom for head in heads if head.ast_type == ast.ASTType.Literal)
    symbols = (atom.symbol for atom in atoms if atom.ast_type == ast.ASTType.SymbolicAtom)
    terms = (symbol.arguments[0] for symbol in symbols if getattr(symbol, "name", "") == name and symbol.arguments)
    constants = (term.symbol for term in terms if term.ast_type == ast.ASTType.SymbolicTerm)
    return tuple(dict.fromkeys(each.string for each in constants if each.type == SymbolType.String))
