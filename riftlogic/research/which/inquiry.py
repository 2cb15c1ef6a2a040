"""From a file and a question to a shortlist for each of its tests."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from riftlogic.base import terms
from riftlogic.base.errors import InputError, Problem
from riftlogic.base.spelling import fold
from riftlogic.checking import plans, suite
from riftlogic.checking.plans import Choice, Run
from riftlogic.checking.runner import Purpose, Results
from riftlogic.checking.suite import Input, Options
from riftlogic.language import parser
from riftlogic.language.source import Source
from riftlogic.research.which import asking, summary, trials
from riftlogic.research.which.asking import Asked, Question
from riftlogic.research.which.filters import Filters
from riftlogic.research.which.results import Shortlist, Shortlists
from riftlogic.research.which.trials import Baseline, Fate, Groundwork, Trial
from riftlogic.rulebase import loading
from riftlogic.rulebase.tables import Card, Tables
from riftlogic.solver.jobs import Deadline
from riftlogic.solver.workers import WorkerPool

# Effort is counted in queries. Each round gives the cards that are left more of it, and takes fewer of them at once.
_FIRST_EFFORT, _PER_BASELINE_QUERY, _EFFORT_GROWS = 1_500, 5, 10
_EFFORT_AT_ONCE, _MOST_AT_ONCE = 300_000, 150


def which(given: Input, question: Question, filters: Filters, options: Options, sifting: bool = True) -> Shortlists:
    """Without `sifting`, every card is searched."""
    workers = options.pool()
    try:
        choice = suite.chosen(options)
    except InputError as error:
        return Shortlists((), error.problems)
    parts, problems = _parts(given, choice)
    planned: list[_Inquiry | Shortlist] = []
    for part, blocks in parts:
        if isinstance(part, Results):
            planned += map(Shortlist, part.tests)
            continue
        tables = loading.load(part.law).tables
        tables = tables.with_cards(choice.cards_in(part.edition)).with_cards(blocks) if tables.words else tables
        try:
            pool = filters.pool(tables)
            planned += [_Inquiry(each, tables, pool, workers, sifting) for each in asking.asked(question, part)]
        except InputError as error:
            where = f' (In "{part.scenario.title}"; -k picks a test.)' if parts[1:] else ""
            problems += [replace(each, message=each.message + where * bool(each.line)) for each in error.problems]
    tests = []
    for each in planned:
        if isinstance(each, Shortlist):
            tests.append(each)
        elif (groundwork := each.groundwork()).problems:
            problems += groundwork.problems
        else:
            tests.append(each.shortlist(groundwork))
    return Shortlists(tuple(tests), tuple(dict.fromkeys(problems)))


def _parts(given: Input, choice: Choice) -> tuple[list[tuple[Run | Results, list[Card]]], list[Problem]]:
    """The runs that the files call for, each with all the cards of its file's own blocks."""
    parts: list[tuple[Run | Results, list[Card]]] = []
    problems: list[Problem] = []
    found = False
    for text in suite.sources(given):
        if isinstance(text, InputError):
            problems += text.problems
            continue
        plan = plans.plan(text, Purpose.CHECK, choice)
        blocks = _blocks(text, choice)
        parts += [(part, blocks) for part in plan.parts]
        problems += plan.problems
        found |= plan.found
    if not (parts or problems):
        problems.append(suite.no_match(choice.match) if found else suite.no_scenario(given))
    return parts, problems


def _blocks(text: Source, choice: Choice) -> list[Card]:
    if not (blocks := parser.parse(text).cards):
        return []
    from riftlogic.cardpool import own  # only a file with cards pays for loading the reader

    return own.from_blocks(text.name, blocks, loading.load().tables.with_cards(choice.cards_in(None))).cards


class _Inquiry:
    """One test, and the cards to try in it."""

    def __init__(self, asked: Asked, tables: Tables, pool: Sequence[Card], workers: WorkerPool, sifting: bool) -> None:
        self._asked, self._tables, self._pool, self._workers, self._sifting = asked, tables, pool, workers, sifting
        prepared = asked.run.prepared()
        self._voice, cast = asked.run.runner().voice, prepared.setup.cast
        self._too_new = {
            *plans.too_new(replace(prepared, setup=replace(prepared.setup, cards=[*pool])), asked.run.edition)
        }
        self._cards = [card for card in pool if card.modelled and card.name not in self._too_new]
        self._taken = {name for thing in cast.start.objects for name in cast.names(cast.start, thing)}

    def groundwork(self) -> Groundwork:
        """It gets half of the time, since a card's line may be easy to find where "never" is hard to show."""
        cards = [card for card in self._cards if self._sifting and not self._is_namesake(card)]
        whole = self._workers.deadline
        deadline = Deadline(whole.left() / 2)
        deadline.message = whole.message if whole.left() <= 0 else "it took half of the time allowed (--timeout)"
        workers = replace(self._saying("With no card"), deadline=deadline, progress=None)
        return workers.results([Baseline(self._asked, cards, self._tables.own_cards(cards))])[0]

    def shortlist(self, groundwork: Groundwork) -> Shortlist:
        test = replace(groundwork.test, scenario=self._asked.scenario, case=self._asked.case, searches=())
        if not groundwork.reached:
            return Shortlist(test)
        if groundwork.answer:
            return summary.needless(self._asked, test, groundwork.answer)
        edition = self._asked.run.edition
        late = Fate("ruled_out", f"It is newer than edition {edition}.")
        fates = {card.name: late for card in self._pool if card.name in self._too_new}
        fates |= dict(self._sorted_out(groundwork))
        fates |= dict(self._tried([card for card in self._cards if card.name not in fates], groundwork))
        ordered = {card.name: fates.get(card.name) for card in self._pool}
        return summary.shortlist(self._asked, test, groundwork, ordered)

    def _sorted_out(self, groundwork: Groundwork) -> Iterator[tuple[str, Fate]]:
        for card in self._cards:
            if not (groundwork.sieve and (standing := groundwork.standings.get(card.id))):
                continue
            if standing.out_of_place:
                yield card.name, trials.misplaced(tuple(map(self._voice.reason, sorted(standing.out_of_place))))
            elif groundwork.sieve.is_enough(standing):
                reasons = tuple(map(self._voice.reason, sorted(standing.kept_out)))
                yield card.name, trials.unusable(self._asked, groundwork.sieve, reasons)

    def _tried(self, cards: Sequence[Card], groundwork: Groundwork) -> Iterator[tuple[str, Fate]]:
        """In rounds, so that a few long searches cannot use up the time of the short ones."""
        known = groundwork.effort if groundwork.test.status == "failed" else 0
        effort = _FIRST_EFFORT + _PER_BASELINE_QUERY * known
        tasks = [Trial(self._asked, card, self._tables.own_cards([card]), self._alias(card), effort) for card in cards]
        tasks = [
            replace(each, sieve=groundwork.sieve, standing=groundwork.standings.get(each.card.id)) for each in tasks
        ]
        while tasks:
            workers = self._saying(f"Trying {summary.count(len(tasks), 'card')}")
            fates = workers.results(tasks, max(1, min(_MOST_AT_ONCE, _EFFORT_AT_ONCE // effort)))
            effort *= _EFFORT_GROWS
            tried, tasks = zip(tasks, fates, strict=True), []
            for task, fate in tried:
                if fate.kind == "put_off":
                    tasks.append(replace(task, effort=effort, sieve=None, standing=None))
                else:
                    yield task.card.name, self._noted(task.card, fate)

    def _saying(self, what: str) -> WorkerPool:
        tell = self._workers.activity
        return replace(self._workers, activity=(lambda text: tell(f"{what}. {text}")) if tell else None)

    def _is_namesake(self, card: Card) -> bool:
        """Whether a name in the file could mean this card too."""
        names = card.name, *card.other_names
        return any(fold(name) in self._taken or fold(name.partition(",")[0]) in self._taken for name in names)

    def _alias(self, card: Card) -> str:
        """A name by which a line can tell the card from its namesake."""
        form = terms.functor(self._tables.layout.forms.get(self._asked.place.zone, ""))
        if form in ("names", "field") or not self._is_namesake(card):
            return ""
        alias = f"added {card.name}"
        while fold(alias) in self._taken:
            alias += " again"
        return alias

    def _noted(self, card: Card, fate: Fate) -> Fate:
        if not (fate.answer and self._is_namesake(card)):
            return fate
        note = "It shares a name with something in the file, and that name now means either. Tell them apart with `as`."
        return replace(fate, answer=replace(fate.answer, note=note))
