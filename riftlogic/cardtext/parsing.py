"""Every way in which the grammar can read a sentence."""

import re
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby, islice, pairwise, product
from typing import Any

from lark import Lark, Token, Tree
from lark.exceptions import UnexpectedInput, UnexpectedToken
from lark.grammar import Rule, Symbol
from lark.lexer import Lexer
from lark.parsers import earley

from riftlogic.base.resources import GRAMMAR
from riftlogic.cardtext.words import Unread, Word

MOST_READINGS = 48
LONGEST_SENTENCE = 70
_STRING = re.compile(r'"([^"\n]+)"')


@dataclass(frozen=True)
class Node:
    """One use of a rule of the grammar."""

    rule: str
    parts: "tuple[Node | Word, ...]"

    @property
    def nodes(self) -> "list[Node]":
        return [part for part in self.parts if isinstance(part, Node)]

    @property
    def words(self) -> list[Word]:
        return [word for part in self.parts for word in (part.words if isinstance(part, Node) else [part])]

    @property
    def said(self) -> str:
        """The rule's own words, without those of the rules inside it."""
        return " ".join(part.kind for part in self.parts if isinstance(part, Word))

    def has(self, *phrases: str) -> bool:
        return any(f" {phrase} " in f" {self.said} " for phrase in phrases)

    def all(self, *rules: str) -> "list[Node]":
        return [node for node in self.nodes if node.rule in rules]

    def find(self, *rules: str) -> "Node | None":
        return next(iter(self.all(*rules)), None)

    def but(self, *rules: str) -> "list[Node]":
        return [node for node in self.nodes if node.rule not in rules]

    def values(self, *kinds: str) -> list[str]:
        return [part.value for part in self.parts if isinstance(part, Word) and part.kind in kinds]

    def number(self, default: int = 1) -> int:
        """The number that the rule itself mentions."""
        if inner := self.find("number", "ordinal", "printed"):
            return inner.number()
        return int(next(iter(self.values("NUMBER", "SIGNED", "ORDINAL", "ENERGY")), default))

    def unread(self, why: str) -> Unread:
        return refusal(self.words, why)


def refusal(words: Sequence[Word], why: str) -> Unread:
    text, end = "", words[0].start
    for word in words:
        if word.start >= end:
            text += " " * (word.start > end and word.printed not in ",.:") + word.printed
            end = word.end
    return Unread(f'I can\'t read "{text}": {why}', words[0].part, words[0].start, words[-1].end)


class _Words(Lexer):
    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, kinds: Any) -> Iterator[Token]:  # type: ignore[override]
        for index, kind in enumerate(kinds):
            yield Token(_terminal(kind), str(index))


@dataclass(frozen=True)
class _Sentence:
    """Words as Lark's Earley parser takes them."""

    kinds: Sequence[str]

    def lex(self, expected: Any) -> Iterator[Token]:
        return _Words(None).lex(self.kinds)


@cache
def _source() -> str:
    return re.sub(r"(?m)^//.*", "", (GRAMMAR / "card_text.lark").read_text(encoding="utf-8"))


@cache
def _terminals() -> dict[str, str]:
    words = sorted({word for phrase in _STRING.findall(_source()) for word in phrase.split()})
    return {word: f"W{index}" for index, word in enumerate(words)}


def _terminal(kind: str) -> str:
    return _terminals().get(kind, kind if kind.isupper() else "UNKNOWN")


def known_words() -> Collection[str]:
    return _terminals()


@cache
def _parser() -> Lark:
    names = _terminals()
    grammar = _STRING.sub(lambda found: f"({' '.join(names[word] for word in found[1].split())})", _source())
    grammar += f"\n%declare {' '.join(names.values())}\n"
    return Lark(grammar, start="sentence", lexer=_Words, ambiguity="explicit", maybe_placeholders=False)


@cache
def _needs() -> list[tuple[Rule, set[tuple[str, ...]], set[Symbol]]]:
    """Each rule with the words and pairs of words that it spells out, and the rules that it uses."""
    found = []
    for rule in _parser().rules:
        runs = [[each.name for each in run] for is_word, run in groupby(rule.expansion, lambda s: s.is_term) if is_word]
        found.append(
            (
                rule,
                {each for run in runs for each in _singles_and_pairs(run)},
                {s for s in rule.expansion if not s.is_term},
            )
        )
    return found


def _singles_and_pairs(names: Sequence[str]) -> set[tuple[str, ...]]:
    return {*zip(names), *pairwise(names)}


def _narrowed(kinds: Sequence[str]) -> earley.Parser:
    """A parser with only the rules that these words could match, which is many times faster."""
    present = _singles_and_pairs([_terminal(kind) for kind in kinds])
    waiting = [(rule, uses) for rule, words, uses in _needs() if words <= present]
    matched: set[Symbol] = set()
    while more := {rule.origin for rule, uses in waiting if uses <= matched} - matched:
        matched |= more
    usable = {id(rule) for rule, uses in waiting if uses <= matched}
    parser: earley.Parser = copy(_parser().parser.parser)
    parser.predictions = {
        name: [rule for rule in rules if id(rule) in usable] for name, rules in parser.predictions.items()
    }
    return parser


@lru_cache(maxsize=1 << 12)
def _forest(kinds: tuple[str, ...]) -> Tree[Token]:
    try:
        return _narrowed(kinds).parse(_Sentence(kinds), "sentence")  # type: ignore[no-any-return, no-untyped-call]
    except UnexpectedInput:
        return _parser().parse(kinds)  # which fails where the sentence stops making sense


def _trees(tree: Tree[Token] | Token, words: Sequence[Word]) -> list[Any]:
    if isinstance(tree, Token):
        return [words[int(tree)]]
    choices = [_trees(child, words) for child in tree.children]
    if tree.data == "_ambig":
        return list(dict.fromkeys(found for choice in choices for found in choice))
    return [Node(str(tree.data), parts) for parts in islice(product(*choices), MOST_READINGS + 1)]


def parse(words: Sequence[Word]) -> list[Node]:
    if len(words) > LONGEST_SENTENCE:
        raise Unread("This sentence is too long to read. Split it.", words[0].part, words[0].start, words[-1].end)
    try:
        trees = _trees(_forest(tuple(word.kind for word in words)), words)
    except UnexpectedInput as error:
        at = int(error.token) if isinstance(error, UnexpectedToken) else len(words)
        if at == len(words):
            raise refusal(words, "the sentence stops short.") from None
        raise refusal(words[at : at + 6], "no wording that I know goes on like this.") from None
    if len(trees) > MOST_READINGS:
        raise refusal(words, "it can be read in too many ways. Split it into shorter sentences.")
    return trees
