"""What the library and the workbooks must agree on, as src/workbook/contract.hpp declares it.

Each is an attribute, so a name that the library drops stops the workbooks from being built.
"""

import json
from collections.abc import Iterable
from types import SimpleNamespace

from catalog import GENERATED

_CONTRACT = json.loads((GENERATED / "contract.json").read_text(encoding="utf-8"))


def _words(words: Iterable[str]) -> SimpleNamespace:
    return SimpleNamespace(**{word.replace(" ", "_").replace("-", "_"): word for word in words})


def _places(columns: Iterable[str]) -> SimpleNamespace:
    return SimpleNamespace(**{name: place for place, name in enumerate(columns)})


# NAME.Ship is a named range, and CODE.claims.not_made a word that a function gives.
NAME = _words(_CONTRACT["names"])
CODE = SimpleNamespace(**{kind: _words(codes) for kind, codes in _CONTRACT["codes"].items()})
# COLUMN.summary.verdict is the place of a view's column, from 0.
COLUMN = SimpleNamespace(**{view: _places(names) for view, names in _CONTRACT["columns"].items()})
WORD = SimpleNamespace(**_CONTRACT["words"])
FIGURE = SimpleNamespace(**_CONTRACT["figures"])


def count(columns: SimpleNamespace) -> int:
    return len(vars(columns))


def place(columns: SimpleNamespace, name: str) -> int:
    return int(vars(columns)[name])
