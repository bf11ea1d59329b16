"""The Compare tab: two ships side by side, with the squares that differ marked."""

from typing import Any

from build_sheet.ship_bin import Shelf, choose
from kit.area import Area
from kit.board import SIDE, paint, square_of, squares_at, with_labels
from kit.contract import FIGURE, NAME
from kit.look import NAVY, PALE, add_styles, edges, fill
from kit.page import Page
from kit.ship_panel import verdict
from kit.ships import BIN

COMPARE_TAB = "Compare"
VERDICT_ROW = FIGURE.compared_verdict_row + 1  # It needs more room, so it goes over its ship.
TABLE_ROWS = (
    FIGURE.compared_verdict_row + 9 + 14
)  # the figures, the built-in parts, and a group's own
ROW_HEIGHT = 23
STYLES = {
    "Difference": ("Result", {"NumberFormat": '+0;"−"0;""'}),
    "Gone": ("State", fill(PALE) | edges(NAVY, width=40)),
}


def _table(page: Page, table: Area, first: str, second: str) -> None:
    page.values(table.row(-1), [["", "Left", "Right", "Change"]], "Column small")
    for column, style in zip(table.each_column(), ("Small", "Figure", "Figure", "Difference")):
        page.style(column, style)
    places = "|".join(str(row) for row in range(1, table.rows + 2) if row != VERDICT_ROW)
    compared = f"GRID_COMPARE({first};{second};House_rules)"
    page.array(table, f'=IFERROR(INDEX({compared};{{{places}}};{{1;2;3;4}});"")')
    page.name(table, "Comparison")
    left, right = table.part(0, 1), table.part(0, 2)
    page.colour(table, {f'AND(${left}&""<>${right}&"";LEN(${left})*LEN(${right}))': "Lit row"})


def compare_tab(document: Any, shelf: Shelf) -> None:
    add_styles(document, STYLES)
    page = Page(document, COMPARE_TAB, [*[18, *[18] * SIDE] * 2, 4, 104, 34, 36, 46])
    hint = "The ships are lined up by what they share. Dark and framed squares differ."
    page.banner("Compare", "A1:G1", hint, Area(0, 7, 1, page.width - 7))
    page.height(2, 2, 22)
    boards = [squares_at(page, left, top=3, height=ROW_HEIGHT) for left in (0, SIDE + 1)]
    entries = [board.part(-2, 6, 1, 7) for board in boards]
    first, second = (
        choose(page, board.part(-2, -1, 1, 7), entry, name, shelf).ship
        for board, entry, name in zip(boards, entries, ("Compare_left", NAME.Compare_right))
    )
    page.example(entries[1], [[BIN[0][0]]])
    both = with_labels(boards[0]).spanning(boards[1])
    page.array(both, f'=IFERROR(GRID_SIDEBYSIDE({first};{second};House_rules)&"";"")')
    page.name(both, "Side_by_side")
    changed = page.hidden_array(
        f'=({boards[0]}<>{boards[1]})*({first}<>"")*({second}<>"")', SIDE, SIDE
    )
    for board, ship in zip(boards, (first, second)):
        verdict(page, board.part(-2, 14, 1, SIDE - 14), ship, "Figure")
        differs = square_of(changed, board)
        paint(page, board, first={f'{differs}*({board.first}<>"")': "Lit cell", differs: "Gone"})

    table = Area(boards[0].top, both.right + 2, TABLE_ROWS, 4)
    page.height(table.top + 1, table.bottom + 1, ROW_HEIGHT)
    _table(page, table, first, second)
    page.finish(Area(0, 0, table.bottom + 1, page.width), entries[0], freeze="A3")
