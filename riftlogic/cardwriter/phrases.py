"""Noun phrases, references and amounts."""

from collections.abc import Sequence
from typing import Any

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardwriter.draft import (
    ANY_NUMBER,
    Draft,
    Thing,
    Unwritable,
    flattened,
    keyword,
    listed,
    number_word,
    power,
    spaced,
)

PAST = {
    **{
        "play": "played",
        "discard": "discarded",
        "choose": "chosen",
        "die": "died",
        "stun": "stunned",
        "hide": "hidden",
    },
    **{
        "recycle": "recycled",
        "banish": "banished",
        "buff": "buffed",
        "burn": "burned",
        "move": "moved",
        "hold": "held",
    },
    **{
        "conquer": "conquered",
        "attack": "attacked",
        "defend": "defended",
        "damage": "been dealt damage",
        "kill": "killed",
    },
    **{"ready": "readied", "exhaust": "exhausted", "empower": "empowered", "score": "scored", "gain_xp": "gained XP"},
    **{"win_combat": "won a combat", "attach": "been attached", "return_to_hand": "returned", "reveal": "revealed"},
    **{"deal": "dealt damage", "reveal_top": "revealed", "put_top_in": "banished", "counter": "countered"},
    **{"disempower": "disempowered"},
}
ON_THE_BOARD = ("either", "in_base", "at_battlefield")
_ADJECTIVES: dict[Term, str] = {
    **{
        each: each
        for each in ("friendly", "enemy", "ready", "equipped", "attached", "open", "occupied", "uncontrolled")
    },
    **{"mighty": "[Mighty]", ("has_at_least", "damage", 1): "damaged", ("non", "attached"): "detached"},
    **{("non", ("status", "buffed")): "unbuffed", ("status", "empowered"): "[Empowered]"},
}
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
_TRAITS = {"might_of": "Might", "energy_cost_of": "Energy cost", "power_cost_of": "Power cost"}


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
        case ("either", *_) if _are_tags(filter_) and len(flattened(filter_, "either")) > 2:
            return listed([adjective(draft, each) for each in flattened(filter_, "either")])
    return ""


def _are_tags(filter_: Any) -> bool:
    return all(functor(each) in ("tag", "called") for each in flattened(filter_, "either"))


def _measured(draft: Draft, at_most: bool, measure: str, bound: Any) -> str:
    match measure, bound:
        case "might", int():
            return f"with {bound} [Might] or {'less' if at_most else 'more'}"
        case "damage", int():
            return f"with {bound} or {'less' if at_most else 'more'} damage"
        case "energy", int():
            return f"with Energy cost {f'no more than [{bound}]' if at_most else f'[{bound}] or more'}"
        case "power", int():
            return f"with Power cost {f'no more than {power(_ANY, bound)}' if at_most else f'{power(_ANY, bound)} or more'}"
        case "might", ("might_among", "highest" | "lowest", _):
            return f"with the {'least' if at_most else 'most'} Might"
        case _, ("minus" | "plus" as sign, level, 1) if at_most == (sign == "minus"):
            return f"with {_MEASURES[measure]} {'less' if at_most else 'greater'} than {amount(draft, level)}"
        case _, ("plus", level, more) if at_most:
            return f"with {_MEASURES[measure]} up to {more} more than {amount(draft, level)}"
        case _ if at_most:
            return f"with {_MEASURES[measure]} no more than {amount(draft, bound)}"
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


def bound(low: int, high: int) -> str:
    return f"exactly {low}" if low == high else f"{low} or more" if high == ANY_NUMBER else f"{high} or fewer"


def kinds_of(draft: Draft, selector: Any) -> list[Any]:
    return draft.values("payment" if selector[0] == "paid" else selector[0], selector[1])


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
    return f"{preposition} {owner} {'Champion Zone' if where == 'champion' else where}"


def _heads(draft: Draft, kinds: Sequence[Any], filters: list[Any]) -> list[str]:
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
    tags = next((each for each in filters if _are_tags(each)), None)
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
    source, heads = _source(draft, kinds, filters, preposition), _heads(draft, kinds, filters)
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


def _determiner(draft: Draft, selector: Term) -> str:
    low, high = next(iter(draft.rows("quantity", selector)), (1, 1))
    if "different_places" in draft.values("together", selector):
        return "up to one"
    if high == ANY_NUMBER:
        return "any number of"
    return "a" if (low, high) == (1, 1) else number_word(high) if low == high else f"up to {number_word(high)}"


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
    determiner = _determiner(draft, selector) if determiner is None else determiner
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
                text = f"{'one' if text.startswith('a') else _determiner(draft, term)} of them"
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
            return f"{in_the_past(draft, selector, determiner, ['enemy'] * (whose == 'so_far'))} {who} {PAST[event]} this turn"
        case ("tags_among", selector):
            tags = next(each for each in draft.values("such_that", selector) if _are_tags(each))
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


def played_from(test: Any) -> str:
    zones = {"hand": "from your hand", "trash": "from your trash", "facedown": "from face down"}
    return "from anywhere other than your hand" if functor(test) == "non" else zones[test[1]]


def _paid_by(draft: Draft, payment: Term) -> str:
    costs = (fact[2] for fact in draft.text.facts if fact[0] == "price")
    return next(functor(cost[1]) for cost in costs if arguments(cost)[1:] == (payment,))
