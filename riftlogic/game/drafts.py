"""Actions as the rules build them, one pick at a time, and what the solver has said about each draft."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, cast

from riftlogic.base import terms
from riftlogic.base.terms import Term, show
from riftlogic.game.position import Position
from riftlogic.solver.jobs import Job, ask, together
from riftlogic.solver.query import Query, Reply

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


def taking(action: Term) -> tuple[str, ...]:
    """The input atoms of the step in which an action is taken."""
    return (f"does({show(root_of(action))},{show(action)})", *naming(action))


def changes(reply: Reply) -> tuple[frozenset[str], list[str]]:
    """The facts that a step adds, and those that it drops."""
    adds = frozenset(text[5:-1] for text in reply if text.startswith("adds("))
    return adds, [text[6:-1] for text in reply if text.startswith("drops(")]


@dataclass
class Node:
    slot: Term | None = None  # the choice to make next; None if the action is complete
    options: list[Term] | None = None  # None until the solver has looked ahead from here
    refusals: set[str] = field(default_factory=set)
    evidence: set[tuple[str, Term]] = field(default_factory=set)
    doubt: Term | None = None
    stakes: set[str] = field(default_factory=set)  # what adding resources would mean for it
    unusual: set[Term] = field(default_factory=set)  # how it departs from the usual way of paying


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
        self.indifferent: set[Term] = set()

    def list_roots(self) -> Job[list[Term]]:
        """The actions worth considering for whoever has priority."""
        found = yield from self._ask([f"listing({LOOKAHEAD})"])
        return sorted((action for action in found if terms.functor(action) != "with"), key=terms.order)

    def judge(self, drafts: Iterable[Term]) -> Job[None]:
        atoms = {atom for draft in drafts for atom in (*naming(draft), f"explore({show(draft)},{LOOKAHEAD})")}
        yield from self._ask(sorted(atoms))

    def plain(self) -> "Tree":
        """A tree that starts with what this one knows of the drafts, and does not explain."""
        tree = Tree(self.position)
        tree.nodes, tree.slots = dict(self.nodes), self.slots
        return tree

    def refuses(self, draft: Term) -> bool:
        """Whether it has been judged, and refused."""
        return draft in self.nodes and bool(self.nodes[draft].refusals)

    def evidence(self, action: Term) -> Iterator[tuple[str, Term]]:
        for draft in prefixes(action):
            yield from sorted(self.nodes[draft].evidence, key=lambda pair: terms.order(pair[1]))

    def _ask(self, atoms: list[str]) -> Job[list[Term]]:
        question = ("judging", *(["explaining"] if self.explaining else []), *atoms)
        fresh: dict[Term, Node] = {}
        on_trial: list[Term] = []
        for text in (yield from ask(Query(self.position.facts, question))):
            reply: Any = terms.parse(text)
            kind, subject = reply[:2]
            if kind == "slot":
                self.slots.setdefault(subject, set()).add(reply[2])
            elif kind == "since":
                self.since.setdefault(subject, set()).add(show(reply[2]))
            elif kind in ("quiet", "tacit", "chance", "indifferent"):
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
                elif kind == "stake":
                    node.stakes.add(reply[2])
                elif kind == "unusual":
                    node.unusual.add(reply[2])
                elif kind == "on_trial":
                    on_trial.append(subject)
        yield from together(self._try(action, fresh[action]) for action in on_trial)
        for action, node in fresh.items():
            if isinstance(action, tuple) and action[0] == "with" and (siblings := fresh[action[1]].options) is not None:
                siblings.append(action[3])
            known = self.nodes.get(action)
            if known is None or known.options is None:
                self.nodes[action] = node
        return list(fresh)

    def _try(self, action: Term, node: Node) -> Job[None]:
        """Take an action on trial, until the rules have checked it again or somebody would have to decide."""
        position, question = self.position, taking(action)
        while True:
            reply = yield from ask(Query(position.facts, ("stepping", "trying", *question)))
            for text in reply:
                if text.startswith("undone("):
                    _, rule, evidence = cast(Any, terms.parse(text))
                    node.refusals.add(rule)
                    node.evidence.add((rule, evidence))
            position, question = position.changed(*changes(reply)), ()
            if "milestone(trial)" in reply or terms.functor(position.task) in ("await", "decide"):
                return
