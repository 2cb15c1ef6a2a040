"""Instructions that name their player: "you may", "each opponent discards 1", "they must" and the like."""

from dataclasses import replace
from itertools import pairwise

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext import playing
from riftlogic.cardtext.conditions import exists
from riftlogic.cardtext.costs import bill
from riftlogic.cardtext.handing import hand_down, lend
from riftlogic.cardtext.nouns import PHRASES
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import player, said
from riftlogic.cardtext.scope import Misfit, Scope, meaning
from riftlogic.cardtext.steps import DIRECT, bargain, contains, governed, run

_WITH_A_SUBJECT = ("others", "may", "must", "gets", "lasting", "strike", "copy")
_ALL_AT_ONCE = ("from_deck", "channel", "gain", "add", "look", "joiner")
_BY_WHOM_MATTERS = ("kill", "recycle", "banish", "stun", "ready", "exhaust", "buff", "empower")


def _as_each(scope: Scope, who: Node, node: Node, verb: str) -> None:
    """Have some players carry out a sentence, each as its "you"."""
    whom: Term = player(scope, who)
    inner = scope.child()
    inner.for_another = inner.picking = inner.instructs = True
    inner.mentions = [each for each in lend(scope, inherits=True) if each.sort != "player"]
    if functor(whom) == "owner_of":  # each acts on their own
        for mention in (each for each in inner.mentions if each.plural and contains(node, "them")):
            mention.term = ("all", inner.selector("group", [("among", mention.term)], ["owned"]))
    carry_out(inner, node)
    hand_down(scope, inner, node)
    step = scope.step((verb, inner.id), whom)
    if inner.verbs and all(functor(each) == "pick" for each in inner.verbs):
        picked = [each for each in inner.mentions if functor(each.term) == "affected"]
        several = len(picked) > 1 or picked[0].plural or functor(whom) in ("players", "opponents", "all")
        chosen = replace(picked[0], term=("affected", step), origin=("affected", step), plural=several)
        scope.mention(replace(chosen, types=frozenset().union(*(each.types for each in picked)), filters=()))
        if whom == "players" and {fact[2] for fact in inner.facts("such_that")} <= {"yours"}:
            scope.rest = [fact[2] for fact in inner.facts("group")], chosen.term


def _picks_first(scope: Scope, node: Node) -> bool:
    """Does the instruction start by picking one of the cards that have been looked at?"""
    kinds = " ".join(word.kind for word in node.words[:2])
    if scope.seen is None or node.rule not in ("act", "act_from", "draw_these", "choose", "play"):
        return False
    return kinds.endswith(" one") or (kinds.endswith((" a", " from")) and contains(node, "source"))


def carry_out(scope: Scope, node: Node) -> None:
    """What follows the player in "they draw 1", "they may ..." or "they must ..."."""
    parts = node.nodes[1:]
    if node.rule != "may":
        picking, scope.picking = scope.picking, scope.picking or node.rule == "must"
        run(scope, parts)
        scope.picking = picking
    elif parts[0].rule == "costs":
        _may_pay(scope, node, "you")
    elif parts[0].rule == "play" and len(parts) == 1 and (parts[0].find("for_a_time") or scope.duration != "for_good"):
        playing.permit(scope, parts[0])
    elif scope.opening:
        scope.fact("optional")
        run(scope, parts)
    elif parts[0].rule == "bargain":
        bargain(scope, parts[0])
    elif [part.rule for part in parts] == ["rechoose"]:
        run(scope, parts)
    elif _picks_first(scope, parts[0]):
        scope.declinable = True
        with scope.only_if([]):
            run(scope, parts)
        if scope.declinable:
            raise node.unread("it isn't clear what can be declined.")
    else:
        _may(scope, parts)


def _may_pay(scope: Scope, node: Node, whom: Term) -> None:
    """ "You may pay [1]. If you do, ..." is paid on resolution, even where the "may" opens a trigger (383.3.a.1)."""
    costs = node.nodes[1]
    is_a_toll = whom != "you" and "if they do" in scope.card.text and is_a_choice(Node("others", node.parts))
    if not is_a_toll and not any(each.has("pay", "spend") and each.rule != "spend_buff" for each in costs.nodes):
        raise Misfit(node, "this is no payment.")
    if scope.opening:
        scope.fact("optional")
    scope.attempt = scope.step(("pay", bill(scope, costs, whom)), whom)


def _may(scope: Scope, parts: list[Node]) -> None:
    """It is not asked if the one thing that it is about has gone."""
    is_conditional, targets = bool(scope.guards), scope.selectors["target"]
    asked = scope.step("may", "you")
    with scope.only_if([("did", asked)]):
        run(scope, parts)
    if scope.next_step != asked + 2:
        return
    about = scope.facts("effect")[-1][3]
    if scope.selectors["target"] == targets + 1:
        about = ("target", targets + 1)
        if is_conditional and said(parts[0]).count("one of its"):  # there may be none, since the condition may fail
            scope.fact("quantity", about, 0, 1)
    elif functor(about) != "affected":
        return
    scope.card.facts[scope.card.facts.index(("effect", scope.id, asked, "may", "you"))] = (
        "effect",
        scope.id,
        asked,
        "may",
        about,
    )


def is_a_choice(node: Node) -> bool:
    """Whether a player has something to decide in carrying it out."""
    if node.rule == "may" or "predict" in said(node).split():
        return True
    chosen = (part for each in node.nodes[1:] for part in _within(each) if part.rule in (*PHRASES, "cards", "some"))
    return any(part.rule != "phrase" or _is_chosen(part) for part in chosen)


def _is_chosen(phrase: Node) -> bool:
    determiner = phrase.find("determiner")
    return determiner is not None and determiner.said not in ("all", "each", "each of")


def _within(node: Node) -> list[Node]:
    return [node, *(each for part in node.but("per") for each in _within(part))]


@meaning("may", "must", "others")
def _by_player(scope: Scope, node: Node) -> None:
    verb = "each_from_next" if node.has("starting") else "each"
    if len(node.nodes) == 1:
        node = node.nodes[0]
    who = node.nodes[0]
    if node.rule == "others" and who.said != "you" and (end := _end_of_their_part(node)):
        theirs = tuple(part for part in node.parts if not any(part is later for later in node.nodes[end:]))
        _by_player(scope, Node(node.rule, theirs))
        run(scope, node.nodes[end:])
    elif who.said == "you and that player":
        if node.rule != "others" or any(part.rule not in (*_ALL_AT_ONCE, "play_token") for part in node.nodes[1:]):
            raise Misfit(node, "the card vocabulary can't have two players do this.")
        for whom in ("you", scope.latest(who, lambda mention: mention.sort == "player").term):
            _directly(scope, whom, node)
    elif (who.said == "you" or (scope.for_another and who.said in ("they", "that player"))) and verb == "each":
        actor, scope.actor = scope.actor, player(scope, who)
        carry_out(scope, node)
        scope.actor = actor
    else:
        _by_another(scope, node, verb)


@meaning("those_with")
def _those_with(scope: Scope, node: Node) -> None:
    """ "Each opponent with 5 or more cards in hand discards 2"."""
    who, what, *parts = node.nodes
    if not who.has("each"):
        raise Misfit(node, 'expected "each player" or "each opponent".')
    theirs = Node("others", (who, *parts))
    if parts[0].rule in _WITH_A_SUBJECT or _end_of_their_part(theirs):
        raise node.unread("it isn't clear how much of this they do. Split it.")
    inner = scope.child()
    inner.for_another = inner.picking = inner.instructs = True
    governed(inner, exists(inner, what, ["yours"]), parts)
    scope.step(("each", inner.id), player(scope, who))


def _by_another(scope: Scope, node: Node, verb: str) -> None:
    who, parts = node.nodes[0], node.nodes[1:]
    if parts[0].rule in _WITH_A_SUBJECT or parts[0].rule == "fight" or (who.has("they") and not _has_a_player(scope)):
        raise Misfit(node, "a player can't do that.")
    if node.rule == "may" and parts[0].rule == "bargain":
        parts = parts[0].nodes[1:]
    choosing = any(
        part.rule in (*PHRASES, "cards", "some") and (part.rule != "phrase" or _is_chosen(part))
        for each in parts
        for part in _within(each)
    )
    plural = (who.has("each") or who.words[-1].printed.endswith("s") or who.has("and")) and not who.has("that")
    their_own = any(
        part.rule not in (*DIRECT, "joiner") or (part.rule == "act" and part.words[0].kind in _BY_WHOM_MATTERS)
        for part in parts
    )
    if node.rule == "may" and not plural and not choosing and (scope.opening or not their_own):
        _offered(scope, player(scope, who), node)
    elif node.rule == "may" and not plural and node.nodes[1].rule == "costs":
        _may_pay(scope, node, player(scope, who))
    elif (
        node.rule != "others"
        or choosing
        or their_own
        or verb != "each"
        or plural
        and not all(part.rule in _ALL_AT_ONCE for part in parts)
    ):
        _as_each(scope, who, node, verb)
    else:
        _directly(scope, player(scope, who), node)


def _has_a_player(scope: Scope) -> bool:
    return any(mention.sort == "player" for mention in scope.mentions)


def _directly(scope: Scope, whom: Term, node: Node) -> None:
    actor, scope.actor, scope.opening = scope.actor, whom, False
    run(scope, node.nodes[1:])
    scope.actor = actor


def _end_of_their_part(node: Node) -> int | None:
    """Where the first clause begins that has a subject of its own, or that is an order after a verb such as "draws"."""
    singular = _is_third_person(node.nodes[1])
    for at, (joiner, part) in enumerate(pairwise(node.nodes[1:]), 1):
        if joiner.rule != "joiner" or part.words[0].kind in ("if", "they", "that"):
            continue
        if part.rule in _WITH_A_SUBJECT or (singular and not _is_third_person(part)):
            return at
    return None


def _is_third_person(clause: Node) -> bool:
    verb = clause.words[0]
    return verb.printed.lower() != verb.kind and verb.printed.endswith("s")


def _offered(scope: Scope, whom: Term, node: Node) -> None:
    parts = node.nodes[1:]
    if scope.opening and scope.replacing and whom == ("controller_of", "it"):
        scope.fact("run_by", whom)
        scope.fact("optional")
        run(scope, parts)
        return
    if scope.opening:
        raise node.unread("the card vocabulary can't let another player decline a trigger.")
    if parts[0].rule == "bargain":
        step, parts = scope.step(("pay", bill(scope, parts[0].nodes[0], whom)), whom), parts[0].nodes[1:]
    else:
        step = scope.step("offer", whom)
    actor, scope.actor = scope.actor, whom
    with scope.only_if([("did", step)]):
        run(scope, parts)
    scope.actor, scope.attempt = actor, step
