"""The colours and cell styles that every workbook shares."""

from typing import Any

import uno

NAVY, WHITE, BLACK, GREY = 0x1F3556, 0xFFFFFF, 0x000000, 0x55606E
RULE, PALE, CREAM, CREAM_EDGE = 0xD5DAE1, 0xEEF2F7, 0xFFFBE6, 0xD9CB8F
RED, AMBER, GREEN = 0xB3261E, 0xFFC24B, 0x1E6B34

# A fill for each built-in part's code, and for a shield wing. Red and amber are kept for faults.
PART_FILLS = {
    "BR": 0xC9B2F0,
    "RE": 0xB4E5B0,
    "BA": 0xE2F0A2,
    "TH": 0x9CCBF7,
    "WP": 0xF5B8DC,
    "AM": 0xFBE1EF,
    "SH": 0xA8E8E4,
    "AR": 0xB4BCC7,
    "HU": 0xE0E3E8,
    "~": 0xE0F7F6,
}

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
# Without the extension, a stored number survives loading only in a cell that has a format.
WHOLE_NUMBER = {"NumberFormat": 1}
# This keeps Calc from reading 2/3 as a date, or a pasted line as a formula.
AS_TYPED = {"NumberFormat": 100}


def _edges(
    colour: int, sides: str = "Top Bottom Left Right", width: int = 18, dash: int = 0
) -> Any:
    line = uno.createUnoStruct("com.sun.star.table.BorderLine2")
    line.Color, line.LineWidth, line.LineStyle = colour, width, dash
    return {f"{side}Border": line for side in sides.split()}


def _ink(colour: int, size: float = 0) -> dict[str, Any]:
    return {"CharColor": colour, **({"CharHeight": size} if size else {})}


def _fill(colour: int) -> dict[str, Any]:
    return {"CellBackColor": colour}


# Each style's parent, and what it changes.
LAYOUT_STYLES: dict[str, tuple[str, dict[str, Any]]] = {
    "Words": (
        "Default",
        LEFT
        | MIDDLE
        | _ink(BLACK, 9)
        | {"CharFontName": "Liberation Sans", "ParaTopMargin": 0, "ParaBottomMargin": 0},
    ),
    "Title": ("Words", BOLD | _ink(WHITE, 14) | _fill(NAVY)),
    "Hint": ("Words", WRAP | _ink(WHITE, 9) | _fill(NAVY)),
    "Banner label": ("Hint", RIGHT),
    "Section": ("Words", BOLD | _ink(NAVY, 10) | _edges(NAVY, "Bottom")),
    "Section note": ("Section", RIGHT | _ink(GREY, 9) | {"CharWeight": 100.0}),
    "Column": ("Words", BOLD | WRAP | _ink(NAVY) | _fill(PALE)),
    "Column centre": ("Column", CENTRE),
    "Label": ("Words", WRAP | _ink(GREY) | _edges(RULE, "Bottom")),
    "Line": ("Words", WRAP | _edges(RULE, "Bottom")),
    "Small": ("Line", {"CharHeight": 8.0}),
    "Note": ("Words", WRAP | _ink(GREY, 8)),
    "Figure": ("Words", CENTRE | SHRINK | WHOLE_NUMBER | _edges(RULE, "Bottom")),
    "Result": ("Figure", BOLD | _ink(NAVY, 10)),
    "Tile label": ("Words", CENTRE | SHRINK | _ink(GREY) | _fill(PALE) | _edges(WHITE, "Left", 70)),
    "Tile": ("Tile label", BOLD | WHOLE_NUMBER | _ink(NAVY, 16)),
    "Verdict": ("Words", BOLD | SHRINK | {"CharHeight": 11.0}),
    "Code": ("Words", MONO | WRAP | _edges(RULE, "Bottom")),
    "Post": ("Words", MONO | WRAP | TOP | _fill(PALE)),
    "Boxes": ("Words", SHRINK | _ink(NAVY, 13) | _edges(RULE, "Bottom")),
    "Axis": ("Words", CENTRE | SHRINK | _ink(GREY, 8) | _fill(PALE)),
    "Square": ("Words", CENTRE | SHRINK | BOLD | {"CharHeight": 8.0} | _edges(RULE)),
    "Key": ("Words", CENTRE | SHRINK | _edges(WHITE, width=53)),
    "Entry": ("Words", UNLOCKED | SHRINK | _ink(BLACK) | _fill(CREAM) | _edges(CREAM_EDGE)),
    "Entry number": ("Entry", CENTRE),
    "Entry text": ("Entry", AS_TYPED),
    "Entry word": ("Entry text", CENTRE),
    "Entry square": ("Entry word", BOLD | {"CharHeight": 8.0} | _edges(0xE8DFB8)),
    "Entry name": ("Entry text", BOLD | {"CharHeight": 13.0}),
    "Entry post": ("Entry text", MONO | WRAP | {"ShrinkToFit": False}),
    "Group": ("Column", TOP | _edges(WHITE, "Top", 53)),
    "Ruled note": ("Note", _edges(RULE, "Bottom")),
    "Note centre": ("Note", CENTRE),
    "Decimal": ("Figure", {"NumberFormat": 2}),
    "Tile total": ("Tile", {"NumberFormat": 0}),
    "Name": ("Figure", LEFT | BOLD),
    "Function": ("Line", BOLD | _ink(NAVY)),
    "Column small": ("Column centre", {"CharHeight": 8.0}),
    "Title small": ("Title", SHRINK | {"CharHeight": 11.0}),
}

# For conditional formats. A fault has a border and a type style of its own, as well as a colour.
STATE_STYLES: dict[str, dict[str, Any]] = {
    **{f"Part {code}": _fill(colour) for code, colour in PART_FILLS.items()},
    "Error": BOLD | _ink(WHITE) | _fill(RED),
    "Error square": BOLD | _ink(WHITE) | _fill(RED) | _edges(BLACK, width=60),
    "Warning": _ink(BLACK) | _fill(AMBER),
    "Warning square": _ink(BLACK)
    | ITALIC
    | {"CharUnderline": 1}
    | _fill(AMBER)
    | _edges(BLACK, width=40, dash=2),
    "Wreck": _ink(WHITE) | _fill(0x3A3F47),
    "Error words": BOLD | _ink(WHITE, 9) | _fill(RED),
    "Post small": {"CharHeight": 6.0} | _fill(PALE),
    "Good": _ink(GREEN) | _fill(0xDDF1E0),
    "Faint": _ink(0x8A93A0),
    "Lit row": BOLD | _fill(0xD3E4FA),
    "Lit cell": BOLD | _ink(WHITE) | _fill(NAVY),
    "Heat 1": _fill(0xFFE3B0),
    "Heat 2": _fill(0xFFA66B),
    "Heat 3": _ink(WHITE) | _fill(0xC4401F),
    "Heat 4": _ink(WHITE) | _fill(0x5E1210),
}


def style_name(style: str) -> str:
    """Our names stay clear of Calc's own, such as Good and Note."""
    return style if style == "Default" else f"Sw {style}"


def add_styles(document: Any) -> None:
    family = document.StyleFamilies.getByName("CellStyles")
    default = family.getByName("Default")
    default.CharLocale = uno.createUnoStruct("com.sun.star.lang.Locale", "zxx", "", "")
    default.CellBackColor = WHITE  # With black text, readable under a dark desktop theme too.
    # A conditional style brings along all that its parent sets, so Default sets no more.
    states = {name: ("Default", properties) for name, properties in STATE_STYLES.items()}
    for name, (parent, properties) in (LAYOUT_STYLES | states).items():
        style = document.createInstance("com.sun.star.style.CellStyle")
        family.insertByName(style_name(name), style)
        style.ParentStyle = style_name(parent)
        for key, value in properties.items():
            style.setPropertyValue(key, value)
