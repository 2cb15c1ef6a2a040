"""Turning an open question that play has met into a witness, if anything hangs on how it is read."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, takewhile

from riftlogic.base import limits, terms
from riftlogic.checking.runner import Purpose, Runner
from riftlogic.design import playthroughs
from riftlogic.design.courses import Course, Turning, chain_is_over, reached
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.probing import Probing
from riftlogic.language import parser
from riftlogic.language.source import Source
from riftlogic.rulebase.tables import Tables
from riftlogic.scenario.vetting import prepare
from riftlogic.solver.jobs import Job, together, whole


@dataclass(frozen=True)
class Doubt:
    """`said` is the question in the words of the rules."""

    said: str
    witness: str


@dataclass(frozen=True)
class Asker:
    probing: Probing
    question: str

    @property
    def title(self) -> str:
        return f"{self.probing.card.name}: {self.name}"

    @property
    def name(self) -> str:
        return self.question.replace("_", "-")

    def confirmed(self, text: str, tables: Tables) -> Job[Doubt | None]:
        """A scenario's last line must have no verdict, and for this very reason."""
        edition = self.probing.edition
        document = parser.parse(Source("witness", text))
        prepared, mistakes = prepare(document.scenarios[0], tables) if not document.problems else (None, [])
        if mistakes or not prepared:
            return None
        tests = (yield from whole(Runner(prepared, edition, Purpose.CHECK).run())).tests
        if [test.status for test in tests] != ["undecided"]:
            return None
        witness = f"{text}  expect no verdict because {self.name}\n"
        if not (yield from playthroughs.passes(witness, tables, edition)):
            return None
        return Doubt(tests[0].message.removeprefix("No verdict: ").removesuffix("."), witness)

    def after(self, here: Playthrough, endings: Sequence[Sequence[str]]) -> Job[Doubt | None]:
        """With the first of some endings that puts the question."""
        for ending in endings:
            if found := (yield from self.confirmed(here.witness(self.title, *ending), here.voice.cast.tables)):
                return found
        return None

    def met(self, turning: Turning, step: Sequence[str]) -> Job[Doubt | None]:
        """An action, which a script writes as `step`, has met the question."""
        readings = self.probing.tables.readings.get(self.question, ())
        if not readings:
            return (yield from self.after(turning.here, [step]))
        ends = yield from together(
            self._under(turning, terms.show(("reading", self.question, each))) for each in readings
        )
        outcomes = yield from together(_outcome(end) for end in ends if end)
        return (yield from self.after(replace(turning.here, lines=()), list(_partings(outcomes))))

    def _under(self, turning: Turning, reading: str) -> Job[Playthrough | None]:
        way = turning.here.way
        here = replace(turning.here, way=replace(way, position=way.position.changed([reading], [])))
        return Course(reached, limits.PAIR_PAUSES).take(
            replace(turning, here=here, rest=(*turning.rest, chain_is_over))
        )


_Outcome = tuple[tuple[str, ...], frozenset[str]]


def _outcome(end: Playthrough) -> Job[_Outcome]:
    return end.lines, (yield from end.claims())


def _partings(outcomes: Sequence[_Outcome]) -> Iterator[list[str]]:
    """Scripts that end with the first line that holds under one reading, and not under another."""
    for pair in combinations(outcomes, 2):
        (lines, claims), (others, other_claims) = sorted(pair, key=lambda each: (len(each[0]), len(each[1])))[::-1]
        shared = [one for one, _ in takewhile(lambda two: two[0] == two[1], zip(lines, others, strict=False))]
        if apart := sorted(claims - other_claims) or sorted(other_claims - claims):
            yield [*shared, *(["resolve all"] if lines != others else []), f"expect {apart[0]}"]
        if lines != others:
            yield list(lines[: len(shared) + 1])
