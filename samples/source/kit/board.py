"""A labelled grid of squares, painted by part, facing and fault, and its legend."""

from typing import Optional

from kit.area import Area, column_letters
from kit.contract import CODE, FIGURE, WORD
from kit.look import (
    COLOURS,
    NAVY,
    PART_FILLS,
    RULE,
    WHITE,
    Look,
    add_styles,
    edges,
    fill,
    ink,
    style_name,
)
from kit.page import Page

SIDE: int = FIGURE.grid_side
SQUARE = 24
BOARD_WIDTHS = [18] + [21] * SIDE
WIDE_BOARD_WIDTHS = [22] + [28] * SIDE  # Twenty rows fill a small screen, so squares grow sideways.
BOARD_TOP = 2  # under the banner and the column labels
KEYS_ACROSS = 7

# For each facing: the side that it is on, and how a code is shown.
_FACINGS = {
    "^": ("Top", "{}▲"),
    ">": ("Right", "{}►"),
    "v": ("Bottom", "{}▼"),
    "<": ("Left", "◄{}"),
}


def _facing_styles() -> dict[str, Look]:
    """By the look that GRID_LOOKS gives. A group's own part keeps the code that was typed."""
    styles = {}
    for code, marks in (("TH", "v"), ("WP", "^>v<"), ("AM", "^>v<")):
        for mark in marks:
            side, pattern = _FACINGS[mark]
            colour, muzzle = fill(PART_FILLS[code]), edges(RULE) | edges(NAVY, side, 90)
            shown = {"NumberFormat": f'General;General;General;"{pattern.format(code)}"'}
            styles[f"{code}{mark}"] = colour | shown | (muzzle if code == "WP" else {})
            styles[f"{WORD.own_part}{code}{mark}"] = colour | muzzle
    return styles


def _look_styles(page: Page) -> dict[str, str]:
    """Adds the styles that the looks need, and gives each look's. The commonest come first."""
    facing = _facing_styles()
    cut_off = ink(COLOURS["grey"]) | fill(WHITE) | edges(COLOURS["grey"], width=35, dash=2)
    new = {"Empty square": {}, "Cut off": cut_off | {"CharStrikeout": 1}}
    new |= {f"Part {look}": style for look, style in facing.items()}
    if not page.document.StyleFamilies.getByName("CellStyles").hasByName(style_name("Cut off")):
        add_styles(page.document, {name: ("State", style) for name, style in new.items()})
    plain = [code for code in PART_FILLS if code not in ("TH", "WP", "AM")]
    return {
        "": "Empty square",
        **{look: f"Part {look}" for look in (*plain, *facing)},
        CODE.paint.error: "Error square",
        CODE.paint.warning: "Warning square",
        CODE.paint.wreck: "Wreck",
        CODE.paint.cut_off: "Cut off",
        **{f"{WORD.own_part}{code}": f"Part {code}" for code in plain if code != "~"},
    }


def squares_at(
    page: Page, left: int, style: str = "Square", top: int = BOARD_TOP, height: int = SQUARE
) -> Area:
    """A grid whose row labels are in column `left`. Its squares are named from A1."""
    squares = Area(top, left + 1, SIDE, SIDE)
    page.height(top, top, 18)
    page.height(top + 1, top + SIDE, height)
    page.values(squares.part(-1, -1), [["", *map(column_letters, range(SIDE))]], "Axis")
    page.values(squares.part(0, -1), [[str(row + 1)] for row in range(SIDE)], "Axis")
    page.style(squares, style)
    return squares


def with_labels(squares: Area) -> Area:
    return squares.part(-1, -1, squares.rows + 1, squares.columns + 1)


def hidden_board(page: Page, ship: str) -> Area:
    """A ship given as text, in the middle of a grid. Its own labels are above and to the left."""
    board = page.hidden_array(
        f'=IFERROR(GRID_BOARD({ship};{SIDE};{SIDE};House_rules)&"";"")', SIDE + 1, SIDE + 1
    )
    return board.part(1, 1, SIDE, SIDE)


def show_centred(page: Page, left: int, ship: str) -> Area:
    """A ship given as text, under the labels that its own post and findings use."""
    squares = squares_at(page, left)
    page.array(with_labels(squares), f"={with_labels(hidden_board(page, ship))}")
    return squares


def why_not_shown(ship: str) -> str:
    return f'STARWRIGHT_WHY("GRID_BOARD";{ship};{SIDE};{SIDE};House_rules)'


def square_of(other: Area, squares: Area) -> str:
    """For a colour of `squares`: the like cell of `other`, wherever a cut takes the colour."""
    corner = squares.part(-1, -1).fixed
    return f"INDEX({other.fixed};ROW()-ROW({corner});COLUMN()-COLUMN({corner}))"


def paint(
    page: Page, squares: Area, ship: Optional[Area] = None, first: Optional[dict[str, str]] = None
) -> None:
    """Colours a grid by what it holds, or by `ship`. The conditions in `first` go before all."""
    looks = page.hidden_array(
        f'=IFERROR(GRID_LOOKS({ship or squares};House_rules)&"";"")', SIDE, SIDE
    )
    look = square_of(looks, squares)
    styles = {f'{look}="{each}"': style for each, style in _look_styles(page).items()}
    # Calc compiles a formula afresh for each square that it paints, and most squares are blank.
    blank = {} if ship else {"": "Empty square"}
    page.colour(squares, (first or {}) | blank | styles)


def legend(page: Page, area: Area) -> None:
    """Seven keys to a row. Two rows hold the usual ones, and any more the group's own parts."""
    _look_styles(page)
    span = area.columns // KEYS_ACROSS
    places = [
        row.column(index * span, span) for row in area.each_row() for index in range(KEYS_ACROSS)
    ]
    codes = [code for code in PART_FILLS if code != "~"]
    parts = page.evaluate('=GRID_PARTS()&""', len(codes), 4)
    keys = [(f"{code} {name}", f"Part {code}") for code, name, *_ in parts]
    keys += [
        ("~ Shield wing", "Part ~"),
        ("* Wreck", "Wreck"),
        ("Cut off", "Cut off"),
        ("Error", "Error square"),
        ("Warning", "Warning square"),
    ]
    for place, (text, state) in zip(places, keys):
        page.write(place, text, "Key")
        page.colour(place, {"TRUE()": state})
    for row, place in enumerate(places[len(keys) :], start=len(codes) + 1):
        code, name = (
            page.hidden_cell(f'=IFERROR(INDEX(GRID_PARTS(House_rules);{row};{column});"")')
            for column in (1, 2)
        )
        kind = page.hidden_cell(f'=IFERROR(GRID_KINDS({code};House_rules)&"";"")')
        page.write(place, f'=IF(LEFT({name};LEN({code})+1)={code}&" ";"";{code}&" ")&{name}', "Key")
        page.colour(place, {f'{kind}="{each}"': f"Part {each}" for each in codes})
