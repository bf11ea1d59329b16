"""Installing and removing, as a player does."""

import shutil

from installed import IDENTIFIER, self_test, version_in_calc
from office.calc import new_document, settings
from office.process import add_extension, extensions, remove_extension, running_office
from support import PACKAGE, Sheet


def has_menu(context):
    node = settings(context, "/org.openoffice.Office.Addons/AddonUI")
    return IDENTIFIER in node.OfficeMenuBar.ElementNames


def test_a_second_download_installs_in_an_awkward_profile_and_is_removed_cleanly(tmp_path):
    package = shutil.copy(PACKAGE, tmp_path / "Starwright (1).oxt")
    profile = tmp_path / "Zoë O'Neill" / "Application Support"

    with running_office(profile) as context:
        add_extension(context, package)
        assert version_in_calc(context) == "#NULL!"  # until the restart
    package.unlink()

    with running_office(profile) as context:
        assert extensions(context) == [(IDENTIFIER, version_in_calc(context))]
        assert has_menu(context)
        assert self_test(context) == "PASS"
        remove_extension(context, IDENTIFIER)

    with running_office(profile) as context:
        assert extensions(context) == []
        assert not has_menu(context)
        assert version_in_calc(context) == "#NAME?"
        sheet = Sheet(new_document(context))
        assert sheet.show("SUM(1;2)") == "3"
        sheet.document.close(True)
    assert not list(profile.rglob("starwright.*"))
