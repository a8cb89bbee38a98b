"""Reading and writing non-interlaced 8-bit RGBA PNG files."""

import struct
import zlib

_SIGNATURE = b"\x89PNG\r\n\x1a\n"


def _header(size: int) -> bytes:
    return struct.pack(">IIBBBBB", size, size, 8, 6, 0, 0, 0)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def encode(rgba: bytes, size: int) -> bytes:
    """Return the PNG file of a square image."""
    stride = size * 4
    rows = b"".join(b"\0" + rgba[y * stride:(y + 1) * stride] for y in range(size))
    return (_SIGNATURE + _chunk(b"IHDR", _header(size))
            + _chunk(b"IDAT", zlib.compress(rows, 9)) + _chunk(b"IEND", b""))


def _chunks(data: bytes) -> dict[bytes, bytes]:
    """Return the joined bodies of each kind of chunk."""
    if not data.startswith(_SIGNATURE):
        raise ValueError("not a PNG file")
    bodies: dict[bytes, bytes] = {}
    at = len(_SIGNATURE)
    while b"IEND" not in bodies:
        end = at + 12 + int.from_bytes(data[at:at + 4], "big")
        kind, body = data[at + 4:at + 8], data[at + 8:end - 4]
        if data[at:end] != _chunk(kind, body):
            raise ValueError("damaged or truncated chunk")
        bodies[kind] = bodies.get(kind, b"") + body
        at = end
    return bodies


def _predict(method: int, left: int, up: int, corner: int) -> int:
    if method > 4:
        raise ValueError("unknown row filter")
    paeth = min((left, up, corner), key=lambda value: abs(left + up - corner - value))
    return (0, left, up, (left + up) // 2, paeth)[method]


def decode(data: bytes, size: int) -> bytes:
    """Return the pixels of a square image; raise ValueError for any other file."""
    bodies = _chunks(data)
    if bodies.get(b"IHDR") != _header(size):
        raise ValueError(f"not a non-interlaced {size}x{size} 8-bit RGBA image")
    try:
        rows = zlib.decompress(bodies.get(b"IDAT", b""))
    except zlib.error as error:
        raise ValueError("damaged image data") from error
    stride = size * 4
    if len(rows) != (stride + 1) * size:
        raise ValueError("wrong amount of image data")
    rgba = bytearray()
    above = bytearray(stride + 4)  # Each row starts with one pixel of zero padding.
    for start in range(0, len(rows), stride + 1):
        row = bytearray(4)
        for i, value in enumerate(rows[start + 1:start + 1 + stride]):
            row.append((value + _predict(rows[start], row[i], above[i + 4], above[i])) % 256)
        rgba += row[4:]
        above = row
    return bytes(rgba)
