import re

from cases import EXPLAINED, Case, has

CASES = {
    "STARWRIGHT_VERSION": Case([], re.compile(r"^\d+\.\d+\.\d+$")),
    "STARWRIGHT_WHY": Case(
        ['"EXPSTR_REFIT"', "97", "4", '"size=0"', '"0Xs"', "1", '"rounding=up"'],
        has("3X"),  # Only the TNG chart has a Size Class 0.
        EXPLAINED,
    ),
}
