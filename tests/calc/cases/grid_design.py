from cases import SHIP, Case, has

CASES = {
    "GRID_THRUSTERSFOR": Case(["7", "12", "5"], "4"),
    "GRID_ADVICE": Case([SHIP], has("add 1 thruster on C5 (+2 Movement)")),
    "GRID_PARTS": Case([], "HU", cell=(9, 1)),
}
