"""The loops of the card under review: alone, with the cards named for it, with the user's others, and with the pool."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from riftlogic.base import limits
from riftlogic.base.spelling import either, fold
from riftlogic.design.loops.flows import Flows, Plan
from riftlogic.design.loops.layouts import Layout
from riftlogic.design.loops.trials import Loop, Trial, names
from riftlogic.design.probing import Probing
from riftlogic.design.results import Finding
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Card
from riftlogic.solver import jobs
from riftlogic.solver.jobs import Job, together

_SETS_LISTED = 24
_PAYOFFS_TRIED = 8
_SMALL_FILE = 3


def review(probing: Probing) -> Job[list[Finding]]:
    """The smallest sets come first, and a conflict ends the search: what loops would loop beside any further card."""
    tables, card = probing.tables, probing.card
    sets = tables.editions[probing.edition].sets
    others = [
        each
        for each in tables.cards.values()
        if each.modelled and tables.card_named[fold(each.name)] == each and fold(each.name) != fold(card.name)
        if each.id not in tables.created and (each.facts or each.set in sets)
    ]
    loops = _Loops(probing, Flows(card, tables, loading.load(probing.law).program), others)
    own = [each for each in others if each.facts]
    beside = [each for each in probing.beside if each != card]
    plans = loops.flows.plans([])
    alone = yield from loops.of_named([], plans)
    found = list(alone)
    for named in (beside, own if len(own) < _SMALL_FILE and own != beside else []):
        if named and _harmless(found):
            found += yield from loops.of_named(named, loops.flows.plans(named))
    for eligible in (own, others) if not alone and plans[0].has("may_repeat") else ():
        if eligible and _harmless(found):
            found += yield from loops.among(eligible)
    if _harmless(found):
        found += yield from loops.with_a_copy(found[:2])
    if _harmless(found):
        found += yield from loops.with_payoffs(found[:2])
    return _findings(found)


@dataclass(frozen=True)
class _Loops:
    probing: Probing
    flows: Flows
    others: Sequence[Card]

    def of_named(self, cards: Sequence[Card], plans: Sequence[Plan]) -> Job[list[Loop]]:
        """These cards are played even if their flows do not close, since flows do not see everything."""
        self.probing.candidates.update(each.id for each in cards)
        found: list[Loop] = []
        for plan in plans:
            if (plan.closes or cards or plan.has("may_repeat_alone")) and not found:
                tries = limits.LAP_TRIES_NAMED if plan.closes or self.probing.beside else limits.LAP_TRIES
                found += yield from self._played([self._trial(plan, cards, tries, for_gain=True)])
        return found

    def among(self, eligible: Sequence[Card]) -> Job[list[Loop]]:
        probing, search = self.probing, self.flows.search(eligible)
        found: list[Loop] = []
        for partners, most in enumerate(limits.SETS_PLAYED[: len(eligible)], 1):
            jobs.report(f"Looking for loops of {probing.card.name} with {partners} more")
            yield []  # so that the time limit is heeded
            sets, complete = search.sets(partners, _SETS_LISTED)
            probing.candidates.update(chain(*sets))
            trials = _varied(self._trials([probing.tables.cards[card] for card in each] for each in sets))
            found += yield from self._played(trials[:most])
            probing.untried |= dict.fromkeys(names(each.partners) for each in trials[most:])
            if not complete:
                probing.untried[f"any further sets of {partners + 1} or more cards"] = None
            if not (complete and _harmless(found)):
                break
        return found

    def with_a_copy(self, loops: Sequence[Loop]) -> Job[list[Loop]]:
        """What gains nothing may gain with a second copy of the card in place of a blank one."""
        layouts = ((loop.trial, loop.trial.layout.with_a_copy(self.probing.card.id)) for loop in loops)
        trials = [replace(trial, layout=layout, tries=limits.LAP_TRIES) for trial, layout in layouts if layout]
        return [each for each in (yield from self._played(trials)) if not each.harmless]

    def with_payoffs(self, loops: Sequence[Loop]) -> Job[list[Loop]]:
        """What gains nothing by itself may gain with one more card."""
        attempts = []
        for loop in loops:
            trial, cards = loop.trial, self.probing.tables.cards
            riders = [each for each in self.others if each not in trial.partners]
            payoffs = self.flows.plans(trial.partners, riders)[0].rows("payoff")
            payoffs.sort(key=lambda row: (not cards[row[1]].facts, row[0], len(self.probing.tables.facts(row[1]))))
            self.probing.untried |= {names([*trial.partners, cards[row[1]]]): None for row in payoffs[_PAYOFFS_TRIED:]}
            attempts += [
                self.probing.guarded(trial.with_payoff(loop.lap, cards[card], zone, wearer), cards[card])
                for _, card, zone, wearer in payoffs[:_PAYOFFS_TRIED]
                if loop.lap
            ]
        return list(filter(None, (yield from together(attempts))))

    def _trials(self, sets: Iterable[Sequence[Card]]) -> list[Trial]:
        planned = ((self.flows.needing_the_card(cards), cards) for cards in sets)
        return [self._trial(plan, cards, limits.LAP_TRIES) for plan, cards in planned if plan]

    def _trial(self, plan: Plan, cards: Sequence[Card], tries: int, for_gain: bool = False) -> Trial:
        return Trial(self.probing, Layout(plan, self.probing.tables), tuple(cards), tries, for_gain)

    def _played(self, trials: Sequence[Trial]) -> Job[list[Loop]]:
        runs = (self.probing.guarded(each.run(), next(iter(each.partners), None)) for each in trials)
        return list(filter(None, (yield from together(runs))))


def _harmless(loops: Iterable[Loop]) -> bool:
    return all(each.harmless for each in loops)


def _varied(trials: Sequence[Trial]) -> list[Trial]:
    """One of each engine, then a second of each, and so on."""
    engines: dict[Hashable, list[Trial]] = {}
    for trial in trials:
        engines.setdefault(trial.layout.plan.engine, []).append(trial)
    return list(filter(None, chain(*zip_longest(*engines.values()))))


def _findings(loops: Sequence[Loop]) -> list[Finding]:
    """One for each engine. One that gains with some partners is not also reported as harmless with others."""
    engines: dict[Hashable, list[Loop]] = {}
    for loop in sorted(loops, key=lambda each: (each.harmless, each.witness.count("\n"))):
        group = engines.get(loop.trial.layout.plan.engine, [])
        wider = [each for each in loops if {*loop.trial.partners} <= {*each.trial.partners}]
        if not loop.harmless or _harmless([*group, *wider]):
            engines[loop.trial.layout.plan.engine] = [*group, loop]
    return [_finding(group) for group in engines.values()]


def _finding(group: Sequence[Loop]) -> Finding:
    first = group[0]
    if not first.lap:
        message = "Once it starts, the same triggers come back for ever, and nobody may decline them."
    elif first.gains:
        message = f"Its player can repeat a sequence for free, gaining {either(first.gains, 'and')} each time."
    else:
        message = "Its player can repeat a sequence for free, but gains nothing by it."
    others = tuple(dict.fromkeys(card.name for loop in group for card in loop.partners))
    if first.partners and len(others) > len(first.partners):
        message += f" The witness has it with {names(first.partners)}; the other cards can play the same parts."
    return Finding("loop", message, first.witness, others, first.harmless)
