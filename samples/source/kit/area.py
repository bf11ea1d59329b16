"""Rectangles of cells, and their names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace


def column_letters(index: int) -> str:
    letter = chr(ord("A") + index % 26)
    return letter if index < 26 else column_letters(index // 26 - 1) + letter


@dataclass(frozen=True)
class Area:
    """Counts from 0. In an f-string it is its name, such as B3:U22."""

    top: int
    left: int
    rows: int = 1
    columns: int = 1

    @staticmethod
    def named(name: str) -> "Area":
        corners = []
        for letters, digits in re.findall(r"([A-Z]+)\$?(\d+)", name):
            column = 0
            for letter in letters:
                column = column * 26 + ord(letter) - ord("A") + 1
            corners.append((int(digits) - 1, column - 1))
        (top, left), (bottom, right) = corners[0], corners[-1]
        return Area(top, left, bottom - top + 1, right - left + 1)

    def __str__(self) -> str:
        return self.fixed.replace("$", "")

    @property
    def fixed(self) -> str:
        """Its name with every $."""
        first = f"${column_letters(self.left)}${self.top + 1}"
        last = f"${column_letters(self.left + self.columns - 1)}${self.top + self.rows}"
        return first if first == last else f"{first}:{last}"

    @property
    def row_fixed(self) -> str:
        """The first cell's name, with a $ before its row."""
        return f"{column_letters(self.left)}${self.top + 1}"

    @property
    def first(self) -> "Area":
        return self.part(0, 0)

    @property
    def bottom(self) -> int:
        return self.top + self.rows - 1

    @property
    def right(self) -> int:
        return self.left + self.columns - 1

    def spanning(self, other: "Area") -> "Area":
        """The least area that holds both."""
        top, left = min(self.top, other.top), min(self.left, other.left)
        bottom, right = max(self.bottom, other.bottom), max(self.right, other.right)
        return Area(top, left, bottom - top + 1, right - left + 1)

    def meets(self, other: "Area") -> bool:
        both = self.spanning(other)
        return both.rows < self.rows + other.rows and both.columns < self.columns + other.columns

    def cells(self) -> Iterator["Area"]:
        return (cell for row in self.each_row() for cell in row.each_column())

    def part(self, row: int, column: int, rows: int = 1, columns: int = 1) -> "Area":
        """An area placed from this one's first cell. It may reach outside."""
        return Area(self.top + row, self.left + column, rows, columns)

    def row(self, index: int, rows: int = 1) -> "Area":
        return replace(self, top=self.top + index, rows=rows)

    def column(self, index: int, columns: int = 1) -> "Area":
        return replace(self, left=self.left + index, columns=columns)

    def each_row(self) -> Iterator["Area"]:
        return (self.row(index) for index in range(self.rows))

    def each_column(self) -> Iterator["Area"]:
        return (self.column(index) for index in range(self.columns))
