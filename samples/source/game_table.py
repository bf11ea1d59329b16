"""The game master's table: every player's post, its verdict, and its damage as hits land."""

from typing import Any

import ship_panel as panel
from area import Area, column_letters
from board import BOARD_WIDTHS, SIDE, SQUARE, legend, paint, show_centred, why_not_shown
from house_rules import GRID_SETTINGS, rules_sheet
from page import NO_VALUE, Page
from ships import BRAGGART_POST, DART_POST, KESTREL_POST, OWN_GOAL_POST, lines
from workbook import new_workbook

SHIPS = 12
POST_LINES = 120
HIT_CELLS = 8
POSTS = (KESTREL_POST, DART_POST, BRAGGART_POST, OWN_GOAL_POST)
HITS = [["A5", "C4, E1", "B2"], ["J10", "", ""], ["A1", "", ""]]
NEW_LINE = "CHAR(10)"


def _posts(document: Any) -> str:
    """A guarded column parts each post from the next, so a paste that is split can't spill over."""
    page = Page(document, "Posts", [246, 10] * SHIPS)
    hint = (
        "Paste each player's whole post into the first cream cell of a column, after deleting any "
        "old post. If Calc asks how to split it, untick every separator."
    )
    page.banner("Posts", "A1", hint, "C1:I1")
    page.height(2, 3, 22)
    page.height(4, 4, 76)
    page.height(5, 4 + POST_LINES, SQUARE)
    for index in range(SHIPS):
        column, post = Area(1, 2 * index, 3), f"Post_{index + 1}"
        cells = column.row(3, POST_LINES)
        page.style(cells, "Entry post")
        page.name(cells, post)
        if index < len(POSTS):
            page.values(cells, lines(POSTS[index]))
        page.write(
            column.row(0), f'="{index + 1}  "&IFERROR({panel.stat("name", post)};"")', "Column"
        )
        panel.verdict(page, column.row(1), post, "Line")
        page.write(column.row(2), f"=INDEX(GRID_PROBLEMS({post};House_rules);1;4)", "Small")
    page.sheet.PageStyle = "Wide"
    page.finish(Area(0, 0, 34, 2 * SHIPS), "A5", freeze="A5")
    return page.link(Area(4, 0, POST_LINES, 2 * SHIPS))


def _ship_row(page: Page, row: Area, number: int, now: Area) -> None:
    """`now` is a hidden cell for the ship as it stands, blank if anything is unreadable."""
    post, hits = f"Post_{number}", row.column(8, HIT_CELLS)
    page.name(hits, f"Hits_{number}")
    page.write(now, f'=IFERROR(GRID_DAMAGE({post};{hits};House_rules);"")')
    page.values(row, [[number]], "Figure")
    verdict = panel.verdict(page, row.column(2), post, "Figure", brief=True)
    name = f'IFERROR({panel.stat("name", post)};"")'
    page.write(row.column(1), f'=IF({verdict}="";"";IF({name}="";"(no name)";{name}))', "Name")
    codes = f'INDEX(GRID_PROBLEMS({post};House_rules);0;2)&""'
    false = page.hidden_array(f'=SUM({codes}="CLAIM")')
    page.write(row.column(3), f'=IF({false}>0;"false";"")', "Figure")
    unread = f'IF(ISERROR({panel.stat("status", post)});"can\'t be read";"check hits")'
    status = f'IF({verdict}="";"";IF({now}="";{unread};{panel.stat("status", f"{now}")}))'
    page.write(row.column(4), f"={status}", "Figure")
    for column, stat in enumerate(panel.STATS[:3], start=5):
        page.write(
            row.column(column), f"=IFERROR({panel.stat(stat, f'{now}')};{NO_VALUE})", "Result"
        )


def _overview(page: Page, table: Area, chosen: str) -> Area:
    headings = ["", "Ship", "Verdict", "Claim", "Status", "Move", "Regen", "Energy"]
    page.values(table.row(-1), [headings], "Column small")
    hits = table.column(8, HIT_CELLS)
    page.write(hits.row(-1), "Squares hit, such as C4. A cell may hold several.", "Column small")
    page.style(hits, "Entry word")
    page.values(hits, HITS)
    names = [
        f"{column_letters(column)}{row + 1}" for column in range(26) for row in range(SIDE + 6)
    ]
    page.keep_as_typed(hits, names, first_row=100)
    damaged = page.hidden(SHIPS, top=table.top)
    for index, row in enumerate(table.each_row()):
        _ship_row(page, row, index + 1, damaged.row(index))
    page.name(table.column(0, 8), "Ships")
    page.colour(table.column(0, 2), {f"$A{table.top + 1}={chosen}": "Lit cell"})
    page.colour(table.column(3), {f'{table.part(0, 3)}<>""': "Error"})
    status = table.part(0, 4)
    states = {f'{status}="out of action"': "Wreck", f'{status}="damaged"': "Warning"}
    page.colour(table.column(4), states | {f'AND({status}<>"";{status}<>"intact")': "Error"})
    return damaged


def _limit(setting: str, words: str) -> str:
    value = f'IFERROR(VLOOKUP("{setting}";House_rules;2;0)&"";"")'
    return f'IF({value}="";"no {setting}imum";"{words} "&{value})'


def make(context: Any) -> Any:
    document = new_workbook(context, "Game master's table", ["Table", "Posts", "House rules"])
    rules_sheet(document, GRID_SETTINGS, {"min": "5", "max": "30"})
    posts = _posts(document)
    widths = [22, 132, 100, 42, 74, 42, 44, 46, *[34] * HIT_CELLS, 12, *BOARD_WIDTHS]
    page = Page(document, "Table", widths)
    hint = (
        "Paste posts on the Posts tab, and set the mission's limits on House rules. Type hits in "
        "the cream cells as they land. Unofficial, for Gravedust's rules."
    )
    page.banner("Game master's table", "A1:C1", hint, "D1:P1")
    page.write("R1:U1", "Show ship", "Banner label")
    typed = page.write("V1:W1", "", "Entry number")
    page.values(typed, [[1]])
    page.name(typed, "Chosen")
    table = Area(2, 0, SHIPS, 8 + HIT_CELLS)
    page.choices(typed, table.column(0))
    chosen = page.hidden_cell(f"=IFERROR(MATCH(VALUE(Chosen);{table.column(0)};0);1)")
    damaged = _overview(page, table, chosen)

    post = f"INDEX({posts};0;2*{chosen}-1)"
    hits = f"INDEX({table.column(8, HIT_CELLS)};{chosen};0)"
    now = page.hidden_cell(f"=INDEX({damaged};{chosen})")
    # While a hit can't be read, the ship is shown as it was posted.
    shown = page.hidden_cell(f'=IF({now}="";IFERROR(GRID_DAMAGE({post};"";House_rules);"");{now})')
    name = f"INDEX({table.column(1)};{chosen})"
    too_big = f'IF({why_not_shown(shown)}="";"";": too big to draw here")'
    page.write("X1:AL1", f"={name}&{too_big}", "Title small")
    squares = show_centred(page, 17, shown)
    page.name(squares, "Board")
    paint(page, squares)

    page.height(23, 36, SQUARE)
    below = Area.named("A15:P36")
    page.write(below.part(0, 0, 1, 8), f'="Ship "&{chosen}&"  "&{name}', "Section")
    least, most = _limit("min", "at least"), _limit("max", "at most")
    limits = f'{least}&", "&{most}'
    page.write(below.part(0, 8, 1, HIT_CELLS), f'="Compartments: "&{limits}', "Section note")
    panel.findings(
        page, below.row(1, 3), post, "No post yet: paste one on the Posts tab.", label_columns=2
    )
    told = page.hidden_cell(f"=GRID_HITS({post};{hits};House_rules)")
    panel.said(page, below.row(4, 2), "Hits", told, label_columns=2)
    page.write(below.part(6, 0, 2, 2), "Weapons", "Label")
    weapons = f'=TEXTJOIN("  ·  ";1;{panel.weapons(page, shown, 16)})'
    page.name(page.write(below.part(6, 2, 2, 14), weapons, "Small"), "Weapons")
    page.write(below.row(8), "Report to post: click it, then copy", "Section")
    report = (
        f'GRID_POST({now};;House_rules)&{NEW_LINE}&"Status: "&{panel.stat("status", now)}'
        f'&IF({told}="";"";{NEW_LINE}&"Hits: "&{told})'
    )
    page.name(panel.post(page, below.row(9, 13), f'IF({now}="";"";{report})', now), "Report")
    legend(page, Area.named("R24:AL25"))
    page.finish("A1:AL36", "I3")
    return document
