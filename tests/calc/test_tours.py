"""The manual's two tours, followed step by step in the workbooks of the installed package."""

import re
import textwrap

import pytest

from office.calc import load, named, put, shown, template_url
from support import ROOT

TOURS = {name: ROOT / f"docs/tour-{name}.md" for name in ("explosion-strength", "grid")}
GRID_TOUR = TOURS["grid"].read_text(encoding="utf-8")
POST = textwrap.dedent(re.search(r"^    Name:.*?Stats:.*?$", GRID_TOUR, re.M | re.S)[0])


class Workbook:
    def __init__(self, document):
        self.document = document

    def __getitem__(self, name):
        return named(self.document, name)

    def show(self, *names):
        return [self[name].getCellByPosition(0, 0).String for name in names]

    def square(self, name, square):
        return self[name].getCellByPosition(ord(square[0]) - ord("A"), int(square[1:]) - 1)

    def retype(self, name, first_cell, row):
        """Fills the first row of a table that starts with this text."""
        index = [line[0] for line in self[name].DataArray].index(first_cell)
        return put(self[name].getCellByPosition(0, index), [row])


@pytest.fixture
def new(office):
    documents = []

    def new(template):
        documents.append(load(office, template_url(template)))
        return Workbook(documents[-1])

    yield new
    for document in documents:
        document.close(True)


def test_the_ssd_sheet(new):
    ssd = new("ssd-sheet")
    figures = ("ExpStr", "SizeClass", "MoveCost", "TurnMode", "Headroom")
    assert ssd.show(*figures) == ["108", "3", "1", "D", "21"]
    ssd.retype("Systems", "Impulse", ["Impulse", 6])
    assert ssd.show(*figures) == ["110", "3", "1", "B", "19"]
    ssd.retype("Systems", "", ["Ion Cannon", 20])
    assert ssd.show(*figures[:4]) == ["130", "3", "5/4", "C"]
    assert "Ion Cannon" in ssd.show("Box_sum")[0]
    put(ssd["Tech"], [["1X"]])
    assert ssd.show(*figures[:4]) == ["130", "3", "1", "B"]
    ssd.retype("Systems", "Impulse", ["Impulse", "six"])
    assert ssd.show(*figures) == ["–"] * 5
    assert '"Impulse" on row' in ssd.show("Box_sum")[0]
    ssd.retype("Systems", "Impulse", ["Impulse", 6])
    put(ssd["TurnMode_override"], [["A"]])
    assert ssd.show("TurnMode") == ["A"]


def test_the_roster(new):
    typed = new("fleet-roster").retype("Ships", "", ["Wayfarer refit", 121, 6, 6, "1X"])
    row = typed.RangeAddress.StartRow + 1
    assert shown(typed.Spreadsheet[f"G{row}:K{row}"])[0][:3] == ["130", "3", "1"]
    assert "B" in shown(typed.Spreadsheet[f"J{row}:K{row}"])[0]


def test_the_build_sheet(new):
    build = new("build-sheet")
    build["Ship"].DataArray = [[""] * 20] * 20

    def draw(**squares):
        for square, code in squares.items():
            put(build.square("Ship", square), [[code]])
        verdict, movement = build.show("Verdict", "Movement")
        return re.split("[.,]", verdict)[0], movement

    assert draw(J9="WP^", I10="RE", J10="BR", K10="BA", I11="TH", K11="TH") == ("Legal", "11")
    assert build.show("Regen", "Energy") == ["1", "4"]
    assert draw(J8="HU") == ("Not legal", "10")
    assert draw(J8="WP^", J9="AM^") == ("Legal", "10")
    assert draw(L10="AR") == ("Not legal", "7")
    assert draw(H10="AR") == ("Legal", "5")
    assert draw(H10="", L10="", J11="TH") == ("Legal", "13")
    assert [build.square("Weak_spots", square).String for square in ("I11", "J10")] == ["4", "13"]
    assert build.show("Post")[0].splitlines()[1:] == POST.splitlines()[1:]


def test_the_game_table(new):
    table = new("game-table")
    assert table.show("Post_5") == [""]
    put(table["Post_5"], [[line] for line in POST.splitlines()])
    assert {"Wren", "Legal.", "13"} <= set(shown(table["Ships"])[4])
    put(table["Chosen"], [[5]])
    steps = [("I11", "damaged", "9"), ("A1", "damaged", "9"), ("J10", "out of action", "0")]
    for index, (hit, status, movement) in enumerate(steps):
        put(table["Hits_5"].getCellByPosition(index, 0), [[hit]])
        assert f"Stats: Movement {movement}," in table.show("Report")[0]
        assert f"Status: {status}" in table.show("Report")[0]


@pytest.mark.parametrize("tour", TOURS)
def test_the_formulas(sheet, tour):
    formulas = re.findall(r"^\| `=(.*)` \| `(.*)` \|$", TOURS[tour].read_text("utf-8"), re.M)
    assert formulas
    assert [(formula, sheet.show(formula)) for formula, _ in formulas] == formulas
