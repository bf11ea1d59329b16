"""What the Calc tests share."""

import os
from pathlib import Path

from office.calc import api_formula, block_at, put, shown

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = Path(os.environ.get("STARWRIGHT_OXT", ROOT / "build/starwright.oxt"))
DART = '". WP^ . / RE BR BA / TH . TH"'
KESTREL = ". . WP^ . . / . RE AM^ BA . / WP< SH BR SH WP> / . RE HU BA . / THv THv . THv THv"
DART_POST = """Name: Dart
[code]
   I   J   K
 9 .   WP^ .
10 RE  BR  BA
11 THv .   THv
[/code]
Stats: Movement 11, Regen 1, Energy 4, Thrust 100, Drag 9"""


def drawn(rows):
    """Rows of space-separated squares as cells, with a blank for each dot."""
    return [["" if square == "." else square for square in row.split()] for row in rows]


class Sheet:
    """Input goes in columns A to Z. Formulas go to the right of those."""

    def __init__(self, document):
        self.document = document
        self.cells = document.Sheets.getByIndex(0)

    def put(self, corner, rows):
        """Gives the name of the range that was filled."""
        return put(self.cells[corner], rows).AbsoluteName

    def show(self, formula):
        cell = self.cells["AB1"]
        cell.Formula = api_formula("=" + formula)
        return cell.String

    def show_array(self, formula, rows, columns):
        block = block_at(self.cells["AD1"], rows, columns)
        block.ArrayFormula = api_formula("=" + formula)
        result = shown(block)
        block.ArrayFormula = ""
        return result
