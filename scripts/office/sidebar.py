"""Starwright's sidebar in a real window: what it shows, and its buttons."""

from collections.abc import Iterable, Iterator
from typing import Any

from office.window import Desk, wait_for


def _windows(window: Any) -> Iterator[Any]:
    yield window
    for child in getattr(window, "Windows", ()):
        yield from _windows(child)


def _read_out(window: Any) -> Iterator[Any]:
    """As a screen reader walks them, but for the sheet and the menus."""
    told = window.getAccessibleContext()
    if hasattr(window, "isVisible") and told.AccessibleChildCount < 200:
        yield window
        for child in map(told.getAccessibleChild, range(told.AccessibleChildCount)):
            yield from _read_out(child) if child else ()


def is_on_show(document: Any) -> bool:
    sidebar = document.CurrentController.Sidebar
    return bool(sidebar.isVisible() and sidebar.Decks["StarwrightDeck"].isActive())


class Sidebar:
    """Of the one window that has it open. Under GTK, its controls have their own top window."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def _controls(self) -> list[tuple[str, Any]]:
        toolkit = self.desk.toolkit
        tops = [toolkit.getTopWindow(index) for index in range(toolkit.TopWindowCount)]
        kinds = ("setActionCommand", "setAlignment")  # of buttons, and of texts

        def among(windows: Iterable[Any]) -> list[Any]:
            shown = (each for each in windows if each.isVisible())
            return [each for each in shown if any(hasattr(each, kind) for kind in kinds)]

        found = among(each for top in tops for each in _windows(top))
        if not found:  # Without GTK, they are among Calc's own.
            desktop = self.desk.context.getByName("/singletons/com.sun.star.frame.theDesktop")
            found = among(_read_out(desktop.CurrentFrame.ContainerWindow))
        found.sort(key=lambda each: (each.PosSize.Y, each.PosSize.X))
        return [(str(each.getProperty("Label")), each) for each in found]

    def text(self) -> str:
        try:
            return "\n".join(label for label, _ in self._controls())
        except Exception:  # A redraw took a control away as it was read.
            return ""

    def await_text(self, words: str) -> None:
        wait_for(lambda: words in self.text(), f"the sidebar to say {words}")

    def control(self, words: str) -> Any:
        """The first that says these words."""
        self.await_text(words)
        return next(control for text, control in self._controls() if words in text)

    def press(self, label: str) -> None:
        """By the keyboard, as a script can't tell where GTK has put a button on the screen."""
        self.await_text(label)
        self.desk.screen.await_stillness()
        next(control for text, control in self._controls() if text == label).setFocus()
        self.desk.toolkit.processEventsToIdle()
        self.desk.screen.press("space")
