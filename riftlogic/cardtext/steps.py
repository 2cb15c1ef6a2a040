"""How instructions combine: order, choices and conditions."""

from riftlogic.base.terms import Term, functor, walk
from riftlogic.cardtext.actions import ZONES
from riftlogic.cardtext.changes import duration
from riftlogic.cardtext.costs import bill, price, resource
from riftlogic.cardtext.events import Event, wait_for
from riftlogic.cardtext.nouns import describe, everything
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import player
from riftlogic.cardtext.scope import Mention, Misfit, Scope, any_of, meaning, negate, settled

# What the vocabulary lets an instruction have another player do, without an ability of that player's own.
_DIRECT = {
    "from_deck",
    "channel",
    "gain",
    "win",
    "extra_turn",
    "play_token",
    "look",
    "whole_hand",
    "play",
    "act",
    "others",
}
_DIRECT |= {"top_or_bottom"}


def run(scope: Scope, parts: list[Node]) -> None:
    """Some instructions and the joiners between them."""
    for index, part in enumerate(parts):
        if part.rule == "joiner":
            continue
        if part.rule == "postponed" and index and not parts[index - 1].has("then"):
            raise part.unread("it isn't clear how much of the sentence is put off. Split it.")
        if part.rule == "guarded" and index and not parts[index - 1].has("then"):
            raise part.unread('it isn\'t clear how much of the sentence the condition governs. Put the "if" first.')
        if index and parts[index - 1].said in ("and", ", and"):
            _check_reach(parts[index - 2], part)
        if scope.actor != "you" and part.rule not in _DIRECT:
            raise part.unread("the card vocabulary can't have another player do this.")
        scope.clause += 1
        if not _recycled_after(scope, part):
            scope.read(part)


def _check_reach(first: Node, second: Node) -> None:
    """The words that end the second of two instructions joined by "and" might be meant for both."""
    if second.find("per") and first.find("number") and not first.find("per"):
        raise second.unread('it isn\'t clear how much of the sentence the "for each" multiplies. Split it.')
    gives = [part for part in (first, second) if part.rule in ("give", "gets")]
    temporary = any(word.value == "temporary" for word in first.words)
    if gives[1:] and contains(second, "duration") and not contains(first, "duration") and not temporary:
        raise first.unread("say how long each of the two lasts.")


def _recycled_after(scope: Scope, node: Node) -> bool:
    """ "Play a spell. Then recycle it" says where the spell goes as it leaves the chain."""
    own = ("effect", scope.id, len(scope.verbs), "play", "me") in scope.card.facts and "spell" in scope.own_types
    if own and [word.kind for word in node.words] in (["recycle", "this"], ["banish", "this"]):
        scope.fact("played_with", len(scope.verbs), ("then", ZONES[node.words[0].kind]))
        return True
    played = [mention for mention in scope.mentions if mention.fate == "played" and "spell" in mention.types]
    if not played or [word.kind for word in node.words] not in (["recycle", "it"], ["banish", "it"]):
        return False
    zone = ZONES[node.words[0].kind]
    scope.fact("played_with", played[-1].term[1], ("then", zone))  # type: ignore[index]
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
        scope.attempt = deeds[0] if len(deeds) == 1 else None


@meaning("steps")
def _steps(scope: Scope, node: Node) -> None:
    scope.opening &= not node.has("then")
    run(scope, node.nodes)


def contains(node: Node, *rules: str) -> bool:
    return node.rule in rules or any(contains(part, *rules) for part in node.nodes)


@meaning("any_amount")
def _any_amount(scope: Scope, node: Node) -> None:
    step = scope.step(("pay_any", resource(node)), "you")
    scope.that_much = ("amount", step)
    with scope.only_if([("did", step)]):
        run(scope, node.nodes)


@meaning("one_or_other")
def _one_or_other(scope: Scope, node: Node) -> None:
    targets, mentions = scope.selectors["target"], [*scope.mentions]
    if scope.modes is not None or ("pick_mode", 2) in scope.verbs:
        raise node.unread("the card vocabulary can offer only one such choice.")
    scope.step(("pick_mode", 2), "you")
    for mode, part in enumerate(node.nodes, 1):
        with scope.only_if([("mode", mode)]):
            run(scope, [part])
    scope.mentions = mentions
    if scope.selectors["target"] != targets or any(contains(part, "it", "that", "them") for part in node.nodes):
        raise node.unread('write this with "Choose one —".')


@meaning("bargain")
def bargain(scope: Scope, node: Node, *, offered: bool = False) -> None:
    costs, *parts = node.nodes
    if scope.opening:
        price(scope, costs)
        scope.opening = False
        run(scope, parts)
    elif offered:
        paid = scope.step(("pay", bill(scope, costs)), "you")
        with scope.only_if([("did", paid)]):
            run(scope, parts)
        scope.attempt = paid
    else:
        raise Misfit(node, 'a cost within an instruction needs "you may".')


def _governed(scope: Scope, tests: list[Term], parts: list[Node]) -> None:
    first = scope.next_step
    with scope.only_if(tests):
        run(scope, parts)
    scope.condition = tests, range(first, scope.next_step)


@meaning("conditional")
def _conditional(scope: Scope, node: Node) -> None:
    condition, *parts = node.nodes
    if condition.rule == "kills_it":
        _if_it_kills(scope, node)
    elif scope.opening:
        scope.require(scope.read(condition))
        run(scope, parts)
    else:
        _governed(scope, scope.read(condition), parts)


def _if_it_kills(scope: Scope, node: Node) -> None:
    """Damage kills only in the cleanup that follows, so this waits for it."""
    if not scope.verbs or functor(scope.verbs[-1]) != "deal" or node.nodes[1].rule != "reflexive":
        raise node.unread('this must follow an instruction that deals damage, and go on with "do this:".')
    inner = scope.child()
    wait_for(inner, Event(["die"], tests=[("is", "it", ("relative", "same", "watched")), "by_this"]), "trigger")
    inner.opening = True
    inner.read(node.nodes[1].nodes[0])
    scope.step(("delay", inner.id, "this_cleanup"), ("affected", len(scope.verbs)))


@meaning("guarded")
def _guarded(scope: Scope, node: Node) -> None:
    action, *rest = node.nodes
    scope.opening = False
    if node.find("pay"):
        if action.rule != "act" or not rest[1].has("pay"):
            raise node.unread("the card vocabulary can't say that.")
        scope.read(Node("choose", (action.nodes[-1],)))
        whom = scope.latest(node, lambda mention: mention.sort == "object")
        paid = scope.step(("pay", bill(scope, rest[1])), player(scope, rest[0]))
        with scope.only_if([("non", ("did", paid))]):
            scope.act(action.nodes[0].said, whom)
        return
    if contains(action, "phrase") and any(word.kind in ("it", "its", "there") for word in rest[0].words):
        raise node.unread('choose first, as in "Choose a unit. If it ..., kill it."')
    tests = scope.read(rest[0])
    _governed(scope, [negate(tests)] if node.has("unless") else tests, [action])


@meaning("if_done")
def _if_done(scope: Scope, node: Node) -> None:
    if scope.attempt is None or node.nodes[0].rule != "steps":
        raise node.unread("it isn't clear which instruction this asks about.")
    verb, did = scope.verbs[scope.attempt - 1], ("did", scope.attempt)
    if not node.has("do") and ("optional", scope.id) in scope.card.facts and scope.sentence[0] == 1:
        raise node.unread('a trigger whose opening "you may" is declined does nothing at all.')
    partly = isinstance(verb, tuple) and verb[0] in ("draw", "channel", "burn") and verb[1] != 1
    if partly or functor(verb) in ("each", "each_from_next"):
        raise node.unread("the card vocabulary can't tell doing some of that from doing all of it.")
    _governed(scope, [did if node.has("do") else ("non", did)], node.nodes)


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
    *condition, action = node.nodes
    steps, first = scope.sentence, scope.next_step
    if not steps or scope.condition or not (condition or gate) or action.rule == "choose":
        raise node.unread("it isn't clear what this replaces.")
    if len({functor(scope.verbs[step - 1]) for step in scope.deeds(steps)}) > 1:
        raise node.unread("it isn't clear how much of the previous sentence this replaces.")
    _rewind(scope)
    tests = gate + [test for part in condition for test in scope.read(part)]
    results = {(name, step) for name in ("subject", "affected") for step in steps}
    if any(part in results for test in tests for part in walk(test)):
        raise node.unread("the condition depends on the instruction that it replaces.")
    for step in steps:
        done = [("did", earlier) for earlier in scope.deeds(range(steps[0], step))]
        scope.fact("only_if", step, any_of([negate(tests), *done]))
    targets = scope.selectors["target"]
    with scope.only_if([*tests, *_untried(scope, tests, steps)]):
        run(scope, [action])
    if scope.selectors["target"] != targets or first == scope.next_step:
        raise node.unread("the card vocabulary can't choose a different target instead.")
    for mention, before in scope.before:
        if mention.zone != before.zone:
            scope.mentions = [other for other in scope.mentions if other is not mention]


@meaning("instead")
def _instead(scope: Scope, node: Node) -> None:
    instead(scope, node, [])


@meaning("this_turn")
def _this_turn(scope: Scope, node: Node) -> None:
    first = scope.next_step
    scope.duration = duration(node)
    run(scope, node.nodes[1:])
    if not all(scope.duration in walk(verb) for verb in scope.verbs[first - 1 :]):
        raise node.unread("not all of this can last for a time.")
    scope.duration = "for_good"


@meaning("for_each")
def _for_each(scope: Scope, node: Node) -> None:
    phrase, *parts = node.nodes
    found = describe(scope, phrase)
    if not found.determiner.startswith("each"):
        raise phrase.unread('expected "for each".')
    whom, inner = everything(scope, found), scope.child()
    inner.mention(Mention("it", frozenset(found.types), zone=found.zone))
    run(inner, parts)
    if inner.selectors["target"]:
        raise node.unread("the card vocabulary can't choose a target for each of them.")
    scope.step(("for_each", inner.id), whom)


@meaning("modal")
def _modal(scope: Scope, node: Node) -> None:
    if scope.verbs or any(tests for tests, _ in scope.guards) or scope.modes is not None:
        raise node.unread("the card vocabulary needs the modes to be all that the ability does.")
    scope.modes, scope.opening = 0, False
    if node.number() > 1:
        scope.fact("modes_chosen", node.number())
    if node.find("fresh"):
        scope.fact("fresh_mode")
