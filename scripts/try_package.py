"""Tries a package in this computer's LibreOffice, on Windows, macOS or Linux.

It installs the package in a throwaway profile, and has Calc recalculate each workbook inside it.
The self-test must pass, and every figure must be the one that the workbook was saved with. It needs
only Python's own library.
"""

import argparse
import math
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

USUAL_FOLDERS = [
    "C:/Program Files/LibreOffice/program",
    "/Applications/LibreOffice.app/Contents/MacOS",
    os.environ.get("PATH", ""),
]
ALWAYS_RECALCULATE = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
  <prop oor:name="ODFRecalcMode"><value>0</value></prop>
</item>
</oor:items>
"""
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"

Place = tuple[str, int, int]


def run(name: str, folders: str, work: Path, *arguments: str) -> str:
    """Runs one of LibreOffice's programs. On Windows, only the .com form has a console."""
    program = shutil.which(f"{name}.com" if os.name == "nt" else name, path=folders)
    if program is None:
        sys.exit(f"LibreOffice's {name} was not found. Name its folder with --office.")
    account: dict[str, Any] = {}
    if sys.platform != "win32" and os.geteuid() == 0:  # unopkg refuses to install for root.
        import pwd

        nobody = pwd.getpwnam("nobody")
        account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        for path in [work, *work.rglob("*")]:
            os.chown(path, nobody.pw_uid, nobody.pw_gid)
    done = subprocess.run(
        [program, *arguments, f"-env:UserInstallation={(work / 'profile').as_uri()}"],
        cwd=work,
        env={**os.environ, "HOME": str(work)},
        capture_output=True,
        text=True,
        errors="replace",
        timeout=600,
        check=False,
        **account,
    )
    if done.returncode:
        sys.exit(f"{name} failed with {done.returncode}:\n{done.stdout}{done.stderr}")
    return str(done.stdout).strip()


def repeats(
    elements: list[ElementTree.Element], of: str
) -> Iterator[tuple[int, ElementTree.Element]]:
    """Numbers rows or cells from 1, giving each run of like ones once."""
    number = 1
    for element in elements:
        yield number, element
        number += int(element.get(f"{TABLE}number-{of}-repeated", 1))


def formula_cells(workbook: Path) -> dict[Place, ElementTree.Element]:
    with zipfile.ZipFile(workbook) as archive:
        content = ElementTree.fromstring(archive.read("content.xml"))
    return {
        (sheet.attrib[f"{TABLE}name"], row, column): cell
        for sheet in content.iter(f"{TABLE}table")
        for row, cells in repeats(list(sheet.iter(f"{TABLE}table-row")), "rows")
        for column, cell in repeats(list(cells), "columns")
        if f"{TABLE}formula" in cell.attrib
    }


def shown(cell: ElementTree.Element) -> str:
    return "".join(cell.itertext())


def agree(saved: ElementTree.Element, found: ElementTree.Element) -> bool:
    """Text may be reworded after a workbook is saved, so it need only still be text."""
    if (saved.get(TYPE) == "error") != (found.get(TYPE) == "error"):
        return False
    numbers = [float(cell.get(f"{OFFICE}value", 0)) for cell in (saved, found)]
    return math.isclose(*numbers)


def faults(template: Path, recalculated: Path) -> list[str]:
    saved, found = formula_cells(template), formula_cells(recalculated)
    if not saved or saved.keys() != found.keys():
        return ["Calc lost formulas."]
    wrong = [place for place in saved if not agree(saved[place], found[place])]
    if template.stem == "start-here":
        wrong = [place for place in found if shown(found[place]) == "FAIL"] + wrong
        if "PASS" not in map(shown, found.values()):
            wrong = wrong or list(found)
    return [
        f"{sheet}, row {row}, column {column}: {shown(found[sheet, row, column])!a}, "
        f"and not {shown(saved[sheet, row, column])!a}"
        for sheet, row, column in wrong
    ]


def try_package(package: Path, folders: str, work: Path) -> bool:
    print(run("soffice", folders, work, "--version"))
    run("unopkg", folders, work, "add", str(shutil.copyfile(package, work / "starwright.oxt")))
    (work / "profile/user/registrymodifications.xcu").write_text(ALWAYS_RECALCULATE)
    with zipfile.ZipFile(package) as archive:
        names = [name for name in archive.namelist() if name.endswith(".ots")]
        templates = [Path(archive.extract(name, work)) for name in names]
    run("soffice", folders, work, "--headless", "--convert-to", "ods", *map(str, templates))
    passed = "start-here" in [template.stem for template in templates]
    for template in templates:
        found = faults(template, work / f"{template.stem}.ods")
        print(f"{template.stem}: {'FAIL' if found else 'PASS'}", *found[:10], sep="\n    ")
        passed = passed and not found
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path)
    parser.add_argument("--office", help="the folder that holds soffice and unopkg")
    arguments = parser.parse_args()
    folders = arguments.office or os.pathsep.join(USUAL_FOLDERS)
    with tempfile.TemporaryDirectory() as work:
        return 0 if try_package(arguments.package, folders, Path(work).resolve()) else 1


if __name__ == "__main__":
    sys.exit(main())
