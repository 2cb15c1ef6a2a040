"""An event that is waited for: what it happens to, and the circumstances that narrow it."""

from dataclasses import dataclass, field

from riftlogic.base.terms import Term
from riftlogic.cardtext.conditions import within
from riftlogic.cardtext.descriptions import describe, words_of
from riftlogic.cardtext.filters import ON_THE_BOARD, whereabouts
from riftlogic.cardtext.nouns import PHRASES, described
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import bounds, refer, said
from riftlogic.cardtext.scope import ANY_NUMBER, Mention, Misfit, Scope

_FORGOTTEN = {
    "at_battlefield",
    "in_base",
    "in_combat",
    "here",
    "same_place",
    "alone",
    "damage",
    "status",
    "might",
    "mighty",
}
_SEEN_AFTERWARDS = ("discard", "burn", "return_to_hand", "banish", "recycle")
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


def happens_to(scope: Scope, node: Node, event: Event) -> Node | None:
    """Say what the event happens to. The result is the phrase's "from ...", if it has one."""
    zone = _LEAVING.get(str(event.verbs[0]), "board") if not scope.replacing else "board"
    if node.rule in PHRASES:
        return _any_such(scope, node, event, zone)
    if node.rule == "some":
        raise Misfit(node, "the card vocabulary can't wait for that.")
    whom = refer(scope, node)
    if whom.term == "me":
        event.watched = "me"
        event.mentions += [] if node.has("me", "i") else [whom]
        if not scope.replacing and not scope.worn:  # it works where the event puts the card (385.2)
            zones = dict.fromkeys(_LEAVING[str(verb)] for verb in event.verbs if verb in _SEEN_AFTERWARDS)
            event.flags += [("works_in", each) for each in zones]
    else:
        event.tests.append(("is", "there" if whom.sort == "place" else "it", ("relative", "same", whom.term)))
        scope.mentions = [mention for mention in scope.mentions if mention is not whom]
        event.mentions.append(Mention("it", whom.types, zone=zone, filters=whom.filters))
    return None


def _any_such(scope: Scope, node: Node, event: Event, zone: str) -> Node | None:
    origins = [part for part in node.all("whereabouts") if part.words[0].kind == "from" and event.verbs == ["move"]]
    event.tests += [("is", "from", each) for part in origins for each in whereabouts(scope, part)]
    found = described(scope, Node(node.rule, tuple(part for part in node.parts if part not in origins)), event=True)
    several = found.determiner == "bound" and found.low > 0 and found.high == ANY_NUMBER
    if (
        found.together
        or found.played
        or found.among
        or not (several or found.determiner in ("a", "another", "any", "one of"))
    ):
        raise Misfit(node, 'expected "a", "another" or "one or more".')
    if found.types == ["ability"] and event.verbs == ["play"]:
        _any_ability(node, found.filters, event)
        return None
    filters, is_a_card = found.type_filters + found.filters, found.types == ["card"]
    if is_a_card and {*event.verbs} <= {"discard", "burn", "hide"}:  # no token is ever there
        filters = found.filters
    if not is_a_card and not scope.replacing:
        filters = _as_it_was(node, filters, event)
    event.tests += [("is", "it", filter_) for filter_ in filters]
    event.flags += [("at_least_together", found.low)] if several else []
    event.mentions.append(
        Mention("it", frozenset(found.types), plural=several, zone=zone, filters=tuple(found.filters))
    )
    return found.source


def _any_ability(node: Node, filters: list[Term], event: Event) -> None:
    event.verbs = ["activate"]
    for filter_ in filters:
        if not isinstance(filter_, tuple) or filter_[1:2] != ("energy",):
            raise node.unread("the card vocabulary can describe an ability here only by its Energy cost.")
        event.tests.append((str(filter_[0]).removeprefix("has_"), "event_amount", filter_[2]))


def _as_it_was(node: Node, filters: list[Term], event: Event) -> list[Term]:
    """Only a death and a leaving are judged before they happen. A unit that is chosen is one on the board."""
    if event.verbs == ["choose"]:
        return [*filters, ON_THE_BOARD] if not words_of(filters) & {"here", "at_battlefield", "in_base"} else filters
    if event.verbs == ["return_to_hand"]:
        places: list[Term] = [each for each in filters if each in ("here", "at_battlefield", "in_base")]
        event.tests += [("is", "from", each) for each in places or [ON_THE_BOARD]]
        event.mentions.append(Mention(("owner_of", "it"), sort="player"))
        filters = [each for each in filters if each not in places]
    if {*event.verbs} & {"return_to_hand", "banish", "recycle"} and words_of(filters) & _FORGOTTEN:
        raise node.unread("the card vocabulary can't say what it was like before it left.")
    return filters


def _in_company(scope: Scope, part: Node, event: Event) -> None:
    """ "With three or more units": those of yours that are there."""
    if event.watched == "any" or not {*event.verbs} <= {"conquer", "hold", "attack", "defend"}:
        raise Misfit(part, "this goes with attacking, defending, conquering or holding.")
    found = describe(scope, Node("phrase", (Node("determiner", part.parts[1:2]), *part.parts[2:])))
    kinds, filters = found.selection()
    is_here = event.watched == "me" or ("is", "there", "here") in event.tests
    group = scope.selector(
        "group", kinds, ["yours", "here" if is_here else ("relative", "same_place", "there"), *filters]
    )
    low, high = bounds(bound) if (bound := part.find("bound")) else (1, None)
    event.tests += within(("count", group), low, high)
    if event.watched == "you" and low and (low > 1 or high == 1):
        event.mentions.append(Mention(("all", group), frozenset(found.types), plural=high != 1))


def _by_means(part: Node, event: Event) -> None:
    if part.nodes:
        raise Misfit(part, "the card vocabulary can't say that of an event.")
    if event.verbs == ["choose"]:  # nothing else chooses
        by_spell: Term = ("chosen_by", "spell")
        means: dict[str, list[Term]] = {"with a spell": [by_spell], "with a ability": [("non", by_spell)]}
        event.tests += means.get(part.said.replace("by", "with"), [])
    elif part.has("ability"):
        raise part.unread("the card vocabulary can tell only whether a spell did this.")
    else:
        event.tests.append(("is", "with", ("type", "spell")))


def circumstances(scope: Scope, node: Node, event: Event) -> None:
    for part in node.all("timing", "state_gate"):
        event.tests += scope.read(part)
    for part in node.all("means"):
        _by_means(part, event)
    for part in node.all("circumstance"):
        if part.has("this turn"):
            event.this_turn = True
        elif part.has("outside"):
            event.tests.append(("is", "it", ("non", "in_combat")))
        elif part.find("heads"):
            _in_company(scope, part, event)
        elif part.has("alone", "one on one"):
            event.tests.append(("is", "it", part.said.replace(" ", "_")))
        elif part.has("attack"):
            event.tests.append("after_attack")
        elif part.find("self") and event.verbs == ["attach"]:
            event.tests.append(("is", "there", ("relative", "same", "me")))
        elif (wearer := part.find("counted")) and event.verbs == ["attach"]:
            others, scope.mentions = scope.mentions, []  # "another" is other than the card itself
            kinds, filters = scope.read(wearer)
            scope.mentions = others
            if kinds != ["unit"]:
                raise Misfit(wearer, "expected a unit.")
            event.tests += [("is", "there", each) for each in filters]
            event.mentions.append(Mention("there", frozenset({"unit"}), filters=tuple(filters)))
        elif not part.has("same time"):
            raise Misfit(part, "it doesn't fit this event.")
    together = [flag[1] for flag in event.flags if flag[0] == "at_least_together"]
    is_one_deed = {*event.verbs} <= {"attack", "defend"} or "same time" in said(node)
    if together and together != [1] and not is_one_deed:
        raise node.unread('say "at the same time".')


def wait_for(scope: Scope, event: Event, fact: str) -> None:
    for verb in event.verbs:
        scope.fact(fact, verb, event.watched)
    for name, *arguments in event.flags:
        scope.fact(str(name), *arguments)
    scope.require(event.tests)
    scope.clause += 1
    for mention in event.mentions:
        scope.mention(mention)
