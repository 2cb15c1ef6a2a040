"""Following only a few of the ways that a script leaves open, as unlike one another as can be found.

Each is a real line of play. So what is legal in one is legal, but nothing follows about the ways that were dropped.
"""

import math
import zlib
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from riftlogic.base import limits
from riftlogic.base.terms import Term
from riftlogic.game.drafts import Tree, picks_of, root_of
from riftlogic.game.engine import Engine
from riftlogic.game.position import Position
from riftlogic.game.stated import StatedChoices
from riftlogic.game.walking import following, walk
from riftlogic.game.ways import Way
from riftlogic.solver.jobs import Job, together

T = TypeVar("T")

# The cost of listing a way grows about as the square of its facts. A sample may have so many of those.
_SQUARED_FACTS = 600_000


def sample_size(ways: Sequence[Way]) -> int:
    return min(limits.SAMPLED_WAYS, max(2, _SQUARED_FACTS // len(ways[0].position.facts) ** 2))


@dataclass(frozen=True)
class SamplingEngine(Engine):
    """It keeps at most `most` ways, and of the choices in one way as many."""

    most: int = limits.SAMPLED_WAYS

    @staticmethod
    def like(engine: Engine, ways: Sequence[Way]) -> "SamplingEngine":
        return SamplingEngine(**{**vars(engine), "most": sample_size(ways)})

    def for_one_of(self, ways: Sequence[Way]) -> Engine:
        return replace(self, most=math.ceil(self.most / max(1, len(ways))))

    def kept_ways(self, ways: Iterable[Way]) -> list[Way]:
        return some_ways(super().kept_ways(ways), self.most)

    def kept_choices(self, position: Position, actions: Sequence[Term]) -> Sequence[Term]:
        return spread(actions, self.most, _picks, _seed(position))

    def completions(self, tree: Tree, starts: Sequence[Term], stated: StatedChoices) -> Job[list[Term]]:
        """The drafts are thinned at each pick, so a wide choice is never gone through."""
        level = [(start, stated) for start in starts]
        ends: list[tuple[Term, StatedChoices]] = []
        while level:
            level = spread(level, 2 * self.most, lambda entry: _picks(entry[0]), _seed(tree.position))
            if unknown := [draft for draft, _ in level if not _is_explored(tree, draft)]:
                yield from tree.judge(unknown)
            ends += [entry for entry in level if tree.nodes[entry[0]].slot is None]
            growing = [entry for entry in level if tree.nodes[entry[0]].slot is not None and not tree.refuses(entry[0])]
            level = [
                each for entry in growing for each in following(tree, *entry, self.labels) if not tree.refuses(each[0])
            ]
        found = yield from together(walk(tree, [draft], unused, self.labels) for draft, unused in ends)
        legal = [action for each in found for action in each.legal]
        return legal or (yield from walk(tree, starts, stated, self.labels, enough=self.most)).legal


def some_ways(ways: Sequence[Way], most: int) -> list[Way]:
    return spread(ways, most, lambda way: [*(way.position.facts ^ ways[0].position.facts), (way.draft,)])


def spread(items: Sequence[T], most: int, traits_of: Callable[[T], Iterable[Hashable]], seed: int = 0) -> list[T]:
    """At most so many of the items, in their order.

    The `seed` chooses one. Each next has the most traits that none before it has, and then is least like any of them.
    """
    if len(items) <= most:
        return list(items)
    traits = [frozenset(traits_of(item)) for item in items]
    chosen = [seed % len(items)]
    seen: set[Hashable] = set()
    distances = dict.fromkeys(range(len(items)), float("inf"))
    while len(chosen) < most:
        last = traits[chosen[-1]]
        seen |= last
        distances = {at: min(far, len(traits[at] ^ last)) for at, far in distances.items() if at != chosen[-1]}
        chosen.append(-max((len(traits[at] - seen), far, -at) for at, far in distances.items())[2])
    return [items[at] for at in sorted(chosen)]


def _picks(action: Term) -> list[Hashable]:
    return [root_of(action), *picks_of(action)]


def _seed(position: Position) -> int:
    """Ways that face the same choice should not all make it alike."""
    return zlib.crc32("".join(sorted(position.facts)).encode())


def _is_explored(tree: Tree, draft: Term) -> bool:
    node = tree.nodes.get(draft)
    return node is not None and (node.slot is None or node.options is not None or bool(node.refusals))
