from cases import SHIP, Case, has

WISHES = '"WP^ = 1; AM = 1; RE = 1"'

CASES = {
    "GRID_DESIGN": Case([WISHES], has("WP^")),
    "GRID_FINISH": Case(
        ['"WP^ . WP^ / HU HU HU"', '"movement = 5"'], has("THv"), if_blank=has("BR")
    ),
    "GRID_TRADEOFFS": Case([WISHES], "6", cell=(9, 2)),
    "GRID_COMPARE": Case([SHIP, '"RE BR BA / . TH ."'], "Movement", if_blank="Movement"),
    "GRID_WEAKSPOTS": Case([SHIP], "2", if_blank="0", cell=(5, 1)),
}
