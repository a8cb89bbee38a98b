-- Saved areas in which players have worked, such as where they have placed leaves. Each chunk has a short list of
-- boxes, so a large edit costs no more than a small one.
local cells = sixfold.include("cells.lua")
local areas = {}

local CHUNK, MOST_BOXES = 32, 32

local function chunk_of(at)
  return ("%d %d %d"):format(at.x // CHUNK, at.y // CHUNK, at.z // CHUNK)
end

local function key_of(kind, chunk)
  return ("%s %s %s"):format(kind, sixfold.body().name, chunk)
end

local function volume(box)
  return (box[4] - box[1] + 1) * (box[5] - box[2] + 1) * (box[6] - box[3] + 1)
end

local function join(a, b)
  local both = {}
  for i = 1, 3 do both[i], both[i + 3] = math.min(a[i], b[i]), math.max(a[i + 3], b[i + 3]) end
  return both
end

-- The box lies in one chunk. It is joined to another if that wastes no room, or if the list is full.
function areas.add(kind, box)
  local key = key_of(kind, chunk_of { x = box[1], y = box[2], z = box[3] })
  local boxes = sixfold.storage.get(key) or {}
  local nearest, least_waste = nil, math.huge
  for i, other in ipairs(boxes) do
    local waste = volume(join(box, other)) - volume(box) - volume(other)
    if waste == -volume(box) then return end
    if waste < least_waste then nearest, least_waste = i, waste end
  end
  if least_waste <= 0 or #boxes == MOST_BOXES then
    boxes[nearest] = join(box, boxes[nearest])
  else
    boxes[#boxes + 1] = box
  end
  sixfold.storage.set(key, boxes)
end

-- Adds the least box round those that are in each chunk.
function areas.add_cells(kind, list)
  local boxes, by_chunk = {}, {}
  for _, at in ipairs(list) do
    local chunk = chunk_of(at)
    local index = by_chunk[chunk] or #boxes + 1
    by_chunk[chunk], boxes[index] = index, join(cells.box(at), boxes[index] or cells.box(at))
  end
  for _, box in ipairs(boxes) do areas.add(kind, box) end
end

-- Returns a function that says whether a cell is in such an area. It is good for one callback.
function areas.reader(kind)
  local by_chunk = {}
  return function(at)
    local chunk = chunk_of(at)
    by_chunk[chunk] = by_chunk[chunk] or sixfold.storage.get(key_of(kind, chunk)) or {}
    for _, box in ipairs(by_chunk[chunk]) do
      if cells.contains(box, at) then return true end
    end
    return false
  end
end

return areas
