import pytest
from habits import SEEDS

from office.calc import put
from office.commands import run_command

ROWS = {"WP^": 0, "AM": 5, "RE": 6, "own": 10, "movement": 14}


def wish(book, row, value):
    put(book.cells("Wishes")[ROWS[row], 1], [[value]])


def drawn(book, name):
    return [[square for square in row if square] for row in book.cells(name).DataArray if any(row)]


def test_the_ship_follows_the_wishes(open_book, saved_as):
    book = open_book("build-sheet", saved_as)
    book["House_rules"] = [["max", "40"]]
    assert book["Design_movement"] == "10"  # 21 parts and 6 thrusters: 300 / (27 + 3)
    assert book["Design_status"].startswith("No legal ship meets these wishes better.")
    assert book.cells("Tradeoffs").DataArray[9] == (10, 27, 6, 3, 13, "yes")
    wish(book, "movement", 7)
    assert book["Design_movement"] == "7"  # 200 / (25 + 3)
    assert sum(map(len, drawn(book, "Design_squares"))) == 25
    wish(book, "movement", 15)
    assert "has Movement 15. This is the fastest." in book["Design_status"]


def test_it_says_why_there_is_no_ship(open_book):
    book = open_book("build-sheet")
    book["House_rules"] = [["max", "40"]]
    wish(book, "RE", 40)
    assert "Give up RE = 40, or lower it to 23." in book["Design_status"]
    assert drawn(book, "Design_squares") == []
    put(book.cells("Wishes")[ROWS["own"], 0], [["Laser", 2]])
    assert '"Laser"' in book["Design_status"]
    assert book.errors() == []


def test_the_command_takes_it_to_the_grid_in_one_step(open_book, office):
    book = open_book("build-sheet")
    before = drawn(book, "Ship")
    assert run_command(office, book.document, "design") == ""
    assert book.cells("Ship").DataArray == book.cells("Design_squares").DataArray
    assert (book["Movement"], book["Verdict"]) == ("10", "Legal.")
    book.document.UndoManager.undo()
    assert drawn(book, "Ship") == before


def test_finishing_keeps_the_drawing_and_is_one_step(open_book, office):
    book = open_book("build-sheet")
    book["House_rules"] = [["max", "40"]]
    assert book["Wishes_max"].endswith("max 40")
    for name in ("Ship", "Wish_values"):
        book.cells(name).clearContents(1 | 4)
    put(book.cells("Ship")[2:4, 1:4], [["WP^", "", "WP^"], ["HU", "RE", "HU"]])
    before = book.cells("Ship").DataArray
    assert run_command(office, book.document, "take-wishes") == ""
    assert [row for row in book.cells("Wishes").DataArray if row[1]] == [("WP^", 2), ("RE", 1)]
    wish(book, "movement", 5)
    assert run_command(office, book.document, "finish") == ""
    assert (book["Movement"], book["Verdict"]) == ("5", "Legal.")  # 50 / (6 + 3)
    assert [row[2] for row in book.cells("Ship").DataArray[2:5]] == ["", "RE", "THv"]
    book.document.UndoManager.undo()
    assert book.cells("Ship").DataArray == before


def check(seen):
    rules = seen.values("House_rules")
    design = seen.call("GRID_DESIGN", seen.values("Wishes"), rules)
    assert seen.text("Design") == design.replace("–", "")


@pytest.mark.parametrize("seed", SEEDS[:1])
def test_habits(habits, seed):
    habits("build-sheet", seed, inputs={"Wish_values": [[1], [2], [3]]}, check=check)
