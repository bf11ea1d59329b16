"""The game master's table: every player's post, the log of the battle, and the fleet as it stands.

GRID_TABLE does the work. The formulas here only lay out what it gives.
"""

from typing import Any, NamedTuple

from game_table.log import LONGEST_LOG, Log
from kit.area import Area
from kit.board import BOARD_WIDTHS, SQUARE, legend, paint, show_centred
from kit.contract import CODE, COLUMN, FIGURE, NAME, WORD, count
from kit.house_rules import RULES_TAB, rules_tab
from kit.look import BOLD, GREY, MONO, RIGHT, TOP, WRAP, Look, add_styles, ink
from kit.page import NO_VALUE, Page, as_range
from kit.ship_panel import finding_colours, verdict_colours
from kit.ships import BRAGGART_POST, DART_POST, KESTREL_POST, OWN_GOAL_POST
from kit.workbook import new_workbook

SHIPS = 12
NOTES: int = FIGURE.note_rows
POSTS = (KESTREL_POST, DART_POST, BRAGGART_POST, OWN_GOAL_POST)
FLEET = COLUMN.table
SHOWN_COLUMNS = 1 + FLEET.drawing  # a number, and all that stands before the drawing

STYLES: dict[str, tuple[str, Look]] = {
    "Whole post": ("Entry text", MONO | WRAP | TOP | {"ShrinkToFit": False, "ParaTopMargin": 80}),
    # Calc fits a row to its result only if the cell that was typed in wraps too.
    "Log text": ("Entry text", WRAP | {"ShrinkToFit": False}),
    "Log number": ("Entry number", WRAP | {"ShrinkToFit": False}),
    "Log result": ("Small", {"ParaTopMargin": 90, "ParaBottomMargin": 90}),
    "Note label": ("Words", RIGHT | BOLD | ink(GREY)),
    "Note text": ("Words", WRAP | {"CharHeight": 8.0}),
}


class Game(NamedTuple):
    """GRID_TABLE's arguments, as the Table tab names them."""

    posts: str
    log: str
    turn: str
    labels: str

    def arguments(self, what: str) -> str:
        return f"{what};{self.posts};{self.log};{self.turn};{self.labels};House_rules"

    def ask(self, what: str) -> str:
        return f"GRID_TABLE({self.arguments(what)})"


def _posts(document: Any) -> tuple[str, str]:
    """A post is one cell, so it is moved or deleted whole. Gives the posts and the labels."""
    page = Page(document, "Posts", [320] * SHIPS)
    hint = (
        "Copy a post or a whole thread, then choose Starwright > Paste Ship. Double-click a post "
        "to mend it, or press Delete to take it out."
    )
    page.banner("Posts", "A1", hint, "B1:C1")
    for row, height in enumerate((22, 22, 22, 62, 380), start=2):
        page.height(row, row, height)
    page.write("A2", "The labels that squares are called by", "Label")
    labels = page.write("B2", "centred", "Entry word", name=NAME.Labels)
    page.choices(labels, ("centred", "as posted"))
    note = "centred: each ship is in the middle of one 20 by 20 grid. as posted: it keeps its own."
    page.write("C2:D2", note, "Note")

    posts = Area(5, 0, 1, SHIPS)
    page.style(posts, "Whole post")
    page.name(posts, NAME.Posts)
    graded = Game(posts.fixed, '""', "", "").ask('"graded"')
    fleet = page.hidden_array(f'=IFERROR({graded}&"";"")', SHIPS, count(FLEET))
    for index, (post, ship) in enumerate(zip(posts.each_column(), fleet.each_row())):
        page.write(post.row(-3), f'="{index + 1}  "&{ship.column(FLEET.name)}', "Column")
        verdict = page.write(post.row(-2), f"={ship.column(FLEET.verdict)}", "Line")
        page.colour(verdict, verdict_colours(ship.column(FLEET.severity).fixed))
        message = COLUMN.problem.message + 1
        first_problem = f"=INDEX(GRID_PROBLEMS({as_range(post)};House_rules);1;{message})"
        page.write(post.row(-1), first_problem, "Small")
    for post, text in zip(posts.each_column(), POSTS):
        page.example(post, [[text]])
    page.sheet.PageStyle = "Wide"
    page.finish(Area(0, 0, 6, SHIPS), posts)
    return page.link(posts), page.link(labels)


def _fleet(page: Page, table: Area, fleet: Area, chosen: str) -> None:
    headings = ["", "Ship", "Verdict", "Claims", "Status", "Move", "Regen", "Energy", "of", "Shots"]
    page.values(table.row(-1), [headings], "Column small")
    page.values(table, [[number + 1] for number in range(SHIPS)], "Figure")
    # Calc can't compare the text in an array's cells until it has been joined to other text.
    page.fill(table.column(1), f'={fleet.part(0, FLEET.name)}&""', "Name")
    page.fill(table.column(2, 3), f'={fleet.part(0, FLEET.verdict)}&""', "Figure")
    figure, name = fleet.part(0, FLEET.movement), table.part(0, 1).fixed.replace("$", "", 2)
    page.fill(
        table.column(5, 5),
        f'=IF(ISNUMBER({figure});{figure};IF(${name}="";"";{NO_VALUE}))',
        "Result",
    )
    page.name(table, "Ships")
    page.colour(table.column(0, 2), {f"$A{table.top + 1}={chosen}": "Lit cell"})
    page.colour(table.column(2), verdict_colours(f"${fleet.part(0, FLEET.severity)}"))
    claims, status = table.part(0, 3), table.part(0, 4)
    claimed = {
        CODE.claims.wrong: "Error",
        CODE.claims.not_made: "Faint",
        CODE.claims.mentioned: "Faint",
    }
    page.colour(table.column(3), {f'{claims}="{code}"': style for code, style in claimed.items()})
    states = {CODE.status.out_of_action: "Wreck", CODE.status.damaged: "Warning"}
    colours = {f'{status}="{code}"': style for code, style in states.items()}
    page.colour(
        table.column(4), colours | {f'AND({status}<>"";{status}<>"{CODE.status.intact}")': "Error"}
    )


def _turn_line(page: Page, cells: str, game: Game, log: Log) -> None:
    skipped = log.skipped
    turn_of = game._replace(posts='""')
    last = page.hidden_cell(f"""=IFERROR({turn_of._replace(turn="").ask('"turn"')};"")""")
    picked = turn_of._replace(log='""').ask('"turn"')
    blank = f'OR(TRIM({game.turn})="";{game.turn}="{WORD.last_turn}")'
    turn = page.hidden_cell(f'=IF({blank};{last};IFERROR({picked};""))')
    said = f'"Turn "&{turn}&IF({turn}={last};"";IF({turn}<{last};" of "&{last};", past the log"))'
    said = f'IF(AND({blank};{log.filled}=0);"Before turn 1";{said})'
    rows = f'IF({skipped}=1;"1 row of the log is";{skipped}&" rows of the log are")'
    line = f'=IF({turn}="";"";{said}&IF({skipped}=0;"";".  "&{rows}&" skipped."))'
    page.write(cells, line, "Title small", name="Turn_shown")
    page.colour(cells, {f"OR({skipped}>0;{turn}<>{last})": "Warning"})


def _notes(page: Page, area: Area, game: Game, chosen: str, if_blank: str) -> None:
    asked = game.ask(f'"graded "&{chosen}')
    notes = page.hidden_array(f"={asked}", NOTES, count(COLUMN.note))
    label, text = (
        f'IFERROR({notes.part(0, column)}&"";"")'
        for column in (COLUMN.note.label, COLUMN.note.text)
    )
    page.fill(area.column(1), f"={label}", "Note label")
    page.fill(area.column(2), f"={text}", "Note text")
    for row in area.each_row():
        page.merge(row.column(2, area.columns - 2))
    page.write(area.part(0, 2), f'=IF({text}="";{if_blank};{text})')
    page.colour(area.column(1), finding_colours(f"${notes.part(0, COLUMN.note.severity)}"))
    page.name(area, "Notes")


def _limits() -> str:
    least, most = (f'STARWRIGHT_RULE("{setting}";House_rules)&""' for setting in ("min", "max"))
    return (
        f'=IFERROR("Compartments: "&IF({least}="";"no minimum";"at least "&{least})&", "&'
        f'IF({most}="";"no maximum";"at most "&{most});"")'
    )


def make(context: Any) -> Any:
    tabs = ["Table", "Log", "Posts", RULES_TAB]
    document = new_workbook(context, "Game master's table", tabs)
    add_styles(document, STYLES)
    rules_tab(document)
    posts, labels = _posts(document)
    widths = [20, 100, 110, 58, 68, 36, 40, 44, 24, 38, 4, *BOARD_WIDTHS]
    page = Page(document, "Table", widths)
    hint = (
        "Starwright > Paste Ship takes a whole thread. Click a ship's row, and run the turn in the "
        "sidebar. Unofficial, for Gravedust's rules."
    )
    page.banner("Game table", "A1:B1", hint, "C1:J1")
    page.write("L1:M1", "Ship", "Banner label")
    typed = page.write("N1:O1", "", "Entry number", name=NAME.Chosen)
    page.values(typed, [[1]])
    page.write("P1:Q1", "Turn", "Banner label")
    turn = page.write("R1:S1", WORD.last_turn, "Entry number", name=NAME.Turn)
    table = Area(2, 0, SHIPS, SHOWN_COLUMNS)
    page.choices(typed, table.column(0))
    page.choices(turn, [WORD.last_turn, *map(str, range(1, 21))])

    results = page.hidden(LONGEST_LOG + 1, count(COLUMN.log))
    log = Log(document, page, results, table.column(1))
    game = Game(posts, log.cells, turn.fixed, labels)
    page.array(results, "=" + game._replace(turn="").ask('"graded log"'))
    fleet = page.hidden_array(f"""=IFERROR({game.ask('"graded"')};"")""", SHIPS, count(FLEET))
    by_name = f'MATCH({typed.fixed};{table.column(1).fixed}&"";0)'
    by_number = f"MATCH(VALUE({typed.fixed});{table.column(0).fixed}+0;0)"
    chosen = page.hidden_cell(f"=IFERROR({by_number};IFERROR({by_name};1))")
    _fleet(page, table, fleet, chosen)
    _turn_line(page, "U1:AF1", game, log)
    why = f"""STARWRIGHT_WHY("GRID_TABLE";{game.arguments('"turn"')})"""
    page.alarm(f"""ISERROR({game._replace(posts='""', log='""').ask('"turn"')})""", f"={why}")
    log.watch(page)

    shown = page.hidden_cell(f'=INDEX({fleet.column(FLEET.drawing).fixed};{chosen})&""')
    squares = show_centred(page, 11, shown)
    page.name(squares, "Board")
    paint(page, squares)
    legend(page, Area.named("L24:AF26"))

    below = Area(SHIPS + 2, 0, NOTES + 1, SHOWN_COLUMNS)
    page.height(23, below.bottom + 2, SQUARE)
    name = f"INDEX({table.column(1).fixed};{chosen})"
    page.write(below.part(0, 0, 1, 4), f'={chosen}&"  "&{name}', "Section")
    page.write(below.part(0, 4, 1, 6), _limits(), "Section note", name="Limits")
    no_post = '"No post yet. Copy one, and choose Starwright > Paste Ship."'
    _notes(page, below.row(1, NOTES), game, chosen, no_post)
    page.finish("A1:AF36", "A2")
    log.fit_rows()
    return document
