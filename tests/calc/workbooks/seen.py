"""A workbook as its user sees it, and the functions' own answers to compare it with."""

from book import DASH

from office.calc import api_formula, block_at, load, put

UNSEEN = ("", "Unused", "Edge")  # a list's own columns


def as_text(value):
    return f"{value:.12g}" if isinstance(value, float) else "#N/A" if value is None else value


class Oracle:
    """Calls the functions in a document of its own. An argument is a value, rows, or None."""

    def __init__(self, office):
        self.document = load(office, "private:factory/scalc", Hidden=True)
        self.sheet = self.document.Sheets[0]
        self.ranges, self.next_row = {}, 0

    def spelled(self, argument):
        if isinstance(argument, (tuple, list)):
            rows = tuple(tuple("#N/A" if v is None else v for v in row) for row in argument)
            if rows not in self.ranges:
                self.ranges[rows] = put(self.sheet[self.next_row, 100], rows).AbsoluteName
                self.next_row += len(rows)
            return self.ranges[rows]
        if isinstance(argument, str):
            return '"' + argument.replace('"', '""') + '"'
        return "" if argument is None else str(argument)

    def expression(self, function, arguments):
        return api_formula(f"{function}({';'.join(map(self.spelled, arguments))})")

    def evaluate(self, expression):
        cell = self.sheet["A1"]
        cell.Formula = f"={expression}"
        value = cell.DataArray[0][0]
        return DASH if value is None else as_text(value)

    def call(self, function, arguments):
        return self.evaluate(self.expression(function, arguments))

    def table(self, function, arguments):
        table = self.expression(function, arguments)
        size = self.evaluate(f'ROWS({table})&" "&COLUMNS({table})')
        if size == DASH:
            return [[self.evaluate(table)]]
        block = block_at(self.sheet["A2"], *map(int, size.split()))
        block.ArrayFormula = f"={table}"
        rows = [[as_text(value) for value in row] for row in block.DataArray]
        block.ArrayFormula = ""
        return rows


class Seen:
    """A name stands for the cells that it first had, which is where the user looks."""

    def __init__(self, document, oracle=None):
        self.document, self.oracle = document, oracle
        self.tabs = {name: name for name in document.Sheets.ElementNames}  # first name: name now
        self.lists = {
            document.Sheets[table.DataArea.Sheet].Name for table in document.DatabaseRanges
        }
        self.places = {
            name.Name: (cells.Spreadsheet.Name, cells.AbsoluteName.rpartition(".")[2])
            for name in document.NamedRanges
            if (cells := name.ReferredCells)
        }

    def sheet(self, tab):
        return self.document.Sheets[self.tabs[tab]]

    def cells(self, name):
        tab, place = self.places[name]
        if tab in self.lists:  # Its rows and columns come and go.
            return self.document.NamedRanges[name].ReferredCells
        return self.sheet(tab)[place]

    def values(self, name):
        """As an argument for `call`."""
        rows = self.cells(name).DataArray
        return rows[0][0] if len(rows) == len(rows[0]) == 1 else rows

    def text(self, name, row=0, column=0):
        return as_text(self.cells(name)[row, column].DataArray[0][0])

    def rows(self, tab):
        """Each row of a list that shows anything, by its headings."""
        cursor = self.sheet(tab).createCursor()
        cursor.gotoEndOfUsedArea(False)
        last = cursor.RangeAddress
        rows = self.sheet(tab)[: last.EndRow + 1, :40].DataArray
        top = next(index for index, row in enumerate(rows) if "Own 1" in row)
        found = (
            {key: as_text(value) for key, value in zip(rows[top], row) if key not in UNSEEN}
            for row in rows[top + 1 :]
        )
        return [row for row in found if any(row.values())]

    def table(self, function, *arguments):
        """The result's rows, or one dash for an error."""
        return self.oracle.table(function, arguments)

    def call(self, function, *arguments):
        """The first cell of the result, or a dash for an error."""
        return self.oracle.call(function, arguments)

    def red_lines(self):
        """Reading every banner, as Calc does when it draws one, also wakes an .xlsx."""
        return [
            f"{sheet.Name}: {text}"
            for sheet in self.document.Sheets
            for row in sheet["A1:AZ2"].DataArray
            for text in row
            if text is None or (isinstance(text, str) and "> Mend" in text)
        ]
