"""Amounts, after "equal to" or "for each"."""

from collections.abc import Sequence
from typing import Any

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardwriter.draft import (
    Draft,
    Unwritable,
    flattened,
    keyword,
    listed,
    spaced,
)
from riftlogic.cardwriter.phrases import described, phrase, possessive, refer
from riftlogic.cardwriter.words import (
    PAST,
    adjective,
    are_tags,
    kinds_of,
    played_from,
)

_TRAITS = {"might_of": "Might", "energy_cost_of": "Energy cost", "power_cost_of": "Power cost"}


def amount(draft: Draft, term: Any) -> str:
    """What follows "equal to"."""
    match term:
        case int():
            return str(term)
        case ("might_of" | "energy_cost_of" | "power_cost_of" as trait, whom):
            if functor(whom) == "target" and draft.rows("changes_cost_of"):
                return f"the {_TRAITS[trait]} of the unit you choose"
            if functor(whom) == "target" and draft.known(whom) is None:
                return f"the {_TRAITS[trait]} of {refer(draft, whom)}"
            return f"{possessive(draft, whom)} {_TRAITS[trait]}"
        case ("keyword_of", whom, name):
            return f"{possessive(draft, whom)} {keyword(name)}"
        case ("points_of", whom) | ("tally", "xp", whom):
            return f"{draft.your if whom == 'you' else 'their'} {'points' if term[0] == 'points_of' else 'XP'}"
        case ("tally", "damage", whom):
            return f"the damage marked on {refer(draft, whom)}"
        case ("might_among", how, selector):
            return f"the {how} Might {'of' if how == 'total' else 'among'} {phrase(draft, selector, '')}"
        case ("plus" | "minus" as sign, one, int() as other):
            return f"{amount(draft, one)} {sign} {other}"
        case ("times", 2, other):
            return f"twice {amount(draft, other)}"
    return f"the number of {each(draft, term, '')}"


def is_a_count(term: Any) -> bool:
    """Whether it is said with "for each"."""
    counts = ("count", "so_far", "your_deeds", "tags_among", "size", "times")
    return functor(term) in counts or (functor(term) == "tally" and term[1] not in ("xp", "damage"))


def per(draft: Draft, term: Any) -> tuple[int, str]:
    """A number, and the "for each ..." that multiplies it."""
    if isinstance(term, int):
        return term, ""
    number, times = term[1:] if functor(term) == "times" else (1, term)
    return number, f"for {each(draft, times, 'each')}"


def each(draft: Draft, term: Any, determiner: str) -> str:
    match term:
        case ("count", selector):
            filters = draft.values("such_that", selector)
            if kinds_of(draft, selector) == ["player"]:
                return f"{determiner} {'opponent' if 'enemy' in filters else 'player'} who did"
            return phrase(draft, selector, determiner, preposition="in")
        case ("so_far", event, selector) if same := [
            f for f in draft.values("such_that", selector) if f[:2] == ("relative", "same")
        ]:
            return spaced(
                determiner,
                f"time {'I have' if same[0][2] == 'me' else f'{refer(draft, same[0][2])} has'} {PAST[event]} this turn",
            )
        case ("so_far", "die", selector):
            return f"{phrase(draft, selector, determiner)} that died this turn"
        case ("so_far" | "your_deeds" as whose, event, selector):
            who = "you've" if whose == "your_deeds" else "your opponents have"
            what = in_the_past(draft, selector, determiner, ["enemy"] * (whose == "so_far"))
            return f"{what} {who} {PAST[event]} this turn"
        case ("tags_among", selector):
            tags = next(each for each in draft.values("such_that", selector) if are_tags(each))
            names = listed([draft.text.names[each[1]] for each in flattened(tags, "either")])
            return spaced(
                determiner, f"of the following tags among {phrase(draft, selector, '', but=[tags])} — {names}"
            )
        case ("size", ("paid" | "affected", _) as treated):
            verb = functor(draft.steps[treated[1]][0]) if treated[0] == "affected" else _paid_by(draft, treated)
            return spaced(determiner, "buff spent" if verb == "spend_buff" else f"one {PAST[verb]} this way")
        case ("tally", "points_held", _):
            return spaced(determiner, "point you scored from holding this turn")
        case ("tally", "buffed" | "empowered" as status, "me"):
            return spaced(determiner, f"time I'm {adjective(draft, ('status', status))}")
        case ("points_of", "you") | ("tally", "xp", "you"):
            return spaced(determiner, f"{'point' if term[0] == 'points_of' else 'XP'} you have")
        case ("energy_cost_of" | "power_cost_of" as trait, whom):
            return spaced(determiner, f"{trait.split('_')[0].title()} {refer(draft, whom)} costs")
    raise Unwritable(term)


def in_the_past(draft: Draft, selector: Term, determiner: str, but: Sequence[Term] = ()) -> str:
    """The subjects of earlier events, which are in no zone."""
    kinds = [kind for kind in kinds_of(draft, selector) if functor(kind) != "card_in"]
    filters = [each for each in draft.values("such_that", selector) if each not in but]
    sources = [each for each in filters if functor(each) == "played_from"]
    return spaced(
        described(draft, kinds, [each for each in filters if each not in sources], determiner)[0],
        *map(played_from, sources),
    )


def _paid_by(draft: Draft, payment: Term) -> str:
    costs = (fact[2] for fact in draft.text.facts if fact[0] == "price")
    return next(functor(cost[1]) for cost in costs if arguments(cost)[1:] == (payment,))
