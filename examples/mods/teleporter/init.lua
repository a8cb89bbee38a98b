-- Pads with names, between which players travel. docs/modding.md walks through it.
sixfold.require(2)

sixfold.block {
  name = "pad", title = "Teleporter", note = "Use it to name it, or to travel to another.",
  top = "pad_top", side = "pad_side", bottom = "pad_side", light = 9, sound = "metal",
}

sixfold.recipe { makes = "pad", needs = { iron_ingot = 4, crystal = 1 } }

local MOST_PLACES = 50

local function name_at(place)
  local meta = sixfold.on_body(place.body, sixfold.get_meta, place.x, place.y, place.z)
  return meta and meta.name
end

-- Those whose pads are still there, by name.
local function saved_places()
  local places, count = {}, 0
  for name, place in pairs(sixfold.storage.get("places") or {}) do
    if name_at(place) == name then places[name], count = place, count + 1 end
  end
  return places, count
end

local function save(at, name)
  local places, count = saved_places()
  if name == "" or #name > 60 then return "A name must be short, and not empty." end
  if places[name] and name_at(at) ~= name then return "Another teleporter has that name." end
  if count >= MOST_PLACES and not places[name_at(at)] then return "There are too many places." end
  sixfold.set_meta(at.x, at.y, at.z, { name = name })
  places[name] = { x = at.x, y = at.y, z = at.z, body = at.body }
  sixfold.storage.set("places", places)
  return "The place is saved."
end

local function travel(player, place)
  if not place then return player:say("That teleporter is gone.") end
  sixfold.on_body(place.body, function()
    local x, y, z = sixfold.up(place.x, place.y, place.z)
    player:teleport(place.x + x, place.y + y, place.z + z)
    local px, py, pz = player:position()
    sixfold.particles { x = px + x, y = py + y, z = pz + z, color = 0x7fe8ff, glows = true }
  end)
end

sixfold.on("use", "pad", function(at)
  local own, names = name_at(at), {}
  for name in pairs((saved_places())) do
    if name ~= own then names[#names + 1] = name end
  end
  table.sort(names)
  local form = {
    title = "Teleporter",
    { text = #names > 0 and "Go to" or "Name a second teleporter, and it will be listed here." },
  }
  for i, name in ipairs(names) do form[#form + 1] = { button = tostring(i), label = name } end
  form[#form + 1] = { field = "name", label = "This place", value = own }
  form[#form + 1] = { button = "save", label = "Save" }

  sixfold.show_form(at.player, form, function(answer)
    -- The world has gone on while the form was open.
    if not answer.button or answer.player.body ~= at.body then return end
    if sixfold.get(at.x, at.y, at.z) ~= at.block then return end
    if answer.button == "save" then
      answer.player:say(save(at, answer.fields.name))
    else
      travel(answer.player, saved_places()[names[tonumber(answer.button)]])
    end
  end)
end)
