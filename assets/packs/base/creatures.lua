-- The kinds of creature: how each lives. How it looks is in models/.

local GRASSES = { "grass", "dry_grass", "forest_grass", "snowy_grass", "lush_grass", "moss" }
local MEADOWS = { "grass", "dry_grass", "forest_grass", "lush_grass" }
local SANDS = { "sand", "red_sand", "white_sand" }
local ORES = { "coal_ore", "copper_ore", "iron_ore", "gold_ore", "diamond_ore", "lunite_ore", "crystal", "moon_rock" }
local FLOWERS = { "poppy", "dandelion", "cornflower", "daisy", "lavender", "glowcap", "spore_grass" }

local function some(item, least, most)
  return { item, count = { least, most } }
end

local function perhaps(item, chance)
  return { item, chance = chance }
end

local function habit(every, lasts, at)
  return { does = "habit", every = every, lasts = lasts, at = at }
end

local BOLT = { does = "flee", minds = { "attackers", "hunters" }, range = 5 }
local SHY = { does = "flee", minds = { "attackers", "players", "hunters" }, range = 6 }
local HIDE = { does = "hide", minds = { "attackers" } }
local SHUN_LIGHT = { does = "flee", minds = { "light" } }
local BREED = { does = "breed" }
local LURE = { does = "lure", range = 10 }
local SLEEP = { does = "sleep", hours = "night", every = 30 }
local HERD = { does = "herd", range = 8, every = 5 }
local GRAZE = { does = "graze", at = GRASSES, every = 9, lasts = 4, range = 5 }
local WANDER = { does = "wander", range = 7, every = 5 }

local creature = sixfold.creature

creature {
  name = "tuffet", health = 10, walk_speed = 1.1, run_speed = 3.6, food = { "grain", "tall_grass" },
  model = sixfold.include("models/tuffet.lua"), width = 14 / 16, height = 16 / 16, length = 20 / 16,
  produce = { item = "wool", count = 2, tool = "shears", every = 240 },
  drops = { some("raw_meat", 1, 2), "wool" },
  spawns = {
    { planets = "temperate", ground = GRASSES, weight = 16, fewest = 3, most = 5 },
    { planets = "ice", ground = { "snow", "snowy_grass" }, fewest = 2, most = 4 },
  },
  behaviours = { BOLT, BREED, LURE, SLEEP, HERD, habit(45, 2), GRAZE, WANDER },
}

creature {
  name = "dabbit", health = 4, walk_speed = 1, run_speed = 3.2,
  model = sixfold.include("models/dabbit.lua"), width = 7 / 16, height = 13 / 16, length = 11 / 16,
  food = { "wheat_seeds", "beet_seeds", "tomato_seeds", "pumpkin_seeds", "flax_seeds" },
  produce = { item = "egg", every = 240 },
  drops = { "raw_fowl", some("feather", 1, 2) },
  spawns = { { planets = { "temperate", "ocean" }, weight = 10, fewest = 2, most = 4 } },
  behaviours = {
    BOLT, BREED, LURE, SLEEP, HERD, habit(25, 3), { does = "graze", every = 7, lasts = 2 },
    { does = "wander", range = 5, every = 3 },
  },
}

creature {
  name = "snuffler", health = 12, walk_speed = 1.1, run_speed = 3.6, food = { "beet", "potato", "mushroom" },
  model = sixfold.include("models/snuffler.lua"), width = 12 / 16, height = 13 / 16, length = 26 / 16,
  produce = { item = "truffle", every = 420 },
  drops = { some("raw_meat", 2, 3), perhaps("hide", 0.7) },
  spawns = { { planets = { "temperate", "fungal" }, ground = { "grass", "forest_grass", "mycelium", "moss" },
    weight = 8, fewest = 2, most = 3 } },
  behaviours = {
    BOLT, BREED, LURE, SLEEP, HERD, habit(30, 4, { "dirt", "mycelium", table.unpack(GRASSES) }), GRAZE, WANDER,
  },
}

creature {
  name = "loper", health = 24, walk_speed = 1.5, run_speed = 6, sight = 14, tameable = true, seat = 1.5,
  model = sixfold.include("models/loper.lua"), width = 14 / 16, height = 30 / 16, length = 28 / 16,
  food = { "grain", "beet", "berries" },
  drops = { some("hide", 1, 3) },
  spawns = { { planets = { "temperate", "desert" }, ground = { "grass", "dry_grass", table.unpack(SANDS) },
    weight = 5, fewest = 2, most = 3 } },
  behaviours = { BOLT, BREED, LURE, SLEEP, HERD, habit(60, 2), GRAZE, { does = "wander", range = 10, every = 7 } },
}

creature {
  name = "fennick", temper = "wary", health = 16, walk_speed = 1.6, run_speed = 6, tameable = true,
  model = sixfold.include("models/fennick.lua"), width = 7 / 16, height = 12 / 16, length = 18 / 16,
  food = { "raw_meat", "raw_fowl", "raw_fish", "cooked_meat", "cooked_fowl", "cooked_fish", "berries" },
  drops = { perhaps("hide", 0.3) },
  spawns = { { planets = { "temperate", "desert", "ice" }, weight = 4, fewest = 1, most = 2 } },
  behaviours = {
    { does = "chase", minds = { "attackers", "hunters" }, range = 8, damage = 4, warning = 0.3, every = 0.5 },
    { does = "flee", minds = { "attackers", "players" }, range = 5 },
    BREED, { does = "follow", range = 6 }, LURE, { does = "sleep", hours = "night", every = 60 }, habit(35, 3),
    { does = "perch", every = 20, lasts = 6 }, { does = "wander", range = 6, every = 4 },
  },
}

creature {
  name = "skitter", temper = "wary", health = 8, walk_speed = 1.4, run_speed = 5.5, sight = 14,
  model = sixfold.include("models/skitter.lua"), width = 8 / 16, height = 19 / 16, length = 14 / 16,
  food = { "berries", "tomato" },
  drops = { some("raw_meat", 1, 2), some("hide", 1, 2) },
  spawns = { { planets = { "temperate", "ice" }, ground = { "snow", table.unpack(GRASSES) }, weight = 6, fewest = 2,
    most = 3 } },
  behaviours = { SHY, BREED, LURE, SLEEP, HERD, habit(18, 3), GRAZE, WANDER },
}

creature {
  name = "pipwing", temper = "wary", moves = "flies", health = 3, walk_speed = 3.5, run_speed = 6,
  model = sixfold.include("models/pipwing.lua"), width = 6 / 16, height = 7 / 16, length = 8 / 16,
  drops = { some("feather", 1, 2) },
  spawns = { { planets = { "temperate", "ocean" }, hours = "day", weight = 6, fewest = 2, most = 3 } },
  behaviours = {
    { does = "flee", minds = { "attackers", "players" }, range = 3.5 }, SLEEP, habit(16, 3),
    { does = "perch", every = 8, lasts = 6 }, { does = "wander", range = 12, every = 0.1 },
  },
}

creature {
  name = "glimmoth", moves = "flies", health = 3, walk_speed = 1.5, run_speed = 3,
  model = sixfold.include("models/glimmoth.lua"), width = 8 / 16, height = 8 / 16, length = 12 / 16,
  drops = { some("glow_dust", 1, 2) },
  spawns = {
    { planets = "temperate", hours = "night", ground = MEADOWS, weight = 12, most = 3 },
    { planets = "fungal", hours = "night", weight = 12, fewest = 2, most = 3 },
  },
  behaviours = { BOLT, habit(6, 3, FLOWERS), { does = "wander", range = 6, every = 0.5 } },
}

creature {
  name = "ribbonfin", temper = "wary", moves = "swims", health = 3, walk_speed = 1.6, run_speed = 4.5,
  model = sixfold.include("models/ribbonfin.lua"), width = 6 / 16, height = 6 / 16, length = 18 / 16,
  drops = "raw_fish",
  spawns = { { planets = { "temperate", "ocean", "fungal" }, habitat = "water", fewest = 3, most = 5 } },
  behaviours = {
    { does = "flee", minds = { "attackers", "players" }, range = 3 }, { does = "herd", range = 4, every = 1 },
    { does = "habit", every = 20, lasts = 1, leap = 9 }, { does = "wander", range = 7, every = 0.5 },
  },
}

creature {
  name = "bellfloat", moves = "swims", health = 6, walk_speed = 0.5, run_speed = 1.2,
  model = sixfold.include("models/bellfloat.lua"), width = 12 / 16, height = 14 / 16, length = 12 / 16,
  drops = { some("glow_dust", 1, 3) },
  spawns = { { planets = "ocean", habitat = "water", weight = 8, most = 3 } },
  behaviours = { BOLT, habit(10, 3), { does = "wander", range = 4, every = 3 } },
}

creature {
  name = "pebbleback", temper = "wary", health = 14, walk_speed = 0.7, run_speed = 1.5, food = { "coal", "glowcap" },
  model = sixfold.include("models/pebbleback.lua"), width = 13 / 16, height = 13 / 16, length = 18 / 16,
  drops = { some("shell_plate", 1, 2) },
  spawns = { { habitat = "caves", most = 2 }, { planets = "airless", weight = 6, most = 2 } },
  behaviours = {
    { does = "hide", minds = { "attackers", "players", "hunters" }, range = 3 }, BREED, LURE, habit(12, 4, ORES),
    habit(40, 4), WANDER,
  },
}

creature {
  name = "clinger", temper = "hostile", moves = "climbs", health = 10, walk_speed = 1.4, run_speed = 3.4,
  model = sixfold.include("models/clinger.lua"), width = 13 / 16, height = 13 / 16, length = 22 / 16,
  drops = { some("silk", 1, 2) },
  spawns = { { habitat = "caves", weight = 8 } },
  behaviours = {
    { does = "chase", minds = { "attackers" }, range = 10, damage = 2, warning = 0.6, every = 1 }, SHUN_LIGHT,
    { does = "chase", minds = { "players" }, range = 12, damage = 2, warning = 0.6, every = 1 },
    habit(20, 2), { does = "wander", range = 9, every = 4 },
  },
}

creature {
  name = "gloamer", temper = "hostile", health = 18, walk_speed = 1.2, run_speed = 3.5, sight = 16,
  model = sixfold.include("models/gloamer.lua"), width = 10 / 16, height = 30 / 16, length = 14 / 16,
  drops = { some("fang", 1, 2) },
  spawns = { { planets = { "temperate", "ice", "fungal", "desert" }, hours = "night", weight = 12, most = 2 } },
  behaviours = {
    { does = "chase", minds = { "attackers" }, range = 12, damage = 4, warning = 0.7, every = 0.8 }, SHUN_LIGHT,
    { does = "chase", minds = { "players" }, range = 20, damage = 4, warning = 0.7, every = 0.8 },
    habit(40, 3), { does = "wander", range = 12, every = 3 },
  },
}

creature {
  name = "thornspit", temper = "hostile", health = 10, walk_speed = 0.8, run_speed = 2, sight = 14,
  model = sixfold.include("models/thornspit.lua"), width = 12 / 16, height = 20 / 16, length = 13 / 16,
  drops = { some("thorn", 2, 4) },
  spawns = { { planets = { "temperate", "desert", "ocean", "fungal" }, hours = "night", weight = 6 } },
  behaviours = {
    SHUN_LIGHT,
    { does = "shoot", minds = { "attackers", "players" }, range = 14, missile = "thorn", damage = 2, warning = 0.9,
      every = 2 },
    habit(25, 4), WANDER,
  },
}

creature {
  name = "duneroller", health = 16, walk_speed = 1, run_speed = 3.2, food = { "cactus" },
  model = sixfold.include("models/duneroller.lua"), width = 14 / 16, height = 14 / 16, length = 26 / 16,
  drops = { some("shell_plate", 1, 2) },
  spawns = { { planets = { "desert", "temperate" }, ground = SANDS, most = 2 } },
  behaviours = {
    { does = "chase", minds = { "attackers" }, damage = 3, warning = 0.8, every = 1.5, leap = 6 },
    BREED, LURE, SLEEP, habit(25, 4, SANDS), WANDER,
  },
}

creature {
  name = "cindermaw", temper = "hostile", health = 20, walk_speed = 1.2, run_speed = 3.8, fireproof = true,
  model = sixfold.include("models/cindermaw.lua"), width = 12 / 16, height = 12 / 16, length = 30 / 16,
  drops = { some("coal", 1, 3), "fang" },
  spawns = { { planets = "volcanic", hours = "night", most = 2 }, { planets = "volcanic", habitat = "caves" } },
  behaviours = {
    { does = "chase", minds = { "attackers" }, range = 12, damage = 5, warning = 0.8, every = 1.5, leap = 8 },
    SHUN_LIGHT,
    { does = "chase", minds = { "players" }, range = 14, damage = 5, warning = 0.8, every = 1.5, leap = 8 },
    habit(20, 3), WANDER,
  },
}

creature {
  name = "ashback", health = 30, walk_speed = 0.5, run_speed = 1, fireproof = true, food = { "coal", "sulphur" },
  model = sixfold.include("models/ashback.lua"), width = 15 / 16, height = 18 / 16, length = 28 / 16,
  drops = { some("shell_plate", 2, 3), some("raw_meat", 1, 2) },
  spawns = { { planets = "volcanic", fewest = 2, most = 3 } },
  behaviours = { HIDE, BREED, LURE, SLEEP, HERD, habit(20, 3), { does = "graze", every = 15, lasts = 5 }, WANDER },
}

creature {
  name = "moonhop", temper = "wary", health = 6, walk_speed = 1.6, run_speed = 4.5, food = { "crystal", "glow_dust" },
  model = sixfold.include("models/moonhop.lua"), width = 9 / 16, height = 16 / 16, length = 10 / 16,
  drops = { some("glow_dust", 1, 2) },
  spawns = { { planets = "airless", fewest = 2, most = 4 } },
  behaviours = { SHY, BREED, LURE, SLEEP, HERD, { does = "habit", every = 14, lasts = 1.5, leap = 7 }, WANDER },
}

creature {
  name = "puffcap", health = 6, walk_speed = 0.8, run_speed = 2.6, food = { "spore_grass", "truffle" },
  model = sixfold.include("models/puffcap.lua"), width = 12 / 16, height = 16 / 16, length = 14 / 16,
  drops = { some("mushroom", 1, 3) },
  spawns = { { planets = "fungal", weight = 14, fewest = 3, most = 5 } },
  behaviours = { BOLT, BREED, LURE, SLEEP, HERD, habit(18, 2), { does = "perch", every = 25, lasts = 8 }, WANDER },
}

local function burst(event, color, count)
  local x, y, z = event.creature:position()
  local up_x, up_y, up_z = sixfold.up(event.x, event.y, event.z)
  sixfold.particles {
    x = x + up_x, y = y + up_y, z = z + up_z, color = color, count = count, spread = 0.4, speed = 0.8, life = 1,
    glows = true,
  }
end

local SIGNS = { feed = { 0xa8e070, 6 }, court = { 0xff6f91, 14 }, tame = { 0xffd84a, 24 } }

sixfold.on("creature_use", function(event)
  local sign = SIGNS[event.outcome]
  if sign then burst(event, sign[1], sign[2]) end
end)

sixfold.on("birth", function(event) burst(event, 0xff6f91, 24) end)
