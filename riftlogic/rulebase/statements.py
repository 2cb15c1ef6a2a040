"""Reading `.lp` files into rules whose atoms can be inspected and rewritten."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from clingo import ast

from riftlogic.base import terms
from riftlogic.base.errors import RuleBaseError

Predicate: TypeAlias = tuple[str, int]

# A term in which a variable is ("?", name), and anything computed (a sum, a range) is None.
Shape: TypeAlias = Any

_PLAIN_FACT = re.compile(r"[a-z](?:[a-z0-9_),]|(?<=\w)\((?![()_]))*\.")


@dataclass(frozen=True)
class Atom:
    name: str
    arguments: tuple[str, ...]
    shapes: tuple[Shape, ...]

    # False under negation and inside aggregates and conditions, where it need not hold for the rule to fire.
    required: bool

    @property
    def predicate(self) -> Predicate:
        return self.name, len(self.arguments)

    def __str__(self) -> str:
        return f"{self.name}({','.join(self.arguments)})" if self.arguments else self.name


@dataclass(frozen=True)
class Rule:
    head: Atom
    body: tuple[str | Atom, ...]  # its text in pieces
    place: str

    @property
    def atoms(self) -> list[Atom]:
        return [piece for piece in self.body if isinstance(piece, Atom)]

    def text(self, write: Callable[[Atom], str] = str, first: str = "") -> str:
        """The rule with each atom written by `write`, and `first` as one more literal."""
        body = "".join(write(piece) if isinstance(piece, Atom) else piece for piece in self.body)
        body = ";".join(filter(None, [first, body]))
        return f"{write(self.head)}:-{body}." if body else f"{write(self.head)}."


def read(paths: Sequence[Path]) -> tuple[list[Rule], set[Predicate]]:
    """The rules of these files and of all that they include, and the predicates declared `#defined`."""
    statements: list[ast.AST] = []
    messages: list[str] = []
    try:
        ast.parse_files([str(path) for path in paths], statements.append, logger=lambda _, text: messages.append(text))
    except RuntimeError as error:
        raise RuleBaseError("\n".join(messages) or str(error)) from None
    return of_chapter(statements)


def of_chapter(statements: Iterable[ast.AST], file: str = "") -> tuple[list[Rule], set[Predicate]]:
    rules: list[Rule] = []
    inputs: set[Predicate] = set()
    for statement in statements:
        kind = statement.ast_type
        if kind == ast.ASTType.Defined:
            inputs.add((statement.name, statement.arity))
        elif kind == ast.ASTType.Rule:
            text, place = str(statement), _place(statement, file)
            if _PLAIN_FACT.fullmatch(text):  # most statements are, and reading their text is far quicker
                found = terms.parse(text[:-1])
                parts = terms.arguments(found)
                rules.append(Rule(Atom(terms.functor(found), tuple(map(terms.show, parts)), parts, True), (), place))
            else:
                rules += [_rule(variant, place) for variant in statement.unpool()]
        elif kind not in (ast.ASTType.Comment, ast.ASTType.Program):
            raise RuleBaseError(f"{_place(statement, file)}: a chapter may hold only rules, facts and #defined")
    return rules, inputs


def _place(statement: ast.AST, file: str) -> str:
    begin = statement.location.begin
    return f"{file or begin.filename}:{begin.line}"


def _rule(rule: ast.AST, place: str) -> Rule:
    head = rule.head
    if head.ast_type != ast.ASTType.Literal or head.atom.ast_type != ast.ASTType.SymbolicAtom:
        raise RuleBaseError(f"{place}: a chapter may hold no choice rule or constraint")
    return Rule(_atom(head.atom, True), tuple(_joined(";", [_literal(part, True) for part in rule.body])), place)


def _joined(separator: str, parts: Sequence[Sequence[str | Atom]]) -> Iterator[str | Atom]:
    for index, part in enumerate(parts):
        if index:
            yield separator
        yield from part


def _condition(literals: Sequence[ast.AST]) -> list[str | Atom]:
    return [":", *_joined(",", [_literal(literal, False) for literal in literals])] if literals else []


_SIGNS = ("", "not ", "not not ")
_COMPARISONS = (">", "<", "<=", ">=", "!=", "=")
_AGGREGATES = ("#count", "#sum", "#sum+", "#min", "#max")


def _literal(literal: ast.AST, outermost: bool) -> list[str | Atom]:
    if literal.ast_type == ast.ASTType.ConditionalLiteral:
        return _literal(literal.literal, False) + _condition(literal.condition)
    atom, sign = literal.atom, literal.sign
    kind = atom.ast_type
    if kind == ast.ASTType.SymbolicAtom:
        return [_SIGNS[sign], _atom(atom, outermost and not sign)]
    if kind != ast.ASTType.BodyAggregate:
        return [str(literal)]
    left, right = atom.left_guard, atom.right_guard
    elements = [[",".join(map(str, element.terms)), *_condition(element.condition)] for element in atom.elements]
    return [
        _SIGNS[sign] + (f"{left.term}{_COMPARISONS[left.comparison]} " if left else ""),
        _AGGREGATES[atom.function] + "{",
        *_joined(";", elements),
        "}" + (f"{_COMPARISONS[right.comparison]} {right.term}" if right else ""),
    ]


def _atom(atom: ast.AST, required: bool) -> Atom:
    function = atom.symbol
    arguments = list(function.arguments)
    return Atom(function.name, tuple(map(str, arguments)), tuple(map(_shape, arguments)), required)


def _shape(term: ast.AST) -> Shape:
    kind = term.ast_type
    if kind == ast.ASTType.Variable:
        name = term.name
        return None if name == "_" else ("?", name)
    if kind == ast.ASTType.Function:
        name, arguments = term.name, term.arguments
        return (name, *map(_shape, arguments)) if arguments or not name else name
    if kind == ast.ASTType.SymbolicTerm:
        text = str(term)
        return int(text) if text.isdigit() else text
    return None
