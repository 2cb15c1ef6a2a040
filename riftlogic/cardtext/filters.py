"""The words that narrow a noun, as filters: adjectives, tags, measures, places and holders."""

from riftlogic.base.spelling import identifier
from riftlogic.base.terms import Term, functor, parts
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import at_place, bounds, is_my_battlefield, place, refer, said, yours
from riftlogic.cardtext.scope import ANY_NUMBER, Misfit, Scope, any_of

_STATUSES = ("exhausted", "buffed", "stunned", "empowered", "attacking", "defending")
_PLAIN = ("friendly", "enemy", "ready", "mighty", "equipped", "attached", "open", "occupied", "uncontrolled")
_OPPOSITES: dict[str, Term] = {"detached": "attached", "unbuffed": ("status", "buffed")}
_CARD_TYPES = ("unit", "gear", "spell", "rune", "legend", "battlefield")
_MEASURES = {
    "might": ("might", "might_of"),
    "energy cost": ("energy", "energy_cost_of"),
    "power cost": ("power", "power_cost_of"),
}
_REFERENCES = ("self", "it", "that", "the_one")
_BEYOND_A_FILTER = {
    "size",
    "times",
    "keyword_of",
    "so_far",
    "your_deeds",
    "tags_among",
    "event_amount",
    "excess_damage",
}
ON_THE_BOARD: Term = ("either", "in_base", "at_battlefield")


def tag(scope: Scope, node: Node, name: str) -> Term:
    """A token that has no tag of its name goes by that name."""
    lexicon = scope.card.lexicon
    if name == "Equipment" or name in lexicon.tags:
        return ("tag", identifier(name))
    if name not in lexicon.tokens:
        raise node.unread(f'"{name}" is not a tag.')
    return ("called", lexicon.tokens[name])


def tags(scope: Scope, node: Node) -> list[Term]:
    return [tag(scope, node, word.value) for word in node.words if word.kind == "NAME"]


def adjective(scope: Scope, node: Node) -> Term:
    word = node.words[-1].kind if node.has("non") else node.said.removeprefix("your opponent").strip() or node.said
    found: Term
    if node.has("non") and word in _CARD_TYPES:
        found = ("type", word)
    elif word in ("friendly", "enemy", "opponent 's", "'s") and scope.for_another:
        raise node.unread("the card vocabulary can't say this about another player's choice.")
    elif word in ("your", "their"):
        found = yours(scope, node, word)
    elif word in _PLAIN or word in _STATUSES:
        found = word if word in _PLAIN else ("status", word)
    elif word in ("token", "champion"):
        found = ("supertype", word)
    elif node.values("NAME", "DOMAIN"):
        found = any_of(tags(scope, node) or [("domain", node.values("DOMAIN")[0])])
    elif word in _OPPOSITES:
        found = ("non", _OPPOSITES[word])
    elif word in ("damaged", "opponent 's", "'s"):
        found = ("has_at_least", "damage", 1) if word == "damaged" else "enemy"
    else:
        raise Misfit(node, "the card vocabulary can't say that here.")
    return ("non", found) if node.has("non") else found


def other_than(scope: Scope, node: Node, types: list[str]) -> Term:
    """ "Another" is other than the one thing of its type spoken of so far, or else other than the card itself."""
    wanted = {*types} if "something" not in types and "card" not in types else {*_CARD_TYPES}
    earlier = [m for m in scope.mentions if m.types & wanted and m.term != "me" and not m.plural]
    earlier = [m for m in earlier if m.sort != "payment" or m.zone == "board"]
    words = {word.kind for word in node.words}
    if words & {"friendly", "your", "you"}:  # what is on the other side needs no setting apart
        earlier = [m for m in earlier if "enemy" not in m.filters]
    may_be_me = bool(scope.own_types & wanted) and not (earlier and ("enemy" in words or wanted == {"spell"}))
    if not earlier and (scope.own_types & wanted or "something" in types):
        return "another"
    if "battlefield" in scope.own_types and types == ["battlefield"] and all(m.term == "there" for m in earlier):
        return "another"
    if len(earlier) > 1 and earlier[-1].term == "watched":
        earlier = earlier[-1:]
    if len(earlier) == 1 and not may_be_me:
        return ("relative", "different", earlier[0].term if earlier[0].zone == "board" else earlier[0].past)
    raise node.unread("it isn't clear what it must be other than.")


def _any_power(node: Node) -> int:
    if any(word.value != "any" for word in node.words):
        raise node.unread("a limit on Power is written with [A].")
    return len(node.words)


def cost_limit(scope: Scope, node: Node) -> list[Term]:
    if limit := node.find("power_limit"):
        return [("costs_at_most", node.number(), _any_power(limit.nodes[0]))]
    if node.has("no more energy"):
        other = refer(scope, node.nodes[0]).past
        return [
            ("has_at_most", "energy", ("energy_cost_of", other)),
            ("has_at_most", "power", ("power_cost_of", other)),
        ]
    return _between("energy", *(bounds(node.nodes[0]) if node.nodes else [node.number()] * 2))


def _between(measure: str, low: int | None, high: int | None) -> list[Term]:
    least: list[Term] = [] if low is None else [("has_at_least", measure, low)]
    return least if high is None else [*least, ("has_at_most", measure, high)]


def _compared(scope: Scope, node: Node) -> list[Term]:
    """ "With less Might than me", "with Energy cost no more than your points"."""
    measure, trait = _MEASURES[node.all("measure")[0].said]
    how = " ".join(part.said for part in node.all("comparative")) or node.said
    other = next(iter(node.but("measure", "comparative")), None)
    if other is None:
        known = [each for each in scope.mentions if each.sort == "object" and not each.plural]
        if len(known) > 1 or bool(known) == ("unit" in scope.own_types):
            raise node.unread('say what it is compared with, as in "than me".')
        whom = known[0].past if known else "me"
    else:
        whom = refer(scope, other).past if other.rule in _REFERENCES else ""
    if whom and measure == "might" and how in ("less", "lower"):
        return [("relative", "weaker", whom)]
    level = (trait, whom) if whom else scope.read(other or node)
    counts = functor(level) in ("count", "might_among")
    if parts(level) & _BEYOND_A_FILTER or {*map(functor, parts(level))} & _BEYOND_A_FILTER:
        raise node.unread("the card vocabulary can't describe a thing by that amount.")
    if how.startswith("up to"):
        return [("has_at_most", measure, ("plus", level, node.number()))]
    if " or " in how:
        return [("has_at_most", measure, level)]
    if how.startswith("equal"):
        return [("has_at_least", measure, level), ("has_at_most", measure, level)]
    if how.startswith("no more"):
        return [("has_at_most", measure, level)]
    if how.startswith(("less", "lower")):
        return [("non", ("has_at_least", measure, level)) if counts else ("has_at_most", measure, ("minus", level, 1))]
    return [("non", ("has_at_most", measure, level)) if counts else ("has_at_least", measure, ("plus", level, 1))]


def quality(scope: Scope, node: Node) -> list[Term]:
    if len(node.words) == 1:
        return [("keyword", node.words[0].value)]
    if node.has("attached"):
        if node.values("NAME") != ["Equipment"]:
            raise node.unread('expected "an Equipment attached".')
        return ["equipped"]
    if node.has("that name", "named tag"):
        what = "tag" if node.has("tag") else "spell"
        if not any(("name_a", what) in parts(fact) for fact in scope.card.facts):
            raise node.unread("nothing before it has been named.")
        return [("as_named", what)]
    if node.has("name"):
        return [("relative", "same_name", "me")]
    if node.find("measure"):
        return _compared(scope, node)
    if node.find("superlative"):
        raise Misfit(node, "the card vocabulary can't say that here.")
    if node.has("might", "damage"):
        number = node.number()
        exact = (None if node.has("less") else number), (None if node.has("more") else number)
        return _between("might" if node.has("might") else "damage", *(bounds(node.nodes[0]) if node.nodes else exact))
    if node.has("power cost"):
        return [("has_at_least" if node.has("or more") else "has_at_most", "power", _any_power(node.nodes[0]))]
    return cost_limit(scope, node)


def whereabouts(scope: Scope, node: Node) -> list[Term]:
    if node.has("attached to"):
        return [("relative", "attached_to", refer(scope, node.nodes[0]).term)]
    if node.has("here", "there"):
        return at_place(place(scope, node))
    if node.has("in combat with"):
        kinds, filters = scope.read(node.nodes[0])
        if "enemy" not in filters:
            raise node.unread('say "in combat with an enemy ...".')
        return ["in_combat", ("has_here", scope.selector("group", kinds, [*filters, "in_combat"]), 1, ANY_NUMBER)]
    if not node.nodes:
        plain: dict[str, list[Term]] = {
            "alone": ["alone"],
            "in combat": ["in_combat"],
            "in a showdown": ["in_showdown"],
        }
        return plain.get(node.said, [])
    site = node.nodes[0]
    if site.has("the same"):
        raise Misfit(site, "it compares several things.")
    if site.rule == "such_a_site":
        return _at_such_a_site(scope, site)
    if site.rule == "known_place":
        if site.has("base"):
            return ["in_base", yours(scope, site, "your")]
        return at_place(place(scope, site)) + ["at_battlefield"] * is_my_battlefield(scope, site)
    if site.has("controller", "their") and site.has("base") and (site.has("controller") or scope.for_another):
        whose = (
            scope.latest(site, lambda each: each.sort == "object" and not each.plural).past if site.has("its") else None
        )
        return ["in_base", ("relative", "same_controller", whose) if whose else "yours"]
    if spot := site.find("spot"):
        earlier = [mention for mention in scope.mentions if mention.sort != "player" and mention.term != "there"]
        if len(earlier) > 1 or not (earlier or scope.own_types & {"unit", "battlefield"}):
            raise site.unread("it isn't clear which location it must differ from.")
        elsewhere: Term = ("relative", "different_place", earlier[0].term if earlier else "me")
        return [elsewhere, *["at_battlefield"] * spot.has("battlefield")]
    if site.has("their") and any(mention.sort == "player" for mention in scope.mentions):
        return ["in_base", yours(scope, site, "their")]
    return ["at_battlefield" if site.has("battlefield") else "in_base"]


def _at_such_a_site(scope: Scope, site: Node) -> list[Term]:
    if site.has("moved"):
        if ("trigger", "move", "me") not in scope.facts("trigger"):
            raise site.unread('this needs "when I move".')
        return ["at_battlefield", any_of([*at_place("there"), *at_place("from")])]
    mine = yours(scope, site, "you")
    held = scope.selector("group", ["battlefield"], [("non", mine) if site.has("don't") else mine])
    return [("has_here", held, 1, ANY_NUMBER)]


def holder(scope: Scope, node: Node) -> list[Term]:
    if role := node.find("role"):
        if role.has("attacking"):
            return ["under_your_attack"]
        fighters = scope.selector("group", ["unit"], [yours(scope, node, "you"), ("status", role.said)])
        return [("has_here", fighters, 1, ANY_NUMBER)]
    if node.has("controller"):
        whose = scope.latest(node, lambda each: each.sort == "object" and not each.plural)
        return [("relative", "same_controller", whose.past)]
    if node.has("mine"):
        return [("non", "here")]
    if node.has("you") and node.has("conquered"):
        return [("by_you_this_turn", "conquer")]
    if node.has("this turn", "play"):
        raise Misfit(node, "it describes cards being played, which doesn't fit here.")
    if node.has("opponent") and not scope.for_another:
        return ["enemy"]
    mine = yours(scope, node, node.words[0].kind)
    if node.has("own", "ally") and mine != "yours":
        raise node.unread("the card vocabulary can't say that.")
    return [
        "owned" if node.has("own") else "friendly" if node.has("ally") else ("non", mine) if node.has("don't") else mine
    ]


def where_is(scope: Scope, node: Node) -> list[Term]:
    """What there is at a place: "where you have units", "with exactly two units there"."""
    if node.has("same controller"):
        raise Misfit(node, "this describes where a unit is moved to.")
    inner = node.find("phrase") or Node("phrase", (Node("determiner", node.parts[1:2]), *node.parts[2:-1]))
    determiner = inner.find("determiner")
    bound = determiner.find("bound") if determiner else None
    if determiner and not bound and determiner.said not in ("a", "another", "no"):
        raise Misfit(inner, 'say "a", "no", "2 or more" or "exactly 2".')
    kinds, filters = scope.read(
        Node("counted", tuple(part for part in inner.parts if part is not determiner or said(part) == "another"))
    )
    if not {*kinds} <= {"unit", "gear"} or any(functor(each) in ("has_here", "targets") for each in filters):
        raise Misfit(inner, "only units and gear can be counted at a place.")
    filters += [yours(scope, node, "you")] * node.has("you") + ["alone"] * node.has("alone")
    low, high = bounds(bound) if bound else (0, 0) if determiner and determiner.has("no") else (1, None)
    return [("has_here", scope.selector("group", kinds, filters), low or 0, ANY_NUMBER if high is None else high)]
