"""A game graph in the languages of Graphviz and Mermaid. Names stay text in both."""

import re
from collections.abc import Iterator

from riftlogic import Drawing
from riftlogic.base.spelling import printable


def dot(title: str, drawing: Drawing) -> Iterator[str]:
    def quoted(text: str) -> str:
        lines = (
            printable(line).replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in text.split("\n")
        )
        return '"' + "\\n".join(lines) + '"'

    yield f"digraph {quoted(title)} {{"
    yield "  rankdir=LR; node [shape=box, style=rounded];"
    for at, name in enumerate(drawing.nodes):
        yield f"  n{at} [label={quoted(name)}{', style=bold' if at in drawing.outcomes else ''}];"
    yield from (f"  n{start} -> n{end} [label={quoted(steps)}];" for start, end, steps in drawing.edges)
    yield "}"


def mermaid(title: str, drawing: Drawing) -> Iterator[str]:
    def quoted(text: str) -> str:
        lines = (re.sub(r"[^\w ,.']", lambda found: f"#{ord(found[0])};", printable(line)) for line in text.split("\n"))
        return '"' + "<br>".join(lines) + '"'

    yield "flowchart LR"
    yield f"  %% {quoted(title)}"
    for at, name in enumerate(drawing.nodes):
        yield f"  n{at}[[{quoted(name)}]]" if at in drawing.outcomes else f"  n{at}({quoted(name)})"
    yield from (f"  n{start} -->|{quoted(steps)}| n{end}" for start, end, steps in drawing.edges)
