"""Abilities that wait: triggers and replacements, and the delayed and reflexive ones that instructions make."""

from dataclasses import replace
from itertools import takewhile

from riftlogic.base.terms import Term, arguments, functor, walk
from riftlogic.cardtext import players
from riftlogic.cardtext.circumstances import Event, wait_for
from riftlogic.cardtext.handing import hand_down, lend
from riftlogic.cardtext.history import among_treated
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import player, refer, said
from riftlogic.cardtext.scope import Mention, Misfit, Scope, meaning
from riftlogic.cardtext.steps import governed, run, sentence

_REPLACEABLE = {"die", "leave", "damage", "stun", "ready", "discard", "return_to_hand"}
_COUNTED = ("kill", "discard", "recycle", "banish", "return_to_hand")


def _later(scope: Scope, *, inherits: bool = False) -> tuple[Scope, Mention | None]:
    """A further ability, which knows the thing that was last spoken of as `watched`."""
    inner = scope.child()
    inner.instructs, inner.mentions = True, lend(scope, inherits=inherits)
    counted = [step for step, verb in enumerate(scope.verbs, 1) if verb in _COUNTED]
    inner.that_much = ("size", ("earlier_result", counted[0])) if len(counted) == 1 else None
    known = [mention for mention in scope.mentions if mention.sort != "payment"]
    objects = [mention for mention in known if mention.sort == "object"]
    latest = [mention for mention in objects if mention.clause == max(other.clause for other in objects)]
    if len(latest) != 1:
        return inner, None
    at = next(index for index, mention in enumerate(known) if mention is latest[0])
    inner.mentions.append(replace(inner.mentions.pop(at), term="watched", origin="watched"))
    return inner, latest[0]


def _hand_over(scope: Scope, inner: Scope, watched: Mention | None, verb: Term, node: Node) -> None:
    hand_down(scope, inner, node)
    used = {part for fact in inner.facts() for part in walk(fact)}
    if watched and ("watched" in used or functor(verb) == "do_this" and watched.fate == "made"):
        scope.act(verb, watched)
    else:
        scope.step(verb, "you")


def reflexive(scope: Scope, body: Node) -> None:
    moved = [mention for mention in scope.mentions if mention.fate == "moved"]
    if "destination" in said(body) and len(moved) == 1:
        spot = scope.step("choose", ("place_of", ("affected", moved[0].step)))
        scope.mention(Mention(("subject", spot), frozenset({"battlefield"}), sort="place"))
        moved[0].term = ("affected", moved[0].step)
    inner, watched = _later(scope, inherits=True)
    inner.opening = True
    inner.read(body)
    _hand_over(scope, inner, watched, ("do_this", inner.id), body)
    scope.reflex = inner


@meaning("reflexive")
def _reflexive(scope: Scope, node: Node) -> None:
    body = node.find("steps")
    if body is None:
        raise Misfit(node, "say what to do, on the same line.")
    reflexive(scope, body)
    _, _, verb, whom = scope.facts("effect")[-1]
    for _ in range(1, 2 if node.has("twice") else min(node.number(), 12)):
        scope.step(verb, whom)
    if node.number() > 12:
        raise node.unread("this can be done at most 12 times.")


@meaning("when_this_way")
def _when_this_way(scope: Scope, node: Node) -> None:
    deed, phrase, body = node.nodes
    treated = [mention for mention in scope.mentions if mention.step in scope.sentence]
    if len(treated) != 1 or treated[0].plural:
        raise node.unread("this must follow an instruction about one card.")
    governed(scope, among_treated(scope, node, deed.said, phrase), [body])


@meaning("if_it_kills", "for_each_killed")
def _if_it_kills(scope: Scope, node: Node) -> None:
    """Damage kills only in the cleanup that follows, so this is a trigger that waits for it."""
    parts, last = node.nodes[node.rule == "if_it_kills" :], functor(scope.verbs[-1]) if scope.verbs else ""
    if last == "kill" and node.rule == "if_it_kills":
        governed(scope, [("did", len(scope.verbs))], parts)
        return
    if last not in ("deal", "split", "split_by", "struck_by", "fight"):
        raise node.unread("this must follow an instruction that deals damage.")
    victims: Term = ("affected", len(scope.verbs))
    if node.rule == "if_it_kills":
        whom = refer(scope, node.nodes[0].nodes[0])
        if whom.plural:
            raise node.unread('say "for each unit this kills, do this:".')
        fighters = (*arguments(scope.verbs[-1]), scope.facts("effect")[-1][3])
        if whom.term not in fighters and whom.step != len(scope.verbs):
            raise node.unread("the instruction before it deals that unit no damage.")
        victims = whom.term if last == "fight" else victims
    inner = scope.child()
    by_this: list[Term] = ["by_this"] if last in ("deal", "split") else []
    wait_for(inner, Event(["die"], tests=[("is", "it", ("relative", "same", "watched")), *by_this]), "trigger")
    inner.opening = inner.instructs = True
    inner.mention(Mention("it", frozenset({"unit"}), zone="trash"))
    run(inner, parts[0].nodes[-1].nodes if parts[0].rule == "reflexive" else parts)
    scope.step(("delay", inner.id, "this_cleanup"), victims)


@meaning("postponed", "postponing")
def _postponed(scope: Scope, node: Node) -> None:
    inner, watched = _later(scope)
    phase = node.find("next_phase")
    name = "ending" if phase is None else "main" if phase.has("main") else "beginning"
    wait_for(inner, Event([("start_of", name)], "you" if phase else "any", flags=[("once",)]), "trigger")
    inner.opening = True
    run(inner, node.but("next_phase", "turn_end"))
    _hand_over(scope, inner, watched, ("delay", inner.id, "for_good" if phase else "this_turn"), node)


@meaning("awaited")
def _awaited(scope: Scope, node: Node) -> None:
    action, opener = node.nodes
    scope.read(Node("triggered", (opener, action)))


def _none_before(scope: Scope, subject: Node, event: Event) -> list[Term]:
    """ "The first time" counts the deaths that were not replaced too, even from before the card was there."""
    if event.verbs != ["die"] or any(test[:2] != ("is", "it") for test in event.tests if isinstance(test, tuple)):
        raise subject.unread('the card vocabulary can count only deaths like this. Say "Once each turn, if".')
    if subject.rule == "self":
        return []
    filters = [arguments(test)[1] for test in event.tests if functor(test) == "is"]
    if len(filters) != len(event.tests):
        raise subject.unread('the card vocabulary can\'t say that of earlier deaths. Say "Once each turn, if".')
    return [("at_most", ("so_far", "die", scope.selector("group", ["unit", "gear"], filters)), 0)]


def _replacement(scope: Scope, node: Node) -> tuple[Event, list[Node]]:
    scope.replacing = True
    parts_of = node.parts[4:] if node.has("once") else node.parts
    cut = sum(isinstance(part, Node) for part in takewhile(lambda part: getattr(part, "kind", "") != ",", parts_of))
    event: Event = scope.read(Node("happens", tuple(node.nodes[:cut])))
    event.flags += [("once",)] if node.has("next") else []
    event.flags += [("times_a_turn", 1)] if node.has("once") else []
    if node.has("first"):
        event.flags.append(("times_a_turn", 1))
        event.tests += _none_before(scope, node.nodes[0], event)
    wait_for(scope, event, "replaces")
    if not {*event.verbs} <= _REPLACEABLE:
        raise node.unread("the card vocabulary can't replace that.")
    parts = node.nodes[cut:]
    if node.values("if") == ["if"] * (2 - node.has("next", "first")):
        scope.require(scope.read(parts.pop(0)))
    return event, parts


def listen(scope: Scope, node: Node) -> Event:
    """Make an ability of a sentence that opens with "when" or "if ... would"."""
    if node.rule == "replacement":
        event, parts = _replacement(scope, node)
    else:
        opener, *parts = node.but("state_gate")
        if opener.rule == "when" and opener.has("if") and not said(opener).endswith("this turn"):
            raise Misfit(opener, 'say "when".')
        event = scope.read(opener)
        event.tests += [test for gate in node.all("state_gate") for test in scope.read(gate)]
        event.flags += [("times_a_turn", 1)] if node.has("once") else []
        wait_for(scope, event, "trigger")
    scope.opening = True
    if node.rule == "triggered" and _is_handed_over(scope, parts):
        scope.fact("run_by", player(scope, parts[0].nodes[0]))
        scope.for_another, scope.mentions = True, [each for each in scope.mentions if each.sort != "player"]
        players.carry_out(scope, parts[0])
        scope.opening = False
    else:
        sentence(scope, Node("steps", tuple(parts)))
    if {("works_in", zone) for zone in ("hand", "banishment", "deck")} & {*event.flags}:
        looks_back = {"here", ("might_of", "me")} & {part for fact in scope.facts() for part in walk(fact)}
        if looks_back or len(scope.facts("trigger")) > 1:
            raise node.unread('the card vocabulary can say this only with "When I leave the board".')
    return event


def _is_handed_over(scope: Scope, parts: list[Node]) -> bool:
    """A battlefield's ability belongs to the player whom it has make a choice (190.6.c)."""
    if "battlefield" not in scope.own_types or len(parts) > 1 or parts[0].rule not in ("may", "others", "must"):
        return False
    return parts[0].nodes[0].said in ("they", "that player", "its controller") and players.is_a_choice(parts[0])


@meaning("triggered", "replacement")
def _delayed(scope: Scope, node: Node) -> None:
    inner, watched = _later(scope)
    event = listen(inner, node)
    is_linked = ("is", "it", ("relative", "same", "watched")) in event.tests and {*event.verbs} <= {"die", "leave"}
    if not event.this_turn and not (is_linked and node.rule == "triggered") and scope.duration == "for_good":
        raise Misfit(node, 'within an instruction, this needs "this turn". Otherwise start a new line.')
    if is_linked and not event.this_turn:  # it lasts as long as that unit does (391.5.a)
        inner.fact("once")
    if not event.this_turn and any(fact[1] > 1 for fact in inner.facts("times_a_turn")):
        raise node.unread('this needs "this turn".')
    _hand_over(scope, inner, watched, ("delay", inner.id, "this_turn" if event.this_turn else scope.duration), node)
