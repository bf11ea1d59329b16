"""Workbooks keep their formulas and results as they pass between formats and between people."""

import pytest

from examples import good_arguments
from office.calc import load, new_document, save, shown
from office.process import install, running_office
from support import PACKAGE, Sheet
from trips import FORMATS, SHIPPED, contents, save_every_function, saved_by

WORKBOOKS = ["every-function", *SHIPPED]

RETRO_FINDINGS = [
    ["error", "THRUSTER_FACING", "A1"],
    ["error", "THRUSTER_FACING", "C1"],
    ["error", "BLOCKED", "A1"],
    ["error", "BLOCKED", "C1"],
    ["warning", "DETACHED", "B4"],
    ["", "", ""],
]

GERMAN = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
  <prop oor:name="ooLocale"><value>de</value></prop>
  <prop oor:name="ooSetupSystemLocale"><value>de-DE</value></prop>
</item>
<item oor:path="/org.openoffice.Office.Linguistic/General">
  <prop oor:name="UILocale"><value>de</value></prop>
</item>
<item oor:path="/org.openoffice.Office.Calc/Formula/Syntax">
  <prop oor:name="EnglishFunctionName"><value>{english_names}</value></prop>
</item>
</oor:items>
"""


@pytest.fixture(scope="module")
def every_function(office, tmp_path_factory):
    return save_every_function(office, tmp_path_factory.mktemp("workbooks") / "every-function.ods")


@pytest.fixture(scope="module")
def originals(office, every_function):
    """Each workbook's path and contents."""
    paths = {**SHIPPED, "every-function": every_function}
    found = {name: (path, contents(office, path)) for name, path in paths.items()}
    called = {name for functions, _ in found["every-function"][1].values() for name in functions}
    assert called >= good_arguments().keys()
    # Errors would come through any trip unchanged.
    assert None not in [value for _, value in found["every-function"][1].values()]
    for name, (_, cells) in found.items():
        assert any(functions and value for functions, value in cells.values()), name
    return found


@pytest.fixture(scope="module")
def without_extension(tmp_path_factory):
    with running_office(tmp_path_factory.mktemp("no extension")) as context:
        sheet = Sheet(new_document(context))
        assert sheet.show("STARWRIGHT_VERSION()") == "#NAME?"
        sheet.document.close(True)
        yield context


@pytest.fixture(scope="module", params=["SUMME", "SUM"], ids=["German names", "English names"])
def german(request, tmp_path_factory):
    profile = tmp_path_factory.mktemp("German")
    install(PACKAGE, profile)
    settings = GERMAN.format(english_names=str(request.param == "SUM").lower())
    (profile / "user/registrymodifications.xcu").write_text(settings)
    with running_office(profile, locale="de_DE.UTF-8") as context:
        sheet = Sheet(new_document(context))
        sheet.cells["A1"].Formula = "=SUM(0.5)"
        assert (sheet.cells.Name, sheet.cells["A1"].FormulaLocal) == (
            "Tabelle1",
            f"={request.param}(0,5)",
        ), "install libreoffice-l10n-de"
        sheet.document.close(True)
        yield context


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("workbook", WORKBOOKS)
def test_through_each_format(office, originals, tmp_path, workbook, suffix):
    path, expected = originals[workbook]
    assert contents(office, saved_by(office, path, tmp_path / f"copy{suffix}")) == expected


@pytest.mark.parametrize("suffix", FORMATS)
def test_an_illegal_ship_after_reopening(office, every_function, tmp_path, suffix):
    copy = saved_by(office, every_function, tmp_path / f"copy{suffix}")
    sheet = Sheet(load(office, copy.as_uri()))
    assert shown(sheet.cells["E1:G6"]) == RETRO_FINDINGS
    sheet.document.calculateAll()
    assert shown(sheet.cells["E1:G6"]) == RETRO_FINDINGS
    sheet.put("A1", [["TH", "", "TH"], ["", "BR", ""]])
    assert shown(sheet.cells["E1:F1"]) == [["warning", "DETACHED"]]
    sheet.document.close(True)


@pytest.mark.parametrize("suffix", [".ods", ".xlsx"])
@pytest.mark.parametrize("workbook", WORKBOOKS)
def test_back_from_someone_without_the_extension(
    office, without_extension, originals, tmp_path, workbook, suffix
):
    path, expected = originals[workbook]
    sent = saved_by(office, path, tmp_path / f"sent{suffix}")
    returned = saved_by(without_extension, sent, tmp_path / f"returned{suffix}")
    assert contents(office, returned) == expected


@pytest.mark.parametrize("suffix", [".ods", ".xlsx"])
def test_a_change_made_without_the_extension(
    office, without_extension, every_function, tmp_path, suffix
):
    sent = saved_by(office, every_function, tmp_path / f"sent{suffix}")
    theirs = Sheet(load(without_extension, sent.as_uri()))
    assert theirs.cells["B6"].String == "100-129"
    theirs.put("A6", [[50]])
    save(theirs.document, tmp_path / f"returned{suffix}")
    theirs.document.close(True)
    ours = Sheet(load(office, (tmp_path / f"returned{suffix}").as_uri()))
    if suffix == ".xlsx":
        ours.document.calculateAll()
    assert ours.cells["B6"].String == "50-59"
    ours.document.close(True)


@pytest.mark.parametrize("workbook", WORKBOOKS)
def test_a_german_calc_gives_the_same_results(german, originals, workbook):
    path, expected = originals[workbook]
    assert contents(german, path) == expected


@pytest.mark.parametrize("suffix", FORMATS)
def test_to_a_german_calc_and_back(office, german, originals, tmp_path, suffix):
    path, expected = originals["every-function"]
    sent = saved_by(office, path, tmp_path / f"sent{suffix}")
    assert contents(german, sent) == expected
    assert contents(office, saved_by(german, sent, tmp_path / f"returned{suffix}")) == expected


def test_typing_in_a_german_calc(german):
    sheet = Sheet(new_document(german))
    cell = sheet.cells["A1"]
    cell.FormulaLocal = '=expstr_row(99,5;;"rounding=nearest")'
    assert (cell.FormulaLocal, cell.String) == ('=EXPSTR_ROW(99,5;;"rounding=nearest")', "100-129")
    assert sheet.show("EXPSTR_ROW(12.125)") == "10-14"
    assert sheet.show("ERRORTYPE(EXPSTR_TOTAL(1;2.5))") == "502"
    sheet.document.close(True)
