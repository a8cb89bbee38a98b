"""The texture of the example mod "candy"."""

import palette as p
from canvas import POINTS, Canvas

_STRIPES = p.PINK_CORAL[4:5] + p.PINK_CORAL[3:4] * 2 + p.PINK_CORAL[2:3] + p.SALT[4:] + p.SALT[5:6]


def textures() -> dict[str, Canvas]:
    canvas = Canvas(_STRIPES)
    for x, y in POINTS:
        canvas.put(x, y, _STRIPES, (x + y) % len(_STRIPES))
    return {"candy": canvas}
