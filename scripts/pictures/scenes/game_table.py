from pictures.user import User

POST = """\
Name: Wasp (invented)
[code]
  A   B   C
1 .   WP^ .
2 SH  AM^ SH
3 RE  BR  BA
4 THv .   THv
[/code]
Stats: Movement 8, Regen 1, Energy 4
"""


def play(user: User) -> None:
    user.open_from_menu("g")
    user.paste("Posts.I5", POST)
    user.enter("Chosen", "5\n")
    # J1 is a miss, and must not be completed to the J10 that destroyed another ship's bridge.
    user.enter("I7", "J1\tA4\tB2\n")
    user.expect("Hits_5", "J1")
    user.expect("Ships", "damaged", row=4, column=4)
    user.expect("Ships", "4", row=4, column=5)
    user.photograph("game-table")
