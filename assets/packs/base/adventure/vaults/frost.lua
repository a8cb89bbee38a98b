-- The ice planet's vault. A stone slides until something stops it, and the edge does not.
local unfolded = sixfold.include("adventure/unfolded.lua")
local above = unfolded.above

local HALF_X, HALF_U = 4, 6 -- of the rink
local START, SOCKET = { 0, -5 }, { -1, 4 }
local POSTS = { { -4, -3 }, { -2, -4 }, { -2, 5 }, { -1, -2 }, { -1, 5 }, { 1, 6 }, { 2, 4 }, { 3, -5 } }

-- A slide that a save or a new start cuts short simply ends.
local function slide(site, x, u, dx, du)
  if site:get(above(x, u)) ~= "base:sliding_stone" then return end
  if math.abs(x + dx) > HALF_X or math.abs(u + du) > HALF_U or sixfold.is_solid(site:cell(above(x + dx, u + du))) then
    site.slides_until = nil
    return site:sound("stone_place", above(x, u))
  end
  site:set("air", above(x, u))
  x, u = x + dx, u + du
  site:set("sliding_stone", above(x, u))
  if x == SOCKET[1] and u == SOCKET[2] then
    site:set("sigil[lit=true]", unfolded.floor(x, u))
    return site:solve()
  end
  site.slides_until = sixfold.tick() + 10
  sixfold.after(0.08, slide, site, x, u, dx, du)
end

return {
  name = "frost_vault", title = "Frost Vault", planet = "ice", prize = "frost_boots",
  half = 6, reach = 11, roof = 7, reliquary = { 0, -9, 1 },
  riddle = "The stone stops for a post, and where the ice ends. It has never heard of edges.",
  advice = "Use the glowing stone to push it away from you. Bring it to the sigil on the other face.",
  reward = "The frost boots are yours. No fall can hurt you now, and no night can freeze you.",
  legend = { I = "rink_ice", O = "sliding_stone" },
  draw = function(plan)
    plan.both(-HALF_X, 0, 1 - HALF_U, HALF_X, 0, 0, "I")
    for _, post in ipairs(POSTS) do plan.cell("=", above(table.unpack(post))) end
    plan.cell("s", unfolded.floor(table.unpack(SOCKET)))
    plan.cell("O", above(table.unpack(START)))
  end,
  reset = function(site)
    site:clear("sliding_stone")
    site:set("sliding_stone", above(table.unpack(START)))
  end,
  uses = {
    sliding_stone = function(site, at)
      if sixfold.tick() < (site.slides_until or 0) then return end
      local x, u = unfolded.place(site:own(at))
      local from_x, from_u = unfolded.place(site:own(at.player))
      local dx, du = x - from_x, u - from_u
      if math.abs(dx) == math.abs(du) then return at.player:say("Stand squarely behind the stone to push it.") end
      site:sound("glass_step", site:own(at))
      if math.abs(dx) > math.abs(du) then return slide(site, x, u, dx // math.abs(dx), 0) end
      slide(site, x, u, 0, du // math.abs(du))
    end,
  },
}
