"""Every relative link and picture in the README and the manual leads somewhere."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def prose(page):
    """A page without its fenced code."""
    return re.sub(r"^```.*?^```", "", page.read_text(encoding="utf-8"), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link, with the file and the anchor that it names."""
    text = re.sub(r"`[^`\n]*`", "", prose(page))
    for link in re.findall(r"""(?:\]\(|\b(?:src|href)="|^\[[^]]+\]: )([^\s")]+)""", text, re.M):
        url = urlsplit(link)
        if not url.scheme:
            target = (page.parent / unquote(url.path)).resolve() if url.path else page
            yield link, target, url.fragment


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_resolves(page):
    broken = [
        link
        for link, target, anchor in links(page)
        if not target.exists() or (anchor and anchor not in anchors(target))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    linked = {target for _, target, _ in links(PAGES[0])}
    assert [page.name for page in PAGES[1:] if page not in linked] == []
