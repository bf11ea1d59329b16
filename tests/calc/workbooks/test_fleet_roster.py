import uno
from book import DASH

from office.calc import properties, shown
from support import ROOT

FLEET = [
    ["Thistle", 41, 4, 3, "0Xl", ""],  # 48 * 0.9 is 43.2
    ["Old Granite", 371, 20, 8, "", ""],
    ["", "", "", "", "", ""],
    ["Far Lantern", 44, 3, 2, "4Xs", 4],
]
RESULTS = {
    "Thistle": ["48", "4", "1/5", "0.20", "SF"],
    "Old Granite": ["394", "1", "7/2", "3.50", "G"],
    "Far Lantern": ["50", "2", "3/8", "0.38", "AA"],
}


def results(book, rows=6):
    return {row[0]: row[6:11] for row in shown(book.document.Sheets["Fleet"][4 : 4 + rows, 0:12])}


def totals(book):
    return [value for value in book.document.Sheets["Fleet"]["A3:K3"].DataArray[0] if value != ""]


def test_it_follows_its_inputs(open_book, saved_as):
    book = open_book("fleet-roster", saved_as)
    assert results(book)["Wayfarer (invented)"] == ["108", "3", "1", "1.00", "D"]
    book["Ships"] = FLEET
    assert results(book) == RESULTS | {"": [""] * 5}
    assert totals(book) == [3, 456, 492, 4.08]
    book["Grid_ships"] = [["Kestrel", 4, 16, 5]]
    grid_ships = shown(book.document.Sheets["Grid ships"]["E5:H6"])
    assert grid_ships == [["10", "7", "5", ""], [""] * 4]
    assert book.errors() == []
    assert results(open_book.reopen(book, saved_as or ".ods")) == results(book)


def test_it_is_ready_for_200_ships(open_book):
    book = open_book("fleet-roster")
    book["Ships"] = [["A cruiser", 99, 6, 4, "", ""]] * 200
    assert totals(book) == [200, 19_800, 21_600, 200]


def test_sorting_keeps_every_row_right(open_book):
    book = open_book("fleet-roster")
    book["Ships"] = FLEET
    cells = book.document.DatabaseRanges["Fleet_list"].ReferredCells
    for column, order in ((0, "Far Old Thistle"), (6, "Thistle Far Old")):
        field = uno.createUnoStruct(
            "com.sun.star.table.TableSortField", Field=column, IsAscending=True
        )
        fields = uno.Any("[]com.sun.star.table.TableSortField", (field,))
        by_rows = properties(SortFields=fields, ContainsHeader=True, IsSortColumns=False)
        uno.invoke(cells, "sort", (by_rows,))
        assert results(book, 3) == RESULTS
        assert [name.split()[0] for name in results(book, 3)] == order.split()
    assert [row[0] for row in book.cells("Plot_ships").DataArray[:3]] == [48, 50, 394]


def test_the_totals_follow_the_filter(open_book):
    book = open_book("fleet-roster")
    book["Ships"] = FLEET
    roster = book.document.DatabaseRanges["Fleet_list"]
    assert roster.AutoFilter
    smaller = uno.createUnoStruct("com.sun.star.sheet.TableFilterField", Field=6, IsNumeric=True)
    smaller.Operator = uno.Enum("com.sun.star.sheet.FilterOperator", "LESS")
    smaller.NumericValue = 100
    descriptor = roster.ReferredCells.createFilterDescriptor(True)
    descriptor.ContainsHeader = True
    descriptor.setFilterFields((smaller,))
    roster.ReferredCells.filter(descriptor)
    assert totals(book)[:3] == [2, 85, 98]


def test_a_bad_row_says_why(open_book):
    book = open_book("fleet-roster")
    bad = {
        '"many"': ["a", "many", 1, 1, "", ""],
        '"9X"': ["b", 50, 1, 1, "9X", ""],
        "Type its internals": ["c", "", "", "", "", ""],
        "Type its impulse": ["d", 50, "", "", "", ""],
        "no Turn Mode": ["e", 400, "", 0, "", ""],
    }
    book["Ships"] = list(bad.values())
    for reason, (mode, why) in zip(bad, book.document.Sheets["Fleet"]["K5:L9"].DataArray):
        assert reason in why
        assert mode in ("", DASH)
    book["Grid_ships"] = [["f", 9, 5, 3], ["g", 4, 30, 21], ["h", 4, 16, ""]]
    reasons = [row[0] for row in book.document.Sheets["Grid ships"]["H5:H7"].DataArray]
    assert ["thrusters" in reasons[0], "21 wide" in reasons[1], "width" in reasons[2]] == [True] * 3
    assert book.errors() == []


def test_the_plot_puts_the_ships_on_the_steps(open_book):
    book = open_book("fleet-roster")
    book["Ships"] = FLEET
    assert book.document.Sheets["Plot"].Charts.Count == 1
    points = book.cells("Plot_ships").DataArray[:4]
    assert points == ((48, "", 0.2), (394, 3.5, ""), ("", "", ""), (50, "", 0.375))
    corners = list(book.cells("Plot_steps").DataArray)
    assert corners[:4] == [(0, 0.05), (10, 0.05), (10, 0.1), (15, 0.1)]
    assert corners[40:42] == [(350, 3.5), (400, 3.5)]


def test_both_printed_charts_are_there(open_book):
    charts = open_book("fleet-roster").document.Sheets["Charts"]
    for file, cells in (("chart-non-tng.csv", "A5:Q24"), ("chart-tng.csv", "S5:AI26")):
        printed = (ROOT / "tests/data" / file).read_text().splitlines()[1:]
        assert [",".join(row) for row in charts[cells].DataArray] == printed
