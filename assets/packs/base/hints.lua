-- Lines that lead a survivor to farming, each shown once.
local function hint(player, name, text)
  if player.mode ~= "survival" or player:get("hint " .. name) then return end
  player:set("hint " .. name, true)
  sixfold.show_line(player, "hint", text, 15)
end

sixfold.on("place", "workbench", function(at)
  hint(at.player, "grass", "Tall grass and ferns hide seeds. Dig some to start a farm.")
end)

for _, plant in ipairs { "tall_grass", "dry_tall_grass" } do
  sixfold.on("dig", plant, function(at)
    if at.player:inventory():count("wheat_seeds") > 0 then
      hint(at.player, "hoe", "You have found seeds. Make a hoe, and use it on the ground near water.")
    end
  end)
end

sixfold.on("place", "soil", function(at)
  hint(at.player, "sow", "Sow seeds on the soil. Crops need light, and grow faster within 4 blocks of water.")
end)

sixfold.on("dig", "wheat_crop", function(at)
  if at.player:inventory():count("grain") > 0 then
    hint(at.player, "cook", "A furnace bakes bread from grain, and cooks meat, fish and potatoes.")
  end
end)

sixfold.on("dig", "flax_crop", function(at)
  if at.player:inventory():count("flax") > 0 then hint(at.player, "fish", "Flax makes string for a fishing rod.") end
end)
