"""Stringing steps together: taking an action, and running on until a player has priority or must decide."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, filterfalse
from typing import Any

from riftlogic.base import limits, terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.game import drafts, paying
from riftlogic.game.drafts import Tree
from riftlogic.game.position import Position
from riftlogic.game.stated import StatedChoices
from riftlogic.game.walking import Labels, Unsure, distinct, walk
from riftlogic.game.ways import Fork, Moment, Question, Way, merged
from riftlogic.solver.jobs import Job, ask, together
from riftlogic.solver.query import Query, Reply

_LARGE_NUMBER = re.compile(rf"[(,]-?\d{{{len(str(limits.NUMBER_IN_PLAY))},}}")
_TURN_OVER = "turn_over"


class Impossible(Exception):
    """The rules say that no game can be in this position. `faults` pairs each rule with what breaks it."""

    def __init__(self, faults: list[tuple[str, Term]], position: Position) -> None:
        super().__init__(faults)
        self.faults = faults
        self.position = position


class Endless(NoVerdict):
    """The game does not come to rest. `sources` are the objects whose items keep coming back."""

    def __init__(self, repeats: bool, sources: list[Term], position: Position) -> None:
        super().__init__("the game does not come to rest")
        self.repeats = repeats
        self.sources = sources
        self.position = position


@dataclass(frozen=True)
class Engine:
    """`line` is the script line to which changes are put down; with `narrating`, the rules say what they do.

    With `reasoning`, they also say what they do not do, and why.
    With `pausing`, the game also stops at the choices that a script never makes.
    With `one_turn`, a way ends with its turn.
    With `every_payment`, the unusual ways of paying are followed too.
    With `forgetful`, a way keeps no past.
    """

    labels: Labels
    line: int = 0
    narrating: bool = False
    pausing: bool = False
    one_turn: bool = False
    every_payment: bool = False
    forgetful: bool = False
    reasoning: bool = False

    def look(self, position: Position, kind: str = "") -> Job[frozenset[Any]]:
        """The view of the table. One `kind` of it is cheaper, and far more often known already."""
        reply = yield from ask(Query(position.facts, (f"looking_at({kind})" if kind else "looking",)))
        return frozenset(terms.parse(text[5:-1]) for text in reply)

    # A `SamplingEngine` overrides these four, to drop ways and choices.

    def for_one_of(self, ways: Sequence[Way]) -> "Engine":
        return self

    def kept_ways(self, ways: Iterable[Way]) -> list[Way]:
        return merged(ways)

    def kept_choices(self, position: Position, actions: Sequence[Term]) -> Sequence[Term]:
        return actions

    def completions(self, tree: Tree, starts: Sequence[Term], stated: StatedChoices) -> Job[list[Term]]:
        return (yield from walk(tree, starts, stated, self.labels)).legal

    def take(self, way: Way, action: Term) -> Job[Way]:
        """One step, in which a legal action is taken."""
        return self._step(way, drafts.taking(action))

    def remarks_on(self, way: Way, action: Term) -> Job[Moment]:
        """The asides of the step in which an action would be taken, whether or not it is legal."""
        reply = yield from ask(Query(way.position.facts, ("reasoning", *drafts.taking(action))))
        asides = _pairs("aside", list(map(terms.parse, reply)))
        return Moment(way.past, self.line, frozenset(), (), (way.position,), asides)

    def take_each(self, way: Way, tree: Tree, actions: Sequence[Term], since: Term | None = None) -> Job[list[Way]]:
        """A way for each of these legal actions, or for those of them that pay as usual."""
        alike: dict[Hashable, list[Term]] = {}
        for action in actions:
            root = drafts.root_of(action)
            only_pays = root in tree.quiet and root not in tree.chance
            alike.setdefault(None if only_pays else paying.choice_in(action), []).append(action)
        followed = [
            (choice if len(alike) > 1 else None, action, more)
            for choice, group in alike.items()
            for action, more in paying.departures(tree, group).items()
            if self.every_payment or not more
        ]
        kept = set(self.kept_choices(way.position, [action for _, action, _ in followed]))

        def taken(choice: Hashable, action: Term, more: int) -> Job[Way]:
            forks = Fork(way.forks, self.line, way.position, since, action, choice) if followed[1:] else way.forks
            return self.take(replace(way, forks=forks, departures=way.departures + more), action)

        return together(taken(*each) for each in followed if each[1] in kept)

    def fork(self, way: Way, since: Term | None, action: Term) -> Way:
        return replace(way, forks=Fork(way.forks, self.line, way.position, since, action, action))

    def run_on(self, ways: Iterable[Way]) -> Job[list[Way]]:
        """Advance each way to its next pause. Ways that meet on the road are merged."""
        resting: list[Way] = []
        moving = self.kept_ways(ways)
        seen: dict[frozenset[Way], Position] = {}
        while True:
            if any(map(_rests, moving)):
                resting += filter(_rests, moving)
                moving = list(filterfalse(_rests, moving))
            if not moving:
                return self.kept_ways(resting)
            now = frozenset(moving)
            if now in seen or len(seen) > limits.STEPS_WITHOUT_PAUSE:
                raise Endless(now in seen, _busiest([*seen.values(), moving[0].position]), moving[0].position)
            seen[now] = moving[0].position
            advance = self.for_one_of(moving)._advance
            if moving[1:]:
                moving = self.kept_ways(chain(*(yield from together(map(advance, moving)))))
            else:
                moving = self.kept_ways((yield from advance(moving[0])))

    def choices(self, way: Way, enough: int = 0) -> Job[list[Term]]:
        """What the player to act may do: answer the waiting question or add resources for it, or else act.

        An action with more than `enough` completions is given once, as its root.
        """
        if way.draft is not None:
            return (yield from self.answers(way)) + (yield from paying.additions(way.position, self.labels))
        tree = Tree(way.position)
        roots = distinct((yield from tree.list_roots()), way.position, self.labels)
        ends = yield from walk(tree, roots, StatedChoices(), self.labels, enough)
        found: dict[Term, list[Term]] = {root: [] for root in roots}
        for action in ends.legal:
            found[drafts.root_of(action)].append(action)
        return [action for root, each in found.items() for action in ([root] if root in ends.cut_short else each)]

    def play(self, way: Way, choice: Term) -> Job[list[Way]]:
        """Make one of the complete `choices`, and run on."""
        if way.draft is not None and is_answer(choice):
            return (yield from self.answered(way, [choice]))
        return (yield from self.run_on([(yield from self.take(replace(way, forced=()), choice))]))

    def answers(self, way: Way) -> Job[list[Term]]:
        """The legal answers to the question that is waiting, as drafts."""
        assert way.draft is not None
        if paying.in_passing(way.position):
            return [way.draft]
        ends = yield from walk(Tree(way.position), [way.draft], StatedChoices(), self.labels)
        return list(dict.fromkeys(end_of_question(way.draft, action) for action in ends.legal)) or [paying.STALL]

    def answered(self, way: Way, answers: Sequence[Term]) -> Job[list[Way]]:
        """Go on from a waiting question in each of these ways."""
        found = yield from together(
            self._decide(self.fork(way, way.draft, answer) if answers[1:] else way, answer)
            for answer in self.kept_choices(way.position, answers)
        )
        return (yield from self.run_on(way for ways in found for way in ways))

    def leave_open(self, way: Way) -> Job[list[Way]]:
        return (yield from self.answered(way, (yield from self.answers(way))))

    def settle(
        self, ways: Iterable[Way], only_tacit: bool = False, until: Callable[[Way], Job[bool]] | None = None
    ) -> Job[list[Way]]:
        """Leave open every decision that is waiting, or only those that the game does not wait for.

        A way stays at the first one for which `until` is true.
        """
        done: list[Way] = []
        waiting = list(ways)
        for _ in range(limits.STEPS_WITHOUT_PAUSE // 10):
            undecided: list[Way] = []
            for way in waiting:
                passed_over = way.draft is not None and (not only_tacit or (yield from self._is_tacit(way)))
                passed_over = passed_over and not (until and (yield from until(way)))
                (undecided if passed_over else done).append(way)
            if not undecided:
                return merged(done)
            found = yield from together(map(self.for_one_of(undecided).leave_open, undecided))
            waiting = self.kept_ways(way for ways in found for way in ways)
        raise Endless(False, [source for _, source, _ in waiting[0].position.items.values()][-3:], waiting[0].position)

    def _is_tacit(self, way: Way) -> Job[bool]:
        if paying.in_passing(way.position):
            return True
        tree = Tree(way.position)
        root = drafts.root_of(way.draft or "")
        yield from tree.judge([root])
        return root in tree.tacit

    def _advance(self, way: Way) -> Job[list[Way]]:
        position = way.position
        if decision := position.decision:
            draft, _ = position.payment or (decision, None)
            return (yield from self._decide(way, draft, arriving=True))
        question = (f"shortcut({way.shortcut})",) if position.task == "await" else ()
        after = yield from self._step(way, question)
        return [] if after.shortcut == _TURN_OVER else [after]

    def _decide(self, way: Way, draft: Term, arriving: bool = False) -> Job[list[Way]]:
        """Carry a decision on from a draft, for as long as its questions have only one answer.

        It waits as well where adding resources would allow another answer. If the game is only now `arriving` at it,
        it also stops in passing where they could be added at all.
        """
        tree, first = Tree(way.position), replace(way, draft=draft)
        legal = (
            [draft] if draft == paying.STALL else (yield from walk(tree, [draft], StatedChoices(), self.labels)).legal
        )
        if legal and drafts.root_of(draft) in tree.quiet and not (self.pausing and legal[1:]):
            return (yield from self.take_each(way, tree, legal, draft))
        while legal != [draft]:
            answers = list({end_of_question(draft, action) for action in legal})
            is_choice = bool(answers) and (len(answers) > 1 or self._has_twin(way.position, draft, answers[0]))
            payment = (draft, paying.WAITING) if paying.stakes(tree, draft) else None
            waiting = replace(way, position=way.position.paying(payment), draft=draft)
            short = "must_add" in paying.stakes(tree, draft, answers) and not paying.in_passing(way.position)
            if is_choice or (short and (yield from self.can_add(waiting))):
                return [waiting]
            if not legal:
                return [(yield from self.take(way, paying.STALL))]
            way, draft = replace(way, forced=(*way.forced, Question(way.position, draft))), answers[0]
        if arriving and "could_add" in paying.stakes(tree, first.draft or ""):
            passing = replace(first, position=first.position.paying((first.draft or "", paying.PASSING)))
            if (yield from self.can_add(passing)):
                return [passing]
        return [(yield from self.take(way, draft))]

    def can_add(self, way: Way) -> Job[bool]:
        """Whether a payment is waiting for which something other than a rune could be used."""
        return bool((yield from paying.additions(way.position, self.labels, enough=1)))

    def _has_twin(self, position: Position, draft: Term, answer: Term) -> bool:
        """Whether another object would do as well as one in the answer, so that there is a choice after all."""
        used = terms.parts(answer)
        return any(
            self.labels(position, thing) == self.labels(position, other)
            and position.signature(thing) == position.signature(other)
            for thing in (used - terms.parts(draft)) & position.objects.keys()
            for other in position.objects.keys() - used
        )

    def _step(self, way: Way, question: tuple[str, ...]) -> Job[Way]:
        modes = ("stepping",) + ("narrating",) * self.narrating + ("reasoning",) * self.reasoning
        (reply,) = yield [Query(way.position.facts, modes + question)]
        adds, drops, others, too_large = _read(reply)
        shortcut = way.shortcut
        if others or too_large:
            _raise_trouble(way.position, others, too_large)
            if self.one_turn and ("milestone", "turn") in others:
                return replace(way, shortcut=_TURN_OVER)
            if shortcut and ("idle", terms.parse(shortcut)) in others:
                return replace(way, shortcut=None)
            shortcut = None if ("milestone", shortcut) in others else shortcut
        position = way.position.changed(adds, drops)
        if self.forgetful:
            return Way(position, None, shortcut)
        told, asides, behind = (_pairs(kind, others) for kind in ("told", "aside", "behind"))
        scene = (way.position, position) if self.narrating else ()
        past = Moment(way.past, self.line, adds - way.position.facts, told, scene, asides, behind)
        return Way(position, None, shortcut, way.forced, past, way.forks, way.departures)


@lru_cache(maxsize=1 << 12)
def _read(reply: Reply) -> tuple[frozenset[str], tuple[str, ...], list[Any], bool]:
    """What a step adds, what it drops, the rest of its reply, and whether a number has grown too large."""
    adds, drops = drafts.changes(reply)
    others = [terms.parse(text) for text in reply if not text.startswith(("adds(", "drops("))]
    return adds, tuple(drops), others, any(map(_LARGE_NUMBER.search, adds))


def _pairs(kind: str, said: Sequence[Any]) -> tuple[tuple[Any, Any], ...]:
    return tuple(each[1:] for each in said if each[0] == kind) if said else ()


def _raise_trouble(position: Position, said: Sequence[Any], too_large: bool) -> None:
    if faults := [(rule, why) for kind, *rest in said if kind == "impossible" for rule, why in [rest]]:
        raise Impossible(faults, position)
    for kind, why, *_ in said:
        if kind == "unsure":
            raise Unsure(why, position)
    if too_large:
        raise NoVerdict(f"a number in the game reached the limit of {limits.NUMBER_IN_PLAY:,}")


def _busiest(positions: Iterable[Position]) -> list[Term]:
    """The sources whose items resolve most often in these positions."""
    resolving = (each for each in positions if terms.functor(each.task) == "resolve")
    sources = Counter(each.items[terms.arguments(each.task)[0]][1] for each in resolving)
    return [source for source, _ in sources.most_common(3)]


def is_answer(choice: Term) -> bool:
    return terms.functor(drafts.root_of(choice)) in ("answer", paying.STALL)


def _rests(way: Way) -> bool:
    return way.draft is not None or (way.position.task == "await" and way.shortcut is None)


def end_of_question(draft: Term, action: Term) -> Term:
    """The draft on the way to `action` at which the question open at `draft` has its answer.

    Slots of one kind in a row are one question, as one line answers them, except for those that take yes or no.
    """
    steps = drafts.prefixes(action)
    first, *later = steps[steps.index(draft) + 1 :]
    for step in later if first[3] not in ("yes", "no") else ():
        if terms.functor(step[2]) not in (terms.functor(first[2]), "remark"):
            break
        first = step
    answer: Term = first
    return answer
