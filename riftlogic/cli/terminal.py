"""Writing to the terminal. All text passes through here, so none of it can act as markup or as a control code."""

import contextlib
import errno
import io
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TextIO

from riftlogic.base.spelling import printable
from riftlogic.base.styled import Line as Line
from riftlogic.base.styled import Piece as Piece
from riftlogic.base.styled import pieces
from riftlogic.base.styled import plain as plain

_QUIET_SECONDS = 1.0


def prepare() -> None:
    """Output is UTF-8 wherever it is redirected, and a terminal that lacks a character gets an escape for it."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # the caller closed it
            setattr(sys, name, io.StringIO())
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def write(lines: Iterable[Line], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    rows = list(map(pieces, lines))
    with _reader_may_leave(stream):
        if not stream.isatty():
            stream.writelines("".join(text for text, _ in row) + "\n" for row in rows)
            return
        from rich.text import Text  # only a terminal pays for this import

        console = _console(stream)
        for row in rows:
            console.print(Text.assemble(*row), soft_wrap=True)


def write_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    if not sys.stdout.isatty():
        widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
        write("  ".join(map(str.ljust, row, widths)).rstrip() for row in [headings, *rows])
        return
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table(*headings, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    _console(sys.stdout).print(table)


@contextlib.contextmanager
def progress_bar() -> Iterator[dict[str, Callable[..., None]]]:
    """The options that show a bar on standard error, if that is a terminal and the run has gone on for a while."""
    if not sys.stderr.isatty():
        yield {}
        return
    from rich.markup import escape
    from rich.progress import Progress

    started = time.monotonic()
    bar = Progress(
        console=_console(sys.stderr), transient=True, auto_refresh=False, redirect_stdout=False, redirect_stderr=False
    )
    task = bar.add_task("Checking", total=None)

    def show(**state: Any) -> None:
        if time.monotonic() - started > _QUIET_SECONDS:
            bar.start()
            bar.update(task, refresh=True, **state)

    try:
        yield {
            "progress": lambda done, total: show(completed=done, total=total),
            "activity": lambda text: show(description=escape(printable(text))),
        }
    finally:
        if bar.live.is_started:
            bar.stop()


def _console(stream: TextIO) -> Any:
    from rich.console import Console

    return Console(file=stream, highlight=False, markup=False, emoji=False)


@contextlib.contextmanager
def _reader_may_leave(stream: TextIO) -> Iterator[None]:
    """When the other end of a pipe closes, the rest of the output is dropped and the exit status stands."""
    try:
        yield
        stream.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows says the latter
            raise
