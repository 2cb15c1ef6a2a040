"""A `keyword` block, and the plain card that stands for it."""

import re

from riftlogic.base.errors import Mistake
from riftlogic.cardpool.blocks import OWN_SET
from riftlogic.cardpool.facts import ITSELF, Printed
from riftlogic.cardtext.parsing import known_words
from riftlogic.cardtext.words import is_word
from riftlogic.language.parser import CardBlock
from riftlogic.rulebase.tables import OwnKeyword, Tables

USUAL_VALUE = 2
_MIGHT, _ENERGY = 3, 3


def defined(block: CardBlock, stated: Printed, tables: Tables) -> OwnKeyword:
    """`stated` has what its lines say, with what it means as a text."""
    found, span = re.fullmatch(r"\[?([A-Za-z]{2,30})( N)?\]?", block.name.text.strip()), block.name.span
    if found is None:
        raise Mistake(
            span, 'A keyword is one word of the letters A to Z, with N after it if it has a value, as "Spite N".'
        )
    name, valued = found[1].title(), bool(found[2])
    if is_word(name, known_words()) or (name.lower() in tables.keywords and name.lower() not in tables.own_keywords):
        raise Mistake(span, f'Card text has the word "{name}" already. Choose another.')
    if name.lower() in tables.tags:
        raise Mistake(span, f'"{name}" is a tag. Choose another name.')
    if not stated.text.strip():
        raise Mistake(span, 'This keyword needs a line such as: means "When I defend, draw 1."')
    if bool(re.search(r"\bN\b", stated.text)) != valued:
        raise Mistake(span, "N must be in both its name and what it means, or in neither.")
    return OwnKeyword(name, valued, stated.text, stated.types or ("unit",))


def plain_card(keyword: OwnKeyword, value: int) -> Printed:
    shown, value = (f"{keyword.name} {value}", value) if keyword.valued else (keyword.name, 1)
    return Printed(
        f"{keyword.types[0].title()} with {shown}",
        OWN_SET,
        keyword.types,
        energy=_ENERGY,
        might=_MIGHT if "unit" in keyword.types else None,
        text=f"[{shown}]",
        more=(("stands_for_keyword", ITSELF, keyword.id, value),),
    )
