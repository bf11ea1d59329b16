"""Lays out the sample workbook. Usage: sample.py PACKAGE.oxt WORKBOOK.ods"""

import sys
import tempfile
from pathlib import Path
from typing import Any

from expstr_sheets import lay_out_roster, lay_out_ssd
from grid_sheets import lay_out_grid, lay_out_post
from office.calc import Rows, new_document, save
from office.process import install, running_office
from page import Page, add_styles

SHEETS = ("SSD", "Roster", "Grid ship", "Check a post", "House rules")

SETTINGS: Rows = [
    ["rounding", "", "Explosion Strength after the tech multiplier: down (usual), nearest or up."],
    ["tng_last_row", "", "Where the last printed TNG row ends: 399 (as printed) or 329."],
    [
        "system Cargo",
        "",
        "Any system's role: internal, impulse, hwarp, excdam, ignored or a track.",
    ],
    ["min", "", "The fewest compartments allowed."],
    ["max", "", "The most compartments allowed."],
    ["width", "", "span (usual) counts the gaps in a row, and count does not."],
    ["wrecks", "", "drag (usual) keeps wrecks in Drag, and gone takes them out."],
    ["detached", "", "A loose piece is a warning (usual) or an error, or write allow."],
    ["thrust", "", "Thrust from each thruster, in place of 50."],
    ["energy", "", "Energy in each battery, in place of 4."],
    ["ammo", "", "Shots in each ammo bay, in place of 4."],
    ["cap", "", "The highest Movement, in place of 15."],
    ["part LZ", "", "A part of your own, with any code: for example, weapon symmetric."],
]


def lay_out_rules(document: Any) -> None:
    page = Page(document, "House rules", [40, 44, 130])
    page.height("A1", 10)
    page.title("A", "House rules", "Every sheet follows these. A row with no value is skipped.")
    page.values("A4", [["Setting", "Value", "Notes"]], "Heading")
    page.style("A5:B30", "Input")
    page.style("C5:C30", "Words")
    page.values("A5", SETTINGS)
    page.name("A4:B30", "House_rules")


def make_sample(context: Any) -> Any:
    document = new_document(context)
    document.Sheets.getByIndex(0).Name = SHEETS[0]
    for index, name in enumerate(SHEETS[1:], start=1):
        document.Sheets.insertNewByName(name, index)
    add_styles(document)
    for lay_out in (lay_out_rules, lay_out_ssd, lay_out_roster, lay_out_grid, lay_out_post):
        lay_out(document)
    for sheet in reversed(list(document.Sheets)):
        document.CurrentController.setActiveSheet(sheet)
        document.CurrentController.ShowGrid = False
    document.DocumentProperties.Title = "Starwright sample"
    document.calculateAll()
    return document


def main(package: Path, workbook: Path) -> None:
    with tempfile.TemporaryDirectory() as profile:
        install(package, Path(profile))
        with running_office(Path(profile)) as context:
            document = make_sample(context)
            save(document, workbook)
            document.close(True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
