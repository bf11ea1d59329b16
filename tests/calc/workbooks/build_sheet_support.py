"""What the tests of the build sheet's tabs share."""

from support import KESTREL, drawn

KESTREL_ROWS = drawn(KESTREL.split("/"))


def squares(cells):
    """What a grid holds, by the labels above it and to its left."""
    address = cells.RangeAddress
    rows = slice(address.StartRow - 1, address.EndRow + 1)
    letters, *rows = cells.Spreadsheet[
        rows, address.StartColumn - 1 : address.EndColumn + 1
    ].DataArray
    return {
        f"{letter}{row[0]}": cell
        for row in rows
        for letter, cell in zip(letters[1:], row[1:])
        if cell
    }


def banner(book, tab):
    return " ".join(filter(None, book.document.Sheets[tab]["A1:AZ1"].DataArray[0]))


def dispatch(office, document, cells, command):
    """One of Calc's own commands, on these cells."""
    view = document.CurrentController
    view.select(cells)
    helper = office.ServiceManager.createInstance("com.sun.star.frame.DispatchHelper")
    helper.executeDispatch(view.Frame, f".uno:{command}", "", 0, ())
