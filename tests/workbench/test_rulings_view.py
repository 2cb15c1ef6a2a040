"""Finding and reading the shipped rulings."""

import re

import pytest
from gestures import settle
from playwright.sync_api import expect

pytestmark = pytest.mark.long


@pytest.fixture
def search(page):
    page.get_by_role("link", name="Rulings").click()
    expect(page.locator("#found")).to_contain_text("rulings")

    def find(words):
        page.locator("#found").evaluate("node => node.replaceChildren()")
        page.get_by_label("Search").fill(words)
        expect(page.locator("#found")).to_contain_text("rulings")
        return int(page.locator("#found").text_content().split()[0].replace(",", ""))

    return find


def test_a_ruling_shows_its_question_answer_source_and_what_made_it_stale(page, search):
    page.get_by_label("only those that differ").check()
    search("riftjudge")
    ruling = page.locator(".ruling").filter(has=page.locator(".answer")).first
    expect(ruling.locator("h2").first).to_contain_text("?")
    expect(ruling.get_by_role("link").first).to_have_attribute("href", re.compile("^https://"))
    expect(ruling).to_contain_text("What changed")
    ruling.get_by_role("button").first.click()
    settle(page)
    expect(page.locator("#total")).to_have_class("tag passed")


def test_search_is_by_whole_words_and_stems_and_says_what_matched(page, search):
    assert search("respond to a trigger") > 5
    expect(page.locator(".ruling").first).to_contain_text(re.compile("respon", re.IGNORECASE))
    expect(page.locator(".matched").first).to_contain_text("question")
    assert 0 < search("Vi") < 100
    assert search("rule 309.1.a") == search("309.1.a") > 0


def test_an_older_editions_number_finds_the_rule(page, search):
    assert search("735.1.c") == search("809.1.c") > 0
