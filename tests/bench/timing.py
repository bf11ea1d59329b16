"""What the benchmarks share: columns of formulas, interleaved timing, and the printed tables."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from com.sun.star.sheet.FillDirection import TO_BOTTOM

from office.calc import api_formula, block_at, load


@contextmanager
def hidden_document(context: Any, path: "Path | None" = None) -> Iterator[Any]:
    """A new or a stored workbook with no window, so that painting is not timed."""
    url = path.resolve().as_uri() if path else "private:factory/scalc"
    document = load(context, url, Hidden=True)
    yield document
    document.close(True)


def fill_down(top: Any, formula: str, rows: int) -> Any:
    """Fills a column with a formula, and gives its range."""
    column = block_at(top, rows, 1)
    top.Formula = api_formula(formula).replace("FLOOR_", "org.starwright.Floor.FLOOR_")
    column.fillAuto(TO_BOTTOM, 1)
    return column


def median_seconds(jobs: Sequence[Callable[[], object]], repeats: int) -> list[float]:
    """The first job's median time, and each other's by its median ratio to that job in one round.

    The jobs take turns, so that a slow spell of the machine falls on both sides of a ratio.
    """
    times: list[list[float]] = [[] for _ in jobs]
    for _ in range(1 + repeats):
        for job, taken in zip(jobs, times):
            start = time.perf_counter()
            job()
            taken.append(time.perf_counter() - start)
    timed = [taken[1:] for taken in times]  # The first round only warms up.
    ratios = [[own / first for own, first in zip(taken, timed[0])] for taken in timed]
    return [statistics.median(timed[0]) * statistics.median(ratio) for ratio in ratios]


def expect(what: str, found: object, expected: object) -> None:
    """A time means nothing if the answer is wrong."""
    if found != expected:
        raise RuntimeError(f"{what} gave {found!r}, and not {expected!r}")


def print_heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    print_row(*columns)
    print("|---" * len(columns) + "|")


def print_row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def against(target: str, met: bool) -> str:
    return f"{target}: {'met' if met else 'missed'}"
