from pictures.user import User


def play(user: User) -> None:
    user.open_example("r")
    user.enter("B13", "Petrel (invented)\t74\t5\t4\n")
    user.enter("B14", "Misprint (invented)\t6O\t4\t2\n")
    user.expect("Fleet_results", "C", row=7, column=4)
    user.photograph("fleet-roster")
