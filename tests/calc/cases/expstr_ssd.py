import re

from cases import SSD, Case, has

CASES = {
    "EXPSTR_FROMSSD": Case([SSD], "108"),
    "EXPSTR_SSDCOUNT": Case(['"impulse"', SSD], "4"),
    "EXPSTR_BPV": Case(
        ["J1:K2", "", '"cost Lab 2; cost APR 1"'], "7", inputs={"J1": [["Lab", 2], ["APR", 3]]}
    ),
    "EXPSTR_SSDROLE": Case(['"Dam Con"'], "track", takes_anything=("system",)),
    "EXPSTR_SSDEXPLAIN": Case([SSD], has("Strength 108"), re.compile(r"Give|Write")),
    "EXPSTR_ROWS": Case([SSD], "known", cell=(1, 3), unreadable="bad"),
    "EXPSTR_DOUBTS": Case(["J1:K2"], has('"Probes"'), inputs={"J1": [["Probe", 1], ["Probes", 5]]}),
}
