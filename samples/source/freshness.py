"""Whether a saved workbook is what its source would make today."""

import hashlib
import importlib
import zipfile
from pathlib import Path
from types import ModuleType

from catalog import GENERATED

SOURCE = Path(__file__).resolve().parent
MADE_FROM = "Made from"


def book_module(name: str) -> ModuleType:
    return importlib.import_module(f"{name.replace('-', '_')}.book")


def fingerprint(name: str) -> str:
    """Of the workbook's folder, the kit, the contract and the colours.

    A workbook that reads anything else, such as the catalog, gives that from `made_from`.
    """
    folders = (SOURCE / name.replace("-", "_"), SOURCE / "kit")
    files = [path for folder in folders for path in sorted(folder.glob("*.py"))]
    digest = hashlib.sha256()
    for path in (*files, GENERATED / "contract.json", GENERATED / "palette.json"):
        digest.update(path.read_bytes())
    digest.update(ascii(getattr(book_module(name), "made_from", str)()).encode())
    return digest.hexdigest()[:16]


def is_fresh(name: str) -> bool:
    """Both the workbook and its template."""
    for path in (SOURCE.parent / f"{name}.ods", SOURCE.parent / f"templates/{name}.ots"):
        if not path.exists():
            return False
        with zipfile.ZipFile(path) as saved:
            if f'"{MADE_FROM}">{fingerprint(name)}<' not in saved.read("meta.xml").decode():
                return False
    return True
