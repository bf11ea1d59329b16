"""The means to lay out one sheet. Sizes are in pixels, for 1366 by 768 with the sidebar open.

Mend puts back what is done through these methods, and not what is done to the cells directly.
"""

from collections.abc import Sequence
from typing import Any, Optional, Union

import uno

from kit.area import Area
from kit.contract import CODE
from kit.look import FRACTION, UNLOCKED, WHOLE_NUMBER, add_styles, style_name
from kit.plan import Plan, blocks
from kit.references import copied
from office.calc import Rows, api_formula, properties, put

Cells = Union[Area, str]

PIXEL = 2540 / 96  # in Calc's hundredths of a millimetre
BESIDE_SIDEBAR = 980  # the pixels of a sheet that show beside the sidebar
FIRST_HIDDEN_COLUMN = 52
PRINT_WIDTHS = [1, 14]  # of the two blank columns of `print_used_rows`
NO_VALUE = '"–"'

_pages: list["Page"] = []


def pages_of(document: Any) -> list["Page"]:
    return [page for page in _pages if page.document is document]


def leave_plain(page: "Page") -> None:
    """It gets no plan, no red line and no protection."""
    _pages.remove(page)


def _area(cells: Cells) -> Area:
    return Area.named(cells) if isinstance(cells, str) else cells


def as_range(cell: object) -> str:
    """In a file that has been an .xlsx, Calc 26.8 drops the line breaks of a cell read alone."""
    return f"{cell}:{cell}"


def with_its_lines(cell: object) -> str:
    """A cell's text. LOOKUP takes its last argument as an array, which keeps the line breaks."""
    return f'LOOKUP(1;{{1}};{as_range(cell)}&"")'


def is_whole(cost: object) -> str:
    """Whether a Move Cost needs another format than its own, which would show 3 as 3/1."""
    return f"AND(N({cost})>2;MOD(N({cost});1)=0)"


def or_dash(expression: str) -> str:
    """A formula that shows a dash for an error. Words beside it must give the reason."""
    return f"=IFERROR({expression};{NO_VALUE})"


def sized(table: str, rows: int, columns: int) -> str:
    """An array expression cut or padded to this size. It is padded with errors."""
    down, across = (map(str, range(1, count + 1)) for count in (rows, columns))
    return f"INDEX({table};{{{'|'.join(down)}}};{{{';'.join(across)}}})"


class Page:
    def __init__(self, document: Any, name: str, widths: Sequence[int]) -> None:
        self.document = document
        self.sheet = document.Sheets.getByName(name)
        self.widths = widths
        self.width = len(widths)
        self.title = name
        self.plan = Plan()
        self.plan_place = Area(0, 0)  # once it is hardened
        self.protected = True
        self.hint: Optional[tuple[Area, str]] = None
        self.remark: Optional[tuple[str, str]] = None  # a condition, and words in the hint's place
        self.red_line_repeats: list[Area] = []
        self._folded: list[Area] = []
        self._cost_styles: dict[str, bool] = {}
        self.alarms: list[tuple[str, str]] = []
        self._first_hidden = self._next_hidden = max(FIRST_HIDDEN_COLUMN, self.width + 1)
        _pages.append(self)
        for index, width in enumerate(widths):
            self.sheet.Columns.getByIndex(index).Width = round((width + 0.2) * PIXEL)

    def __getitem__(self, cells: Cells) -> Any:
        return self.sheet[str(cells)]

    def link(self, cells: Cells) -> str:
        """The name by which another sheet reaches these cells."""
        return str(self[cells].AbsoluteName)

    def height(self, first_row: int, last_row: int, pixels: int) -> None:
        self[f"A{first_row}:A{last_row}"].Rows.Height = round((pixels + 0.2) * PIXEL)

    def style(self, cells: Cells, style: str) -> None:
        self[cells].CellStyle = style_name(style)
        self.plan.styles.update(dict.fromkeys(_area(cells).cells(), style))

    def values(self, corner: Cells, rows: Rows, style: str = "") -> None:
        area = _area(corner).part(0, 0, len(rows), len(rows[0]))
        put(self[area], rows)
        self.plan.values.update(zip(area.cells(), (value for row in rows for value in row)))
        if style:
            self.style(area, style)

    def example(self, corner: Cells, rows: Rows) -> None:
        """Values that only the example has. Clear the Example takes them away."""
        self.values(corner, rows)
        for index, row in enumerate(rows):
            if any(value != "" for value in row):
                self.plan.examples[_area(corner).part(index, 0, 1, len(row))] = row

    def given(self, corner: Cells, names: Sequence[str]) -> None:
        """A column of labels that a player may change, and that are part of the example's ship."""
        self.values(corner, [[name] for name in names])
        self.plan.given[_area(corner).part(0, 0, len(names))] = names

    def merge(self, area: Area) -> None:
        self[area].merge(True)
        self.plan.add(CODE.plan_kind.merge, area)

    def write(self, cells: Cells, content: str, style: str = "", name: str = "") -> Area:
        """Writes a text or a formula, and gives its cell. Several cells are merged."""
        area = _area(cells)
        if style:
            self.style(area, style)
        if area != area.first:
            self.merge(area)
        if content.startswith("="):
            self[area.first].Formula = api_formula(content)
            self.plan.formulas[area.first] = content
        elif content:
            self[area.first].String = content
            self.plan.values[area.first] = content
        if name:
            self.name(area.first, name)
        return area.first

    def fill(self, cells: Cells, formula: str, style: str = "") -> Area:
        """Writes a formula in the first cell, and copies it across and down."""
        area = _area(cells)
        self.write(area.first, formula, style)
        down, right = (
            uno.Enum("com.sun.star.sheet.FillDirection", f"TO_{way}") for way in ("BOTTOM", "RIGHT")
        )
        if area.columns > 1:
            self[area.row(0)].fillAuto(right, 1)
        if area.rows > 1:
            self[area].fillAuto(down, 1)
        self.plan.formulas[area] = self.plan.formulas.pop(area.first)
        if area.first in self.plan.styles:
            self.plan.styles.update(dict.fromkeys(area.cells(), self.plan.styles[area.first]))
        return area

    def array(self, cells: Area, formula: str) -> Area:
        """A result of another size is fitted: in an .xlsx it would spread over other cells."""
        table = formula[1:]
        [size] = self.evaluate(f"=IFERROR(ROWS({table})*{{1;0}}+COLUMNS({table})*{{0;1}};1)", 1, 2)
        if tuple(size) not in ((1, 1), (cells.rows, cells.columns)):
            formula = f"={sized(table, cells.rows, cells.columns)}"
        self[cells].ArrayFormula = api_formula(formula)
        self.plan.arrays[cells] = formula
        return cells

    def evaluate(self, formula: str, rows: int = 1, columns: int = 1) -> Rows:
        """What an array formula gives now. It leaves nothing on the sheet."""
        cells = self[Area(0, self._next_hidden, rows, columns)]
        cells.ArrayFormula = api_formula(formula)
        values: Rows = cells.DataArray
        cells.ArrayFormula = ""
        return values

    def hidden(self, rows: int = 1, columns: int = 1, top: int = 0) -> Area:
        """Room for working, in hidden columns to the right."""
        area = Area(top, self._next_hidden, rows, columns)
        self._next_hidden += columns
        return area

    def hidden_cell(self, formula: str) -> str:
        return self.write(self.hidden(), formula).fixed

    def hidden_array(self, formula: str, rows: int = 1, columns: int = 1) -> Area:
        return self.array(self.hidden(rows, columns), formula)

    def name(self, cells: Cells, name: str) -> None:
        origin = self[_area(cells).first].CellAddress
        self.document.NamedRanges.addNewByName(name, self.link(cells), origin, 0)
        self.plan.names[name] = _area(cells)

    def banner(self, title: str, title_cells: Cells, hint: str, hint_cells: Cells) -> None:
        """The first row. Its hint gives way to a red line when something is wrong."""
        area = _area(hint_cells)
        letters_in_a_line = sum(self.widths[area.left : area.right + 1]) / 5.7
        self.height(1, 1, 32 if len(hint) < 1.9 * letters_in_a_line else 46)
        self.style(Area(0, 0, 1, self.width), "Title")
        self.write(title_cells, title)
        self.write(hint_cells, "", "Hint")
        self.hint = (area, hint)

    def alarm(self, condition: str, words: str) -> None:
        """A cause for the red line. `words` may be a formula."""
        self.alarms.append((condition, words))

    def choices(self, cells: Cells, options: Union[Sequence[str], Area]) -> None:
        """A drop-down list. Anything else may still be typed."""
        listed = options.fixed if isinstance(options, Area) else ";".join(f'"{o}"' for o in options)
        self.choices_from(cells, listed)

    def choices_from(self, cells: Cells, formula: str) -> None:
        validation = self[cells].Validation
        validation.Type = uno.Enum("com.sun.star.sheet.ValidationType", "LIST")
        validation.ShowErrorMessage = False
        validation.setFormula1(formula)
        self[cells].Validation = validation
        self.plan.add(CODE.plan_kind.choices, _area(cells), formula)

    def tip(self, cells: Cells, text: str) -> None:
        """Shown while the cell is selected."""
        validation = self[cells].Validation
        validation.ShowInputMessage, validation.InputMessage = True, text
        self[cells].Validation = validation
        self.plan.add(CODE.plan_kind.tip, _area(cells), text)

    def colour(self, cells: Cells, conditions: dict[str, str]) -> None:
        """Styles by formula, written for the first cell. An add-in call here breaks in .xlsx.

        Only a cell's first true condition counts, so a Move Cost's has a twin for a whole number.
        An empty formula holds for a blank cell.
        """
        area = _area(cells)
        kinds = {
            cell: self.is_for_costs(self.plan.styles.get(cell, "Words")) for cell in area.cells()
        }
        if not any(kinds.values()):
            self.add_conditions(area, conditions)
            return
        add_styles(self.document, {f"{s}, whole": (s, WHOLE_NUMBER) for s in conditions.values()})
        for block, _ in blocks({cell: str(kind) for cell, kind in kinds.items()}, joined=True):
            shift = (block.top - area.top, block.left - area.left)
            own = {copied(formula, *shift): style for formula, style in conditions.items()}
            twins = {f"AND({is_whole(block.first)};{f})": f"{s}, whole" for f, s in own.items()}
            self.add_conditions(block, twins | own if kinds[block.first] else own)

    def is_for_costs(self, style: str) -> bool:
        if style not in self._cost_styles:
            key = self.document.StyleFamilies["CellStyles"][style_name(style)].NumberFormat
            code = self.document.NumberFormats.getByKey(key).FormatString
            self._cost_styles[style] = code == FRACTION["NumberFormat"]
        return self._cost_styles[style]

    def add_conditions(self, cells: Cells, conditions: dict[str, str]) -> None:
        if not self[_area(cells).first].CellProtection.IsLocked:
            # While a condition holds, its style's lock counts in place of the cell's.
            add_styles(self.document, {f"{s}, typed": (s, UNLOCKED) for s in conditions.values()})
            conditions = {formula: f"{style}, typed" for formula, style in conditions.items()}
        entries = self[cells].ConditionalFormat
        for formula, style in conditions.items():
            entries.addNew(
                properties(
                    Operator=uno.Enum(
                        "com.sun.star.sheet.ConditionOperator", "FORMULA" if formula else "EQUAL"
                    ),
                    Formula1=formula or '""',
                    SourcePosition=self[_area(cells).first].CellAddress,
                    StyleName=style_name(style),
                )
            )
        self[cells].ConditionalFormat = entries
        pairs = ((formula, style_name(style)) for formula, style in conditions.items())
        self.plan.add(
            CODE.plan_kind.colour, _area(cells), *(text for pair in pairs for text in pair)
        )

    def finish(
        self, printed: Cells, start: Cells, freeze: str = "A2", protect: bool = True
    ) -> None:
        """Sets the print area, the selected cell, and the first cell that scrolls."""
        self.sheet.setPrintAreas((self[printed].RangeAddress,))
        view = self.document.CurrentController
        view.setActiveSheet(self.sheet)
        view.ShowGrid = False
        if freeze:
            view.freezeAtPosition(_area(freeze).left, _area(freeze).top)
        view.select(self[_area(start).first])
        view.select(self.document.createInstance("com.sun.star.sheet.SheetCellRanges"))
        self.protected = protect

    def fold(self, rows: Area) -> None:
        """They start folded away, under a + in the margin."""
        self._folded.append(rows)

    def hide_working(self, more_columns: int) -> None:
        """Done last, because filling passes over hidden cells."""
        for rows in self._folded:
            by_rows = uno.Enum("com.sun.star.table.TableOrientation", "ROWS")
            self.sheet.group(self[rows].RangeAddress, by_rows)
            self.sheet.hideDetail(self[rows].RangeAddress)
        columns = self._next_hidden + more_columns - self._first_hidden
        self[Area(0, self._first_hidden, 1, columns)].Columns.IsVisible = False

    def print_as_list(self, heading_row: int) -> None:
        """One page wide and as many long as it takes, with the heading on each."""
        self.sheet.PageStyle = "List"
        self.sheet.setTitleRows(self[f"A{heading_row}"].RangeAddress)
        self.sheet.setPrintTitleRows(True)

    def print_used_rows(self, rows: Area, is_unused: str) -> Area:
        """Leaves out the pages of a list that have no used row. Gives the print area.

        The last column of `rows` is a thin one for this purpose, and two more stand beyond it.
        Calc skips a page that has nothing in the print area, unless text runs into it. So the area
        is those two blank columns, the list is repeated beside it, and spaces run over from each
        used row. Calc remembers a text's width, so it is their alignment that changes.
        """
        self.print_as_list(rows.top)
        self.sheet.setTitleColumns(self[rows].RangeAddress)
        self.sheet.setPrintTitleColumns(True)
        edge = self.fill(rows.column(rows.columns - 1), '=REPT(" ";3)', "Words")
        self.colour(edge, {is_unused: "Kept in"})
        printed = Area(0, rows.right + 1, rows.bottom + 1, 2)
        self.plan.add(CODE.plan_kind.printed, printed)
        self.write(printed.first, " ")
        return printed
