"""Installs the extension in a private profile, then opens a workbook or prints its results."""

import argparse
import os
import textwrap
from pathlib import Path

from office.calc import open_document, shown
from office.process import install, running_office, soffice_command

PAGE_WIDTH = 100


def as_lines(rows: list[list[str]]) -> list[str]:
    """Aligns the rows that hold something in columns, and wraps the last cell of each."""
    rows = [row[: max(i for i, cell in enumerate(row) if cell) + 1] for row in rows if any(row)]
    widths = [
        max(len(row[column]) for row in rows if column < len(row) - 1)
        for column in range(max(map(len, rows)) - 1)
    ]
    lines = []
    for *short, last in rows:
        start = "".join(f"  {cell:{width}}" for cell, width in zip(short, widths, strict=False))
        indent = " " * (len(start) + 2)
        lines += textwrap.wrap(
            last, PAGE_WIDTH, initial_indent=f"{start}  ", subsequent_indent=indent
        )
    return lines


def print_results(workbook: Path, profile: Path) -> None:
    """Prints each range whose name ends in _results, in the order of the sheets."""
    with running_office(profile) as context:
        document = open_document(context, workbook)
        names = [name for name in document.NamedRanges.ElementNames if name.endswith("_results")]
        blocks = [document.NamedRanges.getByName(name).ReferredCells for name in names]
        for block in sorted(blocks, key=lambda block: int(block.RangeAddress.Sheet)):
            print(f"\n{block.Spreadsheet.Name}", *as_lines(shown(block)), sep="\n")
        document.close(True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("package", "profile", "workbook"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--print", action="store_true")
    arguments = parser.parse_args()
    try:
        install(arguments.package, arguments.profile)
        if arguments.print:
            print_results(arguments.workbook, arguments.profile)
            return
    except RuntimeError as error:
        parser.exit(1, f"starwright: {error}\n")
    command = [*soffice_command(arguments.profile), str(arguments.workbook)]
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
