"""The package's contents, and the promises that released workbooks depend on."""

import re
import zipfile
from xml.etree import ElementTree

import pytest

from catalog import GENERATED, commands, functions
from support import PACKAGE, ROOT


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


RELEASED = sorted((ROOT / "tests/data/frozen").glob("signatures-*.txt"))


@pytest.mark.parametrize("record", RELEASED, ids=lambda record: record.stem)
def test_a_released_function_has_only_gained_optional_arguments(record):
    recorded = re.findall(r"^(\w+)\((.*)\)$", record.read_text(), re.MULTILINE)
    assert recorded
    for name, arguments in recorded:
        old = arguments.split(", ") if arguments else []
        new = functions()[name].parameters
        assert [f"{each.type} {each.name}" for each in new[: len(old)]] == old, name
        assert all(each.may_be_left_out for each in new[len(old) :]), name


def test_the_released_commands_are_still_there():
    records = "".join(record.read_text() for record in RELEASED)
    recorded = set(re.findall(r"^command (\S+)$", records, re.MULTILINE))
    assert "paste-ship" in recorded
    assert recorded <= commands().keys()


def test_generated_files_are_fresh():
    generated = GENERATED / "source"
    assert "idl/starwright.idl" in files_in(generated)
    for path in files_in(generated):
        assert (ROOT / path).read_bytes() == (generated / path).read_bytes(), (
            "run scripts/regenerate"
        )


def test_the_package_has_its_id_and_version(sheet):
    with zipfile.ZipFile(PACKAGE) as package:
        description = ElementTree.fromstring(package.read("description.xml"))
    assert description.find("{*}identifier").get("value") == "org.starwright.calc"
    assert "Starwright" in description.find("{*}publisher/{*}name").text
    version = description.find("{*}version").get("value")
    sheet.cells["A1"].Formula = "=org.starwright.Functions.STARWRIGHT_VERSION()"
    assert sheet.cells["A1"].String == version


def test_the_package_holds_a_library_for_each_platform_and_no_scripts():
    with zipfile.ZipFile(PACKAGE) as package:
        names = set(package.namelist())
        description = ElementTree.fromstring(package.read("description.xml"))
    expected = {"META-INF/manifest.xml", "description.xml", "description.txt", "LICENSE"}
    expected |= {
        "icon.png",
        "sidebar.svg",
        *(path.name for path in ROOT.glob("extension/*.xc[su]")),
    }
    expected |= files_in(GENERATED / "package")
    expected |= {f"manual/{name}" for name in files_in(GENERATED / "manual")}
    assert not [name for name in names if re.search(r"\.(py|xba|xlb|xhp|jar|js)$", name)]
    expected |= {f"templates/Starwright/{path.stem}.ots" for path in ROOT.glob("samples/*.ods")}
    expected |= {f"examples/{path.name}" for path in ROOT.glob("samples/*.ods")}
    expected.remove("examples/start-here.ods")
    for platform in description.find("{*}platform").get("value").split(","):
        suffix = {"linux": "so", "windows": "dll", "macosx": "dylib"}[platform.split("_")[0]]
        expected |= {f"{platform}/starwright.components", f"{platform}/starwright.{suffix}"}
    assert names == expected
