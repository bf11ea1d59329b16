"""The shipyard's Ships tab: systems down, ships across, and each ship's figures above it."""

from typing import Any

from kit.area import Area
from kit.contract import CODE, COLUMN, NAME, count, place
from kit.fleet_plot import tech_levels
from kit.page import NO_VALUE, Page, sized
from shipyard.example import EMPIRE, OWN_SYSTEMS, SYSTEMS

SHIPS, SYSTEM_ROWS = 100, 150
NAME_ROW = 9  # from 0
FIELD, STANDING = CODE.yard_field, CODE.ship_standing
STATS = ("Size Class", "Move Cost", "Turn Mode")
# Each block of labelled rows, with its note and its tip.
FIELDS = [
    ([FIELD.Ship], "", ""),
    (
        [FIELD.Based_on],
        "Optional",
        "Pick a ship, then type only the changes below: 2 adds two boxes, and -2 removes two.",
    ),
    (
        [FIELD.Empire, FIELD.Class, FIELD.Year, FIELD.Tech, FIELD.BPV, FIELD.Notes],
        "A variant takes these from its base. The + at the left opens Target, Override and "
        "Printed.",
        "",
    ),
    (
        [FIELD.Target_Size_Class, FIELD.Target_Move_Cost, FIELD.Target_Turn_Mode],
        "Check then says what to change",
        "The fewest boxes to add or remove show at the top of the column, and in full on Roster.",
    ),
    (
        [FIELD.Override_Size_Class, FIELD.Override_Move_Cost, FIELD.Override_Turn_Mode],
        "In place of the chart's",
        "Its variants get this too. Type chart in a variant's cell to go back to the chart.",
    ),
    (
        [FIELD.Printed_Size_Class, FIELD.Printed_Move_Cost, FIELD.Printed_Turn_Mode],
        "If it is a published ship",
        "The ship plays with these, and so do its variants until the chart moves. The Chart tab "
        "fits a chart to them.",
    ),
]
LABELS = [label for labels, _, _ in FIELDS for label in labels]
HINT = (
    "A ship a column: type in the cream cells, or copy a post or a table and choose Starwright > "
    "Paste Ship. Blue marks a variant's changes. Unofficial: the chart is a fan's guideline."
)
BAD_RULE = "A house rule has a fault, and is not applied. It is marked on the House rules tab."


def figure(name: str, columns: int = 1) -> str:
    """A column of every ship's figures, or several."""
    first = place(COLUMN.yard, name) + 1
    return f"INDEX(Yard;1;{first}):INDEX(Yard;{SHIPS};{first + columns - 1})"


def figure_of(ship: str, name: str) -> str:
    return f"INDEX(Yard;{ship};{place(COLUMN.yard, name) + 1})"


def on_the_ships(function: str, arguments: str) -> str:
    """Calc calls no function with a range that holds an error, so such a cell is passed as text."""
    as_text = 'IF(ISERROR(Shipyard);"#N/A";Shipyard&"")'
    calls = (f"{function}({ships};{arguments})" for ships in (as_text, "Shipyard"))
    return f"IF(Ships_with_errors;{';'.join(calls)})"


def padded(page: Page, area: Area, table: str) -> Area:
    """An array with blanks past the table's end, where Calc would show errors."""
    return page.array(area, f'=IFERROR({sized(table, area.rows, area.columns)};"")')


def watch_rules(page: Page) -> None:
    page.alarm("Bad_rules", BAD_RULE)


def _inputs(page: Page, table: Area) -> None:
    ships = table.column(1, SHIPS)
    top = 0
    for labels, note, tip in FIELDS:
        block = table.row(top, len(labels))
        page.values(block, [[label] for label in labels], "Column")
        page.write(block.column(-1), note, "Ruled note")
        page.style(block.column(1, SHIPS), "Entry word")
        if tip:
            page.tip(block.column(1, SHIPS), tip)
        top += block.rows
    row = {label: ships.row(index) for index, label in enumerate(LABELS)}
    page.style(row[FIELD.Ship], "Yard name")
    page.style(row[FIELD.Notes], "Yard notes")
    page.style(row[FIELD.Year], "Entry number")
    page.tip(
        row[FIELD.BPV],
        "In a variant, +7 is its base's plus 7. Left blank, Fleet uses the estimate.",
    )
    page.choices(row[FIELD.Based_on], row[FIELD.Ship])
    page.choices(row[FIELD.Tech], tech_levels(page, "Rules_in_force"))
    page.name(ships.row(0, len(LABELS)), "Ship_details")

    systems = table.row(top, SYSTEM_ROWS)
    page.name(systems, "Ship_boxes")
    page.style(systems.column(0), "Entry text")
    page.style(systems.column(1, SHIPS), "Entry number")
    page.given(systems, SYSTEMS)
    page.example(systems.row(SYSTEMS.index(OWN_SYSTEMS[0])), [[name] for name in OWN_SYSTEMS])
    reading = f"EXPSTR_ROWS({systems.first};1;Rules_in_force)"
    role, standing = (
        f"INDEX({reading};1;{column + 1})"
        for column in (COLUMN.ssd_row.role, COLUMN.ssd_row.standing)
    )
    role = f'IF({standing}="{CODE.row_standing.home_made}";"home-made";{role})'
    page.fill(systems.column(-1), f'=IF({systems.first}="";"";IFERROR({role};""))', "Ruled note")
    for ship, column in zip(EMPIRE, ships.each_column()):
        values = [ship.get(label, "") for label in [*LABELS, *SYSTEMS]]
        page.values(column, [[value] for value in values])
        page.plan.examples[column.row(0, len(values))] = values


def _results(page: Page, table: Area) -> None:
    """Each ship's figures stand above its column, and its marks are looked up by row."""
    yard = page.hidden_array(
        "=" + on_the_ships("EXPSTR_YARD", 'Rules_in_force;Roster_order;Roster_filter&""'),
        SHIPS + 1,
        count(COLUMN.yard),
    ).row(1, SHIPS)
    page.name(yard, "Yard")
    ships = table.column(1, SHIPS)

    def own(name: str) -> str:
        figures = yard.column(place(COLUMN.yard, name))
        return f"INDEX({figures.fixed};COLUMN()-COLUMN({table.first.fixed}))"

    results = Area(1, ships.left, 4, SHIPS)
    shown = zip(("Explosion Strength", *STATS), ("expstr", "size_class", "move_cost", "turn_mode"))
    for (label, name), row in zip(shown, results.each_row()):
        page.write(row.column(-2, 2), label, "Yard label")
        value = f"IF(LEN({own(name)});{own(name)};{NO_VALUE})"
        is_cost = name == "move_cost"
        formula = f'=IFERROR(IF(LEN({own("standing")});{value};"");{NO_VALUE})'
        page.fill(row, formula, "Yard cost" if is_cost else "Result")
        page.colour(row, {f"{own(f'{name}_changed')}=1": "Yard changed"})
    power = '&" · "&'.join(map(own, ("power", "batteries", "shields", "top_speed")))
    change = f'IF(LEN({own("estimate_change")});" ("&{own("estimate_change")}&")";"")'
    estimate = f'IF(LEN({own("estimate")});{own("estimate")}&{change};"none: see Roster")'
    lines = {
        "Those three stats are from": own("sources"),
        "Power · batteries · shields · speed": power,
        "Estimated BPV": estimate,
    }
    for index, (label, line) in enumerate(lines.items(), start=4):
        page.write(results.row(index).column(-2, 2), label, "Yard label")
        page.fill(
            results.row(index), f'=IFERROR(IF(LEN({own("sources")});{line};"");"")', "Yard line"
        )
    check = results.row(4 + len(lines))
    page.write(check.column(-2, 2), "Check (in full on Roster)", "Yard label")
    page.fill(check, f'=IFERROR({own("brief")};"")', "Yard check")
    page.colour(check, standing_colours(own("standing")))

    def marked(name: str) -> str:
        return f'ISNUMBER(FIND(" "&(ROW()-ROW({table.part(-1, 0).fixed}))&" ";{own(name)}))'

    marks = {marked("bad_rows"): "Error square", marked("doubtful_rows"): "Warning square"}
    page.colour(ships.row(0, len(LABELS)), marks)
    counts = ships.row(len(LABELS), SYSTEM_ROWS)
    changed = f'AND({counts.first}<>"";LEN({own("based_on")})>0)'
    page.colour(counts, marks | {changed: "Yard change"})

    # MATCH and EXACT would miss the word: Calc doesn't index the texts of a mixed array.
    standings = yard.column(COLUMN.yard.standing).fixed
    is_bad = f'ISNUMBER(FIND("{STANDING.bad}";{standings}))'
    first = page.hidden_array(f"=IFERROR(MATCH(1;{is_bad}*1;0);0)").fixed
    name, remark = (figure_of(first, column) for column in ("ship", "remark"))
    page.alarm(first, f'="Ship "&{first}&IF({name}="";"";", "&{name})&": "&{remark}')
    page.alarm(
        f"ISERROR({yard.first.fixed})", '=STARWRIGHT_WHY("EXPSTR_YARD";Shipyard;Rules_in_force)'
    )


def standing_colours(standing: str) -> dict[str, str]:
    states = {
        STANDING.estimate: "Yard aim",
        STANDING.bad: "Error",
        STANDING.doubtful: "Warning",
        STANDING.aiming: "Yard aim",
    }
    return {f'{standing}&""="{word}"': style for word, style in states.items()}


def ships_sheet(document: Any) -> None:
    page = Page(document, "Ships", [78, 136, *[108] * SHIPS])
    line = Area.named("C1:I1")
    page.banner("Shipyard", "A1:B1", HINT, line)
    table = Area(NAME_ROW, 1, len(LABELS) + SYSTEM_ROWS, SHIPS + 1)
    page.height(2, NAME_ROW, 16)
    page.height(NAME_ROW + 1, table.bottom + 1, 17)
    page.height(NAME_ROW, NAME_ROW + 1, 26)
    page.name(table, NAME.Shipyard)
    page.name(page.write(page.hidden(), f"=ISERROR(SUM({table.fixed}))"), "Ships_with_errors")
    _inputs(page, table)
    _results(page, table)
    # The banner scrolls away with the ships, so its red line comes again every few columns.
    page.red_line_repeats = [
        Area(0, left, 1, 6) for left in range(line.right + 1, page.width - 5, 6)
    ]
    page.fold(table.row(LABELS.index(FIELD.Target_Size_Class), 3 * len(STATS)))
    watch_rules(page)
    page.sheet.PageStyle = "Upright"
    page.finish(
        Area(0, 0, table.top + len(LABELS) + 60, 12), table.part(0, 1), freeze=str(table.part(1, 1))
    )
