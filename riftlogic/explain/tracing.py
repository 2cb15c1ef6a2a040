"""The game step by step: what happened, by which rule, and the board after each line."""

from itertools import groupby

from riftlogic.base import terms
from riftlogic.explain.board import Board
from riftlogic.explain.phrases import Voice
from riftlogic.explain.results import Event, TracedStep
from riftlogic.explain.steps import step_text
from riftlogic.game.engine import Engine
from riftlogic.game.ways import Moment, Way
from riftlogic.solver.jobs import Job, together


def trace(engine: Engine, voice: Voice, way: Way) -> Job[tuple[TracedStep, ...]]:
    moments = [moment for moment in way.past.backwards() if moment.scene][::-1] if way.past else []
    forks = way.forks.path() if way.forks else []
    place = {key: at for at, key in enumerate(voice.cast.tables.wording)}

    def events(moment: Moment) -> list[Event]:
        told = sorted(moment.told, key=lambda pair: place[terms.functor(pair[0]), len(terms.arguments(pair[0]))])
        left_open = [fork for fork in forks if fork.position is moment.scene[0]]
        return [
            *(
                Event(f"Left open; this trace follows: {step_text(voice.cast, f.position, f.action, f.since)}", "", "")
                for f in left_open
            ),
            *(
                Event(voice.say(event, *moment.scene), voice.reason(rule).name, voice.number(rule))
                for event, rule in told
            ),
        ]

    def traced(line: int, stretch: list[Moment]) -> Job[TracedStep]:
        position = stretch[-1].scene[1]
        board = Board(voice, position, (yield from engine.look(position))).lines()
        happened = tuple(event for moment in stretch for event in events(moment))
        return TracedStep(line, voice.lines.get(line, "set-up"), happened, board)

    return tuple((yield from together(traced(line, list(each)) for line, each in groupby(moments, lambda m: m.line))))
