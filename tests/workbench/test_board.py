"""Playing, asking and keeping one's work on the board."""

import pytest
from gestures import add, load, piece, press, says, settle
from playwright.sync_api import expect
from support import PASSING

CASES = """\
scenario "cases"
  A hand: Gust
  B at Left: unit Guard 3
  case "right"
    expect Guard might 3
  case "wrong"
    expect Guard might 4
  case "played"
    A plays Gust targeting Guard
    resolve
    expect Guard in hand
"""


def test_a_scenario_is_built_by_clicking_and_a_proof_is_read(page):
    press(page, "New")
    expect(page.locator("#chain")).to_contain_text("empty")
    for zone, card, might in (("hand", "Gust", ""), ("hand", "Cleave", ""), ("at Left", "<img src=x>", "3")):
        add(page, "A", zone, card, might)
        expect(page.locator("#areas")).to_contain_text(card)
    press(page, 'A plays Gust targeting "<img src=x>"')
    expect(page.locator("#chain")).to_contain_text("Gust")
    press(page, "A plays Cleave")
    expect(page.locator("#proof")).to_contain_text("309.1.a")
    page.reload()
    expect(page.locator("#chain")).to_contain_text("Gust")
    press(page, "Undo")
    expect(page.locator("#chain")).to_contain_text("empty")
    press(page, "Redo")
    expect(page.locator("#chain")).to_contain_text("Gust")
    press(page, "One step back")
    expect(page.locator("#chain")).to_contain_text("empty")


@pytest.mark.long
def test_the_second_of_two_copies_is_targeted(page):
    load(page, 'scenario copies\n  A hand: Gust\n  B at Left: "Stalwart Poro", "Stalwart Poro" damage 1\n')
    piece(page, "Gust").click()
    piece(page, "1 damage").click()
    says(page, "A plays Gust targeting")
    press(page, "resolve")
    expect(page.locator(".area.B")).to_contain_text("Stalwart Poro")
    expect(page.locator(".fields")).to_contain_text("Stalwart Poro")
    expect(page.locator(".fields")).not_to_contain_text("damage")


@pytest.mark.parametrize(("second", "survivors"), [(1, 0), (0, 1)])
@pytest.mark.long
def test_two_copies_are_not_one_copy_twice(page, second, survivors):
    load(page, 'scenario twins\n  A hand: "Falling Star"\n  B at Left: 2 "Shipyard Skulker"\n')
    for name, at in (("Falling Star", 0), ("Skulker", 0), ("Skulker", second)):
        piece(page, name, at).click()
    says(page, "A plays")
    press(page, "resolve")
    says(page, "resolve")
    expect(page.locator(".fields .piece")).to_have_count(survivors)
    expect(page.locator("#notes")).not_to_contain_text("ways open")


def test_two_units_attack_together(page):
    load(page, "scenario together\n  A base: unit Scout 2, unit Knight 3\n  B at Left: unit Guard 3\n")
    for name in ("Scout", "Knight", "Left"):
        piece(page, name).click()
    says(page, "A moves Scout, Knight to Left")
    expect(page.locator(".piece").filter(has_text="attacking")).to_have_count(2)


@pytest.mark.long
def test_a_double_click_passes_once_and_no_button_jumps(page):
    load(page, "scenario three\n  mode ffa3\n" + PASSING.split("\n", 1)[1])
    first = page.locator("#passing button").first
    place = first.bounding_box()
    press(page, "A passes")
    says(page, "A passes")
    assert first.bounding_box() == place
    page.get_by_role("button", name="B passes").dblclick(delay=150)
    expect(first).to_have_text("C passes")
    assert "C passes" not in page.locator("#text").input_value()
    assert first.bounding_box() == place


@pytest.mark.long
def test_every_test_shows_its_verdict(page):
    load(page, CASES)
    expect(page.locator("#total")).to_have_text("2 passed, 1 failed")
    assert [each[0] for each in page.locator("#tests option").all_text_contents()] == ["✓", "✗", "✓"]
    expect(page.locator("#gutter .passed")).to_have_text(["✓ 4", "✓ 8"])
    expect(page.locator("#gutter .wrong")).to_have_text("7")
    load(page, "scenario mistyped\n  A hand: Stupify\n" + PASSING)
    expect(page.locator("#gutter .passed")).to_have_text("✓ 3")


@pytest.mark.long
def test_the_answer_a_reason_and_a_search(page):
    load(page, PASSING + "  resolve\n  expect Guard in hand\n")
    press(page, "Answer this test")
    expect(page.locator("#reply pre")).to_contain_text("Core Rules 1.5")
    page.get_by_label("A claim").fill("Guard in trash")
    press(page, "Why?")
    expect(page.locator("#reply")).to_contain_text("No.")
    page.get_by_label("Timeline").fill("0")
    expect(page.locator("#reply")).to_be_empty()
    settle(page)
    page.get_by_label("A claim").fill("Guard in hand")
    press(page, "Is it possible?")
    expect(page.locator("#reply")).to_contain_text("It can happen in 3 steps")
    press(page, "Open this line of play")
    expect(page.locator(".area.B")).to_contain_text("Guard")


@pytest.mark.long
def test_a_link_keeps_its_edition_case_and_step_across_a_reload(page):
    load(page, CASES)
    page.locator("#edition").select_option("1.2")
    page.locator("#tests select").select_option(index=2)
    expect(page.locator("#moment")).to_contain_text("2 of 2")
    press(page, "One step back")
    press(page, "Copy link")
    link = page.get_by_label("The link").input_value()
    other = page.context.browser.new_page()
    other.goto(link)
    for _ in range(2):
        expect(other.locator("#moment")).to_have_text("After step 1 of 2 · edition 1.2")
        expect(other.locator("#tests option:checked")).to_contain_text("played")
        other.reload()


@pytest.mark.long
def test_two_tabs_keep_their_own_work(page, address):
    other = page.context.new_page()
    other.goto(address)
    load(page, "scenario first\n")
    load(other, "scenario second\n")
    page.reload()
    says(page, "scenario first")
    other.close()
    page.get_by_label("Work from other tabs").select_option(index=1)
    says(page, "scenario second")


@pytest.mark.long
def test_the_work_and_links_of_release_1_open(page, address):
    old = page.context.browser.new_page()
    old.goto(address.rstrip("/") + "/static/base.css")
    old.evaluate(
        """() => {
          localStorage.setItem("text", JSON.stringify("scenario kept\\n  A hand: Cleave\\n"));
          localStorage.setItem("card", JSON.stringify({card: "Old Friend", type: "Spell", text: "Draw 1."}));
        }"""
    )
    old.goto(address)
    expect(old.locator("#areas")).to_contain_text("Cleave")
    old.get_by_role("link", name="Card").click()
    expect(old.locator("#card-form [name=card]")).to_have_value("Old Friend")
    old.goto(address + "#scenario=scenario%20s%0AA%20hand%3A%20Stupefy&edition=1.2")
    expect(old.locator("#areas")).to_contain_text("Stupefy")
    expect(old.locator("#edition")).to_have_value("1.2")


def test_a_binary_file_is_refused(page):
    before = page.locator("#text").input_value()
    picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\6\0\0\0\x1f\x15\xc4\x89"
    page.locator("#file").set_input_files({"name": "board.png", "mimeType": "image/png", "buffer": picture})
    expect(page.locator("#said")).to_contain_text("board.png was not opened")
    assert page.locator("#text").input_value() == before


@pytest.mark.long
def test_errors_completion_and_cancelling(page):
    page.locator("#text").fill('scenario "s"\n  A hand: Stupe')
    expect(page.locator("#problems")).to_contain_text("Line 2")
    page.keyboard.press("Tab")
    expect(page.locator("#areas")).to_contain_text("Stupefy")
    units = ", ".join(f"unit U{n} {n}" for n in range(1, 8))
    page.locator("#text").fill(f"scenario s\nA base: {units}\nA hand: 5 Cleave\nexpect never U1 might 40 within 9")
    press(page, "Cancel")
    expect(page.locator("#verdict")).to_contain_text("cancelled")
