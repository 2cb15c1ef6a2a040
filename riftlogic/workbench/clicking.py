"""What can be clicked in a scene: each object, and each legal action by the objects that it names."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.explain import listing
from riftlogic.explain.phrases import Voice
from riftlogic.explain.steps import named, step_text
from riftlogic.game.drafts import picks_of, root_of
from riftlogic.game.engine import Engine
from riftlogic.game.ways import Way
from riftlogic.solver.jobs import Job
from riftlogic.workbench.laying import Table


@dataclass(frozen=True)
class Thing:
    """`name` is how a script says it, and `apart` how it would with the `aliases` that tell it from its namesakes.

    Objects with one `twin` can stand in for each other. `entry` is where the set-up has it.
    """

    name: str
    card: str
    twin: str
    entry: tuple[int, int] | None
    apart: str
    aliases: dict[str, str]


@dataclass(frozen=True)
class Step:
    """A legal line, and the `things` to click for it, in order. Their twins will do as well.

    It needs these `aliases` in the set-up, if namesakes would otherwise share the line. A `move` can take others along.
    """

    line: str
    things: tuple[str, ...]
    aliases: dict[str, str]
    move: bool = False


def things(table: Table, voice: Voice, way: Way) -> dict[str, Thing]:
    cast, position, origins = voice.cast, way.position, table.prepared.setup.origins
    alike: dict[object, str] = {}
    found = {}
    for thing, (card, _) in position.objects.items():
        twin = alike.setdefault((cast.names(position, thing), position.signature(thing)), terms.show(thing))
        span = origins[thing].name.span if thing in origins else None
        name, at = named(cast, position, thing), (span.line, span.column) if span else None
        found[terms.show(thing)] = Thing(name, cast.card_name(card) or "", twin, at, name, {})
    for key, each in found.items():
        if each.entry and any(other.name == each.name and other.twin != each.twin for other in found.values()):
            aliases = table.names_apart(key)
            apart = named(cast.with_aliases(aliases), position, key)
            found[key] = replace(each, apart=apart, aliases=aliases)
    for item in position.items:
        found[terms.show(item)] = Thing(named(cast, position, item), "", terms.show(item), None, "", {})
    return found


def steps(
    table: Table, engine: Engine, voice: Voice, way: Way, known: dict[str, Thing], lines: Sequence[str]
) -> Job[list[Step]]:
    """One for each of the legal `lines`, or for each of the actions that a line stands for."""
    cast, found = voice.cast, []
    legal = yield from listing.legal_steps(engine, voice, way)
    for line in lines:
        actions = [action for each, action in legal if each == line]
        for action in actions:
            clicked = tuple(_clicked(action, way, voice, known))
            aliases = _aliases(table, known, [each for each in clicked if each in known])
            text = step_text(cast.with_aliases(aliases), way.position, action, way.draft) if aliases else line
            found.append(
                Step(text, clicked, aliases, terms.functor(root_of(action)) in cast.tables.layout.taken_together)
            )
        found += [] if actions else [Step(line, (), {})]
    return list({(each.line, each.things): each for each in found}.values())


def _aliases(table: Table, known: dict[str, Thing], clicked: Sequence[str]) -> dict[str, str]:
    """Twins need them too where a line names two of them, since it must then say whether they are one and the same."""
    twins = [known[each].twin for each in clicked]
    aliases: dict[str, str] = {}
    for each in clicked:
        is_repeated = known[each].entry and twins.count(known[each].twin) > 1
        aliases |= table.names_apart(each) if is_repeated else known[each].aliases
    return aliases


def _clicked(action: Term, way: Way, voice: Voice, known: dict[str, Thing]) -> list[str]:
    root = root_of(action)
    is_answer = way.draft is not None and root == root_of(way.draft)
    picks = [pick for _, pick in picks_of(action)][len(picks_of(way.draft or "")) if is_answer else 0 :]
    said = [*(() if is_answer else terms.arguments(root)[1:]), *picks]
    places = {"base", *voice.cast.players}
    parts = (
        next((part for part in terms.walk(each) if terms.show(part) in known or part in places), None) for each in said
    )
    return [terms.show(part) for part in parts if part is not None]
