"""Crops in each stage, their soil, the pumpkin and the fishing float."""

import ground
import palette as p
from canvas import POINTS, SIZE, Canvas, sprite, tile
from palette import Ramp

_SPROUTS = """
    ..5.5......5.5..
    ...4...5....4...
    ...3...3....3...
"""

# Column, the pixels by which it is shorter than the tallest, and the way that its head leans.
_STALKS = ((1, 3, -1), (4, 0, -1), (7, 2, 1), (10, 0, 1), (13, 3, 1))

_EAR = """
    .5.
    .64
    45.
    .64
    45.
    .3.
"""

_BUD = """
    .c.
    .5.
"""

_BLOOM = """
    .d.
    dfc
    .c.
"""

_BEETS = ("""
    ..45......54....
    ..343.45.443....
    ...2b443..b2.45.
    ....bb.....bb43.
    ....b......b....
    """, """
    ....5.......5...
    .5.454...5.454..
    454343..454343..
    343.b.45343.b.45
    .2b.b443.2b.b443
    ...bbb.....bbb..
    ....b.......b...
    ...bcb.....bcb..
    """, """
    ....5.......5...
    ...454.....454..
    .5.4c3...5.4c3..
    4543b2.54543b2.5
    4c3.b.454c3.b.45
    3b2.b4c33b2.b4c3
    .2b.bb32.2b.bb32
    ...bbb.....bbb..
    ...cdc.....cdc..
    ...bcb.....bcb..
    """, """
    ...55......55...
    ..4543....4543..
    5.44c3.55.44c3.5
    443c32454443c245
    4c32b.4c34c3b4c3
    3cb.b3c323cbb3c2
    .2bbbb22..2bbb2.
    ...bb......bb...
    ..cddc....cddc..
    .cefdcb..cefdcb.
    .cdedcb..cdedcb.
    .bccbba..bccbba.
    """)

_POTATOES = ("""
    ...45......54...
    .45343....343.5.
    .3432..45..2343.
    ...2..343...2...
    ...1...2....1...
    """, """
    ......454.......
    ..45.34543.54...
    .4543.323.4543..
    .3432452.43432..
    45.2343234.2.45.
    343.2.2.2.2.3432
    .22..1.1.1..22..
    ......111.......
    """, """
    ......454.......
    ...4.4A543.5....
    ..4543433.4A4...
    .45A3.325434324.
    .3432452343.2454
    45.23432.2.45343
    45432.2.4534322.
    3432.2.2343.2...
    .22.1.1.12.1....
    .....11111......
    """, """
    .....A...A......
    ..A.ABA4ABA.A...
    .ABA4A4543.ABA..
    .4A43433.454A43.
    45433.3254343245
    3432452343.22454
    45.23432.2.45343
    45432.2.4534322.
    3432.2.2343.2...
    .22.1.1.12.1.ee.
    .eff.111efe.effd
    effed.1effedded.
    """)

_TOMATOES = ("""
    .......A........
    .......B........
    .......B........
    .....45B........
    ....343B54......
    ......2B343.....
    ....45.32.......
    ...34323........
    .......2........
    """, """
    .......A........
    .......B........
    .....45B........
    ....343B454.....
    ......23343.....
    ..454..3...45...
    ..3432.3.24343..
    .....2232..2....
    ...45..3.45.....
    ..343223234.....
    .......2........
    .......2........
    """, """
    .......A.5......
    ....45.B454.....
    ...4543B343.....
    ....2.232..45...
    .45.55.3.24543..
    454354323.2.3...
    .3.2...3..55....
    ...45.23..54.45.
    .45432.32..24543
    .3.55..3.22.232.
    ...54.23...55...
    ..4322.32..54...
    .......2........
    .......2........
    """, """
    .......A.5......
    ....45.B454.....
    ...4543B343.45..
    ...2.2232.24543.
    .4cdc..3.2.232..
    45cccb23.cdc....
    .3bbb..3.cccb45.
    ...45.23.bbb4543
    .45432.32...232.
    .3.2...3.22.2...
    .cdc..23...cdc..
    .cccb2.32..cccb.
    .bbb...2...bbb..
    .......2........
    """)

_PUMPKINS = ("""
    ....454.........
    ...45443..454...
    ...34332.45443..
    .....2....332...
    ......22.2......
    """, """
    ......454.......
    .454.45443..454.
    4544334332.45443
    34332..2...34332
    ..2....2.....2..
    ...22.222..22...
    .....2...22.....
    """, """
    ..f....454......
    .fef..45443..f..
    ..3...34332.fef.
    .4543...2..4543.
    454443..2.454443
    343332.2..343332
    ..22...2....22..
    ...2..222..2....
    ....22...22.....
    """, """
    ..454......454..
    .45443.33.45443.
    .34332...334332.
    ...2....3...2...
    454.2..22..2.454
    4443.ceedec.4443
    332.ceedeedb.332
    .2..cdecddcb..2.
    ..22cddcdccb22..
    .....bbbbbb.....
    """)

_FURROWS = (1, 0, -1, -2)

_PUMPKIN_TOP = """
    ................
    ................
    ..334424424433..
    ..324525525423..
    ..442535535244..
    ..455343343554..
    ..2233abba3322..
    ..4554bddb4554..
    ..4554bdcb4554..
    ..2233abba3322..
    ..455343343554..
    ..442535535244..
    ..324525525423..
    ..334424424433..
    ................
    ................
"""


def _stalks(height: int, ramp: Ramp, head: str = "", accent: Ramp = ()) -> Canvas:
    canvas = sprite(".", ramp)
    for x, shorter, lean in _STALKS:
        top = SIZE - height + shorter * height // SIZE
        for y in range(top, SIZE):
            canvas.put(x + (lean if y < SIZE - 8 and x > 1 else 0), y, ramp,
                       4 - 3 * (y - top) // height)
        # A shorter blade, in the shade.
        for y in range(SIZE - (height + x % 4) // 3, SIZE):
            canvas.put(x + 1, y, ramp, 0 if y > SIZE - 3 else 1)
        if head:
            canvas.stamp(head, ramp, (x - 1 + (lean if x > 1 else 0), top), accent)
    return canvas


def _soil(ramp: Ramp) -> Canvas:
    canvas, dirt = Canvas(ramp), ground.textures()["dirt"]
    for x, y in POINTS:
        canvas.put(x, y, ramp, dirt.step(x, y) + _FURROWS[y % 4])
    return canvas


def _pumpkin_side() -> Canvas:
    """The rows above the fruit are its stem's."""
    canvas = Canvas(p.ACACIA_LEAF, 2)
    for x, y in POINTS:
        if y >= 6:
            canvas.put(x, y, p.FIRE, (2, 3, 4, 4)[(x + 3) % 3 + (y in (7, 8, 9))] - (y >= 14))
    return canvas


def _float() -> Canvas:
    canvas = Canvas(p.RED, 2)
    for x, y in POINTS:
        if y in (7, 8, 13, 14, 15):
            canvas.put(x, y, p.WHITE, 1)
    return canvas


def _stages(grids: tuple[str, ...], ramp: Ramp, accent: Ramp, detail: Ramp = ()) -> list[Canvas]:
    """A capital is a step of the detail ramp (A = 0)."""
    letters = {ord("A") + i: ord("a") + len(accent) + i for i in range(len(detail))}
    return [sprite(grid.translate(letters), ramp, accent + detail) for grid in (_SPROUTS, *grids)]


def textures() -> dict[str, Canvas]:
    petals = p.BLUE + p.GOLD[4:6]
    crops = {
        "wheat": [sprite(_SPROUTS, p.GRASS[1:]), _stalks(6, p.GRASS[1:]), _stalks(10, p.GRASS[1:]),
                  _stalks(14, p.BIRCH_LEAF + p.STRAW[5:6], _EAR), _stalks(16, p.STRAW, _EAR)],
        "flax": [sprite(_SPROUTS, p.CACTUS), _stalks(5, p.CACTUS), _stalks(9, p.CACTUS),
                 _stalks(13, p.CACTUS, _BUD, petals), _stalks(15, p.CACTUS, _BLOOM, petals)],
        "beet": _stages(_BEETS, p.OAK_LEAF, p.CRIMSON[:3] + p.PINK_CORAL[:6:2]),
        "potato": _stages(_POTATOES, p.OAK_LEAF, p.OAK[1:], p.WHITE[:1] + p.GOLD[4:5]),
        "tomato": _stages(_TOMATOES, p.PALM_LEAF, p.RED, p.OAK[4:0:-2]),
        "pumpkin": _stages(_PUMPKINS, p.PALM_LEAF, p.BIRCH_LEAF[1:] + p.GOLD[4:5]),
    }
    return {f"{name}_crop_{stage}": canvas
            for name, stages in crops.items() for stage, canvas in enumerate(stages)} | {
        "soil_dry": _soil(p.DIRT),
        "soil_wet": _soil(p.SPRUCE_BARK),
        "pumpkin_top": tile(_PUMPKIN_TOP, p.FIRE[:5] + p.FIRE[4:5], p.ACACIA_LEAF, 3),
        "pumpkin_side": _pumpkin_side(),
        "float": _float(),
        "float_top": Canvas(p.RED, 3),
    }
