from cases import EXPLAINED, SHIP, Case, has

CASES = {
    "GRID_MOVEMENT": Case([SHIP], "7"),
    "GRID_MOVEMENTFOR": Case(["4", "16", "5"], "7"),
    "GRID_THRUST": Case([SHIP], "200"),
    "GRID_DRAG": Case([SHIP], "26"),
    "GRID_REGEN": Case([SHIP], "2"),
    "GRID_ENERGY": Case([SHIP], "8"),
    "GRID_COMPARTMENTS": Case([SHIP], "16"),
    "GRID_WIDTH": Case([SHIP], "5"),
    "GRID_WIDTHPENALTY": Case(["5"], "10"),
    "GRID_COUNT": Case([SHIP, '"gun"'], "3"),
    "GRID_AMMO": Case([SHIP, '"C1"'], "4"),
    "GRID_WEAPONS": Case([SHIP], "C1"),
    "GRID_EXPLAIN": Case([SHIP], has("Movement 7"), EXPLAINED),
}
