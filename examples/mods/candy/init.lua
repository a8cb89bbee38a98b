-- A block, a planet made of it, and a command, in version 1 of the API.
sixfold.require(1)

sixfold.block { name = "candy", hardness = 0.5, sound = "glass", note = "Use it to take a bite." }

sixfold.recipe { makes = "candy", count = 2, needs = { berries = 1, sand = 1 } }

sixfold.planet_type {
  name = "sweet", roles = { "planet" }, gravity = 0.6, sky_color = 0xf08ac0, haze_color = 0xffe0f0,
  materials = {
    rock = "marble", deep_rock = "marble", core = "core", water = "water", lava = "lava", ice = "ice",
    snow = "snow", beach = "white_sand", seabed = "white_sand", scree = "salt", reeds = "air",
    cave_floor = "candy", cave_plant = "air", cave_glow = "glowcap",
  },
  biomes = {
    {
      temperature = 0, humidity = 0, top = "pink_coral", soil = "salt", subsoil = "marble",
      trees = { { form = "round", trunk = "candy", leaves = "cherry_leaves",
                  shortest = 5, tallest = 9, chance = 0.1 } },
    },
  },
  ores = { { block = "candy", chance = 0.5, radius = 3, shallowest = 0, deepest = 200 } },
}

sixfold.on("use", "candy", function(at)
  if sixfold.give("berries") then
    sixfold.set(at.x, at.y, at.z, "air")
    sixfold.say("Sweet!")
  end
end)

sixfold.command {
  name = "cane", usage = "[HEIGHT]", summary = "builds a pillar of candy over your head",
  run = function(text)
    local height = math.tointeger(tonumber(text or "5"))
    if not height or height < 1 or height > 50 then
      return nil, "the height must be from 1 to 50"
    end
    local at = sixfold.player()
    local x, y, z = sixfold.up(at.x, at.y, at.z)
    for i = 3, height + 2 do
      sixfold.set(at.x + i * x, at.y + i * y, at.z + i * z, "candy")
    end
    return height
  end,
}
