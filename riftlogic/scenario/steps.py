"""Carrying out a script's steps over all the ways that it has left open."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from riftlogic.game import paying
from riftlogic.game.drafts import Tree, extended, prefixes
from riftlogic.game.engine import Engine
from riftlogic.game.ways import Question, Way, merged
from riftlogic.language.syntax import Action, Acts, Can, Cannot, Expectation, Future, Line, Seen, Shortcut
from riftlogic.scenario import attempts
from riftlogic.scenario.attempts import Attempt
from riftlogic.scenario.cast import Cast
from riftlogic.solver.jobs import Job, together

# What must be on the table for a shortcut to make sense.
_NEEDED = {"resolve": "chain", "finish_showdown": "showdown"}

# An answer passes over at most this many questions that it does not fit, looking for its own.
_QUESTIONS_PASSED_OVER = 40


@dataclass
class Outcome:
    """The ways that remain. If there are none, `line` was illegal, and `refused` is how it was tried."""

    ways: list[Way] = field(default_factory=list)
    line: int = 0
    refused: list[Attempt] = field(default_factory=list)

    @staticmethod
    def joined(outcomes: Sequence["Outcome"]) -> "Outcome":
        line = max(outcome.line for outcome in outcomes)
        refused = [attempt for outcome in outcomes if outcome.line == line for attempt in outcome.refused]
        return Outcome(merged(way for outcome in outcomes for way in outcome.ways), line, refused)


def follow(engine: Engine, cast: Cast, ways: Sequence[Way], lines: Sequence[Line]) -> Job[Outcome]:
    """A row of answers, or any other line alone. Of an expectation, only what it leaves open before it is judged."""
    line, statement = lines[0], lines[0].statement
    now = replace(engine, line=line.number)
    if isinstance(statement, Shortcut):
        return Outcome((yield from hurry(now, (yield from engine.settle(ways)), statement.goal)), line.number)
    if isinstance(statement, Action):
        if statement.is_answer:
            return (yield from answer(engine, cast, ways, lines))
        ways = yield from yielding(now, (yield from ready_for(engine, cast, ways, statement)), statement)
        return (yield from act(now, cast, ways, statement))
    assert isinstance(statement, Expectation)
    claim = statement.claim
    if isinstance(claim, Future) and claim.kind != "loop":
        return Outcome((yield from engine.settle(ways, until=engine.can_add)))
    if not isinstance(claim, Can | Cannot):
        waits = isinstance(claim, Acts) or (isinstance(claim, Seen) and claim.is_of_sight)
        return Outcome((yield from engine.settle(ways, only_tacit=waits)))
    if claim.action.verb == "order":
        return Outcome((yield from past_payments(engine, ways)))
    return Outcome((yield from ready_for(engine, cast, ways, claim.action, only_tacit=True)))


def perform(engine: Engine, cast: Cast, ways: Sequence[Way], action: Action) -> Job[Outcome]:
    """One step of either kind, as if it were the script's next line."""
    if action.is_answer:
        return (yield from answer(engine, cast, ways, [Line(engine.line, "", "", action)]))
    return (yield from act(engine, cast, (yield from ready_for(engine, cast, ways, action)), action))


def ready_for(
    engine: Engine, cast: Cast, ways: Sequence[Way], action: Action, only_tacit: bool = False
) -> Job[list[Way]]:
    """Leave the waiting decisions open, up to a payment during which this step can be taken."""

    def fits(way: Way) -> Job[bool]:
        if action.verb != "activate" or not way.position.payment:
            return False
        attempt = yield from attempts.of_action(engine, cast, way, action)
        return bool((yield from attempt.legal(engine, enough=1)))

    return engine.settle(ways, only_tacit, fits)


def yielding(engine: Engine, ways: Sequence[Way], action: Action) -> Job[list[Way]]:
    """Before a player responds, whoever must passes. Nothing resolves meanwhile."""
    if not action.responding or any(way.draft is not None for way in ways):
        return list(ways)
    return (yield from hurry(engine, ways, f"yield_to({action.player.id})"))


def past_payments(engine: Engine, ways: Sequence[Way]) -> Job[list[Way]]:
    """Go past the payments at which the game stopped only in case resources were added."""

    def is_question(way: Way) -> Job[bool]:
        yield from ()
        return not paying.in_passing(way.position)

    return engine.settle(ways, until=is_question)


def hurry(engine: Engine, ways: Sequence[Way], goal: str) -> Job[list[Way]]:
    """Follow a shortcut. The ways in which it makes no sense are dropped, so none may be left."""
    if goal in _NEEDED:
        views = yield from together(engine.look(way.position) for way in ways)
        ways = [way for way, view in zip(ways, views, strict=True) if any(fact[0] == _NEEDED[goal] for fact in view)]
    return (yield from engine.run_on(replace(way, shortcut=goal, forced=()) for way in ways))


def act(engine: Engine, cast: Cast, ways: Sequence[Way], action: Action) -> Job[Outcome]:
    """Any step but an answer or a shortcut. The ways must be `ready_for` it."""
    each = engine.for_one_of(ways)

    def in_one(way: Way) -> Job[Outcome]:
        attempt = yield from attempts.of_action(engine, cast, way, action)
        tree = Tree(way.position)
        legal = yield from each.completions(tree, attempt.starts, attempt.stated)
        taken = yield from each.take_each(replace(way, forced=()), tree, legal)
        return Outcome(taken, engine.line, [attempt])

    outcome = Outcome.joined((yield from together(map(in_one, ways))))
    outcome.ways = yield from engine.run_on(outcome.ways)
    return outcome


def answer(engine: Engine, cast: Cast, ways: Sequence[Way], lines: Sequence[Line]) -> Job[Outcome]:
    """Several answers in a row.

    An answer is for the waiting question if that works out for the rest of the row. Otherwise it may confirm what
    the game has already chosen for want of another option, or be for a later question.
    """
    if not lines:
        return Outcome(list(ways))
    ways = yield from past_payments(engine, ways)
    return Outcome.joined((yield from together(_answer_in(engine, cast, way, lines, 0) for way in ways)))


def readings(cast: Cast, way: Way, action: Action) -> Job[tuple[Attempt | None, list[tuple[Attempt, Way]]]]:
    """The answer as meant for the waiting question, and as meant for each that the game answered by itself."""
    waiting = None
    if way.draft is not None:
        waiting = yield from attempts.of_answer(cast, way, Question(way.position, way.draft), action)
    found = yield from together(attempts.of_answer(cast, way, question, action) for question in way.forced)
    return waiting, [(each, replace(way, forced=way.forced[at + 1 :])) for at, each in enumerate(found) if each]


def _answer_in(engine: Engine, cast: Cast, way: Way, lines: Sequence[Line], passed_over: int) -> Job[Outcome]:
    line, *later = lines
    action = line.statement
    assert isinstance(action, Action)
    waiting, earlier = yield from readings(cast, way, action)
    now = replace(engine, line=line.number)
    failures = []
    if waiting and (drafts := (yield from waiting.legal(engine))):
        ways = yield from now.answered(replace(way, forced=()), drafts)
        outcome = yield from answer(now, cast, ways, later)
        if outcome.ways:
            return outcome
        failures.append(outcome)
    for attempt, confirmed in earlier:
        if (yield from attempt.legal(engine)):
            return Outcome.joined([*failures, (yield from answer(engine, cast, [confirmed], later))])
    if waiting:
        return failures[0] if failures else Outcome([], line.number, [waiting])
    refused = Outcome([], line.number, [earlier[-1][0] if earlier else attempts.unasked(way, action)])
    if way.draft is None or passed_over == _QUESTIONS_PASSED_OVER:
        return refused
    ways = yield from past_payments(engine, (yield from _pass_over(engine, replace(way, forced=()), action)))
    outcome = Outcome.joined(
        (yield from together(_answer_in(engine, cast, each, lines, passed_over + 1) for each in ways))
    )
    asked_later = outcome.line > line.number or any(
        each.starts[0] != attempts.unasked(way, action).starts[0] for each in outcome.refused
    )
    return outcome if outcome.ways or asked_later else refused


def _pass_over(engine: Engine, way: Way, action: Action) -> Job[list[Way]]:
    """Leave the waiting question open, except that to choose something is to accept one's own "you may"."""
    assert way.draft is not None
    tree = Tree(way.position)
    yield from tree.judge([way.draft])
    drafts = yield from engine.answers(way)
    slot = tree.nodes[way.draft].slot or ""
    if action.verb == "choose" and way.decider == action.player.id and slot == "may":
        drafts = [draft for draft in drafts if extended(way.draft, slot, "yes") in prefixes(draft)] or drafts
    return (yield from engine.answered(way, drafts))
