"""The Ship Bin, and how another tab chooses between its ships and the one on Build."""

from typing import Any, NamedTuple

import ship_panel as panel
from area import Area
from build_tab import Built
from listing import Column, Listing
from look import CENTRE, COLOURS, add_styles, ink
from page import NO_VALUE, Page, with_its_lines
from ships import BIN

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

    to_mend = f'IF(N([Severity])>0;{panel.summary("[Text]", panel.TO_MEND)};"")'
    return [
        Column("Name", 160, "Entry cell text"),
        Column(
            "Design", 76, "Entry design", tip="Starwright > Open from Ship Bin puts it on the grid."
        ),
        # Calc is slow to pass a cell of several lines, so it is asked to do that only once.
        Column("Text", 0, "Figure", with_its_lines("[Design]")),
        figure("Movement", 90, style="Result"),
        figure("Regen", 66, style="Result"),
        figure("Energy", 70, style="Result"),
        figure("Size", 52, "Compartments"),
        figure("Width", 62),
        summed("Weapons", 84, panel.WEAPONS),
        summed("By side", 96, panel.BY_SIDE),
        summed("Shots", 62, panel.SHOTS),
        summed("Severity", 0, panel.SEVERITY),
        summed("Verdict", 140, panel.VERDICT, "Small"),
        Column("To mend first", 270, "Small", to_mend),
    ]


def bin_tab(document: Any, built: Built) -> Shelf:
    # In such small type, a design fits its row as a thumbnail. The formula bar has the text.
    design = CENTRE | ink(COLOURS["navy"], 2) | {"IsTextWrapped": False}
    add_styles(document, {"Entry design": ("Entry post", design)})
    hint = (
        "Starwright > Save to Ship Bin adds the ship on Build, and Paste Ship adds every post "
        "that you have copied. To take a ship out, clear it, or delete its entire row."
    )
    ships = Listing(document, BIN_TAB, hint, _columns(), watched=False)
    page = ships.page
    page.name(ships.cells("Name"), "Bin_names")
    page.name(ships.cells("Design"), "Bin_ships")
    ships.example(BIN)
    page.colour(ships.cells("Verdict"), panel.verdict_colours(ships.in_row("[Severity]")))
    ships.finish()
    return Shelf(built, f"$'{BIN_TAB}'.{ships.whole('Design')}")


def choose(page: Page, label: Area, entry: Area, name: str, shelf: Shelf) -> Chosen:
    """A cell for the name of a ship in the Bin. While it is blank, the ship is the one on Build."""
    page.write(label, "Bin ship, or blank for Build", "Label")
    typed = page.write(entry, "", "Entry text", name)
    page.choices_from(entry, "Bin_names")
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
