"""The names in a proposed change: rules, switches, editions, cards and keywords. A misspelt one would do nothing."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, TypeAlias

from riftlogic.base import terms
from riftlogic.base.spelling import did_you_mean, either, slips
from riftlogic.rulebase.statements import Atom, Predicate, Rule, Shape

# An argument of a predicate or of a fact of the position, counted from 0.
_Slot: TypeAlias = tuple[Predicate, int]

_RULE, _SWITCH, _EDITION = "rule", "switch", "edition"

_DECLARING: dict[str, _Slot] = {
    _RULE: (("rule", 2), 0),
    _SWITCH: (("switch_about", 4), 0),
    _EDITION: (("edition", 2), 0),
}
_DECLARING_OF_CARDS = {"card": ("type", 2), "keyword": ("known_keyword", 2)}

# Where a driver or a table takes a name. The chapters' own helpers are found by following these.
_TAKING: dict[str, set[_Slot]] = {
    _RULE: {
        (("refused", 2), 1),
        (("told", 2), 1),
        (("impossible", 2), 0),
        (("assumes", 1), 0),
        (("because", 3), 1),
        (("number", 3), 1),
        (("switch_about", 4), 1),
        (("restated", 3), 1),
        (("unstated", 2), 1),
    },
    _SWITCH: {
        *(((name, 1), 0) for name in ("in_force", "switched_on", "switched_off")),
        *(((name, 2), 1) for name in ("switch", "introduces", "retires")),
    },
    _EDITION: {(("edition", 1), 0), (("switch", 2), 0), (("number", 3), 0)},
}
_OF_TABLES = {("number", 3), ("switch_about", 4), ("restated", 3), ("unstated", 2)}
_OF_KEYWORDS = (("keyword", 2), ("keyword", 3), ("has", 2), ("speed", 2), ("has_timing", 2))
_COMPARED = re.compile(r'(?:not )?([\w".]+) !?= ([\w".]+)')


class _Mention(NamedTuple):
    """`stated` is whether the rule makes something true of the name, and does not merely ask about it."""

    name: str
    rule: Rule
    stated: bool
    slot: _Slot


class Names:
    """The names of the shipped chapters and tables, and where they stand. It is the same for every proposal."""

    def __init__(self, shipped: Sequence[Rule]) -> None:
        stated: dict[Predicate, list[Atom]] = defaultdict(list)
        for rule in shipped:
            stated[rule.head.predicate].append(rule.head)
        atoms = [atom for rule in shipped for atom in (rule.head, *rule.atoms)]
        spelt = {
            (slot, shape)
            for atom in atoms
            for slot, shape, _ in _arguments(atom)
            if shape is not None and not _is_variable(shape)
        }
        links = _links([rule for rule in shipped if rule.body])
        self.predicates = {atom.predicate for atom in atoms}
        self.known = {kind: {head.arguments[at] for head in stated[of]} for kind, (of, at) in _DECLARING.items()}
        # Those that share a variable with a slot for names, and in which the shipped rules spell out nothing else.
        self.slots = {
            kind: _spread(_TAKING[kind], links, {slot for slot, shape in spelt if shape not in known})
            for kind, known in self.known.items()
        }
        facts = [rule.head for rule in shipped if not rule.body]
        words = (head.shapes[1] for head in facts if head.predicate == ("word", 3) and head.shapes[0] == "fact")
        self.of_cards = {(terms.functor(word), len(terms.arguments(word))) for word in words}
        self.spoken = {part for rule in shipped for shape in rule.head.shapes for part in _names(shape)}
        for kind, declaring in _DECLARING_OF_CARDS.items():
            self.known[kind] = {head.arguments[0] for head in facts if head.predicate == declaring}

    def cited(self, rules: Sequence[Rule]) -> set[str]:
        """The names of rules that these derive in a place for one."""
        slots = {slot for slot in self.slots[_RULE] if slot[0] not in _OF_TABLES}
        return {each.name for rule in rules for each in _mentions(rule, slots) if each.stated}


def faults(own: Sequence[Rule], shipped: Sequence[Rule] | Names) -> Iterator[tuple[Rule, str]]:
    """`own` are the rules of all the proposed changes together, and `shipped` those of the chapters and tables."""
    names = shipped if isinstance(shipped, Names) else Names(shipped)
    for kind, declaring in _DECLARING.items():
        known = names.known[kind] | {rule.head.arguments[0] for rule in own if rule.head.name == f"follows_{kind}"}
        slots = _with_own_helpers(names.slots[kind], own, names.predicates) | {declaring}
        mentions = [each for rule in own for each in _mentions(rule, slots)]
        declared = {each.name for each in mentions if each.slot == declaring and each.stated}
        for each in mentions:
            uses = [other for other in mentions if other.name == each.name and other.slot != declaring]
            if each.name not in known and not _is_new(kind, each.name, each.name in declared, uses, known):
                yield each.rule, _unknown(kind, each.name, known | declared - {each.name})
    yield from _slips_about_cards(own, names)


def _slips_about_cards(own: Sequence[Rule], names: Names) -> Iterator[tuple[Rule, str]]:
    """A proposal may speak of a user's card or bring in a keyword, so only a near miss of a known name is refused."""
    places = {
        "card": {(predicate, 0) for predicate in names.of_cards} | {(("card", 2), 1)},
        "keyword": {(predicate, 1) for predicate in _OF_KEYWORDS},
    }
    for kind, declaring in _DECLARING_OF_CARDS.items():
        known = names.known[kind]
        mentions = [each for rule in own for each in _mentions(rule, places[kind])]
        declared = {rule.head.arguments[0] for rule in own if rule.head.predicate == declaring}
        for each in mentions:
            both_ways = kind == "keyword" and len({other.stated for other in mentions if other.name == each.name}) > 1
            if each.name not in names.spoken | declared and not both_ways and slips(each.name, known):
                yield each.rule, f'No {kind} is called "{each.name}".{did_you_mean(each.name, known)}'


def _names(shape: Shape) -> Iterator[str]:
    if isinstance(shape, tuple):
        yield from (name for part in shape for name in _names(part))
    elif isinstance(shape, str):
        yield shape


def hint(name: str, known: Iterable[str]) -> str:
    """The nearest names, spelt as riftlogic prints them."""
    return did_you_mean(name, (each.replace("_", "-") for each in known))


def _is_new(kind: str, name: str, declared: bool, uses: Sequence[_Mention], known: set[str]) -> bool:
    """Whether a proposal brings in a name of its own.

    A switch is its own if it both turns it on and tests it. A rule is its own if it refuses or tells something by it.
    Either is doubted if it is a keystroke or two from a shipped one, unless it is both declared and used.
    """
    if declared:
        return bool(uses) or kind == _EDITION or not slips(name, known)
    stated = any(each.stated and (kind == _SWITCH or each.slot[0] not in _OF_TABLES) for each in uses)
    if kind == _SWITCH:
        return stated and not all(each.stated for each in uses)
    return kind == _RULE and stated and not name.startswith("(") and not slips(name.strip('"').replace("-", "_"), known)


def _unknown(kind: str, name: str, known: set[str]) -> str:
    if kind == _EDITION:
        return f"There is no edition {name}. " + (f"Use {either(sorted(known))}." if known else "This game has none.")
    if name.startswith(('"', "(")):
        return f"The name of a {kind} has no quotes and no spaces.{hint(name, known)}"
    own = f'rule({name}, "Its sentence").' if kind == _RULE else f"both state and test in_force({name})."
    advice = f"To add a {kind} of your own, {'state ' * (kind == _RULE)}{own}"
    return f'No {kind} is called "{name.replace("_", "-")}".{hint(name, known)} {advice}'


# ---- Where names stand


def _with_own_helpers(slots: set[_Slot], own: Sequence[Rule], theirs: set[Predicate]) -> set[_Slot]:
    atoms = [atom for rule in own for atom in (rule.head, *rule.atoms) if atom.predicate in theirs]
    return _spread(slots, _links(own), {slot for atom in atoms for slot, _, _ in _arguments(atom)})


def _links(rules: Sequence[Rule]) -> dict[_Slot, set[_Slot]]:
    """For each slot, those with which it shares a variable."""
    linked: dict[_Slot, set[_Slot]] = defaultdict(set)
    for rule in rules:
        for group in _by_variable(rule).values():
            for slot in group:
                linked[slot] |= group
    return linked


def _spread(slots: set[_Slot], links: dict[_Slot, set[_Slot]], closed: set[_Slot]) -> set[_Slot]:
    found, fresh = set(slots), set(slots)
    while fresh := {other for slot in fresh for other in links.get(slot, ())} - closed - found:
        found |= fresh
    return found


def _by_variable(rule: Rule) -> dict[str, set[_Slot]]:
    found: dict[str, set[_Slot]] = defaultdict(set)
    for atom in (rule.head, *rule.atoms):
        for slot, shape, _ in _arguments(atom):
            if _is_variable(shape):
                found[shape[1]].add(slot)
    return found


def _mentions(rule: Rule, slots: set[_Slot]) -> Iterator[_Mention]:
    for atom in (rule.head, *rule.atoms):
        for slot, shape, text in _arguments(atom):
            if slot in slots and not _is_variable(shape) and text not in ("", "_"):
                yield _Mention(text if shape is None else terms.functor(shape), rule, atom is rule.head, slot)
    variables = _by_variable(rule)
    for compared in filter(None, (_COMPARED.fullmatch(piece) for piece in rule.body if isinstance(piece, str))):
        for variable, name in (compared.groups(), compared.groups()[::-1]):
            if (shared := variables.get(variable, set()) & slots) and not name.lstrip("_")[:1].isupper():
                heading = [slot for slot in shared if slot[0] == rule.head.predicate and "!=" not in compared[0]]
                yield _Mention(name, rule, bool(heading), min(heading or shared))


def _arguments(atom: Atom) -> Iterator[tuple[_Slot, Shape, str]]:
    """Each argument's slot, shape and, where that is at hand, text. Those of `holds` are those of its fact."""
    fact = atom.shapes[0] if atom.predicate == ("holds", 1) else None
    if isinstance(fact, tuple) and not _is_variable(fact):
        for at, shape in enumerate(fact[1:]):
            yield ((fact[0], len(fact) - 1), at), shape, shape if isinstance(shape, str) else ""
    else:
        for at, (shape, text) in enumerate(zip(atom.shapes, atom.arguments, strict=True)):
            yield (atom.predicate, at), shape, text


def _is_variable(shape: Shape) -> bool:
    return isinstance(shape, tuple) and shape[0] == "?"
