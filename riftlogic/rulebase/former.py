"""Reading a saved proposal or theorem in today's words, by the table rules/riftbound/tables/former.lp."""

import re
from collections.abc import Mapping
from functools import cache

from clingo import Function, Number, SymbolType, ast

from riftlogic.base import resources, terms
from riftlogic.base.terms import Term, arguments, functor

_TABLE = resources.RULES / resources.FIRST_GAME / "tables" / "former.lp"


@cache
def words() -> dict[tuple[str, int], list[tuple[Term, Term]]]:
    """Each former word by its name and arity, as it was said and as it is said now. Capitals are variables."""
    found: dict[tuple[str, int], list[tuple[Term, Term]]] = {}
    for row in re.findall(r'^formerly\("(.+)", "(.+)"\)', _TABLE.read_text(encoding="utf-8"), re.MULTILINE):
        old, new = (terms.parse(text.replace(" ", "")) for text in row)
        found.setdefault((functor(old), len(arguments(old))), []).append((old, new))
    return found


def in_todays_words(statement: ast.AST) -> ast.AST:
    return _Rewording()(statement)


class _Rewording(ast.Transformer):
    def visit_Function(self, node: ast.AST) -> ast.AST:
        node = node.update(**self.visit_children(node))
        return _reworded(node, node.name, list(node.arguments))

    def visit_SymbolicTerm(self, node: ast.AST) -> ast.AST:
        return _reworded(node, node.symbol.name, []) if node.symbol.type == SymbolType.Function else node


def _reworded(node: ast.AST, name: str, given: list[ast.AST]) -> ast.AST:
    for old, new in words().get((name, len(given)), ()):
        variables = dict(zip(arguments(old), given, strict=True))
        if all(str(part) == str(number) for number, part in variables.items() if isinstance(number, int)):
            return _built(new, variables, node.location)
    return node


def _built(term: Term, variables: Mapping[Term, ast.AST], location: ast.Location) -> ast.AST:
    if isinstance(term, tuple):
        return ast.Function(location, term[0], [_built(part, variables, location) for part in term[1:]], 0)
    if term in variables:
        return variables[term]
    return ast.SymbolicTerm(location, Number(term) if isinstance(term, int) else Function(term))
