"""Instructions that move units, and the places that they name."""

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext.filters import adjective, holder, where_is
from riftlogic.cardtext.nouns import pair, thing, things
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import is_my_battlefield, owner, place, refer, said
from riftlogic.cardtext.scope import Mention, Misfit, Scope, meaning

_FIGHTS = ("attack", "defend")
_A_BATTLEFIELD = frozenset({"battlefield"})


def spots(scope: Scope, node: Node) -> tuple[list[Term], list[Term]]:
    """The kind and the filters of "an open battlefield" and the like."""
    filters = [adjective(scope, part) for part in node.all("adjective") if not part.has("different", "other")]
    filters += [filter_ for part in node.all("holder") for filter_ in holder(scope, part)]
    filters += [
        each for part in node.all("where_is") if not part.has("same controller") for each in where_is(scope, part)
    ]
    return [node.all("spot")[0].said], filters


def is_another(node: Node) -> bool:
    return node.has("another") or any(part.has("different", "other") for part in node.all("adjective"))


def _destination(scope: Scope, node: Node, whom: Mention) -> Term | None:
    """A destination is chosen along with the targets (355.4), and takes the number of the target that moves."""
    if functor(whom.origin) == "target":
        spot = ("destination", *arguments(whom.origin))
        if ("move", spot) in scope.verbs:
            raise node.unread("the card vocabulary has one destination for each target.")
        if scope.mode:
            scope.fact("in_mode", spot, scope.mode)
        return spot
    if whom.origin != "me" or scope.selectors["target"] or scope.picking or scope.replacing:
        return None
    scope.selectors["target"] += 1
    return ("destination", 1)


def _chosen_place(scope: Scope, node: Node, to: Node | None, whom: Mention) -> Term:
    if to and to.has("the same") and (not whom.plural or any(each.sort == "place" for each in scope.mentions)):
        raise Misfit(to, "this is a place that was spoken of.")
    if to is None and whom.plural:
        raise node.unread("say where they move to.")
    kinds, filters = spots(scope, to) if to else (["location"], [])
    spot = _destination(scope, node, whom)
    joins = bool(to and "same controller" in said(to))
    if spot is None and (kinds != ["battlefield"] or joins):
        raise node.unread("the card vocabulary can choose a destination only for a target or for me.")
    if spot is None:
        on_resolution = scope.picking or scope.replacing
        spot = scope.selector("group" if on_resolution else "target", kinds, filters)
        spot = scope.pick(spot) if on_resolution else spot
    else:
        is_implied = bool({"open", "uncontrolled"} & {*filters})
        for filter_ in filters + ["at_battlefield"] * (kinds == ["battlefield"] and not is_implied):
            scope.fact("such_that", spot, filter_)
    if joins:
        scope.fact("joins_its_side", *arguments(spot))
    if to:
        scope.mention(Mention(spot, _A_BATTLEFIELD, sort="place"))
    return spot


def _to_your_base(scope: Scope, to: Node, whom: Mention) -> None:
    """A unit moves only to its own base, so it must be yours."""
    if whom.term == "me" or "yours" in whom.filters:
        return
    selector = (
        whom.term
        if functor(whom.term) == "target"
        else arguments(whom.term)[0]
        if functor(whom.term) == "all"
        else None
    )
    if whom.term == "it" and "friendly" in whom.filters:
        scope.fact("only_if", scope.next_step, ("is", "it", "yours"))
        return
    if "friendly" not in whom.filters or selector is None or scope.for_another:
        raise to.unread('a unit moves only to its own base. Say "to its base".')
    scope.fact("such_that", selector, "yours")


@meaning("move")
def _move(scope: Scope, node: Node) -> None:
    listed, *rest = node.nodes
    to = rest[0] if rest else node if node.has("there", "here") else None
    if to is None and (end := listed.nodes[-1].nodes[-1:]) and end[0].said in ("here", "there"):
        raise Misfit(node, "this is where it moves to.")
    is_fighting = {"attacking", "defending"} & {*said(listed).split()}
    if to is node and node.has("here") and (is_fighting or ("enemy" in said(listed) and scope.waits_for(*_FIGHTS))):
        raise node.unread('it could mean where the unit is or where it goes. Say "to here", or where else.')
    is_known = to is not None and to.rule not in ("any_place", "own_base") and not to.has("base")
    named_first = is_known and to is not None and not to.has("location of")
    spot = place(scope, to) if to and named_first else None
    movers = things(scope, listed, "board")
    if len(movers) > 1 and not (is_known or (to and to.has("base"))):
        raise Misfit(node, "say where each of them moves to.")
    for whom in movers:
        if not whom.types & {"unit", "gear"} and whom.term != "me":
            raise Misfit(node, "that can't move.")
        if "from a battlefield" in said(listed) and "that battlefield" in scope.card.text and not whom.plural:
            scope.mention(
                Mention(("subject", scope.step("choose", ("place_of", whom.term))), _A_BATTLEFIELD, sort="place")
            )
        if to is None or to.rule == "any_place":
            spot = _chosen_place(scope, node, to, whom)
        elif not is_known:
            spot = "base"
            if to.has("your"):
                _to_your_base(scope, to, whom)
        spot = spot or place(scope, to or node)
        with scope.only_if([("is", "me", "at_battlefield")] if to and is_my_battlefield(scope, to) else []):
            scope.act(("move", spot), whom)
        whom.fate = "moved"


@meaning("move_either_way")
def _move_either_way(scope: Scope, node: Node) -> None:
    whom = thing(scope, node.nodes[0], "board")
    spot = _destination(scope, node, whom)
    if whom.plural or spot is None:
        raise node.unread("this needs one target.")
    if node.has("your"):
        _to_your_base(scope, node, whom)
    scope.fact("to_or_from_base", *arguments(spot))
    scope.act(("move", spot), whom)


@meaning("swap_places")
def _swap_places(scope: Scope, node: Node) -> None:
    listed = node.nodes[0] if node.has("swap") else None
    units = things(scope, listed, "board") if listed else [thing(scope, part, "board") for part in node.nodes]
    if listed and len(units) == 1:
        units = []
    if len(units) > 2 or any(unit.plural for unit in units):
        raise node.unread("this needs exactly two units.")
    first, second = [unit.term for unit in units] or pair(scope, node)
    scope.step(("swap_places", second), first)


@meaning("swap_with_it")
def _swap_with_it(scope: Scope, node: Node) -> None:
    other = owner(scope, node.nodes[1])
    if other is not refer(scope, node.nodes[2]) or other.term == "me":
        raise node.unread("this needs one other unit.")
    scope.step(("swap_places", other.term), "me")


@meaning("follow")
def _follow(scope: Scope, node: Node) -> None:
    if not (scope.opening and scope.waits_for("move")) or refer(scope, node.nodes[1]).term != "it":
        raise node.unread("this must open a trigger on another unit's move.")
    scope.fact("optional")
    scope.step(("move", "there"), "me")
