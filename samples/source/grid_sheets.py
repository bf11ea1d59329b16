"""The sheets for grid ships. The ships are invented."""

from typing import Any

from office.calc import Rows
from page import Page

KESTREL: Rows = [
    ["", "", "WP^", "", ""],
    ["", "RE", "AM^", "BA", ""],
    ["WP<", "SH", "BR", "SH", "WP>"],
    ["", "RE", "HU", "BA", ""],
    ["THv", "THv", "", "THv", "THv"],
]

POST = """\
My entry for the next mission. Be gentle!
Name: Own goal
[code]
  A   B   C
1 HU  HU  HU
2 HU  .   HU
3 HU  .   HU
4 HU  WP^ HU
5 RE  BR  BA
6 THv .   THv
[/code]
Stats: Movement 6, Regen 1, Energy 4"""

STATS = ("Movement", "Regen", "Energy", "Thrust", "Drag", "Compartments", "Width")


def _verdict(page: Page, cells: str, ship: str) -> None:
    first = cells.split(":")[0]
    page.write(cells, f"=GRID_CHECK({ship};House_rules)", "Words")
    page.colour(
        cells,
        {
            f'LEFT({first};6)="Legal."': "Good",
            f'LEFT({first};5)="Legal"': "Warning",
            f'{first}<>""': "Error",
        },
    )


def lay_out_grid(document: Any) -> None:
    # The grid starts at A1, so that the squares have the names of the sheet's own cells.
    page = Page(document, "Grid ship", [11] * 15 + [6, 32, 26, 26, 100], row_height=9)
    ship = "A1:O15"
    page.style(ship, "Square")
    page.values("F5", KESTREL)
    page.array("AA1:AO15", f"=GRID_MARKS({ship};House_rules)")
    page.sheet["AA1:AO1"].Columns.IsVisible = False
    page.colour(ship, {"AA1=2": "Error", "AA1=1": "Warning", 'A1<>""': "Part"})
    page.write(
        "A16:O17",
        "BR bridge · RE reactor · BA battery · TH thruster · WP weapon · AM ammo · SH shield · "
        "AR armor · HU hull · ~\u00a0shield wing. North is up. Face a part with ^ v < or >, "
        "as in WP^. A red square has an error, and an amber one a warning.",
        "Words",
    )

    page.title(
        "Q",
        "Kestrel (an invented ship)",
        "Draw in the cream cells, by Gravedust's build rules. This workbook is unofficial.",
    )
    page.write("Q3", "Squares hit", "Label")
    page.write("R3:T3", "F9, G6", "Input")
    page.values("Q4", [["Stat", "As built", "After hits", ""]], "Heading")
    page.write("Z1", f"=GRID_DAMAGE({ship};R3;House_rules)", "Text")
    page.sheet["Z1"].Columns.IsVisible = False
    for row, stat in enumerate(STATS, start=5):
        page.write(f"Q{row}", stat, "Label")
        page.write(f"R{row}", f"=GRID_{stat.upper()}({ship};House_rules)", "Result")
        page.write(f"S{row}:T{row}", f"=GRID_{stat.upper()}(Z1;House_rules)", "Result")
    for label, top, bottom, formula in (
        ("Working", 15, 16, f"=GRID_EXPLAIN({ship};House_rules)"),
        ("Advice", 17, 19, f'=IF(ISERROR(R10);"";GRID_ADVICE({ship};House_rules))'),
        ("Hits", 20, 21, f'=IF(ISERROR(R10);"";GRID_HITS({ship};R3;House_rules))'),
    ):
        page.write(f"Q{top}:Q{bottom}", label, "Label")
        page.write(f"R{top}:T{bottom}", formula, "Words")
    page.write("Q12:Q14", "Verdict", "Label")
    _verdict(page, "R12:T14", ship)
    page.name("Q3:S21", "Grid_results")


def lay_out_post(document: Any) -> None:
    page = Page(document, "Check a post", [112, 6, 30, 38, 24, 140])
    page.height("A1", 10)
    page.title(
        "A",
        "Check a post (an invented one)",
        "Clear the cream cells, then paste a whole "
        "forum post into A5. If Calc asks how to split it, untick every separator.",
    )
    ship = "A5:A304"
    page.write("A4", "The post", "Heading")
    page.style(ship, "Pasted")
    page.values("A5", [[line] for line in POST.splitlines()])

    page.write("C4:F4", "The ship", "Heading")
    for row, stat in enumerate(("Name", *STATS), start=5):
        page.write(f"C{row}", stat, "Label")
        page.write(f"D{row}:F{row}", f"=GRID_{stat.upper()}({ship};House_rules)", "Result")
    page.write("C13:C16", "Verdict", "Label")
    _verdict(page, "D13:F16", ship)
    page.name("C5:D16", "Post_results")

    page.values("C18", [["Finding", "Code", "Squares", "What to do"]], "Heading")
    page.style("C19:F30", "Words")
    page.height("A19:A30", 12)
    page.array("C19:F30", f"=GRID_PROBLEMS({ship};House_rules;ROWS(B19:B30))")
    page.colour("C19:C30", {'C19&""="error"': "Error", 'C19&""="warning"': "Warning"})
    page.sheet.setPrintAreas((page.sheet["A1:F30"].RangeAddress,))
