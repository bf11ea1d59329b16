"""Every kind of value in every position of every function, in a real Calc.

The positions come from the catalog and the other arguments from its examples, so
a new function is covered as soon as it is built.
"""

import re
from dataclasses import dataclass

import pytest

from cases import all_cases
from catalog import functions
from examples import call, good_arguments
from office.calc import new_document
from support import Sheet

BLANK, ERROR, SURROGATE, MILLION, OVER_A_MILLION, DATE = "Z99", "A1", "A2", "A3", "A4", "A5"
RANGE, RANGE_WITH_ERROR = "C11:D12", "A1:B2"

# Values that mean nothing to any rule, each with the way that a reason quotes it.
NONSENSE = {
    '"?!"': '"?!"',
    "-5": '"-5"',
    "1E+300": '"1e+300"',
    SURROGATE: '"\ufffd"',
    MILLION: '"xxxxxxxxxx',
}

CASES = all_cases()

# STARWRIGHT_WHY hands its later arguments on, so they are tried with the functions it explains.
POSITIONS = [
    pytest.param((name, index), id=f"{name}-{parameter.name}")
    for name, function in functions().items()
    for index, parameter in enumerate(function.parameters)
    if name != "STARWRIGHT_WHY" or index == 0
]


def is_error(shown):
    return shown.startswith(("Err:", "#"))


@dataclass
class Position:
    """One argument of one function, with good values for the others."""

    sheet: Sheet
    function: str
    index: int
    good: list
    passing: str
    name: str

    def arguments(self, value):
        padded = self.good + [""] * (self.index + 1 - len(self.good))
        return [*padded[: self.index], value, *padded[self.index + 1 :]]

    def result(self, value):
        """An array's cells are joined by bars."""
        formula = call(self.function, self.arguments(value))
        return self.sheet.show(f'LEFT(TEXTJOIN("|";0;{formula});2000)')

    def reason(self, value):
        return self.sheet.show(
            call("STARWRIGHT_WHY", [f'"{self.function}"', *self.arguments(value)])
        )

    def check_answered(self, value):
        """Gives the result, which is a value, or one of our two errors with a reason in words."""
        shown = self.result(value)
        if is_error(shown):
            assert shown in ("Err:502", "#N/A"), value
            assert re.fullmatch(r"[A-Z].* .*\.", self.reason(value), re.DOTALL), value
        return shown

    def check_refused(self, value, *clues):
        """The reason must hold one of the clues. Some functions give it as their result."""
        shown = self.check_answered(value)
        if not re.fullmatch(CASES[self.function].unreadable, shown):
            reason = self.reason(value) if shown == "Err:502" else shown
            assert any(clue.lower() in reason.lower() for clue in clues), (value, reason)


@pytest.fixture(scope="module")
def values(office):
    sheet = Sheet(new_document(office))
    sheet.cells[ERROR].Formula = "=1/0"
    sheet.cells[SURROGATE].Formula = "=UNICHAR(55357)"
    sheet.cells[MILLION].Formula = '=REPT("x";1000000)'
    sheet.cells[OVER_A_MILLION].Formula = f'={MILLION}&"x"'
    # A date of today would size some arrays so large that Calc takes seconds to fill each.
    sheet.cells[DATE].Formula = "=DATE(1901;1;1)"
    sheet.put("C11", [["?!", "?!"], ["?!", "?!"]])
    assert sheet.show(f'UNICODE({SURROGATE})&" "&LEN({OVER_A_MILLION})') == "55357 1000001"
    yield sheet
    sheet.document.close(True)


@pytest.fixture(params=POSITIONS)
def position(request, values):
    function, index = request.param
    parameter = functions()[function].parameters[index]
    good = good_arguments()[function]
    return Position(values, function, index, good, parameter.passing, parameter.name)


def test_a_blank(position):
    shown = position.check_answered(BLANK)
    assert position.result('""') == shown
    if position.passing == "optional":
        assert position.result("") == shown
    elif position.passing == "required":
        assert shown == ""


def test_nonsense_is_refused_and_quoted(position):
    for value, quoted in NONSENSE.items():
        if position.name in CASES[position.function].takes_anything:
            assert not is_error(position.check_answered(value)) or value == MILLION
        else:
            position.check_refused(value, quoted, f"{position.name} range")


def test_text_past_the_limit_is_refused(position):
    position.check_refused(OVER_A_MILLION, f"{position.name} argument holds more than 1,000,000")


def test_true_and_a_date_are_the_numbers_that_calc_makes_of_them(position):
    assert position.check_answered("TRUE()") == position.result('"1"')
    assert position.check_answered(DATE) == position.result('"367"')


def test_an_error_is_passed_on(position):
    assert position.result(ERROR) == "#DIV/0!"
    assert is_error(position.result(RANGE_WITH_ERROR))


def test_a_range_and_an_array(position):
    if position.passing == "required":
        assert position.result(RANGE) == "#VALUE!"
        # Of a call that gives an array, Calc keeps the cell at that call's own place.
        first, second = (position.result(value).split("|") for value in ("3", "4"))
        each = [first[0], second[:2][-1]]
        errors = [shown for shown in each if is_error(shown)]
        # In LibreOffice 7.0, TEXTJOIN lifts its argument only within an array formula.
        lifted = call(position.function, position.arguments("{3;4}"))
        [[shown]] = position.sheet.show_array(f'LEFT(TEXTJOIN("|";0;{lifted});2000)', 1, 1)
        assert shown == (errors[0] if errors else "|".join(each))
    else:
        for value in (RANGE, '{"?!";"?!"|"?!";"?!"}'):
            position.check_refused(value, '"?!"', "range of 4 cells", f"{position.name} range")
