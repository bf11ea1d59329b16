import pytest
from book import Book

from office.calc import load, open_document, save, template_url


@pytest.fixture
def open_book(office, tmp_path):
    """Opens a template from the installed package. With a suffix, saves and reopens it first."""
    opened = []

    def reopen(book, suffix):
        path = tmp_path / f"saved-{len(opened)}{suffix}"
        save(book.document, path)
        opened.append(open_document(office, path))
        return Book(opened[-1])

    def open_book(name, suffix=None):
        opened.append(load(office, template_url(name)))
        opened[-1].calculateAll()
        book = Book(opened[-1])
        return reopen(book, suffix) if suffix else book

    open_book.reopen = reopen
    yield open_book
    for document in opened:
        document.close(True)


@pytest.fixture(params=[None, ".ods", ".xlsx"], ids=["template", "ods", "xlsx"])
def saved_as(request):
    return request.param
