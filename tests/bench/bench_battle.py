"""One new row on a full game table, and how GRID_BATTLE's time grows with the log."""

import itertools
from collections.abc import Callable
from pathlib import Path
from typing import Any

from office.calc import Rows, api_formula, block_at, named, put
from timing import against, expect, hidden_document, median_seconds, print_heading, print_row

TABLE = Path(__file__).resolve().parents[2] / "samples/game-table.ods"
SHIPS, ROWS = 12, 500

# 60 compartments. Centred, it runs from H6 to M15.
SHIP = "\n".join(
    ["WP^ " * 6, "AM^ " * 6, "AM^ " * 6, "AR " * 6, "RE BA BR HU BA RE", "RE BA SH SH BA RE"]
    + ["HU " * 6] * 2
    + ["TH " * 6] * 2
)


def log_rows(count: int, names: list[str], weapon: str, bay: str, turns: int = 1) -> Rows:
    """Five rows for each ship in each turn, which can all be done."""
    actions = [("hit", bay), ("repair", bay), ("reload", bay), ("fire", weapon), ("spend", "")]
    rows = (
        [turn * turns, name, action, square, 1]
        for turn in itertools.count(1)
        for name in names
        for action, square in actions
    )
    return list(itertools.islice(rows, count))  # type: ignore[arg-type]


def one_new_row(document: Any) -> Callable[[], None]:
    names = [f"Ship {number + 1}" for number in range(SHIPS)]
    put(named(document, "Posts"), [[f"Name: {name}\n{SHIP}" for name in names]])
    log = named(document, "Log")
    put(log, log_rows(ROWS - 1, names, "H6", "H7"))
    last = log[ROWS - 1 : ROWS, :5]
    rows = itertools.cycle([[9, "Ship 1", "hit", "J10", 1], [9, "Ship 1", "hit", "A1", 1]])

    def edit() -> None:
        last.DataArray = [next(rows)]
        document.calculate()

    edit()
    marks = block_at(log, ROWS, 8).DataArray
    expect("The rows that are done", sum(row[-1] == "done" for row in marks), ROWS)
    expect("The first ship's status", named(document, "Ships")[0, 4].String, "out of action")
    return edit


def one_call(document: Any, left: int, rows: int, turns: int) -> Callable[[], None]:
    """GRID_BATTLE on a log of its own, whose turn numbers go up in steps of `turns`."""
    sheet = document.Sheets[0]
    log = put(sheet[2, left], log_rows(rows, ["Ship"], "A1", "A2", turns))
    ship, result = sheet[0, left], sheet[1, left]
    ship.String = SHIP
    call = f'GRID_BATTLE("energy";{ship.AbsoluteName};{log.AbsoluteName})'
    result.Formula = api_formula(f"={call}")

    def again() -> None:
        ship.String = SHIP
        expect("The Energy left", result.Value, 15)

    return again


def report(context: Any) -> None:
    with hidden_document(context, TABLE) as table:
        [edit] = median_seconds([one_new_row(table)], repeats=41)
    with hidden_document(context) as document:
        sizes = [(ROWS, 1), (10 * ROWS, 1), (ROWS, 10_000)]
        jobs = [one_call(document, 6 * index, *size) for index, size in enumerate(sizes)]
        usual, longer, later = median_seconds(jobs, repeats=41)
    print_heading("A battle", "Case", "Measured", "Target")
    print_row(
        f"One new row, with {SHIPS} ships of 60 compartments and {ROWS} rows",
        f"{edit * 1e3:.1f} ms",
        against("Under 50", edit < 0.05),
    )
    print_row(f"GRID_BATTLE on {ROWS} rows", f"{usual * 1e3:.1f} ms", "")
    for case, ratio, most in (
        ("On ten times the rows", longer / usual, 12),
        ("Up to turn 1,000,000", later / usual, 1.2),
    ):
        print_row(case, f"{ratio:.2f} times that", against(f"Under {most}", ratio < most))
