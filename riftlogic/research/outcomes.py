"""Every distinct way in which the current chain or showdown can end."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict, Problem
from riftlogic.base.terms import Term
from riftlogic.checking import suite
from riftlogic.checking.futures import RESOURCES
from riftlogic.checking.plans import Run
from riftlogic.checking.runner import Results, Runner, State
from riftlogic.checking.suite import Input, Options, Report
from riftlogic.explain.results import TestResult
from riftlogic.explain.steps import step_text
from riftlogic.game.ways import Way
from riftlogic.rulebase.loading import Law
from riftlogic.search import questions
from riftlogic.search.graph import Graph, Node
from riftlogic.search.moves import Move
from riftlogic.solver.jobs import Job, overheard, together


@dataclass(frozen=True)
class Outcome:
    """A board on which it can end, a shortest line there, and that line as a complete `.rift` file."""

    board: tuple[str, ...]
    line: tuple[str, ...]
    witness: str


@dataclass(frozen=True)
class Drawing:
    """The game graph. A node is a choice or an outcome; an edge is a choice made, and the forced steps after it."""

    nodes: tuple[str, ...] = ()
    edges: tuple[tuple[int, int, str], ...] = ()
    outcomes: tuple[int, ...] = ()


@dataclass(frozen=True)
class Exploration:
    test: TestResult
    bound: int
    positions: int = 0
    outcomes: tuple[Outcome, ...] = ()
    drawing: Drawing | None = None


@dataclass(frozen=True)
class Explorations:
    tests: tuple[Exploration, ...]
    problems: tuple[Problem, ...]

    @property
    def exit_status(self) -> int:
        return Report(tuple(each.test for each in self.tests), self.problems).exit_status


def explore(inputs: Iterable[Input], bound: int, draw: bool, options: Options) -> Explorations:
    pool = options.pool()
    parts, problems = suite.planned(inputs, options)
    solved = iter(pool.results([_Task(part, bound, draw) for part in parts if isinstance(part, Run)]))
    found = [next(solved) if isinstance(part, Run) else _unexplored(part, bound) for part in parts]
    tests = tuple(test for each in found for test in each.tests)
    return Explorations(tests, (*problems, *(problem for each in found for problem in each.problems)))


def _unexplored(results: Results, bound: int) -> Explorations:
    return Explorations(tuple(Exploration(test, bound) for test in results.tests), tuple(results.problems))


@dataclass(frozen=True)
class _Task:
    run: Run
    bound: int
    draw: bool

    @property
    def law(self) -> Law:
        return self.run.law

    def abandoned(self, why: str) -> Explorations:
        return _unexplored(self.run.abandoned(why), self.bound)

    def job(self) -> Job[Explorations]:
        runner, scenario = self.run.runner(), self.run.scenario
        start = yield from runner.begin()
        if isinstance(start, Results):
            return _unexplored(start, self.bound)

        def explored(state: State, test: TestResult) -> Job[Exploration]:
            if state.verdict:
                return Exploration(test, self.bound)
            try:
                if state.doubt:
                    raise state.doubt
                return (yield from _Explorer(runner, state, self.bound, self.draw).explored(test))
            except NoVerdict as cause:
                return Exploration(replace(test, **runner.undecided(cause, state.line or scenario.line)), self.bound)

        found = yield from runner.each_test(start, explored)
        tests = (replace(each, test=replace(each.test, assumptions=assumed)) for each, assumed in found)
        return Explorations(tuple(tests), ())


class _Explorer:
    def __init__(self, runner: Runner, state: State, bound: int, draw: bool) -> None:
        self._runner, self._state, self._bound, self._draw = runner, state, bound, draw
        self._seer = runner.seer(state)
        self._engine = self._seer.judge.engine
        self._outcomes: dict[tuple[str, ...], Outcome] = {}
        self._gists: dict[frozenset[Term], tuple[str, ...]] = {}
        self._boards: dict[Node, tuple[str, ...]] = {}

    def explored(self, result: TestResult) -> Job[Exploration]:
        ways = yield from self._starts(self._state.ways)
        graphs, unusual = yield from overheard(together(self._graph(way, False) for way in ways), "unusual(")
        for way, graph in zip(ways, graphs, strict=True):
            yield from self._collect(result, way, graph)
        positions, usual = sum(graph.positions for graph in graphs), len(self._outcomes)
        if unusual or self._state.leeway:
            # Other ways of paying count only where they lead to more than a difference in resources.
            if self._state.leeway:
                paid = yield from self._state.leeway.played(self._engine, self._runner.voice.cast)
                ways = yield from self._starts(paid.ways)
            wider = yield from together(self._graph(way, True) for way in ways)
            for way, graph in zip(ways, wider, strict=True):
                yield from self._collect(result, way, graph, resources=False)
            positions += sum(graph.positions for graph in wider)
            graphs = wider if len(self._outcomes) > usual else graphs
        drawing = (yield from self._drawing(graphs)) if self._draw else None
        return Exploration(result, self._bound, positions, tuple(self._outcomes.values()), drawing)

    def _starts(self, ways: Sequence[Way]) -> Job[list[Way]]:
        """A shortcut under way finishes first, as it would before any further line."""
        hurried = yield from self._engine.settle((way for way in ways if way.shortcut), until=self._engine.can_add)
        return [*(way for way in ways if not way.shortcut), *hurried]

    def _graph(self, way: Way, every_payment: bool) -> Job[Graph]:
        fight = yield from self._engine.look(way.position, "showdown")

        def is_over(later: Way) -> Job[bool]:
            if (yield from self._engine.look(later.position, "wins")):
                return True
            if later.draft is not None or (yield from self._engine.look(later.position, "chain")):
                return False
            return not fight or not fight & (yield from self._engine.look(later.position, "showdown"))

        start = Way(way.position, way.draft, way.shortcut)
        graph = self._seer.graph(start, self._bound, is_over, self._engine.labels, every_payment=every_payment)
        graph.keep = self._draw
        while layer := (yield from graph.judge()):
            yield from graph.expand(layer)
        questions.raise_doubt(graph.nodes.values())
        return graph

    def _collect(self, result: TestResult, way: Way, graph: Graph, resources: bool = True) -> Job[None]:
        goals = [node for node in graph.nodes.values() if node.is_goal]
        boards = yield from together(self._runner.board(node.way()) for node in goals)
        gists = yield from together(self._gist(node.way()) for node in goals)
        for node, board, gist in zip(goals, boards, gists, strict=True):
            alike = self._gists.setdefault(gist, board)
            self._boards[node] = board if resources or board in self._outcomes else alike
        nearest = {self._boards[node]: node for node in reversed(goals) if self._boards[node] not in self._outcomes}
        lines = yield from together(questions.line_to(graph, node) for node in reversed(nearest.values()))
        for board, branch in zip(reversed(nearest), lines, strict=True):
            steps = self._seer.written(branch.line)
            title = f"{result.title}: outcome {len(self._outcomes) + 1}"
            self._outcomes[board] = Outcome(board, tuple(steps), self._seer.script.text(title, way, steps))

    def _gist(self, way: Way) -> Job[frozenset[Term]]:
        """What is seen of the table, apart from runes and pools."""
        runes = {thing for thing, (card, _) in way.position.objects.items() if card.endswith("_rune")}
        view = yield from self._engine.look(way.position)
        return frozenset(fact for fact in view if terms.parts(fact).isdisjoint({*runes, *RESOURCES}))

    # ---- The drawing

    def _drawing(self, graphs: Sequence[Graph]) -> Job[Drawing]:
        choices = [
            node
            for graph in graphs
            for node in graph.nodes.values()
            if not node.is_goal and (node is graph.root or len(node.edges or ()) != 1)
        ]
        numbers: dict[object, int] = {each: at for at, each in enumerate([*choices, *self._outcomes])}
        names = yield from together(map(self._name, choices))
        names += [f"Outcome {number}" for number in range(1, len(self._outcomes) + 1)]
        edges: list[tuple[int, int, str]] = []
        for node in choices:
            for move, child in node.edges or ():
                steps, end = self._through(node, move, child, numbers)
                if end:
                    edges.append((numbers[node], numbers[self._boards.get(end, end)], "\n".join(_abridged(steps))))
        return Drawing(tuple(names), tuple(dict.fromkeys(edges)), tuple(range(len(choices), len(names))))

    def _name(self, node: Node) -> Job[str]:
        way, voice = node.way(), self._runner.voice
        chain = [
            voice.say(fact[2], way.position) for fact in sorted((yield from self._engine.look(way.position, "chain")))
        ]
        who = f"{(node.pause.player or 'nobody').upper()} {'decides' if way.draft else 'to act'}"
        return f"{who}\n{voice.say('chain').capitalize()}: {', '.join(chain)}" if chain else who

    def _through(
        self, node: Node, move: Move, child: Node | None, drawn: dict[object, int]
    ) -> tuple[list[str], Node | None]:
        """A move and the forced ones after it, as far as the next node that is drawn."""
        steps, passed = [], set()
        while True:
            way = node.way()
            steps.append(step_text(self._runner.voice.cast, way.position, move.action, way.draft))
            if child is None or child in passed:
                return steps, None
            if child.is_goal or child in drawn:
                return steps, child
            passed.add(child)
            node, (move, child) = child, (child.edges or [])[0]


def _abridged(steps: Sequence[str]) -> Iterator[str]:
    """After the choice itself, forced passes are left out."""
    return (step for at, step in enumerate(steps) if not at or not step.endswith(" passes"))
