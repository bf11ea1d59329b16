"""The SSD sheet's tables. Each takes a heading row and then its own rows, 18 columns wide."""

from typing import NamedTuple

from area import Area
from charts import CHART_COLUMNS, HEADINGS, PRINTED, printed_chart
from page import NO_VALUE, Page, or_dash

MODES = 14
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


def impulse_needed(page: Page, area: Area, ship: Ship, modes: Area, turn_mode: str) -> Area:
    """Gives the cells with the figures."""
    boxes = f'"Impulse"&IF({ship.chart}="TNG";" and HWARP";"")'
    page.write(area.row(0), f'={boxes}&" needed for each Turn Mode"', "Section")
    page.write(area.part(1, 0, 1, 4), "Turn Mode", "Column")
    page.write(area.part(2, 0, 1, 4), "Fewest boxes", "Label")
    table = area.part(1, 4, 2, MODES)
    page.fill(table.row(0), f"={modes.first}", "Column centre")
    needed = or_dash(f"EXPSTR_IMPULSEFOR({ship.strength};{table.first};Tech;House_rules)")
    page.colour(table, {f"EXACT({table.first.row_fixed};{turn_mode})": "Lit row"})
    page.name(table, "Impulse_needed")
    return page.fill(table.row(1), needed, "Figure")


def each_tech(page: Page, area: Area, ship: Ship, techs: Area) -> None:
    page.write(area.row(0), "The same ship at each tech level of its chart", "Section")
    table = area.row(1, area.rows - 1)
    functions = {
        "Row": "ROW",
        "Size Class": "SIZECLASS",
        "Move Cost": "MOVECOSTTEXT",
        "Turn Mode": "TURNMODE",
    }
    page.write(table.part(0, 0, 1, 2), "Tech", "Column")
    for row, label in enumerate(functions, start=1):
        page.write(table.part(row, 0, 1, 2), label, "Label")
    names, charts = techs.column(0).fixed, techs.column(1).fixed
    for index in range(MOST_LEVELS):
        column = table.column(2 + 2 * index, 2)
        place = f"MATCH({ship.chart};{charts};0)+{index}"
        level = f'=IFERROR(IF(INDEX({charts};{place})={ship.chart};INDEX({names};{place});"");"")'
        tech = page.write(column.row(0), level, "Column centre")
        for row, function in enumerate(functions.values(), start=1):
            formula = f'=IF({tech}="";"";IFERROR({ship.call(function, tech)};{NO_VALUE}))'
            page.write(column.row(row), formula, "Figure")
        page.colour(column, {f"{tech.fixed}={ship.level}": "Lit row"})
    page.name(table, "Each_tech")


def chart_source(page: Page, ship: Ship) -> Area:
    """Hidden cells with the printed chart that the ship reads, and at least one blank row."""
    rows = 1 + max(rows for _, rows in PRINTED.values())
    both = {name: page.hidden(rows, CHART_COLUMNS) for name in PRINTED}
    for name, room in both.items():
        printed_chart(page, room, name)
    chosen = f'=IF({ship.chart}="TNG";{both["TNG"]};{both["non-TNG"]})&""'
    return page.hidden_array(chosen, rows, CHART_COLUMNS)


def lit_chart(
    page: Page, area: Area, ship: Ship, source: Area, own_row: list[str], turn_mode: str
) -> None:
    """A ship past the chart's end gets one more row: its label, then the cells of `own_row`."""
    heading = f'="The "&{ship.chart}&" chart, with the row and cell that were read"'
    page.write(area.row(0), heading, "Section")
    table = area.row(1, source.rows)
    page.values(table, [["Your boxes", *HEADINGS]], "Column centre")
    page.fill(table.part(0, 4, 1, MODES), f"={source.part(0, 3)}", "Column centre")
    body = table.row(1, table.rows - 1)
    for index, cell in enumerate(body.column(0).each_row(), start=2):
        page.write(cell, f'=IFERROR(INDEX(EXPSTR_CHART(Tech;House_rules);{index};1);"")', "Figure")

    read = page.hidden_cell(f'=IFERROR({ship.call("ROW")};"")')
    past = page.hidden_cell(f'=AND({read}<>"";SUMPRODUCT(EXACT({source.column(0)};{read}))=0)')
    for index, own in enumerate([read, *own_row]):
        here, above = source.part(1, index), source.part(0, index)
        formula = f'=IF({here}<>"";{here};IF(AND({past};{above}<>"");{own};""))'
        page.fill(body.column(1 + index), formula, "Figure")
    is_read = f'AND({read}<>"";EXACT(${body.part(0, 1)};{read}))'
    is_mode = f"EXACT({table.first.row_fixed};{turn_mode})"
    page.colour(body, {f"AND({is_read};{is_mode})": "Lit cell", is_read: "Lit row"})
    page.name(table, "Chart_shown")
