-- Short ways to write the entries of a planet type.
local make = { BOTTOM = 100000 }

function make.tree(form, trunk, leaves, shortest, tallest)
  return function(chance)
    return {
      form = form, trunk = trunk, leaves = leaves, shortest = shortest, tallest = tallest, chance = chance,
    }
  end
end

function make.plant(block, chance)
  return { block = block, chance = chance }
end

function make.flowers(block, chance)
  return { block = block, chance = chance, patches = true }
end

function make.biome(fields)
  fields.top = fields.top or "grass"
  fields.soil = fields.soil or "dirt"
  fields.subsoil = fields.subsoil or "stone"
  return fields
end

function make.ore(block, chance, radius, shallowest, deepest)
  return { block = block, chance = chance, radius = radius, shallowest = shallowest, deepest = deepest }
end

-- Leaves an entry out of the worlds of generator 1.
function make.new(entry)
  entry.from_generator = 2
  return entry
end

return make
