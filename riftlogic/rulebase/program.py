"""The rule base compiled for batches: every rule tagged with a position, and the cards split into packs."""

import os
import re
from collections import defaultdict
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from itertools import count, filterfalse
from pathlib import Path

from riftlogic.base import resources, terms
from riftlogic.base.errors import RuleBaseError
from riftlogic.rulebase import slicing, strata, succession, unfolding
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
    places: list[str]  # where each rule is written, from the folder that holds rules/
    as_shipped: bool = False


def entries(game: str = resources.FIRST_GAME) -> tuple[Path, ...]:
    return resources.RULES / "core" / "core.lp", resources.RULES / game / "game.lp"


@dataclass(frozen=True)
class Earlier:
    """A program, and what it was compiled from."""

    program: Program
    rules: list[Rule]
    of_cards: list[Predicate]


def compile_rules(
    rules: list[Rule], inputs: set[Predicate], of_cards: Iterable[Predicate] = (), earlier: Earlier | None = None
) -> Program:
    """`of_cards` are the predicates that a user's card may state, even if no shipped card does.

    What these rules have in common with an `earlier` program of the same inputs is taken from it.
    """
    if cycles := strata.unstratified(rules):
        raise RuleBaseError("\n".join(cycles))
    data = _data(rules, of_cards)
    law, facts = _divided(rules, data)
    if earlier and _data(earlier.rules, earlier.of_cards) == data:
        old_law, old_facts = _divided(earlier.rules, data)
        slicer = unfolding.amended(earlier.program.slicer, old_law, law, inputs | data)
        kept = _unchanged_packs(earlier.program, old_facts, facts, slicer)
    else:
        slicer, kept = unfolding.build(law, inputs | data), {}
    varying = strata.downstream(strata.dependents(law), inputs).keys()
    if clash := [rule for rule in law if rule.head.predicate in data & varying]:
        raise RuleBaseError(
            f"{clash[-1].place}: {clash[-1].head.name} is a fact of cards, and may not depend on the position"
        )

    fresh, root = count(), f"{resources.ROOT}{os.sep}"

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
        packs={name: kept.get(name) or make_pack(map(str, each), slicer, facts) for name, each in facts.items()},
        slicer=slicer,
        places=[rule.place.removeprefix(root) for rule in law],
    )


def _data(rules: list[Rule], of_cards: Iterable[Predicate]) -> set[Predicate]:
    """The predicates whose facts go into packs."""
    shipped = str(resources.RULES)
    facts = (rule for rule in rules if not rule.body and not succession.describes_edition(rule))
    stated = {(rule.place.rpartition(":")[0], rule.head.predicate) for rule in facts}
    return set(of_cards) | {
        predicate
        for file, predicate in stated
        if file.startswith(shipped) and _DATA_FOLDERS & set(Path(file[len(shipped) :]).parts)
    }


def _divided(rules: list[Rule], data: set[Predicate]) -> tuple[list[Rule], dict[str, list[Atom]]]:
    """The law, and the facts of each pack."""
    law: list[Rule] = []
    facts: dict[str, list[Atom]] = defaultdict(list)
    for rule in filterfalse(succession.describes_edition, rules):
        if rule.body or rule.head.predicate not in data:
            law.append(rule)
        else:
            facts[terms.functor(terms.parse(rule.head.arguments[0]))].append(rule.head)
    return law, dict(facts)


def _unchanged_packs(
    old: Program, old_facts: dict[str, list[Atom]], facts: dict[str, list[Atom]], slicer: slicing.Slicer
) -> dict[str, Pack]:
    """The packs that keep their facts and mention no pack that came or went, with any new goals in their masks."""
    first_new = len(old.slicer.goal_of_bit)
    added = {key: new for key, goals in slicer.input_goals.items() if (new := [g for g in goals if g[0] >= first_new])}
    only_added = replace(slicer, input_goals=added)
    predicates = {(name, arity) for name, arity, _ in added}
    words = [str(word) for name, _, word in added if name == slicing.MENTIONED]
    came_or_went = facts.keys() ^ old_facts.keys()
    kept = {}
    for name, pack in old.packs.items():
        text = "".join(pack.facts.values())
        if facts.get(name) == old_facts[name] and not any(other in text for other in came_or_went):
            mask, has_word = pack.mask, any(word in text for word in words)
            for fact in facts[name]:
                if has_word or fact.predicate in predicates:
                    mask |= only_added.mask(terms.parse(str(fact)))
            kept[name] = replace(pack, mask=mask)
    return kept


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
