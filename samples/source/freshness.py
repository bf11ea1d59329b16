"""Whether a saved workbook is what its source would make today."""

import ast
import hashlib
import importlib
import zipfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parent
MADE_FROM = "Made from"


def _imports(module: str) -> set[str]:
    names: set[str] = set()
    for node in ast.walk(ast.parse((SOURCE / f"{module}.py").read_bytes())):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.add(node.module)
    return {name for name in names if (SOURCE / f"{name}.py").exists()}


def fingerprint(name: str) -> str:
    """Of the workbook's module, and of every module here that it imports, however indirectly.

    A module that reads anything else, such as the catalog, gives that from a function `made_from`.
    """
    modules = [name.replace("-", "_"), "sealing"]
    for module in modules:
        modules += sorted(_imports(module).difference(modules))
    digest = hashlib.sha256()
    for module in modules:
        digest.update((SOURCE / f"{module}.py").read_bytes())
        digest.update(ascii(getattr(importlib.import_module(module), "made_from", str)()).encode())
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
