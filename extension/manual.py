"""Makes the package's manual from the README and docs/. Usage: manual.py GENERATED FOLDER

The README's tables under "Manual" give the pages' order. The front page is the rest of the README,
less what is for developers. Only the pages that it then leads to are packed, with their pictures.
"""

import html
import shutil
import sys
from collections.abc import Collection, Iterator
from pathlib import Path
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors.index import anchors_plugin

ROOT = Path(__file__).resolve().parents[1]
README = ROOT / "README.md"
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


def linked(tokens: list[Token], source: Path, kind: str) -> Iterator[tuple[Token, Path]]:
    """Each link or picture that is in the repository, with its file."""
    for block in tokens:
        for token in (token for token in block.children or () if token.type == kind):
            url = urlsplit(str(token.attrs["src" if kind == "image" else "href"]))
            if url.path and not url.scheme:
                yield token, (source.parent / url.path).resolve()


def relink(tokens: list[Token], source: Path, pages: Collection[Path], folder: Path) -> None:
    """Points links at the manual's pages, and copies the pictures."""
    for link, target in linked(tokens, source, "link_open"):
        url = urlsplit(str(link.attrs.pop("href")))  # Any other is in the repository only.
        if target in pages:
            link.attrs["href"] = url._replace(path=page_name(target)).geturl()
    for image, target in linked(tokens, source, "image"):
        image.attrs["src"] = target.name
        shutil.copyfile(target, folder / target.name)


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
    front = MARKDOWN.parse(README.read_text("utf-8"))
    pages = {README: [token for heading, token in sections(front) if heading not in LEFT_OUT]}
    listed = [token for heading, token in sections(front) if heading == "Manual"]
    for _, page_source in linked(listed, README, "link_open"):
        fresh = generated / "source/docs" / page_source.name
        text = (fresh if fresh.exists() else page_source).read_text("utf-8")
        pages[page_source] = MARKDOWN.parse(text)
    for source, tokens in pages.items():
        relink(tokens, source, pages, folder)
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
