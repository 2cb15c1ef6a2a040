"""What an assistant can ask for. It runs in a worker process, takes and gives text, and opens no file by name."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import riftlogic
from riftlogic import Problem, Source
from riftlogic.base.spelling import did_you_mean, fold, runs_of_words
from riftlogic.checking.plans import Choice
from riftlogic.cli import reviews, terminal, text
from riftlogic.cli.commands import asking, rule, which
from riftlogic.cli.terminal import Line
from riftlogic.explain import answers
from riftlogic.rulebase import loading
from riftlogic.workbench import library
from riftlogic.workbench.finding import Index

_MOST_FOUND, _MOST_CHARACTERS = 8, 20_000


@dataclass(frozen=True)
class Reply:
    text: str
    is_error: bool = False


@dataclass
class Tools:
    choice: Choice
    cards: tuple[Source, ...]
    timeout: float

    def lookup_card(self, name: str) -> Reply:
        from riftlogic.cardpool.report import reading

        tables = loading.load().tables.with_cards(self.choice.cards_in(None))
        exact = tables.card_named.get(fold(name))
        cards = dict.fromkeys(tables.card_named.values())
        found = [exact] if exact else [card for card in cards if fold(name) in runs_of_words(card.name)]
        if not found:
            return Reply(f'There is no card "{name[:200]}".{did_you_mean(name, (card.name for card in cards))}', True)
        if found[_MOST_FOUND:]:
            return Reply(f"Several cards have this in their names: {'; '.join(card.name for card in found)}.")
        lines: list[Line] = []
        for each in (reading(card, tables) for card in found):
            said = (each.english[0], *(each.as_printed or each.english[1:])) if each.modelled else (each.cause,)
            lines += [f"{each.name} ({each.set}){'' if each.modelled else ' is not modelled'}", *said, ""]
        return _reply([], lines)

    def lookup_rule(self, rule_or_words: str, edition: str | None) -> Reply:
        found = riftlogic.rule(rule_or_words, **self._options(edition))
        return _reply(found.problems, rule.entries(found, verbose=False))

    def search_rulings(self, words: str) -> Reply:
        entries, index = self._library
        lines: list[Line] = []
        for entry in (entries[hit.at] for hit in index.search(words)[:_MOST_FOUND]):
            standing = ", ".join(f"{edition} {word}" for edition, word in entry.standing.items())
            lines += [*entry.text.splitlines(), f"# Under each edition: {standing}", ""]
        return _reply([], lines or ["No ruling has these words."])

    def legal(self, scenario: str, why_not: bool, edition: str | None) -> Reply:
        report = riftlogic.legal(_source(scenario), why=why_not, **self._options(edition))
        return _reply(report.problems, text.legal(report), scenario)

    def answer(self, scenario: str, edition: str | None) -> Reply:
        report = riftlogic.answer(_source(scenario), **self._options(edition))
        return _reply(
            report.problems, (line for test in report.tests for line in (*answers.answer(test), "")), scenario
        )

    def why(self, scenario: str, claim: str, at_line: int | None, edition: str | None) -> Reply:
        report = riftlogic.why(_source(scenario), claim, at=at_line, **self._options(edition))
        return _reply(report.problems, asking.explained(report), scenario)

    def which(
        self, scenario: str, zone: str, condition: str, within: int, edition: str | None, **filters: Any
    ) -> Reply:
        found = riftlogic.which(_source(scenario), zone, condition, within=within, **filters, **self._options(edition))
        return _reply(found.problems, (line for each in found.tests for line in which.shortlist(each, False)), scenario)

    def card(self, card: str, edition: str | None) -> Reply:
        """The name of a printed card is never taken for that of a file."""
        known = loading.load().tables.card_named.get(fold(card))
        if not known and "\n" not in card.strip():
            return Reply(f"{self.lookup_card(card).text}\nGive a card's full name, or a whole `card` block.", True)
        found = riftlogic.review(known or Source("card", card), **self._options(edition))
        return _reply(found.problems, reviews.report(found, with_facts=False, verbose=False), "" if known else card)

    def call(self, tool: str, **arguments: Any) -> Reply:
        try:
            reply: Reply = getattr(self, tool)(**arguments)
        except ValueError as error:
            return Reply(f"{str(error)[:1].upper()}{str(error)[1:]}.", True)
        return reply

    @cached_property
    def _library(self) -> tuple[list[library.Entry], Index]:
        entries = library.entries()
        return entries, Index(entries)

    def _options(self, edition: str | None) -> Any:
        given = {"rules": edition, "cards": self.cards, "changes": self.choice.changes}
        return given | {"timeout": self.timeout, "cache": False}


def _source(scenario: str) -> Source:
    return Source("scenario", scenario)


def _reply(problems: Sequence[Problem], lines: Iterable[Line], judged: str = "") -> Reply:
    said = terminal.plain(list(text.problems(problems))) if problems else terminal.plain(list(lines)).strip()
    if len(said) > _MOST_CHARACTERS:
        said = f"{said[:_MOST_CHARACTERS]}\n... (cut short here; ask something narrower)"
    if judged:
        numbered = (f"{number:>3}  {line}" for number, line in enumerate(_source(judged.rstrip()).lines(), 1))
        heading = "Nothing was judged. Mend this and call again (`guide` has the language):" if problems else "Judged:"
        said += f"\n\n{heading}\n{terminal.plain(list(numbered))[:_MOST_CHARACTERS]}"
    return Reply(said, bool(problems))
