"""Sequences that repeat without end: forced ones, and free ones that gain something each time round."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from riftlogic.base import limits
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.design import sittings
from riftlogic.design.probing import Probing, Sighting, expecting, has_fired
from riftlogic.design.results import Finding
from riftlogic.design.sittings import Sitting
from riftlogic.design.stages import SUBJECT, Part, Stage
from riftlogic.explain.steps import step_text
from riftlogic.game.drafts import root_of
from riftlogic.language.lines import written
from riftlogic.rulebase.tables import Card
from riftlogic.solver.jobs import Job, together

_WORKSHOP = Stage(
    "a free loop", ("A at Left: unit Subject 5", "B at Right: unit Guard 9", "A pool: 8 energy, 4 any"), ()
)
_GAINS = {
    "points": "points",
    "xp": "XP",
    "hand": "cards",
    "units": "units",
    "energy": "Energy",
    "power": "Power",
    "might": "Might",
}
_LAPS_SHOWN = 3
_STAGES_TRIED = 2


def review(probing: Probing) -> Job[list[Finding]]:
    """What loops by itself would loop beside any card, so pairs are tried only if it does not."""
    pairs = [(kind, *each[:3]) for kind in ("cycle", "engine") for each in probing.pairs(kind)]
    for alone in (True, False):
        chosen = [pair for pair in pairs if (pair[2] == probing.card) == alone]
        found = yield from together(probing.first(_probes(probing, *pair), pair[2]) for pair in chosen)
        if any(found):
            return (yield from probing.findings("loop", found))
    return []


def _probes(probing: Probing, kind: str, mine: Term, other: Card, theirs: Term) -> Iterator[Job[Sighting | None]]:
    if kind == "engine":
        parts = [Part(probing.card, mine), *([Part(other, theirs)] if other != probing.card else [])]
        yield _engine(probing, parts)
        return
    if not probing.solos(mine):
        probing.unstaged(other)
    itself = any(whom == "me" for _, whom in probing.survey.rows("fires_on", theirs))
    for stage, part in probing.solos(mine)[:_STAGES_TRIED]:
        role = SUBJECT if itself and part.role is None and part.player == "A" and stage.has(SUBJECT) else None
        yield _cycle(
            probing, stage, [part, *([Part(other, theirs, part.player, role)] if other != probing.card else [])]
        )


def _title(parts: Sequence[Part]) -> str:
    return f"{' and '.join(part.card.name for part in parts)}: a loop"


# ---- Triggers that feed each other


def _cycle(probing: Probing, stage: Stage, parts: Sequence[Part]) -> Job[Sighting | None]:
    here = yield from probing.triggered(stage, *parts)
    if here is None or (yield from _dies_out(here, parts)):
        return None
    other = parts[-1].card
    witness = here.witness(_title(parts), "expect loop")
    if (yield from sittings.passes(witness, probing.tables, probing.edition)):
        cause = "Once it starts, the same triggers come back for ever, and nobody may decline them."
        return Sighting(cause, other, witness)
    # Left to themselves the players could stop it, but the choices that keep it going are free.
    limited = yield from probing.triggered(stage.adding(f"{parts[0].player} pool: 30 energy, 30 any"), *parts)
    return (yield from _Laps(probing, parts, parts[0].player.lower()).search(limited)) if limited else None


def _dies_out(here: Sitting, parts: Sequence[Part]) -> Job[bool]:
    """Whether the chain soon ends however its choices are made. Most candidates stop here, at little cost."""
    frontier, seen = [here], {here.way}
    for _ in range(limits.LAP_STEPS):
        found = yield from together(
            each.choices() for each in frontier if each.on_chain() or each.way.draft is not None
        )
        frontier = list({each.way: each for some in found for each in some}.values())[:12]
        if not frontier or not seen.isdisjoint(each.way for each in frontier if each.on_chain()):
            return not frontier
        seen.update(each.way for each in frontier)
    return not all(any(has_fired(each, part.ability, 2) for each in frontier) for part in parts)


# ---- Laps that a player may run as often as they like


def _engine(probing: Probing, parts: Sequence[Part]) -> Job[Sighting | None]:
    here = yield from probing.played(_WORKSHOP, *parts)
    if here is None and parts[1:]:
        probing.unprobed[parts[1].card.name] = None
    return (yield from _Laps(probing, parts, "a").search(here)) if here else None


@dataclass(frozen=True)
class _Mark:
    """A pause at which the player has a choice: the steps open to them, and what they have."""

    at: int
    options: frozenset[str]
    tally: Counter[str]


@dataclass(frozen=True)
class _Laps:
    probing: Probing
    parts: Sequence[Part]
    player: str

    def search(self, start: Sitting) -> Job[Sighting | None]:
        """Breadth first, for a line that comes back to the same options with nothing lost and something gained."""
        frontier: list[tuple[Sitting, tuple[_Mark, ...]]] = [(start, ())]
        seen = {start.way}
        for _ in range(limits.LAP_STEPS):
            onward = yield from together(self._onward(*each) for each in frontier)
            for (here, earlier), (mark, _) in zip(frontier, onward, strict=True):
                for first in (each for each in earlier if mark and _gains(each, mark)):
                    if found := (yield from self._confirmed(here, here.lines[first.at :])):
                        return found
            frontier = [
                (each, (*earlier, mark) if mark else earlier)
                for (_, earlier), (mark, following) in zip(frontier, onward, strict=True)
                for each in following
                if each.way not in seen and not seen.add(each.way)  # type: ignore[func-returns-value]
            ]
            if len(seen) > limits.PAIR_POSITIONS:
                raise NoVerdict(f"the search for a free loop reached the limit of {limits.PAIR_POSITIONS} positions")
        return None

    def _onward(self, here: Sitting, earlier: Sequence[_Mark]) -> Job[tuple[_Mark | None, list[Sitting]]]:
        pause = yield from here.pause()
        if pause.player is None:
            return None, []
        own = pause.player == self.player and pause.written
        if not own or (here.way.draft is None and here.on_chain()):
            return None, list(filter(None, [(yield from here.onward())]))
        if here.way.draft is None and sum(" activates " in line for line in here.lines) > limits.LAP_ACTIVATIONS:
            return None, []
        actions = list(pause.answers) or (yield from self._activations(here))
        options = frozenset(
            step_text(here.voice.cast, here.way.position, root_of(each) if not pause.answers else each, here.way.draft)
            for each in actions
        )
        mark = _Mark(len(here.lines), options, (yield from self._tally(here)))
        return mark, list(filter(None, (yield from together(here.after(action) for action in actions[:6]))))

    def _activations(self, here: Sitting) -> Job[list[Term]]:
        actions: list[Term] = []
        for part in self.parts:
            attempt = yield from here.attempt(f"{self.player} activates {written(part.card.name)}")
            actions += (yield from attempt.legal(here.engine, 4)) if attempt else []
        return list(dict.fromkeys(actions))

    def _tally(self, here: Sitting) -> Job[Counter[str]]:
        view = yield from here.engine.look(here.way.position)
        own = {fact[2] for fact in view if fact[:2] == ("controls", self.player)}
        tally = Counter({fact[2]: fact[3] for fact in view if fact[:2] == ("count", self.player)})
        tally["might"] = sum(fact[2] for fact in view if fact[0] == "might" and fact[1] in own)
        tally["won"] = ("wins", self.player) in view
        return tally

    def _confirmed(self, here: Sitting, lap: Sequence[str]) -> Job[Sighting | None]:
        """The lap must stay legal, and go on gaining, for longer than anything in the game counts, or until it wins."""
        tallies, shown, last = [(yield from self._tally(here))], here, here
        for number in range(limits.LOOP_REPEATS):
            after = yield from _replayed(last, lap)
            tallies.append((yield from self._tally(after)) if after else Counter())
            if after and tallies[-1]["won"]:
                break
            if not after or not _is_gain(*tallies[-2:]):
                return None
            last, shown = after, after if number < _LAPS_SHOWN - 1 else shown
        if not all(has_fired(last, part.ability, 2) for part in self.parts):
            return None
        gained = [text for name, text in _GAINS.items() if tallies[1][name] > tallies[0][name]]
        claims = (yield from shown.claims()) - (yield from here.claims())
        witness = shown.witness(
            _title(self.parts), *expecting(claims), "# The same steps can be taken again and again."
        )
        cause = f"Its player can repeat a sequence for free, gaining {' and '.join(gained)} each time."
        return Sighting(cause, self.parts[-1].card, witness)


def _replayed(here: Sitting, lap: Sequence[str]) -> Job[Sitting | None]:
    """A lap that wins the game ends there."""
    now: Sitting | None = here
    for line in lap:
        while now and not (pause := (yield from now.pause())).written:
            now = yield from now.onward()
        if now is None or pause.player is None:
            return now
        if pause.answers:
            said = {step_text(now.voice.cast, now.way.position, each, now.way.draft): each for each in pause.answers}
            now = (yield from now.after(said[line])) if line in said else None
        else:
            now = yield from now.do(line)
    return now


def _gains(first: _Mark, second: _Mark) -> bool:
    return first.options <= second.options and _is_gain(first.tally, second.tally)


def _is_gain(before: Counter[str], after: Counter[str]) -> bool:
    return all(after[name] >= count for name, count in before.items()) and any(
        after[name] > before[name] for name in _GAINS
    )
