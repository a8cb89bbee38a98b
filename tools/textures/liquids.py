"""Water, lava and ice."""

import palette as p
from canvas import POINTS, SIZE, Canvas, tile

_WATER_ALPHA = 170

_RIPPLES = """
    ..3443.....11...
    334..433.......3
    ...11...33..111.
    .........3443...
    11.....334..433.
    ..333.....11....
    34.5433........3
    ..11...3..333...
    1.......334443.1
    ....11.....1.33.
    ...3443.........
    .334..433..11...
    ....11.......333
    43........334544
    .33..111....11..
    1.......333.....
"""

_ICE = """
    ..44.5...2..44..
    .44...52...44...
    44....52..44...2
    4..2...65.4...2.
    ..2...5.255.....
    5....52...2555.5
    255.52..4...2262
    .2262..44....52.
    ...5..44..4..5..
    4..52.4..44.52..
    ....5...44..5..4
    ..4.52..4..52.44
    .44..6555.52..4.
    44..522.262.....
    4...5....5..2...
    ....52...2.2...4
"""

# Centres of the plates of crust that float on lava.
_PLATES = ((2.2, 2.4), (9.4, 0.8), (14.3, 7.1), (7.1, 7.4), (2.6, 11.6), (10.7, 12.2))


def _lava() -> Canvas:
    canvas = Canvas(p.FIRE)
    half = SIZE / 2
    for x, y in POINTS:
        nearest, second, *_ = sorted(
            abs(complex((x - cx + half) % SIZE - half, (y - cy + half) % SIZE - half))
            for cx, cy in _PLATES)
        depth = second - nearest
        canvas.put(x, y, p.FIRE, 6 - sum(depth > edge for edge in (0.2, 0.8, 1.6, 2.9, 4.6)))
    return canvas


def textures() -> dict[str, Canvas]:
    return {
        "water": Canvas(p.WATER, 2, _WATER_ALPHA).stamp(_RIPPLES, p.WATER, alpha=_WATER_ALPHA),
        "lava": _lava(),
        "ice": tile(_ICE, p.ICE, base=3),
    }
