-- The way through survival, in order. Each kind of world has its own ending.
local function goal(item, title, advice, worlds)
  sixfold.goal { item = item, title = title, advice = advice, worlds = worlds }
end
local SYSTEM, ALONE = { "system" }, { "planet", "flat" }

goal("log", "Gather wood", "Hold the dig button on a tree's trunk.")
goal("workbench", "Make a workbench", "Open your backpack. Make planks from logs, then a workbench, and place it.")
goal("stone_pickaxe", "Make a stone pickaxe", "A wooden pickaxe gets you the stone sooner.")
goal("iron_ingot", "Smelt iron", "Iron ore lies below sea level. Put it in a furnace with coal or wood.")
goal("iron_pickaxe", "Make an iron pickaxe", "It digs gold, crystal, diamond and the moon's ore.")
goal("jetpack", "Build a jetpack", "Make fuel from coal, and take off with the fly key.")
goal("suit", "Sew a space suit", "There is no air on the way to the moon, nor on it.", SYSTEM)
goal("lunite_ore", "Mine the moon", "Pick it on the map. Bring fuel for the way back, and an iron pickaxe.", SYSTEM)
goal("drive", "Build a drive", "It takes you to the planets. Their ores need a lunite or diamond pickaxe.", SYSTEM)
goal("solar_cell", "Catch the sun", "Sunstone lies on the desert planet.", SYSTEM)
goal("frost_boots", "Walk on frost", "Frost ore lies on the ice planet.", SYSTEM)
goal("rebreather", "Dive for pearls", "Pearl ore lies on the ocean planet.", SYSTEM)
goal("ember_shield", "Brave the fire", "Ember ore lies on the volcanic planet. Mind the lava.", SYSTEM)
goal("diamond_pickaxe", "Make a diamond pickaxe", "Diamonds lie deep, near the lava.", ALONE)
goal("beacon", "Light a beacon", "It takes diamond, crystal and gold.", ALONE)
goal("core_heart", "Reach the core", "Dig to the centre of a planet or moon, and forge the heart beside its core.",
  { "system", "planet" })
