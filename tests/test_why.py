"""`why` and `answer`, the reasons that a failed test carries, and the trace."""

import pytest
from support import check, cli, only_test, statuses

import riftlogic
from riftlogic import Source

FIGHT = """\
scenario "fight"
  A hand: "Thousand-Tailed Watcher", Gust
  A base: unit Guy 3
  B legend: "Master Yi, Wuju Bladesman"
  B at Left: "Stalwart Poro" as Poro
  A plays Watcher
  resolve
  A moves Guy to Left
"""
DARIUS = """\
scenario "third"
  A hand: "Darius, Trifarian", Cleave, Cleave
  A base: unit Guy 2
  A plays Cleave
  resolve
  A plays Cleave
  resolve
  A plays Darius
"""
GUST = """\
scenario "too big"
  A hand: Gust
  B at Left: "Pouty Poro" as Poro
  B hand: Discipline
  A plays Gust targeting Poro
  B responds with Discipline targeting Poro
"""
OPEN = 'scenario "open"\n A hand: Vengeance\n B base: unit Guard 3, unit Scout 1\n A plays Vengeance\n resolve\n'


def why(text, claim, **options):
    (explanation,) = only_test(riftlogic.why(Source("s.rift", text), claim, **options)).why
    return explanation


def said(explanation):
    return [(each.text, each.name, each.lines) for each in explanation.reasons]


def judgement(text):
    return only_test(riftlogic.answer(Source("s.rift", text))).judgement


def test_might_is_a_sum_with_the_source_and_line_of_each_part():
    found = why(FIGHT, "Poro might")
    assert (found.holds, found.headline) == (None, "4 = 2 printed")
    assert said(found)[:2] == [
        ("-1  Thousand-Tailed Watcher, for this turn", "arithmetic", (7,)),
        ("+1  Shield, while it is defending", "shield", (8,)),
    ]
    assert found.reasons[2].text.startswith("+2  Master Yi") and "alone" in found.reasons[2].text
    assert (why(FIGHT, "Poro might 2", at=5).holds, why(FIGHT, "Poro might 2").holds) == (True, False)


def test_a_trigger_that_did_not_fire_names_the_lines_that_counted():
    found = why(DARIUS, "Darius triggered")
    (reason,) = found.reasons
    assert (found.holds, reason.name, reason.lines) == (False, "nth-time", (4, 6, 8))
    assert "second" in reason.text and "third" in reason.text


@pytest.mark.parametrize(
    ("text", "claim", "rule", "words"),
    [
        (FIGHT, "Poro keywords", "keywords", "Shield"),
        (FIGHT, "where is Guy", "moving", "Guy moves to Left"),
        (FIGHT, "priority", "priority-with-focus", "focus"),
        (FIGHT, "Watcher triggered 1", "triggering", "triggers"),
        (FIGHT, "B plays Poro", "needs-priority", "A has priority"),
        (FIGHT, "Gust cost", "base-cost", "+1 Energy"),
        (FIGHT + "finish showdown\n", "B points", "conquering", "no conquest"),
        (GUST, "Gust cost", "deflect", "+1 any-domain Power"),
        (GUST, "Poro in hand", "resolving", "yet to resolve"),
        (GUST + "resolve all\n", "Poro in hand", "targets-checked-again", "no longer of 3 Might or less"),
        ("A points: 7\nA base: unit Guy 1\nA moves Guy to Left\nfinish showdown", "A wins", "final-point", "Right"),
    ],
)
def test_each_topic_is_explained_by_its_rule(text, claim, rule, words):
    assert any(name == rule and words in reason for reason, name, _ in said(why(text, claim)))


def test_where_an_open_choice_decides_each_side_is_given():
    sides = only_test(riftlogic.why(Source("s", OPEN), "Guard dies")).why
    assert {(each.holds, each.when.endswith("Guard`")) for each in sides} == {(True, True), (False, False)}
    for text in (OPEN, OPEN + "expect Guard dies\n"):
        assert len(judgement(text).courses) == 2


def test_triggers_and_deaths_are_counted_apart_from_where_things_end_up():
    text = (
        'scenario "s"\nA legend: "Ahri, Nine-Tailed Fox"\nturn B\nA at Left: unit Guard 9\nA trash: Gust\n'
        "B base: unit X 3, Recruit\nB moves X, Recruit to Left\nexpect Ahri triggered 2\nexpect not Guard triggered\n"
        "finish showdown\nexpect X dies\nRecruit dies\nexpect not Gust dies\n"
    )
    assert statuses(check(text)) == ["passed"]
    position = riftlogic.position(Source("s", text.partition("expect")[0]))
    assert position.holds("Ahri triggered 2") and position.why("Ahri triggered")[0].holds


def test_a_failed_expectation_carries_the_same_explanation():
    test = only_test(check(DARIUS + "expect Darius triggered\n"))
    assert test.why[0].reasons == why(DARIUS, "Darius triggered").reasons
    assert "this is the third, lines 4, 6 and 8" in cli("check", "-", stdin=DARIUS + "expect Darius is ready\n").out


def test_an_answer_to_no_question_says_what_became_of_the_question():
    left_open = 'A hand: "Stacked Deck"\nA deck: Gust, Cleave, Block\nA plays Stacked Deck\nresolve\nexpect A hand 1\n'
    assert "left it open" in only_test(check(left_open + "A chooses Gust\n")).why[0].reasons[0].text
    assert "Nothing triggered" in only_test(check(DARIUS + "A accepts\n")).why[0].reasons[-1].text


def test_an_answer_is_short_and_has_the_verdict_first_and_no_passes():
    lines = cli("answer", "-", stdin=GUST).out.splitlines()
    assert lines[0] == "Legal. If nobody responds: Poro (4 Might, Deflect 1) is at Left."
    assert "1.5" in lines[1] and len(lines) <= 12 and not any("passes" in line for line in lines)
    assert any(line.startswith("359.3.e.5") for line in lines)


def test_an_answer_says_when_a_claim_is_only_early():
    assert judgement(FIGHT + "Guy dies\n").verdict == "Not yet. If nobody responds, yes: Guy dies."
    assert judgement(GUST + "expect Poro in hand\n").verdict.startswith("No, not even if nobody responds.")


def test_an_illegal_step_is_answered_with_its_rule():
    found = judgement(FIGHT + "A plays Gust targeting Poro\n")
    assert found.verdict.startswith("No: ") and found.rules[0].name == "needs-target"


def test_a_name_stays_text_in_markdown():
    out = cli(
        "answer", "-", "--markdown", stdin='scenario "<b>@all"\nA base: unit "*[x](y)*" 1\nA moves "*[x](y)*"\n'
    ).out
    assert r"\<b\>\@all" in out and r"\*\[x\](y)\*" in out


def test_a_claim_that_cannot_be_read_is_bad_input():
    assert [cli("why", "-", claim, stdin=FIGHT).status for claim in ("Pro might", "Poro is", "")] == [2, 2, 2]
    assert cli("why", "-", "Poro might", "--at", "99", stdin=FIGHT).status == 2


def test_why_works_in_play(write):
    assert "4 = 2 printed" in cli("play", write(FIGHT), stdin="why Poro might\n").out


def events(text):
    return [event for step in only_test(riftlogic.trace(Source("s", text))).trace for event in step.events]


def test_the_trace_tells_shield_each_trigger_a_battlefields_card_and_passes_on_one_line():
    assert [event.name for event in events(FIGHT)].count("shield") == 1
    assert "A passes priority, then B passes priority" in [event.text for event in events(FIGHT)]
    two = "B legend: Nine-Tailed Fox\nB at Left: unit G 3\nA base: unit X 3, unit Y 4\nA moves X, Y to Left"
    assert [event.name for event in events(two)].count("triggering") == 2
    row = "battlefield Left: Reaver's Row\nA base: unit X 1\nB at Left: unit Y 1\nA moves X to Left\nB accepts\nresolve"
    assert "Reaver's Row's trigger resolves" in [event.text for event in events(row)]


def test_a_refusal_for_deflect_cites_it():
    text = "A hand: Gust\nA pool: 1 energy\nB at Left: Pouty Poro\nexpect A cannot play Gust because 809\nA plays Gust"
    test = only_test(check(text))
    assert (test.line, [reason.name for reason in test.reasons]) == (5, ["needs-payment", "deflect"])


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (
            "A hand: Flurry of Blades; B at Left: Pouty Poro; A plays Flurry",
            "without targeting it, so nothing is due for its Deflect",
        ),
        (
            "A base: unit Scout 3 damage 2; A moves Scout to Left; finish showdown; expect Scout damage 2",
            "a showdown without a combat heals nothing",
        ),
        (
            "A hand: Cleave; A base: Ravenbloom Student; B hand: Defy; A plays Cleave; B responds with Defy",
            "a spell that is countered never counts as played",
        ),
        ("A hand: Cleave; A base: Ravenbloom Student; A plays Cleave", 'Cleave is not "played" until it has resolved'),
        (
            "A base: Crackshot Corsair; B at Left: Ahri, Inquisitive; A attacks Left with Corsair",
            "Corsair's trigger goes on the chain before Ahri, Inquisitive's, and so resolves after it",
        ),
        (
            "A base: Vi, Peacekeeper; A hand: Flash; B at Left: unit Guard 9; A moves Vi to Left; A casts Flash on Vi",
            "is where Vi, Peacekeeper is on resolution, which is A's base",
        ),
        (
            "A hand: Ruin Runner; B at Left: Vex, Apathetic; A plays Runner to base",
            'affects Ruin Runner without targeting it, so its "can\'t be chosen" is no help',
        ),
        (
            "A hand: Arcane Shift; A at Left: unit Guy 2; B at Right: unit Wall 9; A plays Shift; resolve; "
            "A chooses Left; expect A controls Left",
            "does not lose control of it while a chain exists",
        ),
        (
            "A hand: Shock Blast; A base: Applied Researchers empowered; B at Left: unit Wall 9; A plays Blast",
            "Shock Blast costs 0 Energy (",
        ),
        ("A hand: Retreat; A champion: Vi, Destructive; A plays Retreat on Vi", "is not on the board"),
        ("A legend: Hand of Noxus; A activates Darius", "Its condition is not met: you have played another card"),
        ("A hand: Cull the Weak; B base: unit Guard 2; A plays Cull the Weak", "A has nothing to pick"),
        (
            "A base: Elder Dragon; A hand: Flurry of Blades; B at Left: unit Guard 5; A plays Flurry",
            "since Elder Dragon is still on the board and makes any of its player's damage lethal",
        ),
        (
            "A hand: Void Seeker; B at Left: unit Guy 9; B hand: Flash; A plays Seeker; B responds with Flash on Guy",
            "the rest of Void Seeker still resolves",
        ),
        ("A hand: Gust; B at Left: Recruit; A plays Gust", "Recruit ceases to exist"),
        ("A hand: Smoke Screen; B base: unit Guard 2; A plays Smoke Screen", "stops at its minimum of 1"),
        ("A base: Magma Wurm; A hand: Stalwart Poro; A plays Poro", "enters ready by Magma Wurm's text"),
        ("A base: Veteran Poro; expect A cannot activate Poro", "Weaponmaster triggers by itself"),
        ("A hand: Cleave; A base: unit Guy 2; A plays Cleave", "Cleave  [Action] Give a unit [Assault 3] this turn."),
        (
            "A hand: Void Seeker; B at Left: Watchful Sentry; A plays Seeker; Sentry dies; expect B hand 1",
            "Not yet. If nobody responds, yes: Sentry dies; B has 1 in hand.",
        ),
    ],
)
def test_an_answer_says_what_did_not_happen_and_what_a_card_does(script, said):
    assert said in cli("answer", "-", stdin=script.replace("; ", "\n")).out


def test_a_refused_assignment_is_not_preceded_by_the_combat_that_it_would_decide():
    script = (
        "A base: unit Raider 3\nB at Left: unit Wall 3 with Tank, unit Mage 2\nA attacks Left with Raider\n"
        "A passes\nB passes\nA assigns 2 to Mage, 1 to Wall"
    )
    shown = cli("answer", "-", stdin=script).out
    assert "815.1.b" in shown and "killed" not in shown
