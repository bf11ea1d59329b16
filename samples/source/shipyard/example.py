"""The shipyard's systems, and its example. The Meridian empire and its ships are invented."""

from typing import Union

from kit.systems import GROUPS, SHIELDS

Ship = dict[str, Union[float, str]]

HOME_MADE = "Gravity Lance (FX)"
# The example's own rows. In an empty shipyard they are spare.
OWN_SYSTEMS = ["Phaser-1 (FH)", "Phaser-1 (LS)", "Phaser-1 (RS)", "Photon (FA)", HOME_MADE]
SYSTEMS = [
    name
    for group, names in GROUPS.items()
    for name in (*names, *(OWN_SYSTEMS if group == "Weapons" else ()))
]


def _ship(name: str, kind: str, year: int, bpv: Union[int, str], boxes: str, **more: str) -> Ship:
    """`boxes` is as "Forward Hull 12, Aft Hull 7"."""
    ship: Ship = {"Ship": name, "Class": kind, "Year": year, "BPV": bpv}
    for item in boxes.split(", "):
        system, count = item.rsplit(" ", 1)
        ship[system] = count if "-" in count[1:] else int(count)
    return ship | {label.replace("_", " "): value for label, value in more.items()}


def _shields(front: int, forward: int, aft: int, rear: int) -> Ship:
    return dict(zip(SHIELDS, (front, forward, aft, rear, aft, forward)))


INVENTED = {"Empire": "Meridian (invented)"}
EMPIRE = [
    _ship(
        *("Wayfarer", "CA", 152, 130),
        "Forward Hull 12, Aft Hull 7, Left Warp 16, Right Warp 16, Impulse 4, APR 4, Battery 4, "
        "Bridge 3, Aux Con 2, Emergency Bridge 1, Phaser-1 (FH) 3, Phaser-1 (LS) 2, "
        "Phaser-1 (RS) 2, Phaser-3 2, Photon (FA) 4, Gravity Lance (FX) 2, Lab 5, Transporter 3, "
        "Tractor 2, Shuttle 4, Probe 1, Excess Damage 6, Sensor 6-6-5-4-2-0, "
        "Scanner 0-0-2-3-6-9, DamCon 4-3-2-1-0, Crew 40, Boarding Parties 10",
        Tech="0Xs",
        Notes="The base hull",
    )
    | _shields(30, 24, 20, 20)
    | INVENTED,
    _ship(
        *("Wayfarer refit", "CA+", 165, "+14"),
        "Impulse 1, APR 2, Phaser-1 (FH) 1, Lab -1, Shield #3 4, Shield #4 4, Shield #5 4",
        Based_on="Wayfarer",
        Target_Turn_Mode="B",
    ),
    _ship(
        *("Wayfarer carrier", "CV", 171, 162),
        "Aft Hull 4, Cargo 4, Flag Bridge 2, Phaser-3 2, Photon (FA) -2, Tractor 2, Fighter 12, "
        "Crew 8",
        Based_on="Wayfarer refit",
    ),
    _ship(
        *("Skylark", "FF", 148, 68),
        "Center Hull 7, Left Warp 6, Right Warp 6, Impulse 3, APR 1, Battery 2, Bridge 2, "
        "Aux Con 1, Phaser-1 (FH) 2, Phaser-3 2, Photon (FA) 2, Lab 2, Transporter 2, Tractor 1, "
        "Shuttle 2, Probe 1, Excess Damage 4, Sensor 6-5-2-0, Scanner 0-2-5-9, DamCon 2-2-1-0, "
        "Crew 16, Boarding Parties 6",
        Override_Move_Cost="1/3",
    )
    | _shields(20, 16, 14, 14)
    | INVENTED,
    _ship(
        *("Far Horizon", "EX", 310, 940),
        "Center Hull 9, Left Warp 6, Right Warp 6, HWARP 3, Impulse 2, APR 3, Battery 2, "
        "Bridge 1, Aux Con 1, Phaser-1 (LS) 2, Phaser-1 (RS) 2, Gravity Lance (FX) 2, Lab 2, "
        "Transporter 1, Tractor 1, Shuttle 1, Excess Damage 3, Sensor 6-6-4-0, Scanner 0-0-3-9, "
        "DamCon 6-4-2-0, Crew 60",
        Tech="4Xs",
        Notes="A TNG ship, counted in MegaBoxes",
    )
    | _shields(14, 12, 12, 12)
    | INVENTED,
]
FLEET = [("Wayfarer carrier", 1), ("Wayfarer refit", 1), ("Skylark", 3)]
POINTS_LIMIT = 550
