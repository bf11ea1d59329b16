from book import DASH

from office.calc import shown

LIT_ROW, LIT_CELL = "#D3E4FA", "#1F3556"


def stats(book):
    return [book[name] for name in ("ExpStr", "SizeClass", "MoveCost", "TurnMode", "Headroom")]


def filled(rows):
    return [" ".join(cell for cell in row if cell) for row in rows]


def test_it_follows_its_inputs(open_book, saved_as):
    book = open_book("ssd-sheet", saved_as)
    assert book.cells("Systems").Columns.Count == 2
    assert stats(book) == ["108", "3", "1", "D", "21"]
    assert filled(book.rows("Impulse_needed"))[1] == "50 20 12 8 6 5 4 3 2 1 0 0 0 0"
    assert filled(book.rows("Each_tech"))[3] == "Move Cost 1 1 3/4 2/3 1/2 1/3 1/4"

    book["Systems"] = [["Hull", 38], ["Impulse", 2], ["Left H-Warp", 4], ["ExcDam", 3]]
    book["Tech"] = "4x"
    assert stats(book) == ["50", "2", "3/8", "AA", "9"]
    assert filled(book.rows("Each_tech"))[0] == "Tech 3X 4Xe 4Xs 4Xl 5X 6Xe 6Xs 6Xl"
    assert book.rows("Chart_shown")[9][:4] == ["45-59", "28-29", "2", "3/8"]
    assert "MegaBoxes" in book["Working"]
    assert "□" * 38 in book.words("SSD").split()
    assert book.errors() == []
    assert stats(open_book.reopen(book, saved_as or ".ods")) == stats(book)


def test_an_override_leaves_the_charts_value_beside_it(open_book):
    book = open_book("ssd-sheet")
    book["SizeClass_override"], book["MoveCost_override"], book["TurnMode_override"] = 0, "2/3", "B"
    assert stats(book) == ["108", "0", "2/3", "B", "21"]
    assert filled(shown(book.document.Sheets["SSD"]["K4:T5"])) == ["3 1 D", "0 2/3 B"]


def lit(book, folder):
    looks = book.looks(folder)
    chart = looks[[text for text, _ in looks].index("Your boxes") :]
    chart = chart[: [text for text, _ in chart].index("House rules")]
    return [[text for text, look in chart if look["fill"] == fill] for fill in (LIT_ROW, LIT_CELL)]


def test_the_row_and_cell_that_were_read_are_lit(open_book, tmp_path):
    book = open_book("ssd-sheet")
    row, cell = lit(book, tmp_path)
    assert (row[:4], cell) == (["100-129", "100-129", "3", "1"], ["4"])
    book["Systems"] = [["Hull", 387], ["Impulse", 10]]  # 400 is two steps past the chart
    row, cell = lit(book, tmp_path)
    assert (row[:6], cell) == (["400-449", "1", "4", DASH, DASH, "160"], ["10"])
    assert book["TurnMode"] == "G"


def test_bad_input_gets_a_reason_and_no_error_cell(open_book):
    book = open_book("ssd-sheet")
    book["Systems"] = [["Hull", 50], ["Lab", "lots"], ["", 2], ["Shield #1", "n/a"]]
    assert stats(book) == [DASH] * 5
    assert '"lots"' in book["Box_sum"]
    assert book.words("SSD").count("Type a whole number of boxes.") == 1
    assert book.words("SSD").count("Give this system a name.") == 1
    assert book.errors() == []
    book["Systems"], book["Tech"] = [["Hull", 50]], "9X"
    assert stats(book) == ["53", DASH, DASH, DASH, DASH]
    assert '"9X"' in book["Working"]
    assert book.errors() == []
    book["Systems"], book["Tech"] = "", ""
    assert stats(book) == [""] * 5
    assert book.errors() == []


def test_it_follows_its_house_rules(open_book):
    book = open_book("ssd-sheet")
    book["House_rules"] = [["system Lab", "ignored"]]
    assert book["ExpStr"] == "103"
    book["House_rules"] = [["rounding", "sideways"]]
    assert '"sideways"' in book["Box_sum"]
    assert book.errors() == []
