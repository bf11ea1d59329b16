"""The table of house rules, which every formula reaches by the name House_rules."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from area import Area
from page import Page


class Setting(NamedTuple):
    name: str
    note: str
    choices: tuple[str, ...] = ()


CHART_SETTINGS = [
    Setting("rounding", "After the tech multiplier. Usually down.", ("down", "nearest", "up")),
    Setting("tng_last_row", "Where the last TNG row ends. Printed as 399.", ("399", "329")),
    Setting(
        "system Cargo",
        "How a system counts. Put any system's name after the word system.",
        ("internal", "impulse", "hwarp", "excdam", "sensor", "scanner", "damcon", "ignored"),
    ),
]
OWN_CHART_SETTINGS = [
    Setting("row 91-141", "Your own row, as the chart prints it: Size Class and Move Cost, as 3 1"),
    Setting("tng row 30-44", "The same for the TNG chart. Turn Mode columns may follow."),
    Setting("tech 1Xl", "Your own tech level: a multiplier, as 0.75, or for TNG, as shift -8"),
]
MOVEMENT_SETTINGS = [
    Setting("thrust", "Thrust per thruster, in place of 50"),
    Setting("cap", "Highest Movement, in place of 15"),
]
GRID_SETTINGS = [
    Setting("min", "Fewest compartments"),
    Setting("max", "Most compartments"),
    Setting("width", "span (usual) takes in a row's gaps", ("span", "count")),
    Setting("detached", "A loose piece: usually a warning", ("warning", "error", "allow")),
    Setting("wrecks", "Wrecks usually drag", ("drag", "gone")),
    *MOVEMENT_SETTINGS,
    Setting("energy", "Energy per battery, in place of 4"),
    Setting("ammo", "Shots per ammo bay, in place of 4"),
    Setting(
        "part LZ", "Your own part: any code after part", ("weapon", "weapon symmetric", "hull")
    ),
]


def mark_faults(page: Page, table: Area, notes: Area, usual: Sequence[Setting] = ()) -> None:
    """Beside each row of settings and values, what is wrong with it, or else the setting's note."""
    faults = page.hidden_array(f'=IFERROR(STARWRIGHT_RULECHECK({table.fixed})&"";"")', table.rows)
    for index, (row, fault) in enumerate(zip(table.each_row(), faults.each_row())):
        note = '""'
        if index < len(usual):
            note = f'IF({row.first}="{usual[index].name}";"{usual[index].note}";"")'
        page.write(notes.row(index), f'=IF({fault}="";{note};{fault})', "Ruled note")
    page.colour(notes, {f'${faults.first}<>""': "Error"})


def rules_table(page: Page, area: Area, settings: list[Setting], values: dict[str, str]) -> None:
    """A heading, then a row a setting, then spare rows. The notes take all but two columns."""
    page.values(area.first, [["Setting", "Value"]], "Column")
    page.write(area.part(0, 2, 1, area.columns - 2), "Blank is usual", "Column")
    table = area.part(1, 0, area.rows - 1, 2)
    page.style(table, "Entry text")
    page.values(table, [[setting.name, values.get(setting.name, "")] for setting in settings])
    for row, setting in zip(table.each_row(), settings):
        if setting.choices:
            page.choices(row.column(1), setting.choices)
    mark_faults(page, table, table.column(2, area.columns - 2), settings)
    page.name(table, "House_rules")


def rules_sheet(document: Any, settings: list[Setting], values: dict[str, str]) -> None:
    page = Page(document, "House rules", [200, 300, 740])
    page.height(2, 43, 25)
    hint = "Every tab follows these. Add more of your own in the spare rows."
    page.banner("House rules", "A1:B1", hint, "C1")
    rules_table(page, Area.named("A3:C43"), settings, values)
    page.finish("A1:C43", "B4")
