"""The House rules tab, which is the same in every workbook, and holds both games' rules.

House_rules is the table of settings, and hidden rows under it that spell out the other two tables.
"""

from typing import Any, NamedTuple

from kit.area import Area
from kit.contract import CODE, NAME
from kit.look import RED, TOP, WHITE, add_styles, fill, ink
from kit.page import Page

RULES_TAB = "House rules"


class Setting(NamedTuple):
    name: str
    note: str
    choices: tuple[str, ...] = ()


SETTINGS = [
    Setting("group", "Your play group's name"),
    Setting("edition", "Copy Rules fills this in, and keeps it true."),
    Setting("min", "Grid ships: the fewest compartments"),
    Setting("max", "Grid ships: the most compartments"),
    Setting("width", "Usually span, which takes in a row's gaps", ("span", "count")),
    Setting("detached", "A loose piece is usually a warning.", ("warning", "error", "allow")),
    Setting("wrecks", "Wrecks usually drag.", ("drag", "gone")),
    Setting("thrust", "Thrust per thruster, in place of 50"),
    Setting("cap", "Highest Movement, in place of 15"),
    Setting("energy", "Energy per battery, in place of 4"),
    Setting("ammo", "Shots per ammo bay, in place of 4"),
    Setting(
        "rounding",
        "Star Fleet Battles: after the tech multiplier, usually down",
        ("down", "nearest", "up"),
    ),
    Setting("tng_last_row", "Where the last TNG row ends. It is printed as 399.", ("399", "329")),
]
# Beside the first spare rows, while they are empty.
MORE_RULES = [
    "More rules go here. For armor that takes two hits, type hits AR and 2.",
    "To leave a system out, type system Cargo and ignored.",
    "For a chart row of your own, type row 91-141 and 3 1. Or tng row.",
    "For a tech level of your own, type tech 1Xl and 0.75, or shift -8.",
    "For a cost in the BPV estimate, type cost Ph-1 and 5. Or cost default.",
]
SETTING_ROWS, PART_ROWS, WIDTHS, WIDTHS_DOWN = 72, 14, 20, 10
RULE_ROWS = SETTING_ROWS + PART_ROWS + WIDTHS

_HEADINGS = ("Code", *(word.capitalize() for word in vars(CODE.part_word).values()))
_FIGURES, _SWITCHES = _HEADINGS[3:7], _HEADINGS[7:]
_HOW = (
    "A blank figure is the usual one. Symmetric: its twin must be the same part. "
    "Unobstructed: it needs a facing and a clear line, as a weapon does."
)


def _reason(rule: Area, fault: Area) -> str:
    """Checked alone if it can be, so that the reason does not give the number of a hidden row."""
    alone = f'STARWRIGHT_RULECHECK({rule})&""'
    return f'IF({fault}="";"";IF({alone}="";{fault};{alone}))'


def _settings(page: Page, table: Area, faults: Area) -> None:
    """Beside each row is what is wrong with it, or else the setting's note."""
    notes = table.column(2)
    page.values(table.row(-1), [["Setting", "Value", "Blank is usual"]], "Column")
    page.style(table, "Entry text")
    page.values(table, [[setting.name] for setting in SETTINGS])
    for row, setting in zip(table.each_row(), SETTINGS):
        if setting.choices:
            page.choices(row.column(1), setting.choices)
    usual = [(each.name, each.note) for each in SETTINGS] + [("", note) for note in MORE_RULES]
    for index, (name, note) in enumerate(usual):
        fault, said = faults.row(index), f'IF({table.part(index, 0)}="{name}";"{note}";"")'
        page.write(notes.row(index), f'=IF({fault}="";{said};{fault})', "Ruled note")
    page.fill(
        notes.row(len(usual), table.rows - len(usual)),
        f'={faults.row(len(usual))}&""',
        "Ruled note",
    )
    page.colour(notes, {f'${faults.first}<>""': "Rule fault"})
    page.alarm(f"SUMPRODUCT(LEN({faults.fixed}))", f'=LEFT(TEXTJOIN(" ";1;{faults.fixed});260)')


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
    page.write(table.row(-2), "Your own parts, for grid ships", "Section")
    page.values(table.row(-1), [_HEADINGS], "Column tight")
    page.style(table, "Entry number")
    page.name(table, NAME.Own_parts)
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
    page.colour(table.column(0), {f"${marks.first}=2": "Error", f"${marks.first}=1": "Warning"})
    reasons = page.fill(page.hidden(table.rows), f"={_reason(rules.row(0), faults.first)}")
    worst = page.hidden_cell(f"=MAX({marks.fixed})")
    lacking = "A row is not used until it has a Code, and a part that it works as."
    said = f'=IF({worst}=2;TEXTJOIN(" ";1;{reasons.fixed});IF({worst}=1;"{lacking}";"{_HOW}"))'
    note = table.row(table.rows, 2)
    page.write(note, said, "Note", "Parts_note")
    page.colour(note, {f"{worst}=2": "Rule fault", f"{worst}=1": "Warning"})
    page.alarm(f"{worst}=2", f'=LEFT(TEXTJOIN(" ";1;{reasons.fixed});260)')


def _penalties(page: Page, area: Area, rules: Area, faults: Area) -> None:
    page.write(area.row(0), "Your own width penalties", "Section")
    for band, name in enumerate((NAME.Penalties_from_1, NAME.Penalties_from_11)):
        block = area.part(2, 4 * band, WIDTHS_DOWN, 3)
        page.values(block.row(-1), [["Width", "Usual", "Yours"]], "Column tight")
        for index, row in enumerate(block.each_row(), start=band * WIDTHS_DOWN):
            width, yours = index + 1, row.column(2)
            page.values(row.first, [[width]], "Result")
            page.write(row.column(1), f"=GRID_WIDTHPENALTY({width})", "Figure")
            page.style(yours, "Entry number")
            page.write(rules.part(index, 0), f'=IF({yours}="";"";"penalty {width}")')
            page.write(rules.part(index, 1), f'={yours}&""')
            page.colour(row.column(0, 2), {f'{faults.row(index).fixed}<>""': "Error"})
        page.name(block.column(2), name)
    reasons = page.fill(page.hidden(WIDTHS), f"={_reason(rules.row(0), faults.first)}")
    page.alarm(f"SUMPRODUCT(LEN({reasons.fixed}))", f'=LEFT(TEXTJOIN(" ";1;{reasons.fixed});260)')


def rules_tab(document: Any) -> None:
    # If a reason is too long for its row, it is the end that is lost. The top line has it whole.
    add_styles(document, {"Rule fault": ("State", TOP | ink(WHITE) | fill(RED))})
    page = Page(document, RULES_TAB, [104, 156, 206, 6, 44, 68, 84, 44, 44, 44, 44, 60, 72])
    hint = "Every tab and every command follows these. A row that can't be used turns red."
    page.banner("House rules", "A1:B1", hint, Area(0, 2, 1, page.width - 2))
    page.height(1, 1, 46)
    table = Area(2, 0, SETTING_ROWS, 2)
    spelt = table.row(SETTING_ROWS, PART_ROWS + WIDTHS)
    page.height(2, spelt.top, 26)
    page.name(table.spanning(spelt), NAME.House_rules)
    faults = page.hidden_array('=IFERROR(STARWRIGHT_RULECHECK(House_rules)&"";"")', RULE_ROWS)
    title = '=IFERROR(STARWRIGHT_RULE("title";House_rules)&"";"")'
    page.write(page.hidden(), title, name=NAME.Rules_title)

    _settings(page, table, faults.row(0, SETTING_ROWS))
    parts = Area(3, 4, PART_ROWS, len(_HEADINGS))
    _parts(page, parts, spelt.row(0, PART_ROWS), faults.row(SETTING_ROWS, PART_ROWS))
    chart = parts.row(PART_ROWS + 2, WIDTHS_DOWN + 2)
    _penalties(page, chart, spelt.row(PART_ROWS, WIDTHS), faults.row(RULE_ROWS - WIDTHS, WIDTHS))
    page[spelt].Rows.IsVisible = False
    page.sheet.PageStyle = "Upright"
    page.finish(Area(0, 0, spelt.top, page.width), table.part(0, 1))
