-- The fungal planet's vault, on a corner. Each floor has a sigil that soon fades, and all three must glow at once.
local FAR, SECONDS = -6, 8
local SIGILS = { { FAR, 0, FAR }, { 0, FAR, FAR }, { FAR, FAR, 0 } }

local function light(site, sigil)
  local x, y, z = site:cell(table.unpack(sigil))
  if sixfold.set(x, y, z, "sigil[lit=true]") then site:sound("chime", table.unpack(sigil)) end
  sixfold.start_timer(x, y, z, SECONDS)
  for _, other in ipairs(SIGILS) do
    if not site:properties(table.unpack(other)).lit then return end
  end
  site:solve()
end

return {
  name = "spore_vault", title = "Spore Vault", planet = "fungal", prize = "amulet", optional = true,
  corner = true, door = -3, reach = 11, roof = 7, reliquary = { 1, 1, 1 },
  riddle = "Three floors, three lights, and only one of you. Perhaps.",
  advice = "Tread on a sigil, and it glows for eight seconds. Make all three glow at once.",
  reward = "The amulet is yours. Your wounds heal by themselves now, and spores do you no harm.",
  draw = function(plan)
    plan.box(FAR, 0, FAR, 0, 0, FAR, "=")
    plan.box(FAR, 0, FAR, FAR, 0, 0, "=")
    plan.box(FAR - 1, 0, FAR - 1, FAR + 1, 0, FAR + 1, "=")
    plan.cell("s", FAR, 0, FAR)
  end,
  visit = function(site, player)
    local x, y, z = site:own(player)
    for _, sigil in ipairs(SIGILS) do
      local distance = math.max(math.abs(x - sigil[1]), math.abs(y - sigil[2]), math.abs(z - sigil[3]))
      if distance <= 1 then light(site, sigil) end
    end
  end,
  timer = function(site, at)
    if site:is_solved() then return end
    sixfold.set(at.x, at.y, at.z, "sigil[lit=false]")
    site:sound("cue_back", site:own(at))
  end,
}
