from cases import EXPLAINED, SHIP, Case, has

CASES = {
    "GRID_DAMAGE": Case(
        [SHIP, '"A5"'], has("5 THv* THv"), if_blank_by_name={"hits": has("5 THv THv")}
    ),
    "GRID_HITS": Case([SHIP, '"A5"'], has("thruster is destroyed"), EXPLAINED),
    "GRID_STATUS": Case([SHIP], "intact"),
}
