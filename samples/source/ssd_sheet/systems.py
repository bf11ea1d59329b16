"""The SSD sheet's systems and their boxes. The ship is invented."""

from typing import Union

from kit.area import Area
from kit.contract import CODE, COLUMN, NAME, count
from kit.page import Page
from kit.systems import GROUPS, SHIELDS

HOME_MADE = "Gravity Lance"
BOXES: dict[str, Union[float, str]] = {
    **{"Bridge": 3, "Aux Con": 2, "Emergency Bridge": 1, "Left Warp": 16, "Right Warp": 16},
    **{"Impulse": 4, "APR": 4, "Battery": 4, "Forward Hull": 12, "Aft Hull": 7},
    **{"Phaser-1": 7, "Phaser-3": 2, "Photon": 4, HOME_MADE: 2},
    **{"Lab": 5, "Transporter": 3, "Tractor": 2, "Shuttle": 4, "Probe": 1},
    **{"Excess Damage": 6, "Sensor": 6, "Scanner": 6, "DamCon": 5},
    **dict(zip(SHIELDS, (30, 24, 20, 20, 20, 24))),
}
SPARE_ROWS = {"Control": 1, "Power": 1, "Hull": 1, "Weapons": 4, "Other": 3, "More": 10}
MOST_BOXES_DRAWN = 50
ROW, STANDING = COLUMN.ssd_row, CODE.row_standing


def systems_table(page: Page) -> str:
    """Gives a hidden cell that says what is wrong with the first bad row, if there is one."""
    page.values("A7", [["Group", "System", "Boxes", "Counts as", ""]], "Column")
    top = first = 7
    groups: dict[str, list[str]] = {
        **GROUPS,
        "Weapons": [*GROUPS["Weapons"], HOME_MADE],
        "More": [],
    }
    for group, systems in groups.items():
        block = Area(top, 0, len(systems) + SPARE_ROWS.get(group, 0), 5)
        page.write(block.column(0), group, "Group")
        for row, name in zip(block.each_row(), systems):
            page.given(row.column(1), [name])
            page.example(row.column(2), [[BOXES.get(name, "")]])
            if name == HOME_MADE:
                page.example(row.column(1), [[name]])
        top += block.rows
    table = Area(first, 1, top - first, 2)
    page.name(table, NAME.Systems)
    page.style(table.column(0), "Entry")
    page.style(table.column(1), "Entry number")
    return _beside_each_row(page, table)


def _beside_each_row(page: Page, table: Area) -> str:
    rows = page.hidden_array(
        '=IFERROR(EXPSTR_ROWS(Systems;;House_rules);"")', table.rows, count(ROW)
    )
    role, typed, standing, advice = (
        rows.part(0, column) for column in (ROW.role, ROW.boxes, ROW.standing, ROW.advice)
    )
    page.fill(
        table.column(2), f'=IF({standing}&""="{STANDING.home_made}";"own system";{role})', "Label"
    )
    boxes = (
        f'REPT("□";MIN(N({typed});{MOST_BOXES_DRAWN}))&IF(N({typed})>{MOST_BOXES_DRAWN};" …";"")'
    )
    bad, doubtful = (f'${standing}&""="{word}"' for word in (STANDING.bad, STANDING.doubtful))
    page.fill(table.column(3), f"=IF(OR({bad};{doubtful});{advice};{boxes})", "Boxes")
    page.colour(table.column(3), {bad: "Bad row", doubtful: "Doubtful row"})

    standings = rows.column(ROW.standing).fixed
    place = page.hidden_array(f'=IFERROR(MATCH("{STANDING.bad}";{standings}&"";0);"")').fixed
    cell = f"ADDRESS(ROW({table.part(-1, 1).fixed})+{place};COLUMN({table.part(-1, 1).fixed});4)"
    said = f'"Cell "&{cell}&": "&INDEX({rows.column(ROW.advice).fixed};{place})'
    return page.hidden_cell(f'=IF({place}="";"";{said})')
