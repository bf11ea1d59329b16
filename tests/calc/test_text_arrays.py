"""Text in an array result can be compared and looked up, as far as Calc allows."""

import pytest

from office.calc import settings

BLOCKED = '"HU / WP^ / BR / TH"'


@pytest.fixture
def joined(office):
    """What an array that is all text needs after it, which is nothing but in 7.0."""
    version = settings(office, "/org.openoffice.Setup/Product").ooSetupVersion
    return '&""' if version == "7.0" else ""


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        (f'MATCH("BR";GRID_KINDS({BLOCKED}){{}};0)', "3"),
        ('VLOOKUP("TH";GRID_PARTS(){};2;0)', "Thruster"),
        (f'SUMPRODUCT(GRID_KINDS({BLOCKED}){{}}="WP")', "1"),
        ('VALUE(VLOOKUP("1X";EXPSTR_TECHS()&"";3;0))', "0.8"),
    ],
)
def test_a_look_up_in_an_array(sheet, joined, formula, expected):
    assert sheet.show(formula.format(joined)) == expected


def test_the_cells_of_an_array_formula_match(sheet, joined):
    sheet.cells["A1:D9"].ArrayFormula = f"=org.starwright.Functions.GRID_PARTS(){joined}"
    assert sheet.show('IF(A4="TH";"same";"other")') == "same"
    assert sheet.show('COUNTIF(A1:A9;"TH")') == "1"
    assert sheet.show('MATCH("WP";A1:A9;0)') == "5"


def test_why_passes_on_a_sixth_argument_and_counts_any_more(sheet):
    sheet.cells["A1"].String = "mxa"
    sheet.cells["B1"].Value = 1
    assert '"mxa"' in sheet.show('STARWRIGHT_WHY("EXPSTR_REFIT";97;4;"size=3";;;A1:B2)')
    assert "at most 2" in sheet.show('STARWRIGHT_WHY("GRID_DRAG";"BR";1;2;3;4;5;6;7;8)')
