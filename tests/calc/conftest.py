"""One real Calc for the whole run, with the built package installed in a throwaway profile."""

import pytest

from office.calc import new_document
from office.process import install, running_office
from office.window import Desk, office_on_screen
from support import PACKAGE, Sheet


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
