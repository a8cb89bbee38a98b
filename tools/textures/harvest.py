"""Icons of seeds, of what is harvested, and of the dishes that are cooked from it."""

import palette as p
from canvas import Canvas
from icon import icon

_SEEDS = """
    .....43.....
    ....432...4.
    ....21...432
    .43......32.
    .332........
    ..21..43....
    ......332...
    .......21.43
    ..443....432
    ..321....21.
"""

_BEET = """
    .......ee..fe
    .......de.fed
    .......ddedd.
    ........1dc..
    ...2333.1.1ee
    ..2454321.1dc
    .24543321....
    .24433221....
    .23332211....
    .12222110....
    ..111100.....
    .10.00.......
    1............
"""

_POTATO = """
    ......55554.
    ....55665443
    ..5566542443
    .55254444433
    556544444332
    554444423322
    44424433322.
    3444333221..
    .3332221....
"""

_BAKED_POTATO = """
    ......44443.
    ....44cdd432
    ..44cddBCc32
    .44cddBCBc22
    44cdddcBc221
    43cddccb2211
    333cbb22211.
    2333222110..
    .2221110....
"""

_TOMATO = """
    ......e.....
    ...e.ed.e...
    ..22dedd22..
    .234d2cd221.
    234432222211
    234322222211
    233222222211
    222222222110
    .2222222110.
    ..11111100..
"""

_FLAX = """
    .......cd..d..
    ......cdb.cdc.
    .......b4..b..
    .......4..4.cd
    ......54.43.db
    ......4354.3b.
    .....5443.32..
    .....44332....
    ....BB332.....
    ...54AA.......
    ..5432........
    .5432.........
    ..32..........
"""

_BOWL = """
    ...55555555...
    .55ccBdcAcc55.
    5ccAcccBccCcb4
    55cccCcccAcb43
    .455bbbbbb432.
    .445555444322.
    ..4444333221..
    ...33322211...
    ....111100....
"""

_PIE = """
    ....565656....
    ..56ccdddc65..
    .5ccdddAdccb5.
    6ccddcABAccbb4
    5bccccccccbba4
    465bbbbbbba543
    .345656565432.
    ..2333333221..
    ...11111110...
"""

_OMELETTE = """
    .....55554....
    ...556a65544..
    ..56655554a43.
    .565a55B54443.
    .5555544444332
    554B544a443322
    44444443332221
    .222222222111.
"""

_BEETROOT = p.CRIMSON[:2] + p.PINK_CORAL[:2] + p.PINK_CORAL[3::2]


def textures() -> dict[str, Canvas]:
    return {
        "wheat_seeds": icon(_SEEDS, p.STRAW[:2] + p.STRAW[2::2]),
        "beet_seeds": icon(_SEEDS, _BEETROOT),
        "tomato_seeds": icon(_SEEDS, p.FIRE[:4] + p.FIRE[5:6]),
        "pumpkin_seeds": icon(_SEEDS, p.MORTAR + p.PLASTER[2::3]),
        "flax_seeds": icon(_SEEDS, p.SLATE[:2] + p.BLUE[1:]),
        "beet": icon(_BEET, _BEETROOT, p.OAK_LEAF),
        "potato": icon(_POTATO, p.OAK),
        "baked_potato": icon(_BAKED_POTATO, p.ACACIA, p.SAND[3:], p.GOLD[2::2]),
        "tomato": icon(_TOMATO, p.RED + p.BLOSSOM[5:], p.OAK_LEAF),
        "flax": icon(_FLAX, p.BIRCH_LEAF, p.BLUE, p.STRAW[1::3]),
        "stew": icon(_BOWL, p.OAK, p.ACACIA, p.FIRE[4:5] + p.SAND[5:6] + p.OAK_LEAF[4:5]),
        "tomato_soup": icon(_BOWL, p.MARBLE, p.RED, p.RED[3:] + p.OAK_LEAF[3:5]),
        "pumpkin_pie": icon(_PIE, p.OAK, p.FIRE[1:], p.PLASTER[2::3]),
        "omelette": icon(_OMELETTE, p.GOLD, p.SPRUCE_BARK[2:], p.OAK_LEAF[2:]),
    }
