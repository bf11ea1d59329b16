from cases import Case, has

CASES = {
    "STARWRIGHT_RULE": Case(['"cap"'], "15"),
    "STARWRIGHT_RULECHECK": Case(
        ["J1:K2"],
        has('"lots"'),
        if_bad=has('"?!"'),
        cell=(2, 1),
        inputs={"J1": [["max", 30], ["cap", "lots"]]},
    ),
}
