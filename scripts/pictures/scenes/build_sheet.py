"""The manual's Wren, by keys, mouse and clipboard, with pictures of Build and of her card."""

import re
import textwrap
from pathlib import Path

from office.window import wait_for
from pictures.user import User

TOUR = Path(__file__).resolve().parents[3] / "docs/build-sheet.md"
PNG_START = b"\x89PNG"


def _command(user: User, key: str) -> None:
    user.screen.press(f"ctrl+alt+shift+{key}")
    user.screen.await_stillness()


def _click(user: User, square: str, last: str = "") -> None:
    """Clicks a square of Build by its own labels. With `last`, drags to that one."""
    points = [
        (str(34 + 27 * (ord(name[0]) - ord("A"))), str(203 + 24 * int(name[1:])))
        for name in (square, last or square)
    ]
    drag = ("mousemove", *points[0], "mousedown", "1", "sleep", "0.2", "mousemove", *points[1])
    user.screen.run("xdotool", *drag, "sleep", "0.2", "mouseup", "1")
    user.screen.await_stillness()


def _type(user: User, square: str, code: str) -> None:
    _click(user, square)
    user.screen.type(f"{code}\n")


def _copy_card(user: User, name: str) -> None:
    user.screen.copy("")
    _command(user, "j")
    wait_for(lambda: user.screen.paste("image/png").startswith(PNG_START), "the card")
    picture = user.folder / f"{name}.png"
    picture.write_bytes(user.screen.paste("image/png"))
    smaller = ("-resize", "840x", "-dither", "None", "-colors", "96", "-strip")
    user.screen.run("convert", str(picture), *smaller, str(picture))


def _tour(user: User) -> None:
    posts = re.findall(r"^    Name:.*?Stats:.*?$", TOUR.read_text(encoding="utf-8"), re.M | re.S)
    pasted, posted = map(textwrap.dedent, posts)
    user.screen.copy(pasted)
    _command(user, "x")
    user.expect("Movement", "5")
    _type(user, "J9", "AM^")
    _type(user, "J11", "TH")
    user.expect("Movement", "7")
    _click(user, "H10", "I10")
    _command(user, "r")
    user.expect("Movement", "11")
    _click(user, "J10")
    _command(user, "m")
    user.expect("Movement", "6")
    user.screen.press("ctrl+z")
    user.expect("Movement", "11")
    user.screen.press("ctrl+y")
    user.expect("Movement", "6")
    _command(user, "b")
    user.expect("Bin_names", "Wren", row=3)
    _command(user, "k")
    wait_for(lambda: user.screen.paste().decode().strip() == posted, "the tour's post")
    _copy_card(user, "tour-card")


def play(user: User) -> None:
    user.open_example("b")
    user.go_to("Ship_name")
    # A click on the next square selects it, and WP is not completed to the WP^ under it.
    _click(user, "I6")
    _type(user, "J6", "WP")
    user.expect("Ship", "WP", row=5, column=9)
    user.expect("Ship", "", row=5, column=8)
    _type(user, "J6", "HU")
    _type(user, "H10", "AM>")
    _click(user, "J3")
    user.expect("Verdict", "Not legal, with 1 error and 1 warning.")
    user.photograph("build-sheet")

    _tour(user)
