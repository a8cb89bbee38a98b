"""The base pack's places: where they are, and that each chest in them can be walked to."""

import math
import os
import unittest

from game import GameCase
from modding import write_mod

# `explore KIND` walks, climbs and swims from the entrance of the nearest, on that face and without
# digging. It replies with the chests that it came beside, and the pieces of those that it did not.
EXPLORER = """
local OPENS = { ["base:door"] = true, ["base:trapdoor"] = true, ["base:ladder"] = true }
local HOLDS = { ["base:ladder"] = true, ["base:water"] = true, ["base:trapdoor"] = true }

local function flood(place)
  local ux, uy, uz = sixfold.up(place.x, place.y, place.z)
  local known, seen, queue = {}, {}, {}
  local function key(x, y, z) return (x * 100003 + y) * 100003 + z end
  local function cell(x, y, z, h)
    x, y, z = x + h * ux, y + h * uy, z + h * uz
    local k = key(x, y, z)
    if not known[k] then
      local name = sixfold.get(x, y, z)
      known[k] = { holds = HOLDS[name], tall = name:find("fence") or name == "base:lava",
        free = name ~= "base:lava" and (OPENS[name] or not sixfold.is_solid(x, y, z)) }
    end
    return known[k]
  end
  local function near(x, y, z)
    for _, p in ipairs(place.pieces) do
      if x >= p.low.x - 6 and x <= p.high.x + 6 and y >= p.low.y - 6 and y <= p.high.y + 6
        and z >= p.low.z - 6 and z <= p.high.z + 6 then return true end
    end
  end
  local function enter(x, y, z, h)
    x, y, z = x + h * ux, y + h * uy, z + h * uz
    if seen[key(x, y, z)] or not (cell(x, y, z, 0).free and cell(x, y, z, 1).free)
      or cell(x, y, z, -1).tall or not near(x, y, z) then return end
    seen[key(x, y, z)], queue[#queue + 1] = true, { x, y, z }
  end
  enter(place.x, place.y, place.z, 0)
  -- A cliff may part two buildings, so it also comes down from the open sky beside each.
  for _, p in ipairs(place.pieces) do
    for i = 0, 7 do
      local x = i & 1 == 0 and p.low.x - 1 or p.high.x + 1
      local y = i & 2 == 0 and p.low.y - 1 or p.high.y + 1
      local z = i & 4 == 0 and p.low.z - 1 or p.high.z + 1
      if select(2, sixfold.light(x, y, z)) == 15 then enter(x, y, z, 0) end
    end
  end
  for _, at in ipairs(queue) do
    local x, y, z = at[1], at[2], at[3]
    enter(x, y, z, -1)
    if cell(x, y, z, 0).holds then enter(x, y, z, 1) end
    if cell(x, y, z, 0).holds or cell(x, y, z, -1).holds or not cell(x, y, z, -1).free then
      for _, sign in ipairs { -1, 1 } do
        for _, way in ipairs { { uy, uz, ux }, { uz, ux, uy } } do
          local nx, ny, nz = x + sign * way[1], y + sign * way[2], z + sign * way[3]
          enter(nx, ny, nz, 0)
          if cell(x, y, z, 2).free then enter(nx, ny, nz, 1) end
        end
      end
    end
  end
  return function(at)
    for i = 0, 26 do
      if seen[key(at.x + i % 3 - 1, at.y + i // 3 % 3 - 1, at.z + i // 9 - 1)] then return true end
    end
  end, ux, uy, uz
end

sixfold.command { name = "explore", summary = "explores", run = function(kind)
  local player = sixfold.player()
  local place = sixfold.locate(kind, player.x, player.y, player.z)
  if not place then return "none" end
  local reached, ux, uy, uz = flood(place)
  local found, missed = 0, ""
  for _, p in ipairs(place.pieces) do
    if p.up.x == ux and p.up.y == uy and p.up.z == uz then
      local low, high = p.low, p.high
      for _, at in ipairs(sixfold.find(low.x, low.y, low.z, high.x, high.y, high.z, "chest")) do
        if reached(at) then found = found + 1 else missed = missed .. " " .. p.name end
      end
    end
  end
  return found .. missed
end }
"""

AT_HOME = ("hamlet", "ruin", "mine", "dungeon", "crashed_ship", "shrine", "aqueduct")
SCATTERED = ("wreck", "lighthouse", "ziggurat", "camp", "stone_circle")
WAYS = ("1 0 0", "-1 0 0", "0 0 1", "0 0 -1")
SEEDS = range(1, 1 + int(os.environ.get("SIXFOLD_SEEDS", "2")))

# Its chest may be on the other face.
MAY_LACK_CHESTS = ("aqueduct",)


class Places(GameCase):
    def explore(self, world, kinds, before=""):
        mod = write_mod(self.folder, "explorer", EXPLORER)
        script = before + "".join(f"explore {kind}\n" for kind in kinds)
        replies = self.replies(script, *mod, world=world)
        for kind, reply in zip(kinds, replies[-len(kinds):]):
            with self.subTest(world=world, kind=kind):
                least = "0" if kind in MAY_LACK_CHESTS else "1"
                self.assertRegex(reply["result"], rf"^[{least}-9]\d*$")

    def test_home_has_its_kinds_and_their_chests_can_be_walked_to(self):
        for seed in SEEDS:
            self.new("--seed", str(seed), world=f"{seed}.sixfold")
            self.explore(f"{seed}.sixfold", AT_HOME)

    def test_the_flat_world_has_its_kinds(self):
        for seed in SEEDS:
            self.new("--seed", str(seed), "--kind", "flat", world=f"{seed}.sixfold")
            self.explore(f"{seed}.sixfold", AT_HOME[:5] + SCATTERED)

    def test_a_carved_stone_tells_of_its_place_and_a_new_one_is_blank(self):
        self.new("--seed", "1", "--kind", "flat")
        position = self.replies("locate stone_circle\n")[0]["position"]
        x, y, z = (math.floor(part) for part in position)
        # The entrance is two cells from the stone, on any side.
        looks = "".join(f"look {way}\ntarget\n" for way in WAYS)
        stand = f"fly on\ntp {x + 0.5} {y - 1} {z + 0.5}\n"
        cells = [reply.get("cell") for reply in self.replies(stand + looks)[3::2]]
        way = next(way for way, cell in zip(WAYS, cells)
                   if cell and abs(cell[0] - x) + abs(cell[2] - z) == 2)
        read = "place\nscreen\nanswer\n"
        replies = self.replies(f"look {way}\n{read}set {x} {y + 1} {z} tablet\nlook 0 1 0\n{read}")
        self.assertEqual(replies[2]["form"]["title"], "Stone circle")
        self.assertEqual(replies[7]["form"]["title"], "Carved stone")

    def test_other_bodies_have_their_own_kinds(self):
        kinds = {"airless": ["outpost"], "volcanic": ["forge"], "desert": ["ziggurat"],
                 "ocean": ["wreck"], "ice": ["ruin"]}
        self.new("--seed", "1")
        bodies = self.replies("bodies\n")[0]["bodies"]
        for planet, expected in kinds.items():
            body = next(body for body in bodies if str(body["type"]).endswith(planet))
            self.explore("w.sixfold", expected, f'tp 0 {body["size"] // 2} 0 "{body["name"]}"\n')


if __name__ == "__main__":
    unittest.main()
