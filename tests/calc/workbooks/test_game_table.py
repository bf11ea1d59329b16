import pytest
from book import DASH, Book

from office.calc import block_at, open_document, put
from office.commands import copied_text, copy_text, run_command
from pictures.scenes.game_table import THREAD
from support import DART_POST, ROOT

EXAMPLE_ROWS = 8


def add_rows(book, rows, at=EXAMPLE_ROWS):
    """Gives what shows beside each."""
    block = put(book.cells("Log")[at, 0], rows)
    return [row[7:] for row in block_at(block, len(rows), 9).DataArray]


def square(book, name):
    return book.cells("Board")[int(name[1:]) - 1, ord(name[0]) - ord("A")].String


def notes(book):
    return [f"{row[1]}: {row[2]}" for row in book.cells("Notes").DataArray if row[2]]


def banner(book, tab="Table"):
    return " ".join(
        str(text) for row in book.document.Sheets[tab]["A1:AF2"].DataArray for text in row
    )


def test_it_follows_the_posts_and_the_log(open_book, saved_as):
    book = open_book("game-table", saved_as)
    assert [row[2:] for row in book.rows("Ships")[:5]] == [
        ["Legal", "right", "damaged", "5", "2", "7", "8", "0"],
        ["Legal", "right", "out of action", "0", "1", "4", "4", DASH],
        ["Legal, with 1 warning", "wrong", "damaged", "7", "1", "4", "4", "0"],
        ["Not legal, with 1 error", "not made", "intact", "6", "1", "4", "4", DASH],
        [""] * 8,
    ]
    book.cells("Posts")[0, 11].String = DART_POST.replace("Dart", "Arrow")
    book["Chosen"] = 12
    assert square(book, "J10") == "BR"
    told = add_rows(book, [[4, 12, "hit", "i11", ""], ["", "", "spend", "", 5]])
    assert [mark for mark, _ in told] == ["done", "skipped"]
    assert "has 4 Energy left" in told[1][1]
    assert book.rows("Ships")[11][4:6] == ["damaged", "5"]
    assert square(book, "I11") == "THv*"
    assert "Hit: I11: the thruster is destroyed. Movement falls from 11 to 5." in notes(book)
    assert book["Turn_shown"] == "Turn 4.  1 row of the log is skipped."
    book["Turn"], book["Chosen"] = 1, "Own Goal (invented)"
    assert book.rows("Ships")[0][4:] == ["intact", "7", "2", "3", "8", "2"]
    assert book["Turn_shown"].startswith("Turn 1 of 4.")
    assert any("The weapon on J10 fires north" in note for note in notes(book))


def test_a_hit_that_cannot_be_read_revives_nothing(open_book):
    book = open_book("game-table")
    rows = [[3, "Kestrel", "hit", squares, ""] for squares in ("H10, L10", "J 8", "the engines")]
    assert [mark for mark, _ in add_rows(book, rows)] == ["done", "done", "skipped"]
    assert [square(book, name) for name in ("H10", "L10", "J8")] == ["WP<*", "WP>*", "WP^*"]


def test_a_post_that_is_cut_to_another_place_is_one_ship_still(open_book):
    book = open_book("game-table")
    before, posts = book.rows("Ships"), book.cells("Posts")
    posts.Spreadsheet.moveRange(posts[0, 3].CellAddress, posts[0, 0].RangeAddress)
    assert book.rows("Ships")[0][1:] == [""] * 9
    assert book.rows("Ships")[3][1:] == before[0][1:]


def test_it_follows_the_house_rules_and_the_labels(open_book):
    book = open_book("game-table")
    put(book.cells("House_rules")[0, 0], [["max=10", ""], ["hits BR", 2]])
    ships = book.rows("Ships")
    assert ships[0][2] == "Not legal, with 1 error"
    assert ships[1][4:6] == ["damaged", "11"]
    assert book["Limits"] == "Compartments: no minimum, at most 10"
    book["Labels"] = "as posted"
    assert add_rows(book, [[3, "Kestrel", "hit", "C3", 2]])[0][1].startswith("C3: the bridge is")


@pytest.mark.parametrize(("name", "typed"), [("Turn", "soon"), ("Labels", "left")])
def test_a_bad_setting_is_named_in_the_banner(open_book, name, typed):
    book = open_book("game-table")
    book[name] = typed
    assert f'"{typed}"' in banner(book)
    assert book.rows("Ships")[0][1:] == [""] * 9


def test_a_copy_of_the_log_shows_no_results_of_the_first(open_book):
    book = open_book("game-table")
    book.document.Sheets.copyByName("Log", "Spare", 4)
    first = book.cells("Log").RangeAddress
    row = book.document.Sheets["Spare"][first.StartRow : first.StartRow + 1, first.StartColumn : 10]
    assert row.DataArray == ((1, "Kestrel", "fire", "J8", 2, "", "", "", ""),)
    assert "reads another log" in banner(book, "Spare")


def test_the_first_thread_takes_the_examples_place(open_book, office):
    book = open_book("game-table")
    copy_text(office, THREAD)
    assert run_command(office, book.document, "paste-ship") == ""
    assert [row[4] for row in book.rows("Ships")[:7]] == ["intact"] * 6 + [""]
    assert book["Turn_shown"] == "Before turn 1"
    add_rows(book, [[1, "Gnat", "hit", "J10", ""]], at=0)
    book.cells("Log").Spreadsheet.Rows.insertByIndex(book.cells("Log").RangeAddress.StartRow, 1)
    put(book.cells("Log").Spreadsheet[book.cells("Log").RangeAddress.StartRow - 1, 1], [[2]])
    copy_text(office, DART_POST)
    assert run_command(office, book.document, "paste-ship") == ""
    assert [row[4] for row in book.rows("Ships")[3:7]] == ["out of action"] + ["intact"] * 3
    assert run_command(office, book.document, "copy-post") == ""
    assert copied_text(office).startswith("[b]Turn 2[/b]")


def test_a_log_that_commands_fill_grows_past_its_ready_rows(open_book, office):
    book = open_book("game-table")
    put(book.cells("Log")[499, 0], [[3, "Kestrel", "gain", "", 1]])
    assert run_command(office, book.document, "log=note =1+1") == ""
    row = block_at(book.cells("Log")[500, 0], 1, 9).DataArray[0]
    assert row == (3, "Kestrel (invented)", "note", "=1+1", "", "", *row[6:7], "done", "=1+1")
    assert book.cells("Log")[1, 0:2].DataArray == (("", ""),)
    assert block_at(book.cells("Log")[1, 0], 1, 7).DataArray[0][6] == "Turn 1, Kestrel (invented)"


def test_a_table_of_0_2_0_goes_on_calculating(office):
    book = Book(open_document(office, ROOT / "tests/data/frozen/game-table-0.2.0.ods"))
    try:
        assert [row[2:] for row in book.rows("Ships")[:4]] == [
            ["Legal.", "", "damaged", "5", "1", "8"],
            ["Legal.", "", "out of action", "0", "1", "4"],
            ["Legal: 1 warning.", "false", "damaged", "7", "1", "4"],
            ["Not legal: 1 error.", "", "intact", "6", "1", "4"],
        ]
        book.paste("Post_5", DART_POST.replace("Dart", "Arrow"))
        book["Chosen"], book["Hits_5"] = 5, [["i11", "J 9"]]
        assert book.rows("Ships")[4][1:] == ["Arrow", "Legal.", "", "damaged", "5", "1", "4"]
        assert book["Weapons"] == "J9 WP north, destroyed"
        assert "Status: damaged" in book["Report"]
        assert book.errors() == []
    finally:
        book.document.close(True)
