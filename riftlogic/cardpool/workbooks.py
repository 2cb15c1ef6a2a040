"""The worksheets of an `.xlsx` file, each as CSV with a line for a row."""

import csv
import io
import os
import warnings
import zipfile
from typing import Any

import openpyxl

from riftlogic.base import limits
from riftlogic.base.errors import InputError, Problem, UnusedInput
from riftlogic.language import source
from riftlogic.language.source import Source

_TIMES_PACKED = 20  # how much larger than the size limit a workbook may be once it is unpacked
_MOST_CELLS = 1_000_000


def read(path: str | os.PathLike[str]) -> list[Source]:
    return of_bytes(*source.read_bytes(path))


def of_bytes(name: str, data: bytes) -> list[Source]:
    try:
        values, formulas = _opened(data)
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise InputError([Problem.of_file(name, f"This cannot be read as an .xlsx workbook: {error}.")]) from None
    found = []
    for sheet in values.worksheets:
        title = f"{name}[{sheet.title}]" if values.worksheets[1:] else name
        if sheet.max_row * sheet.max_column > _MOST_CELLS:
            raise InputError([Problem.of_file(title, f"This worksheet is over the limit of {_MOST_CELLS:,} cells.")])
        if sheet.sheet_state != "visible":
            warnings.warn(f"{title}: This worksheet is hidden, and was read like the rest.", UnusedInput, stacklevel=1)
        if struck := [cell.coordinate for row in sheet for cell in row if _is_struck(cell)]:
            note = f"{title}: Struck-through text was read like the rest, in {', '.join(struck)}."
            warnings.warn(note, UnusedInput, stacklevel=1)
        found.append(Source(title, _as_csv(sheet, formulas[sheet.title])))
    return found


def _opened(data: bytes) -> tuple[Any, Any]:
    """The workbook with the values of its formulas, and with the formulas themselves."""
    if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _TIMES_PACKED * limits.FILE_BYTES:
        raise ValueError("it is over the size limit once unpacked")
    with warnings.catch_warnings(action="ignore"):  # about styles and the like, which are of no concern here
        return openpyxl.load_workbook(io.BytesIO(data), data_only=True, rich_text=True), openpyxl.load_workbook(
            io.BytesIO(data)
        )


def _is_struck(cell: Any) -> bool:
    runs = cell.value if isinstance(cell.value, list) else [cell] * (cell.value is not None)
    return any(run.font.strike for run in runs if not isinstance(run, str))


def _as_csv(sheet: Any, formulas: Any) -> str:
    """A formula that was saved with no value stays as it is, for its card to be refused. Merged rows share a value."""
    rows = [
        [
            formulas[cell.coordinate].value if cell.value is None and cell.data_type == "n" else cell.value
            for cell in row
        ]
        for row in sheet
    ]
    for merged in sheet.merged_cells.ranges:
        for row in rows[merged.min_row : merged.max_row]:
            row[merged.min_col - 1] = rows[merged.min_row - 1][merged.min_col - 1]
    text = io.StringIO()
    cells = (("" if cell is None else "<br>".join(str(cell).splitlines()) for cell in row) for row in rows)
    csv.writer(text, lineterminator="\n").writerows(cells)
    return text.getvalue()
