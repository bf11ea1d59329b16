"""A whole battle, by keys, menu and clipboard."""

from book import Book

from office.calc import template_url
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
                ["cuts off the ammo bay on I10", "cuts off the thruster on K12", "Not legal"],
                ["J1: a miss", "out of action", "7 of its 12 Energy"],
                ["I8 has 8 and K8 has 5", "Room for Energy falls from 4 to 0"],
                ["Movement falls from 8 to 6", "8 of its 12 Energy", "H9 has 0"],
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
