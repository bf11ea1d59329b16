"""The last step for every workbook: what lets it survive cuts, inserts, copied tabs and .xlsx."""

from typing import Any

from kit.area import Area, column_letters
from kit.contract import CODE, FIGURE, NAME
from kit.look import style_name
from kit.page import Page, is_whole, pages_of
from kit.plan import blocks
from kit.references import Reference, copied, names_in, rewritten, sheets_in
from office.calc import api_formula, put

MEND = "Choose Starwright > Mend Workbook."
MISSING = (
    "The Starwright extension is missing or turned off, so nothing here will update. "
    "Install it and restart LibreOffice."
)
NOT_LOADED = (
    "Starwright is installed, but has not loaded, so nothing here will update. Quit LibreOffice "
    "and start it again. If this stays, send your organiser a picture of Starwright > Help "
    "> Start Here, and the text of Help > About."
)
CONSTANTS = 1 | 2 | 4  # CellFlags
NO_SUCH_NAME = 5  # from ERROR.TYPE


def _typed_cells(page: Page) -> set[Area]:
    family = page.document.StyleFamilies.getByName("CellStyles")
    styles = set(page.plan.styles.values())
    unlocked = {s for s in styles if not family.getByName(style_name(s)).CellProtection.IsLocked}
    return {cell for cell, style in page.plan.styles.items() if style in unlocked}


def _pinned(page: Page, area: Area, formula: str, typed: dict[str, set[Area]]) -> str:
    """Reads typed cells by position. This tab's names go, as a copy of the tab would share them."""

    def pin(reference: Reference) -> object:
        cells = typed.get(reference.sheet_name or page.title, set())
        swept = reference.area.spanning(reference.shifted(area.rows - 1, area.columns - 1).area)
        if not cells.issuperset(reference.area.cells()):
            return reference
        if swept.top == 0:  # One cell in the banner, which has a locked one under it.
            return f"INDEX({reference.sheet}{reference.area.row(0, 2).fixed};1;1)"
        above = swept.row(-1)
        while cells.intersection(above.cells()):
            above = above.row(-1)
        return reference.from_row(above.top)

    def unnamed(name: str) -> object:
        return pin(Reference.to(page.plan.names[name])) if name in page.plan.names else name

    return rewritten(formula, pin, unnamed)


def _pin_references(page: Page, typed: dict[str, set[Area]]) -> None:
    for area, old in page.plan.formulas.items():
        new = page.plan.formulas[area] = _pinned(page, area, old, typed)
        if new != old:
            rows, columns = range(area.rows), range(area.columns)
            page[area].setFormulaArray(
                [[api_formula(copied(new, row, column)) for column in columns] for row in rows]
            )
    for area, old in list(page.plan.arrays.items()):
        new = _pinned(page, area.first, old, typed)
        if new != old:
            page.array(area, new)


def _watch_other_tabs(page: Page, pages: list[Page]) -> None:
    """A tab that is moved to another file goes on reading the file that it came from."""
    text = " ".join([*page.plan.formulas.values(), *page.plan.arrays.values()])
    names = names_in(text)
    for other in pages:
        used = sorted(names.intersection(other.plan.names))
        used += [f"{sheet}$A$1" for sheet in sheets_in(text) if sheet.strip("$'.") == other.title]
        if used and other is not page:
            lost = "+".join(f"ISERROR(SHEET({cells}))" for cells in used)
            page.plan.add(CODE.plan_kind.needs, Area(0, 0), other.title)
            page.alarms.insert(0, (lost, f"This tab has lost its {other.title} tab. {MEND}"))


def _watch_house_rules(page: Page, pages: list[Page]) -> None:
    holder = next((other for other in pages if NAME.House_rules in other.plan.names), page)
    if holder is not page and NAME.House_rules in " ".join(page.plan.formulas.values()):
        faults = "SUMPRODUCT(LEN(STARWRIGHT_RULECHECK(House_rules)))"
        page.alarm(faults, f"A house rule can't be read. The {holder.title} tab marks it.")


def _watch_own_cells(page: Page, typed: set[Area]) -> None:
    names = [
        f"(ROW({name})-ROW($A$1)<>{area.top})+(COLUMN({name})-COLUMN($A$1)<>{area.left})"
        for name, area in page.plan.names.items()
        if typed.issuperset(area.cells())
    ]
    if names:
        page.alarm(
            "+".join(names), f"A drag or a cut has moved one of this tab's named ranges. {MEND}"
        )
    shown = [
        area
        for area in (*page.plan.formulas, *page.plan.arrays)
        if area.left < page.width and not typed.intersection(area.cells())
    ]
    # Typed cells may hold the user's own formulas, so they are left out of the count.
    counted: list[Area] = []
    for area in sorted(shown, key=lambda area: (area.top, area.left)):
        for index, block in enumerate(counted):
            wider = block.spanning(area)
            others = (other for other in counted if other is not block)
            if not typed.intersection(wider.cells()) and not any(map(wider.meets, others)):
                counted[index] = wider
                break
        else:
            counted.append(area)
    cells = {cell for area in shown for cell in area.cells()}
    if counted:
        found = "+".join(f"SUMPRODUCT(ISFORMULA({block.fixed}))" for block in counted)
        expected = sum(len(cells.intersection(block.cells())) for block in counted)
        page.alarm(f"{found}<{expected}", f"A formula has been typed over or cleared. {MEND}")


def _show_whole_costs(page: Page) -> None:
    for area, style in blocks(page.plan.styles, joined=not page.plan.is_list):
        if page.is_for_costs(style):
            column = column_letters(area.left)
            own = f"INDEX(${column}:${column};ROW())" if page.plan.is_list else area.first
            page.add_conditions(area, {is_whole(own): "Whole"})


def _hint(page: Page, hint: str) -> str:
    """A group's rules are named in place of all but its first sentence."""
    if not page.document.NamedRanges.hasByName(NAME.Rules_title):
        return f'"{hint}"'
    title = page.hidden_cell(f'=IFERROR({NAME.Rules_title}&"";"")')
    first = hint.split(". ")[0].rstrip(".")
    return f'IF({title}="";"{hint}";"House rules: "&{title}&". {first}.")'


def _red_line(page: Page, trigger: str) -> None:
    """The banner's hint gives way to the first alarm that holds. An error in one counts as true."""
    if page.hint is None:
        return
    cells, hint = page.hint
    # NOW makes Calc work this out afresh on loading, and not trust the stored value.
    version = page.hidden_cell("=STARWRIGHT_VERSION()&T(NOW())")
    broken = '""'
    for condition, words in reversed(page.alarms):
        said = words[1:] if words.startswith("=") else f'"{words}"'
        broken = f"IF({page.hidden_cell(f'=IFERROR({condition};1)')};{said};{broken})"
    absent = f'IF(IFERROR(ERROR.TYPE({version});0)={NO_SUCH_NAME};"{MISSING}";"{NOT_LOADED}")'
    line = page.hidden_cell(f"=IF(ISERROR({version});{absent};{broken})&{trigger}")
    usual = _hint(page, hint)
    if page.remark is not None:
        holds, words = page.remark
        usual = f'IF({page.hidden_cell(f"=IFERROR({holds};0)")};"{words}";{usual})'
    page.write(cells.first, f'=IF({line}="";{usual};{line})')
    for repeat in page.red_line_repeats:
        page.write(repeat, f"={line}", "Hint")
    for shown in (cells, *page.red_line_repeats):
        page.colour(shown, {f'{line}<>""': "Error"})


def _edge_arrays(page: Page) -> str:
    """Calc won't split an array, so one along each edge keeps rows and columns where they are.

    The lower one reads every other array. Gives a way to read it that no change is passed on to.
    """
    areas = [*page.plan.formulas, *page.plan.arrays, *page.plan.styles, *page.plan.values]
    below = Area(max(area.bottom for area in areas) + 2, 0)
    while not page[below].Rows.IsVisible:
        below = below.row(1)
    arrays = "+".join(f"ISERROR({area.first.fixed})" for area in page.plan.arrays) or "0"
    side = page.hidden_array('=""', below.top)
    page.array(below.column(0, side.left + 1), f"=T({arrays})")
    return f"INDEX({page.link(below.row(-1))}:INDEX({page.link(below.row(1))};1);2)"


def _recalc_trigger(page: Page, edges: list[str]) -> str:
    """A cell for the banner to read, which works out every array once, on loading.

    Calc loads each array of an .xlsx as waiting to be worked out, and passes no change on through
    one that waits. A hidden array is never drawn, so what reads it would keep its stored value.
    """
    return page.hidden_array("=T(" + "+".join(f"ISERROR({b})" for b in edges) + ")").fixed


def _store_plan(page: Page) -> int:
    """Protects the tab too. Gives how many cells the plan takes."""
    head = (
        page.document.DocumentProperties.Title,
        page.title,
        int(page.protected),
        FIGURE.layout_number,
    )
    pieces = page.plan.pieces(head, page.plan_place, _typed_cells(page))
    put(page[page.plan_place], [[*pieces, ""]])
    if page.protected:
        page.sheet.protect("")
    return len(pieces)


def harden(document: Any) -> None:
    pages = pages_of(document)
    typed = {page.title: _typed_cells(page) for page in pages}
    fixed = {page.title: typed[page.title] for page in pages if not page.plan.is_list}
    for page in pages:
        arrays = page.plan.arrays.items()
        page.plan.arrays = {area: text for area, text in arrays if page[area].ArrayFormula}
        if not page.plan.is_list:
            _pin_references(page, fixed)
            _watch_own_cells(page, typed[page.title])
        _show_whole_costs(page)
        _watch_other_tabs(page, pages)
        _watch_house_rules(page, pages)
    edges = [_edge_arrays(page) for page in pages if not page.plan.is_list]
    for page in pages:
        _red_line(page, _recalc_trigger(page, edges))
        page.plan_place = page.hidden()
        page.hide_working(_store_plan(page))


def take_out_example(document: Any) -> None:
    """Makes a hardened workbook the empty one."""
    for page in pages_of(document):
        page.sheet.unprotect("")
        for area in page.plan.examples:
            page[area].clearContents(CONSTANTS)
        page.plan.examples, page.plan.given = {}, {}
        _store_plan(page)
