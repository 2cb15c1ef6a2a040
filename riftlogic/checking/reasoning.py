"""Explaining a claim, true or false, in the ways that a script leaves open."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from riftlogic.base import terms
from riftlogic.base.errors import Span
from riftlogic.base.spelling import either
from riftlogic.base.terms import Term
from riftlogic.checking.claims import Asked
from riftlogic.checking.runner import Runner, State, stretches
from riftlogic.explain import happenings
from riftlogic.explain.accounts import Accounts, Topic
from riftlogic.explain.happenings import Happening
from riftlogic.explain.proofs import refute
from riftlogic.explain.results import Because, Explanation
from riftlogic.explain.steps import step_text
from riftlogic.game import drafts
from riftlogic.game.ways import Way
from riftlogic.language import syntax
from riftlogic.language.syntax import Action, Expectation, Line, Name, Player, Seen
from riftlogic.scenario import attempts
from riftlogic.solver.jobs import Job, together

_MOST_REASONS, _MOST_OBJECTS, _MOST_CHOICES, _MOST_FACTS = 10, 3, 3, 5
_OF_WHO_ACTS = Topic("priority")


def played(runner: Runner, state: State, script: Sequence[Line]) -> Job[State]:
    """The state after some lines. An expectation that fails does not stop it, and leaves no verdict."""
    for lines in stretches(script):
        state = yield from runner.script(state, lines)
        if not state.ways:
            break
        state = replace(state, verdict=None)
    return state


@dataclass(frozen=True)
class Reasoner:
    runner: Runner

    def explanations(self, before: State, asked: Asked) -> Job[tuple[State, tuple[Explanation, ...]]]:
        """One for the claim or, where an open choice decides it, one for each side. The state has any verdict."""
        after = yield from self.runner.script(before, [asked.line])
        if not after.ways:
            return after, ()
        holds = None if asked.is_open else after.verdict is None
        sides = yield from self.sides(asked, after)
        found = yield from together(
            self._explained(asked, holds if len(sides) == 1 else true, ways[0], after) for true, ways in sides
        )
        choices = self.choices([ways for _, ways in sides])
        return after, tuple(replace(each, when=when) for each, when in zip(found, choices, strict=True))

    def sides(self, asked: Asked, state: State) -> Job[list[tuple[bool | None, list[Way]]]]:
        """The ways, by whether the claim holds in them or, for a bare topic, by what the table shows of it."""
        assert isinstance(expectation := asked.line.statement, Expectation)
        judge, claim = self.runner.judge, expectation.claim
        if len(state.ways) == 1 or isinstance(claim, syntax.Future) or not (asked.is_open or state.verdict):
            return [(None, state.ways)]
        findings = yield from together(judge.judge(claim, way) for way in state.ways)
        groups: dict[tuple[bool | None, str], list[Way]] = {}
        for way, found in zip(state.ways, findings, strict=True):
            key = (None, found.actual) if asked.is_open else (found.true != expectation.negated, "")
            groups.setdefault(key, []).append(way)
        return [(true, ways) for (true, _), ways in groups.items()]

    def choices(self, sides: Sequence[Sequence[Way]]) -> list[str]:
        """For each group of ways, the open choices that lead to it."""
        cast = self.runner.voice.cast

        def made(way: Way) -> list[str]:
            forks = way.forks.path() if way.forks else []
            return [f"`{step_text(cast, fork.position, fork.action, fork.since)}`" for fork in forks]

        if len(sides) == 1:
            return [""]
        steps = [list(map(made, ways)) for ways in sides]
        said = []
        for at, own in enumerate(steps):
            others = {step for index, side in enumerate(steps) if index != at for way in side for step in way}
            common = set.intersection(*(set(way) for side in steps for way in side))
            telling = (
                [step for step in way if step not in others][:1] or [s for s in way if s not in common] for way in own
            )
            labels = list(dict.fromkeys(" and ".join(each) or "the other reading or choice" for each in telling))
            more = [f"{len(labels) - _MOST_CHOICES} more"] if labels[_MOST_CHOICES:] else []
            said.append(either([*labels[:_MOST_CHOICES], *more]))
        return said

    def topic(self, claim: syntax.Claim, way: Way) -> Topic:
        if isinstance(claim, syntax.Chain):
            return Topic("chain")
        if not isinstance(claim, Seen):
            return _OF_WHO_ACTS
        cast, position = self.runner.voice.cast, way.position
        named = claim.parts[-1] if claim.kind in ("controls", "sees") else claim.parts[0]
        if isinstance(named, str | tuple) and named in position.objects:
            return Topic(claim.kind, (named,))
        if isinstance(named, Name):
            return Topic(claim.kind, tuple(cast.objects(position, named)))
        if isinstance(named, Player) and claim.kind in ("count", "wins"):
            return Topic(str(claim.parts[1]) if claim.kind == "count" else claim.kind, (named.id,))
        return Topic(claim.kind)

    def _explained(self, asked: Asked, holds: bool | None, way: Way, state: State) -> Job[Explanation]:
        assert isinstance(expectation := asked.line.statement, Expectation)
        accounts, claim = Accounts(self.runner.voice, way), expectation.claim
        if asked.topic == "cost":
            headline, reasons = yield from self._cost(claim, accounts)
        elif isinstance(claim, syntax.Can | syntax.Cannot):
            headline, reasons = yield from self.legality(claim.action, accounts)
        elif isinstance(claim, Seen | syntax.Chain):
            topic = self.topic(claim, way)
            is_so = holds is None or holds != expectation.negated
            headline, reasons = yield from self._of_the_table(
                claim, replace(topic, kind=asked.topic or topic.kind), accounts, is_so
            )
        else:
            searched = isinstance(claim, syntax.Future)
            headline = (
                state.searches[-1].message if searched else (yield from self.runner.judge.judge(claim, way)).actual
            )
            reasons = yield from self.who_acts(accounts)
        return Explanation(asked.text, holds, headline, tuple(dict.fromkeys(reasons)))

    # ---- The table

    def _of_the_table(
        self, claim: Seen | syntax.Chain, topic: Topic, accounts: Accounts, is_so: bool
    ) -> Job[tuple[str, list[Because]]]:
        judge, relevance = self.runner.judge, accounts.voice.cast.tables.relevance
        if isinstance(claim, Seen) and is_so and topic.subjects[1:] and claim.count is None:
            topic = replace(topic, subjects=tuple((yield from judge.fitting(claim, accounts.way))) or topic.subjects)
        headline, past = (yield from judge.state_of(claim, accounts.way)), accounts.past(topic)
        if not is_so and not any(each.kind in relevance.setbacks for each in past):
            past += accounts.setbacks()[-2:]
        now, told = (yield from self.standing(claim, topic, accounts)), accounts.told(past)[-_MOST_REASONS:]
        if topic.kind == "might" and now:
            headline, now = now[0].text, now[1:]
        last_line = {line for each in told[-1:] for line in each.lines}
        now = [each for each in now if not (topic.kind == "where" and last_line.intersection(each.lines))]
        reasons = [*told, *now] if topic.kind in ("where", "died") else [*now, *told]
        if not any(each.lines or each.rule for each in reasons):
            reasons += accounts.first_mention(topic.subjects)
        if not is_so and topic.kind not in relevance.latest:
            reasons += [said for _, _, said in (yield from accounts.present(Topic("pending")))]
        return headline, reasons

    def standing(self, claim: Seen | syntax.Chain, topic: Topic, accounts: Accounts) -> Job[list[Because]]:
        """What the position itself has to say. A unit's Might is a sum, whose first line has the total."""
        if topic.kind == "triggered" and accounts.has_met_its_event(topic):
            return []
        found: list[Because] = []
        for subject in topic.subjects[:_MOST_OBJECTS] or [None]:
            rows = yield from accounts.present(replace(topic, subjects=(subject,) if subject else ()))
            remarks = [(terms.functor(remark), terms.arguments(remark), said) for _, remark, said in rows]
            total = sum(parts[0] for kind, parts, _ in remarks if kind in ("starts_at", "adds_up"))
            name = f"{accounts.voice.say(subject or '', accounts.way.position)}: " * bool(topic.subjects[1:])
            keyword = self.runner.judge.keyword_in(claim) if isinstance(claim, Seen) and claim.kind == "has" else None
            found += [
                replace(said, text=f"{name}{total} = {said.text}") if kind == "starts_at" else said
                for kind, parts, said in remarks
                if kind != "keyword_from" or keyword in (None, parts[0])
            ]
        return found

    # ---- Steps

    def legality(self, action: Action, accounts: Accounts) -> Job[tuple[str, list[Because]]]:
        voice, way = accounts.voice, accounts.way
        found = yield from self.runner.judge.judge(syntax.Can(action), way)
        if found.true:
            things = voice.cast.objects(way.position, action.subject) if isinstance(action.subject, Name) else []
            timing = (yield from accounts.present(Topic("timing", tuple(things[:1])))) if things else []
            return f"{found.actual}.", [*(yield from self.who_acts(accounts)), *(said for _, _, said in timing)]
        refuted = yield from refute(voice, found.refused)
        reasons = []
        for each in refuted.reasons:
            buries_the_others = len(refuted.reasons) > 1 and len(each.facts) > _MOST_FACTS
            facts = "" if buries_the_others else " ".join(each.facts).rstrip(".")
            reasons.append(Because(facts, each.name, each.rule, each.text))
        return refuted.summary, reasons + (self.unasked(action, accounts) if "not_asked" in refuted.rules else [])

    def remarks_on(self, action: Action, accounts: Accounts) -> Job[tuple[Term, list[Happening]]]:
        """One way of completing a step that is not taken, and what the rules would say of it."""
        engine, way = self.runner.engine, accounts.way
        attempt = yield from attempts.of_action(engine, accounts.voice.cast, way, action)
        complete = yield from attempt.any_complete(engine)
        return complete, list(happenings.of_moment((yield from engine.remarks_on(way, complete)), accounts.voice))

    def unasked(self, action: Action, accounts: Accounts) -> list[Because]:
        """Why no decision is waiting for an answer."""
        voice, way = accounts.voice, accounts.way
        if not action.is_answer or way.decider == action.player.id:
            return []
        forks = [fork for fork in (way.forks.path() if way.forks else []) if fork.since and fork.choice is not None]
        if own := [fork for fork in forks if drafts.root_of(fork.action)[1] == action.player.id]:
            step = step_text(voice.cast, own[-1].position, own[-1].action, own[-1].since)
            after = min((line for line in voice.lines if line > own[-1].line), default=own[-1].line)
            text = (
                f"{action.player.id.upper()} had a decision (such as `{step}`), but the next line was no answer, "
                "and so left it open. Answer right after the line that leads to it"
            )
            return [happenings.because(voice, text, "", [after])]
        line = max((each.line for each in accounts.history), default=0)
        recent = [each for each in accounts.history if each.line == line]
        waiting = accounts.told([each for each in recent if each.kind in voice.cast.tables.relevance.setbacks])
        if way.position.items:
            text = "The chain has not resolved; a choice that is made on resolution comes after `resolve`"
        else:
            text = "Nothing triggered, and nothing else has asked for a choice"
        quiet = way.position.items or not any(each.kind == "triggers" for each in recent)
        return [*waiting, *[happenings.because(voice, text, "", [line])] * bool(quiet)]

    def who_acts(self, accounts: Accounts) -> Job[list[Because]]:
        present = [said for _, _, said in (yield from accounts.present(_OF_WHO_ACTS))]
        return present or accounts.told(accounts.past(_OF_WHO_ACTS)) or accounts.first_mention(())

    def _cost(self, claim: syntax.Claim, accounts: Accounts) -> Job[tuple[str, list[Because]]]:
        """What was last paid for an object or, if nothing was, what it would cost now."""
        cast, way = accounts.voice.cast, accounts.way
        things = set(self.topic(claim, way).subjects)
        paid = [each for each in accounts.history if each.kind == "costs" and terms.arguments(each.term)[0] in things]
        if paid:
            total, parts = accounts.cost([each for each in accounts.history if each.moment is paid[-1].moment])
            return f"At line {paid[-1].line}, {total}.", parts
        if isinstance(claim, Seen) and things:
            thing = min(things, key=terms.order)
            owner, name = way.position.objects[thing][1], cast.display(way.position, thing)
            claim = syntax.Can(Action(Player(owner, Span(0)), "play", Name(name, Span(0)), responding=True))
        if isinstance(claim, syntax.Can):
            action, said = yield from self.remarks_on(claim.action, accounts)
            if any(each.kind == "costs" for each in said):
                total, parts = accounts.cost(said)
                return f"For `{step_text(cast, way.position, action)}`, {total}.", parts
        return "It has no cost in Energy or Power that could be worked out here.", []
