"""What the players' pages state, tried in Calc. The workbooks' tests follow their walk-throughs."""

import re

import pytest

from catalog import functions
from support import ROOT, drawn

README = (ROOT / "README.md").read_text("utf-8")
LISTED = re.findall(r"\((\S+\.md)\)", README.partition("## Manual")[2].partition("\n## ")[0])
GENERATED = ("docs/functions.md", "docs/menu.md", "docs/costs.md")  # The catalog's tests try them.
PAGES = {
    name: (ROOT / name).read_text("utf-8")
    for name in ("README.md", *LISTED)
    if name not in (*GENERATED, "CHANGELOG.md")
}


def table(page, heading):
    """The rows of the table with this first heading, the heading's own row first."""
    start = PAGES[f"docs/{page}.md"].partition(f"\n| {heading} |")
    rows = (start[1] + start[2]).strip().partition("\n\n")[0].splitlines()
    assert len(rows) > 2
    return [
        [cell.strip(" `") for cell in row[1:-1].split("|")] for row in rows if "|---" not in row
    ]


@pytest.mark.parametrize("page", [name for name, text in PAGES.items() if "`=" in text])
def test_every_formula_gives_the_result_beside_it(sheet, page):
    sheet.put("A1", drawn([". WP^ .", "RE BR BA", "THv . THv"]))
    stated = re.findall(r"^\| `=([^`]*)` \| `([^`]*)` \|", PAGES[page], re.M)
    assert [(formula, sheet.show(formula)) for formula, _ in stated] == stated
    assert len(re.findall(r"(?:`|^ +)=[A-Z_]+\(", PAGES[page], re.M)) == len(stated)


def test_every_function_that_is_named_exists():
    named = set(re.findall(r"`=?((?:GRID|EXPSTR|STARWRIGHT)_[A-Z]+)", "".join(PAGES.values())))
    assert len(named) > 15
    assert named <= functions().keys()


def test_the_width_penalties(sheet):
    widths, penalties = (row[1:] for row in table("grid-ships", "Width"))
    assert [sheet.show(f"GRID_WIDTHPENALTY({width})") for width in widths] == penalties


def test_the_parts(sheet):
    for code, spellings, gives, _ in table("grid-ships", "Code")[1:]:
        for spelling in spellings.split(", "):
            assert sheet.show(f'GRID_COUNT("{spelling} .";"{code}")') == "1", spelling
        if gives:
            figure, stat = gives.split()
            formula = 'AMMO("WP^ / AM^";"A1")' if stat == "shots" else f'{stat}("BR / {code}")'
            assert sheet.show(f"GRID_{formula.upper()}") == figure


@pytest.mark.parametrize("chart", ["Non-TNG chart", "TNG chart"])
def test_the_tech_levels(sheet, chart):
    levels, figures = (row[1:] for row in table("explosion-strength", chart))
    known = {row[0]: row[2:] for row in sheet.show_array("EXPSTR_TECHS()", 16, 4)}
    assert [figure in known[level] for level, figure in zip(levels, figures)] == [True] * len(
        levels
    )


def test_the_roles_of_systems(sheet):
    for role, names, _ in table("explosion-strength", "Role")[1:]:
        assert {sheet.show(f'EXPSTR_SSDROLE("{name}")') for name in names.split(", ")} == {role}


def test_the_settings(sheet):
    for setting, default, _ in table("house-rules", "Setting")[1:]:
        if default:
            assert sheet.show(f'STARWRIGHT_RULE("{setting}")') == default
        elif "=" in setting:
            assert sheet.show(f'STARWRIGHT_RULECHECK("{setting}")') == ""


def test_every_finding_has_its_row():
    source = (ROOT / "src/grid/rules/finding.cpp").read_text("utf-8")
    codes = set(re.findall(r'"([A-Z_]{5,})"', source))
    listed = (row[0] for kind in ("Error", "Warning") for row in table("grid-ships", kind)[1:])
    assert {code for cell in listed for code in cell.split("`, `")} == codes
