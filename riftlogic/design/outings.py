"""The small games in which one ability is set off, and the seats from which a card can stand by in them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.design import playthroughs, stages
from riftlogic.design.courses import Route, chain_is_over, route_of
from riftlogic.design.plans import Plan
from riftlogic.design.playthroughs import Playthrough
from riftlogic.design.probing import Probing, has_fired
from riftlogic.design.stages import SUBJECT, Part, Stage
from riftlogic.language.lines import written
from riftlogic.rulebase.tables import Card
from riftlogic.solver.jobs import Job

FOLDER = "consequences"
_FACEDOWN = "Facedown"
_PLAIN_UNIT = re.compile(r"(unit \w+) \d+(?: stunned)?(?=,|$)")


@dataclass(frozen=True)
class Outing:
    """A stage and, if its script is to set one off, that ability. `props` are cards that were made up for it."""

    stage: Stage
    starter: Term | None = None
    props: tuple[Card, ...] = ()

    def seated(self, probing: Probing) -> Job[Playthrough | None]:
        tables = probing.tables.with_cards(self.props) if self.props else probing.tables
        return playthroughs.seated(replace(self.stage, preface=()), tables, probing.edition)

    def altered(self, pattern: str, replacement: str) -> "Outing":
        setup = tuple(re.sub(pattern, replacement, line) for line in self.stage.setup)
        return replace(self, stage=replace(self.stage, setup=setup))

    def bloodless(self) -> "Outing":
        """With the opponent's plain units too large to be killed, and unable to kill."""
        setup = (_PLAIN_UNIT.sub(r"\1 20 stunned", line) if line[0] == "B" else line for line in self.stage.setup)
        return replace(self, stage=replace(self.stage, setup=tuple(setup)))

    @property
    def route(self) -> Route:
        """It ends as soon as the ability has been put on the chain."""
        preface = [leg for step in self.stage.preface for leg in (step, chain_is_over)]
        return (*preface, *route_of(self.stage.script), *([self._has_started] if self.starter else []))

    def _has_started(self, here: Playthrough) -> bool:
        return has_fired(here, self.starter or "")


def games(name: str) -> list[Stage]:
    return stages.load(f"{FOLDER}/{name}")


def setting_off(probing: Probing, card: Card, ability: Term) -> Iterator[Outing]:
    """The likeliest first. There are none for an ability that simply stands."""
    for starter in probing.survey.values("starter", ability):
        for how in probing.survey.values("set_off", starter):
            if isinstance(how, tuple):
                yield from _by_event(probing, Part(card, starter), *terms.arguments(how))
            else:
                used = (_used(probing, stage, Part(card, starter), how) for stage in games("outings"))
                yield from (Outing(stage, starter if how == "played" else None) for stage in used if stage)


def planned(probing: Probing, card: Card, ability: Term) -> Outing:
    """The table that the search for dead abilities finds most favourable. It meets conditions that no stage does."""
    starter = next(iter(probing.survey.values("starter", ability)), ability)
    plan = Plan(card, starter, probing.tables)
    triggered = bool(probing.survey.rows("fires_on", starter))
    return Outing(
        Stage("", tuple(plan.setup()), tuple(plan.script())), starter if triggered else None, tuple(plan.props())
    )


def passes(here: Playthrough, witness: str) -> Job[bool]:
    return playthroughs.passes(witness, here.voice.cast.tables, here.voice.edition.name)


def _by_event(probing: Probing, part: Part, event: Term, watched: Term) -> Iterator[Outing]:
    triggered = bool(probing.survey.rows("fires_on", part.ability))
    ways = probing.stagehand.ways(part.card, part.ability, event, watched)
    for stage, seat in sorted(ways, key=lambda way: way[1].player):
        yield Outing(placed(probing, stage, seat), part.ability if triggered else None)


def _used(probing: Probing, stage: Stage, part: Part, how: str) -> Stage | None:
    card, name = part.card, written(part.card.name)
    if how == "played":
        bare = furnished(probing, probing.stagehand.placed(stage, Part(card, "none", role="Nobody")), part)
        extra = " with extra" if probing.survey.rows("pays_extra", card.id) else ""
        stage = bare.cast(_FACEDOWN, card) if stage.has(_FACEDOWN) else bare.adding(f"A hand: {name}")
        return replace(stage, script=(*stage.script, f"A plays {name}{extra}"))
    if stage.has(_FACEDOWN):
        return None
    as_subject = how == "activated" and "unit" in probing.stagehand.types(card)
    stage = placed(probing, stage, replace(part, role=SUBJECT if as_subject else None))
    return replace(stage, script=(*stage.script, f"A activates {name if how == 'activated' else SUBJECT}"))


def seats(probing: Probing, card: Card, ability: Term, players: str = "AB") -> list[Part]:
    """As the Subject, if it can be, and beside the game on each side."""
    itself = [Part(card, ability, role=SUBJECT)] if probing.survey.rows("of_itself", card.id) else []
    return [*itself, *(Part(card, ability, player) for player in players)]


def placed(probing: Probing, stage: Stage, part: Part) -> Stage:
    """With the card in its seat, and with the units that its text asks for."""
    return furnished(probing, probing.stagehand.placed(stage, part), part)


def standing_by(probing: Probing, stage: Stage, part: Part) -> Stage:
    """The same, with its condition met. An ability that must be played or activated to count has been."""
    survey, name = probing.survey, written(part.card.name)
    here = next((line.partition(":")[0] for line in stage.setup if f" {SUBJECT}" in line), "")
    upkeep = (terms.unquote(each) for each in survey.values("upkeep", part.ability))
    stage = stage.adding(*(line.replace("Here:", f"{here}:") for line in upkeep if here or "Here:" not in line))
    if not part.role and survey.rows("set_off", part.ability, ("by", "play", "me")):
        stage, step = stage.adding(f"{part.player} hand: {name}"), "plays"
    elif survey.rows("set_off", part.ability, "activated"):
        stage, step = placed(probing, stage, part), "activates"
    else:
        return placed(probing, stage, part)
    return replace(stage, preface=(*stage.preface, f"{part.player} {step} {name}"))


def furnished(probing: Probing, stage: Stage, part: Part) -> Stage:
    survey, card = probing.survey, part.card.id
    for unit, whose, where in survey.rows("extra", card):
        player = part.player if whose == "own" else "AB"["BA".index(part.player)]
        held = (line.partition(":")[0] for line in stage.setup if line.startswith(f"{player} at "))
        zone = next(held, f"{player} base") if where == "battlefield" else f"{player} base"
        name = f"Extra{sum(' Extra' in line for line in stage.setup) + 1}"
        printed = (
            f"{written(probing.tables.cards[each].name)} as {name}" for each in survey.values("extra_card", card, unit)
        )
        entry = next(printed, f"unit {name} {max(survey.values('extra_might', card, unit), default=3)}")
        keywords = (f"with {keyword_name(each)}" for each in survey.values("extra_has", card, unit))
        states = (terms.unquote(each) if each[0] == '"' else each for each in survey.values("extra_is", card, unit))
        stage = stage.adding(" ".join([f"{zone}: {entry}", *keywords, *states]))
    return stage


def keyword_name(keyword: str) -> str:
    return keyword.replace("_", "-").title()
