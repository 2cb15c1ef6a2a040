"""One rule of a theorem, a world or a chapter, and the literals of its body."""

import re
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from clingo import ast

from riftlogic.rulebase.statements import Predicate, Rule

_ANONYMOUS = re.compile(r'("(?:[^"\\]|\\.)*")|(?<=[(,])_(?=[,)])')


class Clause(NamedTuple):
    """A rule with its pools spelt out. `head` is empty unless it is one plain atom."""

    file: str
    line: int
    text: str
    head: str
    heads: frozenset[Predicate]
    reads: frozenset[Predicate]

    @property
    def is_constraint(self) -> bool:
        return self.text.startswith("#false")

    def also(self, literal: str) -> str:
        """Its text, with one more literal in the body."""
        return f"{self.text[:-1]}{'; ' if _parsed(self.text).body else ' :- '}{literal}."


class Atom(NamedTuple):
    """`pattern` has `_` for whatever is computed, so that it can stand alone in a body."""

    predicate: Predicate
    pattern: str


class Literal(NamedTuple):
    """`plain` if it is one atom, with or without `not`. `variables` are those that it shares with the whole rule."""

    text: str
    plain: bool
    negated: bool
    atoms: tuple[Atom, ...]
    variables: tuple[str, ...]

    @property
    def required(self) -> bool:
        return self.plain and not self.negated

    def named(self) -> str:
        """Its text, with a variable for each `_`."""
        fresh = count()
        return _ANONYMOUS.sub(lambda found: found[1] or f"_Any{next(fresh)}", self.text)


def of_statements(statements: Iterable[ast.AST], file: str) -> list[Clause]:
    rules = (each for each in statements if each.ast_type == ast.ASTType.Rule)
    return [_clause(variant, file, rule.location.begin.line) for rule in rules for variant in rule.unpool()]


def of_rule(rule: Rule) -> Clause:
    file, _, line = rule.place.rpartition(":")
    reads = frozenset(atom.predicate for atom in rule.atoms)
    return Clause(file, int(line), rule.text(), str(rule.head), frozenset([rule.head.predicate]), reads)


def body(clause: Clause) -> list[Literal]:
    parts = list(_parsed(clause.text).body)
    shared = {name for part in parts for name in _outermost_variables(part)}
    return [
        Literal(
            str(part),
            part.ast_type == ast.ASTType.Literal and part.atom.ast_type == ast.ASTType.SymbolicAtom,
            part.ast_type == ast.ASTType.Literal and part.sign != ast.Sign.NoSign,
            tuple(_atoms([part])),
            tuple(sorted(_variables([part]) & shared)),
        )
        for part in parts
    ]


def _parsed(text: str) -> ast.AST:
    found: list[ast.AST] = []
    ast.parse_string(text, found.append)
    return found[-1]


def _clause(rule: ast.AST, file: str, line: int) -> Clause:
    head = rule.head
    simple = head.ast_type == ast.ASTType.Literal
    heads, reads = list(_atoms([head] if simple else [])), list(_atoms(rule.body))
    for element in () if simple else head.elements:
        inner = element.condition if element.ast_type == ast.ASTType.HeadAggregateElement else element
        heads += _atoms([inner.literal])
        reads += _atoms(inner.condition)
    plain = simple and heads and head.sign == ast.Sign.NoSign
    predicates = (frozenset(atom.predicate for atom in atoms) for atoms in (heads, reads))
    return Clause(file, line, str(rule), str(head) if plain else "", *predicates)


def _atoms(nodes: Iterable[ast.AST]) -> Iterator[Atom]:
    for node in nodes:
        if node.ast_type == ast.ASTType.SymbolicAtom and node.symbol.ast_type == ast.ASTType.Function:
            yield Atom((node.symbol.name, len(node.symbol.arguments)), _pattern(node.symbol))
        elif node.ast_type != ast.ASTType.Comparison:
            yield from _atoms(_children(node))


def _pattern(term: ast.AST) -> str:
    if term.ast_type != ast.ASTType.Function:
        return str(term) if term.ast_type in (ast.ASTType.Variable, ast.ASTType.SymbolicTerm) else "_"
    parts = [_pattern(each) for each in term.arguments]
    alone = "," if len(parts) == 1 and not term.name else ""
    return f"{term.name}({','.join(parts)}{alone})" if parts or not term.name else str(term.name)


def _outermost_variables(literal: ast.AST) -> set[str]:
    if literal.ast_type != ast.ASTType.Literal:
        return set()
    atom = literal.atom
    if atom.ast_type in (ast.ASTType.Aggregate, ast.ASTType.BodyAggregate):
        return _variables(guard for guard in (atom.left_guard, atom.right_guard) if guard is not None)
    return _variables([atom])


def _variables(nodes: Iterable[ast.AST]) -> set[str]:
    found: set[str] = set()
    for node in nodes:
        found |= {node.name} if node.ast_type == ast.ASTType.Variable else _variables(_children(node))
    return found - {"_"}


def _children(node: ast.AST) -> Iterator[ast.AST]:
    for key in node.child_keys:
        child = getattr(node, key)
        if child is not None:
            yield from [child] if isinstance(child, ast.AST) else child
