import subprocess

import pytest
from book import DASH
from habits import SEEDS, filter_list, sort_as_a_user
from seen import Seen

from office.calc import put, save, shown
from office.commands import copy_text, run_command
from support import DART_POST, ROOT

FLEET = [
    ["Thistle", 41, 4, 3, "0Xl", ""],  # 48 * 0.9 is 43.2
    ["Old Granite", 371, 20, 8, "", ""],
    ["", "", "", "", "", ""],
    ["Far Lantern", 44, 3, 2, "4Xs", 4],
]
RESULTS = {
    "Thistle": ["48", "4", "0.2", "SF"],
    "Old Granite": ["394", "1", "3.5", "G"],
    "Far Lantern": ["50", "2", "0.375", "AA"],
}
FIGURES = ("ExpStr", "Size Class", "Move Cost", "Turn Mode")


class Roster(Seen):
    def __init__(self, office, book):
        super().__init__(book.document)
        self.office, self.book, self.fleet = office, book, book.document.Sheets["Fleet"]

    def results(self):
        return {row["Ship"]: [row[figure] for figure in FIGURES] for row in self.rows("Fleet")}

    def under(self, heading, row=0):
        return self.fleet[5 + row, self.fleet["A5:Z5"].DataArray[0].index(heading)]

    def column(self, heading, rows):
        return [self.under(heading, row).String.strip() for row in range(rows)]

    def sort(self, heading, descending=False):
        sort_as_a_user(self.office, self.document, self.under(heading), descending)

    def mend(self):
        assert self.red_lines()
        assert run_command(self.office, self.document, "mend") == ""
        assert self.red_lines() == []


def totals(sheet):
    return [value for value in sheet["A4:Z4"].DataArray[0] if value != ""]


@pytest.fixture
def roster(office, open_book):
    book = open_book("fleet-roster")
    book["Ships"] = FLEET
    return Roster(office, book)


@pytest.mark.parametrize("suffix", [".ods", ".xlsx"])
def test_it_follows_its_inputs(office, open_book, suffix):
    roster = Roster(office, open_book("fleet-roster", suffix))
    assert roster.results()["Wayfarer (invented)"] == ["108", "3", "1", "D"]
    roster.book["Ships"] = FLEET
    assert roster.results() == RESULTS
    assert roster.column("Move Cost", 4) == ["1/5", "7/2", "", "3/8"]
    roster.book["Fleet_BPV"] = [[50], ["125"]]
    assert totals(roster.fleet) == [3, 456, 492, 175]
    assert roster.book.rows("Fleet_results")[0][4] == "SF"
    assert roster.red_lines() == roster.book.errors() == []


def test_cells_that_are_moved_leave_each_ship_its_own_results(roster):
    roster.fleet["B6:G6"].clearContents(7)
    roster.fleet.moveRange(roster.fleet["B6"].CellAddress, roster.fleet["B7:G11"].RangeAddress)
    assert roster.results() == {ship: RESULTS[ship] for ship in ("Old Granite", "Far Lantern")}
    roster.fleet.moveRange(roster.fleet["B7"].CellAddress, roster.fleet["B6:G10"].RangeAddress)
    put(roster.fleet["B6"], FLEET[:1])
    assert roster.results() == RESULTS
    assert roster.red_lines() == []


def test_a_new_row_raises_the_red_line_until_it_is_mended(roster):
    roster.book["Ships"] = [["A cruiser", 99, 6, 4, "", ""]] * 200
    assert (totals(roster.fleet), roster.red_lines()) == ([200, 19_800, 21_600, 0], [])
    put(roster.fleet["B206"], FLEET[:1])
    roster.mend()
    roster.fleet.Rows.insertByIndex(5, 1)
    put(roster.fleet["B6"], FLEET[1:2])
    roster.mend()
    assert totals(roster.fleet) == [202, 20_212, 22_042, 0]
    assert roster.results()["Thistle"] == RESULTS["Thistle"]


def test_text_counts_in_a_total_and_a_bad_row_is_marked_there(roster):
    roster.book["Ships"] = [["a", "99", "6", "4", "", ""], ["b", 50, 1, 1, "9X", ""]]
    roster.book["Fleet_BPV"] = [[100], ["145/100"]]
    assert totals(roster.fleet) == [2, 149, 162, 100]
    assert "1 ship is not in a total" in roster.under("Check", -3).String


def test_whole_rows_sort_in_their_natural_order_with_empty_ones_last(roster):
    roster.book["Ships"] = [*FLEET, ["Quick", 99, 6, 8, "", ""], ["Wisp", 5, 0, 2, "", ""]]
    roster.under("Own 1").Value = 75
    roster.sort("ExpStr", descending=True)
    assert roster.column("ExpStr", 6) == ["394", "108", "50", "48", "8", ""]
    assert roster.column("Own 1", 5) == ["", "", "", "75", ""]
    roster.sort("Move Cost")
    assert roster.column("Move Cost", 6) == ["1/20", "1/5", "3/8", "1", "7/2", ""]
    roster.sort("Turn Mode ")  # The arrow over Turn Mode is this column's.
    assert roster.column("Turn Mode", 6) == ["SW", "SF", "AA", "A", "G", ""]
    assert roster.red_lines() == []


def test_an_xlsx_that_sorts_its_empty_rows_first_is_mended(office, open_book):
    roster = Roster(office, open_book("fleet-roster", ".xlsx"))
    roster.sort("ExpStr", descending=True)
    roster.mend()
    assert roster.column("ExpStr", 2) == ["228", "165"]


def test_a_new_column_takes_numbers_and_a_ship_or_tech_takes_a_link(roster):
    roster.fleet.Columns.insertByIndex(2, 1)
    for heading in ("Ship", "Tech"):
        roster.under(heading).FormulaLocal = '="0X"&"l"'
    roster.fleet["C6"].FormulaLocal = "125"
    assert roster.fleet["C6"].Value == 125
    assert roster.results()["0Xl"] == RESULTS["Thistle"]
    assert roster.red_lines() == []


def test_it_prints_the_pages_that_have_ships(roster, tmp_path):
    def printed():
        save(roster.document, tmp_path / "roster.pdf")
        text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "roster.pdf", "-"])
        return [page for page in text.decode().split("\f") if "ExpStr" in page]

    name = "The Long and Winding Memory of the Second Border Fleet"
    roster.book["Ships"] = [[name, 99, 6, 4, "", ""]] * 10
    [page] = printed()
    assert page.count(name) == 10
    put(roster.fleet["B120"], FLEET[:1])
    assert ["Thistle" in page for page in printed()] == [False, True]


def test_the_totals_follow_the_filter(roster):
    listed = roster.document.DatabaseRanges["Fleet_list"]
    assert listed.AutoFilter
    filter_list(listed.ReferredCells, roster.under("ExpStr").CellAddress.Column, 100)
    assert totals(roster.fleet)[:3] == [2, 85, 98]


def test_a_bad_row_says_why(roster):
    bad = {
        '"many"': ["a", "many", 1, 1, "", ""],
        '"9X"': ["b", 50, 1, 1, "9X", ""],
        "Type its internals": ["c", "", "", "", "", ""],
        "Type its impulse": ["d", 50, "", "", "", ""],
        "no Turn Mode": ["e", 400, "", 0, "", ""],
    }
    roster.book["Ships"] = list(bad.values())
    for reason, row in zip(bad, roster.rows("Fleet"), strict=True):
        assert reason in row["Why"]
        assert row["Turn Mode"] in ("", DASH)
    checks = [row["Check"].split()[-1] for row in roster.rows("Fleet")]
    assert checks == ["boxes.", "tech.", "internals.", "impulse.", "Mode."]
    roster.book["Grid_ships"] = [["f", 9, 5, 3], ["g", 4, 30, 21], ["h", 4, 16, ""]]
    roster.book["Bin_ships"] = ""
    assert all(row["Check"] for row in roster.rows("Grid ships"))
    for row, reason in enumerate(("9 thrusters", "21 wide")):
        roster.document.CurrentController.select(roster.cells("Grid_ships")[row, 0])
        assert reason in run_command(roster.office, roster.document, "explain")
    assert roster.book.errors() == []


def test_a_grid_ship_may_be_counts_or_a_design(office, roster):
    assert run_command(office, roster.document, "clear-example") == ""
    roster.book["Grid_ships"] = [["Kestrel", 4, 16, 5]]
    roster.document.CurrentController.select(roster.sheet("Grid ships")["B6"])
    copy_text(office, DART_POST)
    assert run_command(office, roster.document, "paste-ship") == ""
    figures = ("Ship", "Width penalty", "Movement", "Thrusters for 1 more", "Regen", "Energy")
    kestrel, dart = roster.rows("Grid ships")
    assert [kestrel[figure] for figure in figures] == ["Kestrel", "10", "7", "5", "", ""]
    assert [dart[figure] for figure in figures] == ["Dart", "3", "11", "", "1", "4"]
    assert dart["Verdict"].startswith("Legal")
    assert totals(roster.sheet("Grid ships")) == [2, 22, 9]
    roster.book["Bin_ships"] = "RE BA / TH TH"
    roster.document.CurrentController.select(roster.sheet("Grid ships")["B6"])
    row = roster.rows("Grid ships")[0]
    assert row["Verdict"].startswith("Not legal")
    assert row["Check"] == "Counts not used."
    assert "bridge" in run_command(office, roster.document, "explain")


def test_a_post_keeps_its_lines_in_an_xlsx(office, open_book):
    book = open_book("fleet-roster")
    book["Bin_ships"] = DART_POST
    roster = Roster(office, open_book.reopen(book, ".xlsx"))
    roster.document.calculateAll()
    assert roster.rows("Grid ships")[0]["Movement"] == "11"


def test_the_plot_puts_the_ships_on_the_steps(roster):
    assert roster.sheet("Plot").Charts.Count == 1
    points = roster.cells("Plot_ships").DataArray[:4]
    assert points[0][3] == "Thistle"
    assert tuple(point[:3] for point in points) == (
        (48, "", 0.2),
        (394, 3.5, ""),
        ("", "", ""),
        (50, "", 0.375),
    )
    corners = list(roster.cells("Plot_steps").DataArray)
    assert corners[:4] == [(0, 0.05), (10, 0.05), (10, 0.1), (15, 0.1)]
    assert corners[40:42] == [(350, 3.5), (400, 3.5)]


def test_both_printed_charts_are_there(roster):
    for file, cells in (("chart-non-tng.csv", "A5:Q24"), ("chart-tng.csv", "S5:AI26")):
        printed = (ROOT / "tests/data" / file).read_text().splitlines()[1:]
        assert [",".join(row) for row in shown(roster.sheet("Charts")[cells])] == printed


def check(seen):
    rules, strengths = seen.values("House_rules"), []
    for row in seen.rows("Fleet"):
        strength = seen.call("EXPSTR_TOTAL", row["Internals"], row["ExcDam"])
        turning = (row["Impulse"], row["Tech"], row["HWARP"])
        assert [row[figure] for figure in FIGURES] == [
            strength,
            seen.call("EXPSTR_SIZECLASS", strength, row["Tech"], rules),
            seen.call("EXPSTR_MOVECOST", strength, row["Tech"], rules),
            seen.call("EXPSTR_TURNMODE", strength, *turning, rules),
        ], row
        strengths += [int(strength)] if strength.isdigit() else []
    assert totals(seen.sheet("Fleet"))[2] == sum(strengths)
    for row in seen.rows("Grid ships"):
        counts = (row["Thrusters"], row["Compartments"], row["Width"])
        if row["Design"]:
            assert row["Movement"] == seen.call("GRID_MOVEMENT", ((row["Design"],),), rules), row
        else:
            assert row["Movement"] == seen.call("GRID_MOVEMENTFOR", *counts, rules), row


@pytest.mark.parametrize("seed", SEEDS)
def test_habits(habits, seed):
    inputs = {
        "Ships": [*FLEET, [30], ["1X"]],
        "Grid_ships": [["Kestrel", 4, 16, 5], [3]],
        "House_rules": [["rounding", "up"], ["cap", "9"], ["tech 0Xl", "0.5"]],
    }
    habits("fleet-roster", seed, inputs, check)
