"""ASP terms as plain Python values.

A number is an `int`, a constant or quoted string is a `str` (with its quotes), and `f(x, y)` is `("f", x, y)`.
"""

import json
import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, TypeAlias

Term: TypeAlias = int | str | tuple[Any, ...]

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[^(),"]+|[(),]')


@lru_cache(maxsize=1 << 16)
def parse(text: str) -> Term:
    """Read a ground term as clingo prints it."""
    stack: list[list[Any]] = [[]]
    named = False
    for token in _TOKEN.findall(text):
        if token == "(":
            stack.append([stack[-1].pop() if named else ""])
        elif token == ")":
            done = tuple(stack.pop())
            stack[-1].append(done)
        elif token != ",":
            stack[-1].append(int(token) if token.lstrip("-").isdigit() else token)
        named = token not in "(),"
    term: Term = stack[0][0]
    return term


@lru_cache(maxsize=1 << 16)
def show(term: Term) -> str:
    """Write a term as clingo prints it."""
    if isinstance(term, tuple):
        return f"{term[0]}({','.join(map(show, term[1:]))})"
    return str(term)


def functor(term: Term) -> str:
    return str(term[0] if isinstance(term, tuple) else term)


def arguments(term: Term) -> tuple[Any, ...]:
    return term[1:] if isinstance(term, tuple) else ()


def unquote(string: str) -> str:
    return str(json.loads(string))


def walk(term: Term) -> Iterator[Term]:
    """The term and all its parts, outermost first."""
    yield term
    for argument in arguments(term):
        yield from walk(argument)


@lru_cache(maxsize=1 << 16)
def parts(term: Term) -> frozenset[Term]:
    return frozenset(walk(term))


def fits(pattern: Term, term: Term) -> bool:
    """In a pattern, `any` stands for any term."""
    if isinstance(pattern, tuple) and isinstance(term, tuple):
        return len(pattern) == len(term) and all(map(fits, pattern, term))
    return pattern in ("any", term)


def substitute(term: Term, replacements: Mapping[Term, Any]) -> Any:
    if term in replacements:
        return replacements[term]
    if isinstance(term, tuple):
        return (term[0], *(substitute(argument, replacements) for argument in term[1:]))
    return term


@lru_cache(maxsize=1 << 16)
def order(term: Term) -> tuple[Any, ...]:
    """A sort key that orders terms as clingo does."""
    if isinstance(term, int):
        return (0, term)
    if isinstance(term, str):
        return (2 if term.startswith('"') else 1, term)
    return (3, len(term), term[0], *map(order, term[1:]))
