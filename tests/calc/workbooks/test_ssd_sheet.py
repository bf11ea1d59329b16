import pytest
from book import DASH
from habits import SEEDS, import_tab

from office.calc import put, shown
from office.commands import copy_text, run_command

LIT_ROW, LIT_CELL = "#D3E4FA", "#1F3556"


def stats(book):
    return [
        book[name].strip() for name in ("ExpStr", "SizeClass", "MoveCost", "TurnMode", "Headroom")
    ]


def filled(rows):
    return [" ".join(" ".join(row).split()) for row in rows]


def test_it_follows_its_inputs(open_book, saved_as):
    book = open_book("ssd-sheet", saved_as)
    assert "Type box counts" in book.words("SSD")
    assert book.cells("Systems").Columns.Count == 2
    assert stats(book) == ["108", "3", "1", "D", "21"]
    assert filled(book.rows("Impulse_needed"))[1] == "80 20 12 8 6 5 4 3 2 1 0 0 0 0"
    assert filled(book.rows("Each_tech"))[3] == "Move Cost 1 1 3/4 2/3 1/2 1/3 1/4"

    book["Systems"] = [["Hull", 38], ["Impulse", 2], ["Left H-Warp", 4], ["ExcDam", 3]]
    book["Tech"] = "4x"
    assert stats(book) == ["50", "2", "3/8", "AA", "9"]
    assert filled(book.rows("Each_tech"))[0] == "Tech 3X 4Xe 4Xs 4Xl 5X 6Xe 6Xs 6Xl"
    assert filled(book.rows("Chart_shown"))[9].startswith("45-59 28-29 2 3/8")
    assert "MegaBoxes" in book["Working"]
    assert "□" * 38 in book.words("SSD").split()
    assert book.errors() == []


def test_an_override_leaves_the_charts_value_beside_it(open_book):
    book = open_book("ssd-sheet")
    book["SizeClass_override"], book["MoveCost_override"], book["TurnMode_override"] = 0, "2/3", "B"
    assert stats(book) == ["108", "0", "2/3", "B", "21"]
    assert filled(shown(book.document.Sheets["SSD"]["K4:T5"])) == ["3 1 D", "0 2/3 B"]


def lit(book, folder):
    looks = book.looks(folder)
    chart = looks[[text for text, _ in looks].index("Your boxes") :]
    chart = chart[: [text for text, _ in chart].index("House rules")]
    return [
        [text.strip() for text, look in chart if look["fill"] == fill]
        for fill in (LIT_ROW, LIT_CELL)
    ]


def test_the_row_and_cell_that_were_read_are_lit(open_book, tmp_path):
    book = open_book("ssd-sheet")
    row, cell = lit(book, tmp_path)
    assert (row[:4], cell) == (["100-129", "100-129", "3", "1"], ["4"])
    book["Systems"] = [["Hull", 387], ["Impulse", 10]]  # 400 is two steps past the chart
    row, cell = lit(book, tmp_path)
    row[2] = row[2].removesuffix("/1")  # An export passes over a condition's number format.
    assert (row[:6], cell) == (["400-449", "1", "4", "-", "-", "160"], ["10"])
    assert book["TurnMode"] == "G"


def beside(book, row):
    return book.document.Sheets["SSD"][7 + row, 4].String


def test_bad_input_gets_a_reason_and_no_error_cell(open_book):
    book = open_book("ssd-sheet")
    book.document.Sheets["SSD"]["C46"].String = "lots"
    assert stats(book) == [DASH] * 5
    assert book["Fault"] == book["Box_sum"] == f"Cell C46: {beside(book, 38)}"
    assert '"lots"' in beside(book, 38)
    book["Systems"] = [["Hull", 50], ["", 2], ["Shield #1", "n/a"]]
    assert book["Fault"].startswith("Cell C9: ")
    assert book.errors() == []
    book["Systems"], book["Tech"] = [["Hull", 50]], "9X"
    assert stats(book) == ["53", DASH, DASH, DASH, DASH]
    assert '"9X"' in book["Working"]
    assert book.errors() == []
    book["Systems"], book["Tech"] = "", ""
    assert stats(book) == [""] * 5
    assert book.errors() == []


def test_an_override_that_is_no_such_stat_is_marked(open_book):
    book = open_book("ssd-sheet")
    for stat, typed in (("MoveCost", "banana"), ("TurnMode", "Z"), ("SizeClass", 9)):
        book[f"{stat}_override"] = typed
        assert book[stat] == DASH
        assert str(typed) in book["Fault"]
        book[f"{stat}_override"] = ""
    assert book["Fault"] == ""


def test_move_cost_is_a_number_that_shows_as_a_fraction(open_book):
    book = open_book("ssd-sheet")
    book["Tech"] = "0Xl"
    book.document.Sheets.insertNewByName("Mine", 2)
    mine = book.document.Sheets["Mine"]["A1"]
    mine.Formula = "=30/MoveCost"
    assert (book["MoveCost"].strip(), mine.String.strip()) == ("3/4", "40")
    book.cells("MoveCost_override")[0, 0].FormulaLocal = "1/2"
    assert mine.Value == 60


def test_a_doubtful_row_shows_beside_its_count_and_beside_the_total(open_book):
    book = open_book("ssd-sheet")
    assert "doubtful" not in book["Doubts"]
    book["Systems"] = [["Hull", 50], ["Probe", 1], ["Probes", 5]]
    assert "doubtful" in book["Doubts"]
    assert '"Probes"' in book["Doubts"]
    assert [set(beside(book, row)) == {"□"} for row in range(3)] == [True, True, False]


def test_a_target_allows_for_the_boxes_that_it_adds(open_book):
    book = open_book("ssd-sheet")
    book["Systems"] = [["Hull", 90], ["Impulse", 4]]
    book["SizeClass_target"], book["MoveCost_target"], book["TurnMode_target"] = 3, "2/3", "B"
    assert "1 impulse" in book["To_target"]
    assert "9 " in book["To_target"]
    # At 99, B needs 5. A fifth impulse box makes 100, where B needs 6.
    book["Systems"] = [["Hull", 92], ["Impulse", 4]]
    assert dict(zip(*book.rows("Impulse_needed")))["B"] == "6"


def test_a_cut_row_leaves_its_place_to_the_next_system(open_book):
    book = open_book("ssd-sheet")
    sheet = book.document.Sheets["SSD"]
    sheet.unprotect("")
    rows = sheet["B1:C60"].DataArray
    old = next(at for at, (name, _) in enumerate(rows) if name == "Impulse")
    new = next(at for at, (name, boxes) in enumerate(rows) if at > 8 and name and boxes == "")
    sheet.moveRange(sheet[new, 1].CellAddress, sheet[old : old + 1, 1:3].RangeAddress)
    put(sheet[old, 1], [["Excess Damage", 2]])
    assert [sheet[at : at + 1, 3:5].DataArray[0] for at in (new, old)] == [
        ("impulse", "□□□□"),
        ("excdam", "□□"),
    ]
    assert book["ExpStr"] == "110"


@pytest.mark.parametrize(
    ("workbook", "name"),
    [("ssd-sheet", "Systems"), ("build-sheet", "Ship"), ("game-table", "Posts")],
)
def test_cells_that_were_dragged_away_leave_no_lock(open_book, saved_as, workbook, name):
    """They are left in the Default style. With the guard on, only 26.8 does that."""
    book = open_book(workbook, saved_as)
    cells = book.cells(name)
    sheet, rows, columns = cells.Spreadsheet, cells.Rows.Count, cells.Columns.Count
    last = cells[rows - 1, columns - 1]
    last.String = "HU"
    sheet.unprotect("")
    sheet.moveRange(cells[rows - 1, columns - 2].CellAddress, last.RangeAddress)
    sheet.protect("")
    assert "Mend Workbook" not in book.words(sheet.Name)
    assert not cells[rows - 1, columns - 1].CellProtection.IsLocked


def test_a_pasted_name_stays_text(office, open_book):
    book = open_book("ssd-sheet")
    copy_text(office, "Ship: 007\nHull: 20")
    assert run_command(office, book.document, "paste-ship") == ""
    assert book.cells("ShipName").DataArray == (("007",),)


def test_two_tabs_in_one_file_each_show_their_own_ship(office, open_book):
    first, second = open_book("ssd-sheet"), open_book("ssd-sheet")
    second["Systems"], second["Tech"] = [["Hull", 47], ["Impulse", 2]], "1X"
    import_tab(office, first.document, second.document, "SSD", 1)
    copy = first.document.Sheets[1]
    assert (first["ExpStr"], copy["H3"].String, copy["N3"].Value) == ("108", "52", 0.2)
    assert run_command(office, first.document, "mend") == ""
    assert copy.NamedRanges["ExpStr"].ReferredCells[0, 0].Value == 52
    assert first["ExpStr"] == "108"


def test_it_follows_its_house_rules_and_marks_a_bad_one(open_book):
    book = open_book("ssd-sheet")
    book["House_rules"] = [["system Lab", "ignored"], ["row 91-141", "4 2/3"]]
    assert stats(book)[:3] == ["103", "4", "2/3"]
    assert "91-141 91-141 4 2/3" in " ".join(filled(book.rows("Chart_shown")))
    book["House_rules"], book["Tech"] = [["tech 1Xl", "0.5"]], "1Xl"
    assert stats(book)[:3] == ["108", "4", "1/4"]
    assert "1Xl" in book.rows("Each_tech")[0]
    book["House_rules"] = [["rounding", "down"], ["roundup", "yes"]]
    notes = [row[0] for row in book.document.Sheets["House rules"]["C3:C4"].DataArray]
    assert ["roundup" in note for note in notes] == [False, True]
    assert "House rules" in book.document.Sheets["SSD"]["E1"].String
    assert book.errors() == []


def check(seen):
    systems, tech, rules = (seen.values(name) for name in ("Systems", "Tech", "House_rules"))
    strength = seen.call("EXPSTR_FROMSSD", systems, None, rules)
    assert seen.text("ExpStr") == strength
    own = seen.call("EXPSTR_STAT", "cost", seen.text("MoveCost_override"))
    assert seen.text("MoveCost") == (own or seen.call("EXPSTR_MOVECOST", strength, tech, rules))
    rows = seen.table("EXPSTR_ROWS", systems, None, rules)
    for row, (drawn,) in zip(rows, seen.sheet("SSD")["E8:E20"].DataArray):
        if row != [DASH] and row[2] not in ("bad", "doubtful"):
            assert drawn == "□" * int(row[1] or 0)


@pytest.mark.parametrize("seed", SEEDS)
def test_habits(habits, seed):
    inputs = {
        "Systems": [["Hull", 12], ["Impulse", 3], ["Shield 1", 20]],
        "Tech": [["1X"], ["4Xs"]],
        "MoveCost_override": [["2/3"], [2]],
        "House_rules": [["system Lab", "ignored"], ["rounding", "up"]],
    }
    habits("ssd-sheet", seed, inputs, check)
