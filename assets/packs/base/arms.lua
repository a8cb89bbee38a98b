-- Swords, the bow and armour.
local item = sixfold.item

for _, kind in ipairs {
  { "wooden", damage = 3, uses = 60 }, { "stone", damage = 4, uses = 160 }, { "iron", damage = 6, uses = 400 },
  { "diamond", damage = 8, uses = 1500 }, { "lunite", damage = 10, uses = 3000 },
} do
  item { name = kind[1] .. "_sword", damage = kind.damage, uses = kind.uses }
end

item { name = "arrow", shot_damage = 7 }
item {
  name = "bow", texture_in_use = "bow_drawn", shoots = "arrow", uses = 300,
  note = "Hold the place button to draw it, and let go to shoot an arrow.",
}

for _, kind in ipairs {
  { "hide", points = { 1, 3, 2, 1 }, uses = 60 },
  { "iron", points = { 2, 5, 3, 2 }, uses = 180 },
  { "shell", points = { 3, 6, 4, 2 }, uses = 260 },
  { "lunite", points = { 4, 7, 6, 3 }, uses = 600 },
} do
  for i, piece in ipairs { { "helmet", "head" }, { "cuirass", "chest" }, { "greaves", "legs" }, { "boots", "feet" } } do
    item {
      name = kind[1] .. "_" .. piece[1], texture_in_use = kind[1] .. "_plates",
      worn_on = piece[2], armor = kind.points[i], uses = kind.uses,
    }
  end
end
