"""What the tests of passing workbooks on share."""

import re

from com.sun.star.sheet.CellFlags import FORMULA

from examples import call, good_arguments
from office.calc import api_formula, load, new_document, open_document, save
from support import ROOT, Sheet, drawn

OFFICES = ["7.0", "7.4", "newest"]
FORMATS = [".ods", ".xlsx", ".xls"]
SHIPPED = {path.stem: path for path in sorted(ROOT.glob("samples/*.ods"))}
RETRO = ["TH^ . TH^", "RE BR BA", ". . .", ". HU ."]


def with_a_point(value):
    """A German Calc rightly writes 0,9 when a formula turns a number into text."""
    return re.sub(r"^(\d+),(\d+)$", r"\1.\2", value) if isinstance(value, str) else value


def contents(office, path):
    """Recalculates, and gives each formula cell's Starwright functions and its result."""
    document = open_document(office, path)
    cells = {}
    for sheet in document.Sheets:
        for block in sheet.queryContentCells(FORMULA):
            corner = block.RangeAddress
            for row, line in enumerate(zip(block.FormulaArray, block.DataArray), corner.StartRow):
                for column, (formula, value) in enumerate(zip(*line), corner.StartColumn):
                    functions = re.findall(r"\b((?:EXPSTR|GRID|STARWRIGHT)_\w+)\(", formula)
                    cells[sheet.Name, row + 1, column + 1] = (functions, with_a_point(value))
    document.close(True)
    return cells


def saved_by(office, path, copy):
    """Opens a workbook as a person would, with no hard recalculation, and saves a copy."""
    document = load(office, path.as_uri())
    save(document, copy)
    document.close(True)
    return copy


def save_every_function(office, path):
    """A workbook with an illegal ship, its findings, and a call of each function."""
    sheet = Sheet(new_document(office))
    sheet.put("A1", drawn(RETRO))
    sheet.cells["E1:H6"].ArrayFormula = api_formula("=GRID_PROBLEMS(A1:C4;;6)")
    sheet.put("A6", [[99.5]])
    sheet.cells["B6"].Formula = api_formula('=EXPSTR_ROW(A6;;"rounding=up")')
    for row, (name, arguments) in enumerate(good_arguments().items(), 8):
        sheet.cells[f"A{row}"].Formula = api_formula(f"={call(name, arguments)}")
    save(sheet.document, path)
    sheet.document.close(True)
    return path
