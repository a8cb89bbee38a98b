-- How everything is made. The recipe book lists them in this order.
local function at(station)
  return function(makes, count, needs, seconds)
    sixfold.recipe { makes = makes, count = count, needs = needs, at = station, seconds = seconds }
  end
end
local hand, bench, smelt = at(nil), at("workbench"), at("furnace")

hand("planks", 4, { log = 1 })
hand("stick", 4, { planks = 2 })
hand("workbench", 1, { planks = 4 })
hand("torch", 4, { stick = 1, coal = 1 })
bench("furnace", 1, { stone = 12 })
bench("chest", 1, { planks = 8 })
bench("bed", 1, { planks = 3, cloth = 3 })

for _, kind in ipairs { { "wooden", "planks" }, { "stone", "stone" }, { "iron", "iron_ingot" } } do
  for _, tool in ipairs { { "pickaxe", 3 }, { "axe", 3 }, { "shovel", 1 } } do
    bench(kind[1] .. "_" .. tool[1], 1, { [kind[2]] = tool[2], stick = 2 })
  end
end
bench("diamond_pickaxe", 1, { diamond = 3, stick = 2 })
bench("lunite_pickaxe", 1, { lunite_ingot = 3, iron_ingot = 2 })

for _, kind in ipairs {
  { "wooden", "planks" }, { "stone", "stone" }, { "iron", "iron_ingot" }, { "diamond", "diamond" },
} do
  bench(kind[1] .. "_sword", 1, { [kind[2]] = 2, stick = 1 })
end
bench("lunite_sword", 1, { lunite_ingot = 2, iron_ingot = 1 })
bench("bow", 1, { stick = 3, string = 3 })
hand("arrow", 6, { stick = 1, stone = 1, feather = 1 })
hand("arrow", 6, { stick = 1, thorn = 1 })
hand("arrow", 12, { stick = 2, fang = 1, feather = 1 })
for _, kind in ipairs {
  { "hide", "hide" }, { "iron", "iron_ingot" }, { "shell", "shell_plate" }, { "lunite", "lunite_ingot" },
} do
  for _, piece in ipairs { { "helmet", 3 }, { "cuirass", 6 }, { "greaves", 4 }, { "boots", 2 } } do
    bench(kind[1] .. "_" .. piece[1], 1, { [kind[2]] = piece[2] })
  end
end

smelt("charcoal", 1, { log = 1 })
for _, metal in ipairs { "copper", "iron", "gold", "lunite" } do
  smelt(metal .. "_ingot", 1, { [metal .. "_ore"] = 1 }, 8)
end

hand("berries", 1, { leaves = 3 })
hand("grain", 1, { tall_grass = 2 })
smelt("bread", 1, { grain = 3 })
smelt("roast_mushroom", 1, { mushroom = 1 })
smelt("dried_kelp", 1, { kelp = 2 }, 3)
hand("cloth", 1, { tall_grass = 4 })
hand("cloth", 1, { leaves = 6 })

hand("hoe", 1, { planks = 2, stick = 2 })
hand("wheat_seeds", 1, { grain = 1 })
hand("tomato_seeds", 2, { tomato = 1 })
hand("pumpkin_seeds", 4, { pumpkin = 1 })
bench("bucket", 1, { iron_ingot = 3 })
bench("shears", 1, { iron_ingot = 2 })
hand("float", 1, { planks = 1 })
bench("fishing_rod", 1, { stick = 3, string = 2, float = 1 })
bench("name_tag", 1, { hide = 1, string = 1 })
hand("string", 2, { silk = 1 })
hand("string", 1, { flax = 1 })
hand("cloth", 2, { wool = 1 })
hand("cloth", 1, { flax = 2 })
bench("bed", 1, { planks = 3, wool = 1, feather = 2 })
bench("fishing_rod", 1, { stick = 3, string = 1, thorn = 1, float = 1 })
for _, kind in ipairs { "meat", "fowl", "fish" } do
  smelt("cooked_" .. kind, 1, { ["raw_" .. kind] = 1 })
end
smelt("fried_egg", 1, { egg = 1 })
smelt("baked_potato", 1, { potato = 1 })
smelt("tomato_soup", 1, { tomato = 3 })
smelt("pumpkin_pie", 1, { pumpkin = 1 }, 10)
hand("omelette", 1, { fried_egg = 2, truffle = 1 })
hand("stew", 1, { cooked_meat = 1, baked_potato = 1, beet = 1 })

bench("nozzle", 1, { iron_ingot = 3, copper_ingot = 2 })
bench("circuit", 1, { copper_ingot = 2, gold_ingot = 1, glass = 1 })
bench("jetpack", 1, { nozzle = 2, iron_ingot = 8, copper_ingot = 4, cloth = 2 })
hand("fuel", 1, { coal = 2 })
hand("fuel", 2, { crystal = 1 })
bench("suit", 1, { cloth = 12, glass = 6, iron_ingot = 6, circuit = 2 })
bench("beacon", 1, { diamond = 2, crystal = 6, gold_ingot = 4, glass = 4 })

-- From generator 2 on this gear is won in the vaults and the hall, and the planets' ores have other uses.
local function unless_won(station, makes, needs)
  sixfold.recipe { makes = makes, needs = needs, at = station, to_generator = 1 }
end
unless_won("workbench", "drive", { lunite_ingot = 16, circuit = 4, nozzle = 2 })
unless_won("workbench", "solar_cell", { sunstone_ore = 10, circuit = 1, glass = 4 })
unless_won("workbench", "frost_boots", { frost_ore = 10, cloth = 4 })
unless_won("workbench", "ember_shield", { ember_ore = 10, iron_ingot = 4 })
unless_won("workbench", "rebreather", { pearl_ore = 10, nozzle = 1 })
unless_won("workbench", "amulet", { amethyst_ore = 10, gold_ingot = 2 })
unless_won("core", "core_heart", { lunite_ingot = 6, sunstone_ore = 6, frost_ore = 6, ember_ore = 6, pearl_ore = 6 })
unless_won("core", "core_heart", { beacon = 1, diamond = 24, obsidian = 32, crystal = 32 })
for _, use in ipairs {
  { "sunstone_ore", "fuel", 8 }, { "frost_ore", "arrow", 16 }, { "ember_ore", "coal", 8 }, { "pearl_ore", "lamp", 8 },
  { "amethyst_ore", "crystal", 4 },
} do
  sixfold.recipe { makes = use[2], count = use[3], needs = { [use[1]] = 1 }, at = "workbench", from_generator = 2 }
end

for _, wood in ipairs { "", "birch_", "spruce_", "acacia_", "cherry_" } do
  local planks = wood .. "planks"
  if wood ~= "" then
    hand(planks, 4, { [wood .. "log"] = 1 })
  end
  hand(wood .. "sapling", 1, { [wood .. "leaves"] = 4 })
  bench(wood .. "slab", 2, { [planks] = 1 })
  bench(wood .. "stairs", 4, { [planks] = 3 })
  bench(wood .. "fence", 3, { [planks] = 2, stick = 2 })
  bench(wood .. "gate", 1, { [planks] = 1, stick = 4 })
end
hand("maple_sapling", 1, { maple_leaves = 4 })
hand("palm_sapling", 1, { palm_leaves = 4 })
bench("door", 1, { planks = 4 })
bench("trapdoor", 1, { planks = 2 })
hand("ladder", 4, { stick = 5 })

smelt("glass", 1, { sand = 1 }, 3)
smelt("smooth_stone", 1, { stone = 1 }, 2)
smelt("bricks", 2, { clay = 1 }, 3)
smelt("bricks", 1, { dirt = 2 }, 3)

for _, stone in ipairs {
  { "cobblestone", "cobblestone_", "stone" }, { "smooth_stone", "stone_" }, { "stone_bricks", "stone_brick_", "stone" },
  { "bricks", "brick_" }, { "sandstone_bricks", "sandstone_", "sandstone" }, { "marble_tiles", "marble_", "marble" },
  { "slate_tiles", "slate_", "deep_stone" }, { "roof_tiles", "roof_", "bricks" }, { "thatch", "thatch_", "tall_grass" },
} do
  if stone[3] then
    bench(stone[1], 4, { [stone[3]] = 4 })
  end
  bench(stone[2] .. "slab", 2, { [stone[1]] = 1 })
  bench(stone[2] .. "stairs", 4, { [stone[1]] = 3 })
end
bench("mossy_cobblestone", 4, { cobblestone = 4, leaves = 1 })
bench("mossy_stone_bricks", 4, { stone_bricks = 4, leaves = 1 })
bench("plaster", 4, { sand = 3, marble = 1 })
bench("timber_frame", 4, { plaster = 4, stick = 4 })
bench("bookshelf", 1, { planks = 4, cloth = 2 })
bench("paint", 4, { plaster = 4, poppy = 1 })
for _, metal in ipairs { "iron", "copper", "gold" } do
  bench(metal .. "_block", 1, { [metal .. "_ingot"] = 4 })
  hand(metal .. "_ingot", 4, { [metal .. "_block"] = 1 })
end
bench("glass_pane", 4, { glass = 1 })
for _, glass in ipairs {
  { "red", "poppy" }, { "orange", "maple_leaves" }, { "yellow", "dandelion" }, { "green", "fern" },
  { "cyan", "copper_ore" }, { "blue", "cornflower" }, { "purple", "lavender" }, { "white", "daisy" },
} do
  bench(glass[1] .. "_glass", 4, { glass = 4, [glass[2]] = 1 })
end
bench("lantern", 2, { torch = 2, iron_ingot = 1 })
bench("lamp", 4, { glass = 4, crystal = 1 })
bench("lamp", 2, { glass = 2, glow_dust = 1 })
bench("lamp", 8, { glass = 4, pearl = 1 })

-- A small planet may lack trees or an ore, so all that the goals need can be had, slowly, from rock.
hand("gravel", 1, { stone = 1 })
hand("sand", 1, { gravel = 1 })
hand("dirt", 2, { sand = 1, gravel = 1 })
hand("sapling", 1, { dirt = 24 })
bench("copper_ore", 1, { gravel = 32 })
bench("iron_ore", 1, { gravel = 48 })
bench("gold_ore", 1, { sand = 96 })
bench("lunite_ore", 1, { moon_rock = 64 })
bench("crystal", 1, { glass = 16 })
smelt("obsidian", 1, { smooth_stone = 8 }, 30)
smelt("diamond", 1, { charcoal = 48 }, 120)
