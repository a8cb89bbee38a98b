-- A crop that grows in the light, through four stages.
sixfold.require(2)

local RIPE = 3
local SOILS = { ["base:dirt"] = true, ["base:grass"] = true, ["base:forest_grass"] = true }

sixfold.item { name = "carrot", heals = 3 }

sixfold.block {
  name = "plant", title = "Carrot plant", note = "Plant it on dirt or grass, in the light.",
  shape = "plant", properties = { stage = "0..3" }, texture = "plant_{stage}", timer = 60,
  drops = function(state)
    return state.stage == RIPE and { "plant", { "carrot", count = { 2, 4 } } } or "plant"
  end,
}

sixfold.recipe { makes = "plant", needs = { tall_grass = 3 } }
sixfold.recipe { makes = "plant", count = 2, needs = { carrot = 1 } }

-- Down is not always -y: each face of a planet has its own.
local function has_soil(at)
  local x, y, z = sixfold.up(at.x, at.y, at.z)
  return SOILS[sixfold.get(at.x - x, at.y - y, at.z - z)] == true
end

sixfold.before("place", "plant", function(at)
  return has_soil(at), "Carrots need dirt or grass."
end)

sixfold.on("timer", "plant", function(at)
  local stage = at.properties.stage
  if stage < RIPE and has_soil(at) and sixfold.light(at.x, at.y, at.z) >= 9 then
    sixfold.set(at.x, at.y, at.z, ("plant[stage=%d]"):format(stage + 1))
  end
end)
