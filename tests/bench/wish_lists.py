"""Seeded wish lists, and seeded drawings with theirs. They owe nothing to the product."""

import random
from collections import Counter
from dataclasses import dataclass, field

STEP = {"^": (-1, 0), ">": (0, 1), "v": (1, 0), "<": (0, -1)}
CAP, SIDE = 15, 20
OWN_PARTS = {
    "LZ": "part LZ = weapon symmetric",
    "SG": "part SG = shield symmetric",
    "DK": "part DK = hull unobstructed",
}
Square = tuple[int, int]


@dataclass
class Wishes:
    parts: dict[str, int]
    most: int
    movement: int = CAP
    cover: int = 0
    chain: int = SIDE
    drawn: dict[Square, str] = field(default_factory=dict)  # centred, and counted from 0
    line: int = 0  # the sum of any column and its twin

    def facing(self, way: str) -> list[int]:
        return [count for name, count in self.parts.items() if name.endswith(way)]

    def text(self) -> str:
        figures = {"movement": CAP, "cover": 0, "chain": SIDE}
        given = {
            name: getattr(self, name) for name in figures if getattr(self, name) != figures[name]
        }
        if self.drawn:
            beside = sorted({self.line // 2, (self.line + 1) // 2})
            given["line"] = "/".join(chr(ord("A") + column) for column in beside)
        return "; ".join(f"{name} = {value}" for name, value in (self.parts | given).items())

    def drawing(self) -> str:
        rows, columns = (range(min(each), max(each) + 1) for each in zip(*self.drawn))
        return " / ".join(" ".join(self.drawn.get((r, c), ".") for c in columns) for r in rows)

    def rules(self) -> str:
        codes = {name[:2] for name in self.parts}
        return "; ".join([f"max = {self.most}", *(OWN_PARTS[c] for c in OWN_PARTS if c in codes)])


def seeded(seed: int) -> Wishes:
    """10 to 40 compartments. A third of the lists are nearly all guns, which makes them tight."""
    dice = random.Random(seed)
    while True:
        few = dice.random() < 1 / 3
        parts = {f"WP{way}": dice.randint(0, most) for way, most in zip(STEP, (5, 3, 3, 3))}
        parts["AM"] = dice.randint(0, 3 if few else 9) if any(parts.values()) else 0
        parts |= {code: dice.randint(0, 0 if few else 4) for code in ("RE", "BA", "AR")}
        if dice.random() < 1 / 4:
            parts[dice.choice(["LZ^", "SG", "DK>", "DKv"])] = dice.randint(1, 3)
        most = sum(parts.values()) + 1 + dice.randint(2, 12)
        if 10 <= most <= 40:
            return Wishes(
                {name: count for name, count in parts.items() if count},
                most,
                dice.choice([CAP, dice.randint(4, 12)]),
                dice.choice([0, 1, 1, 2]),
                dice.choice([SIDE, 1, 2, 2, 3]),
            )


def blob(dice: random.Random, size: int) -> set[Square]:
    """A symmetrical shape in one piece, often with arms and hollows."""
    line = dice.choice([0, 0, 0, 1])
    squares = {(0, 0), (0, line)}
    lanes, last = dice.randint(1, 5), (0, 0)
    while len(squares) < size:
        row, column = last if dice.random() < 0.5 else dice.choice(sorted(squares))
        down, across = dice.choice(list(STEP.values()))
        if abs(row + down) <= 6 and -lanes <= column + across <= lanes + line:
            last = (row + down, column + across)
            squares |= {last, (last[0], line - last[1])}
        lanes += 1 if len(squares) >= 13 * (2 * lanes + 1) else 0
    return squares


def fitted(dice: random.Random, shape: set[Square]) -> dict[Square, str]:
    """Hull, with a few guns at its edges, bays that feed them, and other parts."""
    drawn = dict.fromkeys(sorted(shape), "HU")
    for (row, column), way in dice.sample([(s, w) for s in drawn for w in "^^><v"], len(shape)):
        down, across = STEP[way]
        clear = all((row + n * down, column + n * across) not in shape for n in range(1, SIDE))
        if clear and dice.random() < 0.4:
            drawn[row, column] = f"WP{way}"
    for (row, column), way in dice.sample([(s, w) for s in drawn for w in STEP], len(shape)):
        fed = drawn.get((row + STEP[way][0], column + STEP[way][1]), "")
        if drawn[row, column] == "HU" and fed[:2] in ("WP", "AM"):
            drawn[row, column] = f"AM{way}"
    hulls = [square for square, code in drawn.items() if code == "HU"]
    codes = dice.sample(["BR", "RE", "BA", "AR"], dice.randint(0, 4))
    return drawn | dict(zip(dice.sample(hulls, len(hulls)), codes))


def seeded_drawing(seed: int) -> Wishes:
    """A silhouette, a half-fitted ship, its nose, or scraps of it, for at most 60 compartments."""
    dice = random.Random(seed)
    shape = blob(dice, dice.randint(6, 42))
    rows = [row for row, _ in shape]
    line = min(column for _, column in shape) + max(column for _, column in shape)
    drawn = fitted(dice, shape) if seed % 4 else dict.fromkeys(shape, "HU")
    if seed % 4 == 2:
        drawn = {s: code for s, code in drawn.items() if s[0] <= min(rows) + 2}
    elif seed % 4 == 3:
        drawn = {s: code for s, code in drawn.items() if dice.random() < 0.7} or drawn
    top, left = (min(square[axis] for square in drawn) for axis in (0, 1))
    bottom, right = (max(square[axis] for square in drawn) for axis in (0, 1))
    south, east = (SIDE - 1 - bottom - top) // 2, (SIDE - 1 - right - left) // 2
    parts = Counter(code if code[:2] == "WP" else code[:2] for code in drawn.values())
    for name, most in {"WP^": 3, "WP>": 2, "WP<": 2, "WPv": 1, "RE": 4, "AR": 3}.items():
        parts[name] += dice.randint(0, most) if dice.random() < 0.6 else 0
    parts["WP^"] += 1 if parts["AM"] else 0
    parts["AM"] += dice.randint(0, 6) if parts["WP^"] else 0
    return Wishes(
        {name: count for name, count in parts.items() if count and name not in ("HU", "BR")},
        min(max(len(shape), parts.total() - parts["HU"]) + dice.randint(8, 24), 60),
        dice.choice([CAP, dice.randint(4, 12), dice.randint(4, 12)]),
        dice.choice([0, 0, 1, 1, 2]),
        dice.choice([SIDE, SIDE, 1, 2, 3]),
        {(row + south, column + east): code for (row, column), code in drawn.items()},
        line + 2 * east,
    )
