"""A full shipyard's edit and opening, and the fit of a chart."""

import itertools
import random
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Union

from office.calc import Rows, api_formula, named, put, save
from timing import (
    against,
    expect,
    hidden_document,
    median_seconds,
    print_heading,
    print_row,
)

SHIPYARD = Path(__file__).resolve().parents[2] / "samples/shipyard.ods"
SHIPS, FITTED = 100, 500


def invented_stats(dice: random.Random, strength: int) -> list[Union[str, float]]:
    """Size Class, Move Cost and Turn Mode that follow size loosely."""
    felt = strength + dice.randrange(-12, 13)
    cost = ["1/3", "1/2", "2/3", "1", "3/2"][min(max(felt // 30 - 1, 0), 4)]
    return [4 - (felt > 70) - (felt > 140), cost, dice.choice("ABCDE")]


def fill_yard(document: Any) -> None:
    """The example's first ship with other hulls. Half are variants, and half have printed stats."""
    dice = random.Random(1)
    yard = named(document, "Shipyard")
    first = {row[0]: row[1] for row in yard.DataArray}
    ships: list[dict[str, Any]] = []
    for number in range(SHIPS):
        hull = dice.randrange(60)
        labels = (f"Printed {stat}" for stat in ("Size Class", "Move Cost", "Turn Mode"))
        own = first | dict(zip(labels, invented_stats(dice, 96 + hull)))
        variant: dict[str, Any] = {"Based on": f"Ship {number - 1}", "Target Turn Mode": "B"}
        ships.append(
            (variant if number % 2 else own) | {"Ship": f"Ship {number}", "Forward Hull": hull}
        )
    put(yard[0, 1], [[ship.get(row[0], "") for ship in ships] for row in yard.DataArray])
    put(named(document, "Fleet"), [[f"Ship {number}", 2] for number in range(5)])
    for index in range(4):
        named(document, "Compared")[0, 2 * index].String = f"Ship {index}"


def hull_edit(document: Any, strength: Callable[[], float]) -> Callable[[], None]:
    """Changes a base ship's hull, and checks the Explosion Strength that `strength` then reads."""
    yard = named(document, "Shipyard")
    hull = yard[[row[0] for row in yard.DataArray].index("Forward Hull"), 1]
    counts = itertools.cycle([20, 21])

    def edit() -> None:
        hull.setValue(count := next(counts))
        expect("The edited ship's Explosion Strength", strength(), 96 + count)

    return edit


def one_edit(document: Any, whole: bool) -> Callable[[], None]:
    """Calc works out what is on show, or `whole`, every tab."""
    on_show = named(document, "Shipyard").Spreadsheet["A1:M40"]

    def strength() -> float:
        if whole:
            document.calculate()
        return float(on_show.DataArray[1][2])

    return hull_edit(document, strength)


def opening(context: Any, path: Path) -> Callable[[], None]:
    def open_it() -> None:
        with hidden_document(context, path) as document:
            last = named(document, "Yard")[SHIPS - 1, 0].String
            expect("The last ship", last, f"Ship {SHIPS - 1}")

    return open_it


def fit_of(document: Any, count: int) -> Callable[[], None]:
    dice = random.Random(count)
    strengths = [dice.randrange(40, 180) for _ in range(count)]
    ships: Rows = [[each, dice.randrange(8), *invented_stats(dice, each)] for each in strengths]
    sheet = document.Sheets.getByIndex(0)
    put(sheet["A1"], ships)
    sheet["G1"].Formula = api_formula(f"=EXPSTR_FIT(A1:E{count})")
    expect("The fit's first row", sheet["G1"].String.split("-")[0], f"row {min(strengths)}")
    recalculate: Callable[[], None] = document.calculateAll
    return recalculate


def report(context: Any) -> None:
    with tempfile.TemporaryDirectory() as folder, hidden_document(context, SHIPYARD) as document:
        fill_yard(document)
        full = Path(folder) / "full.ods"
        save(document, full)
        edits = [median_seconds([one_edit(document, whole)], 21)[0] for whole in (False, True)]
        [opened] = median_seconds([opening(context, full)], repeats=3)
    with hidden_document(context) as one, hidden_document(context) as other:
        small, large = median_seconds([fit_of(one, FITTED), fit_of(other, 10 * FITTED)], 21)
    print_heading("The shipyard", "Job", "ms", "Target")
    for name, taken, most in (
        (f"An edit with {SHIPS} ships", edits[0], 50),
        (f"Opening {SHIPS} ships", opened, 3000),
        (f"A fit of {FITTED} ships", small, 50),
    ):
        print_row(name, f"{taken * 1e3:.1f}", against(f"Under {most:,}", taken * 1e3 < most))
    print_row("An edit, then every tab that is not on show", f"{edits[1] * 1e3:.1f}", "")
    in_step = against(f"In step, at {large / small:.1f} times", large / small < 15)
    print_row(f"A fit of {10 * FITTED:,} ships", f"{large * 1e3:.1f}", in_step)
