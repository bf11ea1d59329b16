from pictures.user import User


def play(user: User) -> None:
    user.open_example("s")
    user.enter("C16", "6\n")
    user.expect("ExpStr", "110")
    user.expect("TurnMode", "B")
    user.enter("B19", "Probes\t5\n")
    user.expect("ExpStr", "115")
    user.enter("MoveCost_override", "2/3\n")
    user.enter("TurnMode_target", "A\n")
    user.go_to("C16")
    user.expect("SizeClass", "3")
    user.photograph("ssd-sheet")
