"""The SSD sheet's systems and their boxes. The ship is invented."""

from typing import Union

from area import Area
from page import Page

HOME_MADE = "Gravity Lance"
# Each group's systems with the example's boxes, then its spare rows.
GROUPS: dict[str, tuple[dict[str, Union[float, str]], int]] = {
    "Control": ({"Bridge": 3, "Flag Bridge": "", "Aux Con": 2, "Emergency Bridge": 1}, 1),
    "Power": (
        {"Left Warp": 16, "Right Warp": 16, "HWARP": "", "Impulse": 4, "APR": 4, "Battery": 4},
        2,
    ),
    "Hull": ({"Forward Hull": 12, "Aft Hull": 7, "Center Hull": "", "Armor": ""}, 1),
    "Weapons": (
        {"Phaser-1": 7, "Phaser-3": 2, "Photon": 4, "Drone Rack": "", HOME_MADE: 2},
        4,
    ),
    "Other": ({"Lab": 5, "Transporter": 3, "Tractor": 2, "Shuttle": 4, "Probe": 1, "Cargo": ""}, 4),
    "Tracks": ({"Excess Damage": 6, "Sensor": 6, "Scanner": 6, "DamCon": 5}, 0),
    "Shields": ({f"Shield #{n}": boxes for n, boxes in enumerate((30, 24, 20, 20, 20, 24), 1)}, 0),
    "More": ({}, 12),
}
MOST_BOXES_DRAWN = 50


def systems_table(page: Page) -> str:
    """Gives a hidden cell that says what is wrong with the first bad row, if there is one."""
    page.values("A7", [["Group", "System", "Boxes", "Counts as", ""]], "Column")
    top = first = 7
    for group, (systems, spare) in GROUPS.items():
        block = Area(top, 0, len(systems) + spare, 5)
        page.write(block.column(0), group, "Group")
        for row, (name, boxes) in zip(block.each_row(), systems.items()):
            page.given(row.column(1), [name])
            page.example(row.column(2), [[boxes]])
            if name == HOME_MADE:
                page.example(row.column(1), [[name]])
        top += block.rows
    table = Area(first, 1, top - first, 2)
    page.name(table, "Systems")
    page.style(table.column(0), "Entry")
    page.style(table.column(1), "Entry number")
    return _beside_each_row(page, table)


def _beside_each_row(page: Page, table: Area) -> str:
    rows = page.hidden_array('=IFERROR(EXPSTR_ROWS(Systems;;House_rules);"")', table.rows, 4)
    role, count, standing, advice = rows.row(0).each_column()
    page.fill(table.column(2), f'=IF({standing}&""="home-made";"own system";{role})', "Label")
    boxes = (
        f'REPT("□";MIN(N({count});{MOST_BOXES_DRAWN}))&IF(N({count})>{MOST_BOXES_DRAWN};" …";"")'
    )
    bad, doubtful = (f'${standing}&""="{word}"' for word in ("bad", "doubtful"))
    page.fill(table.column(3), f"=IF(OR({bad};{doubtful});{advice};{boxes})", "Boxes")
    page.colour(table.column(3), {bad: "Bad row", doubtful: "Doubtful row"})

    place = page.hidden_array(f'=IFERROR(MATCH("bad";{rows.column(2).fixed}&"";0);"")').fixed
    cell = f"ADDRESS(ROW({table.part(-1, 1).fixed})+{place};COLUMN({table.part(-1, 1).fixed});4)"
    said = f'"Cell "&{cell}&": "&INDEX({rows.column(3).fixed};{place})'
    return page.hidden_cell(f'=IF({place}="";"";{said})')
