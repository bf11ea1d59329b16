"""What a player puts in each workbook, at random, and the cells that hold it."""

from com.sun.star.sheet.CellFlags import DATETIME, FORMULA, STRING, VALUE

PARTS = ["HU", "AR", "RE", "BA", "SH", "WP^", "AM^", "THv"]
SYSTEMS = ["F Hull", "A Hull", "L Warp", "R Warp", "Impulse", "APR", "Btty", "Bridge", "Lab"]


def grid_post(random, name, side=3):
    rows = [[random.choice(PARTS) for _ in range(side)] for _ in range(side)]
    rows[side // 2][side // 2] = "BR"
    return f"Name: {name}\n[code]\n" + "\n".join(map(" ".join, rows)) + "\n[/code]\n\n"


def ssd_table(random, ships, own_systems=0):
    systems = [
        *SYSTEMS,
        *(f"Gadget {chr(65 + n % 26)}{chr(65 + n // 26)}" for n in range(own_systems)),
    ]
    rows = (f"{ship},{system},{random.randint(1, 9)}" for ship in ships for system in systems)
    return "\n".join(["ship,system,boxes", *rows])


def constants(document):
    """Every text and number that is no formula's result, by its tab, row and column."""
    found = {}
    for sheet in document.Sheets:
        for block in sheet.queryContentCells(VALUE | DATETIME | STRING):
            corner, name = block.RangeAddress, sheet.Name
            for row, line in enumerate(block.DataArray, corner.StartRow):
                for column, value in enumerate(line, corner.StartColumn):
                    found[name, row, column] = value
    return found


def everything(document):
    """Those, and all else that a command may change."""
    sheets = list(document.Sheets)
    return {
        **constants(document),
        **{
            ("shown", index, row): line
            for index, sheet in enumerate(sheets)
            for row, line in enumerate(sheet["A1:AD60"].DataArray)
        },
        "formulas": [sheet.queryContentCells(FORMULA).RangeAddressesAsString for sheet in sheets],
        "names": {name.Name: name.Content for name in document.NamedRanges},
        "comments": [note.String for sheet in sheets for note in sheet.Annotations],
        "guards": [sheet.isProtected() for sheet in sheets],
        "calculates": document.isAutomaticCalculationEnabled(),
        "properties": [
            (each.Name, each.Value)
            for each in document.DocumentProperties.UserDefinedProperties.PropertyValues
        ],
    }
