"""Installs the extension in a private profile, then opens Start Here or prints its results."""

import argparse
import os
import textwrap
from pathlib import Path

from office.calc import load, named, shown, template_url
from office.process import install, running_office, soffice_command

PAGE_WIDTH = 100


def print_self_test(profile: Path) -> bool:
    """Prints each example as Calc has just computed it, then the self-test's outcome."""
    with running_office(profile) as context:
        document = load(context, template_url("start-here"))
        for table in ("Functions_table", "More_checks_table"):
            for _, _, example, result, expected, outcome in shown(named(document, table)):
                wrong = "" if outcome == "ok" else f" (FAIL: expected {expected})"
                line = f"{example} → {result}{wrong}"
                print(textwrap.fill(line, PAGE_WIDTH, subsequent_indent="    "))
        print()
        for label, value in zip(*shown(named(document, "Installed"))):
            print(f"{label}: {value}")
        passed = shown(named(document, "SelfTest")) == [["PASS"]]
        document.close(True)
    return passed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("package", "profile"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--print", action="store_true")
    arguments = parser.parse_args()
    try:
        install(arguments.package, arguments.profile)
        if arguments.print:
            parser.exit(0 if print_self_test(arguments.profile) else 1)
    except RuntimeError as error:
        parser.exit(1, f"starwright: {error}\n")
    command = [*soffice_command(arguments.profile), template_url("start-here")]
    os.execv(command[0], command)


if __name__ == "__main__":
    main()
