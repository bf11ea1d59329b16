"""Measures the add-in in a real Calc, and prints the tables of docs/speed.md.

Usage: measure.py STARWRIGHT.oxt FLOOR.oxt [TOPIC...]
Each topic but window and memory is a module bench_TOPIC.py here, with a function report(context).
"""

import importlib
import os
import sys
import tempfile
from pathlib import Path
from typing import Any

import full_in_a_window
import in_a_window
import memory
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


def main(package: Path, floor: Path, topics: list[str]) -> None:
    modules = sorted(Path(__file__).parent.glob("bench_*.py"))
    topics = topics or [*(path.stem.removeprefix("bench_") for path in modules), "window", "memory"]
    with tempfile.TemporaryDirectory() as folder:
        bare, timed, weighed = (Path(folder, name) for name in ("bare", "timed", "weighed"))
        install(package, timed)
        install(floor, timed)
        with running_office(timed) as context:
            print(describe_machine(context))
            for topic in topics:
                if topic not in ("window", "memory"):
                    importlib.import_module(f"bench_{topic}").report(context)
        if "window" in topics:
            in_a_window.report(timed)
            full_in_a_window.report(timed)
        if "memory" in topics:
            install(package, weighed)
            memory.report(bare, weighed)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
