"""LibreOffice 7.0, 7.4 and the newest, side by side, each with the package installed."""

import os
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

import pytest

from office.process import install, running_office
from support import PACKAGE
from trips import OFFICES


@pytest.fixture(scope="session")
def offices(tmp_path_factory):
    running = {}
    with ExitStack() as stack:
        for name in OFFICES:
            root = Path(os.environ["STARWRIGHT_OFFICES"], name, "root")
            profile = tmp_path_factory.mktemp("profile")
            with patch.dict(os.environ, STARWRIGHT_OFFICE_ROOT=str(root)):
                install(PACKAGE, profile)
                running[name] = stack.enter_context(running_office(profile))
        yield running
