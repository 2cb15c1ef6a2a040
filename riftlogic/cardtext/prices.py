"""Passive abilities about cards as they are played: which cards, and what they cost."""

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext.amounts import multiplier, played_from, scaled
from riftlogic.cardtext.costs import bill, resources
from riftlogic.cardtext.descriptions import Description, as_filter, describe, words_of
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import player, refer, said
from riftlogic.cardtext.scope import Misfit, Scope, meaning

_PLACES = {"here", "at_battlefield", "in_base"}


def _change(scope: Scope, node: Node, *, less: bool, least: int) -> list[Term]:
    listed = node.find("resources")
    if listed is None:
        return [("costs_less", scope.read(node.but("owner", "floor", "phrase", "discount")[0]), least)]
    if len(node.all("resources")) > 1:
        if [word.value for word in node.words] != ["1", "or", "any", "less"]:
            raise node.unread('the only such choice in the card vocabulary is "[1] or [A] less".')
        return ["energy_or_power_less"]
    if source := node.find("source"):
        scope.require([played_from(source)])
    (energy, power), times = resources(listed), multiplier(scope, node)
    rules: list[Term] = []
    if energy:
        rules.append(("costs_less", scaled(energy, times), least) if less else ("costs_more", scaled(energy, times)))
    return rules + [
        ("power_less" if less else "power_more", name, scaled(count, times)) for name, count in power.items()
    ]


def cost_rules(scope: Scope, node: Node) -> list[Term]:
    """The rules of a `discount`, or of a sentence that reduces a cost."""
    floor, changes = node.find("floor"), node.all("lessening") or [node]
    if floor and (any(each.has("more") for each in changes) or floor.has("might")):
        raise floor.unread("expected a minimum of Energy, for a cost that is reduced.")
    least = floor.number() if floor else 0
    return [rule for each in changes for rule in _change(scope, each, less=not each.has("more"), least=least)]


def cards_played(scope: Scope, node: Node, *, here: bool = False) -> Description:
    found = describe(scope, node, event=True)
    if found.together or found.among or not (found.every and (found.plural or found.determiner or scope.next_only)):
        raise Misfit(node, 'this needs a plural, such as "friendly units".')
    if _PLACES & {*map(functor, found.filters)} - ({"here"} if here and found.played else set()):
        raise node.unread("a card being played is not at a place yet.")
    if found.source:
        found.filters.append(played_from(found.source))
    return found


def being_played(scope: Scope, node: Node, *, for_its_cost: bool = False, to: bool = False) -> Term:
    """The card itself as it is played, or a group of such cards. With `to`, the caller sees to "you play to ..."."""
    if node.rule == "self":
        if refer(scope, node).term != "me" or scope.worn:
            raise node.unread("an Equipment's effect text works only on the board.")
        scope.fact("works_in", "play")
        return "me"
    if node.rule == "nth_played":
        return _nth_played(scope, node, for_its_cost)
    if node.rule != "phrase":
        raise Misfit(node, "what follows can't be said of it.")
    found = cards_played(scope, node, here=for_its_cost)
    if found.played and found.played.nodes and not to:
        raise node.unread("the card vocabulary can't say that of where a card is played to.")
    if for_its_cost and found.source:  # a cost is judged by the action, which knows the zone
        scope.require([found.filters.pop()])
    return ("all", scope.selector("group", ["card_being_played"], found.type_filters + found.filters))


def _nth_played(scope: Scope, node: Node, for_its_cost: bool) -> Term:
    phrase, timing, is_ability = node.nodes[1], node.find("timing"), node.has("ability")
    if not for_its_cost:
        raise node.unread("the card vocabulary can change only the cost of the first or second card played.")
    scope.next_only = True
    found = cards_played(scope, phrase, here=True)
    scope.next_only = False
    if "ability" in found.types:
        raise Misfit(phrase, "this is read as an ability of something.")
    if bool(timing) != scope.any_player or (timing and said(timing) != "on their turn") or "enemy" in found.filters:
        raise node.unread(
            'the card vocabulary counts these for you, for your side, or for each player "on their turn".'
        )
    found.filters += ["turn_players"] * scope.any_player
    found.played = None
    kind = "ability_being_played" if is_ability else "card_being_played"
    whom = scope.selector("group", [kind], found.type_filters + found.filters)
    earlier = (
        (["unit", "gear", "spell"], found.type_filters + found.filters)
        if found.types == ["card"]
        else found.selection()
    )
    count = ("so_far", "activate" if is_ability else "play", scope.selector("group", *earlier))
    scope.require([("equals", count, node.number() - 1)])
    return ("all", whom)


def own(node: Node) -> Node:
    """The subject of "my cost", "this spell's cost" or "your Dragons' costs"."""
    if phrase := node.find("phrase"):
        return phrase
    whose = node.all("owner")[0]
    if whose.has("its"):
        raise Misfit(whose, "it isn't clear what this is about.")
    return whose.nodes[0] if whose.nodes else Node("self", whose.parts)


@meaning("reduced")
def _reduced(scope: Scope, node: Node) -> None:
    whom = being_played(scope, own(node), for_its_cost=True)
    for rule in cost_rules(scope, node):
        scope.fact("passive", whom, rule)


@meaning("part_costs")
def _part_costs(scope: Scope, node: Node) -> None:
    name = node.all("cost_name")[0]
    part, phrase, side = (
        "optional" if name.has("optional") else name.words[0].value,
        node.find("phrase"),
        node.find("adjective"),
    )
    rules = cost_rules(scope, node.find("discount") or node)
    energy = [word.value for word in node.words if word.kind == "ENERGY"]
    is_plain = rules == ["energy_or_power_less"] or rules == [("costs_less", sum(map(int, energy)), 0)]
    if part not in ("empower", "repeat", "accelerate", "optional") or (part != "empower" and (phrase or not is_plain)):
        raise node.unread("the card vocabulary can't change that cost in this way.")
    filters: list[Term] = ["yours"] if node.has("you") or (side and side.has("your")) else [side.said] if side else []
    if not {*filters} <= {"yours", "friendly", "enemy"}:
        raise Misfit(node, 'expected "your", "friendly" or "enemy".')
    if phrase:
        found = describe(scope, phrase)
        filters += found.type_filters + found.filters
    whom = scope.selector("group", ["ability_being_played" if part == "empower" else "card_being_played"], filters)
    for rule in rules:
        scope.fact("passive", ("all", whom), ("cost_of", part, rule))


@meaning("cheaper_once")
def _cheaper_once(scope: Scope, node: Node) -> None:
    found, (energy, power) = describe(scope, node.nodes[-1]), resources(node.nodes[-2])
    if found.determiner != "a" or found.source or {*power} - {"any"}:
        raise node.unread('expected "[1][A] less to play a ...".')
    scope.require([test for gate in node.all("state_gate") for test in scope.read(gate)])
    whom = scope.selector("group", ["card_being_played"], [*found.type_filters, *found.filters, "yours"])
    scope.fact("passive", ("all", whom), ("may_cost_less_once", energy, power["any"]))


def lend_cost(scope: Scope, offer: Node) -> None:
    """ "Any player may pay ... to play a Dragon. If they do, they play it to this battlefield"."""
    who, cost, phrase = offer.nodes
    found = describe(scope, phrase)
    kinds = found.filters if phrase.all("heads")[0].values("NAME") else found.type_filters + found.filters
    if who.said not in ("any player", "each player", "you") or len(kinds) > 1 or not words_of(kinds) & {"type", "tag"}:
        raise offer.unread("the card vocabulary can offer this only for one type or tag.")
    if "battlefield" not in scope.own_types:
        raise offer.unread("only a battlefield can say this.")
    scope.fact(
        "passive", "you" if who.has("you") else "players", ("may_also_pay", bill(scope, cost), kinds[0], ("to", "here"))
    )


@meaning("hiding_price")
def _hiding_price(scope: Scope, node: Node) -> None:
    if node.values("KEYWORD", "POWER") not in ([], ["any"], ["hidden", "any"]):
        raise node.unread("a card with [Hidden] is hidden for [A].")
    scope.fact(
        "passive",
        player(scope, node.nodes[0]),
        ("may_hide_for", bill(scope, node.nodes[1]) if node.nodes[1:] else ("no_price", 1)),
    )


def spend_only(scope: Scope, node: Node) -> None:
    if timing := node.find("timing"):
        for test in scope.read(timing):
            scope.fact("spent_only_if", test)
        return
    scope.fact("spent_only_on", as_filter(describe(scope, node.nodes[0], event=True)))
    for part in node.all("their_abilities"):
        scope.fact("spent_on_abilities_of", as_filter(describe(scope, part, event=True)))


def ability_discount(changed: Scope, node: Node) -> None:
    """It is an ability of its own, since a condition of the other would bar its use."""
    scope = changed.child()
    scope.card.facts.append(("ability", scope.card.id, scope.id))
    scope.fact("changes_cost_of", changed.id)
    if node.has("if", "while"):
        scope.require(scope.read(node.nodes[-1]))
    for rule in cost_rules(scope, node.find("discount") or Node(node.rule, tuple(node.nodes[:1]))):
        scope.fact("passive", "me", rule)
