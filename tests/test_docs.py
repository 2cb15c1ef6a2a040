"""The examples in the README and the docs do what they say."""

import re
import shlex

import pytest
from support import cli

import riftlogic
from riftlogic import Source
from riftlogic.base.resources import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page)], ids=lambda page: page.name)
def test_the_examples_of_a_page_run_as_shown(page, tmp_path, monkeypatch):
    """A command is run on the scenario shown last, and must print every line that the page shows for it."""
    monkeypatch.chdir(tmp_path)
    scenario = ""
    for kind, text in blocks(page):
        if kind == "rift":
            scenario = text
            assert riftlogic.check(Source(page.name, text)).exit_status == (1 if "meant to fail" in text else 0)
        elif kind == "python":
            exec(text, {})
        elif kind == "console":
            command, *shown = text.splitlines()
            arguments = shlex.split(command.removeprefix("$ riftlogic "))
            for file in (tmp_path / argument for argument in arguments if argument.endswith(".rift")):
                file.parent.mkdir(exist_ok=True)
                file.write_text(scenario, encoding="utf-8")
            printed = cli(*arguments).out.splitlines()
            assert [line for line in shown if line not in printed] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([\w/]+\.md)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
        headings = re.findall(r"^#+ (.*)", (page.parent / target).read_text(encoding="utf-8"), re.MULTILINE)
        assert not anchor or anchor in [re.sub("[`,]", "", heading.lower().replace(" ", "-")) for heading in headings]
