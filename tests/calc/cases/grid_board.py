from cases import SHIP, Case

CASES = {
    "GRID_CENTER": Case([SHIP], "BR", cell=(10, 10)),
    "GRID_BOARD": Case([SHIP], "C", cell=(1, 11)),
}
