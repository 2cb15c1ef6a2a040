"""Reviewing cards: one task for each, run here, in worker processes or on a cluster, and remembered one by one."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from riftlogic.base import cache, limits, resources
from riftlogic.base.errors import NoVerdict
from riftlogic.cardpool.report import reading
from riftlogic.checking import suite
from riftlogic.checking.suite import Options
from riftlogic.design import cycles, editions, errata, meetings, stillborn, windows
from riftlogic.design.probing import Probing
from riftlogic.design.results import SEVERITIES, Coverage, Finding, Review, Window
from riftlogic.design.survey import Survey
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.solver import jobs
from riftlogic.solver.jobs import Job, together

_PROBES: dict[str, Callable[[Probing], Job[list[Finding]]]] = {
    "dead-ability": stillborn.review,
    "loop": cycles.review,
    "breaks-ruling": errata.review,
    "replacement-race": meetings.races,
    "cant-beats-can": meetings.clashes,
    "order-matters": meetings.orders,
    "edition-sensitive": editions.review,
}
_REHEARSED = {"loop", "order-matters", "edition-sensitive"}
_OF_WINDOWS = {"never-playable", "dead-ability"}
_AT_ONCE = 12

_BOUNDS = (
    "cards are tried alone and in pairs, in small duels where nobody adds other cards to the chain",
    f"a pair is followed through at most {limits.PAIR_POSITIONS} positions",
    f"a lap of a loop has at most {limits.LAP_STEPS} steps and {limits.LAP_ACTIVATIONS} activations",
)


@dataclass(frozen=True)
class Task:
    """The review of one card. `own` are all of the user's cards, which it is also compared with."""

    card: Card
    own: tuple[Card, ...]
    law: Law
    edition: str
    kinds: tuple[str, ...]

    def key(self) -> str:
        """A card's id holds a hash of its facts. An erratum is tried on the rulings, so those count too."""
        cards = [(card.id, card.name, card.set, card.block) for card in (self.card, *self.own)]
        data = [
            resources.digest(resources.RULES, "*.rift"),
            self.card.facts and resources.digest(resources.RULINGS, "*.rift"),
        ]
        return cache.key(loading.key("review", self.law), cards, self.edition, self.kinds, data, suite.fingerprint())

    def abandoned(self, why: str) -> Review:
        return Review(reading(self.card, self._tables()), undecided=f"No verdict: {why}.")

    def job(self) -> Job[Review]:
        tables = self._tables()
        if not self.card.modelled:
            return self.abandoned(f"it is not modelled{f': {self.card.cause}' if self.card.cause else ' yet'}")
        if not self.card.facts and self.card.set not in tables.editions[self.edition].sets:
            return self.abandoned(f"it is newer than edition {self.edition}")
        probing = Probing(
            self.card, tables, self.edition, Survey(self.card, tables, loading.load(self.law).program), self.law
        )
        table: list[Window] = []
        findings: list[Finding] = []
        undecided: list[str] = []

        def guarded(job: Job[list[Finding]]) -> Job[None]:
            try:
                findings.extend((yield from job))
            except NoVerdict as cause:
                undecided.append(f"No verdict on part of it: {cause}.")

        def of_windows() -> Job[list[Finding]]:
            found, conflicts = (yield from windows.review(probing)) if _OF_WINDOWS & set(self.kinds) else ([], [])
            table.extend(found)
            return conflicts

        def of_pairs() -> Job[list[Finding]]:
            if _REHEARSED & set(self.kinds):
                yield from probing.rehearse()
            jobs.report(f"Probing {self.card.name}")
            kinds = [kind for kind in self.kinds if kind in _PROBES]
            if "loop" in kinds:
                kinds.remove("loop")
                yield from guarded(cycles.review(probing))
            if any(each.kind == "loop" and not each.others for each in findings) and probing.triggers():
                kinds = [kind for kind in kinds if kind not in _REHEARSED]
                probing.cut_short["It loops by itself, so trigger orders and other editions were not tried."] = None
            yield from together(guarded(_PROBES[kind](probing)) for kind in kinds)
            return []

        yield from together([guarded(of_windows()), guarded(of_pairs())])
        ranked = sorted(
            (each for each in findings if each.kind in self.kinds), key=lambda each: list(SEVERITIES).index(each.kind)
        )
        return Review(
            reading(self.card, tables),
            tuple(table),
            tuple(ranked),
            self._coverage(probing, ranked),
            "".join(undecided[:1]),
        )

    def _tables(self) -> Tables:
        return loading.load(self.law).tables.with_cards(self.own)

    def _coverage(self, probing: Probing, findings: Sequence[Finding]) -> Coverage:
        tables = probing.tables
        shown = {name for each in findings for name in each.others}
        return Coverage(
            probing.survey.compared,
            len(probing.candidates),
            self.kinds,
            _BOUNDS,
            tuple(sorted({card.name for card in tables.card_named.values() if not card.modelled})),
            tuple(sorted(probing.unprobed.keys() - shown)),
            tuple(sorted(probing.cut_short)),
        )


def review(tasks: Sequence[Task], options: Options, cluster: str | None = None) -> list[Review]:
    """The time limit is for each card. Each review is stored as it arrives, so an interrupted sweep resumes."""
    known: dict[int, Review | None] = {
        at: cache.load("results", task.key()) if options.cache else None for at, task in enumerate(tasks)
    }
    places = [at for at, found in known.items() if found is None]
    fresh = [tasks[at] for at in places]
    if cluster:
        from riftlogic.solver import cluster as dask  # an optional extra

        finished = dask.as_finished(cluster, fresh, options.timeout, suite.fingerprint, options.progress)
    else:
        crew = replace(options, timeout=options.timeout * max(len(fresh), 1)).crew()
        finished = crew.as_finished(fresh, _AT_ONCE)
    with closing(finished):
        for index, found in finished:
            known[places[index]] = found
            if options.cache and not found.undecided:
                cache.store("results", fresh[index].key(), found)
    return list(filter(None, known.values()))
