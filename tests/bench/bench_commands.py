"""How long the menu's commands take on the build sheet."""

from functools import partial
from typing import Any

from office.calc import example_url, load, named
from office.commands import copied_png, copied_text, copy_text, run_command
from timing import against, expect, median_seconds, print_heading, print_row

REPEATS = 15


def _time(context: Any, document: Any) -> None:
    def settle() -> None:
        """Each job pays for its own painting, and leaves none to the next."""
        toolkit.processEventsToIdle()
        expect("Movement", shown.String, movement)

    def run(command: str) -> None:
        expect(command, run_command(context, document, command), "")
        settle()

    def type_a_square() -> None:
        corner.String = "" if corner.String else "~"
        settle()

    toolkit = context.ServiceManager.createInstanceWithContext("com.sun.star.awt.Toolkit", context)
    shown = named(document, "Movement")
    movement = shown.String
    corner = named(document, "Ship").getCellByPosition(2, 2)
    run("copy-post")
    copy_text(context, copied_text(context))
    # In this order each has something to change.
    edits = ("move-north", "centre", "move-east", "bin-save", "paste-ship")
    times = median_seconds([type_a_square, *(partial(run, name) for name in edits)], REPEATS)
    times += median_seconds([partial(run, "copy-picture")], REPEATS)
    expect("The picture's start", copied_png(context)[:4], b"\x89PNG")

    print_heading("Commands", "On the build sheet's example", "ms", "Times one edit", "Target")
    verdict = against("Under 20 ms", times[0] < 0.02)
    print_row("Typing in one square", f"{times[0] * 1e3:.0f}", "1.0", verdict)
    for name, seconds in zip([*edits, "copy-picture"], times[1:]):
        most = 300 if name == "copy-picture" else 100
        verdict = against(f"Under {most} ms", seconds * 1e3 < most)
        print_row(f"`{name}`", f"{seconds * 1e3:.0f}", f"{seconds / times[0]:.1f}", verdict)


def report(context: Any) -> None:
    document = load(context, example_url("build-sheet"), AsTemplate=True)
    document.CurrentController.select(named(document, "Ship_name"))
    _time(context, document)
    document.close(True)
