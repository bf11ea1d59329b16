"""What is said beside a grid ship: stats, verdict, findings, working and advice.

Each part takes the rows that it is given of a panel seven columns wide.
"""

from area import Area
from page import Page, or_dash

STATS = ("Movement", "Regen", "Energy", "Thrust", "Drag", "Compartments", "Width")


def stat(name: str, ship: str) -> str:
    return f"GRID_{name.upper()}({ship};House_rules)"


def tiles(page: Page, area: Area, ship: str) -> dict[str, Area]:
    cells = {}
    for name, tile in zip(STATS, area.each_column()):
        page.write(tile.row(0), name, "Tile label")
        cells[name] = page.write(tile.row(1), or_dash(stat(name, ship)), "Tile")
    return cells


def colour_verdict(page: Page, area: Area) -> None:
    cell = area.first
    page.colour(
        area,
        {f'{cell}="Legal."': "Good", f'LEFT({cell};5)="Legal"': "Warning", f'{cell}<>""': "Error"},
    )


def verdict(page: Page, area: Area, ship: str, style: str = "Verdict", brief: bool = False) -> Area:
    """The first sentence of GRID_CHECK. A brief one counts warnings only if there is no error."""
    check = page.hidden_cell(f"=GRID_CHECK({ship};House_rules)")
    text = f'SUBSTITUTE(SUBSTITUTE({check};" and ";".");", with";":")' if brief else check
    cell = page.write(area, f'=LEFT({text};FIND(".";{text}&"."))', style)
    colour_verdict(page, area)
    return cell


def findings(
    page: Page, area: Area, ship: str, if_blank: str, rows_each: int = 1, label_columns: int = 1
) -> None:
    count = area.rows // rows_each
    problems = page.hidden_array(f'=GRID_PROBLEMS({ship};House_rules;{count})&""', count, 4)
    for index, problem in enumerate(problems.each_row()):
        line = area.row(index * rows_each, rows_each)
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


def said(page: Page, area: Area, label: str, expression: str, label_columns: int = 1) -> None:
    """A label, and words beside it."""
    page.write(area.column(0, label_columns), label, "Label")
    page.write(
        area.column(label_columns, area.columns - label_columns),
        f'=IFERROR({expression};"")',
        "Small",
    )


def post(page: Page, area: Area, expression: str, ship: str) -> Area:
    unread = "The post appears here once the ship and the house rules can be read."
    cell = page.write(area, f'=IFERROR({expression};"{unread}")', "Post")
    # A wide ship's lines need smaller type.
    line_length = f"FIND(CHAR(10);GRID_DRAW({ship};House_rules))"
    wide = page.hidden_cell(f"=IFERROR({line_length}>60;0)")
    page.colour(area, {wide: "Post small"})
    return cell


def weapons(page: Page, ship: str, most: int) -> Area:
    """Hidden cells that each describe a weapon, such as: C1 WP north, shots: 4."""
    table = page.hidden_array(f'=IFERROR(GRID_WEAPONS({ship};House_rules;{most})&"";"")', most, 5)
    square, code, facing, shots, state = table.row(0).each_column()
    words = (
        f'IF({square}="more";{state};{square}&" "&{code}&" "&{facing}&", "&'
        f'IF({state}="intact";"shots: "&{shots};{state}))'
    )
    return page.fill(page.hidden(most), f'=IF({square}="";"";{words})')
