import re
import textwrap

import pytest
from book import DASH
from habits import SEEDS
from seen import as_text

from office.calc import put, shown
from office.commands import copied_text, copy_text, run_command
from support import ROOT

RED, AMBER, BLUE = "#B3261E", "#FFC24B", "#D3E4FA"


def cell(book, ship, label):
    """`ship` counts from 1."""
    yard = book.cells("Shipyard")
    return yard[[row[0] for row in yard[:, 0].DataArray].index(label), ship]


def type_in(book, ship, **cells):
    for label, value in cells.items():
        put(cell(book, ship, label.replace("_", " ")), [[value]])


def above(book, ship):
    """Explosion Strength, Size Class, Move Cost, Turn Mode and Check."""
    rows = [row[0].strip() for row in shown(book.document.Sheets["Ships"][1:9, ship + 1])]
    return rows[:4] + rows[-1:]


def line(book, tab, cells):
    return [text.strip() for text in shown(book.document.Sheets[tab][cells])[0]]


def test_every_tab_follows_the_ships(open_book, saved_as):
    book = open_book("shipyard", saved_as)
    assert above(book, 1) == ["108", "3", "1", "D", ""]
    assert above(book, 5) == ["50", "2", "3/8", "A", ""]
    assert [book[f"Fleet_{total}"] for total in ("ships", "points", "left")] == ["5", "510", "40"]
    type_in(book, 1, Forward_Hull=32, Printed_Move_Cost="1")
    type_in(book, 4, BPV="90/70")
    assert above(book, 2) == ["131", "3", "5/4", "D", "Target: +3 impulse"]
    assert line(book, "Roster", "A6:K6")[:2] == ["Wayfarer carrier", "Wayfarer refit"]
    assert line(book, "Roster", "H6:K6") == ["155", "3", "4/3", "D"]
    assert line(book, "Fleet", "E6:J6") == ["155", "3", "4/3", "D", "162", "162"]
    assert book["Fleet_points"] == "516"
    assert line(book, "Compare", "A9:G9") == [
        "Explosion Strength",
        "128",
        "",
        "131",
        "+3",
        "155",
        "+27",
    ]
    assert book.cells("Score").DataArray[1] == ("Move Cost", 1, 1, 1, 1, 1)
    assert book.cells("Plot_ships").DataArray[0] == (128, 1, "", "Wayfarer")
    put(book.document.Sheets["Roster"]["B2"], [["ExpStr"]])
    assert book.rows("Roster_ships")[:3] == [["Skylark"], ["Far Horizon"], ["Wayfarer"]]
    assert book.errors() == []


def test_a_fault_is_marked_where_it_stands_and_spoils_no_other_ship(open_book, tmp_path):
    book = open_book("shipyard")
    type_in(book, 3, Lab=-77, Cargo=53)
    cell(book, 4, "Cargo").Formula = "=1/0"
    put(book.cells("Ship_boxes")[60, 0], [["Probes", "", "", "", "", 41]])
    assert above(book, 2)[0] == "111"
    assert above(book, 3) == [*[DASH] * 4, "Below 0: Lab"]
    assert above(book, 4)[4] == "Bad count: Cargo"
    assert above(book, 5)[4] == "Check Probes"
    for banner in ("C1", "J1"):
        assert re.search("Wayfarer carrier.*Lab.*-73", line(book, "Ships", banner)[0])
    assert "Wayfarer carrier" in line(book, "Fleet", "K6")[0]
    assert "leave out" in line(book, "Fleet", "K2")[0]
    fills = {text: look["fill"] for text, look in reversed(book.looks(tmp_path))}
    assert [fills[text] for text in ("-77", "41", "53")] == [RED, AMBER, BLUE]


def test_a_bad_rule_is_named_and_the_others_hold(open_book):
    book = open_book("shipyard")
    book["House_rules"] = [["row 91-141", "3 2/3"], ["row 140-150", "2 2"], ["tech 1Xl", "0.5"]]
    type_in(book, 4, Tech="1xl")
    assert above(book, 1)[:3] == ["108", "3", "2/3"]
    assert above(book, 4)[3] == "SW"
    assert "overlaps your row 91-141" in line(book, "House rules", "C4")[0]
    assert "house rule" in line(book, "Ships", "C1")[0]
    assert book.errors() == []


def test_the_tour(office, open_book):
    tour = (ROOT / "docs/shipyard.md").read_text(encoding="utf-8")
    book = open_book("shipyard")

    def choose(command):
        assert run_command(office, book.document, command) == ""

    assert above(book, 1)[:4] == ["108", "3", "1", "D"]
    assert above(book, 2)[4] == "Target: +1 impulse"
    type_in(book, 2, Impulse=2)
    assert above(book, 2) == ["112", "3", "1", "B", "On target"]
    assert above(book, 3)[:4] == ["136", "3", "5/4", "C"]
    book.document.CurrentController.select(cell(book, 1, "Lab"))
    choose("new-variant=Scout")
    type_in(book, 6, Lab=-6)
    assert above(book, 6)[4] == "Below 0: Lab"
    type_in(book, 6, Lab=-5, Target_Move_Cost="3/4")
    assert above(book, 6) == ["103", "3", "1", "D", "Target: −4 boxes"]
    type_in(book, 6, **{"Photon (FA)": -4})
    assert above(book, 6) == ["99", "3", "3/4", "D", "On target"]

    copy_text(office, textwrap.dedent(re.search(r"^    ship,.*?\n\n", tour, re.M | re.S)[0]))
    choose("paste-ship")
    assert above(book, 7)[:4] == ["52", "4", "1/3", "A"]
    assert book.cells("Score").DataArray[1][:5] == ("Move Cost", 5, 2, 2, 5)
    choose("adopt-fit")
    assert book.cells("Score").DataArray[1][3] == 5
    assert above(book, 6)[2] == "1"

    book.document.CurrentController.select(cell(book, 6, "Lab"))
    choose("copy-post")
    assert "Ship: Scout\n" in copied_text(office)


def test_a_pasted_table_does_not_write_over_a_ships_details(office, open_book):
    book = open_book("shipyard")
    copy_text(office, "Ship,Year,BPV,Notes\nWayfarer,160,99,Theirs")
    assert "nothing was changed" in run_command(office, book.document, "paste-ship")
    details = [cell(book, 1, label).String for label in ("Year", "BPV", "Notes")]
    assert details == ["152", "130", "The base hull"]


def test_adopting_the_fit_names_the_typed_row_that_it_replaces(office, open_book):
    book = open_book("shipyard")
    book["House_rules"] = [["row 91-141", "3 2/3"]]
    type_in(book, 1, Printed_Move_Cost="1")
    assert "row 91-141 = 3 2/3" in run_command(office, book.document, "adopt-fit")


def test_clearing_the_example_leaves_a_ship_that_was_changed(office, open_book):
    book = open_book("shipyard")
    type_in(book, 4, Ship="Mine")
    assert run_command(office, book.document, "clear-example") == ""
    assert book.rows("Roster_ships")[:2] == [["Mine"], [""]]
    assert above(book, 4)[0] == "49"
    assert book.errors() == []


def check(seen):
    rules = seen.values("House_rules")
    faults = seen.table("STARWRIGHT_RULECHECK", rules)
    rules = tuple(row for row, (fault,) in zip(rules, faults) if not fault)
    _, *ships = seen.table("EXPSTR_YARD", seen.values("Shipyard"), rules)
    figures = [[value or DASH if ship[14] else "" for value in ship[8:12]] for ship in ships]
    above_ships = zip(*seen.sheet("Ships")[1:5, 2:102].DataArray)
    assert [[as_text(value) for value in column] for column in above_ships] == figures
    listed = seen.sheet("Roster")["H4:H103"].DataArray
    used = [ship[8] for ship in ships if ship[14]]
    assert [as_text(value) for (value,) in listed] == used + [""] * (100 - len(used))
    fleet = seen.table("EXPSTR_FLEET", seen.values("Shipyard"), seen.values("Fleet"), rules)
    assert float(seen.text("Fleet_points")) == sum(float(row[8] or 0) for row in fleet)


@pytest.mark.parametrize("seed", SEEDS)
def test_habits(habits, seed):
    inputs = {
        "Ship_boxes": [["Hull", 12, 3], [4, -1]],
        "Ship_details": [["Skylark"], ["Gull", "1X"]],
        "Fleet": [["Wayfarer", 2], ["Skylark", ""]],
        "House_rules": [["system Lab", "ignored"], ["row 91-141", "3 2/3"]],
    }
    habits("shipyard", seed, inputs, check)
