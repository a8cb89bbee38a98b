-- The volcanic planet's vault. The target lies out of sight on the other face, and an arrow falls round the edge to it.
local FENCE = -2 -- its z
local NEAREST, FARTHEST, HALF = -4, -5, 1 -- the target's y, and its width each side

local function take_bow(player)
  local inventory = player:inventory()
  local given = inventory:count("slack_bow") > 0 or player:give("slack_bow")
  local lacking = 12 - inventory:count("blunt_arrow")
  if not given or lacking > 0 and not player:give("blunt_arrow", lacking) then
    player:say("Make room in your backpack for the bow and its arrows.")
  end
end

local function verdict(x, y, z)
  if y >= z then return "The arrow did not get round the edge. Stand on the lamp, and aim well over the glass." end
  if z > 0 or y < FARTHEST then return "The arrow went round the edge, but too far. Step forward, or aim lower." end
  if y > NEAREST then return "The arrow went round the edge, but fell short. Step back, or aim higher." end
  return math.abs(x) > HALF and "The arrow went round the edge, but wide. Shoot along the bright line." or nil
end

return {
  name = "ember_vault", title = "Ember Vault", planet = "volcanic", prize = "ember_shield",
  half = 4, reach = 12, roof = 9, reliquary = { 0, -10, 1 },
  riddle = "Strike what you cannot see. Whatever flies past the edge falls toward the other face.",
  advice = "Stand on the lamp in the floor. Draw the slack bow fully, and lob an arrow over the glass.",
  reward = "The ember shield is yours. Lava cannot burn you now, and no vent opens under you.",
  offer = { label = "Take a bow and arrows", take = take_bow },
  draw = function(plan)
    plan.box(0, 0, -11, 0, 0, 0, "=")
    plan.cell("*", 0, 0, -4)
    plan.box(-4, 1, FENCE, 4, 2, FENCE, "g")
    plan.box(-HALF, FARTHEST, 0, HALF, NEAREST, 0, "s")
  end,
  hit = function(site, at)
    local miss = verdict(site:own(at))
    if miss then return sixfold.show_line(at.player, "quest", miss, 8) end
    for x = -HALF, HALF do
      for y = FARTHEST, NEAREST do site:set("sigil[lit=true]", x, y, 0) end
      for y = 1, 2 do site:set("air", x, y, FENCE) end
    end
    site:solve()
  end,
}
