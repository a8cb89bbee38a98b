"""Doors, lights, glass, shelves and worked metal."""

import palette as p
from canvas import Canvas, sprite, tile

_DOOR_UPPER = """
    5666666666666652
    5444444444444431
    5443111431114431
    5431...53...3531
    541....53....531
    cdc....53....531
    bbb....53....531
    5436666446666431
    5431111431111431
    541....53....531
    541....53....531
    541....53....531
    5436666666666531
    5444433444444431
    5431111111111431
    5413424342434531
"""

_DOOR_LOWER = """
    5414324432443531
    5414324432443531
    5414324432443531
    5414323432443531
    5413324432433531
    5436666666666531
    5444444433444431
    5431111111111431
    5413324332433531
    cdcdcc4432443531
    bbbbb24432443531
    5414324433443531
    5414324432443531
    5436666666666531
    4333333333333321
    2111111111111111
"""

_TRAPDOOR = """
    5666566656665662
    5441544154415431
    5431544154315431
    dddddddddddddddc
    cecccceccecccceb
    3221322132213221
    5441543154415431
    5441544154415431
    543154dddc415331
    544154d21b415431
    544153cbbb315431
    dddddddddddddddc
    cecccceccecccceb
    3221322132213221
    5441544154315431
    2111211121112111
"""

_RUNG = """
    ..42........42..
    .56566665666655.
    .23233333323332.
    ..21........21..
"""

_TORCH = "77 66 54 ba fd ec ec fd ec db"

_LANTERN_SIDE = "233321 122110 2fggf1 2ghhg1 2ghhg1 2efge1 233321 111100"
_LANTERN_END = "333332 322221 324321 323121 322221 211110"

_LAMP = """
    5555555555555553
    5222222332222221
    52effff42ffffe31
    52fgggg42ggggf31
    52fghhh42hhggf31
    52fghhh42hhhgf31
    52fghhh42hhhgf31
    5344444444444431
    5322222422222231
    52fghhh42hhhgf31
    52fghhh42hhhgf31
    52fgghh42hhggf31
    52fgggg42ggggf31
    52effff42ffffe31
    5344444444444431
    3111111111111111
"""

_GLASS = """
    2333333333333332
    3..............1
    3...3..........1
    3..3...........1
    3.3..2.........1
    2...2..........1
    2..2...........1
    2..............1
    2..............1
    2..............1
    2..............0
    2..............0
    2...........2..0
    2..........2...0
    2..............0
    1111111111000000
"""

_SHELVES = """
    5666566666656665
    4111111111111113
    4000000000000003
    4000000000000003
    4000000000000003
    4000000000000003
    4000000000000003
    5666665666666564
    4333333333333333
    4000000000000003
    4000000000000003
    4000000000000003
    4000000000000003
    4000000000000003
    4555555455555553
    2222222222222221
"""

# Spines with gilt bands, as (grid, cloth, top left corner).
_BOOKS = (
    ("21 ed 21 21 10", p.RED, (1, 2)), ("21 21 ed 10", p.BLUE, (3, 3)),
    ("3 2 2 2 1", p.PLASTER, (5, 2)), ("10 ed 10 ed 10", p.PATINA, (6, 2)),
    ("3 2 2 1", p.COPPER, (8, 3)), ("2.. 21. .21 .10", p.VIOLET, (10, 3)),
    ("21 21 ed 21 10", p.BRICK[2:], (13, 2)),
    ("21 ed 21 10", p.PATINA, (1, 10)), ("32 32 10 32 21", p.STRAW, (3, 9)),
    ("1 1 e 1 0", p.VIOLET, (5, 9)), ("21 ed 21 10", p.RED, (6, 10)),
    ("21 ed 21 21 10", p.BLUE, (8, 9)), (".3332", p.PLASTER, (10, 11)),
    ("22e21", p.RED, (10, 12)), ("11d10", p.PATINA, (10, 13)),
)

_IRON_PLATE = """
    5666666666666664
    6444444444444431
    6463444554446331
    6431445544443131
    6444455444444431
    6444554454444431
    6445544544444431
    6455445444444431
    6454454444444431
    6444544444444331
    6444444444443331
    6444444444433331
    6463444444336331
    6431444443333131
    5333333333333321
    3111111111111110
"""

_COPPER_SHEETS = """
    5666666566666654
    5444455444443332
    5624554446243622
    5445544444433332
    5455444444333332
    5624444336233622
    4333333333333322
    1111111111111111
    6666654156666666
    4443332154444554
    2443622156245546
    4433332154455444
    4333332154554444
    2333622156244436
    3333322143333333
    1111111111111111
"""

_GOLD_BLOCK = """
    5666666666666654
    6555555555555531
    6532222222222421
    6524456544445521
    6524565445444521
    6525654454444521
    6526544544444521
    6525445444443521
    6524454444433521
    6524544444333521
    6524444443334521
    6524444433343521
    6524444333433521
    6545555555555621
    5322222222222221
    3111111111111110
"""


def _door_upper() -> Canvas:
    return sprite(_DOOR_UPPER, p.OAK, p.DARK_IRON)


def _door_lower() -> Canvas:
    canvas = tile(_DOOR_LOWER, p.OAK, p.DARK_IRON)
    return canvas.stamp(".cb 64b 32b .ba", p.GOLD, (12, 0), p.DARK_IRON)


def _ladder() -> Canvas:
    canvas = Canvas(p.OAK, 3, alpha=0)
    for top in (0, 4, 8, 12):
        canvas.stamp(_RUNG, p.OAK, (0, top))
    return canvas


def _lantern() -> Canvas:
    return sprite(_LANTERN_SIDE, p.DARK_IRON, p.FIRE, left=5).stamp(
        _LANTERN_END, p.DARK_IRON, (5, 0))


def _stained_glass() -> Canvas:
    canvas = Canvas(p.WHITE, 0, alpha=120)
    canvas.stamp(" ".join(["0" * 16, *["0" + "." * 14 + "0"] * 14, "0" * 16]), p.WHITE, alpha=210)
    canvas.stamp("..2. .2.. 2..2 ..2. .2..", p.WHITE, (2, 2), alpha=155)
    return canvas.stamp(".2 2.", p.WHITE, (11, 12), alpha=155)


def _bookshelf() -> Canvas:
    canvas = tile(_SHELVES.replace("0", "b"), p.OAK, p.SPRUCE_BARK)
    for spine, cloth, at in _BOOKS:
        canvas.stamp(spine, cloth, at, p.STRAW[1:])
    return canvas


def textures() -> dict[str, Canvas]:
    return {
        "door_upper": _door_upper(),
        "door_lower": _door_lower(),
        "trapdoor": tile(_TRAPDOOR, p.OAK, p.DARK_IRON),
        "ladder": _ladder(),
        "torch": sprite(_TORCH, p.FIRE, p.OAK, left=7),
        "lantern": _lantern(),
        "lamp": tile(_LAMP, p.SPRUCE, p.FIRE),
        "glass": sprite(_GLASS, p.GLASS),
        "stained_glass": _stained_glass(),
        "bookshelf": _bookshelf(),
        "iron_block": tile(_IRON_PLATE, p.IRON),
        "copper_block": tile(_COPPER_SHEETS, p.COPPER),
        "gold_block": tile(_GOLD_BLOCK, p.GOLD),
    }
