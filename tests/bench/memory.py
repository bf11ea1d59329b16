"""What the add-in adds to Calc's memory. It reads /proc, so it is for Linux only."""

import os
import re
import statistics
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

from office.calc import example_url, load, named
from office.commands import run_command
from office.process import running_office
from timing import (
    against,
    expect,
    fill_down,
    hidden_document,
    print_heading,
    print_row,
)

STARTS = 3
BUILT_IN = {"=CHAR(68)": "D", '=LEFT("Legal. No errors.";5)': "Legal"}
OURS = {"=EXPSTR_TURNMODE(108;4)": "D", '=LEFT(GRID_CHECK("WP^ / BR / TH");5)': "Legal"}
ROUND = ("move-north", "move-west", "mirror", "centre", "bin-save", "copy-post", "paste-ship")


def resident_megabytes(profile: Path) -> float:
    """Of the office that runs in this profile."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):  # Another process may end as we look.
            command = (process / "cmdline").read_text(errors="replace")
            if "soffice.bin" in command and f"{profile.resolve().as_uri()}\0" in command:
                sizes = re.findall(r"^Rss: +(\d+) kB", (process / "smaps").read_text(), re.M)
                return sum(map(int, sizes)) * 1024 / 1e6
    raise RuntimeError("LibreOffice's process was not found.")


def after_calculating(profile: Path, formulas: dict[str, str]) -> float:
    with running_office(profile) as context, hidden_document(context) as document:
        for column, (formula, value) in enumerate(formulas.items()):
            top = document.Sheets.getByIndex(0).getCellByPosition(column, 0)
            fill_down(top, formula, 2)
            expect(formula, top.String, value)
        return resident_megabytes(profile)


def left_by_commands(profile: Path) -> float:
    """With a fixed threshold, glibc gives back each freed picture. They are 5 MB apiece."""
    with (
        patch.dict(os.environ, MALLOC_MMAP_THRESHOLD_="131072"),
        running_office(profile) as context,
    ):
        document = load(context, example_url("build-sheet"), AsTemplate=True)
        document.CurrentController.select(named(document, "Ship_name"))

        def megabytes_after(commands: int) -> float:
            for done in range(commands):
                name = "copy-picture" if done % 50 == 49 else ROUND[done % len(ROUND)]
                if name == "paste-ship":
                    run_command(context, document, "copy-post")
                expect(name, run_command(context, document, name), "")
            return resident_megabytes(profile)

        before = megabytes_after(250)  # This fills Calc's hundred Undo steps, and its caches.
        added = megabytes_after(1000) - before
        document.close(True)
    return added


def report(bare: Path, installed: Path) -> None:
    """Takes a profile with no extension, and one with Starwright alone."""
    cases = [(bare, BUILT_IN), (installed, OURS)]
    # The first round only warms up: a profile's first start does more than later ones.
    rounds = [[after_calculating(*case) for case in cases] for _ in range(1 + STARTS)]
    without, with_it = (statistics.median(sizes) for sizes in zip(*rounds[1:]))
    added = with_it - without
    print_heading("Memory", "Calc", "Resident MB", "Target")
    print_row("Without the extension", f"{without:.1f}", "")
    print_row("With it, after a call of each family", f"{with_it:.1f}", "")
    print_row("Added", f"{added:.1f}", against("Under 5", added < 5))
    left = statistics.median(left_by_commands(installed) for _ in range(STARTS))
    print_row(
        "Added by 1,000 commands, 20 of them cards", f"{left:.1f}", against("Under 2", left < 2)
    )
