"""The grid ships that the workbooks open on. All are invented."""

from office.calc import Rows


def drawn(picture: str) -> Rows:
    rows = (line.split() for line in picture.strip().splitlines())
    return [["" if square == "." else square for square in row] for row in rows]


HALCYON = drawn("""
    .   .   .   WP^ .   .   .
    .   .   AR  AM^ AR  .   .
    .   WP^ RE  SH  RE  WP^ .
    ~   AM^ BA  BR  BA  AM^ ~
    WP< AM< RE  HU  RE  AM> WP>
    .   THv THv BA  THv THv .
    .   THv THv .   THv THv .
""")

# For the Ship Bin: a name, and a design as Save to Ship Bin writes it.
BIN = [
    [
        "Halcyon Mk I (invented)",
        """\
   G   H   I   J   K   L   M
 8 .   .   AR  WP^ AR  .   .
 9 .   WP^ RE  SH  RE  WP^ .
10 ~   AM^ BA  BR  BA  AM^ ~
11 WP< AM< AR  HU  AR  AM> WP>
12 .   THv THv BA  THv THv .
13 .   THv .   .   .   THv .""",
    ],
    [
        "Tern (invented)",
        """\
   H   I   J   K   L
 8 .   WP^ .   WP^ .
 9 AR  AM^ SH  AM^ AR
10 BA  RE  BR  RE  BA
11 .   THv THv THv .
12 .   THv .   THv .""",
    ],
    [
        "Gnat (invented)",
        """\
   I   J   K
 9 WP^ .   .
10 RE  BR  BA
11 THv .   THv""",
    ],
]

KESTREL_POST = """\
My entry for the convoy mission.
Name: Kestrel (invented)
[code]
  A   B   C   D   E
1 .   .   WP^ .   .
2 .   RE  AM^ BA  .
3 WP< SH  BR  SH  WP>
4 .   RE  HU  BA  .
5 THv THv .   THv THv
[/code]
Stats: Movement 7, Regen 2, Energy 8"""

DART_POST = """\
Name: Dart (invented)
[code]
   I   J   K
 9 .   WP^ .
10 RE  BR  BA
11 THv .   THv
[/code]
Stats: Movement 11, Regen 1, Energy 4"""

BRAGGART_POST = """\
Name: Braggart (invented)
[code]
  A   B   C
1 WP^ .   WP^
2 AM^ AR  AM^
3 RE  BR  BA
4 THv .   THv
[/code]
Stats: Movement 9, Regen 1, Energy 4"""

OWN_GOAL_POST = """\
Name: Own Goal (invented)
[code]
  A   B   C
1 HU  HU  HU
2 HU  .   HU
3 HU  WP^ HU
4 RE  BR  BA
5 THv .   THv
[/code]"""
