"""Single instructions, as orders: "deal 2 to a unit"."""

from collections.abc import Sequence
from typing import Any

from riftlogic.base.terms import functor
from riftlogic.cardtext.scope import ANY_NUMBER
from riftlogic.cardwriter import passives, phrases, words
from riftlogic.cardwriter.amounts import amount, is_a_count, per
from riftlogic.cardwriter.costs import bill, buffs
from riftlogic.cardwriter.draft import Draft, Thing, Unwritable, keyword, listed, number_word, power, spaced
from riftlogic.cardwriter.phrases import possessive, refer

SIMPLE = (
    *("kill", "banish", "recycle", "discard", "ready", "exhaust", "heal", "recall", "counter", "empower"),
    *("disempower", "detach", "reveal", "buff", "stun"),
)
OF_PLAYERS = (
    *("draw", "burn", "predict", "channel", "gain_xp", "gain_points", "add", "win", "extra_turn", "look"),
    *("reveal_top", "put_top_in", "play_token", "reveal_until", "reveal_top_rune", "name_a"),
)
_DURATIONS: dict[Any, str] = {
    **{"this_turn": "this turn", "this_combat": "this combat", "for_good": ""},
    **{("until_your", "ending"): "until your next Ending Phase", ("until_your", "awaken"): "until your next turn"},
    **{
        ("while_i_am", "on_the_board"): "until I leave the board",
        ("while_i_am", "attached"): "for as long as this is attached to it",
    },
}
_THAT_MANY = ("event_amount", "excess_damage", "amount")


def duration(term: Any) -> str:
    return _DURATIONS[term]


def _is_that_many(level: Any) -> bool:
    return functor(level) in _THAT_MANY or (functor(level) == "size" and functor(level[1]) == "earlier_result")


def _so_many(draft: Draft, level: Any, noun: str = "", more: str = "") -> str:
    """ "2 runes", "1 rune for each ...", "runes equal to ..."."""
    if _is_that_many(level):
        return spaced("that many", words.plural_of(noun) if noun not in ("", "XP") else noun, more)
    if not (isinstance(level, int) or is_a_count(level)):
        return spaced(words.plural_of(noun) if noun not in ("", "XP") else noun, more, "equal to", amount(draft, level))
    number, times = per(draft, level)
    return spaced(str(number), f"{noun}s" if number != 1 and noun not in ("", "XP") else noun, more, times)


def destination(draft: Draft, term: Any) -> str:
    match term:
        case "base":
            return "to base"
        case "here":
            return "to here"
        case ("destination", number):
            filters = draft.values("such_that", term)
            draft.things[term] = Thing("battlefield")
            if draft.rows("to_or_from_base", number):
                return "to or from its base"
            if draft.rows("joins_its_side", number):
                return "to a location where there's a unit with the same controller"
            kind = "battlefield" if {"at_battlefield", "open", "uncontrolled"} & {*filters} else "location"
            said = phrases.described(draft, [kind], [each for each in filters if each != "at_battlefield"], "a")[0]
            return f"to {said}" * bool(filters or draft.rows("quantity", ("target", number)))
        case ("place_of", whom):
            if draft.known(whom) is None or draft.things.get(whom, Thing("")).fate:
                return f"to the location of {refer(draft, whom)}"
            return draft.one_of(f"to {possessive(draft, whom)} location", "to the same location")
        case ("target" | "group", _) if draft.known(term) is None:
            return f"to {refer(draft, term)}"
    return "to that battlefield"


def _term(draft: Draft, term: Any) -> str:
    match term:
        case ("to", "base"):
            return f"to {draft.your} base"
        case ("to", ("affected", step)) if functor(draft.steps[step][0]) == "pick":
            return "to a single battlefield"
        case ("to", where):
            return "here" if where == "here" else draft.one_of(destination(draft, where), "there")
        case ("to_any", selector):
            return f"to {phrases.phrase(draft, selector)}"
        case ("ignoring", "all"):
            return ", ignoring any and all costs"
        case ("ignoring", part):
            return spaced(", ignoring its", part.title() * (part != "cost"), "cost")
        case ("costing_less", less):
            return f", reducing its Energy cost by {f'[{less}]' if isinstance(less, int) else amount(draft, less)}"
        case ("for", price):
            return f"for {bill(draft, price, as_symbols=True)}"
        case ("or_to" | "then", _):
            return ""
    return str(term)


def terms(draft: Draft, step: int, but: Sequence[Any] = ()) -> str:
    stated = [each for each in draft.values("played_with", step) if each not in but]
    said = spaced(*sorted((_term(draft, each) for each in stated), key=lambda each: each.startswith(",")))
    it, thing = "this" if draft.steps[step][1] == "me" else "it", draft.known(draft.steps[step][1])
    said = said.replace("ignoring its", "ignoring their") if thing and thing.plural else said
    said += "".join(
        f", then {'recycle' if each[1] == 'deck' else 'banish'} {it}" for each in stated if functor(each) == "then"
    )
    return said + "".join(". If it's a unit, you may play it here" for each in stated if functor(each) == "or_to")


def _token(draft: Draft, step: int, token: str, count: Any) -> str:
    facts: Sequence[Any] = draft.text.lexicon.token_facts[token]
    number, times = (2, "") if _is_that_many(count) else per(draft, count)
    is_ready = "ready" in draft.values("played_with", step)
    kind = next(fact[2] for fact in facts if fact[0] == "type")
    might = [f"{fact[2]} [Might]" for fact in facts if fact[0] == "printed_might"]
    keywords = [keyword(*fact[2:]) for fact in facts if fact[0] == "keyword"]
    how_many = "that many" if _is_that_many(count) else "a" if number == 1 else number_word(number)
    said = spaced(
        "play",
        how_many,
        "ready" * is_ready,
        *might,
        draft.text.names[token],
        kind,
        "token" if number == 1 else "tokens",
        draft.one_of(f"with {listed(keywords)}", "") if keywords else "",
    )
    said = spaced(said, terms(draft, step, ["ready"]), times)
    draft.name(("affected", step), Thing(kind, count != 1))
    return said


def _from_the_top(draft: Draft, step: int, verb: Any, your: str) -> str:
    count = verb[-1]
    draft.name(("affected", step), Thing("card", count != 1 or draft.steps[step][1] in ("opponents", "players")))
    top = spaced("the top", "card" if count == 1 else f"{count} cards", "of", your, "Main Deck")
    if verb[:2] == ("put_top_in", "trash"):
        return f"put {top} into {your} trash"
    return f"{ {'look': 'look at', 'reveal_top': 'reveal', 'put_top_in': 'banish'}[verb[0]] } {top}"


def of_a_player(draft: Draft, step: int, your: str) -> str:
    verb = draft.steps[step][0]
    match verb:
        case ("draw", level):
            return f"draw {_so_many(draft, level)}".replace("draw equal", "draw cards equal")
        case ("burn" | "predict" as name, level):
            said = (
                f"[{name.title()} {level}]" if isinstance(level, int) else f"[{name.title()}] {_so_many(draft, level)}"
            )
            if name == "burn":
                draft.name(("affected", step), Thing("card", level != 1))
            return said.replace("Predict 1", "Predict")
        case ("channel", level, how):
            return f"channel {_so_many(draft, level, 'rune', 'exhausted' * (how == 'exhausted'))}"
        case ("gain_xp", level):
            return f"gain {_so_many(draft, level, 'XP')}"
        case ("gain_points", level):
            return f"score {_so_many(draft, level, 'point')}"
        case ("add", resource, level) if _is_that_many(level):
            return f"[Add] that much {'Energy' if resource == 'energy' else power(resource[1])}"
        case ("add", resource, level):
            number, times = per(draft, level)
            return spaced("[Add]", f"[{number}]" if resource == "energy" else power(resource[1], number), times)
        case ("look" | "reveal_top" | "put_top_in", *_):
            return _from_the_top(draft, step, verb, your)
        case ("play_token", token, count):
            return _token(draft, step, token, count).replace("your base", f"{your} base")
        case ("reveal_until", selector):
            said, thing = phrases.described(draft, [], draft.values("such_that", selector), "a")
            draft.name(("all", ("group", selector[1] + 1)), thing)
            return f"reveal cards from the top of your Main Deck until you reveal {said}"
        case "reveal_top_rune":
            draft.name(("affected", step), Thing("rune"))
            return f"reveal the top rune of {your} Rune Deck"
        case ("name_a", what):
            return f"name a {what}"
    return "win the game" if verb == "win" else "take a turn after this one"


def give(draft: Draft, whom: str, changes: Sequence[Any], lasts: Any) -> str:
    how_long = duration(lasts)
    match changes:
        case [("rule", ("doubles", "damage_taken"))]:
            return f"double all damage that would be dealt to {whom} {how_long}"
        case [("rule", ("spared", by))]:
            return f"prevent all damage that {passives.DOERS[by]} would deal to {whom} {how_long}"
        case [("rule", ("may_play_from", _))]:
            return f"{how_long}, you may play {whom}"
        case [("rule", ("has_for_its_cost", name))]:
            return spaced("give", whom, keyword(name), "equal to its cost", how_long)
        case [("rule", ("cannot", ("be", "moved", "its_controller")))]:
            return f"they can't move {whom} {how_long}"
        case [("rule", _), *_]:
            said = [passives.predicate(draft, each[1]) for each in changes]
            return spaced(
                whom.replace("me", "I"),
                " and ".join(said if whom in ("me", "them") else map(passives.singular, said)),
                how_long,
            )
        case [("base_might", level)]:
            whose = {"me": "my", "it": "its"}.get(whom, f"{whom}'s")
            return spaced(
                whose,
                "base Might becomes",
                str(level) if isinstance(level, int) else f"equal to {amount(draft, level)}",
                how_long,
            )
    gifts = [passives.change(draft, each) for each in changes]
    return spaced("give", whom, listed([words for words, _ in gifts]), how_long, gifts[0][1])


def _deal(draft: Draft, level: Any, whom: Any) -> str:
    if _is_that_many(level):
        return f"deal that much damage to {refer(draft, whom)}"
    if functor(level) == "plus" and isinstance(level[1], int):
        return f"deal {level[1]} to {refer(draft, whom)}, plus {spaced('{} {}'.format(*per(draft, level[2])))}"
    if isinstance(level, int) or is_a_count(level):
        said = refer(draft, whom)
        number, times = per(draft, level)
        return spaced(f"deal {number} to", said, times)
    if draft.one_of(True, False):
        how_much = amount(draft, level)
        return f"deal damage equal to {how_much} to {refer(draft, whom)}"
    return f"deal damage to {refer(draft, whom)} equal to {amount(draft, level)}"


def _subject(draft: Draft, whom: Any) -> str:
    return refer(draft, whom).replace("me", "I") if whom == "me" else refer(draft, whom)


def on_objects(draft: Draft, step: int, whom: Any) -> str:
    verb = draft.steps[step][0]
    match verb:
        case "spend_buff":
            return buffs(draft, whom)
        case "reveal" | "discard" | "banish" | "recycle" if functor(whom) == "all" and (
            zones := _whole_zones(draft, whom[1])
        ):
            return f"{verb} {zones}"
        case _ if verb in SIMPLE:
            return f"{verb} {refer(draft, whom)}"
        case "return_to_hand" | ("put_in", "trash"):
            return _put(draft, whom, "hand" if verb == "return_to_hand" else "trash")
        case "put_on_top" | ("put_in", "deck"):
            end = "top" if verb == "put_on_top" else "the bottom"
            what = refer(draft, whom)
            whose = draft.your if f"{draft.your} hand" in what or f"{draft.your} trash" in what else "its owner's"
            return f"put {what} on {end} of {whose} Main Deck"
        case "draw_these":
            return f"draw {refer(draft, whom)}"
        case ("deal", level):
            return _deal(draft, level, whom)
        case ("split", level):
            return f"deal {level} damage split among {_any_number(draft, whom, level)}"
        case ("struck_by" | "split_by" as how, striker):
            who = _subject(draft, striker)
            victims = (
                f"to {refer(draft, whom)}"
                if how == "struck_by"
                else f"split among {_any_number(draft, whom, ANY_NUMBER)}"
            )
            return f"{who} {'deal damage equal to my' if who == 'I' else 'deals damage equal to its'} Might {victims}"
        case ("fight", other):
            if whom != "me" and draft.known(whom) and draft.known(other):
                return "they deal damage equal to their Mights to each other"
            return f"{_subject(draft, whom)} and {refer(draft, other)} deal damage equal to their Mights to each other"
        case ("move", where):
            said = refer(draft, whom)
            return spaced("move", said, destination(draft, where))
        case ("swap_places", other):
            if whom != "me" and draft.known(whom) and draft.known(other):
                return "move each to the other's location"
            return f"move {refer(draft, whom)} and {refer(draft, other)} to each other's locations"
        case ("attach_to", host):
            return f"attach {refer(draft, whom)} to {refer(draft, host)}"
        case "play" | ("played_by", _):
            source = " from your trash" * (whom == "me" and "trash" in draft.values("works_in"))
            return spaced(
                "play",
                refer(draft, whom).removesuffix(" from your hand") + source
                if verb != "play"
                else refer(draft, whom) + source,
                terms(draft, step),
            )
    return _for_a_time(draft, verb, whom) or _on_the_chain(draft, verb, whom)


def _any_number(draft: Draft, whom: Any, most: int) -> str:
    if draft.rows("quantity", whom) != [(0, most)]:
        return refer(draft, whom)
    said, thing = phrases.named(draft, whom, "")
    draft.name(whom, thing)
    return said


def _whole_zones(draft: Draft, selector: Any) -> str:
    kinds, filters = words.kinds_of(draft, selector), draft.values("such_that", selector)
    if (
        any(functor(kind) != "card_in" for kind in kinds)
        or len(filters) != 1
        or functor(filters[0]) not in ("yours", "relative")
    ):
        return ""
    return f"{draft.your if filters == ['yours'] else 'their'} {listed([kind[1] for kind in kinds])}"


def _put(draft: Draft, whom: Any, zone: str) -> str:
    said = refer(draft, whom) + " from your trash" * (whom == "me" and "trash" in draft.values("works_in"))
    thing = draft.known(whom)
    whose = (
        "your"
        if "your " in said
        else "my owner's"
        if said == "me"
        else "their owners'"
        if thing and thing.plural
        else "its owner's"
    )
    return f"return {said} to {whose} hand" if zone == "hand" else f"put {said} into {whose} trash"


def _for_a_time(draft: Draft, verb: Any, whom: Any) -> str:
    match verb:
        case ("give", ("keyword", name, ("keyword_of", same, _)), lasts) if same == whom:
            return spaced(f"double the {keyword(name)} of", refer(draft, whom), duration(lasts))
        case ("give", ("might", ("might_of", other)), lasts) if other != "me" and draft.known(whom) is None:
            return spaced(
                "give +[Might] equal to", amount(draft, ("might_of", other)), "to", refer(draft, whom), duration(lasts)
            )
        case ("give", change, lasts):
            return give(draft, refer(draft, whom), [change], lasts)
        case ("double_might", lasts):
            return spaced("double", possessive(draft, whom), "Might", duration(lasts))
        case ("raise_might_to", level, lasts):
            return spaced(
                f"{duration(lasts)}," * (lasts != "for_good"),
                "increase",
                possessive(draft, whom),
                "Might to",
                amount(draft, level),
            )
        case ("swap_might", lasts):
            return spaced("swap the Might of", refer(draft, whom), duration(lasts))
        case ("copy", model, lasts):
            return spaced(_subject(draft, whom), "becomes a copy of", refer(draft, model), duration(lasts))
        case ("prevent", level, lasts):
            how_much = "all" if level == ANY_NUMBER else f"the next {level}"
            return f"prevent {how_much} damage that would be dealt to {refer(draft, whom)} {duration(lasts)}"
        case ("prevent_next", lasts):
            return f"the next time {_subject(draft, whom)} would be dealt damage {duration(lasts)}, prevent it"
        case ("give_control", _, lasts):
            return spaced("gain control of", refer(draft, whom), duration(lasts))
    return ""


def _on_the_chain(draft: Draft, verb: Any, whom: Any) -> str:
    match verb:
        case ("counter_to", "hand"):
            return f"counter {refer(draft, whom)}. Return it to its owner's hand instead of putting it in their trash"
        case "take_control" | "lose_control":
            return f"{'gain' if verb == 'take_control' else 'lose'} control of {refer(draft, whom)}"
        case "rechoose":
            return f"you may make new choices for {refer(draft, whom)}"
        case ("set_off", event):
            return (
                f"repeat {possessive(draft, whom)} {event} effect"
                if whom == "me"
                else f"activate the {event} effects of {refer(draft, whom)}"
            )
        case ("replace_with", token):
            return f"replace that battlefield with a {draft.text.names[token]} battlefield token"
        case "swap_back":
            return "replace this with the battlefield it replaced"
    raise Unwritable(verb)
