"""Noun phrases, and references to what has been named."""

from collections.abc import Sequence
from typing import Any

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext.filters import ON_THE_BOARD
from riftlogic.cardtext.scope import ANY_NUMBER
from riftlogic.cardwriter.draft import (
    Draft,
    Thing,
    Unwritable,
    flattened,
    keyword,
    listed,
    power,
    spaced,
)
from riftlogic.cardwriter.words import (
    PAST,
    adjective,
    bound,
    determiner_of,
    kinds_of,
    nouns,
    plural_of,
)

_AFTER: dict[Term, str] = {
    **{"here": "here", "at_battlefield": "at a battlefield", "in_base": "in a base", "in_combat": "in combat"},
    **{"in_showdown": "in a showdown", "alone": "alone", "owned": "you own", "under_your_attack": "you're attacking"},
    **{("by_you_this_turn", "conquer"): "you conquered this turn", ("non", "here"): "other than mine"},
    **{
        ("as_named", "tag"): "with the named tag",
        ("as_named", "spell"): "with that name",
        ("non", "yours"): "you don't control",
    },
    **{
        ("relative", "same_name", "me"): "with my name",
        ("non", ("played_from", "hand")): "played from anywhere other than your hand",
    },
}
_ANY = "any"
_MEASURES = {"might": "Might", "energy": "Energy cost", "power": "Power cost"}


def _measured(draft: Draft, at_most: bool, measure: str, bound: Any) -> str:
    match measure, bound:
        case "might", int():
            return f"with {bound} [Might] or {'less' if at_most else 'more'}"
        case "damage", int():
            return f"with {bound} or {'less' if at_most else 'more'} damage"
        case "energy", int():
            return f"with Energy cost {f'no more than [{bound}]' if at_most else f'[{bound}] or more'}"
        case "power", int():
            cost = power(_ANY, bound)
            return f"with Power cost {f'no more than {cost}' if at_most else f'{cost} or more'}"
        case "might", ("might_among", "highest" | "lowest", _):
            return f"with the {'least' if at_most else 'most'} Might"
        case _, ("minus" | "plus" as sign, level, 1) if at_most == (sign == "minus"):
            return (
                f"with {_MEASURES[measure]} {'less' if at_most else 'greater'} than {draft.text.amount(draft, level)}"
            )
        case _, ("plus", level, more) if at_most:
            return f"with {_MEASURES[measure]} up to {more} more than {draft.text.amount(draft, level)}"
        case _ if at_most:
            return f"with {_MEASURES[measure]} no more than {draft.text.amount(draft, bound)}"
    raise Unwritable(bound)


def _relative(draft: Draft, relation: str, other: Any) -> str:
    match relation:
        case "same_place":
            return "here" if other == "me" else at_place(draft, other)
        case "different_place":
            return "at a different location"
        case "controlled_by":
            return "they control"
        case "same_controller":
            return "with the same controller"
        case "weaker":
            return f"with less Might than {refer(draft, other)}"
        case "attached_to":
            return f"attached to {refer(draft, other)}"
    raise Unwritable(relation)


def at_place(draft: Draft, other: Term) -> str:
    thing = draft.known(other)
    if other in ("there", "from") or thing is None or thing.noun in ("battlefield", "location"):
        return draft.one_of("there", "at that battlefield", "at its destination")
    return draft.one_of("there", "at its location", f"at that {thing.noun}'s location")


def after(draft: Draft, filter_: Any, of_a_place: bool = False) -> str:
    """The words after a noun that say this."""
    match filter_:
        case _ if filter_ in _AFTER:
            return _AFTER[filter_]
        case "yours":
            return f"{draft.you} control"
        case ("keyword", name):
            return f"with {keyword(name)}"
        case ("non", ("keyword", name)):
            return f"without {keyword(name)}"
        case ("has_at_most" | "has_at_least" as how, measure, bound):
            return _measured(draft, how == "has_at_most", measure, bound)
        case ("costs_at_most", energy, count):
            return f"with Energy cost no more than [{energy}] and Power cost no more than {power(_ANY, count)}"
        case ("relative", relation, other):
            return _relative(draft, relation, other)
        case ("has_here", selector, low, high) if of_a_place:
            return f"where there {'is' if low == 1 and high > 1 else 'are'} {counted(draft, selector, low, high)}"
        case ("has_here", selector, _, _) if draft.values("group", selector[1]) == ["battlefield"]:
            return f"at a battlefield {after(draft, draft.values('such_that', selector)[0])}"
        case ("targets", selector):
            among = [kind[1] for kind in kinds_of(draft, selector) if functor(kind) == "among"]
            is_known = among or functor(selector) == "target"
            return f"that chooses {refer(draft, (*among, selector)[0]) if is_known else phrase(draft, selector, 'a')}"
        case ("non", ("targets", selector)):
            return f"and no {phrase(draft, selector, 'each').removeprefix('each ')}"
        case ("targets_its_friend", selector):
            return f"that chooses one or more {phrase(draft, selector, '')} that are friendly to it"
        case ("this_turn", event):
            return f"that has {PAST[event]} this turn"
        case ("non", ("this_turn", event)):
            return f"that hasn't {PAST[event]} this turn"
        case ("either", ("relative", "same_place", "there"), ("relative", "same_place", "from")):
            return "I moved to or from"
        case ("either", *_):
            return " or ".join(
                f"that's {state(draft, flattened(each, 'both'))}" for each in flattened(filter_, "either")
            )
        case ("non", inner):
            return f"that isn't {state(draft, [inner])}"
    raise Unwritable(filter_)


def state(draft: Draft, filters: Sequence[Any]) -> str:
    """What follows "is"."""
    match filters:
        case ["in_combat", ("has_here", selector, _, _)]:
            return f"in combat with {phrase(draft, selector, 'a', but=['in_combat'])}"
        case [("targeted_by", selector)]:
            return f"being chosen by {phrase(draft, selector, 'a')}"
        case [each] if each == ON_THE_BOARD:
            return "on the board"
        case [("both", *_) as whole]:
            return state(draft, flattened(whole, "both"))
        case _ if any(functor(flattened(each, "either")[0]) == "type" for each in filters):
            return described(draft, [], filters, "a")[0]
        case [("either", one, other)] if adjective(draft, one) and adjective(draft, other):
            return f"{adjective(draft, one)} or {adjective(draft, other)}"
    return spaced(*(adjective(draft, each) or after(draft, each) for each in filters))


def counted(draft: Draft, selector: Term, low: int, high: int) -> str:
    if (low, high) == (1, ANY_NUMBER):
        return phrase(draft, selector, "a")
    return f"{bound(low, high)} {phrase(draft, selector, '')}"


def _source(draft: Draft, kinds: Sequence[Any], filters: list[Any], preposition: str) -> str:
    """Where the cards are. It takes out of the filters those that it says."""
    zones = [kind for kind in kinds if isinstance(kind, tuple)]
    if "card_being_played" in kinds and len(kinds) > 1:
        return "everywhere"
    if not zones:
        return ""
    if len(zones) < len(kinds):
        return "from your Champion Zone or the board" * (zones == [("card_in", "champion")])
    name, where = zones[0]
    if name == "among":
        if where == "banished_with_me":
            return f"banished with {draft.me}"
        verb = functor(draft.steps[where[1]][0]) if functor(where) in ("affected", "subject") else ""
        seen = {"look": "from among them", "reveal_top": "from among them", "reveal": "from it", "reveal_until": ""}
        return draft.one_of(seen[verb], "revealed this way") if verb in seen else f"{PAST[verb]} this way"
    whose = next(
        (
            each
            for each in filters
            if each in ("yours", "enemy") or functor(each) == "relative" and each[1] == "controlled_by"
        ),
        None,
    )
    if whose:
        filters.remove(whose)
    owner = {None: "a", "yours": draft.your, "enemy": "an opponent's"}.get(whose, "their")
    one = f"{preposition} {owner} {'Champion Zone' if where == 'champion' else where}"
    return draft.one_of(one, f"{preposition} opponents' trashes") if (whose, where) == ("enemy", "trash") else one


def described(
    draft: Draft, kinds: Sequence[Any], stated: Sequence[Any], determiner: str, *, preposition: str = "from"
) -> tuple[str, Thing]:
    filters = [each for each in stated if each != ON_THE_BOARD and functor(each) != "in_zone"]
    sides = next(
        (
            each
            for each in filters
            if functor(each) == "either" and len(kinds) == 2 and len(each) == 3 and _has_sides(each)
        ),
        None,
    )
    if sides and determiner == "a":
        rest = [each for each in filters if each != sides]
        return " or ".join(
            described(draft, [], [*flattened(side, "both"), *rest], "a")[0] for side in sides[1:]
        ), Thing("card")
    source, heads = _source(draft, kinds, filters, preposition), nouns(draft, kinds, filters)
    plural = determiner not in ("a", "each", "one", "up to one", "the first")
    others = [each for each in filters if each == "another" or each[:2] == ("relative", "different")]
    filters = [each for each in filters if each not in others]
    in_your_base = "in_base" in filters and "yours" in filters and not draft.for_another
    is_yours = "yours" in filters and determiner == "" and not in_your_base
    filters = [
        each
        for each in filters
        if not (each == "yours" and (is_yours or in_your_base) or each == "in_base" and in_your_base)
    ]
    before = [adjective(draft, each) for each in filters if adjective(draft, each)]
    is_a_place = heads in (["battlefield"], ["location"])
    later = sorted((each for each in filters if not adjective(draft, each)), key=_place_in_phrase)
    words = [after(draft, each, is_a_place) for each in later]
    words = [word.replace("that chooses", "that choose") if plural else word for word in words]
    alone = f"that {'are' if plural else 'is'} alone"
    words = [draft.one_of(alone, word) if word == "alone" else word for word in words]
    if "at_battlefield" in later and "here" in later:
        words = ["at my battlefield" if word == "here" else word for word in words if word != "at a battlefield"]
    words = ["at battlefields" if word == "at a battlefield" and plural else word for word in words]
    if heads == ["something"]:
        return spaced("something", "besides me" * bool(others), *(f"that's {each}" for each in before), *words), Thing(
            "card"
        )
    noun = listed(
        [plural_of(each) if plural else each for each in heads], "and" if plural and determiner in ("", "all") else "or"
    )
    start = (
        "another" if others and determiner == "a" else spaced(determiner, draft.your * is_yours, "other" * bool(others))
    )
    place = "in your base" * in_your_base
    text = spaced(
        start,
        *before,
        noun,
        *([source, *words] if draft.one_of(*{False, bool(source and words)}) else [*words, source]),
        place,
    )
    if start == "a" and text[2:].lstrip("[")[:1].lower() in "aeio":
        text = f"an{text[1:]}"
    side = next((each for each in before if each in ("friendly", "enemy", "equipped")), "")
    return text, Thing(
        heads[0] if len(heads) == 1 and not (source and heads != ["card"] and heads[0].istitle()) else "card",
        plural,
        side,
    )


def _has_sides(either: Any) -> bool:
    """Whether it says different things of two types."""
    sides = [flattened(side, "both") for side in either[1:]]
    return all(functor(side[0]) == "type" for side in sides) and any(side[1:] for side in sides)


def _place_in_phrase(filter_: Any) -> int:
    """What has words of its own within it goes last, where nothing can be taken for part of it."""
    return (
        0 if filter_ in ("yours", "owned") else 2 if functor(filter_) in ("has_here", "targets", "non", "either") else 1
    )


def phrase(
    draft: Draft, selector: Any, determiner: str | None = None, *, but: Sequence[Term] = (), preposition: str = "from"
) -> str:
    return named(draft, selector, determiner, but=but, preposition=preposition)[0]


def named(
    draft: Draft, selector: Any, determiner: str | None = None, *, but: Sequence[Term] = (), preposition: str = "from"
) -> tuple[str, Thing]:
    """A selector in words. With no determiner given, it is that of its quantity."""
    filters = [
        each
        for each in [*draft.values("such_that", selector), *draft.values("unless_paid", selector)]
        if each not in but
    ]
    rules = draft.values("together", selector)
    if "enemy" in filters and functor(kinds_of(draft, selector)[0]) == "card_in":  # "from an opponent's trash" says so
        rules = [each for each in rules if each != "same_controller"]
    words = [
        {
            "same_place": "at the same location",
            "same_controller": "with the same controller",
            "different_places": "at each location",
        }.get(each)
        or f"with total Might {each[1]} or less"
        for each in rules
    ]
    if "same_place" in rules and "at_battlefield" in filters:
        filters.remove("at_battlefield")
        words[rules.index("same_place")] = "at the same battlefield"
    determiner = determiner_of(draft, selector) if determiner is None else determiner
    text, thing = described(draft, kinds_of(draft, selector), filters, determiner, preposition=preposition)
    thing.plural |= "different_places" in rules
    return spaced(text, *words), thing


def refer(draft: Draft, term: Any) -> str:
    """Any object, by a description if it is new, and else as "it", "that unit" or the like."""
    fixed = {
        "me": draft.me,
        "this_gear": "this",
        ("legend_of", "you"): "your legend",
        "banished_with_me": "the banished card",
    }
    if term in fixed:
        return fixed[term]
    if term in draft.unsaid:
        said, new = draft.unsaid.pop(term)
        draft.name(term, new)
        return said
    thing = draft.known(term)
    if thing is None:
        return _introduce(draft, term)
    it, that = ("them", "those") if thing.plural else ("it", "that")
    noun = plural_of(thing.noun) if thing.plural else thing.noun
    if thing.fate:
        return f"the {thing.fate} {noun}"
    options = [it, f"{that} {noun}", *[f"the {thing.side} {noun}"] * bool(thing.side)]
    is_latest, draft.latest = draft.latest is thing, thing
    alike = [each for each in draft.things.values() if each is not thing and each.noun == thing.noun and not each.fate]
    return draft.one_of(*(options if is_latest else options[::-1] if alike else [*options[1:], it]))


def _introduce(draft: Draft, term: Any) -> str:
    match term:
        case ("all", selector):
            filters, kinds = draft.values("such_that", selector), kinds_of(draft, selector)
            if functor(kinds[0]) == "among" and list(map(functor, filters)) == ["in_zone"]:
                return "the rest"
            if [each[:2] for each in filters] == [("relative", "different")] and functor(filters[0][2]) == "affected":
                return "the rest"
            if functor(kinds[0]) == "among" and filters == ["owned"]:
                return "them"
            spot = next(
                (each for each in filters if each[:2] == ("relative", "same_place") and functor(each[2]) == "target"),
                None,
            )
            is_new = spot is not None and draft.known(spot[2]) is None
            text, thing = named(draft, selector, "all", but=[spot] if spot and is_new else [])
            if spot and is_new:
                draft.name(spot[2], Thing("battlefield"))
            draft.name(term, thing)
            return spaced(text, "at a battlefield" * is_new)
        case ("target" | "paid" | "group", _):
            among = [each for each in draft.values("such_that", term) if each[:2] == ("relative", "same")]
            text, thing = named(draft, term, but=among)
            if among:
                text = f"{'one' if text.startswith('a') else determiner_of(draft, term)} of them"
            if thing.noun == "player":
                text = "an opponent" if "enemy" in text else "a player"
            draft.name(term, thing)
            return text
    raise Unwritable(term)


def possessive(draft: Draft, term: Term) -> str:
    words = refer(draft, term)
    return {"me": "my", "it": "its", "them": "their", "this": "my"}.get(words, f"{words}'s")


def player(draft: Draft, term: Any) -> str:
    """A player as the subject of a sentence."""
    match term:
        case "you":
            return draft.you
        case "opponents" | "players":
            return f"each {term[:-1]}"
        case ("controller_of" | "owner_of" as whose, whom) if draft.known(term) is None:
            thing = draft.known(whom)
            draft.name(term, Thing("player"))
            return f"their {whose[:-3]}s" if thing and thing.plural else f"its {whose[:-3]}"
        case ("players_who", role):
            return {"in_combat": "the attacker and defender", ("status", "attacking"): "the attacker"}.get(
                role, "the defender"
            )
        case ("all", selector):
            return (
                "each other player"
                if draft.values("such_that", selector) == [("non", "yours")]
                else "you and each opponent"
            )
        case ("target", _) if draft.known(term) is None:
            return refer(draft, term)
    return "they"
