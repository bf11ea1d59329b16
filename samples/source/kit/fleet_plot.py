"""The Plot tab: ships as named dots on the chart's Move Cost steps."""

from typing import Any, NamedTuple

import uno

from kit.area import Area
from kit.contract import NAME
from kit.look import GREY, NAVY, RULE
from kit.page import PIXEL, Page

STEPS, TECH_LEVELS, NAMES_ACROSS = 50, 30, 70
ABOVE = 2  # in DataLabelPlacement


class Dots(NamedTuple):
    """References to one column each, with a row for each ship."""

    names: str
    strengths: str
    costs: str
    techs: str


def tech_levels(page: Page, rules: str) -> Area:
    """Their names, for a drop-down list."""
    name = f"INDEX(EXPSTR_TECHS({rules});ROW();1)"
    return page.fill(page.hidden(TECH_LEVELS), f'=IFERROR({name}&"";"")')


def _steps(page: Page, lookup: str, widest: str) -> Area:
    """The corners of the line, two for each row of the chart, until it passes the largest ship."""
    lows, costs = page.hidden(STEPS + 1, 2).each_column()
    page.write(lows.first, f"=IF(ISNUMBER(EXPSTR_MOVECOST(0;{lookup}));0;3)")
    next_row = f"{lows.first}+EXPSTR_HEADROOM({lows.first};{lookup})+1"
    page.fill(lows.row(1, STEPS), f'=IFERROR({next_row};"")')
    page.fill(costs, f'=IFERROR(EXPSTR_MOVECOST({lows.first};{lookup});"")')
    corners = page.hidden(2 * STEPS, 2)
    step = "INT((ROW()+1)/2)"
    cost = f"INDEX({costs.fixed};{step})"
    drawn = f"AND(ISNUMBER({cost});N(INDEX({lows.fixed};{step}))<={widest})"
    page.fill(corners.column(0), f'=IF({drawn};INDEX({lows.fixed};INT(ROW()/2)+1);"")')
    page.fill(corners.column(1), f'=IF({drawn};{cost};"")')
    return corners


def _points(page: Page, dots: Dots, ships: int, tech: str, levels: Area, rules: str) -> Area:
    """Explosion Strength, Move Cost at the chosen tech, Move Cost at any other, and the name."""
    points = page.hidden(ships, 4)
    name, strength, cost, level = (f"INDEX({column};ROW())" for column in dots)
    page.fill(points.column(0), f'=IFERROR(IF(ISNUMBER({cost});{strength};"");"")')
    # A level that is spelt as listed needs no call.
    listed = f'AND({level}<>"";COUNTIF({levels.fixed};{level}))'
    same = f'IF({listed};{level}&"";EXPSTR_TECH({level};{rules}))={tech}'
    unused = f'{points.first}=""'
    page.fill(points.column(1), f'=IF({unused};"";IF(IFERROR({same};0);{cost};""))')
    page.fill(points.column(2), f'=IF(OR({unused};{points.part(0, 1)}<>"");"";{cost})')
    # Names that would print over each other give way to the first, with a count of the rest.
    gap = page.hidden_cell(f"=ROUNDUP(MAX(100;{points.column(0).fixed})/{NAMES_ACROSS};0)")
    spot = f"ROUND({cost}*1000;0)*1000+INT({points.first}/{gap})"
    spots = page.fill(page.hidden(ships), f'=IF({unused};"";IFERROR({spot};0))')
    others = f"COUNTIF({spots.fixed};{spots.first})-1"
    so_far = f"COUNTIF({spots.first.fixed}:{spots.first};{spots.first})"
    label = f'IF({so_far}>1;"";{name}&IF({others};" +"&{others};""))'
    page.fill(points.column(3), f'=IF({unused};"";IFERROR({label};""))')
    return points


def _name_dots(series: Any) -> None:
    """An XY chart's categories are its dots' labels."""
    label = uno.createUnoStruct("com.sun.star.chart2.DataPointLabel")
    label.ShowCategoryName = True
    series.Label, series.LabelPlacement = label, ABOVE
    series.TextRotation, series.CharHeight, series.CharColor = 90.0, 7.0, series.Color


def _sequence(context: Any, provider: Any, role: str, cells: str) -> Any:
    sequence = context.ServiceManager.createInstance("com.sun.star.chart2.data.LabeledDataSequence")
    sequence.Values = provider.createDataSequenceByRangeRepresentation(cells)
    sequence.Values.Role = role
    return sequence


def _series(context: Any, provider: Any, ranges: dict[str, str], label: str) -> Any:
    sequences = [_sequence(context, provider, role, cells) for role, cells in ranges.items()]
    sequences[-1].Label = provider.createDataSequenceByRangeRepresentation(label)
    series = context.ServiceManager.createInstance("com.sun.star.chart2.DataSeries")
    series.setData(tuple(sequences))
    return series


def _draw(
    context: Any, page: Page, lines: list[tuple[Area, Area, str]], labels: Area, names: Area
) -> None:
    size = (round(pixels * PIXEL) for pixels in (4, 66, 970, 460))
    frame = uno.createUnoStruct("com.sun.star.awt.Rectangle", *size)
    page.sheet.Charts.addNewByName(
        "Move Cost steps", frame, (page[lines[0][0]].RangeAddress,), False, False
    )
    chart = page.sheet.Charts.getByIndex(0).EmbeddedObject
    chart.Diagram = chart.createInstance("com.sun.star.chart.XYDiagram")
    diagram = chart.Diagram
    diagram.IncludeHiddenCells = True
    diagram.HasXAxisTitle = diagram.HasYAxisTitle = True
    diagram.XAxisTitle.String = "Explosion Strength (MegaBoxes from tech 3X on)"
    diagram.YAxisTitle.String = "Move Cost"
    diagram.YMainGrid.LineColor = RULE
    diagram.Wall.FillStyle = uno.Enum("com.sun.star.drawing.FillStyle", "NONE")
    chart.HasLegend = True
    chart.Legend.FillStyle = diagram.Wall.FillStyle
    chart.Legend.LineStyle = uno.Enum("com.sun.star.drawing.LineStyle", "NONE")
    chart.Legend.Alignment = uno.Enum("com.sun.star.chart.ChartLegendPosition", "TOP")

    looks = {"line": (GREY, None), "ships": (NAVY, 8), "others": (0xD9730D, 3)}
    all_series = []
    for (x, y, look), label in zip(lines, labels.each_row()):
        ranges = {"values-x": page.link(x), "values-y": page.link(y)}
        series = _series(context, chart.DataProvider, ranges, page.link(label))
        series.Color, shape = looks[look]
        series.LineWidth = 40
        symbol = uno.createUnoStruct("com.sun.star.chart2.Symbol")
        if shape is not None:
            series.LineStyle = uno.Enum("com.sun.star.drawing.LineStyle", "NONE")
            symbol.Style = uno.Enum("com.sun.star.chart2.SymbolStyle", "STANDARD")
            symbol.StandardSymbol, symbol.FillColor = shape, series.Color
            symbol.Size = uno.createUnoStruct("com.sun.star.awt.Size", 220, 220)
            _name_dots(series)
        series.Symbol = symbol
        all_series.append(series)
    system = chart.FirstDiagram.getCoordinateSystems()[0]
    system.getChartTypes()[0].setDataSeries(tuple(all_series))
    axis = system.getAxisByDimension(0, 0)
    scale = axis.ScaleData
    scale.Categories = _sequence(context, chart.DataProvider, "categories", page.link(names))
    scale.AutoDateAxis = False
    axis.ScaleData = scale


def plot_sheet(
    context: Any, document: Any, dots: Dots, ships: int, rules: str = NAME.House_rules
) -> None:
    page = Page(document, "Plot", [170, 90, 720])
    hint = "Each step is a row of the chart. A ship near its right-hand end has little headroom."
    page.banner("Move Cost steps", "A1:B1", hint, "C1")
    page.height(2, 22, 24)
    page.write("A2", "Draw the steps for tech", "Label")
    tech = page.write("B2", "0Xs", "Entry word").fixed
    levels = tech_levels(page, rules)
    page.choices("B2", levels)
    page.write("C2", f'=STARWRIGHT_WHY("EXPSTR_CHART";{tech};{rules})', "Note")
    level = page.hidden_cell(f'=IFERROR(EXPSTR_TECH({tech};{rules});"?")')
    points = _points(page, dots, ships, level, levels, rules)
    steps = _steps(page, f"{level};{rules}", page.hidden_cell(f"=MAX(100;{points.column(0)})"))
    page.name(points, "Plot_ships")
    page.name(steps, "Plot_steps")
    labels = page.hidden(3)
    page.write(labels.row(0), f'="The chart at "&{tech}')
    page.write(labels.row(1), f'="Ships at "&{tech}')
    page.write(labels.row(2), "Ships at other tech levels")
    lines = [
        (steps.column(0), steps.column(1), "line"),
        (points.column(0), points.column(1), "ships"),
        (points.column(0), points.column(2), "others"),
    ]
    _draw(context, page, lines, labels, points.column(3))
    page.finish("A1:C22", "B2")
