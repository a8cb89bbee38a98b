"""Walls, paving and roofs."""

import palette as p
from canvas import POINTS, SIZE, Canvas, marks, relief, tile

_COBBLES = """
    .5555..44444..3.
    555555.444444...
    555555.44444.555
    .5555...444.5555
    ......55....5555
    .444.55555...55.
    44444.55555.....
    44444.55555.444.
    .444...555.44444
    .....3.....44444
    55..3333.5..444.
    555.333.5555....
    555.....55555.55
    55..444.55555.55
    ...44444.555....
    3...444......333
"""

_ASHLAR = """
    6666566665.66665
    5444444543.65444
    5455444443.54444
    5444443443.54434
    4444444433.54444
    4434444333.44443
    3333332332.33333
    ................
    65.6666656666656
    43.6544444455444
    43.5444554444444
    43.5444444444344
    33.5434444444444
    33.4444443344443
    32.3333333323333
    ................
"""

_MOSS_COURSES = """
    .3443......45443
    ..32........332.
    ...2.........2..
    ................
    ........4.......
    45.....343.....4
    343..4544432..34
    2344443.2343.343
    ..3432...32...2.
    ...32.....2.....
    ...2............
    ............4...
    ......45...343..
    3....3443..32..4
    443.344323443.34
    34443.2....34432
"""

_MOSS_PATCHES = """
    ....343.........
    .....43.....45..
    ....3432...3443.
    ...34432..343...
    .4443..3443.....
    3432....32.....4
    .2..............
    ...........3....
    .........4.3...4
    .....3454433..34
    ..3443..3432.443
    ...3.......3432.
    ...32........3..
    ..343........2..
    4432............
    .3432...........
"""

_SLAB = """
    6777777777777765
    7666666666666653
    7655555555555553
    7655666555555553
    7655555555544553
    7655555555555553
    7655555555555553
    7655555566655553
    7654455555555553
    7655555555555553
    7655555555555553
    7655566555555553
    7655555554445553
    6655555555555553
    6555555555555543
    4333333333333332
"""

_BRICK = "5555554 4433443 3333322"
_COURSE_TONES = ((0, -1), (0, 1), (-1, 0), (0, 0))

_SANDSTONE_BLOCKS = """
    6665666.6666566.
    5444443.5455443.
    5443433.5444443.
    3333332.3333332.
    ................
    565.66656666666.
    443.54444455443.
    443.54554444443.
    433.54444433433.
    332.33333333332.
    ................
    6666566.6666.666
    4455443.5443.544
    4444433.5433.544
    3333332.3332.333
    ................
"""

_MARBLE_TILE = """
    66666651 65543541 65554341 65555431 64555541 63455541 54344431 11111111
"""

_SHINGLE = "3222223. 5443443. 5444443. .55554.."

_PANTILE = """
    0110 1332 2442 2542 2543 3653 3663 1331
"""

_THATCH = """
    2121122112212112
    3232233223323223
    4343344334424334
    5344354435434435
    5445354545435445
    4546445645446454
    6536536563656356
    4152415141524241
    1211221211211221
    2323332322322332
    3434443343433443
    4435354453444354
    5445445453545445
    4645546445645464
    5636563656536563
    2414251424151415
"""

_PLASTER = """
    ................
    ..555......33...
    .55.............
    .......3....555.
    .....333...55...
    ................
    55............55
    ...33...555.....
    ..3....55.......
    .............3..
    ...........333..
    ...555..........
    ..55....3.......
    3.....33...555.3
    ..........55....
    ....3...........
"""

_BEAMS = """
    4444344444434442
    4............422
    4...........42.2
    4..........42..2
    4.........42...2
    3........42....2
    4.......42.....2
    4......42......2
    4.....42.......2
    4....42........2
    3...42.........2
    4..42..........2
    4.42...........2
    442............2
    42.............2
    3222212222221221
"""


def _mossy(canvas: Canvas, growth: str) -> Canvas:
    """Grow moss over a wall, darker where it sinks into a joint."""
    for x, y, mark in marks(growth):
        canvas.put(x, y, p.MOSS, int(mark) - (canvas.step(x, y) < 2))
    return canvas


def _cobblestone() -> Canvas:
    canvas = relief(_COBBLES, p.STONE, joint=1)
    for x, y in POINTS:
        if canvas.step(x, y) > 1:
            canvas.shade(x, y, 1)
    return canvas


def _stone_bricks() -> Canvas:
    return Canvas(p.STONE, 1).stamp(_ASHLAR, p.STONE, lift=1)


def _bricks() -> Canvas:
    canvas = Canvas(p.MORTAR, 1)
    for course, tones in enumerate(_COURSE_TONES):
        for index, lift in enumerate(tones):
            left, top = index * 8 + course % 2 * 4 + 2, course * 4
            canvas.stamp(_BRICK, p.BRICK, (left, top), lift=lift)
            canvas.stamp("0", p.MORTAR, (left + 7, top + 3))
    return canvas


def _marble_tiles() -> Canvas:
    canvas = Canvas(p.MARBLE)
    for at, lift in (((0, 0), 0), ((8, 0), -1), ((0, 8), -1), ((8, 8), 0)):
        canvas.stamp(_MARBLE_TILE, p.MARBLE, at, lift=lift)
    return canvas


def _slates() -> Canvas:
    canvas = Canvas(p.SLATE, 1)
    for course, tones in enumerate(_COURSE_TONES):
        for index, lift in enumerate(tones):
            canvas.stamp(_SHINGLE, p.SLATE, (index * 8 + course % 2 * 4, course * 4), lift=lift)
    return canvas


def _pantiles() -> Canvas:
    canvas = Canvas(p.TERRACOTTA)
    for top in (0, 8):
        for left in range(0, SIZE, 4):
            canvas.stamp(_PANTILE, p.TERRACOTTA, (left, top))
    return canvas


def _timber_frame() -> Canvas:
    canvas = tile(_PLASTER, p.PLASTER, base=4)
    for x, y, _ in marks(_BEAMS):
        canvas.put(x + 1, y, p.PLASTER, 1)
        canvas.put(x, y + 1, p.PLASTER, 2)
    return canvas.stamp(_BEAMS, p.SPRUCE)


def textures() -> dict[str, Canvas]:
    return {
        "cobblestone": _cobblestone(),
        "mossy_cobblestone": _mossy(_cobblestone(), _MOSS_PATCHES),
        "stone_bricks": _stone_bricks(),
        "mossy_stone_bricks": _mossy(_stone_bricks(), _MOSS_COURSES),
        "smooth_stone": tile(_SLAB, p.STONE),
        "bricks": _bricks(),
        "sandstone_bricks": tile(_SANDSTONE_BLOCKS, p.SAND),
        "marble_tiles": _marble_tiles(),
        "slate_tiles": _slates(),
        "roof_tiles": _pantiles(),
        "plaster": tile(_PLASTER, p.PLASTER, base=4),
        "timber_frame": _timber_frame(),
        "thatch": tile(_THATCH, p.STRAW),
        "paint": tile(_PLASTER.replace("5", "1").replace("3", "0"), p.WHITE, base=2),
    }
