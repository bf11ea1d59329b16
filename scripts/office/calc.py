"""Opens, fills and saves Calc documents."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Union

from com.sun.star.beans import PropertyValue

FILTERS = {
    ".ods": "calc8",
    ".ots": "calc8_template",
    ".xlsx": "Calc MS Excel 2007 XML",
    ".xls": "MS Excel 97",
    ".pdf": "calc_pdf_Export",
}

Rows = Sequence[Sequence[Union[str, float]]]


def properties(**values: Any) -> tuple[Any, ...]:
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def settings(context: Any, path: str) -> Any:
    """A node of a running office's configuration. A change takes effect at commitChanges."""
    provider = context.getByName("/singletons/com.sun.star.configuration.theDefaultProvider")
    return provider.createInstanceWithArguments(
        "com.sun.star.configuration.ConfigurationUpdateAccess", properties(nodepath=path)
    )


def load(context: Any, url: str, **options: Any) -> Any:
    desktop = context.getByName("/singletons/com.sun.star.frame.theDesktop")
    document = desktop.loadComponentFromURL(url, "_blank", 0, properties(**options))
    if document is None:
        raise RuntimeError(f"Calc could not open {url}")
    return document


def new_document(context: Any) -> Any:
    return load(context, "private:factory/scalc")


def template_url(name: str) -> str:
    """An empty workbook inside the installed package, or Start Here."""
    return f"vnd.sun.star.extension://org.starwright.calc/templates/Starwright/{name}.ots"


def example_url(name: str) -> str:
    """A workbook's example inside the installed package. Load it with AsTemplate."""
    if name == "start-here":
        return template_url(name)
    return f"vnd.sun.star.extension://org.starwright.calc/examples/{name}.ods"


def open_document(context: Any, path: Path) -> Any:
    """Opens and recalculates, so that no value is one that the file had stored."""
    document = load(context, path.resolve().as_uri())
    document.calculateAll()
    return document


def save(document: Any, path: Path) -> None:
    document.storeToURL(path.resolve().as_uri(), properties(FilterName=FILTERS[path.suffix]))


def api_formula(formula: str) -> str:
    """Spells our functions in full, as the API of LibreOffice 7.0 needs."""
    return re.sub(r"\b(?=(EXPSTR|GRID|STARWRIGHT)_[A-Z]+\()", "org.starwright.Functions.", formula)


def named(document: Any, name: str) -> Any:
    """The cells of a named range."""
    return document.NamedRanges.getByName(name).ReferredCells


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
