"""Changes to Might or keywords that are still there on the next turn, because their text names no end."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from riftlogic.base import limits, terms
from riftlogic.base.terms import Term
from riftlogic.design import outings
from riftlogic.design.courses import Course, all_is_over, chain_is_over, reached
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.probing import Probing, expecting
from riftlogic.design.results import Finding
from riftlogic.explain.steps import named
from riftlogic.solver.jobs import Job, together

_NO_END = "for_good"
_OUTINGS_TRIED = 6


def review(probing: Probing) -> Job[list[Finding]]:
    changes = probing.survey.rows("endless")
    found = yield from together(_finding(probing, ability, what) for ability, what in changes)
    return list({each.message: each for each in found if each}.values())


def _finding(probing: Probing, ability: Term, what: str) -> Job[Finding | None]:
    card = probing.card

    def outlasts(here: Playthrough) -> Job[str | None]:
        if not _changes(probing, here, what):
            return None
        ((player,),) = here.way.position.rows("turn")
        route = all_is_over, f"{player.upper()} ends turn", chain_is_over
        later = yield from Course(reached, limits.PAIR_PAUSES).follow(here, route)
        changes = _changes(probing, later, what) if later else []
        if not (later and changes):
            return None
        claims = _claims(later, (yield from later.engine.look(later.way.position)), changes)
        witness = later.witness(f"{card.name}: the change is still there on the next turn", *expecting(set(claims)))
        return witness if (yield from outings.passes(later, witness)) else None

    def attempt(outing: outings.Outing) -> Job[str | None]:
        here = yield from outing.seated(probing)
        course = Course(outlasts, limits.PAIR_POSITIONS // 5)
        return (yield from course.follow(here, (*outing.route, chain_is_over))) if here else None

    if witness := (yield from probing.first(map(attempt, _outings(probing, ability)), None)):
        changed = "Might" if what == "might" else what
        cause = f'It changes {changed} with no end: the change is still there on the next turn. Is "this turn" missing?'
        return Finding("no-duration", cause, witness)
    probing.cut_short["Its text names no end for a change, but no stage showed that change lasting."] = None
    return None


def _outings(probing: Probing, ability: Term) -> Iterator[outings.Outing]:
    """What has been changed must live through any combat."""
    staged = list(islice(outings.setting_off(probing, probing.card, ability), _OUTINGS_TRIED))
    yield from dict.fromkeys(each for outing in staged[:1] for each in (outing, outing.bloodless()))
    planned = outings.planned(probing, probing.card, ability)
    yield from dict.fromkeys(each for outing in (planned, *staged[1:]) for each in (outing, outing.bloodless()))


def _changes(probing: Probing, here: Playthrough, what: str) -> list[tuple[Term, Term]]:
    """Each object with a change of this sort that has no end, and the keyword if that is what it was given."""
    meant = probing.survey.values("meant_to_stay")
    lasting = [(thing, change) for _, thing, change, until in here.way.position.rows("lasting") if until == _NO_END]
    if what == "might":
        return [(thing, "") for thing, change in lasting if terms.functor(change).endswith("might")]
    given = [(thing, terms.arguments(change)[0]) for thing, change in lasting if terms.functor(change) == "keyword"]
    return [(thing, keyword) for thing, keyword in given if keyword not in meant]


def _claims(here: Playthrough, view: frozenset[Any], changes: list[tuple[Term, Term]]) -> Iterator[str]:
    for thing, keyword in changes:
        name = named(here.voice.cast, here.way.position, thing)
        if keyword:
            yield f"{name} has {outings.keyword_name(str(keyword))}"
        else:
            yield from (f"{name} might {fact[2]}" for fact in view if fact[:2] == ("might", thing))
