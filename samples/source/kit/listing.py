"""A list that sorts and filters, a ship a row. Calc can't sort a protected sheet, so it is open.

Every formula of a column is the same, and reads its own row of whole columns. No cut, sort or
insert can then make it read another row.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from kit.area import Area, column_letters
from kit.contract import CODE, FIGURE
from kit.harden import MEND
from kit.page import BESIDE_SIDEBAR, PRINT_WIDTHS, Page
from office.calc import Rows

OWN_COLUMNS = 3
FURTHEST_ROW = 9999
SHIFT_WATCHED = 8900  # a row below any list
USED = FIGURE.used_row_key  # in the first column, which is hidden
UNUSED = USED + 1


class Column(NamedTuple):
    """With no formula, the user types in it. In a formula, [Heading] is that cell of the same row.

    A formula has no = and is worked out only in a used row. `order` is another, whose text sorts
    as this column should. With no width the column is hidden, as room for working.
    """

    heading: str
    width: int
    style: str = "Figure"
    formula: str = ""
    tip: str = ""
    order: str = ""


def _whole(column: int) -> str:
    return f"${column_letters(column)}:${column_letters(column)}"


class Listing:
    """Rows 1 and 2 are the banner. Rows from 3 to just above `heading_row` are yours, for totals.

    With `watched`, an error in a result raises the red line, at the cost of working out every row.
    """

    def __init__(
        self,
        document: Any,
        name: str,
        hint: str,
        columns: Sequence[Column],
        heading_row: int = 3,
        row_height: int = 26,
        watched: bool = True,
        ready_rows: int = 200,
    ) -> None:
        self._given = columns
        self._columns = [Column("Unused", 0)]  # Calc sees no headings in a row that has a blank.
        for column in columns:
            if column.order:
                self._columns.append(Column(f"{column.heading} ", 1, "Sort key", column.order))
            self._columns.append(column)
        self._columns += [Column(f"Own {n + 1}", 72, "Entry cell") for n in range(OWN_COLUMNS)]
        self._columns.append(Column("Edge", 1))
        self.page = Page(document, name, [c.width or 1 for c in self._columns] + PRINT_WIDTHS)
        self.page.plan.is_list = True
        self.page.hidden_cell('=""')  # Calc 7.4 prints a number in the first hidden cell as ###.
        self.rows = Area(heading_row, 0, ready_rows, len(self._columns))
        self._keys = Area(heading_row - 1, 0, FURTHEST_ROW - heading_row + 1).fixed
        self._heading_row = f"ROW({self.rows.part(-1, 0).fixed})"
        self._banner(name, hint)
        self.page.height(heading_row, heading_row, 34)
        self.page.height(heading_row + 1, heading_row + ready_rows, row_height)
        self._fill()
        self._watch(watched)

    def cells(self, heading: str, last_heading: str = "") -> Area:
        """The rows under one heading, or under those from one to another."""
        headings = [column.heading for column in self._columns]
        first, last = headings.index(heading), headings.index(last_heading or heading)
        return self.rows.column(first, last - first + 1)

    def whole(self, heading: str) -> str:
        """The whole column. It follows only a cut of all of it."""
        return _whole(self.cells(heading).left)

    def link(self, heading: str, rows: int) -> str:
        """How another tab reads a column's first rows, wherever they have moved to."""
        tab = self.page.link(self.rows.first).rpartition(".")[0]
        top = f"ROW({self.page.link(self.rows.part(-1, 0))})"
        ends = (f"INDEX({tab}.{self.whole(heading)};{top}+{row})" for row in (1, rows))
        return ":".join(ends)

    def in_row(self, formula: str) -> str:
        """Spells out each [Heading], for a formula or a colour of your own in the list's rows."""
        for column in self._given:
            here = f"INDEX({self.whole(column.heading)};ROW())"
            formula = formula.replace(f"[{column.heading}]", here)
        return formula

    def shown(self, heading: str, code: int) -> str:
        """SUBTOTAL of the rows that the filter shows."""
        return f"SUBTOTAL({code};{self.cells(heading).row(-1, self.rows.rows + 2).fixed})"

    def example(self, rows: Rows) -> None:
        """For the typed columns, which must stand together."""
        first = next(column for column in self._given if not column.formula)
        self.page.example(self.cells(first.heading), rows)

    def finish(self) -> None:
        page, first = self.page, self.rows.part(0, 1)
        listed = self.rows.row(-1, self.rows.rows + 1)
        name = f"{page.title.replace(' ', '_')}_list"
        page.document.DatabaseRanges.addNewByName(name, page[listed].RangeAddress)
        table = page.document.DatabaseRanges.getByName(name)
        table.AutoFilter = True
        # Calc sorts by a subtotal's group first, and a group with nothing to add up adds no rows.
        groups = table.getSubTotalDescriptor()
        groups.addNew((), 0)
        groups.EnableSort = groups.SortAscending = groups.BindFormatsToContent = True
        ruler = '&" "&'.join(f"IFERROR(COLUMN({_whole(index)});0)" for index in range(page.width))
        page.plan.add(CODE.plan_kind.list, listed, name)
        page.plan.add(CODE.plan_kind.ruler, page.write(page.hidden(), f"={ruler}"))
        page.hidden_array('=""', self.rows.top)  # No row down to the headings can now be deleted.

        # Calc won't shift part of a merged cell, so Insert Cells and Delete Cells take whole rows.
        page.merge(Area(FURTHEST_ROW, 0, 1, self.rows.columns))

        printed = page.print_used_rows(self.rows, f"INDEX({_whole(0)};ROW())={UNUSED}")
        page.finish(printed, first, freeze=str(first.column(1)), protect=False)
        for index, column in enumerate(self._columns):
            page[Area(0, index)].Columns.IsVisible = column.width > 0
        for index, laid in enumerate(page[Area(0, 0, 1, page.width)].Columns):
            page.plan.add(CODE.plan_kind.width, Area(0, index), laid.Width if laid.IsVisible else 0)
        # A column typed beyond the list would stay behind in a sort.
        page[
            Area(0, page.width, 1, page.sheet.Columns.Count - page.width)
        ].Columns.IsVisible = False

    def _banner(self, title: str, hint: str) -> None:
        """Both start in the hidden column, so that deleting another leaves them."""
        edges = accumulate(self.page.widths[: self.rows.columns])
        across = Area(0, 0, 1, sum(edge <= BESIDE_SIDEBAR for edge in edges))
        self.page.banner(title, across, hint, across.row(1))
        self.page.height(1, 1, 26)
        self.page.style(Area(1, across.right + 1, 1, self.page.width - across.columns), "Hint")
        self.page.height(2, 2, 30)

    def _fill(self) -> None:
        page = self.page
        typed = "&".join(f"[{column.heading}]" for column in self._given if not column.formula)
        unused = f"INDEX({self._keys};ROW()-{self._heading_row}+1)={UNUSED}"
        for column, cells in zip(self._columns, self.rows.each_column()):
            page.write(cells.row(-1), column.heading, "Column")
            if column.order:
                page.merge(cells.part(-1, -1, 1, 2))
            if column.formula:
                here = f"COLUMN()=COLUMN({_whole(cells.left)})"
                formula = f'=IF({unused};"";IF({here};{self.in_row(column.formula)};NA()))'
                page.fill(cells, formula, column.style)
            else:
                page.style(cells, column.style)
            if column.tip:
                page.tip(cells, column.tip)
        keys, edge = self.rows.column(0), self.rows.column(self.rows.columns - 1)
        page.fill(
            keys, f'=IFERROR(IF(TRIM({self.in_row(typed)})="";{UNUSED};{USED});{USED})', "Figure"
        )
        page.style(edge.row(-1), "Sort key")

    def _watch(self, watched: bool) -> None:
        page = self.page
        top = page.hidden_cell(f"={self._heading_row}+1")
        count = page.hidden_cell(f"=COUNT({self._keys})")

        def rows(column: int, first: str = top, more: object = f"{count}-1") -> str:
            return f"INDEX({_whole(column)};{first}):INDEX({_whole(column)};{first}+{more})"

        places = {column: self.cells(column.heading).left for column in self._given}
        headings = (f'(INDEX({_whole(at)};{top}-1)<>"{c.heading}")' for c, at in places.items())
        page.alarm("+".join(headings), f"A column has lost its heading, or been deleted. {MEND}")
        worked = [at for at, column in enumerate(self._columns) if column.formula]
        whole = (f"(SUMPRODUCT(ISFORMULA({rows(at)}))<{count})" for at in worked)
        below = (
            f"COUNTA({rows(at, f'{top}+{count}', FURTHEST_ROW)})"
            for column, at in places.items()
            if not column.formula
        )
        page.alarm(
            "+".join([f"({count}=0)", *whole, *below]),
            f"Some rows lack their formulas, so results and totals may be wrong. {MEND}",
        )
        # An .xlsx loses the merged cell that prevents this.
        far = [Area(SHIFT_WATCHED, at) for at, c in enumerate(self._columns) if not c.formula]
        shifted = (f"IFERROR(ROW({cell.fixed})<>ROW({far[0].fixed});0)" for cell in far[1:])
        said = "Part of a row was shifted, so rows are mixed up. Undo that, or put them right."
        page.alarm("+".join(shifted), f"{said} {MEND}")
        if watched:
            errors = "+".join(f"SUMPRODUCT(ISERROR({rows(at)}))" for at in worked)
            page.alarm(errors, f"A formula is out of its place. {MEND}")
        first_rows = rows(0, top, FIGURE.empty_rows_on_top)
        sunk = f"(COUNTIF({first_rows};{USED})=0)*COUNTIF({self._keys};{USED})"
        page.alarm(sunk, f"The list starts below empty rows. {MEND}")
