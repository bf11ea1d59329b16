"""The systems that the SSD sheet and the shipyard start with, by group."""

SHIELDS = [f"Shield #{number}" for number in range(1, 7)]
GROUPS = {
    "Control": ["Bridge", "Flag Bridge", "Aux Con", "Emergency Bridge"],
    "Power": [
        "Left Warp",
        "Right Warp",
        "Center Warp",
        "HWARP",
        "Impulse",
        "APR",
        "AWR",
        "Battery",
    ],
    "Hull": ["Forward Hull", "Aft Hull", "Center Hull", "Armor"],
    "Weapons": [
        *("Phaser-1", "Phaser-2", "Phaser-3", "Phaser-G", "Photon", "Disruptor"),
        *("Plasma-F", "Plasma-G", "Plasma-S", "Plasma-R", "Drone Rack", "ADD"),
    ],
    "Other": ["Lab", "Transporter", "Tractor", "Shuttle", "Fighter", "Probe", "Cargo"],
    "Tracks": ["Excess Damage", "Sensor", "Scanner", "DamCon"],
    "Shields": SHIELDS,
    "Crew": ["Crew", "Boarding Parties"],
}
