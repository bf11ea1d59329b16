from pictures.user import User


def play(user: User) -> None:
    user.open_from_menu("h")
    user.expect("SelfTest", "PASS")
    user.photograph("start-here")
