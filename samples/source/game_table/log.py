"""The game table's log: a list of what happened, with what came of each row beside it."""

from typing import Any

from kit.area import Area, column_letters
from kit.contract import CODE, COLUMN, FIGURE, NAME
from kit.listing import Column, Listing
from kit.page import Page
from office.calc import Rows

READY_ROWS = 500
LONGEST_LOG: int = FIGURE.longest_log  # once Mend has lengthened it
HINT = (
    "A blank Turn or Ship is the one above. Actions: hit, repair, fire and reload take squares; "
    "spend and gain take an amount of Energy; note takes its text under Squares."
)
EXAMPLE: Rows = [
    [1, "Kestrel", "fire", "J8", 2, ""],
    ["", "", "spend", "", 5, ""],
    ["", "Braggart", "hit", "I10, J10", "", "Kestrel"],
    [2, "Braggart", "fire", "K9", "", ""],
    ["", "Kestrel", "hit", "H12, J9", "", "Braggart"],
    ["", "Dart", "hit", "J10", "", "Braggart"],
    [3, "Kestrel", "repair", "J9", "", ""],
    ["", "Braggart", "hit", "K9", "", ""],
]

HEADING_ROW = 3


class Log:
    """`results` and `names` are on `table`, as no row could be inserted beside an array."""

    def __init__(self, document: Any, table: Page, results: Area, names: Area) -> None:
        place = table.hidden(1, 4)
        is_copy = f"SHEET()<>{table.link(place.first)}"

        def result(column: int) -> str:
            cell = f"INDEX({table.link(results)};ROW()-ROW($A${HEADING_ROW})+1;{column + 1})"
            return f'IF({is_copy};"";IFERROR({cell}&"";""))'

        columns = [
            Column("Turn", 48, "Log number"),
            Column("Ship", 110, "Log text"),
            Column("Action", 62, "Log text"),
            Column("Squares", 100, "Log text"),
            Column("Amount", 60, "Log number"),
            Column("By", 90, "Log text"),
            Column("Counts for", 120, "Log result", result(COLUMN.log.counts_for)),
            Column("Result", 58, "Figure", result(COLUMN.log.mark)),
            Column("What came of it", 330, "Log result", result(COLUMN.log.outcome)),
        ]
        listing = Listing(
            document, "Log", HINT, columns, HEADING_ROW, watched=False, ready_rows=READY_ROWS
        )
        page = listing.page
        listing.example(EXAMPLE)
        typed = listing.cells("Turn", "By")
        page.name(typed, NAME.Log)
        for heading in ("Ship", "By"):
            page.choices_from(listing.cells(heading), table.link(names))
        page.choices(listing.cells("Action"), list(vars(CODE.action).values()))
        marks = listing.cells("Result")
        mark = listing.in_row("[Result]")
        page.colour(
            marks, {f'{mark}="{CODE.mark.skipped}"': "Error", f'{mark}="{CODE.mark.done}"': "Faint"}
        )
        self._rows = page[listing.rows].Rows

        across = f"$Log.${column_letters(typed.left)}:${column_letters(typed.right)}"
        corner = page.link(Area(HEADING_ROW - 1, 0))
        measures = (f"SHEET({corner})", f"ROW({corner})", f"COLUMN(INDEX({across};1;1))")
        for cell, measure in zip(place.each_column(), (*measures, f"COLUMNS({across})")):
            table.write(cell, f"={measure}")
        table.name(place, NAME.Log_place)  # The commands read the log from there, heading and all.
        top = place.column(1).fixed

        def rows(first: int, last: int) -> str:
            end = f"INDEX({across};{top}+{last};COLUMNS({across}))"
            return f"INDEX({across};{top}+{first};1):{end}"

        self.cells = rows(0, LONGEST_LOG)
        self.filled = table.hidden_cell(f"=COUNTA({rows(1, LONGEST_LOG)})")
        self._overflow = f"COUNTA({rows(LONGEST_LOG + 1, 10 * LONGEST_LOG)})"
        marked = f'IFERROR({results.column(COLUMN.log.mark).fixed}&"";"")'
        self.skipped = table.hidden_array(f'=SUM({marked}="{CODE.mark.skipped}")').fixed

        page.alarm(is_copy, "The Table tab reads another log, so these rows count for nothing.")
        lost = f"ISERROR({table.link(results.first)})"
        page.alarm(lost, "The log can't be worked out. The top of the Table tab says why.")
        listing.finish()
        # Sorting would part a row from the turn and the ship above it, so no arrows invite that.
        document.DatabaseRanges.getByName("Log_list").AutoFilter = False

    def fit_rows(self) -> None:
        """Once the results are there. From then on, a row grows as it is typed."""
        self._rows.OptimalHeight = True

    def watch(self, table: Page) -> None:
        """An error cell stops Calc from calling a function at all."""
        table.alarm(f"SUMPRODUCT(ISERROR({self.cells}))", "A cell of the log shows an error.")
        table.alarm(self._overflow, f"Only the first {LONGEST_LOG} rows of the log are counted.")
