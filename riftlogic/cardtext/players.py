"""Instructions that name their player: "you may", "each opponent discards 1", "they must" and the like."""

from itertools import pairwise

from riftlogic.base.terms import Term
from riftlogic.cardtext.costs import bill
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import player
from riftlogic.cardtext.scope import Misfit, Scope, meaning
from riftlogic.cardtext.steps import bargain, contains, run

_WITH_A_SUBJECT = ("others", "may", "must", "gets", "lasting", "strike", "copy")


def _as_each(scope: Scope, who: Node, node: Node, verb: str) -> None:
    """Have some players carry out a sentence, each as its "you"."""
    whom: Term = player(scope, who)
    inner = scope.child()
    inner.for_another = inner.picking = True
    _do(inner, node)
    scope.step((verb, inner.id), whom)


def _picks_first(scope: Scope, node: Node) -> bool:
    """Does the instruction start by picking one of the cards that have been looked at?"""
    kinds = " ".join(word.kind for word in node.words[:2])
    if scope.seen is None or node.rule not in ("act", "act_on_seen", "draw_these", "choose", "play"):
        return False
    return kinds.endswith(" one") or (kinds.endswith(" a") and contains(node, "source"))


def _do(scope: Scope, node: Node) -> None:
    """What follows the player in "they draw 1", "they may ..." or "they must ..."."""
    parts = node.nodes[1:]
    if node.rule != "may":
        picking, scope.picking = scope.picking, scope.picking or node.rule == "must"
        run(scope, parts)
        scope.picking = picking
    elif parts[0].rule == "pay":
        if scope.opening or not parts[0].has("pay"):
            raise node.unread('say "you may pay ... to ...".')
        scope.attempt = scope.step(("pay", bill(scope, parts[0])), "you")
    elif scope.opening:
        scope.fact("optional")
        run(scope, parts)
    elif parts[0].rule == "bargain":
        bargain(scope, parts[0], offered=True)
    elif [part.rule for part in parts] == ["rechoose"]:
        run(scope, parts)
    elif _picks_first(scope, parts[0]):
        scope.declinable = True
        with scope.only_if([]):
            run(scope, parts)
        if scope.declinable:
            raise node.unread("it isn't clear what can be declined.")
    else:
        asked = scope.step("may", "you")
        targets = scope.selectors["target"]
        with scope.only_if([("did", asked)]):
            run(scope, parts)
        if scope.selectors["target"] == targets + 1 and scope.next_step == asked + 2:
            index = scope.card.facts.index(("effect", scope.id, asked, "may", "you"))
            scope.card.facts[index] = ("effect", scope.id, asked, "may", ("target", targets + 1))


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
        return
    if who.said == "you" and verb == "each":
        actor, scope.actor = scope.actor, player(scope, who)
        _do(scope, node)
        scope.actor = actor
        return
    if contains(node.nodes[1], "fight", "gets", "copy", "strike", "lasting") and who.has("they"):
        raise Misfit(node, "a player can't do that.")
    choosing = any(
        contains(part, "cards", "some", "things") and contains(part, "phrase", "cards", "some")
        for part in (node.nodes[1], *node.all("draw_these", "act_on_cards"))
    )
    plural = who.has("each", "opponent", "player") and not who.has("that")
    direct = all(part.rule in ("from_deck", "channel", "gain", "joiner") for part in node.nodes[1:])
    if node.rule == "may" and not plural and not choosing:
        _offered(scope, player(scope, who), node)
    elif node.rule != "others" or choosing or verb != "each" or (plural and not direct):
        _as_each(scope, who, node, verb)
    else:
        actor, scope.actor, scope.opening = scope.actor, player(scope, who), False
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
        scope.fact("its_controller_decides")
        scope.fact("optional")
        run(scope, parts)
        return
    if scope.opening:
        raise node.unread("the card vocabulary can't let another player decline a trigger.")
    if parts[0].rule == "bargain":
        step, parts = scope.step(("pay", bill(scope, parts[0].nodes[0])), whom), parts[0].nodes[1:]
    else:
        step = scope.step("offer", whom)
    actor, scope.actor = scope.actor, whom
    with scope.only_if([("did", step)]):
        run(scope, parts)
    scope.actor = actor
