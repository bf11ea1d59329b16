"""What Starwright relies on Calc to do, as docs/libreoffice.md lists it."""

from catalog import functions
from office.calc import shown
from support import DART


def test_a_blank_differs_from_zero_only_in_a_required_argument(sheet):
    sheet.put("A1", [[0]])
    assert sheet.show("EXPSTR_SIZECLASS(A1)") == "6"
    assert sheet.show("EXPSTR_SIZECLASS(B1)") == ""
    assert sheet.show("EXPSTR_TOTAL(99;6;A1)") == "108"
    assert sheet.show('EXPSTR_TURNMODE(50;2;"3X";;"rounding=up")') == "F"


def test_no_answer_is_na_and_bad_input_is_another_error(sheet):
    assert sheet.show("EXPSTR_TURNMODE(1000;5)") == "#N/A"
    assert sheet.show('ERRORTYPE(EXPSTR_TURNMODE("x";5))') == "502"
    assert sheet.show("EXPSTR_SIZECLASS(108;A1:A2)") == "Err:502"


def test_a_number_arrives_with_15_digits_whatever_its_format(sheet):
    assert sheet.show("EXPSTR_TOTAL(90*1.1;90*1.1)") == "201"
    sheet.put("A1", [[99.6], [1200]])
    sheet.cells["A1:A2"].NumberFormat = 3  # #,##0
    assert shown(sheet.cells["A1:A2"]) == [["100"], ["1,200"]]
    assert sheet.show("EXPSTR_ROW(A1)") == "90-99"
    assert sheet.show("EXPSTR_ROW(A2)") == "1200-1249"


def test_an_array_formula_lifts_a_required_argument(sheet):
    sheet.put("A1", [[108], [""], ["x"], [1000]])
    assert sheet.show_array("EXPSTR_TURNMODE(A1:A4;4)", 4, 1) == [
        ["D"],
        [""],
        ["Err:502"],
        ["#N/A"],
    ]


def test_a_range_with_an_error_cell_never_reaches_us(sheet):
    sheet.cells["A1"].Formula = "=1/0"
    assert sheet.show("GRID_CHECK(A1:B2)") == "Err:504"


def test_results_nest_in_other_functions(sheet):
    sheet.put("A1", [["WP<", "BR"], ["", "TH"]])
    assert sheet.show("GRID_CHECK(GRID_MIRROR(A1:B2;TRUE()))").startswith("Legal")
    hit = f'GRID_DAMAGE(GRID_CENTER({DART});{{"I11";"A1"}})'
    assert sheet.show(f"GRID_MOVEMENT({hit})") == "5"
    assert "11 THv* .    THv" in sheet.show(f"GRID_POST({hit})")


def test_house_rules_in_a_range(sheet):
    table = [["Setting", "Value"], ["thrust", 100], ["max", ""], ["cap", 20], ["rounding", "up"]]
    sheet.put("A1", table)
    assert sheet.show(f"GRID_MOVEMENT({DART};A1:C9)") == "20"
    assert sheet.show("EXPSTR_ROW(99.1;;A1:C9)") == "100-129"


def test_text_from_forums_and_other_spreadsheets(sheet):
    sheet.cells["A1"].String = "Name: Щит 🚀\r\n\tWP↑\t\r\nRE\tBR\xa0\tBA\r\nTH\t\tTH"
    assert sheet.show("GRID_MOVEMENT(A1)") == "11"
    assert sheet.show("GRID_NAME(A1)") == "Щит 🚀"


def test_a_name_like_a_formula_stays_text(sheet):
    assert sheet.show(f'GRID_NAME(GRID_POST({DART};"=1+1"))') == "=1+1"


def test_the_largest_ship_and_one_step_past_it(sheet):
    ship = sheet.put("A1", [["TH"] * 20] * 100)
    assert sheet.show(f'GRID_THRUST(GRID_DAMAGE({ship};"A100"))') == "95000"
    assert sheet.show(f"SUM(GRID_WEAKSPOTS({ship}))") == "0"
    sheet.put("A101", [["BR"]])
    assert sheet.show("GRID_THRUST(A1:T101)") == "Err:502"
    assert "2,000" in sheet.show("GRID_CHECK(A1:T101)")


def test_one_long_text_in_a_great_many_cells_is_refused(sheet):
    sheet.cells["A1"].String = "x" * 5_000
    sheet.cells["A1:A10000"].fillAuto(0, 1)
    assert "1,000,000 characters" in sheet.show("GRID_CHECK(A1:A10000)")


def test_an_array_of_text_that_calc_would_take_a_minute_to_fill_is_refused(sheet):
    assert sheet.show('ROWS(GRID_PROBLEMS("BR";;20000))') == "20000"
    assert sheet.show('GRID_CENTER("BR";65537;1)') == "Err:502"
    assert "65,536" in sheet.show('STARWRIGHT_WHY("GRID_CENTER";"BR";65537;1)')


def test_a_function_is_typed_by_its_short_name(sheet):
    sheet.cells["A1"].FormulaLocal = "=expstr_total(99)"
    assert (sheet.cells["A1"].FormulaLocal, sheet.cells["A1"].String) == (
        "=EXPSTR_TOTAL(99)",
        "102",
    )


def test_the_function_wizard_describes_every_function_and_argument(office, sheet):
    sheet.show("STARWRIGHT_VERSION()")
    wizard = office.ServiceManager.createInstance("com.sun.star.sheet.FunctionDescriptions")
    for name, function in functions().items():
        entry = {field.Name: field.Value for field in wizard.getByName(name)}
        arguments = entry["Arguments"] or ()
        # The dialog cuts off a longer text.
        assert 30 <= len(entry["Description"]) <= 180, name
        assert [(a.Name, a.IsOptional) for a in arguments] == [
            (parameter.name, parameter.may_be_left_out) for parameter in function.parameters
        ]
        assert all(15 <= len(a.Description) <= 120 for a in arguments), name
