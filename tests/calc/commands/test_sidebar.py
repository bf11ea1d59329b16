"""The sidebar, in a real window."""

import zipfile
from contextlib import suppress
from random import Random

import pytest
from com.sun.star.util import CloseVetoException
from test_commands_on_screen import DART_SQUARES, await_squares, close, go_to, squares

from office.calc import api_formula, example_url, named, put, save, template_url
from office.commands import run_command
from office.process import install
from office.sidebar import Sidebar, is_on_show
from office.window import Desk, office_on_screen, wait_for
from support import DART_POST, PACKAGE


def with_sidebar(desk, url, **options):
    document = desk.open(url, **options)
    desk.choose("sidebar")
    wait_for(lambda: is_on_show(document), "the sidebar")
    return document


@pytest.fixture
def sidebar(desk):
    return Sidebar(desk)


@pytest.fixture
def build(desk):
    document = with_sidebar(desk, template_url("build-sheet"))
    yield document
    run_command(desk.context, document, "symmetry=off")
    close(desk, document)


def test_a_ship_is_drawn_broken_fixed_improved_and_posted(desk, build, sidebar):
    sidebar.press("Symmetry: draw both sides")
    sidebar.await_text("Symmetry is on")
    for square, part in (("J10", "Bridge"), ("I10", "Reactor"), ("I11", "Thruster")):
        go_to(desk, build, square)
        sidebar.press(part)
        wait_for(lambda square=square: square in squares(build), part)
    drawn = {"I10": "RE", "J10": "BR", "K10": "RE", "I11": "THv", "K11": "THv"}
    assert squares(build) == drawn

    desk.screen.press("Up", "Up", "Right")  # The keys are the sheet's again.
    desk.screen.type("WPv\n")
    sidebar.await_text("fires south into the bridge on J10")
    sidebar.press("Fix")
    await_squares(build, drawn | {"J9": "WP^"})
    sidebar.await_text("Legal. Movement 11")  # 100 / (6 + 3)

    sidebar.press("Apply")
    wait_for(lambda: named(build, "Movement").Value > 11, "the advice")
    desk.screen.press("ctrl+z")
    await_squares(build, drawn | {"J9": "WP^"})
    sidebar.press("Copy Post")
    wait_for(lambda: b"Movement 11, Regen 2" in desk.screen.paste(), "the post")


def test_the_context_menu_of_a_square_draws(desk, build):
    named(build, "Ship")[8, 9].String = "WP^"
    go_to(desk, build, "J9")
    desk.screen.await_stillness()
    desk.screen.press("shift+F10")
    desk.screen.await_stillness()
    desk.screen.press("Home", "Down", "Return")
    await_squares(build, {"J9": "WP>"})


def test_an_error_in_a_blank_sheet_is_followed_to_its_cell(desk, sidebar):
    document = with_sidebar(desk, "private:factory/scalc")
    try:
        sidebar.await_text("Grid Build Sheet")
        sheet = document.Sheets[0]
        put(sheet["A1"], [[108, 4, "9Z"]])
        sheet["D1"].Formula = api_formula("=EXPSTR_TURNMODE(A1;B1;C1)")
        sheet["E1"].Formula = '="Mode "&D1'
        document.setModified(False)
        document.CurrentController.select(sheet["E1"])
        sidebar.await_text('There is no tech level "9Z"')
        assert "The cell to put right is C1" in sidebar.text()
        assert not document.isModified()
    finally:
        close(desk, document)


def test_it_opens_with_a_new_workbook_until_it_is_closed(desk, build):
    desktop = desk.context.getByName("/singletons/com.sun.star.frame.theDesktop")

    def new_workbook():
        before = desktop.CurrentComponent
        desk.choose("new-ssd-sheet")
        wait_for(lambda: desktop.CurrentComponent not in (None, before), "the workbook")
        desk.screen.await_stillness()
        return desktop.CurrentComponent

    first = new_workbook()
    try:
        assert is_on_show(first)
        desk.screen.press("ctrl+F5")
        wait_for(lambda: not first.CurrentController.Sidebar.isVisible(), "it to close")
        second = new_workbook()
        shown = is_on_show(second)
        close(desk, second)
        assert not shown
        desk.screen.await_window(first.Title)
        desk.choose("sidebar")
        Sidebar(desk).await_text("Paste Ship")
    finally:
        close(desk, first)


def has_closed(document):
    """Calc refuses while a window of the file is busy."""
    with suppress(CloseVetoException):
        document.close(False)
        return True
    return False


def test_a_walk_of_odd_selections_edits_and_closings_changes_no_cell(desk, sidebar, tmp_path):
    document = with_sidebar(desk, example_url("build-sheet"), AsTemplate=True)
    put(named(document, "Ship"), [["HU"] * 20] * 20)
    named(document, "Ship_name").String = "<b>~&amp;"
    save(document, tmp_path / "theirs.ods")
    close(desk, document)
    random = Random(1)
    for options in ({"ReadOnly": True}, {}):
        document = with_sidebar(desk, (tmp_path / "theirs.ods").as_uri(), **options)
        sidebar.await_text("Drag 625")
        view = document.CurrentController
        desk.screen.press("alt+w", "n")  # a second window
        desk.screen.await_stillness()
        for _ in range(25):
            sheet = random.choice(list(document.Sheets))
            cells = document.createInstance("com.sun.star.sheet.SheetCellRanges")
            for name in random.sample(["B1:D1048576", "F4", "H5:K9", "W3"], random.randint(1, 2)):
                cells.addRangeAddress(sheet[name].RangeAddress, False)
            view.select(cells)
            desk.screen.run("sleep", random.choice(["0", "0.07", "0.15"]))
        assert not document.isModified()
        view.select(named(document, "Ship")[3, 3])
        wait_for(lambda document=document: has_closed(document), "it to close")  # in a redraw


def test_nothing_needs_it(tmp_path):
    with zipfile.ZipFile(PACKAGE) as whole, zipfile.ZipFile(tmp_path / "a.oxt", "w") as broken:
        for name in whole.namelist():
            content = whole.read(name)
            if name == "Factories.xcu":
                content = content.replace(b"<value>org.starwright.", b"<value>org.starwright.No")
            broken.writestr(name, content)
    install(tmp_path / "a.oxt", tmp_path / "profile")
    with office_on_screen(tmp_path / "profile") as (context, screen):
        desk = Desk(context, screen)
        document = desk.open(template_url("build-sheet"))
        run_command(context, document, "sidebar")
        screen.await_stillness()
        assert "Bridge" not in Sidebar(desk).text()
        screen.copy(DART_POST)
        desk.change(document, "paste-ship")
        go_to(desk, document, "J9")
        desk.change(document, "rotate")
        assert squares(document) == DART_SQUARES | {"J9": "WP>"}
        assert named(document, "Movement").Value == 11
        assert "Legal" in run_command(context, document, "explain")
        document.close(True)
