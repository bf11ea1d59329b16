"""The fleet roster: a ship a row, for each game. The ships are invented.

Sorting moves a row's formulas with it, so they refer only to that row and to House_rules. These
two sheets have no protection and no array formula, as Calc would then refuse to sort.
"""

from typing import Any, NamedTuple

from area import Area
from charts import reference_sheet, tech_names
from fleet_plot import plot_sheet
from house_rules import CHART_SETTINGS, MOVEMENT_SETTINGS, rules_sheet
from office.calc import Rows
from page import NO_VALUE, Page, or_dash
from workbook import new_workbook

SHIPS = 200
HEADING_ROW = 4
FIRST, LAST = HEADING_ROW + 1, HEADING_ROW + SHIPS

FLEET: Rows = [
    ["Wayfarer (invented)", 99, 6, 4, "0Xs", ""],
    ["Thistle (invented)", 41, 4, 3, "0Xs", ""],
    ["Marten (invented)", 68, 4, 4, "0Xs", ""],
    ["Long Memory (invented)", 152, 10, 6, "0Xs", ""],
    ["Old Granite (invented)", 211, 14, 8, "0Xs", ""],
    ["Quicksilver (invented)", 128, 8, 6, "1X", ""],
    ["Far Lantern (invented)", 44, 3, 2, "4Xs", 4],
]
GRID_FLEET: Rows = [
    ["Dart (invented)", 2, 6, 3],
    ["Kestrel (invented)", 4, 16, 5],
    ["Halcyon (invented)", 8, 30, 7],
]


class Column(NamedTuple):
    """In a formula, # stands for the row's number."""

    heading: str
    width: int
    style: str
    formula: str = ""
    tip: str = ""


def _why(last_input: str, needed: dict[str, str], reason: str) -> str:
    """Nothing for an unused row, what is missing from a half-filled one, or else the reason."""
    for column, what in reversed(needed.items()):
        reason = f'IF(TRIM({column}#)="";"Type its {what}.";{reason})'
    return f'=IF(COUNTA(A#:{last_input}#)=0;"";{reason})'


def _chart_call(function: str, arguments: str = "E#;House_rules") -> str:
    return f"=IF(G#={NO_VALUE};{NO_VALUE};IFERROR(EXPSTR_{function}(G#;{arguments});{NO_VALUE}))"


TURNING = "D#;E#;F#;House_rules"
FLEET_COLUMNS = [
    Column("Ship", 160, "Entry text"),
    Column("Internals", 80, "Entry number", tip="Every box but shields, tracks and ExcDam."),
    Column("ExcDam", 78, "Entry number"),
    Column("Impulse", 76, "Entry number"),
    Column("Tech", 56, "Entry word"),
    Column("HWARP", 74, "Entry number"),
    Column("ExpStr", 72, "Result", or_dash("EXPSTR_TOTAL(B#;C#)")),
    Column("Size Class", 64, "Result", _chart_call("SIZECLASS")),
    Column("Move Cost", 64, "Result", _chart_call("MOVECOSTTEXT")),
    Column("Cost in decimals", 82, "Decimal", _chart_call("MOVECOST")),
    Column("Turn Mode", 64, "Result", _chart_call("TURNMODE", TURNING)),
    Column(
        "Why",
        440,
        "Small",
        _why(
            "F",
            {"B": "internals", "D": "impulse boxes, or 0"},
            f'IF(G#={NO_VALUE};STARWRIGHT_WHY("EXPSTR_TOTAL";B#;C#);EXPSTR_EXPLAIN(G#;{TURNING}))',
        ),
    ),
]

COUNTS = "B#;C#;D#;House_rules"
GRID_COLUMNS = [
    Column("Ship", 200, "Entry text"),
    Column("Thrusters", 90, "Entry number"),
    Column("Compartments", 116, "Entry number", tip="All of them, thrusters included."),
    Column("Width", 76, "Entry number"),
    Column("Width penalty", 76, "Figure", or_dash("GRID_WIDTHPENALTY(D#;House_rules)")),
    Column("Movement", 92, "Result", or_dash(f"GRID_MOVEMENTFOR({COUNTS})")),
    Column(
        "Thrusters for 1 more Movement",
        130,
        "Figure",
        '=IF(ISNUMBER(F#);IFERROR(GRID_THRUSTERSFOR(F#+1;C#-B#;D#;House_rules);"none");F#)',
    ),
    Column(
        "Why",
        500,
        "Small",
        _why(
            "D",
            {"B": "thrusters", "C": "compartments", "D": "width"},
            f'STARWRIGHT_WHY("GRID_MOVEMENTFOR";{COUNTS})',
        ),
    ),
]


def _roster(
    document: Any, name: str, columns: list[Column], ships: Rows, result: str, row_height: int
) -> tuple[Page, Area]:
    """A row with no value in the column `result` is a bad one."""
    page = Page(document, name, [column.width for column in columns])
    table = Area(FIRST - 1, 0, SHIPS, len(columns))
    page.height(2, 2, 18)
    page.height(3, 3, 28)
    page.height(HEADING_ROW, HEADING_ROW, 34)
    page.height(FIRST, LAST, row_height)
    page.values(table.row(-1), [[column.heading for column in columns]], "Column")
    for column, cells in zip(columns, table.each_column()):
        page.style(cells, column.style)
        if column.formula:
            page.fill(cells, column.formula.replace("#", str(FIRST)))
        if column.tip:
            page.tip(cells, column.tip)
    page.values(table, ships)
    why = table.column(-1 + table.columns)
    bad = f'AND({why.first}<>"";OR(${result}{FIRST}="";${result}{FIRST}={NO_VALUE}))'
    page.colour(why, {bad: "Warning"})
    inputs = table.column(0, len(ships[0]))
    page.name(inputs, "Ships" if name == "Fleet" else "Grid_ships")

    list_name = f"{name.replace(' ', '_')}_list"
    document.DatabaseRanges.addNewByName(list_name, page[table.row(-1, SHIPS + 1)].RangeAddress)
    document.DatabaseRanges.getByName(list_name).AutoFilter = True
    page.print_as_list(HEADING_ROW)
    return page, table


def _totals(page: Page, totals: dict[str, tuple[str, int, str]]) -> None:
    """Over each column: a label, SUBTOTAL's code and the column. Filtered-out rows don't count."""
    for cells, (label, code, column) in totals.items():
        tile = Area.named(cells)
        page.write(tile.row(0), label, "Tile label")
        figure = f"ROUND(SUBTOTAL({code};{column}${HEADING_ROW}:{column}${LAST});2)"
        page.write(tile.row(1), or_dash(figure), "Tile total")


def make(context: Any) -> Any:
    sheets = ["Fleet", "Grid ships", "Plot", "Charts", "House rules"]
    document = new_workbook(context, "Fleet roster", sheets)
    rules_sheet(document, CHART_SETTINGS[:2] + MOVEMENT_SETTINGS, {})
    count, mean, total = 2, 1, 9

    page, fleet = _roster(document, "Fleet", FLEET_COLUMNS, FLEET, "K", 38)
    hint = (
        "A ship a row, in the cream cells. The arrows sort and filter, and the totals follow. "
        "From tech 3X on, count MegaBoxes. Unofficial: the chart is a fan's guideline."
    )
    page.banner("Fleet roster", "A1", hint, "B1:L1")
    page.name(fleet.column(6, 6), "Fleet_results")
    page.choices(fleet.column(4), tech_names(page))
    _totals(
        page,
        {
            "A2:A3": ("Ships shown", count, "G"),
            "B2:D3": ("Total internals", total, "B"),
            "E2:G3": ("Total Explosion Strength", total, "G"),
            "H2:K3": ("Total Move Cost", total, "J"),
        },
    )
    page.finish(f"A1:L{LAST}", f"A{FIRST}", freeze=f"A{FIRST}", guard=False)
    plot_sheet(context, document, page.link(fleet), SHIPS)

    page, _ = _roster(document, "Grid ships", GRID_COLUMNS, GRID_FLEET, "F", 27)
    hint = (
        "Movement from counts alone, by Gravedust's rules. The build sheet checks a whole design."
    )
    page.banner("Grid ships", "A1", hint, "B1:H1")
    _totals(
        page,
        {
            "A2:A3": ("Ships shown", count, "F"),
            "B2:D3": ("Total compartments", total, "C"),
            "E2:G3": ("Mean Movement", mean, "F"),
        },
    )
    page.finish(f"A1:H{LAST}", f"A{FIRST}", freeze=f"A{FIRST}", guard=False)
    reference_sheet(document)
    return document
