"""The Build tab: the grid that a player draws on, and all that is said of the ship."""

from typing import Any, NamedTuple

import ship_panel as panel
from area import Area
from board import SIDE, SQUARE, WIDE_BOARD_WIDTHS, legend, paint, squares_at
from look import AS_TYPED, UNLOCKED, add_styles
from page import Page
from sealing import MEND
from ships import HALCYON

BUILD_TAB = "Build"
GAP = 10


class Built(NamedTuple):
    """How another tab reaches the ship."""

    name: str
    ship: str


def _graph_paper(page: Page) -> Area:
    add_styles(
        page.document, {"Graph paper": ("Square", UNLOCKED | AS_TYPED | {"CharHeight": 9.5})}
    )
    ship = squares_at(page, 0, "Graph paper")
    paint(page, ship)
    # Dragging squares away takes their conditional formats, and only Mend can put those back.
    bare = page.hidden(SIDE, SIDE)
    page.fill(bare, f'=IF(ISBLANK({ship.first});0;CELL("prefix";{ship.first})<>"^")')
    page.alarm(f"SUM({bare.fixed})", f"A drag or a paste took some squares' colours. {MEND}")
    return ship


def _beside(page: Page, side: Area) -> None:
    for label, cell in panel.tiles(page, side.row(0, 2), "Ship").items():
        page.name(cell, label)
    page.name(panel.verdict(page, side.row(2), "Ship"), "Verdict")
    start = (
        "Type BR in any square for the bridge, or copy a post and choose Starwright > Paste Ship."
    )
    panel.findings(page, side.row(3, 7), "Ship", start, rows_each=2)
    page.name(panel.sides(page, side.row(10, 3), "Ship"), "Weapons_by_side")
    panel.said(page, side.row(13, 2), "Working", panel.stat("explain", "Ship"))
    advice = f'IFERROR({panel.stat("advice", "Ship")};"")'  # It needs the label's room too.
    page.write(side.row(15, 3), f"={advice}", "Small", "Advice")
    legend(page, side.row(18, 4))


def build_tab(document: Any) -> Built:
    page = Page(document, BUILD_TAB, [*WIDE_BOARD_WIDTHS, GAP, *panel.PANEL_WIDTHS])
    hint = (
        "Type a code such as BR or WP^ in a square. North is up, and ^ > v < give a facing. "
        "The Starwright menu pastes, moves, mirrors, keeps and posts ships."
    )
    page.banner("Build sheet", "A1:E1", hint, "P1:AC1")
    page.write("F1:G1", "Name", "Banner label")
    name = page.write("H1:O1", "", "Entry name", "Ship_name")
    page.example(name, [["Halcyon (invented)"]])
    ship = _graph_paper(page)
    page.example(ship.part(6, 6), HALCYON)
    page.name(ship, "Ship")
    page.height(23, 23, SQUARE)
    _beside(page, Area.named("W2:AC23"))
    post = '=IFERROR(GRID_POST(Ship;Ship_name&"";House_rules);"")'
    page.write(page.hidden(), post, name="Post")
    page.alarm(
        'IFERROR(STARWRIGHT_RULE("origin";House_rules)<>"A1";0)',
        "Take origin out of the house rules. With it, the findings misname this grid's squares.",
    )
    page.finish("A1:AC23", ship.part(4, 9))
    return Built(page.link(name), page.link(ship))
