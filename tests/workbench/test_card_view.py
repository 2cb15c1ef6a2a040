"""Drafts, errata and their reviews."""

from pathlib import Path

import pytest
from gestures import press
from playwright.sync_api import expect

import riftlogic

pytestmark = pytest.mark.long


@pytest.fixture
def form(page):
    page.get_by_role("link", name="Card").click()
    return lambda name: page.locator(f"#card-form [name={name}]")


def saved(page):
    with page.expect_download() as download:
        press(page, "Save the set")
    return Path(download.value.path()).read_text(encoding="utf-8")


def test_a_review_follows_the_edition_and_its_finding_opens_under_it(page, form):
    form("card").fill("<script>alert(1)</script>")
    form("type").select_option("Spell")
    form("text").fill("Counter a spell.")
    press(page, "Check this card")
    expect(page.locator("#review h2")).to_have_text("<script>alert(1)</script>")
    expect(page.locator("#review .edition")).to_have_text("Edition 1.5")
    page.locator("#edition").select_option("1.2")
    expect(page.locator("#review .edition")).to_have_text("Edition 1.2")
    page.reload()
    expect(page.locator("#review .edition")).to_have_text("Edition 1.2")
    sentence = page.locator(".conflict p").first.text_content()
    page.locator(".conflict").get_by_role("button").first.click()
    expect(page.locator("#areas")).to_contain_text("<script>alert(1)</script>")
    expect(page.locator("#moment")).to_contain_text("edition 1.2")
    expect(page.locator("#about")).to_contain_text(sentence)
    expect(page.locator("#total")).to_have_class("tag passed")


def test_a_printed_card_is_edited_as_an_erratum(page, form):
    page.get_by_label("A printed card").fill("Gust")
    press(page, "Edit as an erratum")
    expect(form("card")).to_have_value("Gust")
    expect(form("cost")).to_have_value("1 energy")
    text = form("text").input_value()
    assert "3" in text
    form("text").fill(text.replace("3", "5"))
    scenario = "\nscenario s\nA hand: Gust\nB at Left: unit Big 5\nA plays Gust targeting Big\n"
    assert 'erratum "Gust"' in (cards := saved(page))
    assert riftlogic.check(riftlogic.Source("set.rift", cards + scenario)).exit_status == 0


def test_a_set_is_loaded_saved_and_cleared(page, form):
    sheet = "Name,Type,Cost,Might,Text\nTide Scout,Unit,2,2,Ganking\nUndertow,Spell,1,,Draw 1.\n"
    page.locator("#sheet").set_input_files({"name": "set.csv", "mimeType": "text/csv", "buffer": sheet.encode()})
    expect(page.locator("#drafts button")).to_have_text(["Harbor Sentry", "Tide Scout", "Undertow"])
    page.reload()
    press(page, "Undertow")
    expect(form("text")).to_have_value("Draw 1.")
    cards = saved(page)
    press(page, "Clear the set")
    expect(page.locator("#drafts button")).to_have_text(["Unnamed"])
    page.locator("#sheet").set_input_files({"name": "cards.rift", "mimeType": "text/plain", "buffer": cards.encode()})
    expect(page.locator("#drafts button")).to_have_text(["Harbor Sentry", "Tide Scout", "Undertow"])
    assert saved(page) == cards


def test_an_unfinished_draft_survives_a_sheet_and_a_save(page, form):
    sheet = b"Name,Type,Energy,Might,Text\nOddity,Unit,X,two,Frobnicate a unit.\n"
    page.locator("#sheet").set_input_files({"name": "set.csv", "mimeType": "text/csv", "buffer": sheet})
    expect(form("text")).to_have_value("Frobnicate a unit.")
    form("cost").fill("lots")
    cards = saved(page)
    page.locator("#sheet").set_input_files({"name": "set.rift", "mimeType": "text/plain", "buffer": cards.encode()})
    expect(page.locator("#drafts-said")).to_contain_text("2 took the place")
    assert saved(page) == cards


def test_an_equipments_fields_stay_with_it(page, form):
    form("type").select_option("Gear")
    form("bonus").fill("2")
    form("effect").fill("[Ganking]")
    assert "bonus 2" in saved(page)
    form("type").select_option("Spell")
    assert "bonus" not in saved(page)
    press(page, "New card")
    form("type").select_option("Gear")
    expect(form("effect")).to_have_value("")
