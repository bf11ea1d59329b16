"""The designer's rival: a plain model of the build rules in OR-Tools CP-SAT, one width at a time.

Usage: cp_sat.py FIRST_SEED COUNT [drawn]

It prints a line for each seeded wish list: wishes, rules, Movement, compartments, whether that is
proved best, CPU seconds, and with `drawn` the drawing that the ship keeps. designs.txt and
finishes.txt in tests/data hold such lines. It shares nothing with the product, and needs a Python
that has conda-forge's ortools-python.
"""

import itertools
import sys
import time
from typing import Any, NamedTuple

from ortools.sat.python import cp_model

from wish_lists import SIDE, STEP, Square, Wishes, seeded, seeded_drawing

PENALTY = [0, 1, 2, 3, 5, 10, 15, 20, 30, 40, 50, 60, 70, 80, 100, 120, 140, 160, 180, 200, 225]
THRUST, MOST_SECONDS = 50, 30
SYMMETRIC, WEAPONS = ("TH", "LZ", "SG"), ("WP", "LZ")


class Hope(NamedTuple):
    merit: int  # Movement first, then size
    size: int
    thrusters: int


class Result(NamedTuple):
    merit: int
    proved: bool
    seconds: float  # in the solver, without the Python that builds its model


class Model:
    """A Boolean for each part on each square."""

    def __init__(self, wishes: Wishes, width: int, most: int) -> None:
        self.model = model = cp_model.CpModel()
        self.wishes, self.width = wishes, width
        west = (wishes.line - width + 1) // 2
        self.drawn = {(row, column - west): code for (row, column), code in wishes.drawn.items()}
        self.rows = range(min(SIDE, most - width + 1))
        if self.drawn:
            spare, top, bottom = most - len(self.drawn), min(self.drawn)[0], max(self.drawn)[0]
            self.rows = range(max(top - spare, 0), min(bottom + spare + 1, SIDE))
        self.squares = list(itertools.product(self.rows, range(width)))
        self.counts = {"BR": 1}
        for name, count in wishes.parts.items():
            if name not in ("RE", "BA", "AR"):  # These are no different from hull.
                self.counts[name] = count
        self.on = {
            name: {square: model.NewBoolVar("") for square in self.squares}
            for name in (*self.counts, "TH", "HU")
        }
        self.filled = {square: model.NewBoolVar("") for square in self.squares}
        for square in self.squares:
            model.Add(sum(on[square] for on in self.on.values()) == self.filled[square])
        for name, count in self.counts.items():
            model.Add(sum(self.on[name].values()) == count)
        self.thrusters = model.NewIntVar(0, width * wishes.chain, "")
        self.size = model.NewIntVar(1, most, "")
        model.Add(self.thrusters == sum(self.on["TH"].values()))
        model.Add(self.size == sum(self.filled.values()))
        model.Add(self.size >= self.thrusters + sum(wishes.parts.values()) + 1)
        for square, code in self.drawn.items():
            name = code if code in self.on else code[:2]
            kept = self.filled if code == "HU" else self.on.get(name, self.on["HU"])
            model.Add(kept[square] == 1)
        self.symmetry()
        self.clear_lines()
        self.cover()
        self.one_piece()
        self.ammo()

    def line(self, square: Square, way: str) -> list[Square]:
        rows, columns = STEP[way]
        ahead = ((square[0] + n * rows, square[1] + n * columns) for n in range(1, SIDE))
        return [other for other in ahead if other in self.filled]

    def symmetry(self) -> None:
        for square in self.squares:
            twin = (square[0], self.width - 1 - square[1])
            self.model.Add(self.filled[square] == self.filled[twin])
            for name, on in self.on.items():
                if name[:2] in SYMMETRIC:  # No list gives one of them two facings.
                    self.model.Add(on[square] == on[twin])

    def clear_lines(self) -> None:
        model, thruster = self.model, self.on["TH"]
        outputs: dict[Square, list[Any]] = {}
        for square in self.squares:
            behind = self.line(square, "v")
            last = model.NewBoolVar("")
            model.AddBoolOr([thruster[square].Not(), last, *(thruster[s] for s in behind[:1])])
            chain = [square, *behind][: self.wishes.chain + 1]
            model.Add(sum(thruster[link] for link in chain) <= self.wishes.chain)
            guns = [(name[2], on[square]) for name, on in self.on.items() if len(name) == 3]
            for way, there in [("v", last), *guns]:
                line = self.line(square, way)
                model.AddBoolAnd([self.filled[other].Not() for other in line]).OnlyEnforceIf(there)
                if line:
                    outputs.setdefault(line[0], []).append(there)
        for sharers in outputs.values():
            model.AddAtMostOne(sharers)

    def cover(self) -> None:
        for square, way in itertools.product(self.squares, STEP):
            between = sum(self.filled[other] for other in self.line(square, way))
            self.model.Add(between >= self.wishes.cover * self.on["BR"][square])

    def flow(
        self,
        sources: dict[Square, Any],
        sinks: dict[Square, Any],
        most: int,
        only_from: dict[Square, list[Square]],
    ) -> None:
        """Every sink takes one unit, which comes from a source by way of other sinks."""
        into: dict[Square, list[Any]] = {square: [] for square in sinks}
        for square, way in itertools.product(sinks, STEP):
            for other in self.line(square, way)[:1]:
                if other in sinks and square in only_from.get(other, [square]):
                    amount = self.model.NewIntVar(0, most, "")
                    self.model.Add(amount <= most * sinks[other])
                    into[other].append(amount)
                    into[square].append(-amount)
        for square, sink in sinks.items():
            self.model.Add(sum(into[square]) + most * sources.get(square, 0) >= sink)

    def both(self, one: Square, other: Square) -> Any:
        both = self.model.NewBoolVar("")
        self.model.AddBoolAnd([self.filled[one], self.filled[other]]).OnlyEnforceIf(both)
        return both

    def one_piece(self) -> None:
        """It starts on its first row, or a drawn one, and spans the width. Half will do."""
        half = {s: there for s, there in self.filled.items() if 2 * s[1] < self.width}
        first, column = min(self.drawn, default=(0, 0))
        drawn = (first, min(column, self.width - 1 - column))
        starts = [drawn] if self.drawn else [square for square in half if square[0] == 0]
        root = {square: self.model.NewBoolVar("") for square in starts}
        self.model.AddExactlyOne(root.values())
        for square, there in root.items():
            self.model.AddImplication(there, half[square])
        # Every column is joined to the next, and every row towards the first. The flow implies
        # most of that, but the solver is far quicker for being told.
        for column in range(self.width - 1):
            pairs = [((row, column), (row, column + 1)) for row in self.rows]
            self.model.AddBoolOr([self.both(*pair) for pair in pairs])
        for row in (row for row in self.rows if row != first):
            inner = row - 1 if row > first else row + 1
            joins = [self.both((inner, s[1]), s) for s in half if s[0] == row]
            for square in (s for s in half if s[0] == row):
                self.model.AddBoolOr([half[square].Not(), *joins])
        self.flow(root, half, self.wishes.most, {})

    def ammo(self) -> None:
        if "AM" in self.on:
            guns = [on for name, on in self.on.items() if name[:2] in WEAPONS]
            weapons = {square: sum(on[square] for on in guns) for square in self.squares}
            bays = {s: self.line(s, c[2])[:1] for s, c in self.drawn.items() if c[:2] == "AM"}
            self.flow(weapons, self.on["AM"], self.counts["AM"], bays)

    def solve(self, hopes: list[Hope], seconds: float) -> Result:
        """Picks the best of the counts in `hopes` that some ship has."""
        picks = {hope: self.model.NewBoolVar("") for hope in hopes}
        self.model.AddExactlyOne(picks.values())
        self.model.Add(self.size == sum(hope.size * pick for hope, pick in picks.items()))
        self.model.Add(self.thrusters == sum(hope.thrusters * pick for hope, pick in picks.items()))
        self.model.Maximize(sum(hope.merit * pick for hope, pick in picks.items()))
        solver = cp_model.CpSolver()
        solver.parameters.num_search_workers = 1
        solver.parameters.linearization_level = 0  # the quickest of its three on these lists
        solver.parameters.max_deterministic_time = max(seconds, 0.01)
        start = time.process_time()
        status = solver.Solve(self.model)
        found = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
        return Result(
            round(solver.ObjectiveValue()) if found else 0,
            status in (cp_model.OPTIMAL, cp_model.INFEASIBLE),
            time.process_time() - start,
        )


def hopes_at(wishes: Wishes, width: int) -> list[Hope]:
    """The counts that arithmetic allows."""
    parts = sum(wishes.parts.values()) + 1
    hopes = []
    for size in range(max(parts, width, len(wishes.drawn)), wishes.most + 1):
        for thrusters in range(min(size - parts, width * wishes.chain) + 1):
            movement = min(THRUST * thrusters // (size + PENALTY[width]), wishes.movement)
            if width % 2 == 1 or size % 2 == thrusters % 2 == 0:
                hopes.append(Hope(1000 * (movement + 1) - size, size, thrusters))
    return sorted(hopes, reverse=True)


def solve(wishes: Wishes) -> Result:
    """Takes the most hopeful widths first, until none could do better."""
    least = max(2 * wishes.cover + 1, *(sum(wishes.facing(way)) for way in "^v"))
    widths = range(1, SIDE + 1)
    if wishes.drawn:
        drawn = max(abs(2 * column - wishes.line) for _, column in wishes.drawn) + 1
        widths = range(drawn, min(wishes.line, 2 * SIDE - 2 - wishes.line) + 2, 2)
    hopes = {width: hopes_at(wishes, width) for width in widths if width >= least}
    best = Result(0, True, 0)
    for width in sorted(hopes, key=lambda width: hopes[width][:1], reverse=True):
        if better := [hope for hope in hopes[width] if hope.merit > best.merit]:
            model = Model(wishes, width, max(hope.size for hope in better))
            own = model.solve(better, MOST_SECONDS - best.seconds)
            best = Result(
                max(best.merit, own.merit), best.proved and own.proved, best.seconds + own.seconds
            )
    return best


def main() -> None:
    first, count = map(int, sys.argv[1:3])
    for seed in range(first, first + count):
        wishes = seeded_drawing(seed) if sys.argv[3:] else seeded(seed)
        best, proved, seconds = solve(wishes)
        found = (best // 1000, -best % 1000) if best else ("none", "none")
        verdict = "proved" if proved else "open"
        drawing = [wishes.drawing()] if wishes.drawn else []
        fields = [wishes.text(), wishes.rules(), *found, verdict, f"{seconds:.3f}", *drawing]
        print(*fields, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
