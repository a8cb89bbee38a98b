-- Draws a vault, and turns it into a kind of structure.
--
-- A vault is drawn as the face with its door sees it: y is up and z points to the edge. The floor is y = 0 as far as
-- z = 0, and round the edge it is z = 0. `half` is the room's width each side of x = 0, `reach` how far the end walls
-- are from the edge, `roof` the height of the roof, and `pit` how far the building goes below the floor.
local building = {}

local function new_plan()
  local plan = { boxes = {} }
  function plan.box(...) plan.boxes[#plan.boxes + 1] = { ... } end
  function plan.cell(symbol, x, y, z) plan.box(x, y, z, x, y, z, symbol) end
  -- The same on both faces.
  function plan.both(x0, y0, z0, x1, y1, z1, symbol)
    plan.box(x0, y0, z0, x1, y1, z1, symbol)
    plan.box(x0, z0, y0, x1, z1, y1, symbol)
  end
  return plan
end

local function draw_door(plan, x, reach)
  plan.box(x - 2, 1, -reach, x + 2, 4, -reach, "=")
  plan.box(x - 1, 1, -reach, x + 1, 3, -reach, ".")
  plan.cell("*", x, 4, -reach)
  plan.box(x - 2, 0, -reach - 3, x + 2, 0, -reach - 1, "#")
  plan.box(x - 2, 1, -reach - 3, x + 2, 4, -reach - 1, ".")
  plan.box(x, 0, -reach - 3, x, 0, -reach, "=")
  plan.cell("E", x, 1, -reach - 2)
end

local function draw_tower(draw, x, z, vault)
  local top = vault.roof + vault.spire
  draw(x - 1, -vault.pit, z - 1, x + 1, vault.roof + vault.spire // 3, z + 1, "#")
  draw(x - 1, vault.roof, z - 1, x + 1, vault.roof, z + 1, "=")
  draw(x, vault.roof, z, x, top - 1, z, "=")
  draw(x, top, z, x, top, z, "*")
end

local function draw_on_edge(plan, vault)
  local half, reach, roof, both = vault.half, vault.reach, vault.roof, plan.both
  local wall = half + 1
  both(-wall, -vault.pit, -reach, wall, roof, roof, "#")
  both(-wall, roof, -reach, wall, roof, roof, "=")
  both(-half, roof, 1 - reach, half, roof, roof, "#")
  both(-1, roof, 2 - reach, 1, roof, roof, "g")
  both(-half, 1, 1 - reach, half, roof - 1, roof - 1, ".")
  for side = -1, 1, 2 do
    local x = side * wall
    for z = 0, 3 - reach, -4 do
      both(x + side, -vault.pit, z, x + side, roof - 2, z, "#")
      both(x + side, roof - 1, z, x + side, roof - 1, z, "=")
      both(x, 2, z, x, 2, z, "*")
      both(side * 3, roof, z, side * 3, roof, z, "*")
      if z - 3 > 1 - reach then both(x, 2, z - 3, x, roof - 2, z - 1, "g") end
    end
    plan.box(x, 2, 2, x, roof - 2, roof - 2, "g")
    plan.cell("*", side * 3, roof, roof - 1)
    draw_tower(both, x + side, -reach, vault)
  end
  draw_door(plan, 0, reach)
end

-- All three faces are the same, and each has a door.
local function draw_on_corner(plan, vault)
  local reach, roof, box = vault.reach, vault.roof, plan.box
  box(-reach, -vault.pit, -reach, roof, roof, roof, "=")
  box(-reach, -vault.pit, -reach, roof, roof - 1, roof, "#")
  box(1 - reach, roof, 1 - reach, roof - 1, roof, roof - 1, "#")
  box(-3, roof, -3, roof - 1, roof, roof - 1, "g")
  box(1 - reach, 1, 1 - reach, roof - 1, roof - 1, roof - 1, ".")
  for along = 3 - reach, 1, 4 do
    box(-reach, 2, along + 1, -reach, roof - 2, along + 2, "g")
    plan.cell("*", -reach, 2, along)
    plan.cell("*", along, roof, -5)
    plan.cell("*", -5, roof, along)
  end
  draw_tower(box, -reach - 1, -reach - 1, vault)
  draw_door(plan, vault.door, reach)
end

-- The part of the boxes that one face has. The far face has y and z exchanged, and x reversed.
local function piece_of(name, plan, vault)
  local side, back = vault.corner and vault.reach + 2 or vault.half + 3, vault.reach + 3
  local fills = {}
  for _, box in ipairs(plan.boxes) do
    local x0, y0, z0, x1, y1, z1, symbol = table.unpack(box)
    if name == "far" then x0, y0, z0, x1, y1, z1 = -x1, z0, y0, -x0, z1, y1 end
    y0, z1 = math.max(y0, -vault.pit), math.min(z1, y1)
    if y0 <= y1 and z0 <= z1 then
      fills[#fills + 1] = { x0 + side, y0 + vault.pit, z0 + back, x1 + side, y1 + vault.pit, z1 + back, symbol }
    end
  end
  return { name = name, floor = vault.pit, origin = { side, back }, foundation = "#", fills = fills }
end

function building.kind_of(vault)
  local plan = new_plan()
  local draw_shell = vault.corner and draw_on_corner or draw_on_edge
  draw_shell(plan, vault)
  plan.cell("i", vault.door - 2, 1, 2 - vault.reach)
  vault.draw(plan)
  plan.cell("R", table.unpack(vault.reliquary))
  local style = "[style=" .. vault.planet .. "]"
  local legend = {
    ["#"] = "vault_stone" .. style, ["="] = "vault_trim" .. style, ["*"] = "vault_lamp", g = "vault_glass",
    i = "inscription", s = "sigil", R = vault.unlocked and "reliquary[unsealed=true]" or "reliquary",
    E = { marker = "entrance", facing = "+z" },
  }
  for symbol, block in pairs(vault.legend or {}) do legend[symbol] = block end
  return {
    title = vault.title, anchor = vault.corner and "corner" or "edge", count = 1, landing = true,
    planets = { vault.planet }, bodies = vault.bodies or { "planet" }, radius = vault.reach + 4, slope = 5,
    start = vault.corner and "near" or { "near", "far" }, legend = legend,
    pieces = { piece_of("near", plan, vault), not vault.corner and piece_of("far", plan, vault) or nil },
  }
end

return building
