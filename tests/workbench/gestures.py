"""What a user does in the workbench."""

import re

from playwright.sync_api import expect


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def settle(page):
    expect(page.locator("#play")).to_have_attribute("aria-busy", "false")


def says(page, part):
    """Wait until the scenario's text has this part, and the board is of that text."""
    expect(page.locator("#text")).to_have_value(re.compile(re.escape(part)))
    settle(page)


def load(page, text):
    page.locator("#file").set_input_files({"name": "mine.rift", "mimeType": "text/plain", "buffer": text.encode()})
    says(page, text.split("\n")[0])


def add(page, player, zone, card, might="", count="1"):
    page.locator("#adder [name=player]").select_option(player)
    page.locator("#adder [name=zone]").select_option(zone)
    for name, value in (("card", card), ("might", might), ("count", count)):
        page.locator(f"#adder [name={name}]").fill(value)
    press(page, "Add")


def piece(page, name, at=0):
    return page.locator("#table [data-thing]").filter(has_text=name).nth(at)
