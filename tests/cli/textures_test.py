"""A mod's texture gives the same pictures and exported colours, however its PNG was saved."""

import struct
import unittest
import zlib

from game import GameCase


def png(depth, colour):
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    pixel = bytes(level for level in colour for _ in range(depth // 8))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">II5B", 16, 16, depth, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress((b"\0" + pixel * 16) * 16)) + chunk(b"IEND", b""))


class Textures(GameCase):
    def test_sixteen_bits_are_not_washed_out(self):
        self.allow_graphics()
        self.new("--kind", "flat", "--terrain", "empty")
        textures = self.folder / "skin/textures/base"
        textures.mkdir(parents=True)
        for depth in (8, 16):
            (textures / "stone.png").write_bytes(png(depth, (40, 90, 160)))
            self.replies(f"set 0 0 0 stone\ntp 0.5 1 0.5\nlook 0 -1 0\nview 32\n"
                         f"screenshot {depth}.png 16 16\nexport {depth}.vox 0 0 0 0 0 0",
                         "--mod", "skin")
            self.assertIn(bytes((40, 90, 160, 255)), (self.folder / f"{depth}.vox").read_bytes())
        self.assertEqual(*[(self.folder / name).read_bytes() for name in ("8.png", "16.png")])


if __name__ == "__main__":
    unittest.main()
