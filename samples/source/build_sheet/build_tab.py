"""The Build tab: the grid that a player draws on, and all that is said of the ship."""

from typing import Any, NamedTuple

from kit import ship_panel as panel
from kit.area import Area
from kit.board import SIDE, WIDE_BOARD_WIDTHS, paint, squares_at
from kit.contract import NAME
from kit.harden import MEND
from kit.look import AS_TYPED, UNLOCKED, add_styles
from kit.page import Page
from kit.ships import HALCYON

BUILD_TAB = "Build"
GAP = 6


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
    for label, cell in panel.tiles(page, side.row(0, 2), NAME.Ship).items():
        page.name(cell, label)
    page.name(panel.verdict(page, side.row(2), NAME.Ship), "Verdict")
    start = "Click a square, and then Bridge in the sidebar. Or choose Starwright > Paste Ship."
    panel.findings(page, side.row(3, 12), NAME.Ship, start, rows_each=3)
    page.name(panel.sides(page, side.row(15, 3), NAME.Ship), "Weapons_by_side")
    panel.said(page, side.row(18, 3), "Working", panel.stat("explain", NAME.Ship))
    # The sidebar shows the advice. This is for the formulas that read it by its name.
    page.write(page.hidden(), f'=IFERROR({panel.stat("advice", NAME.Ship)};"")', name="Advice")


def build_tab(document: Any) -> Built:
    page = Page(document, BUILD_TAB, [*WIDE_BOARD_WIDTHS, GAP, *panel.PANEL_WIDTHS])
    hint = (
        "Draw with the parts in Starwright > Sidebar, or type a code such as BR or WP^ in a "
        "square. "
        "North is up, and ^ > v < give a facing."
    )
    page.banner("Build sheet", "A1:E1", hint, "P1:AC1")
    page.write("F1:G1", "Name", "Banner label")
    name = page.write("H1:O1", "", "Entry name", NAME.Ship_name)
    page.example(name, [["Halcyon (invented)"]])
    ship = _graph_paper(page)
    page.example(ship.part(6, 6), HALCYON)
    page.name(ship, NAME.Ship)
    _beside(page, Area.named("W2:AC22"))
    post = '=IFERROR(GRID_POST(Ship;Ship_name&"";House_rules);"")'
    page.write(page.hidden(), post, name="Post")
    page.alarm(
        'IFERROR(STARWRIGHT_RULE("origin";House_rules)<>"A1";0)',
        "Take origin out of the house rules. With it, the findings misname this grid's squares.",
    )
    centred = page.hidden_array(
        '=IFERROR(GRID_DRAW(GRID_CENTER(Ship;;;House_rules);House_rules);"")'
    )
    page.remark = (
        f'AND({centred.fixed}<>"";{centred.fixed}<>GRID_DRAW(Ship;House_rules))',
        "Off centre: its post and card name its squares as if it were centred. Starwright > "
        "Draw > Centre Ship makes them agree.",
    )
    page.finish("A1:AC22", ship.part(4, 9))
    return Built(page.link(name), page.link(ship))
