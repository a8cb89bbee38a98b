-- What creatures and fields give, the dishes that are cooked from it, and the tools of the farm.
local item = sixfold.item

for _, name in ipairs { "wool", "egg", "feather", "hide", "silk", "fang", "thorn", "shell_plate", "flax", "string" } do
  item { name = name }
end
item { name = "glow_dust", light = 9 }

for _, crop in ipairs { "wheat", "beet", "tomato", "pumpkin", "flax" } do
  item { name = crop .. "_seeds", places = crop .. "_crop", note = "Sow them on soil that a hoe has tilled." }
end

for _, food in ipairs {
  { "raw_meat", 2 }, { "raw_fowl", 1 }, { "raw_fish", 1 }, { "truffle", 3 }, { "beet", 2 }, { "tomato", 2 },
  { "potato", 1, places = "potato_crop", note = "Plant it in soil that a hoe has tilled." },
  { "cooked_meat", 8 }, { "cooked_fowl", 6 }, { "cooked_fish", 6 }, { "fried_egg", 4 }, { "baked_potato", 5 },
  { "tomato_soup", 10 }, { "pumpkin_pie", 12 }, { "omelette", 14 }, { "stew", 16 },
} do
  item { name = food[1], food = food[2], heals = food[2] > 3 and food[2] or 0, places = food.places,
    note = food.note }
end

item { name = "hoe", tool = "hoe", uses = 160, note = "Use it on grass or dirt to till it." }
item { name = "shears", uses = 160, note = "Use them on a woolly animal." }
item { name = "fishing_rod", uses = 80, note = "Use it to cast, and again when the float dips." }
item { name = "name_tag", for_creatures = true, note = "Use it on an animal to name it." }
item { name = "bucket", note = "Use it to scoop up water or lava." }
item { name = "water_bucket", places = "water", becomes = "bucket" }
item { name = "lava_bucket", places = "lava", becomes = "bucket", light = 12 }
