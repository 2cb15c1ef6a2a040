"""The objects of an instruction: whether they are targeted, picked or all meant."""

from dataclasses import replace

from riftlogic.base.terms import Term, arguments, functor, substitute, walk
from riftlogic.cardtext.descriptions import Description, describe
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import at_place, refer, said
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Misfit, Scope, all_of, any_of, meaning

PHRASES = ("phrase", "counted", "either_thing")
_PRIVATE = ("hand", "deck", "banishment")


def described(scope: Scope, node: Node, *, event: bool = False) -> Description:
    """One phrase, or two with "or" between them."""
    if node.rule != "either_thing":
        return describe(scope, node, event=event)
    first, second = (describe(scope, part, event=event) for part in node.nodes)
    plain = not any(
        each.together or each.among or each.also_in or each.high > 1 or each.every for each in (first, second)
    )
    if not plain or first.zone != second.zone:
        raise Misfit(node, 'each side of "or" must be one thing, and both in one zone.')
    shared = [each for each in first.filters if each in second.filters]
    typed = first.types != second.types
    sides = [each.type_filters * typed + [f for f in each.filters if f not in shared] for each in (first, second)]
    either = [any_of(list(map(all_of, sides)))] if all(sides) else []
    return replace(first, node=node, types=[*dict.fromkeys(first.types + second.types)], filters=shared + either)


def group(scope: Scope, node: Node) -> Term:
    """A selector for everything that a phrase describes."""
    found = describe(scope, node)
    if found.together or found.high != 1 or found.low != 1 or found.determiner in ("no", "bound"):
        raise Misfit(node, "a number doesn't fit here.")
    return scope.selector("group", *found.selection())


def everything(scope: Scope, found: Description) -> Term:
    if not found.every or found.together:
        raise Misfit(found.node, 'this needs a plural, such as "friendly units".')
    if not (found.plural or found.determiner or found.types == ["legend"]):
        raise Misfit(found.node, 'say how many, as in "a unit" or "all units".')
    return ("all", scope.selector("group", *found.selection()))


def select(scope: Scope, found: Description, role: str) -> Term:
    if found.determiner in ("no", "bound") or found.every:
        raise Misfit(found.node, 'say how many, as in "a unit" or "up to two units".')
    found.together += ["same_controller"] * found.one_zone
    if found.one_battlefield and found.high > 1:
        found.together.insert(0, "same_place")
    if found.together in (["same_controller"], ["same_place"]) and found.high == 1:
        other = scope.latest(found.node, lambda mention: mention.sort == "object" and not mention.plural)
        found.together, found.filters = [], [*found.filters, ("relative", found.together[0], other.past)]
    if found.together and found.high == 1:
        raise found.node.unread("it needs several things to compare.")
    kinds, filters = found.selection()
    if role == "target":  # targets are chosen before any instruction has a subject
        filters = [substitute(filter_, scope.origins) for filter_ in filters]
        if any(functor(part) in ("subject", "affected") for term in kinds + filters for part in walk(term)):
            raise found.node.unread('a target can\'t depend on what an earlier instruction did. Use "Then do this:".')
    selector = scope.selector(role, kinds, filters, found.low, found.high)
    for rule in found.together:
        scope.fact("together", selector, rule)
    return selector


def _is_picked(scope: Scope, found: Description) -> bool:
    on_resolution = scope.picking or scope.replacing or scope.actor != "you"
    return on_resolution or found.zone in _PRIVATE or functor(found.among or "") in ("affected", "subject")


def _is_ours(mention: Mention) -> bool:
    return bool({"yours", "friendly"} & {*mention.filters})


def choose(scope: Scope, found: Description) -> Mention:
    """What an instruction is about. Rule 355.10 says whether it is a target."""
    if found.every and found.types == ["legend"] and not found.plural:
        if found.filters != ["yours"]:
            raise found.node.unread('say "your legend" or "a legend".')
        return scope.mention(Mention(("legend_of", "you"), frozenset(found.types)))
    if found.every and not found.plural and not found.determiner and found.filters == ["yours"]:  # "your unit"
        return scope.latest(
            found.node, lambda each: {*found.types} == each.types and _is_ours(each) and not each.plural
        )
    if found.every:
        if found.one_zone:
            if scope.picking or scope.replacing:
                raise found.node.unread("it isn't clear whose. Choose a player first.")
            sides = [each for each in found.filters if each == "enemy"]
            whose = ("relative", "controlled_by", scope.selector("target", ["player"], [*sides]))
            found.filters = [*(each for each in found.filters if each not in sides), whose]
        if found.one_battlefield:
            spot = scope.mention(
                Mention(scope.selector("target", ["battlefield"], []), frozenset({"battlefield"}), "place")
            )
            found.filters = [f for f in found.filters if f != "at_battlefield"] + at_place(spot.term)
        return scope.mention(found.mention(everything(scope, found)))
    if _is_picked(scope, found):
        return scope.mention(found.mention(scope.pick(select(scope, found, "group"))))
    return scope.mention(found.mention(select(scope, found, "target")))


@meaning("some")
def some(scope: Scope, node: Node) -> Mention:
    """Some of the cards looked at, or of the several things just spoken of."""
    high = ANY_NUMBER if node.has("any number") else 2 if node.has("both") else node.number()
    low = 0 if node.has("up to", "any number") else 1 if node.has("both") else high
    whole = scope.seen
    if whole is None and not node.has("of"):
        raise Misfit(node, "no cards have been looked at or revealed.")
    whole = whole or scope.latest(node, lambda mention: mention.plural and mention.sort == "object")
    if whole.zone != "board":
        selector = scope.selector("group", [("among", whole.term)], [("in_zone", whole.zone)], low, high)
        return scope.mention(Mention(scope.pick(selector), frozenset({"card"}), plural=high > 1, zone=whole.zone))
    if whole.term in ("it", "watched") and not (
        scope.picking or scope.replacing
    ):  # they are known as targets are chosen
        term = scope.selector("target", sorted(whole.types), [("relative", "same", whole.term)], low, high)
    elif functor(whole.term) == "all" and scope.facts("trigger") and not scope.verbs:  # the trigger's company
        (group,) = arguments(whole.term)
        filters = [fact[2] for fact in scope.facts("such_that") if fact[1] == group]
        term = scope.selector("target", sorted(whole.types), filters, low, high)
    elif functor(whole.term) == "all" or (functor(whole.origin) == "all" and not scope.picking):
        raise node.unread('name them again, as in "an enemy unit here".')
    else:
        term = scope.pick(scope.selector("group", [("among", whole.term)], [], low, high))
    return scope.mention(Mention(term, whole.types, plural=high > 1, filters=whole.filters))


@meaning("phrase", "self", "it", "them", "that", "the_one", "either_thing")
def thing(scope: Scope, node: Node, zone: str = "") -> Mention:
    """The object of a verb, which acts only on what is in `zone` if that is given."""
    if node.rule in PHRASES:
        found = choose(scope, described(scope, node))
    else:
        found = some(scope, node) if node.rule == "some" else refer(scope, node, zone)
    if zone and found.zone != zone and functor(found.term) != "me":
        raise Misfit(node, f"this needs something {'on the board' if zone == 'board' else 'in the ' + zone}.")
    return found


def things(scope: Scope, node: Node, zone: str = "") -> list[Mention]:
    """One object, or several joined by "and". "At the same battlefield" after the second relates it to the first."""
    listed = node.nodes if node.rule == "things" else [node]
    if len(listed) != 2 or listed[1].rule == "self":
        return [thing(scope, part, zone) for part in listed]
    first, second = thing(scope, listed[0], zone), describe(scope, listed[1])
    if said(listed[0]).startswith("each other"):
        raise Misfit(node, "it isn't clear what the others are.")
    if not second.together or second.high > 1:
        return [first, choose(scope, second)]
    rules, second.together = second.together, []
    second.filters += [("relative", rule, first.term) for rule in rules]
    other = choose(scope, second)
    if "same_place" in rules and functor(first.term) == functor(other.term) == "target":
        scope.fact("two_together", *arguments(first.term), *arguments(other.term))
        if "at_battlefield" in second.filters:
            scope.fact("such_that", first.term, "at_battlefield")
    return [first, other]


def pair(scope: Scope, node: Node) -> tuple[Term, Term]:
    """The two units that "they" are. "Two units" become two targets, each of its own."""
    units = [each for each in scope.mentions if "unit" in each.types and each.term != "me" and each.sort == "object"]
    rules = {fact[2] for fact in scope.facts("together")}
    if len(units) == 1 and ("quantity", units[0].term, 2, 2) in scope.facts("quantity") and rules <= {"same_place"}:
        both = units[0].term
        scope.retract("quantity", both)
        scope.retract("together", both)
        filters = [fact[2] for fact in scope.facts("such_that") if fact[1] == both]
        filters += [("relative", relation, both) for relation in ("different", *rules)]
        other = scope.selector("target", ["unit"], filters)
        if rules:
            scope.fact("two_together", *arguments(both), *arguments(other))
        scope.mentions = [each for each in scope.mentions if each is not units[0]]
        for term in (both, other):
            scope.mention(replace(units[0], term=term, origin=term, plural=False))
        return both, other
    if len(units) != 2 or any(unit.plural or unit.zone != "board" for unit in units):
        raise node.unread("this needs exactly two units.")
    return units[0].term, units[1].term
