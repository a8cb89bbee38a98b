"""Icons of tools, machine parts and the things that a player wears."""

import palette as p
from canvas import Canvas
from icon import DIAMOND, GOLD, IRON, LUNITE, icon

_PICKAXE = """
    ....34444....
    ..34433334.dc
    .321111233cb.
    ........2332.
    ........d2332
    .......dcb132
    ......dcb.132
    .....dcb..132
    ....dcb...132
    ...dcb....121
    ..dcb.....21.
    .dcb......21.
    dcb.......1..
    cb...........
"""

_LUNITE_PICKAXE = """
    ...344444..44.
    .3443333344443
    32211112334432
    ........23432.
    ........d2332.
    .......dcb1332
    ......dcb.1332
    .....43b..1332
    ....d21...1332
    ...dcb.....132
    ..dcb......121
    .dcb.......21.
    43b........21.
    21.........1..
"""

_AXE = """
    ......44.....
    .....4433....
    ....44332..dc
    ...443322.dcb
    ...43322221b.
    ...4322.12221
    ....21.dc1221
    ......dcb.11.
    .....dcb.....
    ....dcb......
    ...dcb.......
    ..dcb........
    .dcb.........
    .cb..........
"""

_SHOVEL = """
    ..........4443
    ........444332
    .......4433322
    ......44332221
    .......332221.
    .......d22211.
    ......dcb111..
    .....dcb..1...
    ....dcb.......
    ...dcb........
    .ddcb.........
    dc.cb.........
    cb.b..........
    .bb...........
"""

_FUEL = """
    .......cdddc.
    .ed....c...c.
    .dcb333333332
    ..33222222221
    .332222222221
    .321222B22121
    .32222BC22221
    .3222BCCB2221
    .3222BDCB2221
    .32222BB22221
    .321222222121
    .322222222221
    ..1111111110.
"""

_NOZZLE = """
    ...443321...
    ...322110...
    ....dcba....
    ....edcb....
    ...343221...
    ...443221...
    ..34432211..
    ..44332211..
    .3443322211.
    .deeddccbba.
    344433222110
    31aaaaaaaa10
    .2222211110.
"""

_CIRCUIT = """
    444444444443
    4e22e22d2221
    4d22d22d2ee1
    4ddBBBBBB221
    422BCCCCAdd1
    4ddBCEBBA221
    422BCBBBAdd1
    4ddBAAAAA221
    4222d22d2221
    4ee2d22ddde1
    311111111111
    .e.e.e.e.e.e
"""

_JETPACK = """
    ..cd......cd.
    .bcdb....bcdb
    .3432BCCB3432
    .3432CDDC3431
    .3432CBBC3421
    .bccbCDDCbccb
    .3432CBBC3421
    .3432CDDC3421
    .2321BCCB2321
    ..DC......DC.
    .DDCC....DDCC
    .cffc....cffc
    ..ed......ed.
    ..c........c.
"""

_SUIT = """
    ....44cc43....
    ..4444cc4332..
    .44444cb33332.
    .443AAAAAA332.
    443ABDDCBBA321
    c3ABDECBBBBA2b
    c3ABDCBBBBBA2b
    b3ABBBBBBBCA2a
    33ABBBBBBCCA21
    .33AABBBBAA21.
    ..3333322221..
    ..dccccccbba..
    ..2332222110..
"""

_DRIVE = """
    ...deeddccb...
    ..ddccccbbba..
    ..BCBBBBBAAA..
    ..d.122221.b..
    .dd12333321bb.
    edc23344332cba
    e.c23444432c.a
    edc23344332cba
    .dd12333321bb.
    ..d.122221.b..
    ..CDCCCBBBAA..
    ..deeddccbba..
    ...ccbbbbaa...
"""

_SOLAR_CELL = """
    eeeeeeeeeeeed
    e443A433A332b
    e432A332A322b
    e322A322A221b
    eAAAAAAAAAAAb
    e433A332A322b
    e332A322A221b
    e322A221A211b
    dbbbbbbbbbbbb
    .....cdb.....
    .....cdb.....
    ...ddddcbb...
"""

_BOOTS = """
    .......deeed..
    deeeed.cdddc..
    cddddc.43321..
    .4332..3221...
    .4332..3221...
    .4cd2..3cd1...
    .4332..32221..
    .4cd2..322332.
    .433332.122221
    .4333443.bbbbb
    .33333332.d.d.
    .bbbbbbbb.....
    ..e.e..e......
"""

_SHIELD = """
    dd..dddd..dc
    deddeddcddcb
    d2222211111b
    d2222B11111b
    d222BC11B11b
    d222CDC1C11b
    d22BCDDCC11b
    c22CDEEDC11b
    .c2CDEEDB1b.
    .c22CDDC11b.
    ..c222111b..
    ...c2211b...
    ....ccbb....
    .....bb.....
"""

_REBREATHER = """
    ...cccccccc...
    ..c........b..
    .c...3443...b.
    .c..344332..b.
    .c.34333322.b.
    .dd33BCCB22dc.
    deedBDDCCBedcb
    dbbdBDCCCBdbba
    deedBCCCBAedcb
    dbbc2BBBA1cbba
    .cb.222211.ba.
    .....1111.....
"""

_AMULET = """
    ...dedddc..
    ..d......c.
    .e........c
    .d........b
    .d........b
    ..d......b.
    ...c.ed.b..
    ....edcb...
    ...e3432b..
    ...d4321b..
    ...d3221b..
    ...c2211b..
    ....c10b...
    .....bb....
"""

_CORE_HEART = """
    ......ff......
    .e..........e.
    ......77......
    ....777777....
    ..7777667777..
    ..5577777733..
    f.5555773332.f
    f.5665543332.f
    ..5665543322..
    ..5555443222..
    ....544322....
    ......42......
    .e..........e.
    ......ff......
"""


def _tools() -> dict[str, Canvas]:
    handle = p.OAK_BARK[:1] + p.OAK_BARK[2:3] + p.OAK[1:3]
    drawn = {
        "diamond_pickaxe": icon(_PICKAXE, DIAMOND, handle),
        "lunite_pickaxe": icon(_LUNITE_PICKAXE, LUNITE, p.MOON_ROCK[::2]),
    }
    for material, head in (
        ("wooden", p.OAK[:2] + p.OAK[3:4] + p.OAK[5:]),
        ("stone", p.STONE[:3] + p.STONE[4::2]),
        ("iron", IRON),
    ):
        for tool, grid in (("pickaxe", _PICKAXE), ("axe", _AXE), ("shovel", _SHOVEL)):
            drawn[f"{material}_{tool}"] = icon(grid, head, handle)
    return drawn


def textures() -> dict[str, Canvas]:
    sunstone = tuple(p.FIRE[step] for step in (0, 2, 4, 6, 7))
    pearl = (p.MARBLE[0], p.BLOSSOM[3], p.BLOSSOM[5], p.SNOW[6])
    visor = p.DEEP_STONE[:1] + p.BLUE[:2] + p.BLUE[3:] + p.SNOW[6:]
    return _tools() | {
        "fuel": icon(_FUEL, p.RED, IRON, p.FIRE[4:]),
        "nozzle": icon(_NOZZLE, IRON, p.COPPER[:2] + p.COPPER[3:6]),
        "circuit": icon(_CIRCUIT, p.LUSH_GRASS[:1] * 2 + p.LUSH_GRASS[1::2], p.GOLD[1:],
                        p.DARK_IRON),
        "jetpack": icon(_JETPACK, IRON, p.FIRE[1:], p.DARK_IRON[1:]),
        "suit": icon(_SUIT, p.IRON[:3] + p.IRON[5:], p.FIRE[1:], visor),
        "drive": icon(_DRIVE, LUNITE, p.SLATE[2:3] + IRON, GOLD),
        "solar_cell": icon(_SOLAR_CELL, sunstone, IRON, p.BLUE),
        "frost_boots": icon(_BOOTS, p.VIOLET[:3] + p.VIOLET[3:] + p.SNOW[3:4], p.FROST[::2]
                            + p.SNOW[6:]),
        "ember_shield": icon(_SHIELD, p.RED, p.DARK_IRON[3:] + p.IRON[1:4], p.FIRE[3:]),
        "rebreather": icon(_REBREATHER, p.TEAL_CORAL[:5], p.SLATE[2:3] + IRON, pearl),
        "amulet": icon(_AMULET, p.VIOLET + p.BLOSSOM[5:], GOLD),
        "core_heart": icon(_CORE_HEART, p.FIRE, p.FIRE[1:]),
    }
