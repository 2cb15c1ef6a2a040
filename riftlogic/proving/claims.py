"""Whether a theorem's counterexamples are ruled out by the rules, or only missing from its world.

No counterexample can be whole if the theorem is true, so its rules are judged by their parts. Some instance of each
rule must have every literal possible on its own, and those literals that only describe the position possible together.
The rules of the theorem's own predicates count as well, where a counterexample needs them to apply.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from clingo import Function, Number, Symbol

from riftlogic.proving import chapters, clauses, gaps, theorems
from riftlogic.proving.clauses import Atom, Clause, Literal
from riftlogic.proving.gaps import Gap, joined, probe
from riftlogic.proving.theorems import Theorem
from riftlogic.proving.worlds import World
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.statements import Predicate

# What depends on these is about an action or a step, and the rest is about the position.
_OF_STEPS = {("does", 2), ("asked", 2), ("considered", 2), ("queued", 2), ("adds", 1), ("drops", 1)}


@dataclass(frozen=True)
class _Rule:
    clause: Clause
    literals: list[Literal]
    of_position: list[Literal]

    @property
    def ignores_the_step(self) -> bool:
        return len(self.of_position) == len(self.literals)


@dataclass(frozen=True)
class Findings:
    """`unsettled` stand for rules that never apply here, where that may be the rules' doing or the world's.

    They withhold no verdict, but a wider world is worth a look.
    """

    gaps: list[Gap]
    unsettled: list[Symbol]


class Claims:
    """`probes` go into the world's program. With a proposal, the invariant is no longer known to hold."""

    def __init__(self, theorem: Theorem, law: Law) -> None:
        self.amended = bool(law.changes)
        own = chapters.indexed(theorem.clauses)
        self._own = own.keys() - {head for clause in theorems.world() for head in clause.heads}
        self._own -= chapters.by_head(law).keys()
        self._claimed = self._own | {head for each in theorems.part("world/invariant.lp") for head in each.heads}
        self._chosen = {head for clause in theorem.clauses if not clause.head for head in clause.heads}
        of_steps = chapters.downstream(_of_steps(law), theorem.clauses)

        def of_position(atom: Atom) -> bool:
            return atom.predicate not in of_steps or atom.pattern.startswith(("state(now,", "flaw(now,"))

        self.rules = []
        for clause, needed in self._needed(own).items():
            literals = clauses.body(clause)
            if needed and clause.head and literals:
                self.rules.append(_Rule(clause, literals, [x for x in literals if all(map(of_position, x.atoms))]))
        probes = (text for number, rule in enumerate(self.rules) for text in self._probes(number, rule))
        self.probes = "\n".join([*probes, "#show _met/3."])

    def findings(self, world: World) -> Findings:
        with world.lifting("hypotheses"):
            return _Survey(self, world).findings()

    def _needed(self, own: dict[Predicate, list[Clause]]) -> dict[Clause, bool]:
        """A rule that is read only under `not` can only excuse a counterexample, so it does no harm by being idle."""
        found: dict[Clause, bool] = {}
        waiting = [(("counterexample", 1), True)]
        for predicate, positive in waiting:
            for clause in own.get(predicate, ()):
                found[clause] = found.get(clause, False) or positive
                for literal in clauses.body(clause):
                    signs = [positive != literal.negated] if literal.plain else [True, False]
                    read = [(atom.predicate, sign) for atom in literal.atoms for sign in signs]
                    waiting += [each for each in dict.fromkeys(read) if each[0] in self._own and each not in waiting]
        return dict(sorted(found.items(), key=lambda each: each[0].line))

    def _probes(self, number: int, rule: _Rule) -> Iterator[str]:
        # An external is made by grounding alone, so there is one for each instance, whether or not it can be true.
        values = [f"({''.join(f'{name},' for name in literal.variables)})" for literal in rule.literals]
        every = f"({''.join(f'{each},' for each in values)})"
        instance = f"_instance({number},_,{every})"
        # One that needs the same atom to be both true and false tries nothing.
        apart = "".join(
            f"; {one.text} != {other.text.removeprefix('not ')}"
            for one in rule.literals
            for other in rule.literals
            if one.required and other.plain and other.text.count("not ") == 1 and one.atoms and other.atoms
            if one.atoms[0].predicate == other.atoms[0].predicate
            and (one.named(), other.named()) == (one.text, other.text)
        )
        yield f"#external _instance({number},{rule.clause.head},{every}) : {joined(rule.literals)}{apart}. [true]"
        yield f"_whole({number}) :- {joined(rule.literals)}."
        yield f"_setting({number}) :- {instance}; {joined(rule.of_position)}."
        yield from gaps.probes_of_parts("_part", number, rule.literals)
        for at, literal in enumerate(rule.literals):
            if self.is_asked(literal):
                yield f"_met({number},{at},{values[at]}) :- {instance}; {literal.text}."
            elif self.is_derived(literal):
                yield f"#external _uses({number},{at},{values[at]},{literal.named()}) : {instance}; {literal.named()}."

    def is_asked(self, literal: Literal) -> bool:
        """Whether it is the chapters' or the world's, and not part of what is claimed to be impossible."""
        return literal.plain and bool(literal.atoms) and literal.atoms[0].predicate not in self._claimed

    def is_derived(self, literal: Literal) -> bool:
        return literal.required and bool(literal.atoms) and literal.atoms[0].predicate in self._own - self._chosen


class _Survey:
    def __init__(self, claims: Claims, world: World) -> None:
        self._claims, self._world = claims, world
        self._instances: dict[int, list[Symbol]] = defaultdict(list)
        self._giving: dict[Symbol, list[Symbol]] = defaultdict(list)
        for instance in world.atoms("_instance", 3):
            self._instances[instance.arguments[0].number].append(instance)
            self._giving[instance.arguments[1]].append(instance)
        self._used: dict[Symbol, list[Symbol]] = defaultdict(list)
        for *key, atom in (each.arguments for each in world.atoms("_uses", 4)):
            self._used[Function("_met", key)].append(atom)
        self._known: dict[Symbol, bool] = {}

    def findings(self) -> Findings:
        found = Findings([], [])
        for number, rule in enumerate(self._claims.rules):
            lack = self._lack(number, rule)
            if lack and self._is_spare(number, rule):
                found.unsettled.append(probe("_whole", number))
            elif lack:
                found.gaps.append(Gap(rule.clause.file, rule.clause.line, f"This rule of the theorem {lack}."))
            elif rule.ignores_the_step and not self._world.allows(probe("_whole", number)):
                found.unsettled.append(probe("_whole", number))
        return found

    def _is_spare(self, number: int, rule: _Rule) -> bool:
        """Whether it is one alternative in a helper's pool, which the world has the makings of, and another is met."""
        if ("counterexample", 1) in rule.clause.heads or not self._instances[number]:
            return False
        return any(
            other is not rule and other.clause.line == rule.clause.line and self._world.allows(probe("_whole", at))
            for at, other in enumerate(self._claims.rules)
            if other.clause.heads == rule.clause.heads
        )

    def _lack(self, number: int, rule: _Rule) -> str:
        world, literals, instances = self._world, rule.literals, self._instances[number]
        if not any(map(self._is_possible, instances)):
            asked = [at for at, each in enumerate(literals) if self._claims.is_asked(each)]
            alone = gaps.lacking(world, "_part", number, literals, asked)
            never = [
                each
                for at, each in enumerate(literals)
                if instances and not any(self._is_met(instance, at) for instance in instances)
            ]
            return gaps.needs(alone or never, literals)
        if not rule.ignores_the_step:
            return "" if world.allows(probe("_setting", number)) else gaps.needs([], rule.of_position)
        if self._claims.amended and not world.allows(probe("_whole", number)):
            with world.lifting("invariant"):
                if world.allows(probe("_whole", number)):
                    return (
                        "is ruled out only by the invariant that is assumed before the step, which a proposal may "
                        "break. Write it about the position after the step, with `state(next, Fact)`"
                    )
        return ""

    def _is_possible(self, instance: Symbol) -> bool:
        return all(self._is_met(instance, at) for at in range(len(instance.arguments[2].arguments)))

    def _is_met(self, instance: Symbol, at: int) -> bool:
        number, _, values = instance.arguments
        met = Function("_met", [number, Number(at), values.arguments[at]])
        if met not in self._known:
            literal = self._claims.rules[number.number].literals[at]
            self._known[met] = True  # which also ends a recursion
            if self._claims.is_asked(literal):
                model = self._world.model(met)
                self._known[met] = model is not None
                self._known.update((atom, True) for atom in model or () if atom.name == "_met")
            elif self._claims.is_derived(literal):
                # An atom that no probed rule gives is a fact.
                givers = (self._giving[atom] for atom in self._used[met])
                self._known[met] = any(not some or any(map(self._is_possible, some)) for some in givers)
        return self._known[met]


@lru_cache(maxsize=4)
def _of_steps(law: Law) -> set[Predicate]:
    ruled = [clause for some in chapters.by_head(law).values() for clause in some]
    defined = [clause for clause in theorems.world() if clause.head]
    return chapters.downstream(_OF_STEPS, [*ruled, *defined])
