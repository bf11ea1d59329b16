"""One real Calc for the whole run, with the built package installed in a throwaway profile."""

import re

import pytest

from office.calc import new_document
from office.process import install, running_office
from office.window import Desk, office_on_screen
from support import PACKAGE, Sheet

PROFILES = []


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.path.name != "test_undo.py")  # The longest file starts first.
    for item in items:
        if "desk" in item.fixturenames or re.search("picture|card|png", item.name):
            item.add_marker("seen")


@pytest.hookimpl(hookwrapper=True)
def pytest_runtest_makereport():
    """An office that crashes writes its stack to its log."""
    report = (yield).get_result()
    if report.failed:
        for profile in PROFILES:
            log = (profile / "office.log").read_text(errors="replace")
            report.sections.append((f"office.log of {profile.name}", log[-8000:]))


def installed_profile(folders):
    profile = folders.mktemp("a profile")
    install(PACKAGE, profile)
    PROFILES.append(profile)
    return profile


@pytest.fixture(scope="session")
def office(tmp_path_factory):
    with running_office(installed_profile(tmp_path_factory)) as context:
        yield context


@pytest.fixture(scope="session")
def desk(tmp_path_factory):
    """A second Calc, in a real window."""
    with office_on_screen(installed_profile(tmp_path_factory)) as (context, screen):
        yield Desk(context, screen)


@pytest.fixture
def sheet(office):
    document = new_document(office)
    yield Sheet(document)
    document.close(True)
