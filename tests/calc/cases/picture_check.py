from cases import Case

CASES = {"STARWRIGHT_PICTURETEST": Case([], "ok")}
