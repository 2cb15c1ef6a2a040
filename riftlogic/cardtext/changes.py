"""Changes to Might, keywords and abilities, and how long they last."""

from riftlogic.base.terms import Term
from riftlogic.cardtext import own_keywords
from riftlogic.cardtext.amounts import multiplier, scaled
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import owner
from riftlogic.cardtext.scope import Scope
from riftlogic.cardtext.words import Lexicon, has_value

_DURATIONS: dict[str, Term] = {
    **{"this turn": "this_turn", "this combat": "this_combat", "attached": ("while_i_am", "attached")},
    **{
        "ending": ("until_your", "ending"),
        "next turn": ("until_your", "awaken"),
        "board": ("while_i_am", "on_the_board"),
    },
}


def duration(node: Node, default: Term = "for_good") -> Term:
    found = node.find("duration")
    return next(term for words, term in _DURATIONS.items() if found.has(words)) if found else default


def keyword(node: Node, words: Lexicon) -> tuple[str, int]:
    name = node.words[0].value
    if not words.is_valued(name) and node.values("NUMBER"):
        raise node.unread("this keyword takes no number.")
    return name, node.number()


def might(scope: Scope, node: Node, times: Term | None = None) -> Term:
    if not node.nodes:
        return scaled(node.number(), times)
    amount: Term = scope.read(node.nodes[0])
    return ("minus", 0, amount) if node.has("-") else amount


def changes(scope: Scope, node: Node, types: frozenset[str]) -> list[Term]:
    """The changes that a rule lists, with its "for each" and its minimum, for objects of some types."""
    listed = node.all("changes")[0].nodes
    times, floor = multiplier(scope, node), node.find("floor")
    if (times or floor) and (len(listed) > 1 or listed[0].rule != "might" or listed[0].nodes):
        raise node.unread('"for each" and a minimum go with a single change of Might.')
    if floor and not floor.has("might"):
        raise floor.unread("expected a minimum of Might.")
    found: list[Term] = []
    for part in listed:
        if part.rule == "might":
            amount = might(scope, part, times)
            found.append(("might", amount, floor.number()) if floor else ("might", amount))
        elif part.rule == "keyword":
            found += own_keywords.given(scope.card, part, *keyword(part, scope.card.lexicon), types)
        elif part.rule == "lent":
            found.append(("borrows", "keywords", owner(scope, part.nodes[0]).term))
        elif part.rule == "valued":
            if not has_value(part.words[0].value):
                raise part.unread("only the printed keywords that have a value can be given by an amount.")
            found.append(("keyword", part.words[0].value, scope.read(part.nodes[0])))
        else:
            own, scope.own_types = scope.own_types, types
            found.append(("ability", scope.read(part)))
            scope.own_types = own
    return found
