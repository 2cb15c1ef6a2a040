"""The Lark parser of one game's lines, and feeding words to it."""

import io
from collections.abc import Sequence
from functools import cache
from typing import Any

import lark
from lark import Lark, Token
from lark.exceptions import UnexpectedToken

from riftlogic.base import cache as disk
from riftlogic.base import resources
from riftlogic.language.lexer import Word


@cache
def of(game: str) -> "Grammar":
    files = resources.GRAMMAR / "scenario.lark", resources.GRAMMAR / "games" / f"{game}.lark"
    text = "\n".join(file.read_text(encoding="utf-8") for file in files)

    def build() -> bytes:
        saved = io.BytesIO()
        Lark(text, parser="lalr", lexer="basic").save(saved)
        return saved.getvalue()

    return Grammar(Lark.load(io.BytesIO(disk.compiled(disk.key("grammar", text, lark.__version__), build))))


class Grammar:
    """`terminals` has the grammar's own words and marks, with their names there."""

    def __init__(self, parser: Lark) -> None:
        self.parser = parser
        self.terminals = {terminal.pattern.value: terminal.name for terminal in parser.terminals}

    def feed(self, words: Sequence[Word], as_names: frozenset[int], stop: int) -> tuple[Any, int, list[int]]:
        """Feed up to `stop` tokens, the end of the line being the last.

        Returns the tree (or the parser, if unfinished), how many were accepted, and the keywords that might be names.
        """
        interactive: Any = self.parser.parse_interactive("")
        doubtful = []
        for index, word in enumerate(words[:stop]):
            kind = word.kind
            keyword = self.terminals.get(word.text.lower()) if kind in ("WORD", "MARK") else None
            if keyword and index not in as_names and (kind == "MARK" or keyword in interactive.choices()):
                if kind == "WORD" and "WORD" in interactive.choices():
                    doubtful.append(index)
                kind = keyword
            line, column = word.span.line, word.span.column
            try:
                interactive.feed_token(Token(kind, word.text, 0, line, column, line, column + word.span.length))
            except UnexpectedToken:
                return interactive, index, doubtful
        if stop <= len(words):
            return interactive, stop, doubtful
        try:
            return interactive.feed_token(Token("$END", "")), stop, doubtful
        except UnexpectedToken:
            return interactive, len(words), doubtful

    def reach(self, words: Sequence[Word], as_names: frozenset[int] = frozenset()) -> int:
        """How many tokens are accepted, which is more than there are words if the line is whole."""
        return self.feed(words, as_names, len(words) + 1)[1]

    def accepted(self, words: Sequence[Word], as_names: frozenset[int], at: int) -> tuple[set[str], list[str]]:
        """The kinds of token that could stand at some point in a line, and the keywords among them."""
        kinds: set[str] = self.feed(words, as_names, at)[0].accepts()
        return kinds, sorted(text for text, name in self.terminals.items() if name in kinds)
