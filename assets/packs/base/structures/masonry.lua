-- The styles of what the old builders left, by planet. `wall` and `paving` are worn mixes, and `cut` begins the names
-- of stairs and slabs.
local SANDY = {
  wall = "70%sandstone_bricks,30%sandstone", cut = "sandstone_", pillar = "red_sandstone", growth = "air",
  paving = "50%sandstone_bricks,30%sandstone,20%red_sandstone", rubble = "sandstone", flow = "water",
}

local function style(fields, like)
  for field, value in pairs(like or {}) do fields[field] = fields[field] or value end
  return fields
end

return {
  {
    wall = "55%stone_bricks,30%mossy_stone_bricks,15%cobblestone", cut = "stone_brick_", pillar = "smooth_stone",
    paving = "40%stone_bricks,25%mossy_cobblestone,20%cobblestone,15%moss", rubble = "mossy_cobblestone",
    growth = "leaves", flow = "water",
  },
  { wall = "65%marble_tiles,25%marble,10%mossy_stone_bricks", cut = "marble_", pillar = "marble", rubble = "marble" },
  { wall = "75%bricks,15%granite,10%mossy_cobblestone", pillar = "stone_bricks" },
  style({ on = { "sand", "dry_grass" } }, SANDY),
  style({ planets = { "desert" }, flow = "air" }, SANDY),
  {
    planets = { "ice" }, wall = "70%slate_tiles,20%deep_stone,10%blue_ice", cut = "slate_", pillar = "marble",
    paving = "50%slate_tiles,30%snow,20%packed_ice", rubble = "deep_stone", growth = "snow", flow = "blue_ice",
  },
  {
    planets = { "volcanic" }, wall = "70%bricks,25%basalt,5%magma", cut = "brick_", pillar = "obsidian",
    paving = "60%slate_tiles,40%basalt", rubble = "basalt", growth = "air", flow = "lava",
  },
  {
    planets = { "fungal" }, wall = "70%marble_tiles,30%marble", cut = "marble_", pillar = "slate_tiles",
    paving = "60%marble_tiles,40%mycelium", rubble = "marble", growth = "glow_cap",
  },
  {
    planets = { "airless" }, wall = "70%slate_tiles,30%deep_stone", cut = "slate_", pillar = "marble",
    paving = "60%slate_tiles,40%moon_rock", rubble = "moon_rock", growth = "air", flow = "air",
  },
}
