"""What every kind of probe needs: the card, its stages, and a record of what could not be tried."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.design import playthroughs
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.results import Finding
from riftlogic.design.stages import Part, Stage, Stagehand
from riftlogic.design.survey import Survey
from riftlogic.game.engine import Endless
from riftlogic.game.walking import Unsure
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.solver.jobs import Job, OutOfTime, together

T = TypeVar("T")


@dataclass(frozen=True)
class Observation:
    """One pair that shows something. Those with one `cause` become one finding."""

    cause: str
    other: Card | None
    witness: str


@dataclass
class Probing:
    """`cut_short` is what a stated bound or an open question stopped. `undecided` leaves the card with no verdict."""

    card: Card
    tables: Tables
    edition: str
    survey: Survey
    law: Law
    unprobed: dict[str, None] = field(default_factory=dict)
    cut_short: dict[str, None] = field(default_factory=dict)
    undecided: dict[str, None] = field(default_factory=dict)
    limited: set[str] = field(default_factory=set)  # those of `cut_short` that are down to a limit
    candidates: set[str] = field(default_factory=set)
    beside: tuple[Card, ...] = ()  # the cards that it was asked to be tried with, all together
    untried: dict[str, None] = field(default_factory=dict)  # candidate loops that were not played out, by their cards
    _solos: dict[Term, list[tuple[Term, Stage, Part]]] = field(default_factory=dict)

    @property
    def stagehand(self) -> Stagehand:
        return Stagehand(self.survey, self.tables)

    def pairs(self, kind: str, only_beside: bool = False) -> list[tuple[Term, Card, Term, Term]]:
        """The candidates of one kind: this card's ability, the other card and its ability, and what they share."""
        found = [
            (mine, self.tables.cards[other], theirs, about)
            for mine, other, theirs, about in self.survey.rows("pair", kind)
            if not only_beside or self.tables.cards[other] in self.beside
        ]
        self.candidates |= {other.id for _, other, _, _ in found if other != self.card}
        return found

    def triggers(self) -> list[Term]:
        """This card's triggered abilities."""
        return [
            ability for ability, _ in self.survey.rows("way_in", self.card.id) if self.survey.rows("fires_on", ability)
        ]

    def played(self, stage: Stage, *parts: Part, narrating: bool = False) -> Job[Playthrough | None]:
        return playthroughs.played(self.stagehand.placed(stage, *parts), self.tables, self.edition, narrating=narrating)

    def triggered(self, stage: Stage, *parts: Part) -> Job[Playthrough | None]:
        """The first pause at which the first part's ability is on the chain."""
        here = yield from self.played(stage, *parts)
        return (yield from here.until(lambda each: parts[0].ability in each.on_chain())) if here else None

    def rehearse(self) -> Job[None]:
        """Find the stages, and the seats in them, in which each of the card's triggers goes on the chain."""

        def works(stage: Stage, part: Part) -> Job[bool]:
            here = yield from self.played(stage, part)
            here = (yield from here.until(lambda each: has_fired(each, part.ability))) if here else None
            return here is not None

        ways = [
            (event, stage, part)
            for ability in self.triggers()
            for event, watched in self.survey.rows("fires_on", ability)
            for stage, part in self.stagehand.ways(self.card, ability, event, watched)
        ]
        found = yield from together(self.guarded(works(stage, part), None) for _, stage, part in ways)
        for way, worked in zip(ways, found, strict=True):
            if worked:
                self._solos.setdefault(way[2].ability, []).append(way)

    def solos(self, ability: Term, event: Term | None = None) -> list[tuple[Stage, Part]]:
        return [(stage, part) for each, stage, part in self._solos.get(ability, ()) if event in (None, each)]

    def unstaged(self) -> None:
        """Put on record that no stage set off a trigger of this card."""
        self.cut_short["By itself: no stage set off one of its triggers."] = None

    def guarded(self, job: Job[T], other: Card | None) -> Job[T | None]:
        """A probe in which the rules give no verdict is put on record, and counts as showing nothing."""
        try:
            return (yield from job)
        except OutOfTime:
            raise
        except NoVerdict as cause:
            why = "the rules give no verdict" if isinstance(cause, Unsure) else str(cause)
            if other or not isinstance(cause, Endless):
                said = f"{f'With {other.name}' if other and other != self.card else 'By itself'}: {why}."
                self.cut_short[said] = None
                self.limited.update([] if isinstance(cause, Unsure) else [said])
            return None

    def first(self, probes: Iterable[Job[T | None]], other: Card | None) -> Job[T | None]:
        """The result of the first of some probes that has one."""
        for probe in probes:
            if (found := (yield from self.guarded(probe, other))) is not None:
                return found
        return None

    def findings(self, kind: str, observations: Iterable[Observation | None]) -> Job[list[Finding]]:
        """One for each cause, the commonest first, with a witness that has been seen to pass."""
        groups: dict[str, list[Observation]] = {}
        for observation in filter(None, observations):
            groups.setdefault(observation.cause, []).append(observation)
        ranked = sorted(groups.values(), key=len, reverse=True)
        return list(filter(None, (yield from together(self._finding(kind, group) for group in ranked))))

    def _finding(self, kind: str, group: Sequence[Observation]) -> Job[Finding | None]:
        ranked = sorted(group, key=lambda each: (each.other not in self.beside, each.witness.count("\n")))
        for observation in ranked[:4]:
            if (yield from playthroughs.passes(observation.witness, self.tables, self.edition)):
                others = (each.other.name for each in [observation, *group] if each.other and each.other != self.card)
                return Finding(kind, observation.cause, observation.witness, tuple(dict.fromkeys(others)))
        self.cut_short[f"Something of the kind {kind} was seen, but could not be written as a passing scenario."] = None
        return None


def has_fired(playthrough: Playthrough, ability: Term) -> bool:
    """Whether an ability has been put on the chain in this game."""
    mark = f",{terms.show(ability)},"
    moments = playthrough.way.past.backwards() if playthrough.way.past else ()
    return any(fact.startswith("item(") and mark in fact for moment in moments for fact in moment.adds)


def expecting(claims: Iterable[str]) -> list[str]:
    return [f"expect {claim}" for claim in sorted(claims)]
