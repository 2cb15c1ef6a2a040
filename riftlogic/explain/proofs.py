"""The proof that a step is illegal. Every rule and fact in it is an atom from the solver; this only arranges them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from riftlogic.base import terms
from riftlogic.base.spelling import either
from riftlogic.base.terms import Term
from riftlogic.explain.phrases import Voice
from riftlogic.explain.results import Ground, Reason
from riftlogic.explain.steps import step_text
from riftlogic.game.drafts import Tree, root_of
from riftlogic.game.position import Position
from riftlogic.game.walking import walk
from riftlogic.scenario.attempts import Attempt
from riftlogic.solver.jobs import Job, together

# The verdict is already known when a proof is drawn up, so a very wide choice is only sampled for its reasons.
_DRAFTS_EXPLAINED = 2_000
_MOST_SHOWN = 10
_CHOICES = {"mode": "mode", "target": "target", "place": "destination", "paying": "payment"}


@dataclass(frozen=True)
class _Failure:
    attempt: Attempt
    tree: Tree
    action: Term
    rules: frozenset[str]


@dataclass(frozen=True)
class Refutation:
    rules: frozenset[str]
    summary: str
    grounds: tuple[Ground, ...]
    reasons: tuple[Reason, ...]


def refute(
    voice: Voice, attempts: Sequence[Attempt], briefly: bool = False, trees: Mapping[Position, Tree] | None = None
) -> Job[Refutation]:
    """Why none of these attempts has a legal end.

    With `briefly`, the choices of an action that is refused at its root are not gone through.
    `trees` have what is explained already, for some positions.
    """
    found = yield from together(_failures(voice, attempt, briefly, trees or {}) for attempt in attempts)
    failures = [failure for each in found for failure in each]
    groups: dict[frozenset[str], list[_Failure]] = {}
    for failure in failures:
        groups.setdefault(failure.rules, []).append(failure)
    rules = frozenset(rule for failure in failures for rule in _cited(voice, failure))
    grounds = tuple(
        Ground(_ways(voice, group) if len(groups) > 1 else (), _reasons(voice, group)) for group in groups.values()
    )
    return Refutation(rules, _summary(attempts, failures), grounds, _reasons(voice, failures))


def _failures(voice: Voice, attempt: Attempt, briefly: bool, trees: Mapping[Position, Tree]) -> Job[list[_Failure]]:
    tree = trees.get(attempt.position) or Tree(attempt.position, explaining=True)
    names = voice.cast.names
    ends = yield from walk(tree, attempt.starts, attempt.stated, names, budget=_DRAFTS_EXPLAINED, briefly=briefly)
    failures = [_Failure(attempt, tree, action, frozenset(tree.nodes[action].refusals)) for action in ends.refused]
    failures = [each for each in failures if not each.rules & voice.cast.tables.wrong_object] or failures
    # A way that breaks all the rules of another, and more, adds nothing to the proof.
    kinds = {failure.rules for failure in failures}
    return [failure for failure in failures if not any(rules < failure.rules for rules in kinds)]


def _summary(attempts: Sequence[Attempt], failures: Sequence[_Failure]) -> str:
    left_open = {
        terms.functor(slot)
        for failure in failures
        for slot in failure.tree.slots.get(root_of(failure.action), ())
        if terms.functor(slot) not in failure.attempt.stated.lists and not failure.attempt.one_question
    }
    choices = [word for kind, word in _CHOICES.items() if kind in left_open]
    summary = f"Illegal for every {either(choices, 'and')}" if choices else "Illegal"
    return summary + (f" in each of the {len(attempts)} ways that earlier lines left open." if attempts[1:] else ".")


def _ways(voice: Voice, failures: Sequence[_Failure]) -> tuple[str, ...]:
    def text(failure: _Failure) -> str:
        attempt = failure.attempt
        step = step_text(
            voice.cast, attempt.position, failure.action, attempt.starts[0] if attempt.one_question else None
        )
        fork = attempt.way.forks
        return step + (f" (after {step_text(voice.cast, fork.position, fork.action, fork.since)})" if fork else "")

    return abridged(list(dict.fromkeys(map(text, failures))))


def _cited(voice: Voice, failure: _Failure) -> list[str]:
    """The rules that refuse it, and then any that is behind one of those."""
    supports, evident = (
        voice.cast.tables.relevance.supports,
        {rule for rule, _ in failure.tree.evidence(failure.action)},
    )
    return [
        *sorted(failure.rules),
        *sorted(rule for rule, other in supports if other in failure.rules and rule in evident),
    ]


def _reasons(voice: Voice, failures: Sequence[_Failure]) -> tuple[Reason, ...]:
    facts: dict[str, dict[tuple[bool, str], None]] = {
        rule: {} for failure in failures for rule in _cited(voice, failure)
    }
    last_resorts = voice.cast.tables.relevance.last_resorts
    evident = [
        (rule, failure, evidence)
        for failure in failures
        for rule, evidence in failure.tree.evidence(failure.action)
        if rule in _cited(voice, failure)
    ]
    well_founded = {rule for rule, _, evidence in evident if terms.functor(evidence) not in last_resorts}
    for rule, failure, evidence in evident:
        if rule not in well_founded or terms.functor(evidence) not in last_resorts:
            facts[rule][_fact(voice, failure, evidence)] = None
    # What the text of a card says comes before how the game came to be so.
    return tuple(
        voice.reason(rule, abridged([text for _, text in sorted(found, key=lambda fact: fact[0])]))
        for rule, found in facts.items()
    )


def _fact(voice: Voice, failure: _Failure, evidence: Term) -> tuple[bool, str]:
    way = failure.attempt.way
    line = max((way.line_of(fact) or 0 for fact in failure.tree.since.get(evidence, ())), default=0)
    text = voice.say(evidence, failure.attempt.position)
    return bool(line), f"{text}, since line {line} ({voice.lines[line]})." if line else f"{text}."


def abridged(lines: Sequence[str]) -> tuple[str, ...]:
    if len(lines) <= _MOST_SHOWN + 1:
        return tuple(lines)
    return (*lines[:_MOST_SHOWN], f"... and {len(lines) - _MOST_SHOWN} more")
