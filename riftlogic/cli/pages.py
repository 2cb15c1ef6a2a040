"""Reports as self-contained pages: no script, and nothing to fetch."""

from collections import Counter

import jinja2

from riftlogic import Report, Reviews, __version__
from riftlogic.base import resources
from riftlogic.base.spelling import printable
from riftlogic.design import summary

_PAGES = jinja2.Environment(
    loader=jinja2.PackageLoader("riftlogic.cli"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: "\n".join(map(printable, value.split("\n"))) if type(value) is str else value,
)


def check(report: Report) -> str:
    counts: Counter[str] = Counter(test.status for test in report.tests)
    order = ["failed", "undecided", "passed", "skipped"]
    tests = sorted(report.tests, key=lambda test: order.index(test.status))
    return _page(
        "check.html", problems=report.problems, tests=tests, counts=[(s, counts[s]) for s in order if counts[s]]
    )


def card(found: Reviews) -> str:
    return _page(
        "card.html", problems=found.problems, reviews=found.cards, overview=summary.overview(found), summary=summary
    )


def _page(name: str, **values: object) -> str:
    style = (resources.PACKAGE / "workbench" / "static" / "base.css").read_text(encoding="utf-8")
    return _PAGES.get_template(name).render(style=style, version=__version__, **values)
