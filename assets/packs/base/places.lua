-- The places that the generator builds.
for _, name in ipairs {
  "hamlet", "ruin", "mine", "dungeon", "wreck", "lighthouse", "crashed_ship", "outpost", "aqueduct", "shrine",
  "ziggurat", "forge", "camp", "inscriptions",
} do
  sixfold.include("structures/" .. name .. ".lua")
end
