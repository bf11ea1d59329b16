"""The SSD sheet: one Star Fleet Battles ship, from its boxes to its stats."""

from typing import Any, NamedTuple

from kit.area import Area
from kit.charts import MODES, tech_table
from kit.contract import NAME, WORD
from kit.house_rules import RULES_TAB, rules_tab
from kit.look import (
    AMBER,
    BLACK,
    BOLD,
    FRACTION,
    RED,
    TOP,
    WHITE,
    WRAP,
    Look,
    add_styles,
    fill,
    ink,
)
from kit.page import NO_VALUE, Page, or_dash
from kit.workbook import new_workbook
from ssd_sheet.systems import systems_table
from ssd_sheet.tables import Ship, each_tech, impulse_needed, lit_chart

IN_TWO_LINES = WRAP | {"ShrinkToFit": False}
STYLES: dict[str, tuple[str, Look]] = {
    "Cost": ("Figure", FRACTION),
    "Tile cost": ("Tile", FRACTION),
    "Entry cost": ("Entry number", FRACTION),
    "Sum": ("Small", TOP),
    "Bad row": ("State", IN_TWO_LINES | BOLD | ink(WHITE, 7) | fill(RED)),
    "Doubtful row": ("State", IN_TWO_LINES | ink(BLACK, 7) | fill(AMBER)),
}


class Stat(NamedTuple):
    label: str
    word: str  # as EXPSTR_STAT and EXPSTR_REFIT know it
    function: str
    cells: str
    styles: tuple[str, str, str] = ("Tile", "Figure", "Entry number")


STATS = (
    Stat("Size Class", "size", "SIZECLASS", "K2:M6"),
    Stat("Move Cost", "cost", "MOVECOST", "N2:Q6", ("Tile cost", "Cost", "Entry cost")),
    Stat("Turn Mode", "mode", "TURNMODE", "R2:T6"),
)


def _ship(page: Page, techs: Area) -> Ship:
    """The cells for the name and the tech level, and what is worked out from the inputs."""
    page.write("A3", "Ship", "Label")
    name = page.write("B3:E3", "", "Entry name", name=NAME.ShipName)
    page.example(name, [["Wayfarer (an invented ship)"]])
    page.write("A4", "Tech", "Label")
    page.choices(page.write("B4", "0Xs", "Entry number", name=NAME.Tech), techs.column(0))
    level = page.hidden_cell('=IFERROR(EXPSTR_TECH(Tech;House_rules);"?")')
    chart = page.hidden_cell(f'=IFERROR(IF({level}="?";"";VLOOKUP({level};{techs}&"";2;0));"")')
    unit = f'IF({chart}="{WORD.tng_chart}";"Count MegaBoxes.";"Count ordinary boxes.")'
    reads = f'"Reads the "&{chart}&" chart. "&{unit}'
    page.write("C4:E4", f'=IF({chart}="";"Pick a tech level from the list.";{reads})', "Note")
    strength, impulse, hwarp = (
        page.hidden_cell(or_dash(f"{call}Systems;;House_rules)"))
        for call in ("EXPSTR_FROMSSD(", 'EXPSTR_SSDCOUNT("impulse";', 'EXPSTR_SSDCOUNT("hwarp";')
    )
    return Ship(strength, impulse, hwarp, level, chart)


def _tile(page: Page, tile: Area, name: str, label: str, formula: str, style: str = "Tile") -> None:
    page.write(tile.row(0), label, "Tile label")
    page.write(tile.row(1), formula, style, name=name)


def _typed_stat(page: Page, cells: Area, stat: Stat, kind: str, tip: str) -> str:
    """Gives a hidden cell that says why it can't be read."""
    name = getattr(NAME, f"{stat.label.replace(' ', '')}_{kind}")
    page.tip(page.write(cells, "", stat.styles[2], name=name), tip)
    why = f'STARWRIGHT_WHY("EXPSTR_STAT";"{stat.word}";{name}&"")'
    fault = page.hidden_cell(f'=IFERROR({why};"The {stat.label} {kind} holds an error.")')
    page.colour(cells, {f'{fault}<>""': "Error"})
    return fault


def _stat(page: Page, ship: Ship, stat: Stat) -> list[str]:
    """A tile over the chart's value, an override and a target. Gives the cells with faults."""
    tile, name = Area.named(stat.cells), stat.label.replace(" ", "")
    chart = page.write(tile.row(2), or_dash(ship.call(stat.function)), stat.styles[1])
    tips = {
        "override": "The chart is a guideline. Type your own value here, or leave it blank.",
        "target": "What you would like the chart to give. The working says how to get there.",
    }
    faults = [
        _typed_stat(page, tile.row(row), stat, kind, tip)
        for row, (kind, tip) in enumerate(tips.items(), start=3)
    ]
    own = page.hidden_cell(or_dash(f'EXPSTR_STAT("{stat.word}";{name}_override)'))
    label = f'="{stat.label}"&IF({own}="";"";" (yours)")'
    _tile(page, tile, name, label, f'=IF({own}="";{chart};{own})', stat.styles[0])
    return faults


def _strength(page: Page, ship: Ship, faults: list[str]) -> None:
    """The total, and beside it whatever puts it in doubt."""
    _tile(page, Area.named("H2:J3"), "ExpStr", "Explosion Strength", f"={ship.strength}")
    doubts = page.hidden_cell('=IFERROR(EXPSTR_DOUBTS(Systems;;House_rules);"")')
    usual = "A box count, not the official game's figure"
    page.write("H4:J6", f'=IF({doubts}="";"{usual}";{doubts})', "Note centre", name="Doubts")
    page.colour("H4:J6", {f'{doubts}<>""': "Doubtful row"})
    first = '""'
    for fault in reversed(faults):
        first = f'IF({fault}<>"";{fault};{first})'
    page.write("A5:E6", f"={first}", "Line", name="Fault")
    page.colour("A5:E6", {'$A$5<>""': "Error"})


def _working(page: Page, area: Area, ship: Ship, bad_row: str) -> None:
    unreadable = f"{ship.strength}={NO_VALUE}"
    page.write(area.row(0), "The working", "Section")
    the_sum = (
        'IFERROR(EXPSTR_SSDEXPLAIN(Systems;;House_rules);"A cell of the table holds an error.")'
    )
    page.write(area.row(1, 3), f'=IF({bad_row}="";{the_sum};{bad_row})', "Sum", name="Box_sum")
    page.colour(area.row(1, 3), {unreadable: "Error"})
    look_up = f'=IF({unreadable};"";IFERROR({ship.call("EXPLAIN")};""))'
    page.write(area.row(4, 2), look_up, "Line", name="Working")

    target = page.hidden(len(STATS), 2)
    for row, stat in zip(target.each_row(), STATS):
        page.write(row.first, stat.word)
        page.write(row.column(1), f'={stat.label.replace(" ", "")}_target&""')
    given = f"{ship.strength};{ship.impulse};{target};Tech;{ship.hwarp};House_rules"
    advice = f'IFERROR(INDEX(EXPSTR_REFIT({given});1;1);STARWRIGHT_WHY("EXPSTR_REFIT";{given}))'
    wanted = "&".join(map(str, target.column(1).cells()))
    unset = page.hidden_cell(f'=OR(NOT(ISNUMBER({ship.strength}));TRIM({wanted})="")')
    no_target = "Type a target above to see which boxes would reach it."
    said = f'=IFERROR(IF({unset};"{no_target}";{advice});"")'
    page.write(area.row(6, 2), said, "Line", name="To_target")
    page.colour(area.row(6, 2), {unset: "Faint"})


def make(context: Any) -> Any:
    document = new_workbook(context, "SSD sheet", ["SSD", RULES_TAB])
    document.CurrentController.HasColumnRowHeaders = True
    add_styles(document, STYLES)
    rules_tab(document)
    page = Page(document, "SSD", [62, 106, 44, 66, 184, 4, 58, 48, 30, 36, *[22] * MODES])
    hint = (
        "Type box counts in the cream cells. Rename any system, or use a spare row for your own. "
        "Unofficial: the chart is a fan's guideline, and published ships often depart from it."
    )
    page.banner("SSD sheet", "A1:D1", hint, "E1:X1")
    page.height(2, 7, 18)
    page.height(3, 3, 30)
    page.height(8, 75, 23)
    bad_row = systems_table(page)
    techs = tech_table(page)
    ship = _ship(page, techs)

    page.values("G4", [["Chart"], ["Override"], ["Target"]], "Label")
    _strength(page, ship, [bad_row, *(fault for s in STATS for fault in _stat(page, ship, s))])
    _tile(page, Area.named("U2:X3"), "Headroom", "Headroom", or_dash(ship.call("HEADROOM")))
    page.write("U4:X6", "Boxes that fit before the next row", "Note centre")

    mode = Area.named(STATS[-1].cells).row(2).first.fixed
    _working(page, Area.named("G7:X14"), ship, bad_row)
    impulse_needed(page, Area.named("G15:X17"), ship, mode)
    each_tech(page, Area.named("G19:X24"), ship, techs)
    lit_chart(page, Area.named("G26:X55"), ship, mode)
    page.sheet.PageStyle = "Upright"
    page.finish("A1:X75", "C8", freeze="A7")
    return document
