"""Judging one expectation in one way."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import product
from typing import Any

from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.spelling import either, fold
from riftlogic.base.terms import Term
from riftlogic.explain.board import Board
from riftlogic.explain.listing import legal_lines
from riftlogic.explain.phrases import Voice
from riftlogic.explain.proofs import abridged, refute
from riftlogic.explain.results import Search
from riftlogic.explain.steps import step_text
from riftlogic.game.engine import Engine
from riftlogic.game.position import Position
from riftlogic.game.ways import Way
from riftlogic.language import syntax
from riftlogic.language.syntax import Action, Name, Pick, Seen
from riftlogic.scenario import attempts, steps
from riftlogic.scenario.attempts import Attempt
from riftlogic.scenario.setup import keyword_named
from riftlogic.scenario.vetting import Prepared, roles_in, rules_called
from riftlogic.solver.jobs import Job, together

# The whole view leaves these out.
_ONLY_IF_ASKED = ("sees", "tag")
_TRIGGERED = {0: "not triggered", 1: "triggered once", 2: "triggered twice"}


@dataclass(frozen=True)
class Finding:
    """Whether a claim is true, and what is in fact the case. `refused` is there to prove an action illegal."""

    true: bool
    actual: str = ""
    refused: list[Attempt] = field(default_factory=list)
    search: Search | None = None


@dataclass(frozen=True)
class Judge:
    engine: Engine
    voice: Voice
    prepared: Prepared

    def judge(self, claim: syntax.Claim, way: Way) -> Job[Finding]:
        if isinstance(claim, syntax.Can):
            return (yield from self._can(claim.action, way))
        if isinstance(claim, syntax.Cannot):
            return (yield from self._cannot(claim, way))
        if isinstance(claim, syntax.Acts):
            return (yield from self._acts(claim, way))
        if isinstance(claim, syntax.Chain):
            return self._chain(claim, way.position, (yield from self.engine.look(way.position)))
        if isinstance(claim, Seen):
            self._check_recorded(claim, way)
            view = yield from self._view(way, claim.kind)
            true, subjects = self._seen(claim, way.position, view)
            return Finding(true, "" if true else self._actual(claim, subjects, way.position, view))
        return Finding(False, "There is a verdict." if isinstance(claim, syntax.Unsettled) else "The set-up is valid.")

    def holds(self, claim: syntax.Claim, way: Way) -> Job[bool]:
        """The verdict alone, at less cost."""
        if isinstance(claim, syntax.Chain):
            return self._chain(claim, way.position, (yield from self.engine.look(way.position, "chain"))).true
        if not isinstance(claim, Seen):
            return (yield from self.judge(claim, way)).true
        self._check_recorded(claim, way)
        view = yield from self.engine.look(way.position, "where" if claim.kind == "hidden" else claim.kind)
        if claim.every:
            view |= yield from self.engine.look(way.position, "where")
        return self._seen(claim, way.position, view)[0]

    def state_of(self, claim: Seen | syntax.Chain, way: Way) -> Job[str]:
        """What is in fact the case, whether or not the claim says so."""
        view = yield from self._view(way, claim.kind if isinstance(claim, Seen) else "")
        if isinstance(claim, syntax.Chain):
            return self._chain(claim, way.position, view).actual
        subjects = self._seen(claim, way.position, view)[1]
        return self._actual(claim, subjects, way.position, view) or self._of_the_game(claim, way.position, view)

    def fitting(self, claim: Seen, way: Way) -> Job[list[Term]]:
        """Of the objects that a claim could be about, those of which it is true."""
        view, position = (yield from self._view(way, claim.kind)), way.position
        return [
            thing
            for thing in self._seen(claim, position, view)[1]
            if self._seen(replace(claim, parts=(thing, *claim.parts[1:])), position, view)[0]
        ]

    def keyword_in(self, claim: Seen) -> Term:
        return self._values("keyword", claim.parts[1], self.voice.cast.start)[0]

    def changes(self, before: Way, after: Way) -> Job[dict[Term, str]]:
        """What is different on the table, in words."""
        views = yield from together(self.engine.look(way.position) for way in (before, after))
        old, new = (
            Board(self.voice, way.position, view).states() for way, view in zip((before, after), views, strict=True)
        )
        return {key: said for key, said in new.items() if old.get(key) != said}

    def wanted(self, condition: Sequence[syntax.Expectation], position: Position) -> list[list[Term]]:
        """For each part of a condition that simply asks for something to be seen, the facts that would do."""
        found: list[list[Term]] = []
        for part in condition:
            claim = part.claim
            if isinstance(claim, Seen) and not part.negated and claim.count is None and claim.kind != "hidden":
                roles = zip(roles_in(claim), claim.parts, strict=False)
                values = product(*(self._values(role, each, position) for role, each in roles))
                found.append([(claim.kind, *each) for each in values])
        return found

    def names_one_of(self, reason: Name | None, rules: frozenset[str]) -> bool:
        called = rules_called(reason, self.prepared) if reason else rules
        return bool(called & rules)

    # ---- Legality

    def _can(self, action: Action, way: Way) -> Job[Finding]:
        cast = self.voice.cast
        way = (yield from steps.yielding(self.engine, [way], action))[0]
        if action.is_answer:
            waiting, earlier = yield from steps.readings(cast, way, action)
            tried = [waiting] if waiting else [attempt for attempt, _ in earlier] or [attempts.unasked(way, action)]
        else:
            tried = [(yield from attempts.of_action(self.engine, cast, way, action, generous=True))]
        for attempt in tried:
            for legal in (yield from attempt.legal(self.engine, enough=1)):
                since = attempt.starts[0] if attempt.one_question else None
                return Finding(True, f"This is legal: {step_text(cast, attempt.position, legal, since)}")
        return Finding(False, "It is illegal.", tried[-1:])

    def _cannot(self, claim: syntax.Cannot, way: Way) -> Job[Finding]:
        can = yield from self._can(claim.action, way)
        if can.true or not claim.reason:
            return Finding(not can.true, can.actual, can.refused)
        rules = (yield from refute(self.voice, can.refused)).rules
        names = either(sorted({self.voice.cast.tables.public_name(rule) for rule in rules}), "and")
        return Finding(self.names_one_of(claim.reason, rules), f"It is illegal because of {names}.", can.refused)

    def _acts(self, claim: syntax.Acts, way: Way) -> Job[Finding]:
        player = claim.player.id.upper()
        if claim.how == "decides":
            return Finding(way.decider == claim.player.id, f"{(way.decider or '').upper() or 'Nobody'} must decide.")
        own = [line for line in (yield from legal_lines(self.engine, self.voice, way)) if line.startswith(player)]
        actual = f"These are legal: {'; '.join(abridged(own))}" if own else f"{player} cannot act."
        return Finding(own == ([f"{player} passes"] if claim.how == "only_pass" else []), actual)

    # ---- The table

    def _view(self, way: Way, kind: str) -> Job[frozenset[Any]]:
        view = yield from self.engine.look(way.position)
        return view | (yield from self.engine.look(way.position, kind)) if kind in _ONLY_IF_ASKED else view

    def _check_recorded(self, claim: Seen, way: Way) -> None:
        if (
            claim.kind in self.voice.cast.tables.layout.recorded
            and f"recording({claim.kind})" not in way.position.facts
        ):
            raise NoVerdict(f"what has {claim.kind} is known only in a scenario that has an expectation about that")

    def _of_the_game(self, claim: Seen, position: Position, view: frozenset[Any]) -> str:
        is_of_nothing = isinstance(claim.parts[0], Name) and claim.kind != "phase"
        return "There is no such object." if is_of_nothing else f"{Board(self.voice, position, view).lines()[0]}."

    def _chain(self, claim: syntax.Chain, position: Position, view: frozenset[Any]) -> Finding:
        items = [fact[2] for fact in sorted(fact for fact in view if fact[0] == "chain")]
        named = (item in self.voice.cast.items(position, name) for item, name in zip(items, claim.items, strict=True))
        actual = ", ".join(self.voice.say(item, position) for item in items) or "empty"
        return Finding(len(items) == len(claim.items) and all(named), f"The {self.voice.say('chain')} is {actual}.")

    def _seen(self, claim: Seen, position: Position, view: frozenset[Any]) -> tuple[bool, list[Term]]:
        """Whether it is true, and the things that it is about."""
        first, *others = (
            self._values(role, part, position) for role, part in zip(roles_in(claim), claim.parts, strict=False)
        )
        kind = "where" if claim.kind == "hidden" else claim.kind
        if claim.kind == "hidden":
            others = [[("facedown", place) for place in others[0]]]
        if claim.count is not None or claim.every:
            first = [thing for thing in first if thing in position.objects]
        if claim.every and others != [["gone"]] and kind not in self.voice.cast.tables.layout.recorded:
            first = [
                thing for thing in first if not any(("where", thing, zone) in view for zone in ("gone", "rune_deck"))
            ]
        hits = [thing for thing in first if any((kind, thing, *rest) in view for rest in product(*others))]
        true = bool(hits) if claim.count is None else len(hits) == claim.count
        if claim.every:
            true = true and len(hits) == len(first)
        return true, first

    def _values(self, role: str, part: Pick, position: Position) -> list[Term]:
        if isinstance(part, Name) and role in ("keyword", "phase"):
            return [keyword_named(part, self.voice.cast.tables) if role == "keyword" else fold(part.text)]
        if isinstance(part, Name) and role == "tag":
            return [self.voice.cast.check_tag(part)]
        return list(self.voice.cast.meaning(position, part))

    def _actual(self, claim: Seen, subjects: list[Term], position: Position, view: frozenset[Any]) -> str:
        if claim.kind == "count":
            counts = [fact[3] for fact in view if fact[:3] == ("count", subjects[0], claim.parts[1])]
            return f"It is {counts[0]}." if counts else ""
        if claim.kind == "measure":
            found = [
                fact[3] for fact in view if fact[0] == "measure" and fact[1] in subjects and fact[2] == claim.parts[1]
            ]
            return f"It is {either(sorted(set(map(str, found))), 'and')}." if found else "It has none."
        if claim.kind == "triggered":
            rows = [fact[1:] for fact in sorted(view, key=terms.order) if fact[0] == "triggered" and fact[2:]]
            times = [(self.voice.card_of(thing, position), n) for thing, n in rows if thing in subjects]
            return " ".join(f"{name} has {_TRIGGERED.get(n, f'triggered {n} times')}." for name, n in times)
        if claim.kind in ("sees", "controls"):
            subjects = self._values("thing", claim.parts[1], position)
        board = Board(self.voice, position, view)
        places = [fact for fact in sorted(view, key=terms.order) if fact[0] == "where" and fact[1] in subjects]
        said = [f"{board.describe(thing)} is {self.voice.place(where, position)}." for _, thing, where in places]
        said += [
            f"{board.battlefield(each)}."
            for each in subjects
            if each in self.voice.cast.places and each in position.objects
        ]
        return " ".join(abridged(said))
