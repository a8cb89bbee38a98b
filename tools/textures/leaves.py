"""Tree crowns: overlapping leaves, with holes in the deepest gaps between them."""

from itertools import product

import palette as p
from canvas import POINTS, SIZE, Canvas

_HOLES = 36  # 14% of the tile.
_CROWDING = 3  # How strongly nearby holes repel a new one.

# Two staggered layers of leaves on a loosely hexagonal lattice. The lower is a step darker.
_LOWER = ((3, 3), (9, 4), (15, 7), (5, 9), (11, 11), (1, 13), (7, 15), (13, 1))
_UPPER = ((0, 0), (6, 1), (12, 4), (2, 6), (8, 7), (14, 10), (3, 12), (9, 13))

_OAK = (".454. 45443 34432 .2321 ..11.", "454.. 44443 34332 .2221", ".455 4443 4332 321. .1..")
_BIRCH = (".54. 4543 3432 .321 .1..", "454. 4443 2332 .121", ".45 454 332 21.")
_SPRUCE = ("..4.. .454. 43434 31312 1.2.1", "..5.. .444. 33433 21312 ..1..")
_ACACIA = (".4554. 443443 232232 .1..1.", "45.44 34443 12321 ..1..", ".454. 44332 2211.")
_CHERRY = (".454. 45543 44432 .332.", ".5.5. 55454 .424. 44343 .3.2.", ".45. 4544 3443 .22.")
_MAPLE = ("..5.. 54543 34432 .332. .1.1.", "5.4. 4443 2432 3321", ".4.4 4543 2332 .121")


def _open_holes(canvas: Canvas, ramp: p.Ramp, holes: int) -> None:
    """Clear the darkest pixels, keeping the holes small and evenly spread."""
    cost = {(x, y): 8 * canvas.step(x, y)
            + sum(canvas.step(x + dx, y + dy) for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1)))
            for x, y in POINTS}
    for _ in range(holes):
        x, y = min(cost, key=cost.__getitem__)
        del cost[x, y]
        canvas.put(x, y, ramp, 0, alpha=0)
        for dx, dy in product(range(-2, 3), repeat=2):
            near = (x + dx) % SIZE, (y + dy) % SIZE
            if near in cost and abs(dx) + abs(dy) > 1:
                cost[near] += _CROWDING


def crown(ramp: p.Ramp, shapes: tuple[str, ...], holes: int = _HOLES) -> Canvas:
    canvas = Canvas(ramp, 1)
    for layer, lift in ((_LOWER, -1), (_UPPER, 0)):
        for index, at in enumerate(layer):
            canvas.stamp(shapes[index % len(shapes)], ramp, at, lift=lift)

    _open_holes(canvas, ramp, holes)
    return canvas


def textures() -> dict[str, Canvas]:
    return {
        "leaves": crown(p.OAK_LEAF, _OAK),
        "birch_leaves": crown(p.BIRCH_LEAF, _BIRCH),
        "spruce_leaves": crown(p.SPRUCE_LEAF, _SPRUCE),
        "acacia_leaves": crown(p.ACACIA_LEAF, _ACACIA),
        # Holes in pale blossom read as dark dots.
        "cherry_leaves": crown(p.BLOSSOM, _CHERRY, holes=8),
        "maple_leaves": crown(p.MAPLE_LEAF, _MAPLE),
    }
