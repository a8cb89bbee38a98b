"""The reference and the annotations have every function of the API, and no other."""

import re
import unittest

from game import ROOT
from modding import ModCase


class Reference(ModCase):
    def test_every_function_is_on_the_page_and_in_the_annotations(self):
        self.mod("""
        local function list(names, prefix, functions)
          for name, value in pairs(functions) do
            if type(value) == "function" then names[#names + 1] = prefix .. name end
            if type(value) == "table" then list(names, prefix .. name .. ".", value) end
          end
          return names
        end
        act "functions" (function()
          local names = list({}, "sixfold.", sixfold)
          list(names, "player:", getmetatable(s.player()).__index)
          list(names, "creature:", getmetatable(s.spawn("tuffet", 0, 9, 0)).__index)
          return list(names, "inventory:", getmetatable(s.player():inventory()).__index)
        end)""")
        self.new("--kind", "flat", "--terrain", "empty")
        functions = set(self.replies("functions", *self.mods)[0]["result"])
        self.assertLessEqual({"sixfold.storage.get", "player:heal", "inventory:size"}, functions)
        page = (ROOT / "docs/modding.md").read_text()
        listed = re.findall(r"`((?:sixfold\.|player:|inventory:|creature:)[\w.]+)(?:\(| \{)", page)
        self.assertEqual(set(listed), functions)
        annotations = (ROOT / "packaging/sixfold.lua").read_text()
        annotated = re.findall(r"^function ([\w.:]+)\(", annotations, re.M)
        self.assertEqual({name.lower() for name in annotated}, functions)

    def test_the_walk_through_is_the_whole_of_its_example(self):
        parts = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/modding.md").read_text(), re.S)
        script = (ROOT / "examples/mods/teleporter/init.lua").read_text()
        self.assertEqual("\n".join(parts), script.split("\n", 1)[1])

    def test_the_pages_script_runs(self):
        script = re.search(r"<<END\n(.*?)END", (ROOT / "docs/modding.md").read_text(), re.S)[1]
        self.new()
        done = self.sixfold("run", "w.sixfold", "--mod", str(ROOT / "examples/mods/teleporter"),
                            script=script)
        self.assertIn("The place is saved.", done.stderr)


if __name__ == "__main__":
    unittest.main()
