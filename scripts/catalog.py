"""The functions of the last build, as its generator lists them."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

GENERATED = Path(__file__).resolve().parents[1] / "build/generated"

_PASSING = {
    "string": "required",
    "any": "optional",
    "sequence<sequence<any> >": "range",
    "sequence<any>": "rest",
}


class Parameter(NamedTuple):
    name: str
    help: str
    type: str

    @property
    def passing(self) -> str:
        """As `Passing` names it in the C++ source."""
        return _PASSING[self.type]

    @property
    def may_be_left_out(self) -> bool:
        return self.passing in ("optional", "rest")


class Function(NamedTuple):
    name: str
    help: str
    example: str
    gives: str
    parameters: list[Parameter]


@cache
def functions() -> dict[str, Function]:
    """By name, in the catalog's order."""
    listed = json.loads((GENERATED / "catalog.json").read_text(encoding="utf-8"))["functions"]
    for entry in listed:
        entry["parameters"] = [Parameter(**parameter) for parameter in entry["parameters"]]
    return {entry["name"]: Function(**entry) for entry in listed}
