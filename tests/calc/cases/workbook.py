from cases import Case

CASES = {"EXPSTR_CHARTFOR": Case(["108", '"1X"', "", "1"], "80-89", cell=(1, 2))}
