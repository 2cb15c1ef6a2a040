"""Amounts: what a thing measures, how many there are, and "for each"."""

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext.descriptions import describe, words_of
from riftlogic.cardtext.filters import adjective, tags
from riftlogic.cardtext.nouns import PHRASES, group, thing
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import event_of, owner, refer, said, so_treated
from riftlogic.cardtext.scope import Misfit, Scope, any_of, meaning

_TRAITS = {"might": "might_of", "energy cost": "energy_cost_of", "power cost": "power_cost_of"}
_DONE = {"conquered": "conquer", "played": "play", "discarded": "discard"}
_COUNTED_EVENTS = ("damage", "draw", "gain_xp")
_WITH_A_COUNT = ("kill", "discard", "recycle", "banish", "exhaust", "return_to_hand", "spend_buff")


def trait(name: Node, whose: Term) -> Term:
    return (_TRAITS[name.said], whose) if name.said in _TRAITS else ("keyword_of", whose, name.words[0].value)


@meaning("trait")
def _trait(scope: Scope, node: Node) -> Term:
    whose, name = node.nodes
    if whose.find("phrase"):
        return trait(name, thing(scope, whose.nodes[0], "board").term)
    return trait(name, owner(scope, whose).past)


@meaning("trait_of")
def _trait_of(scope: Scope, node: Node) -> Term:
    name, what = node.nodes
    if said(what) == "the unit you choose" and (scope.facts("changes_cost_of") or scope.facts("equip")):
        return trait(name, ("target", 1))
    if what.rule in (*PHRASES, "some") and not scope.instructs:
        raise Misfit(what, "only an instruction can choose.")
    found = thing(scope, what)
    if found.plural:
        raise Misfit(what, "this needs one thing.")
    return trait(name, found.past)


@meaning("score")
def _score(scope: Scope, node: Node) -> Term:
    if node.has("their") and not scope.for_another:
        return score(node, scope.latest(node, lambda mention: mention.sort == "player").term)
    if not node.has("their") and scope.for_another:
        raise node.unread("the card vocabulary can't speak of you within another player's instruction.")
    return score(node, "you")


def score(node: Node, whose: Term) -> Term:
    return ("tally", "xp", whose) if node.has("xp") else ("points_of", whose)


@meaning("damage_on")
def _damage_on(scope: Scope, node: Node) -> Term:
    return ("tally", "damage", refer(scope, node.nodes[0]).term)


@meaning("points_held")
def _points_held(scope: Scope, node: Node) -> Term:
    return ("tally", "points_held", "you")


@meaning("its_cost")
def _its_cost(scope: Scope, node: Node) -> Term:
    whom = (owner if node.has("in") else refer)(scope, node.nodes[0])
    return ("energy_cost_of" if node.has("energy") else "power_cost_of", whom.past)


@meaning("its_might")
def _its_might(scope: Scope, node: Node) -> Term:
    if (whom := refer(scope, node.nodes[0])).plural:
        raise Misfit(node, "this needs one thing.")
    return ("might_of", whom.past)


@meaning("times")
def _times(scope: Scope, node: Node) -> Term:
    whom, how = refer(scope, node.nodes[0]), node.nodes[1]
    if how.rule == "befallen":
        return ("so_far", event_of(how), scope.selector("group", sorted(whom.types), [("relative", "same", whom.term)]))
    if adjective(scope, how) not in (("status", "buffed"), ("status", "empowered")):
        raise how.unread("only buffs and Empowered can stack.")
    return ("tally", how.said, whom.term)


@meaning("tags_among")
def _tags_among(scope: Scope, node: Node) -> Term:
    return tags_among(scope, node.nodes[0], node.nodes[1])


def tags_among(scope: Scope, phrase: Node, listed: Node | None) -> Term:
    scope.card.tags = tags(scope, listed) if listed else scope.card.tags
    if not scope.card.tags or any(functor(each) != "tag" for each in scope.card.tags):
        raise (listed or phrase).unread("this needs a list of tags.")
    selector = group(scope, phrase)
    scope.fact("such_that", selector, any_of(scope.card.tags))
    return ("tags_among", selector)


@meaning("spent_buffs", "so_treated")
def _so_treated(scope: Scope, node: Node) -> Term:
    return ("size", so_treated(scope, node, said(node.nodes[0]) if node.nodes else "spent"))


@meaning("who_did")
def _who_did(scope: Scope, node: Node) -> Term:
    last = scope.verbs[-1] if scope.verbs else ""
    asks = functor(last) == "each" and ("effect", arguments(last)[0], 1, "may", "you") in scope.card.facts
    if not asks or node.has("didn't"):
        raise node.unread('the card vocabulary can count only the players who took up a "may".')
    took_it_up = ("relative", "same", ("affected", len(scope.verbs)))
    return ("count", scope.selector("group", ["player"], [took_it_up, *["enemy"] * node.has("opponent")]))


@meaning("number_of")
def _number_of(scope: Scope, node: Node) -> Term:
    inner = node.nodes[0]
    return how_many(scope, inner) if inner.rule == "phrase" else scope.read(inner)


@meaning("might_among")
def _might_among(scope: Scope, node: Node) -> Term:
    return ("might_among", node.words[1].kind, group(scope, node.nodes[0]))


@meaning("sum")
def _sum(scope: Scope, node: Node) -> Term:
    return ("minus" if node.has("minus") else "plus", scope.read(node.but("number")[0]), node.number())


@meaning("twice")
def _twice(scope: Scope, node: Node) -> Term:
    return ("times", 2, scope.read(node.nodes[0]))


@meaning("count")
def _count(scope: Scope, node: Node) -> Term:
    return scope.read(node.nodes[0]) if node.find("so_many") else node.number()


@meaning("so_many")
def _so_many(scope: Scope, node: Node) -> Term:
    amount = scope.that_much
    counted = [
        step for step in scope.deeds(range(1, scope.next_step)) if functor(scope.verbs[step - 1]) in _WITH_A_COUNT
    ]
    if amount is None and len(counted) == 1:
        amount = ("size", ("affected", counted[0]))
    if amount is None and not counted and scope.waits_for(*_COUNTED_EVENTS) and len(scope.facts("trigger")) == 1:
        amount = "event_amount"
    if amount is None:
        raise node.unread("it isn't clear how much.")
    amount = ("times", 2, amount) if node.has("twice") else amount
    return ("plus", amount, node.number()) if node.has("plus") else amount


def history(scope: Scope, phrase: Node, event: str, *, drop: Node | None = None) -> Term:
    """A selector for the subjects of past events, wherever they are now. How many of them is not its concern."""
    found = describe(scope, Node("phrase", tuple(part for part in phrase.parts if part is not drop)), event=True)
    if found.together or found.among or found.played or "targets" in words_of(found.filters):
        raise phrase.unread("the card vocabulary can't say that about earlier in the turn.")
    found.filters += [played_from(found.source)] if found.source else []
    found.source = None
    if found.types == ["card"]:  # a card that is drawn from filler has no type
        kinds: list[Term] = ["unit", "gear", "spell"] if event == "play" else [("card_in", "hand")]
        return scope.selector("group", kinds, found.type_filters + found.filters)
    return scope.selector("group", *found.selection())


def played_from(node: Node) -> Term:
    if node.has("anywhere"):
        return ("non", ("played_from", "hand"))
    if node.has("face down") or node.values("KEYWORD") == ["hidden"]:
        return ("played_from", "facedown")
    if said(node) not in ("from hand", "from your hand", "from your trash", "from their hand", "from their trash"):
        raise node.unread("a card can't be played from there.")
    return ("played_from", node.words[-1].kind)


def how_many(scope: Scope, phrase: Node) -> Term:
    """What has been played, or has died, is counted wherever it is now."""
    for part in phrase.nodes:
        if part.rule == "holder" and part.has("this turn"):
            event = next(verb for word, verb in _DONE.items() if part.has(word))
            selector = history(scope, phrase, event, drop=part)
            if part.has("you"):
                return ("your_deeds", event, selector)
            if event == "conquer":
                raise part.unread("the card vocabulary can't say that of an opponent.")
            scope.fact("such_that", selector, "enemy")
            return ("so_far", event, selector)
        if part.rule == "such" and said(part) in ("that died this turn", "that have died this turn"):
            return ("so_far", "die", history(scope, phrase, "die", drop=part))
        if part.rule == "thus":
            found = describe(scope, phrase)
            if not found.filters and found.among and _is_all_of_it(scope, found.among, found.types):
                return ("size", found.among)
            if found.among and (functor(found.among) == "paid" or "died" in said(part) or "killed" in said(part)):
                raise phrase.unread(
                    'the card vocabulary can count only all of them, as in "for each one killed this way".'
                )
    return ("count", group(scope, phrase))


def _is_all_of_it(scope: Scope, among: Term, types: list[str]) -> bool:
    """Whether everything that an instruction or a cost dealt with is of these types."""
    known = [each for each in scope.mentions + scope.card.payments if among in (each.term, ("affected", each.step))]
    return types == ["card"] or any(each.types <= {*types} for each in known)


def multiplier(scope: Scope, node: Node) -> Term | None:
    """The count in a rule's "for each ...", if it has one."""
    per = node if node.rule == "per" else node.find("per")
    if per is None:
        times, scope.times = scope.times, None
        return times
    inner = per.nodes[0]
    if inner.rule != "phrase":
        return scope.read(inner)  # type: ignore[no-any-return]
    if inner.words[0].kind != "each":
        raise Misfit(per, 'expected "for each".')
    return how_many(scope, inner)


def scaled(number: Term, times: Term | None) -> Term:
    return number if times is None else times if number == 1 else ("times", number, times)


def amount_in(scope: Scope, node: Node) -> Term:
    """The amount of "draw 2", "draw that many", "draw 1 for each ..." or "draw cards equal to ..."."""
    if node.has("equal to"):
        return scope.read(node.nodes[-1])  # type: ignore[no-any-return]
    count = node.find("count")
    number, times = scope.read(count) if count else 1, multiplier(scope, node)
    if times and not isinstance(number, int):
        raise node.unread("the card vocabulary can't multiply one count by another.")
    return scaled(number, times)
