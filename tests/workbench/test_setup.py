"""Laying out a table by clicking."""

import pytest
from gestures import add, load, piece, press, says, settle
from playwright.sync_api import expect

pytestmark = pytest.mark.long


def test_a_bad_entry_is_refused_and_the_form_goes_on(page):
    press(page, "New")
    settle(page)
    add(page, "A", "hand", "Vi")
    expect(page.locator("#refusal")).to_contain_text("Vi, ")
    expect(page.locator("#text")).to_have_value('scenario "A new scenario"\n')
    add(page, "A", "hand", "Gust")
    says(page, "A hand: Gust")
    expect(page.locator("#refusal")).to_be_empty()


def test_a_rune_limits_what_can_be_paid_for(page):
    press(page, "New")
    settle(page)
    add(page, "A", "hand", "Playful Phantom")
    expect(page.locator("#legal")).to_contain_text("Playful Phantom")
    expect(page.locator(".area.A")).to_contain_text("can pay for anything")
    add(page, "A", "base", "Fury Rune")
    says(page, 'A runes: "Fury Rune"')
    expect(page.locator(".area.A")).not_to_contain_text("can pay for anything")
    expect(page.locator("#legal")).not_to_contain_text("Playful Phantom")
    expect(page.locator("#refused")).to_contain_text("Playful Phantom")


def test_points_turn_mode_and_a_battlefields_card(page):
    load(page, "scenario table  # mine\n")
    add(page, "A", "battlefield Left", "Void Gate")
    says(page, 'battlefield Left: "Void Gate"')
    page.get_by_label("B Points", exact=True).fill("6")
    page.keyboard.press("Tab")
    says(page, "B points: 6")
    page.get_by_label("Whose turn").select_option("B")
    says(page, "turn B")
    page.locator("#settings").get_by_label("Mode").select_option("ffa3")
    says(page, "mode ffa3")
    expect(page.locator("#areas")).to_contain_text("Player C")
    says(page, "# mine")


def test_a_piece_is_changed_attached_moved_and_removed(page):
    load(page, 'scenario pieces\n  A base: unit Guard 3, "Long Sword"\n')
    form = page.locator("#piece")
    piece(page, "Guard").click()
    for status in ("exhausted", "buffed"):
        form.get_by_label(status, exact=True).click()
        says(page, status)
    form.get_by_label("Damage").fill("2")
    page.keyboard.press("Tab")
    says(page, "unit Guard 3 exhausted buffed damage 2")
    piece(page, "Long Sword").click()
    form.get_by_label("Attached to").select_option(index=1)
    says(page, "attached to Guard")
    expect(piece(page, "Guard")).to_contain_text("6 Might")
    piece(page, "Guard").click()
    form.get_by_label("Where").select_option("at Left")
    says(page, "A at Left: ")
    expect(page.locator(".fields")).to_contain_text("Long Sword")
    press(page, "Remove")
    expect(page.locator("#areas")).not_to_contain_text("Guard")
    expect(page.locator("#problems")).to_be_empty()


def test_the_panel_stays_with_its_copy_and_gear_is_left_in_the_base(page):
    load(page, 'scenario copies\n  A at Left: 3 "Shipyard Skulker", unit Guard 3, "Long Sword" attached to Guard\n')
    piece(page, "Skulker", 2).click()
    for status in ("exhausted", "buffed"):
        page.locator("#piece").get_by_label(status, exact=True).click()
        says(page, status)
    says(page, '"Shipyard Skulker" exhausted buffed, 2 "Shipyard Skulker"')
    page.keyboard.press("Escape")
    piece(page, "Guard").click()
    press(page, "Remove")
    says(page, 'A base: "Long Sword"')


def test_a_card_is_read_and_its_might_is_explained(page):
    load(page, 'scenario why\n  A at Left: "Stalwart Poro" buffed\n')
    piece(page, "Stalwart Poro").click()
    expect(page.locator("#piece")).to_contain_text("2 Energy")
    expect(page.locator("#piece .printed")).to_contain_text("Shield")
    press(page, "3 Might: why?")
    expect(page.locator("#piece")).to_contain_text("2 printed")
    press(page, "Why: priority")
    expect(page.locator("#piece")).to_contain_text("A has priority")
