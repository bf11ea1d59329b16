"""A good call of each function, and what it gives. Each module here has those of one family."""

import importlib
import pkgutil
import re
from dataclasses import dataclass, field

SHIP, SSD = "A1:E5", "G1:H4"  # The Kestrel, and a table of Explosion Strength 108


@dataclass
class Case:
    """`gives` is what `cell` of the result shows. A pattern must match within it."""

    arguments: list[str]
    gives: str | re.Pattern
    if_bad: str | re.Pattern = "Err:502"
    if_blank: str = ""
    if_blank_by_name: dict = field(default_factory=dict)
    takes_anything: tuple = ()  # the arguments for which any text is right
    cell: tuple = (1, 1)
    unreadable: str = "(?!)"  # matches the cells, joined by bars, of a refusal that has no words
    inputs: dict = field(default_factory=dict)  # rows to put at a cell, from J1 to Y98


def has(text):
    return re.compile(re.escape(text))


EXPLAINED = has('"?!"')


def all_cases():
    modules = (f"{__name__}.{module.name}" for module in pkgutil.iter_modules(__path__))
    return {
        name: case
        for module in modules
        for name, case in importlib.import_module(module).CASES.items()
    }
