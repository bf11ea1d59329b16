"""The menu's commands on the build sheet: their time, and what a thousand leave behind."""

from functools import partial
from pathlib import Path
from typing import Any

import uno

from memory import resident_megabytes
from office.calc import load, named, template_url
from office.commands import copied_png, copied_text, copy_text, run_command
from timing import against, expect, median_seconds, print_heading, print_row

REPEATS = 15
ROUND = ("move-north", "move-west", "mirror", "centre", "bin-save", "copy-post", "paste-ship")


def _time(context: Any, document: Any) -> None:
    def run(command: str) -> None:
        expect(command, run_command(context, document, command), "")
        expect("Movement", named(document, "Movement").String, movement)

    def type_a_square() -> None:
        corner.String = "" if corner.String else "~"
        expect("Movement", named(document, "Movement").String, movement)

    movement = named(document, "Movement").String
    corner = named(document, "Ship").getCellByPosition(2, 2)
    run("copy-post")
    copy_text(context, copied_text(context))
    # In this order each has something to change.
    edits = ("move-north", "centre", "move-east", "bin-save", "paste-ship")
    times = median_seconds([type_a_square, *(partial(run, name) for name in edits)], REPEATS)
    times += median_seconds([partial(run, "copy-picture")], REPEATS)
    expect("The picture's start", copied_png(context)[:4], b"\x89PNG")

    print_heading("Commands", "On the build sheet's example", "ms", "Times one edit", "Target")
    print_row("Typing in one square", f"{times[0] * 1e3:.0f}", "1.0", "")
    for name, seconds in zip([*edits, "copy-picture"], times[1:]):
        most = 300 if name == "copy-picture" else 100
        verdict = against(f"Under {most} ms", seconds * 1e3 < most)
        print_row(f"`{name}`", f"{seconds * 1e3:.0f}", f"{seconds / times[0]:.1f}", verdict)


def _weigh(context: Any, document: Any) -> None:
    paths = context.ServiceManager.createInstance("com.sun.star.util.PathSubstitution")
    profile = Path(uno.fileUrlToSystemPath(paths.getSubstituteVariableValue("user"))).parent

    def megabytes_after(commands: int) -> float:
        for done in range(commands):
            name = "copy-picture" if done % 50 == 49 else ROUND[done % len(ROUND)]
            if name == "paste-ship":
                run_command(context, document, "copy-post")
            expect(name, run_command(context, document, name), "")
        return resident_megabytes(profile)

    before = megabytes_after(203)  # This fills Calc's hundred Undo steps, and its caches.
    added = megabytes_after(1000) - before
    print_heading("Commands' memory", "After", "Resident MB added", "Target")
    print_row("1,000 commands, 20 of them cards", f"{added:.1f}", against("Under 2", added < 2))


def report(context: Any) -> None:
    document = load(context, template_url("build-sheet"))
    document.CurrentController.select(named(document, "Ship_name"))
    _time(context, document)
    _weigh(context, document)
    document.close(True)
