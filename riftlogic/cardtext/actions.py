"""Instructions about objects on the board and the chain."""

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext.changes import changes, duration
from riftlogic.cardtext.conditions import multiplier, scaled
from riftlogic.cardtext.costs import FATES, buffed
from riftlogic.cardtext.filters import adjective, holder
from riftlogic.cardtext.nouns import choose, describe, everything, thing, things
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import owner, place, refer
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Scope, meaning
from riftlogic.cardtext.words import VALUED_KEYWORDS

ZONES = {"kill": "trash", "banish": "banishment", "recycle": "deck", "discard": "trash"}
_ANYWHERE = ("banish", "recycle", "discard", "reveal")


def _lasts(scope: Scope, node: Node) -> str:
    return duration(node, scope.duration)


def _whose(scope: Scope, node: Node) -> Mention:
    return thing(scope, node.nodes[0], "board") if node.nodes else owner(scope, node)


def do(scope: Scope, verb: str, whom: Mention) -> None:
    scope.act(verb, whom, to=ZONES.get(verb, ""), fate=FATES.get(verb, ""))


@meaning("act")
def _act(scope: Scope, node: Node) -> None:
    verbs = ["detach" if part.said == "unattach" else part.said for part in node.all("simple")]
    listed = node.nodes[-1]
    if verbs == ["discard"] and listed.nodes[0].rule == "phrase" and len(listed.nodes) == 1:
        found = describe(scope, listed.nodes[0])
        if not found.source:
            found.zone, found.filters = "hand", [*found.filters, "yours"]
        objects = [choose(scope, found)]
    else:
        objects = things(scope, listed, "" if verbs[0] in _ANYWHERE else "board")
    on_chain = [bool(whom.types & {"spell", "ability"}) for whom in objects if whom.zone == "board"]
    if ("counter" not in verbs) in on_chain and (verbs, objects[0].term) != (["banish"], "me"):
        raise node.unread("that can't be done to such a thing.")
    if len(verbs) == 1:
        for whom in objects:
            do(scope, verbs[0], whom)
        return
    if len(objects) > 1 or any(verb in ZONES for verb in verbs):
        raise node.unread('write this with "choose one".')
    scope.step(("pick_mode", 2), scope.actor)
    for mode, verb in enumerate(verbs, 1):
        with scope.only_if([("mode", mode)]):
            scope.step(verb, objects[0].term)


@meaning("choose")
def _choose(scope: Scope, node: Node) -> None:
    what = node.nodes[0]
    picking, scope.picking = scope.picking, scope.picking or node.has("pick")
    if what.rule == "opponent":
        selector = scope.selector("target", ["player"], ["enemy"] if what.has("opponent") else [])
        scope.mention(Mention(selector, sort="player"))
    elif what.rule == "some":
        scope.read(what)
    elif any(whom.term == "me" or functor(whom.term) == "all" for whom in things(scope, what)):
        raise node.unread("there is nothing to choose.")
    scope.picking, scope.opening = picking, False


@meaning("deal")
def _deal(scope: Scope, node: Node) -> None:
    if node.nodes[1:] and node.nodes[1].find("per") and not node.nodes[0].find("per"):
        raise node.unread('it isn\'t clear how much of this the "for each" multiplies. Split it.')
    for hit in node.nodes:
        amount: Term
        parts = hit.but("number", "per")
        if hit.rule == "hit_again":
            if scope.that_much is None:
                raise hit.unread("it isn't clear how much.")
            amount, whom = scope.that_much, thing(scope, parts[0], "board")
        elif hit.find("number"):
            whom = thing(scope, parts[0], "board")
            amount = scaled(hit.number(), multiplier(scope, hit))
        elif hit.said.startswith("damage to"):
            if parts[1].words[0].kind == "its" and any(
                "unit" in each.types and not each.plural for each in scope.mentions
            ):
                raise parts[1].unread("it could mean more than one thing.")
            whom = thing(scope, parts[0], "board")
            amount = scope.read(parts[1])
        else:
            amount = scope.read(parts[0])
            scope.clause += 1
            whom = thing(scope, parts[1], "board")
        if "unit" not in whom.types:
            raise hit.unread("only a unit can be dealt damage.")
        scope.act(("deal", amount), whom)


@meaning("split")
def _split(scope: Scope, node: Node) -> None:
    found = describe(scope, node.nodes[-1])
    if found.every or found.high == ANY_NUMBER:
        found.determiner, found.low, found.high = "up to", 0, node.number()
    scope.act(("split", node.number()), choose(scope, found))


@meaning("strike")
def _strike(scope: Scope, node: Node) -> None:
    striker = thing(scope, node.nodes[0], "board")
    if striker.plural:
        raise node.unread("only one unit can deal this damage.")
    scope.act(("struck_by", striker.term), thing(scope, node.nodes[1], "board"))


@meaning("fight")
def _fight(scope: Scope, node: Node) -> None:
    units = [mention for mention in scope.mentions if "unit" in mention.types and mention.term != "me"]
    if node.has("we"):
        units.insert(0, Mention("me"))
    if len(units) != 2 or any(unit.plural or unit.zone != "board" for unit in units):
        raise node.unread("this needs exactly two units, each chosen by itself.")
    scope.step(("fight", units[1].term), units[0].term)


@meaning("give", "gets")
def _give(scope: Scope, node: Node) -> None:
    gifts = node.all("gift", "measured_gift") or [node]
    if len(gifts) > 1 and bool(gifts[0].find("duration")) != bool(gifts[1].find("duration")):
        raise node.unread("say how long each of the two lasts.")
    for gift in gifts:
        if gift.find("changes"):
            whom = thing(scope, gift.nodes[0], "board")
            given = changes(scope, gift, whom.types)
        elif gift.rule == "measured_gift":
            whom = thing(scope, gift.nodes[0], "board")
            amount, names = scope.read(gift.nodes[-1]), gift.values("KEYWORD")
            if names and names[0] not in VALUED_KEYWORDS:
                raise gift.unread("only the printed keywords that have a value can be given by an amount.")
            amount = ("minus", 0, amount) if gift.has("-") else amount
            given = [("keyword", names[0], amount) if names else ("might", amount)]
        else:
            given = [("might", scope.read(gift.nodes[0]))]
            whom = thing(scope, gift.nodes[1], "board")
        for change in given:
            scope.act(("give", change, _lasts(scope, gift)), whom)


@meaning("double")
def _double(scope: Scope, node: Node) -> None:
    scope.act(("double_might", _lasts(scope, node)), _whose(scope, node.nodes[0]))


@meaning("raise_might")
def _raise_might(scope: Scope, node: Node) -> None:
    whom, amount = _whose(scope, node.nodes[0]), node.nodes[1]
    if amount.rule == "trait_of" and amount.has("might"):
        level = ("might_of", thing(scope, amount.nodes[0], "board").term)
    else:
        level = scope.read(amount)
    scope.act(("raise_might_to", level, _lasts(scope, node)), whom)


@meaning("base_might")
def _base_might(scope: Scope, node: Node) -> None:
    whom = _whose(scope, node.nodes[0])
    level = scope.read(node.nodes[1]) if node.has("equal") else node.number()
    scope.act(("give", ("base_might", level), _lasts(scope, node)), whom)


@meaning("swap_might")
def _swap_might(scope: Scope, node: Node) -> None:
    found = describe(scope, node.nodes[0])
    if (found.low, found.high) != (2, 2):
        raise node.unread("this needs two units.")
    scope.act(("swap_might", duration(node)), choose(scope, found))


@meaning("copy")
def _copy(scope: Scope, node: Node) -> None:
    whom = refer(scope, node.nodes[0], "board")
    model = thing(scope, node.nodes[1], "board")
    if model is whom or model.plural:
        raise node.unread("it isn't clear what is copied.")
    scope.clause += 1
    scope.act(("copy", model.term, _lasts(scope, node)), whom)


@meaning("prevent", "double_damage")
def _prevent(scope: Scope, node: Node) -> None:
    doubled = ("give", ("rule", "takes_double_damage"), duration(node))
    verb = ("prevent", node.number(), duration(node)) if node.rule == "prevent" else doubled
    scope.act(verb, thing(scope, node.nodes[0], "board"))


@meaning("prevent_all")
def _prevent_all(scope: Scope, node: Node) -> None:
    inner, phrase = scope.child(), node.find("phrase")
    whom = everything(inner, describe(inner, phrase)) if phrase else ("all", inner.selector("group", ["unit"], []))
    inner.fact("passive", whom, "spared_effect_damage")
    scope.step(("delay", inner.id, duration(node)), "you")


def spots(scope: Scope, node: Node) -> tuple[list[Term], list[Term]]:
    """The kind and the filters of "an open battlefield" and the like."""
    filters = [adjective(scope, part) for part in node.all("adjective")]
    filters += [filter_ for part in node.all("holder") for filter_ in holder(scope, part)]
    return [node.all("spot")[0].said], filters


def _destination(scope: Scope, node: Node, whom: Mention) -> Term:
    """A destination is chosen along with the targets (355.4), and takes the number of the target that moves."""
    if isinstance(whom.origin, tuple) and whom.origin[0] == "target":
        if ("move", ("destination", whom.origin[1])) in scope.verbs:
            raise node.unread("the card vocabulary has one destination for each target.")
        if scope.mode:
            scope.fact("in_mode", ("destination", whom.origin[1]), scope.mode)
        return ("destination", whom.origin[1])
    if whom.origin != "me" or scope.selectors["target"] or scope.picking:
        raise node.unread("the card vocabulary can choose a destination only for a target or for me.")
    scope.selectors["target"] += 1
    return ("destination", 1)


@meaning("move_either_way")
def _move_either_way(scope: Scope, node: Node) -> None:
    whom = thing(scope, node.nodes[0], "board")
    spot = _destination(scope, node, whom)
    if whom.plural:
        raise node.unread("this needs one unit.")
    scope.fact("to_or_from_base", scope.selectors["target"])
    scope.act(("move", spot), whom)


@meaning("prevent_next")
def _prevent_next(scope: Scope, node: Node) -> None:
    scope.act(("prevent_next", duration(node)), refer(scope, node.nodes[0], "board"))


@meaning("lose_control")
def _lose_control(scope: Scope, node: Node) -> None:
    scope.act("lose_control", refer(scope, node.nodes[0], "board"))


@meaning("move")
def _move(scope: Scope, node: Node) -> None:
    to = node.nodes[1] if len(node.nodes) > 1 else node if node.has("there") else None
    spot: Term | None = None
    if to and to.rule not in ("any_place", "own_base") and not to.has("base"):
        spot = place(scope, to)
    whom = thing(scope, node.nodes[0], "board")
    if to is None or to.rule == "any_place":
        if to is None and whom.plural:
            raise node.unread("say where they move to.")
        spot = _destination(scope, node, whom)
        kinds, filters = spots(scope, to) if to else ([], [])
        for filter_ in filters + ["at_battlefield"] * (kinds == ["battlefield"]):
            scope.fact("such_that", spot, filter_)
        if to:
            scope.mention(Mention(spot, frozenset({"battlefield"}), sort="place"))
    elif spot is None:
        if to.has("your") and whom.term != "me" and not {"yours"} & {*whom.filters}:
            raise to.unread('a unit moves only to its own base. Say "to its base".')
        spot = "base"
    scope.act(("move", spot), whom)
    whom.fate = "moved"


@meaning("swap_places")
def _swap_places(scope: Scope, node: Node) -> None:
    first, second = (thing(scope, part, "board") for part in node.nodes)
    if first.plural or second.plural:
        raise node.unread("this needs exactly two units.")
    scope.step(("swap_places", second.term), first.term)


@meaning("swap_with_it")
def _swap_with_it(scope: Scope, node: Node) -> None:
    other = scope.latest(node, lambda mention: mention.sort == "object" and not mention.plural and mention.term != "me")
    scope.act(("swap_places", "me"), other)


@meaning("attach")
def _attach(scope: Scope, node: Node) -> None:
    if node.nodes[1].rule == "phrase":
        gear, unit = thing(scope, node.nodes[0], "board"), thing(scope, node.nodes[1], "board")
    else:
        unit, gear = thing(scope, node.nodes[1], "board"), thing(scope, node.nodes[0], "board")
    if gear is unit:
        raise node.unread("it isn't clear what is attached to what.")
    scope.act(("attach_to", unit.term), gear)


@meaning("take_control")
def _take_control(scope: Scope, node: Node) -> None:
    whom = thing(scope, node.nodes[0], "board")
    scope.act("take_control" if whom.types & {"spell", "ability"} else ("gain_control", _lasts(scope, node)), whom)


@meaning("rechoose")
def _rechoose(scope: Scope, node: Node) -> None:
    scope.act("rechoose", refer(scope, node.nodes[0]))


@meaning("spend")
def _spend(scope: Scope, node: Node) -> None:
    whose = buffed(scope, node.nodes[0], "group")
    scope.step("spend_buff", ("affected", scope.step(("pick", whose), "you")) if functor(whose) == "group" else whose)


@meaning("set_off")
def _set_off(scope: Scope, node: Node) -> None:
    scope.act(("set_off", "conquer" if node.has("conquer") else "hold"), thing(scope, node.nodes[0], "board"))
