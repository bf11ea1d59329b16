"""A crescent in hull, before and after Finish Ship."""

from office.calc import named
from pictures.user import User

CRESCENT = """\
HU .  .  .  .  .  HU
HU HU .  .  .  HU HU
HU HU HU HU HU HU HU
.  HU HU HU HU HU .
"""
WISHES = {"WP^": 2, "AM": 2, "RE": 2, "BA": 2, "AR": 4, "movement": 5}
AROUND_THE_SHIP = ("-crop", "330x200+112+370", "+repage")


def play(user: User) -> None:
    user.open_from_menu("n", "b")
    user.screen.copy(CRESCENT)
    user.screen.press("ctrl+alt+shift+x")
    user.expect("Compartments", "18")
    user.screen.run("xdotool", "mousemove", "0", "0")
    before, after = user.folder / "before.png", user.folder / "finish.png"
    user.screen.photograph(before, *AROUND_THE_SHIP)
    wishes = named(user.document, "Wishes")
    for row, (wish, _) in enumerate(wishes.DataArray):
        if wish in WISHES:
            user.enter(wishes[row, 1].AbsoluteName.replace("$", ""), f"{WISHES[wish]}\n")
    user.go_to("Ship_name")
    user.choose("finish")
    user.expect("Verdict", "Legal.")
    user.screen.photograph(after, *AROUND_THE_SHIP)
    side_by_side = ("-bordercolor", "white", "-border", "8x0", "+append", "+repage", "-strip")
    user.screen.run("convert", str(before), str(after), *side_by_side, f"PNG8:{after}")
    before.unlink()
