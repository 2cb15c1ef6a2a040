"""Card text in, card facts out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from riftlogic.base.terms import Term


@dataclass(frozen=True)
class Lexicon:
    tags: frozenset[str]
    tokens: Mapping[str, str]


class Unread(Exception):
    def __init__(self, message: str, part: Literal["text", "effect"], start: int, end: int) -> None:
        super().__init__(message)
        self.message, self.part, self.start, self.end = message, part, start, end


def read_text(card: str, name: str, types: Sequence[str], text: str, effect: str, words: Lexicon) -> list[Term]:
    if text.strip():
        raise Unread("I can't read this.", "text", 0, len(text))
    if effect.strip():
        raise Unread("I can't read this.", "effect", 0, len(effect))
    return []
