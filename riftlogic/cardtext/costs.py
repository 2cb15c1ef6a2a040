"""Costs. What they speak of is never a target (355.10.c)."""

from collections import Counter

from riftlogic.base.terms import Term
from riftlogic.cardtext.nouns import describe, select
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import owner, refer
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Scope

FATES = {"kill": "killed", "discard": "discarded", "banish": "banished"}


def resources(node: Node) -> tuple[int, Counter[str]]:
    """The Energy, and the Power of each domain."""
    return sum(map(int, node.values("ENERGY"))), Counter(node.values("POWER"))


def resource(node: Node) -> Term:
    return ("power", node.values("POWER")[0]) if node.values("POWER") else "energy"


def own_cards(scope: Scope, verb: str, node: Node, role: str) -> Term:
    """The cards of "discard 2" or "recycle 2 from your trash"."""
    if node.has("trash") != (verb == "recycle") or verb not in ("discard", "recycle"):
        raise node.unread('expected "discard 2" or "recycle 2 from your trash".')
    kind = ("card_in", "trash" if verb == "recycle" else "hand")
    return scope.selector(role, [kind], ["yours"], node.number(), node.number())


def _payment(scope: Scope, verb: str, node: Node) -> Term:
    if node.rule == "cards":
        return own_cards(scope, verb, node, "payment")
    if node.rule != "phrase":
        return refer(scope, node).term
    found = describe(scope, node)
    if verb == "discard" and not found.source:
        found.zone = "hand"
        found.filters.append("yours")
    if found.types == ["legend"] and found.filters == ["yours"] and not found.plural:
        return ("legend_of", "you")
    payment = select(scope, found, "payment")
    if verb in FATES:  # only "the killed unit" and the like can mean it, never "it"
        used = found.mention(payment)
        used.fate, used.sort, used.zone = FATES[verb], "payment", "gone"
        scope.mentions.append(used)
    return payment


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
    if which.has("any number") and role == "payment":
        return scope.selector(role, ["unit"], ["yours"], 0, ANY_NUMBER)
    if which.said != "a" and not (which.find("number") and not which.said):
        raise node.unread('expected "a buff", "my buff" or a number of buffs.')
    filters: list[Term] = ["yours"] if role == "payment" else ["yours", ("status", "buffed")]
    return scope.selector(role, ["unit"], filters, which.number(), which.number())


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


def bill(scope: Scope, node: Node) -> Term:
    """A further ability that is only a price."""
    inner = scope.child()
    inner.mentions = [Mention("it", m.types) for m in scope.mentions if m.term == "it"]
    price(inner, node)
    return inner.id
