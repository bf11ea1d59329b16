"""The look of the sample workbook, and the means to lay out one of its sheets."""

from typing import Any

import uno

from office.calc import Rows, api_formula, put

NAVY, WHITE, GREY, RULE = 0x1F3556, 0xFFFFFF, 0x5A6472, 0xC9CFD8
LEFT, CENTRE = (uno.Enum("com.sun.star.table.CellHoriJustify", way) for way in ("LEFT", "CENTER"))
MIDDLE = 2
BOLD = 150.0
TEXT_FORMAT = 100  # "@", which keeps Calc from reading 2/3 as a date, or a line as a formula


def _edges(*sides: str) -> dict[str, Any]:
    line = uno.createUnoStruct("com.sun.star.table.BorderLine2")
    line.Color, line.LineWidth = RULE, 18
    return {f"{side}Border": line for side in sides}


# Each style's parent, and what it changes.
STYLES: dict[str, tuple[str, dict[str, Any]]] = {
    "Sw Text": ("Default", {"VertJustify": MIDDLE, "HoriJustify": LEFT, "ParaIndent": 100}),
    "Sw Title": ("Sw Text", {"CharHeight": 16.0, "CharWeight": BOLD, "CharColor": NAVY}),
    "Sw Note": ("Sw Text", {"CharColor": GREY, "CharHeight": 9.0}),
    "Sw Heading": ("Sw Text", {"CharWeight": BOLD, "CharColor": WHITE, "CellBackColor": NAVY}),
    "Sw Label": ("Sw Text", _edges("Bottom")),
    "Sw Result": ("Sw Label", {"CharWeight": BOLD, "CharColor": NAVY, "NumberFormat": 1}),
    "Sw Words": ("Sw Label", {"IsTextWrapped": True, "CharHeight": 9.0}),
    "Sw Number": (
        "Sw Text",
        {"CellBackColor": 0xFFFBE8, **_edges("Top", "Bottom", "Left", "Right")},
    ),
    "Sw Input": ("Sw Number", {"NumberFormat": TEXT_FORMAT}),
    "Sw Square": ("Sw Input", {"HoriJustify": CENTRE, "ParaIndent": 0, "ShrinkToFit": True}),
    "Sw Pasted": ("Sw Input", {"CharFontName": "Liberation Mono", **_edges("Left", "Right")}),
    "Sw Part": ("Default", {"CellBackColor": 0xD5E2F3}),
    "Sw Good": ("Default", {"CellBackColor": 0xD9F0DC}),
    "Sw Warning": ("Default", {"CellBackColor": 0xFFD98A}),
    "Sw Error": ("Default", {"CellBackColor": 0xF5B0AB}),
}


def add_styles(document: Any) -> None:
    family = document.StyleFamilies.getByName("CellStyles")
    for name, (parent, properties) in STYLES.items():
        style = document.createInstance("com.sun.star.style.CellStyle")
        family.insertByName(name, style)
        style.ParentStyle = parent
        for key, value in properties.items():
            style.setPropertyValue(key, value)
    paper = document.StyleFamilies.getByName("PageStyles").getByName("Default")
    paper.IsLandscape, paper.Width, paper.Height = True, 29700, 21000
    paper.ScaleToPagesX, paper.ScaleToPagesY = 1, 1


def _properties(**values: Any) -> tuple[Any, ...]:
    kind = "com.sun.star.beans.PropertyValue"
    return tuple(uno.createUnoStruct(kind, Name=key, Value=value) for key, value in values.items())


class Page:
    """One sheet. Sizes are in millimetres."""

    def __init__(self, document: Any, name: str, widths: list[int], row_height: int = 6) -> None:
        self.document = document
        self.sheet = document.Sheets.getByName(name)
        for index, width in enumerate(widths):
            self.sheet.Columns.getByIndex(index).Width = width * 100
        self.height("A1:A80", row_height)

    def height(self, cells: str, millimetres: int) -> None:
        self.sheet[cells].Rows.Height = millimetres * 100

    def style(self, cells: str, style: str) -> None:
        self.sheet[cells].CellStyle = f"Sw {style}"

    def values(self, corner: str, rows: Rows, style: str | None = None) -> None:
        block = put(self.sheet[corner], rows)
        if style:
            block.CellStyle = f"Sw {style}"

    def write(self, cells: str, content: str, style: str) -> None:
        """Writes a text or a formula. A range of several cells is merged."""
        self.style(cells, style)
        if ":" in cells:
            self.sheet[cells].merge(True)
        cell = self.sheet[cells].getCellByPosition(0, 0)
        if content.startswith("="):
            cell.Formula = api_formula(content)
        else:
            cell.String = content

    def title(self, column: str, title: str, note: str) -> None:
        missing = '"Starwright is not installed: add it under Tools > Extensions, then restart."'
        self.write(f"{column}1", title, "Title")
        self.write(f"{column}2", f'=IF(ISERROR(STARWRIGHT_VERSION());{missing};"{note}")', "Note")

    def array(self, cells: str, formula: str) -> None:
        self.sheet[cells].ArrayFormula = api_formula(formula)

    def name(self, cells: str, name: str) -> None:
        block = self.sheet[cells]
        origin = block.getCellByPosition(0, 0).CellAddress
        self.document.NamedRanges.addNewByName(name, block.AbsoluteName, origin, 0)

    def choices(self, cells: str, options: list[str]) -> None:
        """A drop-down list. Other spellings may still be typed."""
        validation = self.sheet[cells].Validation
        validation.Type = uno.Enum("com.sun.star.sheet.ValidationType", "LIST")
        validation.ShowErrorMessage = False
        validation.setFormula1(";".join(f'"{option}"' for option in options))
        self.sheet[cells].Validation = validation

    def colour(self, cells: str, conditions: dict[str, str]) -> None:
        """Styles by formula, written for the first cell. An add-in call here breaks in .xlsx."""
        block = self.sheet[cells]
        entries = block.ConditionalFormat
        for formula, style in conditions.items():
            entries.addNew(
                _properties(
                    Operator=uno.Enum("com.sun.star.sheet.ConditionOperator", "FORMULA"),
                    Formula1=formula,
                    SourcePosition=block.getCellByPosition(0, 0).CellAddress,
                    StyleName=f"Sw {style}",
                )
            )
        block.ConditionalFormat = entries
