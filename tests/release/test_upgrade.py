"""The release installs over the previous version, as built from git's history."""

import os
import re
from pathlib import Path

from installed import IDENTIFIER, self_test, version_in_calc
from office.calc import open_document
from office.process import add_extension, extensions, install, running_office
from support import PACKAGE, ROOT

PREVIOUS = Path(os.environ["STARWRIGHT_PREVIOUS_OXT"])
OLD_WORKBOOK = ROOT / "tests/data/frozen/sample-0.1.0.ods"


def results(context):
    """What the old workbook's calls of our functions show, by cell, after a recalculation."""
    document = open_document(context, OLD_WORKBOOK)
    found = {}
    for sheet in document.Sheets:
        formulas = 16  # com.sun.star.sheet.CellFlags.FORMULA
        for cell in sheet.queryContentCells(formulas).Cells:
            if "STARWRIGHT_VERSION" not in cell.Formula.upper():
                found[cell.AbsoluteName] = cell.String
    document.close(True)
    return found


def test_after_an_upgrade_and_one_restart_old_workbooks_give_the_same(tmp_path):
    version = re.search(r"Starwright VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    install(PREVIOUS, tmp_path)
    with running_office(tmp_path) as context:
        old_version = version_in_calc(context)
        assert extensions(context) == [(IDENTIFIER, old_version)]
        before = results(context)
        add_extension(context, PACKAGE)  # with the old library loaded, as a player's would be
    assert old_version != version
    assert len(before) > 100
    assert not {"#NAME?", "#NULL!"} & set(before.values())

    with running_office(tmp_path) as context:
        assert extensions(context) == [(IDENTIFIER, version)]
        assert version_in_calc(context) == version
        assert results(context) == before
        assert self_test(context) == "PASS"
