"""The most favourable attempt at an ability, as clingo plans it (rules/riftbound/design/attempt/)."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

import clingo

from riftlogic.base import terms
from riftlogic.base.terms import Term
from riftlogic.cardpool import english, own
from riftlogic.design.atoms import Atoms
from riftlogic.design.survey import FOLDER
from riftlogic.language.lines import quoted, written
from riftlogic.language.source import Source
from riftlogic.rulebase.tables import Card, Tables

_AFTER_THINGS = 5  # the set-up lines from this number on may speak of the things
_props: dict[str, list[Card]] = {}


def abilities(card: Card, tables: Tables) -> dict[Term, list[int]]:
    """Every ability of a card that could do something, with those that it makes or gives.

    With each are the numbers of its instructions, if it has several.
    """
    parts = Atoms(_solved("parts", card, tables))
    return {ability: parts.values("instruction", ability) for ability in parts.values("to_try")}


class Plan(Atoms):
    """A table and a script, in the words of a scenario, and what the ability lacks even there.

    It may be for `only` one instruction, or held to a `duel`.
    """

    def __init__(self, card: Card, ability: Term, tables: Tables, only: int | None = None, duel: bool = False) -> None:
        self.ability, self.tables, self.only, self.duel = ability, tables, only, duel
        narrowed: list[Term] = [*([("only", only)] if only else ()), *(["duel"] if duel else ())]
        super().__init__(_solved("attempt", card, tables, ("tried", ability), *narrowed))
        self._ways = dict(self._rows["named"])
        self._names = dict(self._named(card))

    @property
    def heading(self) -> str:
        """What a report calls the ability."""
        return next(iter(self.sentences("heading")), "One of its abilities")

    def sentences(self, name: str) -> list[str]:
        """The words that end each atom of one kind, in the order of the atoms."""
        return [self._words(row[-1]) for row in self._rows[name]]

    def names(self, name: str) -> set[str]:
        return set(map(self._words, self.values(name)))

    def blocks(self) -> list[str]:
        """The definitions of the cards that are made for this table."""
        lines: dict[Term, list[str]] = defaultdict(list)
        for thing, _, words in self._rows["block_line"]:
            lines[thing].append(self._words(words))
        return ["\n  ".join([f"card {self._names[thing]}", *each]) for thing, each in lines.items()]

    def props(self) -> list[Card]:
        """Those cards. The same few serve for most plans, and each is read once."""
        for block in (blocks := self.blocks()):
            if block not in _props:
                _props[block] = own.from_source(Source("prop.rift", block), self.tables).cards
        return [card for block in blocks for card in _props[block]]

    def setup(self) -> list[str]:
        """What is attached comes after what it is attached to."""
        entries = sorted(self._rows["entry"], key=lambda row: len(self._remarks(row[0])))
        placed = [f"{self._words(where)} {self._entry(thing)}" for thing, where, many in entries for _ in range(many)]
        early = [self._words(words) for order, words in self._rows["setup_line"] if order < _AFTER_THINGS]
        late = [self._words(words) for order, words in self._rows["setup_line"] if order >= _AFTER_THINGS]
        return [*early, *placed, *late]

    def script(self) -> list[str]:
        def order(row: Any) -> Any:
            return [terms.order(part) for part in terms.arguments(row[0]) or [row[0]]]

        return [self._words(words) for _, words in sorted(self._rows["step"], key=order)]

    def _named(self, card: Card) -> Iterator[tuple[Term, str]]:
        used: Counter[str] = Counter()
        for thing, (how, stem, *_) in self._ways.items():
            if how == "card":
                yield thing, written(self.tables.cards[stem].name)
            else:
                name = terms.unquote(stem) if isinstance(stem, str) else _titled(stem[1])
                used[name] += 1
                yield thing, written(f"{name}{used[name]}{'x' * (card.name.title() == f'{name}{used[name]}')}")

    def _entry(self, thing: Term) -> str:
        how, _, *might = self._ways[thing]
        start = f"unit {self._names[thing]} {might[0]}" if how == "stand_in" else self._names[thing]
        return " ".join([start, *self._remarks(thing)])

    def _remarks(self, thing: Term) -> list[str]:
        return [self._words(words) for each, words in self._rows["remark"] if each == thing]

    def _words(self, term: Term) -> str:
        if term in self._names:
            return self._names[term]
        if not isinstance(term, tuple):
            return terms.unquote(str(term)) if str(term).startswith('"') else _titled(term)
        match term:
            case ("", *parts):
                return " ".join(filter(None, (self._words(part) for part in parts if part != ""))).replace(" .", ".")
            case ("all", key):
                listed = [(each, many) for name, each, many in self._rows["listed"] if name == key]
                return ", ".join(self._words(each) for each, many in listed for _ in range(many))
            case ("card", card):
                return written(self.tables.cards[card].name)
            case ("quoted", words):
                return quoted(self._words(words))
            case ("said", kind, word):
                return english.phrase(word, kind, self.tables)
            case ("label", words):
                return f"{self._words(words)}:"
            case ("plus", number):
                return f"+{number}"
            case ("word", word):
                return str(word).replace("_", " ")
            case ("base", _):
                return "base"
        return _titled(term[1])


def _titled(name: Term) -> str:
    return str(name).replace("_", "-").title()


def _solved(program: str, card: Card, tables: Tables, *more: Term) -> list[Term]:
    """The shown atoms of the best answer."""
    facts: Iterable[Term] = [*tables.facts(card.id), ("under_review", card.id), *more]
    control = clingo.Control(["--warn=none", "--opt-strategy=usc"])
    control.load(str(FOLDER / "attempt" / f"{program}.lp"))
    control.add("".join(f"{terms.show(fact)}." for fact in facts))
    control.ground([("base", [])])
    best: list[clingo.Symbol] = []
    with control.solve(yield_=True) as handle:
        for model in handle:
            best = list(model.symbols(shown=True))
    return [terms.parse(str(each)) for each in best]
