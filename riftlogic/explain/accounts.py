"""The reasons for one claim in one way. Each is an atom from the solver; this only picks and arranges them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.explain import happenings
from riftlogic.explain.happenings import Happening
from riftlogic.explain.phrases import Voice
from riftlogic.explain.results import Because
from riftlogic.game.ways import Way
from riftlogic.solver.jobs import Job, ask
from riftlogic.solver.query import Query

_OF_A_COST = ("cost_part", "cost_ignored")
_OF_A_TRIGGER = ("triggers", "no_trigger")
_OF_THE_TOTAL = ("costs", "power_waived")


@dataclass(frozen=True)
class Topic:
    """A kind of fact of the view, or what is counted of a player, and the objects or players that it is about."""

    kind: str
    subjects: tuple[Term, ...] = ()


@dataclass
class Accounts:
    voice: Voice
    way: Way

    @cached_property
    def history(self) -> list[Happening]:
        return happenings.of_way(self.way, self.voice)

    def present(self, topic: Topic) -> Job[list[tuple[Term, Term, Because]]]:
        """Why the position is as it is: each remark, with the object that it is about."""
        question = tuple(terms.show(("wondering", topic.kind, each)) for each in topic.subjects or ["game"])
        said: list[Any] = list(map(terms.parse, (yield from ask(Query(self.way.position.facts, question)))))
        place = self.voice.cast.tables.order_of_wordings
        found = []
        for _, subject, remark, rule in (each for each in said if each[0] == "account"):
            facts = [each[2] for each in said if each[:2] == ("behind", remark)]
            found.append((subject, remark, happenings.accounted(self.voice, self.way, remark, rule, facts)))
        return sorted(found, key=lambda row: (place[terms.functor(row[1]), len(terms.arguments(row[1]))], row[2].lines))

    def past(self, topic: Topic, history: Sequence[Happening] | None = None) -> list[Happening]:
        """The events that bear on it, and the setbacks of its subjects and of whatever targeted them."""
        relevance, history = self.voice.cast.tables.relevance, self.history if history is None else history
        players = set(self.voice.cast.players)
        things = set(topic.subjects) - players
        aimed = {thing for each in history if each.kind == "targets" and each.about & things for thing in each.about}

        def bears(each: Happening) -> bool:
            if each.kind in relevance.setbacks and each.about & {*topic.subjects, *aimed}:
                return each.kind != "no_trigger" or terms.arguments(each.term)[0] in topic.subjects
            if relevance.bears_on and (topic.kind, each.kind) not in relevance.bears_on:
                return False
            named = each.about & players
            return (
                bool(each.about & things)
                if things
                else not (topic.subjects and named and named.isdisjoint(topic.subjects))
            )

        found = [each for each in history if bears(each)]
        if any(each.kind in _OF_A_TRIGGER for each in found):
            found = [each for each in found if each.kind != "not_there"]
        return found[-relevance.latest.get(topic.kind, 0) :]

    def has_met_its_event(self, topic: Topic) -> bool:
        return any(each.kind in _OF_A_TRIGGER for each in self.past(topic))

    def setbacks(self) -> list[Happening]:
        return [each for each in self.history if each.kind in self.voice.cast.tables.relevance.setbacks]

    def told(self, some: Collection[Happening]) -> list[Because]:
        return list(dict.fromkeys(each.told(self.voice) for each in self.history if each in some))

    def cost(self, said: Sequence[Happening]) -> tuple[str, list[Because]]:
        """The total of the cost that was worked out in one step, and its parts."""
        said = sorted(said, key=lambda each: "energy" not in terms.arguments(each.term))
        first, *others = [each for each in said if each.kind in _OF_THE_TOTAL]
        more = (
            f" and {' '.join(self.voice.say(part) for part in terms.arguments(each.term)[1:])}"
            if each.kind == first.kind
            else f", {each.told(self.voice).text}"
            for each in others
        )
        steps = self.voice.cast.tables.relevance.cost_steps
        parts = sorted((each for each in said if each.kind in _OF_A_COST), key=lambda each: steps.get(each.rule, 0))
        total = first.told(self.voice).text + "".join(more)
        return total, [replace(each.told(self.voice), lines=()) for each in parts]

    def first_mention(self, subjects: Collection[Term]) -> list[Because]:
        """Where nothing has happened to them: the lines of the set-up that speak of them."""
        moments = [moment for moment in (self.way.past.backwards() if self.way.past else ()) if not moment.scene]
        lines = {each.line for each in moments for fact in each.adds if terms.parts(terms.parse(fact)) & {*subjects}}
        lines = lines - {0} or {min(self.voice.lines, default=0)}
        return [happenings.because(self.voice, "Nothing has changed that since the set-up", "", sorted(lines)[-3:])]
