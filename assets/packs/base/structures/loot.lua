-- What the chests of places hold. The farther off or the better guarded a chest is, the richer it is.
local function some(item, least, most, chance)
  return { item = item, count = { least, most }, chance = chance }
end

local function perhaps(item, chance) return { item = item, chance = chance } end

local TABLES = {
  pantry = {
    some("bread", 1, 3), some("potato", 2, 5, 0.5), some("tomato_seeds", 1, 4, 0.4), some("flax_seeds", 1, 4, 0.4),
    some("torch", 2, 6, 0.6), some("coin", 1, 3, 0.6), some("cloth", 1, 3, 0.4),
  },
  tools = {
    some("coal", 3, 9), some("iron_ingot", 1, 4, 0.7), some("copper_ingot", 2, 5, 0.6), some("torch", 4, 12, 0.7),
    perhaps("stone_pickaxe", 0.4), perhaps("iron_pickaxe", 0.15), perhaps("bucket", 0.2), some("coin", 1, 4, 0.5),
  },
  ores = {
    some("iron_ore", 4, 10), some("gold_ore", 2, 5, 0.7), some("crystal", 1, 4, 0.6), some("diamond", 1, 2, 0.3),
    some("coin", 3, 8, 0.7), perhaps("iron_pickaxe", 0.3),
  },
  arms = {
    some("arrow", 6, 16), perhaps("bow", 0.4), perhaps("iron_sword", 0.35), perhaps("iron_helmet", 0.3),
    perhaps("iron_boots", 0.3), perhaps("hide_cuirass", 0.4), some("coin", 2, 6, 0.7),
  },
  relics = {
    some("coin", 5, 12), some("gold_ingot", 1, 3, 0.7), some("iron_ingot", 2, 5, 0.6), some("crystal", 1, 3, 0.4),
    perhaps("name_tag", 0.3), perhaps("iron_sword", 0.25), perhaps("diamond", 0.15),
  },
  hoard = {
    some("coin", 14, 30), some("gold_ingot", 3, 7), some("diamond", 1, 3), some("crystal", 2, 6, 0.7),
    perhaps("diamond_sword", 0.25), perhaps("diamond_pickaxe", 0.15), perhaps("shell_cuirass", 0.3),
    perhaps("shell_helmet", 0.3),
  },
  cargo = {
    some("coin", 6, 16), some("cloth", 3, 8, 0.8), some("gold_ingot", 1, 4, 0.6), some("copper_ingot", 3, 8, 0.6),
    some("glass", 3, 8, 0.5), perhaps("fishing_rod", 0.4), perhaps("diamond", 0.25),
  },
  salvage = {
    some("fuel", 3, 8), some("circuit", 1, 2, 0.7), perhaps("nozzle", 0.7), some("iron_ingot", 3, 7),
    some("copper_ingot", 2, 6, 0.7), some("lunite_ingot", 1, 2, 0.25),
  },
  supplies = {
    some("fuel", 4, 10), some("baked_potato", 3, 8, 0.8), some("lunite_ingot", 1, 4, 0.7), perhaps("circuit", 0.6),
    perhaps("nozzle", 0.4), perhaps("lunite_helmet", 0.15),
  },
}

-- The chance of a clue to the next vault, where it is not the usual one.
local CLUES = { pantry = 0.1, hoard = 1 }

-- The named ones, as a kind's `loot`.
return function(...)
  local loot = {}
  for _, name in ipairs { ... } do
    loot[name] = { perhaps("carved_shard", CLUES[name] or 0.3), table.unpack(TABLES[name]) }
  end
  return loot
end
