"""The single words of a phrase: its adjectives, nouns, determiners and participles."""

from collections.abc import Sequence
from typing import Any

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext.scope import ANY_NUMBER
from riftlogic.cardwriter.draft import (
    Draft,
    flattened,
    listed,
    number_word,
)

PAST = {
    **{"play": "played", "discard": "discarded", "choose": "chosen", "die": "died", "stun": "stunned"},
    **{"recycle": "recycled", "banish": "banished", "buff": "buffed", "burn": "burned", "move": "moved"},
    **{"conquer": "conquered", "attack": "attacked", "defend": "defended", "damage": "been dealt damage"},
    **{"ready": "readied", "exhaust": "exhausted", "empower": "empowered", "score": "scored", "gain_xp": "gained XP"},
    **{"win_combat": "won a combat", "attach": "been attached", "return_to_hand": "returned", "reveal": "revealed"},
    **{"deal": "dealt damage", "reveal_top": "revealed", "put_top_in": "banished", "counter": "countered"},
    **{"disempower": "disempowered", "hide": "hidden", "hold": "held", "kill": "killed"},
}
_ADJECTIVES: dict[Term, str] = {
    **{
        each: each
        for each in ("friendly", "enemy", "ready", "equipped", "attached", "open", "occupied", "uncontrolled")
    },
    **{"mighty": "[Mighty]", ("has_at_least", "damage", 1): "damaged", ("non", "attached"): "detached"},
    **{("non", ("status", "buffed")): "unbuffed", ("status", "empowered"): "[Empowered]"},
}


def adjective(draft: Draft, filter_: Any) -> str:
    """The word before a noun that says this, if there is one."""
    match filter_:
        case _ if filter_ in _ADJECTIVES:
            return _ADJECTIVES[filter_]
        case ("status" | "supertype", name):
            return str(name)
        case ("tag" | "called", name):
            return draft.text.names[name]
        case ("domain", name):
            return str(name).title()
        case ("non", ("type", name)):
            return f"non-{name}"
        case ("non", ("supertype" | "tag" | "domain", _) | "mighty" as inner):
            return f"non-{adjective(draft, inner)}"
        case ("either", *_) if are_tags(filter_) and len(flattened(filter_, "either")) > 2:
            return listed([adjective(draft, each) for each in flattened(filter_, "either")])
    return ""


def are_tags(filter_: Any) -> bool:
    return all(functor(each) in ("tag", "called") for each in flattened(filter_, "either"))


def bound(low: int, high: int) -> str:
    return f"exactly {low}" if low == high else f"{low} or more" if high == ANY_NUMBER else f"{high} or fewer"


def kinds_of(draft: Draft, selector: Any) -> list[Any]:
    return draft.values("payment" if selector[0] == "paid" else selector[0], selector[1])


def nouns(draft: Draft, kinds: Sequence[Any], filters: list[Any]) -> list[str]:
    """The nouns. It takes out of the filters those that they say."""
    heads = [
        str(kind)
        for kind in kinds
        if kind in ("unit", "gear", "rune", "legend", "battlefield", "location", "spell", "ability", "player")
    ]
    if typed := next(
        (each for each in filters if all(functor(part) == "type" for part in flattened(each, "either"))), None
    ):
        filters.remove(typed)
        heads = [part[1] for part in flattened(typed, "either")]
    elif not heads and ("non", ("supertype", "token")) in filters:
        filters.remove(("non", ("supertype", "token")))
    if {*heads} == {"unit", "gear", "spell"} and ("non", ("supertype", "token")) in filters:
        filters.remove(("non", ("supertype", "token")))
        heads = []
    tags = next((each for each in filters if are_tags(each)), None)
    is_implied = (
        {*heads} in ({"unit", "gear"}, set())
        or functor(tags or "") == "called"
        or (heads, tags) == (["gear"], ("tag", "equipment"))
    )
    if tags and is_implied:
        filters.remove(tags)
        return [draft.text.names[each[1]] for each in flattened(tags, "either")]
    if {*heads} == {"unit", "gear"} and ("supertype", "token") in filters:
        filters.remove(("supertype", "token"))
        return ["token"]
    if len(heads) == 4:
        return ["something"]
    return [*heads, *["facedown card"] * ("facedown" in kinds and "card_being_played" not in kinds)] or ["card"]


def plural_of(noun: str) -> str:
    return (
        noun if noun in ("gear", "Equipment", "Gold", "something") else "abilities" if noun == "ability" else f"{noun}s"
    )


def determiner_of(draft: Draft, selector: Term) -> str:
    low, high = next(iter(draft.rows("quantity", selector)), (1, 1))
    if "different_places" in draft.values("together", selector):
        return "up to one"
    if high == ANY_NUMBER:
        return "any number of"
    return "a" if (low, high) == (1, 1) else number_word(high) if low == high else f"up to {number_word(high)}"


def played_from(test: Any) -> str:
    zones = {"hand": "from your hand", "trash": "from your trash", "facedown": "from face down"}
    return "from anywhere other than your hand" if functor(test) == "non" else zones[test[1]]
