"""The game step by step: what happened, by which rule, and the board after each line."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from riftlogic.explain import happenings
from riftlogic.explain.board import Board
from riftlogic.explain.phrases import Voice
from riftlogic.explain.results import Event, TracedStep
from riftlogic.explain.steps import step_text
from riftlogic.game.engine import Engine
from riftlogic.game.walking import Unsure
from riftlogic.game.ways import Fork, Moment, Way
from riftlogic.solver.jobs import Job, together


def trace(engine: Engine, voice: Voice, way: Way, doubt: Unsure | None = None) -> Job[tuple[TracedStep, ...]]:
    """`doubt` is an open question, of which the way follows one reading."""

    def traced(line: int, stretch: list[Moment]) -> Job[TracedStep]:
        position = stretch[-1].scene[1]
        board = Board(voice, position, (yield from engine.look(position))).lines()
        events = _events(voice, stretch, forks)
        if doubt and stretch[-1] is moments[-1]:
            events += (Event(f"This trace follows one reading: {voice.say(doubt.why, doubt.position)}", "", ""),)
        return TracedStep(line, voice.lines.get(line, "set-up"), events, board)

    moments = [moment for moment in way.past.backwards() if moment.scene][::-1] if way.past else []
    forks = way.forks.path() if way.forks else []
    return tuple((yield from together(traced(line, list(each)) for line, each in groupby(moments, lambda m: m.line))))


def latest(voice: Voice, way: Way, line: int) -> tuple[Event, ...]:
    """What has happened from a line on."""
    moments = takewhile(lambda moment: moment.line >= line, way.past.backwards() if way.past else ())
    return _events(voice, [each for each in moments if each.scene][::-1], way.forks.path() if way.forks else [])


def _events(voice: Voice, moments: Sequence[Moment], forks: Sequence[Fork]) -> tuple[Event, ...]:
    events: list[tuple[str, Event]] = []
    for moment in moments:
        for fork in forks:
            if fork.position is moment.scene[0] or _same_payment(fork, moment):
                step = step_text(voice.cast, fork.position, fork.action, fork.since)
                events.append(("", Event(f"Left open; this trace follows: {step}", "", "")))
        for each in happenings.of_moment(moment, voice):
            said = each.told(voice)
            events.append((each.kind, Event(said.text, said.name, said.rule)))
    in_passing = voice.cast.tables.layout.in_passing
    runs = ((passing, list(run)) for passing, run in groupby(events, lambda each: each[0] in in_passing))
    return tuple(event for passing, run in runs for event in (_folded(run) if passing else (each for _, each in run)))


def _folded(run: Sequence[tuple[str, Event]]) -> list[Event]:
    """Several passes are one line, under the rule of the last. Who has priority in between goes without saying."""
    passes = [at for at, (kind, _) in enumerate(run) if kind.startswith("passes")]
    if len(passes) < 2:
        return [event for _, event in run]
    folded = replace(run[passes[-1]][1], text=", then ".join(run[at][1].text for at in passes))
    return [*(event for _, event in run[: passes[0]]), folded, *(event for _, event in run[passes[-1] + 1 :])]


def _same_payment(fork: Fork, moment: Moment) -> bool:
    """Whether the step takes a decision of which the fork answered a part, with a payment asked in between."""
    before = moment.scene[0]
    asked = bool(before.payment or fork.position.payment)
    return asked and fork.line <= moment.line and fork.position.paying(None) == before.paying(None)
