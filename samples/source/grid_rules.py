"""The House rules tab for grid ships: settings, a group's own parts, and its width penalties.

House_rules is the table of settings, and hidden rows under it that spell out the other two tables.
"""

from collections.abc import Sequence
from typing import Any

from area import Area
from house_rules import GRID_SETTINGS, Setting, mark_faults
from look import RED, TOP, WHITE, add_styles, fill, ink
from page import Page

RULES_TAB = "House rules"
SETTINGS = [setting for setting in GRID_SETTINGS if not setting.name.startswith("part ")]
SETTING_ROWS, PART_ROWS, WIDTHS, WIDTHS_ACROSS = 12, 14, 20, 10

_FIGURES = ("Thrust", "Ammo", "Regen", "Energy")
_SWITCHES = ("Symmetric", "Unobstructed")
_HEADINGS = ("Code", "Works as", "Name", *_FIGURES, *_SWITCHES)
_HOW = (
    "A blank figure is the usual one. Symmetric: its twin must be the same part. "
    "Unobstructed: it needs a facing and a clear line, as a weapon does."
)


def _reason(rule: Area, fault: Area) -> str:
    """Checked alone if it can be, so that the reason does not give the number of a hidden row."""
    alone = f'STARWRIGHT_RULECHECK({rule})&""'
    return f'IF({fault}="";"";IF({alone}="";{fault};{alone}))'


def _settings(
    page: Page, table: Area, notes: Area, settings: Sequence[Setting], values: dict[str, str]
) -> None:
    page.values(table.row(-1), [["Setting", "Value"]], "Column")
    page.write(notes.row(-1), "Blank is usual", "Column")
    page.style(table, "Entry")
    page.values(table, [[setting.name, values.get(setting.name, "")] for setting in settings])
    for row, setting in zip(table.each_row(), settings):
        if setting.choices:
            page.choices(row.column(1), setting.choices)
    mark_faults(page, table, notes, settings)


def _definition(row: Area) -> str:
    """What follows the = of this row's part rule. A word that is not yes or no goes in as typed."""
    cell = dict(zip(_HEADINGS, row.each_column()))
    pieces = [f"{cell['Works as']}"]
    for word in _SWITCHES:
        typed, on = f"LOWER(TRIM({cell[word]}))", f'" {word.lower()}"'
        pieces.append(f'IF(OR({typed}="";{typed}="no");"";{on}&IF({typed}="yes";"";" "&{typed}))')
    for word in _FIGURES:
        pieces.append(f'IF(TRIM({cell[word]})="";"";" {word.lower()} "&{cell[word]})')
    name = f'SUBSTITUTE(TRIM({cell["Name"]});CHAR(34);"\'")'
    return "&".join([*pieces, f'IF({name}="";"";" name "&CHAR(34)&{name}&CHAR(34))'])


def _parts(page: Page, table: Area, rules: Area, faults: Area) -> None:
    notes = table.column(table.columns, page.width - table.columns)
    page.write(table.part(-2, 0, 1, 2), "Your own parts", "Section")
    page.write(table.part(-2, 2).spanning(notes.row(-2)), _HOW, "Section note")
    page.values(table.row(-1), [_HEADINGS], "Column centre")
    page.write(notes.row(-1), "", "Column")
    page.style(table, "Entry number")
    page.name(table, "Own_parts")
    columns = dict(zip(_HEADINGS, table.each_column()))
    built_in = page.evaluate('=INDEX(GRID_PARTS();0;2)&""', 9)
    page.choices(columns["Works as"], [str(row[0]).lower() for row in built_in])
    for heading in _SWITCHES:
        page.choices(columns[heading], ("yes", "no"))

    row, code, base = table.row(0), table.first, table.part(0, 1)
    whole = f'AND(TRIM({code})<>"";TRIM({base})<>"")'
    page.fill(rules.column(0), f'=IF({whole};"part "&TRIM({code});"")')
    page.fill(rules.column(1), f'=IF({rules.first}="";"";{_definition(row)})')
    unfinished = f'AND({rules.first}="";COUNTA({row})>0)'
    marks = page.fill(page.hidden(table.rows), f'=IF({faults.first}<>"";2;{unfinished}*1)')
    for index, (note, mark) in enumerate(zip(notes.each_row(), marks.each_row())):
        fault = _reason(rules.row(index), faults.row(index))
        lacking = "This row is not used until it has a Code, and a part that it works as."
        page.write(note, f'=IF({mark}=1;"{lacking}";{fault})', "Ruled note")
    page.colour(notes, {f"${marks.first}=2": "Rule fault", f"${marks.first}=1": "Warning"})


def _penalties(page: Page, area: Area, rules: Area, faults: Area) -> None:
    page.write(area.row(0), "Your own width penalties", "Column")
    for band in range(WIDTHS // WIDTHS_ACROSS):
        block = area.part(1 + 4 * band, 1, 3, WIDTHS_ACROSS)
        page.values(block.column(-1), [["Width"], ["Usual"], ["Yours"]], "Label")
        for index, column in enumerate(block.each_column(), start=band * WIDTHS_ACROSS):
            width, yours = index + 1, column.row(2)
            page.values(column.first, [[width]], "Result")
            page.write(column.row(1), f"=GRID_WIDTHPENALTY({width})", "Figure")
            page.style(yours, "Entry number")
            page.write(rules.part(index, 0), f'=IF({yours}="";"";"penalty {width}")')
            page.write(rules.part(index, 1), f'={yours}&""')
            page.colour(column.row(0, 2), {f'{faults.row(index).fixed}<>""': "Error"})
        page.name(block.row(2), f"Penalties_from_{band * WIDTHS_ACROSS + 1}")
    reasons = page.fill(page.hidden(WIDTHS), f"={_reason(rules.row(0), faults.first)}")
    note = page.write(area.row(9, 3), f'=TEXTJOIN(" ";1;{reasons})', "Note")
    page.colour(area.row(9, 3), {f'{note.fixed}<>""': "Rule fault"})


def rules_tab(
    document: Any, values: dict[str, str], settings: Sequence[Setting] = tuple(SETTINGS)
) -> None:
    # If a reason is too long for its row, it is the end that is lost.
    add_styles(document, {"Rule fault": ("State", TOP | ink(WHITE) | fill(RED))})
    widths = [100, 100, 150, *[60] * len(_FIGURES), *[96] * len(_SWITCHES), 14, 56]
    page = Page(document, RULES_TAB, [*widths, *[42] * WIDTHS_ACROSS])
    hint = "Every tab and every command follows these. A row that can't be used turns red."
    page.banner("House rules", "A1:B1", hint, Area(0, 2, 1, page.width - 2))
    table = Area(2, 0, SETTING_ROWS, 2)
    spelt = table.row(SETTING_ROWS, PART_ROWS + WIDTHS)
    parts = Area(spelt.bottom + 3, 0, PART_ROWS, len(_HEADINGS))
    page.height(2, parts.bottom + 1, 24)
    page.name(table.spanning(spelt), "House_rules")
    faults = page.hidden_array(
        '=IFERROR(STARWRIGHT_RULECHECK(House_rules)&"";"")', SETTING_ROWS + spelt.rows
    ).row(SETTING_ROWS, spelt.rows)

    notes = table.column(2, len(_HEADINGS) - 2)
    page.colour(notes, {f'${faults.row(-SETTING_ROWS).first}<>""': "Rule fault"})
    _settings(page, table, notes, settings, values)
    _parts(page, parts, spelt.row(0, PART_ROWS), faults.row(0, PART_ROWS))
    chart = Area(1, len(widths) - 1, SETTING_ROWS + 1, WIDTHS_ACROSS + 1)
    _penalties(page, chart, spelt.row(PART_ROWS, WIDTHS), faults.row(PART_ROWS, WIDTHS))
    page[spelt].Rows.IsVisible = False
    page.finish(Area(0, 0, parts.bottom + 1, page.width), table.part(0, 1))
