"""Conditions on what has happened: this turn, or earlier in the same ability."""

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext.amounts import history
from riftlogic.cardtext.conditions import within
from riftlogic.cardtext.descriptions import describe
from riftlogic.cardtext.filters import ON_THE_BOARD
from riftlogic.cardtext.nouns import PHRASES
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import bounds, event_of, player, refer, said, so_treated
from riftlogic.cardtext.scope import Misfit, Scope, all_of, any_of, meaning, negate

_OF_PLAYERS = ("conquer", "hold", "score", "attack", "defend", "win_combat", "gain_xp")
_WITH_AN_OBJECT = (
    *("play", "discard", "choose", "die", "stun", "buff", "ready", "recycle", "banish", "hide", "move"),
    *("empower", "burn", "exhaust", "conquer", "hold", "score"),
)
_BY_THEIR_OWNER = ("play", "discard", "hide", "burn")
_NOT = ("didn't", "haven't", "not")


def _how_often(node: Node, phrase: Node) -> tuple[int | None, int | None]:
    determiner = phrase.find("determiner")
    if determiner and (bound := determiner.find("bound")):
        return bounds(bound)
    if determiner and determiner.said not in ("a", "another", "any", "no"):
        raise phrase.unread('say "a", "no", "2 or more" or "exactly 2".')
    return (None, 0) if determiner and determiner.has("no") else (2 if node.has("twice") else 1, None)


def _by_means(node: Node) -> list[Term]:
    """ "With spells or unit abilities"."""
    means = node.find("means")
    if means and means.has("ability") and not means.nodes:
        raise means.unread("the card vocabulary can tell only what type of card did it.")
    types = ["spell", *(part.said for part in means.nodes)] if means else []
    return [any_of([("done_with", ("type", each)) for each in types])] if types else []


@meaning("has_done")
def _has_done(scope: Scope, node: Node) -> list[Term]:
    who, verb = node.nodes[:2]
    event, listed = event_of(verb), node.find("things")
    if verb.rule != "done" and not node.has(*_NOT):
        raise Misfit(node, "this is still to happen.")
    if who.has("each", "and", "ally", "any") or who.said == "a player":
        raise who.unread('expected "you" or "an opponent".')
    whom = "opponents" if who.said in ("a opponent", "your opponent") else player(scope, who)
    if listed is None:
        if event not in _OF_PLAYERS or node.find("arrival", "means") or node.has("twice"):
            raise Misfit(node, "that needs an object.")
        tests: list[Term] = [("is", whom, ("this_turn", event))]
    else:
        if event not in _WITH_AN_OBJECT or any(each.rule not in ("phrase", "counted") for each in listed.nodes):
            raise Misfit(node, "the card vocabulary can't say that about earlier in the turn.")
        tests = [test for phrase in listed.nodes for test in _did_to(scope, node, whom, event, phrase)]
    if node.has(*_NOT) and who.said == "a opponent":
        raise who.unread("the card vocabulary can't test one opponent at a time.")
    return [negate(tests)] if node.has(*_NOT) else tests


def _did_to(scope: Scope, node: Node, whom: Term, event: str, phrase: Node) -> list[Term]:
    selector, often = history(scope, phrase, event), _how_often(node, phrase)
    filters = _by_means(node) + [ON_THE_BOARD] * (event == "choose" and "card" not in said(phrase))
    if arrival := node.find("arrival"):
        if event not in ("play", "move") or said(arrival) not in ("to a battlefield", "to here"):
            raise Misfit(arrival, "only a card is played to a battlefield.")
        filters.append("here" if said(arrival) == "to here" else "at_battlefield")
    if whom != "you":
        if event not in _BY_THEIR_OWNER or (whom == "opponents" and often != (1, None)):
            raise node.unread("the card vocabulary can't say that of an opponent.")
        filters.append("enemy" if whom == "opponents" else ("relative", "controlled_by", whom))
    for filter_ in filters:
        scope.fact("such_that", selector, filter_)
    return within(("your_deeds" if whom == "you" else "so_far", event, selector), *often)


@meaning("has_happened")
def _has_happened(scope: Scope, node: Node) -> list[Term]:
    subject, verb = node.nodes[:2]
    event, timing = event_of(verb), node.find("timing")
    if subject.rule in ("some", "either_thing") or (timing and not timing.has("phase")):
        raise Misfit(node, "the card vocabulary can't say that about earlier in the turn.")
    if verb.find("self") and not (event == "attach" and scope.worn and refer(scope, subject).term == "this_gear"):
        raise verb.unread("the card vocabulary can't say that about earlier in the turn.")
    if verb.find("happening") and not node.has(*_NOT):
        raise Misfit(node, "this is still to happen.")
    tests: list[Term]
    if subject.rule in PHRASES:
        if node.has("twice", *_NOT):
            raise node.unread("the card vocabulary can't say that of one thing among many.")
        selector = history(scope, subject, event)
        if timing:
            scope.fact("such_that", selector, ("during", timing.words[2].kind))
        return [*["your_turn"] * bool(timing), *within(("so_far", event, selector), *_how_often(node, subject))]
    whom = refer(scope, subject)
    if whom.plural or timing:
        raise Misfit(node, "the card vocabulary can't say that about earlier in the turn.")
    if node.has("twice"):
        selector = scope.selector("group", sorted(whom.types), [("relative", "same", whom.term)])
        tests = [("at_least", ("so_far", event, selector), 2)]
    else:
        tests = [("is", whom.term, ("this_turn", event))]
    return [negate(tests)] if node.has(*_NOT) else tests


@meaning("has_spent")
def _has_spent(scope: Scope, node: Node) -> list[Term]:
    selector = history(scope, node.nodes[0], "play")
    scope.fact("such_that", selector, ("spent_at_least", node.number()))
    return within(("your_deeds", "play", selector), *_how_often(node, node.nodes[0]))


@meaning("has_spent_power")
def _has_spent_power(scope: Scope, node: Node) -> list[Term]:
    if any(word.value != "any" for word in node.nodes[0].words):
        raise node.unread("the card vocabulary counts only the Power spent, written with [A].")
    return [("at_least", ("tally", "power_spent", "you"), len(node.nodes[0].words))]


@meaning("excess")
def _excess(scope: Scope, node: Node) -> list[Term]:
    scope.that_much = "excess_damage"
    return within("excess_damage", *bounds(node.nodes[0]))


@meaning("spent")
def _spent(scope: Scope, node: Node) -> list[Term]:
    if ("trigger", "play", "any") not in scope.facts("trigger") or not node.nodes[0].values("ENERGY"):
        raise node.unread('this needs an amount of Energy, after "when you play ...".')
    return within("energy_spent", *bounds(node.nodes[0]))


def among_treated(scope: Scope, node: Node, how: str, phrase: Node) -> list[Term]:
    """The test for "if you discarded a spell this way". A card is looked at before it goes somewhere hidden."""
    treated, found = so_treated(scope, node, how, by_another=node.has("they")), describe(scope, phrase)
    if found.determiner not in ("a", "no") or found.source or found.together:
        raise phrase.unread('expected "a" or "no".')
    filters = (
        [] if found.types == ["card"] or phrase.all("heads")[0].values("NAME") else found.type_filters
    ) + found.filters
    test: Term = ("is", treated, all_of(filters)) if filters else ("at_least", ("size", treated), 1)
    if filters and how == "revealed":
        step = arguments(treated)[0]
        later = list(scope.deeds(range(step + 1, scope.next_step)))
        if later:
            scope.fact("check_before", later[0], test)
            test = ("was", later[0], test)
    return [("non", test) if found.determiner == "no" else test]


@meaning("did_this_way")
def _did_this_way(scope: Scope, node: Node) -> list[Term]:
    verb, phrase = node.nodes
    if not node.has("this way") and (
        not scope.verbs or said(verb) not in ("revealed", "discarded", "burned", "recycled")
    ):
        raise Misfit(node, 'say "this turn" or "this way".')
    if node.has("they") and not any(each.sort == "player" for each in scope.mentions):
        raise Misfit(node, "no player has been spoken of.")
    return among_treated(scope, node, said(verb), phrase)


@meaning("done_this_way")
def _done_this_way(scope: Scope, node: Node) -> list[Term]:
    subject, how = node.nodes[0], said(node.nodes[1]) if node.has("was", "is") else "died"
    if subject.rule == "phrase":
        return among_treated(scope, node, how, subject)
    treated = so_treated(scope, node, how)
    if functor(treated) != "affected" or subject.rule in ("some", "either_thing") or refer(scope, subject).plural:
        raise node.unread("the card vocabulary tests one thing at a time.")
    return [("did", arguments(treated)[0])]


@meaning("kills_it")
def _kills_it(scope: Scope, node: Node) -> list[Term]:
    raise Misfit(node, "this must open a sentence, after an instruction that deals damage or kills.")
