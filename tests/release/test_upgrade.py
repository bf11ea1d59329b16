"""The release installs over the previous version, as built from git's history."""

import os
import re
import zipfile
from pathlib import Path

from com.sun.star.sheet.CellFlags import FORMULA

from installed import IDENTIFIER, self_test, version_in_calc
from office.calc import open_document
from office.process import add_extension, extensions, install, running_office
from support import PACKAGE, ROOT

PREVIOUS = Path(os.environ["STARWRIGHT_PREVIOUS_OXT"])
WORDS = "words"


def figure(value):
    """A number, a short text or an error (None). Sentences may be reworded."""
    return WORDS if isinstance(value, str) and len(value.split()) > 3 else value


def results(context, workbook):
    """What each formula gives after a recalculation."""
    document = open_document(context, workbook)
    found = {
        (block.AbsoluteName, row, column): figure(value)
        for sheet in document.Sheets
        for block in sheet.queryContentCells(FORMULA)
        for row, line in enumerate(zip(block.FormulaArray, block.DataArray))
        for column, (formula, value) in enumerate(zip(*line))
        if "STARWRIGHT_VERSION" not in formula.upper()
    }
    document.close(True)
    return found


def old_workbooks(folder):
    """Start Here is left out: it holds one version's own wording."""
    with zipfile.ZipFile(PREVIOUS) as package:
        names = [name for name in package.namelist() if re.search(r"(?<!start-here)\.ots$", name)]
        templates = [Path(package.extract(name, folder)) for name in names]
    assert templates
    return [ROOT / "tests/data/frozen/sample-0.1.0.ods", *templates]


def test_after_an_upgrade_and_one_restart_old_workbooks_give_the_same(tmp_path):
    version = re.search(r"Starwright VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    profile, workbooks = tmp_path / "profile", old_workbooks(tmp_path)
    install(PREVIOUS, profile)
    with running_office(profile) as context:
        old_version = version_in_calc(context)
        assert extensions(context) == [(IDENTIFIER, old_version)]
        before = {workbook: results(context, workbook) for workbook in workbooks}
        add_extension(context, PACKAGE)  # with the old library loaded, as a player's would be
    assert old_version != version

    with running_office(profile) as context:
        assert extensions(context) == [(IDENTIFIER, version)]
        assert version_in_calc(context) == version
        for workbook, old in before.items():
            assert sum(isinstance(value, float) for value in old.values()) > 5, workbook.name
            new = results(context, workbook)
            changed = {place: (old[place], new[place]) for place in old if old[place] != new[place]}
            assert changed == {}, workbook.name
        assert self_test(context) == "PASS"
