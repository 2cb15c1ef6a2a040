"""Pairs of cards that meet: triggers whose order matters, racing replacements, and "can't" against "can"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, count, takewhile

from riftlogic.base import limits, terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.design import stages
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.probing import Observation, Probing, expecting
from riftlogic.design.results import Finding
from riftlogic.design.stages import PARTNER, SUBJECT, Part, Stage
from riftlogic.explain.proofs import refute
from riftlogic.language.lines import quoted, written
from riftlogic.rulebase.tables import Card
from riftlogic.solver.jobs import Job, together

_STAGES_TRIED = 3
_DIFFERENCES = (
    (("in", "at", "attached"), "what is left on the board, or where"),
    (("might",), "the Might of a unit"),
    (("damage",), "the damage on a unit"),
    (("is",), "what is ready, buffed or stunned"),
)
_ACTS = {
    "go_to": "playing a unit to that battlefield",
    "ambush": "playing a unit by Ambush",
    "play_from_trash": "playing from the trash",
    "unhide": "playing from facedown",
    "gank": "moving between battlefields",
    "move": "moving a unit",
    "counter": "countering",
}


# ---- The order of triggers


def orders(probing: Probing) -> Job[list[Finding]]:
    def of_pair(mine: Term, other: Card, theirs: Term, event: Term) -> Job[Observation | None]:
        ways = list(_joined(probing, probing.solos(mine, event), other, theirs, "fires_on", event))
        ways = ways if other in probing.beside else ways[:_STAGES_TRIED]
        met = yield from probing.first((_ordering(probing, stage, *parts) for stage, parts in ways), other)
        if met is None:
            probing.unprobed[other.name] = None
        return (yield from probing.guarded(_compared(probing, met, other, event), other)) if met else None

    pairs = [*probing.pairs("order"), *probing.pairs("together", only_beside=True)]
    return (yield from probing.findings("order-matters", (yield from together(of_pair(*each) for each in pairs))))


def _joined(
    probing: Probing, solos: Sequence[tuple[Stage, Part]], other: Card, theirs: Term, how: str, event: Term
) -> Iterator[tuple[Stage, tuple[Part, Part]]]:
    """The stages in which this card is known to work, with the other card on its side."""
    watched = next(whom for each, whom in probing.survey.rows(how, theirs) if each == event)
    worn = probing.stagehand.way_in(Part(other, theirs)) == "worn"
    for stage, mine in solos:
        if watched != "me":
            yield stage, (mine, Part(other, theirs, mine.player))
        elif (
            mine.player == "A"
            and stage.has(SUBJECT)
            and (mine.role is None or worn or probing.stagehand.way_in(mine) == "worn")
        ):
            yield stage, (mine, Part(other, theirs, role=SUBJECT))
        elif mine.player == "A" and how == "fires_on":
            both = [each for each in stages.load("events") if each.stages(event) and each.has(PARTNER)]
            yield from ((each, (mine, Part(other, theirs, role=PARTNER))) for each in both)
            return


def _ordering(probing: Probing, stage: Stage, mine: Part, theirs: Part) -> Job[Playthrough | None]:
    """The pause at which a player must put both triggers in order."""
    here = yield from probing.triggered(stage, *sorted([mine, theirs], key=lambda part: part != mine))
    if here is None or here.way.draft is None:
        return None
    position = here.way.position
    waiting = {item for item, _ in position.rows("unordered")}
    abilities = {row[3] for row in position.rows("item") if row[0] in waiting}
    return (
        here if {mine.ability, theirs.ability} <= abilities and "order_triggers" in terms.show(here.way.draft) else None
    )


def _compared(probing: Probing, here: Playthrough, other: Card, event: Term) -> Job[Observation | None]:
    """The order matters if it changes the set of outcomes that the players' other choices can reach."""
    ends = yield from together(_outcomes(each) for each in (yield from here.choices())[:6])
    for one, two in combinations(ends, 2):
        one, two = (one, two) if one.keys() - two.keys() else (two, one)
        if one.keys() - two.keys() and two:
            apart = ((first, second) for first in one.keys() - two.keys() for second in two)
            first, second = min(apart, key=lambda pair: (len(pair[0] ^ pair[1]), sorted(pair[0]), sorted(pair[1])))
            words = {word for claim in first ^ second for word in claim.split()}
            what = next((text for marks, text in _DIFFERENCES if words & {*marks}), "a player's cards or resources")
            cases = [
                (one[first].lines, expecting(first - second or (f"not {each}" for each in second - first))),
                (two[second].lines, expecting(second - first or (f"not {each}" for each in first - second))),
            ]
            cause = f'On "{_event(probing, event)}", the order of the triggers decides {what}.'
            return Observation(
                cause, other, _with_cases(here, f"{probing.card.name} and {other.name}: the order", cases)
            )
    return None


def _outcomes(start: Playthrough) -> Job[dict[frozenset[str], Playthrough]]:
    """Where the chain can end if nobody adds to it."""
    ends: list[Playthrough] = []
    seen, frontier = {start.way}, [start]
    for depth in count():
        if not frontier:
            break
        ends += [each for each in frontier if not each.on_chain() and each.way.draft is None]
        found = yield from together(
            each.choices() for each in frontier if each.on_chain() or each.way.draft is not None
        )
        frontier = list({each.way: each for some in found for each in some if each.way not in seen}.values())
        seen.update(each.way for each in frontier)
        if len(seen) > limits.PAIR_POSITIONS or depth > limits.PAIR_PAUSES:
            raise NoVerdict(f"the chain went on past {limits.PAIR_POSITIONS} positions or {limits.PAIR_PAUSES} steps")
    return dict(zip((yield from together(each.claims() for each in reversed(ends))), reversed(ends), strict=True))


def _with_cases(here: Playthrough, title: str, cases: Sequence[tuple[Sequence[str], Sequence[str]]]) -> str:
    shared = len(list(takewhile(lambda row: len(set(row)) == 1, zip(*(lines for lines, _ in cases), strict=False))))
    body = [
        line
        for lines, ending in cases
        for line in (f"case {quoted(lines[shared])}", *(f"  {each}" for each in (*lines[shared:], *ending)))
    ]
    return replace(here, lines=tuple(cases[0][0][:shared])).witness(title, *body)


def _event(probing: Probing, event: Term) -> str:
    word = probing.tables.words["event", terms.functor(event), len(terms.arguments(event))]
    return word.template.format(*terms.arguments(event))


# ---- Replacements


def races(probing: Probing) -> Job[list[Finding]]:
    def of_pair(mine: Term, other: Card, theirs: Term, event: Term) -> Job[Observation | None]:
        watched = next(whom for each, whom in probing.survey.rows("replaces", mine) if each == event)
        solos = list(probing.stagehand.ways(probing.card, mine, event, watched))
        ways = list(_joined(probing, solos, other, theirs, "replaces", event))
        ways += [
            (stage, (first, replace(second, player="A"))) for stage, (first, second) in ways if first.player == "B"
        ]
        found = yield from probing.first((_race(probing, stage, *parts, event) for stage, parts in ways), other)
        if found is None:
            probing.unprobed[other.name] = None
        return found

    return (
        yield from probing.findings(
            "replacement-race", (yield from together(of_pair(*each) for each in probing.pairs("race")))
        )
    )


def _race(probing: Probing, stage: Stage, mine: Part, theirs: Part, event: Term) -> Job[Observation | None]:
    def racing(here: Playthrough) -> bool:
        position = here.way.position
        delayed = {text: ability for text, _, ability, _, _ in position.rows("delayed")}
        texts = [(delayed.get(text) or terms.arguments(text)[1], thing) for text, thing in position.rows("applicable")]
        return here.way.draft is not None and any(
            (theirs.ability, thing) in texts for each, thing in texts if each == mine.ability
        )

    here = yield from probing.played(stage, mine, theirs)
    here = (yield from here.until(racing)) if here else None
    if here is None:
        return None
    ends = list(filter(None, (yield from together(each.finished() for each in (yield from here.choices())[:2]))))
    claims = yield from together(each.claims() for each in ends)
    if len(ends) < 2:
        return None
    at, asked = len(here.lines), f"expect {(here.way.decider or '').upper()} decides"
    cases = [
        ((*end.lines[:at], asked, *end.lines[at:]), expecting(own - other))
        for end, own, other in zip(ends, claims, claims[::-1], strict=True)
    ]
    rule = here.voice.number("ordering_replacements")
    cause = f'Both replace "{_event(probing, event)}", and the affected player picks which applies first ({rule}).'
    return Observation(
        cause, theirs.card, _with_cases(here, f"{probing.card.name} and {theirs.card.name}: a race", cases)
    )


# ---- Permissions


def clashes(probing: Probing) -> Job[list[Finding]]:
    def of_pair(kind: str, mine: Term, other: Card, theirs: Term, act: Term) -> Job[Observation | None]:
        parts = Part(probing.card, mine), Part(other, theirs)
        can, cannot = parts if kind == "permits" else parts[::-1]
        probes = _in_vain(probing, can, cannot, act) if isinstance(act, tuple) else _refused(probing, can, cannot, act)
        witness = yield from probing.first(probes, other)
        what = _ACTS[terms.functor(terms.arguments(act)[0] if isinstance(act, tuple) else act)]
        cause = (
            f"It allows {what}, and another card forbids that."
            if kind == "permits"
            else f"It forbids {what}, which another card allows."
        )
        return Observation(f'{cause} "Can\'t" wins.', other, witness) if witness else None

    probes = (of_pair(kind, *each) for kind in ("permits", "forbids") for each in probing.pairs(kind))
    return (yield from probing.findings("cant-beats-can", (yield from together(probes))))


def _seats(probing: Probing, part: Part, roles: Sequence[tuple[str, str]]) -> list[Part]:
    """Where a card that forbids could stand: beside the game, or as the very object if it speaks of itself."""
    if probing.survey.rows("bears_itself", part.card.id, part.ability):
        return [replace(part, player=player, role=role) for player, role in roles]
    return [replace(part, player=player) for player in "BA"]


def _refused(probing: Probing, can: Part, cannot: Part, act: Term) -> Iterator[Job[str | None]]:
    def probe(stage: Stage, forbidding: Part) -> Job[str | None]:
        *lead, last = stage.script
        _, player, _, action = last.split(" ", 3)
        step = f"{player} {action}"
        allowed = yield from probing.played(replace(stage, script=(*lead, step)), permitting)
        here = (
            (yield from probing.played(replace(stage, script=tuple(lead)), permitting, forbidding)) if allowed else None
        )
        here = (yield from here.until(lambda each: each.way.draft is None)) if here else None
        attempt = (yield from here.attempt(step)) if here else None
        if not (here and attempt) or (yield from attempt.legal(here.engine, enough=1)):
            return None
        if "forbidden_by_card" not in (yield from refute(here.voice, [attempt])).rules:
            return None
        title = f"{can.card.name} against {cannot.card.name}"
        return here.witness(title, f"expect {player} cannot {action} because forbidden-by-card")

    itself = can.ability == "keyword" or probing.survey.rows("bears_itself", can.card.id, can.ability)
    permitting = Part(can.card, "keyword", role=SUBJECT) if itself and probing.stagehand.way_in(can) != "worn" else can
    staged = (stage for stage in stages.load("permissions") if stage.stages(act))
    return (probe(stage, seat) for stage in staged for seat in _seats(probing, cannot, []))


def _in_vain(probing: Probing, can: Part, cannot: Part, act: Term) -> Iterator[Job[str | None]]:
    """A spell's instruction is legal to choose, and then does nothing."""

    def probe(stage: Stage, forbidding: Part) -> Job[str | None]:
        *lead, step = stage.script
        staged = replace(stage.cast("Spell", can.card), script=tuple(lead))
        here = yield from probing.played(staged, forbidding, narrating=True)
        attempt = (yield from here.attempt(step)) if here else None
        legal = (yield from attempt.legal(here.engine, limits.PAIR_POSITIONS // 10)) if here and attempt else []
        for start in (yield from together(here.after(action) for action in legal)) if here else ():
            end = (yield from start.finished()) if start else None
            moments = end.way.past.backwards() if end and end.way.past else ()
            vain = [event for moment in moments for event, rule in moment.told if rule == "negated"]
            if end and vain:
                name = written(end.voice.say(terms.arguments(vain[0])[0], end.way.position, here.way.position))  # type: ignore[union-attr]
                claims = [
                    each
                    for each in (yield from end.claims())
                    if each.startswith((f"{name} in", f"{name} at", "B hand"))
                ]
                return end.witness(f"{can.card.name} against {cannot.card.name}", *expecting(claims))
        return None

    staged = (stage for stage in stages.load("permissions") if stage.stages(act))
    roles = [("B", "Guard"), ("A", "Holder")] if act == ("carry_out", "move") else [("B", "Bait")]
    return (probe(stage, seat) for stage in staged for seat in _seats(probing, cannot, roles))
