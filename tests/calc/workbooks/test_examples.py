"""A new workbook is empty, and an example never takes a player's work with it."""

import re
from collections import Counter
from random import Random

import pytest
from book import NAMES, Book
from habits import SEEDS, hidden
from players import constants, grid_post, ssd_table
from seen import Seen

from office.calc import put
from office.commands import copy_text, run_command
from support import DART_POST, ROOT

WORKBOOKS = [name for name in NAMES if name != "start-here"]


@pytest.fixture(params=["today's", "0.3.0"])
def example(request, office, open_book):
    opened = []

    def example(name):
        if request.param == "today's":
            return open_book(name)
        url = (ROOT / f"tests/data/frozen/{name}-0.3.0.ods").as_uri()
        opened.append(hidden(office, url, AsTemplate=True))
        return Book(opened[-1])

    yield example
    for document in opened:
        document.close(True)


@pytest.fixture
def clear(office):
    return lambda book: run_command(office, book.document, "clear-example")


def typed(book):
    """Without the plans, which only in an example tell of it."""
    return {at: value for at, value in constants(book.document).items() if at[1] > 0 or at[2] < 50}


def filled(book, name):
    return [row for row in book.cells(name).DataArray if any(row)]


@pytest.mark.parametrize("name", WORKBOOKS)
def test_a_new_workbook_is_the_example_without_its_ships(office, sheet, clear, name):
    desktop = office.getByName("/singletons/com.sun.star.frame.theDesktop")
    books = []
    for argument in ("", "example"):
        before = list(desktop.Components)
        assert run_command(office, sheet.document, f"new-{name}", argument=argument) == ""
        books += [Book(each) for each in desktop.Components if each not in before]
    empty, example = books
    try:
        assert (empty.document.URL, example.document.URL) == ("", "")
        assert "invented" in example.words(0)
        assert not [text for text in constants(empty.document).values() if "invented" in str(text)]
        assert (empty.errors(), Seen(empty.document).red_lines()) == ([], [])
        assert "No example is left" in clear(empty)
        assert clear(example) == ""
        assert typed(example) == typed(empty)
    finally:
        for book in books:
            book.document.close(True)


def test_rows_pasted_into_a_new_roster_have_their_own_tech(open_book):
    book = open_book("fleet-roster", empty=True)
    put(book.cells("Ships"), [[f"Ship {n}", 99, 6, 4] for n in range(7)])
    assert [row["Turn Mode"] for row in Seen(book.document).rows("Fleet")] == ["D"] * 7


def test_a_cruiser_that_shares_counts_with_the_example_is_the_players(office, example, clear):
    book = example("ssd-sheet")
    copy_text(office, "Ship: Heron\nBridge: 3\nLeft Warp: 16\nRight Warp: 16\nForward Hull: 43")
    assert run_command(office, book.document, "paste-ship") == ""
    assert "No example is left" in clear(book)
    assert book["ExpStr"] == "81"


@pytest.mark.parametrize(
    ("name", "place", "value"),
    [("Tech", (0, 0), "1X"), ("TurnMode_target", (0, 0), "A"), ("Systems", (1, 1), 2)],
)
def test_any_change_makes_the_ssd_the_players(example, clear, name, place, value):
    book = example("ssd-sheet")
    put(book.cells(name)[place], [[value]])
    before = typed(book)
    assert "No example is left" in clear(book)
    assert typed(book) == before


def test_a_system_with_a_new_name_makes_the_ship_the_players(open_book, clear):
    book = open_book("ssd-sheet")
    book.cells("Systems")[0, 0].String = "Conn"
    assert "No example is left" in clear(book)


def test_the_grid_the_wishes_and_each_row_of_the_bin_go_whole(example, clear):
    book = example("build-sheet")
    book.cells("Ship")[0, 0].String = "HU"
    book.cells("Wish_values")[2, 0].Value = 1
    names = book.cells("Bin_names")
    headings = names.Spreadsheet["A3:Z3"].DataArray[0]
    names.Spreadsheet[3, headings.index("Own 1")].String = "Sam's favourite"
    kept = [filled(book, name) for name in ("Ship", "Ship_name", "Wishes", "Compare_right")]
    assert clear(book) == ""
    assert [filled(book, name) for name in ("Ship", "Ship_name", "Wishes", "Compare_right")] == kept
    assert filled(book, "Bin_names") == [("Halcyon Mk I (invented)",)]


def test_a_row_of_the_roster_that_was_changed_stays(example, clear):
    book = example("fleet-roster")
    put(book.cells("Ships")[7, 0], [["Mine", 99, 6, 4]])
    book.cells("Ships")[1, 1].Value = 42
    assert clear(book) == ""
    assert [row[:2] for row in book.cells("Ships").DataArray[:3]] == [
        ("Thistle (invented)", 42),
        ("Mine", 99),
        ("", ""),
    ]


def test_a_players_variant_and_fleet_keep_what_they_need(example, clear):
    book = example("shipyard")
    put(book.cells("Ship_details")[0, 5], [["Mine"], ["Wayfarer refit"]])
    put(book.cells("Fleet")[3, 0], [["Mine", 2]])
    assert clear(book) == ""
    assert filled(book, "Roster_ships") == [("Wayfarer",), ("Wayfarer refit",), ("Mine",)]
    assert filled(book, "Fleet") == [("Wayfarer refit", 1), ("Mine", 2)]
    assert (book["Points_limit"], book["Fleet_points"]) == ("550", "432")


def test_a_players_rows_of_the_log_keep_their_ship_and_turn(example, clear):
    book = example("game-table")
    book.cells("Posts")[0, 4].String = DART_POST.replace("Dart", "Wasp")
    own = [["", "Wasp", "gain", "", 1], ["", "", "spend", "", 5], ["", "Dart", "repair", "J10", ""]]
    put(book.cells("Log")[8, 0], own)
    assert clear(book) == ""
    assert [row[1] for row in book.rows("Ships") if row[1]] == ["Dart (invented)", "Wasp"]
    assert [row[:5] for row in filled(book, "Log")] == [
        (2, "Dart", "hit", "J10", ""),
        (3, *own[0][1:]),
        *map(tuple, own[1:]),
    ]


# For each workbook: where a player types, what, and the ships that they paste.
INPUTS = {
    "build-sheet": {"Ship": ["HU", "BR"], "Wish_values": [1, 4], "Bin_names": ["Mine", "007"]},
    "fleet-roster": {"Ships": [4, 6, "0Xs", 99], "Grid_ships": [4, 16]},
    "game-table": {"Log": ["spend", 5, "Kestrel", "hit", "J10"], "Posts": [DART_POST]},
    "shipyard": {"Ship_boxes": [2, 4, 16], "Fleet": [1, "Skylark"], "Points_limit": [600]},
    "ssd-sheet": {"Systems": [2, 4, 16], "ShipName": ["Mine"]},
}


def typed_by_place(book):
    """A system's row goes by its name, as a paste may file others above it. A post may gain the
    line that settles its name."""
    cells = typed(book)
    return {
        (tab, cells.get((tab, row, 1), row) if tab == "Ships" else row, column): (
            re.sub(r"^Called: .*\n", "", value) if isinstance(value, str) else value
        )
        for (tab, row, column), value in cells.items()
    }


def paste_own_ships(office, book, name, random):
    """In a list, under names that it has already too."""
    names = random.sample(["Tern (invented)", "Dart (invented)", "Skylark", "Mine", "Wasp"], 3)
    lists = {"build-sheet": "Bin_names", "fleet-roster": "Bin_names", "game-table": "Posts"}
    if name == "ssd-sheet":
        return
    book.document.CurrentController.select(book.cells(lists.get(name, "Shipyard"))[0, 0])
    posts = "".join(grid_post(random, each) for each in names)
    copy_text(office, ssd_table(random, names) if name == "shipyard" else posts)
    run_command(office, book.document, "paste-ship")
    if name == "build-sheet":
        book["Ship_name"] = names[0]
        run_command(office, book.document, "bin-save")


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", WORKBOOKS)
def test_no_command_takes_what_a_player_typed_among_the_example(
    office, open_book, clear, name, seed
):
    random = Random(f"{name} {seed}")
    book = open_book(name)
    laid_out = typed_by_place(book)
    for _ in range(random.randint(1, 5)):
        input_name, values = random.choice(list(INPUTS[name].items()))
        cells = book.cells(input_name)
        row, column = (random.randrange(min(n.Count, 9)) for n in (cells.Rows, cells.Columns))
        put(cells[row, column], [[random.choice(values)]])
    own = {at: value for at, value in typed_by_place(book).items() if laid_out.get(at) != value}

    paste_own_ships(office, book, name, random)
    assert own.items() <= typed_by_place(book).items()
    own = Counter(value for at, value in typed_by_place(book).items() if laid_out.get(at) != value)
    clear(book)
    assert own - Counter(typed_by_place(book).values()) == Counter()
