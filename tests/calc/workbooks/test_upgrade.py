"""An old workbook, filled at random and lived in, keeps all that was typed and every figure."""

import shutil
from collections import Counter
from random import Random

import pytest
from habits import NEVER_FREED, SEEDS, hidden
from players import grid_post
from seen import Seen

from kit.contract import FIGURE
from office.calc import api_formula, named, new_document, put, save
from office.commands import run_command
from support import ROOT

CONSTANTS, FORMULAS = 1 | 2 | 4, 16
OLD = [
    *(f"{name}-0.2.0" for name in ("build-sheet", "fleet-roster", "game-table", "ssd-sheet")),
    *(
        f"{name}-0.3.0"
        for name in ("build-sheet", "fleet-roster", "game-table", "shipyard", "ssd-sheet")
    ),
]
RULES = [["cap", "12"], ["rounding", "up"], ["part LZ", "weapon"], ["system Lab", "ignored"]]
FIGURES = {
    "build-sheet": ["Movement", "Regen", "Energy", "Drag", "Verdict"],
    "ssd-sheet": ["ExpStr", "SizeClass", "TurnMode", "Headroom"],
    "shipyard": ["Fleet_points", "Fleet_ships", "Yard", "Score"],
    "game-table-0.3.0": ["Ships", "Turn_shown"],
}


@pytest.fixture
def upgraded(office):
    opened = []

    def upgraded(document):
        desktop = office.getByName("/singletons/com.sun.star.frame.theDesktop")
        before = list(desktop.Components)
        told = run_command(office, document, "upgrade")
        opened.extend([document, *(each for each in desktop.Components if each not in before)])
        return opened[-1], told

    yield upgraded
    NEVER_FREED.extend(opened)
    for document in opened:
        document.close(True)


def open_old(office, tmp_path, old):
    return hidden(
        office, shutil.copy(ROOT / f"tests/data/frozen/{old}.ods", tmp_path / f"{old}.ods").as_uri()
    )


class Player:
    """Each text that it types is unlike any other, so that it can be looked for."""

    def __init__(self, document, seed):
        self.document, self.random, self.typed = document, Random(seed), []

    def word(self):
        self.typed.append(self.random.choice(["=", "0", "Ω ", "Ship "]) + f"{len(self.typed)}x7")
        return self.typed[-1]

    def has(self, name):
        return self.document.NamedRanges.hasByName(name)

    def cells(self, name):
        return named(self.document, name)

    def fill(self):
        random, some = self.random, self.random.randint
        rules = self.cells("House_rules")
        rules[:12, :].clearContents(CONSTANTS)
        put(rules[some(0, 7), 0], random.sample(RULES, 3))
        if self.has("Own_parts"):
            put(self.cells("Own_parts")[some(0, 13), 0], [["MK2", "thruster", self.word(), 80]])
            self.cells("Penalties_from_1")[0, some(2, 6)].Value = some(1, 30)
        if self.has("Ship"):
            put(
                self.cells("Ship")[some(6, 12), some(6, 9)],
                [random.choices(["RE", "HU", "BA", ""], k=4)],
            )
        if self.has("Systems"):
            systems = self.cells("Systems")
            put(systems[some(0, 40), 0], [[self.word(), some(1, 9)]])
            put(self.cells("ShipName"), [[self.word()]])
            self.cells("Tech")[0, 0].String = random.choice(["", "1X"])
        if self.has("Shipyard"):
            column = some(20, 99)
            put(self.cells("Shipyard")[0, column], [[self.word()]])
            put(self.cells("Shipyard")[20, column], [[some(1, 30)] for _ in range(6)])
            self.cells("Points_limit")[0, 0].Value = some(100, 900)
        if self.has("Post_1"):
            put(
                self.cells(f"Post_{some(6, 12)}"),
                [[line] for line in grid_post(random, "Wren").splitlines()],
            )
        if self.has("Log"):
            put(self.cells("Log")[8, 0], [[4, "Kestrel", "spend", "", some(1, 3)]])
        if self.has("Fleet_results"):
            self.fill_list("Ships", lambda: [self.word(), some(20, 300), some(0, 9), some(1, 8)])
            self.fill_list("Grid_ships", lambda: [self.word(), some(1, 4), some(8, 30), some(1, 7)])
        elif self.has("Bin_ships"):
            self.fill_list("Bin_names", lambda: [self.word(), grid_post(random, "Gull")])

    def fill_list(self, name, make_row):
        """It gains a row, and columns of the player's own among ours."""
        cells = self.cells(name)
        sheet, corner = cells.Spreadsheet, cells.RangeAddress
        rows = self.random.sample(range(corner.StartRow, corner.EndRow), 6)
        for row in rows:
            put(sheet[row, corner.StartColumn], [make_row()])
        for _ in range(self.random.randint(1, 4)):
            sheet.Columns.insertByIndex(corner.StartColumn + 1, 1)
            for row in (corner.StartRow - 1, *rows[:2]):
                put(sheet[row, corner.StartColumn + 1], [[self.word()]])
        sheet.Annotations.insertNew(sheet[rows[0], corner.StartColumn].CellAddress, self.word())
        sheet.Rows.insertByIndex(corner.StartRow + 1, 2)

    def add_own_things(self):
        sheets, first = self.document.Sheets, self.document.Sheets[0]
        first.unprotect("")
        commented = self.cells(
            next(filter(self.has, ("Ship", "Tech", "Shipyard", "Chosen", "Ships")))
        )
        commented.Spreadsheet.Annotations.insertNew(commented[0, 0].CellAddress, self.word())
        first.Name = self.word().replace("=", "")
        self.typed[-1] = first.Name
        sheets.insertNewByName("Mine", self.random.randint(0, 2))
        mine = sheets["Mine"]
        put(mine["A1"], [[self.word(), 108]])
        mine.Annotations.insertNew(mine["B1"].CellAddress, self.word())
        self.document.NamedRanges.addNewByName("My_figure", "$Mine.$B$1", mine["A1"].CellAddress, 0)
        mine["A2"].Formula = api_formula("=EXPSTR_SIZECLASS(My_figure;;House_rules)*B1")
        name = next(
            filter(self.has, ("Movement", "ExpStr", "Points_limit", "Grid_ships", "Chosen"))
        )
        mine["A3"].Formula = f'={self.cells(name)[0, 0].AbsoluteName}&"!"'
        mine["A4:A5"].ArrayFormula = "=B1*{1|2}"


def all_typed(document):
    """Comments are only counted: in 26.8, to read one first would help the upgrade to read it."""
    found = Counter(document.Sheets.ElementNames)
    for sheet in document.Sheets:
        found["comments"] += sheet.Annotations.Count
        blocks = sheet.queryContentCells(CONSTANTS)
        found.update(value for block in blocks for row in block.DataArray for value in row)
    return found


def listed(document, name, headings):
    cells = named(document, name)
    rows = cells.Spreadsheet[cells.RangeAddress.StartRow - 1 : 260, :45].DataArray
    columns = [rows[0].index(heading) for heading in headings]
    return [[row[at] for at in columns] for row in rows[1:] if row[columns[0]] != ""]


def figures(document, old):
    names = next((names for kind, names in FIGURES.items() if old.startswith(kind)), [])
    found = [
        tuple(row[:28] for row in named(document, name).DataArray) for name in names
    ]  # Yard grew.
    if old.startswith("ssd-sheet"):  # 0.2.0 shows an override as the text that was typed.
        found.append(named(document, "MoveCost")[0, 0].String.strip())
    found.append(document.Sheets["Mine"]["A1:B5"].DataArray)
    if old.startswith("fleet-roster"):
        found.append(listed(document, "Ships", ["Ship", "ExpStr", "Size Class", "Turn Mode"]))
        found.append(listed(document, "Grid_ships", ["Ship", "Movement"]))
    if old == "build-sheet-0.3.0":
        found.append(listed(document, "Bin_names", ["Name", "Movement", "Verdict"]))
    if old == "game-table-0.2.0":
        ships = listed(document, "Ships", ["Ship", "Regen"])
        found.append([row for row in ships if isinstance(row[1], float)])
    return found


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("old", OLD)
def test_all_that_was_typed_and_every_figure_comes_through(office, tmp_path, upgraded, old, seed):
    document = open_old(office, tmp_path, old)
    player = Player(document, seed)
    player.fill()
    player.add_own_things()
    if seed % 2:
        save(document, tmp_path / "a.xlsx")
        document.close(True)
        document = hidden(office, (tmp_path / "a.xlsx").as_uri())
    document.calculateAll()
    before = all_typed(document), document.UndoManager.getAllUndoActionTitles()
    fresh, told = upgraded(document)
    assert (all_typed(document), document.UndoManager.getAllUndoActionTitles()) == before
    assert (fresh.URL, fresh.isModified()) == ("", True)
    assert figures(fresh, old) == figures(document, old)
    for book in (document, fresh):
        now = all_typed(book)
        now.update(note.AnnotationShape.String for tab in book.Sheets for note in tab.Annotations)
        assert [text for text in player.typed if not now[text]] == []
    assert told == ""
    assert Seen(fresh).red_lines() == []
    assert "file:" not in str(fresh.Sheets["Mine"]["A2:A3"].FormulaArray)


def test_copies_of_a_tab_a_long_list_and_a_date(office, tmp_path, upgraded):
    document = open_old(office, tmp_path, "ssd-sheet-0.3.0")
    document.Sheets.copyByName("SSD", "Second", 1)
    document.Sheets["Second"]["C8"].Value += 10
    document.Sheets.copyByName("House rules", "Spare rules", 3)
    put(document.Sheets["Spare rules"]["A9"], [["system Bridge", "ignored"]])
    fresh, told = upgraded(document)
    assert (told, [fresh.Sheets[tab]["H3"].Value for tab in ("SSD", "Second")]) == ("", [108, 118])

    document = open_old(office, tmp_path, "fleet-roster-0.3.0")
    fleet = document.Sheets["Fleet"]
    put(fleet["B206"], [["Late", 99, 6, 4]])
    own = fleet["A5:Z5"].DataArray[0].index("Own 2")
    put(fleet[4, own], [["Built"]])
    fleet[5, own].FormulaLocal = "2026-03-01"
    fleet[6, own].Formula = "=H7*2"
    put(fleet[5, own - 1], [["Mine"]])
    fresh, told = upgraded(document)
    assert (told, listed(fresh, "Ships", ["Ship", "ExpStr"])[-1]) == ("", ["Late", 108])
    assert listed(fresh, "Ships", ["Own 1", "Ship"]) == [["Mine", "Wayfarer (invented)"]]
    built = fresh.Sheets["Fleet"][5:7, fresh.Sheets["Fleet"]["A5:Z5"].DataArray[0].index("Built")]
    assert (built[0, 0].String, built[1, 0].Value) == ("2026-03-01", 96)


def test_the_side_tabs_of_the_first_build_sheet_go_to_the_bin(office, tmp_path, upgraded):
    document = open_old(office, tmp_path, "build-sheet-0.2.0")
    for command in ("move-north", "copy-post", "mend"):
        assert "Upgrade This Workbook" in run_command(office, document, command)
    document.Sheets.insertNewByName("Mine", 4)
    document.Sheets["Mine"]["A1"].Formula = "=$'Draw half'.AI3"
    half = document.Sheets["Mine"]["A1"].Value
    fresh, told = upgraded(document)
    assert listed(fresh, "Bin_names", ["Name", "Movement"]) == [
        ["Kestrel (invented)", 7],
        ["Tern (invented)", half],
    ]
    assert named(fresh, "Ship_name")[0, 0].String == "Halcyon (invented)"
    assert ("A1 on Mine" in told, fresh.Sheets["Mine"]["A1"].Value) == (True, half)


def test_what_has_no_place_is_listed(office, tmp_path, upgraded):
    document = open_old(office, tmp_path, "build-sheet-0.3.0")
    build = document.Sheets[0]
    build.unprotect("")
    put(build["B30"], [["=1+1"]])
    build["W3"].Value = 99
    build.Annotations.insertNew(build["B31"].CellAddress, "mine")
    fresh, told = upgraded(document)
    assert '3 cells or comments have no place in the new layout. They are on the tab "Not' in told
    assert fresh.Sheets["Not carried"]["A2:C4"].DataArray == (
        ("Build", "W3", 99),
        ("Build", "B30", "=1+1"),
        ("Build", "B31", "Comment: mine"),
    )


def test_a_workbook_that_is_not_ours_or_not_older_is_refused(office, open_book):
    blank = new_document(office)
    assert "no Starwright workbook" in run_command(office, blank, "upgrade")
    blank.close(True)
    document = open_book("ssd-sheet").document
    assert "already" in run_command(office, document, "upgrade")
    sheet = document.Sheets[0]
    sheet.unprotect("")
    plan = next(
        sheet[0, at] for at in range(400) if sheet[0, at].String.startswith("Starwright plan")
    )
    plan.String = plan.String.replace(f"¦{FIGURE.layout_number}¶", "¦99¶", 1)
    assert "later version" in run_command(office, document, "upgrade")
