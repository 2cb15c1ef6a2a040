"""Taking a lap's steps again: to see that it lasts, and what it does with a card more or less."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.design.loops.laps import Lap, Step
from riftlogic.design.loops.solitaire import Choice, Solitaire
from riftlogic.game.drafts import root_of
from riftlogic.solver.jobs import Job

_UNFORESEEN = 12  # decisions in a row that the lap has no answer for


@dataclass(frozen=True)
class Repeater:
    """`renamed` has cards whose part another takes. With any, a step that has become illegal is left out."""

    game: Solitaire
    lap: Lap
    renamed: dict[Term, Term] = field(default_factory=dict)

    def from_the_start(self, start: Choice, times: int) -> Job[list[Choice]]:
        led = yield from self._follow(start, self.lap.lead)
        return (yield from self.laps(led, times)) if led else []

    def laps(self, start: Choice, times: int) -> Job[list[Choice]]:
        """The start and the end of each lap, up to a win. None if a lap cannot be taken, or any but the first loses."""
        ends = [start]
        while len(ends) <= times and not ends[-1].has.won:
            end = yield from self._follow(ends[-1], self.lap.steps)
            if not end or (ends[1:] and not end.has.won and end.has.losses(ends[-1].has)):
                return []
            ends.append(end)
        return ends

    def _follow(self, start: Choice, steps: Sequence[Step]) -> Job[Choice | None]:
        here: Choice | None = start
        for step in steps:
            here = here and (yield from self._up_to(here, step.choice))
            if not here or here.has.won:
                return here
            if step.choice.kind != here.kind and step.choice.answers:
                continue
            if (action := (yield from self._like(here, step))) is not None:
                here = yield from self.game.after(here, action)
            elif not self.renamed:
                return None
        return here and (yield from self._up_to(here, self.lap.steps[0].choice))

    def _up_to(self, start: Choice, wanted: Choice) -> Job[Choice | None]:
        """Go ahead with any decisions that come before the one that is wanted."""
        here: Choice | None = start
        for _ in range(_UNFORESEEN):
            if not here or not here.answers or here.kind == wanted.kind:
                return here
            here = yield from self.game.after(here, here.here.likeliest(here.answers))
        return None

    def _like(self, here: Choice, step: Step) -> Job[Term | None]:
        """The option that is most like a step."""

        def alike(action: Term, model: Term, closely: bool) -> bool:
            outline = terms.substitute(step.choice.outline(model, closely), self.renamed)
            return bool(here.outline(action, closely) == outline)

        root = root_of(step.action)
        sources = (terms.substitute(root, {old: new}) for old in root[2:3] for new in here.has.looks)
        roots = [each for each in dict.fromkeys([root, *sources]) if alike(each, root, closely=False)]
        options = yield from self.game.options(here, roots)
        for closely in (True, False):
            if found := [action for action in options if alike(action, step.action, closely)]:
                return found[0]
        return here.here.likeliest(options) if here.answers else None
