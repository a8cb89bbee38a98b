"""What mods keep with a world: values, cells' tables, timers and containers."""

import unittest

from modding import FACES, ModCase

LABELS = """
act "label" (function(x, y, z, text) return s.set_meta(x, y, z, text and { text = text }) end)
act "read" (function(x, y, z) return (s.get_meta(x, y, z) or { text = "none" }).text end)
"""


class Values(ModCase):
    def test_any_plain_value_comes_back_exactly_and_outlasts_its_mod(self):
        self.mod("""
        local VALUE = { 1, 2.0, "3", [10] = { {}, { false } }, [1.5] = -math.huge, [true] = "#5",
          ["#"] = "\\0\\xff", ["\\xfe"] = "привет", ["10"] = math.mininteger, third = 1 / 3 }
        local function same(a, b)
          if type(a) ~= "table" then return a == b and math.type(a) == math.type(b) end
          for key in pairs(b) do assert(a[key] ~= nil, key) end
          for key, value in pairs(a) do assert(same(value, b[key]), key) end
          return true
        end
        act "keep" (function()
          s.storage.set("all", VALUE) s.storage.set(7, false) s.storage.set("gone", 1)
          s.player():set("all", "mine") s.set_meta(0, 0, 0, VALUE)
        end)
        act "forget" (function() s.storage.set("gone", nil) end)
        act "same" (function()
          return same(VALUE, s.storage.get("all")) and same(VALUE, s.get_meta(0, 0, 0))
            and s.storage.get(7) == false and s.storage.get("7") == nil
        end)
        act "keys" (s.storage.keys)
        act "own" (function() return s.player():get("all") or "none" end)""")
        self.mod("""act "spy" (function()
          s.set_meta(0, 0, 0, { 1 }) s.set_meta(0, 0, 0, nil)
          return not (s.storage.get("all") or s.get_meta(0, 0, 0) or s.player():get("all"))
        end)""", "other")
        self.play('keep; same => true; keys => [7, "all", "gone"]; spy => true')
        self.play("set 1 20 1 stone; save copy.sixfold", mods=())
        self.play("same => true; own => mine; join ann; as ann own => none; forget")
        self.play('keys => [7, "all"]')
        self.sixfold("check", "w.sixfold")
        (self.folder / "copy.sixfold").replace(self.folder / "w.sixfold")
        self.play('same => true; keys => [7, "all", "gone"]')

    def test_storage_works_while_a_mod_loads_and_as_the_world_closes(self):
        self.mod("""
        local opened = (s.storage.get("opened") or 0) + 1
        s.storage.set("opened", opened)
        s.on("start", function() note(opened, s.storage.get("opened"), s.storage.get("left")) end)
        s.on("leave", function(event) s.storage.set("left", event.player.name) end)""")
        self.play("seen => 1 1 nil")
        self.play("seen => 2 2 player")

    def test_a_renamed_mod_has_what_it_saved(self):
        self.mod(LABELS + """local early = s.storage.get("k")
        act "keep" (function() s.storage.set("k", 1) s.player():set("k", 2) end)
        act "kept" (function() return { early, s.storage.get("k"), s.player():get("k") } end)""",
                 "notes-1.0")
        self.play("keep; label 0 0 0 here")
        (self.folder / "notes-1.0").rename(self.folder / "notes-1.1")
        for _ in range(2):
            self.play("kept => [1, 1, 2]; read 0 0 0 => here", mods=("--mod", "notes-1.1"))

    def test_a_mod_may_save_only_so_much(self):
        self.mod("""act "add" (function(key)
          local ok, why = pcall(s.storage.set, key, ("x"):rep(1000000))
          return ok or nil, why
        end)
        act "clear" (function() for i = 1, 67 do s.storage.set(i, nil) end end)""")
        self.play(";".join(f"add {i}" for i in range(1, 68)) + "; add 68 !! 64 MiB; add 5; clear")


class Cells(ModCase):
    def test_a_table_goes_with_its_block(self):
        self.mod(LABELS)
        self.play(self.FLOOR + """
        set {2 0 0} stone; label {2 0 0} one; set {2 0 0} stone; read {2 0 0} => one
        set {2 0 0} glass; read {2 0 0} => none; undo; read {2 0 0} => one
        label {2 0 0} two; redo; read {2 0 0} => none; undo; read {2 0 0} => two
        copy {2 0 0} {2 0 0}; label {2 0 0} three; paste {3 0 0}; read {3 0 0} => two
        undo; read {3 0 0} => none; redo; read {3 0 0} => two
        paste {2 0 0}; read {2 0 0} => two; undo; read {2 0 0} => three
        cut {2 0 0} {2 0 0}; read {2 0 0} => none; paste {2 0 3}; read {2 0 3} => three
        undo; undo; read {2 0 3} => none; read {2 0 0} => three
        set {4 0 0} stone; copy {4 0 0} {4 0 0}; paste {3 0 0}; read {3 0 0} => none
        undo; read {3 0 0} => two
        fill {1 0 -6} {6 3 6} planks; read {3 0 0} => none; undo; read {3 0 0} => two
        set {-2 3 0} sand; label {-2 3 0} grain; wait 60; read {-2 0 0} => grain
        read {-2 3 0} => none; undo; read {-2 0 0} => none; redo; read {-2 0 0} => grain
        look <1 -0.6 0>; dig; read {2 0 0} => none; undo""", FACES)
        self.play("read {2 0 0} => three; read {-2 0 0} => grain", FACES)

    def test_a_table_turns_with_a_paste_and_waits_for_a_later_builder(self):
        self.mod(LABELS)
        self.play(self.FLOOR + """
        fill 2 20 2 2 22 2 stone; label 2 22 2 top; copy 2 20 2 2 22 2; paste 20 0 0
        read 22 0 0 => top; paste 0 0 -23; read 0 0 -23 => top
        join ann; set 2 22 2 glass; as ann set 2 22 2 stone; label 2 22 2 hers
        undo; read 2 22 2 => hers; as ann undo; read 2 22 2 => top""")

    def test_what_a_callback_gives_a_new_block_stays_unless_the_command_refuses(self):
        self.mod(LABELS + """
        act "build" (function(x, refuse)
          s.set(x, 20, 0, "chest")
          assert(s.get_meta(x, 20, 0) == nil and s.container(x, 20, 0):give("coal", 2))
          s.set_meta(x, 20, 0, { text = "new" })
          s.set(x, 21, 0, "glass")
          return nil, refuse
        end)
        s.on("dig", function(at) note(at.meta.text, s.get_meta(at.x, at.y, at.z)) end)""")
        self.play(self.FLOOR + """
        set 2 20 0 furnace; label 2 20 0 old; build 2; read 2 20 0 => new
        undo; read 2 20 0 => old; get 2 21 0 =>block base:air
        build 2 no !! no; read 2 20 0 => old; get 2 20 0 =>block base:furnace
        redo !! nothing; look 1 -0.6 0; dig; seen => old nil""")

    def test_a_started_timer_runs_once_and_goes_with_its_block(self):
        self.mod("""
        s.on("timer", "stone", function(at) note(at.x, s.tick()) end)
        act "start" (s.start_timer) act "stop" (s.stop_timer)
        act "left" (function(...) return s.get_timer(...) or "none" end)""")
        self.play("""fill 1 20 0 4 20 0 stone
        start 1 20 0 9; start 1 20 0 1; start 2 20 0 2; start 3 20 0 1; start 4 20 0 1
        stop 3 20 0; set 4 20 0 dirt; set 4 20 0 stone; wait 30; left 2 20 0 => 1.5
        cut 2 20 0 2 20 0; left 2 20 0 => none; paste 6 20 0; undo; undo; left 2 20 0 => 1.5
        copy 1 20 0 2 20 0; paste 7 20 0""")
        self.play("wait 600; seen => 1 60|7 60|2 120|8 120; left 1 20 0 => none")


class Containers(ModCase):
    def test_a_mods_container_is_shared_spills_and_is_saved(self):
        self.mod("""
        s.block { name = "pot", texture = "base:stone", slots = 2 }
        s.on("contents", "pot", function(at)
          note(at.player, s.container(at.x, at.y, at.z):count("coal"))
        end)
        act "inside" (function(...) return s.container(...):items() end)""")
        self.play("join ann; as ann give coal 6; mode survival")
        self.play(self.FLOOR + """join ann; as ann tp (0.5 0 0.5); as ann wait 2
        set {2 0 0} m:pot; look <1 -0.6 0>; as ann look <1 -0.6 0>
        give sand 1; give glass 1; as ann store coal 1; store sand; store glass !! no room
        take coal; store coal; seen => ann 1|player 1|player 0|player 1; leave ann
        set {2 0 0} air; undo; inside {2 0 0} => {"base:coal": 1, "base:sand": 1}""", FACES)
        self.play("wait 1", mods=())
        self.play('inside {2 0 0} => {"base:coal": 1, "base:sand": 1}', FACES)
        self.play("set {2 0 0} air")
        self.assertEqual(len(self.replies("drops", *self.mods)[0]["drops"]), 2)

    def test_slots_are_read_and_changed(self):
        self.mod("""act "try" (function()
          s.set(2, 20, 0, "chest")
          s.set(3, 20, 0, "furnace")
          local chest, own = s.container(2, 20, 0), s.player():inventory()
          assert(chest:size() == 27 and own:size() == 36 and not s.container(4, 20, 0))
          assert(chest:set(27, "stone_pickaxe", 1, 5) and chest:give("coal", 7))
          note(chest:get(27)) note(chest:get(1)) note(chest:get(2))
          assert(not chest:take("coal", 8) and chest:take("coal", 3) and chest:count("coal") == 4)
          assert(own:set(1, "paint[color=f80]", 2) and own:take(own:get(1)))
          assert(s.player():give("sand", 9) and s.player():take("sand", 2))
          local furnace = s.container(3, 20, 0)
          assert(furnace:give("sand") and furnace:give("coal") and not furnace:give("torch"))
          assert(s.player():open(2, 20, 0) and not s.player():open(1, 20, 0))
          s.set(2, 20, 0, "air")
          assert(chest:size() == 0 and not chest:give("coal") and s.drop(5, 20, 5, "sand", 3))
        end)
        act "ready" (function() return s.container(3, 20, 0):get(3) end)""")
        self.play(self.FLOOR + """try; seen => base:stone_pickaxe 1 5|base:coal 7|nil 0
        inventory =>items {"base:sand": 7}; wait 900; ready => base:glass
        tp 5.5 20 5.5; wait 5; inventory =>items {"base:sand": 10}""")


if __name__ == "__main__":
    unittest.main()
