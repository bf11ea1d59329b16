"""How long the shipped workbooks take to recalculate."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

from office.calc import block_at, named
from timing import (
    against,
    expect,
    hidden_document,
    median_seconds,
    print_heading,
    print_row,
)

SAMPLES = Path(__file__).resolve().parents[2] / "samples"


def one_edit(document: Any) -> Callable[[], None]:
    """Clears the ship's first square or puts it back, and recalculates all that depends on it."""
    ship, verdict = named(document, "Ship"), named(document, "Verdict").getCellByPosition(0, 0)
    square = next(
        ship.getCellByPosition(column, row)
        for row, line in enumerate(ship.DataArray)
        for column, code in enumerate(line)
        if code
    )
    codes = itertools.cycle(["", square.String])

    def edit() -> None:
        square.String = next(codes)
        document.calculate()

    document.calculateAll()
    before = verdict.String
    edit()
    expect("Whether the edit changed the verdict", verdict.String != before, True)
    return edit


def full_roster(document: Any) -> Callable[[], None]:
    """Repeats the sample ships down all 200 rows, and recalculates the whole workbook."""
    ships = named(document, "Ships")
    samples = [row for row in ships.DataArray if row[0]]
    ships.setDataArray(list(itertools.islice(itertools.cycle(samples), 200)))
    document.calculateAll()
    rows = block_at(ships, 200, ships.Columns.Count + 1).DataArray
    expect("The count of ships with a result", sum(bool(row[-1]) for row in rows), 200)
    recalculate: Callable[[], None] = document.calculateAll
    return recalculate


def report(context: Any) -> None:
    build = hidden_document(context, SAMPLES / "build-sheet.ods")
    roster = hidden_document(context, SAMPLES / "fleet-roster.ods")
    with build as build_sheet, roster as fleet_roster:
        jobs = [one_edit(build_sheet), full_roster(fleet_roster)]
        times = [median_seconds([job], repeats=41)[0] for job in jobs]
    print_heading("The workbooks", "Recalculation", "ms", "Target")
    cases = [("One edit on the build sheet", 20), ("The whole roster, with 200 ships", 100)]
    for (name, most), taken in zip(cases, times):
        print_row(name, f"{taken * 1e3:.1f}", against(f"Under {most}", taken * 1e3 < most))
