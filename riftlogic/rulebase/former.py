"""Reading a saved proposal or theorem in today's words, by the table rules/riftbound/tables/former.lp."""

import re
from collections.abc import Mapping
from functools import cache

from clingo import Function, Number, SymbolType, ast

from riftlogic.base import resources, terms
from riftlogic.base.terms import Term, arguments, functor

_TABLE = resources.RULES / resources.FIRST_GAME / "tables" / "former.lp"


@cache
def words() -> dict[tuple[str, int], tuple[Term, Term]]:
    """Each former word by its name and arity, as it was said and as it is said now. Capitals are variables."""
    rows = re.findall(r'^formerly\("(.+)", "(.+)"\)', _TABLE.read_text(encoding="utf-8"), re.MULTILINE)
    pairs = [(terms.parse(old.replace(" ", "")), terms.parse(new.replace(" ", ""))) for old, new in rows]
    return {(functor(old), len(arguments(old))): (old, new) for old, new in pairs}


def in_todays_words(statement: ast.AST) -> ast.AST:
    return _Rewording()(statement)


class _Rewording(ast.Transformer):
    def visit_Function(self, node: ast.AST) -> ast.AST:
        node = node.update(**self.visit_children(node))
        return _reworded(node, node.name, list(node.arguments))

    def visit_SymbolicTerm(self, node: ast.AST) -> ast.AST:
        return _reworded(node, node.symbol.name, []) if node.symbol.type == SymbolType.Function else node


def _reworded(node: ast.AST, name: str, given: list[ast.AST]) -> ast.AST:
    if (name, len(given)) not in words():
        return node
    old, new = words()[name, len(given)]
    return _built(new, dict(zip(arguments(old), given, strict=True)), node.location)


def _built(term: Term, variables: Mapping[Term, ast.AST], location: ast.Location) -> ast.AST:
    if isinstance(term, tuple):
        return ast.Function(location, term[0], [_built(part, variables, location) for part in term[1:]], 0)
    if term in variables:
        return variables[term]
    return ast.SymbolicTerm(location, Number(term) if isinstance(term, int) else Function(term))
