"""The shipyard's Chart tab: how well the group's chart matches its ships, and the fitted chart."""

from typing import Any

from kit.area import Area
from kit.charts import CHART_COLUMNS, HEADINGS
from kit.contract import NAME
from kit.house_rules import RULE_ROWS
from kit.page import NO_VALUE, Page
from shipyard.ships import SHIPS, STATS, figure_of, padded, watch_rules

CHART_ROWS = 48
LEFT = 0
SCORES = [
    "Ships with it printed",
    "Printed chart",
    "Your chart",
    "Fitted chart",
    "Fitted to the others",
]
SHOWN = ["Fitted, non-TNG", "Yours, non-TNG", "Fitted, TNG", "Yours, TNG"]


def rules_part(document: Any) -> Page:
    """Every other tab reads the rules that have no fault, so that one slip blanks nothing."""
    page = Page(document, "Chart", [100, 70, 70, *[46] * 14])
    hint = (
        "Click a cell of your chart, and change it in the sidebar. Or choose Starwright > Ships > "
        "Adopt the Fitted Chart. Either way, your rows go on the House rules tab."
    )
    page.banner("The group's chart", "A1:C1", hint, Area(0, 3, 1, page.width - 3))
    page.height(2, 2, 8)
    page.height(3, 3 + CHART_ROWS + 10, 24)
    typed = page.hidden_array('=IF(ISERROR(House_rules);"#N/A";House_rules&"")', RULE_ROWS, 2)
    faults = page.hidden_array(f"=LEN(STARWRIGHT_RULECHECK({typed.fixed}))", RULE_ROWS)
    page.name(
        page.hidden_array(f'=IF({faults.fixed}=0;{typed.fixed};"")', RULE_ROWS, 2), "Rules_in_force"
    )
    page.name(page.write(page.hidden(), f"=SUM({faults.fixed})"), "Bad_rules")
    watch_rules(page)
    return page


def _samples(page: Page) -> str:
    """The arguments of EXPSTR_FIT and EXPSTR_SCORE."""
    names = (
        "expstr",
        "impulse",
        "printed_size_class",
        "printed_move_cost",
        "printed_turn_mode",
        "tech",
    )
    table = page.hidden(SHIPS, len(names))
    for name, column in zip(names, table.each_column()):
        page.fill(column, f'=IFERROR({figure_of("ROW()", name)};"")')
    return f"{table.column(0, 5).fixed};{table.column(5).fixed};Rules_in_force"


def _score(page: Page, samples: str) -> None:
    width = page.width - LEFT
    worked = padded(page, page.hidden(len(STATS), 1 + len(SCORES)), f"EXPSTR_SCORE({samples})")
    page.name(worked, "Score")
    page.write(Area(2, LEFT, 1, 2), "Ships matched", "Column")
    for row, stat in enumerate(STATS):
        page.write(Area(3 + row, LEFT, 1, 2), stat, "Label")
    for index, heading in enumerate(SCORES):
        cells = Area(2, LEFT + 2 + 3 * index, 1, 3)
        page.write(cells, heading, "Column small")
        for row in range(len(STATS)):
            count = worked.part(row, index + 1).fixed
            style = "Result" if heading == "Your chart" else "Figure"
            page.write(cells.row(row + 1), f"=IF(ISNUMBER({count});{count};{NO_VALUE})", style)
    note = (
        "The last column leaves each ship out of its own fit, so it is the fairer guide to how "
        "the fitted chart will do for a new ship."
    )
    empty = "Give some ships their printed stats on the Ships tab, and a chart is fitted to them."
    printed = Area(3, LEFT + 2, len(STATS)).fixed
    page.write(Area(6, LEFT, 1, width), f'=IF(SUM({printed})=0;"{empty}";"{note}")', "Note")


def fit_part(page: Page) -> None:
    samples = _samples(page)
    _score(page, samples)
    page.write(Area(7, LEFT), "Show", "Yard label")
    choice = page.write(Area(7, LEFT + 1, 1, 4), SHOWN[1], "Entry word")
    page.choices(choice, SHOWN)
    picked = "+".join(f'({choice.fixed}="{shown}")*{n}' for n, shown in enumerate(SHOWN))
    number = page.write(page.hidden(), f"=IFERROR({picked};0)", name=NAME.Chart_choice).fixed
    tech = page.hidden_cell(f'=IF({number}>1;"3X";"0Xs")')
    fitted = page.write(
        page.hidden(), f'=IFERROR(EXPSTR_FIT({samples});"")', name="Fitted_chart"
    ).fixed
    charts = (f"EXPSTR_CHART({tech};{rules})" for rules in ("Rules_in_force", fitted))
    source = padded(
        page, page.hidden(CHART_ROWS + 2, CHART_COLUMNS), f"IF(ISODD({number});{';'.join(charts)})"
    )
    fit = f'IF({fitted}="";"Nothing is fitted yet: the printed chart";"The fitted chart")'
    title = f'IF(ISODD({number});"Your chart";{fit})'
    more = f'IF({source.part(CHART_ROWS + 1, 0).fixed}="";"";", with more rows than fit here")'
    page.write(
        Area(7, LEFT + 5, 1, CHART_COLUMNS - 5), f'={title}&", at "&{tech}&{more}', "Section note"
    )
    shown = Area(8, LEFT, CHART_ROWS + 1, CHART_COLUMNS)
    page.values(shown, [HEADINGS], "Column centre")
    page.fill(shown.row(0).column(3, 14), f"={source.part(0, 3)}", "Column centre")
    page.fill(shown.row(1, CHART_ROWS), f"={source.part(1, 0)}", "Figure")
    page.name(shown.row(1, CHART_ROWS), NAME.Chart_grid)
    page.finish(Area(0, 0, shown.bottom + 1, page.width), choice)
