"""Makes each workbook's example and its empty template. Usage: make.py PACKAGE.oxt [NAME...]"""

import importlib
import sys
import tempfile
from pathlib import Path
from typing import Any

from freshness import MADE_FROM, SOURCE, fingerprint
from office.calc import save
from office.process import install, running_office
from sealing import seal, take_out_example

SAMPLES = SOURCE.parent
# A workbook is a module with a function `make`, which gives its document.
WORKBOOKS = [
    module.stem.replace("_", "-")
    for module in sorted(SOURCE.glob("*.py"))
    if "\ndef make(" in module.read_text(encoding="utf-8")
]


def write(context: Any, name: str) -> None:
    document = importlib.import_module(name.replace("-", "_")).make(context)
    seal(document)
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
            for name in names or WORKBOOKS:
                write(context, name)


if __name__ == "__main__":
    main(*sys.argv[1:])
