-- Fishing. A cast is not saved, and changes no block: its float is a prop that those who are near are shown.
local cells = sixfold.include("cells.lua")

-- Blocks and seconds.
local CAST_SPEED, GRAVITY, LONGEST_LINE, SIGHT = 13, 16, 24, 48
local STEP, SHORTEST_WAIT, LONGEST_WAIT, BITE = 0.05, 5, 18, 1.5

-- Each with its share.
local CATCHES = { { "raw_fish", 86 }, { "string", 4 }, { "reeds", 4 }, { "hide", 3 }, { "name_tag", 3 } }

sixfold.block {
  name = "float", top = "float_top", side = "float", sound = "wood", hardness = 0.1, passable = true,
  boxes = { { 6, 0, 6, 10, 5, 10 }, { 7, 5, 7, 9, 9, 9 } }, note = "A part of a fishing rod.",
}

-- By the player's name.
local casts = {}

local function moved(point, along, distance)
  return { x = point.x + along.x * distance, y = point.y + along.y * distance, z = point.z + along.z * distance }
end

local function vector(x, y, z) return { x = x, y = y, z = z } end
local function up_at(at) return vector(sixfold.up(at.x, at.y, at.z)) end

local function show(cast, height)
  local at = moved(cast.at, up_at(cast.at), height)
  at.block, at.holder = "float", cast.name
  for _, player in ipairs(sixfold.players_near(at.x, at.y, at.z, SIGHT)) do
    cast.viewers[player.name] = true
    sixfold.show_prop(player, cast.name, at)
  end
end

local function splash(at, count, volume)
  sixfold.play_sound("water_splash", { x = at.x, y = at.y, z = at.z, volume = volume, pitch = 1.5 })
  sixfold.particles { x = at.x, y = at.y, z = at.z, count = count, color = 0xd8ecff, spread = 0.2, speed = 2,
    size = 0.07, life = 0.6, falls = true }
end

local function put_away(cast)
  casts[cast.name] = nil
  sixfold.show_line(cast.name, "fishing", nil)
  for viewer in pairs(cast.viewers) do sixfold.show_prop(viewer, cast.name, nil) end
end

local function await_bite(cast)
  cast.bite_in = SHORTEST_WAIT + math.random() * (LONGEST_WAIT - SHORTEST_WAIT)
end

-- It rises to the surface.
local function settle(cast)
  local up = up_at(cast.at)
  while cells.block(moved(cast.at, up, 1)) == "base:water" and cast.depth < LONGEST_LINE do
    cast.at, cast.depth = moved(cast.at, up, 1), cast.depth + 1
  end
  for axis, sign in pairs(up) do
    if sign ~= 0 then cast.at[axis] = math.floor(cast.at[axis]) + 0.5 + 0.375 * sign end
  end
  splash(cast.at, 8, 0.3)
  await_bite(cast)
end

-- Each of these two is one step, and returns whether the cast goes on.
local function fly(cast)
  cast.velocity = moved(cast.velocity, up_at(cast.at), -GRAVITY * STEP)
  for _ = 1, 4 do
    cast.at = moved(cast.at, cast.velocity, STEP / 4)
    local block = cells.block(cast.at)
    if block == "base:water" then
      settle(cast)
      break
    elseif block == "base:lava" or sixfold.is_solid(cast.at.x, cast.at.y, cast.at.z) then
      return false
    end
  end
  show(cast, 0.3)
  return true
end

local function bob(cast)
  local before = cast.bite_in
  cast.bite_in = before - STEP
  if before > 0 and cast.bite_in <= 0 then
    splash(cast.at, 28, 0.8)
    sixfold.show_line(cast.name, "fishing", "A bite! Use the rod now.", BITE)
  elseif cast.bite_in < -BITE then
    await_bite(cast)
  end
  local height = cast.bite_in <= 0 and 0.02 or sixfold.tick() // 45 % 2 == 0 and 0.4 or 0.37
  if height ~= cast.height then show(cast, height) end
  cast.height = height
  return cells.block(cast.at) == "base:water"
end

local function is_tended(cast)
  local player = sixfold.player(cast.name)
  local x, y, z = player.x - cast.at.x, player.y - cast.at.y, player.z - cast.at.z
  return player.online and player.body == cast.body and player.item == "base:fishing_rod"
    and x * x + y * y + z * z <= LONGEST_LINE * LONGEST_LINE
end

local function follow(cast)
  if casts[cast.name] ~= cast then return end
  if is_tended(cast) and (cast.bite_in and bob or fly)(cast) then return sixfold.after(STEP, follow, cast) end
  put_away(cast)
  if not cast.bite_in then sixfold.show_line(cast.name, "fishing", "Cast into water.", 2) end
end

local function cast_from(player)
  local soles = vector(player:position())
  local cast = {
    name = player.name, body = player.body, at = moved(soles, up_at(player), 1.5), depth = 0, viewers = {},
    velocity = moved(vector(0, 0, 0), vector(player:look()), CAST_SPEED),
  }
  casts[player.name] = cast
  follow(cast)
end

local function choose_catch()
  local roll = math.random(100)
  for _, catch in ipairs(CATCHES) do
    roll = roll - catch[2]
    if roll <= 0 then return catch[1] end
  end
end

local function land_catch(player)
  local item, inventory = choose_catch(), player:inventory()
  local rod, _, uses = inventory:get(player.slot)
  if player.mode == "survival" and rod == "base:fishing_rod" then
    inventory:set(player.slot, uses > 1 and rod or nil, 1, uses > 1 and uses - 1 or nil)
  end
  if not player:give(item) then sixfold.drop(player.x, player.y, player.z, item) end
  sixfold.play_sound("cue_take", { player = player })
  sixfold.show_line(player, "fishing", item == "raw_fish" and "You have caught a fish." or "Something was on the hook.",
    3)
end

sixfold.on("use", "fishing_rod", function(at)
  if at.repeated then return end
  local player, cast = at.player, casts[at.player.name]
  if not cast then return cast_from(player) end
  put_away(cast)
  if cast.bite_in and cast.bite_in <= 0 then land_catch(player) end
end)
