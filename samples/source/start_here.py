"""The first workbook: what is installed, every function with a live example, and a self-test."""

import re
from typing import Any, NamedTuple, Union

from area import Area
from catalog import Function, functions
from page import Page
from workbook import new_workbook

WORKBOOKS = {
    "New SSD Sheet": "One Star Fleet Battles ship. Type its boxes, and get its Size Class, Move "
    "Cost and Turn Mode, with the working.",
    "New Fleet Roster": "Up to 200 ships, a row each, with filters, totals and a plot.",
    "New Grid Build Sheet": "Draw a ship in squares, by Gravedust's rules. Faults light up as you "
    "type, and the forum post writes itself.",
    "New Game Master's Table": "Paste in the players' posts, see who is legal, and keep track of "
    "damage as hits land.",
}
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


def made_from() -> object:
    return examples()


def _as_cell(expected: str) -> Union[str, float]:
    return float(expected) if re.fullmatch(r"\d+(\.\d+)?", expected) else expected


def _checks(document: Any, name: str, hint: str, checks: list[Check]) -> str:
    """Gives the cells that say ok or FAIL."""
    page = Page(document, name, [196, 340, 270, 216, 216, 40])
    page.banner(name, "A1", hint, "B1:F1")
    page.height(2, 2, 24)
    page.values(
        "A2", [["Name", "What it does", "Example", "Calc gives", "Expected", "Test"]], "Column"
    )
    table = Area(2, 0, len(checks), 6)
    for check, row in zip(checks, table.each_row()):
        page.height(row.top + 1, row.top + 1, 66 if len(check.expected) > 110 else 52)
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
    return page.link(outcomes)


def make(context: Any) -> Any:
    document = new_workbook(
        context, "Starwright: start here", ["Start", "Functions", "More checks"]
    )
    listed = examples()
    hint = "Type any of these into a cell of any spreadsheet. Arguments in [ ] may be left out."
    outcomes = [
        _checks(document, "Functions", hint, listed),
        _checks(document, "More checks", "The rest of the self-test.", MORE_CHECKS),
    ]
    page = Page(document, "Start", [170, 234, 234, 234, 234, 170])
    hint = "Workbooks and Calc functions for people who design tabletop starships."
    page.banner("Starwright", "A1", hint, "B1:F1")
    page.height(2, 17, 26)
    page.height(5, 5, 44)
    page.height(9, 12, 40)

    page.write("B3:E3", "What is installed", "Section")
    passed = "+".join(f'COUNTIF({cells};"ok")' for cells in outcomes)
    count = len(listed) + len(MORE_CHECKS)
    version = page.hidden_cell("=STARWRIGHT_VERSION()&T(NOW())")
    tiles = {
        "Self-test": f'=IF({passed}={count};"PASS";"FAIL")',
        "Checks passed": f'={passed}&" of {count}"',
        "Version": f'=IFERROR({version};"missing")',
        "Functions that work": f'=COUNTIF({outcomes[0]};"ok")',
    }
    for (label, formula), tile in zip(tiles.items(), Area.named("B4:E5").each_column()):
        page.write(tile.row(0), label, "Tile label")
        page.write(tile.row(1), formula, "Tile")
    page.name("B5", "SelfTest")
    page.name("B4:E5", "Installed")
    page.colour("B4:B5", {'$B$5="PASS"': "Good", "TRUE()": "Error"})
    advice = {
        "PASS": "Every function has just run on this computer, and gave the value expected.",
        "FAIL": "Restart LibreOffice and open this again. If it still fails, tell whoever sent you "
        "Starwright which rows say FAIL on the other two tabs.",
    }
    page.write("B6:E6", f'=IF(SelfTest="PASS";"{advice["PASS"]}";"{advice["FAIL"]}")', "Words")

    page.write("B8:E8", "Open one from the Starwright menu, at the top of this window", "Section")
    for (item, words), row in zip(WORKBOOKS.items(), Area.named("B9:E12").each_row()):
        page.write(row.column(0), item, "Function")
        page.write(row.column(1, 3), words, "Line")
    page.write(
        "B14:E15",
        "Each opens as a new document with an example in it. Type over the cream cells, and save "
        "it under a name of your own. To build your own sheets, see the Functions tab.",
        "Line",
    )
    page.write("B16:E17", CREDITS, "Note")
    page.finish("A1:F17", "B5")
    return document
