"""Ruling cards out without playing them, by what rules/riftbound/search/newcomers.lp says of the game without them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.game.drafts import Tree
from riftlogic.game.position import Position
from riftlogic.game.stated import StatedChoices
from riftlogic.game.walking import Labels, walk
from riftlogic.rulebase.tables import Card
from riftlogic.solver import definitions
from riftlogic.solver.jobs import Job, OutOfTime, ask, through, together
from riftlogic.solver.query import Query, Reply

T = TypeVar("T")

# The object that the card is while the rules judge it, where its own name does not matter.
_NEWCOMER = "newcomer"
_EYED, _LOOKED_INTO = "eyed(", "eyed(looked_into)"
_MOST_PAUSES = 20_000
_PAUSES_AT_ONCE = 64


@dataclass
class Watch:
    """Listens to the game without the card: whether anything looks into the zone, and where its owner may act."""

    player: str
    zone: str
    counted: Sequence[tuple[str, str]]
    looked_into: bool = False
    lines_were_left: bool = False
    windows: dict[str, frozenset[str]] = field(default_factory=dict)  # one pause of each
    pauses: dict[frozenset[str], None] = field(default_factory=dict)  # all of them, unless there are too many

    def over(self, job: Job[T]) -> Job[T]:
        """The job's result. Each of its questions goes to the rules with one more."""
        more = (f"eyeing({self.player},{self.zone})", *(terms.show(("counts_cards", *each)) for each in self.counted))

        def asking(queries: list[Query]) -> Job[list[Reply]]:
            asked = queries if self.looked_into else [Query(each.facts, each.question + more) for each in queries]
            return list(map(self._heard, queries, (yield asked)))

        return through(job, asking)

    def _heard(self, query: Query, reply: Reply) -> Reply:
        for atom in reply:
            if atom == _LOOKED_INTO:
                self.looked_into = True
            elif atom.startswith(_EYED):
                self.windows.setdefault(atom, query.facts)
                if len(self.pauses) <= _MOST_PAUSES:
                    self.pauses[query.facts] = None
            elif atom.startswith("beyond_reach("):
                self.lines_were_left = True
        return tuple(atom for atom in reply if not atom.startswith(_EYED))


@dataclass(frozen=True)
class Standing:
    """What the windows show of one card: the rules that keep it out of the zone or of play, and what is left to try."""

    out_of_place: frozenset[str] = frozenset()
    acts_unplayed: bool = False
    kept_out: frozenset[str] = frozenset()
    worth_trying: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Sieve:
    """The game without the card. `pauses` is None if there were too many to keep."""

    start: frozenset[str]
    pauses: tuple[frozenset[str], ...] | None
    lines_were_left: bool

    def is_enough(self, standing: Standing) -> bool:
        """Whether the windows alone rule a card out. A card might have brought back the lines that were left."""
        return not (standing.acts_unplayed or standing.worth_trying or self.lines_were_left)

    def refusals(self, standing: Standing, start: Position, labels: Labels) -> Job[frozenset[str]]:
        """The rules that refuse every use of the card that this set-up adds. With none, it must be played."""
        brought = start.facts - self.start
        things = list(Position(brought).objects)
        if standing.acts_unplayed or self.pauses is None or len(things) != 1 or not self.start <= start.facts:
            return frozenset()
        question = [*(f"brings({fact})" for fact in sorted(brought)), *["lines_were_left"] * self.lines_were_left]
        if (yield from ask(Query(start.facts, tuple(question)))):
            return frozenset()
        roots = [terms.substitute(root, {_NEWCOMER: things[0]}) for root in standing.worth_trying]
        grounds = {standing.kept_out} - {frozenset()}
        done = 0
        while roots and done < len(self.pauses):
            some = self.pauses[done : done + min(done + 1, _PAUSES_AT_ONCE)]
            for found in (yield from together(_grounds(Position(each | brought), roots, labels) for each in some)):
                if found is None:
                    return frozenset()
                grounds |= found
            done += len(some)
        return _fewest(grounds)


def sieve(watch: Watch, start: Position) -> Sieve:
    return Sieve(start.facts, tuple(watch.pauses) if len(watch.pauses) <= _MOST_PAUSES else None, watch.lines_were_left)


def standings(watch: Watch, start: Position, cards: Sequence[Card], own: Iterable[Card]) -> Job[dict[str, Standing]]:
    """By card id. The cards stand in the zone all together, since timing asks nothing of the others."""
    things: dict[Term, Card] = {(_NEWCOMER, at): card for at, card in enumerate(cards)}
    facts = {definitions.define(card.id, card.facts) for card in own}
    for thing, card in things.items():
        stated = ("object", thing, card.id, watch.player), ("in", thing, watch.zone), (_NEWCOMER, thing)
        facts.update(map(terms.show, stated))
    queries = [Query(pause | facts, ("sorting_out", "listing(0)")) for pause in watch.windows.values()]
    idle = "sorting_out", "never_to_act", *["lines_were_left"] * watch.lines_were_left
    said: dict[tuple[str, Term], set[Any]] = defaultdict(set)
    for reply in (yield queries or [Query(start.facts | facts, idle)]):
        for atom in reply:
            subject, *rest = terms.arguments(term := terms.parse(atom))
            said[terms.functor(term), subject].add(terms.substitute(rest[0], {subject: _NEWCOMER}) if rest else True)
    return {
        card.id: Standing(
            frozenset(said["out_of_place", thing]),
            bool(said["acts_unplayed", thing]),
            frozenset(said["kept_out", thing]),
            tuple(sorted(said["worth_trying", thing], key=terms.order)),
        )
        for thing, card in things.items()
    }


def _grounds(position: Position, roots: Sequence[Term], labels: Labels) -> Job[set[frozenset[str]] | None]:
    """The rules against each way of taking these actions, or None if one may be legal."""
    tree = Tree(position)
    try:
        ends = yield from walk(tree, roots, StatedChoices(), labels, enough=1)
    except OutOfTime:
        raise
    except NoVerdict:
        return None
    return None if ends.legal else {frozenset(tree.nodes[each].refusals) for each in ends.refused}


def _fewest(grounds: set[frozenset[str]]) -> frozenset[str]:
    """The rules that every refusal has in common or, if there are none, those of the refusals that need no more."""
    common = frozenset.intersection(*grounds) if grounds else frozenset()
    return common or frozenset().union(*(each for each in grounds if not any(other < each for other in grounds)))
