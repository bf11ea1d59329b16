"""EXPSTR_TURNMODE against an add-in that does nothing, and against built-in formulas."""

import random
from contextlib import ExitStack
from typing import Any

from office.calc import Rows, api_formula, block_at, put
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

# The built-in formulas read tables that were worked out beforehand, which is their quickest form.
# Past the last strength in the tables, only the TNG chart has answers, and they repeat: 30 more
# boxes cost 1 more impulse. Impulse past the last in the tables changes nothing.
LAST_STRENGTH = 2020
LAST_IMPULSE = 160
STRENGTH = f"MIN(A1;{LAST_STRENGTH})"
IMPULSE = f"MAX(MIN(B1-MAX(INT((A1-{LAST_STRENGTH})/30);0);{LAST_IMPULSE});0)"
OURS = "=EXPSTR_TURNMODE(A1;B1;C1)"
FLOOR = "=FLOOR_TURNMODE(A1;B1;C1)"


def built_in_formulas(techs: list[str]) -> dict[str, str]:
    """The usual way to find the tech's column, and the quickest that we know."""
    packed = "".join(tech.ljust(3) for tech in techs)
    rows = {
        "HLOOKUP": f"HLOOKUP(C1;RowOf;{STRENGTH}+2;0)",
        "FIND": f'INDEX(RowOf;{STRENGTH}+2;(FIND(C1;"{packed}")+2)/3)',
    }
    return {
        f"Built-in, by `{name}`": f"=INDEX(Modes;{row};{IMPULSE}+1)" for name, row in rows.items()
    }


def array_of(context: Any, formula: str, down: list[Any], across: list[Any]) -> Rows:
    """A formula's values: `down` fills columns A and B, and each of `across` stands at {}."""
    with hidden_document(context) as document:
        sheet = document.Sheets.getByIndex(0)
        put(sheet["A2"], down)
        put(sheet["C1"], [across])
        for column in range(len(across)):
            top = sheet.getCellByPosition(2 + column, 1)
            name = sheet.Columns.getByIndex(2 + column).Name
            fill_down(top, formula.format(f"{name}$1"), len(down))
        values: Rows = block_at(sheet["C2"], len(down), len(across)).DataArray
        return values


def tech_levels(context: Any) -> dict[str, str]:
    """Each tech level's chart."""
    with hidden_document(context) as document:
        block = document.Sheets.getByIndex(0)["A1:B15"]
        block.ArrayFormula = api_formula("=EXPSTR_TECHS()")
        return dict(block.DataArray)


def lookup_tables(context: Any, charts: dict[str, str]) -> dict[str, Rows]:
    """RowOf gives a row of Modes for each strength and tech, and Modes has a column an impulse."""
    strengths = [[strength] for strength in range(LAST_STRENGTH + 1)]
    labels = array_of(context, "=EXPSTR_ROW($A2;{})", strengths, list(charts))
    numbers: dict[tuple[str, object], int] = {}
    examples: list[list[object]] = []
    row_of: list[list[Any]] = [list(charts)]
    for strength, line in enumerate(labels):
        row_of.append([])
        for tech, label in zip(charts, line):
            if (charts[tech], label) not in numbers:
                examples.append([strength, tech])
                numbers[charts[tech], label] = len(examples)
            row_of[-1].append(numbers[charts[tech], label])
    impulses = list(range(LAST_IMPULSE + 1))
    modes = array_of(context, "=EXPSTR_TURNMODE($A2;{};$B2)", examples, impulses)
    return {"RowOf": row_of, "Modes": modes}


def roster(techs: list[str]) -> Rows:
    """Mostly ships within the printed charts. One in 10 is up to 3,000 boxes, for the steps."""
    dice = random.Random(1)
    return [
        [dice.randrange(3000 if row % 10 == 0 else 400), dice.randrange(40), dice.choice(techs)]
        for row in range(ROWS)
    ]


def lay_out(document: Any, ships: Rows, tables: dict[str, Rows], formula: str) -> Any:
    for name, table in tables.items():
        document.Sheets.insertNewByName(name, document.Sheets.Count)
        corner = document.Sheets[name]["A1"]
        document.NamedRanges.addNewByName(
            name, put(corner, table).AbsoluteName, corner.CellAddress, 0
        )
    sheet = document.Sheets.getByIndex(0)
    put(sheet["A1"], ships)
    return fill_down(sheet["D1"], formula, ROWS)


def report(context: Any) -> None:
    charts = tech_levels(context)
    tables = lookup_tables(context, charts)
    ships = roster(list(charts))
    built_in = built_in_formulas(list(charts))
    formulas = [FLOOR, OURS, *built_in.values()]
    with ExitStack() as stack:
        documents = [stack.enter_context(hidden_document(context)) for _ in formulas]
        columns = [lay_out(d, ships, tables, f) for d, f in zip(documents, formulas)]
        times = median_seconds([document.calculateAll for document in documents], repeats=31)
        nothing, answers, *others = [column.DataArray for column in columns]
    expect(FLOOR, set(nothing), {("D",)})
    expect("The count of Turn Modes, with #N/A,", len(set(answers)), 15)
    for name, other in zip(built_in, others):
        for ship, found, answer in zip(ships, other, answers):
            expect(f"{name}, for {ship},", found, answer)

    floor, ours, *theirs = times
    targets = ["", against("At most 1.2", ours / floor <= 1.2)]
    for taken in theirs:
        lead = taken / ours
        targets.append(against(f"{lead:.2f} times ours, for at least 1.25", lead >= 1.25))
    names = ["An add-in that does nothing", "`EXPSTR_TURNMODE`", *built_in]
    print_heading(f"{ROWS:,} Turn Modes", "Formula", "ms", "Ratio to nothing", "Target")
    for name, taken, target in zip(names, times, targets):
        print_row(name, f"{taken * 1e3:.0f}", f"{taken / floor:.2f}", target)
