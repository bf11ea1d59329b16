"""The two charts and the tech levels, as the extension gives them under the house rules."""

from typing import Any

from kit.area import Area
from kit.contract import FIGURE
from kit.page import Page, sized

MODES: int = FIGURE.turn_modes
TECH_LEVELS = 25  # with room for a group's own
CHART_ROWS = 40
CHART_COLUMNS = 3 + MODES
UNSCALED = {"non-TNG": "0Xs", "TNG": "3X"}  # the tech level that reads each chart as it is
HEADINGS = ["Row", "Size", "Move"]


def _padded(page: Page, table: str, rows: int, columns: int) -> Area:
    """With blanks past its end, where Calc would show errors."""
    return page.hidden_array(f'=IFERROR({sized(table, rows, columns)}&"";"")', rows, columns)


def tech_table(page: Page) -> Area:
    return _padded(page, "EXPSTR_TECHS(House_rules)", TECH_LEVELS, 3)


def turn_modes(page: Page) -> list[str]:
    """From the best."""
    return [str(mode) for mode in page.evaluate("=EXPSTR_CHART()", 1, CHART_COLUMNS)[0][3:]]


def reference_sheet(document: Any) -> Page:
    one = [56, 30, 36, *[20] * MODES]
    page = Page(document, "Charts", [*one, 4, *one, 4, 34, 54, 50])
    hint = (
        "Find the row, then the leftmost column whose number is at most the ship's impulse. "
        "The TNG chart counts MegaBoxes. Both are a fan's guideline, with your own rows if any."
    )
    page.banner("The charts", "A1:H1", hint, "I1:AM1")
    page.height(2, 3 + CHART_ROWS, 19)
    for left, (chart, tech) in zip((0, CHART_COLUMNS + 1), UNSCALED.items()):
        page.write(Area(2, left, 1, CHART_COLUMNS), f"The {chart} chart", "Section")
        source = _padded(page, f'EXPSTR_CHART("{tech}";House_rules)', CHART_ROWS, CHART_COLUMNS)
        shown = Area(3, left, source.rows, CHART_COLUMNS)
        page.values(shown, [[*HEADINGS, *turn_modes(page)]], "Column tight")
        page.fill(shown.row(1, shown.rows - 1), f"={source.part(1, 0)}", "Figure")
    page.write("AK3:AM3", "Tech levels", "Section")
    page.values("AK4", [["Tech", "Chart", "× or shift"]], "Column tight")
    page.fill(Area.named("AK5:AM5").row(0, TECH_LEVELS), f"={tech_table(page).first}", "Figure")
    page.finish(Area(0, 0, 3 + CHART_ROWS, page.width), "A2")
    return page
