"""Abilities that wait: triggers and replacements, and the delayed and reflexive ones that instructions make."""

from dataclasses import replace
from itertools import takewhile

from riftlogic.base.terms import Term, functor, walk
from riftlogic.cardtext.events import Event, wait_for
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.scope import Mention, Scope, meaning
from riftlogic.cardtext.steps import contains, run, sentence

UNKNOWN = "unknown"


def _later(scope: Scope) -> tuple[Scope, Mention | None]:
    """A further ability, which knows the thing that was last spoken of as `watched`."""
    inner = scope.child()
    objects = [mention for mention in scope.mentions if mention.sort == "object"]
    latest = [mention for mention in objects if mention.clause == max(other.clause for other in objects)]
    if len(latest) != 1:
        return inner, None
    inner.mention(replace(latest[0], term="watched", origin="watched", former=None))
    # The others can't be referred to, but they can still make a word ambiguous.
    inner.mentions += [replace(m, term=UNKNOWN, former=None, clause=-1) for m in scope.mentions if m is not latest[0]]
    return inner, latest[0]


def _hand_over(scope: Scope, inner: Scope, watched: Mention | None, verb: Term, node: Node) -> None:
    used = {part for fact in scope.card.facts if isinstance(fact, tuple) and fact[1] == inner.id for part in walk(fact)}
    if UNKNOWN in used:
        raise node.unread("the card vocabulary can carry only the last thing spoken of into a later ability.")
    if watched and ("watched" in used or functor(verb) == "do_this" and watched.fate == "made"):
        scope.act(verb, watched)
    else:
        scope.step(verb, "you")


@meaning("reflexive")
def _reflexive(scope: Scope, node: Node) -> None:
    inner, watched = _later(scope)
    inner.opening = True
    known = [mention for mention in inner.mentions if mention.term == UNKNOWN and functor(mention.origin) == "target"]
    for mention in known:  # an earlier target comes along as the subject of an instruction that only chooses it
        if mention.zone == "board" and contains(node, "that"):
            mention.term = ("earlier", scope.step("choose", mention.origin))
    inner.read(node.nodes[0])
    _hand_over(scope, inner, watched, ("do_this", inner.id), node)
    scope.reflex = inner


@meaning("postponed")
def _postponed(scope: Scope, node: Node) -> None:
    inner, watched = _later(scope)
    phase = node.find("next_phase")
    name = "ending" if phase is None else "main" if phase.has("main") else "beginning"
    wait_for(inner, Event([("start_of", name)], "you" if phase else "any", flags=[("once",)]), "trigger")
    inner.opening = True
    run(inner, node.but("next_phase"))
    _hand_over(scope, inner, watched, ("delay", inner.id, "for_good" if phase else "this_turn"), node)


def listen(scope: Scope, node: Node) -> Event:
    """Make an ability of a sentence that opens with "when" or "if ... would"."""
    if node.rule == "replacement":
        scope.replacing = True
        parts_of = node.parts[4:] if node.has("once") else node.parts
        cut = sum(isinstance(part, Node) for part in takewhile(lambda part: getattr(part, "kind", "") != ",", parts_of))
        event: Event = scope.read(Node("happens", tuple(node.nodes[:cut])))
        event.flags += [("once",)] if node.has("next") else []
        event.flags += [("times_a_turn", 1)] if node.has("once") else []
        wait_for(scope, event, "replaces")
        if not {*event.verbs} <= {"die", "leave", "damage"}:
            raise node.unread("the card vocabulary can't replace that.")
        parts = node.nodes[cut:]
        if node.values("if") == ["if"] * (2 - node.has("next")):
            scope.require(scope.read(parts.pop(0)))
    else:
        opener, *parts = node.but("state_gate")
        event = scope.read(opener)
        event.tests += [test for gate in node.all("state_gate") for test in scope.read(gate)]
        event.flags += [("times_a_turn", 1)] if node.has("once") else []
        wait_for(scope, event, "trigger")
    scope.opening = True
    sentence(scope, Node("steps", tuple(parts)))
    return event


@meaning("triggered", "replacement")
def _delayed(scope: Scope, node: Node) -> None:
    inner, watched = _later(scope)
    if not listen(inner, node).this_turn:
        raise node.unread('within an instruction, this needs "this turn". Otherwise start a new line.')
    _hand_over(scope, inner, watched, ("delay", inner.id, "this_turn"), node)
