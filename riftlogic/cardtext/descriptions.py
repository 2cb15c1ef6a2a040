"""What a noun phrase describes: its types, its zone, its filters and how many."""

from dataclasses import dataclass, field
from itertools import pairwise

from riftlogic.base.terms import Term, arguments, functor, parts
from riftlogic.cardtext.filters import adjective, cost_limit, holder, other_than, quality, tags, where_is, whereabouts
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import bounds, event_of, head_types, player, refer, said, so_treated, yours
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Misfit, Scope, all_of, any_of, meaning, negate

PLACES = {"battlefield", "location"}
_OF_UNITS = {"might", "mighty", "damage", "equipped", "alone", "weaker", "buffed", "stunned", "attacking", "defending"}
_OF_THE_BOARD = {
    "here",
    "at_battlefield",
    "in_base",
    "in_combat",
    "same_place",
    "alone",
    "damage",
    "ready",
    "exhausted",
}
_OF_A_FACE = {"type", "supertype", "tag", "domain", "keyword", "energy", "power", "costs_at_most", "called"}
_EVERYWHERE: list[Term] = [
    "facedown",
    "card_being_played",
    *(("card_in", each) for each in ("hand", "deck", "trash", "banishment")),
]
_GONE_TO = {"killed": "trash", "that died": "trash", "discarded": "trash", "burned": "trash", "banished": "banishment"}
_GONE_TO |= {"recycled": "deck", "returned": "hand", "countered": "trash"}


@dataclass
class Description:
    node: Node
    types: list[str]
    filters: list[Term] = field(default_factory=list)
    together: list[Term] = field(default_factory=list)
    zone: str = "board"
    source: Node | None = None
    among: Term | None = None
    also_in: list[Term] = field(default_factory=list)  # further kinds, beside those on the board
    determiner: str = ""
    low: int = 1
    high: int = 1
    plural: bool = False
    one_zone: bool = False  # several cards from "a trash", which is one player's
    one_battlefield: bool = False
    played: Node | None = None  # its "you play"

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
            raise Misfit(self.node, "it describes cards being played, which doesn't fit here.")
        if self.zone == "facedown":
            return ["facedown"], self.type_filters + self.filters
        if self.source and self.zone == "board" and not self.also_in:
            raise self.source.unread("only a card being played can be described like this.")
        if self.zone != "board" or self.among:
            kind = ("among", self.among) if self.among else ("card_in", self.zone)
            return [kind], ([] if self.types == ["card"] else self.type_filters) + self.filters
        if ("this_turn", "die") in self.filters:
            raise self.node.unread("what has died is not on the board. It can be counted, or be in a trash.")
        if "card" in self.types:
            raise Misfit(self.node, 'say where the card is, as in "from your trash".')
        if "something" in self.types:
            return ["unit", "gear", "rune", "legend"], self.filters
        typed = self.type_filters if {*self.also_in} - {"facedown"} else []
        return [*self.types, *self.also_in], typed + self.filters

    def mention(self, term: Term) -> Mention:
        many = self.high > 1 or self.every
        if PLACES & {*self.types}:
            return Mention(term, frozenset(self.types), "place", many, self.zone, tuple(self.filters))
        return Mention(term, frozenset(self.types), "object", many, self.zone, tuple(self.filters))


def words_of(filters: list[Term]) -> set[str]:
    return {functor(part) for each in filters for part in parts(each)}


def state(scope: Scope, node: Node) -> list[Term]:
    """What follows "is"."""
    if node.find("heads"):
        return [as_filter(describe(scope, node))]
    if where := node.find("whereabouts"):
        before = [adjective(scope, part) for part in node.all("adjective")]
        if before and where.has("alone"):
            raise Misfit(node, "this is read as two adjectives.")
        return [*before, *["alone"] * node.has("alone"), *whereabouts(scope, where)]
    if node.has("attacker", "defender"):
        return [("status", "attacking" if node.has("attacker") else "defending")]
    if aimed := node.find("aimed_at"):
        return [("targeted_by", scope.selector("group", *scope.read(aimed.nodes[0])))]
    return [any_of([adjective(scope, part) for part in node.nodes]), *["alone"] * node.has("alone")]


def as_filter(found: Description) -> Term:
    if found.source or found.together or not found.type_filters + found.filters:
        raise Misfit(found.node, "the card vocabulary can't say that here.")
    return all_of(found.type_filters + found.filters)


def _theirs(scope: Scope, node: Node) -> Term:
    """A bare "in hand" is of whoever carries out the instruction."""
    return yours(scope, node, "their") if node.has("their") else "yours"


def _source(scope: Scope, node: Node, found: Description) -> None:
    found.source = node
    if node.has("banished"):
        found.zone, found.among = "banishment", "banished_with_me"
        if scope.worn:
            raise node.unread("the card vocabulary can't say that in an effect text.")
    elif node.has("among them", "from it"):
        if not scope.seen or (node.has("from it") and scope.seen.zone != "hand"):
            raise Misfit(node, "no cards have been looked at or revealed.")
        found.zone, found.among = scope.seen.zone, scope.seen.term
    elif node.has("or the board"):
        found.also_in.append(("card_in", "champion"))
    elif node.find("zone") or node.has("champion"):
        found.zone = node.nodes[-1].said if node.nodes else "champion"
        is_any_one = node.has("a", "any") and not node.words[-1].printed.endswith("es")
        found.one_zone = is_any_one and (found.every or found.high > 1)
        if who := node.find("player"):
            if not who.has("that", "its"):
                raise Misfit(who, "this needs one player who has been spoken of.")
            theirs = ("relative", "controlled_by", player(scope, who)) if who.has("its") else yours(scope, who, "that")
            found.filters.append(theirs)
        elif node.has("opponent"):
            found.filters.append("enemy")
        elif node.has("your", "their") or said(node).endswith(("from hand", "in hand")):
            found.filters.append(yours(scope, node, "your") if node.has("your") else _theirs(scope, node))


def _such(scope: Scope, node: Node, found: Description) -> None:
    if verb := node.find("befallen"):
        happened: Term = ("this_turn", event_of(verb))
        found.filters.append(("non", happened) if node.has("didn't", "haven't", "not") else happened)
    elif role := node.find("role"):
        found.filters += [("status", role.said), "here"]
    elif node.has("friendly"):
        if not {*found.types} <= {"unit", "gear"}:
            raise Misfit(node, "this describes what a spell chooses.")
        found.filters.append("friendly_to_the_spell")
    elif not node.nodes:
        found.filters.append("another")
    elif len(node.nodes) > 1:
        found.filters.append(any_of([all_of(state(scope, part)) for part in node.nodes]))
    else:
        filters = state(scope, node.nodes[0])
        found.filters += [negate(filters)] if node.has("not") else filters


def _aiming(scope: Scope, node: Node, found: Description) -> None:
    if not {*found.types} <= {"spell", "ability", "card"}:
        raise Misfit(node, "only a spell or ability chooses.")
    what = node.nodes[0]
    if what.rule == "phrase":
        aimed = describe(scope, what)
        if (aimed.determiner, aimed.low) not in (("a", 1), ("bound", 1), ("another", 1)) or aimed.together:
            raise what.unread('expected "a" or "one or more".')
        kinds, filters = aimed.selection()
        own_side = "friendly_to_the_spell" in filters
        aim = scope.selector("group", kinds, [each for each in filters if each != "friendly_to_the_spell"])
        found.filters.append(("targets_its_friend" if own_side else "targets", aim))
        return
    whom = refer(scope, what).term
    found.filters.append(
        ("targets", whom if functor(whom) == "target" else scope.selector("group", [("among", whom)], []))
    )
    if node.has("no other"):
        kinds, filters = describe(scope, Node("counted", tuple(node.nodes[1:]))).selection()
        found.filters.append(
            ("non", ("targets", scope.selector("group", kinds, [*filters, ("relative", "different", whom)])))
        )


def _together(node: Node, found: Description) -> None:
    if node.has("total"):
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
        found.filters += ["at_battlefield"] if said(node).endswith("battlefield") else []


def _thus(scope: Scope, node: Node, found: Description) -> None:
    how = said(node).removesuffix(" this way")
    if how == "revealed" and scope.seen:
        found.zone, found.among = scope.seen.zone, scope.seen.term
    else:
        found.zone, found.among = (
            _GONE_TO.get(how, "trash" if node.find("trashed") else "board"),
            so_treated(scope, node, how),
        )


def _modify(scope: Scope, node: Node, found: Description, *, event: bool) -> None:
    is_place = bool(PLACES & {*found.types})
    is_at_one = node.words[0].kind == "where" and found.one_battlefield and not found.every
    if node.rule not in ("holder", "such") and (node.rule == "where_is") != is_place and not is_at_one:
        raise Misfit(node, "that can't be said of such a thing.")
    if node.rule == "whereabouts":
        found.filters += whereabouts(scope, node)
        found.one_battlefield |= said(node).endswith(" a battlefield")
        found.also_in += _EVERYWHERE if node.has("everywhere") else []
    elif node.rule == "source" and event:
        found.source = node
    elif node.rule == "source":
        _source(scope, node, found)
    elif node.rule == "holder" and node.has("play"):
        found.played = node
        if node.has("opponent"):
            found.filters.append("enemy")
        else:
            found.filters += [] if scope.any_player and node.has("they") else [yours(scope, node, node.words[0].kind)]
    elif node.rule == "holder" and (node.find("role") or node.has("mine")) and not is_place:
        raise Misfit(node, "that describes a battlefield.")
    elif node.rule == "holder" and found.played:
        raise Misfit(node, "whose they are has been said already.")
    elif node.rule == "holder":
        found.filters += [] if scope.any_player and node.said == "they control" else holder(scope, node)
    elif node.rule == "where_is":
        found.filters += where_is(scope, node)
    elif node.rule == "having" and node.has("without"):
        found.filters.append(("non", ("keyword", node.words[-1].value)))
    elif node.rule == "having" and not node.nodes[0].find("superlative"):
        inner = node.nodes[0]
        found.filters += quality(scope, inner) if inner.rule == "quality" else cost_limit(scope, inner)
    elif node.rule == "together":
        _together(node, found)
    elif node.rule != "having":
        {"such": _such, "aiming": _aiming, "thus": _thus}[node.rule](scope, node, found)


def _count(scope: Scope, node: Node, found: Description) -> None:
    found.determiner = "number" if node.said == "NUMBER of" else node.said or node.nodes[0].rule
    if node.has("any number"):
        found.low, found.high = 0, ANY_NUMBER
    elif node.find("number") or node.values("NUMBER"):
        found.low, found.high = 0 if node.has("up to") else node.number(), node.number()
    elif bound := node.find("bound"):
        low, high = bounds(bound)
        found.low, found.high = low or 0, ANY_NUMBER if high is None else high
    elif node.has("its"):
        if found.types != ["gear"]:
            raise Misfit(node, 'only Equipment can be "its".')
        wearer = scope.latest(node, lambda each: each.sort == "object" and not each.plural and "unit" in each.types)
        found.filters.append(("relative", "attached_to", wearer.term))


def _heads(scope: Scope, heads: Node, found: Description) -> None:
    if fighter := heads.find("fighter"):
        if len(heads.nodes) > 1 or not found.plural:
            raise Misfit(heads, "this is a player.")
        found.filters.append(("status", "attacking" if fighter.has("attacker") else "defending"))
    names, plain = (
        tags(scope, Node("tags", tuple(part for part in heads.parts if not isinstance(part, Node)))),
        heads.all("head_word"),
    )
    if sum(map(bool, (names, plain, heads.all("tokens")))) > 1:
        raise heads.unread("the card vocabulary can't mix tags and types in one list.")
    if heads.find("facedown"):
        found.zone, found.also_in = ("board", ["facedown"]) if plain else ("facedown", [])
    found.filters += [any_of(names)] if names else []
    found.filters += [("supertype", "token")] if heads.all("tokens") else []
    if names and all(functor(each) == "called" for each in names):
        found.types = _types_of(scope, heads.values("NAME")) or found.types


def _types_of(scope: Scope, tokens: list[str]) -> list[str]:
    lexicon = scope.card.lexicon
    facts = [fact for name in tokens for fact in lexicon.token_facts.get(lexicon.tokens.get(name, ""), ())]
    return sorted({arguments(fact)[1] for fact in facts if functor(fact) == "type"})


def describe(scope: Scope, node: Node, *, event: bool = False) -> Description:
    """What a phrase says. In an event, "from your hand" is left in `source` to say where a card came from."""
    heads = node.find("heads")
    if heads is None:
        raise Misfit(node, "the card vocabulary can't say that here.")
    found = Description(
        node, head_types(heads), plural=heads.words[-1].printed.endswith("s") or "gear" in head_types(heads)
    )
    if determiner := node.find("determiner"):
        _count(scope, determiner, found)
    elif found.types == ["something"]:
        found.determiner = "a"
    for part in node.all("adjective"):
        if part.said == "facedown" and found.types == ["card"]:
            raise Misfit(part, "this is read as one noun.")
        is_other = part.has("other", "different")
        found.filters.append(other_than(scope, node, found.types) if is_other else adjective(scope, part))
    if found.determiner == "another" or any(word.has("else") for word in heads.all("head_word")):
        found.filters.append(other_than(scope, node, found.types))
    _heads(scope, heads, found)
    if heads.find("tokens") and not heads.nodes[0].has("unit", "gear"):  # "Bomb tokens" are of that token's type
        found.types = (
            _types_of(scope, [name for part in node.all("adjective") for name in part.values("NAME")]) or found.types
        )
    found.plural |= found.types == ["gear"]
    modifiers = node.but("determiner", "adjective", "heads")
    for before, part in pairwise(modifiers):
        is_open = (
            said(before).endswith(" a battlefield")
            or before.rule == "where_is"
            and before.words[-1].kind != "there"
            or any(each.find("number_of") for each in before.nodes)
        )
        if is_open and part.said in ("you control", "you don't control"):
            raise Misfit(part, "this describes the noun just before it.")
    for part in modifiers:
        _modify(scope, part, found, event=event)
    if heads.values("NAME") and found.zone != "board":
        found.types = ["card"]
    _superlative(scope, node, found)
    _check(heads, found)
    return found


def _superlative(scope: Scope, node: Node, found: Description) -> None:
    """ "The unit with the most Might" is one of those that tie."""
    most = next(
        (each for part in node.all("having") for each in part.nodes[:1] for each in each.all("superlative")), None
    )
    if found.determiner == "the" and most is None:
        is_linked = found.among == "banished_with_me"
        if not is_linked and (not (found.plural and node.find("whereabouts")) or found.types == ["gear"]):
            raise Misfit(node, '"the" needs something that was spoken of before.')
        found.determiner = "a" if is_linked and not found.plural else "all"
    if most:
        is_high = most.has("most", "highest")
        level = ("might_among", "highest" if is_high else "lowest", scope.selector("group", *found.selection()))
        found.filters = [*found.filters, ("has_at_least" if is_high else "has_at_most", "might", level)]
        found.determiner = "a" if found.determiner == "the" else found.determiner


def _check(heads: Node, found: Description) -> None:
    words = words_of(found.filters)
    if found.types == ["battlefield"] and "here" in found.filters:
        raise Misfit(found.node, "a battlefield is a place, not at one.")
    if (found.zone not in ("board", "facedown") or found.types == ["spell"]) and words & _OF_THE_BOARD:
        raise Misfit(found.node, "that can be said only of something on the board.")
    if (
        found.among
        and found.zone == "trash"
        and words - _OF_A_FACE - {"non", "either"} & {"yours", "friendly", "enemy"}
    ):
        raise found.node.unread("the card vocabulary can't tell whose it was.")
    if len(heads.all("head_word")) < 2:
        return
    # In a list of types, a description is of all of them, so it must be one that each could fit.
    if words & _OF_UNITS:
        raise found.node.unread("it isn't clear whether all of this is so described, as only a unit can be. Split it.")
    if "enemy" in found.filters and {"yours", "friendly"} & {*found.filters}:
        raise found.node.unread("it isn't clear which of these are whose. Split it.")


@meaning("counted")
def _counted(scope: Scope, node: Node) -> tuple[list[Term], list[Term]]:
    """The kinds and filters of a phrase within another."""
    found = describe(scope, node)
    if found.together or found.determiner not in ("", "a", "another"):
        raise Misfit(node, 'expected "a" or a plural.')
    return found.selection()
