"""Mutants of the chapters: a rule without one of its body literals, or no rule at all.

Many are compiled into one program. The input `mutant(N)` turns one on, and with `probing` the program replies which of
them would derive something else in a position.
"""

import hashlib
import os
from dataclasses import dataclass
from pathlib import Path

import clingo
from clingo import ast

from riftlogic.base import resources
from riftlogic.rulebase import loading, program, statements

NOT_CHAPTERS = {"explain", "cards", "editions"}
NARRATION = ("told(", "because(")  # like explain/, these only word a trace or a proof, which no ruling reads


@dataclass(frozen=True)
class Mutant:
    place: str
    head: str
    body: tuple[str, ...]
    dropped: int | None  # the position of a literal, or None for the whole rule

    @property
    def rest(self):
        return [literal for at, literal in enumerate(self.body) if at != self.dropped]

    @property
    def name(self):
        return f"{self.head} without {'the rule' if self.dropped is None else self.body[self.dropped]}"

    def __str__(self):
        return f"{os.path.relpath(self.place, resources.RULES)}: {self.name}"

    def lot(self, seed):
        """Its place in the draw. Editing one rule leaves the rest of the sample as it was."""
        return hashlib.sha256(repr((seed, self.head, self.body, self.dropped)).encode()).digest()

    def is_safe(self):
        """Whether clingo accepts it. One that leaves a variable unbound would be caught without any ruling."""
        try:
            control = clingo.Control(logger=lambda *_: None)
            control.add(_text(self.head, self.rest))
            control.ground([("base", [])])
        except RuntimeError:
            return False
        return True


def every():
    parsed = []
    ast.parse_files([str(path) for path in program.entries()], parsed.append)
    for rule in parsed:
        begin = rule.location.begin
        if rule.ast_type == ast.ASTType.Rule and rule.body and NOT_CHAPTERS.isdisjoint(_folders(begin.filename)):
            body = tuple(map(str, rule.body))
            for dropped in [] if str(rule.head).startswith(NARRATION) else [None, *range(len(body))]:
                yield Mutant(f"{begin.filename}:{begin.line}", str(rule.head), body, dropped)


def equivalent():
    """The names of the mutants that were read, and judged unable to change any verdict."""
    lines = Path(__file__).with_name("equivalent.txt").read_text(encoding="utf-8").splitlines()
    return {line for line in lines if line and not line.startswith("#")}


def compiled(mutants, rules, inputs):
    """One program for them all. It only probes for a mutant that `needs_its_own`."""
    added = []
    for number, mutant in enumerate(mutants):
        is_new = [] if mutant.dropped is None or mutant.head.startswith("reply(") else [f"not {mutant.head}"]
        added.append(_text(f"reply(differs({number}))", ["probing", *is_new, *mutant.rest]))
        if not needs_its_own(mutant):
            switch = f"not mutant({number})" if mutant.dropped is None else f"mutant({number})"
            added.append(_text(mutant.head, [switch, *mutant.rest]))
    switched = {mutant.place for mutant in mutants if mutant.dropped is None and not needs_its_own(mutant)}
    return _program([rule for rule in rules if rule.place not in switched], added, inputs)


def needs_its_own(mutant):
    """The facts of cards may not depend on an input, so a rule that derives one cannot be switched."""
    return mutant.head.partition("(")[0] in {name for name, _ in _card_facts()}


def alone(mutant, rules, inputs):
    added = [] if mutant.dropped is None else [_text(mutant.head, mutant.rest)]
    return _program([rule for rule in rules if added or rule.place != mutant.place], added, inputs)


def _program(rules, added, inputs):
    parsed = []
    ast.parse_string("\n".join(added), parsed.append)
    switches = {("mutant", 1), ("probing", 0)}
    return program.compile_rules(rules + statements.of_chapter(parsed)[0], inputs | switches, _card_facts())


def _card_facts():
    return [(name, arity) for kind, name, arity in loading.load().tables.words if kind == "fact"]


def _text(head, body):
    return f"{head} :- {'; '.join(body)}." if body else f"{head}."


def _folders(file):
    return os.path.relpath(file, resources.RULES).split(os.sep)[:-1]
