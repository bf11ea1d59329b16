"""The two printed charts and the tech levels, as the extension gives them."""

from typing import Any

from area import Area
from page import Page

TECH_LEVELS = 15
CHART_COLUMNS = 17
# For each chart, the tech level that reads it as printed, and its rows with the heading.
PRINTED = {"non-TNG": ("0Xs", 21), "TNG": ("3X", 23)}
HEADINGS = ["Row", "Size", "Move"]


def tech_table(page: Page) -> Area:
    return page.hidden_array('=EXPSTR_TECHS()&""', TECH_LEVELS, 3)


def tech_names(page: Page) -> list[str]:
    """For a drop-down list that must not depend on any cell."""
    table = tech_table(page)
    names = [row[0] for row in page[table].DataArray]
    page[table].ArrayFormula = ""
    return names


def printed_chart(page: Page, corner: Area, chart: str) -> Area:
    tech, rows = PRINTED[chart]
    formula = f'=IFERROR(EXPSTR_CHART("{tech}";House_rules);EXPSTR_CHART("{tech}"))&""'
    return page.array(corner.part(0, 0, rows, CHART_COLUMNS), formula)


def reference_sheet(document: Any) -> None:
    one = [62, 36, 42, *[28] * 14]
    page = Page(document, "Charts", [*one, 16, *one, 16, 44, 62, 64])
    hint = (
        "Find the row, then the leftmost column whose number is at most the ship's impulse. "
        "The TNG chart counts MegaBoxes. Both are a fan's guideline."
    )
    page.banner("The printed charts", "A1:H1", hint, "I1:AM1")
    page.height(2, 27, 19)
    for left, chart in ((0, "non-TNG"), (CHART_COLUMNS + 1, "TNG")):
        page.write(Area(2, left, 1, CHART_COLUMNS), f"The {chart} chart", "Section")
        source = printed_chart(page, page.hidden(1, CHART_COLUMNS), chart)
        shown = Area(3, left, source.rows, CHART_COLUMNS)
        page.values(shown, [HEADINGS], "Column centre")
        page.fill(shown.row(0).column(3, 14), f"={source.part(0, 3)}", "Column centre")
        page.fill(shown.row(1, shown.rows - 1), f"={source.part(1, 0)}", "Figure")
    page.write("AK3:AM3", "Tech levels", "Section")
    page.values("AK4", [["Tech", "Chart", "× or shift"]], "Column centre")
    page.fill("AK5:AM19", f"={tech_table(page).first}", "Figure")
    page.finish("A1:AM27", "A2")
