"""Icons of the tools of the farm."""

import palette as p
from canvas import Canvas
from icon import IRON, icon

_HOE = """
    .....44443...
    ...4433332.dc
    ..43221123dcb
    ..321....22b.
    ..21....dc1..
    .......dcb...
    ......dcb....
    .....dcb.....
    ....dcb......
    ...dcb.......
    ..dcb........
    .dcb.........
    .cb..........
"""

_SHEARS = """
    .......4.....
    ......43.....
    ......42.....
    .....432.....
    .....42...443
    .....32.4432.
    ..cc.334322..
    .c..c2122....
    .c..b.2......
    ..bb.cc......
    ....c..b.....
    ....c..b.....
    .....bb......
"""

_BUCKET = """
    ....1111....
    ..11....11..
    .1........1.
    .1.444433.1.
    .44bccdcb32.
    4abcdcccbba2
    434abbbba221
    .3444333221.
    .3433322211.
    .3433322211.
    ..34332211..
    ..33322211..
    ...221110...
"""

_FISHING_ROD = """
    ...........54.
    .........543.A
    ........53...A
    .......53....A
    ......53.....A
    .....53......A
    ....53.......A
    ...53.......cc
    ..53BB......bb
    .21.BB......CC
    21...........B
    1..........B.B
    ............B.
"""

_NAME_TAG = """
    ..........bb.
    .........b..b
    ......5555b.b
    .....5665b4b.
    ....56655543.
    ...566155443.
    ..5661554432.
    .5661551432..
    .565551432...
    ..4551432....
    ...44432.....
    ....332......
"""

_STRING = """
    ...cddddc....
    ...bccbba....
    ....6543.....
    ...565432....
    ...443322....
    ...565432....
    ...4433224...
    ...565432.4..
    ....4322..4..
    ...cddddc..4.
    ...bccbba...4
"""


def textures() -> dict[str, Canvas]:
    return {
        "hoe": icon(_HOE, p.STONE[:2] + p.STONE[3::2], p.OAK[:4]),
        "shears": icon(_SHEARS, IRON, p.RED),
        "bucket": icon(_BUCKET, IRON, p.DARK_IRON[1:]),
        "water_bucket": icon(_BUCKET, IRON, p.WATER[::2] + p.ICE[3:4]),
        "lava_bucket": icon(_BUCKET, IRON, p.FIRE[1::2]),
        "fishing_rod": icon(_FISHING_ROD, p.OAK, p.RED, p.MARBLE[3:4] + IRON[1::3]),
        "name_tag": icon(_NAME_TAG, p.OAK_BARK[:2] + p.SAND[:2] + p.SAND[3:6], p.RED[1:]),
        "string": icon(_STRING, p.MARBLE, p.OAK[1:]),
    }
