"""The menu, and all that points into it."""

import re

from catalog import commands, functions
from office.window import entries_of, our_menu
from support import ROOT


def paths_in(menu, above="Starwright"):
    for entry in entries_of(menu):
        path = f"{above} > {entry.Title.replace('~', '').removesuffix('...')}"
        yield path, entry.URL or ""
        yield from paths_in(entry, path)


def test_it_is_short_and_has_every_command(office):
    top = entries_of(our_menu(office))
    assert top[0].Title == "~New"
    assert len(top) <= 12
    named = {url.partition("?")[2].partition("=")[0] for _, url in paths_in(our_menu(office))}
    assert set(commands()) - named == {
        "new-start-here",  # It opens by its file.
        *("show", "variant", "choose-ship", "click-logs"),  # These are the sidebar's.
    }


def test_every_path_that_a_player_reads_is_in_the_menu(office):
    known = dict(paths_in(our_menu(office)))
    leaves = [path for path in known if not any(other.startswith(f"{path} >") for other in known)]
    leaves += [
        "Starwright > Help > Start Here",
        "Starwright > Open an Example",
        "Starwright > New,",
    ]
    files = [*ROOT.glob("src/messages/*.hpp"), *ROOT.glob("samples/source/*/*.py")]
    for path in (*files, *ROOT.glob("docs/*.md"), ROOT / "README.md"):
        text = re.sub(r'"\s+f?"', "", path.read_text("utf-8")).replace("\n", " ")
        for said in re.findall(r"Starwright > .{0,60}", text):
            assert said.startswith(tuple(leaves)), path


def test_the_help_of_a_view_and_of_a_headline_function():
    assert functions()["GRID_LOOKS"].help.startswith("For the workbooks")
    assert functions()["EXPSTR_TURNMODE"].help.endswith("The sidebar shows why.")
