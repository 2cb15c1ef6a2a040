"""Writing the files that a command is asked for. Nothing of the user's is ever overwritten."""

import contextlib
import os
import shutil
from collections.abc import Iterable
from itertools import count
from pathlib import Path

import click

from riftlogic.base.spelling import identifier

_MARKS = {"xml": b"<testsuites", "html": b'name="generator" content="riftlogic"'}


def report_path(_context: click.Context, option: click.Parameter, value: str | None) -> Path | None:
    """Refuse, before any work is done, a path that cannot be written or that holds something else."""
    if value is None:
        return None
    path, kind = Path(value), "xml" if option.name == "junit" else "html"
    try:
        if path.is_dir():
            raise click.BadParameter(f"{value} is a folder.")
        if path.is_file() and path.suffix.lower() not in (f".{kind}", ".htm"):
            with path.open("rb") as file:
                start = file.read(2_000)
            if start and _MARKS[kind] not in start:
                raise click.BadParameter(f"{value} exists and is not a report, so I will not overwrite it.")
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise click.BadParameter(f"{value} cannot be written: {error.strerror}.") from None
    return path


def write(path: Path, text: str) -> None:
    """A report is replaced whole or not at all."""
    temporary = path.resolve().with_name(f".{path.name}.{os.getpid()}")
    try:
        if path.exists() and not path.is_file():
            path.write_text(text, encoding="utf-8", errors="backslashreplace")
            return
        temporary.write_text(text, encoding="utf-8", errors="backslashreplace")
        if path.exists():
            shutil.copymode(path, temporary)
            with contextlib.suppress(OSError, AttributeError):  # not everyone may, and Windows has no owners
                os.chown(temporary, path.stat().st_uid, path.stat().st_gid)
        temporary.replace(path.resolve())
    except OSError as error:
        with contextlib.suppress(OSError):
            temporary.unlink()
        raise click.ClickException(f"{path} cannot be written: {error.strerror}.") from None


def create(name: str, text: str) -> None:
    """Write a file that the user will edit. One that is there with other text is left alone."""
    path = Path(name)
    try:
        if path.is_file() and path.read_bytes() not in (b"", text.encode()):
            raise click.ClickException(f"{name} exists, so I will not overwrite it. Give another name with --out.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    except OSError as error:
        raise click.ClickException(f"{name} cannot be written: {error.strerror}.") from None


def scenarios(folder: str, named: Iterable[tuple[str, str]]) -> list[Path]:
    """Save each text under a name made from its title. If a file has other text, the name is numbered."""
    saved = []
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        for title, text in named:
            stem = "-".join(filter(None, (identifier(part).replace("_", "-") for part in title.split(": "))))
            paths = (Path(folder, f"{stem}{f'-{number}' if number > 1 else ''}.rift") for number in count(1))
            path = next(each for each in paths if not os.path.lexists(each) or each.read_bytes() == text.encode())
            path.write_bytes(text.encode())
            saved.append(path)
    except OSError as error:
        raise click.ClickException(f"{folder} cannot be written: {error.strerror}.") from None
    return saved
