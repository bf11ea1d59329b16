"""One Undo takes back any command that writes, at any size, and Redo does it again."""

from random import Random

import pytest
from habits import SEEDS
from players import constants, everything, grid_post, ssd_table

from catalog import commands
from office.calc import example_url, load, put, settings, template_url
from office.commands import copy_text, run_command

WRITE_NOTHING = ("copy-p", "save-picture", "save-values", "print-", "manual", "upgrade")
WRITE_NOTHING += ("symmetry", "sidebar", "explain", "show", "forget-rules", "click-logs")
WRITE_NOTHING += ("new-b", "new-g", "new-s", "new-f")
MOVES = ["move-south", "move-east", "move-north", "move-west"]


def differences(one, other):
    """A few of them: pytest takes minutes to tell two workbooks apart."""
    pairs = ((key, one.get(key), other.get(key)) for key in one.keys() | other.keys())
    return [pair for pair in pairs if pair[1] != pair[2]][:5]


class Session:
    """The documents have a view, as it is a view's selection that cut Undo short."""

    def __init__(self, office, random, folder):
        self.folder = folder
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
        said = run_command(self.office, document, command, self.folder / "a.oxt")
        after, selection = everything(document), document.CurrentSelection
        assert differences(after, before), (command, said)
        assert len(undo.getAllUndoActionTitles()) == 1, command
        undo.undo()
        assert differences(everything(document), before) == [], f"Undo of {command}"
        undo.redo()
        assert differences(everything(document), after) == [], f"Redo of {command}"
        self.select(selection)
        self.tried.add(command.partition("=")[0])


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
    session.run("variant")
    session.select(ship[0, 0])
    session.run("paste-ship", "HU HU HU / HU . HU")
    session.run("take-wishes")
    session.run("finish")

    session.select(session.cells("Bin_names")[0:150, 0])
    session.run("delete-ship")
    session.select(session.cells("Bin_names")[150:, 0])
    session.run("duplicate-ship")
    session.run("rename-ship=007")

    session.select(ship[2:17, 2:17])
    session.run("put=WP")
    session.run("rotate")
    session.select(ship[5, 5])
    session.run("insert-row")
    session.run("delete-row")
    session.run("paste-ship", "RE RE BR BA BA / . TH . . .")
    session.run("fix")
    session.run("apply")


def shipyard(session):
    random = session.random
    session.open(template_url("shipyard"))
    names = [f"Ship {n}" for n in range(100)]
    session.run("paste-ship", ssd_table(random, names, own_systems=random.randint(5, 15)))
    costs = (f"{name},{random.choice(['1/2', '1', '3/2'])}" for name in names)
    session.run("paste-ship", "\n".join(["ship,move cost", *costs]))
    session.run("adopt-fit")
    session.open(example_url("shipyard"))
    session.select(session.cells("Shipyard")[0, 1])
    for command in ("new-variant=Refit", "move-west", "rename-ship=Other", "insert-row=Mine"):
        session.run(command)
    session.select(session.cells("Shipyard")[0, 1])
    session.run("delete-ship")
    session.select(session.cells("Chart_grid")[3, 1])
    session.run("change-chart=3")
    session.open(example_url("shipyard"))
    session.run("clear-example")


def ssd_sheet(session):
    session.open(example_url("ssd-sheet"))
    session.run("paste-ship", ssd_table(session.random, ["Hulk"], own_systems=45))


def game_table(session):
    session.open(example_url("game-table"))
    session.run("paste-ship", "".join(grid_post(session.random, n, 9) for n in "ABCDEFGHIJKL"))
    for command in ("choose-ship=B", "side=Red", "next-turn", "log=hit J10 by A", "take-back"):
        session.run(command)


def roster(session):
    session.open(example_url("fleet-roster"))
    put(session.cells("Ships")[7, 0], [[f"Ship {n}", 50 + n, 4, 3] for n in range(193)])
    session.run("clear-example")
    put(session.cells("Fleet_results")[0, 0], [[1000 + n] for n in range(150)])
    session.run("mend")


def house_rules(session):
    session.open(example_url("fleet-roster"))
    session.run("paste-ship", "Ship,Internals,A,B,C,D\nLark,20,a,b,c,d")
    for command in ("copy-rules", "save-package", "remember-rules"):
        session.cells("House_rules")[3, 1].String += "4"
        session.run(f"{command}=Tuesday")
    session.cells("House_rules")[3, 1].String = "5"
    session.run("use-rules")
    rules = "group = Tuesday; part LZ = weapon; penalty 3 = 4; edition = 2999-01-01;"
    session.run("paste-rules", f"Starwright house rules: {rules} End of house rules.")
    assert run_command(session.office, session.document, "forget-rules") == ""


def own_sheet(session):
    session.open("private:factory/scalc")
    session.select(session.document.Sheets[0]["C3"])
    session.run("paste-ship", grid_post(session.random, "Slab", 44))  # 1,936 compartments
    session.run(session.random.choice(MOVES))


JOBS = [build_sheet, shipyard, ssd_sheet, game_table, roster, house_rules, own_sheet]


@pytest.fixture
def session(office, tmp_path):
    session = Session(office, Random(), tmp_path)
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
