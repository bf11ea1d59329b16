"""Tries a package in this computer's LibreOffice, on Windows, macOS or Linux.

It has Calc recalculate each workbook inside the package, in a throwaway profile. The self-test must
pass, and every figure must be the one that the workbook was saved with. With --pictures it also
opens a window, and tries commands, a picture and the sidebar. It needs only Python's own library.
"""

import argparse
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

USUAL_FOLDERS = [
    "C:/Program Files/LibreOffice/program",
    "/Applications/LibreOffice.app/Contents/MacOS",
    os.environ.get("PATH", ""),
]
# Always recalculate, and show no greeting.
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Office.Calc/Formula/Load">
  <prop oor:name="ODFRecalcMode"><value>0</value></prop>
</item>
<item oor:path="/org.openoffice.Office.Common/Misc">
  <prop oor:name="ShowTipOfTheDay"><value>false</value></prop>
</item>
<item oor:path="/org.openoffice.Setup/Product">
  <prop oor:name="ooSetupLastVersion"><value>99.0</value></prop>
</item>
</oor:items>
"""
# In place of the empty module of a new profile.
MODULE = """<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Module1"
script:language="StarBasic">{}</script:module>
"""
WINDOWS_SCREENSHOT = (
    "Add-Type -AssemblyName System.Windows.Forms, System.Drawing;"
    "$size = [Windows.Forms.Screen]::PrimaryScreen.Bounds.Size;"
    "$picture = New-Object Drawing.Bitmap $size.Width, $size.Height;"
    "[Drawing.Graphics]::FromImage($picture).CopyFromScreen(0, 0, 0, 0, $size);"
    "$picture.Save((Join-Path $PWD 'screen.png'))"
)
SCREENSHOTS = {
    "win32": ["powershell", "-NoProfile", "-Command", WINDOWS_SCREENSHOT],
    "darwin": ["screencapture", "-x", "screen.png"],
    "linux": ["import", "-window", "root", "screen.png"],
}
SECONDS = 600
OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"

Place = tuple[str, int, int]


def start(folders: str, work: Path, *arguments: str) -> "subprocess.Popen[str]":
    """The package is a bundled extension, as a Mac lets no script add one to a profile."""
    # On Windows, only the .com form has a console.
    program = shutil.which("soffice.com" if os.name == "nt" else "soffice", path=folders)
    if program is None:
        sys.exit("LibreOffice was not found. Name its folder with --office.")
    places = {"UserInstallation": work / "profile", "BUNDLED_EXTENSIONS": work / "bundled"}
    return subprocess.Popen(
        [program, *arguments, *(f"-env:{name}={path.as_uri()}" for name, path in places.items())],
        cwd=work,
        env={**os.environ, "HOME": str(work), "STARWRIGHT_TRIAL": work.as_uri()},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def finish(office: "subprocess.Popen[str]") -> str:
    try:
        said = office.communicate(timeout=SECONDS)[0]
    finally:
        office.kill()
    if office.returncode:
        sys.exit(f"LibreOffice failed with {office.returncode}:\n{said}")
    return said.strip()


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


def try_window(folders: str, work: Path, pictures: Path) -> bool:
    macro = Path(__file__).with_suffix(".bas").read_text(encoding="utf-8")
    module = work / "profile/user/basic/Standard/Module1.xba"
    module.write_text(MODULE.format(escape(macro)), encoding="utf-8")
    office = start(folders, work, "--norestore", "--calc", "macro:///Standard.Module1.Main")
    report, deadline = work / "steps.txt", time.monotonic() + SECONDS
    while not report.exists() and office.poll() is None and time.monotonic() < deadline:
        time.sleep(1)
    time.sleep(2)  # for the window to be painted
    pictures.mkdir(parents=True, exist_ok=True)
    subprocess.run(SCREENSHOTS[sys.platform], cwd=pictures, check=False)
    (work / "done").touch()
    steps = report.read_text(errors="replace").strip() if report.exists() else "window: FAIL"
    print(steps, flush=True)
    for card in work.glob("card.png"):
        shutil.copy(card, pictures)
    finish(office)
    return "FAIL" not in steps


def try_workbooks(package: Path, folders: str, work: Path) -> bool:
    print(finish(start(folders, work, "--version")))
    with zipfile.ZipFile(package) as archive:
        archive.extractall(work / "bundled/starwright")
    (work / "profile/user").mkdir(parents=True, exist_ok=True)
    (work / "profile/user/registrymodifications.xcu").write_text(SETTINGS)
    templates = sorted(work.glob("bundled/**/*.ots"))
    finish(
        start(folders, work, "--headless", "--terminate_after_init")
    )  # It registers the package.
    finish(start(folders, work, "--headless", "--convert-to", "ods", *map(str, templates)))
    passed = "start-here" in [template.stem for template in templates]
    for template in templates:
        found = faults(template, work / f"{template.stem}.ods")
        print(f"{template.stem}: {'FAIL' if found else 'PASS'}", *found[:10], sep="\n    ")
        passed = passed and not found
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", type=Path)
    parser.add_argument("--office", help="the folder that holds soffice")
    parser.add_argument("--pictures", type=Path, help="a folder for a card and a screenshot")
    arguments = parser.parse_args()
    folders = arguments.office or os.pathsep.join(USUAL_FOLDERS)
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder).resolve()
        passed = try_workbooks(arguments.package, folders, work)
        if arguments.pictures:
            passed = try_window(folders, work, arguments.pictures) and passed
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
