-- What many places are made of. Each function draws on a plan. A `cut` is what the names of a material's stairs and
-- slab begin with.
local parts = { HANGING = "lantern[up=-y]" }

function parts.stairs(cut, facing) return cut .. "stairs[facing=" .. facing .. "]" end
function parts.bracket(cut, facing) return cut .. "stairs[facing=" .. facing .. ",up=-y]" end
function parts.chest(loot, facing) return { block = "chest[facing=" .. facing .. "]", loot = loot } end
function parts.torch(facing) return "torch[wall=true,facing=" .. facing .. "]" end
function parts.guard(kind, chance) return { creature = kind, chance = chance } end

local stairs, bracket = parts.stairs, parts.bracket

function parts.door(p, x, y, z, facing)
  p:stack(x, y, z, "door[facing=" .. facing .. "]", "door[facing=" .. facing .. ",upper=true]")
end

-- With its head toward +z.
function parts.bed(p, x, y, z)
  p:set(x, y, z, "bed[facing=+z,head=false]")
  p:set(x, y, z + 1, "bed[facing=+z,head=true]")
end

-- A pitched roof whose ridge runs along z, over walls at x = ±half that end at y. It overhangs them by a block.
function parts.gable(p, half, y, z0, z1, cut, trim, wall)
  for x = half + 1, 1, -1 do
    local level = y + half + 1 - x
    if x <= half then
      p:box(1 - x, level, z0, x - 1, level, z1, wall)
      p:box(1 - x, level, z0 + 1, x - 1, level, z1 - 1, "air")
    end
    for _, side in p:both() do
      side:box(x, level, z0, x, level, z1, stairs(cut, "-x"))
      side:corners(x, level, z0 - 1, x, level, z1 + 1, stairs(trim, "-x"))
      if x > 1 then side:corners(x - 1, level, z0 - 1, x - 1, level, z1 + 1, bracket(trim, "+x")) end
    end
  end
  p:box(0, y + half, z0 - 1, 0, y + half, z1 + 1, trim .. "slab[up=-y]")
  p:box(0, y + half, z0, 0, y + half, z1, wall)
  p:box(0, y + half + 1, z0 - 1, 0, y + half + 1, z1 + 1, trim .. "slab")
end

-- A pyramid round the origin, of stairs with a solid core. `rise` is 1, or 2 for a spire.
function parts.hip(p, half, y, cut, whole, rise)
  for ring = half, 1, -1 do
    local level = y + (half - ring) * (rise or 1)
    p:box(1 - ring, level, 1 - ring, ring - 1, level + (rise or 1) - 1, ring - 1, whole)
    for _, side in p:around() do
      side:box(1 - ring, level, -ring, ring - 1, level, -ring, stairs(cut, "+z"))
      side:set(ring, level, -ring, cut .. "slab")
    end
  end
  p:set(0, y + half * (rise or 1), 0, cut .. "slab")
end

-- An A-frame, open toward -z, with a bed in it.
function parts.tent(p, cloth)
  p:box(-2, 1, 0, 2, 3, 3, "air")
  for _, side in p:both() do
    for x = 1, 3 do side:box(x, 4 - x, 0, x, 4 - x, 3, stairs(cloth, "-x")) end
    side:set(2, 1, 3, "barrel")
  end
  p:box(0, 4, -1, 0, 4, 3, cloth .. "slab")
  p:box(0, 1, 3, 0, 3, 3, "fence")
  p:set(0, 3, -1, parts.HANGING)
  parts.bed(p, -1, 1, 1)
end

return parts
