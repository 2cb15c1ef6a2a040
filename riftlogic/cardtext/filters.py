"""The words that narrow a noun, as filters: adjectives, tags, costs, places and holders."""

from riftlogic.base.spelling import identifier
from riftlogic.base.terms import Term
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import at_place, bounds, head_types, place, refer, yours
from riftlogic.cardtext.scope import Misfit, Scope

_STATUSES = ("exhausted", "buffed", "stunned", "empowered", "attacking", "defending")
_PLAIN = ("friendly", "enemy", "ready", "damaged", "mighty", "equipped", "attached", "open", "occupied", "uncontrolled")
_CARD_TYPES = ("unit", "gear", "spell", "rune", "legend", "battlefield")


def tag(scope: Scope, node: Node, name: str) -> Term:
    if name != "Equipment" and name not in scope.card.lexicon.tags:
        raise node.unread(f'"{name}" is not a tag.')
    return ("tag", identifier(name))


def adjective(scope: Scope, node: Node) -> Term:
    word = node.said
    if node.has("non"):
        if names := node.values("NAME"):
            return ("non", tag(scope, node, names[0]))
        word = node.words[-1].kind
        if word not in (*_CARD_TYPES, "token"):
            raise node.unread("that is not a type of card.")
        return ("non", ("supertype" if word == "token" else "type", word))
    if word in ("friendly", "enemy", "opponent 's") and scope.for_another:
        raise node.unread("the card vocabulary can't say this about another player's choice.")
    if word in ("your", "their"):
        return yours(scope, node, word)
    if word in _PLAIN:
        return word
    if word in _STATUSES:
        return ("status", word)
    if word in ("token", "champion"):
        return ("supertype", word)
    if word == "NAME":
        return tag(scope, node, node.words[0].value)
    if word == "DOMAIN":
        return ("domain", node.words[0].value)
    if word not in ("detached", "opponent 's"):
        raise node.unread("the card vocabulary can't say that here.")
    return ("non", "attached") if word == "detached" else "enemy"


def other_than(scope: Scope, node: Node, types: list[str]) -> Term:
    """ "Another" is other than the one thing of its type spoken of so far, or else other than the card itself."""
    wanted = {*types} if "something" not in types and "card" not in types else {*_CARD_TYPES}
    earlier = [m for m in scope.mentions if m.types & wanted and m.term != "me" and not m.plural]
    if not earlier and (scope.own_types & wanted):
        return "another"
    if "battlefield" in scope.own_types and types == ["battlefield"] and all(m.term == "there" for m in earlier):
        return "another"
    if not earlier and "something" in types:
        return "another"
    if len(earlier) == 1 and not (scope.own_types & wanted):
        return ("non", ("relative", "same", earlier[0].term if earlier[0].zone == "board" else earlier[0].past))
    raise node.unread("it isn't clear what it must be other than.")


def cost_limit(node: Node) -> list[Term]:
    if limit := node.find("power_limit"):
        powers = limit.nodes[0].words
        if any(word.value != "any" for word in powers):
            raise limit.unread("a limit on Power is written with [A].")
        return [("costs_at_most", node.number(), len(powers))]
    return _between("energy", node.nodes[0])


def _between(trait: str, bound: Node) -> list[Term]:
    low, high = bounds(bound)
    least: list[Term] = [] if low is None else [(f"{trait}_at_least", low)]
    return least if high is None else [*least, (f"{trait}_at_most", high)]


def quality(scope: Scope, node: Node) -> list[Term]:
    if node.said == "KEYWORD":
        return [("keyword", node.words[0].value)]
    if node.has("name"):
        return [("relative", "same_name", "me")]
    if node.has("less might than"):
        return [("relative", "weaker", refer(scope, node.nodes[0]).past)]
    if node.has("might or"):
        return [("might_at_most" if node.has("less") else "might_at_least", node.number())]
    if node.has("might"):
        return _between("might", node.nodes[0])
    if node.has("power cost"):
        if any(word.value != "any" for word in node.nodes[0].words):
            raise node.unread("a limit on Power is written with [A].")
        return [("power_at_least", len(node.nodes[0].words))]
    if node.find("bound", "power_limit"):
        return cost_limit(node)
    amount = scope.read(node.nodes[0])
    return [("energy_at_most", ("minus", amount, 1) if node.has("less") else amount)]


def whereabouts(scope: Scope, node: Node) -> list[Term]:
    if node.has("attached to"):
        return [("relative", "attached_to", refer(scope, node.nodes[0]).term)]
    if node.has("here", "there"):
        return at_place(place(scope, node))
    if node.has("alone"):
        return ["alone"]
    if not node.nodes:
        return [] if node.has("anywhere") else ["in_combat" if node.has("combat") else "in_showdown"]
    site = node.nodes[0]
    if site.has("the same"):
        raise Misfit(site, "it compares several things.")
    if site.rule == "known_place":
        if site.has("base"):
            return ["in_base", yours(scope, site, site.words[0].kind)]
        return at_place(place(scope, site)) + (["at_battlefield"] if site.has("my battlefield") else [])
    if site.has("location"):
        earlier = [mention for mention in scope.mentions if mention.sort != "player" and mention.term != "there"]
        if len(earlier) > 1 or not (earlier or "unit" in scope.own_types):
            raise site.unread("it isn't clear which location it must differ from.")
        return [("relative", "different_place", earlier[0].term if earlier else "me")]
    return ["at_battlefield" if site.has("battlefield") else "in_base"]


def holder(scope: Scope, node: Node) -> list[Term]:
    if node.has("where"):
        side = "enemy" if node.has("enemy") else yours(scope, node, "you")
        return [("has_here", scope.selector("group", ["unit"], [side]))]
    if node.has("is attacking"):
        return ["under_your_attack"]
    if node.has("with exactly"):
        kinds = head_types(node.all("heads")[0])
        counted = scope.selector("group", kinds, [adjective(scope, part) for part in node.all("adjective")])
        if not {*kinds} <= {"unit", "gear"} or node.all("heads")[0].values("NAME"):
            raise node.unread("only units and gear can be counted at a place.")
        return [("has_exactly", node.number(), counted)]
    if node.has("conquered"):
        return [("by_you_this_turn", "conquer")]
    if node.has("have played", "play"):
        raise Misfit(node, "it describes cards being played, which doesn't fit here.")
    mine = yours(scope, node, node.words[0].kind)
    if node.has("own", "ally") and mine != "yours":
        raise node.unread("the card vocabulary can't say that.")
    return [
        "owned" if node.has("own") else "friendly" if node.has("ally") else ("non", mine) if node.has("don't") else mine
    ]
