"""The shipyard: a whole empire of Star Fleet Battles ships, its fleet list, and its own chart."""

from typing import Any

from kit.fleet_plot import Dots, plot_sheet
from kit.house_rules import RULES_TAB, rules_tab
from kit.look import (
    BOLD,
    CENTRE,
    COLOURS,
    FRACTION,
    GREY,
    NAVY,
    RIGHT,
    WRAP,
    add_styles,
    fill,
    ink,
)
from kit.workbook import new_workbook
from shipyard.chart import fit_part, rules_part
from shipyard.lists import compare_sheet, fleet_sheet, roster_order, roster_sheet
from shipyard.ships import SHIPS, figure, ships_sheet

CHANGED = fill(0xD3E4FA) | BOLD | ink(NAVY)
STYLES = {
    "Yard cost": ("Result", FRACTION),
    "Yard check": ("Small", CENTRE | ink(GREY)),
    "Yard line": ("Figure", ink(NAVY, 8) | {"ShrinkToFit": True, "IsTextWrapped": False}),
    "Yard label": ("Label", RIGHT),
    "Yard name": ("Entry text", CENTRE | BOLD | WRAP | {"ShrinkToFit": False}),
    "Yard notes": ("Entry text", {"ShrinkToFit": False, "CharHeight": 8.0}),
    "Yard limit": ("Entry number", BOLD | {"CharHeight": 16.0}),
    "Yard points": ("Figure", {"NumberFormat": 0}),
    "Yard difference": ("Figure", ink(NAVY, 8) | {"NumberFormat": "+0;−0;0"}),
    "Yard cost difference": ("Yard difference", {"NumberFormat": "+# #/###;−# #/###;0"}),
    "Yard plain cost": ("Figure", FRACTION),
    "Yard changed": ("State", CHANGED),
    "Yard change": ("State", CHANGED | {"NumberFormat": "+0;−0;0"}),
    "Yard aim": ("State", ink(NAVY, 8) | BOLD | fill(COLOURS["pale"])),
}


def make(context: Any) -> Any:
    tabs = ["Ships", "Roster", "Fleet", "Compare", "Chart", "Plot", RULES_TAB]
    document = new_workbook(context, "Shipyard", tabs)
    add_styles(document, STYLES)
    # Each tab names cells that the next ones read.
    rules_tab(document)
    chart = rules_part(document)
    roster = roster_order(document)
    ships_sheet(document)
    fit_part(chart)
    roster_sheet(roster)
    fleet_sheet(document)
    compare_sheet(document)
    ships = (figure(column) for column in ("ship", "expstr", "move_cost", "tech"))
    plot_sheet(context, document, Dots(*ships), SHIPS, "Rules_in_force")
    return document
