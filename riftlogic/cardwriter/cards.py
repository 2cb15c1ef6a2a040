"""A whole card's text, tried in one wording after another until the reader gives its facts back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from riftlogic.base.spelling import identifier
from riftlogic.base.terms import Term, functor
from riftlogic.cardtext.reader import Lexicon, Unread, read_text
from riftlogic.cardwriter import amounts, passives, phrases, sentences
from riftlogic.cardwriter.conditions import condition
from riftlogic.cardwriter.costs import price
from riftlogic.cardwriter.draft import Draft, Text, Thing, Unwritable, Wording, capital, flattened, keyword, spaced

_MOST_TRIED = 40
_LABELS = ("equip", "empower", "flow", "repeat", "show_off", "deathknell", "legion", "level", "empowered")
_EMPOWERED = ("is", "me", ("status", "empowered"))
_TIMINGS = {"your_turn": "on your turn", "opponents_turn": "on an opponent's turn", "showdown": "during showdowns"}


@dataclass(frozen=True)
class CardText:
    """Its lines, and those of an Equipment's effect text."""

    text: tuple[str, ...]
    effect: tuple[str, ...]


def write(card: str, name: str, types: Sequence[str], facts: Sequence[Term], words: Lexicon) -> CardText | None:
    """A text that reads as exactly these keyword and ability facts, or None if none is found."""
    tried = set()
    for written in islice(_wordings(card, types, facts, words), _MOST_TRIED):
        if written and written not in tried:
            tried.add(written)
            try:
                if {
                    *read_text(
                        card, name, types, "\n".join(written.text), "\n".join(written.effect), words, suggest=False
                    )
                } == {*facts}:
                    return written
            except Unread:
                continue
    return None


def _wordings(card: str, types: Sequence[str], facts: Sequence[Term], words: Lexicon) -> Iterator[CardText | None]:
    """The usual one, then those that depart from it in one place, and so on."""
    names: dict[Term, str] = {identifier(tag): tag for tag in (*words.tags, "Equipment")}
    names |= {token: name for name, token in words.tokens.items()}
    waiting: list[dict[int, int]] = [{}]
    for others in waiting:
        wording = Wording(others)
        try:
            yield _card(Text(card, types, facts, names, words, wording, _ability, amounts.amount))
        except (Unwritable, LookupError, StopIteration, TypeError, ValueError):  # facts of a shape that has no wording
            yield None
        later = range(max(others, default=-1) + 1, len(wording.met))
        waiting += [others | {place: option} for place in later for option in range(1, wording.met[place])]


def _card(text: Text) -> CardText:
    own = Draft(text, text.card)
    keywords = [keyword(*row) for row in own.rows("keyword") if row[0] not in _LABELS]
    abilities = sorted(own.values("ability") + own.values("spell"), key=lambda each: each[1])
    if any(row[0] in text.lexicon.keywords for row in own.rows("keyword")):  # the first abilities are what they mean
        abilities = abilities[own.one_of(*range(1, len(abilities) + 1), 0) :]
    lines = [line for ability in abilities for line in _ability(Draft(text, ability)).splitlines()]
    lines += ["Your deck can have any number of cards named this." for _ in own.rows("deck_allows")]
    worn = [Draft(text, ability) for ability in own.values("effect_text")]
    for draft in worn:
        draft.worn = True
    effect = [line for draft in worn for line in _ability(draft).splitlines()]
    return CardText((*keywords, *map(_closed, lines)), tuple(map(_closed, effect)))


def _closed(line: str) -> str:
    """A quotation's full stop ends the line too."""
    return line.removesuffix(".") if line.endswith('.".') else line


def _gates(draft: Draft) -> tuple[str, list[Any]]:
    """The dependent keywords that stand before it, and the conditions that they say."""
    has = {fact[2] for fact in draft.text.facts if fact[0] == "keyword"}
    is_own = ("ability", draft.text.card, draft.id) in draft.text.facts
    said: dict[Any, str] = {}
    for test in draft.values("requires"):
        if test == "legion" or functor(test) == "level":
            said[test] = "[Legion] —" if test == "legion" else f"[Level {test[1]}][>]"
        elif test == _EMPOWERED and (not is_own or "empowered" in has) and draft.one_of(is_own, not is_own):
            said[test] = "[Empowered][>]"
    return " ".join(said.values()), list(said)


def _ability(draft: Draft) -> str:
    if draft.rows("changes_cost_of"):
        return ""
    gates, gated = _gates(draft)
    tests = [each for each in draft.values("requires") if each not in gated]
    if said := _of_playing(draft, tests):
        return spaced(gates, said)
    if draft.rows("activated"):
        speeds = [f"{keyword(each)}[>]" for each in draft.values("speed")]
        said = f"{price(draft, as_symbols=True)}: {capital(sentences.body(draft))}."
        first, _, modes = said.partition("\n")
        return spaced(gates, *speeds, first, *([] if modes else _riders(draft, tests))) + f"\n{modes}" * bool(modes)
    if draft.rows("deathknell"):
        opening = f"{condition(draft, tests)}," if tests else ""
        return spaced(gates, "[Deathknell][>]", capital(spaced(opening, sentences.body(draft)))) + "."
    if draft.rows("trigger") or draft.rows("replaces"):
        return spaced(gates, capital(sentences.triggered(draft, gated))) + "."
    if draft.steps:
        return f"{capital(sentences.body(draft))}."
    return spaced(gates, _passive(draft, tests, gated))


def _passive(draft: Draft, tests: list[Any], gated: list[Any]) -> str:
    changes = draft.rows("grants")
    are_keywords = all(
        whom == "me" and functor(each) == "keyword" and isinstance(each[2], int) for whom, each in changes
    )
    if changes and are_keywords and not tests and (gated or draft.worn):
        return ", ".join(keyword(*each[1:]) for _, each in changes)
    # Of several levels, each replaces those before it.
    own = [each for each in tests if not (functor(each) == "non" and functor(each[1]) == "level")]
    replaces = any(
        fact[0] == "requires" and fact[2] == ("non", each)
        for each in gated
        if functor(each) == "level"
        for fact in draft.text.facts
    )
    return f"{capital(passives.statement(draft, own))}{' instead' * replaces}."


def _of_playing(draft: Draft, tests: list[Any]) -> str:
    """The abilities that are a price, or that act as the card is played or seen."""
    me, labels = (
        draft.me,
        [name for name in ("equip", "empower", "flow") if draft.rows(name)] + draft.values("optional_cost"),
    )
    if labels and labels != ["extra"]:
        cost = price(draft, as_symbols=True)
        dash = "—" * any(functor(each) not in ("energy", "power") for each in draft.values("price"))
        riders = _riders(draft, tests)
        return spaced(keyword(labels[0]), dash, cost + "." * bool(riders), *riders)
    if labels or draft.rows("additional_cost"):
        cost = price(draft)
        draft.text.payments += [thing for term, thing in draft.things.items() if functor(term) == "paid"]
        if not labels:
            return f"As an additional cost to play {me}, {cost}."
        said = capital(
            spaced(
                f"{condition(draft, tests)}," if tests else "", f"you may {cost} as an additional cost to play {me}."
            )
        )
        return said + " If you do, ignore my cost." * bool(draft.rows("replaces_cost"))
    if draft.rows("show_off"):
        kinds = [each for each in draft.values("payment", 1) if each in ("unit", "gear")]
        filters = draft.values("such_that", ("paid", 1))
        said, thing = phrases.described(
            draft, [] if ("non", ("supertype", "token")) in filters else kinds, filters, "a"
        )
        draft.text.payments.append(thing)
        return f"[Show Off] {said}."
    when = {"attached": "this is attached to a unit", "revealed": "I'm revealed from your deck"}
    how = draft.values("as_i_am")
    if how or draft.rows("as_played"):
        opening = (
            f"you play {me}"
            if not how
            else when[how[0]]
            if len(how) == 1
            else "you look at or reveal me from the top of your deck"
        )
        draft.picking = True
        if how == ["attached"]:
            draft.name("it", Thing("unit", side="equipped"))
        return f"As {opening}, {sentences.body(draft)}."
    return ""


def _riders(draft: Draft, tests: list[Any]) -> list[str]:
    said, times = [], draft.values("times_a_turn")
    how_often = "".join("once" if each == 1 else "twice" for each in times)
    if draft.rows("run_by"):
        return [spaced("Each player may use this ability", how_often, "on their turn.")]
    for test in draft.values("spent_only_if"):
        said.append(f"Spend this Energy only {_TIMINGS[test]}.")
    for filter_ in draft.values("spent_only_on"):
        cards, *sources = (
            phrases.described(draft, [], flattened(each, "both"), "")[0]
            for each in (filter_, *draft.values("spent_on_abilities_of"))
        )
        said.append(spaced("Use only to play", cards, *(f"or activated abilities of {each}" for each in sources)) + ".")
    said += [f"Use only {_TIMINGS[each]}." for each in tests if each in _TIMINGS]
    said += (
        [f"Use only {condition(draft, rest)}."] if (rest := [each for each in tests if each not in _TIMINGS]) else []
    )
    said += [f"Use only {how_often} per turn."] * len(times)
    for changer in (
        Draft(draft.text, fact[1]) for fact in draft.text.facts if fact[0] == "changes_cost_of" and fact[2] == draft.id
    ):
        rules = changer.values("passive")
        is_measured = functor(rules[0]) == "costs_less" and functor(rules[0][1]) == "might_of"
        change = (
            f"'s Energy cost is reduced by {amounts.amount(changer, rules[0][1])}"
            if is_measured
            else f" costs {passives.discount(changer, rules)}"
        )
        said.append(spaced(f"This ability{change}", condition(changer, changer.values("requires"))) + ".")
    return said
