"""Instructions about objects on the board and the chain."""

from riftlogic.base.terms import Term, arguments, functor
from riftlogic.cardtext.changes import changes, duration, keyword, might
from riftlogic.cardtext.costs import FATES, buffed
from riftlogic.cardtext.descriptions import describe
from riftlogic.cardtext.filters import tags
from riftlogic.cardtext.nouns import PHRASES, choose, described, everything, thing, things
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import owner, refer, said
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Misfit, Scope, meaning
from riftlogic.cardtext.words import has_value, printed_keywords

ZONES = {"kill": "trash", "banish": "banishment", "recycle": "deck", "discard": "trash"}
_ANYWHERE = ("banish", "recycle", "discard", "reveal")
_ON_THE_CHAIN = {"spell", "ability"}


def lasts(scope: Scope, node: Node) -> Term:
    return duration(node, scope.duration)


def _whose(scope: Scope, node: Node) -> Mention:
    return thing(scope, node.nodes[0], "board") if node.nodes else owner(scope, node)


def do(scope: Scope, verb: str, whom: Mention) -> None:
    scope.act(verb, whom, to=ZONES.get(verb, ""), fate=FATES.get(verb, ""))


def _objects(scope: Scope, verb: str, listed: Node) -> list[Mention]:
    first = listed.nodes[0]
    if verb == "discard" and first.rule in PHRASES and len(listed.nodes) == 1:
        found = described(scope, first)
        if not found.source:
            found.zone, found.filters = "hand", [*found.filters, "yours"]
        objects = [choose(scope, found)]
    else:
        objects = things(scope, listed, "" if verb in _ANYWHERE else "board")
    on_chain = [bool(whom.types & _ON_THE_CHAIN) for whom in objects if whom.zone == "board"]
    if (verb != "counter") in on_chain and (verb, objects[0].term) != ("banish", "me"):
        raise listed.unread("that can't be done to such a thing.")
    if verb == "discard" and any(whom.zone != "hand" and whom.term != "me" for whom in objects):
        raise Misfit(listed, "only a card in a hand can be discarded.")
    return objects


def offer_each(scope: Scope, node: Node, choices: list[tuple[Term, Term]]) -> None:
    """One of some verbs, each with its object, as the actor decides on resolution."""
    if scope.modes is not None or any(functor(verb) == "pick_mode" for verb in scope.verbs):
        raise node.unread("the card vocabulary can offer only one such choice.")
    scope.step(("pick_mode", len(choices)), scope.actor)
    for mode, (verb, whom) in enumerate(choices, 1):
        with scope.only_if([("mode", mode)]):
            scope.step(verb, whom)


@meaning("act")
def _act(scope: Scope, node: Node) -> None:
    verbs = ["detach" if part.said == "unattach" else part.said for part in node.all("simple")]
    objects = _objects(scope, verbs[0], node.nodes[-1])
    if len(verbs) == 1:
        for whom in objects:
            do(scope, verbs[0], whom)
    elif len(objects) > 1 or any(verb in ZONES for verb in verbs):
        raise node.unread('write this with "choose one".')
    else:
        offer_each(scope, node, [(verb, objects[0].term) for verb in verbs])


@meaning("act_from")
def _act_from(scope: Scope, node: Node) -> None:
    verb, source, phrase = node.nodes
    if not source.has("among"):
        raise Misfit(source, "this goes after the cards that it describes.")
    scope.read(Node("act", (verb, Node("things", (Node("phrase", (*phrase.parts, source)),)))))


@meaning("act_twice", "recall_exhausted")
def _act_twice(scope: Scope, node: Node) -> None:
    verbs, what = [part.said for part in node.all("simple")] or ["exhaust", "recall"], node.nodes[-1]
    if what.rule == "top":
        if verbs[0] != "reveal" or verbs[1] not in ("recycle", "banish"):
            raise Misfit(node, "that can't be done to the top of a deck.")
        scope.read(Node("look", (*node.nodes[0].parts, what)))
        objects, verbs, scope.seen = [scope.seen] if scope.seen else [], verbs[1:], None
    else:
        objects = _objects(scope, verbs[0], what)
    if any(verb in ZONES for verb in verbs[:-1]) or "unattach" in verbs:
        raise node.unread("give each verb its own object.")
    for verb in verbs:
        for whom in objects:
            do(scope, verb, whom)


@meaning("detach_from")
def _detach_from(scope: Scope, node: Node) -> None:
    equipped = [each for each in scope.mentions if "equipped" in each.filters and node.nodes[1].rule == "it"]
    wearer = equipped[0] if len(equipped) == 1 else thing(scope, node.nodes[1], "board")
    found = describe(scope, node.nodes[0])
    found.filters.append(("relative", "attached_to", wearer.term))
    do(scope, "detach", choose(scope, found))


@meaning("choose")
def _choose(scope: Scope, node: Node) -> None:
    what = node.nodes[0]
    picking, scope.picking = scope.picking, scope.picking or node.has("pick")
    if what.rule == "opponent":
        if scope.picking or scope.replacing:
            whom = scope.pick(scope.selector("group", ["player"], ["enemy"] * what.has("opponent")))
        else:
            whom = scope.selector("target", ["player"], ["enemy"] * what.has("opponent"))
        scope.mention(Mention(whom, sort="player"))
    elif any(whom.term == "me" or functor(whom.term) == "all" for whom in things(scope, what)):
        raise Misfit(node, "there is nothing to choose.")
    scope.picking, scope.opening = picking, False


@meaning("choose_tag")
def _choose_tag(scope: Scope, node: Node) -> None:
    if "gain that tag" not in scope.card.text or not node.nodes[0].has("or"):
        raise Misfit(node, 'say "a" to choose something with one of these tags.')
    scope.card.tags = tags(scope, node.nodes[0])


@meaning("gains_tag")
def _gains_tag(scope: Scope, node: Node) -> None:
    if not scope.card.tags:
        raise node.unread("no tag has been chosen.")
    whom = refer(scope, node.nodes[0], "board").term
    offer_each(scope, node, [(("give", each, scope.duration), whom) for each in scope.card.tags])


@meaning("name")
def _name(scope: Scope, node: Node) -> None:
    if not scope.own_types & {"unit", "gear"}:
        raise node.unread("only a permanent can remember what was named.")
    scope.step(("name_a", node.words[-1].kind), scope.actor)


@meaning("give", "gets")
def _give(scope: Scope, node: Node) -> None:
    gifts = node.all("gift", "measured_gift") or [node]
    if len(gifts) > 1 and bool(gifts[0].find("duration")) != bool(gifts[1].find("duration")):
        raise node.unread("say how long each of the two lasts.")
    for gift in gifts:
        if gift.find("changes"):
            objects = things(scope, gift.nodes[0], "board")
            given = changes(scope, gift, objects[0].types)
            if ("keyword", "temporary", 1) in given[:-1] and gift.find("duration"):
                raise gift.unread("it isn't clear whether [Temporary] ends then too. Split it.")
        elif gift.rule == "measured_gift":
            objects = [thing(scope, gift.nodes[0], "board")]
            amount, names = scope.read(gift.nodes[-1]), gift.values("KEYWORD")
            if names and not has_value(names[0]):
                raise gift.unread("only the printed keywords that have a value can be given by an amount.")
            amount = ("minus", 0, amount) if gift.has("-") else amount
            given = [("keyword", names[0], amount) if names else ("might", amount)]
        else:
            given = [("might", scope.read(gift.nodes[0]))]
            objects = [thing(scope, gift.nodes[1], "board")]
        for whom in objects:
            for change in given:
                scope.act(("give", change, lasts(scope, gift)), whom)
            for part in gift.all("keyword"):  # after the duration, which is not its own
                if part.words[0].value != "temporary":
                    raise part.unread("say how long each of the two lasts.")
                scope.act(("give", ("keyword", "temporary", 1), "for_good"), whom)


@meaning("gets_more")
def _gets_more(scope: Scope, node: Node) -> None:
    if not node.nodes[0].has("additional") or not scope.verbs or functor(scope.verbs[-1]) != "give":
        raise Misfit(node, 'say "give".')
    whom = scope.latest(node, lambda mention: mention.step == len(scope.verbs))
    scope.act(("give", ("might", might(scope, node.nodes[0])), duration(node)), whom)


@meaning("give_one_of")
def _give_one_of(scope: Scope, node: Node) -> None:
    whom, named = (
        thing(scope, node.nodes[0], "board"),
        [keyword(each, scope.card.lexicon) for each in node.all("keyword")],
    )
    if any(name.replace("_", "-") not in printed_keywords() for name, _ in named):
        raise node.unread('write this with "Choose one —".')
    offer_each(scope, node, [(("give", ("keyword", *each), lasts(scope, node)), whom.term) for each in named])


@meaning("double")
def _double(scope: Scope, node: Node) -> None:
    whom = thing(scope, node.nodes[0], "board") if node.has("of") else _whose(scope, node.nodes[0])
    if not (names := node.values("KEYWORD")):
        scope.act(("double_might", lasts(scope, node)), whom)
    elif whom.plural or not has_value(names[0]):
        raise node.unread("this needs one unit, and a printed keyword that has a value.")
    else:
        scope.act(("give", ("keyword", names[0], ("keyword_of", whom.term, names[0])), lasts(scope, node)), whom)


@meaning("raise_might")
def _raise_might(scope: Scope, node: Node) -> None:
    whom = _whose(scope, node.nodes[0])
    level = node.number() if node.values("NUMBER") else scope.read(node.nodes[1])
    scope.act(("raise_might_to", level, lasts(scope, node)), whom)


@meaning("base_might")
def _base_might(scope: Scope, node: Node) -> None:
    whom = thing(scope, node.nodes[0], "board") if node.has("of") else _whose(scope, node.nodes[0])
    level = scope.read(node.nodes[1]) if node.has("equal") else node.number()
    scope.act(("give", ("base_might", level), lasts(scope, node)), whom)


@meaning("swap_might")
def _swap_might(scope: Scope, node: Node) -> None:
    listed = node.nodes[0].nodes
    found = describe(scope, listed[0]) if [each.rule for each in listed] == ["phrase"] else None
    if found is None or (found.low, found.high) != (2, 2):
        raise node.unread('this needs "two units".')
    scope.act(("swap_might", duration(node)), choose(scope, found))


@meaning("copy")
def _copy(scope: Scope, node: Node) -> None:
    whom = refer(scope, node.nodes[0], "board")
    model = thing(scope, node.nodes[1], "board")
    if model is whom or model.plural:
        raise node.unread("it isn't clear what is copied.")
    scope.clause += 1
    scope.act(("copy", model.term, lasts(scope, node)), whom)


@meaning("prevent", "double_damage")
def _prevent(scope: Scope, node: Node) -> None:
    doubled = ("give", ("rule", ("doubles", "damage_taken")), duration(node))
    verb = ("prevent", node.number(ANY_NUMBER), duration(node)) if node.rule == "prevent" else doubled
    scope.act(verb, thing(scope, node.nodes[0], "board"))


def doer(node: Node) -> str:
    """Whose spells and abilities."""
    return "enemy_effects" if "enemy" in said(node).split() else "effects"


@meaning("prevent_all")
def _prevent_all(scope: Scope, node: Node) -> None:
    rule, whom = ("spared", doer(node.nodes[0])), next(iter(node.but("effect_damage", "duration")), None)
    if bool(whom) != node.nodes[0].has("to"):
        raise Misfit(node, "say whose damage is prevented.")
    if whom and (whom.rule != "phrase" or whom.find("determiner") or "here" in said(whom)):
        found = thing(scope, whom, "board")
        if whom.rule == "phrase" and functor(found.term) == "all":
            raise whom.unread("it isn't clear whether this also holds for what comes there later.")
        scope.act(("give", ("rule", rule), duration(node)), found)
        return
    inner = scope.child()
    inner.fact(
        "passive",
        everything(inner, describe(inner, whom)) if whom else ("all", inner.selector("group", ["unit"], [])),
        rule,
    )
    scope.step(("delay", inner.id, duration(node)), "you")


@meaning("prevent_next")
def _prevent_next(scope: Scope, node: Node) -> None:
    scope.act(("prevent_next", duration(node)), refer(scope, node.nodes[0], "board"))


@meaning("lose_control")
def _lose_control(scope: Scope, node: Node) -> None:
    scope.act("lose_control", refer(scope, node.nodes[0], "board"))


@meaning("attach")
def _attach(scope: Scope, node: Node) -> None:
    if node.nodes[1].rule == "phrase":
        gear, unit = thing(scope, node.nodes[0], "board"), thing(scope, node.nodes[1], "board")
    else:
        unit, gear = thing(scope, node.nodes[1], "board"), thing(scope, node.nodes[0], "board")
    if gear is unit:
        raise node.unread("it isn't clear what is attached to what.")
    scope.act(("attach_to", unit.term), gear)


@meaning("take_control")
def _take_control(scope: Scope, node: Node) -> None:
    whom = thing(scope, node.nodes[0], "board")
    if whom.types & _ON_THE_CHAIN and scope.actor != "you":
        raise node.unread("the card vocabulary can't have another player do this.")
    scope.act("take_control" if whom.types & _ON_THE_CHAIN else ("give_control", scope.actor, lasts(scope, node)), whom)
    if whom.term == "me":
        scope.mention(whom)


@meaning("rechoose")
def _rechoose(scope: Scope, node: Node) -> None:
    scope.act("rechoose", refer(scope, node.nodes[0]))


@meaning("diverted")
def _diverted(scope: Scope, node: Node) -> None:
    if scope.verbs[-1:] != ["counter"] or not all(part.has("owner", "their") for part in node.all("home")):
        raise node.unread("this must follow an instruction that counters a spell.")
    _, step, _, whom = scope.facts("effect")[-1]
    scope.retract("effect", step)
    scope.fact("effect", step, ("counter_to", "hand"), whom)


@meaning("spend")
def _spend(scope: Scope, node: Node) -> None:
    whose = buffed(scope, node.nodes[0], "group")
    scope.step("spend_buff", scope.pick(whose) if functor(whose) == "group" else whose)


@meaning("replace")
def _replace(scope: Scope, node: Node) -> None:
    whom = refer(scope, node.nodes[0])
    token = scope.card.lexicon.tokens.get("".join(node.values("NAME")))
    facts = scope.card.lexicon.token_facts.get(token or "", ())
    if "battlefield" not in whom.types or (
        node.values("NAME") and not any(arguments(f)[1:] == ("battlefield",) for f in facts)
    ):
        raise node.unread("this needs a battlefield, and a battlefield token.")
    scope.act(("replace_with", token) if token else "swap_back", whom)


@meaning("set_off")
def _set_off(scope: Scope, node: Node) -> None:
    event, whose = node.all("effect_name")[0].said, node.find("owner")
    if event not in ("conquer", "hold", "play"):
        raise node.unread("the card vocabulary can set off only conquer, hold and play effects.")
    scope.act(("set_off", event), _whose(scope, whose) if whose else thing(scope, node.nodes[-1], "board"))
