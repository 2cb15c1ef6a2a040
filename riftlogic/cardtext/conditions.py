"""Conditions on how things stand. A condition means a list of tests, all of which must hold."""

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext.amounts import played_from, score, tags_among
from riftlogic.cardtext.descriptions import Description, as_filter, describe, state
from riftlogic.cardtext.filters import ON_THE_BOARD, cost_limit, quality
from riftlogic.cardtext.nouns import described, group, pair
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import at_place, bounds, place, player, refer, said, yours
from riftlogic.cardtext.scope import Mention, Misfit, Scope, any_of, meaning, negate
from riftlogic.cardtext.tense import in_its_tense


def within(amount: Term, low: int | None, high: int | None) -> list[Term]:
    if low is not None and low == high:
        return [("equals", amount, low)]
    return [("at_least", amount, low)] if low is not None else [("at_most", amount, high)]


def exists(scope: Scope, phrase: Node, extra: list[Term]) -> list[Term]:
    found = described(scope, phrase)
    kinds, filters = found.selection()
    if found.together or found.determiner not in ("", "a", "another", "any", "no", "bound"):
        raise Misfit(phrase, 'say "2 or more", "2 or fewer" or "exactly 2".')
    selector = scope.selector("group", kinds, [*dict.fromkeys(filters + extra)])
    if found.determiner == "no":
        return [("non", ("some", selector))]
    _mention_all(scope, found, selector)
    if found.determiner != "bound":
        return [("some", selector)]
    if "enemy" in extra:
        return within(("count_for", selector, "opponents"), *bounds(phrase.nodes[0].nodes[0]))
    return within(("count", selector), *bounds(phrase.nodes[0].nodes[0]))


def _mention_all(scope: Scope, found: Description, selector: Term) -> None:
    """After "if you have exactly two units there", "they" are those."""
    if scope.instructs and found.determiner == "bound" and found.low > 1 and found.zone == "board":
        scope.clause += 1
        scope.mention(found.mention(("all", selector)))


@meaning("joined")
def _joined(scope: Scope, node: Node) -> list[Term]:
    first, second = (scope.read(part) for part in node.nodes)
    if node.has("and"):
        return [*first, *second]
    return [any_of([one, other]) for one in first for other in second]


def _said_of(scope: Scope, node: Node) -> list[Term]:
    readers = {"state": state, "quality": quality, "cost_limit": cost_limit}
    sides = [readers[part.rule](scope, part) for part in node.nodes[1:]]
    if not all(sides) and not said(node).endswith("on the board"):
        raise Misfit(node, "that is always so.")
    if len(sides) > 1:
        return [any_of([one, other]) for one in sides[0] for other in sides[1]]
    return sides[0] or [ON_THE_BOARD]


@meaning("is_so", "has_quality")
def _is_so(scope: Scope, node: Node) -> list[Term]:
    subject = node.nodes[0]
    if subject.rule == "either_one":
        both, filters = pair(scope, subject), _said_of(scope, node)
        if len(filters) > 1 or node.has("not", "don't", "was", "had"):
            raise node.unread("the card vocabulary can't say that of either of two.")
        return [any_of([("is", each, filters[0]) for each in both])]
    if node.has("was", "had") and subject.rule == "it":  # a token that has just been made has no past
        whom = scope.latest(subject, lambda each: each.sort == "object" and not each.plural and each.fate != "made")
    else:
        whom = refer(scope, subject)
    if whom.plural:
        raise subject.unread("the card vocabulary tests one thing at a time.")
    filters = _said_of(scope, node)
    if whom.term == "me" and "at_battlefield" in filters:
        scope.mention(Mention("here", sort="place"))
    if whom.term == "me" and subject.has("this"):
        scope.mention(whom)
    tests = [in_its_tense(scope, node, whom, filter_) for filter_ in filters]
    return [negate(tests)] if node.has("not", "don't") else tests


@meaning("wears")
def _wears(scope: Scope, node: Node) -> list[Term]:
    whom = refer(scope, node.nodes[0])
    if whom.plural or whom.zone != "board" or node.values("NAME") != ["Equipment"] or scope.waits_for("die", "leave"):
        raise node.unread("the card vocabulary can count only the Equipment of one unit on the board.")
    worn = scope.selector("group", ["gear"], [("tag", "equipment"), ("relative", "attached_to", whom.term)])
    return within(("count", worn), *bounds(node.nodes[1]))


@meaning("is_only")
def _is_only(scope: Scope, node: Node) -> list[Term]:
    whom, found = refer(scope, node.nodes[0]), describe(scope, node.nodes[1])
    if found.determiner or whom.plural:
        raise Misfit(node, "this needs one thing.")
    kinds, filters = found.selection()
    others = scope.selector("group", kinds, [*filters, ("relative", "different", whom.term)])
    return [("is", whom.term, as_filter(found)), ("non", ("some", others))]


@meaning("fights_with")
def _fights_with(scope: Scope, node: Node) -> list[Term]:
    role = ("status", node.nodes[1].said)
    return [("is", "me", role), *exists(scope, node.nodes[2], [role])]


@meaning("empowered_times")
def _empowered_times(scope: Scope, node: Node) -> list[Term]:
    return [("at_least", ("tally", "empowered", refer(scope, node.nodes[0]).term), node.number())]


@meaning("died_so")
def _died_so(scope: Scope, node: Node) -> list[Term]:
    if not scope.waits_for("die"):
        raise Misfit(node, "this goes with a trigger on dying.")
    test = ("is", "me", "alone" if node.has("alone") else "in_combat")
    return [("non", test) if node.has("didn't") else test]


def side(scope: Scope, who: Node) -> Term:
    """The filter for what is a player's."""
    if who.said in ("a opponent", "your opponent") and not scope.for_another:
        return "enemy"
    if who.said in ("you", "they", "that player"):
        return yours(scope, who, who.words[0].kind)
    if who.has("each", "a", "any", "and", "ally"):
        raise who.unread('expected "you" or "an opponent".')
    return ("relative", "controlled_by", _one_player(scope, who))


def _one_player(scope: Scope, who: Node) -> Term:
    """Of "an opponent", a test is true if it is true of any."""
    if who.said == "a opponent":
        return "opponents"
    whom = player(scope, who)
    if functor(whom) in ("all", "players", "opponents"):
        raise who.unread("the card vocabulary tests one player at a time.")
    return whom


@meaning("possesses")
def _possesses(scope: Scope, node: Node) -> list[Term]:
    who, listed = node.nodes
    phrases = listed.nodes if listed.rule == "things" else [listed]
    if any(each.rule not in ("phrase", "counted", "either_thing") for each in phrases):
        raise Misfit(node, "this needs a description.")
    whose = side(scope, who)
    if functor(whose) == "relative" and "players_who" in str(whose):
        raise who.unread("the card vocabulary can't count for that player.")
    if whose == "enemy" and (len(phrases) > 1 or node.has("don't")):
        raise who.unread("the card vocabulary can't test one opponent at a time.")
    tests = [test for phrase in phrases for test in exists(scope, phrase, [whose])]
    return [negate(tests)] if node.has("don't") else tests


@meaning("has_more")
def _has_more(scope: Scope, node: Node) -> list[Term]:
    first, second = (_one_player(scope, who) for who in node.all("player"))
    if phrase := node.find("phrase"):
        found = describe(scope, phrase)
        if found.determiner:
            raise Misfit(phrase, "a number doesn't fit here.")
        kinds, filters = found.selection()
        selector = scope.selector("group", kinds, [each for each in filters if each != "yours"])
        one, other = (("count_for", selector, whom) for whom in (first, second))
    else:
        one, other = score(node, first), score(node, second)  # type: ignore[assignment]
    return [("at_least", one, ("plus", other, 1)) if node.has("more") else ("at_most", ("plus", one, 1), other)]


@meaning("exists")
def _there_is(scope: Scope, node: Node) -> list[Term]:
    phrase = node.nodes[0]
    if (determiner := phrase.find("determiner")) and determiner.find("number") and not determiner.said:
        raise phrase.unread('say "2 or more", "2 or fewer" or "exactly 2".')
    return exists(scope, phrase, [])


@meaning("some_banished")
def _some_banished(scope: Scope, node: Node) -> list[Term]:
    phrase, me = node.nodes
    source = Node("source", (*(part for part in node.parts if not isinstance(part, Node)), me))
    return exists(scope, Node("phrase", (*phrase.parts, source)), [])


@meaning("some_is")
def _some_is(scope: Scope, node: Node) -> list[Term]:
    phrase, how = node.nodes
    if not phrase.find("determiner"):
        raise Misfit(phrase, 'say how many, as in "a unit".')
    filters = state(scope, how) if how.rule == "state" else quality(scope, how)
    return exists(scope, phrase, filters + (at_place(place(scope, node)) if node.has("here", "there") else []))


@meaning("total_might")
def _total_might(scope: Scope, node: Node) -> list[Term]:
    return within(("might_among", "total", group(scope, node.nodes[0])), *bounds(node.nodes[1]))


@meaning("has_tags")
def _has_tags(scope: Scope, node: Node) -> list[Term]:
    count = tags_among(scope, node.nodes[0], node.find("tags"))
    if node.number(len(scope.card.tags)) != len(scope.card.tags):
        raise node.unread("what stands before it has another number of tags.")
    return [("equals", count, len(scope.card.tags))]


@meaning("paid")
def _paid(scope: Scope, node: Node) -> list[Term]:
    if scope.card.extra_cost is None:
        raise node.unread("no optional additional cost comes before it.")
    return [("paid", "extra")]


@meaning("chooses")
def _chooses(scope: Scope, node: Node) -> list[Term]:
    """Of a change of cost: what the first target is."""
    found = describe(scope, node.nodes[0])
    if scope.instructs or found.determiner != "a" or not found.filters:
        raise Misfit(node, "this goes with a change of cost.")
    return [("is", ("target", 1), each) for each in found.filters]


@meaning("showed_off")
def _showed_off(scope: Scope, node: Node) -> list[Term]:
    shown = next((mention for mention in scope.card.payments if mention.fate == "shown"), None)
    found = describe(scope, node.nodes[0]) if node.nodes else None
    if shown is None or (found and found.determiner != "a"):
        raise node.unread("the card doesn't show that off.")
    if found is None:
        return ["showed_off"]
    scope.mention(Mention(shown.term, frozenset(found.types), zone="gone", filters=shown.filters))
    further = [each for each in found.filters if each not in shown.filters]
    further += found.type_filters if {*found.types} != shown.types and found.types != ["card"] else []
    return ["showed_off", *(("is", shown.term, each) for each in further)]


@meaning("near_victory")
def _near_victory(scope: Scope, node: Node) -> list[Term]:
    whose = "you" if node.has("your") else "opponents"
    if node.has("not") and whose != "you":
        raise node.unread("the card vocabulary can't test one opponent at a time.")
    test = ("at_least", ("points_of", whose), ("minus", "victory_score", node.number()))
    return [("non", test) if node.has("not") else test]


@meaning("has_score")
def _has_score(scope: Scope, node: Node) -> list[Term]:
    return within(score(node, _one_player(scope, node.nodes[0])), *bounds(node.nodes[1]))


@meaning("is_empty")
def _is_empty(scope: Scope, node: Node) -> list[Term]:
    whose = yours(scope, node, node.words[0].kind)
    if not node.nodes and whose != "yours":
        raise node.unread("the card vocabulary can't say that of another player.")
    if not node.nodes:
        return [("at_most", ("tally", "rune_deck", "you"), 0)]
    return [("non", ("some", scope.selector("group", [("card_in", node.nodes[0].said)], [whose])))]


@meaning("holds_this")
def _holds_this(scope: Scope, node: Node) -> list[Term]:
    who = node.nodes[0]
    whose = "friendly" if who.has("ally") else side(scope, who)
    if "battlefield" not in scope.own_types:
        return [("is", "me", "at_battlefield"), ("is", "here", whose)]
    if whose != "yours":
        raise who.unread('on a battlefield, "you" is whoever controls it.')
    return [("is", "me", "yours")]


@meaning("accompanied")
def _accompanied(scope: Scope, node: Node) -> list[Term]:
    return [("is", "me", "at_battlefield"), *exists(scope, node.nodes[1], ["here"])]


@meaning("played_so")
def _played_so(scope: Scope, node: Node) -> list[Term]:
    source = node.find("source")
    if source is None and not scope.waits_for("play"):
        raise node.unread("the card vocabulary can't test where a card is being played to.")
    return [played_from(source)] if source else [("is", "there", "at_battlefield")]


@meaning("is_time")
def _is_time(scope: Scope, node: Node) -> list[Term]:
    tests: list[Term] = ["opponents_turn" if node.has("opponent") else "your_turn"]
    tests += [("in_phase", name) for name in ("beginning", "main") if node.has(name)]
    return [negate(tests)] if node.has("not") else tests


@meaning("timing")
def _timing(scope: Scope, node: Node) -> list[Term]:
    if node.has("their"):
        raise Misfit(node, "it isn't clear whose turn is meant.")
    if node.has("turn"):
        return ["your_turn"] if node.has("your") else ["opponents_turn"]
    if node.has("here"):
        return [("is", "here", "in_combat" if node.has("combat") else "in_showdown")]
    if node.has("combat"):
        if scope.replacing and "battlefield" in scope.own_types:
            return [("is", "here", "in_combat")]
        return [("some", scope.selector("group", ["battlefield"], ["in_combat"]))]
    return ["showdown"] if node.has("showdown") else ["your_turn", ("in_phase", node.words[2].kind)]


@meaning("compares")
def _compares(scope: Scope, node: Node) -> list[Term]:
    first = scope.read(node.nodes[0])
    if bound := node.find("bound"):
        return within(first, *bounds(bound))
    second = scope.read(node.nodes[1])
    return [
        ("at_least", first, ("plus", second, 1)) if node.has("greater") else ("at_most", ("plus", first, 1), second)
    ]


@meaning("state_gate")
def _while(scope: Scope, node: Node) -> list[Term]:
    return [*scope.read(node.nodes[0])]
