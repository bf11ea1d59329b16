"""The commands from the menu and the keys of a real window."""

import re
import struct
import time
import zipfile
from xml.etree import ElementTree

import pytest

from office.calc import named, save, template_url
from office.window import EXAMPLES_MENU, MESSAGE_BOX, wait_for
from support import DART_POST, ROOT

TEMPLATES = ROOT / "samples/templates"

DART_SQUARES = {"J9": "WP^", "I10": "RE", "J10": "BR", "K10": "BA", "I11": "THv", "K11": "THv"}


def squares(document):
    rows = named(document, "Ship").DataArray
    return {
        f"{chr(ord('A') + column)}{row + 1}": part
        for row, parts in enumerate(rows)
        for column, part in enumerate(parts)
        if part
    }


def go_to(desk, document, square):
    """Puts the cursor on a square, as a click would."""
    cell = named(document, "Ship").getCellByPosition(ord(square[0]) - ord("A"), int(square[1:]) - 1)
    view = document.CurrentController
    view.select(cell)
    view.select(document.createInstance("com.sun.star.sheet.SheetCellRanges"))
    desk.toolkit.processEventsToIdle()


def await_squares(document, expected):
    wait_for(lambda: squares(document) == expected, f"the grid to hold {expected}")


def close(desk, document):
    document.close(True)
    desk.toolkit.processEventsToIdle()


@pytest.fixture(scope="module")
def window(desk):
    document = desk.open(template_url("build-sheet"))
    yield document
    close(desk, document)


@pytest.fixture
def build(desk, window):
    """The one build sheet, with the Dart on its grid."""
    desk.screen.await_window(window.Title)
    go_to(desk, window, "A1")
    grid = named(window, "Ship")
    grid.clearContents(0xF)
    for square, part in DART_SQUARES.items():
        grid.getCellByPosition(ord(square[0]) - ord("A"), int(square[1:]) - 1).String = part
    named(window, "Ship_name").String = "Dart"
    window.UndoManager.clear()
    return window


def test_a_players_whole_job(desk, build):
    screen = desk.screen
    screen.copy(
        "My entry for Saturday!\n\nName: Gnat\n[code]\n"
        "   H   I   J   K\n 9 WP< .   WP^ .\n10 AR  RE  BR  BA\n11 .   THv .   THv\n[/code]\n"
    )
    desk.change(build, "paste-ship")
    assert squares(build) == DART_SQUARES | {"H9": "WP<", "H10": "AR"}

    go_to(desk, build, "J11")
    screen.type("HU\n")
    changed = DART_SQUARES | {"J11": "HU"}
    await_squares(build, changed | {"H9": "WP<", "H10": "AR"})
    screen.press("Up", "Up", "Left", "Left")
    screen.type("SH\n")
    await_squares(build, changed | {"H9": "WP<", "H10": "SH"})

    screen.press("Up", "shift+Up")
    desk.change(build, "move-south")
    moved = changed | {"H10": "WP<", "H11": "SH"}
    assert squares(build) == moved

    screen.press("Left")
    desk.change(build, "mirror")
    assert squares(build) == moved | {"L10": "WP>", "L11": "SH"}
    screen.press("ctrl+z")
    await_squares(build, moved)

    desk.change(build, "bin-save")
    assert ("Gnat",) in named(build, "Bin_names").DataArray

    desk.choose("copy-post")
    wait_for(lambda: screen.paste().startswith(b"Name: Gnat"), "the post")
    assert screen.paste().decode().splitlines()[1:7] == [
        "[code]",
        "   I   J   K   L",  # as the game table will centre it
        " 9 .   .   WP^ .",
        "10 WP< RE  BR  BA",
        "11 SH  THv HU  THv",
        "[/code]",
    ]
    desk.choose("copy-picture")
    wait_for(lambda: b"image/png" in screen.paste("TARGETS"), "the clipboard to change hands")
    wait_for(lambda: screen.paste("image/png").startswith(b"\x89PNG"), "the picture")
    assert max(struct.unpack(">II", screen.paste("image/png")[16:24])) >= 1200


def test_moving_and_centring(desk, build):
    for command, bridge in {"north": "J9", "west": "I9", "south": "I10", "east": "J10"}.items():
        desk.change(build, f"move-{command}")
        assert squares(build)[bridge] == "BR"
    desk.screen.press("ctrl+alt+shift+h", "ctrl+alt+shift+g")
    wait_for(lambda: squares(build).get("K11") == "BR", "two moves by key")
    desk.screen.press("ctrl+alt+shift+r")
    wait_for(lambda: squares(build).get("K10") == "BR", "a move north by key")
    desk.change(build, "centre")
    assert squares(build) == DART_SQUARES
    desk.screen.copy("BR")
    desk.screen.press("ctrl+alt+shift+x")
    await_squares(build, {"J10": "BR"})


def test_a_ship_goes_into_the_bin_and_back(desk, build):
    view, names = build.CurrentController, named(build, "Bin_names")
    view.select(names.getCellByPosition(0, 0))
    desk.screen.copy("Name: Mote\n[code]\n  A  B\n1 BR RE\n[/code]\n\n" + DART_POST)
    desk.change(build, "paste-ship")
    view.select(names.getCellByPosition(0, names.DataArray.index(("Mote",))))
    desk.change(build, "bin-open")
    assert squares(build) == {"A1": "BR", "B1": "RE"}
    assert view.ActiveSheet.Name == "Build"


@pytest.mark.parametrize(
    ("key", "designs"),
    [("Return", [2, 6]), ("alt+r", [6]), ("alt+s", [2]), ("Escape", [2])],
    ids=["keep both", "replace", "skip", "close"],
)
def test_a_clash_of_names_asks(desk, build, key, designs):
    for name, text in (("Bin_names", "Dart"), ("Bin_ships", "BR RE")):
        named(build, name).clearContents(0xF)
        named(build, name)[0, 0].String = text
    desk.choose("bin-save")
    wait_for(lambda: desk.screen.title() == MESSAGE_BOX, "the question")
    desk.screen.await_stillness()
    desk.screen.press(key)
    desk.screen.await_window(build.Title)
    desk.toolkit.processEventsToIdle()
    held = [text for (text,) in named(build, "Bin_ships").DataArray if text]
    assert [len(re.findall("[A-Z]{2}", text)) for text in held] == designs


def test_a_ship_is_cut_and_pasted_one_square_on(desk, build):
    go_to(desk, build, "I9")
    desk.screen.press("shift+Right", "shift+Right", "shift+Down", "shift+Down", "ctrl+x")
    await_squares(build, {})
    go_to(desk, build, "J9")
    desk.screen.press("ctrl+v")
    moved = {chr(ord(name[0]) + 1) + name[1:]: part for name, part in DART_SQUARES.items()}
    await_squares(build, moved)
    go_to(desk, build, "I10")
    desk.screen.type("HU\n")
    await_squares(build, moved | {"I10": "HU"})
    assert "Mend" not in " ".join(build.Sheets[0]["A1:AC1"].DataArray[0])


def save_as(desk, path):
    desk.choose("save-picture")
    desk.screen.await_window("Save")
    desk.screen.await_stillness()
    desk.screen.press("ctrl+a")
    desk.screen.type(f"{path}\n")


def test_a_picture_is_saved_where_the_user_says(desk, build, tmp_path_factory):
    folder = tmp_path_factory.mktemp("p")
    save_as(desk, folder / "a")
    wait_for(lambda: (folder / "a.png").exists() and (folder / "a.png").stat().st_size, "the file")
    assert (folder / "a.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.reads_a_box
def test_a_folder_that_cannot_be_written(desk, build):
    save_as(desk, "/proc/card")  # Not even root can.
    assert "can't be written to" in desk.message()


@pytest.mark.parametrize(
    ("content", "kind", "advice"),
    [
        ("", "UTF8_STRING", "Select the post's text"),
        (b"\x89PNG\r\n\x1a\n", "image/png", "can't be read from a picture"),
        ("HU " * 400_000, "UTF8_STRING", "Copy only the posts that you want"),
        ("Good game! Same time next week?", "UTF8_STRING", "holds no ship"),
        ("BR " + "HU " * 20, "UTF8_STRING", "21 wide"),
    ],
    ids=["empty", "picture", "huge", "prose", "too large"],
)
@pytest.mark.reads_a_box
def test_a_bad_clipboard(desk, build, content, kind, advice):
    desk.screen.copy(content, kind)
    time.sleep(2.1)  # Under plain X11, Calc trusts its last look at the clipboard for 2 s.
    desk.choose("paste-ship")
    assert advice in desk.message()
    assert squares(build) == DART_SQUARES
    assert not build.UndoManager.isUndoPossible()


@pytest.mark.reads_a_box
def test_a_cell_being_edited(desk, build):
    desk.screen.type("HU")
    desk.choose("move-north")
    assert "Press Enter" in desk.message()
    desk.screen.press("Return")
    await_squares(build, DART_SQUARES | {"A1": "HU"})


@pytest.mark.reads_a_box
def test_no_spreadsheet_in_front(desk, build):
    desk.screen.press("ctrl+shift+o")  # Print Preview has no cells, and still has our keys.
    wait_for(lambda: not hasattr(build.CurrentController, "ActiveSheet"), "Print Preview")
    desk.screen.await_stillness()
    desk.screen.press("ctrl+alt+shift+m")
    assert "Click in a Calc window" in desk.message()
    desk.screen.press("ctrl+shift+o")
    wait_for(lambda: hasattr(build.CurrentController, "ActiveSheet"), "the cells")


@pytest.mark.reads_a_box
def test_a_guarded_sheet_and_a_read_only_document(desk, tmp_path):
    desk.screen.copy(DART_POST)
    document = desk.open("private:factory/scalc")
    try:
        document.Sheets[0].protect("")
        desk.choose("paste-ship")
        assert "Protect Sheet" in desk.message()
        assert document.Sheets[0]["B2"].String == ""
        document.Sheets[0].unprotect("")
        save(document, tmp_path / "theirs.ods")
    finally:
        close(desk, document)
    document = desk.open((tmp_path / "theirs.ods").as_uri(), ReadOnly=True)
    try:
        desk.choose("paste-ship")
        assert "read-only" in desk.message()
        assert document.Sheets[0]["B2"].String == ""
    finally:
        close(desk, document)


def test_an_example_opens_from_its_submenu(desk, build):
    desktop = desk.context.getByName("/singletons/com.sun.star.frame.theDesktop")
    desk.screen.press("alt+g")
    desk.screen.await_stillness()
    desk.screen.press(*EXAMPLES_MENU, "s")
    wait_for(lambda: desktop.CurrentComponent not in (None, build), "the example")
    document = desktop.CurrentComponent
    desk.screen.await_stillness()
    try:
        assert (document.URL, named(document, "ExpStr").String) == ("", "108")
    finally:
        close(desk, document)


@pytest.mark.parametrize("template", sorted(path.stem for path in TEMPLATES.glob("*.ots")))
def test_each_template_opens_as_a_new_document(desk, build, template):
    desktop = desk.context.getByName("/singletons/com.sun.star.frame.theDesktop")
    before = list(desktop.Components)

    def opened():
        return [document for document in desktop.Components if document not in before]

    desk.choose(f"new-{template}")
    wait_for(opened, template)
    (document,) = opened()
    try:
        wait_for(lambda: desk.screen.title().startswith(f"{document.Title} "), "its window")
        desk.screen.await_stillness()
        assert document.URL == ""
        with zipfile.ZipFile(TEMPLATES / f"{template}.ots") as original:
            title = ElementTree.fromstring(original.read("meta.xml")).findtext(".//{*}title")
        assert title and document.DocumentProperties.Title == title
    finally:
        close(desk, document)
