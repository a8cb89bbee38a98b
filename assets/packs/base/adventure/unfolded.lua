-- The two floors of a vault, laid flat: `u` is 0 on the edge, and less on the face with the door.
local unfolded = {}

-- The cell that stands on the floor there.
function unfolded.above(x, u)
  if u <= 0 then return x, 1, u + 1 end
  return x, 1 - u, 1
end

function unfolded.floor(x, u)
  if u <= 0 then return x, 0, u + 1 end
  return x, 1 - u, 0
end

-- The `x` and `u` that a cell is over.
function unfolded.place(x, y, z)
  return x, y > z and math.min(z - 1, 0) or math.max(1 - y, 0)
end

return unfolded
