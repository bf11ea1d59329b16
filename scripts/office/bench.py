"""Measures the add-in in a real Calc, and prints the tables of docs/speed.md.

Usage: bench.py STARWRIGHT.oxt FLOOR.oxt
"""

import os
import sys
import tempfile
from pathlib import Path
from typing import Any

from office import bench_chart, bench_memory, bench_ships, bench_workbooks
from office.calc import settings
from office.process import install, running_office


def describe_machine(context: Any) -> str:
    product = settings(context, "/org.openoffice.Setup/Product")
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    models = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    processor = models[0] if models else os.uname().machine
    return (
        f"LibreOffice {product.ooSetupVersionAboutBox}, on {os.cpu_count()} cores of {processor}."
    )


def main(package: Path, floor: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        bare, timed, weighed = (Path(folder, name) for name in ("bare", "timed", "weighed"))
        install(package, timed)
        install(floor, timed)
        with running_office(timed) as context:
            print(describe_machine(context))
            bench_chart.report(context)
            bench_ships.report(context)
            bench_workbooks.report(context)
        install(package, weighed)
        bench_memory.report(bare, weighed)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
