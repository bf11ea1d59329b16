"""An edit in a real window, with the sidebar open and closed, and what its redraws cost."""

import itertools
import os
import statistics
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

from memory import resident_megabytes
from office.calc import example_url, named
from office.commands import run_command
from office.sidebar import Sidebar
from office.window import Desk, office_on_screen
from timing import against, print_heading, print_row

EDITS = 15
REST_SECONDS = 0.25  # between two edits, as between two typed squares


class Editor:
    """Turns the example's reactor into a battery and back, which changes the sidebar's stats."""

    def __init__(self, desk: Desk, document: Any) -> None:
        self.desk, self.document = desk, document
        grid = named(document, "Ship")
        squares = itertools.product(range(20), repeat=2)
        self.cell = next(grid[at] for at in squares if grid[at].String == "RE")
        self.texts = itertools.cycle(["BA", "RE"])
        document.CurrentController.select(self.cell)

    def edit(self) -> float:
        """Seconds until the sheet is painted."""
        time.sleep(REST_SECONDS)
        start = time.perf_counter()
        self.cell.String = next(self.texts)
        self.desk.toolkit.processEventsToIdle()
        return time.perf_counter() - start

    def show_sidebar(self, on: bool) -> None:
        if on:
            run_command(self.desk.context, self.document, "sidebar")
        else:
            self.document.CurrentController.Sidebar.setVisible(False)
        self.desk.screen.await_stillness()

    def redraw(self, verdict: Any, rest: float) -> float:
        """Seconds from the edit until the sidebar has the new stats."""
        time.sleep(rest)
        before = verdict.getProperty("Label")
        self.cell.String = next(self.texts)
        start = time.perf_counter()
        while verdict.getProperty("Label") == before:
            if time.perf_counter() - start > 10:
                raise RuntimeError("The sidebar did not redraw.")
            time.sleep(0.002)
        return time.perf_counter() - start


@contextmanager
def editing(profile: Path) -> Iterator[Editor]:
    with office_on_screen(profile) as (context, screen):
        desk = Desk(context, screen)
        document = desk.open(example_url("build-sheet"), AsTemplate=True)
        yield Editor(desk, document)
        document.close(True)


def megabytes_added(profile: Path) -> float:
    """With a fixed threshold, glibc gives back each freed picture."""
    with patch.dict(os.environ, MALLOC_MMAP_THRESHOLD_="131072"), editing(profile) as editor:
        editor.show_sidebar(True)
        verdict = Sidebar(editor.desk).control("Regen")

        def megabytes_after(redraws: int) -> float:
            for _ in range(redraws):
                editor.redraw(verdict, 0)
            return resident_megabytes(profile)

        before = megabytes_after(250)  # This fills Calc's hundred Undo steps, and its caches.
        return megabytes_after(1000) - before


def report(profile: Path) -> None:
    with editing(profile) as editor:
        times: dict[bool, list[float]] = {False: [], True: []}
        for is_open in (False, True) * 2:
            editor.show_sidebar(is_open)
            times[is_open] += [editor.edit() for _ in range(EDITS)]
        verdict = Sidebar(editor.desk).control("Regen")
        redraw = statistics.median(editor.redraw(verdict, REST_SECONDS) for _ in range(EDITS))
    closed, opened = (statistics.median(times[is_open]) for is_open in (False, True))
    print_heading("A square of Build, in a window", "What", "Figure", "Target")
    print_row("An edit and its painting, with the sidebar closed", f"{closed * 1e3:.1f} ms", "")
    for what, figure, unit, most in (
        ("The same with it open, as a ratio", opened / closed, "times", 1.5),
        ("From the edit to the sidebar's new stats", redraw * 1e3, "ms", 50),
        ("Added by 1,000 redraws", megabytes_added(profile), "MB", 2),
    ):
        print_row(what, f"{figure:.1f} {unit}", against(f"Under {most}", figure < most))
