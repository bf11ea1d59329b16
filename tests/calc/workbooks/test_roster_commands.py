"""The commands in a fleet roster."""

import pytest
from habits import filter_list
from seen import Seen

from office.calc import put
from office.commands import copied_png, copied_text, copy_text, run_command
from support import DART_POST

HERON = "Ship: Heron\nEmpire: Red\nBPV: 145/100\nHull: 95\nImpulse: 4\nExcess Damage: 6"


class Roster(Seen):
    def __init__(self, office, book):
        super().__init__(book.document)
        self.office, self.book = office, book

    def run(self, command):
        return run_command(self.office, self.document, command)

    def paste(self, text):
        copy_text(self.office, text)
        return self.run("paste-ship")

    def under(self, *headings, tab="Fleet"):
        return [[row[heading] for heading in headings] for row in self.rows(tab)]

    def click(self, name, row=0):
        self.document.CurrentController.select(self.cells(name)[row, 0])

    def rows(self, tab):
        cells = self.sheet(tab)["A5:AZ2300"].DataArray
        rows = (
            {key: f"{v:g}" if isinstance(v, float) else v for key, v in zip(cells[0], row)}
            for row in cells[1:]
        )
        return [row for row in rows if row["Unused"] == "0"]


@pytest.fixture
def roster(office, open_book):
    return Roster(office, open_book("fleet-roster", empty=True))


@pytest.mark.parametrize(
    "table",
    [
        "Tech\tCaptain\tImpulse\tName\tInternals\tExcess Damage\n0Xs\tAnn\t4\t007\t99\t6\n",
        "Our fleet\r\n\r\nship;internals;excdam;imp;Captain\r\n007;99;6;4;Ann\r\nTotal;99;6;4;\r\n",
        '\ufeffShip,Internals,ExcDam,Impulse,Captain\n"007",99,6,4,"Ann"',
        "> | Ship | Captain | Internals | ExcDam | Impulse |\n> |--|--|--|--|--|\n> | 007 | "
        "Ann | 99 | 6 | 4 |",
    ],
)
def test_a_table_goes_by_its_headings_and_an_unknown_one_becomes_a_column(roster, table):
    assert roster.paste(table) == ""
    assert roster.under("Ship", "ExpStr", "Turn Mode", "Captain") == [["007", "108", "D", "Ann"]]
    assert roster.paste(table) == ""
    assert (len(roster.rows("Fleet")), roster.red_lines()) == (1, [])
    roster.document.UndoManager.undo()
    assert (roster.rows("Fleet"), "Captain" in roster.sheet("Fleet")["A5:Z5"].DataArray[0]) == (
        [],
        False,
    )


def test_posts_of_either_game_go_to_their_own_tabs(roster):
    assert roster.paste(f"[code]\n{HERON}\n[/code]\n\nAnd mine:\n\n{DART_POST}") == ""
    assert roster.under("Ship", "ExpStr", "BPV", "Empire") == [["Heron", "108", "100", "Red"]]
    assert roster.under("Ship", "Movement", tab="Grid ships") == [["Dart", "11"]]
    assert roster.paste("Ship,Thrusters,Compartments,Width\nKestrel,4,16,5") == ""
    assert roster.under("Movement", tab="Grid ships") == [["11"], ["7"]]


def test_a_clash_keeps_both_and_blanks_are_filled_in(roster):
    roster.paste("Ship,Internals,Impulse\nLark,20,2\nGull,30,2")
    assert roster.paste("Ship,Internals,Owner\nlark,20,Ann\nGull,31,Bo") == ""
    assert roster.under("Internals", "Owner") == [["20", "Ann"], ["30", ""], ["31", "Bo"]]
    assert roster.under("Ship")[2] == ["Gull 2"]


def test_two_tables_each_go_to_their_own_tab(roster):
    fleet, grid = "Ship,Internals,Own 1,Notes\nLark,20,a,b", "Ship,Design,Name\nMote,BR / TH,Ann"
    assert roster.paste(f"{fleet}\n\n{grid}") == ""
    assert roster.under("Ship", "Own 1", "Notes") == [["Lark", "a", "b"]]
    assert roster.under("Ship", "Name", tab="Grid ships") == [["Mote", "Ann"]]


def test_a_figure_that_a_whole_ship_lacks_is_a_difference(roster):
    roster.paste("Ship,Internals,HWARP\nLark,20,4")
    roster.paste("Ship,Internals,HWARP\nLark,20,")
    assert roster.under("Ship", "HWARP") == [["Lark", "4"], ["Lark 2", ""]]


def test_more_ships_and_columns_than_it_has_room_for(roster):
    rows = [f"S{n},{n},2,a,b,c,d,{n}" for n in range(210)]
    assert roster.paste("\n".join(["Ship,Internals,Impulse,A,B,C,D,E", *rows])) == ""
    assert roster.under("Ship", "ExpStr", "E")[-1] == ["S209", "212", "209"]
    assert roster.red_lines() == []


@pytest.mark.parametrize(("tab", "name"), [("Fleet", "Ships"), ("Grid ships", "Grid_ships")])
def test_the_rows_on_show_paste_back_whole(office, open_book, roster, tab, name):
    theirs = Roster(office, open_book("fleet-roster"))
    odd = ["=1+1", 'The "Veil" | [b]2[/b] &amp; **co**', "=1+1"]
    put(theirs.cells(name)[0, 0], [[text] for text in odd])
    put(theirs.cells("Bin_ships")[0, 0], [[DART_POST]])
    own = theirs.sheet(tab)["A5:Z5"].DataArray[0].index("Own 2")
    put(theirs.sheet(tab)[4, own], [["Notes"], ["two\nlines, of it"], [-1.5], ["007"]])
    theirs.click(name)
    assert theirs.run("copy-post") == ""
    assert roster.paste(copied_text(office)) == ""

    def filled(rows):
        return [{key: text for key, text in row.items() if text} for row in rows]

    assert filled(roster.rows(tab)) == filled(theirs.rows(tab))


def test_a_filter_chooses_what_is_shared(office, open_book):
    roster = Roster(office, open_book("fleet-roster"))
    filter_list(roster.document.DatabaseRanges["Fleet_list"].ReferredCells, 7, 60)
    assert roster.run("copy-post") == ""
    assert copied_text(office).count("(invented)") == 2
    assert roster.run("copy-picture") == ""
    assert copied_png(office).startswith(b"\x89PNG")
    roster.click("Ships", 1)
    assert roster.run("copy-post=selected") == ""
    assert "Ship: Thistle (invented)" in copied_text(office)


def test_a_ship_is_duplicated_renamed_and_deleted(roster):
    roster.paste("Ship,Internals,Impulse,Owner\nLark,20,2,Ann")
    assert roster.run("duplicate-ship") + roster.run("rename-ship==1+1") == ""
    assert roster.under("Ship", "ExpStr", "Owner") == [["Lark", "23", "Ann"], ["=1+1", "23", "Ann"]]
    roster.click("Ships")
    assert roster.run("delete-ship") == ""
    assert roster.under("Ship") == [["=1+1"]]


def test_a_ship_of_counts_is_held_to_min_and_max(roster):
    roster.book["House_rules"] = [["min", "10"], ["max", "20"]]
    roster.book["Grid_ships"] = [["a", 2, 9, 3], ["b", 4, 20, 5], ["c", 4, 21, 5]]
    assert roster.under("Verdict", tab="Grid ships") == [
        ["Not legal"],
        ["By counts"],
        ["Not legal"],
    ]
    roster.click("Grid_ships", 2)
    assert "the most allowed is 20" in roster.run("explain")
