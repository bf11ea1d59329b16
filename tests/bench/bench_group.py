"""How long a play group's slowest commands take."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

from office.calc import load, named, put, template_url
from office.commands import copy_text, run_command
from timing import against, expect, median_seconds, print_heading, print_row

FROZEN = Path(__file__).resolve().parents[1] / "data/frozen"
REPEATS = 3


def paste_ships(context: Any) -> float:
    rows = (f"Ship {number},{20 + number},4,3,0Xs,Ann" for number in range(200))
    copy_text(context, "\n".join(["Ship,Internals,ExcDam,Impulse,Tech,Owner", *rows]))
    rosters = [load(context, template_url("fleet-roster")) for _ in range(1 + REPEATS)]
    empty = iter(rosters)

    def paste() -> None:
        roster = next(empty)
        expect("The paste", run_command(context, roster, "paste-ship"), "")
        expect("The last total", named(roster, "Fleet_results")[199, 0].Value, 226)

    [seconds] = median_seconds([paste], REPEATS)
    for roster in rosters:
        roster.close(True)
    return seconds


def save_package(context: Any, folder: Path) -> float:
    book = load(context, template_url("ssd-sheet"))
    files = (folder / f"{number}.oxt" for number in range(1 + REPEATS))

    def save() -> None:
        expect("The package", run_command(context, book, "save-package", next(files)), "")

    [seconds] = median_seconds([save], REPEATS)
    book.close(True)
    return seconds


def upgrade_shipyard(context: Any, folder: Path) -> float:
    """Of 0.3.0, with 100 ships of 150 systems."""
    old = load(context, Path(shutil.copy(FROZEN / "shipyard-0.3.0.ods", folder)).as_uri())
    put(named(old, "Ship_details"), [[f"Ship {n}" for n in range(100)], [""] * 100])
    put(named(old, "Ship_boxes"), [[f"Bay {row}", *[1] * 100] for row in range(150)])
    desktop = context.getByName("/singletons/com.sun.star.frame.theDesktop")
    before = list(desktop.Components)

    def upgrade() -> None:
        expect("The upgrade", run_command(context, old, "upgrade"), "")

    [seconds] = median_seconds([upgrade], REPEATS)
    for fresh in [each for each in desktop.Components if each not in before]:
        for was, now in zip(named(old, "Yard").DataArray, named(fresh, "Yard").DataArray):
            expect("A ship's figures", now[: len(was)], was)  # Today's rows have more columns.
        fresh.close(True)
    old.close(True)
    return seconds


def report(context: Any) -> None:
    print_heading("A play group", "Command", "Seconds", "Target")
    with tempfile.TemporaryDirectory() as folder:
        for what, seconds, most in (
            ("`paste-ship`, 200 ships into the roster", paste_ships(context), 2),
            ("`save-package`", save_package(context, Path(folder)), 3),
            ("`upgrade`, a full shipyard", upgrade_shipyard(context, Path(folder)), 10),
        ):
            print_row(what, f"{seconds:.1f}", against(f"Under {most}", seconds < most))
