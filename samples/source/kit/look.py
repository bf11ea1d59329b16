"""The colours and cell styles that every workbook shares."""

import json
from typing import Any

import uno

from catalog import GENERATED
from kit.contract import WORD

Look = dict[str, Any]

_PALETTE = json.loads((GENERATED / "palette.json").read_text(encoding="utf-8"))
COLOURS: dict[str, int] = _PALETTE["colours"]
PART_FILLS: dict[str, int] = _PALETTE["parts"]  # by a built-in part's code, and ~ for a shield wing
NAVY, WHITE, BLACK, GREY = (COLOURS[name] for name in ("navy", "white", "black", "grey"))
RULE, PALE, CREAM, CREAM_EDGE = (COLOURS[name] for name in ("rule", "pale", "cream", "cream_edge"))
RED, AMBER, GREEN = (COLOURS[name] for name in ("red", "amber", "green"))

LEFT, CENTRE, RIGHT = (
    {"HoriJustify": uno.Enum("com.sun.star.table.CellHoriJustify", way), "ParaIndent": indent}
    for way, indent in (("LEFT", 100), ("CENTER", 0), ("RIGHT", 100))
)
TOP, MIDDLE = {"VertJustify": 1}, {"VertJustify": 2}
BOLD = {"CharWeight": 150.0}
ITALIC = {"CharPosture": uno.Enum("com.sun.star.awt.FontSlant", "ITALIC")}
WRAP, SHRINK = {"IsTextWrapped": True}, {"ShrinkToFit": True}
MONO = {"CharFontName": "Liberation Mono", "CharHeight": 8.0}
UNLOCKED = {"CellProtection": uno.createUnoStruct("com.sun.star.util.CellProtection")}
LOCKED = {"CellProtection": uno.createUnoStruct("com.sun.star.util.CellProtection", IsLocked=True)}
# Without the extension, a stored number survives loading only in a cell that has a format.
WHOLE_NUMBER = {"NumberFormat": 1}
# This keeps Calc from reading 2/3 as a date, or a pasted line as a formula.
AS_TYPED = {"NumberFormat": 100}
# As the chart and our sentences write a Move Cost: 3/2. A format has room for only two exceptions,
# so `harden` gives larger whole numbers a conditional style.
FRACTION: dict[str, Any] = {"NumberFormat": "[=1]0;[=2]0;#/###"}


def edges(colour: int, sides: str = "Top Bottom Left Right", width: int = 18, dash: int = 0) -> Any:
    line = uno.createUnoStruct("com.sun.star.table.BorderLine2")
    line.Color, line.LineWidth, line.LineStyle = colour, width, dash
    return {f"{side}Border": line for side in sides.split()}


def ink(colour: int, size: float = 0) -> Look:
    return {"CharColor": colour, **({"CharHeight": size} if size else {})}


def fill(colour: int) -> Look:
    return {"CellBackColor": colour}


# Each style's parent, and what it changes. All are filled, or a dark theme would show through.
LAYOUT_STYLES: dict[str, tuple[str, Look]] = {
    "Words": (
        "Default",
        LEFT
        | MIDDLE
        | LOCKED
        | fill(WHITE)
        | ink(BLACK, 9)
        | {"CharFontName": "Liberation Sans", "ParaTopMargin": 0, "ParaBottomMargin": 0},
    ),
    "State": ("Default", LOCKED | fill(WHITE)),
    "Title": ("Words", BOLD | ink(WHITE, 14) | fill(NAVY)),
    "Hint": ("Words", WRAP | ink(WHITE, 9) | fill(NAVY)),
    "Banner label": ("Hint", RIGHT),
    "Section": ("Words", BOLD | ink(NAVY, 10) | edges(NAVY, "Bottom")),
    "Section note": ("Section", RIGHT | ink(GREY, 9) | {"CharWeight": 100.0}),
    "Column": ("Words", BOLD | WRAP | ink(NAVY) | fill(PALE)),
    "Column centre": ("Column", CENTRE),
    "Label": ("Words", WRAP | ink(GREY) | edges(RULE, "Bottom")),
    "Line": ("Words", WRAP | edges(RULE, "Bottom")),
    "Small": ("Line", {"CharHeight": 8.0}),
    "Note": ("Words", WRAP | ink(GREY, 8)),
    "Figure": ("Words", CENTRE | SHRINK | WHOLE_NUMBER | edges(RULE, "Bottom")),
    "Result": ("Figure", BOLD | ink(NAVY, 10)),
    "Tile label": ("Words", CENTRE | SHRINK | ink(GREY) | fill(PALE) | edges(WHITE, "Left", 70)),
    "Tile": ("Tile label", BOLD | WHOLE_NUMBER | ink(NAVY, 16)),
    "Verdict": ("Words", BOLD | SHRINK | {"CharHeight": 11.0}),
    "Code": ("Words", MONO | WRAP | edges(RULE, "Bottom")),
    "Post": ("Words", MONO | WRAP | TOP | fill(PALE)),
    "Boxes": ("Words", SHRINK | ink(NAVY, 13) | edges(RULE, "Bottom")),
    "Axis": ("Words", CENTRE | SHRINK | ink(GREY, 8) | fill(PALE)),
    "Square": ("Words", CENTRE | SHRINK | BOLD | {"CharHeight": 8.0} | edges(RULE)),
    "Key": ("Words", CENTRE | SHRINK | edges(WHITE, width=53)),
    "Entry": ("Words", UNLOCKED | SHRINK | ink(BLACK) | fill(CREAM) | edges(CREAM_EDGE)),
    "Entry number": ("Entry", CENTRE),
    "Entry text": ("Entry", AS_TYPED),
    "Entry cell": ("Entry", WRAP | {"ShrinkToFit": False}),
    "Entry cell text": ("Entry cell", AS_TYPED),
    "Entry word": ("Entry text", CENTRE),
    "Entry name": ("Entry text", BOLD | {"CharHeight": 13.0}),
    "Entry post": ("Entry text", MONO | WRAP | {"ShrinkToFit": False}),
    "Group": ("Column", TOP | edges(WHITE, "Top", 53)),
    "Ruled note": ("Note", edges(RULE, "Bottom")),
    "Note centre": ("Note", CENTRE),
    "Decimal": ("Figure", {"NumberFormat": 2}),
    "Tile total": ("Tile", {"NumberFormat": 0}),
    "Name": ("Figure", LEFT | BOLD),
    "Function": ("Line", BOLD | ink(NAVY)),
    "Column small": ("Column centre", {"CharHeight": 8.0}),
    "Column tight": ("Column small", SHRINK | {"IsTextWrapped": False}),
    "Sort key": ("Figure", {"NumberFormat": ";;;"}),
    "Title small": ("Title", SHRINK | {"CharHeight": 11.0}),
}

# For conditional formats. A fault has a border and a type style of its own, as well as a colour.
STATE_STYLES: dict[str, Look] = {
    **{f"Part {code}": fill(colour) for code, colour in PART_FILLS.items()},
    "Error": BOLD | ink(WHITE) | fill(RED),
    "Error square": BOLD | ink(WHITE) | fill(RED) | edges(BLACK, width=60),
    "Warning": ink(BLACK) | fill(AMBER),
    "Warning square": ink(BLACK)
    | ITALIC
    | {"CharUnderline": 1}
    | fill(AMBER)
    | edges(BLACK, width=40, dash=2),
    "Wreck": ink(WHITE) | fill(COLOURS["wreck"]),
    "Error words": BOLD | ink(WHITE, 9) | fill(RED),
    "Post small": {"CharHeight": 6.0} | fill(PALE),
    "Good": ink(GREEN) | fill(COLOURS["pale_green"]),
    "Faint": ink(COLOURS["faint"]),
    "Lit row": BOLD | fill(0xD3E4FA),
    "Lit cell": BOLD | ink(WHITE) | fill(NAVY),
    "Kept in": RIGHT,
    "Whole": WHOLE_NUMBER,
    "Heat 1": fill(0xFFE3B0),
    "Heat 2": fill(0xFFA66B),
    "Heat 3": ink(WHITE) | fill(0xC4401F),
    "Heat 4": ink(WHITE) | fill(0x5E1210),
}


def style_name(style: str) -> str:
    """Our names stay clear of Calc's own, such as Good and Note."""
    return style if style == "Default" else f"{WORD.style_prefix}{style}"


def _number_format(document: Any, code: str) -> int:
    english = uno.createUnoStruct("com.sun.star.lang.Locale", "en", "US", "")
    key = document.NumberFormats.queryKey(code, english, False)
    return int(key if key >= 0 else document.NumberFormats.addNew(code, english))


def add_styles(document: Any, styles: dict[str, tuple[str, Look]]) -> None:
    """Each has its parent, and what it changes. A NumberFormat may be a format's code.

    A conditional style brings along all that its parent sets, so give it State.
    """
    family = document.StyleFamilies.getByName("CellStyles")
    for name, (parent, properties) in styles.items():
        if not family.hasByName(style_name(name)):
            new = document.createInstance("com.sun.star.style.CellStyle")
            family.insertByName(style_name(name), new)
            new.ParentStyle = style_name(parent)
        style = family.getByName(style_name(name))
        for key, value in properties.items():
            is_code = key == "NumberFormat" and isinstance(value, str)
            style.setPropertyValue(key, _number_format(document, value) if is_code else value)


def add_shared_styles(document: Any) -> None:
    no_language = {"CharLocale": uno.createUnoStruct("com.sun.star.lang.Locale", "zxx", "", "")}
    # Dragging cells away leaves them Default, and a player must still be able to type there.
    add_styles(document, {"Default": ("", no_language | UNLOCKED)} | LAYOUT_STYLES)
    add_styles(document, {name: ("State", look) for name, look in STATE_STYLES.items()})
