-- Small finds between the larger places: a traveller's camp, and a ring of stones with an offering under it.
local define = sixfold.include("structures/plan.lua")
local parts = sixfold.include("structures/parts.lua")
local loot = sixfold.include("structures/loot.lua")

local function pitch(name, draw, least)
  return { name = name, pool = "pitches", least = least, most = least and 2 or 1, function(p)
    p:set(0, 0, 0, { joint = "pitch", facing = "-z", block = "{ground}" })
    draw(p)
  end }
end

define {
  name = "camp", planets = { "temperate", "desert", "ice", "ocean", "fungal" }, spacing = 190, chance = 0.45,
  radius = 14, slope = 3, loot = loot("pantry", "tools"),
  styles = {
    { canvas = "birch_", ground = "dirt" }, { canvas = "thatch_" }, { canvas = "roof_" },
    { on = { "sand", "red_sand", "white_sand" }, canvas = "roof_", ground = "sandstone" },
    { on = { "snow", "snowy_grass", "ice" }, canvas = "roof_", ground = "gravel" },
  },
  pieces = {
    { name = "fire", pool = "start", function(p)
      p:disc(3.2, 0, 0, "{ground}")
      p:stack(0, 0, 0, "magma", "torch")
      for _, side in p:around() do
        side:set(0, 1, 1, "cobblestone_slab")
        side:set(0, 0, 3, { joint = "pitch", to = "pitches", facing = "+z", chance = 0.8, block = "{ground}" })
      end
      p:set(2, 1, 2, "chair[facing=-x]")
      p:box(-2, 1, -2, -1, 1, -2, "log[up=+x]")
      p:set(2, 1, -1, { marker = "entrance" })
    end },
    pitch("tent", function(p)
      parts.tent(p:at(0, 0, 2), "{canvas}")
      p:set(1, 1, 4, parts.chest("pantry", "-x"))
    end, 1),
    pitch("cart", function(p)
      p:box(-1, 1, 2, 1, 1, 5, "spruce_slab[up=-y]")
      for _, side in p:both() do side:corners(2, 1, 2, 2, 1, 5, "trapdoor[facing=-x,open=true]") end
      p:corners(-1, 1, 1, 1, 1, 1, "spruce_fence")
      p:box(-1, 2, 5, 1, 2, 5, "barrel")
      p:set(-1, 2, 4, "thatch")
      p:set(1, 2, 3, parts.chest("tools", "-z"))
      p:set(-2, 1, 0, { creature = "wickling_weaver", chance = 0.5 })
    end),
    pitch("rack", function(p)
      p:corners(-2, 1, 2, 2, 3, 2, "fence")
      p:box(-1, 3, 2, 1, 3, 2, "fence")
      p:set(0, 2, 2, parts.HANGING)
      p:set(1, 1, 3, "workbench")
    end),
  },
}

local function stone(name, weight, draw)
  return { name = name, pool = "stones", weight = weight, ground = "inside", function(p)
    draw(p)
    p:set(0, 0, 0, { joint = "stone", facing = "-y", block = "{rubble}" })
  end }
end

define {
  name = "stone_circle", spacing = 260, chance = 0.45, radius = 12, slope = 3, loot = loot("relics"),
  styles = sixfold.include("structures/masonry.lua"),
  pieces = {
    { name = "ring", pool = "start", function(p)
      p:disc(2.5, 0, 0, "{paving}")
      p:set(0, 0, 0, parts.chest("relics", "-z"))
      p:stack(0, 1, 0, "tablet", "crystal")
      p:set(0, 1, -2, { marker = "entrance", facing = "-z" })
      local socket = { joint = "stone", to = "stones", facing = "+y", required = true, block = "{rubble}" }
      for quarter, side in p:around() do
        side:set(5, 0, 5, socket)
        side:corners(-2, 0, 7, 2, quarter == 2 and 2 or 4, 8, "{rubble}")
        side:box(-2, quarter == 2 and 1 or 5, quarter == 2 and 5 or 7, 2, quarter == 2 and 1 or 5,
          quarter == 2 and 5 or 8, "{pillar}")
      end
    end },
    stone("menhir", 3, function(p)
      p:box(0, 0, 0, 0, 4, 0, "{rubble}")
      p:box(1, 0, 0, 1, 2, 0, "{rubble}")
    end),
    stone("stump", 2, function(p) p:stack(0, 1, 0, "{rubble}", "{cut}slab") end),
    stone("fallen", 1, function(p) p:box(0, 0, 0, 2, 0, 0, "{rubble}") end),
  },
}
