-- The ocean's vault: three channels, one above another, behind a glass wall that bends round the edge. Water runs seven
-- blocks and a fall renews it, so it reaches the sigil only if it drops as late as it can.
local X = 4 -- of the channels
local SPRING, MOUTH, SIGIL = { X, 5, -7 }, { X, -8, 1 }, { X, -9, 1 }
-- The y and z of each hatch, and whether it is open at first. Its sluice is in the glass beside it.
local HATCHES = {
  { 4, -5, true }, { 4, -3, false }, { 4, 0, false }, { 4, 2, true },
  { 2, -2, true }, { 2, 0, true }, { 0, 2, true }, { -1, 2, false }, { -3, 2, true },
}

local function set_hatch(site, y, z, open)
  site:set("sluice[raised=" .. tostring(open) .. "]", X - 1, y, z)
  site:set(open and "air" or "vault_stone[style=ocean]", X, y, z)
end

return {
  name = "tide_vault", title = "Tide Vault", planet = "ocean", prize = "rebreather",
  half = 4, reach = 11, roof = 7, reliquary = { 0, -9, 1 },
  riddle = "Water tires after seven steps, and every fall makes it young again.",
  advice = "Use a sluice to open or shut the hatch behind it. Lead the water round the edge to the dark sigil.",
  reward = "The rebreather is yours. Your air never runs out now, and no undertow can hold you.",
  legend = { w = "sluice" },
  draw = function(plan)
    plan.both(X - 1, 1, -10, X, 6, 6, "#")
    plan.both(X + 1, 1, -10, X + 1, 6, 6, "=")
    for height = 1, 5, 2 do
      plan.both(X - 1, height, -8, X - 1, height, height, "g")
      plan.both(X, height, -8, X, height, height, ".")
    end
    plan.cell("*", X, SPRING[2], SPRING[3] - 1)
    plan.box(X - 1, SIGIL[2], SIGIL[3], X, SIGIL[2], SIGIL[3], "s")
    for _, hatch in ipairs(HATCHES) do plan.cell("w", X - 1, hatch[1], hatch[2]) end
  end,
  reset = function(site)
    for _, hatch in ipairs(HATCHES) do set_hatch(site, table.unpack(hatch)) end
    site:set("water", table.unpack(SPRING))
  end,
  uses = {
    sluice = function(site, at)
      local _, y, z = site:own(at)
      set_hatch(site, y, z, not at.properties.raised)
      site:sound(at.properties.raised and "lid_shut" or "lid_open", site:own(at))
    end,
  },
  visit = function(site)
    if site:get(table.unpack(MOUTH)) ~= "base:water" then return end
    site:set("sigil[lit=true]", X - 1, SIGIL[2], SIGIL[3])
    site:solve()
  end,
}
