"""Every function of the catalog, called through a cell with good, blank and bad arguments."""

import re
from dataclasses import dataclass, field

import pytest

from support import DART, GENERATED, KESTREL, drawn, signatures

BLANK = "Z99"
SHIP, SSD = "A1:E5", "G1:H4"
REFUSED = "Err:502"


@dataclass
class Case:
    """`gives` is what the first cell of the result shows. A pattern must match within it."""

    arguments: list[str]
    gives: str | re.Pattern
    if_bad: str | re.Pattern = REFUSED
    if_blank: str = ""
    if_blank_by_name: dict = field(default_factory=dict)
    takes_anything: tuple = ()
    cell: tuple = (1, 1)


def has(text):
    return re.compile(re.escape(text))


EXPLAINED = has('"?!"')
CASES = {
    "EXPSTR_TOTAL": Case(["99", "6"], "108"),
    "EXPSTR_SIZECLASS": Case(["108"], "3"),
    "EXPSTR_MOVECOST": Case(["85"], re.compile(r"^0\.66+7$")),
    "EXPSTR_MOVECOSTTEXT": Case(["135"], "5/4"),
    "EXPSTR_TURNMODE": Case(["108", "4"], "D"),
    "EXPSTR_ROW": Case(["50", '"4Xs"'], "28-29"),
    "EXPSTR_HEADROOM": Case(["108"], "21"),
    "EXPSTR_IMPULSEFOR": Case(["108", '"B"'], "6"),
    "EXPSTR_EXPLAIN": Case(["108", "4"], has("Turn Mode D"), EXPLAINED),
    "EXPSTR_CHART": Case([], "100-129", cell=(14, 1)),
    "EXPSTR_TECHS": Case([], "6Xl", cell=(15, 1)),
    "EXPSTR_FROMSSD": Case([SSD], "108"),
    "EXPSTR_SSDCOUNT": Case(['"impulse"', SSD], "4"),
    "EXPSTR_SSDROLE": Case(['"Dam Con"'], "track", takes_anything=("system",)),
    "EXPSTR_SSDEXPLAIN": Case([SSD], has("Strength 108"), re.compile(r"Give|Write")),
    "GRID_MOVEMENT": Case([SHIP], "7"),
    "GRID_MOVEMENTFOR": Case(["4", "16", "5"], "7"),
    "GRID_THRUST": Case([SHIP], "200"),
    "GRID_DRAG": Case([SHIP], "26"),
    "GRID_REGEN": Case([SHIP], "2"),
    "GRID_ENERGY": Case([SHIP], "8"),
    "GRID_COMPARTMENTS": Case([SHIP], "16"),
    "GRID_WIDTH": Case([SHIP], "5"),
    "GRID_WIDTHPENALTY": Case(["5"], "10"),
    "GRID_COUNT": Case([SHIP, '"gun"'], "3"),
    "GRID_AMMO": Case([SHIP, '"C1"'], "4"),
    "GRID_WEAPONS": Case([SHIP], "C1"),
    "GRID_EXPLAIN": Case([SHIP], has("Movement 7"), EXPLAINED),
    "GRID_ISLEGAL": Case([SHIP], "1", "0"),
    "GRID_CHECK": Case([SHIP], re.compile("^Legal"), re.compile(r'^Not legal.*"\?!"')),
    "GRID_PROBLEMS": Case([SHIP], "ok", "error"),
    "GRID_MARKS": Case([SHIP], "0", re.compile("^(2|Err:502)$"), if_blank="0"),
    "GRID_DAMAGE": Case(
        [SHIP, '"A5"'], has("5 THv* THv"), if_blank_by_name={"hits": has("5 THv THv")}
    ),
    "GRID_HITS": Case([SHIP, '"A5"'], has("thruster is destroyed"), EXPLAINED),
    "GRID_STATUS": Case([SHIP], "intact"),
    "GRID_WEAKSPOTS": Case([SHIP], "2", if_blank="0", cell=(5, 1)),
    "GRID_THRUSTERSFOR": Case(["7", "12", "5"], "4"),
    "GRID_ADVICE": Case([SHIP], has("add 1 thruster on C5 (Movement 9)")),
    "GRID_PARTS": Case([], "HU", cell=(9, 1)),
    "GRID_NAME": Case([f'"Name: Dart"&CHAR(10)&{DART}'], "Dart"),
    "GRID_CENTER": Case([SHIP], "BR", cell=(10, 10)),
    "GRID_MIRROR": Case(["A1:B5"], "WP>", cell=(3, 4)),
    "GRID_DRAW": Case([SHIP], has("3 WP< SH  BR  SH  WP>")),
    "GRID_POST": Case([SHIP], has("Stats: Movement 7, Regen 2"), takes_anything=("name",)),
    "GRID_BOARD": Case([SHIP], "C", cell=(1, 11)),
    "GRID_KINDS": Case([SHIP], "", re.compile("^(|Err:502)$")),
    "GRID_PALETTE": Case([], "THv", cell=(4, 1)),
    "EXPSTR_TECH": Case([], "0Xs"),
    "STARWRIGHT_VERSION": Case([], re.compile(r"^\d+\.\d+\.\d+$")),
    "STARWRIGHT_WHY": Case(
        ['"EXPSTR_TURNMODE"', "400", "1", '"0Xs"', "1", '"rounding=up"'],
        has("no Turn Mode"),
        EXPLAINED,
    ),
}

every_function = pytest.mark.parametrize("name", signatures())


@pytest.fixture
def call(sheet):
    sheet.put("A1", drawn(KESTREL.split("/")))
    sheet.put("G1", [["Hull", 95], ["Impulse", 4], ["ExcDam", 6], ["Shield #1", 30]])

    def call(name, arguments, cell=(1, 1)):
        formula = f"{name}({';'.join(arguments)})"
        if cell == (1, 1):
            return sheet.show(formula)
        return sheet.show(f"INDEX({formula};{cell[0]};{cell[1]})")

    return call


def matches(expected, shown):
    return expected == shown if isinstance(expected, str) else bool(expected.search(shown))


def with_argument(arguments, index, value):
    padded = arguments + [BLANK] * (index + 1 - len(arguments))
    return [*padded[:index], value, *padded[index + 1 :]]


def test_every_function_has_a_case():
    assert CASES.keys() == signatures().keys()


@every_function
def test_good_arguments(call, name):
    case = CASES[name]
    assert matches(case.gives, call(name, case.arguments, case.cell))


@every_function
def test_blank_arguments(call, name):
    """A blank optional argument is not given, and a blank required one gives a blank."""
    case = CASES[name]
    for blank in (BLANK, '""'):
        spare = [blank] * (len(signatures()[name]) - len(case.arguments))
        assert matches(case.gives, call(name, case.arguments + spare, case.cell))
        for index, parameter in enumerate(signatures()[name]):
            if not parameter.startswith("any "):
                expected = case.if_blank_by_name.get(parameter.split()[-1], case.if_blank)
                shown = call(name, with_argument(case.arguments, index, blank))
                assert matches(expected, shown), parameter


@every_function
def test_bad_arguments(call, name):
    case = CASES[name]
    for index, parameter in enumerate(signatures()[name]):
        shown = call(name, with_argument(case.arguments, index, '"?!"'))
        if parameter.split()[-1] in case.takes_anything:
            assert shown and not shown.startswith(("Err:", "#")), parameter
        else:
            assert matches(case.if_bad, shown), parameter
    one_too_many = case.arguments + [BLANK] * 7
    assert call(name, one_too_many) == "Err:504"


def test_the_examples_of_the_function_reference(sheet):
    reference = (GENERATED / "functions.md").read_text(encoding="utf-8")
    examples = re.findall(r"^Example: `=(.*)` gives `(.*)`$", reference, re.MULTILINE)
    assert len(examples) == len(signatures())
    for formula, value in examples:
        assert sheet.show(formula) == value, formula
