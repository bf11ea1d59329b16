"""Does to a workbook what people do, at random.

After each step, its figures must be right for what is on show, or a red line must say to choose
Mend. Mend must then make them right, and lose nothing that was typed.
"""

import os
import random
from collections import Counter
from concurrent.futures import Future
from contextlib import suppress

import uno
import unohelper
from com.sun.star.awt import XCallback
from com.sun.star.uno import Exception as UnoException
from seen import Oracle, Seen

from office.calc import example_url, load, save
from office.commands import run_command

SEEDS = range(int(os.environ.get("STARWRIGHT_SEEDS", "2")))
STEPS = 20
BUSY_ROWS = 12  # Steps stay near the top of an input, so that they meet each other.
CONSTANTS, CONTENTS, FORMULAS = 1 | 2 | 4, 1 | 2 | 4 | 16, 16
# Let go from Python, a workbook whose tabs were moved is freed off the main thread: 26.8 crashes.
NEVER_FREED = []


def hidden(office, url, **options):
    return load(office, url, Hidden=True, **options)


def hidden_example(office, name):
    return hidden(office, example_url(name), AsTemplate=True)


class _Callback(unohelper.Base, XCallback):
    def __init__(self, job):
        self.job, self.done = job, Future()

    def notify(self, _data):
        try:
            self.done.set_result(self.job())
        except Exception as error:
            self.done.set_exception(error)


def import_tab(office, document, source, name, index):
    """On Calc's main thread: importSheet takes no lock, so from ours it can crash a repaint."""
    callback = _Callback(lambda: document.Sheets.importSheet(source, name, index))
    poster = office.ServiceManager.createInstance("com.sun.star.awt.AsyncCallback")
    poster.addCallback(callback, None)
    callback.done.result()


def sort_as_a_user(office, document, cell, descending):
    """By the toolbar: the API's own sort lacks the rule that puts unused rows last."""
    view = document.CurrentController
    view.select(cell)
    view.select(document.createInstance("com.sun.star.sheet.SheetCellRanges"))
    helper = office.ServiceManager.createInstance("com.sun.star.frame.DispatchHelper")
    command = ".uno:SortDescending" if descending else ".uno:SortAscending"
    helper.executeDispatch(view.Frame, command, "", 0, ())


def filter_list(cells, column=None, below=0):
    """Shows the rows whose figure in `column` is under `below`, or with no column, all."""
    descriptor = cells.createFilterDescriptor(True)
    descriptor.ContainsHeader = True
    if column is not None:
        field = uno.createUnoStruct("com.sun.star.sheet.TableFilterField", Field=column)
        field.Operator = uno.Enum("com.sun.star.sheet.FilterOperator", "LESS")
        field.IsNumeric, field.NumericValue = True, below
        descriptor.setFilterFields((field,))
    cells.filter(descriptor)


def shift(kind, way):
    return uno.Enum(f"com.sun.star.sheet.Cell{kind}Mode", way)


class Person:
    def __init__(self, office, workbook, seed, inputs, folder):
        self.office, self.inputs, self.folder = office, inputs, folder
        self.random = random.Random(f"{workbook} {seed}")
        self.seen = Seen(hidden_example(office, workbook), Oracle(office))
        self.story = []
        self.take_up(next(iter(inputs)))

    def take_up(self, name):
        self.name, self.tab = name, self.seen.places[name][0]
        self.cells, self.sheet = self.seen.cells(name), self.seen.sheet(self.tab)

    def block(self, rows=None, columns=None):
        """Some of the input's cells."""
        high, wide = min(self.cells.Rows.Count, BUSY_ROWS), self.cells.Columns.Count
        rows = min(rows or self.random.randint(1, 4), high)
        columns = min(columns or self.random.choice([1, wide, self.random.randint(1, wide)]), wide)
        top, left = self.random.randint(0, high - rows), self.random.randint(0, wide - columns)
        block = self.cells[top : top + rows, left : left + columns]
        self.story.append(block.AbsoluteName)
        return block

    def source_and_target(self):
        source = self.block()
        return self.block(source.Rows.Count, source.Columns.Count)[0, 0], source

    def type_in(self, row=None):
        sample = self.random.choice(self.inputs[self.name])
        block = self.block(1, len(sample))
        if row is not None:
            left = self.cells.RangeAddress.StartColumn
            block = self.sheet[row : row + 1, left : left + len(sample)]
        block.DataArray = [sample]

    def clear(self):
        self.block().clearContents(CONTENTS)

    def cut_and_paste(self):
        target, source = self.source_and_target()
        self.sheet.moveRange(target.CellAddress, source.RangeAddress)

    def copy_and_paste(self):
        target, source = self.source_and_target()
        self.sheet.copyRange(target.CellAddress, source.RangeAddress)

    def fill_down(self):
        self.block(3).fillAuto(uno.Enum("com.sun.star.sheet.FillDirection", "TO_BOTTOM"), 1)

    def cut_it_all_to_a_new_tab(self):
        sheets = self.seen.document.Sheets
        sheets.insertNewByName(f"Mine {len(self.story)}", sheets.Count)
        self.sheet.moveRange(sheets[sheets.Count - 1]["C3"].CellAddress, self.cells.RangeAddress)

    def insert_rows(self):
        self.sheet.insertCells(self.block().RangeAddress, shift("Insert", "ROWS"))

    def delete_rows(self):
        self.sheet.removeRange(self.block().RangeAddress, shift("Delete", "ROWS"))

    def insert_cells(self):
        way = self.random.choice(["DOWN", "RIGHT"])
        self.sheet.insertCells(self.block().RangeAddress, shift("Insert", way))

    def add_a_column(self):
        self.sheet.Columns.insertByIndex(self.cells.RangeAddress.EndColumn + 1, 1)

    def type_over_a_formula(self):
        if self.sheet.isProtected():
            self.sheet.unprotect("")
        top = self.cells.RangeAddress.StartRow
        found = self.sheet[max(top, 2) : top + BUSY_ROWS, :40].queryContentCells(FORMULAS)
        if found.Count:
            cell = found[self.random.randrange(found.Count)][0, 0]
            self.story.append(cell.AbsoluteName)
            if not cell.ArrayFormula:
                cell.Value = 77

    def rename_the_tab(self):
        self.sheet.Name = self.seen.tabs[self.tab] = f"Tom's {len(self.story)}"

    def change_a_copy_of_the_tab(self):
        sheets = self.seen.document.Sheets
        sheets.copyByName(self.sheet.Name, f"Copy {len(self.story)}", sheets.Count)
        sheets[sheets.Count - 1][self.seen.places[self.name][1]].clearContents(CONSTANTS)

    def go_on_in(self, document):
        self.seen.document.close(True)
        self.seen.document = document

    def save_as_xlsx(self):
        path = self.folder / f"{len(self.story)}.xlsx"
        save(self.seen.document, path)
        self.go_on_in(hidden(self.office, path.as_uri()))

    def move_the_tabs_to_another_file(self):
        other = hidden(self.office, "private:factory/scalc")
        for name in self.seen.document.Sheets.ElementNames:
            import_tab(self.office, other, self.seen.document, name, other.Sheets.Count)
        NEVER_FREED.extend([self.seen.document, other])
        self.go_on_in(other)
        self.mend()  # Nothing but Mend can name the cells again.

    def whole_rows(self, rows):
        top = self.block(rows).RangeAddress.StartRow
        return self.sheet[top : top + rows, 1:30]

    def cut_whole_rows(self):
        target, source = self.whole_rows(2)[0, 0], self.whole_rows(2)
        self.sheet.moveRange(target.CellAddress, source.RangeAddress)

    def type_below_the_list(self):
        self.type_in(row=self.cells.RangeAddress.EndRow + self.random.randint(1, 3))

    def delete_a_column(self):
        self.sheet.Columns.removeByIndex(self.cells.RangeAddress.EndColumn + 1, 1)

    def sort(self):
        place = self.cells.RangeAddress
        cell = self.sheet[place.StartRow, place.StartColumn + self.random.randrange(8)]
        sort_as_a_user(self.office, self.seen.document, cell, self.random.random() < 0.5)

    def filter_and_show_all(self):
        place = self.cells.RangeAddress
        listed = self.sheet[place.StartRow - 1 : place.EndRow + 1, : place.EndColumn + 1]
        filter_list(listed, place.EndColumn, 5)
        filter_list(listed)

    def step(self):
        self.take_up(self.random.choice(list(self.inputs)))
        daily = [self.type_in] * 2 + [self.clear, self.cut_and_paste, self.copy_and_paste]
        rare = [self.fill_down, self.insert_rows, self.delete_rows, self.insert_cells]
        rare += [self.add_a_column, self.type_over_a_formula, self.rename_the_tab]
        rare += [self.cut_it_all_to_a_new_tab, self.change_a_copy_of_the_tab]
        if self.tab in self.seen.lists:
            daily.append(self.sort)
            rare += [self.cut_whole_rows, self.type_below_the_list, self.delete_a_column]
            rare.append(self.filter_and_show_all)
        self.do(self.random.choice(daily if self.random.random() < 0.55 else rare))

    def do(self, habit):
        self.story.append(f"\n{habit.__name__} {self.name}")
        with suppress(UnoException):  # Calc refuses some things, as it would in a window.
            habit()

    def typed(self):
        """The constants in the inputs that were given, and in every cell of a list."""
        values = Counter()
        for name in self.inputs:
            tab = self.seen.places[name][0]
            cells = (
                self.seen.sheet(tab)[6:, :40] if tab in self.seen.lists else self.seen.cells(name)
            )
            for block in cells.queryContentCells(CONSTANTS):
                values.update(value for row in block.DataArray for value in row)
        return values

    def mend(self):
        self.story.append("\nmend")
        before = self.typed()
        run_command(self.office, self.seen.document, "mend")
        assert not (red := self.seen.red_lines()), red
        comments = " ".join(n.String for s in self.seen.document.Sheets for n in s.Annotations)
        for lost in before - self.typed():
            assert (f"{lost:g}" if isinstance(lost, float) else lost) in comments, lost


def live_with(office, workbook, seed, inputs, check, folder):
    """`inputs` has rows to type for each named range. `check` asserts on a `Seen`."""
    person = Person(office, workbook, seed, inputs, folder)
    upheaval = person.move_the_tabs_to_another_file if seed % 2 else person.save_as_xlsx
    try:
        assert person.seen.red_lines() == []
        for step in range(STEPS):
            if step == STEPS // 2:
                person.do(upheaval)
            else:
                person.step()
            if person.seen.red_lines() or step == STEPS - 1:
                person.mend()
            check(person.seen)
    finally:
        print(*person.story)
        person.seen.document.close(True)
        person.seen.oracle.document.close(True)
