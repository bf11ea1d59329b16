"""The sheets for Star Fleet Battles ships. The ships are invented."""

from typing import Any

from office.calc import Rows, api_formula
from page import Page

SYSTEMS: Rows = [
    ["Forward Hull", 12],
    ["Aft Hull", 8],
    ["Left Warp", 16],
    ["Right Warp", 16],
    ["Impulse", 4],
    ["APR", 4],
    ["Battery", 4],
    ["Bridge", 3],
    ["Aux Con", 2],
    ["Lab", 6],
    ["Transporter", 3],
    ["Tractor", 2],
    ["Shuttle", 4],
    ["Phaser-1", 9],
    ["Photon", 4],
    ["Gravity Lance", 2],
    ["Excess Damage", 6],
    ["Sensor", 6],
    ["Scanner", 6],
    ["DamCon", 5],
    ["Front Shield", 32],
]

FLEET: Rows = [
    ["Wayfarer", 99, 6, 4, "", ""],
    ["Thistle", 41, 4, 3, "0Xl", ""],
    ["Long Memory", 152, 10, 6, "1X", ""],
    ["Old Granite", 371, 20, 8, "", ""],
    ["Far Lantern", 44, 3, 2, "4Xs", 4],
]


def _tech_levels(document: Any) -> list[str]:
    cells = document.Sheets.getByIndex(0)["Z1:Z15"]
    cells.ArrayFormula = api_formula("=EXPSTR_TECHS()")
    levels = [row[0] for row in cells.DataArray]
    cells.ArrayFormula = ""
    return levels


def lay_out_ssd(document: Any) -> None:
    page = Page(document, "SSD", [46, 18, 24, 6, 40, 30, 80])
    page.height("A1", 10)
    page.title(
        "A",
        "SSD: the Wayfarer (an invented ship)",
        "Type in the cream cells. The chart is "
        "an unofficial guideline, and its Explosion Strength is not the official game's.",
    )
    page.values("A4", [["System", "Boxes", "Counts as"]], "Heading")
    page.style("A5:A44", "Input")
    page.style("B5:B44", "Number")
    page.values("A5", SYSTEMS)
    for row in range(5, 45):
        page.write(f"C{row}", f"=EXPSTR_SSDROLE(A{row};House_rules)", "Words")

    page.write("E4:G4", "By the chart", "Heading")
    page.write("E5", "Warp tech", "Label")
    page.write("F5", "0Xs", "Input")
    page.write("G5", "From 3X on, count MegaBoxes.", "Note")
    page.choices("F5", _tech_levels(document))
    table = "A5:A44;B5:B44;House_rules"
    results = {
        "Explosion Strength": f"=EXPSTR_FROMSSD({table})",
        "Impulse": f'=EXPSTR_SSDCOUNT("impulse";{table})',
        "HWARP": f'=EXPSTR_SSDCOUNT("hwarp";{table})',
        "Size Class": "=EXPSTR_SIZECLASS(F6;F5;House_rules)",
        "Move Cost": "=EXPSTR_MOVECOSTTEXT(F6;F5;House_rules)",
        "Turn Mode": "=EXPSTR_TURNMODE(F6;F7;F5;F8;House_rules)",
        "Chart row": "=EXPSTR_ROW(F6;F5;House_rules)",
        "Boxes to spare": "=EXPSTR_HEADROOM(F6;F5;House_rules)",
    }
    for row, (label, formula) in enumerate(results.items(), start=6):
        page.write(f"E{row}", label, "Label")
        page.write(f"F{row}:G{row}", formula, "Result")
    page.write("E14:E17", "The sum", "Label")
    page.write("F14:G17", f"=EXPSTR_SSDEXPLAIN({table})", "Words")
    page.write("E18:E21", "The look-up", "Label")
    page.write("F18:G21", '=IF(ISERROR(F6);"";EXPSTR_EXPLAIN(F6;F7;F5;F8;House_rules))', "Words")
    page.name("E5:F21", "SSD_results")


def lay_out_roster(document: Any) -> None:
    page = Page(document, "Roster", [34, 20, 19, 19, 15, 19, 18, 22, 22, 23, 150], row_height=14)
    page.height("A1", 10)
    page.height("A2:A4", 6)
    page.title(
        "A",
        "Roster (invented ships)",
        "One ship to a row. A blank tech is 0Xs. From tech 3X on, count MegaBoxes.",
    )
    inputs = ["Ship", "Internals", "ExcDam", "Impulse", "Tech", "HWARP"]
    results = ["ExpStr", "Size Class", "Move Cost", "Turn Mode", "Why"]
    page.values("A4", [inputs + results], "Heading")
    page.style("B5:F24", "Number")
    page.style("A5:A24", "Input")
    page.style("E5:E24", "Input")
    page.choices("E5:E24", _tech_levels(document))
    page.values("A5", FLEET)
    for n in range(5, 25):
        turning = f"G{n};D{n};E{n};F{n};House_rules"
        page.write(f"G{n}", f"=EXPSTR_TOTAL(B{n};C{n})", "Result")
        page.write(f"H{n}", f"=EXPSTR_SIZECLASS(G{n};E{n};House_rules)", "Result")
        page.write(f"I{n}", f"=EXPSTR_MOVECOSTTEXT(G{n};E{n};House_rules)", "Result")
        page.write(f"J{n}", f"=EXPSTR_TURNMODE({turning})", "Result")
        why_no_total = f'STARWRIGHT_WHY("EXPSTR_TOTAL";B{n};C{n})'
        page.write(f"K{n}", f"=IF(ISERROR(G{n});{why_no_total};EXPSTR_EXPLAIN({turning}))", "Words")
    page.name("A4:J24", "Roster_results")
