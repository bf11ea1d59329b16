"""Makes each workbook's example and its empty template. Usage: make.py PACKAGE.oxt [NAME...]"""

import sys
import tempfile
from pathlib import Path
from typing import Any

from freshness import MADE_FROM, SOURCE, book_module, fingerprint
from kit.harden import harden, take_out_example
from office.calc import save
from office.process import install, running_office
from office.window import configure

SAMPLES = SOURCE.parent
# A workbook is a folder whose book.py has a function `make`, which gives its document.
WORKBOOKS = [book.parent.name.replace("_", "-") for book in sorted(SOURCE.glob("*/book.py"))]


def write(context: Any, name: str) -> None:
    document = book_module(name).make(context)
    harden(document)
    document.DocumentProperties.UserDefinedProperties.addProperty(MADE_FROM, 128, fingerprint(name))
    document.CurrentController.setActiveSheet(document.Sheets.getByIndex(0))
    document.calculateAll()
    save(document, SAMPLES / f"{name}.ods")
    take_out_example(document)
    document.calculateAll()
    save(document, SAMPLES / f"templates/{name}.ots")
    document.close(True)


def main(package: str, *names: str) -> None:
    with tempfile.TemporaryDirectory() as profile:
        install(Path(package), Path(profile))
        with running_office(Path(profile)) as context:
            # Thumbnails would take a third of the workbooks' room in the package.
            configure(
                context, "/org.openoffice.Office.Common/Save/Document", GenerateThumbnail=False
            )
            for name in names or WORKBOOKS:
                write(context, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
