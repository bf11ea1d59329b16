"""The build sheet, after cuts, sorts, copied tabs and a trip through .xlsx."""

import pytest
from habits import SEEDS


def check(seen):
    ship, rules = seen.values("Ship"), seen.values("House_rules")
    for stat in ("Movement", "Regen", "Energy", "Compartments"):
        assert seen.text(stat) == seen.call(f"GRID_{stat.upper()}", ship, rules), stat
    assert seen.call("GRID_CHECK", ship, rules).startswith(seen.text("Verdict"))
    spelt = {row[0] for row in rules}
    for code, base, *_ in seen.values("Own_parts"):
        assert not (code and base) or f"part {code}" in spelt or isinstance(code, float)
    for row in seen.rows("Ship Bin"):
        assert row["Movement"] == seen.call("GRID_MOVEMENT", row["Design"], rules), row
        assert row["Verdict"] == seen.call("GRID_SUMMARY", row["Design"], rules), row


@pytest.mark.parametrize("seed", SEEDS)
def test_habits(habits, seed):
    inputs = {
        "Ship": [["BR"], ["TH", "HU"], ["RE", "WP^", "BA"]],
        "Own_parts": [["MK2", "thruster", "Mark 2", 80]],
        "Bin_ships": [["BR / TH"], ["RE BR BA / TH . TH"]],
    }
    habits("build-sheet", seed, inputs=inputs, check=check)
