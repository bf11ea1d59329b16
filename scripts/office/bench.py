"""Times the functions in a real Calc, each as a ratio to a baseline from the same run."""

import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from office.calc import Rows, api_formula, block_at, new_document, put
from office.process import install, running_office

REPEATS = 5
SHIP = "$A$1:$T$200"
NEEDS = {"COUNT": ';"TH"', "AMMO": ';"A1"', "DAMAGE": ';"A2"', "HITS": ';"A2"', "CENTER": ";20;200"}
SHIP_FUNCTIONS = (
    "MOVEMENT THRUST DRAG REGEN ENERGY COMPARTMENTS WIDTH COUNT AMMO WEAPONS EXPLAIN ISLEGAL CHECK "
    "PROBLEMS MARKS DAMAGE HITS STATUS WEAKSPOTS ADVICE NAME CENTER MIRROR DRAW POST"
)


def microseconds(sheet: Any, document: Any, formula: str, calls: int) -> float:
    """The time of one call, from the quickest of several recalculations of a column of them."""
    column = block_at(sheet["AA1"], calls, 1)
    sheet["AA1"].Formula = api_formula(formula)
    column.fillAuto(0, 1)
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        document.calculateAll()
        times.append(time.perf_counter() - start)
    if sheet["AA1"].getError():
        raise RuntimeError(f"{formula} gave {sheet['AA1'].String}")
    column.clearContents(16)
    return min(times) / calls * 1e6


def compare(context: Any, title: str, cells: Rows, formulas: list[str], calls: int) -> None:
    """The first formula is the baseline. Of many others, only the quickest and slowest show."""
    document = new_document(context)
    sheet = document.Sheets.getByIndex(0)
    put(sheet["A1"], cells)
    baseline, *rest = [(microseconds(sheet, document, f, calls), f) for f in formulas]
    document.close(True)
    rest.sort()
    print(f"\n{title}")
    for taken, formula in [baseline, *(rest if len(rest) < 5 else rest[:1] + rest[-3:])]:
        print(f"{taken / baseline[0]:8.1f}x {taken:10.1f} µs  {formula}")


def on_ship(cells: str, names: str = SHIP_FUNCTIONS) -> list[str]:
    # With a blank part, GRID_COUNT returns at once: what is left is the cost of passing the range.
    return [f'=GRID_COUNT({cells};"")'] + [
        f"=GRID_{name}({cells}{NEEDS.get(name, '')})" for name in names.split()
    ]


def ammo_chain() -> Rows:
    rows = [["AM^"] + ["AM<"] * 9 if row % 2 == 0 else ["AM>"] * 9 + ["AM^"] for row in range(200)]
    rows[0][0] = "WP^"
    return rows


def main(package: Path) -> None:
    roster: Rows = [[n % 350, n % 9, 10 * n, 3] for n in range(20_000)]
    chart = [
        "=VLOOKUP(A1;$C$1:$D$20;2)",
        "=STARWRIGHT_VERSION()",
        "=EXPSTR_SIZECLASS(A1)",
        '=EXPSTR_TURNMODE(A1;B1;"2Xe")',
    ]
    small = [["WP^", "", "WP^"], ["RE", "BR", "BA"], ["TH", "", "TH"]]
    stats = on_ship("$A$1:$T$20", "MOVEMENT CHECK ADVICE")
    engines = [["WP^"] + ["TH"] * 19] + [["TH"] * 20] * 99
    loops = [["WP^"] * 20] + [["AM>", "AMv"] * 10, ["AM^", "AM<"] * 10] * 49
    with tempfile.TemporaryDirectory() as profile:
        install(package, Path(profile))
        with running_office(Path(profile)) as context:
            compare(context, "A roster of 20,000 ships", roster, chart, 20_000)
            compare(context, "A small ship in a 20 by 20 range", small, stats, 2_000)
            compare(
                context, "2,000 compartments, 1,999 of them thrusters", engines, on_ship(SHIP), 5
            )
            compare(context, "One chain of 1,999 ammo bays", ammo_chain(), on_ship(SHIP), 5)
            compare(context, "490 ammo loops", loops, on_ship(SHIP), 5)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
