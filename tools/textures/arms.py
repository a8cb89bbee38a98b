"""Icons of swords, the bow and armour; armour's plates; and the HUD's marks for food and armour."""

import palette as p
from canvas import Canvas, sprite, tile
from icon import DIAMOND, GOLD, IRON, LUNITE, icon

_SWORD = """
    ...........444
    ..........4432
    .........44321
    ........44321.
    .......44321..
    ......44321...
    .DC..44321....
    .CDC44321.....
    ..CD4321......
    ...CD21.......
    ..dcBCB.......
    .dcb.BCB......
    DCb...BA......
    CB............
"""

# Its ends are in the two corners that the string joins, and its grip is toward the third.
_BOW = """
    ........33332.
    .....33322211c
    ...dd2211...E.
    ..dcc1.....E..
    ..dcb.....E...
    .321.....E....
    .32.....E.....
    .31....E......
    321...E.......
    32...E........
    32..E.........
    31.E..........
    21E...........
    .c............
"""

_ARROW = """
    ..........3443
    ...........432
    ..........d221
    .........dc..1
    ........dc....
    .......dc.....
    ......dc......
    .....dc.......
    ..EEdc........
    .EEdcB........
    EEdcCB........
    .dcCB.........
    dcCB..........
    c.B...........
"""

_PIECES = {
    "helmet": """
        ...344432...
        ..34443322..
        .3444333221.
        .3443333221.
        343333332221
        cddddccccbba
        332.3321.221
        32...21...21
        32...21...21
        332......221
        221......110
    """,
    "cuirass": """
        .3443....3322.
        344433..333221
        34433433332221
        33234443332121
        22134333322110
        ...34333221...
        ...33332221...
        ...23322211...
        ...33332221...
        ...23222211...
        ...cddDDcba...
        ...32222110...
    """,
    "greaves": """
        cdddDDccba
        3443333221
        3433322221
        3432113221
        3432..3221
        3332..3221
        4443..4432
        2221..2211
        3432..3221
        3332..3221
        3322..3221
        2211..2110
    """,
    "boots": """
        ..cddb..cddb..
        ..3432..3321..
        ..3432..3321..
        ..3332..3321..
        ..3322..3221..
        .34332..33322.
        344322..333221
        333221..322221
        bbaaaa..bbaaaa
    """,
}

# Each side of a worn plate shows the whole of this.
_PLATE = """
    3333333333333332
    3444333333333321
    34d3322222222d21
    3433222222222221
    3332222222222221
    3322222222222221
    3222222222222211
    2111111111111111
    3333333333333321
    3322222222222221
    3222222222222221
    3222222222222221
    3222222222222211
    32c2222222222c11
    2222222222221111
    1111111111111110
"""

_FOOD = """
    ..22332......
    .2344332.....
    234433322....
    234333222....
    233332221....
    123322221....
    .12222211....
    ..112211d....
    ....111cdd...
    ........cddd.
    .........cddc
    .........ddb.
    ..........b..
"""

_SHIELD = """
    34443333221
    34433333221
    34333332221
    33333322221
    33333222221
    33332222211
    23322222211
    .232222211.
    .222222111.
    ..2222111..
    ...22111...
    .....1.....
"""

_PARTS = {"head": "helmet", "chest": "cuirass", "legs": "greaves", "feet": "boots"}
_STRAP = p.OAK_BARK[:1] + p.OAK_BARK[2:3] + p.OAK[1:3]


def _silhouette(grid: str) -> Canvas:
    """In white, for the game to tint."""
    rows = grid.split()
    rows += ["." * len(rows[0])] * ((16 - len(rows)) // 2)
    shape = " ".join("".join("." if mark == "." else "2" for mark in row) for row in rows)
    return sprite(shape, p.WHITE, left=(16 - len(rows[0])) // 2)


def _weapons() -> dict[str, Canvas]:
    wood = p.OAK[:2] + p.OAK[3:4] + p.OAK[5:]
    grip = p.RED
    drawn = {
        "bow": icon(_BOW.replace("E", "."), wood, grip),
        "bow_drawn": icon(_BOW.replace("E", "."), wood, grip),
        "arrow": icon(_ARROW, IRON, _STRAP, p.RED[:3] + p.SNOW[3::3]),
    }
    # The string has no outline.
    drawn["bow"].stamp(" ".join("".join("4" if mark == "E" else "." for mark in row)
                                for row in _BOW.split()), p.PLASTER, (1, 1))
    for material, blade, guard in (
        ("wooden", wood, _STRAP),
        ("stone", p.STONE[:3] + p.STONE[4::2], _STRAP),
        ("iron", IRON, p.DARK_IRON[1:]),
        ("diamond", DIAMOND, GOLD),
        ("lunite", LUNITE, p.VIOLET),
    ):
        drawn[f"{material}_sword"] = icon(_SWORD, blade, _STRAP, guard)
    return drawn


def _armour() -> dict[str, Canvas]:
    drawn = {f"worn_on_{part}": _silhouette(_PIECES[piece]) for part, piece in _PARTS.items()}
    for material, ramp, trim in (
        ("hide", p.DIRT[:2] + p.OAK[1:4], _STRAP),
        ("iron", p.SLATE[2:3] + p.IRON[:3] + p.IRON[5:6], _STRAP),
        ("shell", p.SLATE[:3] + p.SLATE[4::2], p.CRYSTAL[1:3] + p.CRYSTAL[4:6]),
        ("lunite", LUNITE, GOLD[:4]),
    ):
        drawn[f"{material}_plates"] = tile(_PLATE, ramp, trim)
        for piece, grid in _PIECES.items():
            drawn[f"{material}_{piece}"] = icon(grid, ramp, trim, GOLD)
    return drawn


def textures() -> dict[str, Canvas]:
    return _weapons() | _armour() | {
        "food_mark": icon(_FOOD, p.COPPER[:1] + p.COPPER[:2] + p.COPPER[3::2], p.PLASTER[:1]
                          + p.PLASTER[::2]),
        "armour_mark": icon(_SHIELD, IRON),
    }
