"""Abilities that never do anything. Each is played at its most favourable table, until it is seen to change something.

A conflict takes both a demand that no table can meet and a game that bears this out. An ability that does nothing at a
table that should have suited it is only put on record, since the fault may be the table's.
"""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.cardpool.facts import renamed
from riftlogic.design import plans, playthroughs, windows
from riftlogic.design.plans import Plan
from riftlogic.design.probing import Probing, expecting
from riftlogic.design.results import Finding
from riftlogic.design.trials import Trial
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.solver.jobs import Job, together

_DEAD, _UNPLAYABLE = "dead-ability", "never-playable"
_DETOURS_TRIED = 8


def review(probing: Probing) -> Job[list[Finding]]:
    abilities = plans.abilities(probing.card, probing.tables).items()
    found = yield from together(probing.guarded(_findings(probing, *each), None) for each in abilities)
    return list({each.message: each for some in found for each in some or () if each.kind == _DEAD}.values())


def unplayable(probing: Probing) -> Job[list[Finding]]:
    """The windows go by an outline of a spell's targets, and the whole of their description may still fit nothing."""
    card, tables = probing.card, probing.tables
    spells = (terms.arguments(fact)[1] for fact in tables.facts(card.id) if terms.functor(fact) == "spell")
    lacking = [each for each in spells if Plan(card, each, tables).rows("shortfall")]
    found = yield from together(_findings(probing, each, ()) for each in lacking)
    return [each for some in found for each in some if each.kind == _UNPLAYABLE]


def _findings(probing: Probing, ability: Term, instructions: Sequence[int]) -> Job[list[Finding]]:
    """The ability as a whole, or else those of its instructions whose demands no table meets."""
    card, tables = probing.card, probing.tables
    whole = Plan(card, ability, tables)
    if whole.values("shortfall") and whole.has("of_use") and (yield from windows.always_closed(probing, ability)):
        return []
    if finding := (yield from _judged(probing, whole)):
        return [finding]
    parts = (Plan(card, ability, tables, only=step) for step in instructions if not whole.rows("shortfall"))
    found = yield from together(_judged(probing, part) for part in parts if part.rows("shortfall"))
    return list(filter(None, found))


def _judged(probing: Probing, plan: Plan) -> Job[Finding | None]:
    shortfalls, first = plan.sentences("shortfall"), _trial(probing, plan)
    yield from first.run(to_the_end=bool(shortfalls))
    if not plan.has("harmless_to_fire") and (yield from _ever_works(first)):
        return None
    if shortfalls and (witness := (yield from _witness(probing, first))):
        return _explained(first, witness)
    if plan.has("crowded"):
        in_a_duel = Plan(probing.card, plan.ability, plan.tables, plan.only, duel=True)
        if in_a_duel.rows("shortfall"):
            return (yield from _judged(probing, in_a_duel))
    doubt = f"may never do anything ({shortfalls[-1]})" if shortfalls else "was not seen to do anything"
    probing.cut_short[f"{plan.heading} {doubt}, but no table could be built that meets all its demands."] = None
    return None


def _explained(trial: Trial, witness: str) -> Finding:
    plan, cause = trial.plan, trial.plan.sentences("shortfall")[-1]
    if trial.refused and plan.has("of_playing") and not plan.duel:
        return Finding(_UNPLAYABLE, f"It can never be played: {cause}.", witness)
    verdict = "does nothing without another card's help" if plan.has("needs_help") else "can never do anything"
    message = f"{plan.heading} {verdict}{' in a duel' * plan.duel}: {cause}."
    return Finding(_DEAD, message, witness, harmless=plan.duel or plan.has("needs_help"))


def _trial(probing: Probing, plan: Plan) -> Trial:
    if plan.values("stood_in") and not plan.rows("shortfall"):
        card = _stand_in(probing.card, plan, probing.tables)
        plan = Plan(card, renamed(plan.ability, probing.card.id, card.id), probing.tables.with_cards([card]))
    opening = next((Plan(probing.card, each, plan.tables) for each in plan.values("set_off_first")), None)
    return Trial(plan, plan.tables, probing.edition, opening)


def _stand_in(card: Card, plan: Plan, tables: Tables) -> Card:
    """A copy of the card with the changes that the plan asks for, so that an ability that it makes is easier to get."""
    kept = (fact for fact in tables.facts(card.id) if not plan.has("left_out", fact))
    facts = [*kept, *plan.values("stood_in")]
    name = f"{card.id}_h{hashlib.sha256(ascii(facts).encode()).hexdigest()[:10]}"
    return replace(card, id=name, facts=tuple(renamed(fact, card.id, name) for fact in facts))


def _ever_works(first: Trial) -> Job[bool]:
    if first.worked:
        return True
    for trial in first.detours()[:_DETOURS_TRIED]:
        yield from trial.run(to_the_end=False)
        if trial.worked:
            return True
    return False


def _witness(probing: Probing, trial: Trial) -> Job[str | None]:
    """The game with what it comes to, if it went by the plan. Only the ability's own use may have been refused."""
    here, plan = trial.here, trial.plan
    if here is None or (trial.refused and not (plan.has("may_be_refused") and [trial.refused] == plan.script()[-1:])):
        return None
    if trial.refused:
        player, verb, rest = trial.refused.split(" ", 2)
        lines = [f"expect {player} cannot {verb.removesuffix('s')} {rest}"]
    else:
        claims = yield from here.claims()
        telling = (each for each in claims if "rune" not in each.lower() and (" hand " in each or each[-2:] != " 0"))
        lines = [*expecting(telling), *(f"expect not {each}" for each in plan.sentences("afterwards"))]
    witness = here.witness(f"{probing.card.name}: the ability does nothing", *lines)
    return witness if (yield from playthroughs.passes(witness, trial.tables, probing.edition)) else None
