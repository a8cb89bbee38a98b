-- Whether a player has an item in their backpack, or wears it.
return function(player, item)
  return player:inventory():count(item) + player:equipment():count(item) > 0
end
