"""Uses each workbook in a real window, as a new user would, and takes the manual's pictures.

Usage: workbooks.py PACKAGE.oxt FOLDER [SCENE...]
"""

import importlib
import pkgutil
import sys
import tempfile
from pathlib import Path

from office.process import install
from office.window import office_on_screen
from pictures import scenes
from pictures.user import User


def main(package: Path, folder: Path, names: list[str]) -> None:
    with tempfile.TemporaryDirectory() as profile:
        install(package, Path(profile))
        with office_on_screen(Path(profile)) as (context, screen):
            user = User(context, screen, folder)
            try:
                for name in names or [
                    scene.name for scene in pkgutil.iter_modules(scenes.__path__)
                ]:
                    importlib.import_module(f"pictures.scenes.{name}").play(user)
            except RuntimeError:
                screen.photograph(package.parent / "screenshots-failed.png")
                raise
            user.document.close(True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
