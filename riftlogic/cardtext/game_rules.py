"""Passive abilities that bend a rule of the game, each in a sentence form of its own."""

from riftlogic.base.terms import Term
from riftlogic.cardtext.actions import doer
from riftlogic.cardtext.costs import bill
from riftlogic.cardtext.descriptions import describe
from riftlogic.cardtext.filters import adjective, whereabouts
from riftlogic.cardtext.nouns import everything
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.prices import being_played, own
from riftlogic.cardtext.references import player, refer, said
from riftlogic.cardtext.scope import Misfit, Scope, meaning, negate
from riftlogic.cardtext.statics import ambush_sites, places
from riftlogic.cardtext.words import triggers


def _all(scope: Scope, node: Node) -> Term:
    if node.rule not in ("self", "phrase"):
        raise Misfit(node, "it isn't clear what this is about.")
    return refer(scope, node).term if node.rule == "self" else everything(scope, describe(scope, node))


def _who(scope: Scope, node: Node) -> Term:
    return next((player(scope, who) for who in node.all("player")), "you")


@meaning("increased")
def _increased(scope: Scope, node: Node) -> None:
    if own(node).rule != "self":
        raise Misfit(node, 'expected "my Might".')
    scope.fact("grants", "me", ("might", scope.read(node.nodes[1])))


@meaning("permission")
def _permission(scope: Scope, node: Node) -> None:
    who, subject, *rest = node.nodes
    source, cost = node.find("source") or subject.find("source"), node.find("resources")
    if (
        who.said != "you"
        or subject.rule not in ("self", "phrase")
        or (subject.rule == "phrase" and "spell" in scope.own_types)
    ):
        raise Misfit(node, "the card vocabulary can't give this permission.")
    if source and (said(source) != "from your trash" or node.has("to", "here") or (subject.rule == "phrase" and rest)):
        raise node.unread("the card vocabulary can't give this permission.")
    if source:
        scope.fact("passive", _all(scope, subject), ("may_play_from", "trash", *([bill(scope, cost)] if cost else [])))
        if subject.rule == "self":
            scope.fact("works_in", "trash")
    elif (rest or node.has("here")) and (subject.rule == "self" or not cost):
        if cost:
            rule = ("may_play_for", bill(scope, cost))
        elif rest:
            rule = ("may_go_to", places(scope, rest[0]))
        elif subject.rule == "self" or subject.words[-1].kind == "here":
            raise Misfit(node, "the card vocabulary can't give this permission.")
        else:
            rule = ("may_go_to", scope.selector("group", ["battlefield"], ["here"]))
        whom = being_played(scope, subject)
        scope.fact("passive", whom, rule)
        if subject.rule == "phrase":
            scope.fact("such_that", whom[1], "yours")  # type: ignore[index]
    else:
        raise Misfit(node, "the card vocabulary can't give this permission.")


@meaning("play_only")
def _play_only(scope: Scope, node: Node) -> None:
    subject, how = node.nodes
    whom = being_played(scope, subject)
    if node.has("to"):
        scope.fact("passive", whom, ("only_to", places(scope, how)))
    else:
        scope.require([negate(scope.read(how))])
        scope.fact("passive", whom, ("cannot", "be_played"))


@meaning("may_ambush")
def _may_ambush(scope: Scope, node: Node) -> None:
    scope.fact("passive", being_played(scope, node.nodes[0]), ambush_sites(scope, node))


@meaning("ignores")
def _ignores(scope: Scope, node: Node) -> None:
    name, who = node.values("KEYWORD")[0], _who(scope, node)
    if (name, who) == ("tank", "you") and node.has("assigning"):
        scope.fact("passive", "here", ("ignores", name))
    elif (name, who) == ("deflect", "you") and node.find("owner"):
        scope.fact("passive", being_played(scope, own(Node("owner", tuple(node.all("owner"))))), ("ignores", name))
    elif (name, who) == ("deflect", "players") and node.has("choosing"):
        found = describe(scope, node.nodes[-1])
        found.types = ["unit", "gear"] if found.types == ["something"] else found.types
        scope.fact("passive", ("all", scope.selector("group", *found.selection())), ("idle", name))
    else:
        raise node.unread("the card vocabulary can't ignore that.")


@meaning("bonus")
def _bonus(scope: Scope, node: Node) -> None:
    if node.nodes and node.has("your"):
        raise node.unread("the card vocabulary can't limit Bonus Damage by both its source and its victim.")
    if node.nodes:
        scope.fact("passive", _all(scope, node.nodes[0]), ("takes_bonus_damage", node.number()))
    else:
        scope.fact("passive", "you" if node.has("your") else "players", ("bonus_damage", node.number()))


@meaning("ability_bonus")
def _ability_bonus(scope: Scope, node: Node) -> None:
    """An ability on the chain is described by its source, which may have gone."""
    found = describe(scope, node.nodes[0])
    if not found.every or {*found.filters} - {"friendly", "yours", "enemy"}:
        raise node.unread("the card vocabulary can describe the source only by its type and side.")
    selector = scope.selector("group", [*found.types, "ability"], found.type_filters + found.filters)
    scope.fact("passive", ("all", selector), ("bonus_damage", node.number()))


@meaning("stronger_buffs")
def _stronger_buffs(scope: Scope, node: Node) -> None:
    scope.fact("grants", _all(scope, node.nodes[0]), ("rule", ("buffs_give_more", node.number())))


@meaning("spared")
def _spared(scope: Scope, node: Node) -> None:
    if not node.nodes[0].has("to"):
        raise Misfit(node, "say whose damage is prevented.")
    scope.fact("passive", _all(scope, node.nodes[1]), ("spared", doer(node.nodes[0])))


@meaning("named_effects")
def _named_effects(scope: Scope, node: Node) -> None:
    whose, name = adjective(scope, node.nodes[0]), node.nodes[1].words[0].value
    filters = [whose, *(each for part in node.all("whereabouts") for each in whereabouts(scope, part))]
    if node.has("don't") and triggers(name):
        rule = ("idle", name)
    elif not node.has("don't") and name in ("deathknell", "attack", "defend", "play"):
        rule = ("triggers_again", "die" if name == "deathknell" else name)
    else:
        raise node.unread("the card vocabulary can't say that of those effects.")
    scope.fact("passive", ("all", scope.selector("group", ["unit", "gear"], filters)), rule)


@meaning("again_here")
def _again_here(scope: Scope, node: Node) -> None:
    verb = node.nodes[0].said
    if not node.has(f"{verb}ing"):
        raise node.unread(f'expected "for {verb}ing here".')
    scope.fact("passive", "you", ("triggers_again_here", verb))


@meaning("also_effects")
def _also_effects(scope: Scope, node: Node) -> None:
    events = [part.said for part in node.nodes]
    if not {*events} <= {"conquer", "hold", "attack", "defend"}:
        raise node.unread("the card vocabulary can't say that of those effects.")
    for pair in [events, events[::-1]][: 1 + node.has("vice versa")]:
        scope.fact("passive", "me", ("also_trigger", *pair))


@meaning("fare")
def _fare(scope: Scope, node: Node) -> None:
    who, cost, *_, place = node.nodes
    is_for_each, how_many = node.find("beyond_the_first"), node.find("determiner")
    is_any_group = said(how_many) == "one or more" if how_many else is_for_each
    if not is_any_group or said(place) not in ("here", "this battlefield", "my battlefield"):
        raise node.unread('expected "one or more units", and this battlefield.')
    how = "for_each_further_unit" if is_for_each else "once"
    scope.fact("passive", player(scope, who), ("pays_to_move_here", bill(scope, cost), how))


@meaning("hides_more")
def _hides_more(scope: Scope, node: Node) -> None:
    if "battlefield" not in scope.own_types or node.nodes[0].said != "you":
        raise node.unread('only a battlefield can say this, and of "you".')
    scope.fact("passive", "me", ("raises", "facedown_limit", node.number()))


@meaning("longer_game")
def _longer_game(scope: Scope, node: Node) -> None:
    scope.fact("passive", "players", ("raises", "victory_score", node.number()))


@meaning("skips", "channels_only")
def _phase_rule(scope: Scope, node: Node) -> None:
    whom = _who(scope, node)
    if node.has("your") != (whom == "you"):
        raise node.unread("a player does this only in their own turn.")
    scope.fact(
        "passive", whom, ("skips", node.words[-2].kind) if node.rule == "skips" else ("channels_only", node.number())
    )


@meaning("lethal")
def _lethal(scope: Scope, node: Node) -> None:
    if not node.has("your") or said(node.nodes[0]) != "enemy unit":
        raise node.unread("the card vocabulary can say this only of your damage and enemy units.")
    scope.fact("passive", "you", "any_damage_lethal")
