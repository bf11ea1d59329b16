"""The references in a formula, and how to make one stay where it is when its cells are cut.

Calc moves a reference with a cut only if the cut holds all of it. So a reference that takes in a
locked cell never moves, and INDEX picks the wanted cells out of it.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from kit.area import Area, column_letters

_CORNER = r"\$?[A-Z]{1,3}\$?\d+"
_TOKEN = re.compile(
    rf""""[^"]*"|(?<![\w.$])(?:(?P<sheet>\$(?:'[^']+'|\w+)\.)?
    (?P<first>{_CORNER})(?::(?P<last>{_CORNER}))?|(?P<name>[A-Za-z]\w*))(?![\w(.])""",
    re.VERBOSE,
)


class Corner(NamedTuple):
    row: int
    column: int
    row_fixed: bool = True
    column_fixed: bool = True

    @staticmethod
    def named(text: str) -> "Corner":
        cell = Area.named(text)
        return Corner(cell.top, cell.left, "$" in text[1:], text.startswith("$"))

    def __str__(self) -> str:
        column = "$" * self.column_fixed + column_letters(self.column)
        return f"{column}{'$' * self.row_fixed}{self.row + 1}"

    def shifted(self, rows: int, columns: int) -> "Corner":
        return self._replace(
            row=self.row + rows * (not self.row_fixed),
            column=self.column + columns * (not self.column_fixed),
        )


class Reference(NamedTuple):
    sheet: str  # as it is written, with its dot, or nothing
    first: Corner
    last: Corner
    ranged: bool = False  # written with a colon, as Calc reads a range of one cell another way

    @staticmethod
    def to(area: Area) -> "Reference":
        return Reference("", Corner(area.top, area.left), Corner(area.bottom, area.right))

    def __str__(self) -> str:
        return f"{self.sheet}{self.first}" + ("" if self.is_cell else f":{self.last}")

    @property
    def is_cell(self) -> bool:
        return self.first == self.last and not self.ranged

    @property
    def sheet_name(self) -> str:
        return self.sheet.strip("$'.")

    @property
    def area(self) -> Area:
        first, last = self.first, self.last
        rows, columns = last.row - first.row + 1, last.column - first.column + 1
        return Area(first.row, first.column, rows, columns)

    def shifted(self, rows: int, columns: int) -> "Reference":
        first, last = (corner.shifted(rows, columns) for corner in (self.first, self.last))
        return self._replace(first=first, last=last)

    def from_row(self, locked_row: int) -> str:
        """The same cells, by their position under a locked row."""
        top = self.first._replace(row=locked_row, row_fixed=True)
        frame = Reference(self.sheet, top, self.last)

        def cell(corner: Corner) -> str:
            reach = Reference(self.sheet, top, corner)
            row = reach.area.rows if corner.row_fixed else f"ROWS({reach})"
            rigid = corner.column_fixed == top.column_fixed
            return f"INDEX({frame};{row};{reach.area.columns if rigid else f'COLUMNS({reach})'})"

        if self.is_cell:
            return cell(self.first)
        return f"{cell(self.first)}:{cell(self.last)}"


def rewritten(
    formula: str, reference: Callable[[Reference], object], name: Callable[[str], object] = str
) -> str:
    """With each reference and each name replaced by what these give for it."""

    def replace(token: "re.Match[str]") -> str:
        if token["first"]:
            first, last = (Corner.named(text or token["first"]) for text in token.group(2, 3))
            return str(reference(Reference(token["sheet"] or "", first, last, bool(token["last"]))))
        return str(name(token["name"])) if token["name"] else token[0]

    return _TOKEN.sub(replace, formula)


def copied(formula: str, rows: int, columns: int) -> str:
    """As it would be in a cell this far down and across."""
    return rewritten(formula, lambda reference: reference.shifted(rows, columns))


def names_in(formula: str) -> set[str]:
    return {token["name"] for token in _TOKEN.finditer(formula) if token["name"]}


def sheets_in(formula: str) -> set[str]:
    return {token["sheet"] for token in _TOKEN.finditer(formula) if token["sheet"]}
