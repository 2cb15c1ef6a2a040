"""A workbench, and a page of it in headless Chromium."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright
from support import COMMAND, PATIENCE_SECONDS, environment

expect.set_options(timeout=PATIENCE_SECONDS * 500)


@pytest.fixture(scope="session")
def address():
    with subprocess.Popen([*COMMAND, "serve", "--port", "0"], stdout=subprocess.PIPE, env=environment()) as server:
        yield server.stdout.readline().split()[4].decode()
        server.terminate()


@pytest.fixture
def page(address):
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        context = playwright.chromium.launch(executable_path=chromium).new_context()
        faults = []
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("dialog", lambda dialog: faults.append(dialog.message))
        page = context.new_page()
        page.goto(address)
        expect(page.locator("#chain")).to_contain_text("Hextech Ray")
        yield page
        assert faults == []
