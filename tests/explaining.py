"""Asking `legal --why`, `trace` and `facts` at every step of a scenario, or of a random game."""

import random
import traceback

import clingo
import random_games

from riftlogic import Source
from riftlogic.base.errors import NoVerdict
from riftlogic.checking import plans
from riftlogic.checking.runner import Purpose, State, as_facts, stretches
from riftlogic.language import lexer, lines
from riftlogic.language.syntax import Expectation, Line
from riftlogic.rulebase import loading
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver


def runs_of(name, text):
    plan = plans.plan(Source(name, text), Purpose.TRACE, plans.Choice())
    return [part for part in plan.parts if isinstance(part, plans.Run)]


def asked(runner, state):
    """A job: ask all three, and check that the answers are whole. Its result is the legal lines."""
    try:
        listing = yield from runner.listing(state, why=True)
        trace = (yield from runner.extras(state))["trace"]
    except NoVerdict as cause:
        assert runner.undecided(cause, 0)["message"]
        return ()
    for refusal in listing.refused:
        assert refusal.reasons and all(reason.text for reason in refusal.reasons), f"no reason: {refusal}"
    for line in listing.legal:
        lines.parse(lexer.split(line, 0), runner.voice.cast.tables.game)
    assert all(step.board for step in trace), "a traced step has no board"
    for fact in as_facts(state.ways[0]):
        clingo.parse_term(fact.removesuffix("."))
    return listing.legal


def _along(runner, state, script, reached):
    for stretch in stretches([line for line in script if not isinstance(line.statement, Expectation)]):
        for end in range(1, len(stretch) + 1):
            after = yield from runner.script(state, stretch[:end])
            reached.append(stretch[end - 1].number)
            if after.ways:
                yield from asked(runner, after)
        state = after
    return state


def _ruling(run, reached):
    runner = run.runner()
    state = yield from runner.begin()
    if isinstance(state, State) and state.ways:
        yield from asked(runner, state)
        state = yield from _along(runner, state, run.scenario.script, reached)
        yield from jobs.together(_along(runner, state, case.script, reached) for case in run.scenario.cases)


def _game(run, reached, seed, length):
    rng, runner = random.Random(seed), run.runner()
    state = yield from runner.begin()
    for number in range(1000, 1000 + length):
        if not (isinstance(state, State) and state.ways and (legal := (yield from asked(runner, state)))):
            return
        text = rng.choice([line for line in legal if not line.endswith("ends turn")] or legal)
        line = Line(number, text, text, lines.parse(lexer.split(text, number)))
        runner = runner.knowing([line])
        reached.append(text)
        state = yield from runner.script(state, [line])
        assert not state.verdict or state.verdict["status"] == "undecided", state.verdict["message"]


def _guarded(run, job, *arguments):
    reached = []
    try:
        yield from job(run, reached, *arguments)
    except Exception:
        where = f"{run.scenario.file}: {run.scenario.title}, after {reached[-20:]}"
        return len(reached), [f"{where}\n{traceback.format_exc(limit=-3)}"]
    return len(reached), []


def _swept(law, work):
    found = jobs.run(jobs.together(work), BatchSolver(loading.load(law).program))
    return sum(steps for steps, _ in found), [fault for _, faults in found for fault in faults]


def rulings(name, text):
    """How many steps of a file were asked about, and what went wrong."""
    runs = runs_of(name, text)
    found = [
        _swept(law, [_guarded(run, _ruling) for run in runs if run.law == law]) for law in {run.law for run in runs}
    ]
    return sum(steps for steps, _ in found), [fault for _, faults in found for fault in faults]


def games(seeds, length=12):
    """The same for random games, in which each step is one that `legal` listed."""
    work = []
    for seed in seeds:
        text = random_games.position(seed, units=4, hand=3)
        text += """  A base: unit Bearer 2, "Doran's Blade" attached to Bearer, Gold\n  B base: "Seal of Rage"\n"""
        work += [_guarded(run, _game, seed, length) for run in runs_of(f"seed {seed}", text)]
    return _swept(loading.PLAIN, work)
