"""The source is laid out as docs/architecture.md says."""

import re

import pytest

from support import ROOT

SOURCE = ROOT / "src"
MAY_USE = {
    "base": set(),
    "expstr": {"base"},
    "grid": {"base"},
    "words": {"base", "expstr", "grid"},
    "picture": {"base", "expstr", "grid", "words"},
    "sheet": {"base", "expstr", "grid", "words", "picture"},
    "uno": {"base", "words", "picture", "sheet"},
    "generate": {"base", "words", "picture", "sheet"},
}
SDK = "cppu|osl|rtl|sal|typelib|uno"
# What no user reads: comments, and the messages of checks on the code itself.
FOR_DEVELOPERS = r"//.*|static_assert\([^;]*;|std::\w+_(?:error|argument|range)\([^;]*;"
TEXT = r"""R"\(.*?\)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])[']"""


def sources(layer):
    found = {path: path.read_text("utf-8") for path in (SOURCE / layer).rglob("*.?pp")}
    assert found
    return found.items()


def test_the_folders():
    assert {path.name for path in SOURCE.iterdir()} == {"CMakeLists.txt", *MAY_USE}
    in_grid = {path.name for path in (SOURCE / "grid").iterdir()}
    assert in_grid == {"model", "rules", "text", "design", "battle"}
    in_sheet = {path.name for path in (SOURCE / "sheet").iterdir() if path.is_dir()}
    assert in_sheet >= {"functions", "commands"}


@pytest.mark.parametrize("layer", MAY_USE)
def test_a_layer_uses_only_those_below_it(layer):
    for path, text in sources(layer):
        assert set(re.findall(r'^#include "([^/"]+)', text, re.M)) <= {layer, *MAY_USE[layer]}, path
        assert layer == "uno" or not re.search(f"^#include <({SDK})/", text, re.M), path


@pytest.mark.parametrize("layer", ["expstr", "grid"])
def test_the_rules_hold_no_sentence(layer):
    """They do hold the words that they read, such as the names of systems."""
    for path, text in sources(layer):
        for literal in re.findall(f"{FOR_DEVELOPERS}|({TEXT})", text):
            assert not re.search(r"[a-z]+ [a-z]+[.?]( |\"$)", literal), (path, literal)
        assert not re.search(r"\bInputError\(", text), path
