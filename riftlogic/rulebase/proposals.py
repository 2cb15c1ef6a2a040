"""Proposed rule changes (`--with`): a user's `.lp` file, laid over the chapters.

Its rules are added to theirs. `repeal(Name)` takes away the prohibition of that name, and `replace(Predicate, Arity)`
takes away every chapter's rules for a predicate, so that the file's own define it. `game(Name)` says which game it is
for, if not the first. A name may be written with hyphens, as riftlogic prints it. In a file that defines an edition,
all this holds only from that edition on.
"""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from riftlogic.base import resources
from riftlogic.base.errors import InputError, Problem
from riftlogic.base.spelling import did_you_mean, either
from riftlogic.language.source import Source
from riftlogic.rulebase import foreign, naming, own_editions, statements, strata, succession
from riftlogic.rulebase.statements import Atom, Predicate, Rule
from riftlogic.rulebase.tables import Tables

_REPEAL, _REPLACE, _GAME = ("repeal", 1), ("replace", 2), ("game", 1)

# Where a refusal names its rule, as the last argument.
_REFUSALS = {("barred", 2), ("refused", 2), ("objection", 4)}

# What a proposal may state although no chapter reads it.
_FOR_PEOPLE = {("rule", 2), ("number", 3), ("wording", 3), ("switch_about", 4), _GAME, _REPEAL, _REPLACE}
_FOR_PEOPLE |= succession.OF_EDITIONS

_FORMS = {
    predicate: f"Write this as in: {form}, with plain text between the quotes."
    for predicate, form in {
        ("rule", 2): 'rule(my-rule, "Its sentence.")',
        ("number", 3): 'number("1.5", my-rule, "309.2")',
        ("wording", 3): 'wording(my_term, 1, "words about {0}")',
        ("switch_about", 4): 'switch_about(my-switch, my-rule, "While it is on.", "While it is off.")',
    }.items()
}


@lru_cache(maxsize=32)
def game_of(change: Source) -> str:
    named = re.findall(r"(?:^|\.)\s*game\s*\(\s*(\w+)\s*\)\s*(?=\.)", foreign.bare(change))
    return next((game for game in named if game in resources.games()), resources.FIRST_GAME)


def is_empty(change: Source) -> bool:
    return all(rule.head.predicate == _GAME for rule in _read(change))


def repealed(change: Source) -> list[str]:
    return _repealed(_read(change))


def operative(change: Source) -> list[Rule]:
    """Its statements that can change a verdict."""
    return [rule for rule in _read(change) if rule.head.predicate not in _FOR_PEOPLE - {_REPEAL, _REPLACE}]


def laid_over(
    rules: list[Rule],
    changes: Sequence[Source],
    tables: Sequence[Rule] = (),
    names: naming.Names | None = None,
    left_out: tuple[int, int] | None = None,
) -> list[Rule]:
    """`tables` are the facts that name the game's rules and switches. With them, a change's names are checked.

    `names` are those of the rules and tables, gathered already.
    """
    shipped, read = [*rules, *tables], [(change, _read(change)) for change in changes]
    of_cards = (names or naming.Names(shipped)).of_cards if changes else set()
    for index, (change, own) in enumerate(read):
        in_use, edition = _InUse.of(rules, own), own_editions.defined_by(change)
        faults = [(rule, fault) for rule in own for fault in _faults(rule, rules, in_use, game_of(change))]
        faults += own_editions.faults(edition, own, rules, of_cards) if edition else ()
        if not faults:
            own = [rule for rule in own if (index, line_of(rule)) != left_out]
            rules = _with_edition(rules, own, edition, of_cards) if edition else _with_proposal(rules, own)
            rules += (
                succession.derived(rules) if any(rule.head.predicate in succession.OF_EDITIONS for rule in own) else []
            )
            faults = _cycles(rules, own)
        if faults:
            raise InputError(dict.fromkeys(_problem(change, rule, fault) for rule, fault in faults))
    if changes and tables:
        files = {rule: change for change, own in read for rule in own}
        misspelt = list(naming.faults(list(files), names or shipped))
        if faults := misspelt or _misfits(list(files), shipped, game_of(changes[0])):
            problems = {_problem(files[rule], rule, fault) for rule, fault in faults}
            raise InputError(sorted(problems, key=lambda each: (each.file, each.line, each.message)))
    return rules


def unknown_predicates(rule: Rule, known: set[Predicate]) -> list[str]:
    """A misspelt predicate is never true, which would pass for a change that changes nothing."""
    names = {f"{name}/{arity}" for name, arity in known}
    unknown = [f"{atom.name}/{len(atom.arguments)}" for atom in rule.atoms if atom.predicate not in known]
    return [f"No rule derives {name}.{did_you_mean(name, names)}" for name in unknown]


def line_of(rule: Rule) -> int:
    return int(rule.place.rpartition(":")[2])


def _read(change: Source) -> list[Rule]:
    return statements.of_chapter(foreign.parse(change, plain=True), change.name)[0]


def _repealed(own: list[Rule]) -> list[str]:
    return [rule.head.arguments[0] for rule in own if rule.head.predicate == _REPEAL]


def _replaced(own: list[Rule]) -> set[Predicate]:
    return {(rule.head.shapes[0], rule.head.shapes[1]) for rule in own if rule.head.predicate == _REPLACE}


def _added(own: list[Rule]) -> list[Rule]:
    return [rule for rule in own if rule.head.predicate not in (_REPEAL, _REPLACE)]


def _with_proposal(rules: list[Rule], own: list[Rule]) -> list[Rule]:
    replaced, gone = _replaced(own), _repealed(own)

    def amended(rule: Rule) -> Rule:
        if not gone or rule.head.predicate not in _REFUSALS:
            return rule
        return own_editions.guarded(rule, ";".join(f"{rule.head.arguments[-1]} != {name}" for name in gone))

    return [*(amended(rule) for rule in rules if rule.head.predicate not in replaced), *_added(own)]


def _with_edition(rules: list[Rule], own: list[Rule], edition: str, of_cards: set[Predicate]) -> list[Rule]:
    replaced, gone, under = _replaced(own), _repealed(own), own_editions.under(edition)
    repealing = f"repealed_in_{edition.replace('.', '_')}"

    def amended(rule: Rule) -> Rule:
        if rule.head.predicate in replaced:
            return own_editions.guarded(rule, "not ", own_editions.under(edition, required=False))
        if gone and rule.head.predicate in _REFUSALS:
            name = Atom(repealing, rule.head.arguments[-1:], rule.head.shapes[-1:], False)
            return own_editions.guarded(rule, "not ", name)
        return rule

    def added(rule: Rule) -> Rule:
        is_table = not rule.body and (
            rule.head.predicate in _FOR_PEOPLE or own_editions.is_timeless(rule.head.predicate, of_cards)
        )
        return rule if is_table else own_editions.guarded(rule, under)

    repeals = (Rule(Atom(repealing, (name,), (name,), True), (under,), f"{succession.RULES}:1") for name in gone)
    lineage = own_editions.lineage_rules(edition, [*rules, *own])
    return [*map(amended, rules), *map(added, _added(own)), *repeals, *lineage]


class _InUse(NamedTuple):
    """The predicates that the rules and a change read, those that they derive, and those that the change may read."""

    read: set[Predicate]
    derived: set[Predicate]
    known: set[Predicate]

    @staticmethod
    def of(rules: list[Rule], own: list[Rule]) -> "_InUse":
        theirs, its = ({atom.predicate for rule in each for atom in rule.atoms} for each in (rules, own))
        derived = {rule.head.predicate for rule in [*rules, *own]}
        return _InUse(theirs | its, derived, derived | theirs)


def _faults(rule: Rule, rules: list[Rule], in_use: _InUse, game: str) -> list[str]:
    head = rule.head
    read, derived, known = in_use
    if head.predicate in (_REPEAL, _REPLACE, _GAME) and rule.body:
        return [f"`{head.name}` must be a plain fact."]
    if head.predicate == _GAME and (named := head.arguments[0]) != game:
        games = resources.games()
        if named in games:
            return ["A change is for one game, which it names once, as game(NAME)."]
        return [f"There is no game {named}. Use {either(games)}."]
    if head.predicate == _REPEAL:
        name, names = head.arguments[0], _prohibitions(rules)
        shown = name.strip('"').replace("_", "-")
        return [] if name in names else [f'No prohibition is called "{shown}".{naming.hint(name, names)}']
    if head.predicate == _REPLACE:
        name, names = "/".join(head.arguments), {f"{n}/{a}" for n, a in derived}
        return [] if head.shapes in derived else [f"No chapter derives {name}.{did_you_mean(name, names)}"]
    if head.predicate not in read | _FOR_PEOPLE:
        name = f"{head.name}/{len(head.arguments)}"
        return [f"No rule reads {name}, so this changes nothing.{did_you_mean(name, (f'{n}/{a}' for n, a in read))}"]
    return unknown_predicates(rule, known)


def _misfits(own: list[Rule], shipped: list[Rule], game: str) -> list[tuple[Rule, str]]:
    """The first fact that cannot be read into the tables that are kept for people."""
    theirs, facts = [str(rule.head) for rule in shipped if not rule.body], [rule for rule in own if not rule.body]

    def fails(last: int) -> bool:
        try:
            Tables(game, [*theirs, *(str(fact.head) for fact in facts[: last + 1])])
        except (ValueError, TypeError, AttributeError):
            return True
        return False

    if not facts or not fails(len(facts)):
        return []
    fact = facts[bisect_left(range(len(facts)), True, key=fails)]
    other = f"This does not fit the table that riftlogic keeps under the name {fact.head.name}."
    return [(fact, _FORMS.get(fact.head.predicate, other))]


def _prohibitions(rules: list[Rule]) -> set[str]:
    """The names that can end up in a refusal: those spelt out in its head, or in that of a rule that it reads."""
    refusing = set(_REFUSALS)
    for rule in rules:
        if rule.head.predicate in _REFUSALS:
            refusing |= {atom.predicate for atom in rule.atoms if atom.arguments[-1:] == rule.head.arguments[-1:]}
    last = (rule.head.arguments[-1] for rule in rules if rule.head.predicate in refusing)
    return {name for name in last if re.fullmatch("[a-z_]+", name)}


def _cycles(rules: list[Rule], own: list[Rule]) -> list[tuple[Rule, str]]:
    cycles = strata.unstratified(rules)
    if not cycles:
        return []
    cycle = min((each.partition("not stratified: ")[2] for each in cycles), key=len)
    culprit = next((rule for rule in own if rule.atoms and f"{rule.head.name}/" in cycle), own[0])
    return [(culprit, f"This makes a rule depend on itself through a negation or a count: {cycle}")]


def _problem(change: Source, rule: Rule, message: str) -> Problem:
    return foreign.problem(change, line_of(rule), message)
