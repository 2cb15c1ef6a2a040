"""What can't be done, by a player or to an object."""

from riftlogic.base.terms import Term
from riftlogic.cardtext.actions import doer
from riftlogic.cardtext.descriptions import describe
from riftlogic.cardtext.moves import spots
from riftlogic.cardtext.nouns import everything
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.prices import cards_played
from riftlogic.cardtext.references import player, said
from riftlogic.cardtext.scope import Misfit, Scope, meaning

_PARTICIPLES = {"ready": "readied", "exhaust": "exhausted", "buff": "buffed", "stun": "stunned", "empower": "empowered"}
_PARTICIPLES |= {"banish": "banished", "return": "returned", "move": "moved", "choose": "chosen"}
_ONLY_BY_EFFECTS = ("stunned", "buffed", "banished", "returned", "chosen")
_PLAIN: dict[str, Term] = {
    **{"gain point": "gain_points", "score point": "gain_points", "score here": "score_here", "move": "move"},
    **{"take damage": "take_damage", "be dealt damage": "take_damage", "deal combat damage": "deal_combat_damage"},
    **{"be countered": "be_countered", "be played": "be_played", "be moved": "move"},
}


def is_of_players(ban: Node) -> bool:
    return ban.has("play", "gain", "score") or bool(ban.find("it", "that"))


def is_of_playing(ban: Node) -> bool:
    return said(ban).startswith("be played")


def rules(ban: Node) -> list[Term]:
    """The rules of a ban that needs no selector of its own."""
    words = said(ban)
    if words in _PLAIN:
        return [("cannot", _PLAIN[words])]
    if ban.has("base"):
        return [("cannot", "move_to_base")]
    if ban.has("awaken"):
        return [("skips", "awaken")]
    if (
        ban.has("play")
        and (types := words.split()[1:])
        and len(types) == 1
        and types[0] in ("card", "spell", "unit", "gear")
    ):
        return [("cannot", ("play_any", types[0]))]
    done, by = next(map(said, ban.all("undergone")), ""), ban.find("doer")
    if done == "dealt damage" and by:
        return [("spared", doer(by))]
    if ban.has("hand") and done != "returned":
        raise Misfit(ban, "only what is returned goes to a hand.")
    if done == "readied" and not by:
        return [("cannot", ("be", done, "effects")), ("skips", "awaken")]
    if done in _PARTICIPLES.values() and (by or done in _ONLY_BY_EFFECTS):
        return [("cannot", ("be", done, doer(by) if by else "effects"))]
    raise ban.unread("the card vocabulary can't forbid that.")


def _cards_of(scope: Scope, who: Node, phrase: Node) -> tuple[Term, bool]:
    """The cards that some players are playing, and whether the phrase ends in "here"."""
    here = said(phrase).endswith(" here")
    found = cards_played(scope, Node("phrase", phrase.parts[:-1]) if here else phrase)
    whose = {"you": ["yours"], "opponents": ["enemy"], "players": []}.get(str(player(scope, who)))
    if whose is None:
        raise who.unread("the card vocabulary can't say that of one player.")
    return ("all", scope.selector("group", ["card_being_played"], [*found.type_filters, *found.filters, *whose])), here


def not_here(scope: Scope) -> Term:
    return ("only_to", scope.selector("group", ["location"], [("non", "here")]))


def on_players(scope: Scope, who: Node, predicate: Node) -> None:
    """ "Opponents can't ...", "opponents can only play units to ..."."""
    if predicate.rule == "only_play_to":
        (whom, _), to = _cards_of(scope, who, predicate.nodes[0]), predicate.nodes[1]
        if not to.has("base") and to.rule != "any_place":
            raise to.unread("expected a base, or a description of a battlefield.")
        scope.fact(
            "passive",
            whom,
            ("only_to", scope.selector("group", *(spots(scope, to) if to.nodes else (["location"], ["in_base"])))),
        )
        return
    for ban in predicate.all("ban"):
        if ban.has("play") and len(ban.words) > 2:
            whom, here = _cards_of(scope, who, ban.nodes[0])
            scope.fact("passive", whom, not_here(scope) if here else ("cannot", "be_played"))
            continue
        whom = player(scope, who)
        if ordinal := predicate.find("ordinal"):
            if whom != "players" or ordinal.number() > 4:
                raise ordinal.unread("the card vocabulary counts the first three turns, of all players.")
            whom = ("all", scope.selector("group", ["player"], [("turns_at_most", ordinal.number() - 1)]))
        for rule in rules(ban):
            scope.fact("passive", whom, rule)


def on_playing(scope: Scope, ban: Node) -> list[Term]:
    """ "Can't be played", "... here", "... on your first or second turn"."""
    if turns := [part.number() for part in ban.all("ordinal")]:
        if turns != list(range(1, len(turns) + 1)) or len(turns) > 3:
            raise ban.unread("the card vocabulary counts only the first three turns, from the first.")
        scope.require(["your_turn", ("is", "you", ("turns_at_most", turns[-1]))])
    elif said(ban) not in ("be played", "be played here"):
        raise Misfit(ban, "the card vocabulary can't forbid that.")
    return [not_here(scope) if ban.has("here") else ("cannot", "be_played")]


@meaning("cannot_by")
def _cannot_by(scope: Scope, node: Node) -> None:
    by, verb, phrase = node.nodes
    found = describe(scope, phrase)
    if verb.said not in _PARTICIPLES or (doer(by) != "effects" and not {"yours", "friendly"} & {*found.filters}):
        raise node.unread("the card vocabulary can't forbid that.")
    scope.fact("passive", everything(scope, found), ("cannot", ("be", _PARTICIPLES[verb.said], doer(by))))
