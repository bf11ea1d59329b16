"""A real Calc window on a virtual screen, used as a person would: by keys, mouse and clipboard."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from office.calc import load, settings
from office.process import running_office

WIDTH, HEIGHT = 1366, 768
WAIT_SECONDS = 60
EXAMPLES_MENU = ("o",)  # the keys to it, once our menu is open
MESSAGE_BOX = "Starwright"  # its title


def wait_for(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + WAIT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise RuntimeError(f"Gave up waiting for {what}.")
        time.sleep(0.1)


class Screen:
    """Needs Debian's xvfb, openbox, xdotool, xclip and imagemagick."""

    def __init__(self, display: str) -> None:
        self.display = display
        self.environment = {**os.environ, "DISPLAY": display, "LC_ALL": "C.UTF-8"}

    def run(self, *command: str) -> str:
        done = subprocess.run(command, env=self.environment, capture_output=True, check=False)
        return done.stdout.decode()

    def press(self, *keys: str) -> None:
        self.run("xdotool", "key", "--delay", "80", *keys)

    def type(self, text: str) -> None:
        """A line break presses Enter."""
        self.run("xdotool", "type", "--delay", "40", "--", text.replace("\n", "\r"))

    def click(self, x: int, y: int) -> None:
        self.run("xdotool", "mousemove", str(x), str(y), "click", "1")

    def title(self) -> str:
        """Of the window that has the keyboard."""
        return self.run("xdotool", "getactivewindow", "getwindowname").strip()

    def await_window(self, title: str) -> None:
        wait_for(lambda: title in self.title(), f"a window called {title}")

    def maximise(self) -> None:
        self.run("xdotool", "getactivewindow", "windowmove", "0", "0", "windowsize", "100%", "100%")

    def copy(self, content: "str | bytes", kind: str = "UTF8_STRING") -> None:
        """Puts something on the clipboard, as another program would."""
        subprocess.run(
            ["xclip", "-selection", "clipboard", "-target", kind],
            input=content.encode() if isinstance(content, str) else content,
            env=self.environment,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            check=True,
        )

    def paste(self, kind: str = "UTF8_STRING") -> bytes:
        """What another program would paste. It is empty if the clipboard has no such kind."""
        # A request that comes as the clipboard changes hands is never answered.
        command = ["timeout", "5", "xclip", "-selection", "clipboard", "-out", "-target", kind]
        done = subprocess.run(command, env=self.environment, capture_output=True, check=False)
        return done.stdout if done.returncode == 0 else b""

    def await_stillness(self) -> None:
        """Until the screen has stopped changing. A busy window drops keys."""
        seen = [""]

        def still() -> bool:
            time.sleep(0.6)
            seen.append(self.run("import", "-window", "root", "-format", "%#", "info:"))
            return seen[-1] == seen[-2]

        wait_for(still, "the screen to settle")

    def photograph(self, picture: Path, *options: str) -> None:
        """`options` are ImageMagick's."""
        self.await_stillness()
        picture.parent.mkdir(parents=True, exist_ok=True)
        few_colours = ["-depth", "8", "-dither", "None", "-colors", "96", "-strip"]
        command = ["import", "-window", "root", *options, *few_colours, str(picture)]
        subprocess.run(command, env=self.environment, check=True)


@contextmanager
def _program(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def virtual_screen() -> Iterator[Screen]:
    server = ["Xvfb", "-displayfd", "1", "-noreset", "-dpi", "96"]
    with _program([*server, "-screen", "0", f"{WIDTH}x{HEIGHT}x24"], stdout=subprocess.PIPE) as x:
        number = x.stdout.readline().decode().strip() if x.stdout else ""
        if not number:
            raise RuntimeError("Xvfb did not start.")
        screen = Screen(f":{number}")
        environment = {**screen.environment, "XDG_CACHE_HOME": os.devnull}
        with _program(["openbox"], env=environment, stdout=subprocess.DEVNULL):
            yield screen


def configure(context: Any, path: str, **values: Any) -> None:
    """Changes settings in the profile of a running office."""
    node = settings(context, path)
    for name, value in values.items():
        node.setPropertyValue(name, value)
    node.commitChanges()


@contextmanager
def office_on_screen(profile: Path) -> Iterator[tuple[Any, Screen]]:
    """Gives the component context and the screen. The greetings of a new profile are turned off."""
    with virtual_screen() as screen, running_office(profile, display=screen.display) as context:
        configure(context, "/org.openoffice.Office.Common/Misc", ShowTipOfTheDay=False)
        configure(context, "/org.openoffice.Setup/Product", ooSetupLastVersion="99.0")
        yield context, screen


def our_menu(context: Any) -> Any:
    return settings(
        context, "/org.openoffice.Office.Addons/AddonUI/OfficeMenuBar/org.starwright.calc"
    )


def entries_of(menu: Any) -> list[Any]:
    """Without the separators."""
    entries = (menu.Submenu.getByName(name) for name in sorted(menu.Submenu.ElementNames))
    return [entry for entry in entries if entry.Title]


def menu_keys(menu: Any, command: str) -> list[str]:
    """The underlined letters that lead to a command. None if it is not in this menu."""
    endings = (f"?{command}", f"/{command.replace('new-', '')}.ots")
    for entry in entries_of(menu):
        rest = menu_keys(entry, command)
        if rest or (entry.URL or "").endswith(endings):
            return [entry.Title.split("~")[1][0].lower(), *rest]
    return []


class Desk:
    """An office on a screen, for choosing Starwright's commands as a person does."""

    def __init__(self, context: Any, screen: Screen) -> None:
        self.context = context
        self.screen = screen
        self.toolkit = context.ServiceManager.createInstance("com.sun.star.awt.Toolkit")

    def open(self, url: str, **options: Any) -> Any:
        """Gives the document once its window fills the screen and takes keys."""
        # From the script's own thread, GTK deadlocks as the new window looks at the clipboard.
        document = load(self.context, url, OnMainThread=True, **options)
        self.screen.await_window(document.Title)
        self.screen.maximise()
        self.screen.await_stillness()
        return document

    def choose(self, command: str) -> None:
        """From the menu, by its underlined letter. It does not wait for the command to end."""
        keys = menu_keys(our_menu(self.context), command)
        self.screen.press("alt+g")
        for key in keys:
            self.toolkit.processEventsToIdle()
            self.screen.press(key)

    def change(self, document: Any, command: str) -> None:
        """Chooses a command, and waits for its Undo step."""
        undo = document.UndoManager
        before = undo.getAllUndoActionTitles()

        def has_ended() -> bool:
            # The step is listed as soon as it is opened, and can be undone once it is closed.
            is_listed = undo.getAllUndoActionTitles() != before
            return bool(is_listed and undo.isUndoPossible() and not document.isActionLocked())

        self.choose(command)
        wait_for(lambda: has_ended() or self.screen.title() == MESSAGE_BOX, command)
        if self.screen.title() == MESSAGE_BOX:
            raise RuntimeError(f"{command} said: {self.message()}")

    def _boxes(self) -> list[Any]:
        windows = map(self.toolkit.getTopWindow, range(self.toolkit.TopWindowCount))
        return [box for box in windows if hasattr(box, "MessageText") and box.isVisible()]

    def message(self) -> str:
        """Waits for Starwright's message box, reads it, and closes it."""
        wait_for(lambda: self.screen.title() == MESSAGE_BOX, "a message box")
        wait_for(self._boxes, "the office to know of the box")
        text = str(self._boxes()[0].MessageText)
        self.screen.press("Return")
        wait_for(lambda: self.screen.title() not in ("", MESSAGE_BOX), "the box to close")
        return text
