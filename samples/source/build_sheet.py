"""The build sheet: draw a grid ship, check a post, draw half a ship, and find weak spots."""

from typing import Any

import ship_panel as panel
from area import Area
from board import (
    BOARD_WIDTHS,
    SIDE,
    SQUARE,
    legend,
    offer_parts,
    paint,
    show_centred,
    squares_at,
    why_not_shown,
    with_labels,
)
from house_rules import GRID_SETTINGS, rules_table
from page import Page
from ships import HALCYON, KESTREL_POST, WEST_HALF, lines
from workbook import new_workbook

BUILD, PASTE, HALF, WEAK = "Build", "Paste a post", "Draw half", "Weak spots"
GAP = 12


def _name_entry(page: Page, label: str, cells: str, name: str) -> Area:
    page.write(label, "Name", "Banner label")
    return page.write(cells, name, "Entry text")


def _build(document: Any) -> str:
    page = Page(document, BUILD, [*BOARD_WIDTHS, GAP, *[108] * 7])
    hint = (
        "Type a code such as BR or WP^ in a cream square, or pick one from its list. North is up. "
        "Delete clears a square. To move parts, copy and delete: don't cut. An unofficial sheet "
        "for Gravedust's build rules."
    )
    page.banner("Build sheet", "A1:G1", hint, "W1:AC1")
    name = _name_entry(page, "H1:J1", "K1:U1", "Halcyon (invented)")
    ship = squares_at(page, 0, style="Entry square")
    page.height(23, 33, SQUARE)
    page.values(ship.part(6, 6), HALCYON)
    page.name(ship, "Ship")
    paint(page, ship)
    offer_parts(page, ship)

    side = Area.named("W2:AC33")
    for label, cell in panel.tiles(page, side.row(0, 2), "Ship").items():
        page.name(cell, label)
    page.name(panel.verdict(page, side.row(2), "Ship"), "Verdict")
    panel.findings(page, side.row(3, 5), "Ship", "Start with a bridge: type BR in any square.")
    panel.said(page, side.row(8, 2), "Working", panel.stat("explain", "Ship"))
    panel.said(page, side.row(10, 3), "Advice", panel.stat("advice", "Ship"))
    legend(page, side.row(13, 2))
    page.write("W17:Z17", "Forum post: click it, then copy", "Section")
    page.name(
        panel.post(page, Area.named("W18:Z33"), f"GRID_POST(Ship;{name};House_rules)", "Ship"),
        "Post",
    )
    page.write("AA17:AC17", "Size limits and house rules", "Section")
    rules_table(page, Area.named("AA18:AC33"), GRID_SETTINGS, {"max": "40"})

    page.write("A24:U24", "Weapons and their shots", "Section")
    weapons = panel.weapons(page, "Ship", 27)
    for index, weapon in enumerate(weapons.each_row()):
        across, down = divmod(index, 9)
        page.write(Area(24 + down, 7 * across, 1, 7), f"={weapon}", "Small")
    page.finish("A1:AC33", ship.part(4, 9))
    return page.link(with_labels(ship))


def _paste(document: Any) -> str:
    page = Page(document, PASTE, [250, GAP, *BOARD_WIDTHS, GAP, *[71] * 7])
    hint = (
        "Select the cream cells and press Delete, then paste a whole forum post into the first. "
        "If Calc asks how to split it, untick every separator and press OK."
    )
    page.banner("Paste a post", "A1", hint, "C1:AE1")
    page.height(23, 202, SQUARE)
    page.write("A2", "The post", "Column")
    page.style("A3:A202", "Entry post")
    page.values("A3", lines(KESTREL_POST))
    page.name("A3:A202", "Pasted")
    squares = show_centred(page, 2, "Pasted")
    page.name(squares, "Board")
    paint(page, squares)

    side = Area.named("Y2:AE22")
    panel.tiles(page, side.row(0, 2), "Pasted")
    panel.verdict(page, side.row(2), "Pasted")
    panel.findings(page, side.row(3, 8), "Pasted", "Paste a post into the cream column.", 2)
    name = panel.stat("name", "Pasted")
    panel.said(page, side.row(11), "Ship", f'TRIM({name}&" "&{why_not_shown("Pasted")})')
    panel.said(page, side.row(12, 3), "Working", panel.stat("explain", "Pasted"))
    panel.said(page, side.row(15, 4), "Advice", panel.stat("advice", "Pasted"))
    legend(page, side.row(19, 2))
    page.finish("A1:AE33", "A3")
    return page.link(with_labels(squares))


def _half(document: Any) -> str:
    half_widths = BOARD_WIDTHS[: 1 + SIDE // 2]
    page = Page(document, HALF, [*half_widths, GAP, *BOARD_WIDTHS, GAP, *[70] * 7])
    hint = "Draw the west half against the east edge of the cream grid, and see the whole."
    page.banner("Draw half", "A1:K1", hint, "AA1:AO1")
    name = _name_entry(page, "M1:O1", "P1:Z1", "Tern (invented)")
    half = squares_at(page, 0, SIDE // 2, "Entry square")
    page.height(23, 33, SQUARE)
    page.values(half.part(7, 6), WEST_HALF)
    page.name(half, "Half")
    offer_parts(page, half)

    side = Area.named("AI2:AO33")
    page.write(side.part(3, 0, 1, 5), "Is column J the centre line, and not repeated?", "Label")
    shared = page.write(side.part(3, 5, 1, 2), "yes", "Entry word")
    page.choices(shared, ("yes", "no"))
    page.name(shared, "Centre_line")
    # An array has a fixed size, so each width has its own.
    odd, even = page.hidden(SIDE, SIDE), page.hidden(SIDE, SIDE)
    for area, on_line in ((odd.column(0, SIDE - 1), 1), (even, 0)):
        page.array(area, f'=IFERROR(GRID_MIRROR(Half;{on_line};House_rules)&"";"")')
    as_typed = page.hidden(SIDE, SIDE)
    page.array(as_typed.column(0, SIDE // 2), '=Half&""')
    columns = page.hidden_cell("=IFERROR(COLUMNS(GRID_MIRROR(Half;Centre_line;House_rules));0)")
    whole = squares_at(page, 12)
    # A half that can't be read is shown as it is, so that the findings can name its squares.
    narrower = f"IF({columns}={SIDE - 1};{odd.first};{as_typed.first})"
    page.fill(whole, f'=IF({columns}={SIDE};{even.first};{narrower})&""')
    page.name(whole, "Whole")
    paint(page, whole, half)

    panel.tiles(page, side.row(0, 2), "Whole")
    panel.verdict(page, side.row(2), "Whole")
    panel.findings(page, side.row(4, 8), "Whole", "Start with a bridge: type BR in column J.", 2)
    panel.said(page, side.row(12, 3), "Working", panel.stat("explain", "Whole"))
    page.write(side.row(15), "Forum post: click it, then copy", "Section")
    panel.post(page, side.row(16, 16), f"GRID_POST(Whole;{name};House_rules)", "Whole")
    legend(page, Area.named("M24:AG25"))
    page.finish("A1:AO33", half.part(6, 9))
    return page.link(with_labels(whole))


def _weak_spots(document: Any, boards: dict[str, str]) -> None:
    page = Page(document, WEAK, [*BOARD_WIDTHS, GAP, *[108] * 7])
    hint = "A number is the Movement that the ship loses if that square alone is hit."
    page.banner("Weak spots", "A1:G1", hint, "W1:AC1")
    page.write("H1:N1", "The ship on the tab", "Banner label")
    source = page.write("O1:U1", BUILD, "Entry word")
    page.choices(source, list(boards))
    page.name(source, "Weak_spots_of")
    chosen = boards[BUILD]
    for tab in (PASTE, HALF):
        chosen = f'IF({source}="{tab}";{boards[tab]};{chosen})'
    board = page.hidden_array(f'={chosen}&""', SIDE + 1, SIDE + 1)
    ship = board.part(1, 1, SIDE, SIDE)
    lost = page.hidden_array(f"=IFERROR(GRID_WEAKSPOTS({ship};House_rules);0)", SIDE, SIDE)
    squares = squares_at(page, 0)
    page.array(squares.part(-1, 0, 1, SIDE), f"={ship.row(-1)}")
    page.array(squares.column(-1), f"={ship.column(-1)}")
    page.array(squares, f'=IF({lost}=0;{ship};{lost}&"")')
    page.name(squares, "Weak_spots")

    side = Area.named("W2:AC22")
    movement = panel.tiles(page, side.row(0, 2), f"{ship}")["Movement"].fixed
    bands = {
        "Heat 4": (1, "All of its Movement: the ship stops."),
        "Heat 3": (0.5, "Half or more."),
        "Heat 2": (0.25, "A quarter or more."),
        "Heat 1": (0, "Under a quarter."),
    }
    loss = lost.first
    heat = {f"AND({loss}>0;{loss}>={least}*N({movement}))": s for s, (least, _) in bands.items()}
    page.colour(squares, heat | {f'{ship.first}<>""': "Part HU"})
    page.write(side.row(3), "What one hit costs", "Section")
    keys = {style: words for style, (_, words) in bands.items()}
    keys["Part HU"] = "Nothing. The square shows its part's code."
    for line, (style, words) in zip(side.row(4, len(keys)).each_row(), keys.items()):
        page.style(line.first, "Key")
        page.colour(line.first, {"TRUE()": style})
        page.write(line.column(1, 6), words, "Line")
    working, elsewhere = (
        panel.stat("explain", f"{ship}"),
        "See that tab for why it has no Movement.",
    )
    panel.said(
        page, side.row(10, 2), "Working", f'IF(ISNUMBER({movement});{working};"{elsewhere}")'
    )
    page.finish("A1:AC22", source)


def make(context: Any) -> Any:
    document = new_workbook(context, "Grid build sheet", [BUILD, PASTE, HALF, WEAK])
    boards = {BUILD: _build(document), PASTE: _paste(document), HALF: _half(document)}
    _weak_spots(document, boards)
    return document
