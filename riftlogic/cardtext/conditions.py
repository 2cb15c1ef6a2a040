"""Amounts, and conditions. A condition means a list of tests, all of which must hold."""

from riftlogic.base.terms import Term
from riftlogic.cardtext.filters import adjective, quality, whereabouts
from riftlogic.cardtext.nouns import as_filter, describe, group
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import PAST_EVENTS, at_place, bounds, head_types, owner, place, refer, yours
from riftlogic.cardtext.scope import Mention, Misfit, Scope, any_of, meaning, negate
from riftlogic.cardtext.tense import in_its_tense


def _trait(node: Node, whose: Term) -> Term:
    if keywords := node.values("KEYWORD"):
        return ("keyword_of", whose, keywords[0])
    return ("might_of" if node.has("might") else "energy_cost_of" if node.has("energy") else "power_cost_of", whose)


@meaning("trait", "trait_of")
def _trait_of(scope: Scope, node: Node) -> Term:
    return _trait(node, (owner if node.rule == "trait" else refer)(scope, node.nodes[0]).past)


@meaning("score")
def _score(scope: Scope, node: Node) -> Term:
    return ("xp_of" if node.has("xp") else "points_of", "you")


@meaning("number_of")
def _number_of(scope: Scope, node: Node) -> Term:
    return _how_many(scope, node.nodes[0])


def _how_many(scope: Scope, phrase: Node) -> Term:
    """What has been played, or has died, is counted wherever it is now."""
    for part in phrase.nodes:
        played = part.rule == "holder" and part.has("have played")
        if played or (part.rule == "such" and [each.said for each in part.all("befallen")] == ["died"]):
            rest = _history(
                scope, Node("phrase", tuple(each for each in phrase.parts if each is not part)), counted=True
            )
            return ("your_deeds", "play", rest) if played else ("so_far", "die", rest)
    return ("count", group(scope, phrase))


@meaning("might_among")
def _might_among(scope: Scope, node: Node) -> Term:
    return ("highest_might" if node.has("highest") else "total_might", group(scope, node.nodes[0]))


def multiplier(scope: Scope, node: Node) -> Term | None:
    """The count in a rule's "for each ...", if it has one."""
    per = node.find("per")
    if per is None:
        return None
    if not per.find("phrase"):
        if scope.card.extra_cost is None or scope.card.extra_cost.selectors["payment"] != 1 or scope.verbs:
            raise per.unread("this must follow an additional cost.")
        return ("size", ("paid", 1))
    phrase = per.nodes[0]
    if phrase.words[0].kind != "each":
        raise per.unread('expected "for each".')
    return _how_many(scope, phrase)


def scaled(number: int, times: Term | None) -> Term:
    return number if times is None else times if number == 1 else ("times", number, times)


def within(amount: Term, low: int | None, high: int | None) -> list[Term]:
    if low is not None and low == high:
        return [("equals", amount, low)]
    return [("at_least", amount, low)] if low is not None else [("at_most", amount, high)]


def _exists(scope: Scope, phrase: Node, extra: list[Term]) -> list[Term]:
    found = describe(scope, phrase)
    kinds, filters = found.selection()
    if found.together or found.determiner not in ("", "a", "another", "any", "no", "bound"):
        raise phrase.unread('say "2 or more", "2 or fewer" or "exactly 2".')
    selector = scope.selector("group", kinds, [*dict.fromkeys(filters + extra)])
    if found.determiner == "bound":
        if "enemy" in extra:
            raise phrase.unread("the card vocabulary can't count for one opponent at a time.")
        return within(("count", selector), *bounds(phrase.nodes[0].nodes[0]))
    return [("non", ("some", selector)) if found.determiner == "no" else ("some", selector)]


def state(scope: Scope, node: Node) -> list[Term]:
    if node.find("heads"):
        return [as_filter(describe(scope, node))]
    if where := node.find("whereabouts"):
        return whereabouts(scope, where)
    either = [adjective(scope, part) for part in node.nodes]
    return ([any_of(either)] if either else []) + (["alone"] if node.has("alone") else [])


@meaning("joined")
def _joined(scope: Scope, node: Node) -> list[Term]:
    first, second = (scope.read(part) for part in node.nodes)
    if node.has("and"):
        return [*first, *second]
    return [any_of([one, other]) for one in first for other in second]


@meaning("is_so", "has_quality")
def _is_so(scope: Scope, node: Node) -> list[Term]:
    subject, said = node.nodes
    if node.has("was", "had") and subject.rule == "it":  # a token that has just been made has no past
        whom = scope.latest(subject, lambda each: each.sort == "object" and not each.plural and each.fate != "made")
    else:
        whom = refer(scope, subject)
    if whom.plural:
        raise subject.unread("the card vocabulary tests one thing at a time.")
    filters = state(scope, said) if said.rule == "state" else quality(scope, said)
    if whom.term == "me" and "at_battlefield" in filters:
        scope.mention(Mention("here", sort="place"))
    if whom.term == "me" and subject.has("this"):
        scope.mention(whom)
    if not filters:
        raise node.unread("that is always so.")
    tests = [in_its_tense(scope, node, whom, filter_) for filter_ in filters]
    return [negate(tests)] if node.has("not") else tests


@meaning("fights_with")
def _fights_with(scope: Scope, node: Node) -> list[Term]:
    role = ("status", node.nodes[1].said)
    return [("is", "me", role), *_exists(scope, node.nodes[2], [role])]


@meaning("died_alone")
def _died_alone(scope: Scope, node: Node) -> list[Term]:
    return [("non", ("is", "me", "alone")) if node.has("didn't") else ("is", "me", "alone")]


@meaning("possesses")
def _possesses(scope: Scope, node: Node) -> list[Term]:
    who, *phrases = node.nodes
    if who.said not in ("you", "they", "a opponent") or (who.has("opponent") and len(phrases) > 1):
        raise who.unread('expected "you" or "an opponent".')
    side = "enemy" if who.has("opponent") else yours(scope, who, who.said)
    return [test for phrase in phrases for test in _exists(scope, phrase, [side])]


@meaning("exists")
def _there_is(scope: Scope, node: Node) -> list[Term]:
    return _exists(scope, node.nodes[0], [])


@meaning("lone")
def _lone(scope: Scope, node: Node) -> list[Term]:
    return _exists(scope, node.nodes[0], ["alone", *at_place(place(scope, node))])


@meaning("total_might")
def _total_might(scope: Scope, node: Node) -> list[Term]:
    return within(("total_might", group(scope, node.nodes[0])), *bounds(node.nodes[1]))


@meaning("paid")
def _paid(scope: Scope, node: Node) -> list[Term]:
    if scope.card.extra_cost is None:
        raise node.unread("no optional additional cost comes before it.")
    return [("paid", "extra")]


@meaning("showed_off")
def _showed_off(scope: Scope, node: Node) -> list[Term]:
    shown = next((mention for mention in scope.card.payments if mention.fate == "shown"), None)
    if shown is None or (node.nodes and {*head_types(node.nodes[0])} != shown.types):
        raise node.unread("the card doesn't show that off.")
    if node.nodes:
        scope.mention(Mention(shown.term, shown.types, zone="gone"))
    return ["showed_off"]


@meaning("near_victory")
def _near_victory(scope: Scope, node: Node) -> list[Term]:
    whose = "you" if node.has("your") else "opponents"
    if node.has("not") and whose != "you":
        raise node.unread("the card vocabulary can't test one opponent at a time.")
    test = ("at_least", ("points_of", whose), ("minus", "victory_score", node.number()))
    return [("non", test) if node.has("not") else test]


@meaning("has_score")
def _has_score(scope: Scope, node: Node) -> list[Term]:
    return within(_score(scope, node), *bounds(node.nodes[0]))


@meaning("excess")
def _excess(scope: Scope, node: Node) -> list[Term]:
    scope.that_much = "excess_damage"
    return within("excess_damage", *bounds(node.nodes[0]))


@meaning("spent")
def _spent(scope: Scope, node: Node) -> list[Term]:
    if ("trigger", scope.id, "play", "any") not in scope.card.facts or not node.nodes[0].values("ENERGY"):
        raise node.unread('this needs an amount of Energy, after "when you play ...".')
    return within("energy_spent", *bounds(node.nodes[0]))


def _history(scope: Scope, phrase: Node, counted: bool = False) -> Term:
    """A selector for the subjects of past events, wherever they are now."""
    found = describe(scope, phrase, event=True)
    if found.source or found.together or found.determiner not in (("", "each") if counted else ("a", "another")):
        raise phrase.unread("the card vocabulary can't say that about earlier in the turn.")
    if found.types == ["card"]:
        return scope.selector("group", ["unit", "gear", "spell"], found.type_filters + found.filters)
    return scope.selector("group", *found.selection())


@meaning("has_done")
def _has_done(scope: Scope, node: Node) -> list[Term]:
    event = PAST_EVENTS[node.nodes[0].said]
    to_battlefield = [word.kind for word in node.words[-5:-2]] == ["to", "a", "battlefield"]
    if to_battlefield and event != "play":
        raise Misfit(node, "only a card is played to a battlefield.")
    if node.has("you"):
        selector = _history(scope, node.nodes[1])
        if to_battlefield:
            scope.fact("such_that", selector, "at_battlefield")
        return [("at_least", ("your_deeds", event, selector), 1)]
    if event != "play" or to_battlefield or node.nodes[1].words[0].kind != "a":
        raise node.unread("the card vocabulary can't say that of an opponent.")
    selector = _history(scope, node.nodes[1])
    scope.fact("such_that", selector, "enemy")
    return [("at_least", ("so_far", event, selector), 1)]


@meaning("has_spent")
def _has_spent(scope: Scope, node: Node) -> list[Term]:
    selector = _history(scope, node.nodes[0])
    scope.fact("such_that", selector, ("spent_at_least", node.number()))
    return [("at_least", ("your_deeds", "play", selector), 1)]


@meaning("holds_this")
def _holds_this(scope: Scope, node: Node) -> list[Term]:
    if "battlefield" not in scope.own_types:
        return [("is", "me", "at_battlefield"), ("is", "here", "yours")]
    return [("is", "me", "yours")]


@meaning("accompanied")
def _accompanied(scope: Scope, node: Node) -> list[Term]:
    return [("is", "me", "at_battlefield"), *_exists(scope, node.nodes[1], ["here"])]


@meaning("damage_on")
def _damage_on(scope: Scope, node: Node) -> Term:
    return ("damage_on", refer(scope, node.nodes[0]).term)


@meaning("has_gained")
def _has_gained(scope: Scope, node: Node) -> list[Term]:
    return [("is", "you", ("this_turn", "gain_xp"))]


@meaning("has_happened")
def _has_happened(scope: Scope, node: Node) -> list[Term]:
    subject, event = node.nodes[0], PAST_EVENTS[node.nodes[1].said]
    test: Term
    if subject.rule == "phrase":
        if node.has("twice", "didn't", "haven't"):
            raise node.unread("the card vocabulary can't say that of one thing among many.")
        test = ("at_least", ("so_far", event, _history(scope, subject)), 1)
    elif node.has("twice"):
        whom = refer(scope, subject)
        selector = scope.selector("group", sorted(whom.types), [("relative", "same", whom.term)])
        test = ("at_least", ("so_far", event, selector), 2)
    else:
        test = ("is", refer(scope, subject).term, ("this_turn", event))
    return [("non", test) if node.has("didn't", "haven't") else test]


def played_from(node: Node) -> Term:
    if node.has("anywhere"):
        return ("non", ("played_from", "hand"))
    if node.has("face down") or node.values("KEYWORD") == ["hidden"]:
        return ("played_from", "facedown")
    if node.said not in ("from hand", "from your hand", "from your trash"):
        raise node.unread("a card can't be played from there.")
    return ("played_from", node.words[-1].kind)


@meaning("played_so")
def _played_so(scope: Scope, node: Node) -> list[Term]:
    source = node.find("source")
    if source is None:
        raise node.unread("the card vocabulary can't test where a card is being played to.")
    return [played_from(source)]


@meaning("is_time")
def _is_time(scope: Scope, node: Node) -> list[Term]:
    tests: list[Term] = ["your_turn"] if node.has("turn") else ["your_turn", ("in_phase", "beginning")]
    return [negate(tests)] if node.has("not") else tests


@meaning("timing")
def _timing(scope: Scope, node: Node) -> list[Term]:
    if node.has("turn"):
        return ["your_turn"] if node.has("your") else ["opponents_turn"]
    if node.has("combat"):
        return [("some", scope.selector("group", ["battlefield"], ["in_combat"]))]
    return ["showdown"] if node.has("showdown") else ["your_turn", ("in_phase", "beginning")]


@meaning("compares")
def _compares(scope: Scope, node: Node) -> list[Term]:
    first, second = (scope.read(part) for part in node.nodes)
    return [
        ("at_least", first, ("plus", second, 1)) if node.has("greater") else ("at_most", ("plus", first, 1), second)
    ]


@meaning("state_gate")
def _while(scope: Scope, node: Node) -> list[Term]:
    return [*scope.read(node.nodes[0])]


@meaning("kills_it")
def _kills_it(scope: Scope, node: Node) -> list[Term]:
    raise Misfit(node, 'this must follow an instruction that deals damage, and go on with "do this:".')
