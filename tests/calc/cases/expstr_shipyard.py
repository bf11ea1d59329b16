import re

from cases import Case

YARD = {
    "J1": [
        ["Ship", "CA", "CA+"],
        ["Based on", "", "CA"],
        ["BPV", 130, 140],
        ["Hull", 101, ""],
        ["Impulse", 4, 2],
    ],
    "N1": [["CA", 1], ["CA+", 3]],
}
# A name that is no ship's is reported in its own place, further along.
NO_FIRST_CELL = re.compile("^(Err:502)?$")

CASES = {
    "EXPSTR_YARD": Case(
        ["J1:L5"], "110", cell=(3, 9), inputs=YARD, if_blank="ship", takes_anything=("filter",)
    ),
    "EXPSTR_FLEET": Case(["J1:L5", "N1:O2"], "420", cell=(2, 9), inputs=YARD, if_bad=NO_FIRST_CELL),
    "EXPSTR_COMPARE": Case(["J1:L5", "N1:N2"], "2", cell=(7, 5), inputs=YARD, if_bad=NO_FIRST_CELL),
}
