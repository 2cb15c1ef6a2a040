"""The workbench in headless Chromium, its server, and `play` on a pseudo-terminal."""

import http.client
import shutil
import subprocess
import sys

import pexpect
import pytest
from playwright.sync_api import expect, sync_playwright
from support import COMMAND, PASSING, PATIENCE_SECONDS, environment

import riftlogic

expect.set_options(timeout=PATIENCE_SECONDS * 500)


@pytest.fixture(scope="module")
def address():
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, env=environment()) as server:
        yield server.stdout.readline().split()[4].decode()
        server.terminate()


@pytest.fixture
def page(address):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        faults = []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog.message))
        page.goto(address)
        expect(page.locator("#chain")).to_contain_text("Hextech Ray")
        yield page
        assert faults == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_scenario_is_built_by_clicking_and_a_proof_is_read(page):
    press(page, "New")
    expect(page.locator("#chain")).to_contain_text("empty")
    for zone, card, might in (("hand", "Gust", ""), ("hand", "Cleave", ""), ("at Left", "<img src=x>", "3")):
        page.locator("#adder [name=zone]").select_option(zone)
        page.locator("#adder [name=card]").fill(card)
        page.locator("#adder [name=might]").fill(might)
        press(page, "Add")
        expect(page.locator("#areas")).to_contain_text(card)
    press(page, 'A plays Gust targeting "<img src=x>"')
    expect(page.locator("#chain")).to_contain_text("Gust")
    press(page, "A plays Cleave")
    expect(page.locator("#proof")).to_contain_text("309.1.a")
    page.reload()
    expect(page.locator("#chain")).to_contain_text("Gust")
    press(page, "Copy link")
    link = page.get_by_label("The link").input_value()
    press(page, "Undo")
    expect(page.locator("#chain")).to_contain_text("empty")
    page.goto(link)
    expect(page.locator("#chain")).to_contain_text("Gust")
    press(page, "One step back")
    expect(page.locator("#chain")).to_contain_text("empty")


def test_a_card_called_script_is_checked_and_its_witness_opens(page):
    page.get_by_role("link", name="Card").click()
    page.locator("#card-form [name=card]").fill("<script>alert(1)</script>")
    page.locator("#card-form [name=type]").select_option("Spell")
    page.locator("#card-form [name=text]").fill("Counter a spell.")
    press(page, "Check this card")
    expect(page.locator("#review h2")).to_have_text("<script>alert(1)</script>")
    expect(page.locator("#review")).to_contain_text("Checked under edition")
    page.locator(".conflict").get_by_role("button").first.click()
    expect(page.locator("#areas")).to_contain_text("<script>alert(1)</script>")


def test_errors_completion_cancelling_and_the_rulings(page):
    page.locator("#text").fill('scenario "s"\n  A hand: Stupe')
    expect(page.locator("#problems")).to_contain_text("Line 2")
    page.keyboard.press("Tab")
    expect(page.locator("#areas")).to_contain_text("Stupefy")
    units = ", ".join(f"unit U{n} {n}" for n in range(1, 8))
    page.locator("#text").fill(f"scenario s\nA base: {units}\nA hand: 5 Cleave\nexpect never U1 might 40 within 9")
    press(page, "Cancel")
    expect(page.locator("#verdict")).to_contain_text("cancelled")
    page.get_by_role("link", name="Rulings").click()
    page.get_by_label("Search").fill("gust 309.1.a")
    expect(page.locator(".ruling").first).to_contain_text("1.5 holds")


@pytest.mark.parametrize(
    ("path", "headers", "status"),
    [
        ("/api/start", {}, 200),
        ("/api/start", {"Host": "elsewhere.test"}, 403),
        ("/api/start", {"Origin": "http://elsewhere.test"}, 403),
        ("/static/../server.py", {}, 404),
    ],
)
def test_the_server_answers_only_its_own_page(address, path, headers, status):
    connection = http.client.HTTPConnection(address.split("/")[2])
    connection.request("GET", path, headers=headers)
    assert connection.getresponse().status == status


def test_play(write, tmp_path):
    kept = write("mine", "notes.rift")
    command = ["-m", "riftlogic", "play", write(PASSING)]
    child = pexpect.spawn(sys.executable, command, env=environment(), cwd=tmp_path, timeout=PATIENCE_SECONDS)
    child.expect("A passes")
    for typed, shown in (
        ("why not B passes", "needs-priority"),
        ("1", "B has priority"),
        ("undo", "Took back"),
        ("resolve", "hand: Guard"),
        (f"save {kept}", "will not overwrite"),
        ("save out.rift", "Saved"),
    ):
        child.expect(">")
        child.sendline(typed)
        child.expect(shown)
    child.close()
    assert riftlogic.position(tmp_path / "out.rift").holds("Guard in hand")
