"""The SSD sheet: one Star Fleet Battles ship, from its boxes to its stats. The ship is invented."""

from typing import Any, Union

from area import Area
from charts import CHART_COLUMNS, HEADINGS, PRINTED, printed_chart, tech_table
from house_rules import CHART_SETTINGS, rules_sheet
from page import NO_VALUE, Page, or_dash
from workbook import new_workbook

# Each group's systems with the example's boxes, then its spare rows.
GROUPS: dict[str, tuple[dict[str, Union[float, str]], int]] = {
    "Control": ({"Bridge": 3, "Flag Bridge": "", "Aux Con": 2, "Emergency Bridge": 1}, 1),
    "Power": (
        {"Left Warp": 16, "Right Warp": 16, "HWARP": "", "Impulse": 4, "APR": 4, "Battery": 4},
        2,
    ),
    "Hull": ({"Forward Hull": 12, "Aft Hull": 7, "Center Hull": "", "Armor": ""}, 1),
    "Weapons": (
        {"Phaser-1": 7, "Phaser-3": 2, "Photon": 4, "Drone Rack": "", "Gravity Lance": 2},
        4,
    ),
    "Other": ({"Lab": 5, "Transporter": 3, "Tractor": 2, "Shuttle": 4, "Probe": 1, "Cargo": ""}, 4),
    "Tracks": ({"Excess Damage": 6, "Sensor": 6, "Scanner": 6, "DamCon": 5}, 0),
    "Shields": ({f"Shield #{n}": boxes for n, boxes in enumerate((30, 24, 20, 20, 20, 24), 1)}, 0),
}
MOST_BOXES_DRAWN = 50
MODES = 14
RIGHT = Area.named("G7:X54")


def _systems(page: Page) -> None:
    page.values("A7", [["Group", "System", "Boxes", "Counts as", ""]], "Column")
    top = first = 7
    for group, (systems, spare) in GROUPS.items():
        block = Area(top, 0, len(systems) + spare, 5)
        page.write(block.column(0), group, "Group")
        page.values(block.part(0, 1), [[name, boxes] for name, boxes in systems.items()])
        top += block.rows
    table = Area(first, 1, top - first, 2)
    page.name(table, "Systems")
    page.style(table.column(0), "Entry text")
    page.style(table.column(1), "Entry number")

    name, typed = table.row(0).each_column()
    count = page.fill(
        page.hidden(table.rows, top=first), f'=IFERROR(EXPSTR_TOTAL({typed};;"none");-1)'
    ).first
    role = f'IFERROR(EXPSTR_SSDROLE({name};House_rules);"")'
    roles = page.fill(table.column(2), f"={role}", "Label")
    fault = f'IF({count}=-1;IF({roles.first}="ignored";"";"Type a whole number of boxes.");IF(AND({count}<>"";N({count})>0;TRIM({name})="");"Give this system a name.";""))'
    faults = page.fill(page.hidden(table.rows, top=first), f"={fault}").first
    boxes = f'REPT("□";MIN(MAX(N({count});0);{MOST_BOXES_DRAWN}))&IF(N({count})>{MOST_BOXES_DRAWN};" …";"")'
    page.fill(table.column(3), f'=IF({faults}="";{boxes};{faults})', "Boxes")
    page.colour(
        table.column(3), {f'{faults}<>""': "Error words", f'{roles.first}="ignored"': "Faint"}
    )


def _headline(page: Page, lookup: str, strength: str, turning: str) -> dict[str, str]:
    """The tiles, with the chart's value and the override under each. Gives the chart's cells."""
    page.values("G4", [["Chart"], ["Override"]], "Label")
    for cells, label, formula, note in (
        (
            "H2:J5",
            "Explosion Strength",
            f"={strength}",
            "A box count, not the official game's figure",
        ),
        (
            "U2:X5",
            "Headroom",
            or_dash(f"EXPSTR_HEADROOM({lookup})"),
            "Boxes that fit before the next row",
        ),
    ):
        tile = Area.named(cells)
        page.write(tile.row(0), label, "Tile label")
        page.write(tile.row(1), formula, "Tile")
        page.write(tile.row(2, 2), note, "Note centre")
    page.name("H3", "ExpStr")
    page.name("U3", "Headroom")
    by_chart = {}
    for cells, label, call in (
        ("K2:M5", "Size Class", f"EXPSTR_SIZECLASS({lookup})"),
        ("N2:Q5", "Move Cost", f"EXPSTR_MOVECOSTTEXT({lookup})"),
        ("R2:T5", "Turn Mode", f"EXPSTR_TURNMODE({strength};{turning})"),
    ):
        tile, name = Area.named(cells), label.replace(" ", "")
        chart = page.write(tile.row(2), or_dash(call), "Figure")
        own = page.write(tile.row(3), "", "Entry number" if name == "SizeClass" else "Entry word")
        page.tip(own, "The chart is a guideline. Type your own value here, or leave it blank.")
        page.write(tile.row(0), f'="{label}"&IF(TRIM({own})="";"";" (yours)")', "Tile label")
        page.name(page.write(tile.row(1), f'=IF(TRIM({own})="";{chart};{own})', "Tile"), name)
        page.name(own, f"{name}_override")
        by_chart[name] = chart.fixed
    return by_chart


def _by_tech(
    page: Page, area: Area, techs: Area, chart: str, strength: str, boxes: tuple[str, str]
) -> None:
    names, charts = techs.column(0).fixed, techs.column(1).fixed
    labels = ("Tech", "Row", "Size Class", "Move Cost", "Turn Mode")
    for label, line in zip(labels, area.each_row()):
        page.write(line.column(0, 2), label, "Column" if label == "Tech" else "Label")
    for index in range(8):
        column = area.column(2 + 2 * index, 2)
        place = f"MATCH({chart};{charts};0)+{index}"
        level = f'=IFERROR(IF(INDEX({charts};{place})={chart};INDEX({names};{place});"");"")'
        tech = page.write(column.row(0), level, "Column centre")
        lookup = f"{strength};{tech};House_rules"
        calls = (
            f"EXPSTR_ROW({lookup})",
            f"EXPSTR_SIZECLASS({lookup})",
            f"EXPSTR_MOVECOSTTEXT({lookup})",
            f"EXPSTR_TURNMODE({strength};{boxes[0]};{tech};{boxes[1]};House_rules)",
        )
        for row, call in enumerate(calls, start=1):
            page.write(column.row(row), f'=IF({tech}="";"";IFERROR({call};{NO_VALUE}))', "Figure")
        page.colour(column, {f"{tech.fixed}=Level": "Lit row"})


def _chart(
    page: Page, area: Area, chart: str, lookup: str, by_chart: dict[str, str], needed: Area
) -> None:
    """The printed chart. A ship past its end gets one more row, worked out by the same rules."""
    both = {name: page.hidden(area.rows, CHART_COLUMNS) for name in PRINTED}
    for name, room in both.items():
        printed_chart(page, room, name)
    source = page.hidden_array(
        f'=IF({chart}="TNG";{both["TNG"]};{both["non-TNG"]})&""', area.rows, CHART_COLUMNS
    )
    row_read = page.hidden_cell(f'=IFERROR(EXPSTR_ROW({lookup});"")')
    past = page.hidden_cell(
        f'=AND({row_read}<>"";SUMPRODUCT(EXACT({source.column(0)};{row_read}))=0)'
    )
    page.values(area, [["Your boxes", *HEADINGS]], "Column centre")
    page.fill(area.part(0, 4, 1, MODES), f"={source.part(0, 3)}", "Column centre")
    body = area.row(1, area.rows - 1)
    for index, cell in enumerate(body.column(0).each_row(), start=2):
        page.write(cell, f'=IFERROR(INDEX(EXPSTR_CHART(Tech;House_rules);{index};1);"")', "Figure")
    extra = [
        row_read,
        by_chart["SizeClass"],
        by_chart["MoveCost"],
        *(c.fixed for c in needed.each_column()),
    ]
    for index, own in enumerate(extra):
        here, above = source.part(1, index), source.part(0, index)
        formula = f'=IF({here}<>"";{here};IF(AND({past};{above}<>"");{own};""))'
        page.fill(body.column(1 + index), formula, "Figure")
    is_read = f'AND($H{body.top + 1}<>"";EXACT($H{body.top + 1};{row_read}))'
    is_mode = f"EXACT(G${area.top + 1};{by_chart['TurnMode']})"
    page.colour(body, {f"AND({is_read};{is_mode})": "Lit cell", is_read: "Lit row"})
    page.name(area, "Chart_shown")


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
    page.write("A3", "Ship", "Label")
    page.name(page.write("B3:E3", "Wayfarer (an invented ship)", "Entry name"), "ShipName")
    page.write("A4:A5", "Warp tech", "Label")
    page.name(page.write("B4:B5", "0Xs", "Entry word"), "Tech")
    techs = tech_table(page)
    page.choices("B4", techs.column(0))
    page.name(page.write(page.hidden(), '=IFERROR(EXPSTR_TECH(Tech);"?")'), "Level")
    chart = page.hidden_cell(f'=IFERROR(VLOOKUP(Level;{techs};2;0);"")')
    unit = f'IF({chart}="TNG";"Count MegaBoxes: nothing is converted.";"Count ordinary boxes.")'
    page.write(
        "C4:E5",
        f'=IF({chart}="";"Pick a tech level from the list.";"Reads the "&{chart}&" chart. "&{unit})',
        "Note",
    )
    _systems(page)

    strength = page.hidden_cell(or_dash("EXPSTR_FROMSSD(Systems;;House_rules)"))
    impulse, hwarp = (
        page.hidden_cell(or_dash(f'EXPSTR_SSDCOUNT("{what}";Systems;;House_rules)'))
        for what in ("impulse", "hwarp")
    )
    lookup = f"{strength};Tech;House_rules"
    turning = f"{impulse};Tech;{hwarp};House_rules"
    by_chart = _headline(page, lookup, strength, turning)

    page.write(RIGHT.row(0), "The working", "Section")
    page.name(
        page.write(RIGHT.row(1, 3), "=EXPSTR_SSDEXPLAIN(Systems;;House_rules)", "Line"), "Box_sum"
    )
    page.name(
        page.write(
            RIGHT.row(4, 3),
            f'=IF({strength}={NO_VALUE};"";EXPSTR_EXPLAIN({strength};{turning}))',
            "Line",
        ),
        "Working",
    )
    page.colour(RIGHT.row(1, 3), {f"$H$3={NO_VALUE}": "Error"})

    page.write(
        RIGHT.row(8),
        f'="Impulse"&IF({chart}="TNG";" and HWARP";"")&" needed for each Turn Mode"',
        "Section",
    )
    page.write(RIGHT.part(9, 0, 1, 4), "Turn Mode", "Column")
    page.write(RIGHT.part(10, 0, 1, 4), "Fewest boxes", "Label")
    modes = page.fill(RIGHT.part(9, 4, 1, MODES), f"={RIGHT.part(20, 4)}", "Column centre")
    needed = page.fill(
        modes.row(1),
        or_dash(f"EXPSTR_IMPULSEFOR({strength};{modes.first};Tech;House_rules)"),
        "Figure",
    )
    page.colour(modes.row(0, 2), {f"EXACT(K${modes.top + 1};{by_chart['TurnMode']})": "Lit row"})
    page.name(modes.row(0, 2), "Impulse_needed")

    page.write(RIGHT.row(12), "The same ship at each tech level of its chart", "Section")
    _by_tech(page, RIGHT.row(13, 5), techs, chart, strength, (impulse, hwarp))
    page.name(RIGHT.row(13, 5), "Each_tech")
    page.write(
        RIGHT.row(19), f'="The "&{chart}&" chart, with the row and cell that were read"', "Section"
    )
    _chart(page, RIGHT.row(20, 24), chart, lookup, by_chart, needed)
    page.finish("A1:X54", "C8", freeze="A7")
    return document
