"""What a player can see of an installed Starwright."""

from office.calc import load, named, new_document, template_url
from support import Sheet

IDENTIFIER = "org.starwright.calc"


def version_in_calc(context):
    document = new_document(context)
    version = Sheet(document).show("STARWRIGHT_VERSION()")
    document.close(True)
    return version


def self_test(context):
    """Opens Start Here by its menu's address, recalculates, and gives the verdict."""
    document = load(context, template_url("start-here"))
    document.calculateAll()
    verdict = named(document, "SelfTest").getCellByPosition(0, 0).String
    document.close(True)
    return verdict
