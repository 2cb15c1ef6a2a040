"""A line of play, cut down to the events that decide something."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace

from riftlogic.base.terms import arguments
from riftlogic.explain.accounts import Accounts
from riftlogic.explain.happenings import Happening, because
from riftlogic.explain.results import Because, Stage

_MOST_STAGES, _MOST_EVENTS = 7, 8


@dataclass
class _Stretch:
    """The events from one step or resolution to the next."""

    line: int
    step: str = ""
    opening: Happening | None = None
    events: list[Happening] = field(default_factory=list)


def story(
    accounts: Accounts, deciding: Collection[Happening], steps: dict[int, str], remarks: Sequence[Stage]
) -> tuple[Stage, ...]:
    """`deciding` are the events that bear on what was asked, and `steps` the lines at which a player acted.

    `remarks` go in between, at their lines.
    """
    relevance = accounts.voice.cast.tables.relevance
    fired = {thing for each in accounts.history if each.kind == "triggers" for thing in each.about}
    finalized = {each.moment for each in accounts.history if each.kind == "as_finalized"}
    misses = _nearest([each for each in accounts.history if each.kind == "no_trigger"])

    firsts = {each.term: each for each in reversed(accounts.history)}

    def matters(each: Happening, stretch: _Stretch) -> bool:
        if each.is_aside and each.kind in relevance.notable and each is not firsts[each.term]:
            return False
        if each.kind == "no_trigger":
            return each in misses and (each in deciding or arguments(each.term)[0] not in fired)
        is_routine = not each.line or (stretch.opening and stretch.opening.kind in relevance.routine)
        # The step itself says what it targets and what it exhausts.
        is_aimed = re.search(r"\s(targeting|on)\s", stretch.step)
        is_implied = {"targets": is_aimed, "becomes": not stretch.opening}.get(each.kind)
        is_told = each in deciding or bool(each.kinds & (relevance.notable | relevance.setbacks))
        if each.kind == "targets" and each.moment in finalized:
            return False
        return is_told or (each.kind in relevance.results and not (is_routine or is_implied))

    stretches = [_Stretch(0)]
    for each in accounts.history:
        if each.line != stretches[-1].line and each.line in steps:
            stretches.append(_Stretch(each.line, steps[each.line]))
        if each.kind in relevance.opening:
            stretches.append(_Stretch(each.line, opening=each))
        elif each.line != stretches[-1].line:
            stretches.append(_Stretch(each.line))
        is_the_step = stretches[-1].step and not stretches[-1].events and each.kind in ("plays", "activates", "moves")
        if matters(each, stretches[-1]) and not is_the_step and each.kind not in relevance.opening:
            stretches[-1].events.append(each)
    kept = [each for each in stretches if each.events or each.step or each.opening in deciding]
    kept, stages = _fewest(kept, deciding, relevance.results), []
    for remark in _unrepeated(remarks, set(map(accounts.voice.cast.tables.public_name, relevance.giving_priority))):
        stages += [*_stages([each for each in kept if each.line < remark.line], accounts, deciding), remark]
        kept = [each for each in kept if each.line >= remark.line]
    return (*stages, *_stages(kept, accounts, deciding))


def of_a_step(accounts: Accounts, said: Sequence[Happening]) -> tuple[Because, ...]:
    """Of a step that is only tried: its cost, if that is not the printed one, and what else is of note."""
    notable = accounts.voice.cast.tables.relevance.notable
    is_changed = any(each.changes_a_cost for each in said)
    events = [each for each in said if each.kind in notable or (each.kind == "costs" and is_changed)]
    return _told(events, accounts, said)


def _nearest(misses: Sequence[Happening]) -> list[Happening]:
    """Of the events that did not trigger an ability, those that failed the fewest of its tests."""
    watched = {each: (arguments(each.term)[0], arguments(each.term)[1], each.moment) for each in misses}
    failed = Counter(watched.values())
    fewest = {key[0]: count for key, count in failed.most_common()}
    return [each for each, key in watched.items() if failed[key] == fewest[key[0]]]


def _unrepeated(remarks: Sequence[Stage], giving_priority: Collection[str]) -> Iterator[Stage]:
    """Why a player may act is said once for all the steps that they may take."""
    said: tuple[Because, ...] = ()
    for each in remarks:
        standing = tuple(event for event in each.events if event.name in giving_priority and not each.refused)
        is_known = each.steps and standing == said
        yield replace(each, events=tuple(event for event in each.events if event not in said)) if is_known else each
        said = standing


def _fewest(stretches: Sequence[_Stretch], deciding: Collection[Happening], results: Collection[str]) -> list[_Stretch]:
    """Of a long story, idle stretches go: first those with mere `results`, then those with no aside, earliest first."""
    kept = list(stretches)
    idle = [each for each in kept if not any(event in deciding for event in [*each.events, each.opening])]
    idle.sort(
        key=lambda each: max((1 + event.is_aside for event in each.events if event.kind not in results), default=0)
    )
    while len([each for each in kept if each.events]) > _MOST_STAGES and idle:
        gone = idle.pop(0)
        kept = [each for each in kept if each is not gone]
    return kept


def _stages(stretches: Sequence[_Stretch], accounts: Accounts, deciding: Collection[Happening]) -> tuple[Stage, ...]:
    """Steps with no event of note share a line with what follows them."""
    stages: list[Stage] = []
    steps: list[str] = []
    for stretch in stretches:
        steps += filter(None, [stretch.step])
        results = accounts.voice.cast.tables.relevance.results
        events = sorted(stretch.events, key=lambda each: (each not in deciding, each.kind in results))[:_MOST_EVENTS]
        events += [each for each in stretch.events if each in deciding and each not in events]
        told = _told(
            [*filter(None, [stretch.opening]), *(each for each in stretch.events if each in events)],
            accounts,
            accounts.history,
        )
        if told:
            stages.append(Stage(stretch.line, tuple(steps), told))
            steps = []
    return (*stages, Stage(stretches[-1].line, tuple(steps), ())) if steps else tuple(stages)


def _told(events: Sequence[Happening], accounts: Accounts, history: Sequence[Happening]) -> tuple[Because, ...]:
    """A cost is told as a whole, with its parts if it is not simply the printed one."""
    told, repeats = [], Counter[Because]()
    for each in events:
        said = each.told(accounts.voice)
        if each.kind == "costs":
            total, parts = accounts.cost([other for other in history if other.moment is each.moment])
            if not parts and each.rule == "total_cost":
                continue
            odd = [part for part in parts if part.name != "base-cost"][::-1]
            listed = f" ({', '.join(' '.join(part.text.split()) for part in parts)})" if odd else ""
            said = replace(odd[0] if odd else said, text=total + listed, lines=said.lines)
            if len({part.name for part in odd}) > 1:
                told.append(said)
                said = because(accounts.voice, accounts.voice.say("in_steps"), "total_cost", said.lines)
        told.append(said)
        repeats[said] += not each.is_aside
    return tuple(
        replace(each, text=f"{each.text}, {repeats[each]} times") if repeats[each] > 1 else each
        for each in dict.fromkeys(told)
    )
