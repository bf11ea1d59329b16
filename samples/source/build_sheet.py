"""The build sheet: draw grid ships, keep and compare them, and print one to play from."""

from typing import Any

from build_tab import BUILD_TAB, build_tab
from compare_tab import COMPARE_TAB, compare_tab
from grid_rules import RULES_TAB, rules_tab
from look import style_name
from record_tab import RECORD_TAB, record_tab
from ship_bin import BIN_TAB, bin_tab
from weak_spots_tab import WEAK_TAB, weak_spots_tab
from workbook import new_workbook

TABS = [BUILD_TAB, WEAK_TAB, BIN_TAB, COMPARE_TAB, RECORD_TAB, RULES_TAB]


def make(context: Any) -> Any:
    document = new_workbook(context, "Grid build sheet", TABS)
    for sheet in document.Sheets:  # The Build tab takes the white out of the Default style.
        sheet.CellStyle = style_name("Words")
    rules_tab(document, {"max": "40"})
    shelf = bin_tab(document, build_tab(document))
    weak_spots_tab(document, shelf)
    compare_tab(document, shelf)
    record_tab(document, shelf)
    return document
