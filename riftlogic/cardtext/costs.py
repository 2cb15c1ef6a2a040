"""Costs. What they speak of is never a target (355.10.c)."""

from collections import Counter

from riftlogic.base.terms import Term
from riftlogic.cardtext.nouns import described, select
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import owner, refer
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Misfit, Scope

FATES = {
    "kill": "killed",
    "discard": "discarded",
    "banish": "banished",
    "recycle": "recycled",
    "return_to_hand": "returned",
}


def resources(node: Node) -> tuple[int, Counter[str]]:
    """The Energy, and the Power of each domain."""
    return sum(map(int, node.values("ENERGY"))), Counter(node.values("POWER"))


def resource(node: Node) -> Term:
    return ("power", node.values("POWER")[0]) if node.values("POWER") else "energy"


def own_cards(scope: Scope, verb: str, node: Node, role: str) -> Term:
    """The cards of "discard 2" or "recycle 2 from your trash"."""
    if node.has("trash") != (verb == "recycle") or verb not in ("discard", "recycle"):
        raise Misfit(node, 'expected "discard 2" or "recycle 2 from your trash".')
    kind = ("card_in", "trash" if verb == "recycle" else "hand")
    return scope.selector(role, [kind], ["yours"], 0 if node.has("up to") else node.number(), node.number())


def _payment(scope: Scope, verb: str, node: Node) -> Term:
    if node.rule == "some":
        raise Misfit(node, "a cost must say what pays it.")
    if node.rule == "cards":
        used = Mention(own_cards(scope, verb, node, "payment"), frozenset({"card"}), plural=node.number() > 1)
    elif node.rule in ("phrase", "either_thing"):
        found = described(scope, node)
        if verb == "discard" and not found.source:
            found.zone = "hand"
            found.filters.append("yours")
        if found.types == ["legend"] and found.filters == ["yours"] and not found.plural:
            return ("legend_of", "you")
        used = found.mention(select(scope, found, "payment"))
    else:
        return refer(scope, node).term
    # "It" means what paid only if nothing else fits.
    used.sort, used.fate, used.zone = "payment", FATES.get(verb, f"{verb}ed"), "gone" if verb in FATES else used.zone
    scope.mentions.append(used)
    return used.term


def _cost(scope: Scope, node: Node) -> list[Term]:
    if node.rule in ("pay", "resources"):
        energy, power = resources(node.nodes[0] if node.nodes else node)
        powers: list[Term] = [("power", domain, count) for domain, count in power.items()]
        return [("energy", energy), *powers] if energy or not powers else powers
    if node.rule == "tap":
        return [("do", "exhaust", "me")]
    if node.rule == "spend_xp":
        return [("xp", node.number())]
    if node.rule == "spend_buff":
        return [("do", "spend_buff", buffed(scope, node, "payment"))]
    if node.has("burn"):
        return [("do", ("burn", node.number()), "you")]
    verb = "return_to_hand" if node.has("return") else node.said
    return [("do", verb, _payment(scope, verb, node.nodes[0]))]


def buffed(scope: Scope, node: Node, role: str) -> Term:
    """Whose buff is spent."""
    which = node.nodes[0]
    if which.rule == "owner":
        return owner(scope, which).term
    filters: list[Term] = ["yours"] if role == "payment" else ["yours", ("status", "buffed")]
    if which.has("any number"):
        return scope.selector(role, ["unit"], filters, 0, ANY_NUMBER)
    if which.said != "a" and not (which.find("number") and which.said in ("", "up to")):
        raise node.unread('expected "a buff", "my buff" or a number of buffs.')
    return scope.selector(role, ["unit"], filters, 0 if which.has("up to") else which.number(), which.number())


def price(scope: Scope, node: Node) -> None:
    """Make some costs the price of an ability."""
    if node.rule == "either_cost":
        choices = [scope.child(), scope.child()]
        for choice, part in zip(choices, node.nodes, strict=True):
            price(choice, part)
        scope.fact("price", ("one_of", *(choice.id for choice in choices)))
        return
    costs = [cost for part in (node.nodes if node.rule == "costs" else [node]) for cost in _cost(scope, part)]
    kinds = [cost[:-1] if isinstance(cost, tuple) and cost[0] != "do" else cost for cost in costs]
    if len({*kinds}) < len(kinds):
        raise node.unread("write each resource once, as in [3][Fury][Fury].")
    for cost in costs:
        scope.fact("price", cost)


def bill(scope: Scope, node: Node, payer: Term = "you") -> Term:
    """A further ability that is only a price. Its "you" is whoever pays."""
    inner = scope.child()
    inner.for_another |= payer != "you"
    inner.mentions = [Mention("it", m.types) for m in scope.mentions if m.term == "it" and m.sort == "object"]
    price(inner, node)
    scope.mentions += [each for each in inner.mentions if each.sort == "payment" and not scope.selectors["payment"]]
    return inner.id
