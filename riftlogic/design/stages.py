"""The small games of rules/riftbound/design/, and putting cards into them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.design.survey import FOLDER, Survey
from riftlogic.language import parser, source
from riftlogic.language.lines import written
from riftlogic.language.syntax import Case
from riftlogic.rulebase.tables import Card, Tables

SUBJECT, PARTNER = "Subject", "Partner"
_HOME = {"A": "Left", "B": "Right"}


@dataclass(frozen=True)
class Stage:
    """`preface` is played before the script, each of its steps to the end of its chain."""

    title: str
    setup: tuple[str, ...]
    script: tuple[str, ...]
    preface: tuple[str, ...] = ()

    def stages(self, event: Term) -> bool:
        named = self.title.partition(": ")[0].split(", ")
        return terms.show(event) in named or terms.functor(event) in named

    def has(self, role: str) -> bool:
        return any(_entry(role).search(line) for line in self.setup)

    def cast(self, role: str, card: Card, state: Sequence[str] = ()) -> "Stage":
        """With a card in the place of the stand-in for a role."""

        def entry(found: re.Match[str]) -> str:
            return " ".join([f"{written(card.name)} as {role}", *(each for each in state if each not in found.string)])

        return replace(self, setup=tuple(_entry(role).sub(entry, line) for line in self.setup))

    def adding(self, *lines: str) -> "Stage":
        return replace(self, setup=(*self.setup, *(line for line in dict.fromkeys(lines) if line not in self.setup)))

    @property
    def turn(self) -> str:
        return "B" if "turn B" in self.setup else "A"


@cache
def load(name: str) -> list[Stage]:
    return [
        Stage(
            case.title,
            tuple(line.code for line in scenario.setup),
            tuple(line.code for line in [*scenario.script, *case.script]),
        )
        for scenario in parser.parse(source.read(FOLDER / f"{name}.rift")).scenarios
        for case in scenario.cases or [Case(scenario.title, scenario.line)]
    ]


def _entry(role: str) -> re.Pattern[str]:
    return re.compile(rf'unit {role} \d+(?: with \w+(?: \d+)?)?|"[^"]*" as {role}')


@dataclass(frozen=True)
class Part:
    """One ability of one card, to be brought to bear for a player. With a `role`, the card takes that place."""

    card: Card
    ability: Term
    player: str = "A"
    role: str | None = None


@dataclass(frozen=True)
class Stagehand:
    survey: Survey
    tables: Tables

    def types(self, card: Card) -> set[Term]:
        return {fact[2] for fact in self.tables.facts(card.id) if isinstance(fact, tuple) and fact[0] == "type"}

    def way_in(self, part: Part) -> str:
        return str(next(iter(self.survey.values("way_in", part.card.id, part.ability)), "stands"))

    def ways(
        self, card: Card, ability: Term, event: Term, watched: Term, file: str = "events"
    ) -> Iterator[tuple[Stage, Part]]:
        """Each stage of an event, with each seat from which an ability could see it."""
        for stage in load(file):
            if stage.stages(event) and not stage.has(PARTNER):
                seats = (
                    [Part(card, ability, role=SUBJECT)]
                    if watched == "me"
                    else [Part(card, ability, each) for each in "AB"]
                )
                yield from ((stage, part) for part in seats if part.role is None or stage.has(SUBJECT))

    def placed(self, stage: Stage, *parts: Part) -> Stage:
        for part in parts:
            if part.role != SUBJECT and not any(each.role == SUBJECT for each in parts):
                for subject in self.survey.values("subject_for", part.card.id):
                    stage = stage.cast(SUBJECT, self.tables.cards[subject])
            stage = self._placed(stage, part)
        return stage

    def lines(self, card: Card, player: str, state: Sequence[str] = ()) -> list[str]:
        """The set-up lines that put a card into play."""
        name, types = " ".join([written(card.name), *state]), self.types(card)
        if "battlefield" in types:
            return [f"battlefield {place}: {written(card.name)}" for place in _HOME.values()]
        zone = "legend" if "legend" in types else f"at {_HOME[player]}" if "unit" in types else "base"
        return [f"{player} {zone}: {name}"]

    def _placed(self, stage: Stage, part: Part) -> Stage:
        card, player, how = part.card, part.player, self.way_in(part)
        name, state = written(card.name), self.survey.values("state", card.id)
        other = "B" if player == "A" else "A"
        props = (terms.unquote(each) for each in self.survey.values("prop", card.id))
        stage = stage.adding(*(f"{player if line[0] == 'P' else other}{line[1:]}" for line in props))
        extra = " with extra" if self.survey.rows("pays_extra", card.id) else ""
        if how == "worn":
            host = part.role or (SUBJECT if player == "A" and stage.has(SUBJECT) else "Guard")
            where = next((line.partition(":")[0] for line in stage.setup if f" {host}" in line), f"{player} base")
            return stage.adding(f"{where}: {name} attached to {host}")
        if how == "cast" and (not part.role or "spell" in self.types(card)):
            return replace(
                stage.adding(f"{player} hand: {name}"), preface=(*stage.preface, f"{player} plays {name}{extra}")
            )
        if part.role:
            script = (line + extra * line.startswith(f"A plays {part.role}") for line in stage.script)
            in_play = not any(
                " hand: " in line or " trash: " in line for line in stage.setup if _entry(part.role).search(line)
            )
            return replace(stage.cast(part.role, card, state if in_play else ()), script=tuple(script))
        if how == "in_trash":
            return stage.adding(f"{player} trash: {name}")
        lines = self.lines(card, player, state)
        if any(line.startswith(f"{other} at {_HOME[player]}") for line in stage.setup):
            lines = [line.replace(f"at {_HOME[player]}", "base") for line in lines]
        preface = (f"{player} activates {name}",) if how == "activated" else ()
        return replace(stage.adding(*lines), preface=stage.preface + preface)
