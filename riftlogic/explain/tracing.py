"""The game step by step: what happened, by which rule, and the board after each line."""

from collections.abc import Sequence
from itertools import groupby, takewhile

from riftlogic.base import terms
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
    place = {key: at for at, key in enumerate(voice.cast.tables.wording)}
    events = []
    for moment in moments:
        for fork in forks:
            if fork.position is moment.scene[0] or _same_payment(fork, moment):
                step = step_text(voice.cast, fork.position, fork.action, fork.since)
                events.append(Event(f"Left open; this trace follows: {step}", "", ""))
        told = sorted(moment.told, key=lambda pair: place[terms.functor(pair[0]), len(terms.arguments(pair[0]))])
        events += [
            Event(voice.say(event, *moment.scene), voice.reason(rule).name, voice.number(rule)) for event, rule in told
        ]
    return tuple(events)


def _same_payment(fork: Fork, moment: Moment) -> bool:
    """Whether the step takes a decision of which the fork answered a part, with a payment asked in between."""
    before = moment.scene[0]
    asked = bool(before.payment or fork.position.payment)
    return asked and fork.line <= moment.line and fork.position.paying(None) == before.paying(None)
