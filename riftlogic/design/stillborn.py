"""Triggered abilities that the order of the turn rules out. The survey suspects them, and a probe must bear it out."""

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.design.probing import Probing, Sighting, expecting, has_fired
from riftlogic.design.results import Finding
from riftlogic.design.sittings import Sitting
from riftlogic.design.stages import Part, Stage
from riftlogic.solver.jobs import Job, together

_WHY = {
    "fight": "needs a showdown or combat, and none is ever on when it triggers",
    "spell": "needs a spell on the chain, and none is ever there when it triggers",
    "nowhere": "asks for things that cannot be true together",
    "not_a_unit": "waits for something that happens only to units",
    "gone": "acts only on the card itself, which has left the board by then",
}


def review(probing: Probing) -> Job[list[Finding]]:
    suspects = dict(probing.survey.rows("stillborn"))
    sightings = yield from together(_borne_out(probing, ability, why) for ability, why in suspects.items())
    return (yield from probing.findings("dead-ability", sightings))


def _borne_out(probing: Probing, ability: Term, why: str) -> Job[Sighting | None]:
    card, (event, watched) = probing.card, probing.survey.rows("fires_on", ability)[0]
    ways = list(probing.stagehand.ways(card, ability, event, "any" if why == "not_a_unit" else watched))
    found = yield from together(probing.guarded(_idle(probing, stage, part), None) for stage, part in ways)
    results = [each for each in found if each is not None]
    if not results:
        probing.cut_short[f"A trigger may never do anything (it {_WHY[why]}), but no stage could try it."] = None
    if not results or not all(idle for idle, _, _ in results):
        return None
    _, here, lines = max(results, key=lambda each: has_fired(each[1], ability))
    template = probing.tables.words.get(("event", terms.functor(event), len(terms.arguments(event))))
    when = template.template.format(*terms.arguments(event)) if template else terms.show(event)
    cause = f'Its trigger on "{when}" can never do anything: it {_WHY[why]}.'
    return Sighting(cause, None, here.witness(f"{card.name}: the trigger does nothing", *lines))


def _idle(probing: Probing, stage: Stage, part: Part) -> Job[tuple[bool, Sitting, list[str]] | None]:
    """Whether the ability changes nothing here, the game once it is over, and the expectations that show it."""
    start = yield from probing.played(stage, part)
    if start is None:
        return None
    waiting = yield from start.until(lambda each: part.ability in each.on_chain() and each.way.draft is None)
    if waiting is None:
        gone = (yield from start.until(lambda each: has_fired(each, part.ability))) or start
        end = yield from gone.finished()
        return (True, end, ["expect chain empty"]) if end else None
    end = yield from waiting.until(lambda each: part.ability not in each.on_chain() and each.way.draft is None)
    if end is None:
        return None
    before, after = yield from together([waiting.claims(), end.claims()])
    # The turn may have moved on by itself, so only what the ability could have done to units and gear is compared.
    changed = {claim for claim in before ^ after if not claim.startswith(("A ", "B ")) and "rune" not in claim.lower()}
    return not changed, end, expecting(claim for claim in after if claim.startswith(("Subject ", "Guard ")))
