"""Tests, as the clauses that follow "if" or "while"."""

from collections.abc import Sequence
from typing import Any

from riftlogic.base.terms import functor
from riftlogic.cardtext.scope import ANY_NUMBER
from riftlogic.cardwriter import amounts, phrases, words
from riftlogic.cardwriter.amounts import amount, in_the_past
from riftlogic.cardwriter.draft import Draft, Thing, Unwritable, flattened, listed, power, spaced
from riftlogic.cardwriter.phrases import phrase, refer, state
from riftlogic.cardwriter.words import PAST, bound, played_from

_PLAIN: dict[Any, str] = {
    "your_turn": "it's your turn",
    "opponents_turn": "it's an opponent's turn",
    ("paid", "extra"): "you paid the additional cost",
    ("non", "your_turn"): "it's not your turn",
    ("at_most", ("tally", "rune_deck", "you"), 0): "your Rune Deck is empty",
}
_COMPARISONS = ("at_least", "at_most", "equals")


def clauses(draft: Draft, tests: Sequence[Any]) -> list[str]:
    """One for each test, or for each few that one clause says."""
    match tests:
        case []:
            return []
        case ["your_turn", ("in_phase", phase), *rest]:
            said = f"it's your {phase.title()} Phase"
        case ["your_turn", ("at_least", ("so_far", _, group), _) as test, *rest] if "during" in str(
            draft.values("such_that", group)
        ):
            said = clause(draft, test)
        case [("is", "me", "at_battlefield"), ("is", "here", "yours"), *rest]:
            said = "you control this battlefield"
        case [("is", whom, ("status", "attacking" | "defending") as role), ("is", other, "alone"), *rest] if (
            whom == other
        ):
            said = f"{_is(draft, whom)} {role[1]} alone"
        case [("is", whom, ("both", *_)), ("non", ("some", group)), *rest] if (
            "relative",
            "different",
            whom,
        ) in draft.values("such_that", group):
            others = phrase(draft, group, "a", but=[("relative", "different", whom)])
            said = f"{_is(draft, whom)} the only {others.split(' ', 1)[1]}"
        case ["showed_off", *rest] if draft.text.payments:
            shown, further = draft.text.payments[0], [each for each in rest if each[:2] == ("is", ("paid", 1))]
            rest = [each for each in rest if each not in further]
            is_used = ("paid", 1) in draft.words
            said = spaced(
                "you showed off", *[f"a {shown.noun}"] * is_used, *(phrases.after(draft, each[2]) for each in further)
            )
            draft.name(("paid", 1), Thing(shown.noun))
        case [test, *rest]:
            said = clause(draft, test)
    return [said, *clauses(draft, rest)]


def condition(draft: Draft, tests: Sequence[Any], word: str = "if") -> str:
    """All of them, after "if" or "while". A third clause needs that word again."""
    said = clauses(draft, tests)
    return ", ".join(f"{word} {' and '.join(said[at : at + 2])}" for at in range(0, len(said), 2))


def _is(draft: Draft, whom: Any, past: bool = False) -> str:
    subject = refer(draft, whom)
    if past:
        return f"{'I' if subject == 'me' else subject} was"
    return {"me": "I'm", "it": "it's"}.get(subject, f"{subject} is")


def _of_a_thing(draft: Draft, whom: Any, filter_: Any, is_so: bool, past: bool = False) -> str:
    negation = "" if is_so else "not"
    match whom, filter_:
        case "you" | "opponents" | "by", ("this_turn", event):
            who = "you" if whom == "you" else "an opponent" if whom == "opponents" else "they"
            return spaced(who, "has" if whom == "opponents" else "have", negation, PAST[event], "this turn")
        case "this_gear", ("this_turn", "attach"):
            return "this was attached to me this turn"
        case _, ("this_turn", event):
            subject = refer(draft, whom)
            return spaced("I have" if subject == "me" else f"{subject} has", negation, PAST[event], "this turn")
        case "me", "yours":
            return "you control this battlefield"
        case "there", "at_battlefield":
            return "you played me to a battlefield"
        case ("target", 1), _ if draft.rows("works_in"):
            return f"you choose {phrases.described(draft, [], [filter_], 'a')[0]}"
        case _, ("keyword" | "has_at_most" | "has_at_least", *_) | ("relative", "weaker", _) if not words.adjective(
            draft, filter_
        ):
            subject = refer(draft, whom)
            has = "had" if past else ("have" if subject == "me" else "has") if is_so else "doesn't have"
            return spaced("I" if subject == "me" else subject, has, phrases.after(draft, filter_).removeprefix("with "))
    if whom == "me" and filter_ == "at_battlefield":
        draft.things["here"] = Thing("battlefield")
    return spaced(_is(draft, whom, past), negation, state(draft, [filter_]))


def _exists(draft: Draft, selector: Any, determiner: str) -> str:
    filters, kinds = draft.values("such_that", selector), words.kinds_of(draft, selector)
    many = determiner not in ("a",)
    if "yours" in filters and functor(kinds[0]) != "card_in":
        return f"{draft.you} control {phrase(draft, selector, determiner, but=['yours'])}"
    if "yours" in filters:
        return f"{draft.you} have {phrase(draft, selector, determiner, preposition='in')}"
    return f"there {'are' if many else 'is'} {phrase(draft, selector, determiner, preposition='in')}"


def _earlier(draft: Draft, tally: Any, low: int, high: int) -> str:
    whose, event, selector = tally
    filters = draft.values("such_that", selector)
    special = [
        each for each in filters if functor(flattened(each, "either")[0]) in ("during", "spent_at_least", "done_with")
    ]
    if same := [each for each in filters if each[:2] == ("relative", "same")]:
        return f"{'I have' if same[0][2] == 'me' else f'{refer(draft, same[0][2])} has'} {PAST[event]} twice this turn"
    determiner = "a" if (low, high) == (1, ANY_NUMBER) else "no" if high == 0 else bound(low, high)
    played_to = ["at_battlefield"] * (event == "play" and "at_battlefield" in filters)
    by_an_opponent = ["enemy"] * (whose == "so_far" and event in ("play", "discard", "hide", "burn"))
    subject = in_the_past(draft, selector, determiner, [*special, *played_to, *by_an_opponent])
    match special:
        case [("spent_at_least", energy)]:
            return f"you've spent [{energy}] or more to play {subject} this turn"
        case [("during", phase)]:
            return f"{subject} {PAST[event]} during your {phase.title()} Phase this turn"
    means = "".join(
        f" with spells or {each[2][1][1]} abilities" if functor(each) == "either" else " with a spell"
        for each in special
    )
    if whose == "so_far" and not by_an_opponent:
        return f"{subject} has {PAST[event]} this turn"
    done = "killed" if event == "die" else PAST[event]
    return (
        spaced(
            "an opponent has" if by_an_opponent else "you've",
            done,
            subject,
            "to a battlefield" * len(played_to),
            "this turn",
        )
        + means
    )


def _compared(draft: Draft, how: str, one: Any, other: Any) -> str:
    low, high = (0 if how == "at_most" else other), (ANY_NUMBER if how == "at_least" else other)
    match one, other:
        case ("points_of", whom), ("minus", "victory_score", gap):
            whose = "your" if whom == "you" else "an opponent's"
            return f"{whose} score is within {gap} points of the Victory Score"
        case ("count", selector), int():
            said = _exists(draft, selector, bound(low, high))
            draft.name(("all", selector), Thing("unit", plural=True))
            return said
        case ("count_for", selector, _), int():
            return f"an opponent controls {phrase(draft, selector, bound(low, high), but=['enemy'], preposition='in')}"
        case ("so_far" | "your_deeds", _, _), int():
            return _earlier(draft, one, low, high)
        case "excess_damage", int():
            return f"you assigned {bound(low, high)} excess damage"
        case "energy_spent", int():
            return f"you spent [{other}] or {'more' if how == 'at_least' else 'less'}"
        case ("tally", "power_spent", _), int():
            return f"you've spent at least {power('any', other)} this turn"
        case ("tally", "empowered", "me"), int():
            return f"I'm [Empowered] {other} times"
        case ("tags_among", _), int():
            tags = amounts.each(draft, one, "").removeprefix("of the following tags among ").split(" — ")
            return f"{tags[0]} have all of the following tags among them — {tags[1]}"
        case ("points_of", whom) | ("tally", "xp", whom), int():
            what = "points" if one[0] == "points_of" else "XP"
            return f"{'you have' if whom == 'you' else 'an opponent has'} {bound(low, high)} {what}"
        case ("might_among", "total", selector), int():
            return f"{phrase(draft, selector, '')} have total Might {bound(low, high).replace('fewer', 'less')}"
        case (_, ("plus", than, 1)) | (("plus", than, 1), _):
            return _more_or_less(draft, *((one, than, True) if how == "at_least" else (than, other, False)))
        case _, int():
            return f"{amount(draft, one)} is {bound(low, high).replace('fewer', 'less')}"
    raise Unwritable(one)


def _more_or_less(draft: Draft, one: Any, other: Any, more: bool) -> str:
    if functor(one) != functor(other) or functor(one) not in ("count_for", "points_of"):
        return f"{amount(draft, one)} is {'greater' if more else 'less'} than {amount(draft, other)}"
    first, second = (
        "an opponent" if each[-1] == "opponents" else phrases.player(draft, each[-1]) for each in (one, other)
    )
    what = phrase(draft, one[1], "", preposition="in") if functor(one) == "count_for" else "points"
    return f"{first} {'have' if first in ('you', 'they') else 'has'} {'more' if more else 'fewer'} {what} than {second}"


def clause(draft: Draft, test: Any) -> str:
    match test:
        case _ if test in _PLAIN:
            return _PLAIN[test]
        case ("is", ("affected" | "paid", step) as whom, filter_) if (
            verb := _treated_by(draft, whom)
        ) and draft.one_of(True, False):
            return f"you {PAST[verb]} {phrases.described(draft, [], flattened(filter_, 'both'), 'a')[0]} this way"
        case ("is", whom, filter_):
            return _of_a_thing(draft, whom, filter_, True, _has_left(draft, whom))
        case ("non", ("is", whom, filter_)):
            return _of_a_thing(draft, whom, filter_, False, _has_left(draft, whom))
        case ("was", _, ("is", ("affected", step), filter_)) if functor(draft.steps[step][0]) == "reveal":
            return f"you revealed {phrases.described(draft, [], flattened(filter_, 'both'), 'a')[0]}"
        case ("was", _, ("is", whom, filter_)):
            return _of_a_thing(draft, whom, filter_, True, past=True).replace(" was ", " was already ", 1)
        case ("some", selector):
            return _exists(draft, selector, "a")
        case ("non", ("some", selector)):
            return _exists(draft, selector, "no")
        case (how, one, other) if how in _COMPARISONS:
            return _compared(draft, how, one, other)
        case ("non", ("at_least", ("points_of", _), ("minus", "victory_score", _)) as near):
            return clause(draft, near).replace(" is ", " is not ")
        case ("played_from", _) | ("non", ("played_from", "hand")):
            return f"you played {draft.me} {played_from(test)}"
        case ("either", ("is", one, filter_), ("is", other, same)) if (
            filter_ == same and functor(one) == functor(other) == "target"
        ):
            return f"at least one of them has {phrases.after(draft, filter_).removeprefix('with ')}"
        case ("either", one, other):
            return listed([clause(draft, one), clause(draft, other)], "or")
    raise Unwritable(test)


def _treated_by(draft: Draft, whom: Any) -> str:
    verb = functor(draft.steps[whom[1]][0]) if whom[0] == "affected" else ""
    return verb if verb in ("burn", "discard") else ""


def _has_left(draft: Draft, whom: Any) -> bool:
    """Whether it is spoken of as it last was."""
    if whom in ("me", "it"):
        return bool(draft.rows("deathknell")) or any(event in ("die", "leave") for event, _ in draft.rows("trigger"))
    return functor(whom) == "subject" and draft.steps[whom[1]][0] in ("kill", "banish", "recycle", "return_to_hand")
