"""What mods can say of blocks, items and recipes, through the real programs."""

import re
import shutil
import struct
import unittest
import zlib

from game import ROOT
from server_test import ServerCase

FLOOR = "fill -4 20 -4 4 20 4 stone\nfly off\ntp 0.5 21 0.5\nlook 0 -1 -1\n"
CORN = "sixfold.block { name = 'corn', texture = 'base:stone', properties = { %s } }\n"


def png(side, *colours):
    """A column of squares."""
    def chunk(kind, body):
        return struct.pack(">I", len(body)) + kind + body + struct.pack(
            ">I", zlib.crc32(kind + body))
    rows = b"".join((b"\0" + bytes(colour) * side) * side for colour in colours)
    header = struct.pack(">IIBBBBB", side, side * len(colours), 8, 2, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(rows)) +
            chunk(b"IEND", b""))


class Blocks(ServerCase):
    def setUp(self):
        super().setUp()
        self.new("--kind", "planet", "--size", "64", "--terrain", "empty")
        self.replies(FLOOR)

    def mod(self, source, **textures):
        (self.folder / "farm/textures").mkdir(parents=True, exist_ok=True)
        (self.folder / "farm/init.lua").write_text(source)
        for name, picture in textures.items():
            (self.folder / f"farm/textures/{name}.png").write_bytes(picture)
        return "--mod", "farm"

    def refusal(self, source, **textures):
        return self.sixfold("run", "w.sixfold", *self.mod(source, **textures), status=1).stderr

    def test_properties_outlast_the_mod_and_its_changes(self):
        first = self.mod(CORN % "stage = '0..3', kind = { 'red', 'white' }")
        self.replies("set 2 21 2 farm:corn[stage=3,kind=white]\nexport c.schem 2 21 2 2 21 2",
                     *first)
        state = {"kind": "white", "stage": "3"}
        self.assertEqual(self.replies("import c.schem 3 21 2\nget 3 21 2", *first)[1]["state"],
                         state)
        for _ in range(2):
            away = self.replies("copy 2 21 2 2 21 2\npaste 1 21 2\nset 2 22 2 dirt\nget 1 21 2")
            self.assertEqual((away[3]["block"], away[3]["state"]), ("farm:corn", state))
        grown = self.mod(CORN % "stage = '0..7', kind = { 'blue', 'white' }, age = '1..2'")
        self.assertEqual(self.replies("get 1 21 2", *grown)[0]["state"], dict(state, age="1"))

    def test_names_may_come_before_their_definitions(self):
        for version, lamp in ((1, "base:lamp"), (2, "farm:lamp")):
            mod = self.mod(f"sixfold.require({version})\n" + """
                local block = { name = 'a', texture = 'base:stone', drops = 'lamp' }
                sixfold.block(block)
                block.name, block.drops = 'b', { 'b', { 'lamp', count = 2 }, 'c' }
                sixfold.block(block)
                sixfold.change('b', { light = 3 })
                sixfold.block { name = 'c', texture = 'base:stone', drops = 'b' }
                sixfold.item { name = 'lamp', texture = 'base:coal' }""")
            shutil.copy(self.folder / "w.sixfold", self.folder / f"{version}.sixfold")
            replies = self.replies("mode survival\nset 0 21 -1 farm:a\ndig\ninventory\n"
                                   "set 0 21 -1 farm:b\nget 0 21 -1\ndig\ninventory", *mod,
                                   world=f"{version}.sixfold")
            self.assertEqual(replies[3]["items"], {lamp: 1})
            self.assertEqual(replies[5]["block_light"], 3)
            self.assertLessEqual({"farm:b", "farm:c", "farm:lamp"}, set(replies[7]["items"]))

    def test_base_blocks_items_and_recipes_change(self):
        mod = self.mod("""
            sixfold.change('dirt', { drops = { 'diamond', count = 3 }, light = 9 })
            sixfold.change('coal', { counts_as = 'diamond' })
            sixfold.remove_recipe { makes = 'chest' }
            sixfold.recipe { makes = 'chest', needs = { diamond = 4 } }""")
        replies = self.replies("mode survival\nset 0 21 -1 dirt\nget 0 21 -1\ndig\ngive coal\n"
                               "recipes chest\ncraft chest\ninventory", *mod)
        self.assertEqual(replies[2]["block_light"], 9)
        self.assertEqual([one["needs"] for one in replies[5]["recipes"]], [{"base:diamond": 4}])
        self.assertEqual(replies[7]["items"], {"base:chest": 1})

    def test_chance_repeats_with_the_world_and_differs_between_seeds(self):
        mod = self.mod("sixfold.change('dirt', { drops = { 'coal', count = { 1, 40 } } })")
        script = FLOOR + "mode survival\n" + "set 0 21 -1 dirt\ndig\ninventory\n" * 8
        runs = []
        for number, seed in enumerate("aab"):
            world = f"{number}.sixfold"
            self.sixfold("new", world, "--kind", "planet", "--size", "64", "--terrain", "empty",
                         "--seed", seed)
            runs.append([reply.get("items") for reply in self.replies(script, *mod, world=world)])
        self.assertEqual(runs[0], runs[1])
        self.assertNotEqual(runs[0], runs[2])

    def test_mistakes_are_named(self):
        block = "\nsixfold.block { name = 'a', texture = 'base:stone', %s }"
        for source, words in (
                (block % "properties = { stage = 7 }", "stage needs a range"),
                (block % "properties = { facing = '0..1' }", "cannot be called facing"),
                (block % "properties = { a = '0..99', b = '0..9' }", "256 combinations"),
                (block % "properties = { a = { 'Big' } }", "not 'Big'"),
                (block % "properties = { a = '0..1' }, top = 'x_{a}'", "no textures/x_0.png"),
                (block % "boxes = { { 0, 0, 0, 1, 0.5, 1 } }", "whole numbers from 0 to 16"),
                (block % "boxes = { { 4, 0, 0, 2, 1, 1 } }", "least corner"),
                (block % "shape = 'slab', boxes = { { 0, 0, 0, 1, 1, 1 } }", "cannot have boxes"),
                (block % "drops = 'caol_ore'", "did you mean 'coal_ore'"),
                (block % "drops = { 'coal', chance = 50 }", "chance must be from 0 to 1"),
                (block % "drops = { 'coal', 2 }", "must name an item"),
                (block % "light = function() return 16 end", "light must be"),
                ("\nsixfold.change('stone', { shape = 'slab' })", "not 'shape'"),
                ("\nsixfold.change('chest', { use = 'bed' })", "not 'use'"),
                ("\nsixfold.remove_recipe { makes = 'coal_ore' }", "no such recipe")):
            self.assertRegex(self.refusal(source), "init.lua:2: .*" + re.escape(words))
        strips = {f"a{n}": png(16, (0, 0, 0), (1, 1, 1)) for n in range(129)}
        self.assertIn("a128.png: the limits are 128 animated textures", self.refusal(
            "for n = 0, 128 do sixfold.item { name = 'a' .. n } end", **strips))
        self.assertIn("textures/a.png is 256 by 256 pixels",
                      self.refusal("sixfold.block { name = 'a' }", a=png(256, (0, 0, 0))))

    def test_the_manual(self):
        examples = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/blocks.md").read_text(), re.S)
        names = [f"wheat_{stage}" for stage in range(8)] + ["grain"]
        mod = self.mod("sixfold.require(2)\n" + "".join(examples[1:]),
                       **{name: png(16, (0, 99, 0)) for name in names})
        replies = self.replies("set 0 21 -1 farm:wheat[stage=7]\nmode survival\ndig\ninventory\n"
                               "set 0 21 -1 farm:chair", *mod)
        self.assertIn("farm:grain", replies[3]["items"])

    def test_a_large_animated_texture_shows_each_frame_in_its_time(self):
        self.allow_graphics()
        mod = self.mod("sixfold.block { name = 'sign', light = 15, frame_time = 2 }",
                       sign=png(128, (255, 0, 0), (0, 0, 255)))
        self.replies("fill -4 21 -1 4 26 -1 farm:sign\nlook 0 0 -1\ntp 0.5 21 0.31\n" + "".join(
            f"wait {ticks}\nscreenshot {name}.png 16 16\n"
            for name, ticks in (("a", 60), ("b", 40), ("c", 40), ("d", 120))), *mod)
        shots = [(self.folder / f"{name}.png").read_bytes() for name in "abcd"]
        self.assertEqual([shot == shots[0] for shot in shots], [True, True, False, True])

    def test_a_joined_client_gets_it_all_and_the_server_decides_the_drops(self):
        mod = self.mod("sixfold.block { name = 'urn', properties = { full = '0..1' }, hardness = 0,"
                       "  boxes = { { 0, 0, 0, 16, 16, 16 } }, sound = 'chime',"
                       "  drops = { { 'coal', count = { 1, 900 } }, { 'urn', chance = 0.5 } } }",
                       urn=png(128, (9, 9, 9), (0, 0, 0)))
        (self.folder / "farm/sounds").mkdir()
        shutil.copy(ROOT / "tests/content/chord.ogg", self.folder / "farm/sounds/chime_dig.ogg")
        server = self.serve("--open", *mod)
        client = self.join(server.address, "ann")
        for line in ("as ann mode survival", "as ann tp 0.5 21 0.5",
                     "set 0 21 -1 farm:urn[full=1]"):
            self.ok(server, line)
        self.wait_until(lambda: self.ok(client, "get 0 21 -1")["state"].get("full") == "1",
                        "the client has the urn")
        for line in ("look 0 -1 -1", "hold dig", "wait 3", "release"):
            self.ok(client, line)
        self.wait_until(lambda: self.ok(server, "as ann inventory")["items"], "it is dug")
        items = self.ok(server, "as ann inventory")["items"]
        self.assertIn("base:coal", items)
        self.assertEqual(self.ok(client, "inventory")["items"], items)
        self.stop(server)


if __name__ == "__main__":
    unittest.main()
