"""Drives the real window under Xvfb with real key and mouse events."""

import contextlib
import json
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
        # That driver has no file to write to, so there is no sound device.
        self.env.update(ALSOFT_DRIVERS="wave", SDL_MOUSE_FOCUS_CLICKTHROUGH="1")
        self.world = self.folder / "w.sixfold"
        self.settings = self.folder / "config/sixfold/settings.ini"
        server = self.start("-displayfd", "1", "-nolisten", "tcp", "-noreset",
                            "-screen", "0", "640x480x24", program="Xvfb")
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.env["DISPLAY"] = ":" + server.stdout.readline().strip()

    def xdotool(self, *words):
        subprocess.run(["xdotool", *words], env=self.env, check=True, timeout=60)

    def keys(self, keys):
        self.xdotool("key", *keys.split())

    def set_stage(self):
        self.new("--size", "64", "--terrain", "empty")
        self.replies(STAGE)

    def wait_for_window(self, title):
        self.wait_until(lambda: subprocess.run(
            ["xdotool", "search", "--onlyvisible", "--class", "sixfold", "getwindowname"],
            env=self.env, capture_output=True).stdout.decode().strip() == title,
            f"a window is called {title}")

    def start_at_title(self):
        """The warning about sound comes once the window takes input."""
        log = self.folder / "errors"
        with open(log, "w") as errors:
            game = self.start(stderr=errors)
        self.wait_until(lambda: "without sound" in log.read_text(), "the window is open")
        return game

    def command(self, line):
        self.keys("slash")
        time.sleep(1)
        self.xdotool("type", line)
        self.keys("Return")

    def saved(self, command):
        """The reply of the world as last saved, asked of a copy since the game holds the file."""
        (self.folder / "copy.sixfold-wal").unlink(missing_ok=True)
        for ending in ("", "-wal"):
            with contextlib.suppress(FileNotFoundError):
                shutil.copy(f"{self.world}{ending}", f"{self.folder}/copy.sixfold{ending}")
        return self.replies(command, world="copy.sixfold")[0]

    def play(self, stderr=None):
        tick = self.saved("status")["tick"]
        game = self.start("play", str(self.world), stderr=stderr)
        self.wait_until(lambda: self.saved("status")["tick"] > tick, "the game runs")
        return game

    def test_from_the_title_to_a_build_and_back_again(self):
        self.world = self.folder / "data/sixfold/worlds/Hill house.sixfold"
        game = self.start_at_title()
        # New world, with the mouse; then a name, a seed, one planet, of 64, creative.
        self.xdotool("mousemove", "160", "193", "mousemove", "161", "194", "click", "1")
        self.xdotool("type", "Hill house\t7\t")
        self.keys("Right Down Left Left Left Down Left Up Up Up Return")
        self.wait_for_window("Hill house - Sixfold")
        self.wait_until(lambda: self.saved("status")["tick"] > 0, "the game runs")
        self.command("fill -2 28 -2 2 28 2 stone")
        self.command("tp 0.5 29 1.5")
        self.command("look 0 -1 -1")

        # The second block of the palette is a slab.
        self.keys("e Right Return e")
        self.xdotool("click", "3")
        self.wait_until(lambda: self.saved("get 0 29 -1")["block"] == "base:slab", "it is placed")
        # Settings, Keys, the second row: K walks back.
        self.keys("Escape Down Return Prior Down Left Down Return k Escape")
        self.keys("Down Down Down Down Down Return")
        self.assertEqual(game.wait(120), 0)
        self.assertIn("\nback = K\n", self.settings.read_text())
        info = self.sixfold("info", "Hill house", "--json").stdout
        self.assertEqual([json.loads(info)[name] for name in ("kind", "seed", "size")],
                         ["planet", "7", 64])

        self.start_at_title()
        self.keys("Return")
        self.wait_for_window("Hill house - Sixfold")
        self.command("look 1 -1 0")
        self.xdotool("click", "3")
        self.wait_until(lambda: self.saved("get 2 29 1")["block"] == "base:slab", "it is in hand")
        self.assertEqual(self.saved("get 0 29 -1")["block"], "base:slab")
        self.xdotool("keydown", "k")
        self.wait_until(lambda: self.saved("status")["position"][0] < 0, "the new key walks")
        self.xdotool("keyup", "k")

    def test_the_players_machine(self):
        """Other layouts, a decimal comma, no sound device, 150% scale and a path of any script."""
        self.set_stage()
        self.world = self.world.rename(self.folder / "мой \"мир\" 世界's.sixfold")
        subprocess.run(["localedef", "-i", "ru_RU", "-f", "UTF-8", self.folder / "ru_RU.UTF-8"],
                       check=True)
        self.env.update(LOCPATH=str(self.folder), LC_ALL="ru_RU.UTF-8", LANGUAGE="")
        self.settings.parent.mkdir(parents=True)
        self.settings.write_text("[game]\ninterface_scale = 150\n")
        for layout in ("fr", "ru"):
            subprocess.run(["setxkbmap", layout], env=self.env, check=True)
            self.replies("tp 0.5 21 3.5", world=str(self.world))
            with open(self.folder / "errors", "w") as errors:
                game = self.play(stderr=errors)
            # The key that is W on a US keyboard.
            self.xdotool("keydown", "25")
            self.wait_until(lambda: self.saved("status")["position"][2] < -1.69, "it walks")
            self.xdotool("keyup", "25")
            self.keys("Escape Down Down Down Down Down Down Return")
            self.assertEqual(game.wait(120), 0)
            self.assertEqual((self.folder / "errors").read_text().count("without sound"), 1)
            self.assertAlmostEqual(self.saved("status")["position"][0], 0.5)

    def test_a_mere_window_leaves_the_compositor_on(self):
        self.start_at_title()
        self.wait_for_window("Sixfold")
        window = subprocess.check_output(
            ["xdotool", "search", "--onlyvisible", "--class", "sixfold"], env=self.env).strip()
        properties = subprocess.check_output(["xprop", "-id", window], env=self.env, text=True)
        self.assertIn("WM_CLASS", properties)
        self.assertNotIn("_NET_WM_BYPASS_COMPOSITOR", properties)

    def test_walk_dig_place_quit_and_reopen(self):
        self.set_stage()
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
        self.keys("Escape Down Down Down Down Down Down Return")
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
        self.command("set 5 25 5 lamp")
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
