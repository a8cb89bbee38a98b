-- A name tag asks for a name, and is spent once the creature has it.

local function ask(player, creature, typed, complaint)
  local form = {
    title = "Name tag",
    { field = "name", label = "Its name", value = typed },
    { button = "ok", label = "Give this name" },
  }
  if complaint then table.insert(form, 1, { text = complaint }) end
  sixfold.show_form(player, form, function(answer)
    local name = answer.button and answer.fields.name:match("^%s*(.-)%s*$") or ""
    local now = sixfold.find_creature(creature)
    if name == "" or not now or name == now.name then return end
    local pays = answer.player.mode == "survival"
    if pays and not answer.player:take("name_tag") then return end
    if now:set_name(name) then return end
    if pays then answer.player:give("name_tag") end
    ask(answer.player, creature, name, "That name is too long.")
  end)
end

sixfold.on("creature_use", function(event)
  if event.item == "base:name_tag" then ask(event.player, event.creature, event.creature.name or "") end
end)
