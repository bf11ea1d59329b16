"""A labelled grid of square cells, painted by part and by fault, and its legend."""

from area import Area, column_letters
from look import PART_FILLS
from page import Page

SIDE = 20
SQUARE = 24
BOARD_WIDTHS = [22] + [SQUARE] * SIDE
BOARD_TOP = 2  # under the banner and the column labels
BOTTOM_ROW = BOARD_TOP + SIDE


def squares_at(page: Page, left: int, columns: int = SIDE, style: str = "Square") -> Area:
    """A grid whose row labels are in column `left`. Its squares are named from A1."""
    squares = Area(BOARD_TOP, left + 1, SIDE, columns)
    page.height(BOARD_TOP, BOARD_TOP, 18)
    page.height(BOARD_TOP + 1, BOTTOM_ROW, SQUARE)
    page.values(squares.part(-1, -1), [["", *map(column_letters, range(columns))]], "Axis")
    page.values(squares.part(0, -1), [[str(row + 1)] for row in range(SIDE)], "Axis")
    page.style(squares, style)
    return squares


def with_labels(squares: Area) -> Area:
    return squares.part(-1, -1, squares.rows + 1, squares.columns + 1)


def show_centred(page: Page, left: int, ship: str) -> Area:
    """A ship given as text, under the labels that its own post and findings use."""
    squares = squares_at(page, left)
    board = page.hidden_array(
        f'=IFERROR(GRID_BOARD({ship};{SIDE};{SIDE};House_rules)&"";"")', SIDE + 1, SIDE + 1
    )
    page.array(with_labels(squares), f"={board}")
    return squares


def why_not_shown(ship: str) -> str:
    return f'STARWRIGHT_WHY("GRID_BOARD";{ship};{SIDE};{SIDE};House_rules)'


def paint(page: Page, squares: Area, *more: Area) -> None:
    """Colours a grid by what it holds. Each of `more` is coloured like its west part."""
    given = f"{squares};House_rules"
    kind = page.hidden_array(f'=IFERROR(GRID_KINDS({given})&"";"")', SIDE, SIDE).first
    mark = page.hidden_array(f"=IFERROR(GRID_MARKS({given});0)", SIDE, SIDE).first
    conditions = {
        f'RIGHT({kind})="*"': "Wreck",
        f"{mark}=2": "Error square",
        f"{mark}=1": "Warning square",
        **{f'{kind}="{code}"': f"Part {code}" for code in PART_FILLS},
    }
    for area in (squares, *more):
        page.colour(area, conditions)


def offer_parts(page: Page, squares: Area) -> None:
    most = 80
    palette = page.hidden_array(f'=IFERROR(GRID_PALETTE(House_rules;{most})&"";"")', most, 2)
    # A list with a blank in it would open on that blank, scrolled past the first parts.
    count = page.hidden_cell(f'=MAX(1;SUMPRODUCT({palette.column(0)}<>""))')
    page.choices_from(squares, f"OFFSET({palette.first.fixed};0;0;{count};1)")
    page.keep_as_typed(squares, ["T", "W", *PART_FILLS], first_row=100)


def legend(page: Page, area: Area) -> None:
    """Two rows of seven keys."""
    span = area.columns // 7
    codes = [code for code in PART_FILLS if code != "~"]
    parts = page.hidden_array('=GRID_PARTS()&""', len(codes), 4)
    names = {code: page[row.column(1)].String for code, row in zip(codes, parts.each_row())}
    page[parts].ArrayFormula = ""
    keys = [(f"{code} {names[code]}", f"Part {code}") for code in codes]
    keys += [
        ("~ Shield wing", "Part ~"),
        ("Facing ^ > v <", ""),
        ("* Wreck", "Wreck"),
        ("Error", "Error square"),
        ("Warning", "Warning square"),
    ]
    for index, (text, state) in enumerate(keys):
        row, place = divmod(index, 7)
        cell = area.part(row, place * span, 1, span)
        page.write(cell, text, "Key")
        if state:
            page.colour(cell, {"TRUE()": state})
