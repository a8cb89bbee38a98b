-- The base pack: every block of the game, and the tables that worlds are generated from.
sixfold.include("nature.lua")
sixfold.include("building.lua")
sixfold.include("alien.lua")
sixfold.include("temperate.lua")
sixfold.include("planets.lua")

sixfold.starting_blocks {
  "planks", "log", "stone_bricks", "glass", "stairs", "slab", "door", "ladder", "torch",
}
