import pytest
from book import Book
from habits import hidden, hidden_example, live_with

from office.calc import save, template_url


@pytest.fixture
def open_book(office, tmp_path):
    """Opens an example from the installed package. With a suffix, saves and reopens it first."""
    opened = []

    def reopen(book, suffix):
        path = tmp_path / f"saved-{len(opened)}{suffix}"
        save(book.document, path)
        opened.append(hidden(office, path.as_uri()))
        opened[-1].Sheets[0]["A1:AZ2"].getDataArray()  # as a window draws the banner
        return Book(opened[-1])

    def open_book(name, suffix=None, empty=False):
        opened.append(hidden(office, template_url(name)) if empty else hidden_example(office, name))
        book = Book(opened[-1])
        return reopen(book, suffix) if suffix else book

    open_book.reopen = reopen
    yield open_book
    for document in opened:
        document.close(True)


@pytest.fixture(params=[None, ".ods", ".xlsx"], ids=["template", "ods", "xlsx"])
def saved_as(request):
    return request.param


@pytest.fixture
def habits(office, tmp_path):
    def habits(workbook, seed, inputs, check):
        live_with(office, workbook, seed, inputs, check, tmp_path)

    return habits
