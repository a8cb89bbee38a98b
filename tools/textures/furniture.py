"""Blocks that the player makes and uses, and the stand-in for an unknown block."""

import palette as p
from canvas import POINTS, Canvas, tile

_BENCH_TOP = """
    ddd6666666666ddc
    dec5555555555ceb
    dc444444444444cb
    6543444444344431
    6222222222222221
    6555555555555531
    6544434444444431
    6544444444434431
    6222222222222221
    6555555555555531
    6544444344444431
    6534444444443431
    6222222222222221
    dc555555555555cb
    dec3333333333ceb
    cbb1111111111bba
"""

_SET_SQUARE = """
    ff......
    fd......
    ee......
    fd......
    ee......
    fd......
    eefefefe
    dddddddd
"""

_BENCH_SIDE = """
    ddd6666666666ddc
    dec4454444544ceb
    cbb2222222222bba
    1000000000000000
    5411111111111153
    5411111111111153
    5411111111111153
    5411111111111153
    5411111111111153
    5411111111111153
    5400000000000053
    5466666666666653
    542444dccd444253
    5423333333333253
    4311111111111142
    2100000000000021
"""

_HAMMER_AND_SAW = """
    fffe..666.
    eddc..6.5.
    .5....ffe.
    .5....fed.
    .4....fe..
    .4....f...
"""

_FURNACE_TOP = """
    6666566666656663
    6444154444154431
    6433143333143331
    5111111111111121
    6541dddddddc5441
    6431daaaaaab5431
    6431dcdcdcdb1111
    5111daaaaaab5541
    6541dcdcdcdb5431
    6431daaaaaab5431
    6431dcdcdcdb4331
    5331cbbbbbbb1111
    5111555415555441
    6554544315444431
    6433433314333331
    3111111111111110
"""

_FURNACE_SIDE = """
    6666566666656663
    6444444344444431
    2111111111111110
    5541555415554151
    5431444315443141
    1111111111111111
    5555415554155541
    4443314433144331
    1111111111111111
    5415555415554151
    4314443314433141
    1111111111111111
    5554155541555541
    4433144331444331
    5444434444344431
    2111111111111110
"""

_CINDERS = """
    ...1......
    .1121..21.
    1232212321
"""

_FURNACE_FRONT = """
    6666566666656663
    6444444344444431
    2111111111111110
    5541555415554151
    5431436776341431
    1111167556761111
    55416600000066.1
    5436600000000651
    1116000000000061
    5515000000000051
    5416000000000061
    4315000000000051
    1116000000000061
    6777777777777763
    5444434444344431
    2111111111111110
"""

_FLAMES = """
    ....2.....
    ...13..1..
    .1.341.2..
    .21453231.
    1324653431
    2456765542
    3567777653
"""

_CHEST_TOP = """
    1dc1111111111dc0
    1ec6666566666ec0
    1dc4444444344dc0
    1dc3433333333dc0
    1dc2222222222dc0
    1dc5555655555dc0
    1dc4434444444dc0
    1ec3333333433ec0
    1dc2222222222dc0
    1dc5565555555dc0
    1dc4444443444dc0
    1dc3343333333dc0
    1dc2222222222dc0
    1dc5555556555dc0
    1ec3333333333ec0
    0cb0000000000cb0
"""

_CHEST_SIDE = """
    1dc1111111111dc0
    1ec6666566666ec0
    aaaaaaaaaaaaaaaa
    ddddddddddddddcc
    1dc5555655555dc0
    1dc4344444444dc0
    1ec3333333333ec0
    1dc2222222222dc0
    1dc5555555555dc0
    1dc4434444444dc0
    1ec3333333433ec0
    1dc2222222222dc0
    1dc5565555555dc0
    1dc4444443444dc0
    1ec3333333333ec0
    0cb0000000000cb0
"""

_LOCK = """
    6553
    5442
    5aa2
    54a2
    4332
    .11.
"""

_CRATE = """
    6556556556556553
    5444444444444442
    5411111111111142
    541..........542
    541..........542
    541..........542
    541..........542
    541..........542
    541..........542
    541..........542
    541..........542
    541..........542
    541..........542
    5455555555555542
    5444444444444442
    3222222222222221
"""

_BACKPACK = """
    ...00...
    ..0..0..
    .333322.
    .322221.
    .11ff11.
    122ee211
    12222211
    12100111
    .111111.
"""

_CROSS = """
    32....32
    222..221
    .222221.
    ..2221..
    ..2221..
    .222221.
    222..221
    21....11
"""

_BEACON = """
    6655555555555563
    6533333333333352
    53aabbbbbbbbaa42
    53abbcchhccbba42
    53bbccdhhdccbb42
    53bccdeggedccb42
    53bcdeghhgedcb42
    53bfghhhhhhgfb42
    53bfghhhhhhgfb42
    53bcdeghhgedcb42
    53bccdeggedccb42
    53bbccdhhdccbb42
    53abbcchhccbba42
    53aabbbbbbbbaa42
    6544444444444452
    3222222222222221
"""

_UNKNOWN = """
    1122112211221122
    1aaaaaaaaaaaaaa2
    2a...222222...a1
    2a..22222222..a1
    1a..221..122..a2
    1a..11....22..a2
    2a.......222..a1
    2a.....2222...a1
    1a.....221....a2
    1a.....22.....a2
    2a.....11.....a1
    2a............a1
    1a.....22.....a2
    1a.....22.....a2
    2aaaaaaaaaaaaaa1
    2211221122112211
"""


def _crate(mark: str, top: int) -> Canvas:
    canvas = Canvas(p.PLASTER, 5).stamp(_CRATE, p.GOLD)
    return canvas.stamp(mark, p.RED, (4, top), p.GOLD)


def _furnace(grid: str) -> Canvas:
    return tile(grid, p.COAL[:1] + p.STONE[:1] + p.STONE[2:], base=4)


def _blanket() -> Canvas:
    """A quilt of diamonds."""
    canvas = Canvas(p.BLUE, 1)
    for x, y in POINTS:
        away = abs(x % 8 - 3.5) + abs(y % 8 - 3.5)
        canvas.shade(x, y, {1: 2, 4: 1}.get(int(away), 0))
    return canvas


def _linen() -> Canvas:
    canvas = Canvas(p.SNOW, 5)
    for x, y in POINTS:
        canvas.shade(x, y, -((3 * x + 5 * y) % 7 == 0) - (x in (0, 3, 12, 15)))
    return canvas


def textures() -> dict[str, Canvas]:
    return {
        "workbench_top": tile(_BENCH_TOP, p.OAK, p.DARK_IRON).stamp(
            _SET_SQUARE, p.OAK, (4, 4), p.IRON),
        "workbench_side": tile(_BENCH_SIDE, p.OAK, p.DARK_IRON).stamp(
            _HAMMER_AND_SAW, p.OAK, (3, 4), p.IRON),
        "furnace_top": tile(_FURNACE_TOP, p.STONE, p.DARK_IRON),
        "furnace_side": _furnace(_FURNACE_SIDE),
        "furnace_front": _furnace(_FURNACE_FRONT).stamp(_CINDERS, p.COAL, (3, 10), lift=1),
        "furnace_lit": _furnace(_FURNACE_FRONT).stamp(_FLAMES, p.FIRE, (3, 6)),
        "chest_top": tile(_CHEST_TOP, p.ACACIA, p.DARK_IRON),
        "chest_side": tile(_CHEST_SIDE, p.ACACIA, p.DARK_IRON),
        "chest_front": tile(_CHEST_SIDE, p.ACACIA, p.DARK_IRON).stamp(
            _LOCK, p.GOLD, (6, 2), p.DARK_IRON),
        "lost_box_top": _crate(_CROSS, 4),
        "lost_box_side": _crate(_BACKPACK, 3),
        "bed_blanket": _blanket(),
        "bed_linen": _linen(),
        "beacon": tile(_BEACON, p.GOLD, p.GLOW),
        "unknown": Canvas(p.OBSIDIAN, 1).stamp(_UNKNOWN, p.MAGENTA, accent=p.OBSIDIAN),
    }
