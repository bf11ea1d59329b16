"""A full shipyard and a full game table with a view that is not painted, and in a real window."""

import itertools
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import uno

from bench_battle import SHIP, SHIPS, log_rows
from bench_shipyard import fill_yard, hull_edit
from office.calc import example_url, load, named, put, template_url
from office.commands import run_command
from office.process import running_office
from office.sidebar import Sidebar
from office.window import Desk, office_on_screen
from timing import against, expect, print_heading, print_row

ROUNDS, LOGGED_ROWS = 21, 400


def median_ms(job: Callable[[], None]) -> float:
    times = []
    for _ in range(ROUNDS):
        time.sleep(0.4)
        start = time.perf_counter()
        job()
        times.append(time.perf_counter() - start)
    return statistics.median(times) * 1e3


def in_turn(context: Any, *names: str) -> Callable[[], None]:
    """Runs the next of these commands on the workbook in front, with one trip from Python."""
    commands = context.ServiceManager.createInstanceWithContext("org.starwright.Commands", context)
    turns = itertools.cycle(
        (uno.createUnoStruct("com.sun.star.beans.NamedValue", "Command", name),) for name in names
    )
    return lambda: expect(names[0], commands.execute(next(turns)), "")


def painted_edit(context: Any, document: Any) -> Callable[[], None]:
    toolkit = context.ServiceManager.createInstanceWithContext("com.sun.star.awt.Toolkit", context)
    cell = named(document, "Shipyard").Spreadsheet["C2"]

    def strength() -> float:
        toolkit.processEventsToIdle()
        return float(cell.getValue())

    return hull_edit(document, strength)


def shipyard(context: Any, document: Any) -> list[float]:
    fill_yard(document)
    document.CurrentController.Frame.activate()
    document.CurrentController.select(named(document, "Shipyard")[0, 3])
    jobs = [
        painted_edit(context, document),
        in_turn(context, "move-east", "move-west"),
        in_turn(context, "rename-ship=A", "rename-ship=B"),
    ]
    figures = [median_ms(job) for job in jobs]
    document.close(True)
    return figures


def game_table(desk: Desk) -> float:
    document = desk.open(template_url("game-table"), AsTemplate=True)
    names = [f"Ship {number + 1}" for number in range(SHIPS)]
    put(named(document, "Posts"), [[f"Name: {name}\n{SHIP}" for name in names]])
    put(named(document, "Log"), log_rows(LOGGED_ROWS, names, "H6", "H7"))
    run_command(desk.context, document, "log=hit H9")  # Its state's line then keeps its colour.
    run_command(desk.context, document, "sidebar")
    desk.screen.await_stillness()
    state = Sidebar(desk).control("Regen")
    log_a_row = in_turn(desk.context, "log=hit H10", "log=repair H10")

    def log() -> None:
        before, deadline = state.getProperty("Label"), time.monotonic() + 10
        log_a_row()
        while state.getProperty("Label") == before and time.monotonic() < deadline:
            time.sleep(0.002)

    taken = median_ms(log)
    document.close(True)
    return taken


def report(profile: Path) -> None:
    with running_office(profile) as context:
        viewed = shipyard(context, load(context, example_url("shipyard"), AsTemplate=True))
    with office_on_screen(profile) as (context, screen):
        desk = Desk(context, screen)
        document = desk.open(example_url("shipyard"), AsTemplate=True)
        run_command(context, document, "sidebar")
        painted, logged = shipyard(context, document), game_table(desk)
    print_heading("Full workbooks", "What", "With a view, ms", "In a window, ms", "Target")
    jobs = (("An edit of a shipyard", 30), ("Moving a ship", 300), ("Renaming a base", 300))
    for (what, most), one, other in zip(jobs, viewed, painted):
        print_row(
            what, f"{one:.0f}", f"{other:.0f}", against(f"Under {most} with a view", one < most)
        )
    what = f"A logged row and its redraw, with {SHIPS} ships and {LOGGED_ROWS} rows"
    print_row(what, "", f"{logged:.0f}", against("Under 100", logged < 100))
