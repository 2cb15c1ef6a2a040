"""Judging one line of a script, or a row of answers, over all the ways that are open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from riftlogic.base.errors import NoVerdict, TooWide
from riftlogic.checking import payments, verdicts
from riftlogic.checking.expectations import Finding, Judge
from riftlogic.checking.payments import Leeway
from riftlogic.checking.samples import Sampler
from riftlogic.checking.states import State
from riftlogic.explain import listing
from riftlogic.explain.board import Board
from riftlogic.explain.proofs import abridged, refute
from riftlogic.explain.results import Listing, Proof
from riftlogic.game import paying
from riftlogic.game.engine import Engine
from riftlogic.game.ways import Way
from riftlogic.language import syntax
from riftlogic.language.syntax import Expectation, Line, Shortcut
from riftlogic.scenario import steps
from riftlogic.scenario.attempts import Attempt
from riftlogic.solver.jobs import Job, OutOfTime, overheard, together

if TYPE_CHECKING:
    from riftlogic.checking.futures import Seer


@dataclass(frozen=True)
class Referee:
    """`on_refusal` adds to the verdict on an illegal step. With `citing`, an expected refusal gives its rules."""

    judge: Judge
    seer: Callable[[State], "Seer"]
    on_refusal: Callable[[Way], Job[dict[str, Any]]]
    citing: bool = False

    def lines(self, state: State, lines: Sequence[Line]) -> Job[State]:
        """The state after these lines, with nothing of what earlier lines found."""
        engine, cast, statement = replace(self.judge.engine, line=state.line), self.judge.voice.cast, lines[0].statement
        outcome, unusual = yield from overheard(steps.follow(engine, cast, state.ways, lines), "unusual(")
        before = state.leeway or (Leeway.starting(state.ways) if unusual else None)
        leeway = Leeway(before, lines, state.line) if before else None
        if isinstance(statement, Expectation):
            return (yield from self._expect(replace(state, ways=outcome.ways, leeway=leeway), lines[0], statement))
        if not outcome.ways and leeway:
            otherwise = yield from leeway.played(engine, cast)
            if otherwise.ways or otherwise.line > outcome.line:
                outcome = replace(otherwise, ways=payments.most_usual(otherwise.ways))
        if outcome.ways:
            return State(outcome.ways, lines[-1].number, leeway=leeway)
        if isinstance(statement, Shortcut):
            chain = self.judge.voice.say("chain")
            empty = f"The {chain} is empty, so there is nothing to resolve."
            verdict = verdicts.failed(lines[0], empty if statement.goal == "resolve" else "No showdown is on.")
            board = yield from self.board((yield from engine.settle(state.ways))[0])
            return State([], state.line, {**verdict, "board": board})
        illegal = next(each for each in lines if each.number == outcome.line)
        verdict = {**verdicts.failed(illegal, ""), **(yield from self._proof(outcome.refused))}
        return State([], state.line, {**verdict, **(yield from self.on_refusal(outcome.refused[0].way))})

    def listing(self, state: State, why: bool, may_sample: bool = False) -> Job[Listing]:
        """The legal next lines, with those that add resources in passing or that need another way of paying."""
        engine, voice = replace(self.judge.engine, line=state.line), self.judge.voice
        sampler = Sampler(engine, state.ways, may_sample, state.sampled)

        def paid_otherwise(leeway: Leeway, engine: Engine) -> Job[list[Way]]:
            wide = (yield from leeway.played(engine, voice.cast)).ways
            return (yield from replace(engine, every_payment=True).settle(wide, only_tacit=True))

        stops = [way for way in state.ways if paying.in_passing(way.position)]
        settled = sampler.ways(lambda each: each.settle(state.ways, only_tacit=True), TooWide)
        ways, unusual = yield from overheard(settled, "unusual(")
        others: list[Way] = []
        notes: tuple[str, ...] = ()
        if leeway := state.leeway or (Leeway.starting(state.ways) if unusual else None):
            try:
                others = yield from sampler.ways(partial(paid_otherwise, leeway))
            except OutOfTime:
                raise
            except NoVerdict as cause:
                why_not = verdicts.undecided(cause, state.line, voice)["message"]
                notes = (f"More may be legal if earlier costs were paid in other ways. {why_not}",)
        usual = set(ways)
        if sampler.sampled:  # a usual way that is not in the sample is not one of the others
            others = [way for way in others if way.departures > max(each.departures for each in ways)]
        open_ways = listing.Ways(ways, stops, [way for way in others if way not in usual], sampler.sampled)
        found = yield from sampler.listed(open_ways, partial(listing.listing, engine, voice, why=why))
        return replace(found, notes=(*found.notes, *notes))

    def board(self, way: Way) -> Job[tuple[str, ...]]:
        return Board(self.judge.voice, way.position, (yield from self.judge.engine.look(way.position))).lines()

    def _expect(self, state: State, line: Line, expectation: Expectation) -> Job[State]:
        claim, ways, voice = expectation.claim, state.ways, self.judge.voice
        allows = payments.allows(expectation)
        findings: dict[Way, Finding] = {}

        def failing(some: Sequence[Way], asked: syntax.Claim = claim) -> Job[list[Way]]:
            fresh = [way for way in some if way not in findings]
            found = yield from together(
                self.seer(state).foresee(line, asked, way)
                if isinstance(asked, syntax.Future)
                else self.judge.judge(asked, way)
                for way in fresh
            )
            findings.update(zip(fresh, found, strict=True))
            return [way for way in some if findings[way].true == expectation.negated]

        wrong = yield from failing(ways)
        forcer = claim.player.id if isinstance(claim, syntax.Future) and claim.player else None
        if state.leeway and allows is not None and (forcer or bool(wrong) == allows):
            ways = list(dict.fromkeys([*ways, *(yield from state.leeway.played(self.judge.engine, voice.cast)).ways]))
            wrong = yield from failing(ways, replace(claim, reason=None) if isinstance(claim, syntax.Cannot) else claim)
        right = [way for way in ways if way not in wrong]
        if allows:
            # It is enough that one way of paying allows it.
            groups = payments.by_choices(ways, forcer)
            hopeless = {way for group in groups if set(right).isdisjoint(group) for way in group}
            wrong = [way for way in wrong if way in hopeless and (forcer or way in state.ways)]

        way = (wrong or right)[0]
        finding = findings[way]
        after = State(state.ways, state.line, searches=(finding.search,) if finding.search else (), leeway=state.leeway)
        if not wrong:
            citing = self.citing and finding.refused
            return replace(after, cited=(yield from refute(voice, finding.refused)).rules) if citing else after
        message = "This does not hold."
        if way not in state.ways:
            message = (
                f"This does not hold if a cost is paid another way. {verdicts.parting(way, state.ways[0], voice.cast)}"
            )
        elif right := [each for each in state.ways if each not in wrong]:
            share = f"{len(right)} of the {len(state.ways)}"
            message = f"This holds in only {share} ways left open. {verdicts.parting(way, right[0], voice.cast)}"
        verdict = (
            (yield from self._proof(finding.refused)) if finding.refused else {"board": (yield from self.board(way))}
        )
        return replace(after, verdict=verdict | verdicts.failed(line, f"{message.strip()} {finding.actual}".strip()))

    def _proof(self, refused: Sequence[Attempt]) -> Job[dict[str, Any]]:
        found = yield from refute(self.judge.voice, refused)
        way = refused[0].way
        try:
            instead = abridged((yield from listing.legal_lines(self.judge.engine, self.judge.voice, way)))
        except NoVerdict:
            instead = ()
        return {
            "message": " ".join([found.summary, *(f"{reason.rule}: {reason.text}" for reason in found.reasons)]),
            "reasons": found.reasons,
            "proof": Proof(found.summary, found.grounds, instead),
            "board": (yield from self.board(way)),
        }
