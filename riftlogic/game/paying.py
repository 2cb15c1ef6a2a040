"""What the driver does about payments: the usual ways to make one, and waiting for a player to add resources."""

from collections.abc import Hashable, Iterable, Sequence
from typing import Any

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.game.drafts import Tree, picks_of, prefixes, root_of
from riftlogic.game.position import Position
from riftlogic.game.stated import StatedChoices, is_price
from riftlogic.game.walking import Labels, distinct, walk
from riftlogic.solver.jobs import Job

# How the game waits at a payment: for an answer, or only in case the next step adds resources.
WAITING, PASSING = "waiting", "passing"

# The answer of a player who cannot pay, and does not add what is lacking.
STALL = "stall"


def stakes(tree: Tree, draft: Term, but: Iterable[Term] = ()) -> set[str]:
    """What adding resources would mean for the answers that go on from a draft, other than through those in `but`."""
    left_out = set(but)
    return {
        stake
        for action, node in tree.nodes.items()
        if node.stakes and draft in prefixes(action) and left_out.isdisjoint(prefixes(action))
        for stake in node.stakes
    }


def additions(position: Position, labels: Labels, enough: int = 0) -> Job[list[Term]]:
    """The legal uses of Add abilities, other than those of runes, at a waiting payment."""
    if not position.payment:
        return []
    tree = Tree(position)
    roots = distinct((yield from tree.list_roots()), position, labels)
    return (yield from walk(tree, roots, StatedChoices(), labels, enough)).legal


def in_passing(position: Position) -> bool:
    return position.payment is not None and position.payment[1] == PASSING


def choice_in(action: Term) -> Hashable:
    """An action, less the picks that only say at which price it is paid for."""
    picks = picks_of(action)
    prices = {terms.arguments(slot)[1] for slot, _ in picks if is_price(slot)}

    def of_price(slot: Any) -> bool:
        return is_price(slot) or (terms.functor(slot) == "paying" and slot[1] in prices)

    return root_of(action), tuple(pick for pick in picks if not of_price(pick[0]))


def departures(tree: Tree, actions: Sequence[Term]) -> dict[Term, int]:
    """How far each of these ways of paying for one thing is from the most usual of them."""
    least = min(len(tree.nodes[action].unusual) for action in actions)
    return {action: len(tree.nodes[action].unusual) - least for action in actions}
