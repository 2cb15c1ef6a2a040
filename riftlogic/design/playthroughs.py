"""Playing a stage one line at a time, with every choice written down, so that any moment can become a witness."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from riftlogic.base import limits, terms
from riftlogic.base.errors import Mistake, NoVerdict
from riftlogic.base.terms import Term
from riftlogic.checking.runner import Purpose, Runner, State
from riftlogic.checking.witnesses import file_text
from riftlogic.design.stages import SUBJECT, Stage
from riftlogic.explain.phrases import Voice
from riftlogic.explain.steps import named, step_text
from riftlogic.game.engine import Engine
from riftlogic.game.ways import Way
from riftlogic.language import lexer, lines, parser
from riftlogic.language.source import Source
from riftlogic.language.syntax import Action, Shortcut
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.scenario import attempts
from riftlogic.scenario.attempts import Attempt
from riftlogic.scenario.vetting import Prepared, prepare
from riftlogic.search.moves import Move, Mover, Pause
from riftlogic.solver.jobs import Job, together, whole

_COMPLETIONS_TRIED = 30
_SHOWN_STATUSES = ("exhausted", "buffed", "stunned", "empowered")


@dataclass(frozen=True)
class Table:
    """What stays the same through one game."""

    prepared: Prepared
    runner: Runner
    mover: Mover
    setup: tuple[str, ...]


@dataclass(frozen=True)
class Playthrough:
    """A game at a pause, and the lines that led there."""

    table: Table
    way: Way
    lines: tuple[str, ...] = ()

    @property
    def engine(self) -> Engine:
        return self.table.mover.engine

    @property
    def voice(self) -> Voice:
        return self.table.runner.voice

    # ---- Looking

    def on_chain(self) -> list[Term]:
        """The ability of each item."""
        return [row[3] for row in self.way.position.rows("item")]

    def busy(self) -> Job[bool]:
        """Whether a chain or a showdown is on, and nobody has won."""
        state = yield from self.engine.look(self.way.position, "state")
        won = yield from self.engine.look(self.way.position, "wins")
        return ("state", "neutral", "open") not in state and not won

    def pause(self) -> Job[Pause]:
        return self.table.mover.pause(self.way)

    def claims(self) -> Job[frozenset[str]]:
        """All that an expectation could say of the table, apart from the fight and the chain."""
        position, cast = self.way.position, self.voice.cast
        said = Counter(self._claims((yield from self.engine.look(position))))
        known = {named(cast, position, thing) for thing, (card, _) in position.objects.items() if card != "filler"}
        return frozenset(
            f"{f'{count} ' if count > 1 else ''}{name} {about}"
            for (name, about), count in said.items()
            if name in known or name.lower() in cast.players
        )

    def _claims(self, view: Iterable[Any]) -> Iterator[tuple[str, str]]:
        position, cast = self.way.position, self.voice.cast
        on_board = {thing for thing, _ in position.rows("at")}
        for kind, subject, *rest in (fact for fact in view if len(fact) > 2 and fact[0] not in ("state", "chain")):
            name = named(cast, position, subject)
            if kind == "where" and isinstance(rest[0], str) and rest[0] not in ("chain", "legend", "rune_deck", "gone"):
                yield name, f"at {named(cast, position, rest[0])}" if rest[0] in cast.places else f"in {rest[0]}"
            elif kind in ("might", "damage") and subject in on_board:
                yield name, f"{kind} {rest[0]}"
            elif kind == "status" and rest[0] in _SHOWN_STATUSES:
                yield name, f"is {rest[0]}"
            elif kind == "attached":
                yield name, f"attached to {named(cast, position, rest[0])}"
            elif kind == "count" and rest[0] not in ("units", "trash"):
                yield name, f"{rest[0].replace('_', ' ')} {rest[1]}"

    # ---- Playing

    def after(self, action: Term, written: bool = True) -> Job["Playthrough | None"]:
        way = self.way
        found = yield from self.engine.play(way, action)
        said = (step_text(self.voice.cast, way.position, action, way.draft),) if written else ()
        return Playthrough(self.table, replace(found[0], forced=()), self.lines + said) if found else None

    def attempt(self, step: str) -> Job[Attempt | None]:
        action = lines.parse(lexer.split(step, 0))
        if not isinstance(action, Action) or self.way.draft is not None:
            return None
        return (yield from attempts.of_action(self.engine, self.voice.cast, self.way, action))

    def do(self, step: str) -> Job["Playthrough | None"]:
        """Take a step in the likeliest of its legal ways, if it has one, once any waiting decisions are made."""
        here = yield from self.until(lambda each: each.way.draft is None)
        if here and isinstance(lines.parse(lexer.split(step, 0)), Shortcut):
            return (yield from here.until(lambda each: not each.on_chain() and each.way.draft is None))
        attempt = (yield from here.attempt(step)) if here else None
        legal = (yield from attempt.legal(self.engine, _COMPLETIONS_TRIED)) if attempt else []
        return (yield from here.after(here.likeliest(legal))) if here and legal else None

    def onward(self) -> Job["Playthrough | None"]:
        """A waiting decision gets its likeliest answer. Otherwise whoever has priority passes."""
        pause = yield from self.pause()
        return (
            yield from self.after(
                self.likeliest(pause.answers) if pause.answers else ("pass", pause.player), pause.written
            )
        )

    def until(self, arrived: Callable[["Playthrough"], bool]) -> Job["Playthrough | None"]:
        """Go `onward` to the first pause that fits. None if the game comes to rest before that."""
        here: Playthrough | None = self
        for _ in range(limits.PAIR_PAUSES):
            if here is None or arrived(here):
                return here
            if here.way.draft is None and not (yield from here.busy()):
                return None
            here = yield from here.onward()
        raise NoVerdict(f"the game went on past the limit of {limits.PAIR_PAUSES} pauses")

    def finished(self) -> Job["Playthrough | None"]:
        """At the end of the chain."""
        return self.until(lambda each: not each.on_chain() and each.way.draft is None)

    def choices(self) -> Job[list["Playthrough"]]:
        """Every answer to a waiting decision, or else the pass."""
        pause = yield from self.pause()
        moves = [Move(answer) for answer in pause.answers] or [Move(("pass", pause.player))]
        return list(filter(None, (yield from together(self.after(move.action, pause.written) for move in moves))))

    def likeliest(self, actions: Sequence[Term]) -> Term:
        """One that goes ahead, that does something, and that is about the stage's Subject if it can be."""
        subjects = {
            thing for thing, name in (self.voice.cast.given | self.voice.cast.stand_ins).items() if name == SUBJECT
        }

        def promise(action: Term) -> tuple[bool, bool, bool]:
            parts = terms.parts(action)
            return (
                "no" not in parts or "yes" in parts,
                not subjects.isdisjoint(parts),
                len(parts & self.way.position.objects.keys()) > 1,
            )

        return max(actions, key=promise)

    # ---- Witnesses

    def script(self, *more: str, pinned: bool = False) -> list[str]:
        return [*([f"rules {self.voice.edition.name}"] if pinned else []), *self.table.setup, "", *self.lines, *more]

    def witness(self, title: str, *more: str) -> str:
        return file_text(self.own_cards(), title, self.script(*more))

    def own_cards(self) -> list[Card]:
        setup = self.table.prepared.setup
        return setup.cast.tables.own_cards(setup.cards)


def seated(
    stage: Stage, tables: Tables, edition: str, facts: Sequence[str] = (), narrating: bool = False
) -> Job[Playthrough | None]:
    """The game after a stage's set-up and preface. None if the cards do not fit it, or are newer than the edition."""
    prepared = _prepared("\n".join(['scenario "stage"', *stage.setup]), tables)
    if not prepared or any(
        not card.facts and card.set not in tables.editions[edition].sets for card in prepared.setup.cards
    ):
        return None
    runner = Runner(prepared, edition, Purpose.CHECK, facts)
    state = yield from whole(runner.begin())
    if not isinstance(state, State) or state.doubt:
        return None
    cast = prepared.setup.cast
    mover = Mover(Engine(cast.names, narrating=narrating, pausing=True), cast)
    here: Playthrough | None = Playthrough(Table(prepared, runner, mover, stage.setup), state.ways[0])
    for step in stage.preface:
        here = (yield from here.do(step)) if here else None
        here = (yield from here.finished()) if here else None
    return here


def played(
    stage: Stage, tables: Tables, edition: str, facts: Sequence[str] = (), narrating: bool = False
) -> Job[Playthrough | None]:
    """The same, after its script too."""
    here = yield from seated(stage, tables, edition, facts, narrating)
    for step in stage.script:
        here = (yield from here.do(step)) if here else None
    return here


def passes(witness: str, tables: Tables, edition: str) -> Job[bool]:
    """Whether every scenario of a witness passes. `tables` has the cards of its blocks already."""
    document = parser.parse(Source("witness", witness))
    found = [prepare(scenario, tables) for scenario in document.scenarios]
    if document.problems or not found or any(mistakes for _, mistakes in found):
        return False
    editions = [each.editions[-1] if each.scenario.oldest_rules else edition for each, _ in found]
    runs = (Runner(each, name, Purpose.CHECK).run() for (each, _), name in zip(found, editions, strict=True))
    results = yield from whole(together(runs))
    return all(
        each.tests and not each.problems and all(test.status == "passed" for test in each.tests) for each in results
    )


def _prepared(text: str, tables: Tables) -> Prepared | None:
    try:
        document = parser.parse(Source("stage", text))
        prepared, mistakes = prepare(document.scenarios[0], tables) if not document.problems else (None, [])
    except Mistake:
        return None
    return None if mistakes or not prepared or prepared.setup.unknown else prepared
