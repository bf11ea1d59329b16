import re

from cases import EXPLAINED, Case, has

CASES = {
    "EXPSTR_TOTAL": Case(["99", "6"], "108"),
    "EXPSTR_SIZECLASS": Case(["108"], "3"),
    "EXPSTR_MOVECOST": Case(["85"], re.compile(r"^0\.66+7$")),
    "EXPSTR_MOVECOSTTEXT": Case(["135"], "5/4"),
    "EXPSTR_TURNMODE": Case(["108", "4"], "D"),
    "EXPSTR_ROW": Case(["50", '"4Xs"'], "28-29"),
    "EXPSTR_HEADROOM": Case(["108"], "21"),
    "EXPSTR_IMPULSEFOR": Case(["108", '"B"'], "6"),
    "EXPSTR_EXPLAIN": Case(["108", "4"], has("Turn Mode D"), EXPLAINED),
    "EXPSTR_CHART": Case([], "100-129", cell=(14, 1)),
    "EXPSTR_TECHS": Case([], "6Xl", cell=(15, 1)),
    "EXPSTR_TECH": Case([], "0Xs"),
}
