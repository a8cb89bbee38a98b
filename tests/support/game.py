"""Runs the built program, whose path CTest puts in $SIXFOLD, in a folder of its own."""

import json
import os
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

PROGRAM = os.environ["SIXFOLD"]
ROOT = Path(__file__).resolve().parents[2]


class GameCase(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.env = dict(os.environ, XDG_DATA_HOME=str(self.folder / "data"),
                        XDG_CONFIG_HOME=str(self.folder / "config"), LANGUAGE="en")
        for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"):
            self.env.pop(name, None)

    def allow_graphics(self):
        """Graphics drivers leak when they are unloaded, beyond the reach of a suppression."""
        self.env["ASAN_OPTIONS"] = "detect_leaks=0"

    def sixfold(self, *arguments, script="", status=0):
        data = script if isinstance(script, bytes) else script.encode()
        done = subprocess.run([PROGRAM, *arguments], input=data, capture_output=True,
                              cwd=self.folder, env=self.env, timeout=300)
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        self.assertIn(done.returncode, (0, 1) if status is None else (status,), done.stderr)
        self.assertNotIn("Sanitizer", done.stderr)
        return done

    def new(self, *options, world="w.sixfold"):
        self.sixfold("new", world, "--seed", "test", *options)

    def replies(self, script, *options, world="w.sixfold", status=0):
        done = self.sixfold("run", world, *options, script=script, status=status)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def start(self, *arguments, program=PROGRAM, stderr=None):
        process = subprocess.Popen([program, *arguments], stdin=subprocess.PIPE, text=True,
                                   stdout=subprocess.PIPE, stderr=stderr, cwd=self.folder,
                                   env=self.env)

        def stop():
            process.kill()
            process.wait()
            process.stdin.close()
            process.stdout.close()

        self.addCleanup(stop)
        return process

    def ask(self, process, line):
        process.stdin.write(line + "\n")
        process.stdin.flush()
        return json.loads(process.stdout.readline())

    def wait_until(self, condition, what):
        deadline = time.monotonic() + 120
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"gave up waiting until {what}")
            time.sleep(0.1)
