"""The ships of tests/data/ships.txt, as a range, as text in one cell and pasted down a column."""

import re

import pytest

from support import ROOT, drawn


def read_ships():
    text = (ROOT / "tests/data/ships.txt").read_text()
    for block in re.split(r"^Name: ", text, flags=re.MULTILINE)[1:]:
        name, *lines = [line for line in block.splitlines() if line and line[0] != "#"]
        rules = "".join(line[7:] for line in lines if line.startswith("Rules: "))
        rows = [line for line in lines if not line.startswith(("Rules: ", "= "))]
        figures, *findings = [line[2:] for line in lines if line.startswith("= ")]
        yield pytest.param(name, rules, rows, figures.split(", "), findings, id=name)


SHIPS = list(read_ships())


def gathered(findings):
    by_code = {}
    for finding in filter(None, map(str.split, findings)):
        by_code.setdefault(tuple(finding[:2]), set()).update(finding[2:])
    return by_code


def test_all_the_ships_are_read():
    assert len(SHIPS) == 24


@pytest.mark.parametrize(("name", "rules", "rows", "figures", "findings"), SHIPS)
def test_figures_and_findings(sheet, name, rules, rows, figures, findings):
    lines = [f"Name: {name}", *rows]
    forms = [
        sheet.put("A1", drawn(rows)),
        sheet.put("A20", [["\n".join(lines)]]),
        sheet.put("A30", [[line] for line in lines]),
    ]
    for ship in forms:
        for stat, *square, value in map(str.split, figures):
            arguments = ";".join([ship, *(f'"{text}"' for text in [*square, rules])])
            assert sheet.show(f"GRID_{stat.upper()}({arguments})") == value, (ship, stat)
        problems = sheet.show_array(f'GRID_PROBLEMS({ship};"{rules}";6)', 6, 3)
        assert gathered(" ".join(row) for row in problems) == gathered(findings), ship
        legal = not any(finding.startswith("error") for finding in findings)
        assert sheet.show(f'GRID_ISLEGAL({ship};"{rules}")') == str(int(legal))
