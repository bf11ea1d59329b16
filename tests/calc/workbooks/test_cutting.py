"""Cut and paste, and dragging, on every tab where a player types."""

import pytest
from book import NAMES, Book
from build_sheet_support import banner, dispatch, squares
from com.sun.star.uno import RuntimeException
from habits import shift
from seen import Seen

from kit.look import PART_FILLS
from office.calc import example_url, load, put
from office.commands import run_command
from support import drawn

RED = "#B3261E"
# A name, the rows and columns to cut there, and how far down and across to paste them.
CUTS = {
    "build-sheet": [
        ("Ship", (6, 13, 6, 13), (0, 1)),
        ("Wish_values", (0, 2, 0, 1), (1, 0)),
        ("Bin_names", (0, 1, 0, 2), (5, 0)),
        ("House_rules", (1, 2, 0, 2), (9, 0)),
        ("Compare_right", (0, 1, 0, 1), (0, -21)),
    ],
    "fleet-roster": [("Ships", (0, 2, 0, 6), (8, 0)), ("Grid_ships", (1, 2, 0, 4), (4, 0))],
    "game-table": [("Posts", (0, 1, 0, 1), (0, 6)), ("Log", (7, 8, 0, 5), (1, 0))],
    "shipyard": [
        ("Ship_boxes", (0, 4, 4, 5), (1, 0)),
        ("Shipyard", (0, 167, 5, 6), (0, 3)),
        ("Fleet", (0, 1, 0, 2), (5, 0)),
    ],
    "ssd-sheet": [("Systems", (0, 1, 0, 2), (4, 0)), ("ShipName", (0, 1, 0, 1), (0, 0))],
}


@pytest.fixture
def in_view(office):
    opened = []
    calc = office.ServiceManager.createInstance("com.sun.star.sheet.GlobalSheetSettings")
    calc.ReplaceCellsWarning = False  # With no window, the answer would be No.

    def in_view(name):
        opened.append(load(office, example_url(name), AsTemplate=True))
        office.ServiceManager.createInstance("com.sun.star.awt.Toolkit").processEventsToIdle()
        return Book(opened[-1])

    yield in_view
    for document in opened:
        document.close(True)


def ends_of(book, name, block, step):
    cells = book.cells(name)
    top, left = cells.RangeAddress.StartRow, cells.RangeAddress.StartColumn
    return (
        cells.Spreadsheet[
            top + block[0] + down : top + block[1] + down,
            left + block[2] + across : left + block[3] + across,
        ]
        for down, across in ((0, 0), step)
    )


def cut_and_paste(office, book, source, target):
    dispatch(office, book.document, source, "Cut")
    dispatch(office, book.document, target[0, 0], "Paste")


@pytest.mark.parametrize("name", [name for name in NAMES if name != "start-here"])
def test_a_cut_moves_what_was_typed_and_leaves_the_cells_as_they_were(office, in_view, name):
    book = in_view(name)
    names = {each.Name: each.Content for each in book.document.NamedRanges}
    for cut in CUTS[name]:
        source, target = ends_of(book, *cut)
        moved, style = source.DataArray, source[0, 0].CellStyle
        assert any(map(any, moved)), cut
        cut_and_paste(office, book, source, target)
        assert target.DataArray == moved, cut
        assert source[0, 0].String == "" or cut[2] == (0, 0), cut
        assert (source[0, 0].CellStyle, source[0, 0].CellProtection.IsLocked) == (style, False)
        assert Seen(book.document).red_lines() == [], cut
    assert {each.Name: each.Content for each in book.document.NamedRanges} == names


def test_a_square_that_was_cut_keeps_its_colours(office, in_view, tmp_path):
    book = in_view("build-sheet")
    book["Ship"] = drawn(["bridge armour"])
    ship = book.cells("Ship")
    cut_and_paste(office, book, ship[0, :2], ship[5, 5])
    assert squares(ship) == {"F6": "bridge", "G6": "armour"}
    looks = dict(book.looks(tmp_path))
    assert [int(looks[text]["fill"][1:], 16) for text in ("bridge", "armour")] == [
        PART_FILLS["BR"],
        PART_FILLS["AR"],
    ]
    ship[0, 0].String = "brige"
    assert dict(book.looks(tmp_path))["brige"]["fill"] == RED
    assert "Mend" not in banner(book, "Build")


def test_a_whole_row_of_a_list_is_cut_with_no_mend(office, in_view):
    book = in_view("fleet-roster")
    fleet = book.document.Sheets["Fleet"]
    cut_and_paste(office, book, fleet.Rows[5], fleet["A20"])
    seen = Seen(book.document)
    assert (seen.rows("Fleet")[-1]["ExpStr"], len(seen.rows("Fleet"))) == ("108", 7)
    assert seen.red_lines() == []


def test_a_players_formula_and_a_players_tab_are_cut_as_calc_cuts(office, in_view):
    book = in_view("ssd-sheet")
    book.document.Sheets.insertNewByName("Mine", 2)
    mine, systems = book.document.Sheets["Mine"], book.cells("Systems")
    mine["A1"].Value, mine["B1"].Formula = 5, "=A1"
    cut_and_paste(office, book, mine["A1"], mine["A3"])
    assert mine["B1"].Formula == "=A3"
    systems[1, 1].Formula = "=$Mine.A3"
    cut_and_paste(office, book, systems[1, 1], systems[4, 1])
    assert systems[4, 1].Formula == "=$Mine.A3"


@pytest.mark.parametrize("name", ["build-sheet", "game-table", "shipyard", "ssd-sheet"])
def test_a_player_can_type_where_cells_were_dragged_away(open_book, name):
    book = open_book(name)
    source, target = ends_of(book, *CUTS[name][0])
    moved = source.DataArray
    source.Spreadsheet.moveRange(target[0, 0].CellAddress, source.RangeAddress)
    source, target = ends_of(book, *CUTS[name][0])
    assert target.DataArray == moved
    put(source[0, 0], [["HU"]])  # Unlike String, this respects a lock.
    assert source[0, 0].String == "HU"


def test_a_colour_neither_locks_a_square_nor_unlocks_a_formula(open_book):
    book = open_book("build-sheet")
    put(book.cells("Ship")[9, 9], [["HU"]])
    with pytest.raises(RuntimeException):
        put(book.cells("Verdict"), [["Legal"]])
    assert book["Verdict"].startswith("Not legal")


@pytest.mark.parametrize(
    ("name", "cells"),
    [("build-sheet", "Bin_names"), ("fleet-roster", "Ships"), ("game-table", "Log")],
)
def test_cells_of_a_list_shift_only_as_whole_rows(open_book, name, cells):
    book = open_book(name, ".ods")
    sheet, row = book.cells(cells).Spreadsheet, book.cells(cells).RangeAddress.StartRow
    before = sheet[row : row + 3, :8].DataArray
    sheet.removeRange(sheet[row, 1].RangeAddress, shift("Delete", "UP"))
    sheet.insertCells(sheet[row + 1, 1].RangeAddress, shift("Insert", "DOWN"))
    assert sheet[row : row + 3, :8].DataArray == before
    sheet.removeRange(sheet[row, 1].RangeAddress, shift("Delete", "ROWS"))
    assert sheet[row : row + 2, 1:3].DataArray == tuple(line[1:3] for line in before[1:])
    assert Seen(book.document).red_lines() == []


def test_an_xlsx_cannot_prevent_it_and_raises_the_red_line(office, open_book):
    book = open_book("build-sheet", ".xlsx")
    first = book.cells("Bin_names")[0, 0]
    first.Spreadsheet.removeRange(first.RangeAddress, shift("Delete", "UP"))
    assert "rows are mixed up" in Seen(book.document).red_lines()[0]
    assert run_command(office, book.document, "mend") == ""
    assert Seen(book.document).red_lines() == []
