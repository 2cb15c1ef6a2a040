"""Legal random decks, and whole games of random play from them."""

import random
import sys
import traceback
from functools import cache

import random_games

import riftlogic
from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict
from riftlogic.checking.verdicts import undecided
from riftlogic.game.drafts import Tree
from riftlogic.game.stated import StatedChoices
from riftlogic.game.walking import walk
from riftlogic.rulebase import loading

MOST_DECISIONS = 1500
BROKEN = "broke an invariant, or riftlogic itself failed"


@cache
def cards():
    """Each modelled card that a deck can have, with its facts by kind."""
    tables, found = loading.load().tables, {}
    for card in tables.cards.values():
        if card.modelled and card.id not in tables.created:
            facts = [(terms.functor(fact), terms.arguments(fact)[1:2]) for fact in tables.facts(card.id)]
            kinds = ("type", "supertype", "domain", "tag", "keyword")
            found[card.name] = {
                kind: {value for name, each in facts if name == kind for value in each} for kind in kinds
            }
    return found


def decklist(rng, legends=(), battlefields=()):
    """A legal deck that has none of these legends and battlefields. Gives its text, and adds to both lists."""
    pool = cards()

    def champions(legend):
        mine = pool[legend]
        tagged = (name for name, card in pool.items() if card["tag"] & mine["tag"] - {"yordle"})
        return [
            name for name in tagged if "champion" in pool[name]["supertype"] and pool[name]["domain"] <= mine["domain"]
        ]

    legend = rng.choice(
        [name for name in pool if "legend" in pool[name]["type"] and name not in legends and champions(name)]
    )
    domains, champion = pool[legend]["domain"], rng.choice(champions(legend))
    fields = rng.sample([name for name in pool if "battlefield" in pool[name]["type"] and name not in battlefields], 3)
    fitting = [
        name
        for name, card in pool.items()
        if card["type"] & {"unit", "gear", "spell"} and card["domain"] <= domains and name != champion
    ]
    signatures = [name for name in fitting if "signature" in pool[name]["supertype"]]
    main = [name for name in signatures if pool[name]["tag"] & pool[legend]["tag"]][:3]
    for name in rng.sample([name for name in fitting if name not in signatures], 13):
        main += [name] * 3
    runes = [f"6 {domain.title()} Rune" for domain in sorted(domains)]
    legends += [legend]
    battlefields += fields
    return "\n".join([legend, "Champion:", champion, "Main deck:", *main[:39], *fields, *runes]) + "\n"


def decklists(seed, players=2):
    rng, legends, battlefields = random.Random(seed), [], []
    return [decklist(rng, legends, battlefields) for _ in range(players)]


class Game:
    """`end` is how it ended: with a winner, at the limit of decisions, or with no verdict and why."""

    def __init__(self, lists, seed, mode=None):
        position = riftlogic.new(*lists, seed=seed, mode=mode)
        self.text, self._runner, (self._way,) = position.text(), position._runner, position._state.ways
        self._rng, self.decisions, self.end = random.Random(seed), 0, "going on"

    def play(self, most=MOST_DECISIONS):
        """A job: random play until somebody wins, holding the invariants at every pause."""
        engine, way = self._runner.engine, self._way
        try:
            while self.decisions < most:
                choices = yield from self._choices(way)
                yield from random_games.invariants(engine, way, choices)
                check_cards(way.position, self._way.position)
                if not choices:
                    self.end = "won"
                    return self
                choice = self._rng.choice(choices)
                way = self._rng.choice((yield from engine.play(way, choice)))
                way = type(way)(way.position, way.draft)
                self.decisions += 1
            self.end = "cut off"
        except NoVerdict as cause:
            self.end = undecided(cause, 0, self._runner.voice)["message"]
        except Exception as error:
            self.end = BROKEN
            print(
                f"After {self.decisions} decisions of:\n{self.text}",
                *traceback.format_exception(error),
                file=sys.stderr,
            )
        return self

    def _choices(self, way):
        """The answers to a decision, or the legal ways of one action, drawn from all that have any."""
        engine, tree = self._runner.engine, Tree(way.position)
        if way.draft is not None:
            return (yield from engine.choices(way))
        roots = [root for root in (yield from tree.list_roots()) if not tree.refuses(root)]
        for root in self._rng.sample(roots, len(roots)):
            if legal := (yield from walk(tree, [root], StatedChoices(), engine.labels, enough=12)).legal:
                return legal
        return []


def check_cards(position, first):
    """No card is lost or gained, and each player has twelve runes."""
    assert first.objects.keys() <= position.objects.keys(), "no card leaves the game"
    gone = {thing for thing, zone in position.rows("in") if zone == "rune_deck"}
    for player, top, end in position.rows("rune_deck"):
        runes = [thing for thing in position.objects if terms.functor(thing) == "rune" and thing[1] == player]
        assert len(set(runes) - gone) + end - top == 12, "a player has twelve runes"
