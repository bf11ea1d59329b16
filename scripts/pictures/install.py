"""Installs a package through LibreOffice's dialogs, and takes pictures."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from office.process import extensions, soffice_command
from office.window import Screen, configure, office_on_screen, wait_for


@contextmanager
def calc(profile: Path) -> Iterator[tuple[Any, Screen]]:
    with office_on_screen(profile) as (context, screen):
        # The desktop's own file dialog differs from one machine to the next.
        configure(context, "/org.openoffice.Office.Common/Misc", UseSystemFileDialog=False)
        # Opening a window through the API can deadlock LibreOffice on GTK's clipboard.
        screen.run(*soffice_command(profile), "--calc")
        screen.await_window("Calc")
        screen.maximise()
        screen.await_stillness()
        yield context, screen


def photograph_dialog(screen: Screen, picture: Path) -> None:
    screen.await_stillness()
    dialog = screen.run("xdotool", "getactivewindow").strip()
    screen.run("import", "-frame", "-window", dialog, "+repage", "-strip", f"PNG8:{picture}")


def press_for_window(screen: Screen, key: str) -> None:
    """Presses a key that opens or closes a dialog."""
    screen.await_stillness()
    before = screen.run("xdotool", "getactivewindow")
    screen.press(key)
    wait_for(lambda: screen.run("xdotool", "getactivewindow") not in ("", before), "a dialog")


def choose_file(screen: Screen, package: Path) -> None:
    press_for_window(screen, "alt+a")
    screen.await_stillness()
    screen.type(str(package.resolve()))
    press_for_window(screen, "Return")
    if os.geteuid() == 0:  # An administrator is asked for whom to install. "Only for me" is first.
        press_for_window(screen, "Return")


def first_install(package: Path, profile: Path, pictures: Path) -> None:
    with calc(profile) as (context, screen):
        press_for_window(screen, "ctrl+alt+e")
        choose_file(screen, package)
        wait_for(lambda: extensions(context), "the install")
        photograph_dialog(screen, pictures / "installed.png")
        press_for_window(screen, "alt+c")
        press_for_window(screen, "Escape")


def self_test(profile: Path, pictures: Path) -> None:
    with calc(profile) as (_, screen):
        screen.press("alt+g")
        screen.await_stillness()
        screen.press("l")
        press_for_window(screen, "h")
        screen.maximise()
        screen.photograph(pictures / "self-test.png", "-crop", "1366x350+0+0", "+repage")


def main(package: Path, pictures: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        first_install(package, Path(folder), pictures)
        self_test(Path(folder), pictures)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
