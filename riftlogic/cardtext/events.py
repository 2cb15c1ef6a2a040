"""What a triggered ability or a replacement waits for."""

from dataclasses import dataclass, field

from riftlogic.base.terms import Term
from riftlogic.cardtext.conditions import played_from, within
from riftlogic.cardtext.filters import adjective, holder
from riftlogic.cardtext.nouns import describe
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import PAST_EVENTS, bounds, head_types, refer
from riftlogic.cardtext.scope import Mention, Misfit, Scope, any_of, meaning

_HAPPENINGS = {
    **{"win a combat": "win_combat", "leave the board": "leave", "take damage": "damage", "be dealt damage": "damage"},
    **{"become mighty": "become_mighty", "become empowered": "empower", "become ready": "ready"},
    **{"become exhausted": "exhaust", "kill": "die"},
}
_OF_PLAYERS = {"attack", "defend", "conquer", "hold", "score", "win_combat"}
_LEAVING = {
    "return_to_hand": "hand",
    "die": "trash",
    "discard": "trash",
    "burn": "trash",
    "banish": "banishment",
    "recycle": "deck",
    "leave": "gone",
}


@dataclass
class Event:
    verbs: list[Term]
    watched: str = "any"
    tests: list[Term] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    flags: list[tuple[Term, ...]] = field(default_factory=list)
    this_turn: bool = False


def _verb(node: Node) -> str:
    if node.has("returned"):
        return "return_to_hand"
    return PAST_EVENTS[node.said] if node.rule == "undergone" else _HAPPENINGS.get(node.said, node.said)


def _subject(scope: Scope, node: Node, event: Event) -> Node | None:
    """Say what the event happens to. The result is the phrase's "from ...", if it has one."""
    zone = _LEAVING.get(str(event.verbs[0]), "board") if not scope.replacing else "board"
    if node.rule != "phrase":
        whom = refer(scope, node)
        if whom.term == "me":
            event.watched = "me"
            event.mentions += [] if node.has("me", "i") else [whom]
            if {"discard", "burn"} & {*event.verbs}:
                event.flags.append(("works_in", "trash"))
                if len(event.verbs) > 1:
                    raise node.unread("the card vocabulary can't make one ability work both in and out of the trash.")
        else:
            event.tests.append(("is", "it", ("relative", "same", whom.term)))
            scope.mentions = [mention for mention in scope.mentions if mention is not whom]
            event.mentions.append(Mention("it", whom.types, zone=zone, filters=whom.filters))
        return None
    found = describe(scope, node, event=True)
    several = found.determiner == "bound" and (found.low, found.high > 1) == (1, True)
    if found.together or found.played or not (several or found.determiner in ("a", "another", "any", "one of")):
        raise node.unread('expected "a", "another" or "one or more".')
    if found.types == ["card"] and event.verbs != ["play"]:
        found.zone = "off the board"
    event.tests += [("is", "it", filter_) for filter_ in found.type_filters + found.filters]
    if several:
        event.flags.append(("once_for_all",))
    else:
        event.mentions.append(Mention("it", frozenset(found.types), zone=zone, filters=tuple(found.filters)))
    return found.source


def _at(scope: Scope, name: str, site: Node, event: Event) -> None:
    if site.said == "here" or site.has("this battlefield"):
        event.tests.append(("is", name, "here"))
    elif site.rule == "any_place":
        event.tests += [("is", name, "at_battlefield")] if site.all("spot")[0].has("battlefield") else []
        event.tests += [("is", name, adjective(scope, part)) for part in site.all("adjective")]
        event.tests += [("is", name, filter_) for part in site.all("holder") for filter_ in holder(scope, part)]
    elif site.rule == "own_base":
        event.tests.append(("is", name, "in_base"))
    else:
        raise site.unread("the card vocabulary can't say that of an event.")
    event.mentions.append(Mention(name, frozenset({"battlefield"}), sort="place"))


def circumstances(scope: Scope, node: Node, event: Event) -> None:
    for part in node.all("timing", "state_gate"):
        event.tests += scope.read(part)
    for part in node.all("circumstance"):
        if part.has("this turn"):
            event.this_turn = True
        elif part.find("bound"):
            if (
                event.watched != "you"
                or not {*event.verbs} <= {"conquer", "hold"}
                or ("is", "there", "here") not in event.tests
            ):
                raise Misfit(part, 'this goes with "when you conquer here" or "hold here".')
            found = describe(scope, Node("phrase", (Node("determiner", part.parts[1:2]), *part.parts[2:])))
            kinds, filters = found.selection()
            company = scope.selector("group", kinds, ["yours", "here", *filters])
            event.tests += within(("count", company), *bounds(part.nodes[0]))
        elif part.has("alone", "one on one"):
            event.tests.append(("is", "it", part.said.replace(" ", "_")))
        elif part.has("attack"):
            event.tests.append("after_attack")
        elif part.has("spell"):
            event.tests.append(("is", "with", ("type", "spell")))
        elif event.verbs == ["attach"]:
            event.tests.append(("is", "there", ("relative", "same", "me")))
        else:
            raise part.unread("it doesn't fit this event.")


def _doer(who: Node, name: str, event: Event) -> None:
    sides = {"you": "yours", "you or a ally": "friendly", "a opponent": "enemy", "a player": ""}
    if who.said not in sides:
        raise who.unread('expected "you", "an opponent" or "a player".')
    if sides[who.said]:
        event.tests.append(("is", name, sides[who.said]))
    if who.said in ("a opponent", "a player"):
        event.mentions.append(Mention(name, sort="player"))


@meaning("happens")
def _happens(scope: Scope, node: Node) -> Event:
    subject = node.nodes[0]
    event = Event([_verb(part) for part in node.all("happening", "undergone")])
    if subject.rule != "player":
        if _subject(scope, subject, event):
            raise subject.unread("the card vocabulary can't say that of this event.")
    elif not {*event.verbs} <= _OF_PLAYERS:
        raise Misfit(node, "that doesn't happen to a player.")
    elif subject.said == "you":
        event.watched = "you"
    else:
        event.tests.append(("some", scope.selector("group", ["player"], [("relative", "same", "it")])))
        _doer(subject, "it", event)
    if where := node.find("where"):
        if where.has("combat"):
            event.tests.append(("is", "it", "in_combat"))
        elif where.has("battlefield"):
            if not {*event.verbs} <= _OF_PLAYERS:
                raise where.unread("it doesn't fit this event.")
            if where.find("adjective") or ("conquer" in event.verbs and where.find("holder")):
                raise where.unread("the card vocabulary can't say what the battlefield was like before.")
            event.tests += [("is", "there", filter_) for part in where.nodes for filter_ in holder(scope, part)]
            event.mentions.append(Mention("there", frozenset({"battlefield"}), sort="place"))
        elif where.has("from", "to") != (event.verbs == ["move"]):
            raise where.unread("it doesn't fit this event.")
        else:
            _at(scope, "from" if where.has("from") else "there", where.nodes[0] if where.nodes else where, event)
    elif {*event.verbs} <= _OF_PLAYERS:
        event.mentions.append(Mention("there", frozenset({"battlefield"}), sort="place"))
    circumstances(scope, node, event)
    return event


@meaning("does")
def _does(scope: Scope, node: Node) -> Event:
    event = Event([_verb(part) for part in node.all("deed")])
    what = node.all("phrase", "sourced")[0]
    source = _subject(scope, what.nodes[0] if what.rule == "sourced" else what, event)
    source = source or (what.find("source") if what.rule == "sourced" else None)
    who = node.nodes[0]
    if who.said == "a player" and any(word.kind in ("friendly", "enemy") for word in what.words):
        raise what.unread("it isn't clear whose friend or enemy is meant.")
    if not (who.said == "you" and event.watched == "me" and event.verbs in (["play"], ["discard"])):
        _doer(who, "by", event)
    if source and event.verbs != ["play"]:
        raise source.unread("the card vocabulary can't say that of this event.")
    if source:
        event.tests.append(played_from(source))
    if arrival := node.find("arrival"):
        if arrival.find("deck") and event.verbs == ["recycle"]:
            event.tests.append(("is", "it", ("non", ("type", "rune"))))
            event.tests.append(("is", "it", "owned"))
        elif event.verbs in (["play"], ["move"]):
            _at(scope, "there", arrival.nodes[0], event)
        else:
            raise arrival.unread("it doesn't fit this event.")
    circumstances(scope, node, event)
    return event


@meaning("does_other")
def _does_other(scope: Scope, node: Node) -> Event:
    event = Event(["spend_buff" if node.has("buff") else "gain_xp" if node.has("xp") else "activate"])
    if (phrase := node.find("phrase")) and _subject(scope, phrase, event):
        raise phrase.unread("the card vocabulary can't say that of this event.")
    _doer(node.nodes[0], "it" if node.has("xp") else "by", event)
    return event


@meaning("begins")
def _begins(scope: Scope, node: Node) -> Event:
    verb = "showdown_begins" if node.has("showdown") else "combat_begins"
    return Event([verb], tests=[("is", "there", "here")] if node.has("here") else [])


@meaning("reaches")
def _reaches(scope: Scope, node: Node) -> Event:
    return Event([("reach_might", node.number())], "me")


@meaning("combat_ends")
def _combat_ends(scope: Scope, node: Node) -> Event:
    return Event(["combat_ends"], "me")


@meaning("phase")
def _phase(scope: Scope, node: Node) -> Event:
    if node.has("end") != node.has("turn"):
        raise node.unread('expected "the start of your Beginning Phase", "... Main Phase" or "the end of your turn".')
    phase = "ending" if node.has("end") else "main" if node.has("main") else "beginning"
    event = Event(
        [("start_of", phase)], "you" if node.has("your") else "any", ["first_turn"] if node.has("first") else []
    )
    event.mentions += [] if node.has("your") else [Mention("it", sort="player")]
    return event


@meaning("nth_card")
def _nth_card(scope: Scope, node: Node) -> Event:
    who, _, heads = node.nodes
    if who.said != "you" or heads.values("NAME") or heads.find("tokens"):
        raise node.unread('expected "you" and a type of card.')
    types, flags = head_types(heads), [("nth_time", node.number())]
    if node.has("draw"):
        if types != ["card"]:
            raise heads.unread('expected "card".')
        return Event(["draw"], "you", flags=[*flags])
    kind = ("non", ("supertype", "token")) if types == ["card"] else any_of([("type", name) for name in types])
    return Event(
        ["play"], "any", [("is", "it", kind), ("is", "by", "yours")], [Mention("it", frozenset(types))], [*flags]
    )


@meaning("nth_time", "next_time")
def _nth_time(scope: Scope, node: Node) -> Event:
    event: Event = scope.read(node.but("ordinal")[0])
    if node.rule == "nth_time" and any(mention.sort == "player" for mention in event.mentions):
        event.flags.append(("per_player",))
    event.flags.append(("once",) if node.rule == "next_time" else ("nth_time", node.number()))
    return event


@meaning("when")
def _when(scope: Scope, node: Node) -> Event:
    events: list[Event] = [scope.read(part) for part in node.nodes]
    first, last = events[0], events[-1]
    if first is last:
        return first
    if (first.tests, first.flags, first.this_turn) != (last.tests, last.flags, last.this_turn):
        raise node.unread("these two events have different conditions. Write an ability for each.")
    first.flags += [("trigger", verb, last.watched) for verb in last.verbs]
    first.mentions = [mention for mention in first.mentions if mention in last.mentions]
    return first


def wait_for(scope: Scope, event: Event, fact: str) -> None:
    for verb in event.verbs:
        scope.fact(fact, verb, event.watched)
    for name, *arguments in event.flags:
        scope.fact(str(name), *arguments)
    scope.require(event.tests)
    scope.clause += 1
    for mention in event.mentions:
        scope.mention(mention)
