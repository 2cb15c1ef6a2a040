"""Writing a line of play as a complete `.rift` file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from riftlogic.base.errors import Mistake
from riftlogic.explain.steps import step_text
from riftlogic.game.ways import Fork, Way
from riftlogic.language import lexer, lines, syntax
from riftlogic.language.lines import quoted
from riftlogic.language.syntax import Action, Expectation, Line
from riftlogic.rulebase.tables import Card
from riftlogic.scenario.vetting import Prepared


@dataclass(frozen=True)
class Script:
    """A scenario as far as it has been played: `done` are its lines after the set-up."""

    prepared: Prepared
    edition: str
    done: Sequence[Line]

    def text(self, title: str, way: Way | None, body: Iterable[str], pinned: bool = True) -> str:
        """The file that goes on from here with `body`. Choices that were left open are made as `way` made them."""
        scenario, setup = self.prepared.scenario, self.prepared.setup
        tables = setup.cast.tables
        headers = [f"{word} {name.text}" for word, name in (("game", scenario.game), ("mode", scenario.mode)) if name]
        if pinned and len(tables.editions) > 1:
            headers.append(f"rules {self.edition}")
        script = [*headers, *(line.code for line in scenario.setup), "", *self._so_far(way), *body]
        tokens = [tables.cards[token] for token in sorted(tables.tokens)]
        return file_text(tables.own_cards([*setup.cards, *tokens]), title, script)

    def _so_far(self, way: Way | None) -> list[str]:
        forks = way.forks.path() if way and way.forks else []
        written = []
        for line in self.done:
            own = [fork for fork in forks if fork.line == line.number]
            statement = line.statement
            if isinstance(statement, Expectation) and isinstance(statement.claim, syntax.Future):
                continue
            said = [text for fork in own if (text := self._said(fork))]
            restated = (
                said
                and isinstance(statement, Action)
                and (own[0].since is None or self._verb(said[0]) == statement.verb)
            )
            written += said if restated else [line.code, *said]
        return written

    def _said(self, fork: Fork) -> str:
        text = step_text(self.prepared.setup.cast, fork.position, fork.action, fork.since)
        return text if self._verb(text) else ""

    def _verb(self, text: str) -> str:
        """Empty for a choice that no script can make, such as which runes to pay with."""
        try:
            statement = lines.parse(lexer.split(text, 0), self.prepared.scenario.game_name)
        except Mistake:
            return ""
        return statement.verb if isinstance(statement, Action) else ""


def file_text(cards: Iterable[Card], title: str, script: Iterable[str]) -> str:
    blocks = dict.fromkeys("\n".join(card.block) + "\n\n" for card in cards)
    body = "\n".join(f"  {line}".rstrip() for line in script).strip("\n")
    return f"{''.join(blocks)}scenario {quoted(title)}\n{body}\n"
