-- The base pack: every block, item, recipe and goal, and the tables that worlds are generated from.
sixfold.include("items.lua")
sixfold.include("produce.lua")
sixfold.include("arms.lua")
sixfold.include("nature.lua")
sixfold.include("building.lua")
sixfold.include("alien.lua")
sixfold.include("homestead.lua")
sixfold.include("trees.lua")
sixfold.include("grass.lua")
sixfold.include("farming.lua")
sixfold.include("fishing.lua")
sixfold.include("foreign.lua")
sixfold.include("temperate.lua")
sixfold.include("planets.lua")
sixfold.include("recipes.lua")
sixfold.include("furnishings.lua")
sixfold.include("goals.lua")
sixfold.include("creatures.lua")
sixfold.include("structures/watchtower.lua")
sixfold.include("adventure/init.lua")
sixfold.include("trade.lua")
sixfold.include("places.lua")
sixfold.include("naming.lua")
sixfold.include("hints.lua")

sixfold.starting_blocks {
  "planks", "log", "stone_bricks", "glass", "stairs", "slab", "door", "ladder", "torch",
}
