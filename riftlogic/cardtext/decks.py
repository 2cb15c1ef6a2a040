"""Instructions about players, their cards and their zones."""

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext.actions import do, offer_each
from riftlogic.cardtext.amounts import amount_in, multiplier, scaled
from riftlogic.cardtext.costs import FATES, own_cards, resource, resources
from riftlogic.cardtext.descriptions import describe
from riftlogic.cardtext.nouns import thing, things
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import refer, said, yours
from riftlogic.cardtext.scope import Mention, Misfit, Scope, meaning

_CARD = frozenset({"card"})


@meaning("from_deck")
def _from_deck(scope: Scope, node: Node) -> None:
    count = node.find("count")
    if count and count.has("a") and not node.has("card"):
        raise Misfit(node, "the sentence stops short.")
    if scope.seen and node.has("draw") and count and count.find("number") and not count.words[0].printed.isdigit():
        raise Misfit(node, "a number in words counts the cards looked at.")
    if scope.seen and scope.seen.zone == "deck" and node.has("draw"):
        raise Misfit(
            node, 'it could mean the cards looked at or the deck. Say "one of them", or put the rest away first.'
        )
    amount = amount_in(scope, node)
    step = scope.step((node.words[0].kind, amount), scope.actor)
    if node.has("burn"):
        scope.mention(Mention(("affected", step), _CARD, plural=amount != 1, zone="trash", fate="burned", step=step))


@meaning("channel")
def _channel(scope: Scope, node: Node) -> None:
    amount = amount_in(scope, node)
    step = scope.step(("channel", amount, "exhausted" if node.has("exhausted") else "ready"), scope.actor)
    if not any(mention.sort == "object" for mention in scope.mentions):
        scope.mention(Mention(("affected", step), frozenset({"rune"}), plural=amount != 1, fate="made"))


@meaning("gain")
def _gain(scope: Scope, node: Node) -> None:
    scope.step(("gain_xp" if node.has("xp") else "gain_points", amount_in(scope, node)), scope.actor)


@meaning("add")
def _add(scope: Scope, node: Node) -> None:
    if not node.find("resources"):
        scope.step(("add", resource(node), scope.read(node.nodes[0])), scope.actor)
        return
    (energy, power), times = resources(node.nodes[0]), multiplier(scope, node)
    if energy:
        scope.step(("add", "energy", scaled(energy, times)), scope.actor)
    for domain, count in power.items():
        scope.step(("add", ("power", domain), scaled(count, times)), scope.actor)


@meaning("win", "extra_turn")
def _win(scope: Scope, node: Node) -> None:
    if node.said == "take a turn":
        raise node.unread('say when, as in "after this one".')
    scope.step(node.rule, scope.actor)


@meaning("act_on_cards")
def _act_on_cards(scope: Scope, node: Node) -> None:
    verb, cards = node.said, node.nodes[0]
    # Neither "discard 2" nor "recycle 2 from your trash" targets (355.10.a, 417.6).
    term = ("affected", scope.step(("pick", own_cards(scope, verb, cards, "group")), "you"))
    do(scope, verb, Mention(term, _CARD, plural=cards.number() > 1, zone="hand" if verb == "discard" else "trash"))


@meaning("rest")
def _rest(scope: Scope, node: Node) -> Mention:
    seen = scope.seen
    if seen is None and scope.rest and node.has("rest"):
        kinds, kept = scope.rest
        return Mention(("all", scope.selector("group", kinds, [("relative", "different", kept)])), _CARD, plural=True)
    if seen is None:
        raise Misfit(node, "no cards have been looked at or revealed.")
    scope.seen = scope.seen if any(functor(test) != "mode" for tests, _ in scope.guards for test in tests) else None
    selector = scope.selector("group", [("among", seen.term)], [("in_zone", seen.zone)])
    return Mention(("all", selector), _CARD, plural=True, zone=seen.zone)


def _cards(scope: Scope, node: Node) -> list[Mention]:
    return [scope.read(node)] if node.rule in ("some", "rest") else things(scope, node)


@meaning("act_on_rest")
def _act_on_rest(scope: Scope, node: Node) -> None:
    whom = scope.read(node.nodes[0])
    if node.has("kill") and whom.zone != "board":
        raise node.unread("only what is on the board can be killed.")
    do(scope, node.said, whom)


@meaning("draw_these")
def _draw_these(scope: Scope, node: Node) -> None:
    what = node.nodes[0]
    is_a_figure = what.rule == "some" and not what.said and what.words[0].printed.isdigit()
    if is_a_figure and "the other" not in scope.card.text and "the rest" not in scope.card.text:
        raise Misfit(node, "a number in figures counts cards from the top of the deck.")
    whom = scope.read(what) if what.rule in ("some", "rest") else refer(scope, what, "deck")
    if whom.zone != "deck":
        raise Misfit(node, "only a card in a deck can be drawn.")
    scope.act("draw_these", whom, to="hand")


def _put_in(scope: Scope, node: Node, whom: Mention, home: Node, zone: str) -> None:
    owned = "owned" in whom.filters or (whom.zone != "board" and "yours" in whom.filters) or whom.term == "me"
    owned |= (
        zone == "hand" and whom.term == "it" and "friendly" in whom.filters
    )  # it goes to its owner's anyway (056.2)
    if home.said == "your" and whom.zone != "deck" and not owned and not _is_from_your_own(scope, whom):
        raise Misfit(node, "a card goes only to its owner's zones. Say \"its owner's\".")
    if whom.types & {"spell"} and whom.zone == "board":
        raise node.unread("the card vocabulary can't move a spell on the chain like this.")
    if whom.term == "it" and whom.zone == "gone":
        raise node.unread("the card vocabulary loses track of a card that has left the board.")
    verb: Term = "return_to_hand" if zone == "hand" else ("put_in", zone)
    scope.act(verb, whom, to=zone, fate=FATES.get(str(verb), ""))


def _is_from_your_own(scope: Scope, whom: Mention) -> bool:
    """Whether it came off your deck, or out of your hand."""
    if whom.term == "banished_with_me":
        return all(
            not each.filters or "yours" in each.filters for each in scope.card.banishes if each.types == _CARD
        ) and all(each.types == _CARD for each in scope.card.banishes)
    sources = [fact for fact in scope.facts("effect") if functor(fact[2]) in ("burn", "put_top_in", "discard")]
    return whom.zone != "board" and bool(sources) and len(scope.facts("target")) == 0


@meaning("put")
def _put(scope: Scope, node: Node) -> None:
    what, home, source = node.nodes[0], node.all("home")[0], node.find("source")
    if source and what.rule == "things" and what.nodes[0].rule == "phrase":
        what = Node("phrase", (*what.nodes[0].parts, source))
    elif source:
        if said(source) != "from your trash" or what.rule != "self":
            raise Misfit(source, 'expected "from your trash".')
        scope.fact("works_in", "trash")
    for whom in [Mention("me", zone="trash")] if what.rule == "self" else _cards(scope, what):
        _put_in(scope, node, whom, home, "hand" if node.has("hand") else "trash")


@meaning("put_apart")
def _put_apart(scope: Scope, node: Node) -> None:
    zones, homes = node.values("hand", "trash"), node.all("home")
    _put_in(scope, node, scope.read(node.nodes[0]), homes[0], zones[0])
    rest = scope.read(node.nodes[2])
    if node.has("back"):
        scope.act("put_on_top", rest, to="deck")
    else:
        _put_in(scope, node, rest, homes[1], zones[1])


@meaning("put_on_top")
def _put_on_top(scope: Scope, node: Node) -> None:
    if node.has("back") and not scope.seen:
        raise Misfit(node, "no cards have been looked at or revealed.")
    if not _is_a_prediction(scope, node):
        scope.act("put_on_top", _cards(scope, node.nodes[0])[0], to="deck")


def _is_a_prediction(scope: Scope, node: Node) -> bool:
    """To look at some cards, recycle any of them and put the rest back is to Predict (437)."""
    looked, *others = scope.verbs[-3:] or [""]
    if node.nodes[0].rule != "rest" or functor(looked) != "look" or list(map(functor, others)) != ["pick", "recycle"]:
        return False
    first, (count,), (group,) = len(scope.verbs) - 2, arguments(looked), arguments(others[0])
    if scope.guards or not any(fact[1:3] == (group, 0) and fact[3] >= count for fact in scope.facts("quantity")):
        return False
    for start in [("group", group[1]), ("such_that", group), ("quantity", group)]:
        scope.retract(*start)
    for step in range(first, first + 3):
        scope.retract("effect", step)
        scope.retract("only_if", step)
    scope.verbs[first - 1 :], scope.seen, scope.mentions = [], None, [m for m in scope.mentions if m.types != _CARD]
    scope.selectors["group"] -= 1
    scope.step(("predict", count), scope.actor)
    return True


def _whose_top(scope: Scope, node: Node) -> Term:
    """Refuse "your deck" or "their hand" unless it is that of the player who acts."""
    if node.has("each") and scope.actor == "you" and not scope.for_another:
        return "opponents" if node.has("opponent") else "players"
    if node.has("their") != (scope.actor != "you" or scope.for_another):
        raise node.unread("a player does this only with their own cards.")
    return scope.actor


def _top(scope: Scope, top: Node, verb: tuple[Term, ...], zone: str, fate: str = "") -> Mention:
    whose = _whose_top(scope, top)
    if top.has("each") and verb == ("look",):
        raise top.unread("a player does this only with their own cards.")
    step = scope.step((*verb, top.number()), whose)
    several = top.number() > 1 or whose in ("opponents", "players")
    return scope.mention(Mention(("affected", step), _CARD, plural=several, zone=zone, fate=fate, step=step))


@meaning("look")
def _look(scope: Scope, node: Node) -> None:
    scope.seen = _top(scope, node.nodes[0], ("reveal_top" if node.has("reveal") else "look",), "deck")


@meaning("reveal_rune")
def _reveal_rune(scope: Scope, node: Node) -> None:
    step = scope.step("reveal_top_rune", _whose_top(scope, node))
    scope.mention(Mention(("affected", step), frozenset({"rune"}), zone="rune_deck"))


@meaning("banish_top")
def _banish_top(scope: Scope, node: Node) -> None:
    scope.card.banishes.append(_top(scope, node.nodes[0], ("put_top_in", "banishment"), "banishment", "banished"))


@meaning("trash_top")
def _trash_top(scope: Scope, node: Node) -> None:
    if node.nodes[0].has("your") != node.has("your"):
        raise node.unread("a card goes to its owner's trash.")
    _top(scope, node.nodes[0], ("put_top_in", "trash"), "trash")


@meaning("top_or_bottom")
def _top_or_bottom(scope: Scope, node: Node) -> None:
    whom = thing(scope, node.nodes[0])
    if not node.has("or"):
        scope.act(("put_in", "deck"), whom, to="deck")
        return
    if whom.plural:
        raise node.unread("the card vocabulary can offer this choice only for one card.")
    offer_each(scope, node, [("put_on_top", whom.term), (("put_in", "deck"), whom.term)])
    scope.mentions = [mention for mention in scope.mentions if mention is not whom]


@meaning("reveal_until")
def _reveal_until(scope: Scope, node: Node) -> None:
    found = describe(scope, node.nodes[-1])
    if found.determiner != "a" or found.source:
        raise node.unread('expected "until you reveal a ...".')
    found.zone = "deck"
    step = scope.step(("reveal_until", scope.selector("group", *found.selection())), scope.actor)
    scope.seen, found.among = Mention(("affected", step), _CARD, plural=True, zone="deck"), ("affected", step)
    first = found.mention(("all", scope.selector("group", *found.selection())))
    scope.mention(first)


@meaning("whole_zone")
def _whole_zone(scope: Scope, node: Node) -> None:
    verb, zones = node.words[0].kind, [part.said for part in node.nodes]
    if verb in ("reveal", "discard"):
        _whose_top(scope, node)
        if zones != ["hand"]:
            raise node.unread("that can be done only to a hand.")
    selector = scope.selector("group", [("card_in", zone) for zone in zones], [yours(scope, node, node.words[1].kind)])
    step = scope.step(verb, ("all", selector))
    if verb == "reveal":
        scope.seen = Mention(("subject", step), _CARD, plural=True, zone="hand")
