"""A report as JUnit XML, which CI services read."""

import re
from collections.abc import Sequence
from itertools import groupby
from xml.etree import ElementTree

from riftlogic import Report
from riftlogic.cli import terminal, text

_TAGS = {"failed": "failure", "undecided": "error", "skipped": "skipped"}
_NOT_XML = re.compile("[\ufffe\uffff]")


def document(report: Report) -> str:
    """A test with no verdict is an error, as is each mistake in the input. It keeps to the schema of Jenkins' xUnit."""
    root = ElementTree.Element("testsuites", name="riftlogic")
    for file, tests in groupby(report.tests, lambda test: test.file):
        suite = ElementTree.SubElement(root, "testsuite", name=_plain([file]), file=_plain([file]))
        for test in tests:
            case = _case(suite, f"{test.title} (rules {test.rules})", file)
            if test.status in _TAGS:
                outcome = ElementTree.SubElement(case, _TAGS[test.status], message=_plain([test.message]))
                outcome.text = _plain(list(text.verdict(test)))
    for file, problems in groupby(report.problems, lambda problem: problem.file):
        suite = ElementTree.SubElement(root, "testsuite", name=_plain([file]), file=_plain([file]))
        for problem in problems:
            case = _case(suite, f"input error at line {problem.line}", file)
            error = ElementTree.SubElement(case, "error", message=_plain([problem.message]))
            error.text = _plain(list(text.problems([problem])))
    for element in [root, *root]:
        for name, tag in (("tests", "testcase"), ("failures", "failure"), ("errors", "error"), ("skipped", "skipped")):
            element.set(name, str(len(element.findall(f".//{tag}"))))
    del root.attrib["skipped"]
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{ElementTree.tostring(root, encoding="unicode")}\n'


def _case(suite: ElementTree.Element, name: str, file: str) -> ElementTree.Element:
    return ElementTree.SubElement(suite, "testcase", name=_plain([name]), classname=_plain([file]))


def _plain(lines: Sequence[terminal.Line]) -> str:
    return _NOT_XML.sub("\ufffd", terminal.plain(lines))
