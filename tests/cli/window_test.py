"""Drives the real window under Xvfb with real key and mouse events."""

import contextlib
import shutil
import signal
import subprocess
import time
import unittest

from game import GameCase

# A floor with a wall of dirt across it, six blocks ahead of a player who looks along -z.
STAGE = """
fill -8 20 -8 8 20 8 stone
fill -8 21 -3 8 24 -3 dirt
fly off
tp 0.5 21 3.5
look 0 0 -1
"""


class Window(GameCase):
    def setUp(self):
        super().setUp()
        self.allow_graphics()
        self.new("--size", "64", "--terrain", "empty")
        self.replies(STAGE)
        server = self.start("-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "640x480x24",
                            program="Xvfb")
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.env["DISPLAY"] = ":" + server.stdout.readline().strip()

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.env, check=True, timeout=60)

    def saved(self, command):
        """The reply of the world as last saved, asked of a copy since the game holds the file."""
        (self.folder / "copy.sixfold-wal").unlink(missing_ok=True)
        for ending in ("", "-wal"):
            with contextlib.suppress(FileNotFoundError):
                shutil.copy(f"{self.folder}/w.sixfold{ending}",
                            f"{self.folder}/copy.sixfold{ending}")
        return self.replies(command, world="copy.sixfold")[0]

    def play(self):
        tick = self.saved("status")["tick"]
        game = self.start("play", "w.sixfold")
        self.wait_until(lambda: self.saved("status")["tick"] > tick, "the game runs")
        return game

    def test_walk_dig_place_quit_and_reopen(self):
        game = self.play()
        self.xdotool("keydown", "w")
        self.wait_until(lambda: self.saved("status")["position"][2] < -1.69, "the wall is reached")
        self.xdotool("keyup", "w", "click", "1")
        self.wait_until(lambda: self.saved("get 0 22 -3")["block"] == "base:air", "it is dug")

        # A quarter turn to the right and half of one down, then the third block of the hotbar.
        for _ in range(4):
            self.xdotool("mousemove_relative", "--", "157", "78")
            time.sleep(0.2)
        self.xdotool("key", "3")
        self.wait_until(lambda: self.saved("target")["cell"] == [2, 20, -2], "the view has turned")
        self.xdotool("click", "3")
        self.wait_until(lambda: self.saved("get 2 21 -2")["block"] != "base:air", "it is placed")
        self.xdotool("key", "Escape", "key", "q")
        self.assertEqual(game.wait(60), 0)

        status, dug, placed, wall = self.replies(
            "status\nget 0 22 -3\nget 2 21 -2\ncount -8 21 -3 8 24 -3")
        self.assertAlmostEqual(status["position"][2], -1.7, places=5)
        self.assertEqual((dug["block"], placed["block"]), ("base:air", "base:stone_bricks"))
        self.assertEqual(wall["blocks"]["base:air"], 1)

        # The player comes back looking at that block, so one click takes it away again.
        game = self.play()
        self.xdotool("click", "1")
        self.wait_until(lambda: self.saved("get 2 21 -2")["block"] == "base:air", "it is dug")
        self.xdotool("key", "slash")
        time.sleep(1)
        self.xdotool("type", "set 5 25 5 lamp")
        self.xdotool("key", "Return")
        self.wait_until(lambda: self.saved("get 5 25 5")["block"] == "base:lamp", "it is typed")
        tick = self.saved("status")["tick"]
        time.sleep(1)
        game.send_signal(signal.SIGTERM)
        self.assertEqual(game.wait(60), 0)
        after = self.replies("status")[0]
        self.assertGreater(after["tick"], tick)
        self.assertEqual(after["position"], status["position"])


if __name__ == "__main__":
    unittest.main()
