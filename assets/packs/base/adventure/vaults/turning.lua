-- Home's vault. Its gallery has no stair on this face: the stair is on the cliff, which turns out to be a floor.
return {
  name = "turning_vault", title = "Turning Vault", planet = "temperate", bodies = { "home" }, prize = "lodestone",
  half = 5, reach = 10, roof = 7, spire = 3, reliquary = { 4, 4, -8 }, unlocked = true,
  riddle = "We built the stair on the wall, where nobody would think of walking.",
  advice = "The reliquary is on the gallery. Go to the end of the floor, and take one more step.",
  reward = "The lodestone is yours. It leans toward all that we left behind.",
  draw = function(plan)
    plan.box(2, 1, -9, 5, 3, 3, "#")
    plan.box(2, 4, -9, 2, 6, 6, "g")
    plan.box(2, 3, -9, 2, 3, 3, "=")
    plan.box(2, -4, 1, 2, 3, 6, "g")
    for height = 1, 3 do
      local last = 2 * height - 8
      plan.box(3, last, 1, 5, 3, height, "#")
      plan.box(3, last, height, 5, last, height, "=")
    end
    plan.both(0, 0, -9, 0, 0, 0, "=")
    plan.box(0, -8, 0, 4, -8, 0, "=")
  end,
}
