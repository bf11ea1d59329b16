"""Workbooks that released versions saved still open and recalculate. Never save them again."""

import pytest
from com.sun.star.sheet.FormulaResult import ERROR

from freeze import FORMATS, read_cases
from office.calc import named, open_document, put, save, shown
from office.commands import run_command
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
    check_every_function(reopen(f"every-function-{version}{suffix}"), version)


def test_an_xls_that_26_8_saved_with_0_2_0(reopen):
    check_every_function(reopen("every-function-0.2.0-by-26.8.xls"), "0.2.0")


def test_mend_restores_an_xlsx_that_26_8_saved_with_0_2_0(office, reopen, tmp_path):
    document = reopen("every-function-0.2.0-by-26.8.xlsx")
    assert document.Sheets[0]["A1"].String == "#NAME?"
    assert run_command(office, document, "mend") == ""
    save(document, tmp_path / "mended.xlsx")
    for mended in (document, reopen(tmp_path / "mended.xlsx")):
        cells = mended.Sheets[0]
        assert shown(cells["N1:O2"]) == [["WP<", "WP>"], ["THv", "THv"]]
        assert shown(cells["N5:N6"]) == [["108"], ["grid_name( grid_name("]]
        check_every_function(mended, "0.2.0")


def test_mend_restores_such_a_workbook_of_ours(office, reopen):
    document = reopen("ssd-sheet-0.2.0-by-26.8.xlsx")
    guarded = [sheet.isProtected() for sheet in document.Sheets]
    assert any(guarded)
    run_command(office, document, "mend")
    assert [sheet.isProtected() for sheet in document.Sheets] == guarded
    put(named(document, "Tech"), [["1X"]])  # 108 at 1X is 86
    figures = [shown(named(document, name))[0][0] for name in ("ExpStr", "MoveCost", "TurnMode")]
    assert figures == ["108", "2/3", "C"]


def check_every_function(document, version):
    cases = read_cases(FROZEN / f"every-function-{version}.txt")
    cells = document.Sheets.getByIndex(0)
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
