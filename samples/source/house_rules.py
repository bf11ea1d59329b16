"""The table of house rules, which every formula reaches by the name House_rules."""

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
MOVEMENT_SETTINGS = [
    Setting("thrust", "Thrust from each thruster"),
    Setting("cap", "The highest Movement"),
]
GRID_SETTINGS = [
    Setting("min", "Size limit: fewest compartments"),
    Setting("max", "Size limit: most compartments"),
    Setting("width", "Gaps in a row add to its span", ("span", "count")),
    Setting("detached", "What a loose piece is", ("warning", "error", "allow")),
    Setting("wrecks", "Whether wrecks still drag", ("drag", "gone")),
    *MOVEMENT_SETTINGS,
    Setting("energy", "Energy in each battery"),
    Setting("ammo", "Shots in each ammo bay"),
    Setting("part LZ", "Your own part, by any code", ("weapon", "weapon symmetric", "hull")),
]


def rules_table(page: Page, area: Area, settings: list[Setting], values: dict[str, str]) -> None:
    """A heading, then a row a setting, then spare rows. The notes take all but two columns."""
    page.values(area.first, [["Setting", "Value"]], "Column")
    page.write(area.part(0, 2, 1, area.columns - 2), "A blank value is the usual rule", "Column")
    table = area.part(1, 0, area.rows - 1, 2)
    page.style(table, "Entry text")
    page.values(table, [[setting.name, values.get(setting.name, "")] for setting in settings])
    for row, setting in zip(table.each_row(), settings):
        page.write(row.column(2, area.columns - 2), setting.note, "Note")
        if setting.choices:
            page.choices(row.column(1), setting.choices)
    page.name(table, "House_rules")


def rules_sheet(document: Any, settings: list[Setting], values: dict[str, str]) -> None:
    page = Page(document, "House rules", [200, 200, 760])
    page.height(2, 22, 23)
    hint = "Every tab follows these. Add more of your own in the spare rows."
    page.banner("House rules", "A1:B1", hint, "C1")
    rules_table(page, Area.named("A3:C22"), settings, values)
    page.finish("A1:C22", "B4")
