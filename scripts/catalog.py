"""The functions and commands of the last build, as its generator lists them."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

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


class Command(NamedTuple):
    name: str
    title: str  # A ~ stands before the menu's underlined letter.
    help: str


def _listed(kind: str) -> Any:
    return json.loads((GENERATED / "catalog.json").read_text(encoding="utf-8"))[kind]


@cache
def commands() -> dict[str, Command]:
    """By name, in the menu's order."""
    return {entry["name"]: Command(**entry) for entry in _listed("commands")}


@cache
def functions() -> dict[str, Function]:
    """By name, in the catalog's order."""
    listed = _listed("functions")
    for entry in listed:
        entry["parameters"] = [Parameter(**parameter) for parameter in entry["parameters"]]
    return {entry["name"]: Function(**entry) for entry in listed}
