"""Tree crowns: overlapping leaves, with holes in the deepest gaps between them."""

import palette as p
from canvas import POINTS, SIZE, Canvas, Point

_HOLES = 36  # 14% of the tile.

# Two staggered layers of leaves. The lower is drawn a step darker.
_LOWER = ((3, 2), (9, 3), (14, 5), (4, 8), (10, 10), (0, 11), (6, 13), (13, 15))
_UPPER = ((0, 0), (6, 0), (11, 1), (1, 5), (7, 6), (12, 8), (3, 11), (9, 13), (14, 12))

_OAK = (".454. 45432 34322 .221.", "454. 4443 3432 .221", ".45 443 332 21.")
_BIRCH = (".54. 4443 3432 .32. .2..", "454. 3443 .332 ...2", ".45 443 332 2..")
_SPRUCE = ("..5.. .434. 43234 3.2.3 ..1..", "..4.. .453. 32432 2.2.1")
_ACACIA = (".4554. 443343 .2.22.", "45.4. 34443 .2321", ".454 4332 22..")
_CHERRY = (".55.. 55454 45244 .4443 .33..", ".54. 5454 4443 .32.", ".5. 524 .43")
_MAPLE = ("..5.. 54543 .443. 33322 ..1..", "5.4. 4443 .432 32.2", ".4.4 4543 .332 ..2.")


def _crown(ramp: p.Ramp, shapes: tuple[str, ...]) -> Canvas:
    canvas = Canvas(ramp)
    for layer, lift in ((_LOWER, -1), (_UPPER, 0)):
        for index, at in enumerate(layer):
            canvas.stamp(shapes[index % len(shapes)], ramp, at, lift=lift)

    def brightness(point: Point) -> tuple[int, int]:
        x, y = point
        around = sum(canvas.step(x + dx, y + dy) for dx, dy in ((0, -1), (-1, 0), (1, 0), (0, 1)))
        return canvas.step(x, y), around

    # Every quarter of the tile gets the same number of holes, which keeps a crown even.
    half = SIZE // 2
    quarters: dict[Point, list[Point]] = {}
    for x, y in sorted(POINTS, key=brightness):
        quarters.setdefault((x // half, y // half), []).append((x, y))
    for points in quarters.values():
        for rank, (x, y) in enumerate(points):
            if rank < _HOLES // len(quarters):
                canvas.put(x, y, ramp, 0, alpha=0)
            elif canvas.step(x, y) == 0:
                canvas.shade(x, y, 1)
    return canvas


def textures() -> dict[str, Canvas]:
    return {
        "leaves": _crown(p.OAK_LEAF, _OAK),
        "birch_leaves": _crown(p.BIRCH_LEAF, _BIRCH),
        "spruce_leaves": _crown(p.SPRUCE_LEAF, _SPRUCE),
        "acacia_leaves": _crown(p.ACACIA_LEAF, _ACACIA),
        "cherry_leaves": _crown(p.BLOSSOM, _CHERRY),
        "maple_leaves": _crown(p.MAPLE_LEAF, _MAPLE),
    }
