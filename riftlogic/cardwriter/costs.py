"""Prices."""

from collections.abc import Sequence
from typing import Any

from riftlogic.base.terms import functor
from riftlogic.cardwriter.draft import Draft, Unwritable, listed, power
from riftlogic.cardwriter.phrases import possessive, refer
from riftlogic.cardwriter.words import PAST, kinds_of


def resources(costs: Sequence[Any]) -> str:
    energy = [f"[{cost[1]}]" for cost in costs if functor(cost) == "energy"]
    return "".join([*energy, *(power(*cost[1:]) for cost in costs if functor(cost) == "power")])


def own_cards(draft: Draft, verb: str, selector: Any) -> str:
    """ "Discard 2" or "recycle 2 from your trash", if that is all that it says."""
    zone = {"discard": "hand", "recycle": "trash"}.get(verb)
    low, high = next(iter(draft.rows("quantity", selector)), (1, 1))
    if (
        kinds_of(draft, selector) != [("card_in", zone)]
        or draft.values("such_that", selector) != ["yours"]
        or high > 99
    ):
        return ""
    return f"{verb} {'up to ' * (low == 0)}{high}{' from your trash' * (verb == 'recycle')}"


def buffs(draft: Draft, whom: Any) -> str:
    if functor(whom) not in ("paid", "group"):
        return f"spend {possessive(draft, whom)} buff"
    low, high = next(iter(draft.rows("quantity", whom)), (1, 1))
    return (
        "spend any number of buffs" if high > 99 else "spend a buff" if (low, high) == (1, 1) else f"spend {high} buffs"
    )


def _doing(draft: Draft, verb: Any, whom: Any, as_symbols: bool) -> str:
    if (verb, whom) == ("exhaust", "me") and as_symbols:
        return "[E]"
    if functor(verb) == "burn":
        return f"[Burn {verb[1]}]"
    if verb == "spend_buff":
        return buffs(draft, whom)
    latest = draft.latest
    said = refer(draft, whom)
    if functor(whom) == "paid":
        draft.things[whom].fate, draft.latest = PAST[verb], latest
        said = said.removesuffix(" from your hand") if verb == "discard" else said
    if verb == "return_to_hand":
        return f"return {said} to {'my' if said == 'me' else 'its'} owner's hand"
    return (functor(whom) == "paid" and own_cards(draft, verb, whom)) or f"{verb} {said}"


def price(draft: Draft, *, as_symbols: bool = False) -> str:
    """With `as_symbols`, as it stands before a colon; else as a verb phrase."""
    costs, said = draft.values("price"), []
    for cost in costs:
        match cost:
            case ("energy" | "power", *_):
                said.append(f"{'' if as_symbols else 'pay '}{resources(costs)}")
            case ("xp", count):
                said.append(f"spend {count} XP")
            case ("do", verb, whom):
                said.append(_doing(draft, verb, whom, as_symbols))
            case ("one_of", *bills):
                said.append(" or ".join(price(Draft(draft.text, bill), as_symbols=True) for bill in bills))
            case _:
                raise Unwritable(cost)
    said = list(dict.fromkeys(said))
    return (
        ", ".join(each[0].upper() + each[1:] for each in said)
        if as_symbols and functor(costs[0]) != "one_of"
        else listed(said)
    )


def bill(draft: Draft, ability: Any, *, as_symbols: bool = False, for_another: bool = False) -> str:
    inner = draft.inner(ability, inherits=True)
    inner.for_another |= for_another
    inner.latest = inner.things.get("it")
    return price(inner, as_symbols=as_symbols)
