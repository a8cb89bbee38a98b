-- A small kind of structure for each anchor and each way of meeting the ground.
sixfold.require(2)

local legend = {
  ["#"] = "70%stone_bricks,30%bricks", H = "ladder[facing=+z]", l = "lamp",
  c = { block = "chest", loot = "prize" }, m = { marker = "altar", creature = "tuffet", facing = "+x" },
  J = { joint = "way", to = "rooms", closed = "bricks" }, d = { closed = "bricks" },
  S = { block = "bricks", joint = "shaft", to = "shaft", required = true },
  s = { block = "ladder[facing=+z]", joint = "shaft" },
}

local function define(kind)
  kind.legend, kind.loot = legend, { prize = { { item = "diamond", count = 3 }, { item = "bow" } } }
  sixfold.structure(kind)
end

local function room(name, pool, fills)
  table.insert(fills, 1, { 0, 0, 0, 6, 4, 6, "#" })
  table.insert(fills, 2, { 1, 1, 1, 5, 3, 5, "." })
  for _, door in ipairs { { 3, 6 }, { 0, 3 }, { 6, 3 } } do
    fills[#fills + 1] = { door[1], 1, door[2], door[1], 1, door[2], "J" }
    fills[#fills + 1] = { door[1], 2, door[2], door[1], 2, door[2], "d" }
  end
  return { name = name, pool = pool, fills = fills }
end

local shaft = {
  name = "shaft", floor = 2, stretch = 1,
  layers = { "###\n#s#\n###", "###\n#H#\n###", "###\n#H#\n###", "###\n.H.\n...", "#l#\n...\n..." },
}
local treasury = room("treasury", "rooms", { { 3, 1, 1, 3, 1, 1, "c" }, { 3, 1, 3, 3, 1, 3, "m" } })
treasury.least, treasury.most = 1, 1
local hall = room("start", "start", { { 3, 1, 1, 3, 4, 1, "H" }, { 3, 4, 1, 3, 4, 1, "T" } })
hall.legend = { T = { block = "ladder[facing=+z]", joint = "shaft", to = "shaft", required = true, aligned = true } }

define {
  name = "vault", anchor = "underground", count = 1, landing = true, most_pieces = 6,
  pieces = { hall, shaft, treasury, room("cell", "rooms", {}) },
}
define { name = "house", spacing = 90, radius = 20, decay = { 0, 0.8 }, most_pieces = 4, pieces = {
  room("start", "start", {}), treasury, room("cell", "rooms", {}),
} }
define { name = "wreck", anchor = "seabed", depth = { 3, 99 }, spacing = 120, radius = 8, pieces = {
  { name = "start", fills = { { 0, 0, 0, 4, 1, 8, "#" }, { 1, 1, 1, 3, 1, 7, "." } } },
} }
define { name = "lane", spacing = 150, radius = 40, most_pieces = 9, pieces = {
  { name = "start", pool = { "start", "rooms" }, ground = "follow", weight = 2,
    layers = { "###\n###\n###\n###\n###\n###\n###\n###\n###", " J \n   \n   \n   \nJ J\n   \n   \n   \n J " },
    legend = { J = { joint = "way", to = "rooms" } } },
  room("cottage", "rooms", {}),
} }

local span = { joint = "span", to = "spans", block = "marble" }
define { name = "bridge", anchor = "edge", spacing = 140, radius = 30, pieces = {
  { name = "start", ground = "piers", foundation = "#", origin = { 1, 4 }, legend = { P = span },
    fills = { { 0, 0, 0, 2, 4, 0, "#" }, { 0, 5, 0, 2, 5, 9, "#" }, { 1, 5, 0, 1, 5, 0, "P" } } },
  { name = "spans", ground = "piers", foundation = "#", legend = { P = span },
    fills = {
      { 0, 0, 2, 2, 4, 2, "#" }, { 0, 5, 0, 2, 5, 4, "#" }, { 1, 5, 0, 1, 5, 0, "P" }, { 1, 5, 4, 1, 5, 4, "P" },
    } },
} }
define { name = "shrine", anchor = "corner", spacing = 64, count = 1, radius = 10, pieces = {
  { name = "start", origin = { 6, 6 }, fills = {
    { 0, 0, 0, 6, 0, 6, "#" }, { 1, 1, 1, 1, 3, 1, "#" }, { 1, 4, 1, 10, 4, 1, "l" }, { 1, 4, 1, 1, 4, 10, "l" },
  } },
} }
define { name = "heart", anchor = "core", count = 1, height = 6, smallest = 128, start = { "well", "floor", "floor" }, pieces = {
  { name = "floor", origin = { 11, 11 }, fills = { { 0, 0, 0, 21, 4, 21, "#" }, { 0, 1, 0, 21, 3, 21, "." } } },
  { name = "well", origin = { 11, 11 },
    fills = { { 0, 0, 0, 21, 4, 21, "#" }, { 0, 1, 0, 21, 3, 21, "." }, { 11, 4, 11, 11, 4, 11, "S" } } },
  shaft,
} }

sixfold.on("structure", "vault", function(event)
  local seen = sixfold.storage.get("seen") or {}
  local altar = event.structure.markers[1]
  local _, piece = sixfold.structure_at(altar.x, altar.y, altar.z)
  seen[#seen + 1] = { marker = altar.name, piece = piece, by = event.player.name, body = event.structure.body }
  sixfold.storage.set("seen", seen)
end)

sixfold.command { name = "seen", summary = "what the mod has heard", run = function()
  local seen = sixfold.storage.get("seen") or {}
  local vault = sixfold.locate("vault", 0, 0, 0)
  return { count = #seen, first = seen[1], generator = sixfold.generator(), kind = vault and vault.kind or "none" }
end }
