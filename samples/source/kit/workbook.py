"""A new workbook with our styles and paper."""

from typing import Any

from kit.look import add_shared_styles, style_name
from office.calc import new_document


def _set_paper(style: Any, pages_wide: int, pages_long: int) -> None:
    """A4 on its side. The sheet is scaled to the page, so it also fits on Letter."""
    style.IsLandscape, style.Width, style.Height = True, 29700, 21000
    style.LeftMargin = style.RightMargin = style.TopMargin = style.BottomMargin = 1200
    style.HeaderIsOn = style.FooterIsOn = False
    style.CenterHorizontally = True
    style.ScaleToPagesX, style.ScaleToPagesY = pages_wide, pages_long


def _add_paper(document: Any, name: str, pages_wide: int, pages_long: int) -> Any:
    """0 pages is as many as it takes."""
    style = document.createInstance("com.sun.star.style.PageStyle")
    document.StyleFamilies.getByName("PageStyles").insertByName(name, style)
    _set_paper(style, pages_wide, pages_long)
    return style


def new_workbook(context: Any, title: str, sheets: list[str]) -> Any:
    """Calc's own row and column headers are off, as they would misname squares."""
    document = new_document(context)
    document.Sheets.getByIndex(0).Name = sheets[0]
    for index, name in enumerate(sheets[1:], start=1):
        document.Sheets.insertNewByName(name, index)
    add_shared_styles(document)
    for sheet in document.Sheets:
        sheet.CellStyle = style_name("Words")
    _set_paper(document.StyleFamilies.getByName("PageStyles").getByName("Default"), 1, 1)
    _add_paper(document, "List", 1, 0)
    _add_paper(document, "Wide", 0, 1)
    tall = _add_paper(document, "Upright", 1, 1)
    tall.IsLandscape, tall.Width, tall.Height = False, 21000, 29700
    tall.LeftMargin = tall.RightMargin = tall.TopMargin = tall.BottomMargin = 800
    document.CurrentController.HasColumnRowHeaders = False
    document.DocumentProperties.Title = title
    return document
