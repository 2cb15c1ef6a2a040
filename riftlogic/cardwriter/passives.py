"""Passive abilities, and the changes that they and instructions make."""

from collections.abc import Sequence
from typing import Any

from riftlogic.base.terms import functor
from riftlogic.cardtext.scope import ANY_NUMBER
from riftlogic.cardwriter import phrases, words
from riftlogic.cardwriter.amounts import amount, is_a_count, per
from riftlogic.cardwriter.conditions import condition
from riftlogic.cardwriter.costs import bill
from riftlogic.cardwriter.draft import (
    ORDINALS,
    Draft,
    Unwritable,
    flattened,
    keyword,
    listed,
    number_word,
    power,
    spaced,
)
from riftlogic.cardwriter.phrases import phrase
from riftlogic.cardwriter.words import kinds_of

DOERS = {"effects": "spells and abilities", "enemy_effects": "enemy spells and abilities"}
_BANS = {
    **{
        "take_damage": "be dealt damage",
        "move_to_base": "move to base",
        "gain_points": "gain points",
        "score_here": "score here",
    },
    **{
        "be_played": "be played",
        "be_countered": "be countered",
        "move": "move",
        "deal_combat_damage": "deal combat damage",
    },
}
_OF_COSTS = ("costs_less", "costs_more", "power_less", "power_more", "energy_or_power_less")
_PLAIN_SENTENCES = {
    "any_damage_lethal": "any amount of your damage is enough to kill enemy units",
    "reached_from_anywhere": "units can move here from anywhere",
    ("ignores", "tank"): "you ignore [Tank] while assigning combat damage here",
    ("ignores", "deflect"): "ignore [Deflect] while paying my cost",
    ("may_hide_for", ("no_price", 1)): "you can hide cards ignoring costs",
    ("rule", ("doubles", "equipment_bonus")): "each Equipment attached to me gives double its base Might bonus",
}


def change(draft: Draft, term: Any) -> tuple[str, str]:
    """What is had or given, and the words that must come after any duration."""
    match term:
        case ("might", ("minus", 0, level)):
            return f"-[Might] equal to {amount(draft, level)}", ""
        case ("might", level, *floor) if isinstance(level, int) or is_a_count(level):
            number, times = per(draft, level)
            return f"{number:+} [Might]", times + "".join(f", to a minimum of {each} [Might]" for each in floor)
        case ("might", "event_amount" | "excess_damage"):
            return "that much +[Might]", ""
        case ("might", level):
            return f"+[Might] equal to {amount(draft, level)}", ""
        case ("keyword", name, int() as value):
            return keyword(name, value), ""
        case ("keyword", name, level):
            return f"{keyword(name)} equal to {amount(draft, level)}", ""
        case ("ability", ability):
            inner = Draft(draft.text, ability)
            inner.types = ["unit"]
            return f'"{draft.text.quoted(inner)}"', ""
        case ("borrows", "keywords", whom):
            return f"{phrases.possessive(draft, whom)} keywords", ""
    raise Unwritable(term)


def discount(draft: Draft, rules: Sequence[Any]) -> str:
    parts: dict[tuple[bool, str], str] = {}
    floor = ""
    for rule in rules:
        if rule == "energy_or_power_less":
            return "[1] or [A] less"
        level = rule[1] if rule[0].startswith("costs") else rule[2]
        number, times = per(draft, level)
        symbols = f"[{number}]" if rule[0].startswith("costs") else power(rule[1], number)
        parts[rule[0].endswith("less"), times] = parts.get((rule[0].endswith("less"), times), "") + symbols
        floor = f", to a minimum of [{rule[2]}]" if rule[0] == "costs_less" and rule[2] else floor
    return (
        " and ".join(spaced(symbols, "less" if less else "more", times) for (less, times), symbols in parts.items())
        + floor
    )


def predicate(draft: Draft, rule: Any) -> str:
    """What a rule says of its subject, in the plural."""
    match rule:
        case "enters_ready" | "enters_exhausted":
            return str(rule).replace("s_", " ")
        case ("cannot", ("be", done, by)):
            return f"can't be {done} by {DOERS[by]}"
        case ("cannot", ("play_any", kind)):
            return f"can't play {words.plural_of(kind)}"
        case ("cannot", ban):
            return f"can't {_BANS[ban]}"
        case ("skips", "awaken"):
            return "don't ready during the Awaken Phase"
        case ("may_go_to", selector):
            return f"can be played to {phrase(draft, selector)}"
        case ("may_ambush_to", ("group", _) as selector):
            return f"can [Ambush] to {phrase(draft, selector)}"
        case ("only_to", selector) if draft.values("such_that", selector) == [("non", "here")]:
            return "can't be played here"
        case ("bonus_damage", level):
            return spaced("deal {} Bonus Damage {}".format(*per(draft, level)).strip())
        case ("stacks", "empowered", most):
            return f"can be [Empowered] up to {number_word(most)} times"
        case ("stacks", "buffed", most):
            return f"can have {'any number of' if most == ANY_NUMBER else f'up to {most}'} buffs"
        case ("tag", name):
            return f"are also {words.plural_of(draft.text.names[name])}"
        case ("rule", ("gives_its_wearer", name)):
            return f"each give {keyword(name)}"
        case ("rule", ("has_if_lacking", name)):
            return f"have {keyword(name)} if they didn't already"
        case ("borrows", "exhaust_abilities", whom):
            return f"have all [E] abilities of {phrases.refer(draft, whom)}"
    raise Unwritable(rule)


def singular(said: str) -> str:
    verb, _, rest = said.partition(" ")
    return spaced(
        {"have": "has", "are": "is", "don't": "doesn't"}.get(verb, verb if verb.startswith("can") else f"{verb}s"), rest
    )


class _Statement:
    """It takes from `tests` those that it says."""

    def __init__(self, draft: Draft, tests: list[Any], next_only: bool) -> None:
        self.draft, self.tests, self.next_only = draft, tests, next_only
        rows = draft.rows("grants") + draft.rows("passive")
        self.whom, self.terms = rows[0][0], [term for _, term in rows]
        self.selector = self.whom[1] if functor(self.whom) == "all" else None
        self.filters = draft.values("such_that", self.selector) if self.selector else []

    def subject(self, but: Sequence[Any] = ()) -> str:
        draft = self.draft
        if self.selector is None:
            return {"me": draft.me.replace("me", "I"), "watched": "they", "this_gear": "this"}.get(self.whom, self.whom)
        kinds = kinds_of(draft, self.selector)
        if kinds == ["player"]:
            return "players"
        if kinds not in (["card_being_played"], ["ability_being_played"]):
            return phrase(draft, self.selector, "", but=but, preposition="in")
        sources = [each for each in self.tests + self.filters if "played_from" in (functor(each), functor(each[-1]))]
        nth = [each for each in self.tests if functor(each) == "equals" and functor(each[1]) == "so_far"]
        self.tests = [each for each in self.tests if each not in sources + nth]
        is_played = "turn_players" in self.filters or (
            "yours" in self.filters and bool(sources or nth or self.next_only or "here" in self.filters or but)
        )
        left_out = [*but, *sources, "turn_players", *["yours", "here"] * is_played]
        cards = phrase(draft, self.selector, "the first" if nth or self.next_only else "", but=left_out)
        who = "they" if "turn_players" in self.filters else "you"
        cards = spaced(
            cards,
            f"{who} play" * is_played,
            "here" * (is_played and "here" in self.filters),
            *map(words.played_from, sources),
        )
        if nth:
            when = (
                "on their turn"
                if who == "they"
                else spaced(
                    "activated ability" * (kinds != ["card_being_played"]), "played" * (not is_played), "each turn"
                )
            )
            return spaced(
                "for each player," * (who == "they"), cards.replace("first", ORDINALS[nth[0][2] + 1], 1), when
            )
        return f"{cards.replace('first', 'next', 1)} this turn" if self.next_only else cards

    def usual(self) -> str:
        draft, subject = self.draft, self.subject()
        changes = [change(draft, each) for each in self.terms if functor(each) in ("might", "keyword", "ability")]
        costs = [each for each in self.terms if functor(each) in _OF_COSTS]
        others = [each for each in self.terms if functor(each) not in ("might", "keyword", "ability", *_OF_COSTS)]
        said = [spaced("have", listed([words for words, _ in changes]), changes[0][1])] if changes else []
        said += [f"cost {discount(draft, costs)}"] if costs else []
        said += [predicate(draft, each) for each in others]
        said += [
            f"until their {ORDINALS[each[1] + 1]} turn" for each in self.filters if functor(each) == "turns_at_most"
        ]
        is_one = subject == "this" or subject.startswith(("the ", "for each"))
        return f"{subject} {' and '.join(map(singular, said) if is_one else said)}".replace(
            " and until", " until"
        ).replace("I are", "I am")

    def whole(self) -> str:
        """The sentence, where the rule has a form of its own."""
        draft, rule = self.draft, self.terms[0]
        match rule:
            case _ if rule in _PLAIN_SENTENCES:
                return _PLAIN_SENTENCES[rule]
            case ("costs_less", level, 0) if (
                not isinstance(level, int) and not is_a_count(level) and len(self.terms) == 1
            ):
                return f"my Energy cost is reduced by {amount(draft, level)}"
            case ("cost_of", part, inner):
                return self.of_a_part(part, discount(draft, [inner]))
            case ("may_cost_less_once", energy, count):
                gate, self.tests = condition(draft, self.tests, "while"), []
                cards = phrase(draft, self.selector, "a", but=["yours"])
                return spaced(
                    "once each turn,",
                    f"{gate}," * bool(gate),
                    f"you may pay [{energy}]{power('any', count)} less to play {cards}",
                )
            case ("may_play_from", "trash", *price):
                cards = f"{draft.me} from your trash" if self.whom == "me" else phrase(draft, self.selector, "")
                return spaced("you may play", cards, *(f"for {bill(draft, each, as_symbols=True)}" for each in price))
            case ("may_play_for", price):
                return f"you may play {draft.me} for {bill(draft, price, as_symbols=True)}"
            case ("may_ambush_to", ("paid", _)):
                return "you may [Ambush] me to its battlefield"
            case ("only_to", places) if self.whom == "me":
                return f"play {draft.me} only to {phrase(draft, places)}"
            case ("only_to", places) if draft.values("such_that", places) == ["in_base"]:
                return f"opponents can only play {self.subject(['enemy'])} to their base"
            case ("cannot", "be_played") if (
                "your_turn" in self.tests and functor(self.tests[-1][-1]) == "turns_at_most"
            ):
                turns, self.tests = ORDINALS[1 : self.tests[-1][2][1] + 1], []
                return f"I can't be played on your {listed(turns, 'or')} turn"
            case ("enters_ready_at", where) if self.whom == "me":
                return "if you play me to a battlefield, I enter ready"
            case ("enters_ready_at", where):
                places = phrases.described(draft, ["battlefield"], flattened(where, "both")[1:], "any number of")[0]
                return f"{self.subject([''])} to {places.removeprefix('any number of ')} enter ready"
        return self.of_the_game(rule) or self.usual()

    def of_a_part(self, part: str, less: str) -> str:
        if part == "empower":
            return f"[Empower] costs of {phrase(self.draft, self.selector, '')} cost {less}"
        name = "optional additional" if part == "optional" else keyword(part)
        return spaced(*("your" if each == "yours" else each for each in self.filters), name, "costs cost", less)

    def of_the_game(self, rule: Any) -> str:
        draft, whom = self.draft, self.whom
        match rule:
            case ("bonus_damage", more) if whom in ("you", "players"):
                return spaced("your" * (whom == "you"), f"spells and abilities deal {more} Bonus Damage")
            case ("bonus_damage", more) if self.selector and "ability" in kinds_of(draft, self.selector):
                return f"abilities of {self.subject()} deal {more} Bonus Damage"
            case ("takes_bonus_damage", more):
                return f"spells and abilities deal {more} Bonus Damage to {self.subject()}"
            case ("spared", by):
                return (
                    f"prevent all damage that {DOERS[by]} would deal to {draft.me if whom == 'me' else self.subject()}"
                )
            case ("rule", ("buffs_give_more", more)):
                return f"buffs give an additional {more:+} [Might] to {self.subject()}"
            case ("idle", "deflect"):
                return f"players ignore [Deflect] while paying for spells and abilities choosing {self.subject()}"
            case ("triggers_again" | "idle" as how, name):
                effects = spaced(keyword("deathknell" if name == "die" else name), "effects")
                said = self.subject().replace("units and gear", effects)
                return (
                    f"{said} {'trigger an additional time' if how == 'triggers_again' else 'do not trigger'}".replace(
                        "do not", "don't"
                    )
                )
            case ("triggers_again_here", event):
                return f"your {event} effects for {event}ing here trigger an additional time"
            case ("also_trigger", one, other):
                return f"my {one} effects are also {other} effects{', and vice versa' * (len(self.terms) > 1)}"
            case ("raises", "victory_score", more):
                return f"increase the points needed to win the game by {more}"
            case ("raises", "facedown_limit", more):
                return f"you may hide {'an' if more == 1 else more} additional card{'s' * (more > 1)} here"
            case ("skips", "draw" | "channel" as phase):
                return f"{'skip your' if whom == 'you' else f'{whom} skip their'} {phase.title()} Phase"
            case ("channels_only", count):
                runes, whose = f"{count} rune{'s' * (count != 1)}", "your" if whom == "you" else "their"
                return f"{whom} only channel {runes} at the start of {whose} Channel Phase"
            case ("may_hide_for", price):
                return f"you may {bill(draft, price)} to hide a card with [Hidden] instead of [A]"
            case ("pays_to_move_here", price, how_often):
                each = "for each unit beyond the first" * (how_often != "once")
                place = "my battlefield" if draft.me == "me" else "this battlefield"
                return spaced(f"{whom} must {bill(draft, price)}", each, f"to move one or more units to {place}")
            case ("may_also_pay", price, kind, ("to", "here")):
                cards = phrases.described(draft, [], [kind], "a")[0]
                offer = f"any player may {bill(draft, price)} as an additional cost to play {cards}"
                return f"{offer}. If they do, they play it to this battlefield"
            case ("adds_more_energy", token, more):
                return f"your {draft.text.names[token]} [Add] an additional [{more}]"
            case ("spells_repeat_in_my_showdown", energy, domain):
                return f"while I'm in a showdown, your spells have [Repeat] [{energy}]{power(domain)}"
        return ""


def statement(draft: Draft, tests: list[Any], *, next_only: bool = False) -> str:
    """A passive ability under these conditions."""
    writer = _Statement(draft, tests, next_only)
    if writer.terms == [("cannot", ("be", "activated", "anyone"))] and list(map(functor, tests)) == ["non"]:
        return f"use my abilities only {condition(draft, [tests[0][1]], 'while')}"
    if tests == [("is", "here", "in_showdown")]:
        return f"during showdowns here, {writer.whole()}"
    said = writer.whole()
    if not writer.tests:
        return said
    if (
        len(writer.tests) == 1
        and functor(writer.tests[0]) == "non"
        and functor(writer.tests[0][1]) in ("at_least", "at_most", "equals")
        and "victory_score" not in draft.words
    ):
        return f"{said} {condition(draft, [writer.tests[0][1]], 'unless')}"
    is_past = (
        "this turn" in (words := condition(draft, writer.tests, "while"))
        or "you paid" in words
        or draft.rows("works_in")
    )
    return f"{words.replace('while ', 'if ') if is_past else words}, {said}"
