-- The vault of airless bodies: four leaps that only a weak gravity allows. The low roof makes them alike on every moon.
local REACH, GAP = 23, 7

return {
  name = "leaping_vault", title = "Leaping Vault", planet = "airless", bodies = { "moon", "planet" }, prize = "drive",
  half = 4, reach = REACH, roof = 6, pit = 3, spire = 3, reliquary = { 0, 2 - REACH, 1 }, unlocked = true,
  riddle = "At home you could never jump this. You are not at home.",
  advice = "Sprint, and jump at the very brink. Whoever falls is carried back to the door, unhurt.",
  reward = "The drive is yours. With it a jetpack reaches the planets, and each of them keeps a vault.",
  draw = function(plan)
    plan.both(-4, -2, -19, 4, 0, -3, ".")
    plan.both(-4, -3, -19, 4, -3, -3, "=")
    plan.both(-4, 0, -20, 4, 0, -20, "=")
    plan.both(-4, 0, -2, 4, 0, -2, "=")
    local first, last = GAP - 19, -3 - GAP
    plan.box(-4, -2, first, -1, 0, last, "#")
    plan.box(-3, 0, first + 1, -2, 0, last - 1, "*")
    plan.box(1, first, -2, 4, last, 0, "#")
    plan.box(2, first + 1, 0, 3, last - 1, 0, "*")
  end,
  visit = function(site, player)
    local _, y, z = site:own(player)
    if math.max(y, z) >= 0 then return end
    player:teleport(site:cell(0, 1, 1 - REACH))
    sixfold.play_sound("chime", { player = player, pitch = 0.5 })
  end,
}
