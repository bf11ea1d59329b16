from pictures.user import User


def play(user: User) -> None:
    user.open_from_menu("b")
    user.enter("K6", "HU\n")
    user.expect("Verdict", "Not legal, with 1 error and 1 warning.")
    user.go_to("Ship")
    user.screen.press("Delete")
    user.expect("Verdict", "")
    # WP with no facing must not be completed to the WP^ above it.
    user.enter("K9", "WP^\nWP\n")
    user.expect("Ship", "WP", row=7, column=9)
    for place, row in (
        ("J10", "RE\tAM^\tBA\n"),
        ("I11", "WP<\tSH\tBR\tSH\tWP>\n"),
        ("J12", "RE\tHU\tBA\n"),
        ("I13", "TH\tTH\n"),
        ("L13", "TH\tTH\n"),
    ):
        user.enter(place, row)
    user.expect("Movement", "7")
    user.expect("Verdict", "Legal.")
    user.enter("K8", "HU\n")
    user.enter("K1", "Kestrel (invented)\n")
    user.enter("K12", "AM>\n")
    user.go_to("K4")
    user.expect("Verdict", "Not legal, with 1 error and 1 warning.")
    user.photograph("build-sheet")
