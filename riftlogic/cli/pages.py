"""Reports as self-contained pages, with nothing to fetch. Only the FAQ has a script, for its search."""

import base64
import hashlib
import re
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import jinja2

from riftlogic import Faq, Report, Reviews, __version__
from riftlogic.base import resources
from riftlogic.base.spelling import printable
from riftlogic.cli import terminal
from riftlogic.design import summary
from riftlogic.explain import answers
from riftlogic.language.syntax import Scenario

_PAGES = jinja2.Environment(
    loader=jinja2.PackageLoader("riftlogic.cli"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: "\n".join(map(printable, value.split("\n"))) if type(value) is str else value,
)
_MEANINGS = {
    "holds": "The ruling's script plays out as it says.",
    "differs": "It does not, in an edition that it was not written for.",
    "fails": "It does not, in an edition that it claims.",
    "another answer": "The ruling has another answer there.",
    "undecided": "There was no verdict.",
    "not applicable": "It has cards that came later.",
}


def _linked(source: str) -> tuple[str, str]:
    """A source's name, and the web address in it."""
    found = re.search(r"https?://[^\s<>\"]+", source)
    return (source.replace(found[0], "").strip(" ,;:()"), found[0].rstrip(",.;")) if found else (source, "")


_PAGES.filters |= {"linked": _linked, "explained": lambda why: terminal.plain(answers.explanations(why, False))}


def faq(found: Faq) -> str:
    script = (Path(__file__).with_name("templates") / "faq.js").read_text(encoding="utf-8")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    versions = [version for entry in found.entries for version in entry.versions]
    standings = [*(each.standing for each in versions), *(each.standing for v in versions for each in v.scripts)]
    used = {word for standing in standings for word in standing.values()}
    values = {"script": script, "script_hash": f"sha256-{digest}", "meanings": _MEANINGS, "used": used}
    return _page("faq.html", problems=found.problems, faq=found, **values)


def check(report: Report, scenarios: Sequence[Scenario] = ()) -> str:
    counts: Counter[str] = Counter(test.status for test in report.tests)
    order = ["failed", "undecided", "passed", "skipped"]
    tests = sorted(report.tests, key=lambda test: order.index(test.status))
    shown = [(status, counts[status]) for status in order if counts[status]]
    titled = Counter((each.file, each.title) for each in scenarios)
    known = {(each.file, each.title): each for each in scenarios if titled[each.file, each.title] == 1}
    return _page("check.html", problems=report.problems, tests=tests, counts=shown, scenarios=known)


def card(found: Reviews) -> str:
    return _page(
        "card.html", problems=found.problems, reviews=found.cards, overview=summary.overview(found), summary=summary
    )


def _page(name: str, **values: object) -> str:
    style = (resources.PACKAGE / "workbench" / "static" / "base.css").read_text(encoding="utf-8")
    return _PAGES.get_template(name).render(style=style, version=__version__, **values)
