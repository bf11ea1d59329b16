"""Makes the workbooks and their templates. Usage: make.py PACKAGE.oxt [NAME...]"""

import hashlib
import sys
import tempfile
from pathlib import Path
from typing import Any

import build_sheet
import fleet_roster
import game_table
import ssd_sheet
import start_here
from office.calc import save
from office.process import install, running_office

SOURCE = Path(__file__).resolve().parent
SAMPLES = SOURCE.parent
WORKBOOKS = {
    "start-here": start_here.make,
    "ssd-sheet": ssd_sheet.make,
    "fleet-roster": fleet_roster.make,
    "build-sheet": build_sheet.make,
    "game-table": game_table.make,
}
MADE_FROM = "Made from"


def fingerprint() -> str:
    """Changes with all that the workbooks are made from, so that a test can find stale ones."""
    files = [*sorted(SOURCE.glob("*.py")), SAMPLES.parent / "docs/functions.md"]
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:16]


def write(context: Any, name: str) -> None:
    document = WORKBOOKS[name](context)
    document.DocumentProperties.UserDefinedProperties.addProperty(MADE_FROM, 128, fingerprint())
    document.CurrentController.setActiveSheet(document.Sheets.getByIndex(0))
    document.calculateAll()
    save(document, SAMPLES / f"{name}.ods")
    save(document, SAMPLES / f"templates/{name}.ots")
    document.close(True)


def main(package: str, *names: str) -> None:
    with tempfile.TemporaryDirectory() as profile:
        install(Path(package), Path(profile))
        with running_office(Path(profile)) as context:
            for name in names or WORKBOOKS:
                write(context, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
