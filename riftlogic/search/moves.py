"""Everything that can be done at one pause, and where each thing leads."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from riftlogic.base import limits, terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.game import paying
from riftlogic.game.drafts import Tree, extended, root_of
from riftlogic.game.engine import Endless, Engine, end_of_question, is_answer
from riftlogic.game.stated import StatedChoices
from riftlogic.game.walking import distinct, walk
from riftlogic.game.ways import Way
from riftlogic.scenario.cast import Cast
from riftlogic.solver.jobs import Job, ask
from riftlogic.solver.query import Query

_LARGEST_GROUP = 12
_RESERVES = "uses_reserves"


@dataclass(frozen=True, slots=True)
class Move:
    """A `final` move is an answer that leaves nothing more of its decision to choose."""

    action: Term
    counted: bool = False
    final: bool = False


@dataclass(frozen=True, slots=True)
class Pause:
    """Who is to act, if anybody, and whether chance acts for them.

    `shown` is false where the game does not wait, and `written` where a script cannot say what was done.
    """

    player: str | None
    answers: Sequence[Term] = ()
    shown: bool = True
    written: bool = True
    chance: bool = False
    final: frozenset[Term] = frozenset()

    def writes(self, move: Move) -> bool:
        return self.written or not is_answer(move.action)


@dataclass(frozen=True)
class Mover:
    """With `reserves`, players also use the abilities that paying would use for them, such as those of runes.

    No bound counts those, nor answers and what is added to pay for them, nor the game's free steps.
    """

    engine: Engine
    cast: Cast
    reserves: bool = False

    def pause(self, way: Way) -> Job[Pause]:
        if way.draft is None:
            return Pause(next((player for (player,) in way.position.rows("priority")), None))
        if paying.in_passing(way.position):
            return Pause(way.decider, [way.draft], shown=False, written=False)
        tree, root = Tree(way.position), root_of(way.draft)
        legal = (yield from walk(tree, [way.draft], StatedChoices(), self.engine.labels)).legal
        quiet = root in tree.quiet
        legal = self._payments(tree, legal) if quiet and legal else legal
        answers = list(dict.fromkeys(end_of_question(way.draft, action) for action in legal)) or [paying.STALL]
        shown = not quiet and root not in tree.tacit
        return Pause(way.decider, answers, shown, not quiet, root in tree.chance, frozenset(legal) & set(answers))

    def moves(self, way: Way, pause: Pause, may_act: bool) -> Job[list[Move]]:
        """Without `may_act`, the player has reached the bound, and only the free steps are left."""
        if way.draft is not None or pause.player is None:
            actions = *pause.answers, *(yield from self._additions(way))
            return [Move(each, final=each in pause.final) for each in actions]
        position, tree = way.position, Tree(way.position)
        listed: list[Any] = (yield from tree.list_roots()) if may_act else list(self._free(pause.player))
        offered = [root for root in listed if root[1] == pause.player]
        reserves = (yield from self.in_reserve(way, pause.player)) if self.reserves else []
        roots = distinct(list(dict.fromkeys([*offered, *reserves])), position, self.engine.labels)
        legal = (yield from walk(tree, roots, StatedChoices(), self.engine.labels)).legal
        layout = self.cast.tables.layout
        joinable = [root for root in offered if root[0] in layout.taken_together and not tree.nodes[root].refusals]
        if groups := list(self._groups(way, joinable)):
            legal += (yield from walk(tree, groups, StatedChoices(), self.engine.labels)).legal
        free = layout.free_steps
        return [Move(each, terms.functor(each) not in free and root_of(each) not in reserves) for each in legal]

    def after(self, way: Way, move: Move) -> Job[Way | None]:
        """The next pause, or None if the turn ends first or the game goes round for ever without one."""
        try:
            if move.final:
                found = yield from self.engine.run_on([(yield from self.engine.take(way, move.action))])
            else:
                found = yield from self.engine.play(way, move.action)
        except Endless as endless:
            if endless.repeats:
                return None
            raise
        return Way(found[0].position, found[0].draft, found[0].shortcut) if found else None

    def _payments(self, tree: Tree, legal: Sequence[Term]) -> list[Term]:
        """The answers to a quiet decision that are worth following, the usual ones first."""
        departures = paying.departures(tree, legal)
        if not self.engine.every_payment:
            return [each for each in legal if not departures[each]]
        if root_of(legal[0]) in tree.indifferent and not self.reserves:
            return [legal[0]]
        # Where using reserves is a move of its own, paying need not. Otherwise to use them is never the worse way.
        kept = [each for each in legal if (_RESERVES in tree.nodes[each].unusual) != self.reserves]
        return sorted(kept or legal, key=departures.__getitem__)

    def _additions(self, way: Way) -> Job[list[Term]]:
        position, labels = way.position, self.engine.labels
        found = yield from paying.additions(position, labels)
        if self.reserves and position.payment:
            roots = distinct((yield from self.in_reserve(way, way.decider or "")), position, labels)
            found += (yield from walk(Tree(position), roots, StatedChoices(), labels)).legal
        return found

    def _free(self, player: str) -> Iterator[Term]:
        layout = self.cast.tables.layout
        for verb in layout.free_steps:
            if verb not in layout.names_a_player:
                yield verb, player
            elif layout.names_a_player[verb] == self.cast.mode:
                yield from ((verb, player, other) for other in self.cast.players if other != player)

    def in_reserve(self, way: Way, player: str) -> Job[list[Term]]:
        """The roots of the abilities that paying would use."""
        reply = yield from ask(Query(way.position.facts, ("reserving",)))
        roots: list[Any] = [terms.arguments(terms.parse(text))[0] for text in reply]
        return [root for root in roots if root[1] == player]

    def _groups(self, way: Way, singles: Sequence[Any]) -> Iterator[Term]:
        """The actions of several objects at once, which the rules list only one by one."""
        position = way.position
        for verb, rest in dict.fromkeys((root[0], root[3:]) for root in singles):
            roots = [root for root in singles if (root[0], root[3:]) == (verb, rest)]
            if len(roots) > _LARGEST_GROUP:
                raise NoVerdict(f"more objects can {verb} together than the limit of {_LARGEST_GROUP}")
            kinds: dict[Hashable, int] = {}
            kind = {
                root: kinds.setdefault((self.engine.labels(position, root[2]), position.signature(root[2])), len(kinds))
                for root in roots
            }
            groups = (group for size in range(2, len(roots) + 1) for group in combinations(roots, size))
            for action, *others in {tuple(sorted(map(kind.__getitem__, group))): group for group in groups}.values():
                for other in others:
                    action = extended(action, ("remark", self.cast.tables.layout.taken_together[verb]), other[2])
                yield action


def too_far(what: str, limit: int = limits.SEARCH_POSITIONS) -> NoVerdict:
    return NoVerdict(f"the search reached the limit of {limit:,} {what}")
