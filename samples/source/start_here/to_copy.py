"""A tab of plain formulas, for a player to read and copy. It has no plan and no hidden cell."""

from typing import Any

from kit.area import Area
from kit.look import FRACTION, NAVY, WHITE, add_styles, fill, ink
from kit.page import Page, leave_plain

TAB = "Formulas to copy"
ROSTER: list[list[Any]] = [
    ["Wayfarer (invented)", 99, 6, 4, "0Xs"],
    ["Thistle (invented)", 41, 4, 3, "0Xs"],
    ["Quicksilver (invented)", 128, 8, 6, "1X"],
]
RESULTS = {
    "ExpStr": "=EXPSTR_TOTAL(B2;C2)",
    "Size Class": "=EXPSTR_SIZECLASS(F2;E2)",
    "Move Cost": "=EXPSTR_MOVECOST(F2;E2)",
    "Turn Mode": "=EXPSTR_TURNMODE(F2;D2;E2)",
}
DART = [["", "WP^", ""], ["RE", "BR", "BA"], ["THv", "", "THv"]]
STATS = {"Movement": "MOVEMENT", "Regen": "REGEN", "Energy": "ENERGY", "Check": "CHECK"}


def formulas_to_copy(document: Any) -> None:
    heading = ("Column centre", ink(WHITE) | fill(NAVY))
    add_styles(document, {"Plain heading": heading, "Plain cost": ("Result", FRACTION)})
    page = Page(document, TAB, [160, *[72] * 4, *[84] * 4, 240])
    page.height(1, 14, 26)
    page.values(
        "A1", [["Ship", "Internals", "ExcDam", "Impulse", "Tech", *RESULTS]], "Plain heading"
    )
    page.values("A2", ROSTER, "Entry number")
    page.style("A2:A4", "Entry")
    for column, (name, formula) in zip(Area.named("F2:I4").each_column(), RESULTS.items()):
        page.fill(column, formula, "Plain cost" if name == "Move Cost" else "Result")
    how = (
        "Click a blue figure to see its formula, and its working in the sidebar. To start a sheet "
        "of your own, copy rows 1 to 4 or rows 8 to 12 into it."
    )
    page.write("A6:J6", how, "Words")

    page.values("A8", [["Dart (invented)", "", "", "", ""]], "Plain heading")
    page.values("B9", DART, "Entry number")
    for row, (label, function) in zip(Area.named("F9:G12").each_row(), STATS.items()):
        page.write(row.first, label, "Label")
        style = "Words" if label == "Check" else "Result"
        page.write(row.column(1), f"=GRID_{function}($B$9:$D$11)", style)
    page.finish("A1:J12", "G2", freeze="", protect=False)
    leave_plain(page)
