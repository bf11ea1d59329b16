"""Saves a list of formulas, and the shipped workbooks, for later versions to be tested on.

Usage: PYTHONPATH=scripts python3 tests/calc/freeze.py tests/data/frozen/every-function-VERSION.txt
"""

import shutil
import sys
import tempfile
from pathlib import Path

from catalog import commands, functions
from office.calc import api_formula, new_document, put, save
from office.process import install, running_office
from support import DART_POST, KESTREL, PACKAGE, ROOT, drawn

FORMATS = (".ods", ".xlsx", ".xls")

SYSTEMS = [["Hull", 95], ["Impulse", 4], ["Armor", 5], ["ExcDam", 6], ["Shield #1", 30]]
RULES = [["rounding", "up"], ["system Armor", "ignored"], ["thrust", 75], ["part LZ", "weapon"]]
BATTLE = [
    ["Turn", "Ship", "Action", "Squares", "Amount"],
    [1, "Kestrel", "fire", "C1", 1],
    ["", "", "spend", "", 5],
    [2, "", "hit", "A5", ""],
    [3, "", "repair", "A5", ""],
]
YARD = [
    ["Ship", "Lark", "Lark refit"],
    ["Based on", "", "Lark"],
    ["BPV", 100, ""],
    ["Hull", 95, ""],
    ["Impulse", 4, 2],
    ["ExcDam", 6, ""],
]

# Each named range, with its top-left cell and its values. The ships are invented.
INPUTS = {
    "Kestrel": ("D1", drawn(KESTREL.split("/"))),
    "Post": ("D7", [[line] for line in DART_POST.splitlines()]),
    "Systems": ("J1", SYSTEMS),
    "Names": ("J1", [row[:1] for row in SYSTEMS]),
    "Boxes": ("K1", [row[1:] for row in SYSTEMS]),
    "Rules": ("J7", RULES),
    "Nothing": ("J12", [[""]]),
    "Battle": ("M1", BATTLE),
    "Yard": ("M7", YARD),
    "Fleet": ("M14", [["Lark refit", 2]]),
    "Printed": ("M16", [[91, 4, 3, 1, "D"]]),
}


def read_cases(listing):
    """Pairs of a formula and its right result."""
    lines = listing.read_text(encoding="utf-8").splitlines()
    return [tuple(line.split(" => ")) for line in lines if not line.startswith("#")]


def lay_out(document, cases):
    cells = document.Sheets.getByIndex(0)
    for name, (corner, rows) in INPUTS.items():
        block = put(cells[corner], rows)
        document.NamedRanges.addNewByName(name, block.AbsoluteName, cells["A1"].CellAddress, 0)
    for row, (formula, result) in enumerate(cases, 1):
        cells[f"A{row}"].Formula = api_formula(f"={formula}")
        cells[f"B{row}"].String = result


def record_signatures(path):
    lines = [
        "# Every function as this version declared it. Later ones only add optional arguments."
    ]
    for name, function in functions().items():
        lines.append(f"{name}({', '.join(f'{p.type} {p.name}' for p in function.parameters)})")
    lines += [f"command {name}" for name in commands()]
    path.write_text("\n".join(lines) + "\n")


def freeze(listing):
    cases = read_cases(listing)
    missing = [name for name in functions() if not any(f"{name}(" in case[0] for case in cases)]
    if missing:
        sys.exit(f"{listing} does not call {', '.join(missing)}")
    if listing.with_suffix(".ods").exists():
        sys.exit(f"{listing} is frozen already. Copy it under the new version's name.")
    record_signatures(listing.with_name(listing.name.replace("every-function", "signatures")))
    version = listing.stem.removeprefix("every-function-")
    for workbook in ROOT.glob("samples/*.ods"):
        shutil.copy(workbook, listing.with_name(f"{workbook.stem}-{version}.ods"))
    with tempfile.TemporaryDirectory() as profile:
        install(PACKAGE, Path(profile))
        with running_office(Path(profile)) as context:
            document = new_document(context)
            lay_out(document, cases)
            for suffix in FORMATS:
                save(document, listing.with_suffix(suffix))
            document.close(True)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].endswith(".txt"):
        sys.exit(__doc__)
    freeze(Path(sys.argv[1]))
