from cases import SHIP, Case, has

CASES = {
    "GRID_MIRROR": Case(["A1:B5"], "WP>", cell=(3, 4)),
    "GRID_DRAW": Case([SHIP], has("3 WP< SH  BR  SH  WP>")),
    "GRID_POST": Case([SHIP], has("Stats: Movement 7, Regen 2"), takes_anything=("name",)),
}
