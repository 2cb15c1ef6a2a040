"""The worksheets of an `.xlsx` file, each as CSV with a line for a row."""

import csv
import io
import os
import warnings
import zipfile
from collections.abc import Sequence

import openpyxl

from riftlogic.base import limits
from riftlogic.base.errors import InputError, Problem
from riftlogic.language import source
from riftlogic.language.source import Source

_TIMES_PACKED = 20  # how much larger than the size limit a workbook may be once it is unpacked


def read(path: str | os.PathLike[str]) -> list[Source]:
    """Hidden worksheets are read too, and a formula counts as the value that was last saved with it."""
    name, data = source.read_bytes(path)
    try:
        if (
            sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > _TIMES_PACKED * limits.FILE_BYTES
        ):
            raise ValueError("it is over the size limit once unpacked")
        with warnings.catch_warnings(action="ignore"):  # about styles and the like, which are of no concern here
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets:
                sheet.reset_dimensions()  # some programs state them wrongly
                sheets[sheet.title] = list(sheet.values)
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError([Problem.of_file(name, f"This cannot be read as an .xlsx workbook: {error}.")]) from None
    return [Source(f"{name}[{title}]" if len(sheets) > 1 else name, _as_csv(rows)) for title, rows in sheets.items()]


def _as_csv(rows: Sequence[Sequence[object]]) -> str:
    text = io.StringIO()
    cells = (("" if cell is None else "<br>".join(str(cell).splitlines()) for cell in row) for row in rows)
    csv.writer(text, lineterminator="\n").writerows(cells)
    return text.getvalue()
