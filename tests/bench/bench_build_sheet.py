"""How long the build sheet takes over one edit, with its Ship Bin full."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

from office.calc import named, put
from timing import against, expect, hidden_document, median_seconds, print_heading, print_row

BUILD_SHEET = Path(__file__).resolve().parents[2] / "samples/build-sheet.ods"
SHIPS = 200
SCREEN = "A1:AE23"  # more than a window of 1366 by 768 shows of either tab
TARGET = 20


def fill_bin(document: Any) -> None:
    designs = named(document, "Bin_ships")
    samples = [row for row in designs.DataArray if row[0]]
    put(designs, list(itertools.islice(itertools.cycle(samples), SHIPS)))
    put(named(document, "Bin_names"), [[f"Ship {number}"] for number in range(SHIPS)])
    document.calculateAll()


def edit_of(cell: Any, other: str) -> Callable[[], object]:
    """Swaps a cell's text, and reads a screenful, which Calc works out as it would to draw it."""
    texts, screen = itertools.cycle([other, cell.String]), cell.Spreadsheet[SCREEN]

    def edit() -> object:
        cell.String = next(texts)
        return screen.DataArray

    edit()
    expect(
        "Whether the edit made the ship illegal",
        "Not legal" in str(screen["A1:AE4"].DataArray),
        True,
    )
    edit()
    return edit


def report(context: Any) -> None:
    with hidden_document(context, BUILD_SHEET) as document:
        fill_bin(document)
        edits = {
            "A square on Build": edit_of(named(document, "Ship")[5, 9], "HU"),
            "A design in the Bin": edit_of(named(document, "Bin_ships")[0, 0], "TH"),
        }
        times = [median_seconds([edit], repeats=41)[0] * 1e3 for edit in edits.values()]
    print_heading(f"The build sheet, with {SHIPS} ships in its Bin", "One edit", "ms", "Target")
    for name, taken in zip(edits, times):
        print_row(name, f"{taken:.1f}", against(f"Under {TARGET}", taken < TARGET))
