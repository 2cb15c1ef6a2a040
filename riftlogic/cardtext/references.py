"""Pronouns and other words that point at something: objects, players and places."""

from riftlogic.base.spelling import identifier
from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.scope import Mention, Misfit, Scope, only

PAST_EVENTS = {
    **{"played": "play", "discarded": "discard", "chosen": "choose", "killed": "die", "stunned": "stun", "died": "die"},
    **{"recycled": "recycle", "banished": "banish", "buffed": "buff", "burned": "burn", "hidden": "hide"},
    **{"moved": "move", "conquered": "conquer", "attacked": "attack", "defended": "defend", "held": "hold"},
    **{"dealt damage": "damage", "readied": "ready", "exhausted": "exhaust", "empowered": "empower", "scored": "score"},
    **{"attached": "attach", "returned": "return_to_hand", "won a combat": "win_combat", "gained xp": "gain_xp"},
    **{
        "drawn": "draw",
        "drew": "draw",
        "chose": "choose",
        "kill": "die",
        "gain xp": "gain_xp",
        "take damage": "damage",
    },
    **{
        "win a combat": "win_combat",
        "leave the board": "leave",
        "become mighty": "become_mighty",
        "become ready": "ready",
    },
}
_AT_A_PLACE = (
    "play",
    "choose",
    "stun",
    "buff",
    "ready",
    "exhaust",
    "empower",
    "damage",
)  # these note where they happen
_ROLES = {"attacker": "attacking", "attacking": "attacking", "defender": "defending", "defending": "defending"}
# The instructions that leave a thing so, for "killed this way".
_LEAVES_IT = {
    **{"killed": "kill", "died": "kill", "that died": "kill", "discarded": "discard", "recycled": "recycle"},
    **{
        "banished": "banish put_top_in",
        "burned": "burn",
        "revealed": "reveal reveal_top",
        "buffed": "buff",
        "moved": "move",
    },
    **{
        "exhausted": "exhaust",
        "readied": "ready",
        "stunned": "stun",
        "returned": "return_to_hand",
        "empowered": "empower",
    },
    **{"put into your trash": "burn put_top_in discard", "put into their trash": "burn put_top_in"},
    **{"dealt damage": "deal split", "countered": "counter", "played": "play play_token", "spent": "spend_buff"},
    **{"burn": "burn", "discard": "discard", "kill": "kill", "banish": "banish put_top_in", "recycle": "recycle"},
}


def said(node: Node) -> str:
    """All its words, in the grammar's form."""
    return " ".join(word.kind for word in node.words)


def event_of(node: Node) -> str:
    """The event that a verb names, in whatever form."""
    verb = node.nodes[0] if node.nodes and node.nodes[0].rule != "home" else node
    if verb is not node:
        return event_of(verb)
    if node.has("is returned"):
        return "return_to_hand"
    if node.said in ("revealed", "countered"):
        raise node.unread("the card vocabulary has no such event.")
    return PAST_EVENTS.get(node.said, node.said)


def so_treated(scope: Scope, node: Node, how: str, *, by_another: bool = False) -> Term:
    """What was killed, discarded or the like "this way": by the latest such instruction, or else as a cost."""
    verbs = _LEAVES_IT.get(how, "").split()
    for step in reversed(range(1, scope.next_step)):
        verb = scope.verbs[step - 1]
        if functor(verb) == "put_top_in" and ("trash" in how) != ("trash" in arguments(verb)):
            continue
        theirs = [fact[3] for fact in scope.card.facts if functor(verb) == "each" and fact[:2] == ("effect", verb[1])]  # type: ignore[index]
        if functor(verb) in verbs or (by_another and {*map(functor, theirs)} - {"pick"} == {*verbs[:1]}):
            return ("affected", step)
    owners = (scope, scope.card.extra_cost, *scope.card.extra_costs)
    for _, cost in (fact for each in owners if each and not scope.for_another for fact in each.facts("price")):
        if functor(cost) == "do" and functor(cost[1]) in verbs and functor(cost[2]) == "paid":
            return cost[2]  # type: ignore[no-any-return]
    raise node.unread("no instruction or cost of yours before it does that.")


def bounds(node: Node) -> tuple[int | None, int | None]:
    """The least and the most that "3 or more", "exactly 2" and the like allow."""
    if node.has("exactly"):
        return node.number(), node.number()
    strictly = node.has("than") and not node.has("no")
    if node.has("less", "fewer", "no more", "at most"):
        return None, node.number() - strictly
    return node.number() + strictly, None


def head_types(heads: Node) -> list[str]:
    types = ["something" if word.has("something") else word.words[-1].kind for word in heads.all("head_word")]
    types += [word.words[0].kind for word in heads.all("tokens") if word.has("unit", "gear")]
    types += ["unit"] * len(heads.all("fighter"))
    if heads.values("NAME") == ["Equipment"]:
        return ["gear"]
    return types or (["card"] if heads.find("facedown") else ["unit", "gear"])


def _that(scope: Scope, node: Node) -> Mention:
    """ "That unit" must fit exactly one thing spoken of, or one in the latest clause that has any."""
    heads = node.all("heads")[0]
    types = {*head_types(heads)}
    tags = [("tag", identifier(name)) for name in heads.values("NAME")]
    adjectives = [part.said for part in node.all("adjective")]
    done = next((said(part) for part in node.all("undergone", "done")), "")
    fate = done if done != "chosen" else ""
    plural = node.has("those") or heads.words[-1].printed.endswith("s")

    def fits(mention: Mention) -> bool:
        kind = bool(mention.types & types) or ("card" in types and mention.zone != "board")
        kind = kind or ("card" in mention.types and bool(fate) and not tags)
        sides = {*mention.filters, *(["friendly"] if "yours" in mention.filters else [])}
        described = all(each in sides or ("status", each) in sides for each in [*tags, *adjectives])
        if fate and fate != mention.fate and ("status", fate) not in sides:
            return False
        return kind and described and mention.plural == plural and mention.term != "me"

    found = [mention for mention in scope.mentions if fits(mention) and (fate or mention.sort != "payment")]
    found = found or [mention for mention in scope.mentions + scope.card.payments if fits(mention)][:1]
    if (
        not found
        and fate == "banished"
        and not scope.worn
        and any(each.plural == plural for each in scope.card.banishes)
    ):
        return Mention("banished_with_me", frozenset(types), plural=plural, zone="banishment")
    if len(found) > 1:  # a token just made is "it", and a thing chosen earlier is "that unit"
        found = [mention for mention in found if mention.fate != "made"] or found
    if len(found) > 1 and not tags:
        found = [mention for mention in found if ("tag", "equipment") not in mention.filters] or found
    if len(found) > 1:
        found = [mention for mention in found if mention.term != "it"] or found
    return only(node, found)


def refer(scope: Scope, node: Node, zone: str = "") -> Mention:
    if node.rule == "self":
        if scope.worn and not node.has("me", "i"):
            return Mention("this_gear", frozenset({"gear"}))
        return Mention("me", scope.own_types)
    if node.rule in ("that", "the_one"):
        return _that(scope, node)
    if node.rule not in ("it", "them"):
        raise node.unread('this needs a word such as "me" or "it".')
    plural = node.rule == "them"
    if plural and node.has("they") and not any(m.plural and m.sort == "object" for m in scope.mentions):
        raise Misfit(node, "nothing before it says what it means.")
    if node.said == "each" and not any(m.plural and m.sort == "object" for m in scope.mentions):
        raise Misfit(node, "nothing before it says what it means.")
    return scope.latest(node, lambda m: m.sort == "object" and m.plural == plural and zone in ("", m.zone))


def owner(scope: Scope, node: Node) -> Mention:
    """Whose, in "my Might", "its Might" or "that unit's Might"."""
    if node.nodes:
        if node.nodes[0].rule == "phrase":
            raise Misfit(node, 'this needs a word such as "my" or "its".')
        return refer(scope, node.nodes[0])
    if node.has("my"):
        return Mention("me", scope.own_types)
    return scope.latest(node, lambda mention: mention.sort == "object" and not mention.plural)


def player(scope: Scope, node: Node) -> Term:
    if node.said == "you":
        if scope.for_another:
            raise node.unread("the card vocabulary can't speak of you within another player's instruction.")
        return "you"
    if node.said in ("they", "that player", "that opponent"):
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
    if node.has("the"):
        roles = [role for word, role in _ROLES.items() if word in said(node).split()]
        term = ("players_who", ("status", roles[0]) if len(roles) == 1 else "in_combat")
        return scope.mention(Mention(term, sort="player")).term
    if scope.for_another:
        raise node.unread("it isn't clear whether this happens once, or once for each player. Split it.")
    if node.said == "a opponent" and scope.instructs and not (scope.picking or scope.replacing):
        return scope.mention(Mention(scope.selector("target", ["player"], ["enemy"]), sort="player")).term
    if node.has("other") or node.said == "you and each opponent":
        side = ("non", "yours") if node.has("other") else ("either", "yours", "enemy")
        return ("all", scope.selector("group", ["player"], [side]))
    if node.has("a", "any", "ally", "and") or not (node.has("each") or node.words[-1].printed.endswith("s")):
        raise node.unread('say which player, as in "each opponent" or "choose an opponent. They ...".')
    return "opponents" if node.has("opponent") else "players"


def yours(scope: Scope, node: Node, word: str) -> Term:
    """The filter for "your" or "you control", and for "their" or "they control"."""
    if (word in ("their", "they", "that")) == scope.for_another:
        return "yours"
    if scope.for_another:
        raise node.unread("the card vocabulary can't speak of you within another player's instruction.")
    return ("relative", "controlled_by", scope.latest(node, lambda mention: mention.sort == "player").term)


def place(scope: Scope, node: Node) -> Term:
    """The place that "here", "there", "its location" or the like means."""
    if node.has("moved from"):
        if not scope.waits_for("move"):
            raise node.unread("this needs a trigger on a move.")
        return "from"
    if node.has("was"):
        return ("place_of", refer(scope, node.nodes[0]).past)
    whose = node.find("owner")
    if node.has("here", "this") or (whose and whose.has("my")):
        return "here"
    if whose or node.has("location of"):
        found = owner(scope, whose) if whose else scope.read(node.nodes[0])
        if found.fate == "moved" and not node.has("destination"):
            raise node.unread("it could mean where the unit was or where it went.")
        if node.has("destination") and any(mention.sort == "place" for mention in scope.mentions):
            return scope.latest(node, lambda mention: mention.sort == "place").term
        return "here" if found.term == "me" else ("place_of", found.past)
    if any(mention.sort == "place" for mention in scope.mentions):
        return scope.latest(node, lambda mention: mention.sort == "place").term
    found = scope.latest(node, lambda mention: mention.sort == "object" and not mention.plural)
    if found.fate == "moved":
        raise node.unread("it could mean where the unit was or where it went.")
    return "there" if found.term == "it" and scope.waits_for(*_AT_A_PLACE) else ("place_of", found.past)


def is_my_battlefield(scope: Scope, node: Node) -> bool:
    """Whether it speaks of the battlefield that the card is at, of which there may be none."""
    return f" {said(node)}".endswith((" my battlefield", " this battlefield")) and "battlefield" not in scope.own_types


def at_place(spot: Term) -> list[Term]:
    if isinstance(spot, tuple) and spot[0] == "place_of":
        spot = spot[1]
    return ["here" if spot in ("here", "me") else ("relative", "same_place", spot)]
