"""What a player has at a pause, told so that two pauses can be compared whichever objects they hold."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.game.position import Position
from riftlogic.rulebase.tables import Tables

PLAYER = "a"

# What is worth gaining, in words. To have less of the last three is no loss.
GAINS = {
    "turns": "turns",
    "points": "points",
    "xp": "XP",
    "hand": "cards",
    "units": "units",
    "gear": "gear",
    "energy": "Energy",
    "power": "Power",
    "might": "Might",
    "harm": "damage or lost Might for the enemy",
    "spoils": "cards in the enemy's trash",
}
_NO_LOSS = ("might", "harm", "spoils")
_COUNTED_AS = {"ready_runes": "energy", "runes": "power"}
_KEPT_STATUSES = ("ready", "buffed", "empowered")


@dataclass(frozen=True)
class Holdings:
    """`looks` has each object's card, its whereabouts and its statuses."""

    counts: Counter[Term]
    looks: Mapping[Term, tuple[Any, ...]]
    won: bool

    def losses(self, earlier: "Holdings") -> Counter[Term]:
        lost = earlier.counts.copy()
        lost.subtract(self.counts)
        return Counter({what: count for what, count in lost.items() if count > 0 and what not in _NO_LOSS})

    def gains(self, earlier: "Holdings") -> list[str]:
        return [words for what, words in GAINS.items() if self.counts[what] > earlier.counts[what]]


def holdings(view: Iterable[Any], position: Position, tables: Tables, places: Collection[Term]) -> Holdings:
    facts: dict[str, list[Any]] = {}
    for kind, *arguments in view:
        facts.setdefault(kind, []).append(arguments)
    controllers = {thing: player for player, thing in facts.get("controls", ())}
    where, mights = dict(facts.get("where", ())), dict(facts.get("might", ()))
    statuses = {tuple(each) for each in facts.get("status", ())}
    hosts = {host for _, host in facts.get("attached", ())}
    runes = tables.created - tables.tokens
    counts: Counter[Term] = Counter()
    looks = {}
    for thing, (card, owner) in position.objects.items():
        zone, own = where.get(thing, "gone"), controllers.get(thing, owner) == PLAYER
        has = [status for status in _KEPT_STATUSES if (thing, status) in statuses]
        if thing not in places:
            looks[thing] = (card, own, zone, *has, *["equipped"] * (thing in hosts))
        on_board = thing in controllers
        if not own:
            counts["harm"] -= mights.get(thing, 0) * on_board
        elif (
            thing not in places
            and card not in runes
            and zone not in ("gone", "banishment", "chain")
            and (card, zone) != ("filler", "deck")
        ):
            counts.update((card, zone, status) for status in ("there", *has))
            counts["might"] += mights.get(thing, 0) * on_board
            counts["gear"] += on_board and thing not in mights
    for player, what, count in facts.get("count", ()):
        if player == PLAYER and what != "trash":
            counts[_COUNTED_AS.get(what, what)] += count
        elif player != PLAYER and what == "trash":
            counts["spoils"] += count
    for unit, damage in facts.get("damage", ()):
        own = controllers.get(unit) == PLAYER
        counts["health" if own else "harm"] += -damage if own else damage
    for player, kind, amount in position.rows("pool"):
        counts[kind] += amount * (player == PLAYER and terms.functor(kind) == "power" and kind != "power")
    for player, taken in position.rows("turns"):
        counts["turns" if player == PLAYER else "turns_withheld"] += taken if player == PLAYER else -taken
    counts["chain"] = len(position.items)
    return Holdings(counts, looks, [PLAYER] in facts.get("wins", ()))
