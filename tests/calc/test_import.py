"""Rosters, SSD tables and ships as people save and type them, through Calc's own text import.

An ordinary file gives the clean file's result, or a message that names the cause.
"""

import pytest

from office.calc import load
from support import ROOT, Sheet

UTF_8, ENGLISH, GERMAN = 76, 1033, 1031

# Size Class, Move Cost and Turn Mode, read from the printed charts.
FLEET = {
    "Thistle": "4 1/5 SW",  # 48 at 0Xl is 43.2
    "Half Moon": "3 3/4 D",
    "Old Granite": "1 13/2 I",  # 1394 at 2Xl is 697, which is 7 steps past the chart
    "Far Lantern": "2 3/8 AA",
}


@pytest.fixture
def imported(office):
    """Opens a file with the separators and the language that one picks in the import dialog."""
    documents = []

    def imported(name, separators, language=ENGLISH):
        codes = "/".join(str(ord(separator)) for separator in separators)
        choices = {
            "FilterName": "Text - txt - csv (StarCalc)",
            "FilterOptions": f"{codes},34,{UTF_8},1,,{language}",
        }
        url = (ROOT / "tests/data/as-saved" / name).as_uri()
        documents.append(load(office, url, **choices))
        return Sheet(documents[-1])

    yield imported
    for document in documents:
        document.close(True)


def ship_rows(sheet):
    rows = {sheet.cells[f"A{row}"].String: row for row in range(1, 10)}
    return {ship: rows[ship] for ship in FLEET}


@pytest.mark.parametrize(
    ("name", "separator", "language"),
    [
        ("roster.csv", ",", ENGLISH),
        ("roster.csv", ",", GERMAN),
        ("roster-german.csv", ";", GERMAN),
        ("roster-decimal-commas.csv", ";", GERMAN),
        ("roster-decimal-commas.csv", ";", ENGLISH),
        ("roster-typed.csv", ",", ENGLISH),
        ("roster-tabs.txt", "\t", ENGLISH),
    ],
)
def test_a_roster(imported, name, separator, language):
    sheet = imported(name, separator, language)
    stats = (
        'EXPSTR_SIZECLASS(B#;D#)&" "&EXPSTR_MOVECOSTTEXT(B#;D#)&" "&EXPSTR_TURNMODE(B#;C#;D#;E#)'
    )
    rows = ship_rows(sheet)
    assert {ship: sheet.show(stats.replace("#", str(rows[ship]))) for ship in rows} == FLEET
    assert sheet.show("EXPSTR_TURNMODE(B20;C20;D20;E20)") == ""


def test_each_mistake_in_a_roster_is_named(imported):
    sheet = imported("roster-mistakes.csv", ";")
    causes = ['expstr argument is "about 48"', 'impulse argument is "n/a"']
    causes += ['expstr argument is "1 394"', 'no tech level "TNG"']
    for row, cause in zip(ship_rows(sheet).values(), causes):
        arguments = f"B{row};C{row};D{row};E{row}"
        assert sheet.show(f"EXPSTR_TURNMODE({arguments})") == "Err:502"
        assert cause in sheet.show(f"EXPSTR_EXPLAIN({arguments})")


@pytest.mark.parametrize(
    ("name", "separator", "language", "table"),
    [
        ("ssd.csv", ",", ENGLISH, "A1:B40"),
        ("ssd-report.csv", ";", GERMAN, "A1:B40"),
        ("ssd-report.csv", ";", ENGLISH, "A1:A40;B1:B40"),
        ("ssd-with-details.csv", ",", ENGLISH, "A1:B40"),
        ("ssd-typed.txt", "\t", ENGLISH, "A1:B40"),
        ("ssd-sideways.csv", ",", ENGLISH, "A1:Z1;A2:Z2"),
        ("ssd-sideways.csv", ",", ENGLISH, "A1:Z9"),
        ("ssd-words-for-counts.csv", ",", ENGLISH, "A1:B40"),
        ("ssd.csv", ";", ENGLISH, "A1:B40"),
        ("ssd-report.csv", ";", GERMAN, "A1:C40"),
    ],
)
def test_an_ssd_table(imported, name, separator, language, table):
    sheet = imported(name, separator, language)
    assert sheet.show(f"EXPSTR_FROMSSD({table})") == "108"
    assert sheet.show(f'EXPSTR_SSDCOUNT("impulse";{table})') == "4"


def test_headings_say_which_column_has_the_counts(imported):
    # 95 + 4 boxes, and the three tracks.
    sheet = imported("ssd-counts-first.csv", ",")
    assert sheet.show("EXPSTR_FROMSSD(A1:B40)") == "102"
    assert "names first" in sheet.show("EXPSTR_SSDEXPLAIN(A2:B40)")


@pytest.mark.parametrize(
    ("name", "separator", "table", "cause"),
    [
        (
            "ssd-first-count-in-words.csv",
            ",",
            "A1:B40",
            '"Bridge" on the 2nd row of the table is "two"',
        ),
    ],
)
def test_what_is_wrong_with_an_ssd_table_is_named(imported, name, separator, table, cause):
    sheet = imported(name, separator)
    assert sheet.show(f"EXPSTR_FROMSSD({table})") == "Err:502"
    assert cause in sheet.show(f"EXPSTR_SSDEXPLAIN({table})")


@pytest.mark.parametrize(
    ("name", "separators", "ship", "called"),
    [
        ("post.txt", "", "A1:A40", "Dart"),
        ("post.txt", ",;\t", "A1:A40", "Dart"),
        ("post-from-a-page.txt", "", "A1:A40", "Dart"),
        ("post-markdown.txt", "", "A1:A40", "Dart"),
        ("post-table.txt", "", "A1:A40", "Dart"),
        ("drawing.csv", ",", "A1:T20", ""),
        ("drawing.csv", "", "A1:A40", ""),
        ("drawing-semicolons.csv", ";", "A1:T20", ""),
    ],
)
def test_a_ship(imported, name, separators, ship, called):
    sheet = imported(name, separators)
    stats = ("MOVEMENT", "REGEN", "ENERGY", "COMPARTMENTS", "ISLEGAL", "NAME")
    found = [sheet.show(f"GRID_{stat}({ship})") for stat in stats]
    assert found == ["11", "1", "4", "6", "1", called]


@pytest.mark.parametrize(
    ("name", "separators", "ship", "cause"),
    [
        ("post-lost-spaces.txt", "", "A1:A40", '"WP^" on line 2, has 1 square'),
        ("post.txt", "", "A1:T40", 'Square A1 holds "Name: Dart"'),
        ("drawing-with-title.csv", ",", "A1:T20", 'Square A1 holds "Dart"'),
    ],
)
def test_what_is_wrong_with_a_ship_is_named(imported, name, separators, ship, cause):
    sheet = imported(name, separators)
    assert sheet.show(f"GRID_MOVEMENT({ship})") == "Err:502"
    assert cause in sheet.show(f"GRID_EXPLAIN({ship})")
