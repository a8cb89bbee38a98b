"""Mods, as their authors and players meet them."""

import json
import re
import shutil
import unittest
import wave

from game import ROOT, GameCase

CANDY = ROOT / "examples/mods/candy"
FLOOR = "fill -4 20 -4 4 20 4 stone\nfly off\ntp 0.5 21 0.5\nlook 0 -1 -1\n"
BLOCK = "sixfold.block { name = 'thing', texture = 'base:stone' %s }\n"


class Mods(GameCase):
    def setUp(self):
        super().setUp()
        self.new("--size", "64", "--terrain", "empty")
        self.replies(FLOOR)

    def mod(self, source, name="my-mod"):
        folder = self.folder / name
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "init.lua").write_text(source)
        return str(folder)

    def refusal(self, mod):
        return self.sixfold("run", "w.sixfold", "--mod", mod, status=1).stderr

    def test_the_example_and_the_manual(self):
        self.sixfold("new", "sweet.sixfold", "--size", "64", "--seed", "3", "--mod", str(CANDY))
        bodies = self.replies("bodies", world="sweet.sixfold")[0]["bodies"]
        types = [body["type"] for body in bodies]
        self.assertLessEqual({"sweet", "desert", "ice", "ocean", "volcanic"}, set(types))
        replies = self.replies("give berries\ngive sand\ncraft candy:candy\nselect candy:candy\n"
                               "place\nplace\ninventory\ncane 3\ncount 0 21 -4 0 31 4\ncane x",
                               "--mod", str(CANDY), status=1)
        self.assertEqual(replies[6]["items"], {"candy:candy": 2, "base:berries": 1})
        self.assertEqual((replies[7]["result"], replies[8]["blocks"]["candy:candy"]), (3, 3))
        self.assertEqual(replies[9]["error"], "cane: the height must be from 1 to 50")

    def test_a_mod_that_fails_while_loading_stops_the_start(self):
        cases = {
            "error('no')": "no", "x = = 1": "unexpected symbol", "error({})": "raised an error",
            "os.execute('true')": "'os'", "io.open('x')": "'io'", "require 'x'": "'require'",
            "load('return')": "'load'", "sixfold.include '../x.lua'": "no file",
            "sixfold.require(99)": "version 99", "sixfold.get(0, 0, 0)": "only in a callback",
            "while true do end": "instructions",
            "local function f() return f() + 1 end f()": "(overflow|memory)",
            "local t = {} for i = 1, 1e9 do t[i] = ('x'):rep(1e6) .. i end": "64 MiB",
            "local s = 'x' while true do s = s .. s end": "64 MiB",
            "setmetatable({}, { __gc = function() while true do end end })": "__gc",
            "sixfold.recipe { makes = 'stone', needs = { stoen = 1 } }": "did you mean",
            "local t = {} t.land = t sixfold.planet_type(t)": "may hold only",
        }
        before = (self.folder / "w.sixfold").read_bytes()
        for source, cause in cases.items():
            with self.subTest(source):
                self.assertRegex(self.refusal(self.mod("\n\n" + source)),
                                 r"mod my-mod: my-mod/init\.lua:3: .*" + cause)
        self.assertEqual((self.folder / "w.sixfold").read_bytes(), before)
        self.assertIn("not a folder", self.refusal("no"))

    def test_a_mod_that_fails_later_is_switched_off_and_the_world_saved(self):
        mod = self.mod("sixfold.every(1, function()\nsixfold.give 'stick'\nwhile 1 do end end)")
        done = self.sixfold("run", "w.sixfold", "--mod", mod, script="set 1 25 1 lamp\nwait 200")
        self.assertEqual(len(re.findall(r"my-mod has failed.*init\.lua:3", done.stderr)), 1)
        replies = self.replies("get 1 25 1\ninventory")
        self.assertEqual(replies[0]["block"], "base:lamp")
        self.assertEqual(replies[1]["items"], {"base:stick": 1})

    def test_callbacks(self):
        mod = self.mod(BLOCK % ", timer = 1" + """
            for _, name in ipairs { 'dig', 'place' } do
              sixfold.on(name, function(at) sixfold.say(name .. ' ' .. at.block .. ' ' .. at.z) end)
            end
            sixfold.on('timer', 'thing', function(at) sixfold.set(at.x, at.y, at.z, 'dirt') end)
            sixfold.item { name = 'wand', texture = 'base:stick' }
            sixfold.on('use', 'wand', function(at) sixfold.say(sixfold.get(at.x, at.y, at.z)) end)
            sixfold.command { name = 'save', summary = 's', run = function() return { n = 1 } end }
        """)
        done = self.sixfold("run", "w.sixfold", "--mod", mod, script=(
            "select my_mod:thing\nplace\nwait 60\ndig\nselect my_mod:wand\nplace\nmy_mod:save"))
        self.assertEqual(done.stderr.replace("sixfold: ", "").splitlines(),
                         ["place my_mod:thing -2", "dig base:dirt -2", "base:stone"])
        self.assertEqual(json.loads(done.stdout.splitlines()[-1])["result"], {"n": 1})

    def test_blocks_and_items_outlast_their_mod(self):
        mod = self.mod(BLOCK % ", shape = 'stairs'" + """
            sixfold.block { name = 'crate', texture = 'base:planks', use = 'chest' }
            sixfold.block { name = 'goo', texture = 'base:water', shape = 'liquid', delay = 600 }
            sixfold.item { name = 'drill', texture = 'base:stick', tool = 'pickaxe', uses = 9 }
        """, name="data/sixfold/mods/parts")
        look = "hash -4 20 -4 4 26 4\ninventory\nget 1 21 1"
        before = self.replies(
            "set 1 21 1 parts:thing[facing=-x,up=-y]\nset 0 21 -1 parts:crate\n"
            "set 3 21 3 parts:goo[level=2]\ngive parts:drill 2\nstore parts:drill 1\n" + look)[-3:]
        shutil.move(mod, self.folder / "away")
        done = self.sixfold("run", "w.sixfold", script=(
            "set 2 21 2 lamp\nwait 700\nset 2 21 2 air\n" + look))
        self.assertIn("stand-ins: parts", done.stderr)
        self.assertEqual([json.loads(line) for line in done.stdout.splitlines()[-3:]], before)
        self.sixfold("check", "w.sixfold")
        shutil.move(self.folder / "away", mod)
        self.assertEqual(self.replies(look), before)
        self.assertEqual(self.replies("contents")[0]["items"], {"parts:drill": 1})

    def test_ores_and_trees_are_fixed_when_a_world_is_made(self):
        mod = self.mod(BLOCK % "" + """
            sixfold.ore { block = 'thing', chance = 1, radius = 3, shallowest = -99, deepest = 99 }
            sixfold.tree { biome = 'plains', form = 'column', trunk = 'lamp', leaves = 'lamp',
                           shortest = 2, tallest = 2, chance = 1 }
        """)
        count = "count -64 -64 -64 63 63 63"
        self.new("--kind", "planet", "--size", "128", "--mod", mod, world="with.sixfold")
        self.new("--kind", "planet", "--size", "128", world="without.sixfold")
        self.assertLessEqual({"my_mod:thing", "base:lamp"},
                             set(self.replies(count, world="with.sixfold")[0]["blocks"]))
        self.assertEqual(self.replies(count, world="without.sixfold"),
                         self.replies(count, "--mod", mod, world="without.sixfold"))

    def test_a_mod_of_textures_alone(self):
        self.allow_graphics()
        textures = self.folder / "skin/textures/base"
        textures.mkdir(parents=True)
        shutil.copy(CANDY / "textures/candy.png", textures / "stone.png")
        self.replies("screenshot a.png 64 64")
        self.replies("screenshot b.png 64 64", "--mod", "skin/")
        self.assertNotEqual(*[(self.folder / name).read_bytes() for name in ("a.png", "b.png")])
        (textures / "dirt.png").write_text("not a picture")
        self.assertIn("textures/base/dirt.png is not a PNG",
                      self.refusal("skin"))
        (textures / "dirt.png").unlink()
        (textures / "dirt.png").symlink_to(self.folder / "a.png")
        self.assertIn("leads out", self.refusal("skin"))

    def test_a_sound_that_cannot_be_played_is_named(self):
        (self.folder / "loud/sounds").mkdir(parents=True)
        with wave.open(str(self.folder / "loud/sounds/bang_dig_1.wav"), "wb") as sound:
            sound.setparams((10, 2, 22050, 0, "NONE", ""))
            sound.writeframes(bytes(400))
        self.assertIn("bang_dig_1.wav: the limits are 8 channels", self.refusal("loud"))


if __name__ == "__main__":
    unittest.main()
