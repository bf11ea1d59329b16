import pytest
from book import DASH
from habits import SEEDS
from seen import as_text

from support import DART_POST

HEADINGS = ("Turn", "Ship", "Action", "Squares", "Amount")


def check(seen):
    """The log is found as a person finds it, by its headings."""
    cells = seen.sheet("Log")[:530, :12].DataArray
    top = next(index for index, row in enumerate(cells) if "What came of it" in row)
    columns = [cells[top].index(heading) for heading in HEADINGS]
    log = tuple(tuple(row[column] for column in columns) for row in cells[top:])
    log = log[: max(2, *(index + 1 for index, row in enumerate(log) if set(row) != {""}))]
    posts, settings = seen.values("Posts"), (seen.values("Labels"), seen.values("House_rules"))

    fleet = seen.table("GRID_TABLE", "fleet", posts, log, seen.values("Turn"), *settings)
    for ship, row in enumerate(seen.values("Ships")):
        shown = [as_text(value).replace(DASH, "") for value in row[1:]]
        assert shown == ([""] * 9 if fleet == [[DASH]] else fleet[ship][:9])
    told = seen.table("GRID_TABLE", "log", posts, log, "", *settings)
    beside = [row[cells[top].index("What came of it")] for row in cells[top:]]
    assert beside[1 : len(told)] == [row[1] for row in told[1:]]
    assert not any(beside[len(told) :])


@pytest.mark.parametrize("seed", SEEDS)
def test_habits(habits, seed):
    log = [[2, "Kestrel", "hit", "J9", ""], ["", "3", "fire", "I9", 2], [5, "Dart", "spend", "", 3]]
    inputs = {
        "Log": log,
        "Posts": [[DART_POST], ["RE BR BA / TH . TH"]],
        "Turn": [[2], ["last"]],
        "House_rules": [["hits AM", "2"]],
    }
    habits("game-table", seed, inputs, check)
