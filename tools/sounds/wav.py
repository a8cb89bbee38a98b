"""Mono 16-bit WAV files with the plain 44-byte header, which is the only kind the game reads."""

import struct

HEADER_SIZE = 44


def encode(samples: list[int], rate: int) -> bytes:
    size = 2 * len(samples)
    return struct.pack(f"<4sI8sIHHIIHH4sI{len(samples)}h", b"RIFF", HEADER_SIZE - 8 + size,
                       b"WAVEfmt ", 16, 1, 1, rate, 2 * rate, 2, 16, b"data", size, *samples)


def samples_of(file: bytes) -> tuple[int, ...]:
    return struct.unpack_from(f"<{(len(file) - HEADER_SIZE) // 2}h", file, HEADER_SIZE)
