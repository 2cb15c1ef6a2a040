"""Reviewing cards: one task for each, run here, in worker processes or on a cluster, and remembered one by one."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from riftlogic.base import cache, limits, resources
from riftlogic.base.errors import NoVerdict
from riftlogic.cardpool.report import reading
from riftlogic.checking import suite
from riftlogic.checking.suite import Options
from riftlogic.design import dead_abilities, durations, editions, errata, interactions, lockouts, silence, windows
from riftlogic.design.loops import reviewing as loops
from riftlogic.design.probing import Probing
from riftlogic.design.results import SEVERITIES, Coverage, Finding, Review, Window
from riftlogic.design.survey import Survey
from riftlogic.rulebase import loading
from riftlogic.rulebase.loading import Law
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.solver import jobs
from riftlogic.solver.jobs import Job, together

_PROBES: dict[str, Callable[[Probing], Job[list[Finding]]]] = {
    "never-playable": dead_abilities.unplayable,
    "dead-ability": dead_abilities.review,
    "loop": loops.review,
    "breaks-ruling": errata.review,
    "rules-silent": silence.review,
    "lockout": lockouts.review,
    "no-duration": durations.review,
    "replacement-race": interactions.races,
    "cant-beats-can": interactions.clashes,
    "order-matters": interactions.orders,
    "edition-sensitive": editions.review,
}
_REHEARSED = {"loop", "order-matters", "edition-sensitive"}
_OF_WINDOWS = {"never-playable", "dead-ability"}
_AT_ONCE = 12
_LOOPING = "It loops by itself, so trigger orders and other editions were not tried."

_BOUNDS = (
    "cards are tried alone and in pairs, in small duels where nobody adds other cards to the chain",
    f"a pair is followed through at most {limits.PAIR_POSITIONS} positions",
    f"a loop has up to {len(limits.SETS_PLAYED)} partners, whose flows close, and {limits.LAP_STEPS} choices",
    f"{limits.LAP_TRIES} steps are tried with each such set, and {limits.LAP_TRIES_NAMED} alone or with named cards",
    "where there are many stages, targets or orders, only the first few are tried",
)


@dataclass(frozen=True)
class Task:
    """The review of one card. `own` are all of the user's cards, which it is also compared with.

    `beside` are the cards that it is to be tried with, all together.
    """

    card: Card
    own: tuple[Card, ...]
    law: Law
    edition: str
    kinds: tuple[str, ...]
    beside: tuple[Card, ...] = ()

    def key(self) -> str:
        """A card's id holds a hash of its facts. An erratum is tried on the rulings, so those count too."""
        cards = [(card.id, card.name, card.set, card.block) for card in (self.card, *self.own)]
        data = [
            resources.digest(resources.RULES, "*.rift"),
            self.card.facts and resources.digest(resources.RULINGS, "*.rift"),
        ]
        asked = (self._scope(), self.kinds, [card.id for card in self.beside])
        return cache.key(loading.key("review", self.law), cards, asked, data, suite.fingerprint())

    def abandoned(self, why: str) -> Review:
        return Review(reading(self.card, self._tables()), coverage=self._scope(), undecided=f"No verdict: {why}.")

    def job(self) -> Job[Review]:
        tables = self._tables()
        if not self.card.modelled:
            return self.abandoned(f"it is not modelled{f': {self.card.cause}' if self.card.cause else ' yet'}")
        if not self.card.facts and self.card.set not in tables.editions[self.edition].sets:
            return self.abandoned(f"it is newer than edition {self.edition}")
        survey = Survey(self.card, tables, loading.load(self.law).program)
        probing = Probing(self.card, tables, self.edition, survey, self.law, beside=self.beside)
        table: list[Window] = []
        findings: list[Finding] = []
        # Each kind keeps its own record of what was not finished. The rest of a probing is shared.
        records = {kind: replace(probing, cut_short={}, undecided={}) for kind in SEVERITIES if kind in self.kinds}

        def guarded(work: Callable[[Probing], Job[list[Finding]]], kinds: Iterable[str]) -> Job[None]:
            """Work that serves some kinds, and is done if any of them is wanted."""
            served, own = (
                [records[kind] for kind in kinds if kind in records],
                replace(probing, cut_short={}, undecided={}),
            )
            try:
                found, cut = (yield from jobs.watched(work(own))) if served else ([], None)
                findings.extend(found)
                own.undecided |= dict.fromkeys([str(cut)] if cut and not own.undecided else [])
            except NoVerdict as cause:
                own.undecided[str(cause)] = None
            for record in served:
                record.cut_short |= own.cut_short
                record.undecided |= own.undecided

        def of_windows(own: Probing) -> Job[list[Finding]]:
            found, conflicts = yield from windows.review(own)
            table.extend(found)
            return conflicts

        def of_pairs() -> Job[None]:
            yield from guarded(_rehearsal, _REHEARSED)
            jobs.report(f"Probing {self.card.name}")
            yield from guarded(loops.review, ["loop"])
            kinds = [kind for kind in records if kind in _PROBES and kind != "loop"]
            if any(each.kind == "loop" and not each.others for each in findings) and probing.triggers():
                for kind in _REHEARSED.intersection(kinds):
                    kinds.remove(kind)
                    records[kind].cut_short[_LOOPING] = None
            yield from together(guarded(_PROBES[kind], [kind]) for kind in kinds)

        yield from together([guarded(of_windows, _OF_WINDOWS), of_pairs()])
        ranked = sorted(
            (each for each in findings if each.kind in self.kinds),
            key=lambda each: (each.severity == "note", list(SEVERITIES).index(each.kind)),
        )
        undecided = list({why: None for record in records.values() for why in record.undecided})
        more = f" (and {len(undecided) - 1} more)" if undecided[1:] else ""
        return Review(
            reading(self.card, tables),
            tuple(table),
            tuple(ranked),
            self._coverage(probing, records, ranked),
            f"No verdict on part of it: {undecided[0]}{more}." if undecided else "",
        )

    def _tables(self) -> Tables:
        return loading.load(self.law).tables.with_cards(self.own)

    def _scope(self) -> Coverage:
        changes = tuple(change.name for change in self.law.changes)
        return Coverage(edition=self.edition, changes=changes, beside=tuple(card.name for card in self.beside))

    def _coverage(self, probing: Probing, records: dict[str, Probing], findings: Sequence[Finding]) -> Coverage:
        shown = {name for each in findings for name in each.others}
        return replace(
            self._scope(),
            cards=probing.survey.compared,
            candidates=len(probing.candidates),
            kinds=self.kinds,
            bounds=_BOUNDS,
            not_modelled=tuple(sorted({card.name for card in probing.tables.card_named.values() if not card.modelled})),
            unprobed=tuple(sorted(probing.unprobed.keys() - shown)),
            cut_short=tuple(sorted({why for record in records.values() for why in record.cut_short})),
            unfinished=tuple(kind for kind, record in records.items() if record.cut_short or record.undecided),
            limited=bool(probing.limited),
            untried=tuple(probing.untried),
        )


def _rehearsal(probing: Probing) -> Job[list[Finding]]:
    yield from probing.rehearse()
    return []


def review(tasks: Sequence[Task], options: Options, cluster: str | None = None) -> list[Review]:
    """The time limit is for each card. Each review is stored as it arrives, so an interrupted sweep resumes.

    One that a limit cut short is not stored.
    """
    known: dict[int, Review | None] = {
        at: cache.load("results", task.key()) if options.cache else None for at, task in enumerate(tasks)
    }
    places = [at for at, found in known.items() if found is None]
    fresh = [tasks[at] for at in places]
    if cluster:
        from riftlogic.solver import cluster as dask  # an optional extra

        finished = dask.as_finished(cluster, fresh, options.timeout, suite.fingerprint, options.progress)
    else:
        pool = replace(options, timeout=options.timeout * max(len(fresh), 1)).pool()
        finished = pool.as_finished(fresh, _AT_ONCE)
    with closing(finished):
        for index, found in finished:
            known[places[index]] = found
            if options.cache and not found.undecided and not found.coverage.limited:
                cache.store("results", fresh[index].key(), found)
    return list(filter(None, known.values()))
