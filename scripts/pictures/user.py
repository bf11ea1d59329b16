"""A person at a Calc window."""

from pathlib import Path
from typing import Any

from office.calc import named, new_document
from office.window import EXAMPLES_MENU, Desk, Screen, wait_for


class User:
    """Acts by keys and mouse alone. The API is used only to see what the cells show."""

    def __init__(self, context: Any, screen: Screen, folder: Path) -> None:
        self.screen, self.folder, self.desk = screen, folder, Desk(context, screen)
        self.desktop = context.getByName("/singletons/com.sun.star.frame.theDesktop")
        self.document = new_document(context)
        self._settle()

    def _settle(self) -> None:
        self.screen.await_window(self.document.Title)
        self.document.CurrentController.Frame.ContainerWindow.IsMaximized = True
        self.screen.await_stillness()

    def open_from_menu(self, *keys: str) -> None:
        last = self.document
        self.screen.press("alt+g")
        self.screen.await_stillness()
        self.screen.press(*keys)
        wait_for(lambda: self.desktop.CurrentComponent not in (None, last), "the menu's workbook")
        self.document = self.desktop.CurrentComponent
        last.close(True)
        self._settle()

    def open_example(self, letter: str) -> None:
        self.open_from_menu(*EXAMPLES_MENU, letter)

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

    def choose(self, command: str) -> None:
        self.desk.choose(command)
        self.screen.await_stillness()

    def expect(self, name: str, text: str, row: int = 0, column: int = 0) -> None:
        cell = named(self.document, name)[row, column]
        wait_for(lambda: cell.String == text, f"{name} to show {text}")

    def photograph(self, name: str) -> None:
        # Where it rests on nothing, the pointer raises no tooltip.
        self.screen.run("xdotool", "mousemove", "0", "0")
        self.screen.photograph(self.folder / f"{name}.png")
