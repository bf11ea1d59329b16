"""The committed sample workbook, recalculated in Calc."""

import pytest

from office.calc import open_document, put, save, shown
from sample import make_sample
from support import ROOT

SAMPLE = ROOT / "samples/starwright-sample.ods"


@pytest.fixture
def sample(office):
    document = open_document(office, SAMPLE)
    yield document
    document.close(True)


def results(document, name):
    block = document.NamedRanges.getByName(f"{name}_results").ReferredCells
    return {row[0]: row[1:] for row in shown(block)}


def formulas(document):
    return {sheet.Name: sheet["A1:AO50"].FormulaArray for sheet in document.Sheets}


def check_results(document):
    ssd = results(document, "SSD")
    figures = ("Explosion Strength", "Size Class", "Move Cost", "Turn Mode")
    assert [ssd[figure][0] for figure in figures] == ["108", "3", "1", "D"]
    roster = results(document, "Roster")
    assert roster["Thistle"][5:] == ["48", "4", "1/5", "SF"]  # 48 * 0.9 is 43.2
    assert roster["Old Granite"][5:] == ["394", "1", "7/2", "G"]
    assert roster["Far Lantern"][5:] == ["50", "2", "3/8", "AA"]
    assert roster[""] == [""] * 9
    grid = results(document, "Grid")
    assert (grid["Movement"], grid["Regen"]) == (["7", "5"], ["2", "1"])
    assert grid["Verdict"][0].startswith("Legal.")
    problems = shown(document.Sheets["Check a post"]["C19:E21"])
    assert problems == [["error", "BLOCKED", "B4"], ["warning", "CLAIM", ""], ["", "", ""]]


def test_its_results(sample):
    check_results(sample)


def test_its_results_after_a_trip_through_xlsx(office, sample, tmp_path):
    save(sample, tmp_path / "sample.xlsx")
    document = open_document(office, tmp_path / "sample.xlsx")
    check_results(document)
    document.close(True)


def test_it_follows_its_house_rules(sample):
    put(sample.Sheets["House rules"]["A20"], [["max", "15"], ["system Lab", "ignored"]])
    assert "TOO_BIG" in results(sample, "Grid")["Verdict"][0]
    assert results(sample, "SSD")["Explosion Strength"][0] == "102"


def test_it_shows_no_error_when_emptied(sample):
    inputs = {"SSD": "A5:B44", "Roster": "A5:F24", "Grid ship": "A1:O15", "Check a post": "A5:A304"}
    values_and_text, errors = 1 | 4, 4
    for name, cells in inputs.items():
        sample.Sheets[name][cells].clearContents(values_and_text)
        sample.calculateAll()
        assert sample.Sheets[name].queryFormulaCells(errors).Count == 0, name


def test_it_matches_its_source(office, sample):
    fresh = make_sample(office)
    assert formulas(fresh) == formulas(sample), "run scripts/samples"
    fresh.close(True)
