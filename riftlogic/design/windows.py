"""When a card and each of its activated abilities can be used, and what follows if the answer is never."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.spelling import either
from riftlogic.base.terms import Term
from riftlogic.cardpool.facts import renamed
from riftlogic.checking.witnesses import file_text
from riftlogic.design import playthroughs, stages
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.probing import Observation, Probing
from riftlogic.design.results import Finding, Window
from riftlogic.design.stages import SUBJECT, Stage
from riftlogic.explain.proofs import refute
from riftlogic.explain.results import Reason
from riftlogic.language.lines import written
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.solver.jobs import Job, OutOfTime, together

_STATES = ("neutral open", "neutral closed", "showdown open", "showdown closed")
_OUTLINE = "The Outline"
_PLAYABLE = {"unit", "gear", "spell"}


@dataclass(frozen=True)
class _Use:
    """`step` has `{}` for the card's name."""

    name: str
    step: str
    ability: Term | None = None

    @property
    def is_play(self) -> bool:
        return " plays " in self.step


@dataclass(frozen=True)
class _Try:
    stage: Stage
    window: Window


def review(probing: Probing) -> Job[tuple[list[Window], list[Finding]]]:
    uses, outline = list(_uses(probing)), _outline(probing)
    tried = yield from _tried(probing, outline, uses)
    windows = [
        _best([each.window for each in tries], state, turn)
        for tries in tried.values()
        for turn in ("own", "opponent")
        for state in _STATES
    ]
    plays = [use for use in uses if use.is_play]
    closed = [use for use in uses if not any(each.window.allowed for each in tried[use])]
    findings = []
    if plays and set(plays) <= set(closed):
        findings += yield from _never(probing, outline, plays[0], tried[plays[0]], "never-playable")
    for use in (each for each in closed if each.ability and not each.is_play):
        findings += yield from _never(probing, outline, use, tried[use], "dead-ability")
    return windows, findings


def always_closed(probing: Probing, ability: Term) -> Job[bool]:
    """Whether no window is open to a spell or an activated ability, so that `review` reports it."""
    uses = list(_uses(probing))
    tried = yield from _tried(probing, _outline(probing), uses)
    own = [each for use in uses if use.ability == ability for each in tried[use]]
    return bool(own) and not any(each.window.allowed for each in own)


def _uses(probing: Probing) -> Iterator[_Use]:
    card, facts = probing.card, probing.tables.facts(probing.card.id)
    spell = next((terms.arguments(fact)[1] for fact in facts if terms.functor(fact) == "spell"), None)
    if probing.stagehand.types(card) & _PLAYABLE and card.id not in probing.tables.tokens:
        yield _Use("play from hand", "A plays {} from hand", spell)
        if ("keyword", card.id, "hidden") in facts:
            yield _Use("hide", "A hides {}")
            yield _Use("play from facedown", "A plays {} from hidden", spell)
    for number, ability in enumerate(probing.survey.values("usable", card.id), 1):
        yield _Use(f"ability {number}", f"A activates {{}} ability {number}", ability)


def _outline(probing: Probing) -> Card:
    """Many cards have one outline, and then their probes are the very same questions."""
    facts = [renamed(fact, probing.card.id, "outline") for fact in probing.survey.values("outline")]
    name = f"outline_h{hashlib.sha256(ascii(facts).encode()).hexdigest()[:10]}"
    return Card(name, _OUTLINE, "CUSTOM", True, facts=tuple(renamed(fact, "outline", name) for fact in facts))


def _set(probing: Probing, stage: Stage, card: Card, uses: Sequence[_Use]) -> Stage:
    """The card is everywhere that one of its uses could want it."""
    name, types = written(card.name), probing.stagehand.types(probing.card)
    lines = [f"A hand: {name}"] if any(use.is_play or use.name == "hide" for use in uses) else []
    if any("hidden" in use.step for use in uses) and any(" at Left" in line for line in stage.setup):
        lines.append(f"A hidden at Left: {name}")
    if any("activates" in use.step for use in uses):
        if "unit" in types:
            stage = stage.cast(SUBJECT, card)
        lines += [line.replace(written(probing.card.name), name) for line in probing.stagehand.lines(probing.card, "A")]
    if any(probing.stagehand.way_in(stages.Part(probing.card, use.ability or "")) == "in_trash" for use in uses):
        lines.append(f"A trash: {name}")
    return stage.adding(*lines)


def _tried(probing: Probing, card: Card, uses: Sequence[_Use], *more: str) -> Job[dict[_Use, list[_Try]]]:
    """Each use in each window. Only printed cards stand beside the outline, so an erratum cannot upset a stage."""
    tables = loading.load(probing.law).tables.with_cards([card])

    def in_stage(stage: Stage, group: Sequence[_Use]) -> Job[list[tuple[_Use, _Try]]]:
        here = yield from _ready(_set(probing, stage, card, group).adding(*more), tables, probing.edition)
        if here is None:
            raise NoVerdict(f'the window "{stage.title}" could not be set up')
        windows = yield from together(_window(here, use, card) for use in group)
        return [(use, _Try(stage, window)) for use, window in zip(group, windows, strict=True)]

    # A battlefield has room for one facedown card, so hiding needs a table of its own.
    groups = [group for hiding in (False, True) if (group := [use for use in uses if (use.name == "hide") == hiding])]
    found = yield from together(in_stage(stage, group) for stage in stages.load("windows") for group in groups)
    return {use: [each for rows in found for other, each in rows if other == use] for use in uses}


def _ready(stage: Stage, tables: Tables, edition: str) -> Job[Playthrough | None]:
    here = yield from playthroughs.played(stage, tables, edition, narrating=True)
    return (yield from here.until(lambda each: each.way.draft is None)) if here else None


def _window(here: Playthrough, use: _Use, card: Card) -> Job[Window]:
    position = here.way.position
    ((_, *state),) = yield from here.engine.look(position, "state")
    window = Window(use.name, " ".join(state), "own" if position.rows("turn") == [("a",)] else "opponent", True)
    attempt = yield from here.attempt(use.step.format(written(card.name)))
    assert attempt
    if not (legal := (yield from attempt.legal(here.engine, enough=1))):
        reasons = (yield from refute(here.voice, [attempt])).reasons
        return replace(window, allowed=False, reasons=tuple(replace(each, facts=()) for each in reasons))
    after = yield from here.after(legal[0])
    after = (yield from after.until(lambda each: each.way.draft is None)) if after else None
    items = after.way.position.items if after else {}
    waits = any(kind != "triggered" and item not in position.items for item, (kind, _, _) in items.items())
    layout, past = here.voice.cast.tables.layout, after.way.past if after else None
    since = takewhile(lambda moment: moment is not here.way.past, past.backwards() if past else ())
    told = {rule for moment in since for _, rule in moment.told}
    rule = layout.window_after if waits else next((each for each in layout.no_window_after if each in told), None)
    return replace(window, answerable=waits, answer_rule=here.voice.reason(rule) if rule else None)


def _best(windows: Sequence[Window], state: str, turn: str) -> Window:
    return min(
        (each for each in windows if (each.state, each.turn) == (state, turn)), key=lambda each: len(each.reasons)
    )


def _never(probing: Probing, outline: Card, use: _Use, tries: Sequence[_Try], kind: str) -> Job[list[Finding]]:
    """The most favourable windows are one where only the timing is wrong, and one where only the timing is right."""
    ranked = sorted(tries, key=lambda each: len(each.window.reasons))
    others = probing.tables.layout.not_of_timing
    untimely = [each for each in ranked if not _names(each) & (others | {"needs-priority"})][:1]
    timely = [each for each in ranked if _names(each) <= others][:1]
    shown = [*untimely, *timely] or ranked[:1]
    subject = "It can never be played" if use.is_play else f"Its {use.name} can never be activated"
    parts = [f"Where it has what it needs, its timing forbids it ({_cited(each.window.reasons)})." for each in untimely]
    parts += [f"Where its timing allows, it lacks what it needs ({_cited(each.window.reasons)})." for each in timely]
    lenders = (yield from _lenders(probing, outline, use)) if untimely else []
    parts += [f"Note: {either([each.name for each in lenders])} would lend it the timing."] if lenders else []
    cause = " ".join([f"{subject} by its own timing.", *parts])
    found = yield from _refusals(probing, use, shown, cause, kind)
    return [replace(each, others=tuple(card.name for card in lenders)) for each in found]


def _refusals(probing: Probing, use: _Use, shown: Sequence[_Try], cause: str, kind: str) -> Job[list[Finding]]:
    """The witness has the real card. If that upsets a stage, it has the other one alone."""
    card, step = probing.card, use.step.format(written(probing.card.name))
    player, verb, rest = step.split(" ", 2)
    texts = []
    for each in shown:
        staged = _ready(_set(probing, each.stage, card, [use]), probing.tables, probing.edition)
        here = yield from probing.guarded(staged, None)
        refusal = f"expect {player} cannot {verb.removesuffix('s')} {rest} because {each.window.reasons[0].name}"
        if here:
            state = f"expect state {each.window.state}"
            texts.append((here.own_cards(), f"{card.name}: {each.stage.title}", here.script(state, refusal)))
    whole = "\n".join(file_text(cards if at == 0 else [], *rest) for at, (cards, *rest) in enumerate(texts))  # type: ignore[arg-type]
    for witness in dict.fromkeys([whole, *(file_text(*each) for each in texts)]):
        if (yield from playthroughs.passes(witness, probing.tables, probing.edition)):
            return [Finding(kind, cause, witness)]
    return (yield from probing.findings(kind, [Observation(cause, None, whole)]))


def _lenders(probing: Probing, outline: Card, use: _Use) -> Job[list[Card]]:
    def lends(other: Card) -> Job[bool]:
        lines = probing.stagehand.lines(other, "A", probing.survey.values("state", other.id))
        try:
            tried = yield from _tried(probing, outline, [use], *lines)
        except OutOfTime:
            raise
        except NoVerdict:
            return False
        return any(each.window.allowed for each in tried[use])

    others = [probing.tables.cards[each] for each in probing.survey.values("lender")]
    others = [each for each in others if not each.facts and "spell" not in probing.stagehand.types(each)]
    found = yield from together(map(lends, others if use.is_play else []))
    return [other for other, does in zip(others, found, strict=False) if does]


def _names(attempt: _Try) -> set[str]:
    return {reason.name for reason in attempt.window.reasons}


def _cited(reasons: Sequence[Reason]) -> str:
    return ", ".join(f"{reason.rule} {reason.name}" for reason in reasons)
