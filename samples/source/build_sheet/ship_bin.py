"""The Ship Bin, and how another tab chooses between its ships and the one on Build."""

from typing import Any, NamedTuple

from build_sheet.build_tab import Built
from kit import ship_panel as panel
from kit.area import Area
from kit.contract import COLUMN, NAME
from kit.listing import Column, Listing
from kit.look import CENTRE, COLOURS, add_styles, ink
from kit.page import NO_VALUE, Page, with_its_lines
from kit.ships import BIN

BIN_TAB = "Ship Bin"


class Shelf(NamedTuple):
    """All the ships that there are to choose from."""

    built: Built
    designs: str  # the Bin's whole column


class Chosen(NamedTuple):
    """Hidden cells."""

    name: str
    ship: str  # as text, or blank
    why_not: str


def _columns() -> list[Column]:
    def figure(heading: str, width: int, name: str = "", style: str = "Figure") -> Column:
        value = panel.stat(name or heading, "[Text]")
        return Column(heading, width, style, f"IFERROR({value};{NO_VALUE})")

    def summed(heading: str, width: int, column: int, style: str = "Figure") -> Column:
        return Column(heading, width, style, f'IFERROR({panel.summary("[Text]", column)};"")')

    to_mend = f'IF(N([Severity])>0;{panel.summary("[Text]", COLUMN.summary.to_mend)};"")'
    return [
        Column("Name", 120, "Entry cell text"),
        Column(
            "Design",
            62,
            "Entry design",
            tip="Starwright > Ships > Open from Ship Bin puts it on the grid.",
        ),
        # Calc is slow to pass a cell of several lines, so it is asked to do that only once.
        Column("Text", 0, "Figure", with_its_lines("[Design]")),
        figure("Movement", 82, style="Result"),
        figure("Regen", 60, style="Result"),
        figure("Energy", 64, style="Result"),
        figure("Size", 48, "Compartments"),
        figure("Width", 56),
        summed("Weapons", 78, COLUMN.summary.weapons),
        summed("By side", 68, COLUMN.summary.by_side),
        summed("Shots", 56, COLUMN.summary.shots),
        summed("Severity", 0, COLUMN.summary.severity),
        summed("Verdict", 84, COLUMN.summary.verdict, "Small"),
        Column("To mend first", 200, "Small", to_mend),
    ]


def bin_tab(document: Any, built: Built) -> Shelf:
    # In such small type, a design fits its row as a thumbnail. The formula bar has the text.
    design = CENTRE | ink(COLOURS["navy"], 2) | {"IsTextWrapped": False}
    add_styles(document, {"Entry design": ("Entry post", design)})
    hint = (
        "Save to Ship Bin, in the sidebar, adds the ship on Build. Starwright > Paste Ship adds "
        "every post that you have copied. Click a row to open, copy, rename or delete its ship."
    )
    ships = Listing(document, BIN_TAB, hint, _columns(), row_height=38, watched=False)
    page = ships.page
    page.name(ships.cells("Name"), NAME.Bin_names)
    page.name(ships.cells("Design"), NAME.Bin_ships)
    ships.example(BIN)
    page.colour(ships.cells("Verdict"), panel.verdict_colours(ships.in_row("[Severity]")))
    ships.finish()
    return Shelf(built, f"$'{BIN_TAB}'.{ships.whole('Design')}")


def choose(page: Page, label: Area, entry: Area, name: str, shelf: Shelf) -> Chosen:
    """A cell for the name of a ship in the Bin. While it is blank, the ship is the one on Build."""
    page.write(label, "Ship, if not Build's", "Label")
    typed = page.write(entry, "", "Entry text", name)
    page.choices_from(entry, NAME.Bin_names)
    blank = page.hidden_cell(f'=TRIM({typed})=""')
    alike = f"(LOWER(TRIM(Bin_names))=LOWER(TRIM({typed})))*1"
    count = page.hidden_array(f"=IF({blank};1;IFERROR(SUM({alike});0))").fixed
    place = page.hidden_array(f"=IF({blank};0;IFERROR(MATCH(1;{alike};0);0))").fixed
    row = page.hidden_cell(f"=IF({place}*({count}=1);ROW(INDEX(Bin_names;{place}));0)")
    design = with_its_lines(f"INDEX({shelf.designs};{row})")
    kept = page.hidden_cell(f'=IF({row};{design};"")')

    def of_either(call: str) -> str:
        return f"IF({blank};{call.format(shelf.built.ship)};{call.format(kept)})"

    why_not = page.hidden_cell(
        f'=IF({count}=0;"The Ship Bin has no ship called "&{typed}&". Pick one from the list, '
        f'or clear the cell for the ship on Build.";IF({count}>1;"The Ship Bin has "&{count}&'
        f'" ships called "&{typed}&". Rename one.";'
        + of_either('STARWRIGHT_WHY("GRID_BOARD";{};;;House_rules)')
        + "))"
    )
    page.alarm(f'{why_not}<>""', f"={why_not}")
    return Chosen(
        page.hidden_cell(f'=IF({blank};{shelf.built.name};{typed})&""'),
        page.hidden_cell(f'=IF({why_not}="";{of_either("GRID_DRAW({};House_rules)")};"")'),
        why_not,
    )
