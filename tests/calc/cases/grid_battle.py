from cases import SHIP, Case

LOG = "J60:N61"
ROWS = {"J60": [[1, "Ship 1", "spend", "", 5], [2, "", "spend", "", 1]]}

CASES = {
    "GRID_BATTLE": Case(
        ['"energy"', SHIP, LOG],
        "4",
        if_blank_by_name={"log": "8"},
        takes_anything=("name",),
        inputs=ROWS,
    ),
    "GRID_TABLE": Case(
        ['"turn"', '"RE BR BA"', LOG],
        "2",
        if_blank_by_name={"posts": "2", "log": "1"},
        takes_anything=("posts",),
        unreadable=r"Ship 1\|Not legal.*can't be read.*",
        inputs=ROWS,
    ),
}
