"""Abilities that never do anything. Each is played at its most favourable table, until it is seen to change something.

A finding takes both a demand that no table can meet and a game that bears this out. An ability that does nothing at a
table that should have suited it is only put on record, since the fault may be the table's.
"""

from riftlogic.base.terms import Term
from riftlogic.design import plans, sittings, windows
from riftlogic.design.plans import Plan
from riftlogic.design.probing import Probing, expecting
from riftlogic.design.results import Finding
from riftlogic.design.trials import Trial
from riftlogic.solver.jobs import Job, together

_GAMES_TRIED = 4


def review(probing: Probing) -> Job[list[Finding]]:
    abilities = plans.abilities(probing.card, probing.tables)
    found = yield from together(probing.guarded(_judged(probing, ability), None) for ability in abilities)
    return list({each.message: each for each in found if each}.values())


def _judged(probing: Probing, ability: Term) -> Job[Finding | None]:
    plan = Plan(probing.card, ability, probing.tables)
    shortfalls, (heading, *_) = plan.sentences("shortfall"), plan.sentences("heading") or ["One of its abilities"]
    if shortfalls and plan.has("of_use") and (yield from windows.always_closed(probing, ability)):
        return None
    trials: list[Trial] = []
    while len(trials) < _GAMES_TRIED and (not trials or trials[-1].had_more):
        trials.append(Trial(plan, probing.tables, probing.edition, doubt=len(trials)))
        yield from trials[-1].run(to_the_end=bool(shortfalls))
        if plan.has("harmless_to_fire"):
            break
        if trials[-1].worked:
            return None
    if shortfalls and (witness := (yield from _witness(probing, trials[0]))):
        return Finding("dead-ability", f"{heading} can never do anything: {shortfalls[-1]}.", witness)
    doubt = f"may never do anything ({shortfalls[-1]})" if shortfalls else "was not seen to do anything"
    probing.cut_short[f"{heading} {doubt}, but no table could be built that meets all its demands."] = None
    return None


def _witness(probing: Probing, trial: Trial) -> Job[str | None]:
    """The game with what it comes to, if it went by the plan. Only the ability's own use may have been refused."""
    here, plan = trial.here, trial.plan
    if here is None or (trial.refused and not (plan.has("of_use") and trial.refused == plan.script()[-1])):
        return None
    if trial.refused:
        player, verb, rest = trial.refused.split(" ", 2)
        lines = [f"expect {player} cannot {verb.removesuffix('s')} {rest}"]
    else:
        claims = yield from here.claims()
        telling = (each for each in claims if "rune" not in each.lower() and (" hand " in each or each[-2:] != " 0"))
        lines = [*expecting(telling), *(f"expect not {each}" for each in plan.sentences("afterwards"))]
    witness = here.witness(f"{probing.card.name}: the ability does nothing", *lines)
    return witness if (yield from sittings.passes(witness, trial.tables, probing.edition)) else None
