"""The textures of the example mod "teleporter"."""

import math

import palette as p
from canvas import POINTS, Canvas


def _plate() -> Canvas:
    canvas = Canvas(p.DARK_IRON, 2)
    for i in range(16):
        for x, y, step in ((i, 0, 4), (0, i, 3), (i, 15, 0), (15, i, 1)):
            canvas.put(x, y, p.DARK_IRON, step)
    for x, y in ((2, 2), (13, 2), (2, 13), (13, 13)):
        canvas.put(x, y, p.IRON, 3)
    return canvas


def textures() -> dict[str, Canvas]:
    top, side = _plate(), _plate()
    for x, y in POINTS:
        ring = int(math.hypot(x - 7.5, y - 7.5))
        if ring < 6:
            top.put(x, y, p.DIAMOND, (5, 4, 1, 0, 3, 1)[ring])
    side.stamp("""
        ...dd...
        ..dccd..
        .dc..cd.
        .c....c.
        ...cc...
        ..cbbc..
        .cb..bc.
        .b....b.
    """, p.DARK_IRON, (4, 4), p.DIAMOND)
    return {"pad_top": top, "pad_side": side}
