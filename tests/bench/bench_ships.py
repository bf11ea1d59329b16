"""The GRID functions against an add-in that is passed the same range and does nothing."""

from contextlib import ExitStack
from typing import Any

from office.calc import Rows, put
from timing import (
    against,
    expect,
    fill_down,
    hidden_document,
    median_seconds,
    print_heading,
    print_row,
)

CALLS = 2_000

SIXTY = """
    .   .   WP^ HU  HU  WP^ .   .
    .   AR  AM^ SH  SH  AM^ AR  .
    WP< AM< RE  BA  BA  RE  AM> WP>
    AR  HU  RE  BR  HU  RE  HU  AR
    WP< AM< BA  HU  HU  BA  AM> WP>
    AR  SH  RE  HU  HU  RE  SH  AR
    THv THv HU  AR  AR  HU  THv THv
    THv THv THv .   .   THv THv THv
    THv THv .   .   .   .   THv THv
"""


def in_twenty_by_twenty(drawing: str) -> Rows:
    cells = [[""] * 20 for _ in range(20)]
    for row, line in enumerate(drawing.strip().splitlines()):
        for column, square in enumerate(line.split()):
            cells[5 + row][6 + column] = "" if square == "." else square
    return cells


def report(context: Any) -> None:
    legal = in_twenty_by_twenty(SIXTY)
    faulty = in_twenty_by_twenty(SIXTY.replace("WP^", "WP>", 1))
    cases = [
        ("An add-in that does nothing", legal, "FLOOR_CHECK", "D"),
        ("`GRID_CHECK`, a legal ship", legal, "GRID_CHECK", "Legal. No errors"),
        ("`GRID_CHECK`, a ship with a blocked weapon", faulty, "GRID_CHECK", "Not legal"),
        ("`GRID_COMPARTMENTS`", legal, "GRID_COMPARTMENTS", "60"),
    ]
    with ExitStack() as stack:
        jobs = []
        for _, ship, function, start in cases:
            document = stack.enter_context(hidden_document(context))
            sheet = document.Sheets.getByIndex(0)
            put(sheet["A1"], ship)
            fill_down(sheet["V1"], f"={function}($A$1:$T$20)", CALLS)
            expect(function, sheet[f"V{CALLS}"].String[: len(start)], start)
            jobs.append(document.calculateAll)
        times = median_seconds(jobs, repeats=41)

    title = "60 compartments in a 20 by 20 range"
    print_heading(title, "Formula", "µs a call", "Ratio to nothing", "Target")
    for (name, _, function, _), taken in zip(cases, times):
        ratio = taken / times[0]
        target = against("At most 1.5", ratio <= 1.5) if function == "GRID_CHECK" else ""
        print_row(name, f"{taken / CALLS * 1e6:.0f}", f"{ratio:.2f}", target)
