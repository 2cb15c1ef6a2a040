"""Holding a card's facts to the vocabulary, so that the rules never meet a word that they would pass over."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache

from riftlogic.base import limits, resources
from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardpool.facts import SUPERTYPES, TYPES, spaced, subject, values
from riftlogic.rulebase.tables import Tables

# The facts that define a selector, and the name by which it then goes.
SELECTORS = {"target": "target", "group": "group", "payment": "paid"}

_STEP_WORDS = {
    ("expression", "subject"),
    ("expression", "affected"),
    ("expression", "amount"),
    ("test", "did"),
    ("test", "was"),
}
_OWN_NAMES = ("tag", "supertype", "optional_cost", "paid")
_CONSTANT = re.compile(r"(?!not$)[a-z][a-z0-9_]*")


def faults(card: str, facts: Sequence[Term], tables: Tables, tokens: Collection[str]) -> list[str]:
    """What is wrong with these facts. `tokens` are the modelled tokens, which the card may make."""
    return list(dict.fromkeys(_Checker(card, facts, tables, tokens).run()))


@cache
def words_in_rules() -> frozenset[tuple[str, int]]:
    """The name and arity of every term in the chapters. A listed word that is not among them does nothing."""
    found: set[tuple[str, int]] = set()
    for path in resources.RULES.rglob("*.lp"):
        folders = path.relative_to(resources.RULES).parts
        if "tables" in folders or ("cards" in folders and "written" not in folders):
            continue
        text = re.sub(r'"[^"\n]*"|%.*', "", path.read_text(encoding="utf-8"))
        if "cards" in folders:
            text = " ".join(statement for statement in re.split(r"\.\s", text) if ":-" in statement)
        opened: list[tuple[str, int]] = []
        for token in re.findall(r"\w*\(|\w+|[,;)]", text):
            if token.endswith("("):
                opened.append((token[:-1], 1))
            elif token not in ",;)":
                found.add((token, 0))
            elif opened:
                name, arity = opened.pop()
                if token != ",":
                    found.add((name, arity))
                if token != ")":
                    opened.append((name, arity + 1 if token == "," else 1))
    return frozenset(found)


class _Checker:
    def __init__(self, card: str, facts: Sequence[Term], tables: Tables, tokens: Collection[str]) -> None:
        self._card, self._facts, self._tables, self._tokens = card, facts, tables, tokens
        self._about: dict[Term, list[Term]] = defaultdict(list)
        for fact in facts:
            self._about[subject(fact)].append(fact)
        self._uses: dict[Term, set[Term]] = defaultdict(set)
        self._owner: Term = card

    def run(self) -> Iterator[str]:
        if not values(self._facts, "type"):
            yield "it has no type"
        if values(self._facts, "domain")[2:]:
            yield "it has more than two domains"
        for fact in self._facts:
            self._owner = subject(fact)
            if functor(self._owner) != self._card:
                yield f"{spaced(fact)} is about another card"
            yield from (f"{fault}, in {spaced(fact)}" for fault in self._word(fact, "fact"))
        reached: list[Term] = [self._card]
        for owner in reached:
            reached += self._uses[owner].difference(reached)
        for owner in list(self._about):
            if owner not in reached:
                yield f"nothing uses the ability {spaced(owner)}"
            yield from self._numbering(owner)

    def _numbers(self, owner: Term, name: str) -> list[Term]:
        return [
            arguments(fact)[1] for fact in self._about.get(owner, ()) if functor(fact) == name and arguments(fact)[1:]
        ]

    def _defined(self, definer: str, kind: str) -> list[Term]:
        """Any ability may speak of what paid for the card, and Equip has its target without saying so."""
        if definer == "payment":
            return [number for owner in self._about for number in self._numbers(owner, definer)]
        if definer == "target" and ("equip", self._owner) in self._facts:
            return [1]
        if definer == "target" and (changed := values(self._about[self._owner], "changes_cost_of")):
            return [1] if ("equip", changed[0]) in self._facts else self._numbers(changed[0], definer)
        if (definer, kind) == ("target", "expression") and ("works_in", self._owner, "play") in self._facts:
            # What a spell costs may hang on its targets.
            return [number for owner in values(self._facts, "spell") for number in self._numbers(owner, definer)]
        return self._numbers(self._owner, definer)

    def _numbering(self, owner: Term) -> Iterator[str]:
        steps, targets = self._numbers(owner, "effect"), set(self._numbers(owner, "target"))
        if Counter(steps) != Counter(range(1, len(steps) + 1)):
            yield f"the instructions of {spaced(owner)} are not numbered 1, 2, ... once each"
        if targets != set(range(1, len(targets) + 1)):
            yield f"the targets of {spaced(owner)} are not numbered 1, 2, ..."
        if any(count > 1 for count in Counter(self._numbers(owner, "quantity")).values()):
            yield f"a selector of {spaced(owner)} has two quantities"

    def _word(self, term: Term, kind: str) -> Iterator[str]:
        name, parts = functor(term), arguments(term)
        word = self._tables.words.get((kind, name, len(parts)))
        if word is None:
            yield f"the vocabulary has no {kind} {spaced(term)}"
            return
        if (name, len(parts)) not in words_in_rules():
            yield f"the rules do not model the {kind} `{name}` yet"
        for part, part_kind in zip(parts, word.kinds, strict=True):
            yield from self._argument(part, part_kind, name)
        yield from self._reference(term, kind)

    def _argument(self, term: Term, kind: str, within: str) -> Iterator[str]:
        if kind == "number" or (kind == "expression" and isinstance(term, int)):
            if not isinstance(term, int) or abs(term) > limits.NUMBER:
                yield f"{spaced(term)} is not a number up to {limits.NUMBER:,}"
        elif kind == "name":
            yield from self._name(term, within)
        elif kind == "keyword":
            if self._tables.keywords.get(str(term), "not_modelled") == "not_modelled":
                yield f"the keyword {spaced(term)} is not modelled"
        elif kind == "card":
            if term != self._card and term not in self._tokens:
                yield f"the token {spaced(term)} is not modelled"
        elif kind == "ability":
            self._uses[self._owner].add(term)
            shared = functor(term) not in self._tables.cards and term in map(subject, self._tables.facts(functor(term)))
            if term == self._card or not (term in self._about or shared):
                yield f"the ability {spaced(term)} is not defined"
        else:
            yield from self._word(term, kind)

    def _name(self, term: Term, within: str) -> Iterator[str]:
        closed = {"type": TYPES, "supertype": SUPERTYPES, "domain": self._tables.domains}.get(within)
        if not isinstance(term, str) or not _CONSTANT.fullmatch(term):
            yield f"{spaced(term)} is not a name"
        elif term not in closed if closed else within not in _OWN_NAMES and (term, 0) not in words_in_rules():
            yield f"the rules do not know the name `{term}`"

    def _reference(self, term: Term, kind: str) -> Iterator[str]:
        """A word that points at a selector, an instruction or a mode needs that to be there."""
        name, parts = functor(term), arguments(term)
        if kind == "selector" or (kind == "expression" and name in ("target", "destination", "paid")):
            definer = {"destination": "target", "paid": "payment"}.get(name, name)
            own_move = name == "destination" and any(
                arguments(fact)[2:] == (("move", term), "me") for fact in self._about[self._owner]
            )
            if definer in SELECTORS and not own_move and parts[0] not in self._defined(definer, kind):
                yield f"{definer} {parts[0]} is not defined"
        elif (kind, name) in _STEP_WORDS or (kind == "fact" and name in ("only_if", "check_before", "played_with")):
            step = parts[1] if kind == "fact" else parts[0]
            if (name, step) != ("was", 0) and step not in self._numbers(self._owner, "effect"):
                yield f"there is no instruction {step}"
        elif (kind, name) in (("test", "mode"), ("fact", "in_mode")):
            facts = self._about[self._owner]
            verbs = [arguments(fact)[2] for fact in facts if functor(fact) == "effect" and arguments(fact)[2:]]
            counts = [count for count in values(facts, "modes") + values(verbs, "pick_mode") if isinstance(count, int)]
            if parts[-1] not in range(1, max(counts, default=0) + 1):
                yield f"there is no mode {parts[-1]}"
