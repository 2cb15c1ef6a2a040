"""Actions written as lines of a script, so that they can be pasted back."""

from collections import defaultdict
from typing import Any

from riftlogic.base import terms
from riftlogic.base.errors import Span
from riftlogic.base.terms import Term
from riftlogic.game.drafts import picks_of, root_of
from riftlogic.game.paying import STALL
from riftlogic.game.position import Position
from riftlogic.language.lines import written
from riftlogic.language.syntax import EXTRAS, Name
from riftlogic.scenario.cast import Cast

_CLAUSES = {"mode": "mode", "target": "targeting", "place": "to", "paying": "paying"}


def step_text(cast: Cast, position: Position, action: Term, since: Term | None = None) -> str:
    """`since` is the draft at which the question stood, if the action is an answer."""
    if action == STALL:
        return f"{root_of(since or '')[1].upper()} declines"
    verb, player, *rest = root_of(action)
    picks = picks_of(action)[len(picks_of(since)) if since and verb == "answer" else 0 :]
    said: dict[str, list[str]] = defaultdict(list)
    for slot, pick in picks:
        kind = terms.arguments(slot)[0] if terms.functor(slot) == "remark" else terms.functor(slot)
        kind = "pick" if terms.functor(pick) == "tag" else kind
        if kind == "extra" and verb != "answer":
            said[kind] += (
                [str(terms.arguments(slot)[0])] if pick == "yes" and terms.arguments(slot)[0] in EXTRAS else []
            )
        else:
            said[kind] += [] if pick == "done" else [named(cast, position, pick)]
    flows = [pick for slot, pick in picks if terms.functor(slot) == "extra" and terms.arguments(slot)[0] == "flow"]
    if verb != "answer" and flows[:2] == ["no", "yes"]:
        said["extra"][said["extra"].index("flow")] = "alternate Flow"
    if verb == "answer":
        words = _answer(said, terms.functor(rest[0]))
    elif not rest:
        first, *others = verb.split("_")
        words = " ".join([first + ("es" if first.endswith("s") else "s"), *others])
    else:
        subject, *more = (named(cast, position, term) for term in rest)
        if verb == "move":
            words = f"moves {', '.join([subject, *said['along']])} to {more[0]}"
        elif verb == "hide":
            words = f"hides {subject}" + "".join(f" at {place}" for place in said["place"])
        elif verb == "activate":
            words = f"activates {subject} ability {more[0]}{_clauses(said)}"
        else:
            origin = _origin(cast, position, rest[0]) if verb == "play" else ""
            words = f"{verb}s {subject}{origin}{_clauses(said)}"
    return f"{player.upper()} {words}"


def _answer(said: dict[str, list[str]], decision: str) -> str:
    if decision == "rechoose" and said.get("may") == ["yes"] and len(said) > 1:
        return f"rechooses{_clauses(said)}"
    if decision in ("pay_power", "pay_energy"):
        return "pays with these runes rather than those"
    if decision == "pay_earmarked":
        return "pays with these resources rather than those"
    if decision == "float_energy":
        return f"floats {said['float'][0]} Energy from the runes that are recycled"
    kind, picks = next(reversed(said.items()), ("", []))
    if kind in ("may", "extra"):
        return "accepts" if picks == ["yes"] else "declines"
    verb = {"share": "assigns", "order": "orders", "first": "orders", "mode": "chooses mode"}.get(kind, "chooses")
    return f"{verb} {', '.join(picks) or 'nothing'}"


def _clauses(said: dict[str, list[str]]) -> str:
    text = ""
    for word in dict.fromkeys(said.get("extra", ())):
        times = said["extra"].count(word)
        text += f" with {word if word in ('extra', 'alternate Flow') else word.title()}" + (
            f" {times}" if times > 1 else ""
        )
    return text + "".join(
        f" {word} {', '.join(said[kind]) or 'nothing'}" for kind, word in _CLAUSES.items() if kind in said
    )


def _origin(cast: Cast, position: Position, card: Term) -> str:
    zones = {thing: "hidden" if isinstance(zone, tuple) else zone for thing, zone in position.rows("in")}
    zone = zones.get(card)
    elsewhere = any(zones.get(other) in ("hidden", "champion") for other in _namesakes(cast, position, card))
    return f" from {zone}" if zone in ("hidden", "champion", "trash") or (zone == "hand" and elsewhere) else ""


def _namesakes(cast: Cast, position: Position, thing: Term) -> list[Term]:
    return cast.objects(position, Name(cast.display(position, thing), Span(0))) if thing in position.objects else []


def named(cast: Cast, position: Position, pick: Any) -> str:
    """Anything that a step can pick, as a script must say it."""
    if pick in position.items:
        kind, source, _ = position.items[pick]
        namesakes = [
            other
            for other in _namesakes(cast, position, source)
            if position.objects[other][1] == position.objects[source][1]
        ]
        alike = [item for item, row in position.items.items() if row[0] != "card" and row[1] in namesakes]
        return named(cast, position, source) + (
            f" trigger {alike.index(pick) + 1}" if kind != "card" and alike[1:] else ""
        )
    if pick in position.objects:
        owner = position.objects[pick][1]
        shared = any(position.objects[other][1] != owner for other in _namesakes(cast, position, pick))
        return (f"{owner.upper()}'s " if shared and owner in cast.players else "") + written(
            cast.display(position, pick), cast.tables.game
        )
    if isinstance(pick, tuple) and pick[0] == "tag":
        return written(cast.tables.tags.get(pick[1]) or pick[1], cast.tables.game)
    if terms.functor(pick) == "share":
        return f"{pick[2]} to {named(cast, position, pick[1])}"
    sources = [part for part in terms.walk(pick) if part in position.objects]
    return named(cast, position, sources[-1]) if sources else str(pick).upper() if pick in cast.players else str(pick)
