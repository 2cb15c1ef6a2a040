"""Gathering the lines of a file into scenarios, with every mistake found on the way."""

import re
from collections import ChainMap
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from riftlogic.base import limits, resources
from riftlogic.base.errors import Mistake, Problem, Span
from riftlogic.base.spelling import closest, did_you_mean, either, fold, slips
from riftlogic.language import lexer, syntax
from riftlogic.language.builder import Heading
from riftlogic.language.loose import Named, Names
from riftlogic.language.source import Source, problem
from riftlogic.language.syntax import Line, Name, Scenario

_CARD_LINES = ("type", "cost", "might", "tags", "domains", "bonus", "text", "effect")
_BLOCK_LINES = {"card": _CARD_LINES, "erratum": _CARD_LINES, "keyword": ("means", "type")}
_EXAMPLES = {"erratum": "Gust", "keyword": "Spite N"}
_OPENERS = ("scenario", *_BLOCK_LINES)


@dataclass
class CardBlock:
    """The words of each line under `card`, `erratum` or `keyword`, which is its `kind`.

    It is `broken` if one of its lines could not be split into words.
    """

    name: Name
    texts: dict[int, str]  # its lines, by number
    lines: list[list[lexer.Word]] = field(default_factory=list)
    broken: bool = False
    kind: str = "card"


@dataclass
class Document:
    """`broken` scenarios have a line that could not be read. They are checked for further mistakes, but never run."""

    scenarios: list[Scenario] = field(default_factory=list)
    broken: list[Scenario] = field(default_factory=list)
    cards: list[CardBlock] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def parse(source: Source, cards: Mapping[str, Named] | None = None) -> Document:
    """The names of `cards` need no quotes. They go by their folded names."""
    reader = _Reader(source.name, cards or {})
    for number, text in enumerate(source.lines(), 1):
        try:
            reader.read(number, text)
        except Mistake as mistake:
            span = mistake.span if mistake.span.line else Span(number)
            reader.spoil(text)
            reader.document.problems.append(problem(source.name, text, span, mistake.message))
            if len(reader.document.problems) > limits.PROBLEMS_PER_FILE:
                break
    _share_questions(reader.document.scenarios)
    return reader.document


def _share_questions(scenarios: list[Scenario]) -> None:
    """A source belongs to the question above it, or to the only one. Other scenarios with that source answer it too."""
    for scenario in scenarios:
        if len(scenario.questions) == 1 and not scenario.questions[0].sources:
            scenario.questions[0].sources += scenario.sources
    asked = {source: each for scenario in scenarios[::-1] for each in scenario.questions for source in each.sources}
    for scenario in scenarios:
        own = {source for each in scenario.questions for source in each.sources}
        shared = dict.fromkeys(asked[source].text for source in scenario.sources if source in asked.keys() - own)
        stated = [each.text for each in scenario.questions]
        scenario.questions += [syntax.Question(text) for text in shared if text not in stated]


class _Own(NamedTuple):
    name: str


class _Reader:
    def __init__(self, file: str, cards: Mapping[str, Named]) -> None:
        self.document = Document()
        self._cards = ChainMap[str, Named]({}, cards)  # type: ignore[arg-type]
        self._names = Names(self._cards)
        self._file = file
        self._scenario: Scenario | None = None
        self._card: CardBlock | None = None
        self._steps = 0

    def spoil(self, text: str) -> None:
        """A line was unreadable. If it looks like the start of a scenario, what follows belongs to that."""
        first = "".join(text.lower().split()[:1])
        opens_scenario = first.startswith("sc") or slips(first, ["scenario"])
        if first in _BLOCK_LINES and not (first == "keyword" and self._card and '"' not in text):
            self._scenario, self._card = None, CardBlock(Name("", Span(0)), {}, kind=first)
        if self._card and not opens_scenario:
            self._card.broken = True
            return
        if self._scenario is None or opens_scenario:
            self._open("", 0)
        if self.document.scenarios and self.document.scenarios[-1] is self._scenario:
            self.document.broken.append(self.document.scenarios.pop())

    def read(self, number: int, text: str) -> None:
        if self._steps > limits.STEPS and not text.lstrip().lower().startswith(_OPENERS):
            return
        in_a_block = (self._card and not self._begins_a_game(text)) or re.match(r"(?i)\W*(erratum|keyword)\b", text)
        if in_a_block and self._of_a_block(lexer.split(text, number), number, text):
            return
        game = self._scenario.game_name if self._scenario else resources.FIRST_GAME
        statement, words = self._names.read(text, number, game)
        if not words:
            return
        first, last = words[0].span, words[-1].span
        if isinstance(statement, Heading) and statement.word == "card":
            self._open_block(CardBlock(statement.first, {number: text}))
            return
        if isinstance(statement, Heading) and statement.word == "scenario":
            self._open(statement.first.text, number)
        elif self._scenario is None and not self.document.scenarios:
            self._open(re.sub(r"(?i)\.rift(\.txt)?$", "", re.split(r"[\\/]", self._file)[-1]), number)
        scenario = self._scenario
        if scenario is None:
            raise Mistake(first, 'This line must be inside a scenario. Start one with: scenario "Its title"')
        scenario.texts[number] = text
        if isinstance(statement, Heading):
            _head(scenario, statement, first)
            return
        line = Line(number, text, text[first.column - 1 : last.column + last.length - 1], statement)
        if isinstance(statement, syntax.Setup):
            if scenario.script or scenario.cases:
                raise Mistake(first, "Set-up lines come before the first step, expectation or case.")
            scenario.setup.append(line)
            self._names.learn(statement)
            return
        self._steps += 1
        if self._steps == limits.STEPS + 1:
            raise Mistake(first, f"This scenario is over the limit of {limits.STEPS:,} steps and expectations.")
        (scenario.cases[-1].script if scenario.cases else scenario.script).append(line)

    def _begins_a_game(self, text: str) -> bool:
        """Whether a card block is followed by a scenario: one with its own line, or the only one of the file."""
        opening = r"(?i)\s*(scenario\s" + r"|[a-d] .*:|turn [a-d]|battlefield " * (not self.document.scenarios) + ")"
        return bool(re.match(opening, text))

    def _of_a_block(self, words: list[lexer.Word], number: int, text: str) -> bool:
        kind = words[0].text.lower() if words else ""
        if kind in ("erratum", "keyword"):
            if len(words) != 2 or words[1].kind not in ("STRING", "WORD"):
                raise Mistake(words[0].span, f'Give its name in quotes, as in: {kind} "{_EXAMPLES[kind]}"')
            self._open_block(CardBlock(Name(words[1].text, words[1].span), {number: text}, kind=kind))
        elif words and self._card and kind not in _OPENERS:
            _add_to_card(self._card, words, text)
        return kind not in ("scenario", "card")

    def _open_block(self, block: CardBlock) -> None:
        self._scenario, self._card, self._steps = None, block, 0
        self.document.cards.append(block)
        self._cards[fold(block.name.text)] = _Own(block.name.text)

    def _open(self, title: str, number: int) -> None:
        self._scenario = Scenario(self._file, title, number)
        self._card, self._steps, self._names = None, 0, Names(self._cards)
        self.document.scenarios.append(self._scenario)


def _add_to_card(card: CardBlock, words: list[lexer.Word], text: str) -> None:
    heading, *rest = words
    word = {"tag": "tags", "domain": "domains"}.get(heading.text.lower(), heading.text.lower())
    if word not in (known := _BLOCK_LINES[card.kind]):
        near = closest(word, [*known, "scenario"]) if len(word) > 1 else []
        hint = f"Did you mean `{near[0]}`?" if near else 'To start a scenario, write: scenario "Its title"'
        raise Mistake(
            heading.span,
            f"A {'keyword' if card.kind == 'keyword' else 'card'}'s lines start with {either(known)}. {hint}",
        )
    card.texts[heading.span.line] = text
    card.lines.append([heading._replace(text=word), *rest[bool(rest) and rest[0][:2] == ("MARK", ":") :]])


def _check_game(scenario: Scenario, game: Name) -> None:
    if fold(game.text) not in resources.games():
        hint = did_you_mean(game.text, resources.games()) or f" The games are {either(resources.games(), 'and')}."
        raise Mistake(game.span, f'There is no game "{game.text}".{hint}')
    if scenario.setup and fold(game.text) != scenario.game_name:
        raise Mistake(game.span, "The `game` line comes before the set-up, since each game has its own words.")


def _head(scenario: Scenario, heading: Heading, span: Span) -> None:
    if heading.word == "case":
        scenario.cases.append(syntax.Case(heading.first.text, span.line))
    elif heading.word == "source":
        scenario.sources.append(heading.first.text)
        for question in scenario.questions[-1:]:
            question.sources.append(heading.first.text)
    elif heading.word == "question":
        scenario.questions.append(syntax.Question(heading.first.text))
    elif heading.word == "answer":
        if not scenario.questions:
            raise Mistake(span, "An `answer` comes after its `question`.")
        scenario.questions[-1].answer = f"{scenario.questions[-1].answer} {heading.first.text}".strip()
    elif heading.word != "scenario":
        attribute = "oldest_rules" if heading.word == "rules" else heading.word
        if scenario.script or scenario.cases:
            raise Mistake(span, f"`{heading.word}` is a header, and comes before the first step, expectation or case.")
        if getattr(scenario, attribute):
            raise Mistake(span, f"This scenario already has a `{heading.word}` line.")
        if heading.word == "game":
            _check_game(scenario, heading.first)
        setattr(scenario, attribute, heading.first)
        if heading.word == "rules":
            scenario.newest_rules = heading.second
