"""A whole battle, by keys, menu and clipboard."""

from book import Book

from office.calc import example_url, template_url
from office.window import wait_for
from pictures.scenes.game_table import THREAD, TURNS, type_rows


def copied(desk, command, kind):
    """What another program would paste.

    The office's own clipboard is not for a script to touch: its calls hold no SolarMutex, and the
    office keeps the script's text after the script has gone.
    """
    desk.screen.copy("nothing")
    desk.choose(command)
    wait_for(lambda: desk.screen.paste(kind) not in (b"", b"nothing"), command)
    return desk.screen.paste(kind)


def posted(desk):
    picture = copied(desk, "copy-picture", "image/png")
    assert picture.startswith(b"\x89PNG")
    return copied(desk, "copy-post", "UTF8_STRING").decode(), picture


def turn_to(desk, book, key, tab):
    desk.screen.press(key)
    wait_for(lambda: book.document.CurrentController.ActiveSheet.Name == tab, f"the {tab} tab")


def test_six_posts_and_four_turns(desk):
    book = Book(desk.open(template_url("game-table")))
    try:
        desk.screen.copy(THREAD)
        desk.change(book.document, "paste-ship")
        claims = ["right", "wrong", "right", "not made", "right", "right", ""]
        assert [row[3] for row in book.rows("Ships")[:7]] == claims

        turn_to(desk, book, "ctrl+Next", "Log")
        turns = []
        for number, rows in enumerate(TURNS, start=1):
            type_rows(desk.screen, book.document, rows)
            assert book["Turn_shown"] == f"Turn {number}"
            turns.append(posted(desk))
        for (report, _), said in zip(
            turns,
            [
                ["cuts off the ammo bay on I10", "cuts off the thruster on K12", "not legal"],
                ["J1: a miss", "out of action", "Energy 7 of 12"],
                ["13 shots", "Room for Energy falls from 4 to 0"],
                ["Movement falls from 8 to 6", "Energy 8 of 12"],
            ],
        ):
            assert [words for words in said if words not in report] == []
        assert len({picture for _, picture in turns}) == len(TURNS)

        turn_to(desk, book, "ctrl+Prior", "Table")
        book.document.CurrentController.select(book.cells("Turn"))
        desk.screen.type("2\n")
        wait_for(lambda: book["Turn_shown"] == "Turn 2 of 4", "turn 2")
        assert posted(desk) == turns[1]
    finally:
        book.document.close(True)


def test_a_clicked_row_chooses_and_an_inserted_row_works_at_once(desk):
    book = Book(desk.open(example_url("game-table")))
    try:
        view, undo = book.document.CurrentController, book.document.UndoManager
        view.select(book.cells("Ships")[2, 1])
        wait_for(lambda: book["Chosen"] == "3", "the third ship")
        assert undo.getAllUndoActionTitles() == ("Choose Ship",)
        undo.clear()

        view.select(book.cells("Log")[2, 0])
        desk.screen.press("shift+space", "ctrl+plus")
        row = book.cells("Log").RangeAddress.StartRow + 2
        wait_for(lambda: book.cells("Log")[2, 2].String == "", "a new row")
        wait_for(lambda: book.cells("Log").Spreadsheet[row, 8].Formula, "its formulas")
        assert len(undo.getAllUndoActionTitles()) == 1
        book.cells("Log")[2:3, 2:5].DataArray = (("spend", "", 1),)
        assert book.cells("Log").Spreadsheet[row : row + 1, 7:9].DataArray == (
            ("Turn 1, Kestrel (invented)", "done"),
        )
    finally:
        book.document.close(True)
