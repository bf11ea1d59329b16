"""A release that is given its address names a feed, which LibreOffice can read. No other does."""

import re
import subprocess
import zipfile

import pytest

from installed import IDENTIFIER
from office.process import add_extension, running_office
from support import PACKAGE, ROOT

ADDRESS = "https://releases.invalid/starwright/latest"


def pack(folder, address):
    with zipfile.ZipFile(PACKAGE) as package:
        package.extractall(folder / "old")
    values = {
        "VERSION": "9.9.9",
        "GENERATED": ROOT / "build/generated",
        "LIBRARIES": folder / "old",
        "PACKAGE": folder / "starwright.oxt",
    }
    command = ["cmake", "-E", "env", f"STARWRIGHT_ADDRESS={address}", "cmake"]
    command += [f"-D{name}={value}" for name, value in values.items()]
    command += ["-P", ROOT / "extension/pack.cmake"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_with_an_address_libreoffice_finds_the_version_in_the_feed(tmp_path):
    assert pack(tmp_path, ADDRESS).returncode == 0
    with running_office(tmp_path / "profile") as context:
        add_extension(context, tmp_path / "starwright.oxt")
        manager = context.getByName("/singletons/com.sun.star.deployment.ExtensionManager")
        (extension,) = manager.getDeployedExtensions("user", None, None)
        assert extension.getUpdateInformationURLs() == (
            f"{ADDRESS}/download/starwright.update.xml",
        )
        reader = context.ServiceManager.createInstanceWithContext(
            "com.sun.star.deployment.UpdateInformationProvider", context
        )
        feed = (tmp_path / "starwright.update.xml").as_uri()
        (entry,) = reader.getUpdateInformation((feed,), IDENTIFIER)
        found = [
            entry.getElementsByTagName(tag).item(0).getAttribute("value")
            for tag in ("identifier", "version")
        ]
        assert found == [IDENTIFIER, "9.9.9"]


def test_with_none_the_package_names_no_place_to_go(tmp_path):
    assert pack(tmp_path, "").returncode == 0
    assert not (tmp_path / "starwright.update.xml").exists()
    with zipfile.ZipFile(tmp_path / "starwright.oxt") as package:
        assert not re.search('href="http', package.read("description.xml").decode())


@pytest.mark.parametrize("address", ["http://releases.invalid", 'https://a.invalid/"><x'])
def test_an_address_that_libreoffice_would_not_follow_is_refused(tmp_path, address):
    assert "https" in pack(tmp_path, address).stderr
    assert not (tmp_path / "starwright.oxt").exists()
