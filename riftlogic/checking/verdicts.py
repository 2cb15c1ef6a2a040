"""Saying why a test did not pass, as fields of its result."""

from collections.abc import Sequence
from typing import Any

from riftlogic.base import limits, terms
from riftlogic.base.errors import NoVerdict, Problem, Span
from riftlogic.base.spelling import either
from riftlogic.explain.phrases import Voice
from riftlogic.explain.results import Reason
from riftlogic.explain.steps import step_text
from riftlogic.game.engine import Endless, Impossible
from riftlogic.game.walking import Unsure
from riftlogic.game.ways import Way
from riftlogic.language.source import problem
from riftlogic.language.syntax import Line
from riftlogic.scenario.cast import Cast
from riftlogic.scenario.vetting import Prepared


def failed(line: Line, message: str) -> dict[str, Any]:
    return {"status": "failed", "line": line.number, "step": line.code, "message": message}


def undecided(cause: NoVerdict, line: int, voice: Voice) -> dict[str, Any]:
    why = str(cause)
    if isinstance(cause, Unsure):
        why = voice.say(cause.why, cause.position)
    elif isinstance(cause, Endless):
        names = either([voice.say(source, cause.position) for source in cause.sources], "and") or "the turn"
        how = (
            "the same position comes round again"
            if cause.repeats
            else f"the limit of {limits.STEPS_WITHOUT_PAUSE:,} steps without a pause was reached"
        )
        why = f"the game loops by itself on {names}: {how}"
    return {"status": "undecided", "line": line, "step": voice.lines.get(line, ""), "message": f"No verdict: {why}."}


def parting(wrong: Way, right: Way, cast: Cast) -> str:
    """The open choice at which two ways part."""
    paths = [way.forks.path() if way.forks else [] for way in (wrong, right)]
    for forks in zip(*paths, strict=False):
        if (forks[0].position, forks[0].action) != (forks[1].position, forks[1].action):
            fails, holds = (step_text(cast, fork.position, fork.action, fork.since) for fork in forks)
            how = f"it holds after `{holds}`, but not after `{fails}`"
            if fails == holds:
                how = "what pays its cost" if forks[0].choice is None else f"which of them is meant in `{fails}`"
            return f"It depends on a choice that line {forks[0].line} leaves open: {how}."
    return ""


def faults_of_setup(
    impossible: Impossible, reasons: Sequence[Reason], prepared: Prepared, voice: Voice
) -> list[Problem]:
    """Each fault is put down to the last line that mentions the first thing that it is about."""
    scenario, problems = prepared.scenario, []
    for (rule, why), reason in zip(impossible.faults, reasons, strict=True):
        subject = terms.arguments(why)[0]
        about = [line for fact, line in prepared.setup.facts.items() if subject in terms.parts(terms.parse(fact))]
        line = max(about, default=0) or scenario.line
        text = scenario.texts[line]
        span = Span(line, len(text) - len(text.lstrip()) + 1, len(voice.lines.get(line, text.strip())))
        message = f"Impossible set-up: {reason.facts[0]} {reason.text} (Rule {reason.rule}, {rule.replace('_', '-')}.)"
        problems.append(problem(scenario.file, text, span, message))
    return problems
