"""What the page can ask for. It runs in a worker process, takes and gives plain data, and opens no file by name."""

from dataclasses import asdict, replace
from functools import cached_property
from typing import Any

import riftlogic
from riftlogic.base.errors import InputError, Problem
from riftlogic.base.spelling import did_you_mean, fold
from riftlogic.cardpool.report import reading
from riftlogic.checking import suite
from riftlogic.checking.plans import Choice
from riftlogic.design import summary
from riftlogic.design.results import Finding, Reviews
from riftlogic.explain import answers
from riftlogic.language import parser
from riftlogic.language.source import Source
from riftlogic.language.syntax import Expectation
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Tables
from riftlogic.workbench import library
from riftlogic.workbench.finding import Index
from riftlogic.workbench.scenes import Scenes, Shot


class Handlers:
    def __init__(self, choice: Choice, cards: tuple[Source, ...], timeout: float) -> None:
        self._choice, self._cards, self._timeout = choice, cards, timeout
        self._scenes = Scenes(choice, timeout)

    # ---- The board

    def scene(self, shot: Shot) -> dict[str, Any]:
        return asdict(self._scenes.show(shot))

    def verdicts(self, shot: Shot) -> dict[str, Any]:
        return {"tests": list(map(asdict, self._scenes.verdicts(shot)))}

    def edit(self, shot: Shot, change: dict[str, Any]) -> dict[str, Any]:
        try:
            return {"text": self._scenes.edited(shot, change)}
        except InputError as error:
            first = error.problems[0]
            is_old = first.source.strip() and first.source in shot.source.lines()
            blamed = f"That would make this line wrong: {first.source.strip()}. " if is_old else ""
            return {"error": blamed + first.message}

    def why(self, shot: Shot, claim: str, thing: str) -> dict[str, Any]:
        report = self._scenes.why(shot, claim, thing)
        if not report.tests or not report.tests[0].why:
            return {"error": _said(report.problems[0]) if report.problems else report.tests[0].message}
        (test,) = report.tests
        return {"why": list(map(asdict, test.why)), "searches": list(map(asdict, test.searches))}

    def answer(self, shot: Shot) -> dict[str, Any]:
        report = self._scenes.answer(shot)
        if not report.tests:
            return {"error": _said(report.problems[0])}
        return {form: answers.as_text(report.tests[0], markdown=form == "markdown") for form in ("text", "markdown")}

    # ---- Cards

    def card(self, name: str, shot: Shot) -> dict[str, Any]:
        """As the scenario has it, which may be as one of its own blocks says."""
        tables = self._scenes.tables(shot) or self._tables
        card = tables.card_named.get(fold(name))
        return {"reading": asdict(reading(card, tables))} if card else {"error": _no_card(name, tables)}

    def erratum(self, name: str) -> dict[str, Any]:
        from riftlogic.workbench import drafts

        card = self._tables.card_named.get(fold(name))
        if card and not card.modelled:
            return {"error": f"{card.name} is not modelled: {card.cause}."}
        return {"draft": drafts.of_printed(card, self._tables)} if card else {"error": _no_card(name, self._tables)}

    def drafts(self, name: str, data: bytes) -> dict[str, Any]:
        from riftlogic.workbench import drafts

        try:
            found, notes = drafts.of_file(name, data, self._tables)
        except InputError as error:
            return {"error": str(error.problems[0])}
        return {"drafts": found, "notes": notes}

    def review(self, text: str, printed: bool, edition: str | None, others: list[str]) -> dict[str, Any]:
        """Of the card blocks in a text, or of the printed card that it names. `others` are the rest of its set."""
        named = loading.load().tables.card_named
        wanted = named.get(fold(text)) if printed else Source("card", text)
        sound = self._sound(others)
        if wanted is None:
            found = Reviews((), (Problem.of_file("card", _no_card(text, loading.load().tables)),))
        else:
            cards, changes = (*self._cards, *sound), self._choice.changes
            found = riftlogic.review(wanted, rules=edition, timeout=self._timeout, cards=cards, changes=changes)
        reviews = [
            {
                "reading": asdict(each.reading),
                "headline": each.headline,
                "edition": each.coverage.edition,
                "windows": asdict(summary.windows(each.windows)),
                "findings": [_finding(finding, each.coverage.edition) for finding in each.findings],
                "coverage": summary.coverage(each, verbose=False),
                "undecided": each.undecided,
            }
            for each in found.cards
        ]
        return {"cards": reviews, "problems": list(map(asdict, found.problems)), "unread": len(others) - len(sound)}

    def _sound(self, blocks: list[str]) -> list[Source]:
        """Those that can be read, in an order in which tokens and keywords come before the cards that name them."""
        sound: list[Source] = []
        cards = list(self._choice.cards)
        for _ in range(2):
            for each in (each for text in blocks if (each := Source("draft", text)) not in sound):
                if not (read := suite.load_cards(each, True, cards)).problems:
                    sound.append(each)
                    cards += read.cards
        return sound

    # ---- Rulings

    def rulings(self) -> dict[str, Any]:
        return {"rulings": list(map(vars, self._entries))}

    def find(self, words: str, only_stale: bool, most: int) -> dict[str, Any]:
        """The scenarios of one question are one ruling, whose place is that of the best of them."""
        entries, groups = self._entries, self._groups
        found: dict[int, tuple[str, ...]] = {}
        for hit in self._index.search(words):
            if not only_stale or any("differs" in entries[at].standing.values() for at in groups[hit.at]):
                found.setdefault(groups[hit.at][0], hit.fields)
        rulings = [
            {"matched": fields, "scenarios": [vars(entries[at]) for at in groups[first]]}
            for first, fields in list(found.items())[:most]
        ]
        return {"rulings": rulings, "found": len(found), "total": len({group[0] for group in groups})}

    @cached_property
    def _tables(self) -> Tables:
        law = loading.law_of(loading.PLAIN.game, self._choice.changes)
        return loading.load(law).tables.with_cards(self._choice.cards_in(None))

    @cached_property
    def _entries(self) -> list[library.Entry]:
        own = dict.fromkeys(self._tables.edition_names, "not run")
        return [
            replace(each, standing=own | each.standing) if each.standing.keys() <= own.keys() else each
            for each in library.entries()
        ]

    @cached_property
    def _groups(self) -> list[list[int]]:
        """For each entry, all those of its ruling."""
        groups: dict[tuple[str, str], list[int]] = {}
        keys = [(each.file, each.questions[0][0] if each.questions else each.title) for each in self._entries]
        for at, key in enumerate(keys):
            groups.setdefault(key, []).append(at)
        return [groups[key] for key in keys]

    @cached_property
    def _index(self) -> Index:
        return Index(self._entries)


def _said(problem: Problem) -> str:
    return f"Line {problem.line}: " * (problem.file == "scenario" and problem.line > 0) + problem.message


def _no_card(name: str, tables: Tables) -> str:
    return f'There is no card "{name}".{did_you_mean(name, (card.name for card in tables.card_named.values()))}'


def _finding(finding: Finding, edition: str) -> dict[str, Any]:
    """With where its witness opens: under the review's edition unless it names its own, and at its last expectation."""
    scenarios = parser.parse(Source("witness", finding.witness), loading.load().tables.card_named).scenarios
    script = (
        [*scenarios[0].script, *(line for case in scenarios[0].cases[:1] for line in case.script)] if scenarios else []
    )
    is_claim = [isinstance(line.statement, Expectation) for line in script]
    last = max((at for at, each in enumerate(is_claim) if each), default=len(script))
    opens = {
        "edition": "" if scenarios[1:] and scenarios[0].oldest_rules else edition,
        "steps": is_claim[:last].count(False),
    }
    return asdict(finding) | {"severity": finding.severity, "opens": opens}
