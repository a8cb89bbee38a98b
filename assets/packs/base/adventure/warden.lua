-- The guardian of the core. It chases over all six floors and makes them erupt, ever more at once, and twice it hides
-- behind a shield until somebody has trodden on the sigil of every floor.
local carries = sixfold.include("adventure/carries.lua")

local HEALTH, STAGES = 240, 3
local STEP = 0.2 -- seconds
local CALM_STEPS, WARNING_STEPS, DESERTED_STEPS = 30, 20, 25
local ERUPTION_DAMAGE = 6

sixfold.creature {
  name = "warden", temper = "wary", health = HEALTH, walk_speed = 1.5, run_speed = 3.6, sight = 24, fireproof = true,
  model = sixfold.include("models/warden.lua"), width = 30 / 16, height = 44 / 16, length = 40 / 16,
  behaviours = {
    { does = "chase", minds = { "attackers", "players" }, range = 24, damage = 7, warning = 0.9, every = 1.4 },
    { does = "wander", range = 5 },
  },
}

-- What the inscription asks of a player who cannot wake it yet.
local function demand_of(player)
  if player.mode == "creative" or carries(player, "core_heart") then return nil end
  if #sixfold.bodies() == 1 then
    return not carries(player, "beacon") and "It wakes for one who carries a beacon." or nil
  end
  for _, prize in ipairs { "solar_cell", "frost_boots", "rebreather", "ember_shield" } do
    if not carries(player, prize) then
      return "It wakes for one who carries the solar cell, the frost boots, the rebreather and the ember shield."
    end
  end
end

-- Every floor that erupts has a quiet one beside it.
local function floors_to_erupt(stage, floor)
  local axis = (floor - 1) // 2
  local next_axis, last_axis = (axis + 1) % 3, (axis + 2) % 3
  if stage == 1 then return { floor } end
  if stage == 2 then return { floor, 2 * next_axis + math.random(2), 2 * last_axis + math.random(2) } end
  local other = math.random(2) == 1 and next_axis or last_axis
  return { 2 * axis + 1, 2 * axis + 2, 2 * other + 1, 2 * other + 2 }
end

return function(hall, grounding, ending)
  -- By body: the warden's `id`, the `stage`, the `dark` sigils while it is shielded, the `hot` floors, and counts of
  -- steps. It is saved whenever more than those counts changes.
  local fights = {}
  local shown = {} -- the players who see its bar, by name

  local function save() sixfold.storage.set("fights", next(fights) and fights or nil) end

  local function players_in(body)
    local found = {}
    for _, player in ipairs(sixfold.players()) do
      if player.body == body and hall.holds(player:position()) then found[#found + 1] = player end
    end
    return found
  end

  local function tell(players, text, seconds)
    for _, player in ipairs(players) do sixfold.show_line(player, "quest", text, seconds) end
  end

  local function cool(fight)
    for _, floor in ipairs(fight.hot or {}) do hall.repaint(floor, "hall_floor", "hall_floor[hot=false]") end
    fight.hot, fight.steps = nil, 0
  end

  local function finish(body)
    cool(fights[body])
    for floor = 1, 6 do hall.repaint(floor, "sigil", "sigil[lit=true]") end
    fights[body] = nil
    save()
  end

  local function warn(fight, players)
    fight.hot = floors_to_erupt(fight.stage, hall.floor_at(players[math.random(#players)]:position()))
    for _, floor in ipairs(fight.hot) do hall.repaint(floor, "hall_floor", "hall_floor[hot=true]") end
    for _, player in ipairs(players) do
      sixfold.play_sound("rumble", { player = player })
      sixfold.show_line(player, "hazard", "The red floors are about to erupt. Run over an edge!", WARNING_STEPS * STEP)
    end
  end

  local function erupt(fight, players)
    for _, floor in ipairs(fight.hot) do
      for corner = 0, 3 do
        local x, y, z = hall.point(floor, hall.TOP + 2, corner % 2 * 7 - 3.5, corner // 2 * 7 - 3.5)
        sixfold.particles { x = x, y = y, z = z, count = 60, color = 0xff8a30, spread = 3, speed = 6, glows = true }
      end
      for _, player in ipairs(players) do
        if hall.floor_at(player:position()) == floor and player:hurt(ERUPTION_DAMAGE) > 0 then
          player:push(hall.point(floor, 11))
        end
      end
    end
    for _, player in ipairs(players) do sixfold.play_sound("blast", { player = player }) end
    cool(fight)
  end

  local function raise_shield(fight, players)
    fight.stage, fight.dark = fight.stage + 1, { true, true, true, true, true, true }
    for floor = 1, 6 do hall.repaint(floor, "sigil", "sigil[lit=false]") end
    tell(players, "The Warden is shielded. Tread on the sigil in the middle of each of the six floors.", 600)
    save()
  end

  local function light_sigils(fight, players)
    for _, player in ipairs(players) do
      local x, y, z = player:position()
      local floor, height = hall.floor_at(x, y, z)
      if fight.dark[floor] and height < hall.TOP + 3 and x * x + y * y + z * z - height * height < 3 then
        fight.dark[floor] = false
        hall.repaint(floor, "sigil", "sigil[lit=true]")
        sixfold.play_sound("chime", { x = x, y = y, z = z })
        save()
      end
    end
    for floor = 1, 6 do
      if fight.dark[floor] then return end
    end
    fight.dark = nil
    tell(players, "The shield is down.", 5)
    save()
  end

  local function step(body, fight, seen)
    local warden, players = sixfold.find_creature(fight.id), players_in(body)
    fight.deserted = #players == 0 and fight.deserted + 1 or 0
    if not warden or fight.deserted > DESERTED_STEPS then
      if warden then warden:remove() end
      return finish(body)
    end
    if #players == 0 then return end
    if not hall.holds(warden:position()) then warden:teleport(hall.point(3, hall.TOP + 1.5)) end
    if fight.stage < STAGES and not fight.dark and warden.health <= HEALTH * (STAGES - fight.stage) / STAGES then
      raise_shield(fight, players)
    end
    if fight.dark then
      local x, y, z = warden:position()
      local dx, dy, dz = hall.point(hall.floor_at(x, y, z), 1.5)
      sixfold.particles { x = x + dx, y = y + dy, z = z + dz, count = 24, color = 0x8fe5fa, spread = 1.4, glows = true }
      light_sigils(fight, players)
    end
    fight.steps = fight.steps + 1
    if fight.steps == CALM_STEPS or fight.steps == CALM_STEPS + WARNING_STEPS then
      (fight.hot and erupt or warn)(fight, players)
      save()
    end
    for _, player in ipairs(players) do
      seen[player.name] = true
      grounding.set(player, "warden", true)
      sixfold.show_bar(player, fight.dark and "The Warden, shielded" or "The Warden", warden.health / HEALTH)
    end
  end

  sixfold.every(STEP, function()
    if not next(fights) and not next(shown) then return end
    local seen = {}
    for _, body in ipairs(sixfold.bodies()) do
      if fights[body.name] then sixfold.on_body(body.name, step, body.name, fights[body.name], seen) end
    end
    for name in pairs(shown) do
      if not seen[name] then
        grounding.set(sixfold.player(name), "warden", false)
        sixfold.show_bar(name, nil)
        sixfold.show_line(name, "quest", nil)
      end
    end
    shown = seen
  end)

  local function wake(player)
    if fights[player.body] or not hall.holds(player:position()) or demand_of(player) then return end
    local floor = hall.floor_at(player:position())
    local warden = sixfold.spawn("warden", hall.point(floor, hall.TOP + 1.5))
    if not warden then return player:say("The Warden needs room in the middle of this floor.") end
    fights[player.body] = { id = warden.id, stage = 1, steps = 0, deserted = 0 }
    save()
    local x, y, z = hall.point(floor, hall.TOP + 2.5)
    sixfold.particles { x = x, y = y, z = z, count = 160, color = 0xfce072, spread = 1.2, speed = 4, glows = true }
    sixfold.play_sound("warden_call", { x = x, y = y, z = z, pitch = 0.6 })
  end

  sixfold.on("use", "inscription", function(at)
    if not hall.holds(at.x + 0.5, at.y + 0.5, at.z + 0.5) or not hall.on(at.body) or fights[at.body] then return end
    local demand = demand_of(at.player)
    sixfold.show_form(at.player, {
      title = "Hall of the Core",
      { text = "We left the heart here, and the Warden to ask one question: do you know which way is down?" },
      { text = "A red floor will erupt. Another is always a few steps away. No jetpack works in the fight." },
      demand and { text = demand } or { button = "wake", label = "Wake the Warden" },
    }, function(answer)
      if answer.button and answer.player.body == at.body then wake(answer.player) end
    end)
  end)

  local function fight_of(at)
    local fight = fights[at.body]
    return fight and fight.id == at.creature.id and fight
  end

  sixfold.before("creature_harm", "warden", function(at)
    local fight = fight_of(at)
    if fight and fight.dark then return false, "The shield holds until all six sigils are lit." end
  end)

  sixfold.on("creature_death", "warden", function(at)
    if not fight_of(at) then return end
    finish(at.body)
    for _, player in ipairs(players_in(at.body)) do
      player:set("prize core_hall", true)
      if not carries(player, "core_heart") and not player:give("core_heart") then
        sixfold.drop(player.x, player.y, player.z, "core_heart")
      end
      ending.begin(player)
    end
  end)

  sixfold.on("start", function() fights, shown = sixfold.storage.get("fights") or {}, {} end)
end
