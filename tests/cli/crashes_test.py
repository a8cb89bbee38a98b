"""Blocked output, signals and kills, and what each command says of the log that they leave."""

import fcntl
import os
import shutil
import signal
import sqlite3
import subprocess
import unittest
from contextlib import closing

from game import PROGRAM, ROOT, GameCase

# What version 1.0.0 left when it was killed after six saves, each with one more brick.
CRASH = ROOT / "tests" / "cli" / "crash-1.0.0"


class CrashCase(GameCase):
    def setUp(self):
        super().setUp()
        self.world = self.folder / "w.sixfold"
        self.log = self.folder / "w.sixfold-wal"

    def bricks(self, world="w.sixfold"):
        return self.replies("count 0 0 0 9 0 0", world=world)[0]["blocks"].get("base:bricks", 0)


class Stuck(CrashCase):
    def setUp(self):
        super().setUp()
        self.new("--kind", "flat", "--terrain", "empty")

    def start_blocked(self, script):
        """Its output and its errors go to a pipe that is full."""
        unread, full = os.pipe()
        os.write(full, bytes(fcntl.fcntl(full, fcntl.F_GETPIPE_SZ)))
        (self.folder / "script").write_text(script)
        process = subprocess.Popen([PROGRAM, "run", "w.sixfold", "script"], stdout=full,
                                   stderr=full, cwd=self.folder, env=self.env)
        os.close(full)
        for end in (lambda: os.close(unread), process.wait, process.kill):
            self.addCleanup(end)
        return process

    def test_with_its_output_unread_it_saves_and_a_signal_ends_it(self):
        process = self.start_blocked("set 0 0 0 bricks\nset 1 0 0 bricks\n")
        before = self.world.read_bytes()

        def the_file_alone_has_it():
            if self.world.read_bytes()[100:] == before[100:]:
                return False
            shutil.copyfile(self.world, self.folder / "copy.sixfold")
            return self.bricks("copy.sixfold") == 1

        self.wait_until(the_file_alone_has_it, "the edit is saved")
        process.send_signal(signal.SIGHUP)
        self.assertEqual(process.wait(60), 1)
        self.assertEqual([file.name for file in self.folder.glob("w.*")], ["w.sixfold"])
        self.assertEqual(self.bricks(), 1)

    def test_a_signal_ends_a_long_screenshot_with_a_save(self):
        self.allow_graphics()
        self.new("--kind", "flat", world="land.sixfold")
        process = self.start("run", "land.sixfold", stderr=subprocess.DEVNULL)
        for line in ("view 640", "horizon 32768", "set 0 0 0 bricks"):
            self.assertTrue(self.ask(process, line)["ok"])
        process.stdin.write("screenshot big.png 8192 8192\n")
        process.stdin.flush()
        with self.assertRaises(subprocess.TimeoutExpired):
            process.wait(0.5)
        process.terminate()
        process.wait(60)
        self.assertEqual(list(self.folder.glob("big.png*")), [])
        self.assertEqual(self.bricks("land.sixfold"), 1)

    def test_it_and_other_users_of_sqlite_keep_each_other_out(self):
        with closing(sqlite3.connect(f"file:{self.world}?vfs=unix-excl", uri=True)) as database:
            database.execute("PRAGMA user_version")
            for verb in ("run", "info"):
                self.assertIn("in use", self.sixfold(verb, "w.sixfold", status=1).stderr)
        os.link(self.world, self.folder / "link.sixfold")
        self.ask(self.start("run", "w.sixfold"), "save")
        self.assertIn("in use", self.sixfold("run", "link.sixfold", status=1).stderr)
        with closing(sqlite3.connect(f"file:{self.world}?vfs=unix-excl", 0, uri=True)) as database:
            with self.assertRaisesRegex(sqlite3.OperationalError, "locked"):
                database.execute("PRAGMA user_version")


class Logs(CrashCase):
    def setUp(self):
        super().setUp()
        shutil.copyfile(CRASH / "world", self.world)
        shutil.copyfile(CRASH / "log", self.log)

    def assert_all_tell(self, words, ending, status):
        log = self.log.read_bytes()
        self.assertIn(words, self.sixfold("info", "w.sixfold").stderr)
        self.assertIn(words, self.sixfold("check", "w.sixfold", status=status).stderr)
        told = self.sixfold("repair", "w.sixfold").stdout
        self.assertIn(words, told)
        self.assertNotIn("nothing was lost", told)
        told = self.sixfold("run", "w.sixfold").stderr
        [kept] = self.folder.glob("*" + ending)
        self.assertRegex(told, f"{words}.*{kept.name}")
        self.assertEqual(kept.read_bytes(), log)
        self.assertIn(kept.name, self.sixfold("check", "w.sixfold").stderr)
        self.assertNotIn("nothing was lost", self.sixfold("repair", "w.sixfold", "again").stdout)

    def spoil(self, at, change):
        log = bytearray(self.log.read_bytes())
        log[at:at + len(change)] = bytes(a ^ b for a, b in zip(log[at:], change))
        self.log.write_bytes(log)

    def test_a_crash_of_the_released_version_opens_whole(self):
        for verb in ("check", "run"):
            self.assertEqual(self.sixfold(verb, "w.sixfold").stderr, "")
        self.assertEqual(self.bricks(), 6)
        self.assertFalse(self.log.exists())

    def test_a_flipped_bit_costs_no_save(self):
        self.spoil(2000, b"\x04")
        self.assert_all_tell("every save in it was recovered", ".damaged", 1)
        self.assertEqual((self.bricks(), self.bricks("w-repaired.sixfold")), (6, 6))

    def test_worse_damage_costs_the_later_saves_and_that_is_said(self):
        self.spoil(42000, b"a scratch across many words")
        self.assert_all_tell("the last saves may be lost", ".damaged", 1)
        self.assertIn(self.bricks(), range(1, 6))

    def test_the_log_of_another_moment_is_not_applied(self):
        process = self.start("run", "w.sixfold")
        self.ask(process, "set 6 0 0 bricks")
        self.ask(process, "save")
        process.kill()
        process.wait()
        shutil.copyfile(CRASH / "log", self.log)
        self.assert_all_tell("another copy", ".stray", 0)
        self.assertEqual(self.bricks(), 7)


if __name__ == "__main__":
    unittest.main()
