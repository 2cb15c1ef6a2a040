"""Whether a theorem's world has room for each thing that a proposal changes.

A new rule must apply somewhere, and give something that another rule then reads. A rule that is repealed or replaced
must have applied somewhere. A change to what the theorem does not depend on at all needs no room.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from clingo import Symbol

from riftlogic.proving import chapters, clauses, gaps, theorems
from riftlogic.proving.clauses import Clause, Literal
from riftlogic.proving.gaps import Gap, joined, probe
from riftlogic.proving.theorems import Theorem
from riftlogic.proving.worlds import World
from riftlogic.rulebase import foreign, loading, statements
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.statements import Predicate, Rule

# Where a refusal names its rule, as the last argument.
_REFUSALS = {("barred", 2), ("refused", 2), ("objection", 4)}


@dataclass(frozen=True)
class _Change:
    """It makes a difference only where one of its `bodies` holds. `what` is the subject of a sentence about it."""

    clause: Clause
    what: str
    bodies: list[list[Literal]]
    is_new: bool = False


class Amendments:
    """`probes` go into the world's program, and `reads` is what they ask about."""

    def __init__(self, theorem: Theorem, law: Law) -> None:
        self._theorem, self._law = theorem, law
        self._matters = theorems.depends_on(theorem, law)
        self._changes = [*self._added(), *self._removed()] if law.changes else []
        bodies = (body for change in self._changes for body in change.bodies)
        self.reads = {atom.predicate for body in bodies for literal in body for atom in literal.atoms}
        self.probes = "\n".join(text for pair in enumerate(self._changes) for text in self._probes(*pair))
        self.applying: list[Symbol] = [probe("_applies", number) for number in range(len(self._changes))]

    def gaps(self, world: World) -> list[Gap]:
        """What the theorem itself sets aside, by a constraint or by taking no step, is not missing from its world."""
        with world.lifting("hypotheses", "actions"):
            lacks = [(each, self._lack(world, number, each)) for number, each in enumerate(self._changes)]
        return [Gap(each.clause.file, each.clause.line, f"{each.what} {lack}.") for each, lack in lacks if lack]

    def _lack(self, world: World, number: int, change: _Change) -> str:
        if world.allows(probe("_applies", number)):
            heeded = not change.is_new or world.allows(probe("_heeded", number))
            return "" if heeded else f"gives `{change.clause.head}`, which no rule reads in the theorem's world"
        if len(change.bodies) != 1:
            return "refuses nothing in the theorem's world"
        (body,) = change.bodies
        if change.is_new and change.clause.text == f"{change.clause.head}.":
            return "is about a card that is not in the theorem's world"
        return gaps.needs(gaps.lacking(world, "_piece", number, body, range(len(body))), body)

    def _added(self) -> Iterator[_Change]:
        files = {change.name for change in self._law.changes}
        for rule in chapters.rules(self._law):
            if rule.place.rpartition(":")[0] in files and rule.head.predicate in self._matters:
                clause = clauses.of_rule(rule)
                if clause.text not in _texts(loading.PLAIN, rule.head.predicate):
                    # A card's fact is there only if the card is.
                    body = clauses.body(clause if rule.body else clause._replace(text=f":- {clause.head}."))
                    yield _Change(clause, "This rule of the proposal", [body], is_new=True)

    def _removed(self) -> Iterator[_Change]:
        for change in self._law.changes:
            parsed = foreign.parse(change, plain=True)
            named = (each for each in parsed if str(each).startswith(("repeal(", "replace(")))
            for order in statements.of_chapter(named, change.name)[0]:
                if order.head.predicate == ("repeal", 1):
                    yield self._repeal(order)
                elif order.head.predicate == ("replace", 2):
                    yield from self._replacement(order)

    def _repeal(self, order: Rule) -> _Change:
        (name,) = order.head.arguments
        bodies = [
            clauses.body(clause._replace(text=clause.also(f"{rule.head.arguments[-1]} = {name}")))
            for rule in chapters.rules(loading.PLAIN)
            if rule.head.predicate in _REFUSALS
            and (rule.head.shapes[-1] == name or isinstance(rule.head.shapes[-1], tuple))
            for clause in [clauses.of_rule(rule)]
        ]
        return _Change(clauses.of_rule(order), f"The prohibition `{name}`", bodies)

    def _replacement(self, order: Rule) -> Iterator[_Change]:
        predicate: Predicate = (order.head.shapes[0], order.head.shapes[1])
        kept = _texts(self._law, predicate)
        for old in chapters.by_head(loading.PLAIN).get(predicate, ()) if predicate in self._matters else ():
            if old.text not in kept:
                what = f"The rule for `{old.head}` that this takes away"
                yield _Change(clauses.of_rule(order), what, [clauses.body(old)])

    def _probes(self, number: int, change: _Change) -> Iterator[str]:
        yield from (f"_applies({number}) :- {joined(body)}." for body in change.bodies)
        yield from gaps.probes_of_parts("_piece", number, change.bodies[0] if change.bodies else [])
        if change.is_new:
            yield f"_gives({number},{change.clause.head}) :- {joined(change.bodies[0])}."
            for pattern, beside in self._readings(change.clause.heads):
                yield f"_heeded({number}) :- {'; '.join([f'_gives({number},{pattern})', *beside])}."

    def _readings(self, heads: frozenset[Predicate]) -> Iterator[tuple[str, list[str]]]:
        """Each place where one of these is read, with the atoms that the rule there requires."""
        by_head = chapters.by_head(self._law)
        ruled = (clause for predicate in sorted(self._matters) for clause in by_head.get(predicate, ()))
        for reader in [*self._theorem.clauses, *theorems.world(), *ruled]:
            if reader.reads & heads:
                body = clauses.body(reader)
                beside = [each.atoms[0].pattern for each in body if each.required and each.atoms]
                yield from ((atom.pattern, beside) for each in body for atom in each.atoms if atom.predicate in heads)


def _texts(law: Law, predicate: Predicate) -> set[str]:
    return {clause.text for clause in chapters.by_head(law).get(predicate, ())}
