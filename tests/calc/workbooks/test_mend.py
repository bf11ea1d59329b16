"""Mend. The test of habits mends every workbook at random too."""

import shutil

import pytest
from book import NAMES, Book
from habits import hidden, import_tab
from seen import Seen

from office.calc import put, shown
from office.commands import run_command
from support import ROOT


@pytest.fixture
def mend(office):
    return lambda book: run_command(office, book.document, "mend")


@pytest.fixture
def red_lines():
    return lambda book: Seen(book.document).red_lines()


@pytest.fixture
def old_book(office, tmp_path):
    opened = []

    def old_book(name):
        copy = shutil.copy(ROOT / f"tests/data/frozen/{name}-0.2.0.ods", tmp_path / f"{name}.ods")
        opened.append(hidden(office, copy.as_uri()))
        opened[-1].calculateAll()
        return Book(opened[-1])

    yield old_book
    for document in opened:
        document.close(True)


def contents(book):
    found = {}
    for sheet in book.document.Sheets:
        cursor = sheet.createCursor()
        cursor.gotoStartOfUsedArea(False)
        cursor.gotoEndOfUsedArea(True)
        # Mend puts a space at the foot of a long list's print area.
        cells = [[cell.strip() for cell in row] for row in cursor.FormulaArray]
        found[sheet.Name] = (cells, sheet.isProtected())
    return found, {name.Name: name.Content for name in book.document.NamedRanges}


@pytest.mark.parametrize("name", NAMES)
def test_a_sound_workbook_stays_as_it_is(open_book, mend, red_lines, name):
    book = open_book(name)
    before = contents(book)
    assert red_lines(book) == []
    assert mend(book) == ""
    assert contents(book) == before


@pytest.mark.parametrize("name", NAMES)
def test_it_knows_its_own_formulas_after_a_trip_through_xlsx(open_book, mend, name):
    """That format spells out an argument that was left out, as in ROUND(x;0)."""
    assert mend(open_book(name, ".xlsx")) == ""


def test_it_is_one_undo_step_and_keeps_what_was_typed_over_a_formula(open_book, mend, red_lines):
    book = open_book("ssd-sheet")
    sheet, sound = book.document.Sheets["SSD"], contents(book)
    sheet.unprotect("")
    sheet["H3"].Value, sheet["U3"].Value = 120, 21
    sheet["D8:E9"].clearContents(16)
    sheet["B7"].String = ""
    sheet.protect("")
    assert "typed over" in red_lines(book)[0]
    broken = contents(book)
    assert mend(book) == 'What was typed over H3 of "SSD" is now a comment on that cell.'
    assert (contents(book), red_lines(book)) == (sound, [])
    assert [comment.String[-3:] for comment in sheet.Annotations] == ["120"]
    book.document.UndoManager.undo()
    assert (contents(book), sheet.Annotations.Count) == (broken, 0)


@pytest.mark.seen
def test_it_adds_to_a_comment_that_came_in_an_xlsx(open_book, mend):
    book = open_book("ssd-sheet")
    sheet = book.document.Sheets["SSD"]
    sheet.unprotect("")
    sheet["H3"].Value = 120
    sheet.Annotations.insertNew(sheet["H3"].CellAddress, "Agreed on Friday")
    book = open_book.reopen(book, ".xlsx")
    assert "now a comment" in mend(book)
    first, second = book.document.Sheets["SSD"]["H3"].Annotation.String.splitlines()
    assert (first, second[-3:]) == ("Agreed on Friday", "120")


@pytest.mark.parametrize("formula", ["=B4", "=$A$1", "=#REF!+1", "=ROW()+#REF!", "=Tech"])
def test_it_keeps_a_players_formula_however_like_ours(open_book, mend, formula):
    book = open_book("ssd-sheet")
    cell = book.cells("ExpStr")[0, 0]
    cell.Spreadsheet.unprotect("")
    cell.Formula = formula
    assert "now a comment" in mend(book)
    assert (cell.String, cell.Annotation.String.endswith(formula)) == ("108", True)


@pytest.mark.parametrize("formula", ["=ROW()+#REF!", '=IFERROR(ROUND(SUBTOTAL(9;G6:G9);2);"–")'])
def test_it_leaves_a_formula_in_a_players_column(open_book, mend, formula):
    book = open_book("fleet-roster")
    fleet = book.document.Sheets["Fleet"]
    cell = fleet[5, fleet["A5:Z5"].DataArray[0].index("Own 1")]
    cell.Formula = formula
    assert (mend(book), cell.Formula) == ("", formula)


@pytest.mark.parametrize(("name", "cells"), [("fleet-roster", "Ships"), ("game-table", "Log")])
def test_a_cell_moved_down_a_list_leaves_no_comment(open_book, mend, name, cells):
    book = open_book(name)
    cell = book.cells(cells)[6, 1]
    cell.Spreadsheet.moveRange(book.cells(cells)[7, 1].CellAddress, cell.RangeAddress)
    assert mend(book) == ""
    assert sum(sheet.Annotations.Count for sheet in book.document.Sheets) == 0


@pytest.mark.parametrize("is_on", [True, False])
def test_it_leaves_autocalculate_as_it_was(open_book, mend, is_on):
    book = open_book("fleet-roster")
    book.cells("Fleet_results")[0, 0].String = ""
    book.document.enableAutomaticCalculation(is_on)
    assert mend(book) == ""
    assert (book["Fleet_results"], book.document.isAutomaticCalculationEnabled()) == ("108", is_on)


def test_it_puts_back_the_look_and_the_name_of_a_cut_cell(open_book, mend, red_lines, tmp_path):
    book = open_book("ssd-sheet")
    sheet = book.document.Sheets["SSD"]
    book["TurnMode_override"] = "B"
    sheet.moveRange(sheet["B60"].CellAddress, sheet["B4"].RangeAddress)
    sheet.moveRange(sheet["R6"].CellAddress, sheet["R5:T5"].RangeAddress)
    assert "named range" in red_lines(book)[0]
    assert mend(book) == ""
    assert (book.cells("Tech").AbsoluteName, sheet["B60"].String) == ("$SSD.$B$4", "0Xs")
    assert (sheet["B4"].CellStyle, sheet["B4"].Validation.Type.value) == ("Sw Entry number", "LIST")
    assert sheet["R5:T5"].IsMerged
    book["TurnMode_override"] = "ZZZ"
    assert [look["fill"] for text, look in book.looks(tmp_path) if text == "ZZZ"] == ["#B3261E"]


def test_it_follows_a_lists_columns_and_brings_back_a_deleted_one(open_book, mend, red_lines):
    book = open_book("fleet-roster")
    sheet = book.document.Sheets["Fleet"]
    sheet.Columns.insertByIndex(2, 1)
    put(sheet["C5"], [["BPV"], [125]])
    sheet.Columns.removeByIndex(8, 1)
    assert "heading" in sheet["A2"].String
    assert mend(book) == ""
    assert shown(sheet["B5:J6"]) == [
        ["Ship", "BPV", "Internals", "ExcDam", "Impulse", "Tech", "HWARP", "ExpStr", "Size Class"],
        ["Wayfarer (invented)", "125", "99", "6", "4", "0Xs", "", "108", "3"],
    ]
    assert sheet["A2"].String.startswith("A ship a row")


def test_it_says_what_it_could_not_mend(office, open_book, mend, red_lines):
    book = open_book("ssd-sheet")
    alone = Book(hidden(office, "private:factory/scalc"))
    try:
        assert "nothing to mend" in mend(alone)
        import_tab(office, alone.document, book.document, "SSD", 0)
        assert "lost its House rules tab" in red_lines(alone)[0]
        assert '"SSD" needs the tab "House rules"' in mend(alone)
        import_tab(office, alone.document, book.document, "House rules", 1)
        assert (mend(alone), red_lines(alone), alone["ExpStr"]) == ("", [], "108")
    finally:
        alone.document.close(True)
    ssd, rules = book.document.Sheets
    ssd.unprotect("")
    ssd.protect("secret")
    rules.unprotect("")
    search = rules.createReplaceDescriptor()
    search.SearchString, search.ReplaceString = "¶end", "¶"
    assert rules.replaceAll(search) == 1
    said = mend(book)
    assert '"SSD" was not mended, as it has a password' in said
    assert '"House rules" can\'t be mended' in said


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("ssd-sheet", {"ExpStr": "108", "SizeClass": "3", "MoveCost": "1", "TurnMode": "D"}),
        ("fleet-roster", {"Fleet_results": "108"}),
        ("build-sheet", {"Verdict": "Legal."}),
        ("game-table", {"Report": "Name: Kestrel"}),
        ("start-here", {"SelfTest": "PASS"}),
    ],
)
def test_a_workbook_of_0_2_0_opens_whole_and_mend_leaves_it_so(old_book, mend, name, figures):
    book = old_book(name)
    before = contents(book)
    assert book.errors() == []
    assert {name: book[name][: len(text)] for name, text in figures.items()} == figures
    assert ("nothing to mend" if name == "start-here" else "Upgrade") in mend(book)
    assert contents(book) == before
