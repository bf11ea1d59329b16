"""What is said beside a grid ship: stats, verdict, findings, weapons and working.

Each part takes the rows that it is given of a panel seven columns wide.
"""

from kit.area import Area
from kit.contract import CODE, COLUMN, count
from kit.page import NO_VALUE, Page, or_dash

STATS = ("Movement", "Regen", "Energy", "Thrust", "Drag", "Compartments", "Width")
PANEL_WIDTHS = [62, 52, 50, 54, 50, 82, 42]
SIDES = ("▲ North", "► East", "▼ South", "◄ West")

SUMMARY = COLUMN.summary


def stat(name: str, ship: str) -> str:
    return f"GRID_{name.upper()}({ship};House_rules)"


def summary(ship: str, column: int) -> str:
    return f"INDEX({stat('summary', ship)};1;{column + 1})"


def tiles(page: Page, area: Area, ship: str) -> dict[str, Area]:
    """Gives the cell that holds each figure."""
    cells = {}
    for name, tile in zip(STATS, area.each_column()):
        page.write(tile.row(0), name, "Tile label")
        formula = or_dash(stat(name, ship))
        if name == "Compartments":
            count = cells[name] = page.write(page.hidden(), formula, "Figure")
            most = page.hidden_cell('=IFERROR(STARWRIGHT_RULE("max";House_rules);"")')
            shown = f'=IF(COUNT({count};{most})=2;{count}&" of "&{most};{count})'
            page.write(tile.row(1), shown, "Tile")
        else:
            cells[name] = page.write(tile.row(1), formula, "Tile")
    return cells


def verdict_colours(severity: str) -> dict[str, str]:
    return {f'{severity}&""="{n}"': style for n, style in enumerate(("Good", "Warning", "Error"))}


def finding_colours(severity: object) -> dict[str, str]:
    styles = {CODE.severity.error: "Error", CODE.severity.warning: "Warning"}
    return {f'{severity}&""="{code}"': style for code, style in styles.items()}


def verdict(page: Page, area: Area, ship: str, style: str = "Verdict") -> Area:
    row = page.hidden_array(f"={stat('summary', ship)}", 1, SUMMARY.severity + 1)
    words, severity = row.column(SUMMARY.verdict), row.column(SUMMARY.severity)
    page.colour(area, verdict_colours(severity.fixed))
    return page.write(area, f'=IF(LEN({words})=0;"";{words}&".")', style)


def findings(
    page: Page, area: Area, ship: str, if_blank: str, rows_each: int = 1, label_columns: int = 1
) -> None:
    """The last may have fewer rows: it mostly says how many more there are."""
    rows = -(-area.rows // rows_each)
    asked = f'=GRID_PROBLEMS({ship};House_rules;{rows})&""'
    for index, problem in enumerate(
        page.hidden_array(asked, rows, count(COLUMN.problem)).each_row()
    ):
        line = area.row(index * rows_each, min(rows_each, area.rows - index * rows_each))
        severity = problem.column(COLUMN.problem.severity)
        words = problem.column(COLUMN.problem.message)
        shown = f'IF({words}="";"{if_blank}";{words})' if index == 0 else f"{words}"
        badge = f'=IF({severity}="{CODE.severity.ok}";"Findings";PROPER({severity}))'
        page.colour(
            page.write(line.column(0, label_columns), badge, "Label"),
            finding_colours(severity.fixed),
        )
        page.write(line.column(label_columns, area.columns - label_columns), f"={shown}", "Small")


def sides(page: Page, area: Area, ship: str) -> Area:
    """Three rows: the weapons that face each way, and their shots. Gives the figures."""
    row = page.hidden_array(f"={stat('summary', ship)}", 1, count(SUMMARY))
    page.values(area.first, [["", *SIDES, "All", ""]], "Column small")
    lines = (
        ("Weapons", SUMMARY.weapons_north, SUMMARY.weapons),
        ("Shots", SUMMARY.shots_north, SUMMARY.shots),
    )
    for line, (label, north, total) in zip(area.row(1, 2).each_row(), lines):
        page.style(line, "Label")
        page.write(line.first, label)
        for place, column in enumerate([*range(north, north + len(SIDES)), total], start=1):
            cell = row.column(column)
            shown = f'=IF(ISNUMBER({cell});{cell};IF(LEN({row.first})=0;"";{NO_VALUE}))'
            page.write(line.column(place), shown, "Result")
    figures = area.part(1, 1, 2, len(SIDES) + 1)
    page.colour(figures, {f"{figures.first}=0": "Faint"})
    return figures


def said(page: Page, area: Area, label: str, expression: str, label_columns: int = 1) -> None:
    """A label, and words beside it."""
    page.write(area.column(0, label_columns), label, "Label")
    page.write(
        area.column(label_columns, area.columns - label_columns),
        f'=IFERROR({expression};"")',
        "Small",
    )
