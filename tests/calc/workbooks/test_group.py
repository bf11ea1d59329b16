"""A play group: rules from one workbook to another, the group's package, and a copy of values."""

import zipfile
from contextlib import contextmanager

import openpyxl
import pytest
from book import NAMES, Book
from openpyxl.cell import MergedCell

from office.calc import new_document, put
from office.commands import copied_text, run_command
from office.process import install, running_office
from support import PACKAGE

WITH_RULES = [name for name in NAMES if name != "start-here"]
SETTINGS = [["group", "Tuesday Club"], ["max", "20"], ["tech 0Xs", "0.5"], ["hits AR", "2"]]


@pytest.fixture
def organiser(open_book):
    book = open_book("ssd-sheet")
    book["House_rules"] = SETTINGS
    book["Own_parts"] = [["MK2", "thruster", "Mark 2", 80, "", -1, "", "yes", ""]]
    book["Penalties_from_1"] = [[""], [""], [14]]
    return book


@pytest.mark.parametrize("name", WITH_RULES)
def test_an_empty_workbook_has_no_rule_and_takes_each_in_its_own_cell(
    office, open_book, organiser, name
):
    book = open_book(name, empty=True)
    assert [row for row in book.rows("House_rules") if row[1] or " " in row[0]] == []
    assert run_command(office, organiser.document, "copy-rules") == ""
    block = copied_text(office)
    assert run_command(office, book.document, "paste-rules") == ""
    assert book.rows("Own_parts")[0] == ["MK2", "thruster", "Mark 2", "80", "", "-1", "", "yes", ""]
    assert book.rows("Penalties_from_1")[2] == ["14"]
    assert book.rows("House_rules")[3] == ["max", "20"]
    assert "House rules: Tuesday Club, 20" in book.words(0)
    assert "changed since" not in book.words(0)
    assert run_command(office, book.document, "copy-rules") == ""
    assert sorted(copied_text(office).split()) == sorted(block.split())
    book.cells("Own_parts")[0, 3].Value = 81
    assert "changed since" in book.words(0)


@contextmanager
def new_workbook(profile, command):
    with running_office(profile) as context:
        blank = new_document(context)
        told = run_command(context, blank, command)
        desktop = context.getByName("/singletons/com.sun.star.frame.theDesktop")
        [document] = [each for each in desktop.Components if each != blank]
        yield Book(document), told
        document.close(True)


def test_a_friend_installs_the_package_and_keeps_its_rules(office, organiser, tmp_path):
    theirs, profile = tmp_path / "Tuesday Club.oxt", tmp_path / "friend"
    assert run_command(office, organiser.document, "save-package", theirs) == ""
    with zipfile.ZipFile(theirs) as made, zipfile.ZipFile(PACKAGE) as plain:
        files = {name for name in made.namelist() if not name.endswith("/")}
        assert files == {*plain.namelist(), "group-rules.txt"}
        assert all(made.read(name) == plain.read(name) for name in plain.namelist())
    install(PACKAGE, profile)
    for package in (theirs, PACKAGE):
        install(package, profile)
        with new_workbook(profile, "new-build-sheet") as (book, told):
            assert told == ""
            book["Ship"] = [["RE", "BR", "RE"], ["MK2", "", "MK2"]]
            assert (book["Movement"], book["Regen"]) == ("8", "0")  # 160 / (5 + 14)


def test_damaged_rules_in_a_package_are_named_and_not_used(tmp_path):
    with zipfile.ZipFile(PACKAGE) as plain, zipfile.ZipFile(tmp_path / "a.oxt", "w") as damaged:
        for name in plain.namelist():
            damaged.writestr(name, plain.read(name))
        damaged.writestr("group-rules.txt", b"Starwright house rules: max = 4\xff\x00")
    install(tmp_path / "a.oxt", tmp_path / "friend")
    with new_workbook(tmp_path / "friend", "new-shipyard") as (book, told):
        assert "damaged" in told
        assert not any(value for _, value in book.rows("House_rules"))


@pytest.mark.parametrize(("command", "ending"), [("save-package", "oxt"), ("save-values", "xlsx")])
def test_a_file_is_written_whole_or_not_at_all(office, organiser, tmp_path, command, ending):
    there = tmp_path / f"there.{ending}"
    there.write_text("mine")
    causes = {
        there: "there already",
        tmp_path / f"no/such.{ending}": "folder",
        there / f"under.{ending}": "folder",
        tmp_path / "a.txt": "must end in",
    }
    for path, cause in causes.items():
        assert cause in run_command(office, organiser.document, command, path)
    assert (list(tmp_path.iterdir()), there.read_text()) == ([there], "mine")
    assert "edition" not in [name for name, value in organiser.rows("House_rules") if value]


@pytest.mark.parametrize("name", NAMES)
def test_a_copy_of_values_has_what_is_on_show_and_no_formula(office, open_book, tmp_path, name):
    document = open_book(name).document
    document.Sheets[-1].IsVisible = False
    document.setModified(False)
    assert run_command(office, document, "save-values", tmp_path / "copy.xlsx") == ""
    assert not document.isModified()
    copy = openpyxl.load_workbook(tmp_path / "copy.xlsx")
    assert copy.sheetnames == list(document.Sheets.ElementNames[:-1])
    for tab in copy:
        for part in document.Sheets[tab.title]["A3:AG40"].queryVisibleCells():
            place = part.AbsoluteName.rpartition(".")[2].replace("$", "")
            cells = (cell for row in tab[place] for cell in row)
            for value, cell in zip((v for row in part.DataArray for v in row), cells, strict=True):
                same = pytest.approx(value) if isinstance(value, float) else value.strip()
                if not isinstance(cell, MergedCell):
                    assert cell.value == same or str(cell.value or "").strip() == same, cell
    with zipfile.ZipFile(tmp_path / "copy.xlsx") as file:
        text = b"".join(map(file.read, file.namelist())).lower()
    assert b"org.starwright" not in text
    assert b"starwright plan" not in text
    assert b"a copy of values only" in text


def test_what_is_hidden_stays_behind_and_a_warning_does_not(office, open_book, tmp_path):
    book = open_book("fleet-roster")
    ships = book.cells("Ships")
    ships[1, 0].Rows.IsVisible = False
    book.cells("Fleet_owners")[0, 0].String = "A secret"
    book.cells("Fleet_owners").Columns.IsVisible = False
    book.cells("Fleet_results")[2, 0].Value = 5
    book.document.Sheets["Plot"].IsVisible = False
    assert run_command(office, book.document, "save-values", tmp_path / "a.ods") == ""
    with zipfile.ZipFile(tmp_path / "a.ods") as file:
        text = file.read("content.xml").decode()
    assert [word in text for word in ("Marten", "Thistle", "A secret")] == [True, False, False]
    assert "nothing here updates. Some rows lack their formulas" in text


def test_text_stays_text_and_colours_stay(office, open_book, tmp_path):
    book = open_book("fleet-roster")
    put(book.cells("Ships")[0, 0], [["=1+1"], ["007"]])
    book.cells("Fleet_owners")[0, 0].Formula = '="=2+2"'
    for ending in ("xlsx", "ods"):
        assert run_command(office, book.document, "save-values", tmp_path / f"a.{ending}") == ""
    fleet = openpyxl.load_workbook(tmp_path / "a.xlsx")["Fleet"]
    assert [(c.value, c.data_type) for c in fleet[6] if str(c.value)[0] == "="] == [
        ("=1+1", "s"),
        ("=2+2", "s"),
    ]
    assert (fleet["B7"].value, fleet["H6"].value) == ("007", 108)
    assert fleet["B6"].fill.fgColor.rgb[2:] == f"{book.cells('Ships')[0, 0].CellBackColor:06X}"
    assert fleet.conditional_formatting
    with zipfile.ZipFile(tmp_path / "a.ods") as file:
        assert b"table:formula" not in file.read("content.xml")
