"""The Design tab: wishes, the best ship for them, and what speed costs."""

from typing import Any

import uno

from kit import ship_panel as panel
from kit.area import Area
from kit.board import BOARD_WIDTHS, paint, show_centred
from kit.contract import CODE, COLUMN, NAME, count
from kit.look import NAVY, RULE
from kit.page import PIXEL, Page, sized

DESIGN_TAB = "Design"
WISH_WIDTHS = [140, 56, 38, 2]
PANEL_WIDTHS = [2, 60, 36, 56, 40, 40, 56, 30]
TRADEOFF_ROWS = 30
OWN_PART = "Another part, by its code"
# What each row asks for, its wish, and the example's value.
WISHES: list[tuple[str, str, Any]] = [
    ("Weapons facing north", "WP^", 3),
    ("Weapons facing east", "WP>", 1),
    ("Weapons facing south", "WPv", ""),
    ("Weapons facing west", "WP<", 1),
    ("Weapons facing any way", "WP", ""),
    ("Ammo bays", "AM", 5),
    ("Reactors", "RE", 4),
    ("Batteries", "BA", 2),
    ("Shields", "SH", ""),
    ("Armor", "AR", 4),
    *[(OWN_PART, "", "")] * 4,
    ("Movement that is enough", "movement", 9),
    ("Cover round the bridge", "cover", 1),
    ("Longest chain of thrusters", "chain", 2),
    ("Thruster to use, if not TH", "thruster", ""),
    ("Part to fill spare room with", "spare", ""),
    ("Another layout: 1, 2, 3...", "variant", ""),
    ("Part to have most of", "most", ""),
    ("Line of symmetry, as J or J/K", "line", ""),
    ("Finishing may add squares", "grow", ""),
]
TIPS = {
    "movement": "Leave it blank for the fastest ship that can be built.",
    "cover": "At least this many compartments between the bridge and the edge, on all four sides.",
    "spare": "A code such as AR. As many are added as max allows, while Movement holds.",
    "most": "A code such as WP^. The ship gets as many as it can carry at the wished Movement.",
    "line": "Left blank, it is the drawing's own line, or runs through the bridge.",
    "grow": "Type no to fit out the squares that you drew on Build, and add none.",
}


def _value_of(wish: str, table: Area) -> Area:
    return table.part([each for _, each, _ in WISHES].index(wish), 2)


def _wishes(page: Page, table: Area) -> None:
    most = page.hidden_cell('=IFERROR(STARWRIGHT_RULE("max";House_rules);"")')
    heading = f'="Wanted, with "&IF({most}="";"no max";"max "&{most})'
    page.write(table.part(-1, 0), heading, "Column", "Wishes_max")
    page.values(table.part(-1, 1), [["Wish", "Value"]], "Column centre")
    for row, (label, wish, value) in zip(table.each_row(), WISHES):
        meaning, name, entry = row.each_column()
        page.write(meaning, label, "Small")
        page.write(name, wish, "Figure" if wish else "Entry word")
        page.style(entry, "Entry number")
        page.example(entry, [[value]])
        if wish in TIPS:
            page.tip(entry, TIPS[wish])
        if not wish:
            page.tip(name, "One of your group's own parts, such as LZ^, or HU for plain hull.")
    page.name(table.column(1, 2), NAME.Wishes)
    page.name(table.column(2), "Wish_values")


def _status(page: Page, area: Area, design: str, wishes: Area, movement: Area) -> None:
    wished, most = _value_of("movement", wishes), f"TRIM({_value_of('most', wishes)})"
    why_not = page.hidden_cell(
        f'=IF({design}="";STARWRIGHT_WHY("GRID_DESIGN";Wishes;House_rules);"")'
    )
    unproved = page.hidden_cell(f'=IFERROR(GRID_NAME({design};House_rules)<>"";0)')
    is_short = page.hidden_cell(f"=IF(ISNUMBER({movement});N({wished})>{movement};0)")
    best = (
        f'IF({unproved};"This is the best ship found: the search stopped short of proving it.";'
        f'IF({is_short};"No legal ship with these wishes has Movement "&{wished}&'
        '". This is the fastest.";"No legal ship meets these wishes better."))'
    )
    as_drawn = f'LOWER(GRID_DRAW({design};House_rules))&" "'
    spelt = f'" "&LOWER({most})'
    has = f'(LEN({as_drawn})-LEN(SUBSTITUTE({as_drawn};{spelt};"")))/LEN({spelt})'
    counted = page.hidden_cell(f'=IFERROR(IF({most}="";0;{has});0)')
    answer = f'IF({counted};"It has "&{counted}&" "&{most}&". ";"")'
    drawn = "This ship is designed afresh. Your drawing, finished, is in the sidebar."
    take = f'IF(COUNTA(Ship);"{drawn}";"Starwright > Draw > Design Ship takes it to Build.")'
    words = (
        f'=IF({why_not}<>"";{why_not};IF({design}="";"Type how many of each part you want.";'
        f'{answer}&{best}&" "&{take}))'
    )
    page.write(area, words, "Line", "Design_status")
    page.colour(
        area,
        {
            f'{why_not}<>""': "Error words",
            f"OR({unproved};{is_short})": "Warning",
            f'{design}<>""': "Good",
        },
    )


def _tradeoffs(page: Page, table: Area, design: str, movement: Area) -> None:
    columns = count(COLUMN.tradeoff)
    asked = sized("GRID_TRADEOFFS(Wishes;House_rules)", table.rows, columns)
    rows = page.hidden_array(f'=IFERROR({asked};"")', table.rows, columns)
    proved, no = rows.column(COLUMN.tradeoff.proved), CODE.proved.no
    page.name(rows, "Tradeoffs")
    page.values(table.row(-1), [["Movement", "Size", "Thrusters", "Width", "Room"]], "Column tight")
    page.fill(table, f'=IF(LEN({rows.first})=0;"";{rows.first})', "Figure")
    in_row = f"${table.first}"
    size = page.hidden_cell(f"=IFERROR(GRID_COMPARTMENTS({design};House_rules);0)")
    page.colour(
        table,
        {
            f'${proved.first}="{no}"': "Warning",
            f'AND({design}<>"";{in_row}={movement.fixed};${table.part(0, 1)}={size})': "Lit row",
        },
    )
    notes = (
        f'=IF(COUNTIF({proved};"{no}");"Amber rows are not proved best. ";"")'
        f'&IF(LEN({rows.part(rows.rows - 1, 0)});"Only {rows.rows} rows are shown.";"")'
    )
    page.write(table.part(-2, 3, 1, 4), notes, "Section note")


def _plot(page: Page, table: Area, above: Area) -> None:
    """A chart takes a blank for 0, so the last point stands in for the rows that are empty."""
    points = page.hidden(table.rows, 2)
    for target, source in zip(points.each_column(), (table.column(1), table.column(0))):
        page.fill(target, f"=IF(ISNUMBER({source.first});{source.first};MAX({source.fixed}))")
    corner = page[above.row(above.rows + 1)].Position
    size = (corner.X, corner.Y, page[above].Size.Width, round(240 * PIXEL))
    frame = uno.createUnoStruct("com.sun.star.awt.Rectangle", *size)
    page.sheet.Charts.addNewByName(
        "What speed costs", frame, (page[points].RangeAddress,), False, False
    )
    chart = page.sheet.Charts.getByIndex(0).EmbeddedObject
    chart.Diagram = chart.createInstance("com.sun.star.chart.XYDiagram")
    chart.HasLegend = False
    diagram = chart.Diagram
    diagram.IncludeHiddenCells = diagram.HasXAxisTitle = diagram.HasYAxisTitle = True
    diagram.XAxisTitle.String, diagram.YAxisTitle.String = "Compartments", "Movement"
    for text in (diagram.XAxisTitle, diagram.YAxisTitle, diagram.XAxis, diagram.YAxis):
        text.CharHeight = 8
    for axis in (diagram.XAxis, diagram.YAxis):
        axis.LinkNumberFormatToSource, axis.NumberFormat = False, 0
    diagram.YAxis.Min = 0
    diagram.YMainGrid.LineColor = RULE
    diagram.Wall.FillStyle = uno.Enum("com.sun.star.drawing.FillStyle", "NONE")
    series = chart.FirstDiagram.getCoordinateSystems()[0].getChartTypes()[0].getDataSeries()[0]
    series.Color, series.LineWidth = NAVY, 40
    dot = series.Symbol
    dot.Style, dot.StandardSymbol = uno.Enum("com.sun.star.chart2.SymbolStyle", "STANDARD"), 8
    dot.Size = uno.createUnoStruct("com.sun.star.awt.Size", 150, 150)
    series.Symbol = dot


def design_tab(document: Any) -> None:
    widths = [*WISH_WIDTHS, *BOARD_WIDTHS, *PANEL_WIDTHS]
    page = Page(document, DESIGN_TAB, widths)
    hint = (
        "Say what the ship must have, and it is drawn as you type: the fastest legal ship, and of "
        "those the smallest. The bridge, thrusters and any hull are added for you."
    )
    page.banner("Design", "A1", hint, Area(0, 1, 1, page.width - 1))
    wishes = Area(2, 0, len(WISHES), 3)
    _wishes(page, wishes)
    found = page.write(page.hidden(), '=IFERROR(GRID_DESIGN(Wishes;House_rules);"")', name="Design")
    design = found.fixed
    squares = show_centred(page, len(WISH_WIDTHS), design)
    paint(page, squares)
    page.name(squares, "Design_squares")

    side = Area(1, squares.right + 2, 21, 7)
    figures = panel.tiles(page, side.row(0, 2), design)
    page.name(figures["Movement"], "Design_movement")
    _status(page, side.row(2, 3), design, wishes, figures["Movement"])
    page.write(side.part(5, 0, 1, 3), "What speed costs", "Section")
    table = side.part(7, 0, TRADEOFF_ROWS, 5)
    _tradeoffs(page, table, design, figures["Movement"])
    _plot(page, table, squares)
    page.finish(Area(0, 0, table.bottom + 1, page.width), wishes.part(0, 2))
