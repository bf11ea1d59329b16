"""The release installs over each earlier one, as built from git's history."""

import os
import re
import zipfile
from pathlib import Path

import pytest
import uno

from installed import IDENTIFIER, self_test, version_in_calc
from office.calc import open_document
from office.process import add_extension, extensions, install, running_office
from support import PACKAGE, ROOT

EARLIER = [Path(path) for path in os.environ["STARWRIGHT_PREVIOUS_OXT"].split(":")]
FORMULA = uno.getConstantByName("com.sun.star.sheet.CellFlags.FORMULA")
WORDS = "words"
# CHANGELOG.md lists these changes: a heading, and what each tab's list gains at its end.
REWORDED = {"Thrusters lost": "Thrusters lost or cut off"}
COMPARED = ("Total warp", "Total power", "Total batteries", "Total shields", "Top speed")
GAINED = {"Compare": {*COMPARED, "Estimated BPV", "≠", float}, "Table": {"Labels", WORDS}}


def figure(value):
    """A number, a short text or an error (None). Sentences may be reworded."""
    is_sentence = isinstance(value, str) and len(value.split()) > 3
    return WORDS if is_sentence and value not in REWORDED.values() else value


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


def changes(old, new):
    """But for those that are meant."""
    last = {block: row for (block, row, _), value in old.items() if value != ""}

    def is_meant(at):
        block, row, _ = at
        if row > last.get(block, row):
            gained = GAINED.get(block.split(".")[0].strip("$'"), ())
            return new[at] == "" or new[at] in gained or type(new[at]) in gained
        return new[at] == REWORDED.get(old[at], old[at])

    return [(at, old[at], new[at]) for at in old if not is_meant(at)]


def old_workbooks(previous, folder):
    """Start Here is left out: it holds one version's own wording."""
    with zipfile.ZipFile(previous) as package:
        names = [
            name for name in package.namelist() if re.search(r"(?<!start-here)\.o[td]s$", name)
        ]
        templates = [Path(package.extract(name, folder)) for name in names]
    assert templates
    return [ROOT / "tests/data/frozen/sample-0.1.0.ods", *templates]


@pytest.mark.parametrize("previous", EARLIER, ids=lambda path: path.stem[:7])
def test_after_an_upgrade_and_one_restart_old_workbooks_give_the_same(tmp_path, previous):
    version = re.search(r"Starwright VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    profile, workbooks = tmp_path / "profile", old_workbooks(previous, tmp_path)
    install(previous, profile)
    with running_office(profile) as context:
        old_version = version_in_calc(context)
        assert extensions(context) == [(IDENTIFIER, old_version)]
        before = {book: results(context, book) for book in workbooks}
        add_extension(context, PACKAGE)  # with the old library loaded, as a player's would be
    assert old_version != version

    with running_office(profile) as context:
        assert extensions(context) == [(IDENTIFIER, version)]
        assert version_in_calc(context) == version
        for workbook, old in before.items():
            assert sum(isinstance(value, float) for value in old.values()) > 5, workbook.name
            assert changes(old, results(context, workbook))[:20] == [], workbook.name
        assert self_test(context) == "PASS"
