"""Where a card behaves differently under another edition, and which change is responsible."""

from collections.abc import Iterator
from dataclasses import replace

from riftlogic.base.spelling import either
from riftlogic.checking.witnesses import file_text
from riftlogic.design import playthroughs, stages
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.probing import Observation, Probing, expecting, has_fired
from riftlogic.design.results import Finding
from riftlogic.design.stages import SUBJECT, Part, Stage
from riftlogic.language.lines import written
from riftlogic.solver.jobs import Job, together

_Course = tuple[Playthrough, frozenset[str]]


def review(probing: Probing) -> Job[list[Finding]]:
    found = yield from together(probing.guarded(_compared(probing, *each), None) for each in _uses(probing))
    observations = {each.cause: each for some in found for each in some or ()}
    return (yield from probing.findings("edition-sensitive", observations.values()))


def _uses(probing: Probing) -> Iterator[tuple[Stage, Part | None]]:
    """The card being played, each of its abilities being activated, and each of its triggers."""
    card, hand = probing.card, probing.stagehand
    playing = stages.load("events")[0]
    if hand.types(card) & {"unit", "gear", "spell"} and card.id not in probing.tables.tokens:
        yield hand.placed(playing, Part(card, "none", role=SUBJECT)), None
    for number, ability in enumerate(probing.survey.values("usable", card.id), 1):
        stage = hand.placed(playing, Part(card, ability))
        yield replace(stage, script=(f"A activates {written(card.name)} ability {number}",)), None
    for ability in probing.triggers():
        if not probing.solos(ability):
            probing.unstaged()
        yield from ((hand.placed(stage, part), part) for stage, part in probing.solos(ability)[:1])


def _course(probing: Probing, stage: Stage, part: Part | None, edition: str, *facts: str) -> Job[_Course | None]:
    """How the game goes if everybody goes along with it."""
    here = yield from playthroughs.played(stage, probing.tables, edition, facts)
    if here and part:
        here = (yield from here.until(lambda each: has_fired(each, part.ability))) or here
    here = (yield from here.finished()) if here else None
    return (here, (yield from here.claims())) if here else None


def _same(one: _Course | None, other: _Course | None) -> bool:
    return bool(one and other and (one[0].lines, one[1]) == (other[0].lines, other[1]))


def _compared(probing: Probing, stage: Stage, part: Part | None) -> Job[list[Observation]]:
    tables, edition = probing.tables, probing.edition
    others = [name for name in reversed(tables.edition_names) if name != edition]
    now, *courses = yield from together(_course(probing, stage, part, name) for name in [edition, *others])
    differing = {
        name: course for name, course in zip(others, courses, strict=True) if now and course and not _same(now, course)
    }
    if not now or not differing:
        return []
    current = tables.editions[edition].switches
    switches = sorted({each for name in differing for each in tables.editions[name].switches ^ current})
    flips = (f"switched_{'off' if each in current else 'on'}({each})" for each in switches)
    flipped = yield from together(_course(probing, stage, part, edition, fact) for fact in flips)
    observations = []
    for name in (name for name, course in zip(switches, flipped, strict=True) if not _same(now, course)):
        switch = tables.switches[name]
        editions = sorted(each for each in differing if name in tables.editions[each].switches ^ current)
        there, here = (switch.current, switch.older) if name in current else (switch.older, switch.current)
        cause = f"Under {either(editions, 'and')}: {there} Under {edition} ({now[0].voice.number(switch.rule)}): {here}"
        observations.append(Observation(cause, None, _witness(probing, now, differing[editions[-1]])))
    own = [name for name in differing if tables.editions[name].switches == current]
    if own:
        cause = f"It plays differently under {either(sorted(own), 'and')}, by a rule in an edition's own file."
        observations.append(Observation(cause, None, _witness(probing, now, differing[own[0]])))
    return observations


def _witness(probing: Probing, *courses: _Course) -> str:
    """One scenario for each edition. Where their lines part, each says who must act."""
    (first, _), (second, _) = courses
    at = next((at for at, pair in enumerate(zip(first.lines, second.lines, strict=False)) if pair[0] != pair[1]), None)
    texts: list[str] = []
    for (here, own), (_, other) in zip(courses, courses[::-1], strict=True):
        lines = list(here.lines)
        if at is not None:
            player, _, step = lines[at].partition(" ")
            acts = step.startswith(("passes", "plays", "activates", "moves", "ends"))
            lines.insert(at, f"expect priority {player}" if acts else f"expect {player} decides")
        script = replace(here, lines=tuple(lines)).script(*expecting(own - other), pinned=True)
        title = f"{probing.card.name} under {here.voice.edition.name}"
        texts.append(file_text([] if texts else here.own_cards(), title, script))
    return "\n".join(texts)
