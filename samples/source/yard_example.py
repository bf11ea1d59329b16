"""The shipyard's systems, and its example. The Meridian empire and its ships are invented."""

from typing import Union

Ship = dict[str, Union[float, str]]

HOME_MADE = "Gravity Lance (FX)"
SHIELDS = [f"Shield #{number}" for number in range(1, 7)]
SYSTEMS = [
    *("F Hull", "A Hull", "C Hull", "Cargo"),
    *("L Warp", "R Warp", "C Warp", "HWARP", "Impulse", "APR", "Btty"),
    *("Bridge", "Flag", "Aux Con", "Emer"),
    *("Ph-1 (FH)", "Ph-1 (LS)", "Ph-1 (RS)", "Ph-3 (360)", "Photon (FA)", HOME_MADE),
    *("Lab", "Trans", "Trac", "Shuttle", "Fighter", "Probe"),
    *("Excess Damage", "Sensor", "Scanner", "Dam Con"),
    *SHIELDS,
    *("Crew", "Boarding Parties"),
]


def _ship(name: str, kind: str, year: int, bpv: int, boxes: str, **more: str) -> Ship:
    """`boxes` is as "F Hull 12, A Hull 7"."""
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
        "F Hull 12, A Hull 7, L Warp 16, R Warp 16, Impulse 4, APR 4, Btty 4, Bridge 3, Aux Con 2, "
        "Emer 1, Ph-1 (FH) 3, Ph-1 (LS) 2, Ph-1 (RS) 2, Ph-3 (360) 2, Photon (FA) 4, "
        "Gravity Lance (FX) 2, Lab 5, Trans 3, Trac 2, Shuttle 4, Probe 1, Excess Damage 6, "
        "Sensor 6-6-5-4-2-0, Scanner 0-0-2-3-6-9, Dam Con 4-3-2-1-0, Crew 40, Boarding Parties 10",
        Tech="0Xs",
        Notes="The base hull",
    )
    | _shields(30, 24, 20, 20)
    | INVENTED,
    _ship(
        *("Wayfarer refit", "CA+", 165, 144),
        "Impulse 1, APR 2, Ph-1 (FH) 1, Lab -1, Shield #3 4, Shield #4 4, Shield #5 4",
        Based_on="Wayfarer",
        Target_Turn_Mode="B",
    ),
    _ship(
        *("Wayfarer carrier", "CV", 171, 162),
        "A Hull 4, Cargo 4, Flag 2, Ph-3 (360) 2, Photon (FA) -2, Trac 2, Fighter 12, Crew 8",
        Based_on="Wayfarer refit",
    ),
    _ship(
        *("Skylark", "FF", 148, 68),
        "C Hull 7, L Warp 6, R Warp 6, Impulse 3, APR 1, Btty 2, Bridge 2, Aux Con 1, Ph-1 (FH) 2, "
        "Ph-3 (360) 2, Photon (FA) 2, Lab 2, Trans 2, Trac 1, Shuttle 2, Probe 1, Excess Damage 4, "
        "Sensor 6-5-2-0, Scanner 0-2-5-9, Dam Con 2-2-1-0, Crew 16, Boarding Parties 6",
        Override_Move_Cost="1/3",
    )
    | _shields(20, 16, 14, 14)
    | INVENTED,
    _ship(
        *("Far Horizon", "EX", 310, 940),
        "C Hull 9, L Warp 6, R Warp 6, HWARP 3, Impulse 2, APR 3, Btty 2, Bridge 1, Aux Con 1, "
        "Ph-1 (LS) 2, Ph-1 (RS) 2, Gravity Lance (FX) 2, Lab 2, Trans 1, Trac 1, Shuttle 1, "
        "Excess Damage 3, Sensor 6-6-4-0, Scanner 0-0-3-9, Dam Con 6-4-2-0, Crew 60",
        Tech="4Xs",
        Notes="A TNG ship, counted in MegaBoxes",
    )
    | _shields(14, 12, 12, 12)
    | INVENTED,
]
FLEET = [("Wayfarer carrier", 1), ("Wayfarer refit", 1), ("Skylark", 3)]
POINTS_LIMIT = 550
