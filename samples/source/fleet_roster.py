"""The fleet roster: a ship a row, for each game. The ships are invented."""

from typing import Any

from charts import reference_sheet, turn_modes
from fleet_plot import Dots, plot_sheet
from house_rules import CHART_SETTINGS, MOVEMENT_SETTINGS, OWN_CHART_SETTINGS, rules_sheet
from listing import Column, Listing
from look import FRACTION, add_styles
from office.calc import Rows
from page import NO_VALUE, as_range, or_dash
from workbook import new_workbook

HEADING_ROW = 5
PLOTTED = 300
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
    return f'IFERROR({reason};"A cell of this row holds an error.")'


def _fleet_columns(modes: list[str]) -> list[Column]:
    def read(function: str, arguments: str = "[Tech];House_rules") -> str:
        return _figure(f"EXPSTR_{function}([ExpStr];{arguments})")

    turning = "[Impulse];[Tech];[HWARP];House_rules"
    best_first = ";".join(f'"{mode}"' for mode in modes)
    rank = f'IFERROR(TEXT(MATCH([Turn Mode];{{{best_first}}};0);"00")&" "&[Turn Mode];"none")'
    unread = 'STARWRIGHT_WHY("EXPSTR_TOTAL";[Internals];[ExcDam])'
    why = f"IF([ExpStr]={NO_VALUE};{unread};EXPSTR_EXPLAIN([ExpStr];{turning}))"
    needed = {"Internals": "internals", "Impulse": "impulse boxes, or 0"}
    return [
        Column("Ship", 180, "Entry cell"),
        Column("Internals", 80, "Entry number", tip="Every box but shields, tracks and ExcDam."),
        Column("ExcDam", 78, "Entry number"),
        Column("Impulse", 76, "Entry number"),
        Column("Tech", 56, "Entry number"),
        Column("HWARP", 74, "Entry number"),
        Column("ExpStr", 70, "Result", _figure("EXPSTR_TOTAL([Internals];[ExcDam])")),
        Column("Size Class", 60, "Result", read("SIZECLASS")),
        Column("Move Cost", 60, "Cost", read("MOVECOST")),
        Column("Turn Mode", 60, "Result", read("TURNMODE", turning), order=rank),
        Column("Why", 490, "Small", _unless_blank(needed, why)),
        Column("Boxes", 0, formula=_figure('EXPSTR_TOTAL([Internals];;"none")')),
        Column("Left out", 0, formula='IF(ISNUMBER([Move Cost]);"";1)'),
    ]


def _grid_columns() -> list[Column]:
    drawn = 'IFERROR(TRIM([Design])<>"";1)'

    def either(of_design: str, of_counts: str = '""') -> str:
        return _figure(f"IF({drawn};{of_design};{of_counts})")

    def stat(name: str) -> str:
        return f"GRID_{name}({as_range('[Design]')};House_rules)"

    counts = "[Thrusters];[Compartments];[Width];House_rules"
    faster = "GRID_THRUSTERSFOR([Movement]+1;[Compartments]-[Thrusters];[Width];House_rules)"
    needed = {"Thrusters": "thrusters, or its design", "Compartments": "compartments"}
    why = _unless_blank(needed | {"Width": "width"}, f'STARWRIGHT_WHY("GRID_MOVEMENTFOR";{counts})')
    unused = 'IF([Thrusters]&[Compartments]&[Width]="";"";"The design is used, not the counts. ")'
    design_tip = "In place of the counts. Starwright > Paste Ship adds a post from the clipboard."
    size = 'IF(ISNUMBER([Movement]);EXPSTR_TOTAL([Compartments];;"none");NA())'
    penalty = "GRID_WIDTHPENALTY({};House_rules)"
    return [
        Column("Ship", 170, "Entry cell text"),
        Column("Thrusters", 84, "Entry number"),
        Column("Compartments", 112, "Entry number", tip="All of them, thrusters included."),
        Column("Width", 64, "Entry number"),
        Column("Design", 170, "Entry design", tip=design_tip),
        Column(
            "Width penalty",
            70,
            formula=either(penalty.format(stat("WIDTH")), penalty.format("[Width]")),
        ),
        Column("Movement", 88, "Result", either(stat("MOVEMENT"), f"GRID_MOVEMENTFOR({counts})")),
        Column(
            "Thrusters for 1 more",
            84,
            formula=either('""', f'IF(ISNUMBER([Movement]);IFERROR({faster};"none");[Movement])'),
        ),
        Column("Regen", 66, "Result", either(stat("REGEN"))),
        Column("Energy", 70, "Result", either(stat("ENERGY"))),
        Column("Verdict", 100, "Line", either(f"INDEX({stat('SUMMARY')};1;1)")),
        Column("Why", 220, "Small", either(f"{unused}&INDEX({stat('SUMMARY')};1;3)", why)),
        Column("Size", 0, formula=either(stat("COMPARTMENTS"), size)),
        Column("Gravity", 0, formula=either(f"INDEX({stat('SUMMARY')};1;2)")),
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
    said = f'=IF({left_out}=0;"";{ships_are}&" missing from a total. The amber cells say why.")'
    note = ships.cells("Why").row(-3, 2)
    page.write(note, said, "Line")
    page.colour(note, {f"{left_out}>0": "Warning"})


def _fleet(document: Any, modes: list[str], techs: list[str]) -> Listing:
    hint = (
        "A ship a row, in the cream cells. The arrows sort and filter, and the totals follow. "
        "From tech 3X on, count MegaBoxes. Unofficial: the chart is a fan's guideline."
    )
    fleet = Listing(document, "Fleet", hint, _fleet_columns(modes), HEADING_ROW, row_height=40)
    page = fleet.page
    fleet.example(FLEET)
    page.name(fleet.cells("Ship", "HWARP"), "Ships")
    page.name(fleet.cells("ExpStr", "Why"), "Fleet_results")
    page.choices(fleet.cells("Tech"), techs)
    no_mode = f'AND([Why]<>"";OR([Turn Mode]="";[Turn Mode]={NO_VALUE}))'
    page.colour(fleet.cells("Why"), {fleet.in_row(no_mode): "Warning"})
    listed = f"{fleet.shown('Move Cost', COUNT)}+{fleet.shown('Left out', COUNT)}"
    _totals(
        fleet,
        {
            "Ships shown": (listed, "Ship", "Ship"),
            "Total internals": (fleet.shown("Boxes", TOTAL), "Internals", "Impulse"),
            "Total Explosion Strength": (fleet.shown("ExpStr", TOTAL), "Tech", "ExpStr"),
            "Total Move Cost": (fleet.shown("Move Cost", TOTAL), "Size Class", "Turn Mode"),
        },
    )
    fleet.finish()
    return fleet


def _grid_ships(document: Any) -> None:
    hint = (
        "By Gravedust's rules. Type a ship's counts for its Movement, or give its design as text "
        "for Regen, Energy and a verdict too."
    )
    ships = Listing(document, "Grid ships", hint, _grid_columns(), HEADING_ROW, row_height=40)
    page = ships.page
    ships.example(GRID_FLEET)
    page.name(ships.cells("Ship", "Width"), "Grid_ships")
    # By these, the commands know a list of designs.
    page.name(ships.cells("Ship"), "Bin_names")
    page.name(ships.cells("Design"), "Bin_ships")
    gravity = {f"[Gravity]={n}": look for n, look in enumerate(("Good", "Warning", "Error"))}
    page.colour(ships.cells("Verdict"), {ships.in_row(k): look for k, look in gravity.items()})
    page.colour(ships.cells("Why"), {ships.in_row("[Left out]=1"): "Warning"})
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
    sheets = ["Fleet", "Grid ships", "Plot", "Charts", "House rules"]
    document = new_workbook(context, "Fleet roster", sheets)
    document.CurrentController.HasColumnRowHeaders = True
    design = {"CharFontName": "Liberation Mono", "CharHeight": 8.0, "VertJustify": 1}
    add_styles(
        document, {"Cost": ("Result", FRACTION), "Entry design": ("Entry cell text", design)}
    )
    rules_sheet(document, CHART_SETTINGS[:2] + OWN_CHART_SETTINGS + MOVEMENT_SETTINGS, {})
    charts = reference_sheet(document)
    techs = [str(row[0]) for row in charts.evaluate("=EXPSTR_TECHS()", 15)]
    fleet = _fleet(document, turn_modes(charts), techs)
    plotted = ("Ship", "ExpStr", "Move Cost", "Tech")
    plot_sheet(context, document, Dots(*(fleet.link(each, PLOTTED) for each in plotted)), PLOTTED)
    _grid_ships(document)
    return document
