"""A library that does not load, which is how a fault on another system would look."""

import subprocess
import sys
import zipfile

import pytest

from support import PACKAGE, ROOT

TEMPLATES = sorted(path.stem for path in ROOT.glob("samples/templates/*.ots"))


@pytest.fixture(scope="module")
def broken(tmp_path_factory):
    path = tmp_path_factory.mktemp("broken") / "starwright.oxt"
    with zipfile.ZipFile(PACKAGE) as good, zipfile.ZipFile(path, "w") as bad:
        for name in good.namelist():
            bad.writestr(name, b"no library" if name.endswith(".so") else good.read(name))
    return path


@pytest.mark.parametrize(("loads", "verdict"), [(True, "PASS"), (False, "FAIL")])
def test_the_portable_driver_tells_one_from_the_other(broken, loads, verdict):
    command = [sys.executable, ROOT / "scripts/try_package.py", PACKAGE if loads else broken]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    for name in TEMPLATES:
        assert f"\n{name}: {verdict}\n" in done.stdout, done.stdout + done.stderr
    assert (done.returncode == 0) == loads
