"""Instructions that offer several ways to go on, and the lists that follow them."""

from dataclasses import replace

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext import later, own_keywords, steps
from riftlogic.cardtext.actions import lasts
from riftlogic.cardtext.changes import keyword
from riftlogic.cardtext.nouns import thing
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.references import owner
from riftlogic.cardtext.scope import Misfit, Scope, meaning


@meaning("one_or_other")
def _one_or_other(scope: Scope, node: Node) -> None:
    targets, mentions = scope.selectors["target"], [*scope.mentions]
    if scope.modes is not None or ("pick_mode", 2) in scope.verbs:
        raise node.unread("the card vocabulary can offer only one such choice.")
    scope.step(("pick_mode", 2), "you")
    for mode, part in enumerate(node.nodes, 1):
        known = [*map(replace, scope.mentions)]
        with scope.only_if([("mode", mode)]):
            steps.run(scope, [part])
        scope.mentions = known
    scope.mentions = [] if any(steps.contains(part, "it", "that", "them") for part in node.nodes) else mentions
    if scope.selectors["target"] != targets:
        raise Misfit(node, 'write this with "Choose one —".')


@meaning("modal")
def _modal(scope: Scope, node: Node) -> None:
    if any(tests for tests, _ in scope.guards) or scope.modes is not None or scope.for_another:
        raise node.unread("the card vocabulary can't have modes under a condition, or for several players.")
    if scope.actor != "you":  # another player's choice is made on resolution
        if node.number() > 1 or node.find("fresh"):
            raise node.unread("the card vocabulary lets another player choose only one.")
        scope.mode_step = scope.step(("pick_mode", 0), scope.actor)
    elif scope.verbs:
        raise node.unread("the card vocabulary needs the modes to be all that the ability does.")
    scope.modes, scope.opening = 0, False
    if node.number() > 1:
        scope.fact("modes_chosen", node.number())
    if node.find("fresh"):
        if node.nodes[1].has("already") != ("spell" in scope.own_types):
            raise node.unread('a spell says "already chosen", and a permanent "chosen this turn".')
        scope.fact("fresh_mode")
    if node.has("give"):
        whom, duration = thing(scope, node.but("number", "fresh")[0], "board"), lasts(scope, node)

        def give(line: Node) -> None:
            if line.nodes[-1].rule != "keywords":
                raise Misfit(line, "expected a keyword.")
            for part in line.nodes[-1].nodes:
                for change in own_keywords.given(scope.card, part, *keyword(part, scope.card.lexicon), whom.types):
                    scope.step(("give", change, duration), whom.term)

        scope.listed = give


@meaning("based_on")
def _based_on(scope: Scope, node: Node) -> None:
    """Each line that fits is a reflexive trigger (388.1.b). The card is looked at before it leaves."""
    whom = owner(scope, node.nodes[0])
    if scope.modes is not None or scope.guards or (node.has("one of") and whom.types != {"rune"}):
        raise node.unread("the card vocabulary can't say that here, or of a card that may fit several lines.")
    moves = [step for _, step, verb, of in scope.facts("effect") if of == whom.origin and functor(verb) != "reveal"]
    scope.modes = 0

    def case(line: Node) -> None:
        label, body = line.find("case"), line.nodes[-1]
        if label is None or bool(label.nodes) != node.has("type"):
            raise Misfit(line, f"expected a {node.words[-2].kind} and a dash.")
        test: Term = ("is", whom.origin, ("type" if label.nodes else "domain", label.words[0].value))
        if moves:
            scope.fact("check_before", moves[0], test)
        with scope.only_if([("was", moves[0], test) if moves else test]):
            later.reflexive(scope, body)
        scope.reflex = None

    scope.listed, scope.is_by_case = case, True
