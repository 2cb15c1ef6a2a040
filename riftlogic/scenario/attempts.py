"""What a step of a script amounts to in one position: the drafts to start from, and the choices that it states."""

from dataclasses import dataclass
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.game.drafts import Tree, extended, prefixes, root_of
from riftlogic.game.engine import Engine, end_of_question
from riftlogic.game.paying import STALL
from riftlogic.game.position import Position
from riftlogic.game.stated import Meaning, StatedChoices, with_objects
from riftlogic.game.walking import distinct, walk
from riftlogic.game.ways import Question, Way
from riftlogic.language.syntax import Action, Name
from riftlogic.scenario.cast import NOBODY, Cast
from riftlogic.solver.jobs import Job

_YES_OR_NO = ("may", "extra")
_OF_OBJECTS = ("target", "pick", "subject", "paying")


@dataclass(frozen=True)
class Attempt:
    """`position` is the way's own, or an earlier one at which the game answered a question by itself."""

    way: Way
    position: Position
    starts: tuple[Term, ...]
    stated: StatedChoices
    one_question: bool = False

    def legal(self, engine: Engine, enough: int = 0) -> Job[list[Term]]:
        """The legal actions that it stands for or, for an answer, the drafts that it leads to."""
        found = (yield from walk(Tree(self.position), self.starts, self.stated, engine.labels, enough)).legal
        if self.one_question:
            return list(dict.fromkeys(end_of_question(self.starts[0], action) for action in found))
        return found

    def any_complete(self, engine: Engine) -> Job[Term]:
        """A legal action that it stands for or, failing that, one that is refused with the most choices made."""
        ends = yield from walk(Tree(self.position, explaining=True), self.starts, self.stated, engine.labels, enough=1)
        return (
            ends.legal[0]
            if ends.legal
            else max(ends.refused, key=lambda each: len(prefixes(each)), default=self.starts[0])
        )

    def is_possible(self, engine: Engine) -> Job[bool]:
        """Whether it stands for any legal action. Mostly the first choices do, so few are tried at first."""
        ends = yield from walk(Tree(self.position), self.starts, self.stated, engine.labels, enough=1, at_first=2)
        return bool(ends.legal)


def of_action(engine: Engine, cast: Cast, way: Way, action: Action, generous: bool = False) -> Job[Attempt]:
    """For any step but an answer. With `generous`, the optional costs that it does not mention are left open."""
    position, player, verb = way.position, action.player.id, action.verb
    lists = _meanings(cast, position, action)
    roots: list[Term] = [(verb, player)]
    if isinstance(action.subject, Name):
        subjects = cast.objects(position, action.subject) or [NOBODY]
        if action.responding and {thing for thing, _ in position.rows("at")}.issuperset(subjects):
            verb = "activate"
        roots = [(verb, player, subject) for subject in subjects]
        if verb == "move":
            places = lists.pop("place", [("base", *(place for place in cast.places if place in position.objects))])[0]
            roots = [(verb, player, unit, place) for unit in subjects for place in places]
        elif verb == "activate":
            abilities = yield from _abilities(engine, cast, position, action)
            roots = [
                (verb, player, source, n) for source in subjects for n in abilities.get(source, [action.ability or 0])
            ]
    elif action.subject:
        roots = [(verb, player, *cast.meaning(position, action.subject))]
    stated = StatedChoices(lists, thrifty=True, generous=generous)
    return Attempt(way, position, tuple(distinct(roots, position, engine.labels)), stated)


def of_answer(cast: Cast, way: Way, question: Question, action: Action) -> Job[Attempt | None]:
    """None if the line is no answer to this question at all."""
    position, draft = question.position, question.draft
    if root_of(draft)[1] != action.player.id:
        return None
    tree = Tree(position)
    yield from tree.judge([draft])
    lists = _meanings(cast, position, action)
    kind = terms.functor(tree.nodes[draft].slot or "")
    if action.verb == "rechoose":
        fits = kind == "may" and terms.functor(root_of(draft)[2]) == "rechoose"
        return Attempt(way, position, (extended(draft, "may", "yes"),), StatedChoices(lists)) if fits else None
    if (
        action.verb == "decline"
        and position.payment
        and not (yield from walk(tree, [draft], StatedChoices(), cast.names, 1)).legal
    ):
        return Attempt(way, position, (STALL,), StatedChoices())
    if action.verb == "decline" and kind == "pick" and "done" in (tree.nodes[draft].options or ()):
        return Attempt(way, position, (draft,), StatedChoices({kind: ()}), True)
    if action.verb in ("accept", "decline"):
        stated = StatedChoices({kind: (("yes" if action.verb == "accept" else "no",),)})
        return Attempt(way, position, (draft,), stated, True) if kind in _YES_OR_NO else None
    if action.verb == "choose" and accepts_by_choosing(tree.nodes[draft].slot):
        draft = extended(draft, tree.nodes[draft].slot or "", "yes")
        if tree.nodes[draft].refusals:
            return Attempt(way, position, (draft,), StatedChoices())
        yield from tree.judge([draft])
        kind = terms.functor(tree.nodes[draft].slot or "")
    ((said, meanings),) = lists.items()
    if not _answers(said, meanings, kind, tree.nodes[draft].options or [], cast):
        return None
    if kind == "first":
        meanings = meanings[:1]
    return Attempt(way, position, (draft,), StatedChoices({kind: meanings}), True)


def unasked(way: Way, action: Action) -> Attempt:
    """An answer to no question, for the rules to refuse."""
    return Attempt(way, way.position, (("answer", action.player.id, "none"),), StatedChoices())


def accepts_by_choosing(slot: Any) -> bool:
    return slot == "may" or with_objects(slot)


def _answers(said: str, meanings: tuple[Meaning, ...], kind: str, options: list[Term], cast: Cast) -> bool:
    """Whether a clause is the sort of thing that answers a slot of this kind."""
    if said != "pick":
        return said == kind or (said, kind) == ("order", "first")
    named = {term for meaning in meanings for term in meaning}
    if kind == "place":
        return bool(named) and all(not {"base", *cast.places}.isdisjoint(meaning) for meaning in meanings)
    if kind == "mode":
        tags = {"tag"} & set(map(terms.functor, options))
        return bool(named) and all(isinstance(term, int) or terms.functor(term) in tags for term in named)
    if kind == "first":
        return any(named & terms.parts(option) for option in options)
    return kind in _OF_OBJECTS and "base" not in named


def _meanings(cast: Cast, position: Position, action: Action) -> dict[str, tuple[Meaning, ...]]:
    def meaning(kind: str, found: Meaning) -> Meaning:
        if kind == "place":
            return tuple(term for term in found if term in ("base", *cast.places))
        return found if kind not in ("along", "paying") else tuple(t for t in found if t not in position.items)

    return {
        kind: tuple(meaning(kind, cast.meaning(position, pick)) or (NOBODY,) for pick in picks)
        for kind, picks in action.clauses.items()
    }


def _abilities(engine: Engine, cast: Cast, position: Position, action: Action) -> Job[dict[Term, list[int]]]:
    """For each object, the numbers of those of its activated abilities that the step could mean."""
    givers = cast.objects(position, action.giver) if action.giver else None
    found: dict[Term, list[int]] = {}
    for fact in sorted((yield from engine.look(position)), key=terms.order):
        if fact[0] == "ability" and (givers is None or not terms.parts(fact[3]).isdisjoint(givers)):
            found.setdefault(fact[1], []).append(fact[2])
    if action.ability is None:
        return found
    chosen = {source: numbers[action.ability - 1 : action.ability] for source, numbers in found.items()}
    return {source: numbers or [0 if givers else action.ability] for source, numbers in chosen.items()}
