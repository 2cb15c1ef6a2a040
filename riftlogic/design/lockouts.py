"""Cards that, for as long as they stay, keep an opponent from playing any card or from gaining any point."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from riftlogic.base import limits
from riftlogic.base.terms import Term
from riftlogic.design import outings
from riftlogic.design.courses import Course, all_is_over, chain_is_over, reached
from riftlogic.design.outings import Outing
from riftlogic.design.probing import Probing, expecting
from riftlogic.design.results import Finding
from riftlogic.design.stages import Part, Stage
from riftlogic.solver.jobs import Job, together

_OUTINGS_TRIED = 2


def review(probing: Probing) -> Job[list[Finding]]:
    survey, cards = probing.survey, probing.tables.cards
    alone = {what: (what, ability, ()) for what, ability in survey.rows("locks")}
    helped = {
        other: ("cards", mine, [Part(cards[other], theirs)])
        for mine, other, theirs in survey.rows("completes")
        if cards[other].facts or cards[other] in probing.beside
    }
    found = yield from together(_lock(probing, *each) for each in (*alone.values(), *helped.values()))
    return list(filter(None, found))


def _lock(probing: Probing, what: str, ability: Term, helpers: Sequence[Part]) -> Job[Finding | None]:
    def attempt(outing: Outing, trial: Stage) -> Job[Finding | None]:
        stage = outing.stage.adding(*trial.setup)
        for helper in helpers:
            stage = outings.placed(probing, stage, helper)
        outing = replace(outing, stage=stage)
        here = yield from outing.seated(probing)
        route = (*outing.route, all_is_over, *(("B ends turn", chain_is_over) if _ends_on_b(stage) else ()))
        here = (yield from Course(reached, limits.PAIR_PAUSES).follow(here, route)) if here else None
        if here is None:
            return None
        claim = trial.title.partition(": ")[2]
        kept = [each for each in (yield from here.claims()) if each.startswith(f"B {what} ")]
        witness = here.witness(f"{probing.card.name}: {claim}", *trial.script, *expecting(kept))
        if not (yield from outings.passes(here, witness)):
            return None
        stays = "they stay" if helpers else "it stays"
        return Finding("lockout", f"While {stays}, {claim}.", witness, tuple(each.card.name for each in helpers))

    trials = [each for each in outings.games("lockouts") if each.stages(what)]
    attempts = (attempt(outing, trial) for outing in _outings(probing, ability) for trial in trials)
    return probing.first(attempts, helpers[0].card if helpers else None)


def _ends_on_b(stage: Stage) -> bool:
    return stage.turn == "B" and "B ends turn" not in stage.script


def _outings(probing: Probing, ability: Term) -> Iterator[Outing]:
    """Where an instruction sets the lock up, the games in which it does. Otherwise the card just stands there."""
    made = list(islice(outings.setting_off(probing, probing.card, ability), _OUTINGS_TRIED))
    seats = [] if made else outings.seats(probing, probing.card, ability, "A")[::-1]
    yield from made
    yield from (Outing(outings.standing_by(probing, outings.games("outings")[0], seat)) for seat in seats)
    planned = outings.planned(probing, probing.card, ability)
    yield planned if made else replace(planned, stage=replace(planned.stage, script=()))
