"""How instructions combine: order, costs and conditions."""

from collections.abc import Callable, Sequence

from riftlogic.base.terms import Term, arguments, functor, walk
from riftlogic.cardtext import playing
from riftlogic.cardtext.actions import ZONES
from riftlogic.cardtext.amounts import multiplier
from riftlogic.cardtext.changes import duration
from riftlogic.cardtext.costs import bill, price, resource
from riftlogic.cardtext.descriptions import describe
from riftlogic.cardtext.nouns import PHRASES, everything
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import player, said
from riftlogic.cardtext.scope import Mention, Misfit, Scope, any_of, meaning, negate, settled

# What the vocabulary lets an instruction have another player do, without an ability of that player's own.
DIRECT = {"from_deck", "channel", "gain", "add", "win", "extra_turn", "play_token", "look", "whole_zone", "play", "act"}
DIRECT |= {"others", "top_or_bottom", "take_control", "put", "banish_top", "trash_top", "name", "modal"}
_COUNTABLE = ("from_deck", "channel", "gain", "add", "play_token")
_POINTING = ("it", "its", "there")


def run(scope: Scope, parts: Sequence[Node]) -> None:
    """Some instructions and the joiners between them."""
    for index, part in enumerate(parts):
        if part.rule == "joiner":
            continue
        if index and not parts[index - 1].has("then"):
            _check_reach(parts[index - 2], parts[index - 1], part)
        if scope.actor != "you" and part.rule not in DIRECT:
            raise part.unread("the card vocabulary can't have another player do this.")
        scope.clause += 1
        if not _recycled_after(scope, part):
            scope.read(part)


def _check_reach(first: Node, joiner: Node, second: Node) -> None:
    """The words that end the second of two instructions might be meant for both."""
    if second.rule == "postponed":
        raise second.unread("it isn't clear how much of the sentence is put off. Split it.")
    if second.rule == "guarded":
        raise second.unread('it isn\'t clear how much of the sentence the condition governs. Put the "if" first.')
    if second.rule == "bargain":
        raise Misfit(second, 'a cost with "to" governs its whole sentence.')
    if not joiner.has("and"):
        return
    if second.find("per") and first.find("count") and not first.find("per"):
        raise second.unread('it isn\'t clear how much of the sentence the "for each" multiplies. Split it.')
    gives = [part for part in (first, second) if part.rule in ("give", "gets")]
    temporary = any(word.value == "temporary" for word in first.words)
    if gives[1:] and contains(second, "duration") and not contains(first, "duration") and not temporary:
        raise first.unread("say how long each of the two lasts.")


def _recycled_after(scope: Scope, node: Node) -> bool:
    """ "Play a spell. Then recycle it" says where the spell goes as it leaves the chain."""
    own = ("effect", len(scope.verbs), "play", "me") in scope.facts("effect") and "spell" in scope.own_types
    if own and said(node) in ("recycle this", "banish this"):
        scope.fact("played_with", len(scope.verbs), ("then", ZONES[node.words[0].kind]))
        return True
    played = [mention for mention in scope.mentions if mention.fate == "played" and "spell" in mention.types]
    if not played or said(node) not in ("recycle it", "banish it", "recycle that spell", "banish that spell"):
        return False
    scope.fact("played_with", played[-1].step, ("then", ZONES[node.words[0].kind]))
    return True


def sentence(scope: Scope, node: Node) -> None:
    """One sentence of instructions, noting what the next one may lean on."""
    first, condition, attempt = scope.next_step, scope.condition, scope.attempt
    scope.earlier, scope.before = scope.before, []
    scope.read(node)
    scope.sentence, scope.opening = range(first, scope.next_step), False
    if scope.condition is condition:
        scope.condition = None
    if scope.attempt == attempt:
        deeds = scope.deeds(scope.sentence)
        asked = [step for step in scope.sentence if functor(scope.verbs[step - 1]) in ("may", "offer", "pick")]
        scope.attempt = deeds[0] if len(deeds) == 1 else asked[-1] if asked and not deeds else None


@meaning("steps")
def _steps(scope: Scope, node: Node) -> None:
    scope.opening &= not node.has("then")
    parts = node.nodes
    if [part.rule for part in parts] == [
        "lose_control",
        "joiner",
        "postponed",
    ]:  # to lose it at once would be senseless
        parts = [Node("postponing", (*parts[2].nodes[1:], *parts[:2], parts[2].nodes[0]))]
    run(scope, parts)


def contains(node: Node, *rules: str) -> bool:
    return node.rule in rules or any(contains(part, *rules) for part in node.nodes)


@meaning("any_amount")
def _any_amount(scope: Scope, node: Node) -> None:
    step = scope.step(("pay_any", resource(node)), "you")
    scope.that_much = ("amount", step)
    with scope.only_if([("did", step)]):
        run(scope, node.nodes)


@meaning("bargain")
def bargain(scope: Scope, node: Node) -> None:
    costs, *parts = node.nodes
    first = scope.next_step
    if all(each.rule == "pay" and not each.has("pay") for each in costs.nodes):
        raise Misfit(costs, 'say "pay".')
    if scope.opening:
        price(scope, costs)
        scope.opening = False
        run(scope, parts)
    else:
        paid = scope.step(("pay", bill(scope, costs)), "you")
        with scope.only_if([("did", paid)]):
            run(scope, parts)
        scope.attempt = paid
    # "Pay [1] to play me" names the card's whole price.
    for _, step, verb, whom in scope.facts("effect"):
        is_priced = any(
            fact[1] == step and functor(fact[2]) not in ("to", "to_any") for fact in scope.facts("played_with")
        )
        if step >= first and (verb, whom) == ("play", "me") and costs.find("pay") and not is_priced:
            scope.fact("played_with", step, ("ignoring", "cost"))


def governed(scope: Scope, tests: list[Term], parts: Sequence[Node]) -> None:
    first = scope.next_step
    with scope.only_if(tests):
        run(scope, parts)
    scope.condition = tests, range(first, scope.next_step)


@meaning("conditional")
def _conditional(scope: Scope, node: Node) -> None:
    condition, *parts = node.nodes
    if condition.rule == "kills_it":
        scope.read(Node("if_it_kills", tuple(node.nodes)))
    elif playing.further_place(scope, node):
        return
    elif scope.opening and f"{said(node)} otherwise" not in scope.card.text:
        scope.require(scope.read(condition))
        run(scope, parts)
    else:
        governed(scope, scope.read(condition), parts)


def _choose_first(scope: Scope, node: Node, action: Node, tests: Callable[[], list[Term]]) -> None:
    """An instruction whose condition speaks of what it targets."""
    first, found = scope.next_step, []

    def once() -> list[Term]:
        found.extend(tests())
        return found

    with scope.only_if([]):
        scope.pending = once
        run(scope, [action])
    if scope.pending is not None:
        raise node.unread("a condition can't govern a mere choice.")
    scope.condition = found, range(first, scope.next_step)


@meaning("guarded")
def _guarded(scope: Scope, node: Node) -> None:
    action, *rest = node.nodes
    scope.opening = False
    if node.find("player"):
        _unless_paid(scope, node)
        return

    def tests() -> list[Term]:
        found: list[Term] = scope.read(rest[0])
        return [negate(found)] if node.has("unless") else found

    chooses = contains(action, *PHRASES, "any_place")
    if chooses and any(word.kind in (*_POINTING, "another") for word in rest[0].words):
        first = scope.next_step
        _choose_first(scope, node, action, tests)
        if any(functor(verb) == "pick" for verb in scope.verbs[first - 1 :]):
            raise node.unread('choose first, as in "Choose a card. If it ..., play it."')
    else:
        governed(scope, tests(), [action])


def _unless_paid(scope: Scope, node: Node) -> None:
    """The other player decides once the instruction's targets are known."""
    action, who, way_out = node.nodes
    if way_out.rule == "costs" and all(each.rule == "pay" and not each.has("pay") for each in way_out.nodes):
        raise Misfit(way_out, 'say "pay".')

    def tests() -> list[Term]:
        whom = player(scope, who)
        if functor(whom) in ("opponents", "players", "all"):
            raise who.unread("the card vocabulary can ask only one player.")
        asked = scope.step(("pay", bill(scope, way_out, whom)) if way_out.rule == "costs" else "offer", whom)
        if way_out.rule != "costs":
            with scope.only_if([("did", asked)]):
                run(scope, [way_out])
        scope.attempt = asked
        return [("non", ("did", asked))]

    _choose_first(scope, node, action, tests)


@meaning("if_done")
def _if_done(scope: Scope, node: Node) -> None:
    _, outcome, body = node.nodes
    if scope.attempt is None or body.rule != "steps":
        raise Misfit(node, "it isn't clear which instruction this asks about.")
    verb, done = scope.verbs[scope.attempt - 1], outcome.has("do", "did", "pay")
    if node.has("when") and not (done and body.nodes[0].rule == "reflexive"):
        body = Node("steps", (Node("reflexive", (body,)),))
    if not done and scope.facts("optional") and scope.sentence[0] == 1 and not outcome.has("can't"):
        raise node.unread('a trigger whose opening "you may" is declined does nothing at all.')
    if functor(verb) in ("each", "each_from_next") or (
        outcome.has("can't") and functor(verb) in ("may", "offer", "pay")
    ):
        raise Misfit(node, "it isn't clear whose doing this asks about.")
    whom = next(fact[3] for fact in scope.facts("effect") if fact[1] == scope.attempt)
    is_needed = functor(whom) == "target" and not any(fact[1:3] == (whom, 0) for fact in scope.facts("quantity"))
    if outcome.has("can't") and is_needed and scope.facts("trigger", "deathknell"):
        raise node.unread('a trigger with no target does nothing at all. Start the instruction with "you must".')
    if outcome.nodes and outcome.words[1].kind != functor(verb):
        raise outcome.unread("it isn't clear which instruction this asks about.")
    test = _in_full(scope, scope.attempt)
    governed(scope, [test if done else negate([test])], body.nodes)


def _in_full(scope: Scope, step: int) -> Term:
    """The test that an instruction was carried out, for as many as it said."""
    verb, whom = next(fact[2:] for fact in scope.facts("effect") if fact[1] == step)
    count = arguments(verb)[0] if functor(verb) in ("draw", "channel", "burn") else 1
    if functor(whom) == "affected" and functor(picked := scope.verbs[arguments(whom)[0] - 1]) == "pick":
        count = max([1, *(fact[2] for fact in scope.facts("quantity") if fact[1] == arguments(picked)[0])])
    if functor(whom) == "target":
        count = max([1, *(fact[2] for fact in scope.facts("quantity") if fact[1] == whom)])
    return ("did", step) if count == 1 else ("at_least", ("size", ("affected", step)), count)


def _untried(scope: Scope, tests: list[Term], steps: range) -> list[Term]:
    """A test that the other branch was not taken, where that branch could have changed what the tests read."""
    if all(settled(test) for test in tests):
        return []
    return [("non", ("did", step)) for step in scope.deeds(steps)]


def _rewind(scope: Scope) -> None:
    """Forget what the previous sentence did to the things that it spoke of, since it may not have happened."""
    for mention, before in reversed(scope.earlier):
        mention.term, mention.former, mention.zone, mention.fate = before.term, before.former, before.zone, before.fate
    scope.first_acts = {origin: act for origin, act in scope.first_acts.items() if act[0] not in scope.sentence}


@meaning("otherwise")
def _otherwise(scope: Scope, node: Node) -> None:
    if scope.condition is None:
        raise node.unread('no "if" comes before it.')
    tests, steps = scope.condition
    _rewind(scope)
    with scope.only_if([negate(tests), *_untried(scope, tests, steps)]):
        run(scope, node.nodes)


def instead(scope: Scope, node: Node, gate: list[Term]) -> None:
    is_conditional = node.words[0].kind == "if"
    parts = node.nodes[is_conditional:]
    cut = next((at for at, part in enumerate(parts) if part.rule == "joiner"), len(parts))
    actions, further, action = parts[:cut], parts[cut:], parts[0]
    steps, first = scope.sentence, scope.next_step
    if action.rule == "choose" and is_conditional and not steps:
        _choose_instead(scope, node.nodes[0], action)
        return
    if not steps or scope.condition or not (is_conditional or gate) or action.rule == "choose":
        raise node.unread("it isn't clear what this replaces.")
    if len({functor(scope.verbs[step - 1]) for step in scope.deeds(steps)}) > 1:
        raise node.unread("it isn't clear how much of the previous sentence this replaces.")
    _rewind(scope)
    scope.choosing_between = True
    tests = gate + (scope.read(node.nodes[0]) if is_conditional else [])
    scope.choosing_between = False
    results = {(name, step) for name in ("subject", "affected") for step in steps}
    if any(part in results for test in tests for part in walk(test)):
        raise node.unread("the condition depends on the instruction that it replaces.")
    for step in steps:
        done = [("did", earlier) for earlier in scope.deeds(range(steps[0], step))]
        scope.fact("only_if", step, any_of([negate(tests), *done]))
    targets = scope.selectors["target"]
    with scope.only_if([*tests, *_untried(scope, tests, steps)]):
        for each in actions:
            run(scope, [each])
        if scope.selectors["target"] != targets or first == scope.next_step:
            raise node.unread("the card vocabulary can't choose a different target instead.")
        run(scope, further[1:])
    for mention, before in scope.before:
        if mention.zone != before.zone:
            scope.mentions = [other for other in scope.mentions if other is not mention]


def _choose_instead(scope: Scope, condition: Node, action: Node) -> None:
    """An optional cost that lifts a restriction on the last target."""
    target, listed = ("target", scope.selectors["target"]), action.nodes[0].nodes
    stated = [fact[2] for fact in scope.facts("such_that") if fact[1] == target]
    wider = describe(scope, listed[0]) if [each.rule for each in listed] == ["phrase"] else None
    kinds = [fact[2] for fact in scope.facts("target") if fact[1] == target[1]]
    if (
        scope.read(condition) != [("paid", "extra")]
        or not wider
        or wider.types != kinds
        or {*wider.filters} - {*stated}
    ):
        raise action.unread("the card vocabulary can't choose a different target instead.")
    for filter_ in stated:
        if filter_ not in wider.filters:
            scope.retract("such_that", target, filter_)
            scope.fact("unless_paid", target, filter_)


@meaning("instead")
def _instead(scope: Scope, node: Node) -> None:
    instead(scope, node, [])


@meaning("instead_if")
def _instead_if(scope: Scope, node: Node) -> None:
    action, *words, condition = node.parts
    instead(scope, Node("instead", (words[-1], condition, action)), [])


@meaning("again_but")
def _again_but(scope: Scope, node: Node) -> None:
    """The instruction that is replaced, with another number."""
    replaced = [fact for fact in scope.facts("effect") if fact[1] in scope.deeds(scope.sentence)]
    if len(replaced) != 1 or functor(replaced[0][2]) != ("deal" if node.has("deal") else "play_token"):
        raise Misfit(node, "it isn't clear what this replaces.")
    _, step, verb, whom = replaced[0]
    if node.has("deal"):
        scope.step(("deal", node.number()), whom)
        return
    stated = playing.terms(scope, node)
    kept = [
        fact[2]
        for fact in scope.facts("played_with")
        if fact[1] == step and functor(fact[2]) not in map(functor, stated)
    ]
    playing.play_token(scope, verb[1], node.number(), kept + stated)
    scope.mentions = [mention for mention in scope.mentions if mention.fate != "made"]


@meaning("this_turn")
def _this_turn(scope: Scope, node: Node) -> None:
    first = scope.next_step
    scope.duration = duration(node)
    run(scope, node.nodes[1:])
    if not all(scope.duration in walk(verb) for verb in scope.verbs[first - 1 :]):
        raise Misfit(node, "not all of this can last for a time.")
    scope.duration = "for_good"


@meaning("for_each")
def _for_each(scope: Scope, node: Node) -> None:
    per, *parts = node.nodes
    is_a_count = len(parts) == 1 and (
        parts[0].rule in _COUNTABLE or parts[0].rule == "others" and parts[0].nodes[0].said == "you"
    )
    speaks_of_it = any(word.kind in (*_POINTING, "that") for part in parts for word in part.words)
    if per.nodes[0].rule != "phrase" or (is_a_count and not speaks_of_it):
        scope.times = multiplier(scope, per)
        run(scope, parts)
        if scope.times is not None or not is_a_count:
            raise node.unread("the card vocabulary can multiply only one draw, channel, gain, Add or token.")
        return
    found = describe(scope, per.nodes[0])
    if not found.determiner.startswith("each"):
        raise Misfit(per, 'expected "for each".')
    whom, inner = everything(scope, found), scope.child()
    inner.instructs = True
    inner.mention(Mention("it", frozenset(found.types), found.mention("it").sort, zone=found.zone))
    run(inner, parts)
    if inner.selectors["target"]:
        raise node.unread("the card vocabulary can't choose a target for each of them.")
    scope.step(("for_each", inner.id), whom)
