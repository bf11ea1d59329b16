"""Uses each workbook in a real window, as a new user would, and takes the README's pictures.

Usage: screenshots.py PACKAGE.oxt FOLDER
"""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from office.calc import named, new_document
from office.process import install
from office.window import Screen, office_on_screen, wait_for

PDF_BUTTON = (152, 63)
POST = """\
Name: Wasp (invented)
[code]
  A   B   C
1 .   WP^ .
2 SH  AM^ SH
3 RE  BR  BA
4 THv .   THv
[/code]
Stats: Movement 8, Regen 1, Energy 4
"""


class User:
    """Acts by keys and mouse alone. The API is used only to see what the cells show."""

    def __init__(self, context: Any, screen: Screen, folder: Path) -> None:
        self.screen, self.folder = screen, folder
        self.desktop = context.getByName("/singletons/com.sun.star.frame.theDesktop")
        self.document = new_document(context)
        self._settle()

    def _settle(self) -> None:
        self.screen.await_window(self.document.Title)
        self.document.CurrentController.Frame.ContainerWindow.IsMaximized = True
        self.screen.await_stillness()

    def open_from_menu(self, letter: str) -> None:
        last = self.document
        self.screen.press("alt+g")
        self.screen.await_stillness()
        self.screen.press(letter)
        wait_for(lambda: self.desktop.CurrentComponent not in (None, last), "the menu's workbook")
        self.document = self.desktop.CurrentComponent
        last.close(True)
        self._settle()

    def go_to(self, place: str) -> None:
        """By the Name Box."""
        self.screen.await_stillness()
        self.screen.press("ctrl+shift+F5")
        self.screen.await_stillness()
        self.screen.type(f"{place}\n")
        self.screen.await_stillness()

    def enter(self, place: str, text: str) -> None:
        self.go_to(place)
        self.screen.type(text)

    def paste(self, place: str, text: str) -> None:
        self.go_to(place)
        self.screen.copy(text)
        self.screen.press("ctrl+v")
        self.screen.await_window("Text Import")
        self.screen.await_stillness()
        self.screen.press("Return")
        self.screen.await_window(self.document.Title)

    def expect(self, name: str, text: str, row: int = 0, column: int = 0) -> None:
        cell = named(self.document, name)[row, column]
        wait_for(lambda: cell.String == text, f"{name} to show {text}")

    def photograph(self, name: str) -> None:
        self.screen.photograph(self.folder / f"{name}.png")

    def print_to(self, pdf: Path) -> None:
        self.screen.click(*PDF_BUTTON)
        self.screen.await_window("Export")
        self.screen.await_stillness()
        self.screen.press("ctrl+a")
        self.screen.type(f"{pdf}\n")
        wait_for(pdf.exists, "the PDF")
        self.screen.await_window(self.document.Title)
        self.screen.await_stillness()


def start_here(user: User) -> None:
    user.open_from_menu("h")
    user.expect("SelfTest", "PASS")
    user.photograph("start-here")


def ssd_sheet(user: User) -> None:
    user.open_from_menu("s")
    user.enter("C16", "6\n")
    user.expect("ExpStr", "110")
    user.expect("TurnMode", "B")
    user.enter("MoveCost_override", "2/3\n")
    user.go_to("C16")
    user.expect("SizeClass", "3")
    user.photograph("ssd-sheet")


def fleet_roster(user: User) -> None:
    user.open_from_menu("r")
    user.enter("A12", "Petrel (invented)\t74\t5\t4\n")
    user.enter("A13", "Misprint (invented)\t6O\t4\t2\n")
    user.expect("Fleet_results", "C", row=7, column=4)
    user.photograph("fleet-roster")
    user.go_to("Plot.B2")
    user.photograph("fleet-plot")


def build_sheet(user: User) -> None:
    user.open_from_menu("b")
    user.enter("K6", "HU\n")
    user.expect("Verdict", "Not legal, with 1 error and 1 warning.")
    user.go_to("Ship")
    user.screen.press("Delete")
    user.expect("Verdict", "")
    # WP with no facing must not be completed to the WP^ above it.
    user.enter("K9", "WP^\nWP\n")
    user.expect("Ship", "WP", row=7, column=9)
    for place, row in (
        ("J10", "RE\tAM^\tBA\n"),
        ("I11", "WP<\tSH\tBR\tSH\tWP>\n"),
        ("J12", "RE\tHU\tBA\n"),
        ("I13", "TH\tTH\n"),
        ("L13", "TH\tTH\n"),
    ):
        user.enter(place, row)
    user.expect("Movement", "7")
    user.expect("Verdict", "Legal.")
    user.enter("K8", "HU\n")
    user.enter("K1", "Kestrel (invented)\n")
    user.enter("K12", "AM>\n")
    user.go_to("K4")
    user.expect("Verdict", "Not legal, with 1 error and 1 warning.")
    user.photograph("build-sheet")


def game_table(user: User) -> None:
    user.open_from_menu("g")
    user.paste("Posts.I5", POST)
    user.enter("Chosen", "5\n")
    # J1 is a miss, and must not be completed to the J10 that destroyed another ship's bridge.
    user.enter("I7", "J1\tA4\tB2\n")
    user.expect("Hits_5", "J1")
    user.expect("Ships", "damaged", row=4, column=4)
    user.expect("Ships", "4", row=4, column=5)
    user.photograph("game-table")


def main(package: Path, folder: Path) -> None:
    printed = package.parent / "printed"
    shutil.rmtree(printed, ignore_errors=True)
    printed.mkdir()
    with tempfile.TemporaryDirectory() as profile:
        install(package, Path(profile))
        with office_on_screen(Path(profile)) as (context, screen):
            user = User(context, screen, folder)
            try:
                for use in (start_here, ssd_sheet, fleet_roster, build_sheet, game_table):
                    use(user)
                    user.print_to(printed / f"{use.__name__}.pdf")
            except RuntimeError:
                screen.photograph(package.parent / "screenshots-failed.png")
                raise
            user.document.close(True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
