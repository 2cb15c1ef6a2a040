"""Noun phrases: what they describe, and whether they are targeted, picked or all meant."""

from dataclasses import dataclass, field

from riftlogic.base.terms import Term, arguments, functor, substitute, walk
from riftlogic.cardtext.filters import adjective, cost_limit, holder, other_than, quality, tag, whereabouts
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import PAST_EVENTS, at_place, bounds, head_types, place, refer, yours
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Misfit, Scope, all_of, any_of

_OF_UNITS = ("might_at_most", "might_at_least", "mighty", "damaged", "equipped", "alone")
_STATUSES_OF_UNITS = [("status", each) for each in ("buffed", "stunned", "attacking", "defending")]


@dataclass
class Description:
    node: Node
    types: list[str]
    filters: list[Term] = field(default_factory=list)
    together: list[Term] = field(default_factory=list)
    zone: str = "board"
    source: Node | None = None
    among: Term | None = None
    determiner: str = ""
    low: int = 1
    high: int = 1
    plural: bool = False
    one_battlefield: bool = False
    played: bool = False

    @property
    def every(self) -> bool:
        return self.determiner in ("", "all", "each", "each of")

    @property
    def type_filters(self) -> list[Term]:
        if "card" in self.types:
            return [("non", ("supertype", "token"))] if self.zone == "board" else []
        if "ability" in self.types or "location" in self.types:
            raise self.node.unread("the card vocabulary can't describe that here.")
        return [] if "something" in self.types else [any_of([("type", name) for name in self.types])]

    def selection(self) -> tuple[list[Term], list[Term]]:
        """The kinds and the filters of a selector."""
        if self.played:
            raise self.node.unread("it describes cards being played, which doesn't fit here.")
        if self.zone == "facedown":
            return ["facedown"], self.type_filters + self.filters
        if self.source and self.zone == "board":
            raise self.source.unread("only a card being played can be described like this.")
        if self.zone != "board":
            kind = ("among", self.among) if self.among else ("card_in", self.zone)
            return [kind], self.type_filters + self.filters
        if ("this_turn", "die") in self.filters:
            raise self.node.unread("what has died is not on the board. It can be counted, or be in a trash.")
        if "card" in self.types:
            raise self.node.unread('say where the card is, as in "from your trash".')
        if "something" in self.types:
            return ["unit", "gear", "rune", "legend"], self.filters
        return [*self.types], self.filters

    def mention(self, term: Term) -> Mention:
        spot = bool({"battlefield", "location"} & {*self.types})
        many = self.high > 1 or self.every
        sort = "place" if spot else "object"
        return Mention(term, frozenset(self.types), sort, many, self.zone, tuple(self.filters))  # type: ignore[arg-type]


def _source(scope: Scope, node: Node, found: Description) -> None:
    found.source = node
    if node.has("banished"):
        found.zone, found.among = "banishment", "banished_with_me"
        if scope.worn:
            raise node.unread("the card vocabulary can't say that in an effect text.")
    elif node.has("among them", "from it", "this way"):
        if not scope.seen or (node.has("from it") and scope.seen.zone != "hand"):
            raise node.unread("no cards have been looked at or revealed.")
        found.zone, found.among = scope.seen.zone, scope.seen.term
    elif node.has("trash", "hand") and not node.has("anywhere"):
        found.zone = "trash" if node.has("trash") else "hand"
        if node.has("opponent"):
            found.filters.append("enemy")
        elif node.has("your", "their") or node.said.endswith(("from hand", "in hand")):
            found.filters.append(yours(scope, node, "their" if node.has("their") else "your"))


def _modify(scope: Scope, node: Node, found: Description, *, event: bool) -> None:
    if node.rule == "whereabouts":
        found.filters += whereabouts(scope, node)
        found.one_battlefield |= [word.kind for word in node.words[1:]] == ["a", "battlefield"]
    elif node.rule == "source" and event:
        found.source = node
    elif node.rule == "source":
        _source(scope, node, found)
    elif node.rule == "holder" and node.said == "you play":
        found.played = True
        found.filters.append(yours(scope, node, "you"))
    elif node.rule == "holder":
        if node.has("is attacking", "with exactly") and found.types != ["battlefield"]:
            raise Misfit(node, "that describes a battlefield.")
        found.filters += holder(scope, node)
    elif node.rule == "having" and node.has("without"):
        found.filters.append(("non", ("keyword", node.words[-1].value)))
    elif node.rule == "having":
        inner = node.nodes[0]
        found.filters += quality(scope, inner) if inner.rule == "quality" else cost_limit(inner)
    elif node.rule == "such" and node.find("befallen"):
        found.filters.append(("this_turn", PAST_EVENTS[node.nodes[0].said]))
    elif node.rule == "such" and node.find("role"):
        found.filters += [("status", node.nodes[0].said), *at_place(place(scope, Node("whereabouts", node.parts[1:])))]
    elif node.rule == "such":
        found.filters.append(adjective(scope, node.nodes[0]) if node.nodes else "another")
    elif node.rule == "aiming":
        if not node.find("heads"):
            aim = scope.selector(
                "group", [("among", refer(scope, (node.nodes or [Node("it", node.parts)])[0]).term)], []
            )
        else:
            aim = scope.selector("group", *describe(scope, node).selection())
        found.filters.append(("targets", aim))
    elif node.has("total"):
        low, high = bounds(node.nodes[0])
        if low is not None or high is None:
            raise node.unread("the card vocabulary has only an upper limit on total Might.")
        found.together += [("total_might_at_most", high), *(["same_controller"] if node.has("controller") else [])]
    elif node.has("each location"):
        if (found.low, found.high) != (0, 1):
            raise node.unread('expected "up to one ... at each location".')
        found.high = ANY_NUMBER
        found.together.append("different_places")
    else:
        found.together.append("same_controller" if node.has("controller") else "same_place")
        found.filters += ["at_battlefield"] if node.has("battlefield") else []


def _count(node: Node, found: Description) -> None:
    found.determiner = node.said or node.nodes[0].rule
    if node.has("any number"):
        found.low, found.high = 0, ANY_NUMBER
    elif node.find("number"):
        found.low, found.high = 0 if node.has("up to") else node.number(), node.number()
    elif bound := node.find("bound"):
        low, high = bounds(bound)
        found.low, found.high = low or 0, ANY_NUMBER if high is None else high


def describe(scope: Scope, node: Node, *, event: bool = False) -> Description:
    """What a phrase says. In an event, "from your hand" is left in `source` to say where a card came from."""
    heads = node.find("heads")
    if heads is None:
        raise node.unread("the card vocabulary can't say that here.")
    names, plain = heads.values("NAME"), heads.all("head_word")
    found = Description(
        node, head_types(heads), plural=heads.words[-1].printed.endswith("s") or "gear" in head_types(heads)
    )
    if sum(map(bool, (names, plain, heads.all("tokens")))) > 1:
        raise heads.unread("the card vocabulary can't mix tags and types in one list.")
    if determiner := node.find("determiner"):
        _count(determiner, found)
    elif found.types == ["something"]:
        found.determiner = "a"
    for part in node.all("adjective"):
        if part.said == "facedown" and found.types == ["card"]:
            found.zone = "facedown"
        elif part.has("other", "different"):
            found.filters.append(other_than(scope, part, found.types))
        else:
            found.filters.append(adjective(scope, part))
    if found.determiner == "another" or any(word.has("else") for word in plain):
        found.filters.append(other_than(scope, node, found.types))
    if names:
        found.filters.append(any_of([tag(scope, heads, name) for name in names]))
    if heads.all("tokens"):
        found.filters.append(("supertype", "token"))
    for part in node.but("determiner", "adjective", "heads"):
        _modify(scope, part, found, event=event)
    _check_reach(heads, found)
    if names and found.zone != "board":
        found.types = ["card"]
    if found.types == ["battlefield"] and "here" in found.filters:
        raise node.unread("a battlefield is a place, not at one.")
    return found


def _check_reach(heads: Node, found: Description) -> None:
    """In a list of types, a description is of all of them, so it must be one that each could fit."""
    if len(heads.all("head_word")) < 2:
        return
    if any(
        functor(each) in _OF_UNITS or each in _STATUSES_OF_UNITS or "weaker" in walk(each) for each in found.filters
    ):
        raise found.node.unread("it isn't clear whether all of this is so described, as only a unit can be. Split it.")
    if "enemy" in found.filters and {"yours", "friendly"} & {*found.filters}:
        raise found.node.unread("it isn't clear which of these are whose. Split it.")


def group(scope: Scope, node: Node) -> Term:
    """A selector for everything that a phrase describes."""
    found = describe(scope, node)
    if found.together or found.high != 1 or found.low != 1 or found.determiner in ("no", "bound"):
        raise node.unread("a number doesn't fit here.")
    return scope.selector("group", *found.selection())


def everything(scope: Scope, found: Description) -> Term:
    if not found.every or found.together:
        raise found.node.unread('this needs a plural, such as "friendly units".')
    if not (found.plural or found.determiner or found.types == ["legend"]):
        raise found.node.unread('say how many, as in "a unit" or "all units".')
    return ("all", scope.selector("group", *found.selection()))


def select(scope: Scope, found: Description, role: str) -> Term:
    if found.determiner in ("no", "bound") or found.every:
        raise found.node.unread('say how many, as in "a unit" or "up to two units".')
    if found.one_battlefield and found.high > 1:
        found.together.insert(0, "same_place")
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
    if "different_places" in found.together:
        scope.fact("pinned", selector)
    return selector


def choose(scope: Scope, found: Description) -> Mention:
    """What an instruction is about. Rule 355.10 says whether it is a target."""
    if found.every and found.types == ["legend"] and not found.plural:
        if found.filters != ["yours"]:
            raise found.node.unread('say "your legend" or "a legend".')
        return scope.mention(Mention(("legend_of", "you"), frozenset(found.types)))
    if found.every:
        if found.one_battlefield:
            spot = scope.mention(Mention(scope.selector("target", ["battlefield"], []), sort="place"))
            found.filters = [f for f in found.filters if f != "at_battlefield"] + at_place(spot.term)
        return scope.mention(found.mention(everything(scope, found)))
    if scope.picking or scope.replacing or scope.actor != "you" or found.zone in ("hand", "deck", "banishment"):
        return scope.mention(found.mention(scope.pick(select(scope, found, "group"))))
    return scope.mention(found.mention(select(scope, found, "target")))


def thing(scope: Scope, node: Node, zone: str = "") -> Mention:
    """The object of a verb, which acts only on what is in `zone` if that is given."""
    found = choose(scope, describe(scope, node)) if node.rule in ("phrase", "counted") else refer(scope, node, zone)
    if zone and found.zone != zone and functor(found.term) != "me":
        raise node.unread(f"this needs something {'on the board' if zone == 'board' else 'in the ' + zone}.")
    return found


def things(scope: Scope, node: Node, zone: str = "") -> list[Mention]:
    """One object, or two joined by "and". "At the same battlefield" after the second relates it to the first."""
    if node.rule != "things" or len(node.nodes) == 1:
        return [thing(scope, node.nodes[0] if node.rule == "things" else node, zone)]
    first, second = thing(scope, node.nodes[0], zone), describe(scope, node.nodes[1])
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


def as_filter(found: Description) -> Term:
    if found.source or found.together or not found.type_filters + found.filters:
        raise found.node.unread("the card vocabulary can't say that here.")
    return all_of(found.type_filters + found.filters)
