"""The build sheet: draw grid ships, keep and compare them, and print one to play from."""

from typing import Any

from build_sheet.build_tab import BUILD_TAB, build_tab
from build_sheet.compare_tab import COMPARE_TAB, compare_tab
from build_sheet.design_tab import DESIGN_TAB, design_tab
from build_sheet.record_tab import RECORD_TAB, record_tab
from build_sheet.ship_bin import BIN_TAB, bin_tab
from build_sheet.weak_spots_tab import WEAK_TAB, weak_spots_tab
from kit.house_rules import RULES_TAB, rules_tab
from kit.workbook import new_workbook

TABS = [BUILD_TAB, WEAK_TAB, DESIGN_TAB, BIN_TAB, COMPARE_TAB, RECORD_TAB, RULES_TAB]


def make(context: Any) -> Any:
    document = new_workbook(context, "Grid build sheet", TABS)
    rules_tab(document)
    shelf = bin_tab(document, build_tab(document))
    weak_spots_tab(document, shelf)
    design_tab(document)
    compare_tab(document, shelf)
    record_tab(document, shelf)
    # Calc's own lines show only on unfilled cells, and so only where a drag has left a hole.
    document.CurrentController.setActiveSheet(document.Sheets.getByName(BUILD_TAB))
    document.CurrentController.ShowGrid = True
    return document
