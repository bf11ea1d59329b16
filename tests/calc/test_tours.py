"""The formulas that the manual's tours show. Each workbook's own tests follow their steps."""

import re

import pytest

from support import ROOT

TOURS = {name: ROOT / f"docs/tour-{name}.md" for name in ("explosion-strength", "grid")}


@pytest.mark.parametrize("tour", TOURS)
def test_the_formulas(sheet, tour):
    formulas = re.findall(r"^\| `=(.*)` \| `(.*)` \|$", TOURS[tour].read_text("utf-8"), re.M)
    assert formulas
    assert [(formula, sheet.show(formula)) for formula, _ in formulas] == formulas
