"""The roster's plot: the fleet on the chart's Move Cost steps."""

from typing import Any

import uno

from area import Area
from charts import tech_table
from look import GREY, NAVY, RULE
from page import PIXEL, Page

STEPS = 40
TECH, STRENGTH, MOVE_COST = 5, 7, 10  # the roster's columns, from 1


def _steps(page: Page, tech: str, widest: str) -> Area:
    """The corners of the line, two for each row of the chart, until it passes the largest ship."""
    corners = page.hidden(2 * STEPS, 2)
    first_label = f"INDEX(EXPSTR_CHART({tech};House_rules);2;1)"
    start = f'VALUE(LEFT({first_label};FIND("-";{first_label}&"-")-1))'
    for step in range(STEPS):
        low, cost = corners.row(2 * step).each_column()
        high, same_cost = corners.row(2 * step + 1).each_column()
        lookup = f"{low};{tech};House_rules"
        page.write(low, f'=IFERROR({start};"")')
        page.write(cost, f'=IFERROR(EXPSTR_MOVECOST({lookup});"")')
        page.write(high, f'=IFERROR(IF({low}="";"";{low}+EXPSTR_HEADROOM({lookup})+1);"")')
        page.write(same_cost, f"={cost}")
        start = f'IF(AND(ISNUMBER({high});N({low})<={widest});{high};"")'
    return corners


def _points(page: Page, fleet: str, ships: int, tech: str) -> Area:
    """Explosion Strength, then Move Cost at the chosen tech, then Move Cost at any other."""
    points = page.hidden(ships, 3)

    def read(column: int) -> str:
        return f"INDEX({fleet};ROW();{column})"

    cost, strength = read(MOVE_COST), points.first
    page.fill(points.column(0), f'=IFERROR(IF(ISNUMBER({cost});{read(STRENGTH)};"");"")')
    same = f"EXPSTR_TECH({read(TECH)})=EXPSTR_TECH({tech})"
    page.fill(points.column(1), f'=IF({strength}="";"";IF(IFERROR({same};0);{cost};""))')
    page.fill(points.column(2), f'=IF(OR({strength}="";{points.part(0, 1)}<>"");"";{cost})')
    return points


def _series(context: Any, provider: Any, ranges: dict[str, str], label: str) -> Any:
    def create(service: str) -> Any:
        return context.ServiceManager.createInstance(f"com.sun.star.chart2.{service}")

    sequences = []
    for role, cells in ranges.items():
        sequence = create("data.LabeledDataSequence")
        sequence.Values = provider.createDataSequenceByRangeRepresentation(cells)
        sequence.Values.Role = role
        sequences.append(sequence)
    sequences[-1].Label = provider.createDataSequenceByRangeRepresentation(label)
    series = create("DataSeries")
    series.setData(tuple(sequences))
    return series


def _draw(context: Any, page: Page, lines: list[tuple[Area, Area, str]], labels: Area) -> None:
    size = (round(pixels * PIXEL) for pixels in (4, 66, 1260, 460))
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
            symbol.Size = uno.createUnoStruct("com.sun.star.awt.Size", 300, 300)
        series.Symbol = symbol
        all_series.append(series)
    kind = chart.FirstDiagram.getCoordinateSystems()[0].getChartTypes()[0]
    kind.setDataSeries(tuple(all_series))


def plot_sheet(context: Any, document: Any, fleet: str, ships: int) -> None:
    page = Page(document, "Plot", [170, 90, 1010])
    hint = "Each step is a row of the chart. A ship near its right-hand end has little headroom."
    page.banner("Move Cost steps", "A1:B1", hint, "C1")
    page.height(2, 22, 24)
    page.write("A2", "Draw the steps for tech", "Label")
    tech = page.write("B2", "0Xs", "Entry word").fixed
    page.choices("B2", tech_table(page).column(0))
    page.write("C2", f'=STARWRIGHT_WHY("EXPSTR_CHART";{tech};House_rules)', "Note")
    points = _points(page, fleet, ships, tech)
    steps = _steps(page, tech, page.hidden_cell(f"=MAX(100;{points.column(0)})"))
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
    _draw(context, page, lines, labels)
    page.finish("A1:C22", "B2")
