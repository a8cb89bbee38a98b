"""The command line, as a user or a script meets it."""

import json
import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import unittest
from contextlib import closing

from game import PROGRAM, ROOT, GameCase

EMPTY = ("--size", "64", "--terrain", "empty")


class Usage(GameCase):
    def test_help_and_version_work_everywhere(self):
        for verb in ([], ["new"], ["run", "x"], ["check"]):
            self.assertIn("sixfold run WORLD", self.sixfold(*verb, "--help").stdout)
            self.assertRegex(self.sixfold(*verb, "--version").stdout, r"^sixfold \d+\.\d+")

    def test_wrong_usage_names_the_cause_and_makes_nothing(self):
        for arguments, cause in [
            ("fly", "'fly'"), ("new", "needs a WORLD"), ("new a b", "'b'"),
            ("new a --size 100", "multiple of 64"), ("new a --size 0", "multiple of 64"),
            ("new a --size 1e3", "'1e3'"), ("new a --size", "needs a value"),
            ("new a --kind ball", "planet or flat"), ("new a --mode=hard", "'hard'"),
            ("new a --colour red", "'--colour'"), ("run a --seed 1", "does not take --seed"),
            ("run a --threads 0", "from 1 to"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.sixfold(*arguments.split(), status=2).stderr)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_with_no_display_it_shows_a_line_that_works(self):
        self.allow_graphics()
        self.env["XDG_DATA_HOME"] = str(self.folder / "it's a $HOME \"мир\"")
        self.sixfold("new", "world", *EMPTY)
        message = self.sixfold(status=1).stderr
        self.assertIn("no display", message)
        done = subprocess.run(message.splitlines()[-1], shell=True, cwd=self.folder, env=self.env,
                              capture_output=True, check=True)
        self.assertEqual(json.loads(done.stdout.splitlines()[0])["region"], 0)
        self.assertEqual((self.folder / "view.png").read_bytes()[:4], b"\x89PNG")


class Files(GameCase):
    def test_a_bare_name_is_in_the_data_folder_and_is_one_file(self):
        name = "дом 家 'x\""
        self.sixfold("new", name, "--seed", "семя", "--mode", "survival", *EMPTY)
        self.replies("set 1 2 3 stone", world=name)
        worlds = self.folder / "data/sixfold/worlds"
        self.assertEqual([path.name for path in worlds.iterdir()], [name + ".sixfold"])
        info = json.loads(self.sixfold("info", name, "--json").stdout)
        self.assertEqual((info["seed"], info["size"], info["mode"], info["edited_chunks"]),
                         ("семя", 64, "survival", 1))

    def test_new_never_overwrites(self):
        self.new(*EMPTY)
        before = (self.folder / "w.sixfold").read_bytes()
        self.assertIn("already exists", self.sixfold("new", "w.sixfold", status=1).stderr)
        self.assertEqual((self.folder / "w.sixfold").read_bytes(), before)

    def test_what_cannot_be_opened_is_named(self):
        self.new(*EMPTY)
        (self.folder / "text.sixfold").write_text("not a world, though long enough\n" * 9)
        for arguments, cause in [
            ("run no.sixfold", "no such file"), ("play no.sixfold", "no such file"),
            ("run text.sixfold", "not a Sixfold world"), ("check ./", "folder"),
            ("run w.sixfold no.txt", "no.txt"), ("new no/where.sixfold", "no/where.sixfold"),
        ]:
            with self.subTest(arguments):
                self.assertIn(cause, self.sixfold(*arguments.split(), status=1).stderr)
        self.assertFalse((self.folder / "no.sixfold").exists())

    def test_check_names_a_damaged_chunk(self):
        self.new(*EMPTY)
        self.replies("set -1 2 3 stone")
        self.assertIn("sound", self.sixfold("check", "w.sixfold").stdout)
        with closing(sqlite3.connect(self.folder / "w.sixfold")) as database, database:
            database.execute("UPDATE chunks SET cells = substr(cells, 1, 20)")
        self.assertIn("-32 0 0", self.sixfold("check", "w.sixfold", status=1).stderr)


class Scripts(GameCase):
    def setUp(self):
        super().setUp()
        self.new(*EMPTY)

    def block(self, cell, world="w.sixfold"):
        return self.replies("get " + cell, world=world)[0]["block"]

    def test_it_stops_at_the_first_error_and_keeps_what_came_before(self):
        script = "# a comment\n\nset 0 0 0 stone\nset 1 0 0 stoen\nset 2 0 0 dirt\n"
        self.assertIn("line 4", self.sixfold("run", "w.sixfold", script=script, status=1).stderr)
        self.assertEqual((self.block("0 0 0"), self.block("2 0 0")), ("base:stone", "base:air"))
        replies = self.replies(script, "--keep-going", status=1)
        self.assertEqual([reply["ok"] for reply in replies], [True, False, True])
        self.assertEqual(self.block("2 0 0"), "base:dirt")

    def test_scripts_as_editors_save_them_give_the_same_replies(self):
        clean = self.replies("get 0 0 0\ncount 0 0 0 1 1 1\n")
        self.assertEqual(self.replies(b"\xef\xbb\xbf GET\t0 0 0 \r\n\r\ncount 0 0 0 1 1 1"), clean)
        messy = "# 🏠 дом\r\n" + " " * 4080 + "\n  Get 0 0 0\rCOUNT 0 0 0 1 1 1 "
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
            self.assertEqual(self.replies(messy.encode(encoding)), clean)
        self.assertIn("'🏠'", self.replies("🏠".encode("utf-16"), status=1)[0]["error"])
        self.replies("set 0 0 0 Base:STAIRS[Facing=+X]\nMODE Creative\nGIVE Stone")
        refusal = self.sixfold("run", "w.sixfold", script="\r\ntp 1,5 0 0", status=1)
        self.assertIn("line 2", refusal.stderr)
        replies = self.replies(b"x" * 99999 + b"\n\xff\xfe\nstatus", "--keep-going", status=1)
        self.assertEqual([reply["ok"] for reply in replies], [False, False, True])

    def test_a_signal_saves_even_in_a_long_wait(self):
        for x, number in enumerate([signal.SIGTERM, signal.SIGINT]):
            process = self.start("run", "w.sixfold")
            self.assertEqual(self.ask(process, f"set {x} 0 0 log")["changed"], 1)
            process.stdin.write("wait 10000000\n" * x)
            process.stdin.flush()
            process.send_signal(number)
            process.wait(60)
            self.assertEqual(self.block(f"{x} 0 0"), "base:log")

    def test_it_saves_by_itself_and_lets_nobody_else_in(self):
        process = self.start("run", "w.sixfold")
        self.ask(process, "set 0 0 0 glass")
        self.assertIn("in use", self.sixfold("run", "w.sixfold", status=1).stderr)

        def a_copy_has_it():
            for ending in ("", "-wal"):
                shutil.copy(self.folder / f"w.sixfold{ending}", self.folder / f"c.sixfold{ending}")
            return self.block("0 0 0", world="c.sixfold") == "base:glass"

        self.wait_until(a_copy_has_it, "the edit is saved")
        process.kill()
        process.wait()
        self.assertEqual(self.block("0 0 0"), "base:glass")

    def test_a_save_that_fails_is_reported_and_made_good_later(self):
        process = self.start("run", "w.sixfold")
        self.ask(process, "save")
        limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
        self.ask(process, "set 0 0 0 bricks")
        process.stdin.write("save\n")
        process.stdin.close()
        self.assertIn("cannot save", json.loads(process.stdout.readline())["error"])
        self.assertEqual(process.wait(60), 1)
        self.assertEqual(self.block("0 0 0"), "base:air")

        process = self.start("run", "w.sixfold", "--keep-going")
        self.ask(process, "save")
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
        self.ask(process, "set 0 0 0 bricks")
        self.assertFalse(self.ask(process, "save")["ok"])
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)
        self.assertTrue(self.ask(process, "save")["ok"])
        process.kill()
        process.wait()
        self.assertEqual(self.block("0 0 0"), "base:bricks")


class Examples(GameCase):
    def test_the_tour_runs(self):
        self.allow_graphics()
        self.new("--size", "128")
        lines = (ROOT / "examples/tour.txt").read_text().splitlines()
        pictures = [line.split()[1] for line in lines if line.startswith("screenshot")]
        small = [line + " 160 90" if line.startswith("screenshot") else line for line in lines]
        replies = self.replies("\n".join(small).replace("graphics high", "") + "\nverify")
        self.assertEqual(replies[-1]["mismatches"], 0)
        self.assertGreaterEqual(len(pictures), 7)
        for name in pictures:
            self.assertGreater((self.folder / name).stat().st_size, 3000, name)

    def test_the_benchmarks_run_and_their_meshers_agree(self):
        self.allow_graphics()
        done = subprocess.run([PROGRAM + "-bench", "mesh", "edit", "stream", "--quick", "--json",
                               "--dump", self.folder], capture_output=True, check=True,
                              env=self.env)
        rows = [json.loads(line) for line in done.stdout.splitlines()]
        found = {(row["name"], row["scene"], row["against"]) for row in rows}
        for scene in ("terrain", "caves", "sphere", "noise", "checker"):
            for name, against in [("mesh", "stb_voxel_render"), ("mesh", "per-face"),
                                  ("edit", "rebuild"), ("edit", "linear-search")]:
                self.assertIn((name, scene, against), found)
            self.assertEqual(os.path.getsize(self.folder / f"{scene}_34x34x34x1.raw"), 34 ** 3)
        for row in rows:
            self.assertAlmostEqual(row["ratio"] * row["ours"] / row["theirs"], 1, places=3)

    def test_the_benchmarks_of_the_server_run(self):
        done = subprocess.run([PROGRAM + "-bench", "server", "smooth", "--quick", "--json"],
                              capture_output=True, check=True, env=self.env)
        rows = {(row["name"], row["against"]): row
                for row in map(json.loads, done.stdout.splitlines())}
        self.assertAlmostEqual(rows["server", "real-time"]["theirs"], 1000 / 60, places=2)
        self.assertGreater(rows["server", "real-time"]["ours"], 0)
        self.assertIn(("jerk", "own"), rows)


if __name__ == "__main__":
    unittest.main()
