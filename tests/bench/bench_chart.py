"""EXPSTR_TURNMODE against an add-in that does nothing, and against a user's own formulas."""

import csv
import random
import re
from contextlib import ExitStack
from pathlib import Path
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

ROWS = 100_000
DATA = Path(__file__).resolve().parents[1] / "data"

# For the first seven, the multiplier in tenths. For the rest, the shift in rows.
TECHS = {"0Xe": 11, "0Xs": 10, "0Xl": 9, "1X": 8, "2Xe": 7, "2Xs": 6, "2Xl": 5}
TECHS |= {"3X": 0, "4Xe": -1, "4Xs": -2, "4Xl": -3, "5X": -4, "6Xe": -5, "6Xs": -6, "6Xl": -7}

# The ship is in columns A to C. These go in D to G: the tech's number, the figure to look up,
# its row counting steps, and the Turn Mode. Needs has the 20 rows of one chart, then the other's.
OWN_COLUMNS = {
    "D1": "VLOOKUP(C1;Techs;2;0)",
    "E1": "IF(D1>0;INT(A1*D1/10);A1)",
    "F1": "IF(D1>0;IF(E1<350;MATCH(E1;Old_from);14+INT(E1/50));"
    "MAX(1;D1+IF(E1<400;MATCH(E1;New_from);22+INT((E1-370)/30))))",
    "G1": "INDEX(Modes;IF(D1>0;MIN(15;MAX(F1-20;0)+MATCH(-B1-0.5;INDEX(Needs;MIN(F1;20);0)));"
    "MATCH(MAX(F1-22;0)-B1-0.5;INDEX(Needs;20+MIN(F1;22);0))))",
}


def in_one_formula(formula: str) -> str:
    for cell in reversed(OWN_COLUMNS):
        formula = re.sub(rf"\b{cell}\b", OWN_COLUMNS[cell], formula)
    return formula


def printed_tables() -> dict[str, Rows]:
    """As a user would type them. Needs is negated, because MATCH wants figures that rise."""
    (heading, *old), (_, *new) = (
        csv.reader((DATA / f"chart-{name}.csv").read_text().splitlines())
        for name in ("non-tng", "tng")
    )
    return {
        "Techs": list(TECHS.items()),
        "Old_from": [[int(row[0].split("-")[0])] for row in old],
        "New_from": [[int(row[0].split("-")[0])] for row in new],
        "Needs": [[-1e9, *(-int(n.replace("-", "0")) for n in row[3:])] for row in old + new],
        "Modes": [[mode] for mode in [*heading[3:], "none"]],
    }


def roster() -> Rows:
    """Mostly ships within the printed charts. One in 10 is up to 3,000 boxes, for the steps."""
    dice = random.Random(1)
    techs = list(TECHS)
    return [
        [dice.randrange(3000 if row % 10 == 0 else 400), dice.randrange(40), dice.choice(techs)]
        for row in range(ROWS)
    ]


def lay_out(document: Any, ships: Rows, formulas: list[str]) -> Any:
    """Gives the last formula's column."""
    for name, table in printed_tables().items():
        document.Sheets.insertNewByName(name, document.Sheets.Count)
        corner = document.Sheets[name]["A1"]
        document.NamedRanges.addNewByName(
            name, put(corner, table).AbsoluteName, corner.CellAddress, 0
        )
    document.Sheets["Modes"]["A15"].Formula = "=NA()"
    sheet = document.Sheets.getByIndex(0)
    put(sheet["A1"], ships)
    return [fill_down(sheet[top], f"={f}", ROWS) for top, f in zip(OWN_COLUMNS, formulas)][-1]


def report(context: Any) -> None:
    ships = roster()
    cases = {
        "An add-in that does nothing": ["FLOOR_TURNMODE(A1;B1;C1)"],
        "`EXPSTR_TURNMODE`": ["EXPSTR_TURNMODE(A1;B1;C1)"],
        "A user's own, in four columns": list(OWN_COLUMNS.values()),
        "A user's own, in one formula": [in_one_formula("G1")],
    }
    with ExitStack() as stack:
        documents = [stack.enter_context(hidden_document(context)) for _ in cases]
        columns = [lay_out(d, ships, f) for d, f in zip(documents, cases.values())]
        times = median_seconds([document.calculateAll for document in documents], repeats=21)
        nothing, answers, *others = [column.DataArray for column in columns]
    expect("The add-in that does nothing", set(nothing), {("D",)})
    expect("The count of Turn Modes, with #N/A,", len(set(answers)), 15)
    for other in others:
        for ship, found, answer in zip(ships, other, answers):
            expect(f"A user's own formula, for {ship},", found, answer)

    floor, ours = times[:2]
    targets = ["", against("At most 1.2", ours / floor <= 1.2), "", ""]
    print_heading(f"{ROWS:,} Turn Modes", "Formula", "ms", "Ratio to nothing", "Target")
    for name, taken, target in zip(cases, times, targets):
        print_row(name, f"{taken * 1e3:.0f}", f"{taken / floor:.2f}", target)
