from test_build_sheet import squares

from support import DART_POST


def test_it_follows_posts_and_hits(open_book, saved_as):
    book = open_book("game-table", saved_as)
    assert [row[2:] for row in book.rows("Ships")[:5]] == [
        ["Legal.", "", "damaged", "5", "1", "8"],
        ["Legal.", "", "out of action", "0", "1", "4"],
        ["Legal: 1 warning.", "false", "damaged", "7", "1", "4"],
        ["Not legal: 1 error.", "", "intact", "6", "1", "4"],
        [""] * 6,
    ]
    book.paste("Post_12", DART_POST)
    book["Chosen"] = 12
    assert book.rows("Ships")[11] == ["12", "Dart", "Legal.", "", "intact", "11", "1", "4"]
    book["Hits_12"] = [["i11", "J9, A1"]]
    assert book.rows("Ships")[11][2:] == ["Legal.", "", "damaged", "5", "1", "4"]
    assert book.cells("Board")[9, 9].String == "BR"
    assert squares(book.cells("Board"))["I11"] == "THv*"
    assert book["Weapons"] == "J9 WP north, destroyed"
    for words in ("Name: Dart", "Movement 5,", "Status: damaged", "A1: a miss"):
        assert words in book["Report"]
    assert book.errors() == []
    assert open_book.reopen(book, saved_as or ".ods")["Report"] == book["Report"]


def test_a_report_reads_back_as_the_damaged_ship(open_book):
    book = open_book("game-table")
    book.paste("Post_5", book["Report"])
    ships = book.rows("Ships")
    assert ships[4][1:] == ships[0][1:]


def test_verdicts_follow_the_missions_limits(open_book):
    book = open_book("game-table")
    book["House_rules"] = [["max", "10"]]
    assert [row[2] for row in book.rows("Ships")[:2]] == ["Not legal: 1 error.", "Legal."]
    assert "no minimum, at most 10" in book.words("Table")


def test_what_cannot_be_read_is_named(open_book):
    book = open_book("game-table")
    book["Hits_1"] = "the engines"
    assert book.rows("Ships")[0][4:] == ["check hits", "", "", ""]
    assert '"engines"' in book.words("Table")
    assert squares(book.cells("Board"))["C3"] == "BR"
    book.paste("Post_1", "RE BR BA\nTH")
    assert book.rows("Ships")[0][2:5] == ["Not legal: 1 error.", "", "can't be read"]
    assert book.errors() == []
    book["Chosen"], book["House_rules"] = "nobody", [["width", "wide"]]
    assert '"wide"' in book.words("Table")
    assert book.errors() == []
