-- What vaults and the hall are made of, and what is found there. Nothing can dig these blocks.
local item = sixfold.item

local function fixture(fields)
  fields.unbreakable = true
  sixfold.block(fields)
end

local function glow(property, level)
  return function(state) return state[property] and level or 0 end
end

local STYLES = { style = { "temperate", "airless", "desert", "ice", "ocean", "volcanic", "fungal" } }
local SWITCH = { false, true }

fixture { name = "vault_stone", properties = STYLES, texture = "vault_stone_{style}" }
fixture { name = "vault_trim", properties = STYLES, texture = "vault_trim_{style}", light = 7 }
fixture { name = "vault_lamp", light = 15, sound = "glass" }
fixture { name = "vault_glass", draw = "cutout", sound = "glass" }
fixture { name = "inscription", side = "inscription", top = "vault_plate", light = 10 }
fixture {
  name = "reliquary", properties = { unsealed = SWITCH }, texture = "reliquary_{unsealed}",
  light = glow("unsealed", 15), sound = "metal",
}
fixture { name = "sigil", properties = { lit = SWITCH }, texture = "sigil_{lit}", light = glow("lit", 14) }

fixture { name = "sun_lens", light = 15, sound = "glass" }
fixture { name = "prism", properties = { way = "0..3" }, draw = "cutout", light = 8, sound = "glass" }
fixture { name = "sunbeam", boxes = { { 5, 5, 5, 11, 11, 11 } }, passable = true, light = 13, sound = "glass" }
fixture { name = "rink_ice", texture = "blue_ice", sound = "glass" }
fixture { name = "sliding_stone", light = 11, sound = "glass" }
fixture { name = "sluice", properties = { raised = SWITCH }, texture = "sluice_{raised}", light = 8, sound = "metal" }
fixture {
  name = "hall_floor", properties = { hot = SWITCH }, texture = "hall_floor_{hot}",
  light = function(state) return state.hot and 14 or 8 end,
}

item { name = "carved_shard", note = "Use it to mark the next vault on your map." }
item { name = "lodestone", note = "Use it to mark the next vault on your map. It never wears out." }
item { name = "blunt_arrow", texture = "arrow", tint = 0xffb070, shot_damage = 1 }
item {
  name = "slack_bow", texture = "bow", texture_in_use = "bow_drawn", tint = 0xffb070,
  shoots = "blunt_arrow", shot_speed = 11, draw_time = 0.5, uses = 300,
  note = "It lobs blunt arrows, slowly enough for gravity to bend them.",
}
