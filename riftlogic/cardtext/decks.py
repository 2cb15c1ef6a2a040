"""Instructions about players, their cards and their zones."""

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext.actions import do, spots
from riftlogic.cardtext.changes import keyword
from riftlogic.cardtext.conditions import multiplier, scaled
from riftlogic.cardtext.costs import bill, own_cards, resource, resources
from riftlogic.cardtext.filters import tag
from riftlogic.cardtext.nouns import choose, describe, thing, things
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import place, refer, yours
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Misfit, Scope, meaning

_CARD = frozenset({"card"})


def _amount(scope: Scope, node: Node) -> Term:
    return scaled(node.number(), multiplier(scope, node))


@meaning("from_deck")
def _from_deck(scope: Scope, node: Node) -> None:
    if scope.seen and node.has("draw") and not node.words[1].printed.isdigit():
        raise Misfit(node, "a number in words counts the cards looked at.")
    if scope.seen and scope.seen.zone == "deck" and node.has("draw"):
        raise node.unread(
            'it could mean the cards looked at or the deck. Say "one of them", or put the rest away first.'
        )
    step = scope.step((node.words[0].kind, _amount(scope, node)), scope.actor)
    if node.has("burn") and not node.find("per"):
        scope.mention(Mention(("affected", step), _CARD, plural=node.number() > 1, zone="trash", fate="burned"))


@meaning("channel")
def _channel(scope: Scope, node: Node) -> None:
    scope.step(("channel", _amount(scope, node), "exhausted" if node.has("exhausted") else "ready"), scope.actor)


@meaning("gain")
def _gain(scope: Scope, node: Node) -> None:
    scope.step(("gain_xp" if node.has("xp") else "gain_points", _amount(scope, node)), scope.actor)


@meaning("add")
def _add(scope: Scope, node: Node) -> None:
    if not node.nodes:
        if scope.that_much is None:
            raise node.unread("it isn't clear how much.")
        scope.step(("add", resource(node), scope.that_much), scope.actor)
        return
    energy, power = resources(node.nodes[0])
    if energy:
        scope.step(("add", "energy", energy), scope.actor)
    for domain, count in power.items():
        scope.step(("add", ("power", domain), count), scope.actor)


@meaning("win", "extra_turn")
def _win(scope: Scope, node: Node) -> None:
    scope.step(node.rule, scope.actor)


@meaning("act_on_cards")
def _act_on_cards(scope: Scope, node: Node) -> None:
    verb, cards = node.said, node.nodes[0]
    if verb == "recycle" and not cards.has("trash"):
        do(scope, verb, _some(scope, cards))
        return
    # Neither "discard 2" nor "recycle 2 from your trash" targets (355.10.a, 417.6).
    term = ("affected", scope.step(("pick", own_cards(scope, verb, cards, "group")), "you"))
    do(scope, verb, Mention(term, _CARD, plural=cards.number() > 1, zone="hand" if verb == "discard" else "trash"))


def _seen(scope: Scope, node: Node) -> Mention:
    if scope.seen is None:
        raise node.unread("no cards have been looked at or revealed.")
    return scope.seen


@meaning("some")
def _some(scope: Scope, node: Node) -> Mention:
    """Some of the cards looked at, or of the several things just spoken of."""
    high = ANY_NUMBER if node.has("any number") else 2 if node.has("both") else node.number()
    low = 0 if node.has("up to", "any number") else 1 if node.has("both") else high
    whole = scope.seen or scope.latest(node, lambda mention: mention.plural and mention.sort == "object")
    if whole.zone == "board":
        raise node.unread("the card vocabulary can't target some of them.")
    selector = scope.selector("group", [("among", whole.term)], [("in_zone", whole.zone)], low, high)
    return scope.mention(Mention(scope.pick(selector), _CARD, plural=high > 1, zone=whole.zone))


@meaning("rest")
def _rest(scope: Scope, node: Node) -> Mention:
    seen = _seen(scope, node)
    scope.seen = scope.seen if any(functor(test) != "mode" for tests, _ in scope.guards for test in tests) else None
    selector = scope.selector("group", [("among", seen.term)], [("in_zone", seen.zone)])
    return Mention(("all", selector), _CARD, plural=True, zone=seen.zone)


def _cards(scope: Scope, node: Node) -> list[Mention]:
    return [scope.read(node)] if node.rule in ("some", "rest") else things(scope, node)


@meaning("act_on_seen")
def _act_on_seen(scope: Scope, node: Node) -> None:
    do(scope, node.said, scope.read(node.nodes[0]))


@meaning("draw_these")
def _draw_these(scope: Scope, node: Node) -> None:
    what = node.nodes[0]
    if what.rule == "some" and not what.said and (what.words[0].printed.isdigit() or not scope.seen):
        raise Misfit(node, "a number in figures counts cards from the top of the deck.")
    whom = scope.read(what) if what.rule in ("some", "rest") else refer(scope, what, "deck")
    if whom.zone != "deck":
        raise node.unread("only a card in a deck can be drawn.")
    scope.act("draw_these", whom, to="hand")


@meaning("put")
def _put(scope: Scope, node: Node) -> None:
    zone = "hand" if node.has("hand") else "trash"
    if source := node.find("source"):
        if source.said != "from your trash":
            raise source.unread('expected "from your trash".')
        scope.fact("works_in", "trash")
        objects = [Mention("me", zone="trash")]
    else:
        objects = _cards(scope, node.nodes[0])
    for whom in objects:
        owned = "owned" in whom.filters or (whom.zone != "board" and "yours" in whom.filters)
        if whom.term == "it" and whom.zone != "board":
            raise node.unread("the card vocabulary loses track of a card that has left the board.")
        if node.nodes[-1].said == "your" and whom.zone != "deck" and whom.term != "me" and not owned:
            raise node.unread("a card goes only to its owner's zones. Say \"its owner's\".")
        if whom.types & {"spell"} and whom.zone == "board":
            raise node.unread("the card vocabulary can't move a spell on the chain like this.")
        scope.act("return_to_hand" if zone == "hand" else ("put_in", zone), whom, to=zone)


@meaning("put_on_top")
def _put_on_top(scope: Scope, node: Node) -> None:
    scope.act("put_on_top", _cards(scope, node.nodes[0])[0], to="deck")


def _own(scope: Scope, node: Node) -> None:
    """Refuse "your deck" or "their hand" unless it is that of the player who acts."""
    if node.has("their") != (scope.actor != "you" or scope.for_another):
        raise node.unread("a player does this only with their own cards.")


@meaning("look")
def _look(scope: Scope, node: Node) -> None:
    top = node.nodes[0]
    _own(scope, top)
    step = scope.step(("reveal_top" if node.has("reveal") else "look", top.number()), scope.actor)
    scope.seen = scope.mention(Mention(("affected", step), _CARD, plural=top.number() > 1, zone="deck"))


@meaning("banish_top")
def _banish_top(scope: Scope, node: Node) -> None:
    top = node.nodes[0]
    _own(scope, top)
    step = scope.step(("banish_top", top.number()), scope.actor)
    scope.mention(Mention(("affected", step), _CARD, plural=top.number() > 1, zone="banishment", fate="banished"))


@meaning("trash_top")
def _trash_top(scope: Scope, node: Node) -> None:
    top = node.nodes[0]
    _own(scope, top)
    if top.has("your") != node.has("your"):
        raise node.unread("a card goes to its owner's trash.")
    step = scope.step(("trash_top", top.number()), scope.actor)
    scope.mention(Mention(("affected", step), _CARD, plural=top.number() > 1, zone="trash"))


@meaning("top_or_bottom")
def _top_or_bottom(scope: Scope, node: Node) -> None:
    whom = thing(scope, node.nodes[0])
    if whom.plural or scope.modes is not None or ("pick_mode", 2) in scope.verbs:
        raise node.unread("the card vocabulary can offer this choice only once, for one card.")
    scope.step(("pick_mode", 2), scope.actor)
    verbs: list[Term] = ["put_on_top", ("put_in", "deck")]
    for mode, verb in enumerate(verbs, 1):
        with scope.only_if([("mode", mode)]):
            scope.step(verb, whom.term)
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


@meaning("whole_hand")
def _whole_hand(scope: Scope, node: Node) -> None:
    _own(scope, node)
    selector = scope.selector("group", [("card_in", "hand")], [yours(scope, node, node.words[1].kind)])
    step = scope.step(node.words[0].kind, ("all", selector))
    if node.has("reveal"):
        scope.seen = Mention(("subject", step), _CARD, plural=True, zone="hand")


def _term(scope: Scope, node: Node) -> Term:
    if node.rule == "entering":
        return node.said
    if node.rule == "destination":
        to = node.nodes[0] if node.nodes else node
        if to.rule == "any_place":
            return ("to_any", scope.selector("group", *spots(scope, to)))
        return ("to", "base" if to.has("base") else place(scope, to))
    if node.has("for"):
        return ("for", bill(scope, node.nodes[0]))
    if node.has("reducing"):
        return ("costing_less", node.number())
    return ("ignoring", next((word for word in ("energy", "power", "all") if node.has(word)), "cost"))


def _terms(scope: Scope, node: Node) -> list[Term]:
    for rule in ("entering", "destination", "price_term"):
        if len(node.all(rule)) > 1:
            raise node.all(rule)[1].unread("this has been said already.")
    return [_term(scope, part) for part in node.all("entering", "destination", "price_term")]


@meaning("play")
def _play(scope: Scope, node: Node) -> None:
    what = node.nodes[0]
    if what.rule == "sourced":
        whom, source = refer(scope, what.nodes[0]), what.find("source")
        if source and (whom.term != "me" or source.said != "from your trash"):
            raise source.unread("the card vocabulary can't say that here.")
        if source and "spell" in scope.own_types and ("spell", scope.card.id, scope.id) in scope.card.facts:
            raise source.unread("a spell is not in the trash while it resolves.")
        if source:
            scope.fact("works_in", "trash")
        elif whom.zone == "board" and (whom.term != "me" or ("works_in", scope.id, "trash") not in scope.card.facts):
            raise what.unread("say where it is played from.")
    else:
        found = describe(scope, what)
        if not found.source:
            found.zone, found.filters = "hand", [*found.filters, "yours"]
        whom = choose(scope, found)
    terms = _terms(scope, node)
    step = scope.act("play" if scope.actor == "you" else ("played_by", scope.actor), whom, to="board", fate="played")
    for term in terms:
        scope.fact("played_with", step, term)


def _token(scope: Scope, node: Node) -> str:
    """The token that some words name, which must be just as they say."""
    lexicon, name = scope.card.lexicon, node.values("NAME")[0]
    if name not in lexicon.tokens:
        raise node.unread(f'there is no token called "{name}".')
    token = lexicon.tokens[name]
    said: list[Term] = [("type", token, "unit" if node.has("unit") else "gear")]
    said += [("printed_might", token, part.number()) for part in node.all("printed")]
    for word, value in (keyword(each, scope.card.lexicon) for each in node.all("keyword")):
        said.append(("keyword", token, word) if value == 1 else ("keyword", token, word, value))
    said += [("tag", token, tag(scope, part, part.values("NAME")[0])[1]) for part in node.all("origin")]  # type: ignore[index]
    real = lexicon.token_facts.get(token)
    if real is not None and not all(fact in real for fact in said):
        raise node.unread(f"the real {name} token is not like this. Leave out its Might and keywords, or correct them.")
    return token


@meaning("play_token")
def _play_token(scope: Scope, node: Node) -> None:
    token = node.nodes[0]
    number = token.all("number")[0].number() if token.find("number") else 1
    count = scaled(number, multiplier(scope, node))
    terms = _terms(scope, node) + (["ready"] if token.has("ready") else [])
    if node.find("price_term") or {"ready", "exhausted"} <= {*terms}:
        raise node.unread("a token can't be played like this.")
    step = scope.step(("play_token", _token(scope, token), count), scope.actor)
    for term in terms:
        scope.fact("played_with", step, term)
    scope.mention(
        Mention(
            ("affected", step), frozenset({"unit" if token.has("unit") else "gear"}), plural=count != 1, fate="made"
        )
    )
