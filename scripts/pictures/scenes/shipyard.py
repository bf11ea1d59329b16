from pictures.user import User


def play(user: User) -> None:
    user.open_example("y")
    user.enter("H10", "Scout\nWayfarer\n")
    user.expect("Roster_ships", "Scout", row=5)
    user.go_to("D10")
    user.photograph("shipyard")
