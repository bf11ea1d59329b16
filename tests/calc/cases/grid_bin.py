from cases import SHIP, Case, has

CASES = {
    "GRID_SUMMARY": Case([SHIP], "Legal", has("Not legal")),
    "GRID_SIDEBYSIDE": Case([SHIP, SHIP], "BR", cell=(11, 32)),
    "GRID_SLOWING": Case([SHIP], "5", cell=(3, 2)),  # 150 / 26
}
