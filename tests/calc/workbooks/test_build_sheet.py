from book import DASH

from support import DART_POST, KESTREL, drawn

RED, AMBER = "#B3261E", "#FFC24B"


def stats(book):
    return [book[name] for name in ("Movement", "Regen", "Energy", "Verdict")]


def squares(cells):
    """What a grid shows, by the labels above it and to its left."""
    address = cells.RangeAddress
    rows = slice(address.StartRow - 1, address.EndRow + 1)
    letters, *rows = cells.Spreadsheet[
        rows, address.StartColumn - 1 : address.EndColumn + 1
    ].DataArray
    return {
        f"{letter}{row[0]}": cell
        for row in rows
        for letter, cell in zip(letters[1:], row[1:])
        if cell
    }


def test_it_follows_its_inputs(open_book, saved_as):
    book = open_book("build-sheet", saved_as)
    assert (book.cells("Ship").Rows.Count, book.cells("Ship").Columns.Count) == (20, 20)
    assert stats(book) == ["8", "4", "12", "Legal."]  # 400 / (30 + 20)
    book["Ship"] = drawn(KESTREL.split("/"))
    assert stats(book) == ["7", "2", "8", "Legal."]
    assert "3 WP< SH  BR  SH  WP>" in book["Post"].splitlines()
    assert "C1 WP north, shots: 4" in book.words("Build")
    book["Ship"] = drawn([". . HU . .", *KESTREL.split("/")])
    assert book["Verdict"] == "Not legal, with 1 error."
    assert squares(book.cells("Ship"))["C2"] == "WP^"
    assert "The weapon on C2" in book.words("Build")
    assert book.errors() == []
    assert stats(open_book.reopen(book, saved_as or ".ods")) == stats(book)


def test_parts_and_faults_are_painted(open_book, saved_as, tmp_path):
    book = open_book("build-sheet", saved_as)
    book["House_rules"] = [["part LZ", "weapon"]]
    book["Ship"] = drawn(["lz^ gun^ armour", "amv bridge wp^", "engine . thruster"])
    looks = dict(reversed(book.looks(tmp_path)))
    assert looks["lz^"] == looks["gun^"] == looks["WP Weapon"]
    assert looks["engine"] == looks["thruster"] == looks["TH Thruster"] != looks["WP Weapon"]
    assert looks["wp^"] == {"fill": RED, "marks": set()}
    assert looks["amv"] == {"fill": AMBER, "marks": {"i", "u"}}


def test_the_size_limits_and_own_parts_apply(open_book):
    book = open_book("build-sheet")
    book["House_rules"] = [["max", "29"], ["part LZ", "weapon"]]
    assert book["Verdict"] == "Not legal, with 1 error."
    sheet = book.document.Sheets["Build"]
    sheet.unprotect("")
    sheet["A40"].Formula = f'=TEXTJOIN(" ";0;{book.cells("Ship").Validation.getFormula1()})'
    assert sheet["A40"].String.startswith("BR RE BA THv WP^")
    assert sheet["A40"].String.endswith("HU LZ^ LZ> LZv LZ< ~")


def test_bad_or_no_input_leaves_no_error_cell(open_book):
    book = open_book("build-sheet")
    for name in ("Ship", "Half", "Pasted"):
        book[name] = "Brige"
    assert stats(book) == [DASH, DASH, DASH, "Not legal, with 1 error."]
    for sheet in ("Build", "Paste a post", "Draw half"):
        assert '"Brige"' in book.words(sheet), sheet
    assert book.errors() == []
    for name in ("Ship", "Half", "Pasted"):
        book[name] = ""
    assert [*stats(book), book["Post"]] == [""] * 5
    assert book.errors() == []
    book["Ship"], book["House_rules"] = "BR", [["max", "plenty"]]
    assert '"plenty"' in book.words("Build")
    assert book.errors() == []


def test_a_post_is_centred_under_its_own_labels(open_book, saved_as):
    book = open_book("build-sheet", saved_as)
    book.paste("Pasted", DART_POST)
    board = book.cells("Board")
    assert board[9, 9].String == "BR"
    assert squares(board) == {
        "J9": "WP^",
        "I10": "RE",
        "J10": "BR",
        "K10": "BA",
        "I11": "THv",
        "K11": "THv",
    }


def test_a_half_gives_the_whole(open_book, saved_as):
    book = open_book("build-sheet", saved_as)
    book["Half"] = [[""] * 8 + ["WP<", "BR"]]
    assert squares(book.cells("Whole")) == {"I1": "WP<", "J1": "BR", "K1": "WP>"}
    book["Centre_line"] = "no"
    assert squares(book.cells("Whole")) == {"I1": "WP<", "J1": "BR", "K1": "HU", "L1": "WP>"}


def test_weak_spots_are_shown_for_the_chosen_tab(open_book, saved_as):
    book = open_book("build-sheet", saved_as)
    book["Ship"] = drawn(KESTREL.split("/"))
    spots = squares(book.cells("Weak_spots"))
    assert (spots["A5"], spots["C3"], spots["B2"]) == ("2", "7", "RE")  # 150 / 26 is 5
    book.paste("Pasted", DART_POST)
    book["Weak_spots_of"] = "Paste a post"
    assert squares(book.cells("Weak_spots"))["I11"] == "6"  # 50 / 9 is 5
