"""One real Calc for the whole run, with the built package installed in a throwaway profile."""

import re

import pytest

from office.calc import new_document
from office.process import install, running_office
from office.window import Desk, office_on_screen
from support import PACKAGE, Sheet


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name != "test_undo.py")  # The longest file starts first.
    for item in items:
        if "desk" in item.fixturenames or re.search("picture|card|png", item.name):
            item.add_marker("seen")


@pytest.fixture(scope="session")
def office(tmp_path_factory):
    profile = tmp_path_factory.mktemp("a profile")
    install(PACKAGE, profile)
    with running_office(profile) as context:
        yield context


@pytest.fixture(scope="session")
def desk(tmp_path_factory):
    """A second Calc, in a real window."""
    profile = tmp_path_factory.mktemp("a profile")
    install(PACKAGE, profile)
    with office_on_screen(profile) as (context, screen):
        yield Desk(context, screen)


@pytest.fixture
def sheet(office):
    document = new_document(office)
    yield Sheet(document)
    document.close(True)
