"""Playing out the plan for an ability, and watching whether the ability does anything."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from riftlogic.base import limits, terms
from riftlogic.base.terms import Term
from riftlogic.design import playthroughs
from riftlogic.design.plans import Plan
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.probing import has_fired
from riftlogic.design.stages import Stage
from riftlogic.explain.steps import named
from riftlogic.game import drafts
from riftlogic.game.ways import Moment
from riftlogic.rulebase.tables import Tables
from riftlogic.solver import jobs
from riftlogic.solver.jobs import Job, together
from riftlogic.solver.query import Query, Reply

_COMPLETIONS_TRIED = 60
_AT_WORK = "at_work("


@dataclass
class Trial:
    """One game by a plan. It makes each choice in the most promising way, but for the one that `detour` names.

    A detour is the number of a choice and the rank of an option. `widths` has the number of options at each choice, and
    `refused` the step of the script that never became legal. An `opening` is the plan for the ability that makes this
    one, and takes the place of this one's table.
    """

    plan: Plan
    tables: Tables
    edition: str
    opening: Plan | None = None
    detour: tuple[int, int] = (0, 0)
    here: Playthrough | None = None
    refused: str = ""
    widths: list[int] = field(default_factory=list)
    _applied: set[str] = field(default_factory=set)

    @property
    def worked(self) -> bool:
        """Whether the ability has applied to something, or has changed something as it resolved."""
        if f"{_AT_WORK}{terms.show(self.plan.ability)})" in self._applied:
            return True
        return self.here is not None and any(map(self._changes, self._resolving(self.here)))

    def run(self, to_the_end: bool) -> Job[None]:
        """It stops once the ability has worked, unless it is to go on until the game is at rest."""
        yield from jobs.through(self._run(to_the_end), self._auditing)

    def detours(self) -> list["Trial"]:
        """The games that part from this one at one choice, those that part least first."""
        found = sorted((rank, -choice) for choice, width in enumerate(self.widths) for rank in range(1, width))
        return [Trial(self.plan, self.tables, self.edition, self.opening, (-choice, rank)) for rank, choice in found]

    def _run(self, to_the_end: bool) -> Job[None]:
        table = self.opening or self.plan
        self.tables = self.tables.with_cards(table.props())
        stage = Stage("attempt", tuple(table.setup()), ())
        script = [*table.script(), *(self.plan.sentences("sequel") if self.opening else ())]
        self.here = yield from playthroughs.seated(stage, self.tables, self.edition, narrating=True)
        for step in script if self.here else ():
            if self.worked and not to_the_end:
                return
            if not (yield from self._take(step)):
                self.refused = step
                return
        for _ in range(limits.PAIR_PAUSES):
            if (self.worked and not to_the_end) or not (yield from self._onward()):
                return

    def _auditing(self, queries: list[Query]) -> Job[list[Reply]]:
        if not self.plan.has("is_passive"):
            return (yield queries)
        replies = yield [Query(query.facts, (*query.question, "auditing")) for query in queries]
        self._applied.update(atom for reply in replies for atom in reply if atom.startswith(_AT_WORK))
        return [tuple(atom for atom in reply if not atom.startswith(_AT_WORK)) for reply in replies]

    # ---- Playing

    def _take(self, step: str) -> Job[bool]:
        """The players pass until the step is legal. If it never is, the game stays where it was first refused."""
        first = None
        for _ in range(limits.PAIR_PAUSES):
            here = self.here
            assert here
            if here.way.draft is None:
                first = first or here
                attempt = yield from here.attempt(step)
                if attempt is None and not here.on_chain():
                    return True
                if attempt and (legal := (yield from attempt.legal(here.engine, _COMPLETIONS_TRIED))):
                    self.here = yield from self._best_use(here, legal)
                    return self.here is not None
            if not (yield from self._onward()):
                break
        self.here = first
        return False

    def _best_use(self, here: Playthrough, legal: Sequence[Term]) -> Job[Playthrough | None]:
        """Of several abilities of one object, the one that the plan is about."""
        roots: dict[Term, list[Term]] = {}
        for action in legal:
            roots.setdefault(drafts.root_of(action), []).append(action)
        found = yield from together(here.after(self._pick(here, each)) for each in roots.values())

        def fits(after: Playthrough) -> tuple[bool, bool]:
            return has_fired(after, self.plan.ability), any(
                has_fired(after, each) for each in self.plan.values("in_view")
            )

        return max(filter(None, found), key=fits, default=None)

    def _onward(self) -> Job[bool]:
        """A waiting decision is answered, or else whoever has priority passes. False if the game is at rest."""
        here = self.here
        if here is None or (here.way.draft is None and not (yield from here.busy())):
            return False
        pause = yield from here.pause()
        action = self._pick(here, pause.answers) if pause.answers else ("pass", pause.player)
        after = yield from here.after(action, pause.written)
        self.here = after or here
        return after is not None

    def _pick(self, here: Playthrough, actions: Sequence[Term]) -> Term:
        position, wanted = here.way.position, (self.opening or self.plan).names("favoured")
        favoured = {thing for thing in position.objects if named(here.voice.cast, position, thing) in wanted}

        def promise(action: Term) -> tuple[int, int, int]:
            parts = list(terms.walk(action))
            chosen = position.objects.keys() & parts
            return parts.count("yes") - parts.count("no"), len(favoured & chosen), len(chosen)

        ranked = sorted(actions, key=promise, reverse=True)
        choice, rank = self.detour
        self.widths.append(len(ranked))
        return ranked[rank if choice == len(self.widths) - 1 else 0]

    # ---- Watching

    def _resolving(self, here: Playthrough) -> Iterator[Moment]:
        """The steps of the game from the first instruction of the ability to its last."""
        open_items: set[Term] = set()
        for moment in reversed(list(here.way.past.backwards()) if here.way.past else []):
            if not moment.scene:
                continue
            before = moment.scene[0]
            task: Any = before.task
            if terms.functor(task) == "perform":
                open_items.discard(task[1])
                items = (row for row in before.rows("item") if row[0] == task[1])
                open_items.update(row[0] for row in items if self._is_watched(row[3], task[2]))
            elif terms.functor(task) == "finish":
                open_items.discard(task[1])
            if open_items:
                yield moment

    def _is_watched(self, ability: Term, step: int) -> bool:
        plan = self.plan
        return plan.has("watched", ability) and (plan.only in (None, step) or ability != plan.ability)

    def _changes(self, moment: Moment) -> bool:
        before, after = moment.scene
        task: Any = before.task
        if self.plan.has("hands_over", task[3] if terms.functor(task) == "perform" else terms.functor(task)):
            return False
        if terms.functor(task) == "perform" and self.plan.has("informs", task[3]):
            subject = f"noted({terms.show(task[1])},subject({task[2]}),"
            if any(fact.startswith(subject) for fact in moment.adds):
                return True
        return any(not self.plan.has("bookkeeping", fact.partition("(")[0]) for fact in before.facts ^ after.facts)
