"""The sets and switches that each edition has, as rules/riftbound/editions/succession.lp derives them."""

from collections.abc import Sequence

import clingo

from riftlogic.base import resources, terms
from riftlogic.rulebase.statements import Atom, Rule

RULES = resources.RULES / resources.FIRST_GAME / "editions" / "succession.lp"

_DERIVED = (("edition", 2), ("switch", 2))
_GIVEN = {("follows_edition", 2), ("introduces", 2), ("retires", 2), ("edition", 2)}
_NUMBERING = {("moved", 3), ("dropped", 2), ("inserted", 2), ("number", 3), ("restated", 3), ("unstated", 2)}
OF_EDITIONS = _GIVEN | _NUMBERING | {("to_review", 2)}


def describes_edition(rule: Rule) -> bool:
    """Whether it is a fact about an edition that no step reads."""
    head = rule.head
    return not rule.body and head.predicate in OF_EDITIONS and head.name != "edition" and head.arguments[0][0] == '"'


def derived(rules: Sequence[Rule]) -> list[Rule]:
    """The facts that follow from these, and are not yet among them."""
    facts = [rule.head for rule in rules if not rule.body and rule.head.predicate in (*_GIVEN, *_DERIVED)]
    control = clingo.Control(["--warn=none"])
    control.load(str(RULES))
    control.add("".join(f"{fact}." for fact in facts if fact.predicate in _GIVEN))
    control.ground([("base", [])])
    found = {str(atom.symbol) for predicate in _DERIVED for atom in control.symbolic_atoms.by_signature(*predicate)}
    return [_fact(terms.parse(text)) for text in sorted(found - set(map(str, facts)))]


def _fact(term: terms.Term) -> Rule:
    parts = terms.arguments(term)
    return Rule(Atom(terms.functor(term), tuple(map(terms.show, parts)), parts, True), (), f"{RULES}:1")
