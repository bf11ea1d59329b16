"""Makes the package's manual from the README and docs/. Usage: manual.py GENERATED FOLDER

The README's tables under "Manual" give the pages' order. The front page is the rest of the README,
less what is for developers.
"""

import html
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors.index import anchors_plugin

ROOT = Path(__file__).resolve().parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
LEFT_OUT = {"Developers"}
MARKDOWN = MarkdownIt("commonmark").enable("table").use(anchors_plugin, max_level=6)
PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="manual.css">
</head>
<body>
<nav>
{contents}
</nav>
<main>
{body}</main>
</body>
</html>
"""


def page_name(source: Path) -> str:
    return "index.html" if source == README else f"{source.stem}.html"


def sections(tokens: list[Token]) -> Iterator[tuple[str, Token]]:
    """Each token, with the second-level heading that it stands under."""
    heading = ""
    for index, token in enumerate(tokens):
        if (token.type, token.tag) == ("heading_open", "h2"):
            heading = tokens[index + 1].content
        yield heading, token


def relink(tokens: list[Token], source: Path) -> None:
    """Points links at the manual's pages. The package has no room for pictures."""
    for block in tokens:
        if block.children:
            block.children = [token for token in block.children if token.type != "image"]
        for link in (token for token in block.children or () if token.type == "link_open"):
            url = urlsplit(str(link.attrs["href"]))
            if url.scheme or not url.path:
                continue
            target = (source.parent / url.path).resolve()
            if target.suffix == ".md":
                link.attrs["href"] = url._replace(path=page_name(target)).geturl()
            else:
                del link.attrs["href"]  # It is in the repository only.


def contents(front: list[Token]) -> str:
    """The table under "Manual": each row gives a heading, and then its links."""
    tokens = [token for heading, token in sections(front) if heading == "Manual"]
    cells = [text for cell, text in zip(tokens, tokens[1:]) if cell.type == "td_open"]
    lines = ['<a href="index.html">Starwright</a>']
    for title, pages in zip(cells[::2], cells[1::2]):
        lines.append(f"<h2>{html.escape(title.content)}</h2>")
        words = pages.children or []
        for link, label in zip(words, words[1:]):
            if link.type == "link_open":
                name = html.escape(label.content[0].upper() + label.content[1:])
                lines.append(f'<a href="{link.attrs["href"]}">{name}</a>')
    return "\n".join(lines)


def main(generated: Path, folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    shutil.copyfile(Path(__file__).with_suffix(".css"), folder / "manual.css")
    texts = {README: README}
    for path in [*DOCS.glob("*.md"), *generated.glob("source/docs/*.md")]:
        texts[DOCS / path.name] = path
    pages = {source: MARKDOWN.parse(path.read_text("utf-8")) for source, path in texts.items()}
    pages[README] = [token for heading, token in sections(pages[README]) if heading not in LEFT_OUT]
    for source, tokens in pages.items():
        relink(tokens, source)
    links = contents(pages[README])
    for source, tokens in pages.items():
        here = f'<a href="{page_name(source)}"'
        page = PAGE.format(
            title=html.escape(next(token.content for token in tokens if token.type == "inline")),
            contents=links.replace(here, f'{here} aria-current="page"'),
            body=MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}),
        )
        (folder / page_name(source)).write_text(page, encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
