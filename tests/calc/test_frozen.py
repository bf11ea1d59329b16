"""Workbooks that released versions saved still open and recalculate. Never save them again."""

import pytest
from com.sun.star.sheet.FormulaResult import ERROR

from freeze import FORMATS, read_cases
from office.calc import named, open_document, put, shown
from support import ROOT

FROZEN = ROOT / "tests/data/frozen"
VERSIONS = sorted(path.stem.split("-")[-1] for path in FROZEN.glob("every-function-*.txt"))


@pytest.fixture
def reopen(office):
    documents = []

    def reopen(name):
        documents.append(open_document(office, FROZEN / name))
        return documents[-1]

    yield reopen
    for document in documents:
        document.close(True)


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("version", VERSIONS)
def test_every_function(reopen, version, suffix):
    cases = read_cases(FROZEN / f"every-function-{version}.txt")
    cells = reopen(f"every-function-{version}{suffix}").Sheets.getByIndex(0)
    found = [(formula, cells[f"A{row}"].String) for row, (formula, _) in enumerate(cases, 1)]
    assert found == cases

    # A stored result would pass so far. With other rules, only a live formula does.
    row = 1 + cases.index(("GRID_THRUST(Kestrel;Rules)", "300"))
    put(cells["J9"], [["thrust", 10]])
    assert cells[f"A{row}"].String == "40"


def results(document, name):
    block = named(document, f"{name}_results")
    return {row[0]: row[1:] for row in shown(block)}


def test_the_sample_of_0_1_0(reopen):
    sample = reopen("sample-0.1.0.ods")
    assert [sheet.Name for sheet in sample.Sheets if sheet.queryFormulaCells(ERROR).Count] == []
    ssd = results(sample, "SSD")
    figures = ("Explosion Strength", "Size Class", "Move Cost", "Turn Mode")
    assert [ssd[figure][0] for figure in figures] == ["108", "3", "1", "D"]
    roster = results(sample, "Roster")
    assert roster["Thistle"][5:] == ["48", "4", "1/5", "SF"]  # 48 * 0.9 is 43.2
    assert roster["Old Granite"][5:] == ["394", "1", "7/2", "G"]
    assert roster["Far Lantern"][5:] == ["50", "2", "3/8", "AA"]
    assert roster[""] == [""] * 9
    grid = results(sample, "Grid")
    assert (grid["Movement"], grid["Regen"]) == (["7", "5"], ["2", "1"])
    assert grid["Verdict"][0].startswith("Legal")
    problems = shown(sample.Sheets["Check a post"]["C19:E21"])
    assert problems == [["error", "BLOCKED", "B4"], ["warning", "CLAIM", ""], ["", "", ""]]

    put(sample.Sheets["House rules"]["A20"], [["max", "15"], ["system Lab", "ignored"]])
    assert "TOO_BIG" in results(sample, "Grid")["Verdict"][0]
    assert results(sample, "SSD")["Explosion Strength"][0] == "102"
