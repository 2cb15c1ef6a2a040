"""Passive abilities, and instructions that set one up for a time."""

from riftlogic.base.terms import Term
from riftlogic.cardtext.changes import changes, duration
from riftlogic.cardtext.conditions import multiplier, played_from, scaled, state
from riftlogic.cardtext.costs import bill, resources
from riftlogic.cardtext.filters import tag
from riftlogic.cardtext.nouns import as_filter, describe, everything, group
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import player, refer
from riftlogic.cardtext.scope import Misfit, Scope, meaning, negate

_PLAYER_BANS = {"play card": "play_cards", "play spell": "play_spells", "gain point": "gain_points"}
_KEYWORDS_OF_PLAYING = {"accelerate", "action", "ambush", "deploy", "hidden", "quick_draw", "reaction"}
_BANS = {
    **{"be dealt damage": "take_damage", "be chosen by enemy spell and ability": "be_chosen_by_enemies"},
    **{"be moved by enemy spell and ability": "be_moved_by_enemies"},
    **{"be readied by spell and ability": "be_readied_by_effects", "move from here to base": "move_to_base"},
}


def _while_played(predicate: Node) -> bool:
    banned = predicate.rule == "cannot" and predicate.nodes[0].has("be played")
    return banned or predicate.rule in ("enters", "costs_other", "may_go")


def pieces(statement: Node) -> list[Node]:
    """A statement about both playing a card and the card once played is two abilities."""
    if statement.rule != "says":
        return [statement]
    subject, predicates = statement.nodes
    kinds = dict.fromkeys(map(_while_played, predicates.nodes))
    sorted_out = [tuple(part for part in predicates.nodes if _while_played(part) == kind) for kind in kinds]
    return [Node("says", (subject, Node("predicates", parts))) for parts in sorted_out]


def cost_rules(scope: Scope, node: Node, *, less: bool) -> list[Term]:
    floor, listed = node.find("floor"), node.find("resources")
    if floor and (not less or floor.has("might")):
        raise floor.unread("expected a minimum of Energy, for a cost that is reduced.")
    least = floor.number() if floor else 0
    if listed is None:
        return [("costs_less", scope.read(node.but("owner", "floor", "phrase")[0]), least)]
    if len(node.all("resources")) > 1:
        if [word.value for word in node.words] != ["1", "or", "any", "less"]:
            raise node.unread('the only such choice in the card vocabulary is "[1] or [A] less".')
        return ["energy_or_power_less"]
    if source := node.find("source"):
        scope.require([played_from(source)])
    energy, power = resources(listed)
    times = multiplier(scope, node)
    rules: list[Term] = []
    if energy:
        rules.append(("costs_less", scaled(energy, times), least) if less else ("costs_more", scaled(energy, times)))
    return rules + [
        ("power_less" if less else "power_more", name, scaled(count, times)) for name, count in power.items()
    ]


def _rules(scope: Scope, node: Node) -> list[Term]:
    if node.rule == "enters":
        return [f"enters_{node.words[-1].kind}"]
    if node.rule == "costs_other":
        return cost_rules(scope, node.nodes[0], less=node.nodes[0].has("less"))
    if node.rule == "cannot":
        ban = node.nodes[0].said
        if ban == "ready during the awaken phase":
            return ["sleeps_through_awaken"]
        return [("cannot", (_PLAYER_BANS | _BANS).get(ban, ban.replace(" ", "_")))]
    if node.rule == "may_go":
        return [("may_go_to", _places(scope, node.nodes[0]))]
    if node.rule == "deals_bonus":
        return [("bonus_damage", scaled(node.number(), multiplier(scope, node)))]
    return [("empowered_up_to", node.number()) if node.rule == "many_empowerings" else "many_buffs"]


def _places(scope: Scope, phrase: Node) -> Term:
    if phrase.rule != "phrase" or phrase.all("heads")[0].words[0].kind not in ("battlefield", "location"):
        raise phrase.unread("expected a battlefield.")
    return group(scope, phrase)


def _changes(scope: Scope, node: Node, types: frozenset[str]) -> list[Term] | None:
    if node.rule == "has":
        return changes(scope, node, types)
    if node.rule == "assigned":
        return [("keyword", "backline" if node.has("last") else "tank", 1)]
    return [tag(scope, node, node.values("NAME")[0])] if node.rule == "is_also" else None


def _being_played(scope: Scope, node: Node) -> Term:
    if node.rule == "self":
        if refer(scope, node).term != "me" or scope.worn:
            raise node.unread("an Equipment's effect text works only on the board.")
        scope.fact("works_in", "play")
        return "me"
    found = describe(scope, node, event=True)
    if found.together or not (found.every and (found.plural or found.determiner or scope.next_only)):
        raise node.unread('this needs a plural, such as "friendly units".')
    if "here" in found.filters or "at_battlefield" in found.filters:
        raise node.unread("a card being played is not at a place yet.")
    found.filters += [played_from(found.source)] if found.source else []
    return ("all", scope.selector("group", ["card_being_played"], found.type_filters + found.filters))


def _for_players(predicates: list[Node]) -> bool:
    kinds = {part.rule == "cannot" and part.nodes[0].said in _PLAYER_BANS for part in predicates}
    if len(kinds) > 1:
        raise Misfit(predicates[0], "some of this is about players and some is not.")
    return kinds.pop()


def _subject(scope: Scope, node: Node, predicates: list[Node]) -> tuple[Term, frozenset[str]]:
    if (node.rule == "player") != _for_players(predicates):
        raise Misfit(node, "what follows can't be said of it.")
    if any(part.rule == "deals_bonus" for part in predicates) and node.rule != "self" and not scope.next_only:
        raise Misfit(node, 'say "your spells and abilities deal ...".')
    if node.rule == "player":
        return player(scope, node), frozenset()
    if _while_played(predicates[0]) or (scope.next_only and node.rule == "phrase"):
        return _being_played(scope, node), frozenset()
    granted = {word.value for part in predicates if part.rule == "has" for word in part.words if word.kind == "KEYWORD"}
    if granted & _KEYWORDS_OF_PLAYING and not any(word.kind == "“" for part in predicates for word in part.words):
        if granted != {"accelerate"}:
            raise node.unread("the card vocabulary can't give this keyword to cards that are not yet played.")
        return _being_played(scope, node), frozenset()
    here = [part.has("here") or any(ban.has("here") for ban in part.all("ban")) for part in predicates]
    if node.rule != "phrase":
        if any(here):
            raise Misfit(node, "it is always here.")
        if node.rule != "self":
            raise node.unread("it isn't clear what this is about.")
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
            scope.fact("grants", whom, change)
        for rule in _rules(scope, predicate) if changed is None else []:
            scope.fact("passive", whom, rule)


@meaning("says")
def _says(scope: Scope, node: Node) -> None:
    subject, predicates = node.nodes
    _say(scope, *_subject(scope, subject, predicates.nodes), predicates.nodes)


@meaning("while_any")
def _while_any(scope: Scope, node: Node) -> None:
    phrase, how, predicates = node.nodes
    found = describe(scope, phrase)
    if found.determiner != "a" or any(map(_while_played, predicates.nodes)) or _for_players(predicates.nodes):
        raise node.unread('expected "while a unit is ..., it has ...".')
    if how.rule == "state":
        found.filters += state(scope, how)
    else:
        found.filters += [("status", how.words[0].kind + "ing"), *(["alone"] if how.has("alone") else [])]
    _say(scope, ("all", scope.selector("group", *found.selection())), frozenset(found.types), predicates.nodes)


def _own(node: Node) -> Node:
    """The subject of "my cost", "this spell's cost" or "your Dragons' costs"."""
    if phrase := node.find("phrase"):
        return phrase
    whose = node.all("owner")[0]
    if whose.has("its"):
        raise whose.unread("it isn't clear what this is about.")
    return whose.nodes[0] if whose.nodes else Node("self", whose.parts)


@meaning("increased")
def _increased(scope: Scope, node: Node) -> None:
    if _own(node).rule != "self":
        raise node.unread('expected "my Might".')
    scope.fact("grants", "me", ("might", scope.read(node.nodes[1])))


@meaning("reduced")
def _reduced(scope: Scope, node: Node) -> None:
    whom = _being_played(scope, _own(node))
    for rule in cost_rules(scope, node, less=True):
        scope.fact("passive", whom, rule)


@meaning("permission")
def _permission(scope: Scope, node: Node) -> None:
    subject, *rest = node.nodes
    source, cost = node.find("source"), node.find("resources")
    if subject.rule == "phrase" and (source := subject.find("source")):
        if rest or source.said != "from your trash":
            raise node.unread("the card vocabulary can't give this permission.")
        scope.fact("passive", everything(scope, describe(scope, subject)), ("may_play_from", "trash"))
    elif source:
        if source.said != "from your trash" or node.has("to"):
            raise node.unread("the card vocabulary can't give this permission.")
        scope.fact("works_in", "trash")
        scope.fact("passive", "me", ("may_play_from", "trash", *([bill(scope, cost)] if cost else [])))
    elif subject.rule == "self" and rest:
        rule = ("may_play_for", bill(scope, cost)) if cost else ("may_go_to", _places(scope, rest[0]))
        scope.fact("passive", _being_played(scope, subject), rule)
    else:
        raise node.unread("the card vocabulary can't give this permission.")


@meaning("only_to")
def _only_to(scope: Scope, node: Node) -> None:
    scope.fact("passive", _being_played(scope, node.nodes[0]), ("only_to", _places(scope, node.nodes[1])))


@meaning("ignores")
def _ignores(scope: Scope, node: Node) -> None:
    if node.values("KEYWORD") != ["deflect"]:
        raise node.unread("only [Deflect] can be ignored while paying.")
    scope.fact("passive", _being_played(scope, _own(node)), "ignores_deflect")


@meaning("bonus")
def _bonus(scope: Scope, node: Node) -> None:
    if node.nodes and node.has("your"):
        raise node.unread("the card vocabulary can't limit Bonus Damage by both its source and its victim.")
    if node.nodes:
        scope.fact("passive", everything(scope, describe(scope, node.nodes[0])), ("takes_bonus_damage", node.number()))
    else:
        scope.fact("passive", "you" if node.has("your") else "players", ("bonus_damage", node.number()))


@meaning("spared")
def _spared(scope: Scope, node: Node) -> None:
    rule = "spared_enemy_effect_damage" if node.has("enemy") else "spared_effect_damage"
    scope.fact("passive", refer(scope, node.nodes[0]).term, rule)


@meaning("again")
def _again(scope: Scope, node: Node) -> None:
    if node.has("here"):
        verb = "conquer" if node.has("conquer") else "hold"
        if not node.has(f"{verb}ing"):
            raise node.unread(f'expected "for {verb}ing here".')
        scope.fact("passive", "you", ("triggers_again_here", verb))
        return
    if not node.has("deathknell"):
        raise node.unread("the card vocabulary can't say that.")
    scope.fact("passive", ("all", scope.selector("group", ["unit", "gear"], ["yours"])), ("triggers_again", "die"))


@meaning("hides_more", "longer_game", "skips", "lethal")
def _game_rule(scope: Scope, node: Node) -> None:
    facts: dict[str, tuple[Term, Term]] = {
        "hides_more": ("me", ("hides_more", node.number())),
        "longer_game": ("players", ("victory_score_up", node.number())),
        "skips": ("you", ("skips", node.words[2].kind)),
        "lethal": ("you", "any_damage_lethal"),
    }
    if node.rule == "hides_more" and "battlefield" not in scope.own_types:
        raise node.unread("only a battlefield can say this.")
    scope.fact("passive", *facts[node.rule])


def conditions(scope: Scope, node: Node, statement: Node) -> list[Term]:
    """The tests of a static's "while", "if" or "unless"."""
    if (
        statement is node.nodes[0]
        and len(node.nodes) > 1
        and any(len(part.nodes) > 1 for part in statement.all("predicates"))
    ):
        raise node.unread("it isn't clear how much of the sentence the condition governs. Put the condition first.")
    tests = [test for part in node.nodes if part is not statement for test in scope.read(part)]
    return [negate(tests)] if node.has("unless") else tests


def statement_of(node: Node) -> Node:
    return node.nodes[-1] if node.words[0].kind in ("while", "if") else node.nodes[0]


@meaning("lasting")
def _lasting(scope: Scope, node: Node) -> None:
    statement = node.nodes[0] if node.find("duration") else Node("says", tuple(node.nodes))
    lasts = duration(node, "this_turn")
    if statement.rule != "says":
        raise Misfit(node, "the card vocabulary can't make this last for a time.")
    subject, predicates = statement.nodes
    if subject.rule != "phrase" and any(part.has("get") for part in predicates.nodes):
        raise Misfit(node, 'say "give".')
    if subject.rule == "phrase" or (subject.rule == "player" and not subject.has("its", "they", "that")):
        if len(pieces(statement)) > 1 or (
            any(part.rule == "has" for part in predicates.nodes) and not node.has("next")
        ):
            raise node.unread('to change what is on the board now, say "give".')
        if not node.find("duration") and not any(part.said == "you play" for part in subject.all("holder")):
            raise subject.unread('expected "... you play this turn".')
        inner = scope.child()
        inner.next_only = node.has("the next")
        if inner.next_only:
            inner.fact("once")
        inner.read(statement)
        scope.step(("delay", inner.id, lasts), "you")
        return
    if (subject.rule == "player") != _for_players(predicates.nodes) or any(map(_while_played, predicates.nodes)):
        raise Misfit(subject, "what follows can't be said of it.")
    if subject.rule == "player":
        inner = scope.child()
        _say(inner, "watched", frozenset(), predicates.nodes)
        scope.step(("delay", inner.id, lasts), player(scope, subject))
        return
    whom = refer(scope, subject, "board")
    for predicate in predicates.nodes:
        if predicate.has("here") or predicate.words[-3:][0].kind == "here":
            raise predicate.unread("the card vocabulary can't say that for a time.")
        for change in _changes(scope, predicate, whom.types) or [("rule", rule) for rule in _rules(scope, predicate)]:
            scope.act(("give", change, lasts), whom)


def spend_only(scope: Scope, node: Node) -> None:
    if timing := node.find("timing"):
        for test in scope.read(timing):
            scope.fact("spent_only_if", test)
        return
    scope.fact("spent_only_on", as_filter(describe(scope, node.nodes[0], event=True)))
    for part in node.all("their_abilities"):
        scope.fact("spent_on_abilities_of", as_filter(describe(scope, part, event=True)))


def ability_discount(scope: Scope, node: Node) -> None:
    discount, *condition = node.nodes
    if condition:
        changed, scope = scope, scope.child()
        scope.card.facts.append(("ability", scope.card.id, scope.id))
        scope.fact("changes_cost_of", changed.id)
        scope.require(scope.read(condition[0]))
    for rule in cost_rules(scope, discount, less=discount.has("less")):
        scope.fact("passive", "me", rule)
