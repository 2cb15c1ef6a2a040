"""Photograph every view of the workbench, wide and narrow, light and dark: `python tools/screenshots.py FOLDER`."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Page, sync_playwright


def views(page: Page, address: str, stem: Path) -> None:
    page.goto(address)
    page.get_by_role("button", name='B plays "Get Excited!"').click()
    page.screenshot(path=f"{stem}-board.png", full_page=True)
    page.get_by_role("link", name="Card").click()
    page.get_by_role("button", name="Check this card").click()
    page.get_by_text("How it was read").wait_for(timeout=120_000)
    page.screenshot(path=f"{stem}-card.png", full_page=True)
    page.get_by_role("link", name="Rulings").click()
    page.get_by_label("Search").fill("hidden")
    page.locator(".ruling").first.wait_for(timeout=120_000)
    page.screenshot(path=f"{stem}-rulings.png")


if __name__ == "__main__":
    command = [sys.executable, "-m", "riftlogic", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            address = server.stdout.readline().split()[4]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for name, width, scheme in (("wide", 1280, "light"), ("narrow", 390, "dark")):
                page = browser.new_page(viewport={"width": width, "height": 800}, color_scheme=scheme)
                page.on("pageerror", print)
                views(page, address, Path(sys.argv[1], name))
        finally:
            server.terminate()
