"""The fleet roster: a ship a row, for each game. The ships are invented."""

from typing import Any

from kit.charts import reference_sheet, turn_modes
from kit.contract import COLUMN, NAME
from kit.fleet_plot import Dots, plot_sheet
from kit.house_rules import RULES_TAB, rules_tab
from kit.listing import Column, Listing
from kit.look import FRACTION, LEFT, add_styles
from kit.page import NO_VALUE, as_range, or_dash
from kit.workbook import new_workbook
from office.calc import Rows

HEADING_ROW = 5
PLOTTED = 300
ROW_HEIGHT = 22
COUNT, MEAN, TOTAL = 2, 1, 9  # for SUBTOTAL

FLEET: Rows = [
    ["Wayfarer (invented)", 99, 6, 4, "0Xs", ""],
    ["Thistle (invented)", 41, 4, 3, "0Xs", ""],
    ["Marten (invented)", 68, 4, 4, "0Xs", ""],
    ["Long Memory (invented)", 152, 10, 6, "0Xs", ""],
    ["Old Granite (invented)", 211, 14, 8, "0Xs", ""],
    ["Quicksilver (invented)", 128, 8, 6, "1X", ""],
    ["Far Lantern (invented)", 44, 3, 2, "4Xs", 4],
]
GRID_FLEET: Rows = [
    ["Dart (invented)", "", "", "", ". WP^ . / RE BR BA / TH . TH"],
    ["Kestrel (invented)", 4, 16, 5, ""],
    ["Halcyon (invented)", 8, 30, 7, ""],
]


def _figure(call: str) -> str:
    return f"IFERROR({call};{NO_VALUE})"


def _unless_blank(needed: dict[str, str], reason: str) -> str:
    """What is missing from a half-filled row, or else the reason."""
    for heading, what in reversed(needed.items()):
        reason = f'IF(TRIM([{heading}])="";"Type its {what}.";{reason})'
    return f'IFERROR({reason};"It holds an error.")'


def _fleet_columns(modes: list[str]) -> list[Column]:
    def read(function: str, arguments: str = "[Tech];House_rules") -> str:
        return _figure(f"EXPSTR_{function}([ExpStr];{arguments})")

    turning = "[Impulse];[Tech];[HWARP];House_rules"
    best_first = ";".join(f'"{mode}"' for mode in modes)
    rank = f'IFERROR(TEXT(MATCH([Turn Mode];{{{best_first}}};0);"00")&" "&[Turn Mode];"none")'
    unread = 'STARWRIGHT_WHY("EXPSTR_TOTAL";[Internals];[ExcDam])'
    why = f"IF([ExpStr]={NO_VALUE};{unread};EXPSTR_EXPLAIN([ExpStr];{turning}))"
    needed = {"Internals": "internals", "Impulse": "impulse"}
    # The first that holds is the row's Check. The sidebar gives the reason in full.
    checks = {
        f"[ExpStr]={NO_VALUE}": "Check its boxes.",
        "ISERROR(EXPSTR_TECH([Tech];House_rules))": "Check its tech.",
        f"[Size Class]={NO_VALUE}": "It is off the chart.",
        f"ISNA(EXPSTR_TURNMODE([ExpStr];{turning}))": "It has no Turn Mode.",
        f"[Turn Mode]={NO_VALUE}": "Check its impulse.",
        'AND(TRIM([BPV])<>"";[Points]="")': "Its BPV is no number.",
    }
    check = '""'
    for holds, words in reversed(checks.items()):
        check = f'IF({holds};"{words}";{check})'
    points = 'IF(ISNUMBER([BPV]);[BPV];IF(TRIM([BPV])="";"";IFERROR(NUMBERVALUE([BPV];".");"")))'
    left_out = 'IF(AND(ISNUMBER([ExpStr]);OR(TRIM([BPV])="";[Points]<>""));"";1)'
    return [
        Column("Ship", 140, "Entry"),
        Column("Internals", 80, "Entry number", tip="Every box but shields, tracks and ExcDam."),
        Column("ExcDam", 76, "Entry number"),
        Column("Impulse", 74, "Entry number"),
        Column("Tech", 54, "Entry number"),
        Column("HWARP", 74, "Entry number"),
        Column("ExpStr", 68, "Result", _figure("EXPSTR_TOTAL([Internals];[ExcDam])")),
        Column("Size Class", 62, "Result", read("SIZECLASS")),
        Column("Move Cost", 62, "Cost", read("MOVECOST")),
        Column("Turn Mode", 62, "Result", read("TURNMODE", turning), order=rank),
        Column("Why", 0, "Figure", _unless_blank(needed, why)),
        Column("Check", 110, "Check", _unless_blank(needed, check)),
        Column("Owner", 72, "Entry"),
        Column("BPV", 52, "Entry number"),
        Column("Points", 0, formula=f'IFERROR({points};"")'),
        Column("Listed", 0, formula="1"),
        Column("Boxes", 0, formula=_figure('EXPSTR_TOTAL([Internals];;"none")')),
        Column("Left out", 0, formula=f"IFERROR({left_out};1)"),
    ]


def _grid_columns() -> list[Column]:
    drawn = 'IFERROR(TRIM([Design])<>"";1)'

    def either(of_design: str, of_counts: str = '""') -> str:
        return _figure(f"IF({drawn};{of_design};{of_counts})")

    def stat(name: str) -> str:
        return f"GRID_{name}({as_range('[Design]')};House_rules)"

    def summary(column: int) -> str:
        return f"INDEX({stat('SUMMARY')};1;{column + 1})"

    counts = "[Thrusters];[Compartments];[Width];House_rules"
    faster = "GRID_THRUSTERSFOR([Movement]+1;[Compartments]-[Thrusters];[Width];House_rules)"
    needed = {"Thrusters": "thrusters", "Compartments": "compartments", "Width": "width"}
    wrong_size = "LEN(GRID_SIZECHECK([Compartments];House_rules))>0"
    by_counts = 'IF(ISNUMBER([Movement]);IF([Gravity]=2;"Past min or max.";"");"Check its counts.")'
    unused = 'IF([Thrusters]&[Compartments]&[Width]="";"";"Counts not used.")'
    verdict = 'IF(ISNUMBER([Movement]);IF([Gravity]=2;"Not legal";"By counts");"")'
    design_tip = "In place of the counts. Starwright > Paste Ship adds a post from the clipboard."
    size = 'IF(ISNUMBER([Movement]);EXPSTR_TOTAL([Compartments];;"none");NA())'
    penalty = "GRID_WIDTHPENALTY({};House_rules)"
    return [
        Column("Ship", 140, "Entry text"),
        Column("Thrusters", 78, "Entry number"),
        Column("Compartments", 106, "Entry number", tip="All of them, thrusters included."),
        Column("Width", 56, "Entry number"),
        Column("Design", 64, "Entry design", tip=design_tip),
        Column(
            "Width penalty",
            64,
            formula=either(penalty.format(stat("WIDTH")), penalty.format("[Width]")),
        ),
        Column("Movement", 82, "Result", either(stat("MOVEMENT"), f"GRID_MOVEMENTFOR({counts})")),
        Column(
            "Thrusters for 1 more",
            80,
            formula=either('""', f'IF(ISNUMBER([Movement]);IFERROR({faster};"none");[Movement])'),
        ),
        Column("Regen", 58, "Result", either(stat("REGEN"))),
        Column("Energy", 62, "Result", either(stat("ENERGY"))),
        Column("Verdict", 76, "Check", either(summary(COLUMN.summary.verdict), verdict)),
        Column("Check", 96, "Check", either(unused, _unless_blank(needed, by_counts))),
        Column("Owner", 68, "Entry"),
        Column("Size", 0, formula=either(stat("COMPARTMENTS"), size)),
        Column(
            "Gravity", 0, formula=either(summary(COLUMN.summary.severity), f'IF({wrong_size};2;"")')
        ),
        Column("Left out", 0, formula='IF(ISNUMBER([Movement]);"";1)'),
    ]


def _totals(ships: Listing, totals: dict[str, tuple[str, str, str]]) -> None:
    """Each has its figure, and the first and last heading that it stands over."""
    page = ships.page
    page.height(3, 3, 18)
    page.height(4, 4, 28)
    for label, (figure, first, last) in totals.items():
        tile = ships.cells(first, last).row(-3, 2)
        page.write(tile.row(0), label, "Tile label")
        page.write(tile.row(1), or_dash(f"ROUND({figure};2)"), "Tile total")
    left_out = page.hidden_cell(f"=IFERROR({ships.shown('Left out', COUNT)};0)")
    ships_are = f'IF({left_out}=1;"1 ship is";{left_out}&" ships are")'
    said = f'=IF({left_out}=0;"";{ships_are}&" not in a total.")'
    note = ships.cells("Check").row(-3, 2)
    page.write(note, said, "Line")
    page.colour(note, {f"{left_out}>0": "Warning"})


def _fleet(document: Any, modes: list[str], techs: list[str]) -> Listing:
    hint = (
        "A ship a row: type in the cream cells, or choose Starwright > Paste Ship. The sidebar "
        "has a "
        "row's working. From tech 3X on, count MegaBoxes. Unofficial: the chart is a fan's "
        "guideline."
    )
    fleet = Listing(document, "Fleet", hint, _fleet_columns(modes), HEADING_ROW, ROW_HEIGHT)
    page = fleet.page
    fleet.example(FLEET)
    page.name(fleet.cells("Ship", "HWARP"), "Ships")
    page.name(fleet.cells("ExpStr", "Why"), "Fleet_results")
    page.choices(fleet.cells("Tech"), techs)
    page.name(fleet.cells("Owner"), "Fleet_owners")
    page.name(fleet.cells("BPV"), "Fleet_BPV")
    page.colour(fleet.cells("Check"), {fleet.in_row('[Check]<>""'): "Warning"})
    _totals(
        fleet,
        {
            "Ships shown": (fleet.shown("Listed", COUNT), "Ship", "Ship"),
            "Total internals": (fleet.shown("Boxes", TOTAL), "Internals", "Impulse"),
            "Total Explosion Strength": (fleet.shown("ExpStr", TOTAL), "Tech", "ExpStr"),
            "Total BPV": (fleet.shown("Points", TOTAL), "Size Class", "Turn Mode"),
        },
    )
    fleet.finish()
    return fleet


def _grid_ships(document: Any) -> None:
    hint = (
        "By Gravedust's rules. Type a ship's counts for its Movement, or give its design as text "
        "for Regen, Energy and a verdict too."
    )
    ships = Listing(document, "Grid ships", hint, _grid_columns(), HEADING_ROW, ROW_HEIGHT)
    page = ships.page
    ships.example(GRID_FLEET)
    page.name(ships.cells("Ship", "Width"), NAME.Grid_ships)
    page.name(ships.cells("Owner"), "Grid_owners")
    # By these, the commands know a list of designs.
    page.name(ships.cells("Ship"), NAME.Bin_names)
    page.name(ships.cells("Design"), NAME.Bin_ships)
    gravity = {f'[Gravity]&""="{n}"': look for n, look in enumerate(("Good", "Warning", "Error"))}
    page.colour(ships.cells("Verdict"), {ships.in_row(k): look for k, look in gravity.items()})
    page.colour(ships.cells("Check"), {ships.in_row('[Check]<>""'): "Warning"})
    listed = f"{ships.shown('Movement', COUNT)}+{ships.shown('Left out', COUNT)}"
    _totals(
        ships,
        {
            "Ships shown": (listed, "Ship", "Ship"),
            "Total compartments": (ships.shown("Size", TOTAL), "Thrusters", "Design"),
            "Mean Movement": (ships.shown("Movement", MEAN), "Width penalty", "Verdict"),
        },
    )
    ships.finish()


def make(context: Any) -> Any:
    sheets = ["Fleet", "Grid ships", "Plot", "Charts", RULES_TAB]
    document = new_workbook(context, "Fleet roster", sheets)
    document.CurrentController.HasColumnRowHeaders = True
    design = {"CharFontName": "Liberation Mono", "CharHeight": 3.0, "ShrinkToFit": False}
    styles = {"Cost": ("Result", FRACTION), "Check": ("Figure", LEFT | {"CharHeight": 8.0})}
    add_styles(document, styles | {"Entry design": ("Entry text", design)})
    rules_tab(document)
    charts = reference_sheet(document)
    techs = [str(row[0]) for row in charts.evaluate("=EXPSTR_TECHS()", 15)]
    fleet = _fleet(document, turn_modes(charts), techs)
    plotted = ("Ship", "ExpStr", "Move Cost", "Tech")
    plot_sheet(context, document, Dots(*(fleet.link(each, PLOTTED) for each in plotted)), PLOTTED)
    _grid_ships(document)
    return document
