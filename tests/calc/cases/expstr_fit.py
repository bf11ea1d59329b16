from cases import Case, has

SHIPS = {"J1": [[50, 2, 4, "1/2", "A"], [90, 4, 3, 1, "D"], [120, 4, 3, 1, "D"]]}

CASES = {
    "EXPSTR_FIT": Case(["J1:N3"], has("row 70-120 = 3 1 "), inputs=SHIPS),
    "EXPSTR_SCORE": Case(["J1:N3"], "3", cell=(2, 5), inputs=SHIPS),
    "EXPSTR_REFIT": Case(["97", "4", '"size=3; cost=2/3; mode=B"'], "-9", cell=(1, 3)),
    "EXPSTR_STAT": Case(['"cost"', '"3/4"'], "0.75"),
}
