"""Calc's memory stays flat over a million calls, which take in every function."""

import re

import pytest

from examples import call, good_arguments
from office.calc import api_formula, block_at, shown

CALLS = 1_000_000
CALLS_OF_EACH = 500

# Most of the calls go to quick functions that between them pass and return every kind of value.
QUICK = ["EXPSTR_TOTAL", "EXPSTR_TURNMODE", "GRID_MIRROR", "GRID_MOVEMENTFOR", "STARWRIGHT_WHY"]
ROWS = 100
FILL_DOWN = 0

# The smallest leak, of 32 bytes in each call, would be 31,000 kB.
ALLOWED_GROWTH_KB = 2_000


def kilobytes_in_use(office):
    """Calc reads the figure itself, so it is that of the right process."""
    files = office.ServiceManager.createInstance("com.sun.star.ucb.SimpleFileAccess")
    stream = files.openFileRead("file:///proc/self/status")
    status = stream.readBytes(None, 10_000)[1].value.decode()
    stream.closeInput()
    return int(re.search(r"RssAnon:\s*(\d+) kB", status)[1])


def fill(cells, names):
    """Fills columns with a good call and a refused call of each function, and counts them."""
    formulas = []
    for name in names:
        arguments = good_arguments()[name]
        formulas.append(call(name, arguments))
        if arguments:
            formulas.append(call(name, ['"?!"', *arguments[1:]]))
    block = block_at(cells["A1"], ROWS, len(formulas))
    block_at(block, 1, len(formulas)).FormulaArray = [[api_formula(f"={f}") for f in formulas]]
    block.fillAuto(FILL_DOWN, 1)
    return ROWS * len(formulas)


@pytest.mark.parametrize("names", [QUICK, None], ids=["quick", "all"])
def test_memory_stays_flat(office, sheet, names):
    in_a_round = fill(sheet.cells, names or good_arguments())
    rounds = -(-CALLS // in_a_round) if names else CALLS_OF_EACH // ROWS
    for _ in range(1 + rounds // 20):
        sheet.document.calculateAll()
    before = kilobytes_in_use(office)
    for _ in range(rounds):
        sheet.document.calculateAll()
    assert kilobytes_in_use(office) - before < ALLOWED_GROWTH_KB
    assert shown(sheet.cells[f"A{ROWS}:B{ROWS}"]) == [["108", "Err:502"]]
