-- A stone that keeps the land round it for whoever placed it, and for those whom they trust.
sixfold.require(2)

local REACH = 8

sixfold.block {
  name = "marker", title = "Claim stone", note = "Keeps the land within 8 blocks for you.",
  top = "marker_top", side = "marker", hardness = 2,
}

sixfold.recipe { makes = "marker", needs = { cobblestone = 8, gold_ingot = 1 } }

local function trusts(owner, player)
  local known = sixfold.player(owner)
  return owner == player.name or known and (known:get("trusted") or {})[player.name]
end

-- A friend may build near a stone, but only its owner may take it.
local function is_allowed(at, reach, only_owner)
  local x, y, z = at.x, at.y, at.z
  if at.player.role == "admin" then return true end
  for _, stone in ipairs(sixfold.find(x - reach, y - reach, z - reach,
                                      x + reach, y + reach, z + reach, "marker")) do
    local owner = (sixfold.get_meta(stone.x, stone.y, stone.z) or {}).owner
    if owner and owner ~= at.player.name and (only_owner or not trusts(owner, at.player)) then
      return false
    end
  end
  return true
end

for _, event in ipairs { "dig", "place", "use" } do
  sixfold.before(event, function(at)
    return at.of_item or is_allowed(at, REACH, at.block == "claims:marker"), "This land is claimed."
  end)
end

sixfold.before("place", "marker", function(at)
  return is_allowed(at, 2 * REACH, true), "Another claim is too near."
end)

sixfold.on("place", "marker", function(at)
  sixfold.set_meta(at.x, at.y, at.z, { owner = at.player.name })
  at.player:say("This land is now yours.")
end)

local function add_command(name, summary, trust)
  sixfold.command {
    name = name, usage = "PLAYER", summary = summary, role = "player",
    run = function(whom)
      local me, friend = sixfold.player(), whom and sixfold.player(whom)
      if not friend then return nil, "There is no such player." end
      local trusted = me:get("trusted") or {}
      trusted[friend.name] = trust
      me:set("trusted", trusted)
    end,
  }
end

add_command("trust", "lets a player build on your land", true)
add_command("distrust", "keeps a player from building on your land", nil)
