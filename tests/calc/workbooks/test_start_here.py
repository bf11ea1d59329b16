from catalog import functions


def test_it_passes_and_shows_every_function(open_book, saved_as):
    book = open_book("start-here", saved_as)
    assert book["SelfTest"] == "PASS"
    assert book.errors() == []
    assert book.rows("Installed")[1][3] == "ok"
    rows = {row[0].split()[0]: row for row in book.cells("Functions_table").DataArray}
    assert rows.keys() == functions().keys()
    assert rows["EXPSTR_TURNMODE"][2:] == ("=EXPSTR_TURNMODE(108;4)", "D", "D", "ok")


def test_one_wrong_value_fails_it(open_book):
    book = open_book("start-here")
    for table in ("Functions_table", "More_checks_table"):
        cells = book.cells(table)
        cells.Spreadsheet.unprotect("")
        expected = cells[cells.Rows.Count - 1, 4]
        right, expected.String = expected.DataArray, "something else"
        assert book["SelfTest"] == "FAIL"
        assert cells[cells.Rows.Count - 1, 0].String.replace("\n", "") in book["Advice"]
        expected.DataArray = right
        assert book["SelfTest"] == "PASS"
