-- The desert's vault. Light takes no notice of gravity, so a prism on the edge must turn it down the other face.
local unfolded = sixfold.include("adventure/unfolded.lua")
local above = unfolded.above

local LENS, EYE = { -4, -7 }, { 4, 7 }
local WAYS = { [0] = { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } }
-- Each with the way that it points at first.
local PRISMS = {
  { -4, -4, 0 }, { 3, -4, 1 }, { 3, 0, 1 }, { 3, 3, 1 }, { -2, 3, 2 }, { -2, 7, 3 }, { 3, -7, 1 }, { -4, 5, 3 },
}

local function shine(site)
  site:clear("sunbeam")
  local x, u = table.unpack(LENS)
  local way, passed = WAYS[0], {}
  while true do
    x, u = x + way[1], u + way[2]
    local block, key = site:get(above(x, u)), x .. " " .. u
    if x == EYE[1] and u == EYE[2] then
      site:set("sigil[lit=true]", above(x, u))
      return site:solve()
    elseif block == "base:prism" and not passed[key] then
      way, passed[key] = WAYS[site:properties(above(x, u)).way], true
    elseif block ~= "base:air" and block ~= "base:sunbeam" or not site:holds_own(above(x, u)) then
      return
    else
      site:set("sunbeam", above(x, u))
      if u == 0 and way[2] ~= 0 then
        for out = 2, site.vault.roof - 1 do site:set("sunbeam", x, way[2] > 0 and 1 or out, way[2] > 0 and out or 1) end
        return
      end
    end
  end
end

return {
  name = "sun_vault", title = "Sun Vault", planet = "desert", prize = "solar_cell",
  half = 6, reach = 11, roof = 7, reliquary = { 0, -9, 1 },
  riddle = "You fall round an edge. Light does not, unless it is asked.",
  advice = "Use a prism to turn its beam. Lead the light over the edge to the dark sigil.",
  reward = "The solar cell is yours. Flight takes no fuel now, and noon cannot burn you.",
  legend = { L = "sun_lens", P = "prism" },
  draw = function(plan)
    plan.cell("L", above(table.unpack(LENS)))
    plan.cell("s", above(table.unpack(EYE)))
    for _, prism in ipairs(PRISMS) do
      plan.cell("P", above(prism[1], prism[2]))
      plan.cell("=", unfolded.floor(prism[1], prism[2] == 0 and -1 or prism[2]))
    end
  end,
  reset = function(site)
    for _, prism in ipairs(PRISMS) do site:set("prism[way=" .. prism[3] .. "]", above(prism[1], prism[2])) end
    shine(site)
  end,
  uses = {
    prism = function(site, at)
      sixfold.set(at.x, at.y, at.z, "prism[way=" .. (at.properties.way + 1) % 4 .. "]")
      site:sound("glass_place", site:own(at))
      shine(site)
    end,
  },
}
