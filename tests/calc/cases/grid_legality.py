import re

from cases import SHIP, Case

CASES = {
    "GRID_SIZECHECK": Case(["41", '"max=40"'], re.compile("most allowed is 40"), "Err:502"),
    "GRID_ISLEGAL": Case([SHIP], "1", "0", unreadable="0"),
    "GRID_CHECK": Case([SHIP], re.compile("^Legal"), re.compile(r'^Not legal.*"\?!"')),
    "GRID_PROBLEMS": Case([SHIP], "ok", "error"),
    "GRID_MARKS": Case(
        ['"HU / WP^ / BR / TH"'],
        "2",
        re.compile("^(2|Err:502)$"),
        if_blank="0",
        cell=(2, 1),
        unreadable=r"2(\|2)*",
    ),
}
