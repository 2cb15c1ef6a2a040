"""Instructions that play a card or a token, and the later sentences that add to their terms."""

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext.amounts import amount_in, multiplier, scaled
from riftlogic.cardtext.changes import keyword
from riftlogic.cardtext.costs import bill, resources
from riftlogic.cardtext.descriptions import Description, describe
from riftlogic.cardtext.filters import tag
from riftlogic.cardtext.moves import is_another, spots
from riftlogic.cardtext.nouns import choose, everything, some
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import owner, place, refer, said
from riftlogic.cardtext.scope import Mention, Misfit, Scope, meaning, negate

TERMS = ("entering", "destination", "price_term")
_LEAVING = ("kill", "banish", "recycle", "discard", "return_to_hand")


def _term(scope: Scope, node: Node, count: Term = 1) -> Term:
    if node.rule == "entering":
        return node.said
    if node.rule == "destination":
        to = node.nodes[0] if node.nodes and not node.has("was") else node
        if to.rule != "any_place":
            return ("to", "base" if to.has("base") else place(scope, to))
        kinds, filters = spots(scope, to)
        if to.has("the same"):
            raise Misfit(to, "this is a place that was spoken of.")
        if "same controller" in said(to):
            raise to.unread("the card vocabulary can't say that of playing.")
        selector = scope.selector("group", kinds, filters + [("non", "here")] * is_another(to))
        if not to.has("single"):
            return ("to_any", selector)
        with scope.only_if([] if isinstance(count, int) else [("at_least", count, 1)]):
            return ("to", scope.pick(selector))
    if node.has("for"):
        return ("for", bill(scope, node.nodes[0]))
    if node.has("reducing"):
        return ("costing_less", scope.read(node.nodes[0]) if node.nodes else node.number())
    return ("ignoring", next((word for word in ("energy", "power", "all") if node.has(word)), "cost"))


def terms(scope: Scope, node: Node, count: Term = 1) -> list[Term]:
    for rule in TERMS:
        if len(node.all(rule)) > 1:
            raise Misfit(node.all(rule)[1], "this has been said already.")
    return [_term(scope, part, count) for part in node.all(*TERMS)]


def _from_hand(scope: Scope, phrase: Node) -> Description:
    found = describe(scope, phrase)
    if not found.source and not found.among:
        found.zone, found.filters = "hand", [*found.filters, "yours"]
    if found.zone != "board" and {"here", "at_battlefield", "in_base"} & {*map(functor, found.filters)}:
        raise Misfit(phrase, "that can be said only of something on the board.")
    return found


def _referred(scope: Scope, what: Node) -> Mention:
    whom, source = refer(scope, what.nodes[0]), what.find("source")
    if source and (whom.term != "me" or said(source) != "from your trash"):
        raise source.unread("the card vocabulary can't say that here.")
    if source and "spell" in scope.own_types and ("spell", scope.card.id, scope.id) in scope.card.facts:
        raise source.unread("a spell is not in the trash while it resolves.")
    has_left = any(verb in _LEAVING and moved == "me" for _, _, verb, moved in scope.facts("effect"))
    if source:
        scope.fact("works_in", "trash")
    elif whom.zone == "board" and not (whom.term == "me" and (has_left or scope.facts("works_in", "as_i_am"))):
        raise Misfit(what, "say where it is played from.")
    return whom


@meaning("play")
def _play(scope: Scope, node: Node) -> None:
    what = node.nodes[0]
    if node.find("for_a_time"):
        raise Misfit(node, 'say "you may play ... this turn".')
    if what.rule == "phrase" and ("token" in said(what).split() and "non" not in said(what)):
        raise Misfit(what, "that is no card.")
    if what.rule == "sourced":
        whom = _referred(scope, what)
    else:
        whom = some(scope, what) if what.rule == "some" else choose(scope, _from_hand(scope, what))
    if what.rule == "some" and whom.zone == "board":
        raise Misfit(what, "say where it is played from.")
    stated = terms(scope, node)
    step = scope.act("play" if scope.actor == "you" else ("played_by", scope.actor), whom, to="board", fate="played")
    for term in stated:
        scope.fact("played_with", step, term)


def permit(scope: Scope, node: Node) -> None:
    """ "You may play ... this turn" asks nothing now."""
    what, lasts = node.nodes[0], "this_turn" if node.find("for_a_time") else scope.duration
    stated = terms(scope, node)
    if what.rule == "sourced" and not stated and not what.find("source"):
        whom = refer(scope, what.nodes[0])
        if whom.zone in ("banishment", "trash") and (whom.types == {"card"} or "yours" in whom.filters):
            scope.act(("give", ("rule", ("may_play_from", whom.zone)), lasts), whom)
            return
    if what.rule == "phrase" and stated == [("ignoring", "energy")]:
        found = _from_hand(inner := scope.child(), what)
        if found.zone == "hand" and found.determiner == "a":
            inner.fact("passive", ("all", inner.selector("group", *found.selection())), "one_may_ignore_energy")
            scope.step(("delay", inner.id, lasts), "you")
            return
    raise node.unread("the card vocabulary can't give this permission for a time.")


def _token(scope: Scope, node: Node) -> str:
    """The token that some words name, which must be just as they say."""
    lexicon, name = scope.card.lexicon, node.values("NAME")[0]
    if name not in lexicon.tokens:
        raise node.unread(f'there is no token called "{name}".')
    token = lexicon.tokens[name]
    stated: list[Term] = [("type", token, each) for each in node.values("unit", "gear")]
    stated += [("printed_might", token, part.number()) for part in node.all("printed")]
    for word, value in (keyword(each, scope.card.lexicon) for each in node.all("keyword")):
        stated.append(("keyword", token, word) if value == 1 else ("keyword", token, word, value))
    stated += [("tag", token, *arguments(tag(scope, part, part.values("NAME")[0]))) for part in node.all("origin")]
    real = lexicon.token_facts.get(token)
    if real is not None and not all(fact in real for fact in stated):
        raise node.unread(f"the real {name} token is not like this. Leave out its Might and keywords, or correct them.")
    return token


def play_token(scope: Scope, token: str, count: Term, stated: list[Term]) -> None:
    step = scope.step(("play_token", token, count), scope.actor)
    for term in stated:
        scope.fact("played_with", step, term)
    types = [arguments(fact)[1] for fact in scope.card.lexicon.token_facts.get(token, ()) if functor(fact) == "type"]
    scope.mention(Mention(("affected", step), frozenset(types or ["unit"]), plural=count != 1, fate="made", step=step))


@meaning("play_token")
def _play_token(scope: Scope, node: Node) -> None:
    token = node.nodes[0]
    count = amount_in(scope, Node(node.rule, (*token.all("count"), *node.all("per"))))
    stated = terms(scope, node, count) + (["ready"] if token.has("ready") else [])
    if node.find("price_term", "for_a_time") or {"ready", "exhausted"} <= {*stated}:
        raise Misfit(node, "a token can't be played like this.")
    play_token(scope, _token(scope, token), count, stated)


@meaning("token_to_each")
def _token_to_each(scope: Scope, node: Node) -> None:
    token, phrase, *entering = node.nodes
    found = describe(scope, phrase)
    if found.types != ["battlefield"] or found.determiner != "each" or scope.actor != "you":
        raise Misfit(phrase, 'expected "each battlefield".')
    inner = scope.child()
    stated: list[Term] = [("to", "it"), *(part.said for part in entering), *["ready"] * token.has("ready")]
    play_token(inner, _token(scope, token), amount_in(inner, Node(node.rule, tuple(token.all("count")))), stated)
    scope.step(("for_each", inner.id), everything(scope, found))


def _play_of(scope: Scope, whom: Mention) -> int | None:
    """The instruction that played it, if that is still to be carried out when this is read."""
    return whom.step if whom.fate in ("played", "made") and functor(whom.term) == "affected" and whom.step else None


def further_terms(scope: Scope, statement: Node) -> bool:
    """ "It enters ready" or "Reduce its Energy cost by ...", of what was just played. False for any other sentence."""
    subject = statement.nodes[0]
    if not any(_play_of(scope, mention) for mention in scope.mentions):
        return False
    if statement.rule == "reduced" and subject.has("its") and not statement.find("floor"):
        step, listed = _play_of(scope, owner(scope, subject)), statement.find("resources")
        if listed and resources(listed)[1]:
            raise listed.unread("the card vocabulary can take only Energy off a card that an effect plays.")
        less = scaled(resources(listed)[0], multiplier(scope, statement)) if listed else scope.read(statement.nodes[1])
        term: Term = ("costing_less", less)
    elif (
        statement.rule == "says"
        and subject.rule in ("it", "them", "that")
        and said(statement.nodes[1]).startswith("enter")
    ):
        step, term = _play_of(scope, refer(scope, subject)), statement.nodes[1].words[-1].kind
        step = step if len(statement.nodes[1].nodes) == 1 else None
    else:
        return False
    if step is None:
        raise statement.unread("this must speak of what was just played.")
    scope.fact("played_with", step, term)
    return True


def further_if(scope: Scope, node: Node) -> bool:
    """ "If you've played a gear this turn, it enters ready", of a token just played. False for any other sentence."""
    last, statement = scope.facts("effect")[-1:], node.nodes[-1]
    if not (last and functor(last[0][2]) == "play_token" and node.words[0].kind == "if"):
        return False
    if said(statement) not in ("it enter ready", "they enter ready") or {"it", "its"} & {*said(node.nodes[0]).split()}:
        return False
    _, step, verb, whom = last[0]
    if step in (fact[1] for fact in scope.facts("only_if")) or "token" in said(node.nodes[0]):
        return False
    tests = scope.read(node.nodes[0])
    with scope.only_if([*tests, ("non", ("did", step))]):
        twin = scope.step(verb, whom)
    for term in ["ready", *(fact[2] for fact in scope.facts("played_with") if fact[1] == step)]:
        scope.fact("played_with", twin, term)
    scope.fact("only_if", step, negate(tests))
    scope.mentions = [mention for mention in scope.mentions if mention.step != step]
    return True


def further_place(scope: Scope, node: Node) -> bool:
    """ "If it's a unit, (you may) play it here", of what was just played. False for any other sentence."""
    condition, rest = node.nodes[0], node.nodes[-1]
    action = rest.nodes[-1] if rest.rule == "may" else rest
    last = scope.facts("effect")[-1:]
    if (
        action.rule != "play"
        or not last
        or last[0][2] != "play"
        or said(action.nodes[0]) != "it"
        or len(node.nodes) > 2
    ):
        return False
    if said(condition) != "it is a unit" or [part.rule for part in action.nodes[1:]] != ["destination"]:
        raise Misfit(node, "it has been played already.")
    (_, step, _, whom), (where,) = last[0], terms(scope, action)
    if functor(where) != "to" or scope.guards:
        raise node.unread("the card vocabulary can't say that of playing.")
    if rest.rule == "may":
        scope.fact("played_with", step, ("or_to", *arguments(where)))
        return True
    is_unit: Term = ("is", whom, ("type", "unit"))
    guards = [fact[2] for fact in scope.facts("only_if") if fact[1] == step]
    with scope.only_if(guards):
        twin = scope.step("play", whom)
    for term in [fact[2] for fact in scope.facts("played_with") if fact[1] == step]:
        scope.fact("played_with", twin, term)
    scope.fact("played_with", step, where)
    scope.fact("only_if", step, is_unit)
    scope.fact("only_if", twin, negate([is_unit]))
    scope.mentions = [mention for mention in scope.mentions if mention.step != step]
    return True
