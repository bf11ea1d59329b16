"""Lists LibreOffice's types and methods for typelib.cpp, one a line, with tabs between the fields.

Usage: list_types.py LIBREOFFICE_HOME FILE
A line is its kind and its name. A struct or an exception goes on with its base, then each member's
type and name. A method goes on with its result's type, then each parameter's type and direction.
"""

import re
import subprocess
import sys
from pathlib import Path

TYPE = re.compile(r"(?:published )?(interface|struct|exception|enum) (\w+)(?:: (\S+))? \{")
METHOD = re.compile(r"(\S+|unsigned \w+) (\w+)\((.*?)\)(?: raises .*)?;")


def read_idl(home: Path) -> str:
    """With the types' names as UNO spells them: "[]com.sun.star.awt.Point"."""
    reader, files = home / "sdk/bin/unoidl-read", []
    idl = ""
    for name in ("types.rdb", "types/offapi.rdb"):
        files.append(home / "program" / name)
        idl += subprocess.run([reader, *files], capture_output=True, text=True, check=True).stdout
    idl = idl.replace("/** @deprecated */ ", "")
    idl = idl.replace("::com::", "com.").replace("::", ".").replace("sequence< ", "[]")
    return idl.replace(" >", "")


def rows(idl: str) -> list[list[str]]:
    found: list[list[str]] = []
    aliases = {}
    scopes: list[str] = []
    compound: list[str] = []
    for line in map(str.strip, idl.splitlines()):
        if opening := TYPE.fullmatch(line):
            kind, name, base = opening.groups("")
            scopes.append(name)
            found.append([kind, ".".join(scopes), base])
            compound = found[-1] if kind in ("struct", "exception") else []
        elif line.endswith("{"):
            scopes.append(line.split()[1])
            compound = []
        elif line == "};":
            scopes.pop()
            compound = []
        elif alias := re.search(r"typedef (.+) (\w+);", line):
            aliases[".".join([*scopes, alias[2]])] = alias[1]
        elif compound:
            compound += line.rstrip(";").rsplit(" ", 1)
        elif method := METHOD.fullmatch(line):
            found.append(["method", f"{'.'.join(scopes)}::{method[2]}", method[1]])
            for direction, type_name in re.findall(r"\[(\w+)\] ([^,]+) \w+", method[3]):
                found[-1] += [type_name, direction]

    def resolved(field: str) -> str:
        while (bare := field.lstrip("[]")) in aliases:
            field = field.replace(bare, aliases[bare])
        return field

    return [[resolved(field) for field in row] for row in found]


if __name__ == "__main__":
    lines = ["\t".join(row) + "\n" for row in rows(read_idl(Path(sys.argv[1])))]
    Path(sys.argv[2]).write_text("".join(lines))
