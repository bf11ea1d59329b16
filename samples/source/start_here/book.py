"""The first workbook: what is installed, every function with a live example, and a self-test."""

import re
from typing import Any, NamedTuple, Union

from catalog import Function, commands, functions
from kit.area import Area
from kit.page import Page
from kit.workbook import new_workbook
from start_here.to_copy import TAB, formulas_to_copy

WORKBOOKS = {
    "new-build-sheet": "Draw a ship in squares, by Gravedust's rules, or have one designed. Faults "
    "light up as you type, and the menu copies its post or its picture.",
    "new-game-table": "Paste in the players' posts, see who is legal, and log the battle turn by "
    "turn.",
    "new-ssd-sheet": "One Star Fleet Battles ship. Type its boxes, and get its Size Class, Move "
    "Cost and Turn Mode, with the working.",
    "new-fleet-roster": "Up to 200 ships, a row each, with filters, totals and a plot.",
    "new-shipyard": "A whole Star Fleet Battles fleet, box by box, with a sheet to play from for "
    "each ship.",
}
SEND = "send your organiser a picture of this page, and the text of Help > About LibreOffice."
ADVICE = {
    "passed": "Every function has just run on this computer, and LibreOffice has drawn a picture.",
    "missing": "Install starwright.oxt with Tools > Extensions > Add, and restart LibreOffice.",
    "not loaded": "LibreOffice has not loaded Starwright's library, so its formulas show Err:504 "
    "or #NULL!, through no fault of yours. Quit LibreOffice fully and start it again. "
    f"If this stays, {SEND}",
    "wrong": "Restart LibreOffice and open this again. If it still fails, " + SEND,
}
NO_SUCH_NAME = 5  # from ERROR.TYPE
CREDITS = (
    "Starwright is unofficial. The grid build rules are by Gravedust. The Explosion Strength chart "
    "is a Star Fleet Battles fan's guideline, and that game is published by Amarillo Design "
    "Bureau. Every ship in these workbooks is invented."
)


class Check(NamedTuple):
    name: str
    words: str
    formula: str
    expected: str


# What an example can't show, and what could differ from one kind of computer to another.
MORE_CHECKS = [
    Check(
        "Exact multipliers",
        "700 at 2Xe is 490, never 489.99.",
        'ISNUMBER(FIND(" 490";EXPSTR_EXPLAIN(700;0;"2Xe")))*1',
        "1",
    ),
    Check(
        "A refusal",
        "Input that can't be read is an error, and Calc carries on.",
        'IF(ISERR(EXPSTR_SIZECLASS("many"));EXPSTR_SIZECLASS(108))',
        "3",
    ),
    Check(
        "No answer",
        "Where the rules give no answer, the result is #N/A.",
        "ISNA(GRID_MOVEMENTFOR(4;16;21))*1",
        "1",
    ),
    Check("Blanks", "A blank gives a blank.", 'LEN(EXPSTR_SIZECLASS(""))', "0"),
    Check(
        "Decimal commas",
        "Either decimal mark is read.",
        'EXPSTR_ROW("99,5";;"rounding=up")',
        "100-129",
    ),
    Check(
        "Any alphabet",
        "Text comes back as it went in.",
        'GRID_NAME(GRID_POST("WP↑ / BR";"Étoile Ω"))',
        "Étoile Ω",
    ),
    Check(
        "Arrays",
        "A drawing may be a range or an array.",
        'GRID_MOVEMENT({"RE";"BR";"BA"|"TH";".";"TH"})',
        "12",
    ),
]


def _usage(function: Function) -> str:
    names = (
        f"[{each.name}]" if each.may_be_left_out else each.name for each in function.parameters
    )
    return f"{function.name}({'; '.join(names)})"


def examples() -> list[Check]:
    return [
        Check(_usage(each), each.help, each.example, each.gives) for each in functions().values()
    ]


def workbooks() -> dict[str, str]:
    """What each is for, by its title in the menu."""
    return {
        command.title.replace("~", ""): WORKBOOKS[name]
        for name, command in commands().items()
        if name in WORKBOOKS
    }


def made_from() -> object:
    return examples(), workbooks()


def _as_cell(expected: str) -> Union[str, float]:
    return float(expected) if re.fullmatch(r"\d+(\.\d+)?", expected) else expected


def _checks(document: Any, name: str, hint: str, checks: list[Check]) -> tuple[str, str]:
    """Gives the cells that say ok or FAIL, and those that name the checks."""
    page = Page(document, name, [170, 228, 190, 160, 160, 38])
    page.banner(name, "A1", hint, "B1:F1")
    page.height(2, 2, 24)
    page.values(
        "A2", [["Name", "What it does", "Example", "Calc gives", "Expected", "Test"]], "Column"
    )
    table = Area(2, 0, len(checks), 6)
    for check, row in zip(checks, table.each_row()):
        page.height(row.top + 1, row.top + 1, 92 if len(check.expected) > 110 else 76)
        heading, words, example, live, expected, outcome = row.each_column()
        page.write(heading, check.name.replace("(", "\n(", 1), "Function")
        page.write(words, check.words, "Line")
        page.values(example, [[f"={check.formula}"]], "Code")
        # NOW makes Calc work it out afresh on loading. A stored value would prove nothing.
        page.write(live, f'=IF(NOW()>0;IFERROR({check.formula};"error"))', "Small")
        page.values(expected, [[_as_cell(check.expected)]], "Small")
        page.write(outcome, f'=IF(IFERROR(EXACT({live};{expected});0);"ok";"FAIL")', "Figure")
    outcomes = table.column(5)
    page.colour(outcomes, {f'{outcomes.first}="ok"': "Good", "TRUE()": "Error"})
    page.name(table, f"{name.replace(' ', '_')}_table")
    page.print_as_list(2)
    page.finish(Area(0, 0, table.rows + 2, 6), "A2", freeze="A3")
    return page.link(outcomes), page.link(table.column(0))


def _self_test(page: Page, tables: list[tuple[str, str]], count: int) -> None:
    page.write("B3:E3", "What is installed", "Section")
    passed = "+".join(f'COUNTIF({outcomes};"ok")' for outcomes, _ in tables)
    version = page.hidden_cell("=STARWRIGHT_VERSION()&T(NOW())")
    is_missing = page.hidden_cell(f"=IFERROR(ERROR.TYPE({version});0)={NO_SUCH_NAME}")
    has_passed = page.hidden_cell(f"={passed}={count}")
    absent = f'IF({is_missing};"missing";"not loaded")'
    tiles = {
        "Self-test": f'=IF({has_passed};"PASS";"FAIL")',
        "Checks passed": f'={passed}&" of {count}"',
        "Version": f"=IFERROR({version};{absent})",
        "Pictures": '=IFERROR(STARWRIGHT_PICTURETEST()&T(NOW());"none")',
    }
    for (label, formula), tile in zip(tiles.items(), Area.named("B4:E5").each_column()):
        page.write(tile.row(0), label, "Tile label")
        page.write(tile.row(1), formula, "Tile")
    page.name("B5", "SelfTest")
    page.name("B4:E5", "Installed")
    page.colour("B4:B5", {has_passed: "Good", "TRUE()": "Error"})

    first = '""'
    for outcomes, names in reversed(tables):
        first = f'IFERROR(INDEX({names};MATCH("FAIL";{outcomes}&"";0));{first})'
    wrong = (
        f'"{ADVICE["wrong"]} The first check to fail is "&SUBSTITUTE({first};CHAR(10);"")&". "'
        '&STARWRIGHT_WHY("STARWRIGHT_PICTURETEST")'
    )
    advice = (
        f'=IF({has_passed};"{ADVICE["passed"]}";IF({is_missing};"{ADVICE["missing"]}";'
        f'IF(ISERROR({version});"{ADVICE["not loaded"]}";{wrong})))'
    )
    page.write("B6:E6", advice, "Line", name="Advice")


def make(context: Any) -> Any:
    document = new_workbook(
        context, "Starwright: start here", ["Start", TAB, "Functions", "More checks"]
    )
    document.CurrentController.HasColumnRowHeaders = True
    formulas_to_copy(document)
    listed = examples()
    hint = "Type any of these into any cell. The sidebar explains it. Those in [ ] may be left out."
    tables = [
        _checks(document, "Functions", hint, listed),
        _checks(document, "More checks", "The rest of the self-test.", MORE_CHECKS),
    ]
    page = Page(document, "Start", [12, 228, 228, 228, 228, 12])
    hint = "Workbooks and Calc functions for people who design tabletop starships."
    page.banner("Starwright", "A1:B1", hint, "C1:F1")
    page.height(2, 16, 26)
    page.height(2, 2, 10)
    page.height(5, 5, 44)
    page.height(6, 6, 56)
    page.height(7, 7, 10)
    page.height(9, 15, 38)
    _self_test(page, tables, len(listed) + len(MORE_CHECKS))

    page.write("B8:E8", "Open one from Starwright > New, at the top of this window", "Section")
    for (item, words), row in zip(workbooks().items(), Area.named("B9:E13").each_row()):
        page.write(row.column(0), item, "Function")
        page.write(row.column(1, 3), words, "Line")
    page.write(
        "B14:E14",
        "Each opens empty: type in the cream cells, and save it under a name of your own. The "
        f"Starwright menu has an example of each, and the manual. For your own sheets, see {TAB}.",
        "Line",
    )
    page.write("B15:E15", CREDITS, "Note")
    page.finish("A1:F15", "B5")
    return document
