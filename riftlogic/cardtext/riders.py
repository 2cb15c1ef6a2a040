"""The sentences that limit an ability before them: "Use only ...", "Spend this Energy only ..." and the like."""

from collections.abc import Callable, Sequence

from riftlogic.base.terms import functor
from riftlogic.cardtext import prices
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import said
from riftlogic.cardtext.scope import Misfit, Scope, negate


def rider(node: Node, made: Sequence[Scope], current: Scope | None, new: Callable[[], Scope]) -> None:
    """`made` are the abilities so far, `current` is this line's, and `new` starts another."""
    if node.has("my ability"):
        scopes = [scope for scope in made if scope.facts("activated")]
    else:
        scopes = [current] if current else []
    limits = node.all("limit")
    if (
        node.has("happen", "do", "trigger")
        and scopes
        and scopes[0].facts("trigger")
        and limits[0].has("turn")
        and not limits[0].nodes
    ):
        scopes[0].fact("times_a_turn", 1 if limits[0].has("once") else 2)
        return
    if not scopes or not all(scope.facts("activated", "equip", "empower") for scope in scopes):
        raise Misfit(node, "it must follow an activated ability.")
    if node.rule == "anyone_uses":
        _anyone_uses(scopes[0], node)
    if node.has("my ability") and not current and not any(s.facts("works_in") for s in scopes):
        # On a line of its own it is a passive ability, and no part of those that it speaks of.
        for limit in (limit for limit in limits if limit.nodes):
            ban = new()
            ban.require([negate(ban.read(limit.nodes[0]))])
            ban.fact("passive", "me", ("cannot", ("be", "activated", "anyone")))
        limits = [limit for limit in limits if not limit.nodes]
    for scope in scopes:
        if node.rule == "spend_only":
            if {*map(functor, scope.verbs)} != {"add"}:
                raise node.unread("it must follow an [Add] ability.")
            prices.spend_only(scope, node)
        elif node.rule == "ability_discount":
            prices.ability_discount(scope, node)
        for limit in limits:
            if limit.nodes:
                scope.require(scope.read(limit.nodes[0]))
            else:
                scope.fact("times_a_turn", 1 if limit.has("once") else 2)


def _anyone_uses(scope: Scope, node: Node) -> None:
    """With one turn player at a time, once in a turn is once for each."""
    if node.nodes[0].said not in ("each player", "any player") or said(node.nodes[1]) != "on their turn":
        raise node.unread('expected "each player", and "on their turn".')
    scope.fact("run_by", "players")
    scope.require(["your_turn"])
    if node.has("once", "twice"):
        scope.fact("times_a_turn", 1 if node.has("once") else 2)
