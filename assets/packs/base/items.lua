-- What is carried and never placed: materials, tools, food and gear.
local item = sixfold.item

item { name = "stick", heat = 3 }
item { name = "coal", heat = 48 }
item { name = "charcoal", heat = 48, counts_as = "coal" }
for _, name in ipairs {
  "copper_ingot", "iron_ingot", "gold_ingot", "lunite_ingot", "diamond", "grain", "cloth", "nozzle", "circuit",
} do
  item { name = name }
end

for tier, kind in ipairs {
  { "wooden", speed = 3, uses = 60 }, { "stone", speed = 5, uses = 160 }, { "iron", speed = 8, uses = 400 },
  { "diamond", speed = 12, uses = 1500 }, { "lunite", speed = 20, uses = 3000 },
} do
  for _, tool in ipairs(tier <= 3 and { "pickaxe", "axe", "shovel" } or { "pickaxe" }) do
    item {
      name = kind[1] .. "_" .. tool, tool = tool, tier = tier, speed = kind.speed, uses = kind.uses,
      damage = tool == "axe" and tier + 1 or 2,
    }
  end
end

item { name = "berries", food = 2, heals = 2 }
item { name = "roast_mushroom", food = 6, heals = 6 }
item { name = "bread", food = 10, heals = 10 }

item { name = "fuel", thrust = 30, note = "Half a minute of flight. Space takes none." }
item { name = "jetpack", gear = { "jetpack" }, note = "Wear or carry it, with fuel, to fly." }
item { name = "suit", gear = { "suit" }, note = "Wear or carry it for ten minutes of air." }
item { name = "drive", gear = { "drive" }, note = "Lets a jetpack reach the other planets." }
item { name = "solar_cell", gear = { "solar" }, note = "Flight takes no fuel." }
item { name = "frost_boots", gear = { "boots" }, note = "No fall can hurt you." }
item { name = "ember_shield", gear = { "shield" }, note = "Lava cannot burn you." }
item { name = "rebreather", gear = { "rebreather" }, note = "Your air never runs out." }
item { name = "amulet", gear = { "amulet" }, note = "Your wounds heal by themselves." }
item {
  name = "core_heart", light = 15, note = "Does all that every other piece of gear does.",
  gear = { "jetpack", "suit", "drive", "solar", "boots", "shield", "rebreather", "amulet" },
}
