"""The steps of an ability that are still to be written: their conditions, and the targets that must be named first."""

from typing import Any

from riftlogic.base.terms import arguments, functor, parts
from riftlogic.cardwriter import phrases
from riftlogic.cardwriter.conditions import condition
from riftlogic.cardwriter.draft import (
    Draft,
    Thing,
    flattened,
    listed,
    spaced,
)
from riftlogic.cardwriter.instructions import OF_PLAYERS
from riftlogic.cardwriter.phrases import refer
from riftlogic.cardwriter.words import kinds_of

_NEED_A_NAME = ("fight", "copy", "prevent_next", "delay", "pay", "offer", "each", "raise_might_to", "pick_mode")
_BRING_IN_BOTH = ("struck_by", "split_by", "copy", "raise_might_to", "attach_to")


class Steps:
    """`left` are the steps not yet written, and `guards` the conditions of each."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.left = draft, list(draft.steps)
        self.guards = {step: list(map(self._plain, draft.values("only_if", step))) for step in draft.steps}
        for step, (verb, _) in draft.steps.items():  # a place is picked only if there are tokens to play to it
            if functor(verb) == "pick" and kinds_of(draft, verb[1]) == ["battlefield"]:
                self.guards[step] = [each for each in self.guards[step] if functor(each) != "at_least"]
        self.has_chosen = False
        self.branch: list[Any] = []  # the condition of the last sentence

    @staticmethod
    def _plain(test: Any) -> Any:
        """Without the "or it has begun" that keeps a condition true."""
        while functor(test) == "either" and all(functor(each) == "did" for each in flattened(test[2], "either")):
            test = test[1]
        return test

    def _extra(self, given: list[Any]) -> list[Any]:
        return [each for each in self.guards[self.left[0]] if each not in given]

    def _within(self, given: list[Any]) -> bool:
        return bool(self.left) and all(each in self.guards[self.left[0]] for each in given)

    def _skip_handing_down(self) -> None:
        while self.left and self.draft.steps[self.left[0]][0] in ("choose", "in_any_order"):
            step = self.left.pop(0)
            if functor(self.draft.steps[step][1]) == "place_of":
                self.draft.things["subject", step] = Thing("battlefield")

    def _must_be_named(self) -> set[Any]:
        """What the next instruction speaks of before it comes to its own object."""
        draft = self.draft
        step = next((each for each in self.left if draft.steps[each][0] not in ("may", "choose")), None)
        if step is None:
            return set()
        verb, whom = draft.steps[step]
        spoken = {part for each in self.left[:2] for test in self.guards[each] for part in parts(test)}
        spoken |= (parts(whom) - {whom}) | (set() if functor(verb) in _BRING_IN_BOTH else parts(verb))
        if functor(verb) in (*_NEED_A_NAME, *OF_PLAYERS) or any(
            functor(each) in ("rule", "base_might") for each in arguments(verb)
        ):
            spoken.add(whom)
        filters = [
            each for selector in parts((verb, whom)) | parts(verb) for each in draft.values("such_that", selector)
        ]
        spoken |= {part for each in filters for part in parts(each)}
        if functor(whom) == "all":  # "all units at a battlefield" brings in the battlefield
            spoken -= {("target", number) for number, kind in draft.rows("target") if kind == "battlefield"}
        return spoken

    def targets_first(self, given: list[Any]) -> list[str]:
        """ "Choose a unit", for the targets that the next instruction cannot bring in itself."""
        draft, modes = self.draft, [each[1] for each in given if functor(each) == "mode"]
        waiting = [("target", number) for number in sorted({row[0] for row in draft.rows("target")})]
        waiting = [each for each in waiting if each not in draft.things and not draft.rows("at_level", each)]
        waiting = [each for each in waiting if draft.values("in_mode", each) == modes]
        spoken, whom = self._must_be_named(), draft.steps[self.left[0]][1] if self.left else ""
        needed = [
            each for each in waiting if each in spoken or not self._is_used(each) or (whom in waiting and each < whom)
        ]
        usual = waiting.index(needed[-1]) + 1 if needed else 0
        count = draft.one_of(usual, *(each for each in range(len(waiting) + 1) if each != usual))
        said = []
        for target in waiting[:count]:
            pair = [row for row in draft.rows("two_together") if target[1] in row]
            said.append(self._of_a_pair(target, pair[0]) if pair else refer(draft, target))
        self.has_chosen |= bool(said)
        draft.latest = None if count > 1 else draft.latest
        return [f"choose {listed(said)}"] if said else []

    def _of_a_pair(self, target: Any, pair: Any) -> str:
        together: list[Any] = ["at_battlefield", ("relative", "same_place", ("target", pair[0]))]
        said, thing = phrases.named(self.draft, target, but=together)
        self.draft.name(target, thing)
        where = "battlefield" if "at_battlefield" in self.draft.values("such_that", target) else "location"
        return spaced(said, f"at the same {where}" * (target[1] == pair[1]))

    def _is_used(self, target: Any) -> bool:
        facts = [
            fact
            for fact in self.draft.text.facts
            if fact[1] == self.draft.id and fact[0] in ("effect", "such_that", "played_with")
        ]
        return any(target in parts(each) for fact in facts for each in fact[3:])

    def _opening(self, tests: list[Any]) -> str:
        match tests:
            case [("did", _)] | [("at_least", ("size", ("affected", _)), _)]:
                return f"if {self._asked(tests[0])} do,"
            case [("non", ("did", _) as did)]:
                return f"if {self._asked(did)} {self.draft.one_of('don’t', 'can’t')},".replace("’", "'")
            case [("non", ("at_least", ("size", _), _))]:
                return "if you can't,"
            case ["legion"]:
                return "[Legion] —"
            case [("level", level)]:
                return f"[Level {level}][>]"
        return f"{condition(self.draft, tests)},"

    def _asked(self, test: Any) -> str:
        verb, whom = self.draft.steps[test[1]] if functor(test) == "did" else ("", "you")
        return (
            "they"
            if functor(verb) == "played_by" or (functor(verb) in ("pay", "offer") and whom != "you")
            else self.draft.you
        )
