"""Seeded random positions and random play, for the property tests and the benchmark."""

import random
from collections import Counter
from functools import cache

from riftlogic import Source
from riftlogic.base import terms
from riftlogic.base.errors import NoVerdict
from riftlogic.game.drafts import Tree, root_of
from riftlogic.game.engine import Engine, Impossible
from riftlogic.game.stated import StatedChoices
from riftlogic.game.walking import walk
from riftlogic.game.ways import Way
from riftlogic.language import parser
from riftlogic.language.lines import written
from riftlogic.proving import theorems, watching
from riftlogic.rulebase import loading
from riftlogic.scenario.vetting import prepare
from riftlogic.solver import jobs
from riftlogic.solver.batch import BatchSolver

DOMAINS = ["Fury", "Calm", "Mind", "Body", "Chaos", "Order"]
KEYWORDS = ["Tank", "Assault 2", "Shield", "Ganking", "Deflect", "Backline", "Temporary"]


@cache
def pool():
    """The names of the modelled cards, by type; "hidden" has those that can be facedown."""
    base = loading.load()
    found = {}
    for card in base.tables.cards.values():
        if card.modelled and card.id not in base.tables.created:
            facts = base.program.packs[card.id].facts
            kinds = [
                kind for kind in ("unit", "gear", "spell", "legend", "battlefield") if f",{kind})" in facts["type", 2]
            ]
            kinds = kinds[:1] + (["hidden"] if ",hidden)" in facts.get(("keyword", 2), "") else [])
            for kind in kinds:
                found.setdefault(kind, []).append(card.name)
    return found


def position(seed, mode="duel", units=8, hand=5, featuring=()):
    """A mid-game set-up. Every card of `featuring` is A's, in hand or in play."""
    rng = random.Random(seed)
    cards = pool()
    players = {"duel": "AB", "ffa3": "ABC"}.get(mode, "ABCD")
    fields = ["Left", "Right"] if mode == "duel" else ["Left", "Middle", "Right"]

    def some(*kinds, count=1):
        return [written(rng.choice(cards[rng.choice(kinds)])) for _ in range(count)]

    def featured(*kinds):
        return [written(name) for name in featuring if any(name in cards[kind] for kind in kinds)]

    lines = [f'scenario "Position {seed}"', f"mode {mode}"]
    for field, card in zip(
        fields, featured("battlefield") + some("battlefield", count=rng.randint(0, 1)), strict=False
    ):
        lines.append(f"battlefield {field}: {card}")
    holders = {field: rng.choice(players) for field in fields}
    for number in range(units):
        player = players[number % len(players)]
        place = rng.choice(["base", *(f"at {field}" for field in fields if holders[field] == player)])
        stand_in = f"unit U{number} {rng.randint(1, 6)}" + rng.choice(["", f" with {rng.choice(KEYWORDS)}"])
        unit = rng.choice([stand_in, *some("unit", count=2)]) + rng.choice(["", "", "", " exhausted", " buffed"])
        lines.append(f"{player} {place}: {unit}")
        if place != "base" and rng.random() < 0.2 and not any(f"hidden {place}" in line for line in lines):
            lines.append(f"{player} hidden {place}: {some('hidden')[0]}")
    for player in players:
        own = featured("unit", "gear", "spell") if player == "A" else []
        lines.append(f"{player} hand: {', '.join(own + some('spell', 'spell', 'unit', 'gear', count=hand - len(own)))}")
        lines.append(f"{player} trash: {', '.join(some('unit', 'spell', count=rng.randint(1, 2)))}")
        legends = (featured("legend") if player == "A" else []) + some("legend", count=rng.randint(0, 1))
        lines += [f"{player} legend: {legend}" for legend in legends[:1] if player in "AB"]
        lines += [f"{player} base: {gear}" for gear in some("gear", count=rng.randint(0, 1))]
        if not own and rng.random() < 0.5:
            first, second = rng.sample(DOMAINS, 2)
            lines.append(f"{player} runes: 4 {first}, 3 {second}")
            lines.append(f"{player} rune deck: 2 {first}, 3 {second}")
    return "\n  ".join(lines) + "\n"


def solver():
    return BatchSolver(loading.load().program)


def openings(text):
    """For each scenario of a text, its engine and its position before anything has run."""
    found = []
    for scenario in parser.parse(Source("random", text)).scenarios:
        prepared, mistakes = prepare(scenario, loading.load().tables)
        assert not mistakes, (mistakes, text)
        cast = prepared.setup.cast
        found.append((Engine(cast.names), Way(cast.start.changed(['edition("1.5")'], []))))
    return found


def play(engine, way, seed, decisions, watch=None, eager=()):
    """A job: so many times, list the legal actions and take one. Its result is how many decisions it made.

    An action with one of the `eager` objects is taken the first time that there is one.
    """
    rng = random.Random(seed)
    way = (yield from engine.run_on([way]))[0]
    for made in range(decisions):
        choices = yield from engine.choices(way, enough=200)
        if watch:
            yield from watch(engine, way, choices)
        if not choices:
            return made
        wanted = [choice for choice in choices if terms.parts(root_of(choice)) & set(eager)]
        choice = rng.choice(wanted or choices)
        eager = set(eager) - terms.parts(root_of(choice))
        if way.draft is None and terms.functor(choice) in ("play", "activate"):
            choice = yield from completed(engine, way, choice)
        way = rng.choice((yield from engine.play(way, choice)))
    return decisions


def completed(engine, way, root):
    """An action that was too wide to list in full is taken with the first choices that are legal."""
    return (yield from walk(Tree(way.position), [root], StatedChoices(), engine.labels, enough=1)).legal[0]


@cache
def theorem_watch():
    """The shipped theorems that are about every step. Those with constraints are about some course of a plain game."""
    shipped = [theorems.read(source, loading.PLAIN) for source in theorems.shipped()]
    return watching.Watch([each for each in shipped if not any(clause.is_constraint for clause in each.clauses)])


def held_to_theorems(job):
    """A job: the same one, but no step of it may refute a theorem, even if the game ends with no verdict."""
    steps = []
    try:
        result = yield from watching.recorded(job, steps)
    except NoVerdict:
        check_steps(steps[:-1])
        raise
    check_steps(steps)
    return result


def check_steps(steps):
    steps = watching.with_pauses(steps)
    for step, breaches in zip(steps, theorem_watch().breaches(steps), strict=True):
        assert not breaches, f"{breaches} at {terms.show(step.position.task)}, with {' '.join(step.atoms)}"


def invariants(engine, way, choices):
    """What must be true at every pause of every game, beyond what the theorems say."""
    position = way.position
    places = Counter(row[0] for kind in ("in", "at") for row in position.rows(kind))
    assert places == Counter(list(position.objects)), "each card is in exactly one zone"
    acting = [player for (player,) in position.rows("priority")] + ([way.decider] if way.decider else [])
    over = position.rows("winner")
    assert over or (acting and choices), "the game is never stuck"
    on_chain = {source for kind, source, _ in position.items.values() if kind == "card"}
    assert on_chain == {thing for thing, zone in position.rows("in") if zone == "chain"}, (
        "a card on the chain is an item"
    )
    yield from ()  # a watcher is a job


def play_all(texts, decisions, using=None, watch=None):
    games = [opening for text in texts for opening in openings(text)]
    played = (play(engine, way, seed, decisions, watch) for seed, (engine, way) in enumerate(games))
    return jobs.run(jobs.together(map(held_to_theorems, played) if watch else played), using or solver())


def play_with(names, seed, decisions=24):
    """A job: random play, holding the invariants and theorems, in a game where A has these cards and plays them.

    Its result is None, or why the game gave no verdict.
    """
    text = position(seed, units=5, hand=max(3, len(names)), featuring=names)
    ((engine, way),) = openings(text)
    cards = {card.id for card in loading.load().tables.cards.values() if card.name in names}
    eager = [thing for thing, (card, _) in way.position.objects.items() if card in cards]
    try:
        yield from held_to_theorems(play(engine, way, seed, decisions, invariants, eager))
    except NoVerdict as cause:
        return str(cause)
    except Impossible:
        return "the random set-up is impossible"
    except Exception as error:
        error.add_note(text)
        raise
    return None


def hands(seed=0):
    """Every modelled card, dealt into groups for one player: three cards, and perhaps a legend and a battlefield."""
    rng = random.Random(seed)
    cards = {kind: rng.sample(names, len(names)) for kind, names in pool().items()}
    main = cards["unit"] + cards["gear"] + cards["spell"]
    rng.shuffle(main)
    return [
        main[3 * at : 3 * at + 3] + cards["legend"][at : at + 1] + cards["battlefield"][at : at + 1]
        for at in range((len(main) + 2) // 3)
    ]
