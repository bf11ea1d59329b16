"""Why, in a real Calc, and what a command does with a filter and with bare squares."""

import pytest

from office.calc import api_formula, example_url, load, named, put
from office.commands import run_command


@pytest.fixture
def blank(office):
    document = load(office, "private:factory/scalc")
    yield document
    document.close(True)


@pytest.fixture
def build(office):
    document = load(office, example_url("build-sheet"), AsTemplate=True)
    yield document
    document.close(True)


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("=EXPSTR_SIZECLASS(ROUND(SUM(A1:B1)*1.0;0))", "expstr: 108"),
        ('=EXPSTR_TURNMODE(108;B1;UPPER(TRIM(" 0xs")))&"!"', "Turn Mode"),
        ("=EXPSTR_SIZECLASS(VLOOKUP(100;A1:B1;2;0))", "expstr: 8"),
        ("=EXPSTR_SIZECLASS(A1;C1)", "The cell to put right is C1"),
        ("=GRID_MOVEMENT(C3:E4)", "The cell to put right is E3"),
        ("=GRID_PARTS()", "HU | Hull"),
        ("=EXPSTR_SIZECLASS(RAND()*100)", "can't be followed"),
    ],
)
def test_a_formula_is_explained_and_nothing_changes(office, blank, formula, words):
    sheet = blank.Sheets[0]
    put(sheet["A1"], [[100, 8, "9Z"]])
    put(sheet["C3"], [["RE", "BR", "BQ"], ["TH", "", "TH"]])
    sheet["G1"].Formula, sheet["H1"].Formula = api_formula(formula), "=RAND()"
    blank.CurrentController.select(sheet["G1"])
    blank.setModified(False)
    dice = sheet["H1"].Value
    assert words in run_command(office, blank, "explain")
    assert (sheet["H1"].Value, blank.isModified()) == (dice, False)


def test_a_figure_on_build_has_its_working(office, build):
    build.CurrentController.select(named(build, "Movement"))
    assert "Movement 8" in run_command(office, build, "explain")


def test_a_ship_that_a_filter_hides_is_not_deleted(office, build):
    names = named(build, "Bin_names")
    hidden = names[1, 0].String
    names[1, 0].Rows.IsVisible = False
    build.CurrentController.select(names[0:3, 0])
    assert run_command(office, build, "delete-ship") == ""
    assert [name for (name,) in names.DataArray if name] == [hidden]


def test_a_square_that_is_written_gets_its_formats_back(office, build):
    ship = named(build, "Ship")
    sheet, square = ship.Spreadsheet, ship[1, 1]
    style, colours = square.CellStyle, square.ConditionalFormat.Count
    sheet.unprotect("")
    sheet.copyRange(square.CellAddress, sheet["AE40"].RangeAddress)
    square.CellStyle = "Default"
    sheet.protect("")
    assert square.ConditionalFormat.Count == 0
    build.CurrentController.select(square)
    assert run_command(office, build, "put=HU") == ""
    assert (square.CellStyle, square.ConditionalFormat.Count) == (style, colours)
    assert sheet.isProtected()
