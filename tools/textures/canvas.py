"""A wrapping square canvas, usually 16x16, and the character grids that are stamped on it.

A grid is a string of whitespace-separated rows. A digit is a step of the main ramp, a letter
is a step of the accent ramp (a = 0), and a dot leaves the canvas as it is.
"""

from collections.abc import Iterator

from palette import Colour, Ramp

SIZE = 16
Point = tuple[int, int]
POINTS: tuple[Point, ...] = tuple((x, y) for y in range(SIZE) for x in range(SIZE))


def marks(grid: str) -> Iterator[tuple[int, int, str]]:
    """Yield the column, row and character of everything but the dots in a grid."""
    rows = grid.split()
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"grid rows differ in length:\n{grid}")
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark != ".":
                yield x, y, mark


class Canvas:
    """Pixels held as a ramp and a step, so that shading never leaves the palette."""

    def __init__(self, ramp: Ramp, step: int = 0, alpha: int = 255, size: int = SIZE) -> None:
        self.size = size
        self._pixels = {(x, y): (ramp, step, alpha) for y in range(size) for x in range(size)}

    def put(self, x: int, y: int, ramp: Ramp, step: int, alpha: int = 255) -> None:
        """Set a pixel. Coordinates wrap, and the step is clamped to the ramp."""
        step = max(0, min(len(ramp) - 1, step))
        self._pixels[x % self.size, y % self.size] = (ramp, step, alpha)

    def step(self, x: int, y: int) -> int:
        return self._pixels[x % self.size, y % self.size][1]

    def shade(self, x: int, y: int, steps: int) -> None:
        """Move a pixel along its ramp: positive is lighter."""
        ramp, step, alpha = self._pixels[x % self.size, y % self.size]
        self.put(x, y, ramp, step + steps, alpha)

    def stamp(self, grid: str, ramp: Ramp, at: Point = (0, 0), accent: Ramp = (),
              lift: int = 0, alpha: int = 255) -> "Canvas":
        """Draw a grid with its top left corner at a point, `lift` steps lighter."""
        for x, y, mark in marks(grid):
            source, step = (ramp, int(mark)) if mark.isdigit() else (accent, ord(mark) - ord("a"))
            self.put(at[0] + x, at[1] + y, source, step + lift, alpha)
        return self

    def colours(self) -> set[Colour]:
        return {ramp[step] for ramp, step, _ in self._pixels.values()}

    def rgba(self) -> bytes:
        return b"".join(bytes((*ramp[step], alpha)) for ramp, step, alpha in self._pixels.values())


def tile(grid: str, ramp: Ramp, accent: Ramp = (), base: int = 0) -> Canvas:
    """Return an opaque texture whose dots are the `base` step."""
    return Canvas(ramp, base).stamp(grid, ramp, accent=accent)


def sprite(grid: str, ramp: Ramp, accent: Ramp = (), left: int = 0) -> Canvas:
    """Return a cut-out that stands on the bottom row.

    Clear pixels keep a middle colour of the ramp, so that filtering adds no dark fringe.
    """
    top = SIZE - len(grid.split())
    return Canvas(ramp, len(ramp) // 2, alpha=0).stamp(grid, ramp, (left, top), accent)


def relief(grid: str, ramp: Ramp, joint: int) -> Canvas:
    """Return raised shapes lit from the top left, with dots as the joints between them."""
    canvas = tile(grid, ramp, base=joint)
    solid = {(x, y) for x, y, _ in marks(grid)}
    for x, y in solid:
        above, left, below, right = (((x + dx) % SIZE, (y + dy) % SIZE) not in solid
                                     for dx, dy in ((0, -1), (-1, 0), (0, 1), (1, 0)))
        canvas.shade(x, y, (above or left) - (below or right))
    return canvas
