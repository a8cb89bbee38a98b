"""A creature's skin, painted box by box. The boxes are read from its model in the base pack.

A grid is laid on a box as it is seen from its front, from its right side, or from above with its
front at the bottom. A dot leaves a pixel as it is, `_` cuts it out, and any other character is
looked up in the skin's inks.
"""

import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from canvas import Canvas, Point, marks
from palette import Ramp

_MODELS = Path(__file__).resolve().parents[2] / "assets/packs/base/models"

# A pixel that is partly clear glows.
_GLOWING = 200

_FACES = {"sides": ("left", "right"), "ends": ("front", "back"), "flats": ("top", "bottom"),
          "round": ("left", "right", "front", "back")}


class Ink(NamedTuple):
    ramp: Ramp
    step: int
    alpha: int = 255


def glow(ramp: Ramp, step: int) -> Ink:
    return Ink(ramp, step, _GLOWING)


class Texel(NamedTuple):
    """A pixel of a box: its column and row on its face, and its cell from the right, low, back."""

    face: str
    column: int
    row: int
    x: int
    y: int
    z: int
    at: Point  # from the box's corner on the skin


@dataclass
class Box:
    size: tuple[int, ...]
    corner: Point
    closed: Point | None

    def texels(self) -> Iterator[Texel]:
        wide, high, deep = self.size
        for z in range(deep):
            for x in range(wide):
                yield Texel("top", x, z, x, high - 1, z, (deep + x, z))
                yield Texel("bottom", x, z, x, 0, z, (deep + wide + x, z))
        for row in range(high):
            y, down = high - 1 - row, deep + row
            for z in range(deep):
                yield Texel("right", z, row, 0, y, z, (z, down))
                yield Texel("left", z, row, wide - 1, y, z, (2 * deep + wide - 1 - z, down))
            for x in range(wide):
                yield Texel("front", x, row, x, y, deep - 1, (deep + x, down))
                yield Texel("back", x, row, x, y, 0, (2 * (deep + wide) - 1 - x, down))


def _read_boxes(model: str) -> dict[str, Box]:
    boxes = {}
    for part in model.split("clips = ")[0].split('name = "')[1:]:
        lists = {key: tuple(int(number) for number in numbers.split(","))
                 for key, numbers in re.findall(r"(size|uv|closed) = \{(.*?)\}", part)}
        if lists:
            corner, closed = lists["uv"], lists.get("closed")
            boxes[part.split('"')[0]] = Box(lists["size"], (corner[0], corner[1]),
                                            (closed[0], closed[1]) if closed else None)
    return boxes


def chance(*key: object) -> float:
    """From 0 to 1, and the same for the same key."""
    return zlib.crc32(repr(zlib.crc32(repr(key).encode())).encode()) / 2**32


# A grain gives the steps by which a pixel is lighter than its coat.
Grain = Callable[[Texel], int]


def _scatter(share: float, *key: object) -> int:
    roll = chance(*key)
    return (roll > 1 - share) - (roll < share)


def plain(_: Texel) -> int:
    return 0


def mottled(texel: Texel) -> int:
    return _scatter(0.17, texel.face, (texel.column + texel.row % 2) // 2, texel.row)


def fur(texel: Texel) -> int:
    return _scatter(0.18, texel.face, texel.column, (texel.row + texel.column % 2) // 2)


def curls(texel: Texel) -> int:
    column = texel.column + 2 * (texel.row // 3)
    if chance(texel.face, column // 4, texel.row // 3) < 0.15:
        return 0
    return ((0, 2, 2, 0), (0, 2, 0, -2), (-2, -1, -2, -3))[texel.row % 3][column % 4]


def scales(texel: Texel) -> int:
    return ((1, 0), (0, -1))[texel.row % 2][(texel.column + texel.row // 2) % 2]


def plates(texel: Texel) -> int:
    column, row = (texel.column + 2 * (texel.row // 4)) % 5, texel.row % 4
    return -2 if column == 4 or row == 3 else 1 if row == 0 else mottled(texel)


class Skin:
    """`inks` are by the character that stands for each in grids."""

    def __init__(self, kind: str, ground: Ramp, **inks: Ink) -> None:
        model = (_MODELS / f"{kind}.lua").read_text()
        self._boxes = _read_boxes(model)
        self._inks = {**inks, "_": Ink(ground, 0, 0)}
        size = int(re.findall(r"skin_size = (\d+)", model)[0])
        self.canvas = Canvas(ground, alpha=0, size=size)

    def _put(self, box: Box, texel: Texel, ink: Ink, eyes: bool = False) -> None:
        for corner in (box.corner, None if eyes else box.closed):
            if corner:
                self.canvas.put(corner[0] + texel.at[0], corner[1] + texel.at[1], *ink)

    def _texels(self, names: str, face: str = "") -> Iterator[tuple[Box, Texel]]:
        for box in (self._boxes[name] for name in names.split()):
            for texel in box.texels():
                if not face or texel.face in _FACES.get(face, (face,)):
                    yield box, texel

    def coat(self, names: str, ramp: Ramp, step: int, grain: Grain = fur,
             where: Callable[[Texel], object] = lambda _: True) -> None:
        """Cover some boxes, a step darker along their undersides."""
        for box, texel in self._texels(names):
            if where(texel):
                low = texel.y == 0 and box.size[1] > 3
                self._put(box, texel, Ink(ramp, step + grain(texel) - low))

    def dab(self, names: str, ink: str, where: Callable[[Texel], object] = lambda _: True) -> None:
        for box, texel in self._texels(names):
            if where(texel):
                self._put(box, texel, self._inks[ink])

    def stamp(self, names: str, face: str, grid: str, at: Point = (0, 0)) -> None:
        self._stamp(names, face, grid, at, eyes=False)

    def eyes(self, names: str, face: str, grid: str, at: Point, lid: str) -> None:
        """Stamp open eyes. Closed, they are a line of the ink `lid` along their lowest row."""
        rows = grid.split()
        self._stamp(names, face, re.sub(r"[^.]", lid, rows[-1]), (at[0], at[1] + len(rows) - 1),
                    eyes=False)
        self._stamp(names, face, grid, at, eyes=True)

    def _stamp(self, names: str, face: str, grid: str, at: Point, eyes: bool) -> None:
        cells = {(at[0] + x, at[1] + y): mark for x, y, mark in marks(grid)}
        for box, texel in self._texels(names, face):
            if (texel.column, texel.row) in cells:
                self._put(box, texel, self._inks[cells[texel.column, texel.row]], eyes)
