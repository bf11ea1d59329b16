"""The Record sheet tab: one page to play from, or with no ship, to design on in pencil.

Only 16 squares of 10 mm fit across a page. A rim of two half-size squares takes a larger ship.
"""

from typing import Any

from build_sheet.ship_bin import Chosen, Shelf, choose
from kit import ship_panel as panel
from kit.area import Area, column_letters
from kit.board import SIDE, hidden_board, paint, with_labels
from kit.contract import COLUMN
from kit.look import BOLD, CENTRE, COLOURS, RIGHT, SHRINK, add_styles, edges, ink
from kit.page import Page, or_dash

RECORD_TAB = "Record sheet"
FULL, RIM = 16, 2
SIZES = [18, *[20] * RIM, *[39] * FULL, *[20] * RIM]  # 39 pixels are 10.3 mm
MARGIN = 1 + RIM  # the columns before the full squares
WEAPON_ROWS, WEAPON_COLUMNS = 6, 4
MOST_BOXES = 64

_RULED_BELOW = edges(COLOURS["rule"], "Bottom")
_RULED = edges(COLOURS["faint"])
STYLES = {
    "Record name": ("Words", BOLD | SHRINK | ink(COLOURS["black"], 15) | edges(0, "Bottom")),
    "Record square": ("Square", _RULED | {"CharHeight": 10.0}),
    "Record rim": ("Words", CENTRE | SHRINK | BOLD | {"CharHeight": 8.0}),
    "Record label": ("Words", SHRINK | BOLD | ink(COLOURS["navy"], 8)),
    "Record weapon": ("Record label", RIGHT | _RULED_BELOW),
    "Record figure": ("Figure", _RULED | {"CharHeight": 8.0}),
    "Record boxes": ("Boxes", {"CharHeight": 15.0}),
    "Ruled": ("State", _RULED),
}


def _boxes(count: str) -> str:
    return f'IF({count}>{MOST_BOXES};{count}&"";REPT("□";{count}))'


def _heading(page: Page, area: Area, chosen: Chosen) -> None:
    page.height(area.top + 1, area.top + 1, 26)
    page.height(area.top + 2, area.top + 2, 14)
    page.height(area.top + 3, area.top + 3, 22)
    ship = chosen.ship
    page.write(area.part(0, 0, 1, 14), f'=IF({ship}="";"Name:";{chosen.name})', "Record name")
    verdict = panel.summary(ship, COLUMN.summary.verdict)
    page.write(area.part(0, 14, 1, area.columns - 14), f"={verdict}", "Section note")
    left = 0
    for name, span in zip(panel.STATS, (4, 3, 3, 2, 2, 3, 4)):
        page.write(area.part(1, left, 1, span), name, "Tile label")
        page.write(area.part(2, left, 1, span), or_dash(panel.stat(name, ship)), "Tile")
        left += span


def _grid(page: Page, squares: Area, ship: str) -> None:
    for row, size in enumerate(SIZES, start=squares.top):
        page.height(row, row, size)
    full = squares.part(RIM, RIM, FULL, FULL)
    page.style(with_labels(squares), "Record rim")
    page.style(full, "Record square")
    page.name(full, "Record_squares")

    arguments = f"{ship};{FULL};{FULL};House_rules"
    fits = page.hidden_cell(f"=NOT(ISERROR(ROWS(GRID_CENTER({arguments}))))")
    large = hidden_board(page, ship)
    small, pencil = (page.hidden(SIDE + 1, SIDE + 1) for _ in range(2))
    page.array(small.part(RIM, RIM, FULL + 1, FULL + 1), f'=IFERROR(GRID_BOARD({arguments})&"";"")')
    page.values(pencil.part(RIM, MARGIN), [[column_letters(index) for index in range(FULL)]])
    page.values(pencil.part(MARGIN, RIM), [[str(index + 1)] for index in range(FULL)])
    page.array(
        with_labels(squares), f'=IF({ship}="";{pencil};IF({fits};{small};{with_labels(large)}))&""'
    )
    unlabelled = page.hidden(SIDE, SIDE)
    page.array(unlabelled.part(RIM, RIM, FULL, FULL), f"={small.part(MARGIN, MARGIN, FULL, FULL)}")
    shown = page.hidden_array(f'=IF({fits};{unlabelled};{large})&""', SIDE, SIDE)
    paint(page, squares, shown, {f'AND(NOT({fits});{squares.first}="")': "Ruled"})


def _stores(page: Page, area: Area, ship: str) -> None:
    """A row for Energy, and then the weapons."""
    page.height(area.top + 1, area.bottom + 1, 18)
    energy = page.hidden_cell(f'=IF({ship}="";32;IFERROR({panel.stat("energy", ship)};0))')
    page.write(area.part(0, 0, 1, MARGIN), "Energy", "Record label")
    page.write(area.part(0, MARGIN, 1, FULL), f"={_boxes(energy)}", "Record boxes")
    page.write(area.part(1, 0, 1, MARGIN), "Shots", "Record label")
    most, span = WEAPON_ROWS * WEAPON_COLUMNS, FULL // WEAPON_COLUMNS
    table = page.hidden_array(f'=IFERROR(GRID_WEAPONS({ship};House_rules;{most});"")', most, 5)
    for index, weapon in enumerate(table.each_row()):
        square, _, _, shots, state = weapon.each_column()
        down, across = divmod(index, WEAPON_COLUMNS)
        place = area.part(1 + down, MARGIN + across * span, 1, span)
        named = f'IF(ISNUMBER({shots});{square};"")'
        page.write(place.first, f"={named}", "Record weapon")
        boxes = f'IF(ISNUMBER({shots});IF({shots}=0;"–";{_boxes(str(shots))});{state})'
        pencil = 'REPT("□";8)'
        page.write(place.column(1, span - 1), f'=IF({ship}="";{pencil};{boxes})', "Record boxes")


def _slowing(page: Page, area: Area, ship: str) -> None:
    page.height(area.top + 1, area.bottom + 1, 16)
    rows = FULL + 1
    table = page.hidden_array(f'=IFERROR(GRID_SLOWING({ship};House_rules;{rows});"")', rows, 2)
    gone = 'IFERROR(STARWRIGHT_RULE("wrecks";House_rules)="gone";0)'
    caveat = f'IF({gone};". Wrecks do not drag here, so work it out again after any hit.";"")'
    heading = f'=IF({ship}="";"Movement as thrusters are lost";{table.part(0, 1)}&{caveat})'
    page.write(area.row(0), heading, "Record label")
    lost = f'=IF({ship}="";"Thrusters lost";{table.first})'
    page.write(area.part(1, 0, 1, MARGIN), lost, "Record figure")
    page.write(area.part(2, 0, 1, MARGIN), "Movement", "Record figure")
    bands = area.part(1, MARGIN, 2, FULL)
    page.style(bands, "Record figure")
    page.array(bands, f"=TRANSPOSE({table.row(1, FULL)})")
    page.name(bands, "Slowing")


def _width_chart(page: Page, area: Area) -> None:
    page.height(area.top + 1, area.bottom + 1, 14)
    page.write(area.row(0), "Each width, and its penalty", "Record label")
    widths = area.part(1, 1, 1, SIDE)
    page.values(widths, [list(range(1, SIDE + 1))], "Record figure")
    penalty = or_dash(f"GRID_WIDTHPENALTY({widths.first};House_rules)")
    page.fill(widths.row(1), penalty, "Record figure")
    cap, thrust, energy = (
        f'"&STARWRIGHT_RULE("{setting}";House_rules)&"' for setting in ("cap", "thrust", "energy")
    )
    formula = (
        f'"Movement = Thrust ÷ (compartments + width penalty), rounded down, at most {cap}. '
        f'A thruster gives {thrust} Thrust, and a battery holds {energy} Energy."'
    )
    page.write(area.row(3), f'=IFERROR({formula};"")', "Note")


def record_tab(document: Any, shelf: Shelf) -> None:
    add_styles(document, STYLES)
    page = Page(document, RECORD_TAB, [*SIZES, 8, 100, 150])
    hint = "File > Print gives one page to play from. With no ship, it is a sheet for a pencil."
    page.banner("Record sheet", "A1:H1", hint, Area(0, 8, 1, page.width - 8))
    entry = Area(1, page.width - 1)
    chosen = choose(page, entry.column(-1), entry, "Record_of", shelf)
    # Under the game table's labels, so that a square has one name.
    centred = page.hidden_array(
        f'=IFERROR(GRID_DRAW(GRID_CENTER({chosen.ship};;;House_rules);House_rules);{chosen.ship})&""'
    )
    chosen = chosen._replace(ship=centred.fixed)
    paper = Area(1, 0, 0, len(SIZES))
    _heading(page, paper.row(0, 3), chosen)
    squares = paper.part(4, 1, SIDE, SIDE)
    _grid(page, squares, chosen.ship)
    stores = paper.row(4 + SIDE, 1 + WEAPON_ROWS)
    _stores(page, stores, chosen.ship)
    _slowing(page, stores.row(stores.rows, 3), chosen.ship)
    chart = stores.row(stores.rows + 3, 4)
    _width_chart(page, chart)
    page.sheet.PageStyle = "Upright"
    page.finish(paper.row(0).spanning(chart), "A2")
