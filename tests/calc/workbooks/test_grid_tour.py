"""The manual's Wren, followed step by step. scripts/screenshots does the same in a real window."""

import re
import textwrap

from build_sheet_support import squares

from office.calc import put
from office.commands import copied_text, copy_text, run_command
from support import ROOT

TOUR = (ROOT / "docs/build-sheet.md").read_text(encoding="utf-8")
PASTED, POSTED = map(textwrap.dedent, re.findall(r"^    Name:.*?Stats:.*?$", TOUR, re.M | re.S))
CHANGES = re.findall(r"^\| .* \| (Legal|Not legal) \| (\d+) \|", TOUR, re.M)


def test_the_tour(office, open_book):
    book = open_book("build-sheet", empty=True)
    document, ship = book.document, book.cells("Ship")

    def choose(command, selection=None):
        if selection is not None:
            document.CurrentController.select(selection)
        assert run_command(office, document, command) == ""

    copy_text(office, PASTED)
    choose("paste-ship")
    assert [book[name] for name in ("Ship_name", "Verdict", "Movement")] == ["Wren", "Legal.", "5"]
    steps = [
        lambda: put(ship[8, 9], [["AM^"]]),
        lambda: put(ship[10, 9], [["TH"]]),
        lambda: choose("move-north", ship[9:10, 7:9]),
        lambda: choose("mirror", ship[9, 9]),
        document.UndoManager.undo,
        document.UndoManager.redo,
    ]
    found = []
    for step in steps:
        step()
        found.append((re.split("[.,]", book["Verdict"])[0], book["Movement"]))
    assert found == CHANGES

    choose("bin-save")
    assert ["Wren"] in book.rows("Bin_names")
    choose("copy-post")
    assert copied_text(office).strip() == POSTED
    spots = squares(book.cells("Weak_spots"))
    assert (spots["I11"], spots["J10"]) == (2, 6)
