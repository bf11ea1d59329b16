"""The SSD sheet's tables. Each takes a heading row and then its own rows, 18 columns wide."""

from typing import NamedTuple

from kit.area import Area
from kit.charts import HEADINGS, MODES, turn_modes
from kit.contract import WORD
from kit.page import NO_VALUE, Page, or_dash

MOST_LEVELS = 8


class Ship(NamedTuple):
    """The hidden cells that the tables work from."""

    strength: str
    impulse: str
    hwarp: str
    level: str
    chart: str

    def call(self, function: str, tech: object = "Tech") -> str:
        turning = function in ("TURNMODE", "EXPLAIN")
        middle = f"{self.impulse};{tech};{self.hwarp}" if turning else tech
        return f"EXPSTR_{function}({self.strength};{middle};House_rules)"


def impulse_needed(page: Page, area: Area, ship: Ship, turn_mode: str) -> None:
    tng = f'{ship.chart}="{WORD.tng_chart}"'
    title = f'="Impulse"&IF({tng};" and HWARP";"")&" for each Turn Mode, as added boxes count too"'
    page.write(area.row(0), title, "Section")
    page.write(area.part(1, 0, 1, 4), "Turn Mode", "Column")
    page.write(area.part(2, 0, 1, 4), "Fewest boxes", "Label")
    table = area.part(1, 4, 2, MODES)
    page.values(table, [turn_modes(page)], "Column tight")
    # As text, 0 counts as given.
    now = page.hidden_cell(f'=(N({ship.impulse})+IF({tng};N({ship.hwarp});0))&""')
    needed = f"EXPSTR_IMPULSEFOR({ship.strength};{table.first};Tech;House_rules;{now})"
    page.fill(table.row(1), or_dash(needed), "Figure")
    page.colour(table, {f"EXACT({table.first.row_fixed};{turn_mode})": "Lit row"})
    page.name(table, "Impulse_needed")


def each_tech(page: Page, area: Area, ship: Ship, techs: Area) -> None:
    """With a group's own levels there may be more than fit. The ship's own is always shown."""
    page.write(area.row(0), "The same ship at other tech levels of its chart", "Section")
    table = area.row(1, area.rows - 1)
    functions = {
        "Row": ("ROW", "Figure"),
        "Size Class": ("SIZECLASS", "Figure"),
        "Move Cost": ("MOVECOST", "Cost"),
        "Turn Mode": ("TURNMODE", "Figure"),
    }
    page.write(table.part(0, 0, 1, 2), "Tech", "Column")
    for row, label in enumerate(functions, start=1):
        page.write(table.part(row, 0, 1, 2), label, "Label")
    names, charts = techs.column(0).fixed, techs.column(1).fixed
    places = page.hidden_array(
        f'=IF({charts}={ship.chart};ROW({charts})-ROW($A$1)+1;"")', techs.rows
    )
    own = f'COUNTIF({places.fixed};"<="&MATCH({ship.level};{names}&"";0))'
    passed = page.hidden_cell(f"=IFERROR(MAX(0;{own}-{MOST_LEVELS});0)")
    for index in range(MOST_LEVELS):
        column = table.column(2 + 2 * index, 2)
        level = f'=IFERROR(INDEX({names};SMALL({places.fixed};{passed}+{index + 1}));"")'
        tech = page.write(column.row(0), level, "Column centre")
        for row, (function, style) in enumerate(functions.values(), start=1):
            formula = f'=IF({tech}="";"";IFERROR({ship.call(function, tech)};{NO_VALUE}))'
            page.write(column.row(row), formula, style)
        page.colour(column, {f"{tech.fixed}={ship.level}": "Lit row"})
    page.name(table, "Each_tech")


def lit_chart(page: Page, area: Area, ship: Ship, turn_mode: str) -> None:
    heading = f'="The "&{ship.chart}&" chart, with the row and cell that were read"'
    page.write(area.row(0), heading, "Section")
    table = area.row(1, area.rows - 1)
    page.values(table, [["Your boxes", *HEADINGS, *turn_modes(page)]], "Column tight")
    body = table.row(1, table.rows - 1)
    page.style(body, "Figure")
    page.style(body.column(3), "Cost")
    chart = f"EXPSTR_CHARTFOR(N({ship.strength});Tech;House_rules;{body.rows})"
    page.array(body, f'=IFERROR({chart};"")')
    read = page.hidden_cell(f'=IFERROR({ship.call("ROW")};"")')
    is_read = f'AND({read}<>"";EXACT(${body.part(0, 1)}&"";{read}))'
    is_mode = f"EXACT({table.first.row_fixed};{turn_mode})"
    page.colour(body, {f"AND({is_read};{is_mode})": "Lit cell", is_read: "Lit row"})
    page.name(table, "Chart_shown")
