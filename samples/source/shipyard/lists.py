"""The shipyard's tabs that show what is on Ships: the roster, a fleet list and a comparison."""

from typing import Any

from kit.area import Area
from kit.contract import COLUMN, FIGURE, NAME, count, place
from kit.page import NO_VALUE, PRINT_WIDTHS, Page
from shipyard.example import EMPIRE, FLEET, POINTS_LIMIT
from shipyard.ships import (
    SHIPS,
    STANDING,
    SYSTEM_ROWS,
    figure,
    figure_of,
    on_the_ships,
    padded,
    standing_colours,
    watch_rules,
)

# Each column's heading, figure, width and style.
ROSTER = [
    ("Ship", "ship", 96, "Function"),
    ("Based on", "based_on", 64, "Small"),
    ("Empire", "empire", 62, "Small"),
    ("Class", "class", 38, "Figure"),
    ("Year", "year", 34, "Figure"),
    ("Tech", "tech", 34, "Figure"),
    ("BPV", "bpv", 36, "Yard points"),
    ("ExpStr", "expstr", 46, "Result"),
    ("Size Class", "size_class", 38, "Result"),
    ("Move Cost", "move_cost", 40, "Yard cost"),
    ("Turn Mode", "turn_mode", 40, "Result"),
    ("Head­room", "headroom", 40, "Figure"),
    ("The chart says", "chart_says", 80, "Small"),
    ("Check", "remark", 150, "Small"),
    ("Notes", "notes", 64, "Small"),
    ("Power", "power", 44, "Figure"),
    ("Est. BPV", "estimate", 36, "Figure"),
]
ORDERS = [
    "Ship",
    "Empire",
    "Class",
    "Year",
    "BPV",
    "ExpStr",
    "Size Class",
    "Move Cost",
    "Turn Mode",
    "Power",
    "Estimate",
]
DIRECTIONS = ["Lowest first", "Highest first"]
# The columns of EXPSTR_FLEET that are shown, with their widths and styles.
FLEET_COLUMNS = [
    ("Class", "class", 52, "Figure"),
    ("Year", "year", 46, "Figure"),
    ("ExpStr", "expstr", 54, "Figure"),
    ("Size Class", "size_class", 68, "Result"),
    ("Move Cost", "move_cost", 72, "Yard cost"),
    ("Turn Mode", "turn_mode", 72, "Result"),
    ("BPV", "bpv", 50, "Yard points"),
    ("Points", "points", 54, "Yard points"),
    ("Check", "remark", 272, "Small"),
]
FLEET_ROWS, COMPARED, COMPARED_FIGURES = 30, 4, FIGURE.compared_figures


def _pick_ships(page: Page, cells: Area) -> None:
    page.choices(cells, page.fill(page.hidden(SHIPS), f'=IFERROR({figure_of("ROW()", "ship")};"")'))


def roster_order(document: Any) -> Page:
    """The Ships tab reads the order, so this much comes first."""
    page = Page(document, "Roster", [*(width for _, _, width, _ in ROSTER), 1, *PRINT_WIDTHS])
    page.write("A2", "In order of", "Yard label")
    typed = page.write("B2", "", "Entry word")
    page.choices(typed, ORDERS)
    known = "+".join(f'({typed.fixed}="{order}")' for order in ORDERS)
    direction = page.write("C2:D2", "", "Entry word")
    page.choices(direction, DIRECTIONS)
    sign = f'IF({direction.fixed}="{DIRECTIONS[1]}";"-";"")'
    order = page.write(page.hidden(), f'=IFERROR({sign}&IF({known};{typed.fixed};"");"")')
    page.name(order, "Roster_order")
    page.write("E2:G2", "Only with the word", "Yard label")
    words = page.write("H2:K2", "", "Entry word")
    page.write(
        page.hidden(),
        f'=IFERROR(IF(TRIM({words.fixed})="";"*";{words.fixed}&"");"*")',
        name="Roster_filter",
    )
    unknown = f'IF(OR({known};{typed.fixed}="");"";"Pick an order from the list.")'
    page.write("L2:Q2", f'=IFERROR({unknown};"")', "Note")
    return page


def roster_sheet(page: Page) -> None:
    hint = (
        "This fills itself from Ships. Click a ship's row, then choose Starwright > Picture "
        "and Print > Print Play "
        "Sheet or Copy Post."
    )
    page.banner("Roster", "A1", hint, "B1:Q1")
    rows = Area(3, 0, SHIPS, len(ROSTER))
    page.height(2, 2, 24)
    page.height(3, 3, 32)
    page.height(4, 3 + SHIPS, 52)
    found = f"""MATCH((ROW()-ROW({rows.part(-1, 0).fixed}))&"";{figure("place")}&"";0)"""
    places = page.fill(page.hidden(SHIPS, top=rows.top), f"=IFERROR({found};0)")

    def own(name: str) -> str:
        return f'IF(${places.first}=0;"";{figure_of(f"${places.first}", name)})'

    for (heading, name, _, style), column in zip(ROSTER, rows.each_column()):
        page.write(
            column.row(-1), heading, "Column" if style in ("Small", "Function") else "Column centre"
        )
        fault = own("estimate_fault")  # Its first sentence fits. The sidebar has the rest.
        why_none = f'&" "&LEFT({fault};FIND(". ";{fault}&". "))' if name == "remark" else ""
        page.fill(column, f"=TRIM({own(name)}{why_none})" if why_none else f"={own(name)}", style)
        if name == "remark":
            standings = page.fill(page.hidden(SHIPS, top=rows.top), f"={own('standing')}")
            page.colour(column, standing_colours(f"${standings.first}"))
    page.name(rows.column(0), NAME.Roster_ships)
    watch_rules(page)
    printed = page.print_used_rows(rows.column(0, rows.columns + 1), f"${places.first}=0")
    page.finish(printed, "B2", freeze="A4")


def fleet_sheet(document: Any) -> None:
    page = Page(document, "Fleet", [170, 70, *(width for _, _, width, _ in FLEET_COLUMNS)])
    hint = (
        "Pick ships and say how many, or paste a list. Starwright > Copy Post gives it as text, "
        "and Print Fleet gives each ship a page to play from."
    )
    page.banner("Fleet list", "A1", hint, "B1:K1")
    page.height(2, 2, 20)
    page.height(3, 3, 34)
    page.height(4, 4, 10)
    page.height(5, 5 + FLEET_ROWS, 26)
    lines = Area(5, 0, FLEET_ROWS, 2)
    page.write(lines.part(-1, 0), "Ship", "Column")
    page.write(lines.part(-1, 1), "How many", "Column centre")
    page.style(lines.column(0), "Entry text")
    page.style(lines.column(1), "Entry number")
    page.example(lines, FLEET)
    page.name(lines, NAME.Fleet)
    _pick_ships(page, lines.column(0))
    typed = page.hidden_array('=IF(ISERROR(Fleet);"#N/A";Fleet&"")', FLEET_ROWS, 2)
    call = on_the_ships("EXPSTR_FLEET", f"{typed.fixed};Rules_in_force")
    worked = page.array(page.hidden(FLEET_ROWS, count(COLUMN.fleet), lines.top), f"={call}")
    for index, (heading, source, _, style) in enumerate(FLEET_COLUMNS):
        column = lines.column(2 + index)
        page.write(column.row(-1), heading, "Column" if style == "Small" else "Column centre")
        first = worked.part(0, place(COLUMN.fleet, source))
        page.fill(column, f"=IFERROR({first};{NO_VALUE})", style)
    page.colour(column, standing_colours(f"${worked.part(0, COLUMN.fleet.standing)}"))

    page.write("A2", "Points limit", "Tile label")
    limit = page.write("A3", "", "Yard limit", name=NAME.Points_limit)
    page.example(limit, [[POINTS_LIMIT]])
    limit_value = page.hidden_cell(
        f'=IFERROR(IF(TRIM({limit.fixed})="";"";VALUE({limit.fixed}));"?")'
    )
    points = "=IFERROR(SUM({});" + NO_VALUE + ")"
    for cells, label, formula in (
        ("B2:C3", "Ships", points.format(worked.column(COLUMN.fleet.quantity).fixed)),
        ("D2:F3", "Points", points.format(worked.column(COLUMN.fleet.points).fixed)),
        (
            "G2:I3",
            "Left",
            f"=IF(AND(ISNUMBER({limit_value});ISNUMBER($D$3));{limit_value}-$D$3;{NO_VALUE})",
        ),
    ):
        tile = Area.named(cells)
        page.write(tile.row(0), label, "Tile label")
        page.write(tile.row(1), formula, "Tile total", name=f"Fleet_{label.lower()}")
    page.colour("G3:I3", {"N($G$3)<0": "Error"})
    unpriced = (
        f"SUMPRODUCT((LEN({lines.column(10).fixed})>0)*NOT(ISNUMBER({lines.column(9).fixed})))"
    )
    standings = worked.column(COLUMN.fleet.standing).fixed
    estimated = page.hidden_array(
        f'=SUM(ISNUMBER(FIND("{STANDING.estimate}";{standings}))*1)'
    ).fixed
    page.write("D2", f'=IF({estimated};"Points, estimated";"Points")')
    notice = (
        f'TRIM(IF({unpriced};"The points leave out the lines that have none: see Check.";"")'
        f'&IF({estimated};" The total rests on estimates of BPV.";""))'
    )
    page.write(
        "K2:K3", f'=IF({limit_value}="?";"Type the points limit as a number.";{notice})', "Line"
    )
    page.colour("K2:K3", {'$K$2<>""': "Warning"})
    watch_rules(page)
    page.finish(Area(0, 0, lines.bottom + 1, page.width), lines.first, freeze="A6")


def compare_sheet(document: Any) -> None:
    page = Page(document, "Compare", [140, *[160, 50] * COMPARED])
    hint = (
        "Pick up to four ships. Blue marks what differs from the first. Totals follow the systems."
    )
    page.banner("Compare", "A1", hint, "B1:I1")
    rows = Area(3, 0, COMPARED_FIGURES + SYSTEM_ROWS + FIGURE.compared_totals, page.width)
    page.height(2, 2, 28)
    page.height(3, 3, 26)
    page.height(4, rows.bottom + 1, 18)
    page.write("A2", "Ship", "Column")
    picked = Area(1, 1, 1, 2 * COMPARED)
    page.style(picked, "Column centre")
    names = page.hidden(COMPARED)
    for index, name in enumerate(names.each_row()):
        cell = page.write(picked.column(2 * index), "", "Yard name")
        page.write(name, f'=IFERROR({cell.fixed}&"";"#N/A")')
        if index < len(EMPIRE) - 1:
            page.example(cell, [[EMPIRE[index]["Ship"]]])
    page.name(picked, NAME.Compared)
    _pick_ships(page, picked)
    call = on_the_ships("EXPSTR_COMPARE", f"{names.fixed};Rules_in_force")
    worked = padded(page, page.hidden(rows.rows + 1, rows.columns, rows.top - 1), call)
    page.fill(rows, f"={worked.part(1, 0)}", "Figure")
    page.style(rows.column(0), "Label")
    cost = FIGURE.compared_cost_row
    for left in range(1, page.width, 2):
        fault = rows.part(-1, left, 1, 2)
        page.write(fault, f"={worked.part(0, left)}", "Note centre")
        page.colour(fault, {f"LEN({fault.first.fixed})>0": "Error"})
        page.style(rows.column(left + 1), "Yard difference")
        page.style(rows.part(cost, left), "Yard plain cost")
        page.style(rows.part(cost, left + 1), "Yard cost difference")
        page.colour(rows.column(left, 2), {f"LEN(${rows.part(0, left + 1)})>0": "Yard changed"})
    watch_rules(page)
    page.sheet.PageStyle = "Upright"
    page.finish(Area(0, 0, rows.top + COMPARED_FIGURES + 60, page.width), "B2", freeze="A4")
