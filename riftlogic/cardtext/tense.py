"""When a description is to be true of a thing: now, before an instruction changed it, or as it was last seen."""

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.scope import Mention, Scope

_DEPARTURES = ("die", "leave", "banish", "recycle", "return_to_hand", "discard", "burn")
_CHANGES_OF_STATE = ("stun", "buff", "spend_buff", "ready", "exhaust", "empower", "damage", "move", "become_mighty")
_OF_THE_BOARD = {"status", "ready", "damage", "equipped", "attached", "alone", "here", "relative"}
_OF_THE_BOARD |= {"at_battlefield", "in_base", "in_combat", "in_showdown"}
_FIXED = {"type", "supertype", "tag", "domain", "energy", "power", "costs_at_most"}


def in_its_tense(scope: Scope, node: Node, whom: Mention, filter_: Term) -> Term:
    """The test for "it is ...", "it was ..." or "it is already ..."."""
    past, words = node.has("was", "had"), _words(filter_)
    if scope.choosing_between and node.has("already"):  # neither instruction has been carried out yet
        return "is", whom.term, filter_
    if whom.zone != "board":
        if not past and words & _OF_THE_BOARD and whom.former:
            raise node.unread('it has left the board by then. Say "if it was".')
        return "is", whom.past if past else whom.term, filter_
    if words <= _FIXED or not (past or node.has("already")):
        return "is", whom.term, filter_
    if whom.origin in scope.first_acts:
        step, called = scope.first_acts[whom.origin]
        scope.fact("check_before", step, ("is", called, filter_))
        return "was", step, ("is", called, filter_)
    of_the_event = whom.term in ("me", "it")
    if past and not (of_the_event and scope.waits_for(*_DEPARTURES)):
        raise node.unread("the card vocabulary can look back only to before an instruction, or to a card's leaving.")
    if not past and of_the_event and scope.waits_for(*_CHANGES_OF_STATE):
        raise node.unread("the card vocabulary can't look back to before the event.")
    return "is", whom.term, filter_


def _words(filter_: Term) -> set[str]:
    if functor(filter_) in ("non", "either", "both"):
        return {word for part in arguments(filter_) for word in _words(part)}
    return {arguments(filter_)[0] if functor(filter_) in ("has_at_most", "has_at_least") else functor(filter_)}
