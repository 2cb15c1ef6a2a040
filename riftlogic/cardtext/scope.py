"""The ability being written: its facts so far, and what its pronouns can mean."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeVar

from riftlogic.base.terms import Term, functor
from riftlogic.cardtext.parsing import Node
from riftlogic.cardtext.words import Lexicon

ANY_NUMBER = 1000
_SETTLED = {"did", "was", "mode", "paid", "played_from", "showed_off", "your_turn", "in_phase"}
_DECISIONS = {"may", "offer", "pick", "choose"}

_MEANINGS: dict[str, Callable[["Scope", Node], Any]] = {}
_Meaning = TypeVar("_Meaning", bound=Callable[["Scope", Node], Any])


def meaning(*rules: str) -> Callable[[_Meaning], _Meaning]:
    """Make a function the meaning of some rules of the grammar."""

    def register(function: _Meaning) -> _Meaning:
        _MEANINGS.update(dict.fromkeys(rules, function))
        return function

    return register


class Misfit(Exception):
    """A parse that makes no sense, such as a player with Might. Unlike `Unread`, it lets another parse stand."""

    def __init__(self, node: Node, why: str) -> None:
        super().__init__(why)
        self.unread = node.unread(why)


@dataclass
class Card:
    id: str
    types: Sequence[str]
    lexicon: Lexicon
    read_text: "Callable[[str, str, Sequence[str], str, str, Lexicon], list[Term]]"  # for what a keyword means
    text: str = ""  # all its words, in the grammar's form
    facts: list[Term] = field(default_factory=list)
    abilities: int = 0
    extra_cost: "Scope | None" = None
    payments: "list[Mention]" = field(default_factory=list)  # what its additional costs use
    extra_costs: "list[Scope]" = field(default_factory=list)  # those that must be paid
    tags: list[Term] = field(default_factory=list)  # those of its latest "the following tags"
    banishes: "list[Mention]" = field(default_factory=list)  # what any of its abilities has banished


@dataclass
class Mention:
    """Something that later words may refer to. `former` is how to look back at it once it has changed zones."""

    term: Term
    types: frozenset[str] = frozenset()
    sort: Literal["object", "place", "player", "payment"] = "object"
    plural: bool = False
    zone: str = "board"
    filters: tuple[Term, ...] = ()
    former: Term | None = None
    fate: str = ""
    clause: int = 0
    origin: Term = ""  # what it was called when first mentioned
    step: int = 0  # the latest instruction that acted on it

    def __post_init__(self) -> None:
        self.origin = self.origin or self.term

    @property
    def past(self) -> Term:
        return self.former or self.term


def negate(tests: Sequence[Term]) -> Term:
    return any_of([test[1] if isinstance(test, tuple) and test[0] == "non" else ("non", test) for test in tests])


def _nest(name: str, terms: Sequence[Term]) -> Term:
    return terms[0] if len(terms) == 1 else (name, terms[0], _nest(name, terms[1:]))


def any_of(terms: Sequence[Term]) -> Term:
    return _nest("either", terms)


def all_of(filters: Sequence[Term]) -> Term:
    return _nest("both", filters)


def settled(test: Term) -> bool:
    if isinstance(test, tuple) and test[0] in ("non", "either"):
        return all(map(settled, test[1:]))
    return functor(test) in _SETTLED


def only(node: Node, found: Sequence[Mention]) -> Mention:
    if not found:
        raise Misfit(node, "nothing before it says what it means.")
    if len(found) > 1:
        raise node.unread("it could mean more than one thing.")
    return found[0]


class Scope:
    def __init__(self, card: Card, own_types: Sequence[str], *, worn: bool = False) -> None:
        card.abilities += 1
        self.card, self.id = card, (card.id, card.abilities)
        self.own_types, self.worn = frozenset(own_types), worn
        self.verbs: list[Term] = []
        self.mentions: list[Mention] = []
        self.selectors: Counter[str] = Counter()
        self.guards: list[tuple[Sequence[Term], int]] = []
        self.origins: dict[Term, Term] = {}  # the target that each subject(N) is
        self.first_acts: dict[
            Term, tuple[int, Term]
        ] = {}  # by a thing's origin: the step, and what it was called there
        self.clause = 0
        self.mode = 0
        self.duration: Term = "for_good"  # of a change that doesn't say
        self.actor: Term = "you"
        self.for_another = False  # "you" in the facts stands for whichever player carries this out
        self.picking = False  # choices are made on resolution, so they are not targets (355.10)
        self.opening = False  # nothing has been said yet after a trigger's condition
        self.replacing = False
        self.declinable = False  # the next pick stands for a "you may"
        self.instructs = False  # later sentences of its line are further instructions
        self.next_only = False  # the passive is about "the next" card played
        self.seen: Mention | None = None  # the cards looked at or revealed
        self.that_much: Term | None = None
        self.times: Term | None = None  # the count of a leading "for each", until an instruction takes it up
        self.pending: Callable[[], Sequence[Term]] | None = (
            None  # a trailing "if" that speaks of the next step's targets
        )
        self.choosing_between = False  # this is the condition of an "instead"
        self.any_player = False  # after "for each player", "they" is whoever the event is about
        self.rest: tuple[list[Term], Term] | None = None  # the kinds that the players chose among, and what they chose
        self.mode_step = 0  # where one of the list to come is picked on resolution
        self.is_by_case = False  # the list to come is not of modes
        self.listed: Callable[[Node], None] | None = None  # how to read a line of the list to come, if not as a mode
        self.sentence = range(0)  # the steps of the previous sentence
        self.condition: tuple[list[Term], range] | None = None  # its "if", with the steps that it governs
        self.attempt: int | None = None  # the step that "if you do" asks about
        self.before: list[tuple[Mention, Mention]] = []  # mentions, and what they were before this sentence used them
        self.earlier: list[tuple[Mention, Mention]] = []  # the same for the previous sentence
        self.modes: int | None = None  # how many have been listed, after "choose one"
        self.reflex: Scope | None = None  # the "do this" that the rest of the line belongs to

    def read(self, node: Node) -> Any:
        if node.rule not in _MEANINGS:
            raise node.unread("these words can't be used here.")
        return _MEANINGS[node.rule](self, node)

    def fact(self, name: str, *arguments: Term) -> None:
        self.card.facts.append((name, self.id, *arguments))

    def require(self, tests: Sequence[Term]) -> None:
        for test in tests:
            self.fact("requires", test)

    def facts(self, *names: str) -> list[tuple[Any, ...]]:
        """What has been said of this ability so far, without its id."""
        own = (fact for fact in self.card.facts if isinstance(fact, tuple) and fact[1] == self.id)
        return [(fact[0], *fact[2:]) for fact in own if fact[0] in names or not names]

    def retract(self, name: str, *start: Term) -> None:
        whole = (name, self.id, *start)
        self.card.facts[:] = [
            each for each in self.card.facts if not (isinstance(each, tuple) and each[: len(whole)] == whole)
        ]

    def waits_for(self, *events: str) -> bool:
        """Whether this ability is triggered by one of these events."""
        return any(fact[1] in events for fact in self.facts("trigger")) or (
            "die" in events and bool(self.facts("deathknell"))
        )

    def child(self) -> "Scope":
        inner = Scope(self.card, sorted(self.own_types), worn=self.worn)
        inner.for_another = self.for_another
        return inner

    def selector(self, role: str, kinds: Sequence[Term], filters: Sequence[Term], low: int = 1, high: int = 1) -> Term:
        self.selectors[role] += 1
        selector = ("paid" if role == "payment" else role, self.selectors[role])
        for kind in kinds:
            self.fact(role, self.selectors[role], kind)
        if (low, high) != (1, 1):
            self.fact("quantity", selector, low, high)
        for filter_ in filters:
            self.fact("such_that", selector, filter_)
        if self.mode and role == "target":
            self.fact("in_mode", selector, self.mode)
        return selector

    @property
    def next_step(self) -> int:
        return len(self.verbs) + 1

    def deeds(self, steps: range) -> list[int]:
        """Those of the steps that can change the game."""
        return [step for step in steps if functor(self.verbs[step - 1]) not in _DECISIONS]

    def step(self, verb: Term, whom: Term) -> int:
        if self.pending:
            condition, self.pending = self.pending, None
            self.guards[-1] = (condition(), self.next_step)
        number = self.next_step
        self.fact("effect", number, verb, whom)
        for tests, first in self.guards:
            # A condition is judged once: it still counts if the steps that it governs have since made it false.
            done = [("did", step) for step in self.deeds(range(first, number))]
            for test in tests:
                self.fact("only_if", number, test if settled(test) else any_of([test, *done]))
        self.verbs.append(verb)
        self.opening = False
        return number

    @contextmanager
    def only_if(self, tests: Sequence[Term]) -> Iterator[None]:
        self.guards.append((tests, self.next_step))
        self.opening = False
        first = self.next_step
        yield
        if not all(functor(test) == "mode" for test in self.guards.pop()[0]):
            # What was done under the condition may not have been, so later words mean the target itself again.
            for mention in self.mentions:
                if functor(mention.origin) == "target" and mention.term in {
                    ("subject", step) for step in range(first, self.next_step)
                }:
                    mention.term = mention.origin

    def pick(self, selector: Term) -> Term:
        """Have the actor pick from a group. After "you may", picking nothing is the way to decline."""
        step = self.step(("pick", selector), self.actor)
        if self.declinable:
            self.declinable = False
            most = next((fact[3] for fact in self.facts("quantity") if fact[1] == selector), 1)
            self.retract("quantity", selector)
            self.fact("quantity", selector, 0, most)
            self.guards[-1] = ([("did", step)], self.next_step)
        return ("affected", step)

    def mention(self, mention: Mention) -> Mention:
        mention.clause = self.clause
        if not any(known is mention for known in self.mentions):
            self.mentions.append(mention)
        return mention

    def act(self, verb: Term, whom: Mention, *, to: str = "", fate: str = "") -> int:
        """One instruction about something mentioned. Later words then mean what this instruction was about."""
        number = self.step(verb, whom.term)
        self.before.append((whom, replace(whom)))
        whom.step = number
        self.first_acts.setdefault(whom.origin, (number, whom.term))
        chosen = functor(whom.term) in ("target", "subject")
        if functor(whom.origin) == "target":
            self.origins["subject", number] = whom.origin
        if to:
            whom.former = ("subject", number) if chosen else whom.term
            whom.term, whom.zone, whom.fate = ("affected", number), to, fate
            if fate == "discarded":
                whom.former = None
            if to == "banishment" and whom.former != "me":
                self.card.banishes.append(replace(whom))
        elif functor(whom.term) in ("target", "all"):
            whom.term = ("subject", number)
        if whom.former != "me" and whom.term not in ("me", "this_gear") or whom.zone == "banishment":
            self.mention(whom)
        return number

    def latest(self, node: Node, fits: Callable[[Mention], bool]) -> Mention:
        """What a pronoun means: the one thing that fits it in the latest clause that has any."""
        paid = [replace(each, sort="object") for each in self.mentions + self.card.payments if each.sort == "payment"]
        found = [mention for mention in self.mentions if fits(mention)] or list(
            {each.term: each for each in paid if fits(each)}.values()
        )
        found = [mention for mention in found if mention.clause == max(other.clause for other in found)]
        return only(node, found)
