"""Mods as people pack, name and rename them."""

import json
import shutil
import unittest
import zipfile

from game import ROOT, GameCase

PNG = (ROOT / "examples/mods/candy/textures/candy.png").read_bytes()
GEM = "sixfold.block { name = 'gem', texture = 'base:stone' }\n"
ORE = "sixfold.block { name = 'ore', texture = 'base:stone' }\n"


class Packing(GameCase):
    def setUp(self):
        super().setUp()
        self.new("--size", "64", "--terrain", "empty")
        self.mods = self.folder / "data/sixfold/mods"
        self.mods.mkdir(parents=True)

    def put(self, files):
        for name, data in files.items():
            path = self.mods / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data if isinstance(data, bytes) else data.encode())

    def zip(self, name, files):
        with zipfile.ZipFile(self.mods / name, "w", zipfile.ZIP_DEFLATED) as archive:
            for path, data in files.items():
                archive.writestr(path, data)

    def edit(self, name, old, new):
        self.put({name: (self.mods / name).read_bytes().replace(old, new)})

    def clear(self):
        shutil.rmtree(self.mods)

    def run_script(self, script="", status=0):
        done = self.sixfold("run", "w.sixfold", script=script, status=status)
        return [json.loads(line) for line in done.stdout.splitlines()], done.stderr

    def printed(self):
        return [line[9:] for line in self.run_script()[1].splitlines()]

    def block(self, x=0):
        replies, said = self.run_script(f"get {x} 20 0")
        self.assertNotIn("stand-in", said)
        return replies[0]["block"]

    def test_each_way_of_packing_loads(self):
        hello = "print 'hé'"
        self.put({
            "a/Init.lua": hello, "b/init.lua.txt": hello, "c-main/c/init.lua": hello,
            "d/init.lua": hello.encode("utf-8-sig"), "e/INIT.LUA": hello.encode("utf-16"),
            "f/init.lua": hello + "sixfold.block { name = 'x' }", "f/Textures/x.PNG": PNG,
            "f/preview.png": "large", ".DS_Store": "", "Thumbs.db": ""})
        self.zip("g.ZIP", {"./init.lua": hello})
        self.zip("h-1.0.zip", {"h/": "", "h/init.lua": "sixfold.include 'lib/x.lua'",
                               "h/lib/x.lua": hello, "__MACOSX/h/._init.lua": "\0", "README": ""})
        self.zip("i.zip", {"i\\init.lua": hello})
        self.zip("j.zip", {"XXXX/init.lua": hello})
        self.edit("j.zip", b"XXXX", "糖果".encode("gbk"))
        self.assertEqual(self.printed(), [f"[{name}] hé" for name in "abcdefghij"])

    def test_nothing_is_ignored_in_silence(self):
        self.put({"notes.rar": "x", "empty/readme": "", "cut.zip": "PK", "pack/a/init.lua": "",
                  "pack/b/init.lua": "", "skin/textures/base/stoen.png": PNG,
                  "skin/textures/preview.png": "large", "skin/textures/dirt.png": PNG,
                  "skin/textures/a.jpg": "", "skin/main.lua": "", "skin/mod.ini": "depend = x",
                  "skin/Texture/base/dirt.png": PNG,
                  "two/init.lua": "#!/usr/bin/lua\nprint 'once'", "two/init.lua.txt": "error 'no'"})
        self.zip("two.zip", {"two/init.lua": "error 'no'"})
        self.zip("up.zip", {"init.lua": "error 'no'", "../out.lua": ""})
        self.zip("many.zip", {f"{n}.lua": "" for n in range(4097)})
        said = self.run_script()[1]
        for expected in (
                "notes.rar is not loaded: it is not a folder or a .zip", "[two] once",
                "empty is not loaded: it has no init.lua", "cut.zip is not loaded: it is damaged",
                "pack is not loaded: it holds several mods, such as a and b",
                "textures/base/stoen.png replaces nothing; did you mean 'stone.png'?",
                "textures/preview.png", "textures/dirt.png is not used", "a.jpg is not used",
                "its folder should be called textures/",
                "main.lua is not run", "mod.ini, line 1: 'depend' is unknown",
                "init.lua.txt is not used", "two.zip is not loaded: two is the same mod",
                "up.zip is not loaded: ../out.lua leads out", "more than 4096 files"):
            self.assertIn(expected, said)
        self.assertIn("cannot load the mod cut.zip", self.sixfold(
            "run", "w.sixfold", "--mod", str(self.mods / "cut.zip"), status=1).stderr)

    def test_a_zip_is_unpacked_only_within_the_limits(self):
        size = 65 << 20
        self.zip("bomb.zip", {"init.lua": b" " * size})
        self.assertIn("bomb.zip: with init.lua, its files are larger than 64 MiB",
                      self.run_script(status=1)[1])
        self.edit("bomb.zip", size.to_bytes(4, "little"), (9).to_bytes(4, "little"))
        self.assertIn("init.lua is damaged", self.run_script(status=1)[1])

    def test_dependencies_set_the_order(self):
        ini = '[Mod]\r\n  Name : "First" ; a note\r\ndepends＝zed，base, old-1.0,\r\nauthor = me'
        self.put({"a/Mod.ini.txt": ini.encode("utf-16"), "a/init.lua": "print()",
                  "b/mod.ini": "name=zed\noptional_depends = absent, z", "b/init.lua": "print()",
                  "old-1.0/init.lua": "print()", "z/init.lua": "print()"})
        self.assertEqual(self.printed(), ["[z] ", "[zed] ", "[old_1_0] ", "[first] "])
        for ini, cause in {
                "depends = lost": "mod z: mod.ini: it depends on lost, which is not installed",
                "depends = first": "circle: first -> zed -> z -> first",
                "name = zed": "mod z: b is also called zed", "name = base": "also called base",
                "\nname = Мой мод": "mod z: mod.ini, line 2: a name has",
                "depends = zed >= 2": "not a list of names", "what": "mod.ini, line 1"}.items():
            with self.subTest(ini):
                self.put({"z/mod.ini": ini})
                self.assertIn(cause, self.run_script(status=1)[1])

    def test_structures_stay_when_their_mod_is_renamed_changed_or_away(self):
        cairn = ("sixfold.structure('cairn', function() return { count = 1,"
                 " legend = { g = 'gem%s' },"
                 " pieces = { { name = 'start', layers = { 'g', 'g', 'g' } } } } end)\n")
        lit = GEM.replace(" }", ", properties = { lit = { false, true } } }")
        self.put({"gems/init.lua": lit + cairn % "[lit=true]"})
        (self.folder / "w.sixfold").unlink()
        self.new("--kind", "flat")
        place = self.run_script("locate cairn")[0][0]["position"]
        script = "locate cairn\nstructures\nget %d %d %d" % tuple(axis // 1 for axis in place)
        renamed = {"j/init.lua": GEM + cairn % "", "j/mod.ini": "name = jewels\nformerly = gems"}
        for files, name in (({"other/init.lua": ""}, "gems"), (renamed, "jewels")):
            self.clear()
            self.put(files)
            replies = self.run_script(script)[0]
            self.assertEqual(replies[0]["position"], place)
            self.assertIn(f"{name}:cairn", replies[1]["structures"])
            self.assertEqual(replies[2]["block"], f"{name}:gem")

    def test_a_renamed_mod_keeps_its_blocks(self):
        self.put({"gems-1.0/init.lua": GEM})
        self.run_script("set 0 20 0 gems_1_0:gem\ngive gems_1_0:gem 3")
        for folder, files, name in (
                ("gems-1.1", {"init.lua": GEM + ORE}, "gems_1_1"),
                ("stones", {"init.lua": GEM + ORE}, "stones"),
                ("stones", {"init.lua": GEM, "mod.ini": "name = jewels"}, "jewels"),
                ("any", {"init.lua": GEM + "\n", "mod.ini": "name = jewels"}, "jewels"),
                ("new", {"init.lua": ORE + GEM, "mod.ini": "formerly = jewels, stones"}, "new")):
            with self.subTest(folder):
                self.clear()
                self.put({f"{folder}/{path}": data for path, data in files.items()})
                replies = self.run_script("get 0 20 0\ninventory")[0]
                self.assertEqual(replies[0]["block"], f"{name}:gem")
                self.assertEqual(replies[1]["items"][f"{name}:gem"], 3)
        self.assertEqual(self.block(), "new:gem")
        self.sixfold("check", "w.sixfold")
        self.clear()
        self.put({"stranger/init.lua": GEM})
        replies, said = self.run_script("get 0 20 0")
        self.assertEqual(replies[0]["block"], "new:gem")
        self.assertIn("stand-ins: new", said)

    def test_a_renamed_mod_keeps_its_ore(self):
        self.put({"gems-1/init.lua": GEM + "sixfold.ore { block = 'gem', chance = 1, radius = 3,"
                                           "shallowest = -99, deepest = 99 }"})
        self.new("--kind", "planet", "--size", "128", world="ore.sixfold")
        count = "count -32 0 -32 31 63 31"
        before = self.replies(count, world="ore.sixfold")[0]["blocks"]["gems_1:gem"]
        self.put({"gems-1/mod.ini": "name = gems"})
        self.assertEqual(self.replies(count, world="ore.sixfold")[0]["blocks"]["gems:gem"], before)

    def test_folders_in_other_scripts(self):
        self.put({"Камни/init.lua": GEM})
        self.run_script("set 0 20 0 __________:gem")
        self.put({"Берег/init.lua": GEM + "print()", "糖果/init.lua": "print()",
                  "宝石/init.lua": "print()"})
        names = [line.strip("[] ") for line in self.printed()]
        self.assertEqual(len(set(names + ["__________"])), 4)
        self.run_script(f"set 1 20 0 {names[0]}:gem")
        self.assertEqual(self.block(), "__________:gem")
        shutil.rmtree(self.mods / "Камни")
        self.assertEqual(self.run_script(f"get 1 20 0\nset 2 20 0 {names[0]}:gem")[0][0]["block"],
                         f"{names[0]}:gem")

    def test_an_absent_mod_loses_nothing_to_one_that_looks_like_it(self):
        keeps = "print(sixfold.storage.get 'k') sixfold.storage.set('k', 'mine') " + GEM
        for own, other, name in (
                ({"мод/": ""}, {"дом/": ""}, "______"),
                ({"é_x/": ""}, {"ü_x/": ""}, "___x"),
                ({"a/": "name = quest_1"}, {"b/": "name = quest_2"}, "quest_1"),
                ({"mod/": "name = apples"}, {"mod/": "name = rockets"}, "apples")):
            for folders, script, value in ((own, keeps, "nil"), (other, keeps + " ", "nil"),
                                           (own, keeps, "mine")):
                self.clear()
                for folder, ini in folders.items():
                    self.put({folder + "init.lua": script + "--" + name, folder + "mod.ini": ini})
                self.assertIn(f"] {value}\n", self.run_script()[1], name)
            self.run_script(f"set 0 20 0 {name}:gem")

    def test_a_name_may_be_used_before_it_is_defined(self):
        self.put({"gems/init.lua": """
            assert(not pcall(sixfold.recipe, { makes = 'absent:thing', needs = { sand = 1 } }))
            sixfold.on('place', 'gem', function() print 'first' end)
            sixfold.on('place', 'gem', function() print 'second' end)
            local recipe = { makes = 'gem', needs = { ['later:ore'] = 1 } }
            sixfold.recipe(recipe)
            recipe.needs['later:ore'] = 99
            sixfold.goal { item = 'gem', title = 'Shine' }
            sixfold.ore { block = 'gem', chance = 1, radius = 2, shallowest = 0, deepest = 9 }
        """ + GEM, "later/init.lua": ORE})
        replies, said = self.run_script(
            "fill -4 20 -4 4 20 4 stone\ntp 0.5 21 0.5\nlook 0 -1 -1\ngive later:ore\n"
            "craft gems:gem\nselect gems:gem\nplace\nset 0 0 0 gem", status=1)
        self.assertEqual([reply["ok"] for reply in replies], [True] * 7 + [False])
        self.assertIn("did you mean 'gems:gem'?", replies[-1]["error"])
        self.assertRegex(said, r"(?s)first.*second")
        shutil.rmtree(self.mods / "later")
        self.assertIn("gems/init.lua:6: unknown block 'later:ore'", self.run_script(status=1)[1])

    def test_printing_is_plain_text_and_bounded(self):
        self.put({"m/init.lua": r"""
            print(1, nil, 'a\27[2J%s\nb\xff') sixfold.log(('я'):rep(1e4))
            sixfold.every(60, function() print 'later' end)
            for i = 1, 5000 do print(i) end"""})
        lines = self.run_script("wait 3601")[1].replace("sixfold: [m] ", "").splitlines()
        self.assertEqual(lines[:3], [r"1 nil a\u001b[2J%s", r"b\xff", "я" * 500 + "..."])
        self.assertIn("prints too much", lines[1000])
        self.assertEqual(lines[1001:], ["later"])

    def test_an_error_comes_with_a_traceback(self):
        self.put({"m/init.lua": "local function inner() error 'no' end\n"
                                "local function outer() inner() end\n"
                                "print(select(2, xpcall(outer, sixfold.traceback)))\n"
                                "sixfold.every(1, function()\nouter() end)"})
        said = self.run_script("wait 61")[1]
        self.assertEqual(said.count("m/init.lua:1: in function 'inner'"), 2)
        self.assertRegex(said, r"init.lua:2: in function 'outer'\n.*init.lua:5: ")

    def test_random_numbers_change_with_each_opening_of_a_file(self):
        self.put({"m/init.lua": "print(math.random(0)) math.randomseed() print(math.random(0))"})
        shutil.copy(self.folder / "w.sixfold", self.folder / "copy")
        first = self.printed()
        self.assertEqual(len(set(first + self.printed() + self.printed())), 6)
        shutil.copy(self.folder / "copy", self.folder / "w.sixfold")
        self.assertEqual(self.printed(), first)

    def test_a_callback_may_set_a_large_box(self):
        self.put({"m/init.lua": """sixfold.command { name = 'big', summary = 's', run = function()
            for x = -20, 19 do for y = -20, 19 do for z = -20, 19 do sixfold.set(x, y, z, 'stone')
            end end end end }"""})
        replies = self.run_script("big\ncount -20 -20 -20 19 19 19")[0]
        self.assertEqual(replies[1]["blocks"], {"base:stone": 64000})


if __name__ == "__main__":
    unittest.main()
