"""Paints each side of each part, and packs the sides into one picture."""

import struct
import zlib
from typing import NamedTuple

from colours import LETTERS
from parts import PARTS, Part

WIDTH = 128
HEIGHT = 192


class Side(NamedTuple):
    """As seen from outside: for each of out, right and up, an axis and a sign."""

    out: tuple[int, int]
    right: tuple[int, int]
    up: tuple[int, int]


SIDES = {
    "front": Side((2, 1), (0, 1), (1, 1)),
    "back": Side((2, -1), (0, -1), (1, 1)),
    "left": Side((0, 1), (2, -1), (1, 1)),
    "right": Side((0, -1), (2, 1), (1, 1)),
    "top": Side((1, 1), (0, 1), (2, -1)),
    "bottom": Side((1, -1), (0, 1), (2, 1)),
}

# From a part's number and a side's name to the texel at that side's top left.
Places = dict[tuple[int, str], tuple[int, int]]


def _weave(x: int, y: int) -> int:
    """Return one of a ramp's two middle steps, in patches of two texels."""
    return 2 + (zlib.crc32(bytes((x // 2, y))) % 5 < 3)


def _wall_texel(part: Part, x: int, y: int, width: int) -> str:
    bottom = int(part.low[1])
    height = bottom + part.size[1] - 1 - y
    low, high, ramp = next((band for band in part.bands if band[0] <= height < band[1]),
                           (bottom, bottom + part.size[1], part.ramp))
    if high - low == 1:
        return ramp[3]
    if height == high - 1:
        return ramp[4]
    if height == low or any(height == band[0] - 1 for band in part.bands):
        return ramp[1]
    return ramp[2 if x in (0, width - 1) else _weave(x, y)]


def _texel(part: Part, name: str, x: int, y: int, width: int, height: int) -> str:
    on_rim = x in (0, width - 1) or y in (0, height - 1)
    if name == "top":
        return part.ramp[4 if on_rim else _weave(x, y)]
    if name == "bottom":
        return part.ramp[1 if on_rim else 2]
    return _wall_texel(part, x, y, width)


def _paint(part: Part, name: str) -> list[list[str]]:
    width, height = part.size[SIDES[name].right[0]], part.size[SIDES[name].up[0]]
    rows = [[_texel(part, name, x, y, width, height) for x in range(width)] for y in range(height)]
    drawing = part.drawings.get(name, "").split()
    for y, line in enumerate(drawing, (height - len(drawing)) // 2):
        for x, letter in enumerate(line, (width - len(line)) // 2):
            if letter != ".":
                rows[y][x] = letter
    return rows


def pack() -> tuple[list[bytearray], Places]:
    """Return the picture's rows of colour numbers, and where each side is in it."""
    sides = {(number, name): _paint(part, name)
             for number, part in enumerate(PARTS) for name in SIDES}
    picture = [bytearray(WIDTH) for _ in range(HEIGHT)]
    places: Places = {}
    left = top = bottom = 0
    for key, rows in sorted(sides.items(), key=lambda item: -len(item[1])):
        # A rim of repeated texels keeps a neighbour from showing at the edge.
        padded = [[row[0], *row, row[-1]] for row in (rows[0], *rows, rows[-1])]
        if left + len(padded[0]) > WIDTH:
            left, top = 0, bottom
        for y, row in enumerate(padded, top):
            picture[y][left:left + len(row)] = map(LETTERS.index, row)
        places[key] = (left + 1, top + 1)
        left += len(padded[0])
        bottom = max(bottom, top + len(padded))
    return picture, places


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def png(picture: list[bytearray], palette: bytes, alphas: bytes) -> bytes:
    """Return a PNG file. It is not compressed, as those bytes would vary with zlib's version."""
    rows = b"".join(b"\0" + row for row in picture)
    stored = (b"\x78\x01\x01" + struct.pack("<HH", len(rows), len(rows) ^ 0xffff) + rows
              + struct.pack(">I", zlib.adler32(rows)))
    return (b"\x89PNG\r\n\x1a\n"
            + _chunk(b"IHDR", struct.pack(">IIBBBBB", WIDTH, HEIGHT, 8, 3, 0, 0, 0))
            + _chunk(b"PLTE", palette) + (_chunk(b"tRNS", alphas) if alphas else b"")
            + _chunk(b"IDAT", stored) + _chunk(b"IEND", b""))
