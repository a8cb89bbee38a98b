"""Leaves that fall and grass that spreads, and what must do neither."""

import sqlite3
import unittest
from contextlib import closing

from modding import FACES, ModCase, in_frame

MINUTE = 3600
WOODS = ("", "birch_", "spruce_", "acacia_", "cherry_", "maple_", "palm_")
GROVE = "{-7 0 -7} {7 17 7}"
LAWN = """fill {-3 0 -3} {3 3 3} air; fill {-3 -1 -3} {3 -1 3} dirt; tp (0.5 6 0.5)
"""
# What a mod sets by itself has no marks, and so is like what version 1.0.0 left in a world.
UNMARKED = 'act "old" (function(...) s.after(0, s.set_box, ...) end)'


class HealingCase(ModCase):
    def count(self, box, name, face="+y"):
        blocks = self.replies(in_frame(f"count {box}", face), *self.mods)[0]["blocks"]
        return sum(count for block, count in blocks.items() if block.endswith(name))

    def fell(self, box):
        return "".join(f"replace {box} {wood}log air\n" for wood in WOODS if wood != "maple_")


class GrownTrees(HealingCase):
    def grow(self, wood, face="+y"):
        self.play(f"""fill {GROVE} air; fill {{-7 -1 -7}} {{7 -1 7}} moss; tp (12.5 2 0.5)
        set {{0 0 0}} {wood}sapling; wait {2 * MINUTE + 1}""", [face])
        leaves = self.count(GROVE, "leaves", face)
        self.assertGreater(leaves, 10)
        return leaves

    def setUp(self):
        super().setUp()
        self.new("--kind", "planet", "--size", "128", "--terrain", "empty")

    def test_each_kind_keeps_its_leaves_until_its_trunk_is_gone_also_across_a_save(self):
        for wood, face in zip(WOODS, [*FACES, "+y"]):
            leaves = self.grow(wood, face)
            self.play(f"""set {{0 15 1}} log; set {{0 15 1}} air; set {{1 0 0}} log
            set {{1 0 0}} air; set {{0 0 0}} air; wait {MINUTE}""", [face])
            self.assertEqual(self.count(GROVE, "leaves", face), leaves, wood)
            self.play(f"set {{1 0 1}} {wood}leaves\n" + self.fell(GROVE) + "wait 60", [face])
            self.assertEqual(self.count(GROVE, "leaves", face), leaves + 1, wood)
            self.play("wait 1100")
            self.assertEqual(self.count(GROVE, "leaves", face), 1, wood)
        self.assertIn("base:sapling", [drop["name"] for drop in self.replies("drops")[0]["drops"]])

    def test_undo_brings_back_the_leaves_and_takes_back_the_saplings(self):
        leaves = self.grow("cherry_")
        fell = f"replace {GROVE} cherry_log air"
        self.play(f"{fell}; wait 1200; undo; drops =>drops []; wait 1200")
        self.assertEqual(self.count(GROVE, "leaves"), leaves)
        self.play(f"{fell}; undo; wait 1200; redo; wait 1200")
        self.assertEqual(self.count(GROVE, "leaves"), 0)

    def test_a_pasted_tree_keeps_its_leaves(self):
        leaves = self.grow("")
        far = "{-30 0 -30} {-9 17 -9}"
        self.play(f"copy {GROVE}; paste {{-24 0 -24}}\n" + self.fell(far) + "wait 1200")
        self.assertEqual(self.count(far, "leaves"), leaves)


class WildTrees(HealingCase):
    def setUp(self):
        super().setUp()
        self.mod(UNMARKED + """
        act "leaf" (function(...) return s.find(...)[1] end)""")
        self.new("--kind", "flat")
        self.x, self.y, self.z = (int(n) for n in self.replies("visit forest")[0]["position"])

    def box(self, reach):
        x, y, z = self.x, self.y, self.z
        return f"{x - reach} {y - 25} {z - reach} {x + reach} {y + 25} {z + reach}"

    def test_a_felled_wood_sheds_all_but_what_was_built_there(self):
        cell = self.replies(f"leaf {self.box(20)} leaves", *self.mods)[0]["result"]
        placed = "{x} {y} {z}".format(**cell)
        old = f"{self.x} {self.y + 24} {self.z}"
        self.assertGreater(self.count(self.box(30), "leaves"), 500)
        self.play(f"""set {placed} air; set {placed} leaves; old {old} {old} leaves
        wait 2; set {self.x} {self.y + 23} {self.z} log
        {self.fell(self.box(36))}wait 1200
        get {placed} =>block base:leaves; get {old} =>block base:leaves""")
        self.assertEqual(self.count(self.box(30), "leaves"), 2)

    def test_only_the_generators_own_leaves_are_found_as_generated(self):
        self.mod('act "wild" (function(a, b, c, d, e, f) return '
                 '#s.find(a, b, c, d, e, f, "leaves", { generated = true }) end)', "n")
        wild = self.count(self.box(20), ":leaves")
        self.play(f"replace {self.box(20)} air leaves; wild {self.box(20)} => {wild}")

    def test_a_standing_wood_loses_nothing(self):
        leaves = self.count(self.box(40), "leaves")
        self.play(f"replace {self.box(30)} air palm_log; replace {self.box(30)} palm_log air\n"
                  "wait 1200")
        self.assertEqual(self.count(self.box(40), "leaves"), leaves)


class Grass(HealingCase):
    def test_it_spreads_over_lit_dirt_on_every_face_and_across_a_save(self):
        self.play(LAWN + """set {2 0 2} stone; set {-3 -1 -3} dry_grass; wait 2000
        count {-3 -1 -3} {3 -1 3} =>blocks {"base:dirt": 48, "base:dry_grass": 1}""", FACES)
        self.play(f"wait {8 * MINUTE}")
        self.play("""count {-3 -1 -3} {3 -1 3} =>blocks {"base:dirt": 1, "base:dry_grass": 48}
        set {2 0 2} air; wait 3700; get {2 -1 2} =>block base:dry_grass""", FACES)

    def test_it_waits_for_light_and_shuns_water(self):
        self.play(f"""fill {{-3 -2 -3}} {{3 3 3}} stone; fill {{-1 0 0}} {{1 0 0}} air
        set {{0 -1 0}} grass; set {{1 -1 0}} dirt; set {{0 -1 1}} dirt; set {{0 0 1}} water
        set {{0 0 0}} glass; tp (0.5 6 0.5); wait {3 * MINUTE}; get {{1 -1 0}} =>block base:dirt
        set {{-1 0 0}} torch; wait {2 * MINUTE}; get {{1 -1 0}} =>block base:grass
        get {{0 -1 1}} =>block base:dirt""")

    def test_an_old_path_stays_while_new_dirt_beside_it_heals(self):
        self.mod(UNMARKED)
        self.play(f"""old {{-3 -1 -3}} {{3 -1 3}} grass; old {{0 -1 -3}} {{0 -1 3}} dirt
        wait 2; tp (0.5 2 0.5); set {{1 -1 0}} dirt; set {{-1 -1 2}} air; wait {5 * MINUTE}
        count {{-3 -1 -3}} {{3 -1 3}} =>blocks {{"base:air": 1, "base:dirt": 7, "base:grass": 41}}
        """, FACES)

    def test_an_old_path_stays_whatever_is_done_around_it(self):
        self.mod(UNMARKED)
        self.new("--kind", "flat", "--terrain", "empty")
        scattered = "".join(f"set {x} 0 {z} dirt\n" for x in range(0, 32, 2)
                            for z in range(1, 32, 2) if z != 15)
        self.play("old 0 0 0 31 0 31 grass; old 0 0 15 31 0 16 dirt; wait 2; tp 16 3 16\n"
                  + scattered + f"""set 4 1 15 torch; set 4 1 15 air; wait {4 * MINUTE}
        count 0 0 15 31 0 16 =>blocks {{"base:dirt": 64}}""")

    def test_undo_takes_back_all_that_has_spread(self):
        self.play(LAWN + f"""set {{0 -1 0}} grass; wait {2 * MINUTE}; undo; wait {2 * MINUTE}
        count {{-3 -1 -3}} {{3 -1 3}} =>blocks {{"base:dirt": 49}}""", FACES)

    def test_an_idle_world_comes_to_rest(self):
        self.play(LAWN + f"""set {{0 -1 0}} grass; fill {{1 0 -1}} {{3 1 1}} stone
        set {{2 -1 0}} soil; set {{2 0 0}} wheat_crop; set {{-2 -1 0}} soil
        set {{-2 0 0}} beet_crop; wait {15 * MINUTE}""")
        with closing(sqlite3.connect(self.folder / "w.sixfold")) as database:
            self.assertEqual(database.execute("SELECT * FROM timers").fetchall(), [])


if __name__ == "__main__":
    unittest.main()
