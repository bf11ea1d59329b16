from cases import Case
from support import DART

CASES = {
    # A square that can't be read leaves the name, which is blank if there is none.
    "GRID_NAME": Case([f'"Name: Dart"&CHAR(10)&{DART}'], "Dart"),
    "GRID_CLAIMS": Case([f'{DART}&CHAR(10)&"Speed 11"'], "right"),
}
