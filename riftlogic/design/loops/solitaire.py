"""Playing a table from one choice of its player to the next, while everybody else passes and declines."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from riftlogic.base import limits, terms
from riftlogic.base.terms import Term
from riftlogic.design.loops.holdings import PLAYER, Holdings, holdings
from riftlogic.design.playthroughs import Playthrough
from riftlogic.game.drafts import Tree, root_of
from riftlogic.game.engine import Endless
from riftlogic.game.stated import StatedChoices
from riftlogic.game.walking import distinct, walk
from riftlogic.solver.jobs import Job

_WAYS_OF_AN_ACTION = 40
AT_REST = "at_rest"


class Runaway(Exception):
    """The game goes on and on with no choice for the player, after the line with which `start` ends."""

    def __init__(self, start: Playthrough) -> None:
        self.start = start


@dataclass(frozen=True)
class Choice:
    """A pause at which the player has a choice. `kind` is `AT_REST`, the state of the turn, or the decision."""

    here: Playthrough
    kind: Term
    has: Holdings
    answers: Sequence[Term] = ()

    def outline(self, action: Term, closely: bool = True) -> Term:
        """An action with each object told by its card, and if `closely` by its state, so that it fits a later lap."""
        looks = {thing: ("", *look[: None if closely else 2]) for thing, look in self.has.looks.items()}
        outlined: Term = terms.substitute(action, {**looks, **_abilities(self.here)})
        return _unnumbered(outlined)


@dataclass(frozen=True)
class Solitaire:
    """The player tries the actions of these `verbs` at rest, and in these `states`: showdown, chain, or neither.

    Runes have numbered abilities. The player tries those of `uses_runes`, and at rest always uses the `floats`.
    """

    verbs: Sequence[str]
    states: Sequence[str]
    uses_runes: Sequence[int] = ()
    floats: Sequence[int] = ()

    def options(self, choice: Choice, among: Sequence[Term] | None = None) -> Job[list[Term]]:
        """The answers, or the legal actions. To give the roots that they are `among` saves listing them."""
        if choice.answers:
            return list(choice.answers)
        position, labels = choice.here.way.position, choice.here.engine.labels
        tree = Tree(position)
        listed: list[Any] = (yield from tree.list_roots()) if among is None else list(among)
        if among is None and choice.kind == AT_REST:
            listed += yield from self._of_runes(choice.here, self.uses_runes)
        verbs = [*self.verbs, *["pass"] * (choice.kind != AT_REST)]
        roots = [root for root in listed if root[1] == PLAYER and root[0] in verbs]
        return (
            yield from walk(tree, distinct(roots, position, labels), StatedChoices(), labels, _WAYS_OF_AN_ACTION)
        ).legal

    def after(self, choice: Choice, action: Term) -> Job[Choice | None]:
        """The next choice. Raises `Runaway`."""
        here = yield from choice.here.after(action)
        return (yield from self.next(here)) if here else None

    def next(self, start: Playthrough) -> Job[Choice | None]:
        here: Playthrough | None = start
        for _ in range(limits.PAIR_PAUSES + len(start.way.position.objects)):
            if here is None:
                return None
            pause = yield from here.pause()
            own = pause.player == PLAYER and pause.written and not pause.chance
            kind = (yield from self._kind(here)) if own or pause.player is None else None
            if kind == AT_REST and (runes := (yield from self._of_runes(here, self.floats))):
                walked = yield from walk(Tree(here.way.position), runes, StatedChoices(), here.engine.labels, 1)
                if walked.legal:
                    here = yield from here.after(walked.legal[0])
                    continue
            if kind:
                view = yield from here.engine.look(here.way.position)
                cast = here.voice.cast
                return Choice(here, kind, holdings(view, here.way.position, cast.tables, cast.places), pause.answers)
            declining = [each for each in pause.answers if pause.written and "no" in terms.parts(each)]
            waiting = pause.answers or here.way.position.items or (yield from here.busy())
            action = [*declining, *pause.answers, ("pass" if waiting else "end_turn", pause.player)][0]
            try:
                here = yield from here.after(action, pause.written)
            except Endless:
                break
        raise Runaway(start)

    def _of_runes(self, here: Playthrough, numbers: Sequence[int]) -> Job[list[Term]]:
        roots: list[Any] = (yield from here.table.mover.in_reserve(here.way, PLAYER)) if numbers else []
        return distinct([root for root in roots if root[3] in numbers], here.way.position, here.engine.labels)

    def _kind(self, here: Playthrough) -> Job[Term | None]:
        """None if the player just passes here."""
        way = here.way
        if way.draft is not None:
            return _unnumbered(terms.substitute(root_of(way.draft), _abilities(here)))
        if (yield from here.engine.look(way.position, "wins")):
            return AT_REST
        if way.position.items:
            return "chain" if "chain" in self.states else None
        if (yield from here.busy()):
            return "showdown" if "showdown" in self.states else None
        return AT_REST


def _abilities(here: Playthrough) -> dict[Term, Term]:
    return {item: ability for item, _, _, ability, _ in here.way.position.rows("item")}


def _unnumbered(term: Term) -> Term:
    """A decision differs from lap to lap by its serial numbers."""
    if terms.functor(term) == "with":
        draft, slot, pick = terms.arguments(term)
        return "with", _unnumbered(draft), slot, pick
    if terms.functor(term) == "answer":
        player, decision = terms.arguments(term)
        return (
            "answer",
            player,
            (terms.functor(decision), *(each for each in terms.arguments(decision) if not isinstance(each, int))),
        )
    return term
