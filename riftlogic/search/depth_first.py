"""Depth-first search for `can force`, which stops at the first move that works, on many lines at once.

A move is needed only if those before it fail. The moves that are most likely to be needed are played side by side, so
that the solver's batches are full. This only grows the graph; `Force` gives the verdict.
"""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count

from riftlogic.base import limits
from riftlogic.search.graph import Graph, Node
from riftlogic.search.history import History, Setting
from riftlogic.search.moves import Move, too_far
from riftlogic.solver import jobs
from riftlogic.solver.jobs import Job
from riftlogic.solver.query import Query

# So many lines are followed at once. More than the fewest are only those with a fair chance of being needed.
_FEWEST, _MOST, _FAIR = 64, 300, 0.2
_LIKELY = 0.5
_COST_OF_A_LISTING = 8
_ROUNDS_BETWEEN_CHOICES, _ROUNDS_BETWEEN_REPORTS = 8, 100

_LISTING = Move("listing")  # stands for the moves of a node that are not known yet


@dataclass(eq=False, slots=True)
class _Choice:
    """What is still open at a node: the moves not yet tried, and those begun, each with its node once known."""

    setting: Setting
    untried: list[Move] = field(default_factory=list)
    begun: dict[Move, Node | None] = field(default_factory=dict)
    parents: list[tuple[Node, Move]] = field(default_factory=list)
    entered: bool = False
    listed: bool = False  # whether all its moves are known
    busy: bool = False  # with being entered or listed

    @property
    def is_exhausted(self) -> bool:
        return self.listed and not (self.busy or self.untried or self.begun)


@dataclass
class DepthFirst:
    """`chooses` says whether the searching side picks the move at a node.

    `bounded` may close a node from which the goal is out of reach.
    """

    graph: Graph
    chooses: Callable[[Node], bool]
    bounded: Callable[[Node], Job[None]]
    _history: History = field(default_factory=History)
    _won: dict[Node, bool] = field(default_factory=dict)
    _most: int = 0
    _followed: set[tuple[Node, Move]] = field(default_factory=set)  # the moves that were under way when it last stopped
    _choices: dict[Node, _Choice] = field(default_factory=dict)
    _rounds: int = 0

    def run(self, settled: dict[Node, bool], most: int, progress: Callable[[], None]) -> Job[None]:
        """Go on until the root is settled or the graph has `most` nodes. Others may have grown it meanwhile."""

        def more(running: int) -> list[Job[None]]:
            self._rounds += 1
            if self._rounds % _ROUNDS_BETWEEN_REPORTS == 0:
                progress()
            return [] if self._over or (running and self._rounds % _ROUNDS_BETWEEN_CHOICES) else self._lines(running)

        self._won, self._most = settled, most
        self._followed = {(node, move) for node, choice in self._choices.items() for move in choice.begun}
        self._choices = {self.graph.root: _Choice(Setting(self.graph.root.used, None))}
        return jobs.replenished(more, kind_of)

    @property
    def _over(self) -> bool:
        return self.graph.root in self._won or len(self.graph.nodes) >= self._most

    # ---- Which lines to follow

    def _lines(self, running: int) -> list[Job[None]]:
        chosen: list[tuple[Node, Move | None]] = []
        for needed, node, move in self._open_ends():
            if running + len(chosen) >= (_MOST if needed > _FAIR else _FEWEST):
                break
            chosen.append((node, move))
        return [self._line(node, move and self._begin(node, move)) for node, move in chosen]

    def _open_ends(self) -> Iterator[tuple[float, Node, Move | None]]:
        """Each move to play, or node to list, with the chance that it is needed. The likeliest come first."""
        order = count()
        heap: list[tuple[float, int, Node, Move | None]] = [(-1.0, 0, self.graph.root, None)]
        seen: set[Node] = set()
        while heap:
            rank, _, node, move = heappop(heap)
            if move:
                yield -rank, node, None if move is _LISTING else move
                continue
            if node in seen or node in self._won or (choice := self._choices[node]).busy:
                continue
            seen.add(node)
            for move, child in choice.begun.items():
                if child:
                    heappush(heap, (rank, -next(order), child, None))
                rank *= 1 - self._history.chance(move, choice.setting)
            for chance, move in self._ranked(choice):
                heappush(heap, (rank, next(order), node, move))
                rank *= 1 - chance
            if not choice.listed:
                heappush(heap, (rank, next(order), node, _LISTING))

    def _ranked(self, choice: _Choice) -> list[tuple[float, Move]]:
        chances = ((self._history.chance(move, choice.setting), move) for move in choice.untried)
        return sorted(chances, key=lambda each: -each[0])

    def _begin(self, node: Node, move: Move) -> Move:
        choice = self._choices[node]
        choice.untried.remove(move)
        choice.begun[move] = None
        return move

    # ---- Following one

    def _line(self, node: Node, move: Move | None) -> Job[None]:
        """Go on by the likeliest move at each pause, until the line is settled or meets another."""
        for _ in range(3 * limits.SEARCH_DEPTH):
            move = move or (yield from self._next_move(node))
            child = move and (yield from self._play(node, move))
            if not child or self._over or self._is_moot(child):
                return
            node, move = child, None
        raise too_far("steps in one line", limits.SEARCH_DEPTH)

    def _next_move(self, node: Node) -> Job[Move | None]:
        """Look further into a node that has not been listed. Gives its likeliest move, unless one is under way."""
        choice = self._choices[node]
        if choice.busy or choice.listed:
            return None
        choice.busy, first_look = True, not choice.entered
        if first_look:
            yield from self._enter(node)
        if not (choice.listed or node in self._won or (first_look and (choice.untried or choice.begun))):
            known = {*choice.begun, *choice.untried, *dict(node.edges or ())}
            choice.untried += [move for move in (yield from self.graph.listed(node)) if move not in known]
            choice.listed = True
        choice.busy, choice.entered = False, True
        self._note_played(node)
        if node not in self._won and choice.is_exhausted and not node.doubt:
            self._settle(node, bool(node.edges) and not self.chooses(node))
        waiting = node in self._won or choice.begun or not choice.untried
        return None if waiting else self._begin(node, self._ranked(choice)[0][1])

    def _enter(self, node: Node) -> Job[None]:
        """Take over the edges that a node has. If a pass is likely to do, it is tried before the dear listing."""
        graph, choice = self.graph, self._choices[node]
        yield from graph.examine(node)
        if node.is_open and node.edges is None:
            yield from self.bounded(node)
        choice.listed = not node.is_open
        if node.is_goal:
            return self._settle(node, True)
        node.edges, node.partial = node.edges or [], node.is_open
        for move, child in node.edges:
            if child is None or child in self._won or (node, move) in self._followed:
                choice.begun[move] = None
                self._link(node, move, child)
            else:
                choice.untried.append(move)
        passing = self._history.chance(Move(("pass", node.pause.player)), choice.setting)
        if passing >= _LIKELY and not (node.edges or choice.listed):
            choice.untried = yield from graph.listed(node, only_passing=True)

    def _play(self, node: Node, move: Move) -> Job[Node | None]:
        """The node after a move, unless that is settled or in doubt."""
        choice = self._choices[node]
        assert node.edges is not None
        edge = next((each for each in node.edges if each[0] == move), None)
        if not edge and (edge := (yield from self.graph.edge(node, node.way(), move))):
            node.edges.append(edge)
        if edge:
            self._link(node, *edge)
        else:
            del choice.begun[move]
        self._note_played(node)
        return choice.begun.get(move)

    def _note_played(self, node: Node) -> None:
        choice = self._choices[node]
        if node.partial and choice.listed and dict(node.edges or ()).keys() >= {*choice.untried, *choice.begun}:
            node.partial, node.kept = False, None

    def _link(self, node: Node, move: Move, child: Node | None) -> None:
        if child is None or child in self._won:
            won = child is not None and self._won[child]
            if self._decides(node, move, won):
                self._settle(node, won)
            return
        choice = self._choices[node]
        if child not in self._choices:
            self._choices[child] = _Choice(Setting(child.used, move.action) if move.counted else choice.setting)
        self._choices[child].parents.append((node, move))
        choice.begun[move] = child

    # ---- What is settled

    def _decides(self, node: Node, move: Move, won: bool) -> bool:
        """Note how a move turned out. True if that settles its node, the same way."""
        choice, worked = self._choices[node], won == self.chooses(node)
        del choice.begun[move]
        self._history.learn(move, choice.setting, worked)
        return node not in self._won and (worked or (choice.is_exhausted and not node.doubt))

    def _settle(self, node: Node, won: bool) -> None:
        self._won[node], settled = won, [node]
        for each in settled:
            for parent, move in self._choices[each].parents:
                if self._decides(parent, move, won):
                    self._won[parent] = won
                    settled.append(parent)

    def _is_moot(self, node: Node) -> bool:
        """Whether the only way here leads through a settled node."""
        while node is not self.graph.root and len(parents := self._choices[node].parents) == 1:
            if (node := parents[0][0]) in self._won:
                return True
        return False


def kind_of(query: Query) -> tuple[Hashable, float]:
    """Questions of one form, at one kind of task, need much the same rules. A listing needs far the most."""
    form = frozenset(atom.partition("(")[0] for atom in query.question)
    task = next(fact for fact in query.facts if fact.startswith("doing("))
    return (form, task.split("(")[1]), _COST_OF_A_LISTING if "listing" in form else 1
