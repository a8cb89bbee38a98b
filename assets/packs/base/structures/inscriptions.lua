-- What a carved stone or a terminal says depends on the place that it is in.
local TEXTS = {
  ruin = "We kept the hours of six dawns here. What we could not carry away lies under the floor.",
  mine = "Last shift. Something walks on the roof of the lower drift. Carry a light, for it hates that.",
  dungeon = "Here sleeps the king who taxed all six faces. His guards were never told that he died.",
  wreck = "The captain swore that the sea would not bend at the edge. It did.",
  crashed_ship = "Flight log: down changed its mind on approach. Fuel and spare parts are in the hold.",
  outpost = "Station log: the lunite drive works. We are leaving for the planets. Please water the tomatoes.",
  aqueduct = "Built so that two faces might drink from one spring. Walk on, and the wall becomes the floor.",
  shrine = "Three floors and one roof. Each pilgrim stands upright, and thinks that the others lean.",
  lighthouse = "Keep the lamp lit. The ships that missed it lie on the seabed, with their cargo.",
  ziggurat = "The sun climbs these steps each day. The one who lies within does not care for visitors.",
  forge = "We drew our fire from the ground, until something came up with it.",
  stone_circle = "Leave a gift for the sky, and set this stone upon it.",
}

local function read(at)
  local original = sixfold.find(at.x, at.y, at.z, at.x, at.y, at.z, at.block, { generated = true })[1]
  local structure = original and sixfold.structure_at(at.x, at.y, at.z)
  local text = structure and TEXTS[structure.kind:match(":(.*)")]
  sixfold.show_form(at.player, {
    title = text and structure.title or at.block == "base:tablet" and "Carved stone" or "Terminal",
    { text = text or "There is nothing to read here." },
  })
end

sixfold.on("use", "tablet", read)
sixfold.on("use", "terminal", read)
