"""Creatures that a mod defines, their events, and the functions that find and change them."""

import re
import unittest

from game import ROOT
from modding import FACES, ModCase

PEN = "fill {-3 0 -3} {3 0 3} fence; fill {-2 0 -2} {2 0 2} air\n"
TOOLS = """
local function last() local all = s.creatures_near(s.player().x, s.player().y, s.player().z, 20)
  return all[#all] end
act "make" (function(kind, x, y, z) local made, why = s.spawn(kind, x, y, z)
  return made and made.kind or why end)
act "field" (function(key) return last() and last()[key] end)
act "call" (function(method, ...) local it = last() return (it[method](it, ...)) end)
"""


class Creatures(ModCase):
    def test_the_manuals_example_digs_on_every_face(self):
        example = re.search(r"```lua\n(.*?)```", (ROOT / "docs/creature-api.md").read_text(), re.S)
        self.mod(example[1] + TOOLS + """
        act "dug" (function(...) return #s.find(table.unpack { ... }) > 0 end)""")
        self.play(self.FLOOR + """fill {-6 -1 -6} {6 -1 6} grass; tp (5.5 0 5.5)
            """ + PEN + """make mole {0 0 0} => m:mole; wait 2000
            dug {-2 -1 -2} {2 -1 2} dirt => true; call remove""", FACES)

    def test_methods_and_events(self):
        self.mod(TOOLS + """
        s.on("creature_harm", "tuffet", function(e) note("harm", e.damage, e.creature.health) end)
        s.on("creature_death", function(e) note("death", e.creature.kind) end)
        s.on("creature_death", "dabbit", function(e) e.creature:remove() end)
        act "note_end" (function() note("end") end)
        act "own" (function() last():tame(s.player()) end)""")
        self.play(self.FLOOR + """make tuffet {0 -1 0} => there is no room for it there
            make tuffet {2 0 2} => base:tuffet; call hurt 3 => 3; call heal 9 => 3
            call set_name Пушок => true; own; call teleport {-2 0 -2} => true
            seen => harm 3 7""")
        self.play("""field name => Пушок; field owner => player; field x => -2
            call hurt 50 => 10; field id => null; seen => harm 10 0|death base:tuffet
            make dabbit {2 0 2} => base:dabbit; call hurt 50 => 4; note_end; seen => end""")

    def test_one_whose_mod_is_away_comes_back_with_it(self):
        self.mod(TOOLS + 's.creature { name = "newt", health = 7 }')
        self.play(self.FLOOR + "make newt {2 0 2} => m:newt; call hurt 2; call set_name Ned")
        self.play("wait 600; entities =>entities []; spawn tuffet (2.5 0 2.5); wait 600; save",
                  mods=())
        self.play("call remove; field name => Ned; field health => 5")

    def test_bad_definitions_name_their_fault(self):
        self.new()
        for fields, cause in [
            ('moves = "rolls"', "moves"), ("width = 9", "width must be from"),
            ('food = { "nothing" }', "nothing"), ("behaviours = { { range = 2 } }", "what it does"),
            ('behaviours = { does = "wander" }', "must be a list"),
            ('behaviours = { { does = "shoot" } }', "missile"),
            ('spawns = { { planet = "ice" } }', "not 'planet'"),
        ]:
            self.mods = ()
            self.mod('s.creature { name = "odd", %s }' % fields)
            done = self.sixfold("run", "w.sixfold", *self.mods, script="status\n", status=None)
            self.assertIn(cause, done.stderr, fields)

    def test_the_console_lists_kinds_and_refuses_bad_input(self):
        self.new("--kind", "flat", "--terrain", "empty")
        kinds = self.replies("creatures")[0]["creatures"]
        self.assertGreaterEqual(len(kinds), 16)
        self.assertEqual(len({planet for kind in kinds for planet in kind["planets"]}), 7)
        self.assertEqual({kind["moves"] for kind in kinds}, {"walks", "flies", "swims", "climbs"})
        self.play("""spawn tufet 0 0 0 !! did you mean 'base:tuffet'; spawn x 0 0 0 !! 'creatures'
            spawn tuffet 0 32500 0 !! no room; entities -1 !! negative; entities 1e30 =>entities []
            """)


if __name__ == "__main__":
    unittest.main()
