"""The ground and growth of the ocean and fungal planets."""

import palette as p
from canvas import Canvas, Point, sprite, tile
from ground import FRINGE, TURF, side
from leaves import crown
from stone import ore
from wood import RINGS

_BEACH = """
    ..555.....3.....
    553.355......55.
    3.....33...553.3
    ....6......3....
    .........5......
    .2..55..555....5
    ..553355333.5...
    ..3...33.......3
    5..........6....
    355...5.......55
    .33.....555..533
    .....2.53.355...
    ...55......33...
    .55335..........
    .3...33...55..2.
    .........5335...
"""

# Winding ridges, as on brain coral.
_MEANDERS = """
    4521455542145554
    5421543452154334
    4325421244214221
    2145324124532145
    1454215421455554
    2542145421244432
    1442254324521221
    2454543215421454
    5234432145324553
    4521221254215421
    3454214554215421
    1245555432145324
    2124444321454215
    4542122124543214
    4455421455421245
    3244521444321454
"""

_POLYP = ".6654. 652254 521143 542443 .4433. ..11.."
_BUD = ".55. 5243 4443 .33."

_PALM_BARK = """
    3455443234554432
    3444433344444333
    2343332333433322
    1233321123333211
    3112213321122134
    4433345443333455
    4443444434434444
    3332343333324333
    3321233332212333
    2134211221332112
    3345443333454433
    4344443444444434
    3334333323433332
    3233332212333322
    1122211331122211
    3333334443333334
"""

_FRONDS = ("554.... 34554.. 123444. .112344 ...1123 .....11",
           "....455 ..45543 .444321 443211. 3211... 11.....",
           ".45. 3542 3442 2431 2431 .31. .2..")

_THREADS = """
    .44..2..45...2..
    4..4..2.4.4...44
    .2..5....2.44.2.
    ..2..44...2..4..
    4...4.2.4....2.5
    24.4.2...45....4
    .2.....4.2.4.44.
    ..45..4.....4.22
    .4.24.2..44.2...
    4.2.24..4.25...4
    .....2.4.2..4..2
    .44....2....24..
    4.25..44..4...4.
    2...44.2.4.5..2.
    ..4..2...2..4...
    ...2...4.....2.4
"""

_DRIPS = """
    3443345334433543
    4334433443344334
    3233323332333233
    2321232221232122
    121.131.1.121.21
    .2...2.....2..1.
    .1...1.....2....
    ...........1....
"""

_FIBRES = """
    4534443544345443
    4534453544345443
    4434453444245543
    4424553443344543
    5434543453444543
    5434543453454443
    5443443553454434
    4443442543454434
    4543443543444524
    4543543444344534
    3543544444344534
    3444534454354444
    2454434454354444
    3454434554253443
    4454344544353443
    4444344544344543
"""

_CAP = """
    44..2...44....2.
    4....2.444...2..
    ..44....4..4...4
    .444..2...444.44
    2.4..22....4...4
    2.......44...2..
    ...44..444..22..
    ..444...4.......
    4..4..2....44..4
    44...22...444.44
    4.......2..4....
    ..2..44..2....2.
    .22.444......22.
    .....4..44......
    .44....444..44..
    444..2..4..444..
"""

_SPOTS = (".ccb. ccccb cccbb 2bba2 .222.", ".cb. cccb bcba 2ba2 .22.", "cb ba 22")

_SPORE_GRASS = """
    .......c........
    ......cdb.......
    .......b....c...
    ..c....5...cdb..
    .cdb...5....b...
    ..b...45...5....
    ..5...4..d.5....
    ...5..4..b.4..d.
    d..4..4..4.4..b.
    b..44.3.4.44.4..
    .4..3.3.3.3..3..
    ..3.3.232.3.33..
    ..22.22.22.22...
"""

_PEARLS = (".33. 3432 3322 .21.", "43 21")
_CLUSTERS = ("..4.. .432. .4324 43232 32121 .110.", "4.. 432 321 .10", "43 21")

# Selections of steps that set the contrast of one texture.
_NACRE = (p.CLAY[0], p.MARBLE[0], p.BLOSSOM[4], p.BLOSSOM[5], p.SNOW[6])
_AMETHYST = p.VIOLET + p.BLOSSOM[5:]
_STEM = tuple(p.PLASTER[step] for step in (0, 0, 0, 1, 2, 4))


def _teal_coral() -> Canvas:
    """Return crowded cups with dark mouths."""
    canvas = Canvas(p.TEAL_CORAL, 2)
    for at in ((6, 15), (15, 5), (6, 11), (14, 13), (10, 13), (3, 13)):
        canvas.stamp(_BUD, p.TEAL_CORAL, at)
    for at in ((1, 0), (10, 1), (4, 5), (10, 7), (0, 9)):
        canvas.stamp(_POLYP, p.TEAL_CORAL, at)
    return canvas


def _cap(ramp: p.Ramp, pale: p.Ramp, spots: tuple[tuple[int, Point], ...]) -> Canvas:
    canvas = tile(_CAP, ramp, base=3)
    for index, at in spots:
        canvas.stamp(_SPOTS[index], ramp, at, pale)
    return canvas


def textures() -> dict[str, Canvas]:
    return {
        "white_sand": tile(_BEACH, p.WHITE_SAND, base=4),
        "pink_coral": tile(_MEANDERS, p.PINK_CORAL),
        "teal_coral": _teal_coral(),
        "palm_log": tile(_PALM_BARK, p.PALM_BARK),
        "palm_log_top": tile(RINGS, p.STRAW, p.PALM_BARK),
        "palm_leaves": crown(p.PALM_LEAF, _FRONDS),
        "lush_grass_top": tile(TURF, p.LUSH_GRASS, base=3),
        "lush_grass_side": side(FRINGE, p.LUSH_GRASS),
        "pearl_ore": ore(_NACRE, _PEARLS, (
            (0, (2, 2)), (0, (10, 5)), (0, (4, 10)), (1, (9, 1)), (1, (12, 12)))),
        "mycelium_top": tile(_THREADS, p.MYCELIUM, base=3),
        "mycelium_side": side(_DRIPS, p.MYCELIUM),
        "mushroom_stem": tile(_FIBRES, _STEM),
        "glow_cap": _cap(p.GLOW, p.GLOW[5:], (
            (1, (2, 1)), (0, (9, 5)), (1, (3, 10)), (2, (11, 0)), (2, (12, 13)), (2, (0, 7)))),
        "red_cap": _cap(p.CRIMSON, (p.CHERRY[4], p.PLASTER[2], p.PLASTER[5]), (
            (0, (1, 2)), (1, (10, 4)), (1, (5, 10)), (2, (13, 12)), (2, (8, 0)))),
        "spore_grass": sprite(_SPORE_GRASS, p.MYCELIUM, p.GLOW[:1] + p.GLOW[4:6] + p.GLOW[7:]),
        "amethyst_ore": ore(_AMETHYST, _CLUSTERS, (
            (0, (2, 1)), (0, (9, 8)), (1, (11, 2)), (1, (3, 10)))),
    }
