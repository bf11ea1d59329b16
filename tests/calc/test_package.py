"""The package's contents, and the promises that released workbooks depend on."""

import zipfile
from xml.etree import ElementTree

import pytest

from support import GENERATED, PACKAGE, ROOT, signatures


def test_no_recorded_signature_has_changed():
    lines = (ROOT / "tests/data/signatures.txt").read_text().splitlines()
    recorded = [line for line in lines if not line.startswith("#")]
    built = [f"{name}({', '.join(arguments)})" for name, arguments in signatures().items()]
    assert sorted(built) == sorted(recorded)


@pytest.mark.parametrize("path", ["idl/starwright.idl", "docs/functions.md"])
def test_generated_files_are_fresh(path):
    committed = ROOT / path
    assert committed.read_bytes() == (GENERATED / committed.name).read_bytes(), (
        "run: cmake --build build --target regenerate"
    )


def test_the_package_has_its_id_and_version(sheet):
    with zipfile.ZipFile(PACKAGE) as package:
        description = ElementTree.fromstring(package.read("description.xml"))
    assert description.find("{*}identifier").get("value") == "org.starwright.calc"
    version = description.find("{*}version").get("value")
    sheet.cells["A1"].Formula = "=org.starwright.Functions.STARWRIGHT_VERSION()"
    assert sheet.cells["A1"].String == version


def test_the_package_holds_a_library_for_each_platform_and_no_scripts():
    with zipfile.ZipFile(PACKAGE) as package:
        names = set(package.namelist())
        description = ElementTree.fromstring(package.read("description.xml"))
    expected = {"META-INF/manifest.xml", "description.xml", "description.txt", "LICENSE"}
    expected |= {"CalcAddIns.xcu", "starwright.rdb", "Addons.xcu", "Paths.xcu", "icon.png"}
    expected |= {f"templates/Starwright/{path.stem}.ots" for path in ROOT.glob("samples/*.ods")}
    for platform in description.find("{*}platform").get("value").split(","):
        suffix = {"linux": "so", "windows": "dll", "macosx": "dylib"}[platform.split("_")[0]]
        expected |= {f"{platform}/starwright.components", f"{platform}/starwright.{suffix}"}
    assert names == expected


def test_the_layers_depend_one_way():
    may_include = {
        "base": {"base"},
        "expstr": {"base", "expstr"},
        "grid": {"base", "grid"},
        "words": {"base", "expstr", "grid", "words"},
        "picture": {"base", "expstr", "grid", "words", "picture"},
        "sheet": {"base", "expstr", "grid", "words", "picture", "sheet"},
        "generate": {"base", "words", "picture", "sheet", "generate"},
        "uno": {"base", "words", "sheet", "uno"},
    }
    for layer in filter(lambda path: path.is_dir(), (ROOT / "src").iterdir()):
        for source in layer.rglob("*.?pp"):
            lines = source.read_text(encoding="utf-8").splitlines()
            used = {line[10:].split("/")[0] for line in lines if line.startswith('#include "')}
            assert used <= may_include[layer.name], source
