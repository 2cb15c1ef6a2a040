"""The user's own keywords. Each instance of one is written out as abilities of its own."""

import re
from collections.abc import Collection
from dataclasses import replace

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.scope import Card
from riftlogic.cardtext.words import Unread, printed_keywords

_MEANT = "meant_by_the_keyword"
_OF_PLAYING = ("additional_cost", "optional_cost", "flow", "show_off", "works_in", "as_played")


def print_on(card: Card, node: Node, name: str, value: int) -> None:
    if name in card.lexicon.keywords:
        card.facts += _meaning(card, node, name, value, card.types)


def given(card: Card, node: Node, name: str, value: int, types: Collection[str]) -> list[Term]:
    """The changes that giving any keyword comes to, for a receiver of these types."""
    changes: list[Term] = [("keyword", name, value)]
    if name not in card.lexicon.keywords:
        return changes
    for fact in _meaning(card, node, name, value, ["unit"] if "unit" in types else sorted(types)):
        about, *rest = arguments(fact)
        if functor(fact) in _OF_PLAYING:
            raise node.unread("this keyword is about playing a card, and the card vocabulary can't give it.")
        if about != card.id:
            card.facts.append(fact)
        elif functor(fact) == "ability":
            changes.append(("ability", rest[0]))
        elif str(rest[0]).replace("_", "-") in (*printed_keywords(), *card.lexicon.keywords):
            changes.append(("keyword", rest[0], (*rest, 1)[1]))
    return changes


def _meaning(card: Card, node: Node, name: str, value: int, types: Collection[str]) -> list[Term]:
    """Its facts, with its abilities numbered on from those of the card."""
    keyword, words = card.lexicon.keywords[name], card.lexicon
    others = replace(words, keywords={each: known for each, known in words.keywords.items() if each != name})
    text = re.sub(r"\bN\b", str(value), keyword.means) if keyword.valued else keyword.means
    try:
        facts = card.read_text(_MEANT, keyword.name, [*types], text, "", others)
    except Unread as unread:
        raise node.unread(f"what it means does not fit this card ({unread.message.removesuffix('.')}).") from None
    if any(functor(fact) == "spell" for fact in facts):
        raise node.unread("the card vocabulary can't have a keyword add instructions to a spell.")
    before = card.abilities

    def moved(term: Term) -> Term:
        if term == _MEANT:
            return card.id
        if isinstance(term, tuple) and term[0] == _MEANT:
            card.abilities = max(card.abilities, before + term[1])
            return card.id, before + term[1]
        return tuple(map(moved, term)) if isinstance(term, tuple) else term

    return list(map(moved, facts))
