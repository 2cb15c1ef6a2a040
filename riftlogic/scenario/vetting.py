"""Checking a script's names before anything is run, so that all of a file's mistakes are reported together."""

from collections.abc import Iterator
from dataclasses import dataclass

from riftlogic.base import limits
from riftlogic.base.errors import Mistake, Span
from riftlogic.base.spelling import did_you_mean, either, fold
from riftlogic.language import syntax
from riftlogic.language.syntax import Action, Expectation, Line, Name, Pick, Player, Scenario, Share
from riftlogic.rulebase.tables import Tables
from riftlogic.scenario.cast import Cast
from riftlogic.scenario.setup import Setup, compile_setup, keyword_named, phase_named


@dataclass(frozen=True)
class Prepared:
    """A scenario with its set-up compiled, and the editions in which it claims to hold, oldest first."""

    scenario: Scenario
    setup: Setup
    editions: list[str]


def prepare(scenario: Scenario, tables: Tables, check_script: bool = True) -> tuple[Prepared, list[Mistake]]:
    setup = compile_setup(scenario, tables)
    mistakes = list(setup.mistakes)
    editions = tables.edition_names
    try:
        editions = _editions(scenario, tables)
    except Mistake as in_header:
        mistakes.append(in_header)
    lines = scenario.lines()
    mistakes += _taken_for_players(scenario, lines) if check_script else ()
    missing = [_word_at(scenario, mistake.span) for mistake in setup.mistakes]
    for line in lines if check_script else ():
        if len(mistakes) > limits.PROBLEMS_PER_FILE:
            break
        for mistake in vet(line, setup.cast, alone=len(lines) == 1 and not scenario.cases):
            # A name whose set-up entry was faulty has been reported once already.
            if not any(
                _word_at(scenario, mistake.span) in word or word in _word_at(scenario, mistake.span) for word in missing
            ):
                mistakes.append(mistake)
    return Prepared(scenario, setup, editions), mistakes


def _taken_for_players(scenario: Scenario, script: list[Line]) -> Iterator[Mistake]:
    """An alias such as `b`. It is kept in a script that uses it, and only where no player could stand."""
    zones = (line.statement for line in scenario.setup if isinstance(line.statement, syntax.ZoneLine))
    entries = [each for zone in zones for each in zone.entries]
    given = [each.alias or each.name for each in entries if each.alias or each.is_stand_in]
    for name in (name for name in given if fold(name.text) in ("a", "b", "c", "d")):
        said = [each for line in script for each in mentions(getattr(line.statement, "claim", line.statement))]
        as_name = any(isinstance(pick, Name) and fold(pick.text) == fold(name.text) for _, pick in said)
        if not as_name or any(
            isinstance(pick, Player) and pick.id == fold(name.text) and role != "thing" for role, pick in said
        ):
            yield Mistake(
                name.span, f"`{name.text}` would be read as player {name.text.upper()}. Give it another name."
            )


def rules_called(reason: Name, prepared: Prepared) -> set[str]:
    """The rules that a `because` names."""
    tables = prepared.setup.cast.tables
    if not reason.text[:1].isdigit():
        return _rules_named(reason, tables)
    edition = prepared.editions[0] if prepared.scenario.oldest_rules else tables.cited_edition
    return tables.editions[edition or prepared.editions[-1]].rules_under(reason.text.lower())


def _rules_named(reason: Name, tables: Tables) -> set[str]:
    found = {rule for rule in tables.sentences if fold(reason.text) in (fold(rule), fold(tables.public_name(rule)))}
    if not found:
        hint = did_you_mean(reason.text, map(tables.public_name, tables.sentences))
        raise Mistake(reason.span, f'No rule is called "{reason.text}".{hint}')
    return found


def _word_at(scenario: Scenario, span: Span) -> str:
    return fold(scenario.texts.get(span.line, "")[span.column - 1 : span.column - 1 + span.length])


def _editions(scenario: Scenario, tables: Tables) -> list[str]:
    names = tables.edition_names
    oldest, newest = scenario.oldest_rules, scenario.newest_rules
    for edition in (oldest, newest):
        if edition and edition.text not in names:
            known = f"The editions are {either(names, 'and')}." if names[1:] else "This game has no editions."
            own = " For one of your own, give its file with --with." * bool(names[1:])
            raise Mistake(edition.span, f"There is no edition {edition.text}. {known}{own}")
    allowed = names[names.index(oldest.text) if oldest else 0 : names.index(newest.text) + 1 if newest else None]
    if oldest and not allowed:
        raise Mistake(oldest.span, "Write the older edition first.")
    return allowed


def vet(line: Line, cast: Cast, alone: bool) -> Iterator[Mistake]:
    statement = line.statement
    claim = statement.claim if isinstance(statement, Expectation) else statement
    if isinstance(claim, syntax.InvalidSetup) and not alone:
        span = Span(line.number, line.text.index(line.code) + 1, len(line.code))
        yield Mistake(span, "`invalid setup` must be the scenario's only line after its set-up.")
    action = claim.action if isinstance(claim, syntax.Can | syntax.Cannot) else claim
    for name in action.said_on if isinstance(action, Action) else ():
        if isinstance(name, Name) and set(cast.objects(cast.start, name)) & set(cast.places):
            yield Mistake(
                name.span, f"This could mean `to {name.text}` or `targeting {name.text}`. Write one of those."
            )
    for role, pick in mentions(claim):
        try:
            _check(role, pick, cast)
        except Mistake as mistake:
            yield mistake


def mentions(claim: object) -> Iterator[tuple[str, Pick | None]]:
    """Each name or player in a statement, with the kind of thing that it must be."""
    if isinstance(claim, syntax.Cannot | syntax.InvalidSetup):
        yield "reason", claim.reason
    if isinstance(claim, syntax.Can | syntax.Cannot):
        yield from mentions(claim.action)
    elif isinstance(claim, Action):
        yield from (("thing", pick) for pick in (claim.player, claim.subject, claim.giver))
        yield from ((kind, pick) for kind, picks in claim.clauses.items() for pick in picks)
    elif isinstance(claim, syntax.Future):
        yield "thing", claim.player
        yield from (each for part in claim.condition for each in mentions(part.claim))
    elif isinstance(claim, syntax.Acts):
        yield "thing", claim.player
    elif isinstance(claim, syntax.Chain):
        yield from (("thing", item) for item in claim.items)
    elif isinstance(claim, syntax.Seen):
        yield from zip(roles_in(claim), claim.parts, strict=False)
        if claim.kind == "count":
            yield f"{claim.parts[1]} size", claim.parts[0]


def roles_in(claim: syntax.Seen) -> tuple[str, ...]:
    roles = {
        "phase": ("phase",),
        "showdown": ("place",),
        "combat": ("place",),
        "where": ("thing", "place"),
        "hidden": ("thing", "place"),
        "tag": ("thing", "tag"),
        "has": ("thing", "keyword", "thing"),
    }
    return roles.get(claim.kind, ("thing",) * 3)


def _check(role: str, pick: Pick | None, cast: Cast) -> None:
    if isinstance(pick, Share):
        cast.check_name(pick.unit)
    elif isinstance(pick, Player) and role == "deck size":
        cast.check_whole_deck(pick)
    elif isinstance(pick, Player):
        cast.check_player(pick)
    elif not isinstance(pick, Name):
        return
    elif role == "place":
        cast.check_battlefield(pick)
    elif role == "keyword":
        keyword_named(pick, cast.tables)
    elif role == "tag":
        cast.check_tag(pick)
    elif role == "phase":
        phase_named(pick, cast.tables)
    elif role == "reason":
        if not pick.text[:1].isdigit():
            _rules_named(pick, cast.tables)
    elif not (role == "pick" and cast.tag(pick) and cast.names_tags):
        cast.check_name(pick)
