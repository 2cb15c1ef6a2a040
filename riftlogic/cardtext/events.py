"""What a triggered ability or a replacement waits for."""

from riftlogic.base.terms import Term
from riftlogic.cardtext.amounts import played_from
from riftlogic.cardtext.circumstances import Event, circumstances, happens_to
from riftlogic.cardtext.descriptions import describe
from riftlogic.cardtext.filters import holder
from riftlogic.cardtext.moves import is_another, spots
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import event_of, head_types, is_my_battlefield, said
from riftlogic.cardtext.scope import Mention, Misfit, Scope, meaning

_PLACE = frozenset({"battlefield"})
_OF_PLAYERS = {"attack", "defend", "conquer", "hold", "score", "win_combat"}


def _at(scope: Scope, name: str, site: Node, event: Event) -> None:
    if site.said == "here" or said(site) in ("this battlefield", "my battlefield", "my location", "this location"):
        event.tests += [("is", name, "here"), *[("is", name, "at_battlefield")] * is_my_battlefield(scope, site)]
    elif site.rule == "any_place" and "same controller" not in said(site):
        kinds, filters = spots(scope, site)
        filters = ["at_battlefield"] * (kinds == ["battlefield"]) + filters + [("non", "here")] * is_another(site)
        for filter_ in filters:
            test: Term = ("is", name, filter_)
            if filter_ in ("open", "occupied") and name == "from":
                raise site.unread("the card vocabulary can't say what it was like before the unit left.")
            is_changed = filter_ in ("open", "occupied") and {*event.verbs} <= {"move", "play"}  # by the arrival itself
            event.tests.append(("was", 0, test) if is_changed else test)
    elif site.has("base"):
        event.tests += [("is", name, "in_base"), *[("is", name, "yours")] * site.has("your")]
    else:
        raise site.unread("the card vocabulary can't say that of an event.")
    event.mentions.append(Mention(name, _PLACE, sort="place"))


def _doer(scope: Scope, who: Node, name: str, event: Event) -> None:
    sides = {"you": "yours", "you or a ally": "friendly", "a opponent": "enemy", "a player": "", "any player": ""}
    sides |= {"they": ""} if scope.any_player else {}
    if who.said not in sides:
        raise Misfit(who, 'expected "you", "an opponent" or "a player".')
    if sides[who.said]:
        event.tests.append(("is", name, sides[who.said]))
    if not who.has("you"):
        event.mentions.append(Mention(name, sort="player"))


def _where(scope: Scope, where: Node, event: Event) -> None:
    if where.has("another"):
        if event.verbs != ["move"]:
            raise Misfit(where, "it doesn't fit this event.")
        event.tests += [("is", "from", "at_battlefield"), ("is", "there", "at_battlefield")]
        event.mentions.append(Mention("there", _PLACE, sort="place"))
    elif where.has("combat"):
        event.tests.append(("is", "it", "in_combat"))
    elif where.has("battlefield"):
        if not {*event.verbs} <= _OF_PLAYERS:
            raise Misfit(where, "it doesn't fit this event.")
        before = [part.said for each in (where, *where.all("formerly")) for part in each.all("adjective")]
        if (
            before
            and (event.verbs != ["conquer"] or before != ["uncontrolled"])
            or ("conquer" in event.verbs and where.find("holder"))
        ):
            raise where.unread("the card vocabulary can say only that a conquered battlefield was uncontrolled.")
        event.tests += [("was", 0, ("is", "there", "uncontrolled"))] * bool(before)
        event.tests += [("is", "there", filter_) for part in where.all("holder") for filter_ in holder(scope, part)]
        event.mentions.append(Mention("there", _PLACE, sort="place"))
    elif where.has("from") and event.verbs != ["move"] or where.has("to") and not {*event.verbs} <= {"move", "play"}:
        raise Misfit(where, "it doesn't fit this event.")
    elif {*event.verbs} & {"die", "leave"} and where.said == "here":
        event.tests.append(("is", "it", "here"))
    else:
        _at(scope, "from" if where.has("from") else "there", where.nodes[0] if where.nodes else where, event)


@meaning("happens")
def _happens(scope: Scope, node: Node) -> Event:
    subject = node.nodes[0]
    event = Event([event_of(part) for part in node.all("happening", "undergone")])
    if subject.rule != "player":
        if happens_to(scope, subject, event):
            raise Misfit(subject, "the card vocabulary can't say that of this event.")
        if scope.any_player:
            event.mentions.append(Mention(("controller_of", "it"), sort="player"))
    elif event.verbs == ["move"] and node.find("where"):  # a player moves when their units do
        event.tests.append(("is", "it", ("type", "unit")))
        event.flags.append(("at_least_together", 1))
        _doer(scope, subject, "it", event)
        event.mentions = []
    elif not {*event.verbs} <= _OF_PLAYERS:
        raise Misfit(node, "that doesn't happen to a player.")
    elif subject.said == "you":
        event.watched = "you"
    else:
        event.tests.append(("is", "it", ("non", ("type", "unit"))))
        _doer(scope, subject, "it", event)
    places = node.all("where")
    if places[1:] and sorted(each.words[0].kind for each in places) not in (["from", "to"], ["from", "here"]):
        raise Misfit(places[1], 'expected "from" and "to".')
    for where in places:
        _where(scope, where, event)
    if places[1:]:  # "there" is where it went
        event.mentions = [each for each in event.mentions if each.term != "from"]
    if not places and {*event.verbs} <= _OF_PLAYERS:
        event.mentions.append(Mention("there", _PLACE, sort="place"))
    circumstances(scope, node, event)
    return event


@meaning("does")
def _does(scope: Scope, node: Node) -> Event:
    event, who = Event([event_of(part) for part in node.all("deed")]), node.nodes[0]
    what = node.all("phrase", "sourced", "me_or")[0]
    if what.rule == "me_or":
        raise Misfit(what, "write an ability for each.")
    source = happens_to(scope, what.nodes[0] if what.rule == "sourced" else what, event)
    source = source or (what.find("source") if what.rule == "sourced" else None)
    if who.has("player", "they"):  # "friendly" is then said of that player
        if ("is", "it", "enemy") in event.tests:
            raise what.unread("it isn't clear whose enemy is meant.")
        event.tests = [
            ("is", "it", ("relative", "friendly_to", "by")) if each == ("is", "it", "friendly") else each
            for each in event.tests
        ]
    if ("is", "it", "here") in event.tests and (
        event.verbs == ["play"] or event.verbs == ["choose"] and who.has("player")
    ):
        event.tests[event.tests.index(("is", "it", "here"))] = ("is", "there", "here")
    if not (who.said == "you" and event.watched == "me" and event.verbs in (["play"], ["discard"])):
        _doer(scope, who, "by", event)
    if source and event.verbs != ["play"]:
        raise Misfit(source, "the card vocabulary can't say that of this event.")
    if source:
        event.tests.append(played_from(source))
    if arrival := node.find("arrival"):
        if arrival.find("deck") and event.verbs == ["recycle"]:
            event.tests += [("is", "it", ("non", ("type", "rune"))), ("is", "it", "owned")]
        elif event.verbs in (["play"], ["move"]) and not arrival.find("deck"):
            _at(scope, "there", arrival.nodes[0], event)
        else:
            raise Misfit(arrival, "it doesn't fit this event.")
    circumstances(scope, node, event)
    return event


@meaning("weakens")
def _weakens(scope: Scope, node: Node) -> Event:
    if node.number() != 1:
        raise node.unread('the card vocabulary knows only "by 1 or more".')
    happens_to(scope, node.nodes[1], event := Event(["lose_might"]))
    _doer(scope, node.nodes[0], "by", event)
    return event


@meaning("deals")
def _deals(scope: Scope, node: Node) -> Event:
    found = describe(scope, node.nodes[0])
    if found.types != ["spell"] or found.determiner != "a" or {*found.filters} - {"friendly", "enemy", "yours"}:
        raise node.unread("the card vocabulary can tell only whether a spell dealt damage, and whose.")
    event = Event(
        ["damage"], tests=[("is", "with", ("type", "spell")), *(("is", "by", each) for each in found.filters)]
    )
    happens_to(scope, node.nodes[1], event)
    return event


@meaning("does_other")
def _does_other(scope: Scope, node: Node) -> Event:
    if determiner := node.find("determiner"):
        if (
            node.nodes[0].said != "you"
            or said(determiner) not in ("one or more", "NUMBER or more")
            or determiner.nodes[0].number() > 1
        ):
            raise node.unread('cards are drawn together, so say "when you draw one or more cards".')
        event = Event(["draw"], "you")
    else:
        event = Event(["spend_buff" if node.has("buff") else "gain_xp" if node.has("xp") else "activate"])
        if (phrase := node.find("phrase")) and happens_to(scope, phrase, event):
            raise phrase.unread("the card vocabulary can't say that of this event.")
        _doer(scope, node.nodes[0], "it" if node.has("xp") else "by", event)
    circumstances(scope, node, event)
    return event


@meaning("begins")
def _begins(scope: Scope, node: Node) -> Event:
    verb = "showdown_begins" if node.has("showdown") else "combat_begins"
    tests: list[Term] = [("is", "there", "here")] * node.has("here")
    return Event([verb], tests=tests, mentions=[Mention("there", _PLACE, sort="place")])


@meaning("reaches")
def _reaches(scope: Scope, node: Node) -> Event:
    whose, event = node.nodes[0], Event([("reach_might", node.number())])
    happens_to(scope, whose.nodes[0] if whose.nodes else Node("self" if whose.has("my") else "it", whose.parts), event)
    return event


@meaning("combat_ends")
def _combat_ends(scope: Scope, node: Node) -> Event:
    return Event(["combat_ends"], "me")


@meaning("phase")
def _phase(scope: Scope, node: Node) -> Event:
    name = node.nodes[0]
    if node.has("end") != name.has("turn"):
        raise node.unread('expected "the start of your Beginning Phase", "... Main Phase" or "the end of your turn".')
    phase = "ending" if node.has("end") else name.words[0].kind
    event = Event([("start_of", phase)], "you" if node.has("your") else "any", ["first_turn"] * node.has("first"))
    event.tests += [("is", "it", "enemy")] * node.has("opponent")
    event.mentions += [Mention("it", sort="player")] * node.has("player", "opponent")
    return event


@meaning("if_at_phase")
def _if_at_phase(scope: Scope, node: Node) -> Event:
    event: Event = scope.read(node.nodes[1])
    event.tests += scope.read(node.nodes[0])
    return event


@meaning("nth_card")
def _nth_card(scope: Scope, node: Node) -> Event:
    who, heads = node.nodes[0], node.nodes[-1]
    types, flags = head_types(heads), [("nth_time", node.number())]
    if node.has("your") != (who.said == "you") or heads.find("tokens"):
        raise node.unread('expected "you" and "your", or "an opponent" and "their".')
    if not node.has("play"):
        if who.said != "you" or types != ["card" if node.has("draw") else "battlefield"] or node.find("adjective"):
            raise heads.unread('expected "you", and "card" or "battlefield".')
        return Event(["draw" if node.has("draw") else "conquer"], "you", flags=[*flags])
    found = describe(scope, Node("phrase", tuple(node.nodes[2:])))
    event = Event(["play"], "any", [("is", "it", each) for each in found.type_filters + found.filters], flags=[*flags])
    event.mentions.append(Mention("it", frozenset(types)))
    _doer(scope, who, "by", event)
    event.flags += [("per_player",)] * (who.said != "you")
    return event


@meaning("nth_time", "next_time")
def _nth_time(scope: Scope, node: Node) -> Event:
    event: Event = scope.read(node.but("ordinal", "number")[0])
    if node.rule == "next_time":
        event.flags.append(("times_a_turn", node.number()) if node.number() > 1 else ("once",))
        return event
    if any(mention.sort == "player" for mention in event.mentions):
        event.flags.append(("per_player",))
    if node.has("for") and event.watched == "any" and node.nodes[0].nodes[0].rule != "player":
        raise node.unread('it could count the times of each one, or of them all. Say "The second time ... each turn".')
    event.flags.append(("nth_time", node.number()))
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
