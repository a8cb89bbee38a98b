-- What there is to do on each planet: its hazard and its vault, the hall round its core, and the ending.
local function part(name) return sixfold.include("adventure/" .. name .. ".lua") end

part("things")
local grounding = part("grounding")
local ending = part("ending")
local hall = part("hall")
local vaults = part("vaults")(grounding)
part("warden")(hall, grounding, ending)
part("prizes")(vaults, hall)
part("hazards")(vaults, hall)
