"""The Build tab, its house rules and its weak spots."""

import pytest
from book import DASH
from build_sheet_support import KESTREL_ROWS, banner, squares

from kit.look import PART_FILLS
from office.calc import put
from office.commands import run_command
from support import drawn

RED, AMBER = "#B3261E", "#FFC24B"


def stats(book):
    return [book[name] for name in ("Movement", "Regen", "Energy", "Verdict")]


def test_it_follows_its_inputs(open_book, saved_as):
    book = open_book("build-sheet", saved_as)
    assert (book.cells("Ship").Rows.Count, book.cells("Ship").Columns.Count) == (20, 20)
    assert stats(book) == ["8", "4", "12", "Legal."]  # 400 / (30 + 20)
    book["Ship"], book["House_rules"] = KESTREL_ROWS, [["max", "40"]]
    assert stats(book) == ["7", "2", "8", "Legal."]
    assert "16 of 40" in book.words("Build")
    assert book.cells("Compartments").DataArray == ((16,),)
    assert book.cells("Weapons_by_side").DataArray == ((1, 1, 0, 1, 3), (4, 0, 0, 0, 4))
    assert "3 WP< SH  BR  SH  WP>" in book["Post"].splitlines()
    spots = squares(book.cells("Weak_spots"))
    assert (spots["A5"], spots["C3"], spots["B2"]) == (2, 7, "RE")  # 150 / 26 is 5
    put(book.cells("Ship")[4, 0], [["HU", "TH", "", "TH", "HU"]])
    assert squares(book.cells("Weak_spots"))["C3"] == 3  # 100 / 26
    book["Ship"] = [["", "", "HU", "", ""], *KESTREL_ROWS]
    assert book["Verdict"] == "Not legal, with 1 error."
    assert "The weapon on C2" in book.words("Build")
    assert book.errors() == []


def test_parts_and_faults_are_painted(open_book, tmp_path):
    book = open_book("build-sheet", ".xlsx")
    book["Own_parts"] = [["LZ", "weapon", "Lance"]]
    book["Ship"] = drawn(["lz^ gun-n armour", "amv bridge wp^", "engine . thruster"])
    for tab in book.document.Sheets.ElementNames[1:-1]:
        book.document.Sheets.removeByName(tab)  # Some show the same ship.
    looks = dict(reversed(book.looks(tmp_path)))
    assert looks["lz^"] == looks["gun-n"] == {"fill": f"#{PART_FILLS['WP']:06X}", "marks": set()}
    assert looks["engine"]["fill"] == f"#{PART_FILLS['TH']:06X}"
    assert looks["wp^"] == {"fill": RED, "marks": set()}
    assert looks["amv"] == {"fill": AMBER, "marks": {"i", "u"}}


def test_mend_colours_a_square_whose_cell_was_dragged_away(office, open_book, tmp_path):
    book = open_book("build-sheet")
    book["Ship"] = drawn(["bridge armour"])
    ship = book.cells("Ship")
    ship.Spreadsheet.moveRange(ship[5, 5].CellAddress, ship[0, :2].RangeAddress)
    assert "Mend" not in banner(book, "Build")
    assert ship[0, 0].IsCellBackgroundTransparent and book.document.CurrentController.ShowGrid
    ship[0, 0].String = "brige"
    assert "Mend" in banner(book, "Build")
    run_command(office, book.document, "mend")
    assert "Mend" not in banner(book, "Build")
    assert dict(book.looks(tmp_path))["brige"]["fill"] == RED


def test_no_square_has_a_drop_down_to_cover_its_neighbour(open_book):
    assert open_book("build-sheet").cells("Ship").Validation.Type.value == "ANY"


def test_own_parts_and_penalties_feed_the_rules(open_book):
    book = open_book("build-sheet", ".xlsx")
    book["Own_parts"] = [
        ["mk2", "thruster", "", 80, "", "", "", "", "no"],
        ["CLK", "hull", 'The "Veil"; 2', "", "", -1, 2, "Yes", ""],
    ]
    book["Penalties_from_1"] = [[""], [""], [14]]
    book["Ship"] = drawn(["CLK BR CLK", "MK2 HU MK2"])
    assert stats(book) == ["8", "-2", "4", "Legal."]  # 160 / (6 + 14)
    assert book.rows("House_rules")[-33][1].endswith(""" name "The 'Veil'; 2\"""")
    book["Ship"] = drawn(["CLK BR HU", "MK2 HU MK2"])
    assert book["Verdict"] == "Not legal, with 1 error."


@pytest.mark.parametrize(
    ("table", "rows", "clue"),
    [
        ("House_rules", [["maks", 30]], '"maks"'),
        ("Own_parts", [["LZ", "lazer"]], '"lazer"'),
        ("Own_parts", [["LZ", "hull", "", "", "", "", "", "perhaps"]], "perhaps"),
        ("Penalties_from_11", [["steep"]], '"steep"'),
    ],
)
def test_a_bad_rule_is_marked_where_it_is_typed(open_book, table, rows, clue):
    book = open_book("build-sheet")
    put(book.cells(table), rows)
    assert stats(book) == [DASH, DASH, DASH, "Not legal, with 1 error."]
    assert clue in book.words("Build")
    assert any(clue in line and len(line) > 30 for line in book.words("House rules").splitlines())
    assert book.errors() == []


def test_rules_that_would_mislead_are_named(open_book):
    book = open_book("build-sheet")
    book["Own_parts"] = [["LZ"]]
    assert "A row is not used" in book.words("House rules")
    put(book.cells("House_rules"), [["origin", "B2"]])
    assert "Take origin out" in banner(book, "Build")


def test_bad_or_no_input_leaves_no_error_cell(open_book):
    book = open_book("build-sheet")
    book["Ship"] = "Brige"
    assert stats(book) == [DASH, DASH, DASH, "Not legal, with 1 error."]
    assert '"Brige"' in book.words("Build")
    for tab in ("Weak spots", "Compare", "Record sheet"):
        assert '"Brige"' in banner(book, tab), tab
    assert book.errors() == []
    book["Ship"] = ""
    assert [*stats(book), book["Post"]] == [""] * 5
    assert book.errors() == []


def test_weak_spots_are_of_the_ship_that_is_named_or_of_none(open_book):
    book = open_book("build-sheet")
    book["Ship"] = KESTREL_ROWS
    for stat, square, lost in (("Regen", "B2", 1), ("Energy", "D2", 4), ("Shots", "C2", 4)):
        book["Weak_spots_in"] = stat
        assert squares(book.cells("Weak_spots"))[square] == lost
    book["Weak_spots_in"], book["Weak_spots_of"] = "Movement", " gnat (INVENTED)"
    assert squares(book.cells("Weak_spots"))["I11"] == 6  # 50 / 9 is 5
    book.document.Sheets.copyByName("Build", "Second", 1)
    book["Weak_spots_of"] = "Second"
    assert squares(book.cells("Weak_spots")) == {}
    assert "no ship called Second" in banner(book, "Weak spots")
