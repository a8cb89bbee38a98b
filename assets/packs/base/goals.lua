-- The way through survival, in order. Each kind of world has its own ending.
local function in_generators(from, to)
  return function(item, title, advice, worlds)
    sixfold.goal {
      item = item, title = title, advice = advice, worlds = worlds, from_generator = from, to_generator = to,
    }
  end
end
-- Generator 1 has no vaults, so there the planets' gear is made from their ores.
local goal, made, won = in_generators(), in_generators(1, 1), in_generators(2)
local SYSTEM, ALONE, CUBES = { "system" }, { "planet", "flat" }, { "system", "planet" }

goal("log", "Gather wood", "Hold the dig button on a tree's trunk.")
goal("workbench", "Make a workbench", "Open your backpack. Make planks from logs, then a workbench, and place it.")
goal("stone_pickaxe", "Make a stone pickaxe", "A wooden pickaxe gets you the stone sooner.")
goal("iron_ingot", "Smelt iron", "Iron ore lies below sea level. Put it in a furnace with coal or wood.")
goal("iron_pickaxe", "Make an iron pickaxe", "It digs gold, crystal, diamond and the moon's ore.")
goal("jetpack", "Build a jetpack", "Make fuel from coal, and take off with the fly key.")
won("lodestone", "Find the Turning Vault", "It stands on an edge of home. Look for it on your map.", CUBES)
goal("suit", "Sew a space suit", "There is no air on the way to the moon, nor on it.", SYSTEM)
goal("lunite_ore", "Mine the moon", "Pick it on the map. Bring fuel for the way back, and an iron pickaxe.", SYSTEM)
made("drive", "Build a drive", "It takes you to the planets. Their ores need a lunite or diamond pickaxe.", SYSTEM)
made("solar_cell", "Catch the sun", "Sunstone lies on the desert planet.", SYSTEM)
made("frost_boots", "Walk on frost", "Frost ore lies on the ice planet.", SYSTEM)
made("rebreather", "Dive for pearls", "Pearl ore lies on the ocean planet.", SYSTEM)
made("ember_shield", "Brave the fire", "Ember ore lies on the volcanic planet. Mind the lava.", SYSTEM)
goal("diamond_pickaxe", "Make a diamond pickaxe", "Diamonds lie deep, near the lava.", ALONE)
goal("beacon", "Light a beacon", "It takes diamond, crystal and gold.", ALONE)
made("core_heart", "Reach the core",
  "Dig to the centre of a planet or moon, and forge the heart beside its core.", CUBES)
won("drive", "Leap on the moon", "The drive lies in the moon's vault. It takes you to the planets.", SYSTEM)
won("solar_cell", "Catch the sun", "Open the vault of the desert planet. Keep out of its noon.", SYSTEM)
won("frost_boots", "Walk on frost", "Open the vault of the ice planet. Bring a torch for the night.", SYSTEM)
won("rebreather", "Lead the tide", "Open the vault of the ocean planet. Beware of the undertow.", SYSTEM)
won("ember_shield", "Brave the fire", "Open the vault of the volcanic planet. Mind the vents.", SYSTEM)
won("core_heart", "Face the Warden", "Dig to the centre of a moon or planet, with armour and the four prizes.", SYSTEM)
won("core_heart", "Face the Warden", "Dig to the centre of the planet, with armour and a beacon.", { "planet" })
