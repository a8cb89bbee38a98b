-- Each planet's hazard. It is announced with its remedy before it begins, and that planet's prize keeps it off.
local each_player = sixfold.include("rounds.lua")
local carries = sixfold.include("adventure/carries.lua")

local PERIOD, WARNING, LENGTH = 240, 20, 35 -- seconds, of those that come and go
local GRACE = 8 -- seconds of exposure that do no harm

local function by_the_clock(player)
  local left = PERIOD - (sixfold.tick() // 60 + 41 * #player.body) % PERIOD
  return left <= LENGTH and "raging" or left <= LENGTH + WARNING and "coming" or nil
end

local function by_the_hour(first, hours)
  return function(player)
    local hour = sixfold.time(player.x, player.y, player.z)
    if not hour then return nil end
    return (hour - first) % 24 < hours and "raging" or (first - hour) % 24 < 0.5 and "coming" or nil
  end
end

-- The sky's and the lamps', or nothing while that is not known.
local function light_at(player)
  if not sixfold.light_is_ready(player.x, player.y, player.z) then return nil end
  return select(2, sixfold.light(player.x, player.y, player.z))
end

local function is_under_sky(player)
  return light_at(player) == 15
end

local function underfoot(player)
  local x, y, z = sixfold.up(player.x, player.y, player.z)
  return player.x - x, player.y - y, player.z - z
end

local function haze(player, color)
  local x, y, z = player:position()
  sixfold.particles { x = x, y = y, z = z, player = player, count = 60, color = color, spread = 4, speed = 0.6 }
end

local function wearing_down(color)
  return function(player, seconds)
    haze(player, color)
    if seconds > GRACE and seconds % 3 == 0 then player:hurt(1) end
  end
end

-- Every few seconds the place where the player stands glows for two, and then bursts. `height` is where it comes from.
local function strikes(color, height)
  local STEPS, RADIUS, DAMAGE = 10, 2, 5
  return function(player, seconds)
    if seconds % 5 ~= 1 then return end
    local x, y, z = player:position()
    local ux, uy, uz = sixfold.up(x, y, z)
    local function burst(up, count, spread, speed)
      sixfold.particles {
        x = x + up * ux, y = y + up * uy, z = z + up * uz, count = count, color = color, spread = spread, speed = speed,
        size = 0.2, life = 0.6, glows = true,
      }
    end
    local function step(left)
      if left > 0 then
        burst(0.3, 30, 1.2, 0.8)
        burst(height * left / STEPS, 16, 0.3, 0.3)
        return sixfold.after(0.2, step, left - 1)
      end
      burst(0.5, 160, 0.8, 8)
      sixfold.play_sound("blast", { x = x, y = y, z = z })
      for _, near in ipairs(sixfold.players_near(x, y, z, RADIUS)) do
        if near == player and near:hurt(DAMAGE) > 0 then near:push(6 * ux, 6 * uy, 6 * uz) end
      end
    end
    sixfold.play_sound("rumble", { x = x, y = y, z = z })
    step(STEPS)
  end
end

local HAZARDS = {
  airless = {
    phase = by_the_clock, exposes = is_under_sky, acts = strikes(0xcfe8ff, 30),
    coming = "A meteor shower is coming. Get under a roof, or keep moving.",
    raging = "Meteors! Step away from where the ground glows.",
  },
  desert = {
    phase = by_the_hour(10.5, 3), exposes = is_under_sky, acts = wearing_down(0xffe2a0), gear = "solar_cell",
    coming = "Noon is near, and its sun burns. Find shade, or cross an edge to another hour.",
    raging = "The sun is burning you. Find shade.",
  },
  ice = {
    phase = by_the_hour(20, 8), acts = wearing_down(0xffffff), gear = "frost_boots",
    exposes = function(player)
      local sky, lamp = light_at(player)
      return sky and sky > 7 and lamp < 8 and player.item ~= "base:torch" and player.item ~= "base:lantern"
    end,
    coming = "The night will freeze. Hold a torch, stay by a light, or cross an edge into the day.",
    raging = "You are freezing. Hold a torch, or find a light.",
  },
  ocean = {
    phase = by_the_clock, gear = "rebreather",
    exposes = function(player) return sixfold.get(player.x, player.y, player.z) == "base:water" end,
    acts = function(player)
      local x, y, z = sixfold.up(player.x, player.y, player.z)
      haze(player, 0xd8f4ff)
      player:push(-16 * x, -16 * y, -16 * z)
    end,
    coming = "The tide is turning. Get out of the water before the undertow begins.",
    raging = "The undertow drags you down. Make for land, or fly.",
  },
  volcanic = {
    phase = by_the_clock, acts = strikes(0xff7a20, 0), gear = "ember_shield",
    exposes = function(player)
      local x, y, z = underfoot(player)
      return sixfold.is_solid(x, y, z) and
        sixfold.find(x, y, z, x, y, z, (sixfold.get(x, y, z)), { generated = true })[1] ~= nil
    end,
    coming = "The ground trembles. Stand on blocks that you have laid, or keep moving.",
    raging = "Vents are opening! Step away from where the ground glows.",
  },
  fungal = {
    phase = by_the_clock, acts = wearing_down(0xc0a3ec), gear = "amulet",
    exposes = function(player) return sixfold.get(underfoot(player)) == "base:mycelium" end,
    coming = "The mycelium is about to shed its spores. Get onto rock, or a mushroom's cap.",
    raging = "The spores are choking you. Get off the mycelium.",
  },
}

local function is_proof(player, hazard)
  return carries(player, "core_heart") or hazard.gear and carries(player, hazard.gear)
end

return function(vaults, hall)
  local states = {} -- of those who have been warned, by name: for how many seconds they were `exposed`

  -- Only worlds with structures have hazards, and only near the ground.
  local function hazard_for(player)
    local body = sixfold.body(player.body)
    local hazard = player.mode == "survival" and not sixfold.peaceful() and HAZARDS[body.type]
    if not hazard or select(2, hall.floor_at(player:position())) >= body.size / 2 - 1 then return end
    if hall.on(player.body) and not hall.holds(player.x, player.y, player.z) and not vaults.around(player) then
      return not is_proof(player, hazard) and hazard or nil
    end
  end

  local function step(player)
    local hazard = hazard_for(player)
    local phase = hazard and hazard.phase(player)
    if not phase then
      states[player.name] = nil
      return
    end
    local state = states[player.name]
    if not state or phase == "coming" and state.exposed > 0 then
      states[player.name] = { exposed = 0 }
      sixfold.show_line(player, "hazard", hazard.coming, 15)
      sixfold.play_sound("rumble", { player = player, volume = 0.5 })
    elseif phase == "raging" and hazard.exposes(player) then
      state.exposed = state.exposed + 1
      sixfold.show_line(player, "hazard", hazard.raging, 2)
      hazard.acts(player, state.exposed)
    end
  end

  each_player(1, function(player) sixfold.on_body(player.body, step, player) end)
  sixfold.on("start", function() states = {} end)
end
