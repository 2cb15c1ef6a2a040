"""All that the rules said along one way: the events of a trace, and the asides on what did not happen."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.explain.phrases import Voice
from riftlogic.explain.results import Because
from riftlogic.game.position import Position
from riftlogic.game.ways import Moment, Way

_AT_WORK, _ITS_CAUSE, _IN_FULL = "at_work", "its_cause", "in_full"


@dataclass(frozen=True, eq=False)
class Happening:
    """`about` has the objects and players that it names, and the sources of the items.

    `in_full` is a remark that says the same and why, with its rule. An aside is a remark that no trace has.
    """

    line: int
    term: Term
    rule: str
    about: frozenset[Term]
    moment: Moment
    is_aside: bool = False
    in_full: tuple[Term, str] | None = None

    @property
    def kind(self) -> str:
        return terms.functor(self.term)

    @property
    def kinds(self) -> set[str]:
        return {self.kind, *(terms.functor(remark) for remark in (self.in_full or ())[:1])}

    @property
    def changes_a_cost(self) -> bool:
        return self.kind == "cost_part" and self.rule != "base_cost"

    def told(self, voice: Voice) -> Because:
        earlier = _lines(self.moment, (fact for remark, fact in self.moment.behind if remark == self.term))
        term, rule = self.in_full or (self.term, self.rule)
        return because(voice, voice.say(term, *self.moment.scene), rule, {*earlier, self.line})


def of_way(way: Way, voice: Voice) -> list[Happening]:
    moments = [moment for moment in way.past.backwards() if moment.scene][::-1] if way.past else []
    return [each for moment in moments for each in of_moment(moment, voice)]


def of_moment(moment: Moment, voice: Voice) -> Iterator[Happening]:
    """Its events in the order of their wordings, between the asides that lead to them and the others."""
    place = voice.cast.tables.order_of_wordings

    def rank(said: tuple[Term, str]) -> int:
        return place.get((terms.functor(said[0]), len(terms.arguments(said[0]))), 0)

    in_full = {
        terms.arguments(term)[0]: (terms.arguments(term)[1], rule)
        for term, rule in moment.asides
        if terms.functor(term) == _IN_FULL
    }
    leading = [each for each in moment.asides if terms.functor(each[0]) in voice.cast.tables.relevance.leading]
    following = [each for each in moment.asides if each not in leading]
    for said, is_aside in ((leading, True), (moment.told, False), (following, True)):
        for term, rule in sorted(said, key=rank):
            if terms.functor(term) not in (_AT_WORK, _IN_FULL):
                about = _named(term, moment.scene, voice)
                yield Happening(moment.line, term, rule, about, moment, is_aside, in_full.get(term))


def because(voice: Voice, text: str, rule: str, lines: Iterable[int] = ()) -> Because:
    reason = voice.reason(rule)
    return Because(text, reason.name, reason.rule if rule else "", reason.text, tuple(sorted(set(lines) - {0})))


def accounted(voice: Voice, way: Way, remark: Term, rule: str, facts: Iterable[Term]) -> Because:
    """A remark on the present position, with the line since which the facts behind it are so."""
    moments = [moment for fact in facts if (moment := _making(way.past, fact))]
    causes = (
        terms.arguments(term)[0] for each in moments for term, _ in each.asides if terms.functor(term) == _AT_WORK
    )
    said = terms.substitute(remark, {_ITS_CAUSE: next(causes, _ITS_CAUSE)})
    latest = sorted(moment.line for moment in moments)[-1:]
    return replace(because(voice, voice.say(said, way.position), rule, latest), since=True)


def _making(past: Moment | None, fact: Term) -> Moment | None:
    text = terms.show(fact)
    making = (each for each in (past.backwards() if past else ()) if text in each.adds)
    return next(making, None)


def _lines(moment: Moment, facts: Iterable[Term]) -> set[int]:
    return {made.line for fact in facts if (made := _making(moment.before, fact))}


def _named(term: Term, scene: tuple[Position, ...], voice: Voice) -> frozenset[Term]:
    parts = terms.parts(term)
    sources = (each.items[part][1] for each in scene for part in parts if part in each.items)
    things = (part for part in parts if part in voice.cast.players or any(part in each.objects for each in scene))
    return frozenset((*things, *sources))
