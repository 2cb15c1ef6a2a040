"""Passive abilities that say what some things have, do or are, and instructions that set one up for a time."""

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext import bans
from riftlogic.cardtext.actions import lasts
from riftlogic.cardtext.amounts import multiplier, scaled
from riftlogic.cardtext.changes import changes, duration, keyword
from riftlogic.cardtext.costs import resources
from riftlogic.cardtext.descriptions import Description, describe, state
from riftlogic.cardtext.filters import tag
from riftlogic.cardtext.moves import spots
from riftlogic.cardtext.nouns import everything, group, thing
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.prices import being_played, cost_rules
from riftlogic.cardtext.references import player, refer, said
from riftlogic.cardtext.scope import ANY_NUMBER, Misfit, Scope, all_of, meaning, negate

_FOR_PLAYING = {"accelerate", "action", "ambush", "reaction"}
_FOR_HAND_AND_BOARD = {"deploy", "hidden", "quick_draw"}
_OF_PLAYING = ("enters", "costs_other", "may_go", "ambushes")
_OPENERS = ("while", "if", "during", "on")
_OF_THE_WHOLE = ("has_repeat", "adds_more", "come_here")  # these have another subject in the facts than in the text


def _while_played(predicate: Node) -> bool:
    return predicate.rule in _OF_PLAYING or any(map(bans.is_of_playing, predicate.all("ban")))


def pieces(statement: Node) -> list[Node]:
    """A statement about both playing a card and the card once played is two abilities."""
    if statement.rule != "says":
        return [statement]
    subject, predicates = statement.nodes
    kinds = dict.fromkeys(map(_while_played, predicates.nodes))
    sorted_out = [tuple(part for part in predicates.nodes if _while_played(part) == kind) for kind in kinds]
    return [Node("says", (subject, Node("predicates", parts))) for parts in sorted_out]


def places(scope: Scope, phrase: Node) -> Term:
    if phrase.rule != "phrase" or phrase.all("heads")[0].words[0].kind not in ("battlefield", "location"):
        raise Misfit(phrase, "expected a battlefield.")
    return group(scope, phrase)


def ambush_sites(scope: Scope, node: Node) -> Term:
    to = node.but("self", "even_if")[0]
    if node.values("KEYWORD") != ["ambush"]:
        raise Misfit(node, "expected [Ambush].")
    if said(to) == "its battlefield" and len(scope.card.payments) == 1:
        return ("may_ambush_to", scope.card.payments[0].term)
    if to.rule != "any_place":
        raise to.unread("expected a description of a battlefield.")
    return ("may_ambush_to", scope.selector("group", *spots(scope, to)))


def _rules(scope: Scope, node: Node) -> list[Term]:
    if node.rule == "enters":
        return [f"enters_{node.words[-1].kind}"]
    if node.rule == "costs_other":
        return cost_rules(scope, node.nodes[0])
    if node.rule == "cannot" and not node.find("ordinal"):
        listed = node.all("ban")
        return [
            each
            for ban in listed
            for each in (bans.on_playing(scope, ban) if bans.is_of_playing(ban) else bans.rules(ban))
        ]
    if node.rule == "harmless":
        return [("cannot", "deal_combat_damage")]
    if node.rule == "may_go":
        return [("may_go_to", places(scope, node.nodes[0]))]
    if node.rule == "ambushes":
        return [ambush_sites(scope, node)]
    if node.rule == "deals_bonus":
        return [("bonus_damage", scaled(node.number(), multiplier(scope, node)))]
    if node.rule == "stacks" and node.has("empowered"):
        return [("stacks", "empowered", node.number())]
    if node.rule == "stacks" and node.nodes[0].has("any number", "up to"):
        return [("stacks", "buffed", node.nodes[0].number(ANY_NUMBER))]
    raise Misfit(node, "what follows can't be said of it.")


def _changes(scope: Scope, node: Node, types: frozenset[str]) -> list[Term] | None:
    if node.rule == "has":
        return changes(scope, node, types)
    if node.rule == "assigned":
        return [("keyword", "backline" if node.has("last") else "tank", 1)]
    if node.rule == "borrows":
        return [("borrows", "exhaust_abilities", everything(scope, describe(scope, node.nodes[0])))]
    if node.rule == "has_if_lacking" or (node.rule == "gives" and node.nodes):
        name, value = keyword(node.nodes[0], scope.card.lexicon)
        if value != 1 or name in scope.card.lexicon.keywords or (node.rule == "gives" and types != {"gear"}):
            raise node.unread("the card vocabulary can say this only of a printed keyword, with no number.")
        return [("rule", ("gives_its_wearer" if node.rule == "gives" else "has_if_lacking", name))]
    if node.rule == "is_also" and functor(found := tag(scope, node, node.values("NAME")[0])) == "tag":
        return [found]
    return None


def _is_for_players(predicates: list[Node]) -> bool:
    kinds = {part.rule == "only_play_to" or any(map(bans.is_of_players, part.all("ban"))) for part in predicates}
    if len(kinds) > 1:
        raise Misfit(predicates[0], "some of this is about players and some is not.")
    return kinds.pop()


def _keywords(predicates: list[Node]) -> set[str]:
    listed = [each for part in predicates if part.rule == "has" for each in part.nodes[0].nodes]
    return {each.words[0].value if each.rule == "keyword" else "" for each in listed}


def _subject(scope: Scope, node: Node, predicates: list[Node]) -> tuple[Term, frozenset[str]]:
    if any(part.rule == "deals_bonus" for part in predicates) and node.rule != "self" and not scope.next_only:
        raise Misfit(node, 'say "your spells and abilities deal ...".')
    for_its_cost = all(part.rule == "costs_other" for part in predicates)
    if _while_played(predicates[0]) or node.rule == "nth_played" or (scope.next_only and node.rule == "phrase"):
        return being_played(scope, node, for_its_cost=for_its_cost), frozenset()
    granted, is_zoned = _keywords(predicates), any(word.kind in ("everywhere", "hand") for word in node.words)
    if granted & (_FOR_PLAYING | _FOR_HAND_AND_BOARD) and not (is_zoned and "anywhere" not in said(node)):
        if granted - _FOR_PLAYING or len(predicates) > 1:
            raise node.unread(
                "the card vocabulary can't give this to cards that are not yet played, or along with more."
            )
        return being_played(scope, node), frozenset()
    here = [part.has("here") or any(ban.has("here") for ban in part.all("ban")) for part in predicates]
    if node.rule != "phrase":
        if any(here) or node.rule != "self":
            raise Misfit(node, "it isn't clear what this is about.")
        return refer(scope, node).term, scope.own_types
    found = describe(scope, node)
    if any(here) != all(here) or found.one_battlefield:
        raise node.unread("it isn't clear which place this is about.")
    found.filters += ["here"] if any(here) else []
    return everything(scope, found), frozenset(found.types)


def _say(scope: Scope, whom: Term, types: frozenset[str], predicates: list[Node]) -> None:
    for predicate in predicates:
        changed = _changes(scope, predicate, types)
        for change in changed or []:
            if functor(change) == "borrows" and predicate.rule == "has":
                raise predicate.unread("the card vocabulary can lend keywords only by an instruction.")
            scope.fact("grants", whom, change)
        for rule in _rules(scope, predicate) if changed is None else []:
            scope.fact("passive", whom, rule)


def _of_the_whole(scope: Scope, subject: Node, predicate: Node) -> None:
    found = describe(scope, subject) if subject.rule == "phrase" else Description(subject, [])
    named = [each for each in found.filters if each != "yours"]
    if predicate.rule == "come_here" and said(subject) == "unit" and "battlefield" in scope.own_types:
        scope.fact("passive", "me", "reached_from_anywhere")
    elif predicate.rule == "gives" and found.filters == [("tag", "equipment"), ("relative", "attached_to", "me")]:
        scope.fact("grants", "me", ("rule", ("doubles", "equipment_bonus")))
    elif predicate.rule == "adds_more" and "yours" in found.filters and list(map(functor, named)) == ["called"]:
        scope.fact("passive", "you", ("adds_more_energy", named[0][1], predicate.number()))  # type: ignore[index]
    elif predicate.rule == "has_repeat" and said(subject) == "your spell":
        energy, power = resources(predicate.nodes[0])
        if scope.facts("requires") != [("requires", ("is", "me", "in_showdown"))] or list(power.values()) != [1]:
            raise predicate.unread("the card vocabulary can lend [Repeat] only from a showdown, and for one Power.")
        scope.retract("requires")
        scope.fact("passive", "you", ("spells_repeat_in_my_showdown", energy, *power))
    else:
        raise predicate.unread("the card vocabulary can't say this of such things.")


def _enters_ready_at(scope: Scope, subject: Node) -> bool:
    """ "Units you play to battlefields you control enter ready"."""
    to = next((each for part in subject.all("holder") if part.has("play") for each in part.nodes), None)
    if to is None:
        return False
    found = describe(scope, to)
    if found.types != ["battlefield"]:
        raise Misfit(to, "expected a battlefield.")
    scope.fact(
        "passive",
        being_played(scope, subject, to=True),
        ("enters_ready_at", all_of(["at_battlefield", *found.filters])),
    )
    return True


@meaning("says")
def _says(scope: Scope, node: Node) -> None:
    subject, predicates = node.nodes[0], node.nodes[1].nodes
    if (subject.rule == "player") != _is_for_players(predicates):
        raise Misfit(node, "what follows can't be said of it.")
    if subject.rule == "player":
        for predicate in predicates:
            bans.on_players(scope, subject, predicate)
    elif any(each.rule in _OF_THE_WHOLE or (each.rule == "gives" and not each.nodes) for each in predicates):
        for predicate in predicates:
            _of_the_whole(scope, subject, predicate)
    elif said(node.nodes[1]) != "enter ready" or not _enters_ready_at(scope, subject):
        _say(scope, *_subject(scope, subject, predicates), predicates)


@meaning("while_any", "says_while")
def _while_any(scope: Scope, node: Node) -> None:
    phrase, (how,), predicates = node.nodes[0], node.all("state", "fighting"), node.all("predicates")[0].nodes
    found = describe(scope, phrase)
    fits = found.determiner == "a" if node.rule == "while_any" else found.every and len(predicates) == 1
    if not fits or any(map(_while_played, predicates)) or _is_for_players(predicates):
        raise Misfit(node, 'expected "while a unit is ..., it has ...".')
    if how.rule == "state":
        found.filters += state(scope, how)
    else:
        found.filters += [("status", how.words[0].kind + "ing"), *(["alone"] if how.has("alone") else [])]
    _say(scope, ("all", scope.selector("group", *found.selection())), frozenset(found.types), predicates)


def conditions(scope: Scope, node: Node, statement: Node) -> list[Term]:
    """The tests of a static's "while", "if" or "unless"."""
    if statement is node.nodes[0] and node.rule == "static" and len(node.nodes) > 1:
        if any(len(part.nodes) > 1 for part in statement.all("predicates")):
            raise node.unread("it isn't clear how much of the sentence the condition governs. Put the condition first.")
        if (
            statement.nodes
            and statement.nodes[0].rule == "phrase"
            and {"they", "their", "it"} & {*said(node.nodes[1]).split()}
        ):
            raise Misfit(node, "the card vocabulary can't test each of them like this.")
    stated = [part for part in node.nodes[:1] if part is not statement and node.words[0].kind in _OPENERS]
    stated += node.nodes[1:] if node.rule == "static" and not stated else []
    tests = [test for part in stated for test in scope.read(part)]
    return [negate(tests)] if node.has("unless") else tests


def statements(node: Node) -> list[Node]:
    if node.rule == "while_any":
        return [node]
    listed = node.nodes[1:] if node.words[0].kind in _OPENERS else node.nodes
    return listed if node.rule == "statics" else listed[:1]


def _for_a_time(scope: Scope, statement: Node, how_long: Term, *, next_only: bool = False) -> None:
    inner = scope.child()
    inner.next_only = next_only
    if next_only:
        inner.fact("once")
    inner.read(statement)
    scope.step(("delay", inner.id, how_long), "you")


def _next_played(node: Node) -> Node:
    """The phrase of "the next unit you play this turn with ..."."""
    phrase = node.nodes[0]
    if node.has("your"):
        return Node("phrase", (Node("adjective", node.parts[:1]), *phrase.parts, *node.nodes[1:]))
    if not any(part.said == "you play" for part in phrase.all("holder")):
        raise Misfit(phrase, 'expected "... you play this turn".')
    return Node("phrase", (*phrase.parts, *node.nodes[1:]))


@meaning("give_next")
def _give_next(scope: Scope, node: Node) -> None:
    has = Node("predicates", (Node("has", (node.nodes[1],)),))
    _for_a_time(scope, Node("says", (_next_played(node.nodes[0]), has)), "this_turn", next_only=True)


@meaning("give_priced")
def _give_priced(scope: Scope, node: Node) -> None:
    what = node.nodes[0]
    if node.has("repeat") and said(what) in ("the next spell you play this turn", "your next spell this turn"):
        inner = scope.child()
        inner.fact("once")
        inner.fact("passive", "you", ("has_for_its_cost", "repeat"))
        scope.step(("delay", inner.id, "this_turn"), "you")
    elif node.has("flow") and what.rule != "next_played":
        scope.act(("give", ("rule", ("has_for_its_cost", "flow")), lasts(scope, node)), thing(scope, what, "trash"))
    else:
        raise Misfit(node, "the card vocabulary can give [Repeat] to your next spell, and [Flow] to a card in a trash.")


@meaning("lasting")
def _lasting(scope: Scope, node: Node) -> None:
    first, how_long = node.nodes[0], duration(node, "this_turn")
    if first.rule == "next_played":
        _for_a_time(scope, Node("says", (_next_played(first), node.nodes[1])), how_long, next_only=True)
        return
    if first.rule == "duration":
        _give_rules(scope, node.nodes[1], node.nodes[2].nodes, how_long)
        return
    statement = first if node.find("duration") else Node("says", tuple(node.nodes))
    if statement.rule in ("hiding_price", "stronger_buffs", "cannot_by", "bonus", "named_effects"):
        _for_a_time(scope, statement, how_long)
        return
    if statement.rule != "says":
        raise Misfit(node, "the card vocabulary can't make this last for a time.")
    subject, predicates = statement.nodes
    if any(part.has("get") for part in predicates.nodes) or subject.rule in ("some", "either_thing", "nth_played"):
        raise Misfit(node, 'say "give".')
    if subject.rule == "player" and subject.has("its", "they", "that"):
        _on_a_player(scope, subject, predicates.nodes, how_long)
    elif subject.rule in ("phrase", "player"):
        if not node.find("duration") and not any(part.said == "you play" for part in subject.all("holder")):
            raise Misfit(subject, 'expected "... you play this turn".')
        if len(pieces(statement)) > 1 or any(part.rule == "has" for part in predicates.nodes):
            raise node.unread('to change what is on the board now, say "give".')
        if any(word.kind in ("there", "it", "that", "here") for word in subject.words):
            raise subject.unread("it isn't clear whether this also holds for what comes there later.")
        _for_a_time(scope, statement, how_long)
    else:
        _give_rules(scope, subject, predicates.nodes, how_long)


def _on_a_player(scope: Scope, who: Node, predicates: list[Node], how_long: Term) -> None:
    listed = [ban for part in predicates for ban in part.all("ban")]
    if not _is_for_players(predicates) or len(listed) < len(predicates):
        raise Misfit(who, "what follows can't be said of it.")
    whom = player(scope, who)
    if moved := [ban for ban in listed if ban.has("move")]:
        unit = refer(scope, moved[0].nodes[0], "board")
        if len(listed) > 1 or (unit.term, whom) not in (("it", "by"), (unit.term, ("controller_of", unit.past))):
            raise who.unread("the card vocabulary can keep only a unit's controller from moving it.")
        scope.act(("give", ("rule", ("cannot", ("be", "moved", "its_controller"))), how_long), unit)
        return
    inner = scope.child()
    for rule in (each for ban in listed for each in bans.rules(ban)):
        inner.fact("passive", "watched", rule)
    scope.step(("delay", inner.id, how_long), whom)


def _give_rules(scope: Scope, subject: Node, predicates: list[Node], how_long: Term) -> None:
    """ "It can't move", "that unit has ...", for a time."""
    if _is_for_players(predicates) or any(map(_while_played, predicates)):
        raise Misfit(subject, "what follows can't be said of it.")
    whom = refer(scope, subject, "board")
    for predicate in predicates:
        if (
            predicate.has("here")
            or "from here" in said(predicate)
            or predicate.rule in ("borrows", "gives", "has_if_lacking")
        ):
            raise Misfit(predicate, "the card vocabulary can't say that for a time.")
        for change in _changes(scope, predicate, whom.types) or [("rule", rule) for rule in _rules(scope, predicate)]:
            scope.act(("give", change, how_long), whom)
