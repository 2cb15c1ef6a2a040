"""The legal next actions, and the refused ones, as lines that can be appended to the script."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.explain.phrases import Voice
from riftlogic.explain.proofs import refute
from riftlogic.explain.results import Listing, Refusal
from riftlogic.explain.steps import step_text
from riftlogic.game.drafts import Tree, prefixes, root_of
from riftlogic.game.engine import Engine, end_of_question
from riftlogic.game.pooling import pooled
from riftlogic.game.position import Position
from riftlogic.game.stated import StatedChoices
from riftlogic.game.walking import Unsure, distinct, walk
from riftlogic.game.ways import Way
from riftlogic.language import lexer, lines
from riftlogic.language.syntax import Action
from riftlogic.scenario import attempts, steps
from riftlogic.scenario.attempts import Attempt
from riftlogic.solver.jobs import Job, together

# An action with more legal completions than this is listed once, with its choices left open.
_WIDEST = 200
_REFUSED_DRAFTS = 300


@dataclass(frozen=True)
class Ways:
    """`stops` are payments that the `usual` ways went past. `others` are ways in which costs were not paid as usual."""

    usual: Sequence[Way]
    stops: Sequence[Way] = ()
    others: Sequence[Way] = ()
    sampled: bool = False  # whether the script leaves more open than these

    def __len__(self) -> int:
        return len(self.usual) + len(self.stops) + len(self.others)


def listing(engine: Engine, voice: Voice, open_ways: Ways, why: bool) -> Job[Listing]:
    ways, stops, others = open_ways.usual, open_ways.stops, open_ways.others
    sample = len(ways) + len(others) if open_ways.sampled else 0
    found = yield from together(legal_lines(engine, voice, way) for way in ways)
    counts = Counter(line for each in found for line in each)
    notes = [_sample_note(len(ways), len(others), why)] if sample else []
    movers = Counter(line.rpartition(" to ")[2] for line in counts if line[1:].startswith(" moves "))
    if any(count > 1 for count in movers.values()):
        notes.append("Units that can move to the same place may also go together, as in: A moves X, Y to Left")
    notes += [
        f"`{line}` is legal in {count} of the {len(ways)} ways {'looked at' if sample else 'left open'}."
        for line, count in counts.items()
        if count < len(ways)
    ]
    for lines_of_stop in (yield from together(legal_lines(engine, voice, way) for way in stops)):
        added = [line for line in lines_of_stop if line[1:].startswith(" activates ")]
        notes += [f"`{line}` would add to the payment that is about to be made." for line in added]
        counts.update(added)
    for lines_of_other in (yield from together(legal_lines(engine, voice, way) for way in others)):
        more = [line for line in lines_of_other if line not in counts]
        notes += [f"`{line}` is legal if an earlier cost was paid another way." for line in more]
        counts.update(more)
    refused: list[Refusal] = []
    if why:
        trees: dict[Position, Tree] = {}
        suspects = yield from pooled(together(_suspects(engine, voice, way, trees) for way in ways))
        unlisted = dict.fromkeys(line for each, _ in suspects for line in each if line not in counts)
        notes += [
            f"`{line}` has more than {_REFUSED_DRAFTS} ways to make its choices, so not all its refusals are listed."
            for _, sampled in suspects
            for line in sampled
        ]
        refused = yield from pooled(_refusals(engine, voice, open_ways, list(unlisted), trees))
    return Listing(tuple(counts), tuple(refused), tuple(dict.fromkeys(notes)), sample)


def _sample_note(usual: int, others: int, why: bool) -> str:
    looked_at = f"{usual} with costs paid as usual, and {others} with costs paid otherwise" if others else usual
    return (
        f"Only a sample of the ways that the script leaves open was looked at: {looked_at}. Every line listed is legal,"
        f" but more may be{', even a refused one' if why else ''}. Name more of the choices, or use --every-way."
    )


def legal_lines(engine: Engine, voice: Voice, way: Way) -> Job[list[str]]:
    return list(dict.fromkeys(line for line, _ in (yield from legal_steps(engine, voice, way))))


def legal_steps(engine: Engine, voice: Voice, way: Way) -> Job[list[tuple[str, Term]]]:
    """Each legal action with its line. Those of namesakes may share one."""
    actions = yield from engine.choices(way, _WIDEST)
    said = [step_text(voice.cast, way.position, action, way.draft) for action in actions]
    return list(zip(_shortened(said, list(map(root_of, actions))), actions, strict=True))


def _suspects(engine: Engine, voice: Voice, way: Way, trees: dict[Position, Tree]) -> Job[tuple[list[str], list[str]]]:
    """Lines that are refused in one way, and the actions of which only a sample was tried.

    Another way, or another object of the same name, may still allow them. The way's tree is left in `trees`.
    """
    sampled = []
    tree = trees[way.position] = Tree(way.position, explaining=True)
    roots = distinct((yield from tree.list_roots()), way.position, engine.labels)
    # One question for all the refused roots is far cheaper than one for each line.
    if refused_roots := [root for root in roots if tree.refuses(root) and tree.nodes[root].slot is not None]:
        yield from tree.judge(refused_roots)
    actions: list[tuple[Term, Term | None]] = []
    starts = [*([way.draft] if way.draft else []), *roots]
    hopeful = [start for start in starts if not tree.refuses(start)]
    walks = yield from together(
        walk(tree, [each], StatedChoices(), engine.labels, budget=_REFUSED_DRAFTS) for each in hopeful
    )
    walked = dict(zip(hopeful, walks, strict=True))
    for start in starts:
        if not (ends := walked.get(start)):
            actions.append((start, None))
            continue
        if ends.unfinished and start != way.draft:
            sampled.append(step_text(voice.cast, way.position, start))
        if start == way.draft:
            actions += [(end_of_question(start, action), start) for action in ends.refused if action != start]
        elif ends.legal:
            actions += [(action, None) for action in _first_slips(tree, ends.refused)]
        else:
            actions.append((start, None))
    refused = [step_text(voice.cast, way.position, action, since) for action, since in actions]
    return _tidied(refused, roots), _tidied(sampled, roots)


def _first_slips(tree: Tree, refused: Sequence[Term]) -> list[Term]:
    """Each draft up to the pick that spoils it, and that pick only once, however many ways lead up to it."""
    slips: dict[tuple[Term, ...], Term] = {}
    for action in refused:
        slip = next(draft for draft in prefixes(action) if tree.nodes[draft].refusals)
        slips.setdefault(slip[2:], slip)
    return list(slips.values())


def _tidied(found: list[str], roots: Sequence[Term]) -> list[str]:
    return list(dict.fromkeys(_shortened(found, roots)))


def _shortened(found: list[str], roots: Sequence[Term]) -> list[str]:
    """`ability 1` is left out when no listed object has a second one."""
    if all(terms.arguments(root)[2] == 1 for root in roots if terms.functor(root) == "activate"):
        found = [
            re.sub(r'^(. activates (?:.\'s )?(?:"(?:[^"\\]|\\.)*"|\S+)) ability 1\b', r"\1", line) for line in found
        ]
    return found


def _refusals(
    engine: Engine, voice: Voice, ways: Ways, suspects: Sequence[str], trees: dict[Position, Tree]
) -> Job[list[Refusal]]:
    """Read each line as a script would, and give its reasons if it is illegal there, however costs were paid."""
    actions = [lines.parse(lexer.split(line, 0), voice.cast.tables.game) for line in suspects]
    known = yield from together(_known_to_fail(engine, voice, ways.usual, action, trees) for action in actions)
    refused = dict(enumerate(known))
    in_doubt = {at: actions[at] for at in refused if not refused[at]}
    refused |= yield from _illegal(engine, voice, ways.usual, in_doubt)
    illegal = {at: actions[at] for at in refused if refused[at]}
    if others := [*ways.stops, *ways.others]:
        illegal = {at: actions[at] for at in (yield from _illegal(engine, voice, others, illegal))}

    def refusal(at: int) -> Job[Refusal]:
        tried, action = refused[at], actions[at]
        if not action.is_answer and all(way.draft for way in ways.usual):
            # It is illegal once the decision is left open, too. But what stands in its way now is that decision.
            tried = yield from together(attempts.of_action(engine, voice.cast, way, action) for way in ways.usual)
        return Refusal(suspects[at], (yield from refute(voice, tried, briefly=True, trees=trees)).reasons)

    return (yield from together(map(refusal, illegal)))


def _illegal(
    engine: Engine, voice: Voice, ways: Sequence[Way], actions: Mapping[int, Action]
) -> Job[dict[int, list[Attempt]]]:
    """Those of the steps that none of the ways allows, and how each was tried. No action is played out."""
    cast = voice.cast
    # Only an ability can be used at a payment, so all other actions wait for the same decisions.
    plain = [action for action in actions.values() if not action.is_answer and action.verb != "activate"]
    settled = (yield from engine.settle(ways)) if plain else []

    def attempted(action: Action) -> Job[list[Attempt]]:
        if action.is_answer:
            return []
        ready = (yield from steps.ready_for(engine, cast, ways, action)) if action.verb == "activate" else settled
        return (yield from together(attempts.of_action(engine, cast, way, action) for way in ready))

    def failures(action: Action, tried: list[Attempt]) -> Job[list[Attempt] | None]:
        if action.is_answer:
            outcome = yield from steps.perform(engine, cast, ways, action)
            return None if outcome.ways else outcome.refused
        return None if any((yield from together(each.is_possible(engine) for each in tried))) else tried

    # Every step is read before any is tried, so that their questions come in the same rounds.
    read = yield from together(map(attempted, actions.values()))
    found = yield from together(map(failures, actions.values(), read))
    return {at: tried for at, tried in zip(actions, found, strict=True) if tried is not None}


def _known_to_fail(
    engine: Engine, voice: Voice, ways: Sequence[Way], action: Action, trees: dict[Position, Tree]
) -> Job[list[Attempt]]:
    """The attempts at a step, if it has no legal end in any of the trees. Most lines then need no question."""
    if action.is_answer or any(way.draft for way in ways):
        return []
    tried = yield from together(attempts.of_action(engine, voice.cast, way, action) for way in ways)
    walks = (walk(trees[each.position].plain(), each.starts, each.stated, engine.labels, enough=1) for each in tried)
    try:
        return [] if any(ends.legal for ends in (yield from together(walks))) else tried
    except Unsure:  # the doubt may be about a near miss, which the step itself would not try
        return []
