-- A stone tower of one to three storeys under a lookout, perhaps with a shed or a yard against it.
-- Each storey has the ladder in the same place, so its joints are `aligned`.

-- `middle` are the three rows that hold its furniture.
local function storey(name, middle)
  return {
    name = name, pool = "storeys", most = 1, weight = 2,
    layers = {
      { "L#####L", "#wwHww#", "#wwwww#", "#wwvww#", "#wwwww#", "#wwwww#", "L#####L" },
      { "L#####L", "#..H..#", middle[1], middle[2], middle[3], "#.....#", "L#####L" },
      { "L#####L", "#..H..#", "#.....#", "g.....g", "#.....#", "#.....#", "L##g##L" },
      { "L#####L", "#t.H..#", "#.....#", "g.....g", "#.....#", "#.....#", "L##g##L" },
      { "L#####L", "#..H..#", "#.....#", "#..^..#", "#.....#", "#.....#", "L#####L" },
    },
  }
end

-- The deck overhangs the tower by a block, on brackets.
local function lookout(name, upper)
  local walls, braced, deck = " #.....# ", "a#.....#d", "#wwwwwww#"
  local layers = {
    { "  n n n  ", " L#####L ", "a#..H..#d", walls, "a#..v..#d", walls, braced, " L#####L ", "  s s s  " },
    { "#########", deck, "#wwwHwww#", deck, deck, deck, deck, deck, "#########" },
  }
  table.move(upper, 1, #upper, 3, layers)
  local legend = { v = { joint = "storey", facing = "-y" } }
  return { name = name, pool = "storeys", after = 2, layers = layers, legend = legend }
end

local open, posts, rails = ".........", "L.......L", "f.......f"
local roofed = {
  { "LfffffffL", rails, rails, rails, rails, rails, rails, "f......cf", "LfffffffL" },
  { posts, open, open, open, open, open, open, open, posts },
  { posts, open, open, open, "....l....", open, open, open, posts },
}
-- A pyramid of stairs, each rising toward the middle.
for inset = 0, 4 do
  local layer = {}
  for z = 0, 8 do
    local row = ""
    for x = 0, 8 do
      local ring = math.min(x, z, 8 - x, 8 - z)
      row = row .. (ring < inset and " " or inset == 4 and "_" or ring > inset and "w"
        or z == inset and "1" or z == 8 - inset and "2" or x == inset and "3" or "4")
    end
    layer[z + 1] = row
  end
  roofed[#roofed + 1] = layer
end

local side, merlon = "#.......#", "#.#.#.#.#"
local battlements = {
  { "#########", side, side, side, "#...#...#", side, side, "#c......#", "#########" },
  { merlon, open, side, open, "#...b...#", open, side, open, merlon },
}

local function masonry(wall, stairs, on)
  local function bracket(facing)
    return stairs .. "[up=-y,facing=" .. facing .. "]"
  end
  return { on = on, ["#"] = wall, n = bracket("+z"), s = bracket("-z"), a = bracket("+x"), d = bracket("-x") }
end

local function timber(wood)
  return { w = wood .. "planks", f = wood .. "fence", L = wood .. "log" }
end

local function roofing(tiles)
  local function rising(facing)
    return tiles .. "stairs[facing=" .. facing .. "]"
  end
  return { ["1"] = rising("+z"), ["2"] = rising("-z"), ["3"] = rising("+x"), ["4"] = rising("-x"), _ = tiles .. "slab" }
end

sixfold.structure {
  name = "watchtower", planets = { "temperate" }, spacing = 220, radius = 12, altitude = { 2, 256 },
  legend = {
    [":"] = "60%cobblestone,25%mossy_cobblestone,15%gravel",
    H = "ladder[facing=+z]", g = "glass_pane", t = "torch[wall=true,facing=+z]", l = "lantern[up=-y]", b = "lamp",
    D = "door[facing=-z]", U = "door[facing=-z,upper=true]", B = "bookshelf", k = "workbench", h = "thatch", z = "bed",
    c = { block = "chest", loot = "supplies" },
    E = { marker = "entrance" },
    ["^"] = { joint = "storey", to = "storeys", required = true, aligned = true },
    v = { block = "planks", joint = "storey" },
    J = { block = "cobblestone", joint = "annex", to = "annexes", chance = 0.5 },
    j = { block = "cobblestone", joint = "annex" },
  },
  variants = {
    {
      masonry("70%stone_bricks,20%mossy_stone_bricks,10%cobblestone", "stone_brick_stairs"),
      masonry("75%cobblestone,25%mossy_cobblestone", "cobblestone_stairs"),
      masonry("sandstone_bricks", "sandstone_stairs", { "sand", "dry_grass" }),
    },
    { timber(""), timber("spruce_") },
    { roofing("roof_"), roofing("slate_"), roofing("thatch_") },
  },
  loot = {
    supplies = {
      { item = "torch", count = { 2, 8 } }, { item = "coal", count = { 2, 6 }, chance = 0.7 },
      { item = "arrow", count = { 4, 12 }, chance = 0.7 }, { item = "bow", chance = 0.3 },
      { item = "bread", count = { 1, 3 }, chance = 0.6 }, { item = "iron_ingot", count = { 1, 3 }, chance = 0.4 },
    },
  },
  pieces = {
    {
      name = "start", foundation = ":", origin = { 3, 3 },
      layers = {
        { ":::::::", ":::::::", ":::::::", "J:::::J", ":::::::", ":::::::", ":::::::", "  :::  ", "   :   " },
        { "L:::::L", ":..H..:", ":.....:", ":.....:", ":.....:", ":.....:", "L::D::L", "  .E.  " },
        { "L#:#:#L", "#..H..#", ":.....#", "#.....:", "#.....#", "#.....#", "L##U##L", "  ...  " },
        { "L#####L", "#t.H..#", "#.....#", "#.....#", "#.....#", "#.....#", "L#####L", "  t t  " },
        { "L#####L", "#..H..#", "#.....#", "#..^..#", "#.....#", "#.....#", "L#####L" },
      },
    },
    storey("quarters", { "#z....#", "#.....#", "#....k#" }),
    storey("library", { "#B...B#", "#B...B#", "#c...B#" }),
    storey("store", { "#h....#", "#h....#", "#hh...#" }),
    lookout("roofed", roofed),
    lookout("battlements", battlements),
    {
      name = "shed", pool = "annexes", most = 1,
      layers = {
        { "::j::", ":::::", ":::::" },
        { "hh...", "h....", "f...f" },
        { "h....", ".....", "f...f" },
        { "wwwww", "22222", "_____" },
      },
    },
    {
      name = "yard", pool = "annexes", most = 1,
      layers = {
        { "   j   ", "       ", "       ", "       ", "       " },
        { "f     f", "f     f", "f    hf", "f   hhf", "ff ffff" },
      },
    },
  },
}
