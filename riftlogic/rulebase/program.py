"""The rule base compiled for batches: every rule tagged with a position, and the cards split into packs."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from riftlogic.base import resources, terms
from riftlogic.base.errors import RuleBaseError
from riftlogic.rulebase import slicing, strata, unfolding
from riftlogic.rulebase.statements import Atom, Predicate, Rule

_ANONYMOUS = re.compile(r"(?<=[(,])_(?=[,)])")
_DATA_FOLDERS = {"cards", "editions"}


@dataclass(frozen=True)
class Pack:
    """The facts of one card, keyword or edition. They are loaded only for positions that mention it."""

    facts: dict[Predicate, str]
    mask: int
    mentions: frozenset[str]


@dataclass(frozen=True)
class Program:
    rules: list[str]
    reads: list[frozenset[Predicate]]  # for each rule, the predicates of packs that it reads
    packs: dict[str, Pack]
    slicer: slicing.Slicer
    places: list[str]  # where each rule is written


def entries(game: str = resources.FIRST_GAME) -> tuple[Path, ...]:
    return resources.RULES / "core" / "core.lp", resources.RULES / game / "game.lp"


def compile_rules(rules: list[Rule], inputs: set[Predicate], of_cards: Iterable[Predicate] = ()) -> Program:
    """`of_cards` are the predicates that a user's card may state, even if no shipped card does."""
    if cycles := strata.unstratified(rules):
        raise RuleBaseError("\n".join(cycles))
    shipped = str(resources.RULES)
    data = {
        rule.head.predicate
        for rule in rules
        if not rule.body
        and rule.place.startswith(shipped)
        and _DATA_FOLDERS & set(Path(rule.place[len(shipped) :]).parts)
    }
    data.update(of_cards)
    facts = [rule for rule in rules if not rule.body and rule.head.predicate in data]
    law = [rule for rule in rules if rule.body or rule.head.predicate not in data]
    slicer = unfolding.build(law, inputs | data)
    varying = strata.downstream(strata.dependents(law), inputs).keys()
    if clash := [rule for rule in law if rule.head.predicate in data & varying]:
        raise RuleBaseError(
            f"{clash[-1].place}: {clash[-1].head.name} is a fact of cards, and may not depend on the position"
        )

    fresh = count()

    def tagged(atom: Atom) -> str:
        text = f"{atom.name}({','.join(['Pos', *atom.arguments])})" if atom.predicate in varying else str(atom)
        # For each `_`, clingo would first derive a projection of the whole predicate. A named variable is cheaper.
        return _ANONYMOUS.sub(lambda _: f"Any{next(fresh)}", text) if atom.required else text

    def text(rule: Rule) -> str:
        # Pos must be bound outside any aggregate, or that would count across positions.
        bound = any(atom.required and atom.predicate in varying for atom in rule.atoms)
        return rule.text(tagged, "" if bound or rule.head.predicate not in varying else "pos(Pos)")

    return Program(
        rules=[text(rule) for rule in law],
        reads=[frozenset(atom.predicate for atom in rule.atoms) & data for rule in law],
        packs=_packs(facts, slicer),
        slicer=slicer,
        places=[rule.place for rule in law],
    )


def _packs(facts: list[Rule], slicer: slicing.Slicer) -> dict[str, Pack]:
    grouped: dict[str, list[str]] = defaultdict(list)
    for fact in facts:
        grouped[terms.functor(terms.parse(fact.head.arguments[0]))].append(str(fact.head))
    return {name: make_pack(texts, slicer, grouped.keys()) for name, texts in grouped.items()}


def make_pack(facts: Iterable[str], slicer: slicing.Slicer, other_packs: Container[str]) -> Pack:
    texts: dict[Predicate, str] = defaultdict(str)
    mask = 0
    mentions: set[str] = set()
    for fact in facts:
        term = terms.parse(fact)
        texts[terms.functor(term), len(terms.arguments(term))] += f"{fact}."
        mask |= slicer.mask(term)
        mentions.update(terms.functor(part) for argument in terms.arguments(term) for part in terms.walk(argument))
    return Pack(dict(texts), mask, frozenset(name for name in mentions if name in other_packs))
