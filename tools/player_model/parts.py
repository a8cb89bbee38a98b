"""The boxes that the explorer is made of, and what is drawn on them."""

from dataclasses import dataclass, field

from colours import SLATE, STEEL, SUIT, TEAL, TRIM
from rig import Point


@dataclass(frozen=True)
class Part:
    joint: str
    low: Point
    size: tuple[int, int, int]
    ramp: str
    # Rings of another ramp, each from one height to another.
    bands: tuple[tuple[int, int, str], ...] = ()
    # By side: rows of colours, parted by spaces and centred on it. A dot leaves the ramp.
    drawings: dict[str, str] = field(default_factory=dict)
    # A child of `joint`, at whose height the box bends.
    bends_at: str | None = None
    # It has a mirror image on the right.
    paired: bool = False


_VISOR = """
    .uuuuuuuuuuuu.
    uuzyuuuuuuuuuu
    uzyuuuuuuuuuuu
    vyvCWvvvvCWvvv
    vvvCCvvvvCCvvv
    vvvCCvvvvCCvvv
    wwwBBwwwwBBwww
    wwwwwwwwwwwwyw
    .xxxxxxxxxxyx.
"""

_CREST = "bddb "

_NAPE = """
    ......bddb......
    ......bddb......
    ......bddb......
    ......bddb......
    ......abba......
    ................
    ................
    ....22222222....
    ....2kkkkkk2....
    ....22222222....
    ....2kkkkkk2....
    ....55555555....
    ................
"""

_STRAPS = """
    ..hi........ih..
    ..hi........ih..
    ..hi........ih..
    ..hi........ih..
    ..$$........$$..
    ..hi........ih..
    ..hi........ih..
    ..hi........ih..
    ..hg11111111gh..
    ..hi...12...ih..
    ..hi...12...ih..
    ..hi...12...ih..
    ..hi...12...ih..
    ................
"""

_CONSOLE = """
    ........
    .BCCB.R.
    .CBBC...
    ......G.
    .m.m.m..
    ........
"""

_GAUGE = """
    ......
    .ffff.
    .fCCf.
    .fCCf.
    .fCCf.
    .fBBf.
    .ffff.
    ......
    .kkkk.
    ......
    .kkkk.
    ......
"""

# A cube planet, seen from a corner.
_BADGE = """
    .55.
    5tt5
    5qs5
    .55.
"""

_KNUCKLES = "..... .ooo. .nnn. .lll. jgjgj jgjgj"
_FINGERS = "..... ..... .ggg. ..... jgjgj jgjgj"

_HEAD = [
    # Three boxes through one another round off the helmet.
    Part("head", (-8, 41, -7), (16, 15, 14), SUIT, drawings={"top": _CREST * 14}),
    Part("head", (-9, 42, -7), (18, 13, 14), SUIT),
    Part("head", (-8, 42, -8), (16, 13, 16), SUIT,
         drawings={"back": _NAPE, "top": _CREST * 16}),
    Part("head", (-7, 44, 8), (14, 9, 1), SLATE, drawings={"front": _VISOR}),
    Part("head", (-8, 53, 7), (16, 1, 3), TRIM),
    Part("head", (-2, 54, 6), (4, 3, 3), STEEL, drawings={"front": ".... .YY. ...."}),
    Part("head", (-3, 41, 7), (6, 2, 2), STEEL, drawings={"front": ".f..f. .f..f."}),
    Part("head", (9, 45, -3), (1, 6, 6), TRIM, drawings={"left": ".gg. gCBg gBBg .gg."},
         paired=True),
    Part("head", (9, 51, -2), (1, 6, 1), SLATE),
    Part("head", (9, 57, -2), (1, 1, 1), "RRRRR"),
]

_BODY = [
    Part("hips", (-8, 26, -5), (16, 14, 10), SUIT, drawings={"front": _STRAPS}, bends_at="spine"),
    Part("spine", (-6, 39, -6), (12, 3, 12), SLATE),
    Part("spine", (-4, 32, 5), (8, 6, 2), SLATE, drawings={"front": _CONSOLE}),
    Part("hips", (-7, 20, -4), (14, 5, 8), SUIT),
    Part("hips", (-8.5, 24, -5.5), (17, 3, 11), SLATE,
         drawings={"front": "$$$$$ $fYf$ $$$$$"}),
    Part("hips", (4, 22, 4.5), (3, 4, 2), TRIM, drawings={"front": "... b$b ... ..."},
         paired=True),
]

_PACK = [
    Part("spine", (-6, 28, -8), (12, 11, 3), SLATE),
    Part("spine", (-3, 28, -11), (6, 12, 3), STEEL, drawings={"back": _GAUGE}),
    Part("spine", (2, 27, -12), (5, 12, 5), TEAL, ((29, 31, SUIT), (36, 37, SUIT)), paired=True),
    Part("spine", (3, 39, -11), (3, 2, 3), TRIM, paired=True),
    Part("spine", (3, 25, -11), (3, 2, 3), STEEL, paired=True),
    Part("spine", (2.5, 23, -11.5), (4, 2, 4), SLATE, drawings={"bottom": "BB BB"}, paired=True),
]

_LIMBS = [
    Part("upper_arm.L", (8, 23, -2.5), (5, 15, 5), SUIT, ((29, 31, STEEL),),
         bends_at="forearm.L", paired=True),
    Part("upper_arm.L", (7.5, 34, -4), (7, 6, 8), TRIM, drawings={"left": _BADGE}, paired=True),
    Part("forearm.L", (7.5, 23, -3), (6, 3, 6), TRIM,
         drawings={"front": "ffff fCBf ffff", "right": "55 55 22"}, paired=True),
    Part("hand.L", (8, 18, -2.5), (5, 6, 5), SLATE, paired=True,
         drawings={"left": _KNUCKLES, "front": _KNUCKLES, "right": _FINGERS,
                   "bottom": "..... ggggg ..... ggggg ....."}),
    Part("hand.L", (7.5, 19, 1.5), (2, 3, 2), STEEL, paired=True),
    Part("thigh.L", (0.75, 4, -3.5), (6, 19, 7), SUIT, ((12, 14, STEEL), (18, 19, TRIM)),
         bends_at="shin.L", paired=True),
    Part("shin.L", (1.75, 10, 2.5), (4, 5, 2), TRIM, paired=True),
    Part("shin.L", (0.25, 4, -4), (7, 4, 8), SLATE, ((7, 8, TRIM),), paired=True),
    Part("foot.L", (0.3, 0, -3.9), (7, 5, 7), SLATE, ((0, 1, STEEL),), paired=True),
    Part("foot.L", (0.3, 0, 3.1), (7, 3, 3), SUIT, ((0, 1, STEEL),), paired=True),
]

PARTS = _HEAD + _BODY + _PACK + _LIMBS
