"""Calc's memory stays flat over a million calls, spread over every function."""

import re

from examples import call, good_arguments
from office.calc import api_formula, block_at

CALLS = 1_000_000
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


def test_memory_stays_flat(office, sheet):
    formulas = []
    for name, arguments in good_arguments().items():
        formulas.append(call(name, arguments))
        if arguments:
            formulas.append(call(name, ['"?!"', *arguments[1:]]))
    block = block_at(sheet.cells["A1"], ROWS, len(formulas))
    block_at(block, 1, len(formulas)).FormulaArray = [[api_formula(f"={f}") for f in formulas]]
    block.fillAuto(FILL_DOWN, 1)

    def recalculate(calls):
        for _ in range(-(-calls // (ROWS * len(formulas)))):
            sheet.document.calculateAll()

    recalculate(CALLS // 20)
    before = kilobytes_in_use(office)
    recalculate(CALLS)
    assert kilobytes_in_use(office) - before < ALLOWED_GROWTH_KB
    last_row = block_at(sheet.cells[f"A{ROWS}"], 1, 2)
    assert [last_row.getCellByPosition(column, 0).String for column in (0, 1)] == ["108", "Err:502"]
