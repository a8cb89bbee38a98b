"""World files from the outside: old ones, read-only ones, backups and repair."""

import json
import shutil
import sqlite3
import unittest
from contextlib import closing

from game import ROOT, GameCase

FIXTURES = ROOT / "tests" / "worlds"


class Fixtures(GameCase):
    def assert_answers(self, name, read_only=False):
        """Later versions may add fields to a reply, but none may change."""
        pairs = [json.loads(line) for line in (FIXTURES / f"{name}.jsonl").open(encoding="utf-8")]
        script = "\n".join(question for question, _ in pairs)
        # Blocks change during a wait, and a read-only world cannot save them.
        replies = self.replies(script, status=int(read_only and "wait" in script))
        self.assertEqual(len(replies), len(pairs))
        for (question, answer), reply in zip(pairs, replies):
            self.assertEqual({key: reply.get(key) for key in answer}, answer, question)

    def test_each_opens_whole_whether_or_not_it_can_be_written(self):
        files = sorted(FIXTURES.glob("*.sixfold"))
        self.assertGreaterEqual(len(files), 5)
        world = self.folder / "w.sixfold"
        for file in files:
            with self.subTest(file.name):
                self.assertLess(file.stat().st_size, 100_000)
                shutil.copyfile(file, world)
                world.chmod(0o444)
                self.sixfold("check", "w.sixfold")
                self.assert_answers(file.stem, read_only=True)
                self.assertEqual(world.read_bytes(), file.read_bytes())
                world.chmod(0o644)
                self.assert_answers(file.stem)
                self.assertTrue(self.replies("wait 60\nset 1 2 3 glass\nsave")[-1]["ok"])
                self.sixfold("check", "w.sixfold")

    def test_a_world_is_backed_up_if_and_only_if_it_is_migrated(self):
        def format_of(file):
            with closing(sqlite3.connect(file)) as database:
                return database.execute("PRAGMA user_version").fetchone()[0]

        self.new("--kind", "flat")
        present = format_of(self.folder / "w.sixfold")
        for file in FIXTURES.glob("*.sixfold"):
            world = shutil.copyfile(file, self.folder / file.name)
            was = format_of(world)
            self.replies("status", world=file.name)
            self.assertEqual(format_of(world), present)
            self.assertEqual([format_of(copy) for copy in self.folder.glob(f"{file.name}.*/*")],
                             [was] if was < present else [])


class Damage(GameCase):
    """One wrong digit in a survival world that has a chest, a furnace and a dropped item."""

    CHEST = "look 2 -1.2 0\ncontents"
    FURNACE = "look 0 -1.2 2\ncontents"

    def setUp(self):
        super().setUp()
        self.world = shutil.copyfile(FIXTURES / "busy.sixfold", self.folder / "w.sixfold")

    def migrate(self):
        self.replies("status")
        shutil.rmtree(self.folder / "w.sixfold.backups")

    def spoil(self, table, old, new):
        with closing(sqlite3.connect(self.world)) as database, database:
            database.execute(f"UPDATE {table} SET json = replace(json, ?, ?)", (old, new))
        self.sixfold("check", "w.sixfold", status=1)

    def items(self, script, world="w.sixfold"):
        return self.replies(script, world=world)[-1]["items"]

    def mode(self, world="w.sixfold"):
        return json.loads(self.sixfold("info", world, "--json").stdout)["mode"]

    def test_a_damaged_chest_loses_only_itself_and_is_reported_until_it_is_repaired(self):
        self.migrate()
        self.spoil("containers", '"base:diamond",5', '"base:diamond",6')
        for _ in range(2):
            done = self.sixfold("run", "w.sixfold", script=self.CHEST)
            self.assertIn("the container at 2 40 0 of body 0 is damaged", done.stderr)
            self.assertEqual(json.loads(done.stdout.splitlines()[-1])["items"], {})
        self.assertEqual(self.items(self.FURNACE), {"base:iron_ore": 6, "base:coal": 1})
        self.assertIn(b'"base:diamond",6', self.world.read_bytes())
        self.assertIn("2 40 0", self.sixfold("repair", "w.sixfold", "new.sixfold").stdout)
        self.sixfold("check", "new.sixfold")

    def test_a_damaged_player_starts_again_in_the_same_mode(self):
        self.migrate()
        self.spoil("players", '"base:diamond",1', '"base:diamond",2')
        self.assertIn("'player' is lost", self.sixfold("repair", "w.sixfold", "new.sixfold").stdout)
        for world in ("w.sixfold", "new.sixfold"):
            self.assertEqual(self.items("inventory", world), {})
            self.assertEqual(self.mode(world), "survival")
            self.assertEqual(len(self.replies("drops", world=world)[0]["drops"]), 1)

    def test_a_mode_that_was_chosen_later_is_kept_too(self):
        self.world.unlink()
        self.new("--kind", "flat", "--terrain", "empty")
        self.replies("mode survival\ngive dirt 7")
        self.spoil("players", '"base:dirt",7', '"base:dirt",8')
        self.assertIn("'player' is damaged", self.sixfold("info", "w.sixfold").stderr)
        self.sixfold("repair", "w.sixfold", "new.sixfold")
        self.assertEqual(self.mode("new.sixfold"), "survival")

    def test_an_old_world_is_refused_untouched_and_repair_keeps_its_chests_and_mode(self):
        self.spoil("documents", '"heat":2768', '"heat":2769')
        damaged = self.world.read_bytes()
        self.assertIn("'play'", self.sixfold("run", "w.sixfold", status=1).stderr)
        self.assertIn("may be wrong", self.sixfold("repair", "w.sixfold", "new.sixfold").stdout)
        self.assertEqual(self.world.read_bytes(), damaged)
        self.assertEqual(self.mode("new.sixfold"), "survival")
        self.assertEqual(self.items(self.CHEST, "new.sixfold"),
                         {"base:diamond": 5, "base:iron_pickaxe": 1})


class FarDigests(GameCase):
    def picture(self):
        self.replies("screenshot far.png 96 64")
        return (self.folder / "far.png").read_bytes()

    def sql(self, statement):
        with closing(sqlite3.connect(self.folder / "w.sixfold")) as database, database:
            return database.execute(statement).fetchall()

    def test_a_distant_building_is_drawn_from_its_digests_which_are_made_again_if_lost(self):
        self.allow_graphics()
        self.new("--kind", "flat", "--terrain", "empty")
        self.replies("look 0 0 1")
        empty = self.picture()
        self.replies("fill -160 -64 700 159 63 703 bricks")
        built = self.picture()
        self.assertNotEqual(built, empty)
        digests = self.sql("SELECT * FROM digests")
        self.assertEqual(len(digests), 40)
        self.sql("DELETE FROM digests WHERE x = 0")
        self.sql("UPDATE digests SET bytes = x'00' WHERE y = 0")
        self.assertEqual(self.picture(), built)
        self.assertEqual(self.sql("SELECT * FROM digests"), digests)
        self.sql("UPDATE chunks SET cells = x'00'")
        self.assertEqual(self.picture(), built)


class Upkeep(GameCase):
    def setUp(self):
        super().setUp()
        self.new("--kind", "flat", "--terrain", "empty")
        self.replies("set 0 0 0 log\nset 40 0 0 glass")
        self.world = self.folder / "w.sixfold"

    def blocks(self, world):
        return [reply["block"] for reply in self.replies("get 0 0 0\nget 40 0 0", world=world)]

    def sql(self, statement):
        with closing(sqlite3.connect(self.world)) as database, database:
            database.execute(statement)

    def files(self):
        return {file.name: file.read_bytes() for file in self.folder.glob("w.sixfold*")}

    def test_a_read_only_world_is_looked_at_and_its_changes_go_elsewhere(self):
        crashed = self.start("run", "w.sixfold")
        self.ask(crashed, "set 0 0 0 sand\n# and then")
        self.ask(crashed, "save")
        crashed.kill()
        crashed.wait()
        for number, spoilt in enumerate([self.world, self.folder]):
            spoilt.chmod(0o555)
            before = self.files()
            self.assertEqual(self.blocks("w.sixfold"), ["base:sand", "base:glass"])
            self.assertIn("read-only", self.sixfold("run", "w.sixfold", script="wait 1").stderr)
            copy = self.folder / "data" / f"{number}.sixfold"
            self.assertFalse(self.replies("save", status=1)[0]["ok"])
            self.assertEqual(self.files(), before)
            spoilt.chmod(0o755)
            self.world.chmod(0o444)
            copy.parent.mkdir(exist_ok=True)
            replies = self.replies(f'set 40 0 0 dirt\nsave "{copy}"', status=1)
            self.assertTrue(replies[1]["ok"])
            self.assertEqual(self.blocks(str(copy)), ["base:sand", "base:dirt"])
            self.world.chmod(0o644)

    def test_looking_and_refusing_touch_nothing(self):
        before = self.files()
        for verb in ("info", "check"):
            self.sixfold(verb, "w.sixfold")
        self.assertEqual(self.files(), before)
        for statement, cause in [("DELETE FROM chunks WHERE x = 1", "list of chunks is damaged"),
                                 ("UPDATE documents SET json = '{}' WHERE name = 'play'", "'play'"),
                                 ("PRAGMA user_version = 99", "newer version")]:
            self.sql(statement)
            before = self.files()
            for verb in ("run", "info", "check"):
                self.assertIn(cause, self.sixfold(verb, "w.sixfold", status=1).stderr)
            self.assertEqual(self.files(), before)

    def test_no_command_reads_or_writes_the_open_world_as_a_file(self):
        (self.folder / "link.vox").symlink_to("w.sixfold")
        process = self.start("run", "w.sixfold", "--keep-going")
        for line in ["screenshot w.sixfold", "screenshot w.sixfold-wal", "import link.vox 0 0 0",
                     "export link.vox 0 0 0 1 1 1", "save w.sixfold"]:
            self.assertFalse(self.ask(process, line)["ok"])
        for verb in ("backup", "check"):
            self.sixfold(verb, "w.sixfold")
        for verb in ("run", "repair"):
            self.assertIn("in use", self.sixfold(verb, "w.sixfold", status=1).stderr)

    def test_a_save_fails_once_the_file_is_moved_replaced_or_deleted(self):
        sound = self.world.read_bytes()
        other = self.folder / "other.sixfold"
        for number, meddle in enumerate([
                self.world.unlink, lambda: self.world.rename(other),
                lambda: other.replace(self.world), (self.folder / "w.sixfold-wal").unlink]):
            for file in (self.world, other):
                file.write_bytes(sound)
            process = self.start("run", "w.sixfold", "--keep-going")
            self.ask(process, "save")
            meddle()
            self.ask(process, "set 0 0 0 sand")
            self.assertIn("moved, replaced or deleted", self.ask(process, "save")["error"])
            self.assertTrue(self.ask(process, f"save {number}.sixfold")["ok"])
            process.stdin.close()
            self.assertEqual(process.wait(60), 1)
            self.assertEqual(self.blocks(f"{number}.sixfold"), ["base:sand", "base:glass"])

    def test_the_log_of_a_crash_is_kept_and_never_replayed_into_another_file(self):
        self.sixfold("backup", "w.sixfold", "spare.sixfold")
        for count, restore in enumerate([True, False], 1):
            process = self.start("run", "w.sixfold")
            self.ask(process, "sphere 0 0 0 50 dirt")
            self.ask(process, "save")
            process.kill()
            process.wait()
            if restore:
                shutil.copyfile(self.folder / "spare.sixfold", self.world)
            else:
                self.world.unlink()
                self.sixfold("backup", "spare.sixfold", "w.sixfold")
            self.sixfold("check", "w.sixfold")
            self.assertEqual(self.blocks("w.sixfold"), ["base:log", "base:glass"])
            self.assertEqual(len(list(self.folder.glob("*.stray"))), count)

    def test_a_stray_log_that_cannot_be_set_aside_is_kept(self):
        name = "n" * 232 + ".sixfold"
        (self.folder / (name + "-wal")).write_text("the last saves")
        self.assertIn("in the way", self.sixfold("backup", "w.sixfold", name, status=1).stderr)
        self.assertEqual((self.folder / (name + "-wal")).read_text(), "the last saves")

    def test_a_link_to_a_world_shares_its_backups(self):
        (self.folder / "link.sixfold").symlink_to("w.sixfold")
        self.assertIn("w.sixfold.backups", self.sixfold("backup", "link.sixfold").stdout)

    def test_backup_and_repair(self):
        self.sixfold("backup", "w.sixfold", "spare")
        self.assertIn("exists", self.sixfold("backup", "w.sixfold", "spare", status=1).stderr)
        self.assertEqual(self.blocks("spare"), ["base:log", "base:glass"])
        self.assertIn("nothing was lost", self.sixfold("repair", "w.sixfold").stdout)
        sound = self.world.read_bytes()
        for backed_up in (False, True):
            self.world.write_bytes(sound)
            if backed_up:
                self.assertIn("w.sixfold.backups", self.sixfold("backup", "w.sixfold").stdout)
            self.sql("UPDATE chunks SET cells = (SELECT cells FROM chunks WHERE x = 0)")
            damaged = self.world.read_bytes()
            self.assertIn("32 0 0 of body 0", self.sixfold("check", "w.sixfold", status=1).stderr)
            told = self.sixfold("repair", "w.sixfold", f"{backed_up}.sixfold").stdout
            self.assertIn("32 0 0 of body 0 is " + ("taken from" if backed_up else "lost"), told)
            self.assertEqual(self.blocks(f"{backed_up}.sixfold"),
                             ["base:log", "base:glass" if backed_up else "base:air"])
            self.assertEqual(self.world.read_bytes(), damaged)


if __name__ == "__main__":
    unittest.main()
