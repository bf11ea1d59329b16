"""How long the fleet roster takes to recalculate."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

from office.calc import named
from timing import (
    against,
    expect,
    hidden_document,
    median_seconds,
    print_heading,
    print_row,
)

SAMPLES = Path(__file__).resolve().parents[2] / "samples"


def fill(document: Any) -> None:
    """Repeats the sample ships down all 200 rows."""
    ships = named(document, "Ships")
    samples = [row for row in ships.DataArray if row[0]]
    ships.setDataArray(list(itertools.islice(itertools.cycle(samples), 200)))
    results = named(document, "Fleet_results").DataArray
    expect("The count of ships with a result", sum(bool(row[0]) for row in results), 200)


def one_edit(document: Any) -> Callable[[], None]:
    """Changes a ship's internals, and reads the totals and the banner, as a window would."""
    internals = named(document, "Ships").getCellByPosition(1, 0)
    top = document.Sheets.getByName("Fleet")["A1:Z4"]
    counts = itertools.cycle([98, 99])

    def edit() -> None:
        internals.Value = next(counts)
        top.getDataArray()

    return edit


def report(context: Any) -> None:
    with hidden_document(context, SAMPLES / "fleet-roster.ods") as roster:
        fill(roster)
        jobs = [one_edit(roster), roster.calculateAll]
        times = [median_seconds([job], repeats=41)[0] for job in jobs]
    print_heading("The fleet roster, with 200 ships", "Recalculation", "ms", "Target")
    for name, taken in zip(("One edit", "The whole workbook"), times):
        print_row(name, f"{taken * 1e3:.1f}", against("Under 100", taken < 0.1))
