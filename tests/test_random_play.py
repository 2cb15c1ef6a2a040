"""Seeded properties over random positions and random play."""

import random

import pytest
import random_games

import riftlogic
from riftlogic import Source
from riftlogic.proving import watching
from riftlogic.solver import jobs
from riftlogic.solver.reference import ReferenceSolver

MODES = ["duel", "duel", "ffa3", "ffa4", "2v2"]


def test_the_invariants_hold_at_every_pause_in_every_mode():
    texts = [random_games.position(seed, MODES[seed], units=3, hand=2) for seed in range(1, 5)]
    assert sum(random_games.play_all(texts, 10, watch=random_games.invariants)) > 30


@pytest.mark.long
def test_a_sample_of_the_pool_keeps_the_invariants():
    games = (random_games.play_with(hand, seed, 6) for seed, hand in enumerate(random_games.hands()[:4]))
    assert jobs.run(jobs.together(games), random_games.solver()).count(None) >= 3


def test_a_step_that_refutes_a_theorem_is_caught():
    ((engine, way),) = random_games.openings('scenario "Empty"\n')
    steps = []
    jobs.run(watching.recorded(engine.run_on([way]), steps), random_games.solver())
    random_games.check_steps(steps)
    for wrong, theorem in [("adds(priority(b))", "one-priority"), ("adds(focus(a))", "no-focus-when-neutral")]:
        with pytest.raises(AssertionError, match=theorem):
            random_games.check_steps([steps[-1]._replace(atoms=(*steps[-1].atoms, wrong))])


def test_a_listed_line_is_legal_when_appended_and_a_refused_one_is_illegal():
    rng = random.Random(100)
    games = [random_games.position(seed, MODES[seed % 5], units=3, hand=2) for seed in (100, 103)]
    verdicts = []
    for turn in range(3):
        sources = [Source(str(number), text) for number, text in enumerate(games)]
        probing = turn != 1
        listed = riftlogic.legal(*sources, why=probing, cache=False)
        assert listed.exit_status == 0, listed
        for number, test in enumerate(listed.tests):
            text, listing = games[number], test.listing
            if probing:
                expected = dict.fromkeys(listing.legal, "passed") | {each.action: "failed" for each in listing.refused}
                assert len(expected) == len(listing.legal) + len(listing.refused)
                assert all(each.reasons for each in listing.refused)
                cases = "".join(f"case line{at}\n{line}\n" for at, line in enumerate(expected))
                report = riftlogic.check(Source("appended", text + cases), cache=False)
                assert dict(zip(expected, (each.status for each in report.tests), strict=True)) == expected, text
                verdicts += expected.values()
            games[number] += rng.choice(listing.legal) + "\n"
    assert verdicts.count("passed") > 8
    assert verdicts.count("failed") > 8


class Recording:
    def __init__(self):
        self.solver, self.replies = random_games.solver(), {}

    def solve(self, queries):
        replies = self.solver.solve(queries)
        self.replies.update(zip(queries, replies, strict=True))
        return replies


def kind_of(query):
    task = next(fact for fact in query.facts if fact.startswith("doing("))
    return tuple(dict.fromkeys(atom.partition("(")[0] for atom in query.question)), task[6:].replace("(a,", "").replace(
        "(b,", ""
    ).split("(")[0]


def test_slicing_and_batching_give_the_replies_of_the_reference_driver():
    fast = Recording()
    texts = [random_games.position(seed, MODES[seed % 5], units=4, hand=2) for seed in range(200, 203)]
    random_games.play_all(texts, 8, fast, random_games.invariants)
    queries = list(fast.replies)
    random.Random(0).shuffle(queries)
    of_each_kind = list({kind_of(query): query for query in queries}.values())
    assert len(of_each_kind) > 10
    del of_each_kind[8:]
    assert ReferenceSolver().solve(of_each_kind) == [fast.replies[query] for query in of_each_kind]

    # Alone, a query gets its own slice and nothing more, so a rule that the slicer wrongly left out would be missed.
    alone = random_games.solver()
    assert [alone.solve([query])[0] for query in queries[:100]] == [fast.replies[query] for query in queries[:100]]
