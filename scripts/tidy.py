"""Runs clang-tidy on batches of files. Usage: tidy.py BUILD [--alone] [FILE...]

Most of its time on a small file goes on the headers, so the files of a layer are joined into one.
They are joined, and not included, because some checks look only at the main file. With --alone,
each file is also compiled by itself.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# A change of macros makes readability-duplicate-include forget the includes before it.
BETWEEN_FILES = "#undef STARWRIGHT_NEXT_FILE\n"
COMPILE = ["clang++", "-fsyntax-only", "-Werror", "-Wno-unknown-warning-option"]
COMMON_HEADERS = ["algorithm", "functional", "memory", "optional", "stdexcept", "string", "vector"]
FLAGS = re.compile(r"-(D|I|W|std=|isystem)|/")


def batches(build: Path) -> dict[tuple[str, ...], list[Path]]:
    """The source files, under their target's name and the flags that they share."""
    found: dict[tuple[str, ...], list[Path]] = {}
    seen = set()
    for entry in json.loads((build / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"])
        output = words.index("-o")
        target = Path(re.split(r"\.dir/", words[output + 1])[0]).name
        source = Path(entry["file"])
        if source not in seen and build not in source.parents:
            seen.add(source)
            flags = [word for word in words[1:output] if FLAGS.match(word)]
            # One that defines a macro before its includes must stand alone.
            alone = re.search(r"^#define", source.read_text("utf-8"), re.MULTILINE)
            found.setdefault((source.stem if alone else target, *flags), []).append(source)
    return found


def run(command: list[str], joined: Path, sources: list[Path], flags: list[str]) -> bool:
    """Prints what the command says of the joined files, with their own names and lines."""
    lines, places = [], []
    for source in sorted(sources):
        own = [*source.read_text("utf-8").splitlines(keepends=True), BETWEEN_FILES]
        lines += own
        places += [f"{source.relative_to(ROOT)}:{line}" for line in range(1, len(own) + 1)]
    joined.write_text("".join(lines), "utf-8")
    beside = [f"-iquote{folder}" for folder in {source.parent for source in sources}]
    done = subprocess.run(
        [*command, str(joined), *(["--"] if command[0] == "clang-tidy" else []), *flags, *beside],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        check=False,
    )
    said = re.sub(rf"{re.escape(str(joined))}:(\d+)", lambda m: places[int(m[1]) - 1], done.stdout)
    print(re.sub(r"(?m)^\d+ warnings? generated\.\n", "", said), end="", flush=True)
    return done.returncode == 0


def compile_alone(found: dict[tuple[str, ...], list[Path]], folder: Path) -> bool:
    """In a batch, a file could lean on what an earlier one includes."""
    commands = []
    for (_, *flags), sources in found.items():
        for_tests = "-DBOOST_TEST_DYN_LINK" in flags and len(sources) > 1
        header = folder / ("tests.hpp" if for_tests else "source.hpp")
        precompiled = header.with_suffix(".pch")
        if not header.exists():
            names = [*COMMON_HEADERS, *["boost/test/unit_test.hpp"] * for_tests]
            header.write_text("".join(f"#include <{name}>\n" for name in names))
            options = ["-std=c++20", "-fpch-instantiate-templates", "-DBOOST_TEST_DYN_LINK"]
            make = ["clang++", *options[: 2 + for_tests], str(header), "-o", str(precompiled)]
            subprocess.run(make, check=True)
        commands += [
            [*COMPILE, *flags, "-include-pch", str(precompiled), str(source)] for source in sources
        ]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return not any(list(pool.map(subprocess.call, commands)))


def main(build: Path, chosen: set[Path], alone: bool) -> int:
    """With some files chosen, it also compiles their whole batches, to find clashes of names."""
    tidy = ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}"]
    folder = build / "joined"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    jobs = []
    found = batches(build)
    for number, ((name, *flags), sources) in enumerate(found.items()):
        wanted = [source for source in sources if source in chosen or not chosen]
        # A suite's macro opens a namespace, which can't be joined to the one around it.
        spared = ["--checks=-modernize-concat-nested-namespaces"] * name.endswith("tests")
        if wanted:
            jobs.append((tidy + spared, folder / f"{name}-{number}.cpp", wanted, flags))
        if wanted and wanted != sources:
            jobs.append((COMPILE, folder / f"{name}-{number}-whole.cpp", sources, flags))
    expected = chosen or {*ROOT.glob("src/**/*.cpp"), *ROOT.glob("tests/**/*.cpp")}
    for source in expected.difference(*found.values()):
        sys.exit(f"{source} is in no target of {build}")
    jobs.sort(key=lambda job: -sum(source.stat().st_size for source in job[2]))
    with ThreadPoolExecutor(1 if chosen else os.cpu_count()) as pool:
        passed = all(list(pool.map(lambda job: run(*job), jobs)))
    return 0 if (not alone or compile_alone(found, folder)) and passed else 1


if __name__ == "__main__":
    files = {Path(name).resolve() for name in sys.argv[2:] if name.endswith(".cpp")}
    sys.exit(main(Path(sys.argv[1]).resolve(), files, "--alone" in sys.argv))
