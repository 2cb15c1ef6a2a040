"""Reading the question, and putting it to a scenario as one more line of set-up and one more expectation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from riftlogic.base import terms
from riftlogic.base.errors import InputError, Mistake, Problem, Span
from riftlogic.base.spelling import did_you_mean, either, fold, slips
from riftlogic.checking.plans import Run
from riftlogic.language import grammar, lexer, lines, syntax
from riftlogic.language.syntax import Action, Entry, Expectation, Line, Name, ZoneLine
from riftlogic.rulebase.tables import Card
from riftlogic.scenario import vetting
from riftlogic.scenario.cast import Cast
from riftlogic.scenario.setup import compile_setup

_ZONE_ADVICE = 'Name a zone as a set-up line does, such as "B hand", "A at Left" or "battlefield Left".'


@dataclass(frozen=True)
class Question:
    """As the user wrote it."""

    zone: str
    condition: str
    within: int | None = None
    force: str | None = None


@dataclass(frozen=True)
class Asked:
    """One test, whose script ends with the question. `zone` is the set-up line for a card, without the card."""

    run: Run
    zone: Line
    scenario: str
    case: str | None

    @property
    def place(self) -> ZoneLine:
        assert isinstance(self.zone.statement, ZoneLine)
        return self.zone.statement

    @property
    def line(self) -> Line:
        return self.run.scenario.script[-1]

    @property
    def claim(self) -> syntax.Future:
        statement = self.line.statement
        assert isinstance(statement, Expectation) and isinstance(statement.claim, syntax.Future)
        return statement.claim

    def with_card(self, card: Card, own: Sequence[Card], alias: str = "") -> Run:
        """The card comes last in its zone, but on top of a deck. `own` are the user's cards that it needs."""
        scenario, span = self.run.scenario, Span(self.zone.number)
        code = f"{self.zone.code}: {lines.written(card.name, scenario.game_name)}"
        code += f" as {lines.written(alias, scenario.game_name)}" if alias else ""
        entry = Entry(Name(card.name, span), alias=Name(alias, span) if alias else None)
        added = Line(self.zone.number, code, code, replace(self.place, entries=[entry]))
        decks = (at for at, line in enumerate(scenario.setup) if self._is_same_deck(line))
        at = next(decks, len(scenario.setup))
        scenario = replace(
            scenario,
            title=f"{scenario.title}, with {card.name}",
            setup=[*scenario.setup[:at], added, *scenario.setup[at:]],
            texts=scenario.texts | {added.number: code},
        )
        return replace(self.run, scenario=scenario, cards=tuple(dict.fromkeys([*self.run.cards, *own])))

    def counted(self) -> list[tuple[str, str]]:
        """Each player and thing that an expectation counts."""
        stated = [line.statement for line in self.run.scenario.script if isinstance(line.statement, Expectation)]
        claims = [part.claim for part in (*stated, *self.claim.condition)]
        counts: list[Any] = [each.parts for each in claims if isinstance(each, syntax.Seen) and each.kind == "count"]
        return [(player.id, what) for player, what, _ in counts]

    def _is_same_deck(self, line: Line) -> bool:
        other, place = line.statement, self.place
        if not (isinstance(other, ZoneLine) and other.player and place.player):
            return False
        return other.player.id == place.player.id and place.zone.endswith(("deck", "deck_only"))


def asked(question: Question, run: Run) -> list[Asked]:
    """The question for each of a scenario's tests. Raises `InputError`."""
    scenario, cast = run.scenario, run.prepared().setup.cast
    last = max(scenario.texts)
    read: list[Line] = []
    problems: list[Problem] = []
    for reader, number in ((_zone, last + 1), (_expectation, last + 2)):
        try:
            read.append(reader(question, run, cast, number))
        except InputError as error:
            problems += error.problems
    if problems:
        raise InputError(problems)
    zone, line = read
    found = []
    for case, script in [(each.title, each.script) for each in scenario.cases] or [("", [])]:
        one = replace(
            scenario,
            title=f"{scenario.title}: {case}" if scenario.cases else scenario.title,
            script=[*_steps([*scenario.script, *script]), line],
            cases=[],
            texts=scenario.texts | {line.number: line.text},
        )
        found.append(Asked(replace(run, scenario=one), zone, scenario.title, case if scenario.cases else None))
    return found


def _steps(script: Sequence[Line]) -> Iterator[Line]:
    """Expectations are about the game without the card. One stays only where it may leave a decision open."""
    for at, line in enumerate(script):
        if not isinstance(line.statement, Expectation):
            yield line
        elif isinstance(line.statement.claim, syntax.Seen | syntax.Chain):
            after = next((each.statement for each in script[at:] if not isinstance(each.statement, Expectation)), None)
            if isinstance(after, Action) and after.is_answer:
                yield line


def _zone(question: Question, run: Run, cast: Cast, number: int) -> Line:
    text = _code("--in", question.zone).removesuffix(":").rstrip()
    try:
        statement = lines.parse(lexer.split(f"{text}: card_to_add", number), run.law.game)
    except Mistake:
        statement = None
    if not (isinstance(statement, ZoneLine) and [each.name.text for each in statement.entries] == ["card_to_add"]):
        hint = did_you_mean(text, _zones(cast, text))
        raise _error("--in", text, [Mistake(Span(1, 1, len(text)), f"This is not a zone.{hint} {_ZONE_ADVICE}")])
    if terms.functor(cast.tables.layout.forms.get(statement.zone, "")) in ("resources", "places"):
        raise _error("--in", text, [Mistake(Span(1, 1, len(text)), f"This holds no cards. {_ZONE_ADVICE}")])
    line = Line(number, text, text, replace(statement, entries=[]))
    if mistakes := compile_setup(replace(run.scenario, setup=[*run.scenario.setup, line]), cast.tables).mistakes:
        raise _error("--in", text, mistakes)
    return line


def _zones(cast: Cast, text: str) -> list[str]:
    """Some zones to suggest: those of the player whom the text starts with, if it does."""
    players = [each for each in cast.players if text.lower().split()[:1] == [each]] or cast.players
    layout = cast.tables.layout
    places = [f"{word} {place.title()}" for word in ("at", "hidden at") for place in cast.battlefields]
    zones = [*layout.zones, *layout.ordered, *places]
    return [f"{player.upper()} {zone}" for player in players for zone in zones]


def _expectation(question: Question, run: Run, cast: Cast, number: int) -> Line:
    if question.force is not None and fold(question.force) not in cast.players:
        players = either([each.upper() for each in cast.players])
        raise InputError([Problem.of_file("--force", f'"{question.force}" is not a player here. Use {players}.')])
    start = "expect possible " if question.force is None else f"expect {fold(question.force).upper()} can force "
    text = _code("--so", question.condition)
    if not text:
        raise InputError([Problem.of_file("--so", 'Give a condition, such as "chain empty and Guard at Left".')])

    def line_of(code: str) -> Line:
        return Line(number, code, code, lines.parse(lexer.split(code, number), run.law.game))

    try:
        line = line_of(start + text)
        claim = line.statement.claim if isinstance(line.statement, Expectation) else None
        if not isinstance(claim, syntax.Future):
            raise Mistake(Span(1, len(start) + 1, len(text)), "This is not a condition.")
        if question.within is not None:
            if claim.bound is not None:
                raise Mistake(Span(1, len(start) + 1, len(text)), "This has a `within`, so leave out --within.")
            line = line_of(f"{start}{text} within {question.within}")
        mistakes = [_hinted(each, line, cast) for each in vetting.vet(line, cast, alone=False)]
    except Mistake as mistake:
        mistakes = [mistake]
    if mistakes:
        raise _error("--so", text, mistakes, len(start))
    return line


def _hinted(mistake: Mistake, line: Line, cast: Cast) -> Mistake:
    """A name that is unknown may be a slip for a word of the language, or for a place."""
    word = line.text[mistake.span.column - 1 :][: mistake.span.length]
    known = {each: each for each in grammar.of(cast.tables.game).terminals}
    known |= {place: place.title() for place in cast.battlefields}
    near = slips(word, known) if len(word) > 2 and "Did you mean" not in mistake.message else []
    return Mistake(mistake.span, f"{mistake.message} Did you mean `{known[near[0]]}`?") if near else mistake


def _code(option: str, given: str) -> str:
    """The text as one line, without any comment."""
    text = " ".join(given.split())
    try:
        words = lexer.split(text, 1)
    except Mistake as mistake:
        raise _error(option, text, [mistake]) from None
    return text[: words[-1].span.column + words[-1].span.length - 1] if words else ""


def _error(option: str, text: str, mistakes: Iterable[Mistake], before: int = 0) -> InputError:
    return InputError(
        Problem(option, 1, max(each.span.column - before, 1), each.span.length, text, each.message) for each in mistakes
    )
