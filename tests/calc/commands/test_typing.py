"""What is typed is what stays: AutoInput is off in our workbooks, and nowhere else."""

import pytest

from office.calc import load, named, new_document, settings, template_url
from office.process import install, running_office
from office.window import wait_for
from support import PACKAGE, Sheet


def auto_input(context):
    context.ServiceManager.createInstance("com.sun.star.awt.Toolkit").processEventsToIdle()
    return context.ServiceManager.createInstance("com.sun.star.sheet.GlobalSheetSettings")


def type_down(desk, document, first, entries):
    """Gives what the cells then show."""
    view = document.CurrentController
    view.select(first)
    view.select(document.createInstance("com.sun.star.sheet.SheetCellRanges"))
    desk.toolkit.processEventsToIdle()
    desk.screen.type("".join(f"{entry}\n" for entry in entries))
    place = first.RangeAddress
    cells = [first.Spreadsheet[place.StartRow + n, place.StartColumn] for n in range(len(entries))]
    wait_for(lambda: cells[-1].String, "the last entry")
    return [cell.String for cell in cells]


@pytest.mark.parametrize(
    ("workbook", "typing"),
    [
        ("game-table", [("Log", 1, ["Dart 2", "Dart"]), ("Log", 3, ["I9, K9, J9", "I9, K9"])]),
        ("fleet-roster", [("Ships", 4, ["2Xl", "2X"]), ("Ships", 0, ["CAR", "CA"])]),
        ("shipyard", [("Ship_boxes", 1, ["123/108", "12"]), ("House_rules", 0, ["tech 1X"])]),
        ("build-sheet", [("Ship", 0, ["BIG2", "BIG"]), ("Bin_names", 0, ["1/2", "007"])]),
    ],
)
def test_no_entry_is_completed_or_converted(desk, workbook, typing):
    document = desk.open(template_url(workbook))
    try:
        for name, column, entries in typing:
            assert type_down(desk, document, named(document, name)[8, column], entries) == entries
    finally:
        document.close(True)


def test_the_players_own_document_keeps_auto_input(desk):
    entries = ["Dart 2", "Dart"]
    ours = desk.open(template_url("game-table"))
    try:
        assert type_down(desk, ours, named(ours, "Log")[0, 1], entries) == entries
        own = desk.open("private:factory/scalc")
        try:
            assert type_down(desk, own, own.Sheets[0]["A1"], entries) == ["Dart 2"] * 2
        finally:
            own.close(True)
        desk.screen.await_window(ours.Title)
        desk.screen.await_stillness()
        assert type_down(desk, ours, named(ours, "Log")[2, 1], entries) == entries
    finally:
        ours.close(True)
    wait_for(lambda: auto_input(desk.context).DoAutoComplete, "AutoInput to come back")


def test_a_player_who_has_it_off_finds_it_off(office):
    auto_input(office).DoAutoComplete = False
    load(office, template_url("ssd-sheet")).close(True)
    assert not auto_input(office).DoAutoComplete
    auto_input(office).DoAutoComplete = True


class CrashError(Exception):
    """An exception makes `running_office` kill the office."""


def test_it_is_back_after_quitting_and_after_a_crash(tmp_path):
    install(PACKAGE, tmp_path)
    with running_office(tmp_path) as office:
        load(office, template_url("ssd-sheet")).Modified = False
        assert not auto_input(office).DoAutoComplete
    with pytest.raises(CrashError), running_office(tmp_path) as office:
        assert auto_input(office).DoAutoComplete
        load(office, template_url("ssd-sheet"))
        assert not auto_input(office).DoAutoComplete
        node = settings(office, "/org.openoffice.Office.Calc/Input")
        node.AutoInput = False  # The newest writes this by itself, within seconds.
        node.commitChanges()
        office.getByName("/singletons/com.sun.star.configuration.theDefaultProvider").flush()
        raise CrashError
    with running_office(tmp_path) as office:
        assert not auto_input(office).DoAutoComplete
        assert Sheet(new_document(office)).show("EXPSTR_TOTAL(99;6)") == "108"
        assert auto_input(office).DoAutoComplete
