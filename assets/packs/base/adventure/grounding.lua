-- Keeps a player's jetpack from working while there is any reason for that.
local grounding = {}
local reasons = {}

function grounding.set(player, reason, holds)
  local own = reasons[player.name] or {}
  if (own[reason] or false) == holds then return end
  own[reason] = holds or nil
  reasons[player.name] = own
  player:set_grounded(next(own) ~= nil)
end

sixfold.on("start", function() reasons = {} end)

return grounding
