"""Pronouns and other words that point at something: objects, players and places."""

from riftlogic.base.spelling import identifier
from riftlogic.base.terms import Term
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.scope import Mention, Misfit, Scope

PAST_EVENTS = {
    **{"played": "play", "discarded": "discard", "chosen": "choose", "killed": "die", "stunned": "stun", "died": "die"},
    **{"recycled": "recycle", "banished": "banish", "buffed": "buff", "burned": "burn", "hidden": "hide"},
    **{"moved": "move", "conquer": "conquer", "conquered": "conquer", "attacked": "attack", "held": "hold"},
    **{"been dealt damage": "damage", "dealt damage": "damage", "readied": "ready"},
}
_FATES = ("killed", "discarded", "burned", "banished")


def bounds(node: Node) -> tuple[int | None, int | None]:
    """The least and the most that "3 or more", "exactly 2" and the like allow."""
    if node.has("exactly"):
        return node.number(), node.number()
    if node.has("less", "fewer", "no more", "at most"):
        return None, node.number()
    return node.number(), None


def head_types(heads: Node) -> list[str]:
    types = [word.words[0].kind for word in heads.all("head_word")]
    if heads.values("NAME") == ["Equipment"]:
        return ["gear"]
    return types or ["unit", "gear"]


def _that(scope: Scope, node: Node) -> Mention:
    """ "That unit" must fit exactly one thing spoken of, or be the latest of them for "that card"."""
    heads = node.all("heads")[0]
    types = {*head_types(heads)}
    wanted: list[Term] = [("tag", identifier(name)) for name in heads.values("NAME")]
    wanted += [part.said for part in node.all("adjective")]
    fate = next((word for word in _FATES if node.has(word)), "")
    plural = node.has("those") or heads.words[-1].printed.endswith("s")

    def fits(mention: Mention) -> bool:
        kind = bool(mention.types & types) or ("card" in types and mention.zone != "board")
        described = all(filter_ in mention.filters for filter_ in wanted) and fate in ("", mention.fate)
        return kind and described and mention.plural == plural and mention.term != "me"

    found = [mention for mention in scope.mentions + (scope.card.payments if fate else []) if fits(mention)]
    if len(found) > 1:  # a token just made is "it", and a thing chosen earlier is "that unit"
        found = [mention for mention in found if mention.fate != "made"] or found
    if len(found) > 1 and not wanted:
        found = [mention for mention in found if ("tag", "equipment") not in mention.filters] or found
    if len(found) != 1:
        raise node.unread("it could mean more than one thing." if found else "nothing before it says what it means.")
    return found[0]


def refer(scope: Scope, node: Node, zone: str = "") -> Mention:
    if node.rule == "self":
        if scope.worn and not node.has("me", "i"):
            return Mention("this_gear", frozenset({"gear"}))
        return Mention("me", scope.own_types)
    if node.rule == "that":
        return _that(scope, node)
    if node.rule not in ("it", "them"):
        raise node.unread('this needs a word such as "me" or "it".')
    plural = node.rule == "them"
    if plural and node.has("they") and not any(m.plural and m.sort == "object" for m in scope.mentions):
        raise Misfit(node, "nothing before it says what it means.")
    return scope.latest(node, lambda m: m.sort == "object" and m.plural == plural and zone in ("", m.zone))


def owner(scope: Scope, node: Node) -> Mention:
    """Whose, in "my Might", "its Might" or "that unit's Might"."""
    if node.nodes:
        return refer(scope, node.nodes[0])
    if node.has("my"):
        return Mention("me", scope.own_types)
    return scope.latest(node, lambda mention: mention.sort == "object" and not mention.plural)


def player(scope: Scope, node: Node) -> Term:
    if node.said == "you":
        if scope.for_another:
            raise node.unread("the card vocabulary can't speak of you within another player's instruction.")
        return "you"
    if node.has("they", "that player"):
        if scope.for_another:
            return "you"
        if not any(mention.sort == "player" for mention in scope.mentions):
            raise Misfit(node, "no player has been spoken of.")
        return scope.latest(node, lambda mention: mention.sort == "player").term
    if node.has("controller", "owner"):
        whose = scope.latest(node, lambda m: m.sort == "object" and m.plural == node.has("their"))
        term = ("controller_of", whose.past) if node.has("controller") else ("owner_of", whose.term)
        scope.mentions = [mention for mention in scope.mentions if mention.sort != "player"]
        return scope.mention(Mention(term, sort="player")).term
    if node.has("a", "ally", "other") or not (node.has("each") or node.words[0].printed.endswith("s")):
        raise node.unread('say which player, as in "each opponent" or "choose an opponent. They ...".')
    if scope.for_another:
        raise node.unread("it isn't clear whether this happens once, or once for each player. Split it.")
    return "opponents" if node.has("opponent") else "players"


def yours(scope: Scope, node: Node, word: str) -> Term:
    """The filter for "your" or "you control", and for "their" or "they control"."""
    if (word in ("their", "they")) == scope.for_another:
        return "yours"
    if scope.for_another:
        raise node.unread("the card vocabulary can't speak of you within another player's instruction.")
    return ("relative", "controlled_by", scope.latest(node, lambda mention: mention.sort == "player").term)


def place(scope: Scope, node: Node) -> Term:
    if node.has("here", "this", "my"):
        return "here"
    if node.has("its"):
        return ("place_of", scope.latest(node, lambda m: m.sort == "object" and not m.plural).past)
    if node.has("'s"):
        return ("place_of", _that(scope, node).past)
    if any(mention.sort == "place" for mention in scope.mentions):
        return scope.latest(node, lambda mention: mention.sort == "place").term
    found = scope.latest(node, lambda mention: mention.sort == "object" and not mention.plural)
    if found.fate == "moved":
        raise node.unread("it could mean where the unit was or where it went.")
    return ("place_of", found.past)


def at_place(spot: Term) -> list[Term]:
    if isinstance(spot, tuple) and spot[0] == "place_of":
        spot = spot[1]
    return ["here" if spot in ("here", "me") else ("relative", "same_place", spot)]
