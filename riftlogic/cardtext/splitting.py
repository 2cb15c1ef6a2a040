"""A trigger whose events have conditions or zones of their own is an ability for each."""

from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import said
from riftlogic.cardtext.steps import contains
from riftlogic.cardtext.words import Word

_FROM_THE_TRASH = ("discard", "discarded", "burn", "burned")


def _with(node: Node, old: Node, new: Node) -> Node:
    if node is old:
        return new
    return Node(node.rule, tuple(_with(part, old, new) if isinstance(part, Node) else part for part in node.parts))


def _without(node: Node, dropped: list[Node]) -> Node:
    kept: list[Node | Word] = [part for part in node.parts if not any(part is each for each in dropped)]
    return Node(node.rule, tuple(kept))


def _events(event: Node) -> list[Node]:
    if both := event.find("me_or"):
        me, other = both.nodes
        return [_with(event, both, Node("sourced", (me,))), _with(event, both, Node("phrase", other.parts))]
    verbs = event.all("undergone", "deed")
    in_trash = [verb for verb in verbs if verb.said in _FROM_THE_TRASH]
    if contains(event, "self") and not contains(event, "phrase") and 0 < len(in_trash) < len(verbs):
        return [_without(event, in_trash), _without(event, [verb for verb in verbs if verb not in in_trash])]
    phrase = event.find("phrase")
    heads = phrase.all("heads")[0] if phrase else None
    abilities = [word for word in heads.all("head_word") if word.has("ability")] if heads else []
    if heads and abilities and len(heads.nodes) > 1 and said(verbs[0]) == "play":
        return [_with(event, heads, _without(heads, abilities)), _with(event, heads, Node("heads", tuple(abilities)))]
    return [event]


def one_for_each_event(sentence: Node) -> list[Node]:
    body = sentence.nodes[-1]
    trigger = body.nodes[0] if body.rule == "steps" else body
    opener = trigger.find("when")
    if opener is None or trigger.has("once"):
        return [sentence]
    events = [each for event in opener.nodes for each in _events(event)]
    if len(events) == len(opener.nodes) and (
        len(events) < 2 or not contains(opener, "where", "phrase", "nth_time", "source")
    ):
        return [sentence]
    return [_with(sentence, opener, Node("when", (event,))) for event in events]
