"""The textures of the example mod "claims"."""

import palette as p
from canvas import POINTS, Canvas


def _dressed_stone() -> Canvas:
    canvas = Canvas(p.STONE, 3)
    for x, y in POINTS:
        if min(x, y) == 0 or max(x, y) == 15:
            canvas.shade(x, y, 1 if x + y < 15 else -2)
        elif (x * x + 3 * y * y + x * y) % 11 == 0:
            canvas.shade(x, y, -1)
    return canvas


def textures() -> dict[str, Canvas]:
    side = _dressed_stone().stamp("""
        eeeeeeed.
        eddddddb1
        edd00ddb1
        edd00ddb1
        eddd0ddb1
        eddd0ddb1
        .dddddb11
        ..dddb11.
        ...cb11..
        ....11...
    """, p.STONE, (4, 3), p.GOLD)
    top = _dressed_stone().stamp("""
        ..ed..
        ..dc1.
        eddddc
        dcddcb
        .1dc11
        ..cb1.
    """, p.STONE, (5, 5), p.GOLD)
    return {"marker": side, "marker_top": top}
