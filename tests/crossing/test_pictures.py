"""Each kind of picture looks the same from every version of LibreOffice."""

import subprocess

import pytest

from office.calc import example_url, load, named
from office.commands import run_command

# The workbook, and the ships to select there.
PICTURES = {
    "card": ("build-sheet", None),
    "battle": ("game-table", None),
    "play sheet": ("ssd-sheet", None),
    "play sheets": ("shipyard", "Ship_details"),
}
# The share of pixels that may differ from 7.4's. 7.0 draws small and enlarges, so it is softer.
MOST_UNLIKE = {"7.0": 0.01, "newest": 0.005}


def unlike(one, other):
    """The share of pixels that differ clearly, at one size and slightly blurred."""
    size = subprocess.check_output(["identify", "-format", "%wx%h!", one], text=True)
    alike = ["-resize", size, "-blur", "0x1.5", "-compose", "difference", "-composite"]
    share = ["-colorspace", "gray", "-threshold", "30%", "-format", "%[fx:mean]", "info:"]
    return float(subprocess.check_output(["convert", one, other, *alike, *share]))


@pytest.mark.parametrize("kind", PICTURES)
def test_it_is_the_same_picture(offices, tmp_path, kind):
    workbook, ships = PICTURES[kind]
    for name, office in offices.items():
        document = load(office, example_url(workbook), AsTemplate=True)
        if ships:
            document.CurrentController.select(named(document, ships)[0:1, 0:2])
        assert run_command(office, document, "save-picture", tmp_path / f"{name}.png") == ""
        document.close(True)
    for name, most in MOST_UNLIKE.items():
        assert unlike(tmp_path / "7.4.png", tmp_path / f"{name}.png") < most, name
