"""A library that does not load, which is how a fault on another system would look."""

import subprocess
import sys
import zipfile

import pytest

from office.calc import load, named, new_document, shown
from office.process import install, running_office
from office.window import entries_of, our_menu, virtual_screen
from support import PACKAGE, ROOT, Sheet

TEMPLATES = sorted(path.stem for path in ROOT.glob("samples/templates/*.ots"))


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    path = tmp_path_factory.mktemp("broken") / "starwright.oxt"
    with zipfile.ZipFile(PACKAGE) as good, zipfile.ZipFile(path, "w") as bad:
        for name in good.namelist():
            bad.writestr(name, b"no library" if name.endswith(".so") else good.read(name))
    return path


def menu_item(context, title):
    items = (item for menu in entries_of(our_menu(context)) for item in (menu, *entries_of(menu)))
    return next(item for item in items if title in item.Title)


def test_start_here_opens_from_the_menu_and_says_what_is_true(broken, tmp_path):
    install(broken, tmp_path)
    with running_office(tmp_path) as context:
        sheet = Sheet(new_document(context))
        assert sheet.show("EXPSTR_TOTAL(99)") == "Err:504"
        assert sheet.show("STARWRIGHT_VERSION()") == "#NULL!"
        sheet.document.close(True)

        start = load(context, menu_item(context, "Self-Test").URL)
        verdict, _, version, pictures = shown(named(start, "Installed"))[1]
        assert (verdict, version, pictures) == ("FAIL", "not loaded", "none")
        for words in (shown(named(start, "Advice"))[0][0], start.Sheets["Start"]["C1"].String):
            assert "not loaded" in words
            assert "organiser" in words
            assert "Install" not in words
        start.close(True)


@pytest.mark.parametrize(("loads", "verdict"), [(True, "PASS"), (False, "FAIL")])
def test_the_portable_driver_tells_one_from_the_other(
    broken, loads, verdict, monkeypatch, tmp_path
):
    monkeypatch.delenv("URE_MORE_TYPES", raising=False)  # It finds this machine's own LibreOffice.
    command = [sys.executable, ROOT / "scripts/try_package.py", PACKAGE if loads else broken]
    with virtual_screen() as screen:
        done = subprocess.run(
            [*command, "--pictures", tmp_path],
            capture_output=True,
            text=True,
            check=False,
            env=screen.environment,
        )
    for step in ("commands", "picture", "sidebar"):
        assert (f"\n{step}: PASS" in done.stdout) == loads, done.stdout + done.stderr
    assert (tmp_path / "screen.png").exists()
    for name in TEMPLATES:
        assert f"\n{name}: {verdict}\n" in done.stdout, done.stdout + done.stderr
    assert (done.returncode == 0) == loads
