"""Actions as the rules build them, one pick at a time, and what the solver has said about each draft."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term, show
from riftlogic.game.position import Position
from riftlogic.solver.jobs import Job, ask
from riftlogic.solver.query import Query

# How many picks ahead one call looks. More saves calls, but multiplies the drafts of a wide choice.
LOOKAHEAD = 2


def extended(action: Term, slot: Term, pick: Term) -> Term:
    return ("with", action, slot, pick)


def prefixes(action: Term) -> list[Any]:
    """The root, and each draft from there up to the action."""
    found = [action]
    while isinstance(action, tuple) and action[0] == "with":
        action = action[1]
        found.append(action)
    return found[::-1]


def root_of(action: Term) -> Any:
    return prefixes(action)[0]


def picks_of(action: Term) -> list[tuple[Term, Term]]:
    return [(draft[2], draft[3]) for draft in prefixes(action)[1:]]


@lru_cache(maxsize=1 << 12)
def naming(action: Term) -> tuple[str, ...]:
    """The input atoms that put an action before the rules."""
    root, *_ = drafts = prefixes(action)
    return tuple(f"asked({show(root)},{show(draft)})" for draft in drafts)


@dataclass
class Node:
    slot: Term | None = None  # the choice to make next; None if the action is complete
    options: list[Term] | None = None  # None until the solver has looked ahead from here
    refusals: set[str] = field(default_factory=set)
    evidence: set[tuple[str, Term]] = field(default_factory=set)
    doubt: Term | None = None


class Tree:
    """The drafts of one position that the solver has judged so far."""

    def __init__(self, position: Position, explaining: bool = False) -> None:
        self.position = position
        self.explaining = explaining
        self.nodes: dict[Term, Node] = {}
        self.slots: dict[Term, set[Term]] = {}
        self.since: dict[Term, set[str]] = {}
        self.quiet: set[Term] = set()
        self.tacit: set[Term] = set()
        self.chance: set[Term] = set()

    def list_roots(self) -> Job[list[Term]]:
        """The actions worth considering for whoever has priority."""
        found = yield from self._ask([f"listing({LOOKAHEAD})"])
        return sorted((action for action in found if terms.functor(action) != "with"), key=terms.order)

    def judge(self, drafts: Iterable[Term]) -> Job[None]:
        atoms = {atom for draft in drafts for atom in (*naming(draft), f"explore({show(draft)},{LOOKAHEAD})")}
        yield from self._ask(sorted(atoms))

    def evidence(self, action: Term) -> Iterator[tuple[str, Term]]:
        for draft in prefixes(action):
            yield from sorted(self.nodes[draft].evidence, key=lambda pair: terms.order(pair[1]))

    def _ask(self, atoms: list[str]) -> Job[list[Term]]:
        question = ("judging", *(["explaining"] if self.explaining else []), *atoms)
        fresh: dict[Term, Node] = {}
        for text in (yield from ask(Query(self.position.facts, question))):
            reply: Any = terms.parse(text)
            kind, subject = reply[:2]
            if kind == "slot":
                self.slots.setdefault(subject, set()).add(reply[2])
            elif kind == "since":
                self.since.setdefault(subject, set()).add(show(reply[2]))
            elif kind in ("quiet", "tacit", "chance"):
                getattr(self, kind).add(subject)
            elif kind != "assumes":
                node = fresh.get(subject) or fresh.setdefault(subject, Node())
                if kind in ("open", "frontier"):
                    node.slot, node.options = reply[2], [] if kind == "open" else None
                elif kind == "refused":
                    node.refusals.add(reply[2])
                elif kind == "because":
                    node.evidence.add((reply[2], reply[3]))
                elif kind == "doubtful":
                    node.doubt = reply[2]
        for action, node in fresh.items():
            if isinstance(action, tuple) and action[0] == "with" and (siblings := fresh[action[1]].options) is not None:
                siblings.append(action[3])
            known = self.nodes.get(action)
            if known is None or known.options is None:
                self.nodes[action] = node
        return list(fresh)
