"""The Weak spots tab: what a hit on each square would cost."""

from typing import Any

from build_sheet.ship_bin import Shelf, choose
from kit import ship_panel as panel
from kit.area import Area
from kit.board import SIDE, WIDE_BOARD_WIDTHS, hidden_board, squares_at
from kit.look import add_styles
from kit.page import Page

WEAK_TAB = "Weak spots"
LOSSES = ("Movement", "Regen", "Energy", "Shots")
# Each band's style, and its least share of the worst hit.
BANDS = {
    "Heat 4": (1, "The worst hit"),
    "Heat 3": (0.5, "Half of that, or more"),
    "Heat 2": (0.25, "A quarter of it, or more"),
    "Heat 1": (0, "Under a quarter"),
}


def weak_spots_tab(document: Any, shelf: Shelf) -> None:
    loss = {"CharHeight": 9.5, "NumberFormat": '"−"0;"+"0'}
    add_styles(document, {"Loss": ("Square", loss)})
    page = Page(document, WEAK_TAB, [*WIDE_BOARD_WIDTHS, 6, *panel.PANEL_WIDTHS])
    hint = "A number is what the ship loses if that square alone is hit."
    page.banner("Weak spots", "A1:E1", hint, "P1:AC1")
    side = Area.named("W2:AC22")
    chosen = choose(page, side.part(3, 0, 1, 3), side.part(3, 3, 1, 4), "Weak_spots_of", shelf)
    page.write("F1:O1", f"={chosen.name}", "Title small")
    page.write(side.part(4, 0, 1, 3), "Show the loss of", "Label")
    stat = page.write(side.part(4, 3, 1, 4), LOSSES[0], "Entry text", "Weak_spots_in")
    page.choices(stat, LOSSES)

    ship = hidden_board(page, chosen.ship)
    given = f'{ship};House_rules;{stat}&""'
    lost = page.hidden_array(f"=IFERROR(GRID_WEAKSPOTS({given});0)", SIDE, SIDE)
    why_not = page.hidden_cell(f'=STARWRIGHT_WHY("GRID_WEAKSPOTS";{given})')
    page.alarm(f'{why_not}<>""', f"={why_not}")
    squares = squares_at(page, 0, "Loss")
    page.array(squares.row(-1), f"={ship.row(-1)}")
    page.array(squares.column(-1), f"={ship.column(-1)}")
    page.array(squares, f"=IF(ISNUMBER({lost})*({lost}<>0);{lost};{ship})")
    page.name(squares, "Weak_spots")

    worst, here = page.hidden_cell(f"=MAX({lost})"), f"N({lost.first})"
    heat = {f"AND({here}>0;{here}>={least}*{worst})": style for style, (least, _) in BANDS.items()}
    page.colour(squares, {f'{ship.first}=""': "Faint"} | heat | {"TRUE()": "Part HU"})
    panel.tiles(page, side.row(0, 2), chosen.ship)
    page.write(side.row(6), "What one hit costs", "Section")
    keys = {style: words for style, (_, words) in BANDS.items()}
    keys["Part HU"] = "Nothing. The square shows its part's code."
    for line, (style, words) in zip(side.row(7, len(keys)).each_row(), keys.items()):
        page.style(line.first, "Key")
        page.colour(line.first, {"TRUE()": style})
        page.write(line.column(1, 6), words, "Line")
    page.finish("A1:AC22", "A2")
