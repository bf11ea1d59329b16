"""The source is laid out as docs/architecture.md says."""

import re

import pytest

from support import ROOT

SOURCE = ROOT / "src"
# Each room may use those before it.
ROOMS = [
    *("base", "messages", "input", "expstr/chart", "expstr/ssd", "expstr/yard"),
    *("grid/model", "grid/rules", "grid/text", "grid/designer", "grid/advice", "grid/battle"),
    *("report", "picture", "sheet", "workbook", "uno", "generate"),
]
SDK = "cppu|osl|rtl|sal|typelib|uno"
# What no user reads: comments, and the messages of checks on the code itself.
FOR_DEVELOPERS = r"//.*|static_assert\([^;]*;|std::\w+_(?:error|argument|range)\([^;]*;"
TEXT = r"""R"\(.*?\)"|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])[']"""


def room_of(path):
    return next((room for room in ROOMS if path.startswith(f"{room}/")), None)


def sources(room):
    found = {path: path.read_text("utf-8") for path in (SOURCE / room).rglob("*.?pp")}
    assert found
    return found.items()


def included(text):
    return re.findall(r'^#include "(\w+/[^"]+)"', text, re.M)


def test_every_file_is_in_a_room():
    files = (path.relative_to(SOURCE).as_posix() for path in SOURCE.rglob("*.?pp"))
    assert {room_of(path) for path in files} == set(ROOMS)


@pytest.mark.parametrize("room", ROOMS)
def test_a_room_uses_only_those_before_it(room):
    allowed = ROOMS[: ROOMS.index(room) + 1]
    if room.startswith("grid/"):
        allowed = [other for other in allowed if not other.startswith("expstr/")]
    for path, text in sources(room):
        assert {room_of(header) for header in included(text)} <= set(allowed), path
        assert room == "uno" or not re.search(f"^#include <({SDK})/", text, re.M), path


@pytest.mark.parametrize("room", ["input", "expstr", "grid", "report", "picture"])
def test_only_messages_holds_sentences(room):
    """The rules do hold the words that they read, such as the names of systems."""
    for path, text in sources(room):
        for literal in re.findall(f"{FOR_DEVELOPERS}|({TEXT})", text):
            assert not re.search(r"[a-z]+ [a-z]+[.?]( |\"$)", literal), (path, literal)


def test_every_message_is_used():
    code = "".join(text for room in ROOMS[2:] for _, text in sources(room))
    used = set(re.findall(r"\w+", code))
    for path, text in sources("messages"):
        assert set(re.findall(r"(?:Message|Plural)<\d+>\s+(\w+)", text)) <= used, path


@pytest.mark.parametrize("room", ["grid/designer", "grid/text"])
def test_the_readme_has_a_line_for_each_file(room):
    listed = re.findall(r"^\| `(\w+)` \|", (SOURCE / room / "README.md").read_text("utf-8"), re.M)
    assert sorted(listed) == sorted({path.stem for path, _ in sources(room)})
