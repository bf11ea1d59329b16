"""GRID_DESIGN and GRID_FINISH in a real Calc, beside a general solver on the same seeded lists."""

import os
import statistics
import subprocess
import time
from pathlib import Path
from typing import Any

from office.calc import api_formula, put
from timing import against, expect, fill_down, hidden_document, print_heading, print_row
from wish_lists import seeded_drawing

LISTS = int(os.environ.get("STARWRIGHT_WISH_LISTS", "40"))
LARGE = (
    "WP^ = 6; WP> = 4; WP< = 4; WPv = 2; AM = 32; RE = 10; BA = 10; AR = 20; SH = 6; "
    "movement = 8; cover = 3; chain = 4"
)
# The slowest that seeded sweeps of absurd lists turned up, and one that is hard to refuse.
HARDEST = [
    ("WP^ = 4; WP> = 3; WPv = 2; WP< = 2; cover = 2; chain = 1; spare = WP", "width = count"),
    ("WP^ = 17; WP> = 13; WPv = 10; WP< = 1; WP = 26; AM = 13; cover = 2; chain = 4", "max = 104"),
    ("WP^ = 16; WP> = 17; WPv = 11; WP< = 8; WP = 27; AM = 11; cover = 2; chain = 4", ""),
]


def solver_python() -> Path:
    """OR-Tools comes from conda-forge, with a Python of its own."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
    prefix = cache / "starwright" / "ortools"
    if not (prefix / "bin/python").exists():
        create = ["micromamba", "create", "-y", "-q", "--override-channels", "-c", "conda-forge"]
        subprocess.run([*create, "-p", str(prefix), "ortools-python"], check=True)
    return prefix / "bin/python"


class Designer:
    def __init__(self, document: Any) -> None:
        self.document = document
        self.sheet = document.Sheets.getByIndex(0)

    def seconds(
        self,
        wishes: str,
        rules: str,
        function: str = "GRID_DESIGN",
        calls: int = 2,
        drawn: str = "",
    ) -> float:
        """Of one call: the median of five rounds. Many calls share the trip from Python."""
        self.sheet["A1:D99"].clearContents(1 | 4 | 16)
        put(self.sheet["A1"], [[wishes, rules], [drawn, ""]])
        call = "GRID_FINISH($A$2;" if drawn else f"{function}("
        fill_down(self.sheet["C1"], f"={call}$A$1;$B$1)", calls)
        times = []
        for _ in range(5):
            start = time.perf_counter()
            self.document.calculateAll()
            times.append(time.perf_counter() - start)
        return statistics.median(times) / calls

    def figure(self, name: str) -> int:
        """Of the last design, or -1 if there is none."""
        self.sheet["D1"].Formula = api_formula(f"=IFERROR(GRID_{name}(C1;B1);-1)")
        return int(self.sheet["D1"].Value)

    def is_proved(self) -> bool:
        """Of the last finished ship. If it is not proved, its name or its reason says so."""
        why = 'STARWRIGHT_WHY("GRID_FINISH";A2;A1;B1)'
        self.sheet["D1"].Formula = api_formula(f"=IFERROR(GRID_NAME(C1;B1);{why})")
        return not self.sheet["D1"].String.startswith(("Best found", "The search reached"))


def beside_the_solver(designer: Designer, are_drawn: bool) -> None:
    rival = Path(__file__).with_name("cp_sat.py")
    ours, theirs = [], []
    better = 0
    for line in subprocess.run(
        [solver_python(), rival, "1", str(LISTS), *["drawn"] * are_drawn],
        check=True,
        capture_output=True,
        text=True,
    ).stdout.splitlines():
        wishes, rules, movement, size, _, seconds, *drawn = line.split(" | ")
        ours.append(designer.seconds(wishes, rules, calls=20, drawn="".join(drawn)))
        theirs.append(float(seconds))
        found = (-1, 1) if movement == "none" else (int(movement), -int(size))
        enough = dict(wish.split(" = ") for wish in wishes.split("; ")).get("movement", "15")
        own = (min(designer.figure("MOVEMENT"), int(enough)), -designer.figure("COMPARTMENTS"))
        expect(f"The design for {wishes}", max(own, found), own)
        better += own > found
    ratios = [rival / own for rival, own in zip(theirs, ours)]
    lists = "drawings to finish" if are_drawn else "wish lists of 10 to 40 compartments"
    function = "`GRID_FINISH`" if are_drawn else "`GRID_DESIGN`"
    title = f"{LISTS} {lists}: none worse, {better} better"
    print_heading(title, "List", f"{function}, ms", "CP-SAT, ms", "Least or median ratio", "Target")
    for name, times, ratio, target in (
        (
            "Median",
            (statistics.median(ours), statistics.median(theirs)),
            statistics.median(ratios),
            50 if are_drawn else 100,
        ),
        ("Worst", (max(ours), max(theirs)), min(ratios), 0 if are_drawn else 10),
    ):
        shown = (f"{taken * 1e3:,.1f}" for taken in times)
        print_row(
            name,
            *shown,
            f"{ratio:,.0f}",
            against(f"At least {target}", ratio >= target) if target else "",
        )


def finishing(designer: Designer) -> None:
    count = 400
    times, proved = [], 0
    for wishes in map(seeded_drawing, range(1_000, 1_000 + count)):
        times.append(designer.seconds(wishes.text(), wishes.rules(), drawn=wishes.drawing()))
        proved += designer.is_proved()
    median, share = statistics.median(times), 100 * proved / count
    print_heading(
        f"{count} drawings, for up to 60 compartments", "`GRID_FINISH`", "Measured", "Target"
    )
    print_row("Median, ms", f"{median * 1e3:.1f}", against("Under 20", median < 0.02))
    print_row("Worst, ms", f"{max(times) * 1e3:.0f}", against("Under 1,000", max(times) < 1))
    print_row("Proved, in 100", f"{share:.1f}", against("At least 95", share >= 95))


def report(context: Any) -> None:
    with hidden_document(context) as document:
        designer = Designer(document)
        beside_the_solver(designer, are_drawn=False)
        beside_the_solver(designer, are_drawn=True)
        finishing(designer)
        print_heading("Large and absurd wishes", "Case", "ms", "Target")
        large = designer.seconds(LARGE, "")
        expect("The large design", designer.figure("COMPARTMENTS"), 120)
        print_row("120 compartments", f"{large * 1e3:.0f}", against("Under 100", large < 0.1))
        for function in ("GRID_DESIGN", "GRID_TRADEOFFS"):
            worst = max(designer.seconds(*case, function) for case in HARDEST)
            name = f"`{function}`, the hardest lists known"
            print_row(name, f"{worst * 1e3:.0f}", against("Under 1,000", worst < 1))
