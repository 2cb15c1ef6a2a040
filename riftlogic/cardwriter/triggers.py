"""The words that open a triggered ability or a replacement, up to the comma."""

from typing import Any

from riftlogic.base.terms import functor, parts
from riftlogic.cardtext.filters import ON_THE_BOARD
from riftlogic.cardwriter import phrases, words
from riftlogic.cardwriter.conditions import condition
from riftlogic.cardwriter.draft import ORDINALS, Draft, Thing, Unwritable, listed, number_word, spaced
from riftlogic.cardwriter.words import PAST

# What the subject does, in the plural.
_HAPPENS = {
    **{each: each for each in ("attack", "defend", "conquer", "hold", "score", "die", "move")},
    **{"win_combat": "win a combat", "leave": "leave the board", "damage": "take damage", "ready": "become ready"},
    **{"become_mighty": "become [Mighty]", "empower": "become [Empowered]", "exhaust": "become exhausted"},
    **{"return_to_hand": "are returned to a player's hand"},
}
_DEEDS = {
    "die": "kill",
    "spend_buff": "spend",
    "activate": "use an activated ability of",
    "lose_might": "reduce the Might of",
}
_SIDES = {"yours": "you", "friendly": "you or an ally", "enemy": "an opponent", "": "a player"}
_CIRCUMSTANCES: dict[Any, str] = {
    **{"your_turn": "on your turn", "opponents_turn": "on an opponent's turn", "showdown": "during a showdown"},
    **{
        "after_attack": "after an attack",
        ("chosen_by", "spell"): "with a spell",
        ("is", "with", ("type", "spell")): "with a spell",
    },
    **{
        ("is", "it", "alone"): "alone",
        ("is", "it", "one_on_one"): "one on one",
        ("is", "here", "in_combat"): "during combat",
    },
    **{("is", "there", ("relative", "same", "me")): "to me"},
}


class _Opening:
    """It takes from `tests` those that it says, and the rest follow in an "if"."""

    def __init__(self, draft: Draft, rows: list[Any], would: bool) -> None:
        self.draft, self.would, self.tests = draft, would, draft.values("requires")
        self.events, self.whom = [event for event, _ in rows], rows[0][1]
        self.spoken = [each for name in ("effect", "played_with") for each in draft.values(name)]
        self.together = next(iter(draft.values("at_least_together")), 0)

    def take(self, name: str) -> list[Any]:
        found = [each for each in self.tests if each[:2] == ("is", name) and each not in _CIRCUMSTANCES]
        self.tests = [each for each in self.tests if each not in found]
        return [each[2] for each in found]

    def drop(self, test: Any) -> bool:
        found = test in self.tests
        self.tests = [each for each in self.tests if each != test]
        return found

    def who(self, name: str, sides: list[Any]) -> str:
        if sides != ["yours"]:
            self.draft.name(name, Thing("player"))
        return _SIDES[sides[0] if sides else ""]

    def subject(self, filters: list[Any]) -> str:
        draft = self.draft
        if same := [each for each in filters if each[:2] == ("relative", "same")]:
            said = phrases.refer(draft, same[0][2])
            draft.things["it"] = draft.things[same[0][2]]
            return said
        filters = ["friendly" if each == ("relative", "friendly_to", "by") else each for each in filters]
        if filters == ["another"]:
            draft.name("it", Thing("card"))
            return "something else"
        said, thing = phrases.described(
            draft, [], filters, f"{number_word(self.together)} or more" if self.together else "a"
        )
        draft.name("it", thing)
        return said

    def place(self, name: str, preposition: str) -> str:
        filters = self.take(name)
        filters += [each for each in ("open", "occupied") if self.drop(("was", 0, ("is", name, each)))]
        if self.drop(("was", 0, ("is", "there", "uncontrolled"))):
            return "a battlefield that was uncontrolled"
        if filters or self.events[0] in ("attack", "defend", "conquer", "hold", "score", "win_combat"):
            self.draft.things[name] = Thing("battlefield")
        if (
            not filters
            and self.events == ["move"]
            and any(name in parts(each) for each in self.spoken)
            and not self.draft.rows("optional")
        ):
            self.draft.things[name] = Thing("location")
            return f"{preposition} a location"
        if not filters or filters == [ON_THE_BOARD]:
            return ""
        if "here" in filters:
            return spaced(
                preposition * (preposition == "from" or len(filters) > 1),
                "here" if len(filters) == 1 else "my battlefield",
            )
        if "in_base" in filters:
            return spaced(preposition, "your" * ("yours" in filters), "base")
        rest = [each for each in filters if each != "at_battlefield"]
        kind = "battlefield" if "at_battlefield" in filters or not preposition else "location"
        return spaced(
            preposition or "at" * ("at_battlefield" in filters), phrases.described(self.draft, [kind], rest, "a")[0]
        )

    def circumstances(self) -> str:
        said = [
            words for test, words in _CIRCUMSTANCES.items() if not self.is_part_of_a_phase(test) and self.drop(test)
        ]
        company = [
            each for each in self.tests if functor(each) in ("at_least", "equals") and functor(each[1]) == "count"
        ]
        for test in company if self.whom == "you" and self.events[0] in ("conquer", "hold") else ():
            if {"yours", "here"} <= {*self.draft.values("such_that", test[1][1])} and self.drop(test):
                how_many = words.bound(test[2], test[2] if test[0] == "equals" else 1000)
                said.append(f"with {phrases.phrase(self.draft, test[1][1], how_many, but=['yours', 'here'])}")
        return spaced(*said, "at the same time" * (self.together > 1))

    def is_part_of_a_phase(self, test: Any) -> bool:
        return test == "your_turn" and any(functor(each) == "in_phase" for each in self.tests)

    def verbs(self, subject: str) -> str:
        said = [_HAPPENS.get(event) or f"are {PAST[event]}" for event in self.events]
        return listed([_conjugated(each, subject, self.would, bool(self.together)) for each in said], "or")

    def event(self) -> str:
        draft, first = self.draft, self.events[0]
        if functor(first) == "reach_might":
            return f"my Might becomes {first[1]} or more"
        if first in ("showdown_begins", "combat_begins"):
            return spaced("a showdown" if first == "showdown_begins" else "combat", "begins", self.place("there", ""))
        if first == "combat_ends":
            return "a combat that I was in ends"
        if first == "draw":
            return "you draw one or more cards"
        by, filters = self.take("by"), self.take("it") if self.whom == "any" else []
        if first == "gain_xp":
            return f"{self.who('it', filters)} gain XP"
        if ("non", ("type", "unit")) in filters and first in _HAPPENS:
            who = self.who("it", [each for each in filters if functor(each) != "non"])
            return spaced(who, self.verbs("you" if who.startswith("you") else who), self.place("there", ""))
        is_a_deed = by or first in ("spend_buff", "activate") or (draft.rows("per_player") and first != "die")
        is_a_deed = is_a_deed or (self.whom == "me" and first in ("play", "discard")) or "by" in draft.words
        return self.deed(by, filters) if is_a_deed and not self.would else self.happening(filters)

    def happening(self, filters: list[Any]) -> str:
        if self.events == ["return_to_hand"]:
            filters += [each for each in self.take("from") if each != ON_THE_BOARD]
            self.draft.things["owner_of", "it"] = Thing("player")
        subject = (
            self.subject(filters)
            if self.whom == "any"
            else "you"
            if self.whom == "you"
            else self.draft.me.replace("me", "I")
        )
        if self.whom == "me" and self.drop(("is", "it", "in_combat")):
            return spaced(subject, "would" * self.would, self.verbs(subject), "in combat")
        moves = self.events == ["move"]
        return spaced(
            subject,
            "would" * self.would,
            self.verbs(subject),
            self.place("from", "from"),
            self.place("there", "to" * moves),
        )

    def deed(self, by: list[Any], filters: list[Any]) -> str:
        if self.events == ["damage"] and self.drop(("is", "with", ("type", "spell"))):
            source = phrases.described(self.draft, ["spell"], by, "a")[0]
            return f"{source} deals damage to {self.draft.me if self.whom == 'me' else self.subject(filters)}"
        who = self.who(
            "by", ["yours"] if self.whom == "me" and not by and self.events[0] in ("play", "discard") else by
        )
        verbs = listed(
            [_conjugated(_DEEDS.get(each, each), "you" if who.startswith("you") else who) for each in self.events], "or"
        )
        if self.events == ["spend_buff"]:
            return f"{who} {verbs} a buff"
        cost = [each for each in self.tests if functor(each) == "at_least" and each[1] == "event_amount"]
        if cost and self.drop(cost[0]):
            return f"{who} play an activated ability with Energy cost [{cost[0][2]}] or more"
        to_the_deck = self.events == ["recycle"] and "owned" in filters
        filters = [each for each in filters if not (to_the_deck and each in ("owned", ("non", ("type", "rune"))))]
        here = self.events == ["choose"] and self.drop(("is", "there", "here"))
        subject = self.draft.me if self.whom == "me" else self.subject(filters + ["here"] * here)
        sources = [
            each for each in self.tests if "played_from" in (functor(each), functor(each[-1])) and self.drop(each)
        ]
        where = self.place("there", "to")
        where = "to here" if where == "here" and self.whom == "me" else where
        return spaced(who, verbs, subject, *map(words.played_from, sources), where, "to your Main Deck" * to_the_deck)

    def phase(self) -> str:
        name, sides = self.events[0][1], self.take("it")
        whose = "your" if self.whom == "you" else "each opponent's" if sides else "each player's"
        if self.whom == "any":
            self.draft.name("it", Thing("player"))
        first = "first" * self.drop("first_turn")
        return (
            spaced("at the end of", whose, first, "turn")
            if name == "ending"
            else spaced("at the start of", whose, first, name.title(), "Phase")
        )


def _conjugated(verb: str, subject: str, would: bool = False, plural: bool = False) -> str:
    first, _, rest = verb.partition(" ")
    if first == "are":
        first = "be" if would else "am" if subject == "I" else "are" if subject == "you" or plural else "is"
    elif not (would or plural or subject in ("I", "you")):
        first = "readies" if first == "ready" else f"{first}es" if first.endswith(("sh", "ch")) else f"{first}s"
    return spaced(first, rest)


def opening(draft: Draft, *, gated: list[Any], this_turn: bool = False) -> str:
    """Its event and its conditions, but for those that are `gated` by a keyword."""
    would, once, nth = bool(draft.rows("replaces")), bool(draft.rows("once")), draft.values("nth_time")
    rows, times = draft.rows("replaces" if would else "trigger"), draft.values("times_a_turn")
    said, tests = [], [each for each in draft.values("requires") if each not in gated]
    kinds = {row: (row[1], functor(row[0]) == "start_of", row[0] == "play" and not tests) for row in rows}
    for kind in dict.fromkeys(kinds.values()):
        writer = _Opening(draft, [row for row in rows if kinds[row] == kind], would)
        writer.tests = tests
        if kind[1]:
            said.append(writer.phase())
        elif writer.events == ["draw"] and nth:
            said.append(f"when you draw your {ORDINALS[nth[0]]} card each turn")
        else:
            event = spaced(writer.event(), writer.circumstances(), "this turn" * this_turn)
            start = (
                "the next time"
                if once
                else f"the next {number_word(times[0])} times"
                if this_turn and times
                else "if"
                if would
                else "when"
            )
            said.append(f"the {ORDINALS[nth[0]]} time {event} each turn" if nth else f"{start} {event}")
        tests = writer.tests
    if len(said) > 2 or (times and times != [1] and not this_turn):
        raise Unwritable(rows)
    limits = ["once each turn"] * (bool(times) and not this_turn)
    limits += ["for each player"] * (bool(draft.rows("per_player")) and rows[0][0] == "die")
    whole = " or ".join(sorted(said, key=lambda each: each.startswith("at ")))
    return ", ".join([*limits, whole, *([condition(draft, tests)] if tests else [])])
