"""A new workbook with our styles and paper."""

from typing import Any

from look import add_styles
from office.calc import new_document


def _set_paper(style: Any, pages_wide: int, pages_long: int) -> None:
    """A4 on its side. The sheet is scaled to the page, so it also fits on Letter."""
    style.IsLandscape, style.Width, style.Height = True, 29700, 21000
    style.LeftMargin = style.RightMargin = style.TopMargin = style.BottomMargin = 1200
    style.HeaderIsOn = style.FooterIsOn = False
    style.CenterHorizontally = True
    style.ScaleToPagesX, style.ScaleToPagesY = pages_wide, pages_long


def new_workbook(context: Any, title: str, sheets: list[str]) -> Any:
    """Calc's own row and column headers are off, as they would misname squares."""
    document = new_document(context)
    document.Sheets.getByIndex(0).Name = sheets[0]
    for index, name in enumerate(sheets[1:], start=1):
        document.Sheets.insertNewByName(name, index)
    add_styles(document)
    papers = document.StyleFamilies.getByName("PageStyles")
    _set_paper(papers.getByName("Default"), 1, 1)
    for name, pages in {"List": (1, 0), "Wide": (0, 1)}.items():  # 0 is as many as it takes
        papers.insertByName(name, document.createInstance("com.sun.star.style.PageStyle"))
        _set_paper(papers.getByName(name), *pages)
    document.CurrentController.HasColumnRowHeaders = False
    document.DocumentProperties.Title = title
    return document
