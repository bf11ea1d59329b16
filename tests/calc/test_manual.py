"""The manual that is in the package: whole, and needing no network."""

import re
import zipfile
from urllib.parse import urlsplit

import pytest

from catalog import functions
from support import PACKAGE


@pytest.fixture(scope="module")
def manual():
    with zipfile.ZipFile(PACKAGE) as package:
        names = [name for name in package.namelist() if name.startswith("manual/")]
        return {name.removeprefix("manual/"): package.read(name) for name in names}


@pytest.fixture(scope="module")
def pages(manual):
    return {name: data.decode() for name, data in manual.items() if name.endswith(".html")}


def test_every_page_is_listed_and_is_for_players(pages):
    contents = re.search("<nav>(.*)</nav>", pages["index.html"], re.DOTALL)[1]
    listed = re.findall(r'href="([^"#]+)', contents)
    assert set(listed) == pages.keys()
    assert listed[1] == "install.html"
    assert listed.index("build-sheet.html") < listed.index("functions.html")
    assert "development.html" not in pages
    assert '<img src="game-table.png"' in pages["battle.html"]


def test_every_link_is_in_the_package(manual, pages):
    for name, page in pages.items():
        for attribute, link in re.findall(r'<[^>]* (href|src)="([^"]+)"', page):
            url = urlsplit(link)
            if url.scheme:
                assert attribute == "href", (name, link)
                continue
            assert (url.path or name) in manual, (name, link)
            assert not url.fragment or f'id="{url.fragment}"' in pages[url.path or name], link


def test_tables_and_help_are_rendered(pages):
    assert "<td>Bridge</td>" in pages["grid-ships.html"]
    assert not [name for name, page in pages.items() if "|---" in page]
    for name in functions():
        assert f'<h3 id="{name.lower()}">{name}</h3>' in pages["functions.html"]
