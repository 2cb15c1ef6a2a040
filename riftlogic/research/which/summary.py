"""Grouping the cards by what became of them, and saying in one line what was found and what was not."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace

from riftlogic.explain.results import Reason, TestResult
from riftlogic.research.which.asking import Asked
from riftlogic.research.which.results import Answer, CardGroup, Shortlist
from riftlogic.research.which.trials import Fate, Groundwork


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def needless(asked: Asked, test: TestResult, answer: Answer) -> Shortlist:
    player = asked.claim.player
    how = f"{player.id.upper()} can force this" if player else "This is possible"
    return Shortlist(test, f"{how} with no card added, so no card was tried.", already=answer)


def shortlist(asked: Asked, test: TestResult, groundwork: Groundwork, fates: Mapping[str, Fate | None]) -> Shortlist:
    """A card with no fate is not modelled."""

    def groups(kind: str) -> tuple[CardGroup, ...]:
        alike: dict[tuple[str, tuple[Reason, ...]], list[str]] = defaultdict(list)
        for name, fate in fates.items():
            if fate and fate.kind == kind:
                alike[fate.why, fate.reasons].append(name)
        found = (CardGroup(*key, tuple(names)) for key, names in alike.items())
        return tuple(sorted(found, key=lambda group: -len(group.cards)))

    unsure = test.status == "undecided"
    found = Shortlist(
        TestResult(
            test.file, test.scenario, test.case, test.rules, "passed", game=test.game, assumptions=test.assumptions
        ),
        considered=len(fates),
        answers=tuple(fate.answer for fate in fates.values() if fate and fate.answer),
        searched=groups("searched"),
        ruled_out=groups("ruled_out"),
        undecided=groups("undecided"),
        unmodelled=tuple(name for name, fate in fates.items() if not fate),
        notes=tuple(_notes(asked, groundwork)),
    )
    headline = _headline(asked, found)
    if unsure:
        found = replace(found, test=replace(found.test, status="undecided", message=test.message))
        headline += " Whether it needs a card at all is not known."
    return replace(found, headline=headline)


def _headline(asked: Asked, found: Shortlist) -> str:
    claim, answers = asked.claim, len(found.answers)
    undecided = sum(len(group.cards) for group in found.undecided)
    decided = found.considered - undecided - len(found.unmodelled)
    ending = "s" * (answers <= 1)
    does = f"let{ending} {claim.player.id.upper()} force it" if claim.player else f"make{ending} it possible"
    bound = "with any number of actions" if claim.bound is None else f"within {count(claim.bound, 'action')} a player"
    text = f"{answers or 'None'} of {count(decided, 'card')} in {asked.zone.code} {does}, {bound}, this turn."
    if undecided:
        text = f"Incomplete, with no verdict on {count(undecided, 'card')}. {text if decided else ''}".rstrip()
    if left := len(found.unmodelled):
        text += f" {left:,} more {'is' if left == 1 else 'are'} not modelled."
    return text


def _notes(asked: Asked, groundwork: Groundwork) -> Iterator[str]:
    if groundwork.test.status == "undecided":
        yield f"With no card added: {groundwork.test.message}"
    elif groundwork.in_some_ways:
        yield f"With no card added: {groundwork.test.message} A card must work in all of them."
    if asked.run.law.changes:
        yield "Under a proposed rule change, every card that can be in the zone is searched."
    elif not groundwork.sieve and groundwork.test.status == "failed":
        yield "A card in this zone can matter without being played, so every card that can be there is searched."
