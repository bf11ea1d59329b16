import re

from cases import SHIP, Case

CASES = {
    "GRID_KINDS": Case([SHIP], "AM", re.compile("^(|Err:502)$"), cell=(2, 3), unreadable=r"\|*"),
    "GRID_LOOKS": Case(
        [SHIP], "AM^", re.compile("^(error|Err:502)$"), cell=(2, 3), unreadable=r"(error|\|)+"
    ),
    "GRID_PALETTE": Case([], "THv", cell=(4, 1)),
}
