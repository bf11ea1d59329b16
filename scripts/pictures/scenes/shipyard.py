from pictures.user import User


def play(user: User) -> None:
    user.open_example("y")
    user.enter("H7", "Scout\nWayfarer\n")
    user.enter("H16", "3/4\n")
    user.enter("H24", "-2\n")
    user.expect("Roster_ships", "Scout", row=5)
    user.photograph("shipyard")
