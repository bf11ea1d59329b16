"""Every function of the catalog, called through a cell with good, blank and bad arguments."""

import pytest

from cases import all_cases
from catalog import functions
from support import KESTREL, drawn

BLANK = "Z99"
CASES = all_cases()

every_function = pytest.mark.parametrize("name", functions())


@pytest.fixture
def call(sheet, name):
    for corner, rows in CASES[name].inputs.items():
        sheet.put(corner, rows)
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
    assert CASES.keys() == functions().keys()


@every_function
def test_good_arguments(call, name):
    case = CASES[name]
    for idle in ("", "0", "Err:502", "#N/A"):
        assert not matches(case.gives, idle), "a function that does nothing would pass this case"
    assert matches(case.gives, call(name, case.arguments, case.cell))


@every_function
def test_blank_arguments(call, name):
    """A blank optional argument is not given, and a blank required one gives a blank."""
    case = CASES[name]
    for blank in (BLANK, '""'):
        spare = [blank] * (len(functions()[name].parameters) - len(case.arguments))
        assert matches(case.gives, call(name, case.arguments + spare, case.cell))
        for index, parameter in enumerate(functions()[name].parameters):
            if not parameter.may_be_left_out:
                expected = case.if_blank_by_name.get(parameter.name, case.if_blank)
                shown = call(name, with_argument(case.arguments, index, blank))
                assert matches(expected, shown), parameter


@every_function
def test_bad_arguments(call, name):
    case = CASES[name]
    for index, parameter in enumerate(functions()[name].parameters):
        shown = call(name, with_argument(case.arguments, index, '"?!"'))
        if parameter.name in case.takes_anything:
            assert shown and not shown.startswith(("Err:", "#")), parameter
        else:
            assert matches(case.if_bad, shown), parameter
    parameters = functions()[name].parameters
    if all(parameter.passing != "rest" for parameter in parameters):
        assert call(name, with_argument(case.arguments, len(parameters), BLANK)) == "Err:504"


def test_the_examples_of_the_function_reference(sheet):
    for function in functions().values():
        assert sheet.show(function.example) == function.gives, function.example
