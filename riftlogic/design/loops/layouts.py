"""Writing a plan's table as the lines of a set-up."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from riftlogic.base import terms
from riftlogic.design.loops.flows import Plan
from riftlogic.design.stages import Stage
from riftlogic.language.lines import written
from riftlogic.rulebase.tables import Card, Tables

STAND_IN = "stand_in"
_SPARE, _BLANK = "Spare", "Blank"
_RUNES = 12


@dataclass(frozen=True)
class Layout:
    """A card that is left `blank` is not there; a unit leaves a stand-in of its Might."""

    plan: Plan
    tables: Tables
    blank: Card | None = None

    def with_payoff(self, card: str, zone: str, wearer: str) -> "Layout":
        more = {("piece", card, zone, 1), *([("wears", wearer, card)] if wearer != "none" else [])}
        return replace(self, plan=Plan(self.plan.atoms | more, self.plan.closes))

    def with_a_copy(self, card: str) -> "Layout | None":
        """A second one beside a card's only one on the board. A unit takes the place of a plain stand-in."""
        zones = self.plan.values("piece", card)
        more = {("piece", card, zone, 2) for zone in zones if zone in ("base", "battlefield_held") and not zones[1:]}
        plain = not (self.plan.rows("state", STAND_IN) or self.plan.rows("wears", STAND_IN))
        less = (
            {("piece", STAND_IN, "base", 1)} if plain and ("type", card, "unit") in self.tables.facts(card) else set()
        )
        return replace(self, plan=Plan((self.plan.atoms | more) - less, self.plan.closes)) if more else None

    def stage(self) -> Stage:
        plan = self.plan
        domains, spent = plan.values("runes"), " exhausted" * bool(plan.rows("floats"))
        lines = [
            *(line for piece in plan.rows("piece") for line in self._piece(*piece)),
            *(f"A hand: {terms.unquote(cards)}" for cards in plan.values("in_hand")),
            *(f"A {zone}: {count} {terms.unquote(entry)}" for zone, count, entry in plan.rows("several")),
            *(f"A points: {points}" for points in plan.values("points")[-1:]),
            *(f"A runes: {_RUNES // len(domains)} {domain.title()}{spent}" for domain in domains),
            *(f"B base: {written(self.tables.cards[card].name)}" for card in plan.values("mirrored")),
            *map(terms.unquote, plan.values("prop")),
        ]
        return Stage("a loop", tuple(lines), ())

    def _piece(self, card: str, zone: str, copy: int) -> Iterator[str]:
        if not (entry := self._entry(card, copy)):
            return
        if zone == "battlefield":
            first = next(each for each, where, _ in self.plan.rows("piece") if where == zone)
            only = sum(where == zone for _, where, _ in self.plan.rows("piece")) == 1
            places = ["Right", "Left"] if only else ["Right" if card == first else "Left"]
            yield from (f"battlefield {place}: {entry}" for place in places)
            return
        if zone not in ("hand", "trash"):
            states = (state for each, state in self.plan.rows("state") if each == card)
            entry = " ".join([entry, *(" ".join(state) if isinstance(state, tuple) else state for state in states)])
        for host in [host for host, gear in self.plan.rows("wears") if gear == card][: zone == "base"]:
            places = [where for each, where, _ in self.plan.rows("piece") if each == host]
            if places and places[0] not in ("hand", "trash"):
                entry, zone = f"{entry} attached to {self._name(host, 1)}", places[0]
        yield f"A {'at Left' if zone == 'battlefield_held' else zone}: {entry}"

    def _entry(self, card: str, copy: int) -> str:
        name = self._name(card, copy)
        if card == STAND_IN:
            return f"unit {name} {min(self.plan.values('stand_in_might'))}"
        if self.blank and card == self.blank.id:
            mights = (
                terms.arguments(fact)[1] for fact in self.tables.facts(card) if terms.functor(fact) == "printed_might"
            )
            return next((f"unit {name} {might}" for might in mights), "")
        printed = written(self.tables.cards[card].name)
        return printed if name == printed else f"{printed} as {name}"

    def _name(self, card: str, copy: int) -> str:
        if card == STAND_IN:
            return _SPARE
        name = _BLANK if self.blank and card == self.blank.id else self.tables.cards[card].name
        copies = Counter(each for each, _, _ in self.plan.rows("piece"))
        return written(f"{name} {copy}" if copies[card] > 1 else name)
