"""Reading a theorem's file, and putting together the program that looks for a counterexample to it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from clingo import SymbolType, ast

from riftlogic.base import cache as disk
from riftlogic.base import resources
from riftlogic.base.errors import InputError, Problem
from riftlogic.base.spelling import did_you_mean
from riftlogic.language.source import Source
from riftlogic.rulebase import foreign, loading
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.statements import Predicate

FOLDER = resources.RULES / resources.FIRST_GAME / "theorems"

_NEEDED = {
    ("theorem", 1): 'a statement in words, as in: theorem("Nobody has two turns.").',
    ("counterexample", 1): 'a rule for what refutes it, as in: counterexample("Both have priority.") :- ...',
    ("example", 1): 'a rule for a case that it is about, so that it cannot hold vacuously: example("...") :- ...',
}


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


class _Clause(NamedTuple):
    line: int
    heads: frozenset[Predicate]
    reads: frozenset[Predicate]
    text: str


def shipped() -> list[Source]:
    return [Source(path.name, path.read_text(encoding="utf-8")) for path in sorted(FOLDER.glob("*.lp"))]


def read(source: Source, law: Law) -> Theorem:
    """Raises `InputError`."""
    statements = [each for each in foreign.parse(source, plain=False) if each.ast_type == ast.ASTType.Rule]
    clauses = list(map(_clause, statements))
    own = {head for clause in clauses for head in clause.heads}
    problems = [
        Problem.of_file(source.name, f"A theorem needs {what}") for key, what in _NEEDED.items() if key not in own
    ]
    chapters = _chapters(law)
    known = own | chapters.keys() | {head for clause in _world() for head in clause.heads}
    known |= {each for clauses in chapters.values() for clause in clauses for each in clause.reads}
    for clause in clauses:
        for name, arity in sorted(clause.reads - known):
            hint = did_you_mean(f"{name}/{arity}", (f"{other}/{count}" for other, count in known))
            problems.append(foreign.problem(source, clause.line, f"No rule derives {name}/{arity}.{hint}"))
        for name, arity in sorted(clause.heads & _ruled(law)):
            message = f"The rules themselves define {name}/{arity}. Rename this one, or propose a change with --with."
            problems.append(foreign.problem(source, clause.line, message))
    said = {name: _strings(statements, name) for name in ("theorem", "assumes", "scope", "example")}
    if not problems and not (said["theorem"] and said["example"]):
        problems.append(Problem.of_file(source.name, "`theorem` and `example` each take a text in double quotes."))
    if problems:
        raise InputError(problems)
    return Theorem(
        re.sub(r"\.lp$", "", re.split(r"[\\/]", source.name)[-1]),
        source.name,
        " ".join(said["theorem"]),
        said["assumes"],
        said["scope"],
        said["example"],
        "\n".join(clause.text for clause in clauses),
        frozenset(each for clause in clauses for each in clause.reads),
    )


def program(theorem: Theorem, law: Law) -> str:
    """The theorem, the open world, the very rules of the chapters that they depend on, and the cards that they name."""
    chapters, packs = _chapters(law), loading.load(law).program.packs
    texts = [theorem.text, *(clause.text for clause in _world())]
    wanted = list({*theorem.reads, *(each for clause in _world() for each in clause.reads)})
    named = set(re.findall(r'"[^"]*"|\w+', " ".join(texts))) | {
        f'"{name}"' for name in loading.load(law).tables.editions
    }
    seen = set(wanted)
    for predicate in wanted:
        for clause in chapters.get(predicate, ()):
            texts.append(clause.text)
            wanted += sorted(clause.reads - seen)
            seen |= clause.reads
    cards = sorted(named & packs.keys())
    for card in cards:
        cards += sorted(packs[card].mentions - set(cards))
    return "\n".join([*sorted(texts), *(facts for card in cards for facts in packs[card].facts.values())])


def _ruled(law: Law) -> set[Predicate]:
    """What a theorem may not add to. It may describe cards of its own, and those facts are not among these."""
    of_cards = {(name, arity) for kind, name, arity in loading.load(law).tables.words if kind == "fact"}
    return _chapters(law).keys() - of_cards


@cache
def _world() -> list[_Clause]:
    files = [Source(path.name, path.read_text(encoding="utf-8")) for path in sorted((FOLDER / "world").glob("*.lp"))]
    statements = (each for file in files for each in foreign.parse(file, plain=False))
    return [_clause(each) for each in statements if each.ast_type == ast.ASTType.Rule]


@cache
def _chapters(law: Law) -> dict[Predicate, list[_Clause]]:
    def build() -> dict[Predicate, list[_Clause]]:
        packed = {predicate for pack in loading.load(law).program.packs.values() for predicate in pack.facts}
        found: dict[Predicate, list[_Clause]] = defaultdict(list)
        for rule in loading.read(law)[0]:
            if rule.body or rule.head.predicate not in packed:
                reads = frozenset(atom.predicate for atom in rule.atoms)
                found[rule.head.predicate].append(_Clause(0, frozenset(), reads, rule.text()))
        return dict(found)

    return disk.compiled(
        disk.key(loading.key("chapters", law), resources.digest(resources.PACKAGE / "proving", "*.py")), build
    )


def _clause(statement: ast.AST) -> _Clause:
    heads: set[Predicate] = set()
    reads: set[Predicate] = set()
    for rule in statement.unpool():
        head = rule.head
        if head.ast_type == ast.ASTType.Literal:
            heads.update(_predicates([head]))
        for element in () if head.ast_type == ast.ASTType.Literal else head.elements:
            inner = element.condition if element.ast_type == ast.ASTType.HeadAggregateElement else element
            heads.update(_predicates([inner.literal]))
            reads.update(_predicates(inner.condition))
        reads.update(_predicates(rule.body))
    return _Clause(statement.location.begin.line, frozenset(heads), frozenset(reads), str(statement))


def _predicates(nodes: Iterable[ast.AST]) -> Iterator[Predicate]:
    for node in nodes:
        if node.ast_type == ast.ASTType.SymbolicAtom and node.symbol.ast_type == ast.ASTType.Function:
            yield node.symbol.name, len(node.symbol.arguments)
        elif node.ast_type != ast.ASTType.Comparison:
            children = (getattr(node, key) for key in node.child_keys)
            yield from _predicates(each for child in children if child is not None for each in _listed(child))


def _listed(child: ast.AST | Iterable[ast.AST]) -> Iterable[ast.AST]:
    return [child] if isinstance(child, ast.AST) else child


def _strings(statements: Iterable[ast.AST], name: str) -> tuple[str, ...]:
    heads = (each.head for statement in statements for each in statement.unpool())
    atoms = (head.atom for head in heads if head.ast_type == ast.ASTType.Literal)
    symbols = (atom.symbol for atom in atoms if atom.ast_type == ast.ASTType.SymbolicAtom)
    terms = (symbol.arguments[0] for symbol in symbols if getattr(symbol, "name", "") == name and symbol.arguments)
    constants = (term.symbol for term in terms if term.ast_type == ast.ASTType.SymbolicTerm)
    return tuple(dict.fromkeys(each.string for each in constants if each.type == SymbolType.String))
