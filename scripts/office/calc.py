"""Opens, fills and saves Calc documents."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from com.sun.star.beans import PropertyValue

FILTERS = {
    ".ods": "calc8",
    ".xlsx": "Calc MS Excel 2007 XML",
    ".xls": "MS Excel 97",
    ".pdf": "calc_pdf_Export",
}

Rows = Sequence[Sequence[str | float]]


def _load(context: Any, url: str) -> Any:
    desktop = context.getByName("/singletons/com.sun.star.frame.theDesktop")
    document = desktop.loadComponentFromURL(url, "_blank", 0, ())
    if document is None:
        raise RuntimeError(f"Calc could not open {url}")
    return document


def new_document(context: Any) -> Any:
    return _load(context, "private:factory/scalc")


def open_document(context: Any, path: Path) -> Any:
    """Opens and recalculates, so that no value is one that the file had stored."""
    document = _load(context, path.resolve().as_uri())
    document.calculateAll()
    return document


def save(document: Any, path: Path) -> None:
    file_type = PropertyValue(Name="FilterName", Value=FILTERS[path.suffix])
    document.storeToURL(path.resolve().as_uri(), (file_type,))


def api_formula(formula: str) -> str:
    """Spells our functions in full, as the API of LibreOffice 7.0 needs."""
    return re.sub(r"\b(?=(EXPSTR|GRID|STARWRIGHT)_[A-Z]+\()", "org.starwright.Functions.", formula)


def block_at(corner: Any, rows: int, columns: int) -> Any:
    """The range of this size that starts at a cell."""
    left, top = corner.RangeAddress.StartColumn, corner.RangeAddress.StartRow
    return corner.Spreadsheet.getCellRangeByPosition(left, top, left + columns - 1, top + rows - 1)


def put(corner: Any, rows: Rows) -> Any:
    """Writes values from a cell on, and gives their range. Text stays text, and "" is blank."""
    block = block_at(corner, len(rows), len(rows[0]))
    block.setDataArray(rows)
    return block


def shown(block: Any) -> list[list[str]]:
    """What each cell of a range shows."""
    rows, columns = range(block.Rows.Count), range(block.Columns.Count)
    return [[block.getCellByPosition(column, row).String for column in columns] for row in rows]
