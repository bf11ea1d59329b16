"""Fits the costs of EXPSTR_BPV, scores them, and writes src/expstr/ssd/fitted_costs.hpp.

Usage: scripts/fit-bpv SHIPS.csv

The file has a row for each ship, with its empire, its combat bpv, and the columns named in SYSTEMS.
"""

import csv
import statistics
import sys
from pathlib import Path
from typing import Any

import numpy
from scipy.optimize import lsq_linear

TABLE = Path(__file__).resolve().parents[1] / "src/expstr/ssd/fitted_costs.hpp"
# For each kind of system, each name in the table with the columns that count as it.
SYSTEMS = {
    "hull": {
        "Hull": "hull chull",
        "Cargo": "cargo",
        "Armor": "armor",
        "Barracks": "barracks",
        "Repair": "repair",
        "Excess Damage": "excdam",
    },
    "power": {
        "Warp": "warp cwarp",
        "Impulse": "impulse",
        "APR": "apr",
        "AWR": "awr",
        "Battery": "battery",
    },
    "other": {
        "Control": "control",
        "Security": "security",
        "Lab": "lab",
        "Transporter": "trans",
        "Tractor": "trac",
        "Probe": "probe",
        "Shuttle": "shuttle",
        "Fighter": "fighter",
    },
    "light weapon": {
        "Ph-3": "ph3",
        "Ph-2": "ph2",
        "Ph-1": "ph1",
        "Ph-G": "phg",
        "ADD": "add",
    },
    "heavy weapon": {
        "Ph-4": "ph4",
        "Photon": "photon",
        "Disruptor": "disr",
        "Fusion": "fusion",
        "Hellbore": "hellbore",
        "ESG": "esg",
        "PPD": "ppd",
        "Plasma-D": "pl_d",
        "Plasma-F": "pl_f",
        "Plasma-G": "pl_g",
        "Plasma-S": "pl_s",
        "Plasma-R": "pl_r",
        "Drone": "drone",
        "Web": "web",
    },
    "device": {"Special Sensor": "spec_sensor", "Cloak": "cloak"},
    "not a box": {"Shield": "shields", "Crew": "crew", "Boarding Parties": "bp"},
}
# Each of these costs at least as much as the one that it names.
BETTER_THAN = {
    "AWR": "APR",
    "Ph-2": "Ph-3",
    "Ph-1": "Ph-2",
    "Ph-G": "Ph-2",
    "Ph-4": "Ph-1",
    "Plasma-G": "Plasma-F",
    "Plasma-S": "Plasma-G",
    "Plasma-R": "Plasma-S",
}
# The least that a box may cost, or that a better system may cost above its lesser.
LEAST = {"hull": 0.15, "power": 0.3, "other": 0.2, "not a box": 0.05}
LEAST_OF_THE_REST, PULL, ROUNDS = 0.5, 0.1, 8
COLUMNS = {name: columns.split() for kind in SYSTEMS.values() for name, columns in kind.items()}
NAMES = list(COLUMNS)

Ship = dict[str, str]


def boxes_of(ships: list[Ship]) -> Any:
    return numpy.array(
        [[sum(float(ship[column]) for column in COLUMNS[name]) for name in NAMES] for ship in ships]
    )


def fit(ships: list[Ship]) -> Any:
    """The least relative error, with each cost drawn weakly toward the mean of its kind.

    The unknowns are each cost's step above its lesser, so that bounds keep the order. Reweighting
    turns least squares into least absolute error, which an odd ship sways less.
    """
    costs_from_steps = numpy.eye(len(NAMES))
    for better, lesser in BETTER_THAN.items():
        costs_from_steps[NAMES.index(better)] += costs_from_steps[NAMES.index(lesser)]
    spread = numpy.eye(len(NAMES))
    for kind in SYSTEMS.values():
        places = [NAMES.index(name) for name in kind]
        spread[numpy.ix_(places, places)] -= 1 / len(places)
    shares = boxes_of(ships) / numpy.array([[float(ship["bpv"])] for ship in ships])
    least = [LEAST.get(kind, LEAST_OF_THE_REST) for kind, names in SYSTEMS.items() for _ in names]
    weights = numpy.ones(len(ships))
    for _ in range(ROUNDS):
        design = numpy.vstack([shares * weights[:, None], PULL * spread]) @ costs_from_steps
        wanted = numpy.concatenate([weights, numpy.zeros(len(NAMES))])
        costs = costs_from_steps @ lsq_linear(design, wanted, (least, numpy.inf)).x
        weights = numpy.sqrt(0.1 / numpy.maximum(abs(shares @ costs - 1), 0.05))
    return costs.round(2)


def errors(costs: Any, ships: list[Ship]) -> list[float]:
    estimates = boxes_of(ships) @ costs
    return [100 * abs(own / float(ship["bpv"]) - 1) for own, ship in zip(estimates, ships)]


def write_table(costs: Any) -> None:
    lines = []
    for kind in SYSTEMS.values():
        for name in kind:
            quoted = f'"{name}",'
            lines.append(f"    {{{quoted:20}{costs[NAMES.index(name)]:5.2f}}},\n")
        lines.append("\n")
    head, rest = TABLE.read_text().split("({\n")
    TABLE.write_text(f"{head}({{\n{''.join(lines[:-1])}{rest[rest.index('});') :]}")


def main(path: str) -> None:
    with Path(path).open(newline="", encoding="utf-8") as file:
        ships = list(csv.DictReader(file))
    unseen: list[float] = []
    for empire in sorted({ship["empire"] for ship in ships}):
        others = [ship for ship in ships if ship["empire"] != empire]
        own = errors(fit(others), [ship for ship in ships if ship["empire"] == empire])
        print(f"{empire}, left out: {len(own)} ships, median error {statistics.median(own):.1f}%")
        unseen += own
    ninth = statistics.quantiles(unseen, n=10)[-1]
    print(f"All {len(ships)}: median {statistics.median(unseen):.1f}%, 9 in 10 within {ninth:.0f}%")
    write_table(fit(ships))


if __name__ == "__main__":
    main(*sys.argv[1:])
