"""A game master's evening. The ships and the thread are invented."""

import re
from operator import attrgetter
from typing import Any

from office.calc import named
from office.window import Screen, wait_for
from pictures.user import User

THREAD = """\
Convoy mission: post your ships here.

Here is mine.
Name: Halcyon (invented)
[code]
.   .   .   WP^ .   .   .
.   .   AR  AM^ AR  .   .
.   WP^ RE  SH  RE  WP^ .
~   AM^ BA  BR  BA  AM^ ~
WP< AM< RE  HU  RE  AM> WP>
.   THv THv BA  THv THv .
.   THv THv .   THv THv .
[/code]
Stats: Movement 8, Regen 4, Energy 12

Name: Lancer (invented)
[code]
WP^ .  WP^
AM^ AR AM^
AM^ BR AM^
RE  BA RE
THv .  THv
THv .  THv
[/code]
Stats: Movement 12, Regen 2, Energy 4

Name: Wasp (invented)
[code]
  A   B   C
1 .   WP^ .
2 SH  AM^ SH
3 RE  BR  BA
4 THv .   THv
[/code]
Stats: Movement 8, Regen 1, Energy 4

Small, but quick.
Name: Gnat (invented)
[code]
.  WP^ .
RE BR  BA
TH .   TH
[/code]

Name: Mule (invented)
[code]
AR  AR  AR
HU  WP^ HU
RE  BR  BA
THv THv THv
[/code]
Stats: Movement 10, Regen 1, Energy 4

Name: Heron (invented)
[code]
.   .   WP^ .   .
WP< AM< SH  AM> WP>
.   RE  BR  BA  .
.   THv .   THv .
[/code]
Stats: Movement 4, Regen 1, Energy 4
"""

# As typed, a tab between cells. J1 must not be completed to the J10 above it, nor I9 to "i9, k13".
TURNS = [
    "1\tHalcyon\tfire\tJ7\t2\n\t\tspend\t\t9\n\tLancer\thit\ti9, k13\n",
    "2\tLancer\tfire\tK8\t3\n\tGnat\thit\tJ10\n\tHalcyon\thit\tJ1\n",
    "3\tLancer\trepaired\tI9\n\t\treload\tI 9\n\tWasp\thit\tK11\n",
    "4\tHalcyon\thit\tI13 H10\n\t\tspend\t\t4\n\t\tfire\tL9\n",
]


def type_rows(screen: Screen, document: Any, rows: str) -> None:
    """A busy Calc acts on a Tab over a blank cell after the keys that follow, so those wait."""
    start = document.CurrentSelection.RangeAddress

    def await_cursor(typed: str) -> None:
        down, across = typed.count("\n"), typed.rpartition("\n")[2].count("\t")
        cell = (start.StartRow + down, start.StartColumn + across)
        place = attrgetter("RangeAddress.StartRow", "RangeAddress.StartColumn")
        wait_for(lambda: place(document.CurrentSelection) == cell, "the cursor")

    typed = ""
    for keys in re.split(r"(?<=[\t\n]\t)(?!\t)", rows):
        screen.type(keys)
        typed += keys
        await_cursor(typed)


def play(user: User) -> None:
    user.open_from_menu("n", "g")
    user.screen.copy(THREAD)
    user.screen.press("ctrl+alt+shift+x")
    user.expect("Ships", "Heron (invented)", row=5, column=1)
    user.go_to(f"Log.B{named(user.document, 'Log').RangeAddress.StartRow + 1}")
    type_rows(user.screen, user.document, "".join(TURNS))
    user.expect("Ships", "6", row=0, column=5)
    user.go_to("Table.A2")
    user.photograph("game-table")
