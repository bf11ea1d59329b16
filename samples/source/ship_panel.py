"""What is said beside a grid ship: stats, verdict, findings, weapons, working and advice.

Each part takes the rows that it is given of a panel seven columns wide.
"""

from area import Area
from page import NO_VALUE, Page, or_dash

STATS = ("Movement", "Regen", "Energy", "Thrust", "Drag", "Compartments", "Width")
PANEL_WIDTHS = [74, 72, 72, 72, 72, 98, 72]
SIDES = ("▲ North", "► East", "▼ South", "◄ West")

# The columns of GRID_SUMMARY. Those for the sides start at the north's.
VERDICT, SEVERITY, TO_MEND, WEAPONS, SHOTS, BY_SIDE, SIDE_WEAPONS = range(1, 8)
SIDE_SHOTS = SIDE_WEAPONS + len(SIDES)


def stat(name: str, ship: str) -> str:
    return f"GRID_{name.upper()}({ship};House_rules)"


def summary(ship: str, column: int) -> str:
    return f"INDEX({stat('summary', ship)};1;{column})"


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


def verdict(page: Page, area: Area, ship: str, style: str = "Verdict") -> Area:
    words, severity = page.hidden_array(f"={stat('summary', ship)}", 1, SEVERITY).each_column()
    page.colour(area, verdict_colours(severity.fixed))
    return page.write(area, f'=IF(LEN({words})=0;"";{words}&".")', style)


def findings(
    page: Page, area: Area, ship: str, if_blank: str, rows_each: int = 1, label_columns: int = 1
) -> None:
    """The last may have fewer rows: it mostly says how many more there are."""
    count = -(-area.rows // rows_each)
    problems = page.hidden_array(f'=GRID_PROBLEMS({ship};House_rules;{count})&""', count, 4)
    for index, problem in enumerate(problems.each_row()):
        line = area.row(index * rows_each, min(rows_each, area.rows - index * rows_each))
        severity, words = problem.column(0), problem.column(3)
        shown = f'IF({words}="";"{if_blank}";{words})' if index == 0 else f"{words}"
        page.write(
            line.column(0, label_columns),
            f'=IF({severity}="ok";"Findings";PROPER({severity}))',
            "Label",
        )
        page.write(line.column(label_columns, area.columns - label_columns), f"={shown}", "Small")
    badge = area.first
    page.colour(area.column(0), {f'{badge}="Error"': "Error", f'{badge}="Warning"': "Warning"})


def sides(page: Page, area: Area, ship: str) -> Area:
    """Three rows: the weapons that face each way, and their shots. Gives the figures."""
    row = page.hidden_array(f"={stat('summary', ship)}", 1, SIDE_SHOTS + len(SIDES) - 1)
    page.values(area.first, [["", *SIDES, "All", ""]], "Column centre")
    lines = (("Weapons", SIDE_WEAPONS, WEAPONS), ("Shots", SIDE_SHOTS, SHOTS))
    for line, (label, north, total) in zip(area.row(1, 2).each_row(), lines):
        page.style(line, "Label")
        page.write(line.first, label)
        for place, column in enumerate([*range(north, north + len(SIDES)), total], start=1):
            cell = row.column(column - 1)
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
