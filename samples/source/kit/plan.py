"""What was laid out on a sheet. It is stored in the sheet, where the Mend command reads it.

docs/plan-format.md describes the text, and src/workbook/mend/plan.cpp reads it.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Union

from kit.area import Area
from kit.contract import CODE, WORD
from kit.look import style_name
from office.calc import api_formula

Value = Union[str, float]

MARK: str = WORD.plan_mark
NEXT_ENTRY: str = WORD.plan_entry_mark
NEXT_FIELD: str = WORD.plan_field_mark
KIND = CODE.plan_kind
LONGEST_CELL = 30_000  # .xlsx holds no more in one cell


def blocks(styles: dict[Area, str], joined: bool) -> Iterator[tuple[Area, str]]:
    """Runs of one style down each column. If `joined`, like runs side by side make one block."""
    runs: dict[tuple[int, int, str], list[Area]] = {}
    cells = sorted(styles, key=lambda cell: (cell.left, cell.top))
    for (left, _, style), run in groupby(
        enumerate(cells), lambda at: (at[1].left, at[1].top - at[0], styles[at[1]])
    ):
        tops = [cell.top for _, cell in run]
        block = Area(tops[0], left, len(tops))
        beside = runs.setdefault((block.top, block.rows, style), [])
        if joined and beside and beside[-1].right + 1 == left:
            block = beside.pop().spanning(block)
        beside.append(block)
    return ((block, style) for (_, _, style), found in runs.items() for block in found)


def _entry(kind: str, area: Area, *fields: object) -> str:
    texts = [str(text) for text in fields]
    if any(mark in text for text in texts for mark in (NEXT_ENTRY, NEXT_FIELD)):
        raise ValueError(f"{texts} holds a mark that parts a plan's entries.")
    return NEXT_FIELD.join([kind, f"{area.top} {area.left} {area.rows} {area.columns}", *texts])


@dataclass
class Plan:
    styles: dict[Area, str] = field(default_factory=dict)  # these two by single cells
    values: dict[Area, Value] = field(default_factory=dict)
    formulas: dict[Area, str] = field(default_factory=dict)  # as in the first cell
    arrays: dict[Area, str] = field(default_factory=dict)
    names: dict[str, Area] = field(default_factory=dict)
    examples: dict[Area, Sequence[Value]] = field(default_factory=dict)
    given: dict[Area, Sequence[str]] = field(default_factory=dict)
    others: list[str] = field(default_factory=list)
    is_list: bool = False

    def add(self, kind: str, area: Area, *fields: object) -> None:
        self.others.append(_entry(kind, area, *fields))

    def pieces(self, head: Iterable[object], place: Area, typed: set[Area]) -> list[str]:
        """The text for the cells from `place` on. The values in `typed` cells are the user's."""
        entries = [_entry(MARK, place, *head), *self.others]
        entries += [_entry(KIND.example, area, *values) for area, values in self.examples.items()]
        entries += [_entry(KIND.given, area, *labels) for area, labels in self.given.items()]
        entries += [_entry(KIND.name, area, name) for name, area in self.names.items()]
        for area, style in blocks(self.styles, joined=not self.is_list):
            entries.append(_entry(KIND.style, area, style_name(style)))
        for cell, value in self.values.items():
            if value != "" and cell not in typed:
                entries.append(
                    _entry(KIND.text if isinstance(value, str) else KIND.number, cell, value)
                )
        for kind, formulas in ((KIND.formula, self.formulas), (KIND.array, self.arrays)):
            entries += [_entry(kind, area, api_formula(text)) for area, text in formulas.items()]
        text = NEXT_ENTRY.join([*entries, _entry(KIND.end, place)])
        return [text[start : start + LONGEST_CELL] for start in range(0, len(text), LONGEST_CELL)]
