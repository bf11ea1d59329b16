"""One Undo takes back any command that writes, at any size, and Redo does it again."""

from random import Random

import pytest
from habits import SEEDS
from players import constants, everything, grid_post, ssd_table

from catalog import commands
from office.calc import example_url, load, put, settings, template_url
from office.commands import copy_text, run_command

WRITE_NOTHING = ("copy-", "save-picture", "print-", "new-", "manual")
MOVES = ["move-south", "move-east", "move-north", "move-west"]


def differences(one, other):
    """A few of them: pytest takes minutes to tell two workbooks apart."""
    pairs = ((key, one.get(key), other.get(key)) for key in one.keys() | other.keys())
    return [pair for pair in pairs if pair[1] != pair[2]][:5]


class Session:
    """The documents have a view, as it is a view's selection that cut Undo short."""

    def __init__(self, office, random):
        self.office, self.random = office, random
        self.opened, self.tried = [], set()

    def open(self, url):
        self.document = load(self.office, url, AsTemplate=True)
        self.opened.append(self.document)

    def cells(self, name):
        return self.document.NamedRanges[name].ReferredCells

    def select(self, cells):
        self.document.CurrentController.select(cells)

    def run(self, command, clipboard=""):
        document, undo = self.document, self.document.UndoManager
        copy_text(self.office, clipboard)
        undo.clear()
        before = everything(document)
        said = run_command(self.office, document, command)
        after, selection = everything(document), document.CurrentSelection
        assert differences(after, before), (command, said)
        assert len(undo.getAllUndoActionTitles()) == 1, command
        undo.undo()
        assert differences(everything(document), before) == [], f"Undo of {command}"
        undo.redo()
        assert differences(everything(document), after) == [], f"Redo of {command}"
        self.select(selection)
        self.tried.add(command)


def build_sheet(session):
    random = session.random
    session.open(example_url("build-sheet"))
    session.run("clear-example")
    session.run("paste-ship", grid_post(random, "Slab", random.randint(14, 17)))
    ship = session.cells("Ship")
    session.select(ship[0:19, 0:19])
    for move in MOVES:
        session.run(move)
    session.run("bin-save")
    session.run("move-north")
    session.run("centre")
    ship[:, 10:].clearContents(7)
    session.select(ship[0:1, 9:11])
    session.run("mirror")

    session.select(session.cells("Bin_names")[0, 0])
    session.run("paste-ship", "".join(grid_post(random, f"Ship {n}") for n in range(199)))
    session.run("bin-open")
    session.select(session.cells("Wishes")[0, 1])
    put(session.cells("Wishes")[0, 1], [[3]])
    session.run("design")


def shipyard(session):
    random = session.random
    session.open(template_url("shipyard"))
    names = [f"Ship {n}" for n in range(100)]
    session.run("paste-ship", ssd_table(random, names, own_systems=random.randint(5, 15)))
    costs = (f"{name},{random.choice(['1/2', '1', '3/2'])}" for name in names)
    session.run("paste-ship", "\n".join(["ship,move cost", *costs]))
    session.run("adopt-fit")
    session.open(example_url("shipyard"))
    session.run("clear-example")


def ssd_sheet(session):
    session.open(example_url("ssd-sheet"))
    session.run("paste-ship", ssd_table(session.random, ["Hulk"], own_systems=45))


def game_table(session):
    session.open(example_url("game-table"))
    session.run("paste-ship", "".join(grid_post(session.random, n, 9) for n in "ABCDEFGHIJKL"))


def roster(session):
    session.open(example_url("fleet-roster"))
    put(session.cells("Ships")[7, 0], [[f"Ship {n}", 50 + n, 4, 3] for n in range(193)])
    session.run("clear-example")
    put(session.cells("Fleet_results")[0, 0], [[1000 + n] for n in range(150)])
    session.run("mend")


def own_sheet(session):
    session.open("private:factory/scalc")
    session.select(session.document.Sheets[0]["C3"])
    session.run("paste-ship", grid_post(session.random, "Slab", 44))  # 1,936 compartments
    session.run(session.random.choice(MOVES))


JOBS = [build_sheet, shipyard, ssd_sheet, game_table, roster, own_sheet]


@pytest.fixture
def session(office):
    session = Session(office, Random())
    yield session
    for document in session.opened:
        document.close(True)


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_every_command_that_writes(session, seed):
    session.random.seed(seed)
    for job in JOBS:
        job(session)
    assert session.tried == {name for name in commands() if not name.startswith(WRITE_NOTHING)}


@pytest.mark.parametrize("steps", [100, 0])
def test_a_command_that_fails_halfway_leaves_nothing(office, session, steps):
    node = settings(office, "/org.openoffice.Office.Common/Undo")
    node.Steps = steps
    node.commitChanges()
    try:
        session.open(example_url("build-sheet"))
        session.cells("Ship_name").Formula = '="Mine"'  # The name is written after the grid.
        before = constants(session.document)
        copy_text(office, grid_post(Random(1), "Slab", 20))
        assert "holds a formula" in run_command(office, session.document, "paste-ship")
        assert constants(session.document) == before
    finally:
        node.Steps = 100
        node.commitChanges()
