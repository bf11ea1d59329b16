"""What every workbook promises."""

import re
import subprocess
import zipfile
from xml.etree import ElementTree

import pytest
from book import NAMES, Book

from freshness import is_fresh
from kit.contract import CODE, NAME
from kit.page import PIXEL
from office.calc import load, properties, save
from office.process import running_office
from shipyard.lists import ORDERS
from start_here.to_copy import TAB as PLAIN_TAB
from support import PACKAGE, ROOT

every_workbook = pytest.mark.parametrize("name", NAMES)
FORMULAS = 16
PAPERS = {"A4": (29700, 21000), "Letter": (27940, 21590)}


def pages(document, sheet):
    return document.getRendererCount(sheet, properties(IsPrinter=False))


@every_workbook
def test_it_opens_as_a_new_guarded_document_that_prints_well(open_book, name):
    book = open_book(name)
    document = book.document
    assert document.URL == ""
    assert book.errors() == []
    assert "invented" in book.words(0)
    assert "extension is missing" not in book.words(0)
    lists = {document.Sheets[table.DataArea.Sheet].Name for table in document.DatabaseRanges}
    for paper, (width, height) in PAPERS.items():
        style = document.StyleFamilies["PageStyles"]["Default"]
        style.Width, style.Height = width, height
        for sheet in document.Sheets:
            if sheet.PageStyle == "Default":
                assert pages(document, sheet) == 1, (sheet.Name, paper)
    for sheet in document.Sheets:
        assert sheet.isProtected() == (sheet.Name not in {*lists, PLAIN_TAB})
        for cells in sheet.queryContentCells(FORMULAS):
            assert cells.CellProtection.IsLocked, cells.AbsoluteName
        sheet.unprotect("")
        assert not sheet.isProtected()


@every_workbook
def test_each_banner_fits_beside_the_sidebar(open_book, name):
    for sheet in open_book(name).document.Sheets:
        for cells in sheet["A1:AZ2"].queryContentCells(FORMULAS):
            if cells[0, 0].CellStyle == "Sw Hint" and len(cells[0, 0].String) > 20:
                cursor = sheet.createCursorByRange(cells[0, 0])
                cursor.collapseToMergedArea()
                assert (cursor.Position.X + cursor.Size.Width) / PIXEL < 1010, sheet.Name


@every_workbook
def test_no_style_leaves_its_colours_to_a_dark_theme(open_book, name):
    styles = open_book(name).document.StyleFamilies["CellStyles"]
    ours = [styles[each] for each in styles.ElementNames if each.startswith("Sw ")]
    assert [style.Name for style in ours if style.IsCellBackgroundTransparent] == []


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("fleet-roster", "Internals"),
        ("build-sheet", "To mend first"),
        ("game-table", "What came of it"),
        ("shipyard", "Only with the word"),
    ],
)
def test_a_short_list_prints_on_one_page_with_no_hidden_text(open_book, tmp_path, name, heading):
    save(open_book(name).document, tmp_path / "all.pdf")
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "all.pdf", "-"], text=True)
    assert len([page for page in text.split("\f") if heading in page]) == 1
    assert not re.search("###|888", text)


@every_workbook
@pytest.mark.parametrize("path", ["samples/{}.ods", "samples/templates/{}.ots"])
def test_it_is_fresh_and_holds_no_macro(name, path):
    with zipfile.ZipFile(ROOT / path.format(name)) as workbook:
        content = workbook.read("content.xml").decode()
        assert not [file for file in workbook.namelist() if re.match("Basic|Scripts", file)]
    assert is_fresh(name), "run scripts/samples"
    # These break in .xlsx.
    assert not re.search(r'(calcext:value|:condition)="[^"]*STARWRIGHT', content, re.IGNORECASE)


def content_of(name):
    with zipfile.ZipFile(ROOT / f"samples/templates/{name}.ots") as workbook:
        return workbook.read("content.xml").decode().replace("&quot;", "”")


@every_workbook
def test_no_formula_compares_a_cell_with_one_of_our_sentences(name):
    ours = "".join(path.read_text("utf-8") for path in (ROOT / "src/messages").glob("*.hpp"))
    formulas = re.findall(r'(?:table:formula|calcext:value)="([^"]*)"', content_of(name))
    compared = {text for formula in formulas for text in re.findall(r"[^”:]=”([^”]+)”", formula)}
    codes = {word for kind in vars(CODE).values() for word in vars(kind).values()}
    typed = {"–", *ORDERS}  # the workbooks' own dash, and what a player picks from a list
    codes |= typed
    assert compared
    assert [text for text in compared - codes if f'"{text}"' in ours or text.endswith(".")] == []


def test_each_name_of_the_contract_is_in_a_workbook():
    defined = re.findall(r'<table:named-range table:name="(\w+)"', "".join(map(content_of, NAMES)))
    assert set(vars(NAME).values()) <= set(defined)


@every_workbook
def test_its_arrays_keep_their_places_in_an_xlsx(open_book, name):
    def arrays(book):
        return [
            [[text.startswith("{=") for text in row] for row in sheet["A1:KZ70"].FormulaArray]
            for sheet in book.document.Sheets
        ]

    book = open_book(name)
    assert arrays(open_book.reopen(book, ".xlsx")) == arrays(book)


def test_each_says_when_the_extension_is_missing(tmp_path):
    with running_office(tmp_path) as context:
        for name in NAMES:
            book = Book(load(context, (ROOT / f"samples/{name}.ods").as_uri()))
            for sheet in set(book.document.Sheets.ElementNames) - {PLAIN_TAB}:
                assert "The Starwright extension is missing" in book.words(sheet), (name, sheet)
            if name == "start-here":
                assert book["SelfTest"] == "FAIL"
                assert book.rows("Installed")[1][1].startswith("0 of ")
            book.document.close(True)


def test_the_template_manager_lists_each(office):
    templates = office.ServiceManager.createInstance("com.sun.star.frame.DocumentTemplates")
    templates.update()
    files = office.ServiceManager.createInstance("com.sun.star.ucb.SimpleFileAccess")
    root = templates.getContent().getIdentifier().getContentIdentifier()
    assert len(files.getFolderContents(f"{root}/Starwright", False)) == len(NAMES)


def test_the_extension_has_an_icon_and_a_description():
    with zipfile.ZipFile(PACKAGE) as package:
        description = ElementTree.fromstring(package.read("description.xml"))

        def linked(path):
            return package.read(description.find(path).get("{http://www.w3.org/1999/xlink}href"))

        assert linked("{*}icon/{*}default").startswith(b"\x89PNG")
        assert b"Starwright menu" in linked("{*}extension-description/{*}src")
