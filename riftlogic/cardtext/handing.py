"""What a further ability knows of the things that its maker spoke of."""

from dataclasses import replace

from riftlogic.base.terms import arguments, functor, substitute, walk
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.scope import Mention, Scope

LENT = "lent"
_OF_THE_EVENT = ("it", "by", "there")
_EVERYWHERE = ("me", "here", "you", "opponents", "players", "banished_with_me", "this_gear")


def lend(scope: Scope, *, inherits: bool) -> list[Mention]:
    """The things spoken of so far, under names that `hand_down` makes good. A reflex or a run `inherits` the event."""

    def lent(index: int, mention: Mention) -> Mention:
        is_known = mention.term in _EVERYWHERE or (inherits and mention.term in _OF_THE_EVENT)
        term = mention.term if is_known else (LENT, index)
        return replace(mention, term=term, origin=term, former=None, step=0, clause=mention.clause - scope.clause - 1)

    return [lent(index, mention) for index, mention in enumerate(scope.mentions) if mention.sort != "payment"]


def hand_down(scope: Scope, inner: Scope, node: Node) -> None:
    """Whatever it used becomes the subject of an instruction of the maker's, and so `earlier(N)` to it."""
    own = [fact for fact in scope.card.facts if arguments(fact)[0] == inner.id]
    names = {}
    for lent in dict.fromkeys(part for fact in own for part in walk(fact) if functor(part) == LENT):
        mention = scope.mentions[arguments(lent)[0]]
        if mention.zone != "board" and mention.fate:
            raise node.unread(
                "the card vocabulary can carry a card that has changed zones only if it was spoken of last."
            )
        is_a_subject = functor(mention.term) == "subject"
        names[lent] = ("earlier", arguments(mention.term)[0] if is_a_subject else scope.step("choose", mention.term))
    scope.card.facts[:] = [substitute(fact, names) if fact in own else fact for fact in scope.card.facts]
    for mention in inner.mentions:
        mention.term = substitute(mention.term, names)
