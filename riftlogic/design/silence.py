"""Questions that the rule book does not settle, and that a card's own text can reach."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile

from riftlogic.base import limits, terms
from riftlogic.base.terms import Term
from riftlogic.checking.witnesses import file_text
from riftlogic.design import outings
from riftlogic.design.courses import Course, Route, Turning, chain_is_over, route_of
from riftlogic.design.doubts import Asker, Doubt
from riftlogic.design.outings import Outing
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.probing import Probing
from riftlogic.design.results import Finding
from riftlogic.design.stages import SUBJECT, Part, Stage
from riftlogic.explain.steps import step_text
from riftlogic.game.walking import Unsure
from riftlogic.rulebase.tables import Card
from riftlogic.solver.jobs import Job, together

_ACTING, _RESOLVE = "acting", "resolve"
_PRINTED_TRIED = 3
_OUTINGS_TRIED = 3
_GAMES_TRIED = 24
_POSITIONS_A_GAME = 50
_ODD = "It takes an unusual printed card to get there."


@dataclass(frozen=True)
class _Half:
    name: str
    card: Card
    ability: Term


@dataclass(frozen=True)
class _Game:
    """`route` goes on from the outing's. Each of the `endings` may put the question."""

    outing: Outing
    route: Route
    endings: Sequence[str]


def review(probing: Probing) -> Job[list[Finding]]:
    survey = probing.survey
    questions = dict.fromkeys(row[0] for name in ("alone", "joint") for row in survey.rows(name))
    found = yield from together(_finding(Asker(probing, question)) for question in questions)
    return list(filter(None, found))


def _finding(asker: Asker) -> Job[Finding | None]:
    probing = asker.probing
    for halves in _castings(probing, asker.question):
        other = next((each for each in halves if each.card != probing.card), None)
        probing.candidates.update([other.card.id] if other else [])
        if doubt := (yield from probing.guarded(_reached(asker, halves), other.card if other else None)):
            odd = bool(other and _is_oddity(probing, asker.question, other))
            message = f"It reaches the open question {asker.name}: {doubt.said}.{f' {_ODD}' if odd else ''}"
            return Finding("rules-silent", message, doubt.witness, (other.card.name,) if other else (), harmless=odd)
    return None


def _is_wanted(probing: Probing, card: Card) -> bool:
    return bool(card.facts) or card == probing.card or card in probing.beside


def _is_oddity(probing: Probing, question: str, half: _Half) -> bool:
    return not _is_wanted(probing, half.card) and bool(probing.survey.rows("oddity", question, half.name))


def _castings(probing: Probing, question: str) -> Iterator[tuple[_Half, ...]]:
    """The card alone, then with the cards that the user gave or named, then with the simplest printed ones."""
    survey, card = probing.survey, probing.card
    yield from ((_Half(half, card, ability),) for half, ability in survey.rows("alone", question))
    pairs = [
        (_Half(half, card, mine), _Half(its, probing.tables.cards[other], theirs))
        for half, mine, other, its, theirs in survey.rows("joint", question)
    ]
    yield from (pair for pair in pairs if _is_wanted(probing, pair[1].card))
    sets = probing.tables.editions[probing.edition].sets
    printed = [pair for pair in pairs if not _is_wanted(probing, pair[1].card) and pair[1].card.set in sets]
    if not survey.rows("with_a_copy", question):
        yield from sorted(printed, key=lambda pair: survey.rows("effort", pair[1].ability))[:_PRINTED_TRIED]


def _reached(asker: Asker, halves: Sequence[_Half]) -> Job[Doubt | None]:
    """If no game gets as far as its end, that is put on record."""
    probing, ended, left = asker.probing, False, limits.PAIR_POSITIONS

    def played(game: _Game) -> Job[Doubt | None]:
        nonlocal left

        def arrived(here: Playthrough) -> Job[Doubt | None]:
            nonlocal ended
            ended = True
            return asker.after(here, [[line] for line in game.endings])

        def doubted(turning: Turning, doubt: Unsure) -> Job[Doubt | None]:
            if terms.functor(doubt.why) != asker.question:
                return None
            way = turning.here.way
            step = [step_text(turning.here.voice.cast, way.position, turning.action, way.draft)] * turning.written
            return (yield from asker.met(turning, step))

        if here := (yield from game.outing.seated(probing)):
            course = Course(arrived, _POSITIONS_A_GAME, doubted)
            found = yield from course.follow(here, (*game.outing.route, *game.route))
            left -= _POSITIONS_A_GAME - course.left
            return found
        cards = probing.tables.own_cards(each.card for each in halves)
        return (yield from asker.confirmed(file_text(cards, asker.title, game.outing.stage.setup), probing.tables))

    for game in islice(_games(probing, asker.question, halves), _GAMES_TRIED // len(halves)):
        if doubt := (yield from played(game)):
            return doubt
        if left <= 0:
            break
    other = next((each.card for each in halves if each.card != probing.card), None)
    if not ended and other:
        probing.unprobed[other.name] = None
    elif not ended and not halves[1:]:
        probing.cut_short[f"It may reach the open question {asker.name}, but no stage could try that."] = None
    return None


def _games(probing: Probing, question: str, halves: Sequence[_Half]) -> Iterator[_Game]:
    actor = next((each for each in halves if each.name == _ACTING), None)
    templates = [each for each in outings.games("silence") if each.stages(question)]
    templates = [each for each in templates if (_RESOLVE in each.script) == bool(actor)]
    starts = _starts(probing, question, actor) if actor else [Outing(Stage("", (), ()))]
    standing = [each for each in halves if each != actor and not (actor and each.card == actor.card)]
    for start, template in ((start, template) for start in starts for template in templates):
        steps = list(takewhile(lambda line: not line.startswith("expect "), template.script))
        route = tuple(chain_is_over if leg == _RESOLVE else leg for leg in route_of(steps))
        bare = start.stage.adding(*template.setup)
        for stage in _seatings(probing, question, bare, standing):
            yield _Game(replace(start, stage=stage), route, template.script[len(steps) :])


def _starts(probing: Probing, question: str, actor: _Half) -> Iterator[Outing]:
    """The first few stages, each also with the battlefields shared out in another way, and a planned table."""
    staged = list(islice(outings.setting_off(probing, actor.card, actor.ability), _OUTINGS_TRIED))
    changes = [tuple(map(terms.unquote, row)) for row in probing.survey.rows("rearranged", question, actor.ability)]
    starts = list(dict.fromkeys([*(each.altered(*change) for each in staged[:2] for change in changes), *staged]))
    yield from starts[:1]
    if actor.card == probing.card:
        yield outings.planned(probing, actor.card, actor.ability)
    yield from starts[1:]


def _seatings(probing: Probing, question: str, stage: Stage, halves: Sequence[_Half]) -> Iterator[Stage]:
    """The stage with the halves in each of their seats."""
    if not halves:
        yield stage
        return
    half, *others = halves
    fixed = [
        Part(half.card, half.ability, terms.unquote(player), terms.unquote(role) or None)
        for player, role in probing.survey.rows("seat", question, half.name, half.ability)
    ]
    seats = fixed or outings.seats(probing, half.card, half.ability)
    placed = [
        outings.standing_by(probing, stage, seat) for seat in seats if not seat.role or _is_free(stage, seat.role)
    ]
    for each in dict.fromkeys(single for one in placed for single in _at_one_battlefield(stage, one)):
        yield from _seatings(probing, question, each, others)


def _is_free(stage: Stage, role: str) -> bool:
    return stage.has(role) and (role != SUBJECT or any(f"unit {SUBJECT} " in line for line in stage.setup))


def _at_one_battlefield(before: Stage, after: Stage) -> list[Stage]:
    """A card that has become every battlefield is tried as each one of them."""
    added = [line for line in after.setup if line.startswith("battlefield ") and line not in before.setup]
    rest = tuple(line for line in after.setup if line not in added)
    return [replace(after, setup=(*rest, line)) for line in reversed(added)] or [after]
