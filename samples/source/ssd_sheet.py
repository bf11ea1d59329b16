"""The SSD sheet: one Star Fleet Battles ship, from its boxes to its stats."""

from typing import Any

from area import Area
from charts import tech_table
from house_rules import CHART_SETTINGS, rules_sheet
from page import NO_VALUE, Page, or_dash
from ssd_systems import systems_table
from ssd_tables import MODES, Ship, chart_source, each_tech, impulse_needed, lit_chart
from workbook import new_workbook


def _ship(page: Page, techs: Area) -> Ship:
    """The cells for the name and the tech level, and what is worked out from the inputs."""
    page.write("A3", "Ship", "Label")
    page.write("B3:E3", "Wayfarer (an invented ship)", "Entry name", name="ShipName")
    page.write("A4:A5", "Warp tech", "Label")
    page.choices(page.write("B4:B5", "0Xs", "Entry word", name="Tech"), techs.column(0))
    level = page.hidden_cell('=IFERROR(EXPSTR_TECH(Tech);"?")')
    chart = page.hidden_cell(f'=IFERROR(VLOOKUP({level};{techs};2;0);"")')
    unit = f'IF({chart}="TNG";"Count MegaBoxes: nothing is converted.";"Count ordinary boxes.")'
    reads = f'"Reads the "&{chart}&" chart. "&{unit}'
    page.write("C4:E5", f'=IF({chart}="";"Pick a tech level from the list.";{reads})', "Note")
    strength, impulse, hwarp = (
        page.hidden_cell(or_dash(f"{call}Systems;;House_rules)"))
        for call in ("EXPSTR_FROMSSD(", 'EXPSTR_SSDCOUNT("impulse";', 'EXPSTR_SSDCOUNT("hwarp";')
    )
    return Ship(strength, impulse, hwarp, level, chart)


def _tile(page: Page, cells: str, name: str, label: str, formula: str) -> Area:
    """Gives the two rows under the figure."""
    tile = Area.named(cells)
    page.write(tile.row(0), label, "Tile label")
    page.write(tile.row(1), formula, "Tile", name=name)
    return tile.row(2, 2)


def _stat(page: Page, cells: str, label: str, call: str, entry: str = "Entry word") -> str:
    """A tile over the chart's value and the designer's override. Gives the chart's cell."""
    tile, name = Area.named(cells), label.replace(" ", "")
    chart = page.write(tile.row(2), or_dash(call), "Figure")
    own = page.write(tile.row(3), "", entry, name=f"{name}_override")
    page.tip(own, "The chart is a guideline. Type your own value here, or leave it blank.")
    unset = f'TRIM({own})=""'
    _tile(page, cells, name, f'="{label}"&IF({unset};"";" (yours)")', f"=IF({unset};{chart};{own})")
    return chart.fixed


def _working(page: Page, area: Area, ship: Ship) -> None:
    unreadable = f"{ship.strength}={NO_VALUE}"
    page.write(area.row(0), "The working", "Section")
    page.write(area.row(1, 3), "=EXPSTR_SSDEXPLAIN(Systems;;House_rules)", "Line", name="Box_sum")
    page.colour(area.row(1, 3), {unreadable: "Error"})
    look_up = f'=IF({unreadable};"";{ship.call("EXPLAIN")})'
    page.write(area.row(4, 3), look_up, "Line", name="Working")


def make(context: Any) -> Any:
    document = new_workbook(context, "SSD sheet", ["SSD", "House rules"])
    rules_sheet(document, CHART_SETTINGS, {})
    page = Page(document, "SSD", [66, 130, 48, 66, 272, 12, 72, 62, 40, 46, *[33] * MODES])
    hint = (
        "Type box counts in the cream cells. Rename any system, or use a spare row for your own. "
        "Unofficial: the chart is a fan's guideline, and published ships often depart from it."
    )
    page.banner("SSD sheet", "A1:E1", hint, "G1:X1")
    page.height(2, 54, 18)
    page.height(3, 3, 30)
    page.height(6, 6, 8)
    systems_table(page)
    techs = tech_table(page)
    ship = _ship(page, techs)

    page.values("G4", [["Chart"], ["Override"]], "Label")
    under = _tile(page, "H2:J5", "ExpStr", "Explosion Strength", f"={ship.strength}")
    page.write(under, "A box count, not the official game's figure", "Note centre")
    size = _stat(page, "K2:M5", "Size Class", ship.call("SIZECLASS"), "Entry number")
    cost = _stat(page, "N2:Q5", "Move Cost", ship.call("MOVECOSTTEXT"))
    mode = _stat(page, "R2:T5", "Turn Mode", ship.call("TURNMODE"))
    under = _tile(page, "U2:X5", "Headroom", "Headroom", or_dash(ship.call("HEADROOM")))
    page.write(under, "Boxes that fit before the next row", "Note centre")

    _working(page, Area.named("G7:X13"), ship)
    source = chart_source(page, ship)
    needed = impulse_needed(page, Area.named("G15:X17"), ship, source.part(0, 3, 1, MODES), mode)
    each_tech(page, Area.named("G19:X24"), ship, techs)
    own_row = [size, cost, *(cell.fixed for cell in needed.each_column())]
    lit_chart(page, Area.named("G26:X50"), ship, source, own_row, mode)
    page.finish("A1:X54", "C8", freeze="A7")
    return document
