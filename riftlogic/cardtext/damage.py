"""Instructions that deal damage."""

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext.amounts import multiplier, scaled
from riftlogic.cardtext.descriptions import describe
from riftlogic.cardtext.nouns import choose, pair, thing
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Misfit, Scope, meaning


def _hit(scope: Scope, hit: Node) -> tuple[Term, Mention]:
    parts = hit.but("count", "number", "per")
    if count := hit.find("count"):
        number, whom = scope.read(count), thing(scope, parts[0], "board")
        *pers, further = [None, *hit.all("per")] if hit.has("plus") else [hit.find("per"), None]
        amount = scaled(number, multiplier(scope, pers[-1] or Node("hit", ())))
        return ("plus", amount, scaled(hit.number(), multiplier(scope, further))) if further else amount, whom
    if hit.said.startswith("damage to"):
        if parts[1].words[0].kind == "its" and any("unit" in each.types and not each.plural for each in scope.mentions):
            raise parts[1].unread("it could mean more than one thing.")
        whom = thing(scope, parts[0], "board")
        return scope.read(parts[1]), whom
    amount = scope.read(parts[0])
    scope.clause += 1
    return amount, thing(scope, parts[1], "board")


@meaning("deal")
def _deal(scope: Scope, node: Node) -> None:
    if node.nodes[1:] and node.nodes[1].find("per") and not node.nodes[0].find("per"):
        raise node.unread('it isn\'t clear how much of this the "for each" multiplies. Split it.')
    for hit in node.nodes:
        amount, whom = _hit(scope, hit)
        if "unit" not in whom.types:
            raise Misfit(hit, "only a unit can be dealt damage.")
        scope.act(("deal", amount), whom)


def _split_among(scope: Scope, phrase: Node, most: int) -> Mention:
    found = describe(scope, phrase)
    if found.every or found.high == ANY_NUMBER:
        found.determiner, found.low, found.high = "up to", 0, most
    return choose(scope, found)


@meaning("split")
def _split(scope: Scope, node: Node) -> None:
    if node.has("equal"):
        raise node.unread("the card vocabulary can split only a number, or a unit's Might if that unit deals it.")
    scope.act(("split", node.number()), _split_among(scope, node.nodes[-1], node.number()))


@meaning("strike")
def _strike(scope: Scope, node: Node) -> None:
    striker = thing(scope, node.nodes[0], "board")
    if striker.plural:
        raise node.unread("only one unit can deal this damage.")
    if not node.has("split"):
        scope.act(("struck_by", striker.term), thing(scope, node.nodes[1], "board"))
        if striker.term != "me":  # a later "it" could be either
            scope.mention(striker)
    elif functor(striker.term) != "target":
        raise node.unread("the card vocabulary needs a target to deal split damage.")
    else:
        scope.act(("split_by", striker.term), _split_among(scope, node.nodes[1], ANY_NUMBER))


@meaning("fight")
def _fight(scope: Scope, node: Node) -> None:
    units = [thing(scope, part, "board") for part in node.nodes]
    if node.has("we"):
        units = [Mention("me"), *(each for each in scope.mentions if "unit" in each.types and each.term != "me")]
    if units and (len(units) != 2 or any(unit.plural or unit.zone != "board" for unit in units)):
        raise node.unread("this needs exactly two units, each chosen by itself.")
    first, second = [unit.term for unit in units] or pair(scope, node)
    scope.step(("fight", second), first)
