"""How a game's table is laid out, from its tables/layout.lp: for scripts, boards and searches."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from riftlogic.base.terms import Term, unquote


@dataclass(frozen=True)
class Tally:
    """A number on a player's line. Unless it is `always` shown, it is left out at 0."""

    what: str
    one: str
    many: str
    always: bool


class Layout:
    def __init__(self, rows: Mapping[str, list[Any]]) -> None:
        self.modes: dict[str, str] = {unquote(word): mode for word, mode in rows["mode_named"]}
        self.first_phase: str = rows["first_phase"][0][0]
        self.blank_field: str = next((card for (card,) in rows["blank_field"]), "")
        self.forms: dict[str, Term] = dict(rows["zone_holds"])
        self.marks: dict[str, str] = dict(rows["zone_marks"])
        self.same: dict[str, str] = dict(rows["zone_means"])
        self.ordered: dict[str, str] = dict(rows["zone_ordered"])
        self.zones: list[str] = [zone for (zone,) in rows["shown_zone"]]
        self.tallies = [
            Tally(what, unquote(one), unquote(many), when == "always") for what, one, many, when in rows["shown_tally"]
        ]
        self.on: set[str] = {zone for (zone,) in rows["said_on"]}
        self.unsaid: set[str] = {status for (status,) in rows["unsaid"]}
        self.dealt_to: dict[str, str] = dict(rows["dealt_to"])
        self.free_steps: list[str] = [verb for (verb,) in rows["free_step"]]
        self.names_a_player: dict[str, str] = dict(rows["names_a_player"])  # a verb, and the mode that has it
        self.taken_together: dict[str, str] = dict(rows["taken_together"])  # a verb, and the remark that adds to it
        self.asks_for_tag: set[str] = {decision for (decision,) in rows["asks_for_tag"]}
        self.leads_to_tag: list[Term] = [verb for (verb,) in rows["leads_to_tag"]]
        self.not_of_timing: set[str] = {rule.replace("_", "-") for (rule,) in rows["not_of_timing"]}
        self.window_after: str = next((rule for (rule,) in rows["window_after"]), "")
        self.no_window_after: list[str] = [rule for (rule,) in rows["no_window_after"]]
        self.recorded: set[str] = {kind for (kind,) in rows["recorded_if_asked"]}
        self.in_passing: set[str] = {event for (event,) in rows["in_passing"]}
        self.set_aside: list[str] = [zone for (zone,) in rows["set_aside"]]
