-- A vault where it stands. Its methods take cells as building.lua draws them.
local peal = sixfold.include("adventure/peal.lua")

local Site = {}
Site.__index = Site

function Site.new(vault, structure)
  local door
  for _, marker in ipairs(structure.markers) do
    if marker.name == "entrance" then door = door or marker end
  end
  local y, z = door.up, door.facing
  local x = { x = y.y * z.z - y.z * z.y, y = y.z * z.x - y.x * z.z, z = y.x * z.y - y.y * z.x }
  local site = setmetatable({ vault = vault, structure = structure, axes = { x, y, z }, origin = door }, Site)
  local ox, oy, oz = site:cell(-vault.door, -1, vault.reach + 2)
  site.origin = { x = ox, y = oy, z = oz }
  return site
end

-- The body's cell.
function Site:cell(x, y, z)
  local o, a, b, c = self.origin, table.unpack(self.axes)
  return o.x + x * a.x + y * b.x + z * c.x, o.y + x * a.y + y * b.y + z * c.y, o.z + x * a.z + y * b.z + z * c.z
end

-- The vault's own cell, of anything that has the body's `x`, `y` and `z`.
function Site:own(at)
  local x, y, z = at.x - self.origin.x, at.y - self.origin.y, at.z - self.origin.z
  local a, b, c = table.unpack(self.axes)
  return x * a.x + y * a.y + z * a.z, x * b.x + y * b.y + z * b.z, x * c.x + y * c.y + z * c.z
end

function Site:holds(at)
  return self:holds_own(self:own(at))
end

function Site:holds_own(x, y, z)
  local vault = self.vault
  local low, high = math.min(y, z), math.max(y, z)
  if vault.corner then
    low, high = math.min(low, x), math.max(high, x)
  elseif math.abs(x) > vault.half then
    return false
  end
  return low >= -vault.reach and high < vault.roof and high > -vault.pit
end

function Site:get(x, y, z)
  return (sixfold.get(self:cell(x, y, z)))
end

function Site:properties(x, y, z)
  return sixfold.properties(self:cell(x, y, z))
end

function Site:set(block, x, y, z)
  x, y, z = self:cell(x, y, z)
  return sixfold.set(x, y, z, block)
end

-- Takes every such block out of the vault.
function Site:clear(block)
  local reach, roof = self.vault.reach, self.vault.roof
  local x1, y1, z1 = self:cell(-self.vault.half, -reach, -reach)
  local x2, y2, z2 = self:cell(self.vault.half, roof, roof)
  for _, at in ipairs(sixfold.find(x1, y1, z1, x2, y2, z2, block)) do
    if self:holds(at) then sixfold.set(at.x, at.y, at.z, "air") end
  end
end

function Site:sound(name, x, y, z)
  x, y, z = self:cell(x, y, z)
  sixfold.play_sound(name, { x = x + 0.5, y = y + 0.5, z = z + 0.5 })
end

function Site:is_solved()
  return self:properties(table.unpack(self.vault.reliquary)).unsealed == true
end

function Site:solve()
  if not self:set("reliquary[unsealed=true]", table.unpack(self.vault.reliquary)) then return end
  local x, y, z = self:cell(table.unpack(self.vault.reliquary))
  sixfold.particles { x = x + 0.5, y = y + 0.5, z = z + 0.5, count = 120, color = 0xfce072, speed = 3, glows = true }
  for _, player in ipairs(sixfold.players_near(x, y, z, 48)) do
    peal(player, 0.14, { 1 / 2, 2 / 3, 5 / 6, 1 })
    sixfold.show_line(player, "quest", "The reliquary has opened.", 10)
  end
end

return Site
