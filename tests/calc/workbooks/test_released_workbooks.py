"""The workbooks as releases shipped them. Those of 0.2.0 are in test_mend and tests/release."""

import shutil

import pytest
from com.sun.star.sheet.CellFlags import FORMULA
from habits import hidden
from seen import Seen

from office.commands import run_command
from support import ROOT

RELEASED = ["build-sheet", "fleet-roster", "game-table", "shipyard", "ssd-sheet"]


def figures(document):
    return {
        (block.AbsoluteName, row, column): value
        for sheet in document.Sheets
        for block in sheet.queryContentCells(FORMULA)
        for row, line in enumerate(block.DataArray)
        for column, value in enumerate(line)
        if not isinstance(value, str)
    }


@pytest.mark.parametrize("version", ["0.3.0", "0.4.0"])
@pytest.mark.parametrize("name", RELEASED)
def test_it_keeps_its_figures_and_names_and_mend_knows_it(
    office, open_book, tmp_path, name, version
):
    copy = shutil.copy(ROOT / f"tests/data/frozen/{name}-{version}.ods", tmp_path / f"{name}.ods")
    document = hidden(office, copy.as_uri())
    stored = figures(document)
    assert len(stored) > 20
    document.calculateAll()
    assert figures(document) == stored
    assert Seen(document).red_lines() == []
    assert run_command(office, document, "mend") == ""
    todays = open_book(name).document.NamedRanges
    assert set(document.NamedRanges.ElementNames) <= set(todays.ElementNames)
    document.close(True)
