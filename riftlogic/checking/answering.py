"""A test as a judge would answer it: the verdict, and only the events and rules that decide it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict
from riftlogic.base.terms import Term
from riftlogic.cardpool.report import reading
from riftlogic.checking.claims import Asked
from riftlogic.checking.explaining import reasoning, scripts
from riftlogic.checking.plans import Run
from riftlogic.checking.reasoning import Reasoner
from riftlogic.checking.runner import Results, Runner, State, stretches
from riftlogic.explain import stories
from riftlogic.explain.accounts import Accounts, Topic
from riftlogic.explain.happenings import Happening
from riftlogic.explain.results import Because, Course, Judgement, Reason, Stage, TestResult
from riftlogic.explain.verdicts import in_words
from riftlogic.game.ways import Way
from riftlogic.language import syntax
from riftlogic.language.syntax import Action, Expectation, Line, Seen, Shortcut
from riftlogic.rulebase.loading import Law
from riftlogic.solver.jobs import Job, together

_MOST_COURSES, _MOST_RULES, _FEWEST_RULES, _MOST_CARDS = 4, 4, 2, 3
_PLAYING_OUT = ("finish_showdown", "resolve_all")
_OF_THE_POSITION = ("might", "has", "triggered", "died", "priority", "controls")
_OF_TRIGGERS = ("triggers", "not_yet_there")
_UNOPPOSED = "If nobody responds"


@dataclass(frozen=True)
class Answered:
    run: Run
    quoting: bool = True

    @property
    def law(self) -> Law:
        return self.run.law

    def abandoned(self, why: str) -> Results:
        return self.run.abandoned(why)

    def job(self) -> Job[Results]:
        runner = reasoning(self.run)
        start = yield from runner.begin()
        if isinstance(start, Results):
            return replace(start, tests=[replace(test, judgement=self._of_no_game(test)) for test in start.tests])
        tests = zip(self.abandoned("").tests, scripts(self.run), strict=True)
        found = yield from together(runner.assuming(self._test(runner, start, *each)) for each in tests)
        return Results([replace(test, assumptions=assumed) for test, assumed in found])

    @property
    def _question(self) -> str:
        questions = self.run.scenario.questions
        return questions[0].text if len(questions) == 1 else ""

    def _of_no_game(self, test: TestResult) -> Judgement:
        return Judgement(self._question, test.message or "No game can be in this position.", (), test.reasons)

    def _test(self, runner: Runner, start: State, blank: TestResult, script: Sequence[Line]) -> Job[TestResult]:
        hearing = _Hearing(Reasoner(runner), script, start, bool(self.run.scenario.questions))
        try:
            verdict, courses = yield from hearing.heard()
        except NoVerdict as cause:
            hearing.failure = runner.undecided(cause, hearing.state.line or self.run.scenario.line)
            verdict, courses = hearing.failure["message"], ()
        cards = _cards(hearing.named, start.ways[0], runner) if self.quoting else ()
        judgement = Judgement(self._question, verdict, courses, _rules(courses, runner, hearing.incidental), cards)
        return replace(
            blank, **{"status": "passed", "line": None, "message": "", **hearing.failure}, judgement=judgement
        )


@dataclass(frozen=True)
class _Claim:
    line: Line
    holds: bool
    way: Way

    @property
    def expectation(self) -> Expectation:
        assert isinstance(self.line.statement, Expectation)
        return self.line.statement

    @property
    def words(self) -> str:
        return in_words(self.line.code)


@dataclass
class _Hearing:
    """One test, line by line. `failure` has the fields of its first failure, as `check` would give them."""

    reasoner: Reasoner
    script: Sequence[Line]
    state: State
    has_question: bool
    claims: list[_Claim] = field(default_factory=list)
    failure: dict[str, Any] = field(default_factory=dict)
    named: Counter[Term] = field(default_factory=Counter)
    incidental: set[str] = field(default_factory=set)  # the rules of events that decide nothing

    def heard(self) -> Job[tuple[str, tuple[Course, ...]]]:
        runner = self.reasoner.runner
        for lines in stretches(self.script):
            before, after = self.state, (yield from runner.script(self.state, lines))
            self.failure = self.failure or after.verdict or {}
            if not after.ways:
                return (yield from self._stopped(before, after))
            self.state = replace(after, verdict=None)
            if isinstance(lines[0].statement, Expectation):
                sides = yield from self.reasoner.sides(Asked("", lines[0]), after)
                if sides[1:]:
                    return (yield from self._forked(lines[0], sides))
                self.claims.append(_Claim(lines[0], not after.verdict, after.ways[0]))
        if not self.claims:
            return (yield from self._outcomes())
        if later := (yield from self._later()):
            return later
        return (yield from self._verdict()), (
            Course("", "", (yield from self._story(self.state.ways[0], self.claims))),
        )

    def _verdict(self) -> Job[str]:
        if wrong := [claim for claim in self.claims if not claim.holds]:
            facts = yield from together(map(self._actual, wrong))
            return " ".join(
                ["No.", *(f"Not so: {claim.words}. {fact}".strip() for claim, fact in zip(wrong, facts, strict=True))]
            )
        said, last = [], 0
        for claim in self.claims:
            later = last and any(last < line.number < claim.line.number for line in self._steps_and_shortcuts())
            said.append(f"{'then ' * bool(later)}{claim.words}")
            last = claim.line.number
        first = self.claims[0].expectation
        is_denial = first.negated != isinstance(first.claim, syntax.Cannot)
        word = "Ruling" if self.claims[1:] or self.has_question else "No" if is_denial else "Yes"
        return f"{word}: {'; '.join(said)}."

    def _actual(self, claim: _Claim) -> Job[str]:
        asked, judge = claim.expectation.claim, self.reasoner.runner.judge
        if isinstance(asked, Seen | syntax.Chain):
            return (yield from judge.state_of(asked, claim.way))
        return "" if isinstance(asked, syntax.Future) else (yield from judge.judge(asked, claim.way)).actual

    def _note(self, subject: syntax.Name, way: Way) -> None:
        self.named.update(dict.fromkeys(self.reasoner.runner.voice.cast.objects(way.position, subject), 5))

    def _steps_and_shortcuts(self) -> list[Line]:
        return [line for line in self.script if not isinstance(line.statement, Expectation)]

    # ---- The ways in which a test can end

    def _stopped(self, before: State, after: State) -> Job[tuple[str, tuple[Course, ...]]]:
        verdict = after.verdict or {}
        line = next((each for each in self.script if each.number == verdict.get("line")), None)
        if verdict.get("status") != "failed" or not line or not before.ways:
            return verdict.get("message", "No verdict: the rules leave this open."), ()
        stages = yield from self._story(before.ways[0], [])
        if isinstance(line.statement, Action) and isinstance(subject := line.statement.subject, syntax.Name):
            self._note(subject, before.ways[0])
        reasons = [
            Because(" ".join(each.facts).rstrip("."), each.name, each.rule, each.text)
            for each in verdict.get("reasons", ())
        ]
        if not isinstance(line.statement, Action):
            return f"Line {line.number} cannot be played: {verdict['message']}", (Course("", "", stages),)
        if any(each.name == "not-asked" for each in reasons):
            reasons += self.reasoner.unasked(line.statement, Accounts(self.reasoner.runner.voice, before.ways[0]))
        elif line.statement.is_answer:  # the way has run on past the decision, by a choice that the script did not make
            stages = tuple(each for each in stages if each.line < before.line or not each.events)
        reasons += _before(reasons, Accounts(self.reasoner.runner.voice, before.ways[0]))
        refusal = Stage(line.number, (line.code,), tuple(reasons), refused=True)
        return f"No: `{line.code}` is illegal.", (Course("", "", (*stages, refusal)),)

    def _forked(
        self, line: Line, sides: Sequence[tuple[bool | None, list[Way]]]
    ) -> Job[tuple[str, tuple[Course, ...]]]:
        claims = [_Claim(line, bool(true), ways[0]) for true, ways in sides]
        stages = yield from together(self._story(claim.way, [claim]) for claim in claims)
        choices = self.reasoner.choices([ways for _, ways in sides])
        courses = (
            Course(f"After {when}", "yes" if claim.holds else "no", told)
            for when, claim, told in zip(choices, claims, stages, strict=True)
        )
        return f"It depends on a choice that is left open: {in_words(line.code)}?", tuple(courses)

    def _later(self) -> Job[tuple[str, tuple[Course, ...]] | None]:
        """Claims at the end that are false only because the chain or the showdown has not been played out."""
        runner, last = self.reasoner.runner, max((line.number for line in self._steps_and_shortcuts()), default=0)

        def may_come(claim: _Claim) -> bool:
            asked = claim.expectation.claim
            is_lasting = isinstance(asked, Seen) and asked.kind not in runner.voice.cast.tables.relevance.latest
            return is_lasting and claim.line.number > last

        wrong = [claim for claim in self.claims if not claim.holds]
        if not wrong or not all(map(may_come, wrong)) or not (end := (yield from self._played_out())):
            return None
        claims = []
        for claim in wrong:
            after = yield from runner.script(end, [claim.line])
            if not after.ways:
                return None
            if (sides := (yield from self.reasoner.sides(Asked("", claim.line), after)))[1:]:
                verdict, courses = yield from self._forked(claim.line, sides)
                return f"Not yet. {_UNOPPOSED}: {verdict[0].lower()}{verdict[1:]}", courses
            claims.append(_Claim(claim.line, not after.verdict, after.ways[0]))
        stages = yield from self._story(claims[-1].way, claims, to_the_end=True)
        facts = yield from together(self._actual(claim) for claim in claims if not claim.holds)
        verdict = (
            f"No, not even if nobody responds. {' '.join(facts)}"
            if facts
            else f"Not yet. {_UNOPPOSED}, yes: {'; '.join(claim.words for claim in claims)}."
        )
        return verdict, (Course("", "", stages),)

    def _outcomes(self) -> Job[tuple[str, tuple[Course, ...]]]:
        """With no claim, the question is what happens."""
        runner, end = self.reasoner.runner, (yield from self._played_out())
        ways = yield from replace(runner.engine, line=self.state.line).settle((end or self.state).ways)
        first = yield from runner.begin()
        assert isinstance(first, State)
        changes = yield from together(runner.judge.changes(first.ways[0], way) for way in ways)
        groups: dict[str, list[Way]] = {}
        for way, changed in zip(ways, changes, strict=True):
            resolved = {
                thing for each in Accounts(runner.voice, way).history if each.kind == "resolves" for thing in each.about
            }
            spent = resolved & dict(first.ways[0].position.rows("in")).keys() & dict(way.position.rows("in")).keys()
            groups.setdefault(
                "; ".join(said for key, said in changed.items() if key not in spent) or "nothing changes on the table",
                [],
            ).append(way)
        shown = list(groups.items())[:_MOST_COURSES]
        stages = yield from together(self._story(alike[0], []) for _, alike in shown)
        opening = "Legal. " * bool(self.script) + (_UNOPPOSED if end else "In the end")
        if len(groups) == 1:
            return f"{opening}: {shown[0][0]}.", (Course("", "", stages[0]),)
        choices = self.reasoner.choices(list(groups.values()))
        courses = (
            Course(f"After {when}", outcome, told)
            for when, (outcome, _), told in zip(choices, shown, stages, strict=False)
        )
        more = f" (the first {len(shown)} are shown; `riftlogic explore` lists all)" * (len(groups) > len(shown))
        return f"{opening}, choices that are left open give {len(groups)} outcomes{more}.", tuple(courses)

    def _played_out(self) -> Job[State | None]:
        """The state after everybody passes, if there is anything to pass on."""
        runner, state = self.reasoner.runner, self.state
        ways = yield from replace(runner.engine, line=state.line).settle(state.ways)
        views = yield from together(runner.engine.look(way.position) for way in ways)
        for goal, kind in zip(_PLAYING_OUT, ("showdown", "chain"), strict=True):
            waiting = [any(fact[0] == kind for fact in view) for view in views]
            if all(waiting) or (any(waiting) and kind == "chain"):
                after = yield from runner.script(state, [Line(state.line, "", "", Shortcut(goal))])
                if not after.ways:
                    raise NoVerdict((after.verdict or {}).get("message", "").removeprefix("No verdict: ").rstrip("."))
                return after
        return None

    # ---- The story

    def _story(self, way: Way, claims: Sequence[_Claim], to_the_end: bool = False) -> Job[tuple[Stage, ...]]:
        accounts = Accounts(self.reasoner.runner.voice, way)
        relevance, history = accounts.voice.cast.tables.relevance, accounts.history
        deciding: set[Happening] = set()
        for claim in claims:
            if isinstance(claim.expectation.claim, Seen | syntax.Chain):
                so_far = [each for each in history if to_the_end or each.line < claim.line.number]
                deciding.update(accounts.past(self.reasoner.topic(claim.expectation.claim, claim.way), so_far))
        for kind in () if claims else relevance.outcome or [""]:
            deciding.update(each for each in accounts.past(Topic(kind)) if each.line)
        changed = {each.moment for each in history if each.changes_a_cost}
        deciding.update(
            each for each in history if each.kind == "costs" and (each.moment in changed or each.rule != "total_cost")
        )
        telling = relevance.notable | relevance.setbacks
        for each in history:
            self.named.update(dict.fromkeys(each.about, 3 if each in deciding or each.kind in telling else 1))
        weighty = {each.rule for each in history if each in deciding or each.kind not in relevance.results}
        self.incidental |= {each.rule for each in history} - weighty
        steps = {
            line.number: line.code
            for line in self.script
            if isinstance(line.statement, Action) and line.statement.verb != "pass"
        }
        remarks = yield from together(map(self._remark, claims))
        return stories.story(accounts, deciding, steps, list(dict.fromkeys(filter(None, remarks))))

    def _remark(self, claim: _Claim) -> Job[Stage | None]:
        """What the position itself has to say about a claim, where the events do not."""
        asked, accounts = claim.expectation.claim, Accounts(self.reasoner.runner.voice, claim.way)
        if isinstance(asked, syntax.Can | syntax.Cannot):
            headline, reasons = yield from self.reasoner.legality(asked.action, accounts)
            if isinstance(subject := asked.action.subject, syntax.Name):
                self._note(subject, claim.way)
            is_refused = headline.startswith("Illegal")
            step = claim.words.replace(" cannot ", " can ", 1).replace(
                " can ", " tries to " if is_refused else " may ", 1
            )
            if is_refused:
                reasons += _before(reasons, accounts)
            elif asked.action.is_answer:
                reasons = []
            else:
                reasons += _before(reasons, accounts)
                _, said = yield from self.reasoner.remarks_on(asked.action, accounts)
                reasons += stories.of_a_step(accounts, said)
            return Stage(claim.line.number, (step.removeprefix("not "),), tuple(reasons), is_refused)
        if asked == syntax.Chain(()) and not any(each.kind in _OF_TRIGGERS for each in accounts.history):
            return (yield from self._untriggered(claim, accounts))
        if not isinstance(asked, Seen) or asked.kind not in _OF_THE_POSITION:
            return None
        topic = self.reasoner.topic(asked, claim.way)
        reasons = yield from self.reasoner.standing(asked, topic, accounts)
        if asked.kind == "might" and reasons[1:]:
            name = accounts.voice.say(topic.subjects[0], claim.way.position)
            return Stage(claim.line.number, (f"{name} has Might {reasons[0].text}",), tuple(reasons[1:]))
        reasons = [each for each in reasons if each.name not in ("locations", "changing-zones", "might")]
        lead = (claim.words.partition(" has ")[0],) if asked.kind == "has" and claim.holds else ()
        return Stage(claim.line.number, lead, tuple(reasons)) if reasons else None

    def _untriggered(self, claim: _Claim, accounts: Accounts) -> Job[Stage | None]:
        """What the abilities on the board are still waiting for."""
        topics = (Topic("triggered", (thing,)) for thing, _ in claim.way.position.rows("at"))
        waiting = tuple(topic.subjects[0] for topic in topics if not accounts.has_met_its_event(topic))
        rows = yield from accounts.present(Topic("triggered", waiting))
        reasons = tuple(said for _, remark, said in rows if terms.functor(remark) == "waits_for")[:_FEWEST_RULES]
        return Stage(claim.line.number, (), reasons) if reasons else None


def _before(reasons: Sequence[Because], accounts: Accounts) -> list[Because]:
    """What the last step did that explains these refusals."""
    rules, last = {each.name.replace("-", "_") for each in reasons}, max((h.line for h in accounts.history), default=0)
    kinds = {kind for rule, kind in accounts.voice.cast.tables.relevance.refusals if rule in rules}
    return accounts.told([each for each in accounts.history if each.line == last and each.kind in kinds])


def _cards(named: Counter[Term], start: Way, runner: Runner) -> tuple[tuple[str, str], ...]:
    """The texts of the cards that the deciding events name most."""
    tables, counts = runner.voice.cast.tables, Counter[str]()
    on_board = dict(start.position.rows("at"))
    for thing, (card, _) in start.position.objects.items():
        if card in tables.cards and card not in tables.created:
            counts[card] += named[thing] + (thing in on_board)
    readings = (reading(tables.cards[card], tables) for card, _ in (+counts).most_common())
    return tuple(islice(((each.name, " ".join(each.as_printed)) for each in readings if each.as_printed), _MOST_CARDS))


def _rules(courses: Sequence[Course], runner: Runner, incidental: set[str]) -> tuple[Reason, ...]:
    """The rules that are worth spelling out: those of refusals, then the unusual ones, the latest first."""
    everyday = {rule.replace("_", "-") for rule in runner.voice.cast.tables.relevance.everyday | incidental}
    cited = [
        (stage.refused, each) for course in courses for stage in course.stages for each in stage.events if each.sentence
    ]
    ranked = sorted(cited, key=lambda row: (row[0], row[1].name not in everyday))[::-1]
    reasons = list(dict.fromkeys(Reason(each.name, each.rule, each.sentence) for _, each in ranked))
    refusing = {each.name for refused, each in cited if refused}
    telling = [each for each in reasons if each.name in refusing or each.name not in everyday]
    return tuple(
        telling[: max(_MOST_RULES, len(refusing))] if len(telling) >= _FEWEST_RULES else reasons[:_FEWEST_RULES]
    )
