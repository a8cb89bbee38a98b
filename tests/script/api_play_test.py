"""What mods hear, refuse and do while a world is played."""

import unittest

from modding import FACES, ModCase

GUARD = """
local shut = false
act "shut" (function(on) shut = on == "on" end)
for _, kind in ipairs { "dig", "place", "use" } do
  s.before(kind, function(at)
    if shut then note(kind, at.block) return false, "it is shut" end
  end)
  s.on(kind, function(at) if shut then note("did", kind) end end)
end
"""


class Refusing(ModCase):
    def test_a_refused_act_costs_nothing(self):
        self.mod(GUARD)
        self.play("mode survival; give planks 2")
        said = self.play(self.FLOOR + """
        set {2 0 0} dirt; look <1 -0.6 0>; select planks; shut on
        dig !! it is shut; place !! it is shut; seen => dig base:dirt|place base:planks
        hold place; wait 20; release; seen => place base:planks|place base:planks
        hold dig; wait 120; release; get {2 0 0} =>block base:dirt; get {1 0 0} =>block base:air
        seen; set {2 0 0} chest; store planks !! shut; take !! shut; contents !! shut; place !! shut
        seen; set {2 0 0} trapdoor; place !! shut; seen => use base:trapdoor
        inventory =>items {"base:planks": 2}
        shut off; set {2 0 0} chest; store planks; take""", FACES)
        self.play(self.FLOOR + """set 2 20 0 door[facing=+x]; look 1 0 0; shut on; place !! shut
        seen => use base:door; shut off; place""")
        self.assertIn("it is shut", said)

    def test_a_door_is_asked_about_as_it_stands_and_in_both_cells(self):
        self.mod("""
        local kept
        act "keep" (function(x, y, z) kept = x and ("%d %d %d"):format(x, y, z) end)
        local function guard(at) return kept ~= ("%d %d %d"):format(at.x, at.y, at.z), "kept" end
        s.before("place", guard)
        s.before("dig", guard)
        s.before("use", function(at) note(at.properties.open) end)""")
        self.play(self.FLOOR + """select door; look <1 -0.65 0>; keep {2 1 0}; place !! kept
        keep; place; keep {2 1 0}; look <1 -0.5 0>; dig !! kept; place; seen => false
        set {2 0 0} air; keep""", FACES)

    def test_find_heeds_the_properties_that_it_is_given(self):
        self.mod("""
        s.block { name = "crop", texture = "base:dirt", properties = { stage = "0..3" } }
        act "seek" (function(name) return #s.find(-30, -30, -30, 30, 30, 30, name) end)""")
        self.play("""set 0 20 0 stairs[facing=+x]; set 1 20 0 stairs[facing=-z]
        set 20 0 0 log[up=+z]; set 0 21 0 log
        set 2 20 0 m:crop[stage=3]; set 3 20 0 m:crop; set 4 20 0 paint[color=f80]
        seek stairs => 2; seek stairs[facing=-z] => 1; seek log[up=+z] => 1; seek paint => 1
        seek crop => 2; seek crop[stage=3] => 1; seek crop[stage=1] => 0""")

    def test_events_say_who_what_and_where(self):
        self.mod("""
        local function tell(at)
          note(at.player.name, at.x, at.y, at.z, at.face.x, at.face.y, at.face.z, at.item, at.body)
        end
        s.before("place", "glass", function(at) tell(at) note((s.get(at.x, at.y, at.z))) end)
        s.on("dig", "glass", tell)
        s.on("use", "trapdoor", function(at) note(at.properties.open, at.state:match "^[^[]*")
        end)""")
        self.play(self.FLOOR + """join ann; as ann tp (0.5 0 0.5); as ann wait 40; tp (-3 0 0)
        set {3 1 0} stone; as ann look <1 0 0>; as ann select glass; as ann place
        seen => ann {2 1 0} <-1 0 0> base:glass home|base:air
        as ann dig; seen => ann {2 1 0} <-1 0 0> base:glass home
        set {2 0 0} trapdoor; as ann look <1 -0.6 0>; as ann place
        seen => true base:trapdoor
        leave ann""", FACES)

    def test_an_act_is_dropped_if_the_answer_changes_what_it_rests_on(self):
        self.new("--terrain", "empty")
        self.mod("""
        s.before("dig", "glass", function(at) s.set(at.x, at.y, at.z, "sand") end)
        s.before("dig", "stone", function(at) at.player:teleport(0, 300, 0, s.bodies()[3].name) end)
        s.before("place", function(at) at.player:take("planks") end)
        act "away" (function() return s.player().body ~= "home" end)""")
        self.play(self.FLOOR + """set 2 20 0 glass; look 1 -0.6 0; dig !! a mod does not allow that
        get 2 20 0 =>block base:sand; mode survival; give planks 1; select planks
        place !! a mod; get 1 20 0 =>block base:air; mode creative; select dirt
        set 2 20 0 stone; hold dig place; wait 1; release; away => true
        tp 0 30 0 home; count 1 20 -1 2 21 1 =>blocks {"base:stone": 1, "base:air": 11}""")


class Players(ModCase):
    def test_joining_leaving_and_chat(self):
        self.mod("""
        s.on("join", function(e) note("join", e.player, #s.players(), #s.players(true)) end)
        s.on("leave", function(e) note("leave", e.player, e.player.online, #s.players()) end)
        s.before("chat", function(e) return not e.text:find("spam"), "no spam" end)
        s.on("chat", function(e) note(e.player, e.text) e.player:say("heard") end)
        act "find" (function(name) return s.player(name) == s.player("ANN") end)
        act "near" (function(...) return #s.players_near(...) end)""")
        said = self.play("""seen => join player 1 1; join ann; seen => join ann 2 2
        as ann say more spam !! no spam; as ann say hi all; seen => ann hi all
        chat =>messages [{"from": "ann", "text": "hi all"}]
        tp 0 20 0; as ann tp 5 20 0; near 0 20 0 2 => 1; near 0 20 0 6 => 2
        leave ann; seen => leave ann false 1; find ann => true; find bob => null""")
        self.assertIn("heard", said)

    def test_moving_healing_and_harming(self):
        self.mod("""
        s.on("harm", function(e) note(e.cause, e.damage, e.attacker) end)
        s.on("death", function(e) note("died", e.cause, e.x, e.y, e.z, e.player.health) end)
        act "hurt" (function(...) local p = s.player() return p:hurt(...) .. "/" .. p.health end)
        act "heal" (function(n) return s.player():heal(n) end)
        act "go" (function(...) local p = s.player() p:teleport(...) note(p.x, p.y, p.z) end)
        act "push" (function(...) s.player():push(...) end)
        act "at" (function() local p = s.player() note(p.x, p.y, p.z) end)
        act "aim" (function() local at = s.player():target() note(at.x, at.y, at.z) end)""")
        self.play(self.FLOOR + """mode creative; hurt 3 => 0/20; mode survival; wait 300
        go {3 0 2}; wait 30; at; look <0 -1 0>; aim; seen => {3 0 2}|{3 0 2}|{3 -1 2}
        push <0 12 0>; wait 15; at; seen => {3 2 2}; wait 60
        hurt 5 heat => 5/15; heal 9 => 5; seen => heat 5 nil
        go {3 6 2}; seen; wait 90; seen => fall 3 nil
        hurt 99 => 17/0; wait 1; seen => other 17 nil|died other {3 0 2} 20""", FACES)
        self.play(self.FLOOR + """wait 300; seen; join ann; pvp on; as ann tp 2.5 20 0.5
        as ann look -1 0 0; as ann hold dig; wait 1; seen => blow 1 ann""")

    def test_food_and_what_is_worn(self):
        self.mod("""
        s.item { name = "tart", texture = "base:bread", heals = 3 }
        s.item { name = "cap", texture = "base:bread", armor = 5, worn_on = "head" }
        s.item { name = "sling", texture = "base:bow", shoots = "stone", draw_time = 0.1 }
        local function worn() return s.player():equipment() end
        act "food" (function(n) local p = s.player() p:set_food(n) return p.food end)
        act "wear" (function(...) return worn():give(...) and s.player().armor end)
        act "put" (function(...) return worn():set(...) end)
        act "on" (function(slot) return (worn():get(slot)) end)
        act "strip" (function(item) return worn():take(item) end)""")
        self.play(self.FLOOR + """food 4 => 20; mode survival; food 4 => 4
        give m:tart; select m:tart; place; status =>food 7
        wear m:cap => 5; wear iron_boots => 7; wear suit => 7; on 4 => base:iron_boots
        on 5 => base:suit; put 1; strip suit => true
        inventory =>worn {"base:iron_boots": 1}
        give m:sling; give stone 2; select m:sling; look 1 0 0; hold place; wait 7; release
        inventory =>items {"m:sling": 1, "base:stone": 1}""")


class World(ModCase):
    def test_light_follows_blocks_and_the_sun(self):
        self.mod("""
        act "light" (function(...) return { s.light(...) } end)
        act "lit" (function(x, y, z, ...) s.set(x, y, z, "stone") return (s.light(...)) end)
        act "hour" (function(hour) assert(s.set_time(hour)) return s.time() end)""")
        self.play(self.FLOOR + """hour 12 => 12; time =>hour 12; light {3 0 0} => [15, 15, 0]
        lit {3 5 0} {3 0 0} => 14; fill {1 -1 -2} {5 2 2} stone; set {3 0 0} air
        light {3 0 0} => [0, 0, 0]; fill {3 1 0} {3 9 0} air; light {3 0 0} => [15, 15, 0]
        hour 0 => 0; light {3 0 0} => [0, 15, 0]
        set {3 1 0} lantern; light {3 0 0} => [14, 15, 14]""", FACES)

    def test_boxes(self):
        self.mod("""
        act "put" (s.set_box)
        act "swap" (function(...)
          local names, states = s.get_box(...)
          for i, name in ipairs(names) do states[i] = name == "base:stone" and "glass" end
          local corners = { ... }
          corners[7] = states
          return s.set_box(table.unpack(corners))
        end)
        act "order" (function()
          s.set_box(0, 20, 0, 1, 21, 1,
            { "dirt", "stone", "glass", "air", "stairs[facing=+x]", false, false, false })
          local _, states = s.get_box(1, 21, 1, 0, 20, 0)
          local found = s.find(-9, 15, -9, 9, 25, 9, { "stone", "glass" })
          note(states[5], #found, found[1].x, found[2].z, s.properties(0, 21, 0).facing)
        end)""")
        self.play("""order; seen => base:stairs[facing=+x,up=+y] 2 1 1 +x; undo
        put -20 -20 -20 19 19 19 stone =>result 64000; swap -30 0 -30 29 40 29 => 32000
        count -20 -20 -20 19 19 19 =>blocks {"base:glass": 32000, "base:stone": 32000}
        undo =>changed 32000; put 30 30 30 40 40 40 dirt => 8; put 99 0 0 100 0 0 dirt => 0""")

    def test_acting_on_another_body(self):
        self.new("--terrain", "empty")
        self.mod("""
        local other
        s.on("start", function()
          for _, body in ipairs(s.bodies()) do other = body.parent == "home" and body or other end
        end)
        act "mark" (function(block)
          s.set(0, 5, 0, block)
          assert(not pcall(s.on_body, other.name, error) and s.body().name == "home")
          return s.on_body(other.name, function(y)
            s.set(0, y, 0, block)
            s.after(0.5, function() note(s.body().kind, (s.get(0, y, 0))) end)
            return s.body().kind
          end, 6)
        end)""")
        self.play("""set 0 6 0 glass; mark stone => moon; get 0 6 0 =>block base:glass
        undo =>changed 1; get 0 6 0 =>block base:glass; wait 30; seen => moon base:stone""")

    def test_after(self):
        self.mod("""
        s.after(0, note, "loaded")
        act "plan" (function()
          s.after(1, function(...) note(s.tick(), s.player(), ...) s.set(0, 21, 0, "glass") end,
            nil, 2)
          s.after(1, note, "second")
          s.after(0.5, function() s.after(0, function() note(s.tick()) end) end)
          local cancel = s.after(0.1, note, "never")
          assert(cancel() and not cancel())
        end)
        s.on("place", function(at) s.after(1, s.set, at.x, at.y + 1, at.z, "stone") end)""")
        self.play(self.FLOOR + """seen => loaded; join ann; as ann plan; wait 59; seen => 33
        wait 1; seen => 62 ann nil 2|second; get 0 21 0 =>block base:glass
        tp 3.5 20 0.5; look 1 -1 0; select dirt; place; wait 60; undo =>changed 2""")

    def test_bad_arguments_name_the_function_and_the_cause(self):
        cases = {
            's.set(0, 0, 0, "stoen")': "'set' (unknown block 'stoen'",
            's.get_meta(0, 0/0, 0)': "#2 to 'get_meta' (it is outside any world",
            's.set_meta(0, 0, 0, 5)': "'set_meta' (table or nil expected",
            's.set_meta(0, 0, 0, { ("x"):rep(20000) })': "'set_meta' (it is larger than 16 KiB",
            's.storage.set("k", { print })': "'set' (a function cannot be saved",
            'local t = {} t.t = t s.storage.set("k", t)': "'set' (a table holds itself",
            's.storage.get({})': "'get' (string or integer expected",
            's.after(-1, print)': "'after' (it must be from 0",
            's.after(1)': "'after' (function expected",
            's.get_box(0, 0, 0, 1e9, 1e9, 1e9)': "'get_box' (the box has more than 262144",
            's.set_box(0, 0, 0, 1, 0, 0, { "air" })': "the box has 2 cells, and the list 1",
            's.set_box(0, 0, 0, 0, 0, 0, { "stoen" })': "'set_box' (unknown block 'stoen'",
            's.on_body("mars", print)': "'on_body' (this world has no body 'mars'",
            's.player().heal(5)': "'heal' (player or name expected",
            's.player():hurt(1, "ice")': "'hurt' (invalid option 'ice'",
            's.player():push(0, 1e9, 0)': "'push' (it must be from -100 to 100",
            's.player():inventory():get(37)': "'get' (the slot must be from 1 to 36",
            's.player():inventory():set(1, "stone_axe", 2)': "'set' (an item that wears does not",
            's.player():set_food(21)': "'set_food' (it must be from 0 to 20",
            's.player():equipment():set(2, "suit")': "'set' (that cannot be worn in this slot",
            's.player():equipment():set(5, "suit", 2)': "'set' (that cannot be worn in this slot",
            's.before("dig", print)': "sixfold.before works only while the mod loads",
        }
        self.mod("local cases = {" + "".join(f"function() {call} end,\n" for call in cases)
                 + '} act "case" (function(i) return nil, select(2, pcall(cases[i])) end)')
        self.play("\n".join(f"case {i + 1} !! {cause}" for i, cause in enumerate(cases.values())))


if __name__ == "__main__":
    unittest.main()
