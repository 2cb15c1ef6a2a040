"""Trying one set of cards on its table: is there a loop, what does it gain, and is the card under review needed?"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from riftlogic.base import terms
from riftlogic.design import playthroughs, summary
from riftlogic.design.loops.laps import Lap, LapSearch, triggered
from riftlogic.design.loops.layouts import STAND_IN, Layout
from riftlogic.design.loops.repeating import Repeater
from riftlogic.design.loops.solitaire import AT_REST, Choice, Runaway, Solitaire
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.probing import Probing, expecting
from riftlogic.game.drafts import root_of
from riftlogic.rulebase.tables import Card
from riftlogic.solver.jobs import Job

_SLACK = 2  # runes start ready, and a lap may leave some exhausted
_FEWEST_LAPS = 6
_ANY_NUMBER = 100
_LAPS_SHOWN = 3
_LAPS_WITHOUT = 3
_LAPS_REPEATED = 4  # different ones, on one table


@dataclass(frozen=True)
class Loop:
    """A loop that play has confirmed, with a witness that passes. A forced one has no `lap`."""

    trial: "Trial"
    witness: str
    gains: Sequence[str] = ()
    lap: Lap | None = None

    @property
    def harmless(self) -> bool:
        return bool(self.lap and not self.gains)

    @property
    def partners(self) -> list[Card]:
        """Those of its set, and any card that was laid out to start it and that each lap uses."""
        probing, steps = self.trial.probing, self.lap.steps if self.lap else ()
        looks = (step.choice.has.looks.get(source) for step in steps for source in root_of(step.action)[2:3])
        used = (probing.tables.cards.get(look[0]) for look in looks if look and look[0] not in probing.tables.created)
        starters = (each for each in used if each and each != probing.card)
        return list(dict.fromkeys([*self.trial.partners, *starters]))


@dataclass(frozen=True)
class Trial:
    """With `for_gain`, the card under review counts as needed even if it only gains from the others' loop."""

    probing: Probing
    layout: Layout
    partners: tuple[Card, ...]
    tries: int
    for_gain: bool = False

    @property
    def _game(self) -> Solitaire:
        return Solitaire(*map(self.layout.plan.values, ("tries", "acts_in", "uses_runes", "floats")))

    def run(self) -> Job[Loop | None]:
        """A loop that is forced or gains, or else one that does not."""
        best: Loop | None = None
        tried: set[frozenset[object]] = set()
        try:
            if not (start := (yield from self._start(self.layout))):
                return None
            plan, ids = self.layout.plan, [each.id for each in self._cards]
            slack = _SLACK * bool(plan.rows("runes") and not plan.rows("floats"))
            search = LapSearch(self._game, start, ids, plan.rows("picks"), self.tries, slack)
            while len(tried) < _LAPS_REPEATED and (laps := (yield from search.more())):
                for lap in laps:
                    steps = frozenset(step.choice.outline(step.action, closely=False) for step in lap.steps)
                    if steps not in tried and (lap.gains or not best):
                        tried.add(steps)
                        best = (yield from self._confirmed(lap)) or best
                        if best and not best.harmless:
                            return best
                        break
            if search.in_doubt and not best:
                self._put_down_as_untried()
        except Runaway as runaway:
            return (yield from self._forced(runaway.start)) or best
        return best

    def with_payoff(self, lap: Lap, card: Card, zone: str, wearer: str) -> Job[Loop | None]:
        """The same lap with one more card on the table, if it then gains."""
        trial = replace(self, layout=self.layout.with_payoff(card.id, zone, wearer), partners=(*self.partners, card))
        try:
            start = yield from self._start(trial.layout)
            ends = (yield from Repeater(self._game, lap).from_the_start(start, 2)) if start else []
            if not _gains(ends):
                return None
            ends = yield from Repeater(self._game, lap).laps(ends[0], trial._patience)
        except Runaway:
            return None
        return (yield from trial._written(lap, ends)) if _gains(ends) else None

    @property
    def _cards(self) -> tuple[Card, ...]:
        return self.probing.card, *self.partners

    @property
    def _patience(self) -> int:
        """More laps than anything on these cards could count."""
        facts = (fact for card in self._cards for fact in self.probing.tables.facts(card.id))
        counts = (part for fact in facts if terms.functor(fact) != "cost" for part in terms.walk(fact))
        return max([_FEWEST_LAPS, *(abs(n) + 2 for n in counts if isinstance(n, int) and abs(n) < _ANY_NUMBER)])

    @property
    def _title(self) -> str:
        return f"{' and '.join(card.name for card in self._cards)}: a loop"

    def _start(self, layout: Layout) -> Job[Choice | None]:
        here = yield from playthroughs.seated(layout.stage(), self.probing.tables, self.probing.edition)
        if not here and layout == self.layout:
            self._put_down_as_untried()
        return (yield from self._game.next(here)) if here else None

    def _put_down_as_untried(self) -> None:
        self.probing.untried[names(self.partners or self._cards)] = None

    def _passes(self, witness: str) -> Job[bool]:
        return playthroughs.passes(witness, self.probing.tables, self.probing.edition)

    def _confirmed(self, lap: Lap) -> Job[Loop | None]:
        """The lap must stay legal, and lose nothing, for longer than its cards count, or until it wins."""
        start = lap.steps[0].choice
        if all(step.choice.answers for step in lap.steps):
            began = next(step for step in reversed(lap.lead) if not step.choice.answers)
            here = yield from began.choice.here.after(began.action)
            if here and (forced := (yield from self._forced(here))):
                return forced
        ends = yield from Repeater(self._game, lap).laps(start, self._patience)
        if not ends or (self.partners and not (yield from self._needs_the_card(lap, bool(_gains(ends))))):
            return None
        return (yield from self._written(lap, ends))

    def _needs_the_card(self, lap: Lap, gains: bool) -> Job[bool]:
        card = self.probing.card
        try:
            start = yield from self._start(replace(self.layout, blank=card))
            repeater = Repeater(self._game, lap, {card.id: STAND_IN})
            ends = (yield from repeater.from_the_start(start, _LAPS_WITHOUT)) if start else []
        except Runaway:
            return False
        others = {each.id for each in self.partners}
        if not ends[1:] or others.isdisjoint(map(terms.functor, triggered(*ends[-2:]))):
            return True
        return self.for_gain and gains and not _gains(ends)

    def _forced(self, here: Playthrough) -> Job[Loop | None]:
        witness = here.witness(self._title, "expect loop")
        if not (yield from self._passes(witness)):
            return None
        if self.partners:
            without = replace(here.table, setup=replace(self.layout, blank=self.probing.card).stage().setup)
            if (yield from self._passes(replace(here, table=without).witness(self._title, "expect loop"))):
                return None
        return Loop(self, witness)

    def _written(self, lap: Lap, ends: Sequence[Choice]) -> Job[Loop | None]:
        shown = list(takewhile(lambda end: not end.has.won, ends[: _LAPS_SHOWN + 1]))
        lines = list(shown[0].here.lines)
        for number, end in enumerate(shown[1:], 1):
            lines += [f"# Lap {number}", *end.here.lines[len(shown[number - 1].here.lines) :]]
        last = replace(shown[-1].here, lines=tuple(lines))
        claims = (yield from last.claims()) - (yield from shown[0].here.claims())
        counts = {claim for claim in claims if claim.startswith(("A ", "B "))}
        for checked in (claims, counts, set()) if shown[-1].kind == AT_REST else (counts, set()):
            witness = last.witness(self._title, *expecting(checked), "# The same steps can be taken again and again.")
            if (yield from self._passes(witness)):
                return Loop(self, witness, _gains(ends), lap)
        self.probing.cut_short["A loop was seen, but could not be written as a passing scenario."] = None
        return None


def _gains(ends: Sequence[Choice]) -> list[str]:
    """What the last two laps still gained. Copies of a card may take turns, and only one of them gain."""
    return ends[-1].has.gains(ends[-3:][0].has) if ends else []


def names(cards: Iterable[Card]) -> str:
    return summary.some([card.name for card in cards], verbose=True)
