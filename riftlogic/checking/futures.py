"""Judging an expectation about the future, and writing down what the search found."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from riftlogic.base import limits, terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.spelling import fold
from riftlogic.base.terms import Term
from riftlogic.checking.expectations import Finding, Judge
from riftlogic.checking.witnesses import Script
from riftlogic.explain.results import Search
from riftlogic.explain.steps import step_text
from riftlogic.game.position import Position
from riftlogic.game.walking import Labels
from riftlogic.game.ways import Way
from riftlogic.language import syntax
from riftlogic.language.lines import quoted
from riftlogic.language.syntax import Future, Line, Name, Share
from riftlogic.scenario import vetting
from riftlogic.search import loops, questions
from riftlogic.search.canonical import Canon
from riftlogic.search.graph import Goal, Graph
from riftlogic.search.hunting import Hunt
from riftlogic.search.moves import Mover
from riftlogic.search.prospects import Scout
from riftlogic.search.questions import Branch, Played
from riftlogic.solver.jobs import Job, OutOfTime

RESOURCES = ("runes", "ready_runes", "energy", "power")
_LOOPS_SHOWN = 2


@dataclass(frozen=True)
class Seer:
    """`passes` says whether a file's text passes `check`. Without `reduced`, no two positions are taken for one.

    What the rules say of a goal prunes only under the `shipped_rules`, since a proposal may undo its reasons.
    `on_witness` is told each witness of a search, and the steps in it that the search found.
    With `any_line`, one in which runes only pay is looked for first, though another might be shorter.
    """

    judge: Judge
    script: Script
    passes: Callable[[str], Job[bool]]
    reduced: bool = True
    shipped_rules: bool = False
    on_witness: Callable[[str, tuple[str, ...]], None] | None = None
    any_line: bool = False

    def foresee(self, line: Line, claim: Future, way: Way) -> Job[Finding]:
        start = Way(way.position, way.draft, way.shortcut)
        if claim.kind == "loop":
            return (yield from self._loop(line, way, start))
        scout = Scout(self.judge.wanted(claim.condition, way.position), self.reduced and self.shipped_rules)
        unread = (yield from scout.prospect(way.position, {})).unread
        bound = limits.SEARCH_DEPTH if claim.bound is None else claim.bound
        graph = self.graph(
            start, bound, self._goal(claim), self._labels(claim), self._about_resources(claim), True, unread
        )
        hunt = Hunt(graph, scout, claim.player.id if claim.player else None)
        try:
            if self.any_line and graph.mover.reserves and not hunt.player and (found := (yield from _plainly(hunt))):
                hunt, branches = found
            else:
                branches = yield from self._searched(hunt, claim.kind != "never")
        except NoVerdict as cause:
            if type(cause) in (NoVerdict, OutOfTime):
                raise type(cause)(f"{cause}. {_so_far(hunt)}") from None
            raise
        witness = (yield from self._witness(claim, way, branches)) if branches else ""
        search = Search(
            line.number, line.code, bool(branches), claim.bound, hunt.graph.positions, "", witness, hunt.shortest
        )
        search = replace(search, message=_summary(claim, search, branches or [], hunt.pruned))
        return Finding(bool(branches) != (claim.kind == "never"), search.message, search=search)

    def _searched(self, hunt: Hunt, expected: bool) -> Job[list[Branch] | None]:
        """Plain enumeration is breadth first, and heeds nothing that the rules say of the goal."""
        graph = hunt.graph
        if self.reduced and hunt.player:
            return (yield from hunt.strategy())
        if self.reduced:
            return [found] if (found := (yield from hunt.line(expected))) else None
        if hunt.player:
            force = questions.Force(graph, hunt.player)
            return (yield from force.strategy()) if (yield from force.decide()) else None
        goal, hunt.shortest = (yield from questions.reach(graph)), True
        return [(yield from questions.line_to(graph, goal))] if goal else None

    def graph(
        self,
        start: Way,
        bound: int,
        goal: Goal,
        labels: Labels,
        about_resources: bool = False,
        every_payment: bool = True,
        unread: Sequence[Term] = (),
    ) -> Graph:
        cast = self.judge.voice.cast
        engine = replace(self.judge.engine, labels=labels, narrating=False, pausing=True, one_turn=True)
        engine = replace(engine, every_payment=every_payment, forgetful=True)
        reserves = about_resources or not self.reduced or "keeps(reserves)" in start.position.facts
        canon = Canon(labels, [*cast.tables.serials, *unread], exact=not self.reduced)
        return Graph(Mover(engine, cast, reserves), canon, goal, bound, start)

    def written(self, line: Sequence[Played]) -> list[str]:
        cast = self.judge.voice.cast
        return [step_text(cast, each.way.position, each.move.action, each.way.draft) for each in line if each.written]

    # ---- The question

    def _goal(self, claim: Future) -> Goal:
        def arrived(way: Way) -> Job[bool]:
            for part in claim.condition:
                if (yield from self.judge.holds(part.claim, way)) == part.negated:
                    return False
            return True

        return arrived

    def _labels(self, claim: Future) -> Labels:
        """Objects differ only by the names that the condition uses."""
        cast = self.judge.voice.cast
        named = frozenset(fold(name.text) for name in _names(claim))

        def labels(position: Position, thing: Term) -> Hashable:
            return cast.names(position, thing) & named if self.reduced and thing not in cast.places else thing

        return labels

    def _about_resources(self, claim: Future) -> bool:
        """Whether a player could bring the condition about, or spoil it, just by using up their own runes."""
        for part in claim.condition:
            inner = part.claim
            if isinstance(inner, syntax.Seen) and inner.kind == "count" and inner.parts[1] in RESOURCES:
                return True
            legality = isinstance(inner, syntax.Can | syntax.Cannot) or getattr(inner, "how", "decides") != "decides"
            if legality and (claim.player or isinstance(inner, syntax.Can) == part.negated):
                return True
        return any(fold(name.text).endswith("rune") for name in _names(claim))

    # ---- The answer

    def _witness(self, claim: Future, way: Way, branches: list[Branch]) -> Job[str]:
        title = f"{self.script.prepared.scenario.title}: {' and '.join(claim.words)}"
        checked = [f"expect {words}" for words in claim.words]
        for ending in (checked, [f"# This holds in one of the ways left open: {each}" for each in checked]):
            text = self.script.text(title, way, self._body(branches, ending))
            if ending is not checked or (yield from self.passes(text)):
                break
        if self.on_witness:
            self.on_witness(text, tuple(self._body(branches, [])))
        return text

    def _body(self, branches: list[Branch], ending: list[str]) -> Iterator[str]:
        found = sorted((self.written(branch.line), branch.arrives) for branch in branches)
        if not found[1:]:
            yield from (*found[0][0], *ending)
            return
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(found[0][0], found[-1][0], strict=False))))
        yield from found[0][0][:shared]
        for number, (steps, arrives) in enumerate(found, 1):
            turns = [step for step in steps[shared:] if not step.endswith(" passes")]
            yield "case " + quoted(f"{number}: {'; '.join(turns[:3]) or 'everyone passes'}")
            last = ending if arrives else ["# From here it goes as in another case."]
            yield from (f"  {each}" for each in [*steps[shared:], *last])

    def _loop(self, line: Line, way: Way, start: Way) -> Job[Finding]:
        tables = self.judge.voice.cast.tables
        position = start.position
        stated = [fact for card, _ in position.objects.values() for fact in tables.facts(card)]
        numbers = [part for fact in stated for part in terms.walk(fact) if isinstance(part, int)]
        numbers += [*(row[1] for kind in ("printed_might", "xp") for row in position.rows(kind)), len(position.objects)]
        numbers += [amount for _, _, amount in position.rows("pool")]
        engine = replace(self.judge.engine, narrating=False)
        loop = yield from loops.find(engine, Canon(engine.labels, tables.serials), start, numbers)
        if not loop.period:
            message = f"If everyone passes, the chain can be over after {_count(loop.rounds, 'resolution')}."
            return Finding(
                False, message, search=Search(line.number, line.code, False, None, loop.positions, message, "")
            )
        how = "on a position that grows" if loop.grows else "and the position comes round again"
        message = f"The same steps recur every {_count(loop.period, 'resolution')}, {how}; {loop.rounds} were followed."
        body = [*["resolve"] * (loop.period * _LOOPS_SHOWN), "expect loop"]
        witness = self.script.text(f"{self.script.prepared.scenario.title}: the loop", way, body)
        return Finding(
            True, message, search=Search(line.number, line.code, True, None, loop.positions, message, witness)
        )


def _plainly(hunt: Hunt) -> Job[tuple[Hunt, list[Branch] | None] | None]:
    """A line that uses no reserves by hand, and the search that found it. That there is none shows nothing."""
    full = hunt.graph
    graph = Graph(replace(full.mover, reserves=False), full.canon, full.goal, full.bound, full.start)
    plain = Hunt(graph, hunt.scout)
    try:
        found = yield from plain.line()
    except OutOfTime:
        raise
    except NoVerdict:
        return None
    plain.shortest = False
    return (plain, [found]) if found else None


def _names(claim: Future) -> Iterator[Name]:
    for _, pick in vetting.mentions(claim):
        if isinstance(pick, Name | Share):
            yield pick if isinstance(pick, Name) else pick.unit


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _within(bound: int | None) -> str:
    return "with any number of actions" if bound is None else f"within {_count(bound, 'action')} a player"


def _so_far(hunt: Hunt) -> str:
    bound = hunt.ruled_out()
    outcome = "cannot be forced" if hunt.player else "does not happen"
    known = f"it {outcome} {_within(bound)}" if bound else "no bound is ruled out yet"
    return f"The search had seen {_count(hunt.graph.positions, 'position')}; {known}"


def _summary(claim: Future, search: Search, branches: list[Branch], pruned: bool) -> str:
    scope = f"{_within(claim.bound)}, this turn; {_count(search.positions, 'position')}"
    who = claim.player.id.upper() if claim.player else ""
    if not branches:
        left = " Lines were left where too few points could still be scored." if pruned else ""
        return f"{f'{who} cannot force it' if who else 'It never happens'} {scope} covered.{left}"
    steps = max(sum(each.written for each in branch.line) for branch in branches)
    if who:
        return f"{who} can force it, in {_count(len(branches), 'line')}, {scope} searched."
    when = f"in {_count(steps, 'step')}" if steps else "at once"
    shortest = "No line is shorter." if search.shortest else "There may be a shorter line."
    return f"It can happen {when}, {scope} searched." + f" {shortest}" * bool(steps)
