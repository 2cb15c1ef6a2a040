"""A card's facts in English, by the templates of the vocabulary. Every fact shows, so a misreading can be seen."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from riftlogic.base.spelling import either
from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardpool.checker import SELECTORS
from riftlogic.cardpool.facts import FRAME, spaced, subject, values
from riftlogic.rulebase.tables import Tables

_ANY_NUMBER = 1000
_ABILITY_HOLDERS = {"spell": "As it resolves", "ability": "Ability", "effect_text": "The equipped unit has"}
_COMPOUND = ("either", "both", "plus", "minus")
_LATER = {"requires": 1, "optional": 2, "price": 4, "grants": 5, "passive": 5}
_SELECTOR_RANK, _STEP_RANK = 3, 6
_IN_A_SENTENCE = (
    (r" \(`\w+` is [^()]*\)", ""),
    (r"\[part [\w.]+, below\]", "the rest"),
    (r"\bone of (an? )", r"\1"),
    (r"\bnumber of an? (\w+)((?: in the \w+)?) that is", r"number of \1s\2 that are"),
    (r"\bthe Equipment that gives this ability is something that this turn is (\w+)", r"it was \1 this turn"),
    (r"\bis something that this turn is (\w+)", r"was \1 this turn"),
)


def describe(card: str, facts: Sequence[Term], tables: Tables) -> list[str]:
    """The lines that say what a card is and does. Its facts must have passed the checker."""
    return list(_Writer(card, facts, tables).lines())


def phrase(term: Term, kind: str, tables: Tables) -> str:
    """One word of the vocabulary, of this kind, with its arguments."""
    return _Writer("", (), tables).say(term, kind)


def part_of(kind: str, ability: Term, term: Term, tables: Tables) -> str:
    """A part of one ability, with the descriptions that it points to spelt out.

    That is a word of some `kind`, its `trigger`, or when it applies as a `passive`.
    """
    writer = _Inline(functor(ability), tables.facts(functor(ability)), tables, ability)
    tests = either([writer.say(test, "test", nested=True) for test in values(writer.facts, "requires")], "and")
    if kind == "trigger":
        events = " or ".join(writer.say(fact, "fact") for fact in writer.facts if functor(fact) == "trigger")
        nth = [f"(time number {number} in a turn)" for number in values(writer.facts, "nth_time")]
        return " ".join([events, *nth]) + f", if {tests}" * bool(tests)
    if kind == "passive":
        groups = (
            writer.say(fact[2], "expression") for fact in writer.facts if functor(fact) == "grants" and fact[2] != "me"
        )
        return (
            ", ".join(filter(None, [*(f"for {each}" for each in dict.fromkeys(groups)), tests and f"while {tests}"]))
            or "always"
        )
    return writer.say(term, kind)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _plain_verb(words: str, person: str) -> str:
    """Turn "is played" or "draws" into the form that follows "I", "you" or "would"."""
    verb = re.split("[ ,]", words)[0]
    irregular = {"is": {"I": "am", "you": "are", "would": "be"}[person], "has": "have", "does": "do"}
    return irregular.get(verb, re.sub(r"(?<=[cs]h)es$|(?<![s'])s$", "", verb)) + words[len(verb) :]


class _Writer:
    def __init__(self, card: str, facts: Sequence[Term], tables: Tables) -> None:
        self._card, self._tables = card, tables
        self._about: dict[Term, list[Any]] = defaultdict(list)
        for fact in facts:
            self._about[subject(fact)].append(fact)
        self._parts: list[Term] = []
        self._open: list[Term] = []

    def lines(self) -> Iterator[str]:
        own = self._about[self._card]
        yield self._frame(own)
        if keywords := [self.say(fact, "fact") for fact in own if functor(fact) == "keyword"]:
            yield f"Keywords: {', '.join(keywords)}."
        for fact in own:
            if functor(fact) in _ABILITY_HOLDERS:
                yield from self._section(_ABILITY_HOLDERS[functor(fact)], fact[2])
            elif functor(fact) not in (*FRAME, "keyword"):
                yield f"{_capital(self.say(fact, 'fact'))}."
        for part in self._parts:
            yield from self._section(_capital(self._label(part)), part)

    def _frame(self, own: list[Any]) -> str:
        def names(kind: str) -> list[str]:
            return [self._name(name, kind) for name in values(own, kind)]

        pieces = [" ".join(names("supertype") + names("type"))]
        numbers = ("cost", "power_in", "printed_might", "might_bonus")
        pieces += [self.say(fact, "fact") for fact in own if functor(fact) in numbers]
        pieces += [f"{kind}s: {', '.join(names(kind))}" for kind in ("domain", "tag") if names(kind)]
        return "; ".join(pieces) + "."

    def _section(self, heading: str, ability: Term) -> Iterator[str]:
        yield f"{heading}:"
        yield from (f"  {_capital(line)}." for line in self._ability(ability))

    def _label(self, ability: Term) -> str:
        return f"part {'.'.join(map(spaced, arguments(ability))) or ability}"

    def _ability(self, ability: Term) -> list[str]:
        facts = self._about[ability]
        if functor(ability) != self._card:
            facts = [fact for fact in self._tables.facts(functor(ability)) if subject(fact) == ability]
        self._open.append(ability)
        ranked: list[tuple[int, Any, str]] = []
        selectors: dict[Term, list[Any]] = defaultdict(list)
        for fact in facts:
            name, parts = functor(fact), arguments(fact)
            if name in SELECTORS:
                selectors[SELECTORS[name], parts[1]].append(fact)
            elif name in ("such_that", "quantity", "together", "in_mode"):
                selectors[parts[1]].append(fact)
            elif name == "effect":
                ranked.append((_STEP_RANK, parts[1], self._step(fact, facts)))
            elif name == "check_before":
                ranked.append((_STEP_RANK, fact[2] - 0.5, self.say(fact, "fact")))
            elif name not in ("only_if", "played_with", "price", "trigger"):
                ranked.append((_LATER.get(name, 0), 1, self.say(fact, "fact")))
        if triggers := [self.say(fact, "fact") for fact in facts if functor(fact) == "trigger"]:
            ranked.append((0, 0, ", or ".join(triggers)))
        if costs := [self.say(cost, "cost") for cost in values(facts, "price")]:
            ranked.append((_LATER["price"], 0, f"price: {either(costs, 'and')}"))
        ranked += [(_SELECTOR_RANK, 0, self._selector(*each)) for each in selectors.items()]
        self._open.pop()
        return [line for _, _, line in sorted(ranked, key=lambda row: row[:2])]

    def _selector(self, selector: Term, facts: list[Any]) -> str:
        kinds = [self.say(fact[3], "kind") for fact in facts if functor(fact) in SELECTORS]
        filters = [self.say(each, "filter", nested=True) for each in values(facts, "such_that")]
        text = f"{self.say(selector, 'selector')}: {either(kinds or ['a location'])}"
        text += f" that is {either(filters, 'and')}" if filters else ""
        for fact in facts:
            if functor(fact) == "quantity":
                least, most = fact[3:]
                count = f"exactly {most}" if least == most else f"{least} to {most}"
                text += f"; {f'{least} or more' if most == _ANY_NUMBER else count} of them"
            elif functor(fact) == "together":
                text += f"; together they {self.say(fact[3], 'group_rule')}"
            elif functor(fact) == "in_mode":
                text += f"; only in mode {fact[3]}"
        return text

    def _step(self, effect: Any, facts: list[Any]) -> str:
        _, _, number, verb, whom = effect
        beside = [fact for fact in facts if arguments(fact)[1:2] == (number,)]
        guards = [self.say(test, "test", nested=True) for test in values(beside, "only_if")]
        manners = [self.say(term, "term") for term in values(beside, "played_with")]
        text = ", ".join([self.say(verb, "verb", whom=whom), *manners])
        guard = f"if {either(guards, 'and')}: " if guards else ""
        return f"{number}. {_capital(guard + text)}"

    def _name(self, name: Term, within: str) -> str:
        if within == "tag" and name in self._tables.tags:
            return self._tables.tags[str(name)]
        text = str(name).replace("_", " ")
        return text.title() if within in (*FRAME, "keyword") or name in self._tables.domains else text

    def _argument(self, term: Term, kind: str, within: str) -> str:
        if isinstance(term, int):
            return str(term)
        if kind in ("name", "keyword"):
            return self._name(term, "keyword" if kind == "keyword" else within)
        if kind == "card":
            return self._tables.cards[str(term)].name if term in self._tables.cards else str(term)
        if kind != "ability":
            return self.say(term, kind, nested=True)
        if term not in self._open and len(lines := self._ability(term)) == 1:
            return f"[{lines[0].removeprefix('1. ')}]"
        if term not in self._parts:
            self._parts.append(term)
        return f"[{self._label(term)}, below]"

    def say(self, term: Term, kind: str, whom: Term | None = None, nested: bool = False) -> str:
        name, parts = functor(term), arguments(term)
        word = self._tables.words.get((kind, name, len(parts)))
        if word is None:
            return spaced(term)
        if (kind, name) == ("cost", "do"):
            return self.say(parts[0], "verb", whom=parts[1])
        first = 1 if kind == "fact" else 0
        said = {str(at): self._argument(parts[at], word.kinds[at], name) for at in range(first, len(parts))}
        if whom is not None and ("{whom}" in word.template or whom != "you"):
            said["whom"] = self._argument(whom, "expression", name)
        text = _filled(word.template, said)
        text += "".join(f" ({value})" for key, value in said.items() if f"{{{key}}}" not in word.template)
        text = re.sub(r"\ba (?=[AEIO])", "an ", text).replace(f" to {_ANY_NUMBER} of ", " or more of ")
        if kind == "test":  # which is true if it is true of any of them
            text = text.replace("each opponent", "an opponent").replace("each player", "a player")
        return f"({text})" if nested and name in _COMPOUND else text


class _Inline(_Writer):
    """Says what a description is where it is used, and not its number."""

    def __init__(self, card: str, facts: Sequence[Term], tables: Tables, ability: Term) -> None:
        super().__init__(card, facts, tables)
        self.facts = self._about[ability]
        self._spelling: list[Term] = []

    def say(self, term: Term, kind: str, whom: Term | None = None, nested: bool = False) -> str:
        said = self._spelt_out(term, kind, whom, nested)
        for stiff, plain in _IN_A_SENTENCE:
            said = re.sub(stiff, plain, said)
        return said

    def _spelt_out(self, term: Term, kind: str, whom: Term | None, nested: bool) -> str:
        if functor(term) == "all" and (said := self.say(arguments(term)[0], "selector")).startswith(("a ", "an ")):
            return f"each {said.partition(' ')[2]}"
        if functor(term) == "all" and said.startswith("one of it"):
            return said.replace("one of it", "each of them", 1)
        if functor(term) == "did":
            return "the part before it was done"
        if functor(term) == "target" and arguments(term):
            return "its target"
        if functor(term) in ("subject", "affected") and arguments(term):
            return "it"
        if functor(term) in ("controller_of", "owner_of") and self.say(arguments(term)[0], kind) == "it":
            return f"its {functor(term).removesuffix('_of')}"
        kinds = [fact for fact in self.facts if (SELECTORS.get(functor(fact)), *arguments(fact)[1:2]) == term]
        if not kinds or term in self._spelling:
            return super().say(term, kind, whom, nested)
        self._spelling.append(term)
        filters = [self.say(fact[3], "filter", nested=True) for fact in self.facts if fact[:3:2] == ("such_that", term)]
        self._spelling.pop()
        return either([self.say(fact[3], "kind") for fact in kinds]) + f" that is {either(filters, 'and')}" * bool(
            filters
        )


def _filled(template: str, said: dict[str, str]) -> str:
    """The template with its places filled, and its verb made to agree with its subject."""

    def fill(text: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda found: said.get(found[1], found[0]), text)

    if found := re.fullmatch(r"(.*would )(\{\d\}.*)", template):
        return fill(found[1]) + _plain_verb(fill(found[2]), "would")
    found = re.fullmatch(r"(when |)\{(\w+)\} (.*)", template)
    if found and (who := said.get(found[2])) in ("I", "me", "you") and not found[3].startswith(("and ", "or ")):
        person = "you" if who == "you" else "I"
        return f"{found[1]}{person} {_plain_verb(fill(found[3]), person)}"
    return fill(template)
