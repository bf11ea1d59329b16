"""The SSD sheet's systems and their boxes. The ship is invented."""

from typing import Union

from area import Area
from page import Page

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


def systems_table(page: Page) -> None:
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
    _roles_and_boxes(page, table)


def _roles_and_boxes(page: Page, table: Area) -> None:
    name, typed = table.row(0).each_column()
    role = page.fill(
        table.column(2), f'=IFERROR(EXPSTR_SSDROLE({name};House_rules);"")', "Label"
    ).first
    counts, faults = page.hidden(table.rows, 2, table.top).each_column()
    count, fault = counts.first, faults.first
    page.fill(counts, f'=IFERROR(N(EXPSTR_TOTAL({typed};;"none"));-1)')
    unreadable = f'IF({role}="ignored";"";"Type a whole number of boxes.")'
    nameless = f'IF(AND({count}>0;TRIM({name})="");"Give this system a name.";"")'
    page.fill(faults, f"=IF({count}<0;{unreadable};{nameless})")
    boxes = f'REPT("□";MEDIAN(0;{count};{MOST_BOXES_DRAWN}))&IF({count}>{MOST_BOXES_DRAWN};" …";"")'
    page.fill(table.column(3), f'=IF({fault}="";{boxes};{fault})', "Boxes")
    page.colour(table.column(3), {f'{fault}<>""': "Error words", f'{role}="ignored"': "Faint"})
