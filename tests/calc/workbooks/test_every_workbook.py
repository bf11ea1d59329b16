"""What all five workbooks promise."""

import re
import zipfile
from xml.etree import ElementTree

import pytest
from book import NAMES, Book

from make import MADE_FROM, fingerprint
from office.calc import load, properties, settings, template_url
from office.process import running_office
from support import PACKAGE, ROOT

every_workbook = pytest.mark.parametrize("name", NAMES)
FORMULAS = 16
UNGUARDED = {"Fleet", "Grid ships"}
LISTS = UNGUARDED | {"Functions", "More checks", "Posts"}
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
    assert "missing" not in book.words(0)
    for paper, (width, height) in PAPERS.items():
        style = document.StyleFamilies["PageStyles"]["Default"]
        style.Width, style.Height = width, height
        for sheet in document.Sheets:
            assert sheet.Name in LISTS or pages(document, sheet) == 1, (sheet.Name, paper)
    for sheet in document.Sheets:
        assert sheet.isProtected() == (sheet.Name not in UNGUARDED)
        for cells in sheet.queryContentCells(FORMULAS):
            assert cells.CellProtection.IsLocked, cells.AbsoluteName
        sheet.unprotect("")
        assert not sheet.isProtected()


@every_workbook
@pytest.mark.parametrize("path", ["samples/{}.ods", "samples/templates/{}.ots"])
def test_it_is_fresh_and_holds_no_macro(name, path):
    with zipfile.ZipFile(ROOT / path.format(name)) as workbook:
        meta = workbook.read("meta.xml").decode()
        content = workbook.read("content.xml").decode()
        assert not [file for file in workbook.namelist() if re.match("Basic|Scripts", file)]
    assert f'"{MADE_FROM}">{fingerprint()}<' in meta, "run scripts/samples"
    # These break in .xlsx.
    assert not re.search(r'(calcext:value|:condition)="[^"]*STARWRIGHT', content, re.IGNORECASE)


def test_each_says_when_the_extension_is_missing(tmp_path):
    with running_office(tmp_path) as context:
        for name in NAMES:
            book = Book(load(context, (ROOT / f"samples/{name}.ods").as_uri()))
            for sheet in book.document.Sheets.ElementNames:
                assert "The Starwright extension is missing" in book.words(sheet), (name, sheet)
            if name == "start-here":
                assert book["SelfTest"] == "FAIL"
                assert book.rows("Installed")[1][1].startswith("0 of ")
            book.document.close(True)


def test_the_menu_opens_each(office):
    menu_bar = settings(office, "/org.openoffice.Office.Addons/AddonUI/OfficeMenuBar")
    menu = menu_bar["org.starwright.calc"]
    items = [menu.Submenu[item] for item in sorted(menu.Submenu.ElementNames)]
    commands = [(item.URL, item.Target) for item in items if item.Title]
    assert commands == [(template_url(name), "_blank") for name in NAMES]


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
