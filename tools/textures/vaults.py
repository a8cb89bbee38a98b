"""The vaults and the hall round the core: their masonry, their workings and their guardian."""

import math

import palette as p
from canvas import POINTS, Canvas
from icon import GOLD, icon
from palette import Ramp
from skin import Ink, Skin, chance, glow, mottled, plain

# Each planet's stone, and what is inlaid in it.
_STYLES = {"temperate": (p.MARBLE, p.GOLD), "airless": (p.SLATE, p.GLOW),
           "desert": (p.SAND, p.FIRE), "ice": (p.PACKED_ICE, p.CRYSTAL),
           "ocean": (p.MARBLE, p.TEAL_CORAL), "volcanic": (p.ASH, p.FIRE),
           "fungal": (p.SALT, p.CRYSTAL)}

# A cube, seen from over one corner.
_CUBE = """
    ....ff....
    ..ff..ff..
    ff......ff
    f.ff..ff.f
    f...ff...f
    f...ee...f
    f...ee...f
    ff..ee..ff
    ..ffeeff..
    ....ff....
"""

_WRITING = """
    ff.f.fff.f
    f..ff..f.f
    ..........
    f.ff.f.fff
    ff.f.ff..f
    ..........
    fff.f.ff.f
    .f..ff.f.f
    ..........
    f.ff.fff..
"""

_WHEEL = """
    ...ffff...
    .ff.ee.ff.
    .f..ee..f.
    f...ee...f
    feeeffeeef
    feeeffeeef
    f...ee...f
    .f..ee..f.
    .ff.ee.ff.
    ...ffff...
"""

_SHARD = """
    ....44......
    ...4554.....
    ..455554....
    ..45dd5543..
    .455d555553.
    .45ddd5d553.
    4555d55d553.
    4555555dd53.
    .35dd55553..
    ..355d553...
    ...33533....
    .....3......
"""

_LODESTONE = """
    .....dd.....
    ....d..c....
    .....cc.....
    ....5543....
    ...565432...
    ..56554322..
    ..555de322..
    ..454cd221..
    ...443221...
    ....3321....
    .....21.....
"""


def _ring(x: int, y: int) -> int:
    """How many pixels in from the border."""
    return min(x, y, 15 - x, 15 - y)


def _slab(ramp: Ramp, step: int) -> Canvas:
    canvas = Canvas(ramp, step)
    for x, y in POINTS:
        roll = chance("slab", x // 2, y)
        canvas.shade(x, y, (roll > 0.9) - (roll < 0.1))
        if _ring(x, y) == 0:
            canvas.put(x, y, ramp, step - 2 if 15 in (x, y) else step + 1)
    return canvas


def _framed(ramp: Ramp, step: int, frame: Ramp, frame_step: int) -> Canvas:
    canvas = _slab(ramp, step)
    for x, y in POINTS:
        if _ring(x, y) < 2:
            canvas.put(x, y, frame, frame_step - (x + y > 15) - (_ring(x, y) == 0))
    return canvas


def _trim(stone: Ramp, inlay: Ramp) -> Canvas:
    canvas = _slab(stone, 2)
    for x, y in POINTS:
        if _ring(x, y) in (2, 6, 7) or _ring(x, y) > 2 and (x in (7, 8) or y in (7, 8)):
            canvas.put(x, y, inlay, 3 + (_ring(x, y) > 5))
    return canvas


def _disc(canvas: Canvas, ramp: Ramp, steps: tuple[int | None, ...]) -> Canvas:
    for x, y in POINTS:
        ring = int(math.hypot(x - 7.5, y - 7.5))
        step = steps[ring] if ring < len(steps) else None
        if step is not None:
            canvas.put(x, y, ramp, step)
    return canvas


def _pane(frame: Ramp, step: int) -> Canvas:
    canvas = Canvas(frame, alpha=0)
    for x, y in POINTS:
        if _ring(x, y) == 0:
            canvas.put(x, y, frame, step)
        elif x + y == 6 and abs(x - y) < 3:
            canvas.put(x, y, p.GLASS, 2)
    return canvas


def _hall_floor(hot: bool) -> Canvas:
    canvas = _slab(p.FIRE, 1) if hot else _slab(p.SLATE, 3)
    for x, y in POINTS:
        if int(abs(x - 7.5) + abs(y - 7.5)) == 5:
            canvas.put(x, y, *((p.FIRE, 5) if hot else (p.SLATE, 5)))
    return canvas


def _warden() -> Canvas:
    skin = Skin("warden", p.DEEP_STONE, g=Ink(p.GOLD, 3), d=Ink(p.GOLD, 1), k=Ink(p.OBSIDIAN, 0),
                o=glow(p.FIRE, 4), y=glow(p.FIRE, 6), w=glow(p.FIRE, 7))
    skin.coat("head shoulder fist", p.MARBLE, 3, mottled)
    skin.coat("waist", p.DEEP_STONE, 4, mottled)
    skin.coat("brow crown", p.GOLD, 3, plain)
    skin.coat("tip", p.FIRE, 5, mottled)
    skin.coat("side_plate front_plate back_plate", p.GOLD, 2, plain)
    skin.dab("head", "g", lambda t: sum(n in (0, 13) for n in (t.x, t.y, t.z)) > 1)
    skin.dab("shoulder", "g", lambda t: t.y == 5)
    skin.dab("fist", "d", lambda t: t.y == 6 or t.y < 3 and t.face == "front" and t.x % 2 == 1)
    skin.dab("waist", "o", lambda t: t.y == 2)
    skin.dab("crown", "_", lambda t: 0 < t.x < 7 and 0 < t.z < 7)
    skin.stamp("side_plate", "sides", "yyy ywy yyy", (1, 1))
    skin.stamp("front_plate back_plate", "ends", "yyy ywy yyy", (1, 1))
    for face in ("sides", "back", "top"):
        skin.stamp("head", face, "..oo.. .o..o. o.yy.o o.yy.o .o..o. ..oo..", (4, 4))
    skin.stamp("head", "front", """
        kkkkkkkkkk kkooyyookk koyywwyyok koywkkwyok .koykkyok. ..kooook.. ...kkkk...""", (2, 4))
    return skin.canvas


def textures() -> dict[str, Canvas]:
    def dark() -> Canvas:
        return _framed(p.DEEP_STONE, 2, p.DEEP_STONE, 6)

    def golden() -> Canvas:
        return _framed(p.DEEP_STONE, 1, p.GOLD, 3)

    drawn = {
        "vault_lamp": _disc(_framed(p.GOLD, 5, p.GOLD, 2), p.FIRE, (7, 7, 7, 7, 6)),
        "vault_glass": _pane(p.GLASS, 0),
        "vault_plate": dark(),
        "inscription": dark().stamp(_WRITING, p.GLOW, (3, 3), p.GLOW),
        "reliquary_false": golden().stamp(_CUBE, p.DEEP_STONE, (3, 3), p.DEEP_STONE),
        "reliquary_true": _framed(p.FIRE, 4, p.GOLD, 5).stamp(_CUBE, p.SNOW, (3, 3), p.SNOW),
        "sigil_false": _disc(dark(), p.GLOW, (1, 0, None, None, 0)),
        "sigil_true": _disc(dark(), p.GLOW, (7, 7, 5, 3, 7, 4)),
        "sun_lens": _disc(golden(), p.FIRE, (7, 7, 7, 6, 5, 3)),
        "prism": _disc(_pane(p.GOLD, 3), p.CRYSTAL, (6, 6, 5, 4, 3)),
        "sunbeam": Canvas(p.FIRE, 6),
        "sliding_stone": _framed(p.FIRE, 4, p.GOLD, 5).stamp(_WHEEL, p.GOLD, (3, 3), p.SNOW),
        "sluice_false": dark().stamp(_WHEEL, p.FIRE, (3, 3), p.FIRE, lift=-3),
        "sluice_true": dark().stamp(_WHEEL, p.GLOW, (3, 3), p.GLOW, lift=1),
        "hall_floor_false": _hall_floor(False),
        "hall_floor_true": _hall_floor(True),
        "carved_shard": icon(_SHARD, p.MARBLE, p.TEAL_CORAL),
        "lodestone": icon(_LODESTONE, p.SLATE, GOLD),
        "warden": _warden(),
    }
    for style, (stone, inlay) in _STYLES.items():
        drawn[f"vault_stone_{style}"] = _slab(stone, 3)
        drawn[f"vault_trim_{style}"] = _trim(stone, inlay)
    return drawn
