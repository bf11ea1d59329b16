"""The Ship Bin, and the tabs that compare and print its ships."""

import pytest
from build_sheet_support import KESTREL_ROWS, banner, squares
from habits import sort_as_a_user
from seen import Seen

from office.calc import properties, put
from office.commands import copy_text, run_command
from support import KESTREL

DART = ". WP^ . / RE BR BA / TH . TH"
MILLIMETRE = 100


def keep(book, **designs):
    book["Bin_names"] = [[name] for name in designs]
    book["Bin_ships"] = [[design] for design in designs.values()]


def listed(office, book, *headings):
    return [[row[h] for h in headings] for row in Seen(book.document).rows("Ship Bin")]


def test_a_change_of_rules_shows_which_ships_it_breaks(office, open_book):
    book = open_book("build-sheet", ".xlsx")
    keep(book, Dart=DART, Kestrel=KESTREL)
    assert listed(office, book, "Name", "Movement", "Size", "By side", "Shots", "Verdict") == [
        ["Dart", "11", "6", "▲1", "0", "Legal"],
        ["Kestrel", "7", "16", "▲1 ►1 ◄1", "4", "Legal"],
    ]
    put(book.cells("House_rules"), [["max", 10], ["thrust", 25]])
    dart, kestrel = listed(office, book, "Movement", "Verdict", "To mend first")
    assert dart == ["5", "Legal", ""]
    assert kestrel[:2] == ["3", "Not legal, with 1 error"]
    assert "the most allowed is 10" in kestrel[2]


def test_a_chosen_ship_stays_chosen_through_a_sort(office, open_book):
    book = open_book("build-sheet")
    keep(book, Kestrel=KESTREL, Dart=DART)
    book["Weak_spots_of"] = "Dart"
    sort_as_a_user(office, book.document, book.cells("Bin_names")[0, 0], descending=False)
    assert listed(office, book, "Name", "Movement") == [["Dart", "11"], ["Kestrel", "7"]]
    assert squares(book.cells("Weak_spots"))["B2"] == 11
    book["Bin_names"] = [["Dart"], ["dart"]]
    assert squares(book.cells("Weak_spots")) == {}
    assert "2 ships called Dart" in banner(book, "Weak spots")


def test_a_ship_goes_back_to_its_own_row_and_a_friends_takes_another(office, open_book, saved_as):
    book = open_book("build-sheet", empty=True)
    keep(book, Dart=DART, dart=KESTREL)
    book.document.CurrentController.select(book.cells("Bin_names")[1, 0])
    assert run_command(office, book.document, "bin-open") == ""
    book = open_book.reopen(book, saved_as) if saved_as else book
    book.document.CurrentController.select(book.cells("Ship")[0, 0])
    put(book.cells("Ship")[4, 2], [["TH"]])
    assert run_command(office, book.document, "bin-save") == ""
    assert listed(office, book, "Name", "Size") == [["Dart", "6"], ["dart", "17"]]

    copy_text(office, "Name: Dart\n[code]\nRE BR\n[/code]")
    for command in ("paste-ship", "bin-save"):
        assert run_command(office, book.document, command) == ""
    assert listed(office, book, "Name", "Size") == [["Dart", "6"], ["dart", "17"], ["Dart 2", "2"]]
    assert book["Ship_name"] == "Dart 2"


def test_two_ships_are_compared_and_their_changes_marked(open_book, tmp_path):
    book = open_book("build-sheet", ".xlsx")
    keep(book, Dart=DART, Longer=". WP^ . / . SH . / RE BR BA / TH . TH")
    book["Compare_left"], book["Compare_right"] = "Dart", "Longer"
    table = {row[0]: row[1:] for row in book.cells("Comparison").DataArray}
    assert table["Movement"] == (11, 10, -1)
    assert table["Compartments"] == (6, 7, 1)
    for tab in ("Build", "Weak spots", "Design", "Record sheet"):
        if book.document.Sheets.hasByName(tab):
            book.document.Sheets.removeByName(tab)  # They show other ships.
    marked = [text for text, look in book.looks(tmp_path) if look["fill"] == "#1F3556"]
    assert sorted(text for text in marked if len(text) < 4) == ["SH", "WP^", "WP^"]


def test_the_record_sheet_has_what_play_needs(open_book):
    book = open_book("build-sheet", ".xlsx")
    book["Ship"] = KESTREL_ROWS
    assert squares(book.cells("Record_squares")) == {
        # Centred, its A1 is H8.
        f"{chr(ord(name[0]) + 7)}{int(name[1:]) + 7}": code.replace("THv", "TH")
        + "v" * code.startswith("TH")
        for name, code in squares(book.cells("Ship")).items()
    }
    lines = book.words("Record sheet").splitlines()
    assert lines[lines.index("Shots") - 1] == "□" * 8  # Energy
    assert lines[lines.index("J8") + 1] == "□" * 4
    lost, movement = (row[:6] for row in book.rows("Slowing"))
    assert (lost, movement) == (["0", "1", "2", "3", "4", ""], ["7", "5", "3", "1", "0", ""])


def test_with_no_ship_the_record_sheet_is_for_a_pencil(open_book):
    book = open_book("build-sheet")
    book["Ship"] = ""
    words = book.words("Record sheet")
    assert "\n".join("ABCDEFGHIJKLMNOP") in words
    assert "rounded down, at most 15" in words
    assert "225" in words
    assert "invented" not in words


def test_a_ship_past_16_squares_is_still_whole_on_the_record_sheet(open_book):
    book = open_book("build-sheet")
    book["Ship"] = [["AR"] * 20] * 20
    assert book.words("Record sheet").split().count("AR") == 400


@pytest.mark.parametrize("paper", [(21000, 29700), (21590, 27940)], ids=["A4", "Letter"])
def test_the_record_sheets_squares_print_at_10_mm(open_book, paper):
    book = open_book("build-sheet")
    square = book.cells("Record_squares")[0, 0]
    sheet = square.Spreadsheet
    style = book.document.StyleFamilies["PageStyles"][sheet.PageStyle]
    style.Width, style.Height = paper
    area = sheet.PrintAreas[0]
    size = sheet[area.StartRow : area.EndRow + 1, area.StartColumn : area.EndColumn + 1].Size
    across = (style.Width - style.LeftMargin - style.RightMargin) / size.Width
    down = (style.Height - style.TopMargin - style.BottomMargin) / size.Height
    percent = min(int(100 * across), int(100 * down), 100)
    assert min(square.Size.Width, square.Size.Height) * percent / 100 >= 10 * MILLIMETRE
    assert book.document.getRendererCount(sheet, properties(IsPrinter=False)) == 1
