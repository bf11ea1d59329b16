"""The commands against real cells, with no window."""

import struct
from xml.etree import ElementTree

import pytest

from office.calc import example_url, load, named, put, shown, template_url
from office.commands import copied_png, copied_text, copy_text, run_command
from support import DART_POST, drawn

DART_CELLS = drawn([". WP^ .", "RE BR BA", "THv . THv"])


@pytest.fixture
def build(office):
    document = load(office, example_url("build-sheet"), AsTemplate=True)
    yield document
    document.close(True)


def undo_steps(document):
    return list(document.UndoManager.getAllUndoActionTitles())


def test_a_paste_is_one_undo_step_and_its_name_stays_text(office, build):
    assert run_command(office, build, "copy-post") == ""
    example = copied_text(office)
    for name in ["=1+1", "1/2", "007", "'Étoile 星"]:
        post = DART_POST.replace("Dart", name)
        copy_text(office, post.replace("I   J   K", "A   B   C"))  # Copy Post centres it again.
        assert run_command(office, build, "paste-ship") == ""
        assert named(build, "Movement").String == "11"
        assert undo_steps(build) == ["Paste Ship"]
        for step, expected in [("undo", example), ("redo", post), ("undo", example)]:
            getattr(build.UndoManager, step)()
            assert run_command(office, build, "copy-post") == ""
            assert copied_text(office) == expected
            assert build.IsAdjustHeightEnabled
            assert not build.isActionLocked()


def test_a_refusal_takes_back_what_was_written_and_no_more(office, sheet):
    document, cells = sheet.document, sheet.cells
    for name, place in {"Ship": "B3:F7", "Ship_name": "A1"}.items():
        document.NamedRanges.addNewByName(
            name, cells[place].AbsoluteName, cells["A1"].CellAddress, 0
        )
    cells["A1"].Formula = '="Mine"'  # The name is written after the grid.
    cells["B3"].String = "BR"
    document.Modified = False
    steps = undo_steps(document)
    copy_text(office, DART_POST)
    assert "Cell A1 holds a formula" in run_command(office, document, "paste-ship")
    assert "".join(sum(shown(cells["B3:F7"]), [])) == "BR"
    assert not document.Modified
    assert not document.UndoManager.isRedoPossible()
    assert undo_steps(document) == steps

    cells.protect("")  # Now the first write fails.
    steps = undo_steps(document)
    assert "Protect Sheet" in run_command(office, document, "paste-ship")
    assert undo_steps(document) == steps


def test_commands_work_on_selected_cells(office, sheet):
    view = sheet.document.CurrentController
    view.select(sheet.cells["C5"])
    copy_text(office, DART_POST)
    assert run_command(office, sheet.document, "paste-ship") == ""
    assert shown(sheet.cells["C5:E7"]) == DART_CELLS
    assert run_command(office, sheet.document, "move-south") == ""
    assert shown(sheet.cells["C6:E8"]) == DART_CELLS
    assert view.Selection.AbsoluteName.endswith("$C$6:$E$8")

    view.select(sheet.cells)  # Ctrl+A
    assert run_command(office, sheet.document, "copy-post") == ""
    assert "10 RE  BR  BA" in copied_text(office)
    sheet.cells["Z99999"].String = "HU"
    assert "Select only the ship's cells" in run_command(office, sheet.document, "copy-post")


@pytest.mark.parametrize("command", ["move-south", "centre"])
def test_whole_columns_may_be_selected(office, sheet, command):
    sheet.put("B2", DART_CELLS)
    sheet.document.CurrentController.select(sheet.cells["B:F"])
    assert run_command(office, sheet.document, command) == ""
    assert shown(sheet.cells["B3:D5" if command == "move-south" else "C2:E4"]) == DART_CELLS


def test_a_budget_is_no_ship(office, sheet):
    sheet.put("B2", [[120, ""], [0, "Rent"]])
    copy_text(office, "RE BR")
    for cells, command in (("B2", "move-east"), ("B2:C3", "paste-ship"), ("B3:C4", "centre")):
        sheet.document.CurrentController.select(sheet.cells[cells])
        assert "no part of a ship" in run_command(office, sheet.document, command)
    assert sheet.cells["B2:C3"].DataArray == ((120, ""), (0, "Rent"))


def test_a_ships_name_in_the_shipyard_is_not_moved_alone(office):
    document = load(office, template_url("shipyard"))
    ships = named(document, "Shipyard")[0:3, 1:3]
    ships.DataArray = (("Shield", "Lark"), ("", ""), ("Ours", "Theirs"))
    document.CurrentController.select(ships[0, 0])
    assert run_command(office, document, "move-east") == ""
    assert ships.DataArray == (("Lark", "Shield"), ("", ""), ("Theirs", "Ours"))
    document.close(True)


def test_a_selection_of_several_blocks_is_refused(office, sheet):
    blocks = sheet.document.createInstance("com.sun.star.sheet.SheetCellRanges")
    for cell in ("B2", "D4"):
        blocks.addRangeAddress(put(sheet.cells[cell], [["HU"]]).RangeAddress, False)
    sheet.document.CurrentController.select(blocks)
    assert "not one block" in run_command(office, sheet.document, "move-east")


def test_the_card_is_a_large_png_or_an_svg(office, build, tmp_path):
    assert run_command(office, build, "copy-picture") == ""
    png = copied_png(office)
    assert png.startswith(b"\x89PNG")
    assert max(struct.unpack(">II", png[16:24])) >= 1200

    assert run_command(office, build, "save-picture", tmp_path / "Zoë's.png") == ""
    assert (tmp_path / "Zoë's.png").read_bytes() == png
    assert run_command(office, build, "save-picture", tmp_path / "card.SVG") == ""
    assert "Halcyon" in "".join(ElementTree.parse(tmp_path / "card.SVG").getroot().itertext())
    assert undo_steps(build) == []


def test_an_unknown_command_is_refused(office, sheet):
    assert 'no command called "warp"' in run_command(office, sheet.document, "warp")
