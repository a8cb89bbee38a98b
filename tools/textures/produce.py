"""Icons of what creatures give."""

import palette as p
from canvas import Canvas
from icon import icon

_WOOL = """
    ....565.56...
    ..5566656654.
    .56665455654.
    .566545665443
    5654456666543
    6665346665433
    5665435554342
    .454356433542
    .335466543432
    ..24355432.2.
    ...22.332....
"""

_EGG = """
    ...554...
    ..56544..
    .5665443.
    .56544b3.
    555444433
    54b444332
    5444b4332
    444433b22
    .3433322.
    ..22221..
"""

_FEATHER = """
    ..........cdd
    ........5dddc
    .......56dAcb
    .....556cAcb.
    .....665A4bb.
    ....565A43...
    ...565A443...
    ...65A433....
    ..55A43......
    ..5A432......
    ..A32........
    .A...........
    A............
"""

_HIDE = """
    .44.......33.
    .4544.4.4432.
    ..455444432..
    ..454454432..
    ...4555443...
    ...4555443...
    ...4455432...
    ..444544332..
    ..444444322..
    .44333333221.
    .32...32..21.
    ......2......
"""

_SILK = """
    .........556.
    .......556665
    .....55466654
    ....566645543
    ...5466654433
    ..5664554343.
    ..6665443432.
    .5455443322..
    .554434322...
    .4433322.....
    ..3322..4....
    ...4...4.4..4
    ....444...44.
"""

_FANG = """
    .....bccb.
    ....b5554a
    ....566543
    ....566432
    ....56543.
    ...565432.
    ...56432..
    ..56432...
    ..5432....
    .543......
    53........
"""

_THORN = """
    ...........d
    ..........dc
    ........ddc.
    .......dccb.
    ...4..4ccb..
    ...4454bb...
    ....543b....
    ...54332....
    ..543322.2..
    .543321122..
    543321......
    .2211.......
"""

_GLOW_DUST = """
    ..7..........
    .767......7..
    ..7...7......
    .....766.....
    ....76654...6
    ...7667543...
    ..667655433..
    .66565474332.
    6575544433221
    .43433332221.
"""

_SHELL_PLATE = """
    ....55554....
    ..556615443..
    .55665154432.
    5115511144112
    5551155511332
    5541566543132
    4441554433121
    4411144331121
    .13331111221.
    ..33221221d..
    ....dccbb....
"""

_TRUFFLE = """
    ...4544.....
    .44535443...
    .535443432..
    45443432321.
    4353432.cddc
    343232.cdbdd
    .32321cdbdcb
    .22121cbdbdb
    ..111..cdcb.
"""

_MEAT = """
    .....bbbbb...
    ...bb33332bb.
    ..b334433222b
    .b33433c2222a
    .b3332cdc221a
    b333222c2211a
    b3b22222211a.
    b22b222111aa.
    a22211111aa..
    .aa1111aaa...
    ..aaaaaa.....
"""

_FOWL = """
    ......4443...
    .....455433..
    ....45543332.
    ....45433322.
    ....44333221.
    ....43332221.
    ....3322211..
    ....c22111...
    ...dcb.......
    .ddcb........
    .dcb.........
    ..cb.........
"""

_FISH = """
    .........2222.
    .....bb223334.
    ....b22334A45.
    ....233344455.
    ...233434455..
    ...233444555..
    ..233445555...
    ..2344555b....
    ..34555.bb....
    bb345.........
    abb...........
    .ab...........
    ..a...........
"""

_FRIED_EGG = """
    ....55555....
    ..556666654..
    .5666dee6654.
    5666dfedc654.
    5666deddc6654
    .566cddcb6654
    .5666ccb66543
    ..5566666543.
    ...44555443..
    .....3333....
"""

_BLUSH = p.PINK_CORAL[1:]
_ROAST = p.OAK_BARK[1:2] + p.ACACIA[:4:2] + p.COPPER[3:6:2]


def textures() -> dict[str, Canvas]:
    ivory = p.MORTAR[:2] + p.PLASTER[:2] + p.PLASTER[3::2] + p.WHITE[2:]
    return {
        "wool": icon(_WOOL, ivory),
        "egg": icon(_EGG, p.SAND, p.OAK[1:]),
        "feather": icon(_FEATHER, p.MARBLE, p.TEAL_CORAL[2:6], p.MORTAR),
        "hide": icon(_HIDE, p.OAK_BARK[:1] + p.DIRT[1:]),
        "silk": icon(_SILK, p.CLAY[:3] + p.SNOW[:2] + p.SNOW[3::3]),
        "fang": icon(_FANG, ivory, p.CHERRY),
        "thorn": icon(_THORN, p.ACACIA_LEAF, p.RED),
        "glow_dust": icon(_GLOW_DUST, p.GLOW),
        "shell_plate": icon(_SHELL_PLATE, p.SLATE, p.SAND),
        "truffle": icon(_TRUFFLE, p.SPRUCE_BARK, p.DIRT[3::3] + p.SAND[1:5:3]),
        "raw_meat": icon(_MEAT, p.CRIMSON[:1] + p.CRIMSON[2::2] + p.PINK_CORAL[5:],
                         p.CHERRY[2::3] + p.PLASTER[2::3]),
        "cooked_meat": icon(_MEAT, p.SPRUCE[:2] + p.ACACIA[:3], p.OAK[1:5:3] + p.SAND[2::3]),
        "raw_fowl": icon(_FOWL, p.CHERRY[:3] + p.CHERRY[4:], p.PLASTER[:1] + p.PLASTER[::2]),
        "cooked_fowl": icon(_FOWL, _ROAST + p.COPPER[6:], p.PLASTER[:1] + p.PLASTER[::2]),
        "raw_fish": icon(_FISH, p.BLUE_ICE[::2] + p.SNOW[1::3], _BLUSH[1::2], p.COAL),
        "cooked_fish": icon(_FISH, _ROAST + p.COPPER[6:], p.ACACIA[:2], p.COAL),
        "fried_egg": icon(_FRIED_EGG, ivory, p.GOLD[1:]),
    }
