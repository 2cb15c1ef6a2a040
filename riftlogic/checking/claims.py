"""What `why` is asked: an expectation, a step, or a bare topic such as "Poro might"."""

import re
from dataclasses import dataclass, replace

from riftlogic.base.errors import InputError, Mistake, Span
from riftlogic.base.terms import Term
from riftlogic.language import syntax
from riftlogic.language.loose import Names
from riftlogic.language.source import problem
from riftlogic.language.syntax import Line
from riftlogic.scenario import vetting
from riftlogic.scenario.vetting import Prepared

# A bare topic is read as some claim of its kind, whose truth is then of no interest.
_COUNTS = "might|damage|points|xp|hand|trash|runes|units|energy|power|deck|banishment"
_TOPICS = (
    (r"(?:who has )?(priority|focus)", r"\1 A", ""),
    (r"(?:whose )?turn", "turn A", ""),
    (r"chain", "chain empty", ""),
    (r"cost of ([a-d]) (.+)", r"\1 can \2", "cost"),
    (r"cost of (.+)|(.+?)(?:['’]s)? costs?", r"\1\2 in hand", "cost"),
    (r"(.+?)(?:['’]s)? keywords", r"\1 in hand", "has"),
    (r"where is (.+)|(.+?)(?:['’]s)? (?:where|whereabouts)", r"\1\2 in hand", ""),
    (rf"(.+?)(?:['’]s)? ({_COUNTS})", r"\1 \2 0", ""),
    (r"(.+)", r"\1 in hand", ""),
)


@dataclass(frozen=True)
class Asked:
    """`line` holds an expectation. If that only stands for a topic, it `is_open`; `topic` may then name another."""

    text: str
    line: Line
    is_open: bool = False
    topic: str = ""


def read(text: str, prepared: Prepared) -> Asked:
    """Raises `InputError` if it cannot be read, or names what the scenario lacks."""
    scenario, cast = prepared.scenario, prepared.setup.cast
    names, number = Names.of(scenario, cast.tables.card_named), max(scenario.texts, default=0) + 1
    said = re.sub(r"(?i)^(why |expect )+", "", " ".join(text.split())).rstrip("?. ")
    readings = [(said, False, ""), (re.sub(r"(?i)^(not )?([a-d]) ", r"\1\2 can ", said), False, "")]
    readings += [
        (found.expand(claim), True, topic)
        for pattern, claim, topic in _TOPICS
        if (found := re.fullmatch(pattern, said, re.IGNORECASE))
    ]
    first: Mistake | None = None
    for claim, is_open, topic in readings:
        try:
            statement, _ = names.read(f"expect {claim}", number, scenario.game_name)
        except Mistake as mistake:
            first = first or mistake
            continue
        line = Line(number, f"expect {claim}", f"expect {claim}", statement)
        if isinstance(statement.claim, syntax.InvalidSetup | syntax.Unsettled):
            raise _refusal(said, "`riftlogic check` explains this one.")
        if mistakes := list(vetting.vet(line, cast, alone=False)):
            raise _refusal(said, mistakes[0].message)
        return Asked(said, line, is_open, topic)
    assert first
    raise _refusal(said, f'{first.message} A claim is what follows `expect`, or a topic such as "Poro might".')


def about(asked: Asked, thing: Term) -> Asked:
    """The same of one object, whatever its namesakes."""
    expectation = asked.line.statement
    if not (isinstance(expectation, syntax.Expectation) and isinstance(claim := expectation.claim, syntax.Seen)):
        return asked
    exact = replace(expectation, claim=replace(claim, parts=(thing, *claim.parts[1:])))
    return replace(asked, line=replace(asked.line, statement=exact))


def _refusal(said: str, message: str) -> InputError:
    return InputError([problem("<claim>", said, Span(1, 1, len(said)), message)])
