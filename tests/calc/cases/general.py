import re

from cases import EXPLAINED, Case, has

CASES = {
    "STARWRIGHT_VERSION": Case([], re.compile(r"^\d+\.\d+\.\d+$")),
    "STARWRIGHT_WHY": Case(
        ['"EXPSTR_TURNMODE"', "400", "1", '"0Xs"', "1", '"rounding=up"'],
        has("no Turn Mode"),
        EXPLAINED,
    ),
}
