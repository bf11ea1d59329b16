"""An open workbook, read and changed through its named ranges."""

from html.parser import HTMLParser

from make import WORKBOOKS
from office.calc import named, properties, put, shown

NAMES = WORKBOOKS
DASH = "–"
VALUES_AND_TEXT, ERRORS = 1 | 2 | 4, 4


class Book:
    def __init__(self, document):
        self.document = document

    def cells(self, name):
        return named(self.document, name)

    def __getitem__(self, name):
        return self.cells(name)[0, 0].String

    def __setitem__(self, name, value):
        """Empties a range, then fills it from its first cell with one value or with rows."""
        self.cells(name).clearContents(VALUES_AND_TEXT)
        put(self.cells(name), value if isinstance(value, list) else [[value]])

    def rows(self, name):
        return shown(self.cells(name))

    def paste(self, name, text):
        self[name] = [[line] for line in text.splitlines()]

    def words(self, sheet):
        """All the text from a sheet's first cell to the last that it prints."""
        sheet = self.document.Sheets[sheet]
        area = sheet.PrintAreas[0]
        cells = sheet[: min(area.EndRow + 1, 300), : area.EndColumn + 1]
        return "\n".join(str(value) for row in cells.DataArray for value in row if value != "")

    def errors(self):
        found = (sheet.queryFormulaCells(ERRORS) for sheet in self.document.Sheets)
        return [cells.RangeAddressesAsString for cells in found if cells.Count]

    def looks(self, folder):
        """Each text shown, with how it is painted. Only an export tells what is in force."""
        page = folder / "looks.html"
        self.document.storeToURL(page.as_uri(), properties(FilterName="HTML (StarCalc)"))
        reader = _Looks()
        reader.feed(page.read_text(encoding="utf-8"))
        return reader.cells


class _Looks(HTMLParser):
    def __init__(self):
        super().__init__()
        self.cells = []
        self.look = None

    def handle_starttag(self, tag, attributes):
        if tag == "td":
            self.look = {"fill": dict(attributes).get("bgcolor"), "marks": set()}
        elif tag in ("i", "u", "s") and self.look:
            self.look["marks"].add(tag)

    def handle_data(self, text):
        if self.look and text.strip():
            self.cells.append((text, self.look))
            self.look = None
